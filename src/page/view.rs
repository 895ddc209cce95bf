//! From the app's state to the components' properties.

use std::rc::Rc;

use patience_app::input::Action;
use patience_app::notice::Notice;
use patience_app::pointers::Pointers;
use patience_app::settings::{Back, Speed, Switch};
use patience_app::table::Table;
use patience_words as words;
use yew::prelude::*;

use super::bars::{GameTools, Header, MoveTools};
use super::panels::{self, Waiting};
use super::strip::{Says, Strip};
use super::{Message, Page};
use crate::board::{Board, Highlights, Keys};
use crate::dialogs::{DepartureAlert, Dialogs, EndingPanel, EndingScene, GoalScene, Scene, Sources};
use crate::dock::{self, Dock};
use crate::widgets::{changing, sending, theme};

impl Page {
    pub(super) fn draw(&self) -> Html {
        let scene = self.app.dialog().and_then(|dialog| Scene::of(&self.app, dialog.clone(), self.sources()));
        html! {
            <>
                { self.main_screen() }
                <Dialogs {scene} run={&self.run} language={&self.language} on_language={self.link.callback(|()| Message::NewLanguage)}
                    readiness={self.readiness} on_retry_offline={self.link.callback(|()| Message::RetryOffline)} />
            </>
        }
    }

    fn main_screen(&self) -> Html {
        let (app, send, settings) = (&self.app, &self.send, self.app.settings());
        let waiting = app.download().map(Waiting::Cards).or(app.table().is_none().then_some(Waiting::Storage));
        let saved = app.storage_fault().is_none();
        let departure = html! { <DepartureAlert readiness={self.readiness} run={&self.run} /> };
        let alerts = panels::alerts(app.alerts(), waiting, departure, saved, send);
        let Some(table) = app.table() else {
            return html! { <main class="app" aria-busy="true"><div class="board"><div class="panels">{ alerts }</div></div></main> };
        };

        let (deal, own, history) = (table.deal(), table.own(), table.history());
        let about = match table.look() {
            Some(look) => {
                table.lesson_step().map_or_else(|| words::about_look(deal, look.subject), |it| words::about_step(&it))
            }
            None => words::about_deal(
                deal,
                table.is_listed_as_winnable(),
                !own.play().days.is_empty(),
                table.warns_of_loss(settings),
            ),
        };
        let about = match table.goal() {
            Some(goal) => words::with_goal(&about, table.position().cards_home(), goal),
            None => about,
        };
        let (time, study) = (table.clock(), table.study().map(Rc::new));
        let keys = match (app.dialog(), settings.has(Switch::Shortcuts)) {
            (Some(_), _) => Keys::None,
            (None, false) => Keys::Arrows,
            (None, true) => Keys::All,
        };
        // Components keep their words until their properties change, so a new language gets new ones.
        let language = self.language.as_str();
        html! {
            <main class={classes!("app", theme(deal.game, settings), table.look().map(|_| "looking"), study.as_deref().map(dock::room))}
                aria-busy={app.is_opening().then_some("true")}>
                <h1 class="unseen">{ changing(words::deal(deal).into()) }</h1>
                <Header key={language} game={deal.game} {about} moves={table.moves_made()} {saved} {send}
                    can_pause={table.look().is_none()} time={(settings.has(Switch::Clock) && table.look().is_none()).then_some(time)} />
                <Board key={language} position={Rc::new(table.position().clone())} motion={table.motion().cloned()}
                    highlights={self.highlights(table)} seed={deal.name.to_string()} dealt={table.dealt()}
                    dealing={table.revision() == table.dealt() && history.played().is_empty()}
                    back={settings.get::<Back>()} speed={settings.get::<Speed>()} open_stock={table.shows_stock(settings)}
                    cues={settings.has(Switch::Cues)} large_print={settings.has(Switch::LargePrint)} left_handed={settings.has(Switch::LeftHanded)}
                    hurried={self.is_hurried()} {keys} on_action={&self.on_action} on_show_waste={&self.on_show_waste}>
                    if let Some(ending) = table.ending() {
                        <EndingPanel {ending} scene={EndingScene::of(table, ending)} goal={GoalScene::of(table)} offers_lessons={app.offers_lessons()} accuracy={app.accuracy()}
                            sources={self.sources()} run={&self.run} on_close={sending(&self.on_action, Action::DismissEnding)} />
                    }
                    { alerts }
                </Board>
                <Strip key={language} light={settings.has(Switch::Indicator).then(|| app.light())} says={Says::of(app, table)}
                    looking={table.look().is_some()} {send} />
                if let Some(study) = &study {
                    <Dock key={language} {study} light={app.light()} says={table.notice().map(|notice| words::notice(notice, table.position()))}
                        is_in_view={app.is_visible() && app.dialog().is_none()} sources={table.is_puzzle().then(|| self.sources())} run={&self.run} />
                }
                if study.as_ref().is_none_or(|study| study.is_played()) {
                    <MoveTools key={language} can_undo={table.can_undo()} can_redo={table.can_redo()}
                        hint_is_shown={table.hint().is_some()} {send} />
                }
                <GameTools key={language} won={table.own_win().is_some()} study={study.as_ref().map(|study| study.subject)} {send} />
                <p class="unseen" role="status">{ changing(self.spoken.clone()) }</p>
            </main>
        }
    }

    pub(super) fn announcements(&self) -> String {
        let Some(table) = self.app.table() else { return String::new() };
        // A trailing space on every other message makes screen readers say the same words again.
        let (count, announcements) = table.announcements();
        words::announcements(announcements, table.position()) + if count % 2 == 1 { "\u{a0}" } else { "" }
    }

    fn sources(&self) -> Sources {
        Sources { unsaved: Rc::new(self.app.unsaved()), database: self.database.clone(), ledger: self.ledger.clone() }
    }

    fn highlights(&self, table: &Table) -> Highlights {
        let refused = if let Some(&Notice::Refused { card, .. }) = table.notice() { card } else { None };
        let Pointers { arrows, named } = table.pointers();
        Highlights { arrows, named, selection: table.selection().cloned(), tip: self.app.tip(), refused }
    }
}
