//! Moves into the database what lies in `localStorage`: saves in format 1, and the journals of pages that closed.

use gloo::events::EventListener;
use gloo::utils::window;
use patience_app::notice::Alert;
use patience_app::{Command, Event};
use patience_store::journal::{self, Recovery};
use patience_store::migration::{Migration, is_old_key, migrate};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;
use yew::Callback;

use super::database::IndexedDb;
use super::local;

/// A tab of the old release may still be open, and write more.
pub fn watch(database: IndexedDb, send: Callback<Event>) {
    let on_storage = move |event: &web_sys::Event| {
        let (event, database, send) = (event.unchecked_ref::<StorageEvent>(), database.clone(), send.clone());
        if event.key().is_some_and(|key| is_old_key(&key)) && event.new_value().is_some() {
            spawn_local(async move {
                migrate_old_saves(&database, &send).await;
                send.emit(Event::Run(Command::CatchUp));
            });
        }
    };
    EventListener::new(&window(), "storage", on_storage).forget();
}

pub async fn recover(database: IndexedDb, send: Callback<Event>) {
    migrate_old_saves(&database, &send).await;
    for item in local::items(|key| key.starts_with(journal::KEYS)) {
        match journal::recover(&database, &item.1).await {
            Recovery::Merged => remove_if_unchanged(&item),
            Recovery::NotMerged(batch) => send.emit(Event::Found(*batch)),
            Recovery::Unreadable => {}
        }
    }
}

async fn migrate_old_saves(database: &IndexedDb, send: &Callback<Event>) {
    let items = local::items(is_old_key);
    if items.is_empty() {
        return;
    }
    match migrate(database, &items).await {
        Migration::Copied { set_aside } => {
            items.iter().for_each(remove_if_unchanged);
            if set_aside {
                send.emit(Event::Alert(Alert::SetAside));
            }
        }
        Migration::NotCopied(batch) => send.emit(Event::Found(*batch)),
    }
}

/// The tab that wrote it may have written again meanwhile.
fn remove_if_unchanged((key, value): &(String, String)) {
    if local::get(key).as_ref() == Some(value) {
        local::remove(key);
    }
}
