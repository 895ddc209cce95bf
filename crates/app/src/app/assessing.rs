//! Which games go to the [backlog](crate::assessing), and what the reviewer's news does.

use super::{App, Effect};
use crate::Batch;
use crate::assessing::Case;
use crate::play::{End, Play};
use crate::protocol::{Attempt, Reviewed};
use crate::table::Table;

/// What is known of the accuracy of the line that has ended on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accuracy {
    Awaited,
    /// With whether hinted moves were left out.
    Known(u8, bool),
    AllHinted,
}

/// What the reviewer is asked, without the game.
#[derive(PartialEq)]
pub(super) enum Commission {
    OnTable(u32, Option<Attempt>),
    Backlog { ticket: u32, is_in_background: bool },
}

impl App {
    /// How many games the reviewer is working through. None while a review on the table has it.
    pub fn awaited_reviews(&self) -> usize {
        if matches!(self.reviewing, Some(Commission::Backlog { .. })) { self.backlog.len() } else { 0 }
    }

    pub fn accuracy(&self) -> Option<Accuracy> {
        let (table, (line, end)) = self.table.as_ref().and_then(|table| Some((table, table.ended_line()?)))?;
        if self.backlog.has(table.deal(), line.try_id) {
            return Some(Accuracy::Awaited);
        }
        let (play, kept) = (table.own().play(), table.own().play().coaching.of_try(line.try_id)?);
        // A win is reviewed at the latest when the player leaves it, which may be before Finish.
        let first_win = play.wins.iter().copied().find(|win| win.try_id == line.try_id);
        let is_about_it = if end == End::Won { first_win == table.own_win() } else { kept.scope.moves == line.played };
        let known = kept.accuracy.map_or(Accuracy::AllHinted, |accuracy| Accuracy::Known(accuracy, kept.hinted > 0));
        (kept.scope.end == end && is_about_it).then_some(known)
    }

    /// The first time, it sends for the games that earlier pages may have left without a review.
    pub(super) fn catch_up_with_reviews(&mut self) {
        if !std::mem::replace(&mut self.has_caught_up, true) {
            self.effects.push(Effect::LoadRecent);
        }
    }

    pub(super) fn assess_recent(&mut self, mut plays: Vec<Play>) {
        let unsaved = self.unsaved();
        plays.sort_by_key(|play| std::cmp::Reverse(play.played_at()));
        for mut play in plays {
            unsaved.plays.get(&play.deal).inspect(|newer| play.merge(newer));
            Case::of_result(&play).into_iter().for_each(|case| self.backlog.add(case, false));
        }
    }

    /// Once for each position that ends the game on the table.
    pub(super) fn assess_ending(&mut self) {
        let Some((table, (line, end))) = self.table.as_ref().and_then(|it| Some((it, it.ended_line()?))) else {
            return;
        };
        if self.assessed_ending.replace(table.revision()) != Some(table.revision()) {
            Case::if_wanted(table.own().play(), line, end).into_iter().for_each(|case| self.backlog.add(case, true));
        }
    }

    /// For the game that leaves the table.
    pub(super) fn assess_result(&mut self) {
        let case = self.table.as_ref().and_then(|table| Case::of_result(table.own().play()));
        case.into_iter().for_each(|case| self.backlog.add(case, true));
    }

    pub(super) fn reviewed(&mut self, ticket: u32, news: Option<Reviewed>) {
        let report = match &news {
            Some(Reviewed::Report(report)) => Some(report).filter(|report| report.is_final),
            _ => None,
        };
        let result = if self.backlog.ticket() == Some(ticket) {
            if news.is_none() {
                self.backlog.fail();
            }
            report.and_then(|report| self.backlog.conclude(report))
        } else {
            let case = |table: &Table| table.case_under_review(ticket);
            let result =
                report.and_then(|it| Some(self.backlog.conclude_instead(self.table.as_ref().and_then(case)?, it)));
            self.at_table(|table, context| table.reviewed(ticket, news, context));
            result
        };
        result.into_iter().for_each(|play| self.found(Batch::new(Default::default(), [play])));
    }

    /// A review on the table comes first, and a hidden page does none of its own accord. While the panel of a win waits
    /// for its accuracy there is no play to slow, so both workers are used.
    pub(super) fn direct_reviewer(&mut self) {
        let question = self.table.as_ref().and_then(Table::review_question);
        let is_in_background = self.table().and_then(Table::own_win).is_none();
        let waiting = self.backlog.ticket().filter(|_| self.visible);
        let reviewing = (question.as_ref().map(|it| Commission::OnTable(it.ticket, it.attempt.clone())))
            .or(waiting.map(|ticket| Commission::Backlog { ticket, is_in_background }));
        if self.reviewing != reviewing {
            self.reviewing = reviewing;
            self.effects
                .push(Effect::Review(question.or_else(|| waiting.and(self.backlog.question(is_in_background)))));
        }
    }
}
