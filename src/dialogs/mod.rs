//! The dialogs. They share one `<dialog>`, so the browser holds the focus in it and gives it back.

mod accuracy_chart;
mod advice;
mod backup;
mod calendar;
mod ending;
mod games;
mod goal;
mod keys;
mod language;
mod ledger;
mod lessons;
mod meaning;
mod menu;
mod offline;
mod picture;
mod progress;
mod puzzles;
mod recent;
mod records;
mod rules;
mod settings;
mod stock;
mod today;

use gloo::timers::callback::Timeout;
use patience_app::advice::{Helps, Light};
use patience_app::layout::Print;
use patience_app::play::LineId;
use patience_app::settings::{Back, Level};
use patience_app::{App, Batch, Command, Dialog};
use patience_core::{DealId, Face, Pile};
use patience_words::{self as words, text};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

pub use ending::{EndingPanel, EndingScene};
pub use goal::GoalScene;
pub use ledger::{SharedLedger, Sources};
pub use offline::DepartureAlert;
pub use puzzles::NextPuzzle;

use crate::board::card::{Art, drawing};
use crate::browser::offline::Readiness;
use crate::widgets::{Button, sending, theme};

/// Long enough for the menu to be painted.
const COUNT_AFTER_MS: u32 = 200;

/// The dialog that is open, and what it may show of the table and the player's games.
#[derive(PartialEq)]
pub struct Scene {
    dialog: Dialog,
    deal: DealId,
    /// The line of the player's own that is on the table.
    line: Option<LineId>,
    /// Whether a choice of level would deal at once.
    is_free: bool,
    helps: Helps,
    light: Light,
    awaited_reviews: usize,
    waste: Vec<Face>,
    stock: Vec<Face>,
    open_stock: bool,
    sources: Sources,
}

