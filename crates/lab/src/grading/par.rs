//! Par: the shortest of several wins, each without its needless moves.

use patience_core::{Move, Position};
use patience_solver::internals::tidy;

use super::outsider_moves;

/// The short-sighted players whose wins are tried. Each plays differently, and so wastes different moves.
const PLAYERS: u32 = 8;
/// Far from the players that the audits use.
const FIRST_PLAYER: u32 = 1 << 30;

/// `stored` is the fair player's win.
pub fn shortest_win(start: &Position, stored: &[Move]) -> Vec<Move> {
    let games = (FIRST_PLAYER..FIRST_PLAYER + PLAYERS).map(|nth| outsider_moves(start, nth, 2 + nth as usize % 2));
    let wins = games.filter(|moves| start.after(moves).is_ok_and(|end| end.is_won())).chain([stored.into()]);
    wins.filter_map(|win| tidy(start, &win)).chain([stored.into()]).min_by_key(Vec::len).unwrap_or_default()
}
