//! The dialogs. They share one `<dialog>`, so the browser holds the focus in it and gives it back.

mod advice;
mod backup;
mod calendar;
mod ending;
mod games;
mod keys;
mod language;
mod ledger;
mod meaning;
mod menu;
mod offline;
mod puzzles;
mod recent;
mod records;
mod rules;
mod settings;
mod stock;
mod today;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use patience_app::appearance::Back;
use patience_app::layout::Print;
use patience_app::settings::Switch;
use patience_app::{Batch, Command, Dialog};
use patience_core::Face;
use patience_words::{self as words, text};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use crate::board::card::{Art, drawing};
use crate::bridge::{Program, REPORTS, Report, SCENES, Scene};
use crate::browser::{self, database::IndexedDb};
use crate::widgets::{Button, theme};
use ledger::{SharedLedger, Sources};

/// Long enough for the menu to be painted.
const COUNT_AFTER_MS: u32 = 200;

pub fn start() {
    // A download that was given up for lost may arrive after its retry.
    if let Some(root) = document().get_element_by_id("dialogs").filter(|root| !root.has_child_nodes()) {
        crate::dock::start();
        yew::Renderer::<Dialogs>::with_root(root).render();
    }
}

fn run(command: Command) {
    REPORTS.send(&Report::Run(command));
}

pub(crate) fn running(command: Command) -> Callback<()> {
    Callback::from(move |()| run(command.clone()))
}

#[component]
fn Dialogs() -> Html {
    let scene = use_state_eq(|| None::<Rc<Scene>>);
    let database = IndexedDb::clone(&use_memo((), |()| IndexedDb::default()));
    let ledger = SharedLedger::clone(&use_memo((), |()| SharedLedger::default()));
    let (element, heading) = (use_node_ref(), use_node_ref());

    let set_scene = scene.setter();
    use_effect_with((), move |()| {
        SCENES.listen(move |scene| set_scene.set(scene.map(Rc::new)));
        REPORTS.send(&Report::Started(Program::Dialogs));
    });
    // Components keep their words until their properties change, so a new language gets a new sheet.
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        EventListener::new(&window(), browser::language::CHANGED, move |_| redraw.force_update()).forget();
    });
    let open = scene.as_ref().map(|scene| scene.dialog.clone());
    // Many games take a moment to count, which passes unseen while the player reads the menu.
    use_effect_with((open == Some(Dialog::Menu), database.clone(), ledger.clone()), |(in_menu, database, ledger)| {
        let (database, ledger) = (database.clone(), ledger.clone());
        let count = move || spawn_local(async move { ledger.update(&database, &Batch::default()).await });
        let timer = in_menu.then(|| Timeout::new(COUNT_AFTER_MS, count));
        move || drop(timer)
    });
    use_effect_with((open, element.clone(), heading.clone()), |(open, element, heading)| {
        show(open.is_some(), element, heading);
    });

    // Clicks on the sheet bubble up to here, as does the `cancel` of a file picker.
    let own = element.clone();
    let close_if_own = Callback::from(move |event: Event| {
        if event.target() == own.get().map(Into::into) {
            run(Command::Show(None));
        }
    });
    // `cancel` comes at once, but the browser may skip it; `close` always comes, but later.
    let (own, is_wanted) = (element.clone(), scene.is_some());
    let onclose = move |_| {
        if is_wanted && own.cast::<HtmlDialogElement>().is_some_and(|dialog| !dialog.open()) {
            run(Command::Show(None));
        }
    };
    let ending = html! { <ending::Ending database={database.clone()} ledger={ledger.clone()} /> };
    let content = scene.as_ref().map(|scene| {
        let unsaved = Rc::new(Batch::from(scene.unsaved.clone()));
        (theme(scene.deal.game, &unsaved.profile.settings.value), sheet(scene, unsaved, database, ledger))
    });
    let (theme, sheet) = content.unzip();
    html! {
        <>
            { ending }
            <dialog ref={element} class={theme} aria-labelledby="sheet-title" {onclose} oncancel={&close_if_own}
                onclick={close_if_own.reform(|click: MouseEvent| Event::clone(&click))}>
                if let Some((title, body)) = sheet {
                    <div class="sheet" key={browser::language::locale() + &title}>
                        <h2 id="sheet-title" ref={heading} tabindex="-1">{ &title }</h2>
                        <Button class="bare" icon="close" name={text("close")} onpress={running(Command::Show(None))} />
                        // It scrolls, so the keyboard must be able to reach it.
                        <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">{ body }</div>
                    </div>
                }
            </dialog>
        </>
    }
}

fn sheet(scene: &Scene, unsaved: Rc<Batch>, database: IndexedDb, ledger: SharedLedger) -> (String, Html) {
    let (game, settings) = (scene.deal.game, unsaved.profile.settings.value.clone());
    let open_stock = settings.has(Switch::OpenStock);
    let this_game = advice::HelpProps { light: scene.light, helps: scene.helps, open_stock };
    let sources = Sources { unsaved: unsaved.clone(), database: database.clone(), ledger: ledger.clone() };
    match &scene.dialog {
        Dialog::Today => (text("title-today"), html! { <today::Today {sources} /> }),
        Dialog::Puzzles => (text("title-puzzles"), html! { <puzzles::Puzzles {game} {sources} /> }),
        Dialog::Menu => (text("title-menu"), html! { <menu::Menu ..this_game /> }),
        Dialog::Advice => (text("title-advice"), html! { <advice::Advice ..this_game /> }),
        Dialog::Waste => (text("title-waste"), html! { <menu::Waste faces={scene.waste.clone()} /> }),
        Dialog::Stock => {
            (text("stock-title"), html! { <stock::Stock faces={scene.stock.clone()} is_open={open_stock} /> })
        }
        Dialog::Settings => (text("title-settings"), html! { <settings::SettingsSheet {settings} /> }),
        Dialog::Keys => (text("title-keys"), html! { <keys::Shortcuts /> }),
        Dialog::Paused => (text("paused-title"), html! { <settings::Paused /> }),
        Dialog::Link(link) => (text("title-link"), html! { <menu::LinkToCopy text={link.clone()} /> }),
        Dialog::Games => (text("title-games"), html! { <games::Games deal={scene.deal} level={settings.level} /> }),
        Dialog::Rules => (words::game(game), html! { <rules::Rules {game} /> }),
        Dialog::Records => (text("title-records"), html! { <records::RecordsSheet {game} {sources} /> }),
        Dialog::Recent => (
            text("title-recent"),
            html! { <recent::Recent deal={scene.deal} line={scene.line} {unsaved} {database} /> },
        ),
        Dialog::Backup => (text("title-backup"), html! { <backup::Backup {unsaved} {database} {ledger} /> }),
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
