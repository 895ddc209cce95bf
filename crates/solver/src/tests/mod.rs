//! Each pruning rule against a search that prunes nothing. What the interface promises is tested in `tests/`.

mod endings;
mod parity;

use std::collections::HashMap;

use fastrand::Rng;
use patience_core::{Column, Deal, Draw, Game, Move, Pile, Position, Seed};

use crate::board::choices::{self, Breadth};
use crate::board::deadlock::is_deadlocked;
use crate::board::step::Step;
use crate::board::{Board, dominance, unwinding};
use crate::search::context::Context;
use crate::search::pass::{Pass, PassEnd};
use crate::search::plan::{DEFAULT_MEMORY, Plan};
use crate::search::proof::{Finding, Proof};
use crate::{Solver, Verdict};
use endings::{Ending, can_be_won, endings};

/// Through the core, so that a step that stands for an illegal move fails too.
fn after(position: &Position, step: Step) -> Position {
    position.after(&Context::new(position).moves(&[step])).unwrap()
}

#[test]
fn the_sample_has_wins_losses_twins_take_backs_and_rows() {
    for game in Game::all() {
        let count = |wanted: &dyn Fn(&Ending) -> bool| endings(game).iter().filter(|ending| wanted(ending)).count();
        let offers = |ending: &Ending, kind: fn(&Move) -> bool| ending.position.legal_moves().iter().any(kind);
        let has_twins = |position: &Position| {
            let in_play = position.piles().filter(|pile| !matches!(pile, Pile::Foundation(_)));
            let faces: Vec<_> = in_play.flat_map(|pile| position.pile(pile)).map(|card| card.face()).collect();
            (1..faces.len()).any(|at| faces[..at].contains(&faces[at]))
        };
        assert!(count(&|ending| ending.winnable) >= 30, "{game}");
        assert!(count(&|ending| !ending.winnable) >= 30, "{game}");
        assert!(count(&|ending| offers(ending, |next| *next == Move::Draw)) >= 30, "{game}");
        assert_eq!(count(&|ending| has_twins(&ending.position)) >= 30, game.rules().decks > 1, "{game}");
        let take_backs = count(&|ending| offers(ending, |next| matches!(next, Move::TakeBack { .. })));
        assert_eq!(take_backs >= 30, game.rules().take_back, "{game}");
    }
}

#[test]
fn verdicts_agree_with_unpruned_search() {
    for Ending { position, winnable } in Game::all().flat_map(endings) {
        match Solver::new(position).run(u64::MAX) {
            Verdict::Won(line) => assert!(*winnable && position.after(&line).unwrap().is_won(), "{position}"),
            Verdict::Lost => assert!(!winnable, "{} can be won:\n{position}", position.game()),
            Verdict::Unknown => panic!("no verdict on\n{position}"),
        }
    }
}

/// Only such a pass may skip all but the waste's moves after a draw, and an earlier pass would often hide a fault.
#[test]
fn a_complete_pass_agrees_with_unpruned_search() {
    let mut undecided = 0;
    for Ending { position, winnable } in Game::all().flat_map(endings) {
        let mut context = Context::new(position);
        let mut plan = Plan::new(50, &context, DEFAULT_MEMORY);
        plan.breadth = Breadth::Complete;
        match Pass::new(plan, &context).run(&mut context, u64::MAX) {
            Some(PassEnd::Won) => assert!(winnable, "{position}"),
            Some(PassEnd::Lost) => assert!(!winnable, "{} can be won:\n{position}", position.game()),
            _ => undecided += 1,
        }
    }
    assert!(undecided * 5 < Game::all().flat_map(endings).count(), "{undecided} undecided");
}

/// The passes decide nearly every ending before the proof has a turn. By itself it may wander past a win.
#[test]
fn the_proof_agrees_with_unpruned_search() {
    let mut wins = 0;
    for Ending { position, winnable } in Game::all().flat_map(endings) {
        let mut context = Context::new(position);
        let finding = Proof::new(&context, DEFAULT_MEMORY).run(&mut context, 50_000);
        assert_eq!(matches!(finding, Some(Finding::Lost)), !winnable, "{}:\n{position}", position.game());
        if let Some(Finding::Won(steps)) = finding {
            assert!(position.after(&context.moves(&steps)).unwrap().is_won(), "{position}");
            wins += 1;
        }
    }
    assert!(wins >= 500, "only {wins}");
}

/// The endings themselves have no empty column. This puts the last columns on top of the first.
fn with_spaces(position: &Position, spaces: usize) -> Position {
    let faces = |pile| position.pile(pile).iter().map(|card| card.face()).collect::<Vec<_>>();
    let mut columns: Vec<_> = Column::all().map(|column| faces(column.into())).collect();
    for (index, moved) in columns.split_off(Column::COUNT - spaces).into_iter().enumerate() {
        columns[index].extend(moved);
    }
    Position::from_piles(position.game(), &columns, &faces(Pile::Stock), &faces(Pile::Waste)).unwrap()
}

#[test]
fn a_dominant_step_is_legal_and_keeps_a_win() {
    let (mut homes, mut kings) = (0, 0);
    for Ending { position, .. } in Game::all().flat_map(endings) {
        for before in [0, 3, 5].map(|spaces| after(&with_spaces(position, spaces), Step::Settle)) {
            let context = Context::new(&before);
            let Some(step) = dominance::step(&context.start, &context.rulebook) else { continue };
            if can_be_won(&after(&before, step)) == Some(false) {
                assert_ne!(can_be_won(&before), Some(true), "{}, {step:?}:\n{before}", before.game());
                *(if matches!(step, Step::Home { .. }) { &mut homes } else { &mut kings }) += 1;
            }
        }
    }
    assert!(homes >= 20 && kings >= 20, "only {homes} and {kings}");
}

