//! Which of the first-time tips is due.

use super::App;
use crate::guide::Tip;
use crate::settings::Switch;

const MOVES_BEFORE_LAST_TIP: usize = 5;

impl App {
    /// The tip on show. It gives way to anything else that the page has to say.
    pub fn tip(&self) -> Option<Tip> {
        let table = self.table.as_ref()?;
        let quiet = table.notice().is_none() && table.look().is_none() && table.ending().is_none();
        self.due_tip().filter(|_| quiet && !table.warns_of_loss(self.settings()))
    }

    pub(super) fn due_tip(&self) -> Option<Tip> {
        let table = self.table.as_ref()?;
        // The last tip waits for the game to get going, so that skipping the guide does clear the line.
        let under_way = table.history().played().len() >= MOVES_BEFORE_LAST_TIP;
        let uses_solver = self.settings().has(Switch::Indicator) && under_way || table.own().play().help().any();
        let next = Tip::after(self.profile.tips_seen.value).filter(|&tip| tip != Tip::SolverSeesStock || uses_solver);
        let game = table.deal().game;
        let knows_another = self.profile.current.keys().any(|&other| other != game);
        let is_its_turn = knows_another && next != Some(Tip::Columns) || !next.is_some_and(Tip::is_basic);
        if !self.profile.introduced.contains(&game) && is_its_turn { Some(Tip::RuleSet) } else { next }
    }

    pub(super) fn pass_tip(&mut self, tip: Tip) {
        match (tip, self.table().map(|table| table.deal().game)) {
            (Tip::RuleSet, Some(game)) => {
                self.profile.introduced.insert(game);
                self.keep(None);
            }
            _ => self.set_tips_seen(self.profile.tips_seen.value.saturating_add(1)),
        }
    }

    pub(super) fn set_tips_seen(&mut self, seen: u8) {
        self.profile.tips_seen.set(seen, self.now.at);
        self.keep(None);
    }
}
