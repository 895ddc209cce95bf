//! With only a few cards left, the network's choices are tried against every order that they could come in.

use patience_solver::board::Board;

use super::quick::QuickPlayer;
use super::turn::{Limits, Turn};
use crate::model::network::Value;
use crate::orders;
use crate::unseen::Unseen;

/// The most choices that are tried.
const CANDIDATES: usize = 4;
/// In boards. It bounds the wait for a decision where the endings are hard.
const MOST_WORK: u64 = 8000;

/// The best turn of the search that was just made from `board`. Its value is the mean over all orders. None if
/// not even one could be worked out.
pub fn best_turn(player: &mut QuickPlayer, board: &Board, unseen: &Unseen, limits: Limits) -> Option<Turn> {
    let sorted: Vec<_> = unseen.cards().collect();
    let (count, mut best) = (orders::count(sorted.len()), None::<Turn>);
    let gives_up = player.work() + MOST_WORK;
    for turn in player.search.best_turns(board, limits, CANDIDATES) {
        let (to_beat, mut total) = (best.as_ref().map_or(-1.0, |best| best.value.win * count as f32), Value::default());
        for nth in 0..count {
            // Even winning all the rest would not do.
            if total.win + (count - nth) as f32 <= to_beat + 0.5 {
                break;
            }
            if player.work() > gives_up {
                return best;
            }
            let end = player.play_out(turn.end, &turn.waiting, &orders::nth(&sorted, nth));
            total = Value { win: total.win + end.win, progress: total.progress + end.progress };
        }
        if total.win > to_beat + 0.5 {
            let value = Value { win: total.win / count as f32, progress: total.progress / count as f32 };
            best = Some(Turn { value, ..turn });
        }
    }
    best
}
