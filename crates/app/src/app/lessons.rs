//! The lessons are offered once, after a loss.

use super::App;
use crate::play::End;
use crate::table::Table;

impl App {
    /// Whether the panel that ends the game on the table has the offer.
    pub fn offers_lessons(&self) -> bool {
        self.table().is_some_and(|table| self.lessons_offered_at == Some(table.revision()))
    }

    /// After each event. A player who has found the lessons needs no offer.
    pub(super) fn offer_lessons(&mut self) {
        let is_lost = |table: &&Table| table.ended_line().is_some_and(|(_, end)| end == End::Stuck);
        let loss = self.table().filter(is_lost).map(Table::revision);
        if !self.profile.offered_lessons && (loss.is_some() || self.table().and_then(Table::lesson_step).is_some()) {
            (self.profile.offered_lessons, self.lessons_offered_at) = (true, loss);
            self.keep(None);
        }
    }
}