impl Scene {
    pub fn of(app: &App, dialog: Dialog, sources: Sources) -> Option<Scene> {
        let table = app.table()?;
        let faces = |pile| table.position().pile(pile).iter().map(|card| card.face()).collect();
        Some(Scene {
            dialog,
            deal: table.deal(),
            line: table.own().line(),
            is_free: table.is_free(),
            helps: table.helps(),
            light: app.light(),
            awaited_reviews: app.awaited_reviews(),
            waste: faces(Pile::Waste),
            stock: faces(Pile::Stock),
            open_stock: table.shows_stock(app.settings()),
            sources,
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogsProps {
    pub scene: Option<Scene>,
    /// Components keep their words until their properties change, so a new language gets a new sheet.
    pub language: AttrValue,
    pub on_language: Callback<()>,
    pub readiness: Readiness,
    pub on_retry_offline: Callback<()>,
    pub run: Callback<Command>,
}

#[component]
pub fn Dialogs(props: &DialogsProps) -> Html {
    let DialogsProps { scene, language, run, .. } = props;
    let (element, heading) = (use_node_ref(), use_node_ref());
    // Many games take a moment to count, which passes unseen while the player reads the menu.
    let in_menu = scene.as_ref().filter(|scene| scene.dialog == Dialog::Menu);
    use_effect_with(in_menu.map(|menu| (menu.sources.database.clone(), menu.sources.ledger.clone())), |to_count| {
        let timer = to_count.clone().map(|(database, ledger)| {
            let count = async move { ledger.update(&database, &Batch::default()).await };
            Timeout::new(COUNT_AFTER_MS, || spawn_local(count))
        });
        move || drop(timer)
    });
    let open = scene.as_ref().map(|scene| scene.dialog.clone());
    use_effect_with((open, element.clone(), heading.clone()), |(open, element, heading)| {
        show(open.is_some(), element, heading);
    });

    let close = sending(run, Command::Show(None));
    // Clicks on the sheet bubble up to here, as does the `cancel` of a file picker.
    let (own, on_own) = (element.clone(), close.clone());
    let oncancel = Callback::from(move |event: Event| {
        if event.target() == own.get().map(Into::into) {
            on_own.emit(());
        }
    });
    let onclick = oncancel.reform(|click: MouseEvent| Event::clone(&click));
    // `cancel` comes at once, but the browser may skip it; `close` always comes, but later.
    let (own, is_wanted, on_closed) = (element.clone(), scene.is_some(), close.clone());
    let onclose = move |_| {
        if is_wanted && own.cast::<HtmlDialogElement>().is_some_and(|dialog| !dialog.open()) {
            on_closed.emit(());
        }
    };
    let class = scene.as_ref().map(|scene| theme(scene.deal.game, &scene.sources.unsaved.profile.settings));
    html! {
        <dialog ref={element} {class} aria-labelledby="sheet-title" {onclose} {oncancel} {onclick}>
            if let Some((title, body)) = scene.as_ref().map(|scene| sheet(scene, props)) {
                <div class="sheet" key={format!("{language} {title}")}>
                    <h2 id="sheet-title" ref={heading} tabindex="-1">{ &title }</h2>
                    <Button class="bare" icon="close" name={text("close")} onpress={close} />
                    // It scrolls, so the keyboard must be able to reach it.
                    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">{ body }</div>
                </div>
            }
        </dialog>
    }
}

fn sheet(scene: &Scene, props: &DialogsProps) -> (String, Html) {
    let (sources, run) = (scene.sources.clone(), &props.run);
    let Sources { unsaved, database, .. } = sources.clone();
    let (game, settings) = (scene.deal.game, unsaved.profile.settings.clone());
    let open_stock = scene.open_stock;
    let this_game = advice::HelpProps { light: scene.light, helps: scene.helps, open_stock, run: run.clone() };
    match &scene.dialog {
        Dialog::Today => (text("title-today"), html! { <today::Today {game} {sources} {run} /> }),
        Dialog::Puzzles => (text("title-puzzles"), html! { <puzzles::Puzzles {game} {sources} {run} /> }),
        Dialog::Lessons => {
            (text("title-lessons"), html! { <lessons::Lessons family={game.family()} {sources} {run} /> })
        }
        Dialog::Menu => (
            text("title-menu"),
            html! { <menu::Menu {this_game} readiness={props.readiness} on_retry_offline={&props.on_retry_offline} /> },
        ),
        Dialog::Advice => (text("title-advice"), html! { <advice::Advice ..this_game /> }),
        Dialog::Waste => (text("title-waste"), html! { <menu::Waste faces={scene.waste.clone()} /> }),
        Dialog::Stock => {
            (text("stock-title"), html! { <stock::Stock faces={scene.stock.clone()} is_open={open_stock} /> })
        }
        Dialog::Settings => (
            text("title-settings"),
            html! { <settings::SettingsSheet {settings} on_language={&props.on_language} {run} /> },
        ),
        Dialog::Keys => (text("title-keys"), html! { <keys::Shortcuts {settings} {run} /> }),
        Dialog::Paused => (text("paused-title"), html! { <settings::Paused {run} /> }),
        Dialog::Link(link) => (text("title-link"), html! { <menu::LinkToCopy text={link.clone()} /> }),
        Dialog::Games => (
            text("title-games"),
            html! { <games::Games deal={scene.deal} level={settings.get::<Level>()} is_free={scene.is_free} {run} /> },
        ),
        Dialog::Rules => (words::game(game), html! { <rules::Rules {game} {run} /> }),
        Dialog::Records => (text("title-records"), html! { <records::RecordsSheet {game} {sources} {run} /> }),
        Dialog::Progress => (
            text("title-progress"),
            html! { <progress::ProgressSheet {game} awaited_reviews={scene.awaited_reviews} {sources} {run} /> },
        ),
        Dialog::Recent => (
            text("title-recent"),
            html! { <recent::Recent deal={scene.deal} line={scene.line} {unsaved} {database} {run} /> },
        ),
        &Dialog::Backup(exports_at_once) => {
            (text("title-backup"), html! { <backup::Backup {sources} {exports_at_once} {run} /> })
        }
    }
}

/// Opens or closes the element, and keeps the focus inside when its contents are replaced.
fn show(open: bool, element: &NodeRef, heading: &NodeRef) {
    let Some(dialog) = element.cast::<HtmlDialogElement>() else { return };
    if !open {
        return dialog.close();
    }
    if !dialog.open() {
        let _ = dialog.show_modal();
    }
    let field = dialog.query_selector("textarea").ok().flatten().map(wasm_bindgen::JsCast::unchecked_into);
    let _ = field.or(heading.cast::<HtmlElement>()).map(|first| first.focus());
}

/// A card in a dialog, or the back of one.
fn sample(face: Option<Face>) -> Html {
    let art = face.map_or(Art::Back(Back::default()), |face| Art::Front(face, Print::of(36, false)));
    html! { <span class="sample">{ drawing(art, false) }</span> }
}
