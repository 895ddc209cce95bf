//! What a game's judgements add up to.

use patience_catalogue::fair;
use patience_coach::Report;

use super::{GameReview, Place};
use crate::protocol::LastWin;

/// A deal that starts below this was never likely to be won.
const SLIM_CHANCE: f32 = 0.1;
/// Less than this, over a whole game, is not worth a word.
const LEAST_BAD_LUCK: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub story: Story,
    /// None if the player made no choice unaided.
    pub accuracy: Option<u8>,
    /// In points of the chance.
    pub luck: i16,
    pub had_open_stock: bool,
}

/// How the game went, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    CleanWin,
    WonDespiteErrors,
    StillWinnable,
    Errors,
    ErrorsAndBadLuck,
    MostlyBadLuck,
    OnlyBadLuck,
    SlimFromTheStart,
    /// The same, on a deal that was offered as winnable.
    SlimButListed,
    /// The chance has fallen by half, and no one move or draw did it.
    SlippedAway,
    NoErrors,
}

impl GameReview {
    pub(super) fn summary(&self, place: &Place, had_open_stock: bool) -> Option<Summary> {
        let report = self.report.as_ref().filter(|_| self.is_final())?;
        Some(Summary { story: self.story(report, place), accuracy: report.accuracy, luck: report.luck, had_open_stock })
    }

    fn story(&self, report: &Report, place: &Place) -> Story {
        let errors: f32 = (0..report.judgements.len()).filter_map(|step| self.error(step)).map(|it| it.weight()).sum();
        let bad_luck = -f32::from(report.luck) / 100.0;
        let (first, last) = (report.opening, report.judgements.last().map_or(report.opening, |it| it.chance));
        let is_listed = || fair::difficulty(place.studied.deal()).is_some();
        match (place.studied.position().is_decided(), errors > 0.0) {
            (true, false) => Story::CleanWin,
            (true, true) => Story::WonDespiteErrors,
            _ if self.last_win == Some(LastWin::Stands) => Story::StillWinnable,
            (false, true) if errors >= 2.0 * bad_luck => Story::Errors,
            (false, true) if bad_luck >= 2.0 * errors => Story::MostlyBadLuck,
            (false, true) => Story::ErrorsAndBadLuck,
            _ if bad_luck >= LEAST_BAD_LUCK => Story::OnlyBadLuck,
            _ if first.max(last) < SLIM_CHANCE && is_listed() => Story::SlimButListed,
            _ if first.max(last) < SLIM_CHANCE => Story::SlimFromTheStart,
            _ if last < first / 2.0 && self.losing_step(place).is_none() => Story::SlippedAway,
            _ => Story::NoErrors,
        }
    }
}
