//! Does in the browser what the app asks for, and reports back.

use patience_app::notice::Alert;
use patience_app::{Command, Dialog, Effect, Event};
use wasm_bindgen_futures::spawn_local;

use super::Page;
use crate::browser::screen::WakeLock;
use crate::browser::share::{Shared, share};
use crate::browser::{absence, address, feedback, network};

impl Page {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        let (database, send) = (self.database.clone(), self.send.clone());
        match effect {
            Effect::Load(deal) => spawn_local(async move {
                let loaded = absence::across(async || patience_store::load(&database, deal.as_slice()).await).await;
                send.emit(Event::Loaded(deal, loaded));
            }),
            Effect::LoadRecent => {
                spawn_local(async move { send.emit(Event::Recent(patience_store::recent(&database).await)) });
            }
            Effect::Save(batch) => spawn_local(async move {
                let saved = absence::across(async || patience_store::save(&database, batch.clone()).await).await;
                if saved.as_ref().is_ok_and(|saved| saved.set_aside) {
                    send.emit(Event::Alert(Alert::SetAside));
                }
                send.emit(Event::Saved(saved.map(|saved| saved.stored)));
            }),
            Effect::Journal(unsaved) => self.journal.write(unsaved),
            Effect::Download { deal, file } => spawn_local(async move {
                send.emit(Event::Downloaded(deal, network::fetch_from_catalogue(&file).await));
            }),
            Effect::Tell(news) => self.tabs.tell(news),
            Effect::Visit(visit) => address::show(&visit),
            Effect::Back => address::back(),
            Effect::Ask(question) => self.workers.ask(question),
            Effect::Review(question) => self.workers.review(question),
            Effect::Pace(game) => self.workers.pace(game),
            Effect::StartAdviser => self.workers.start_adviser(),
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::KeepAwake(wanted) => self.wake_lock = wanted.then(WakeLock::hold).flatten(),
            Effect::Vibrate(cue) => feedback::vibrate(cue),
            Effect::Share { deal, address, result } => spawn_local(async move {
                match share(deal, result, &address::absolute(&address)).await {
                    Shared::BySheet => {}
                    Shared::Copied => send.emit(Event::LinkCopied),
                    Shared::Not(text) => send.emit(Event::Run(Command::Show(Some(Dialog::Link(text))))),
                }
            }),
        }
    }
}
