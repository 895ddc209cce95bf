//! Positions such as a person meets: another player takes over a game that is going well.

use std::ops::RangeInclusive;

use fastrand::Rng;
use patience_core::{Game, Move, Pile, Position};

use super::play_outs::{Care, PlayOuts};
use crate::grading::{outsider_moves, outsider_turn};

/// By the network: the least chance at the start of a turn that is wanted, and that at which a game is dropped.
const LEAST_CHANCE: f32 = 0.3;
const HOPELESS: f32 = 0.08;
/// A short-sighted player seldom draws more in Darwin without losing the win.
const DARWINS_LAST_CARDS: usize = 3;

/// The cards left in the stock of a position that is wanted, and the most at the handover. Play-outs from earlier cost
/// more, and tell less of one move. Where wins come easily, the player needs long to make the game a close one.
fn stocks(game: Game) -> (RangeInclusive<usize>, usize) {
    match game {
        Game::TRIANGLE_ONE_DECK => (4..=7, 7),
        Game::TRIANGLE_CLASSIC => (9..=9, 49),
        Game::TRIANGLE => (5..=12, 49),
        Game::DARWIN => (4..=28, 32),
        Game::DARWIN_CLASSIC => (4..=10, 76),
    }
}

fn stock(position: &Position) -> usize {
    position.pile(Pile::Stock).len()
}

/// The start of the line, as far as a stock of some size in the range, and the position there.
fn hand_over(start: &Position, line: &[Move], nth: u32, stocks: RangeInclusive<usize>) -> (Vec<Move>, Position) {
    let left = Rng::with_seed(u64::from(nth) << 32 | line.len() as u64).usize(stocks);
    let mut position = start.clone();
    let moves = line.iter().copied().take_while(|&next| stock(&position) > left && position.play(next).is_ok());
    (moves.collect(), position)
}

/// A game that such a player loses. `line` wins the deal, and each `nth` is another player and another handover.
pub fn lost_game(start: &Position, line: &[Move], nth: u32) -> Option<Vec<Move>> {
    let earliest = if start.game() == Game::DARWIN { DARWINS_LAST_CARDS } else { stocks(start.game()).1 };
    let (moves, position) = hand_over(start, line, nth, 0..=earliest);
    let rest = outsider_moves(&position, nth, 1 + nth as usize % 2);
    (!position.after(&rest).ok()?.is_won()).then(|| [moves, rest].concat())
}

/// The positions of the middle game in such a game, each with the moves that lead to it.
pub fn met(start: &Position, line: &[Move], nth: u32, play_outs: &mut PlayOuts) -> Vec<(Vec<Move>, Position)> {
    let ((stocks, earliest), mut found) = (stocks(start.game()), Vec::new());
    let (mut moves, mut position) = hand_over(start, line, nth, *stocks.start()..=earliest);
    let mut short_sighted = outsider_turn(start.rules(), nth, 1 + nth as usize % 2);
    // Darwin forgives so little that a short-sighted player soon has nothing left to lose.
    let is_fair = start.game() == Game::DARWIN && nth % 2 == 1;
    while stock(&position) >= *stocks.start() {
        let is_wanted = stocks.contains(&stock(&position));
        let best = (is_wanted || is_fair).then(|| play_outs.outset(&position, &[], Care::Glance));
        let chance = best.as_ref().map_or(1.0, |best| best.guess);
        if chance < HOPELESS {
            break;
        }
        let turn = best.filter(|_| is_fair).map_or_else(|| short_sighted(&position), |best| best.binding);
        for step in position.steps(&[turn, vec![Move::Draw]].concat()).expect("its moves are legal") {
            if is_wanted && chance >= LEAST_CHANCE && position.safe_move().is_none() {
                found.push((moves.clone(), position.clone()));
            }
            for next in step.moves() {
                position.play(next).expect("the steps are legal");
                moves.push(next);
            }
        }
    }
    found
}
