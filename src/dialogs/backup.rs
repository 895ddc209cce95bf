//! Export and import.

use gloo::file::{File, futures::read_as_text};
use gloo::timers::future::TimeoutFuture;
use patience_app::{Batch, Command};
use patience_store::{ImportFault, LARGEST_FILE, Progress, Saved};
use patience_words::{self as words, text, text_with};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ledger::Sources;
use crate::browser::files::{self, Apple, Refusal};
use crate::widgets::{Button, icon};

#[derive(Clone, PartialEq, Properties)]
pub struct BackupProps {
    pub sources: Sources,
    /// The player has already asked for the export.
    pub exports_at_once: bool,
    pub run: Callback<Command>,
}

enum Stage {
    Idle,
    Working(String, Option<Progress>),
    Prepared(Prepared),
    Done(String),
}

/// An export that waits for another tap.
#[derive(Clone)]
struct Prepared {
    file: web_sys::File,
    is_partial: bool,
}

#[component]
pub fn Backup(props: &BackupProps) -> Html {
    let stage = use_state(|| Stage::Idle);
    let (sources, set_stage) = (props.sources.clone(), stage.setter());
    let prepared = if let Stage::Prepared(prepared) = &*stage { Some(prepared.clone()) } else { None };
    let on_export = Callback::from(move |()| {
        let (sources, set_stage, prepared) = (sources.clone(), set_stage.clone(), prepared.clone());
        let report = reporter(&set_stage, text("export-under-way"));
        spawn_local(async move { set_stage.set(export(sources, prepared, report).await) });
    });
    let at_once = props.exports_at_once.then(|| on_export.clone());
    use_effect_with((), move |()| at_once.into_iter().for_each(|export| export.emit(())));
    let (own, set_stage) = (props.clone(), stage.setter());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
        let (own, set_stage, report) = (own.clone(), set_stage.clone(), reporter(&set_stage, text("import-under-way")));
        spawn_local(async move {
            let outcome = import(file.into(), own, report).await;
            set_stage.set(Stage::Done(outcome.as_ref().map_or_else(words::import_fault, words::imported)));
        });
    };
    let outcome = match &*stage {
        Stage::Idle | Stage::Working(..) => None,
        Stage::Prepared(_) => Some(text("export-prepared")),
        Stage::Done(outcome) => Some(outcome.clone()),
    };
    let is_working = matches!(*stage, Stage::Working(..));
    html! {
        <>
            <p>{ text("export-about") }</p>
            <p>{ text_with("import-about", &[("megabytes", (LARGEST_FILE / 1_000_000).into())]) }</p>
            { match files::apple() {
                Some(Apple::HomeScreenApp) => html! { <p>{ text("apple-in-app") }</p> },
                Some(Apple::PhoneBrowser) => html! { <p>{ text("apple-in-safari") }</p> },
                Some(Apple::MacBrowser | Apple::DockApp) | None => Html::default(),
            } }
            <div class="choices">
                <Button icon="export" label={text("export-button")} disabled={is_working} onpress={on_export} />
                <label class="button">
                    { icon("import") }{ text("import-button") }
                    <input class="unseen" type="file" disabled={is_working} {onchange} />
                </label>
            </div>
            if let Stage::Working(work, progress) = &*stage {
                <label class="aside working" aria-busy="true">
                    { work }
                    <progress max={progress.map(|it| it.all.to_string())} value={progress.map(|it| it.done.to_string())} />
                </label>
            }
            <p class="outcome" role="alert">{ outcome }</p>
        </>
    }
}

/// Says that the work has begun, and gives the means to say how far it is.
fn reporter(set_stage: &UseStateSetter<Stage>, work: String) -> impl Fn(Progress) + use<> {
    let set_stage = set_stage.clone();
    set_stage.set(Stage::Working(work.clone(), None));
    move |progress| set_stage.set(Stage::Working(work.clone(), Some(progress)))
}

async fn export(sources: Sources, prepared: Option<Prepared>, report: impl Fn(Progress)) -> Stage {
    let is_second_try = prepared.is_some();
    let prepared = match prepared {
        Some(prepared) => prepared,
        None => {
            let export = patience_store::export(&sources.database, Batch::clone(&sources.unsaved), report).await;
            let Some(file) = files::json(export.parts).await else { return Stage::Done(text("export-refused")) };
            Prepared { file, is_partial: export.fault.is_some() }
        }
    };
    match files::hand_over(&prepared.file).await {
        Err(Refusal::TooLate) if !is_second_try => Stage::Prepared(prepared),
        Err(Refusal::Cancelled) => Stage::Idle,
        Err(_) => Stage::Done(text("export-refused")),
        Ok(()) if prepared.is_partial => Stage::Done(text("export-partial")),
        Ok(()) => Stage::Done(text_with("export-done", &[("file", prepared.file.name().into())])),
    }
}

async fn import(file: File, props: BackupProps, report: impl Fn(Progress)) -> Result<Saved, ImportFault> {
    if file.size() > LARGEST_FILE {
        return Err(ImportFault::TooLarge);
    }
    let Sources { database, ledger, .. } = &props.sources;
    let contents = read_as_text(&file).await.or(Err(ImportFault::Unopened))?;
    let saved = patience_store::import(database, &contents, report, async || TimeoutFuture::new(0).await).await?;
    // Now, while the player is waiting anyway, rather than when the records are opened.
    ledger.update(database, &Batch::default()).await;
    props.run.emit(Command::Imported);
    Ok(saved)
}
