//! A second opinion on a puzzle of the middle game. The quick player's hurry can make a sound move look like a trap.

use patience_catalogue::puzzles::{Verdicts, Wrong};
use patience_coach::percent;
use patience_core::{Move, Position};

use crate::audit::{FULL_MS, Referee};

const GAMES: usize = 40;
/// In points.
const LEAST_COST: u8 = 15;

/// The same verdicts with the shares of whole games at full effort, if each still holds.
pub fn checked(position: &Position, verdicts: Verdicts, referee: &mut Referee) -> Option<Verdicts> {
    let mut share = |from: &Position, gesture: &[Move]| percent(referee.share_won(from, gesture, FULL_MS, GAMES));
    let best = share(&position.after(verdicts.turn()).ok()?, &[Move::Draw]);
    let check = |Wrong { gesture, .. }| {
        let percent = share(position, &gesture);
        (percent + LEAST_COST <= best).then_some(Wrong { gesture, percent })
    };
    let wrong = verdicts.wrong.into_iter().map(check).collect::<Option<_>>()?;
    Some(Verdicts { plan: verdicts.plan, percent: best, wrong })
}
