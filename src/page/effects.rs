//! Does in the browser what the app asks for, by itself or through the services, and reports back.

use patience_app::notice::Alert;
use patience_app::{Batch, Command, Effect, Event, Feat, StorageFault, later};

use super::Page;
use crate::bridge::{JOBS, Job, Program, Report, SharedWin};
use crate::browser::{address, network};

impl Page {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        match effect {
            // A stranger's first move need not wait for the database.
            Effect::Load(deal) if self.is_stranger && !self.services.is_running() => {
                self.send.emit(Event::Loaded(deal, Ok(Batch::default())));
            }
            Effect::Load(deal) => self.give(Job::Load(deal.map(Into::into))),
            Effect::Save(batch) => self.give(Job::Save(batch.into())),
            Effect::Journal(unsaved) => self.journal.write(unsaved),
            Effect::Download { deal, file } => {
                self.download =
                    network::fetch_from_catalogue(&file, self.send.reform(move |it| Event::Downloaded(deal, it)));
            }
            Effect::LookUp(deal) => self.give(Job::LookUp(deal.into())),
            Effect::Address { address, entry, push } => address::show(&address, entry, push),
            Effect::Back => address::back(),
            Effect::Ask(question) => self.give(Job::Ask(question)),
            Effect::StartWorker => self.give(Job::StartWorker),
            Effect::Sound(cue) => self.give(Job::Sound(cue)),
            Effect::KeepAwake(wanted) => self.give(Job::KeepAwake(wanted)),
            Effect::Vibrate(cue) => self.give(Job::Vibrate(cue)),
            Effect::Share { deal, address, result } => {
                let result = result.map(|Feat { win, open_stock, day }| SharedWin { win: win.into(), open_stock, day });
                self.give(Job::Share { deal: deal.into(), url: address::absolute(&address), result });
            }
        }
    }

    /// Until the services run, jobs wait; once they have failed, jobs fail, and some try to load them again.
    pub(super) fn give(&mut self, job: Job) {
        if self.services.is_running() {
            return later(|| JOBS.send(&job));
        }
        if !self.services.has_failed() {
            return self.jobs.push(job);
        }
        if matches!(job, Job::Save(_) | Job::StartWorker) {
            self.load_services();
        }
        self.fail(job);
    }

    fn fail(&self, job: Job) {
        self.send.emit(match job {
            Job::Load(deal) => Event::Loaded(deal.map(Into::into), Err(StorageFault::NotLoaded)),
            Job::Save(_) => Event::Saved(Err(StorageFault::NotLoaded)),
            Job::StartWorker => Event::AdviceAvailable(false),
            Job::Share { .. } => Event::Alert(Alert::NotLoaded),
            Job::LookUp(_) | Job::AskToPersist | Job::Ask(_) | Job::Sound(_) | Job::Vibrate(_) | Job::KeepAwake(_) => {
                return;
            }
        });
    }

    pub(super) fn services_failed(&mut self) {
        self.services.end(false);
        std::mem::take(&mut self.jobs).into_iter().for_each(|job| self.fail(job));
    }

    pub(super) fn failed_to_load(&mut self, program: Program) -> Option<Event> {
        match program {
            Program::Services => {
                self.services_failed();
                self.dialogs.load();
                Some(Event::AdviceAvailable(false))
            }
            Program::Dialogs => {
                self.dialogs.end(false);
                (self.app.dialog().is_some() || self.shows_dock).then_some(Event::Alert(Alert::NotLoaded))
            }
        }
    }

    pub(super) fn heard(&mut self, report: Report) -> Event {
        match report {
            Report::Started(Program::Services) => {
                if self.services.has_failed() {
                    self.jobs.push(Job::StartWorker);
                }
                self.services.end(true);
                self.jobs.drain(..).for_each(|job| JOBS.send(&job));
                Event::Run(Command::CatchUp)
            }
            Report::Started(Program::Dialogs) => {
                self.dialogs.end(true);
                Event::Dismiss(Alert::NotLoaded)
            }
            Report::Run(command) => Event::Run(command),
            Report::Loaded(deal, result) => Event::Loaded(deal.map(Into::into), result.map(Into::into)),
            Report::Saved(result) => Event::Saved(result.map(Into::into)),
            Report::Found(document) => Event::Found(document.into()),
            Report::SetAside => Event::Alert(Alert::SetAside),
            Report::LookedUp(facts) => Event::LookedUp(facts),
            Report::Advised(answer) => Event::Advised(answer),
            Report::AdviceAvailable(available) => {
                // The dialogs come last, since the light is in view and they are not.
                self.dialogs.load();
                Event::AdviceAvailable(available)
            }
            Report::LinkCopied => Event::LinkCopied,
        }
    }
}
