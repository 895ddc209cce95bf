//! What each event does. Those of the first moves need only the part of the program that loads first.

use super::opening::Request;
use super::{App, Event};
use crate::guide::Tip;
use crate::notice::{Alert, Notice};
use crate::table::Action;

impl App {
    /// Gives the event back if it needs the rest of the program.
    pub(super) fn handle_early(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Act(Action::Ask(_) | Action::TakeOver | Action::StopLooking) => return Some(event),
            Event::Act(action) => self.act(action),
            Event::NextTip => self.due_tip().into_iter().for_each(|tip| self.pass_tip(tip)),
            Event::SkipGuide if self.due_tip() == Some(Tip::RuleSet) => self.pass_tip(Tip::RuleSet),
            Event::SkipGuide => {
                self.pass_tip(Tip::RuleSet);
                self.set_tips_seen(Tip::SolverSeesStock as u8);
            }
            Event::Alert(alert) => {
                self.dialog.take_if(|_| alert == Alert::NotLoaded);
                self.alert(alert);
            }
            Event::Dismiss(alert) => self.alerts.retain(|other| *other != alert),
            Event::RetryDownload => self.retry_download(),
            Event::CancelDownload => self.cancel_download(),
            Event::Visible(visible) => {
                self.keep_time();
                if visible && !self.visible {
                    self.catch_up();
                }
                self.visible = visible;
            }
            Event::Heartbeat => self.keep_time(),
            Event::AdviceAvailable(available) => self.set_advice_available(available),
            Event::Loaded(deal, result) if !self.awaits_more_than_a_deal() => self.loaded(deal, result),
            Event::Saved(Err(fault)) => self.not_saved(fault),
            Event::Downloaded(deal, file) => self.downloaded(deal, file),
            _ => return Some(event),
        }
        None
    }

    /// Says whether the browser has to go back once more.
    pub(super) fn handle(&mut self, event: Event) -> bool {
        let Some(event) = self.handle_early(event) else { return false };
        match event {
            Event::Act(action) => self.act(action),
            Event::Run(command) => self.run(command),
            Event::TakeBack(deal) => self.open(deal, Request { takes_back: true, ..Request::new_page() }),
            Event::LinkCopied => self.at_table(|table, _| table.say(Notice::LinkCopied)),
            Event::Navigated { address, entry } => {
                let had_dialog = self.dialog.take().is_some();
                if self.navigation.moved(entry, &address) {
                    return !had_dialog;
                }
                self.arrive(&address, entry.and_then(|entry| entry.line));
            }
            Event::Advised(answer) => self.at_table(|table, context| table.advised(answer, context)),
            Event::Loaded(deal, result) => self.loaded(deal, result),
            Event::Saved(Ok(stored)) => self.saved(&stored),
            Event::LookedUp(facts) => self.at_table(|table, _| table.learn(facts)),
            Event::Found(batch) => self.found(batch),
            // The others were handled early.
            _ => {}
        }
        false
    }
}
