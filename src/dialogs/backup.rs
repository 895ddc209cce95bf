//! Export and import.

use std::rc::Rc;

use gloo::file::{File, futures::read_as_text};
use patience_app::{Batch, Command};
use patience_store::Saved;
use patience_store::backup::{self, ImportFault, LARGEST_FILE};
use patience_words::{self as words, text, text_with};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ledger::SharedLedger;
use crate::browser::database::IndexedDb;
use crate::browser::files::{self, Refusal};
use crate::widgets::{Button, icon};

#[derive(Clone, PartialEq, Properties)]
pub struct BackupProps {
    pub unsaved: Rc<Batch>,
    pub database: IndexedDb,
    pub ledger: SharedLedger,
    pub run: Callback<Command>,
}

enum Progress {
    Idle,
    Working(String),
    Prepared(Prepared),
    Done(String),
}

/// An export that waits for another tap.
#[derive(Clone)]
struct Prepared {
    file: File,
    is_partial: bool,
}

#[component]
pub fn Backup(props: &BackupProps) -> Html {
    let progress = use_state(|| Progress::Idle);
    let (own, set_progress) = (props.clone(), progress.setter());
    let prepared = if let Progress::Prepared(prepared) = &*progress { Some(prepared.clone()) } else { None };
    let on_export = move |()| {
        let (own, set_progress, prepared) = (own.clone(), set_progress.clone(), prepared.clone());
        set_progress.set(Progress::Working(text("export-under-way")));
        spawn_local(async move { set_progress.set(export(own, prepared).await) });
    };
    let (own, set_progress) = (props.clone(), progress.setter());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
        let (own, set_progress) = (own.clone(), set_progress.clone());
        set_progress.set(Progress::Working(text("import-under-way")));
        spawn_local(async move {
            let outcome = import(file.into(), own).await;
            set_progress.set(Progress::Done(outcome.as_ref().map_or_else(words::import_fault, words::imported)));
        });
    };
    let (working, outcome) = match &*progress {
        Progress::Idle => (None, None),
        Progress::Working(work) => (Some(work.clone()), None),
        Progress::Prepared(_) => (None, Some(text("export-prepared"))),
        Progress::Done(outcome) => (None, Some(outcome.clone())),
    };
    html! {
        <>
            <p>{ text("export-about") }</p>
            <p>{ text_with("import-about", &[("megabytes", (LARGEST_FILE / 1_000_000).into())]) }</p>
            if let Some(is_installed) = files::is_on_home_screen() {
                <p>{ if is_installed { text("apple-in-app") } else { text("apple-in-safari") } }</p>
            }
            <div class="choices">
                <Button icon="export" label={text("export-button")} disabled={working.is_some()} onpress={on_export} />
                <label class="button">
                    { icon("import") }{ text("import-button") }
                    <input class="unseen" type="file" disabled={working.is_some()} {onchange} />
                </label>
            </div>
            if let Some(work) = &working {
                <p class="aside" aria-busy="true">{ work }</p>
            }
            <p class="outcome" role="alert">{ outcome }</p>
        </>
    }
}

async fn export(props: BackupProps, prepared: Option<Prepared>) -> Progress {
    let is_second_try = prepared.is_some();
    let prepared = match prepared {
        Some(prepared) => prepared,
        None => {
            let export = backup::export(&props.database, Batch::clone(&props.unsaved)).await;
            let file = File::new_with_options("patience.json", export.json.as_str(), Some("application/json"), None);
            Prepared { file, is_partial: export.fault.is_some() }
        }
    };
    match files::hand_over(prepared.file.clone()).await {
        Err(Refusal::TooLate) if !is_second_try => Progress::Prepared(prepared),
        Err(_) => Progress::Done(text("export-refused")),
        Ok(()) if prepared.is_partial => Progress::Done(text("export-partial")),
        Ok(()) => Progress::Done(String::new()),
    }
}

async fn import(file: File, props: BackupProps) -> Result<Saved, ImportFault> {
    if file.size() > LARGEST_FILE {
        return Err(ImportFault::TooLarge);
    }
    let contents = read_as_text(&file).await.or(Err(ImportFault::Unopened))?;
    let saved = backup::import(&props.database, &contents).await?;
    // Now, while the player is waiting anyway, rather than when the records are opened.
    props.ledger.update(&props.database, &Batch::default()).await;
    props.run.emit(Command::CatchUp);
    Ok(saved)
}
