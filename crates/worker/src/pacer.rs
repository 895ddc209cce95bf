//! The fair player's game of a deal, which sets the goal for cards home. It goes a turn at a time, so that advice
//! never waits for it.

use patience_app::protocol::{Reply, Transcript};
use patience_coach::{Effort, Player};
use patience_core::{DealId, Position};

pub struct Pacer {
    deal: DealId,
    position: Position,
}

impl Pacer {
    /// At the start of the game's deal, whatever has been played since.
    pub fn new(game: &Transcript) -> Option<Pacer> {
        Some(Pacer { deal: game.deal, position: game.start()? })
    }

    /// Plays a turn, and reports if that has ended the game. `player` must be of the deal's rule set.
    pub fn think(&mut self, player: &mut Player) -> Option<Reply> {
        let plan = player.plan(&self.position.view(), Effort::FULL);
        self.position = self.position.after(&plan.moves).expect("plans are legal");
        let is_over = plan.moves.is_empty() || self.position.is_won();
        is_over.then(|| Reply::Paced(self.deal, self.position.cards_home() as u8))
    }
}
