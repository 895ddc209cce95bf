//! The services: they do the page's [`Job`]s, and draw nothing.

mod feedback;
mod recovery;
mod screen;
mod share;
mod worker;

use std::cell::RefCell;

use gloo::utils::body;
use patience_app::facts::Facts;
use patience_app::{Command, Dialog};
use patience_core::DealId;
use wasm_bindgen_futures::spawn_local;

use crate::bridge::{JOBS, Job, Program, REPORTS, Report};
use crate::browser::absence;
use crate::browser::clock;
use crate::browser::database::{self, IndexedDb};
use feedback::Speaker;
use share::Shared;
use worker::WorkerLink;

const STARTED: &str = "data-services";

pub fn start() {
    // A download that was given up for lost may arrive after its retry.
    if body().has_attribute(STARTED) || body().set_attribute(STARTED, "").is_err() {
        return;
    }
    spawn_local(async {
        let database = IndexedDb::default();
        recovery::watch(database.clone());
        recovery::recover(&database).await;
        let (worker, speaker) = (WorkerLink::default(), RefCell::new(Speaker::default()));
        let wake_lock = screen::WakeLock::default();
        let on_job = move |job| match job {
            Job::Load(deal) => {
                let database = database.clone();
                spawn_local(async move {
                    let loaded = absence::across(async || {
                        patience_store::load(&database, deal.map(DealId::from).as_slice()).await
                    })
                    .await;
                    REPORTS.send(&Report::Loaded(deal, loaded.map(Into::into)));
                });
            }
            Job::Save(document) => {
                let database = database.clone();
                spawn_local(async move {
                    let saved =
                        absence::across(async || patience_store::save(&database, document.clone().into(), &[]).await)
                            .await;
                    if saved.as_ref().is_ok_and(|saved| saved.set_aside) {
                        REPORTS.send(&Report::SetAside);
                    }
                    REPORTS.send(&Report::Saved(saved.map(|saved| saved.stored.into())));
                });
            }
            Job::LookUp(deal) => REPORTS.send(&Report::LookedUp(Facts::of(deal.into(), clock::today()))),
            Job::AskToPersist => database::ask_to_persist(),
            Job::Ask(question) => worker.ask(question),
            Job::StartWorker => worker.start(),
            Job::Sound(cue) => speaker.borrow_mut().play(cue),
            Job::KeepAwake(wanted) => wake_lock.hold(wanted),
            Job::Vibrate(cue) => feedback::vibrate(cue),
            Job::Share { deal, url, result } => spawn_local(async move {
                match share::share(deal.into(), result, &url).await {
                    Shared::BySheet => {}
                    Shared::Copied => REPORTS.send(&Report::LinkCopied),
                    Shared::Not(text) => REPORTS.send(&Report::Run(Command::Show(Some(Dialog::Link(text))))),
                }
            }),
        };
        JOBS.listen(on_job);
        REPORTS.send(&Report::Started(Program::Services));
    });
}
