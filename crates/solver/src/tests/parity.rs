//! Two rules stand in both the core and the search, which needs them as bit sets. They must give the same moves.

use fastrand::Rng;
use patience_core::{Column, Deal, Game, Intent, Move, Pile, Position, Rank, Seed, Spot};

use super::endings::endings;
use crate::board::step::{Step, relay_capacity};
use crate::board::{PILES, cards};
use crate::search::context::Context;
use crate::{Solver, Verdict};

/// Endings, and positions from all through won games with a stray move after each.
fn positions(game: Game) -> Vec<Position> {
    let mut random = Rng::with_seed(1);
    let mut positions: Vec<_> = endings(game).iter().map(|ending| ending.position.clone()).collect();
    for start in (1..=8).map(|number| Deal { game, seed: Seed::new(number).unwrap() }.position()) {
        let Verdict::Won(line) = Solver::new(&start).run(20_000) else { continue };
        let mut position = start;
        for next in line {
            positions.extend(random.choice(position.legal_moves()).map(|stray| position.after(&[stray]).unwrap()));
            position.play(next).unwrap();
        }
    }
    positions
}

#[test]
fn the_same_moves_home_are_safe() {
    for game in Game::all() {
        let (mut safe_ones, mut unsafe_ones) = (0, 0);
        for position in positions(game) {
            let Context { start, rulebook, .. } = Context::new(&position);
            let safe = rulebook.safe(start.all_home(&rulebook));
            for pile in 0..PILES {
                let home = Column::new(pile).map_or(Move::WasteHome, Move::ColumnHome);
                assert_eq!(cards::has(safe, start.top(pile)), position.is_safe_move(home), "{home} in\n{position}");
                safe_ones += usize::from(position.is_safe_move(home));
                unsafe_ones += usize::from(position.check(home).is_ok() && !position.is_safe_move(home));
            }
        }
        assert!(safe_ones >= 100, "{game}: {safe_ones}");
        assert!(unsafe_ones >= 100, "{game}: {unsafe_ones}");
    }
}

#[test]
fn runs_go_through_the_same_spaces_in_the_same_moves() {
    let hearts: Vec<_> = Rank::all().map(|rank| format!("{}H", rank.letter()).parse().unwrap()).collect();
    let clubs: Vec<_> = Rank::all().map(|rank| format!("{}C", rank.letter()).parse().unwrap()).collect();
    let mut random = Rng::with_seed(1);
    for (count, spaces) in (1..=12).flat_map(|count| (0..=8).map(move |spaces| (count, spaces))) {
        // A King, the run that fits on it, and columns that are empty or hold a club, in any order.
        let run: Vec<_> = hearts[12 - count..12].iter().rev().copied().collect();
        let mut columns = vec![run.clone(), vec![hearts[12]]];
        columns.extend((0..8).map(|nth| if nth < spaces { Vec::new() } else { vec![clubs[5 + nth]] }));
        random.shuffle(&mut columns);
        let [from, to] = [&run, &vec![hearts[12]]].map(|pile| columns.iter().position(|other| other == pile).unwrap());
        let position = Position::from_piles(Game::DARWIN, &columns, &[], &[]).unwrap();

        let pile = |index| Pile::from(Column::new(index).unwrap());
        let by_core = position.resolve(Intent::Place(Spot { pile: pile(from), index: 0 }, pile(to)));
        let context = Context::new(&position);
        assert_eq!(by_core.is_ok(), count <= relay_capacity(context.start.spaces()), "{position}");
        if let Ok(by_core) = by_core {
            let mut by_search = context.moves(&[Step::Shift { from: from as u8, to: to as u8, count: count as u8 }]);
            by_search.retain(|next| matches!(next, Move::Shift { .. }));
            assert_eq!(by_search, by_core, "{position}");
        }
    }
}