#[test]
fn a_waste_that_cannot_be_unwound_cannot_be_won() {
    let mut impossible = 0;
    for Ending { position, winnable } in Game::all().flat_map(endings) {
        let context = Context::new(position);
        if unwinding::is_impossible(&context.start, &context.rulebook, &context.stock) {
            assert!(!winnable, "{position}");
            impossible += 1;
        }
    }
    assert!(impossible >= 20, "only {impossible}");
}

/// Endings are small. These are whole games, with long wastes and a large stock.
#[test]
fn no_waste_on_a_winning_line_is_impossible_to_unwind() {
    let mut checked = 0;
    for number in 1..=30 {
        let mut position = Deal { game: Game::DARWIN_CLASSIC, seed: Seed::new(number).unwrap() }.position();
        let Verdict::Won(line) = Solver::new(&position).run(20_000) else { continue };
        for moves in line.chunks(5) {
            let context = Context::new(&position);
            assert!(!unwinding::is_impossible(&context.start, &context.rulebook, &context.stock), "{position}");
            position = position.after(moves).unwrap();
            checked += 1;
        }
    }
    assert!(checked >= 1000, "only {checked}");
}

#[test]
fn safe_moves_never_lose_a_win() {
    for game in Game::all() {
        let mut checked = 0;
        for Ending { position, .. } in endings(game).iter().filter(|ending| ending.winnable) {
            for next in position.legal_moves().into_iter().map(|next| position.after(&[next]).unwrap()).take(3) {
                let settled = after(&next, Step::Settle);
                if settled != next && can_be_won(&settled) == Some(false) {
                    assert_ne!(can_be_won(&next), Some(true), "{game}:\n{next}");
                }
                checked += usize::from(settled != next);
            }
        }
        assert!(checked >= 20, "{game}: only {checked}");
    }
}

#[test]
fn complete_steps_are_legal_and_keep_a_win() {
    for Ending { position, winnable } in Game::all().flat_map(endings) {
        let position = after(position, Step::Settle);
        let (context, mut steps) = (Context::new(&position), Vec::new());
        assert!(choices::list(&context.start, &context.rulebook, Breadth::Complete, &mut steps));
        steps.extend((context.start.stock_left() > 0).then_some(Step::Draw));
        let next: Vec<_> = steps.into_iter().map(|step| after(&position, step)).collect();
        if *winnable && !position.is_won() {
            assert!(next.iter().any(|next| can_be_won(next) != Some(false)), "{position}");
        }
    }
}

#[test]
fn the_order_of_columns_counts_only_while_rows_are_to_come() {
    let mut fates_changed = 0;
    for Ending { position, winnable } in Game::all().flat_map(|game| endings(game).iter().step_by(3)) {
        let faces = |pile| position.pile(pile).iter().map(|card| card.face()).collect::<Vec<_>>();
        let mut columns: Vec<_> = Column::all().map(|column| faces(column.into())).collect();
        columns.reverse();
        let mirrored =
            Position::from_piles(position.game(), &columns, &faces(Pile::Stock), &faces(Pile::Waste)).unwrap();
        let mut context = Context::new(position);
        let mut key = |position| context.evaluator.summarise(&Board::new(position), &context.rulebook).key;
        let rows_to_come = position.rules().draw == Draw::Row && !position.pile(Pile::Stock).is_empty();
        assert_eq!(key(position) != key(&mirrored), rows_to_come, "{position}");
        if can_be_won(&mirrored) == Some(!winnable) {
            assert!(rows_to_come, "{position}");
            fates_changed += 1;
        }
    }
    assert!(fates_changed > 0);
}

/// Random shifts reach positions that differ only in which empty column or which parent carries a run.
#[test]
fn positions_that_share_a_key_share_a_fate() {
    let mut random = Rng::with_seed(1);
    for game in Game::all() {
        let mut checked = 0;
        for Ending { position, .. } in endings(game) {
            let (mut context, mut met, mut position) = (Context::new(position), HashMap::new(), position.clone());
            for _ in 0..6 {
                let key = context.evaluator.summarise(&Board::new(&position), &context.rulebook).key;
                let earlier: &Position = met.entry(key).or_insert_with(|| position.clone());
                if *earlier != position {
                    if let (Some(first), Some(second)) = (can_be_won(earlier), can_be_won(&position)) {
                        assert_eq!(first, second, "{game}:\n{earlier}\n{position}");
                        checked += 1;
                    }
                    break;
                }
                let shifts = position.legal_moves().into_iter().filter(|next| matches!(next, Move::Shift { .. }));
                let Some(shift) = random.choice(shifts.collect::<Vec<_>>()) else { break };
                position.play(shift).unwrap();
            }
        }
        assert!(checked >= 5, "{game}: only {checked}");
    }
}

#[test]
fn a_deadlocked_position_cannot_be_won() {
    let mut deadlocks = 0;
    for Ending { position, winnable } in Game::all().flat_map(endings) {
        let context = Context::new(position);
        if is_deadlocked(&context.start, &context.rulebook, context.evaluator.in_stock(&context.start)) {
            assert!(!winnable, "{position}");
            deadlocks += 1;
        }
    }
    assert!(deadlocks >= 20, "only {deadlocks}");
}
