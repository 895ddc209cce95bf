//! From the app's state to the components' properties.

use std::rc::Rc;

use patience_app::later;
use patience_app::layout::{Arrow, ArrowKind};
use patience_app::notice::Notice;
use patience_app::settings::Switch;
use patience_app::table::{Ending, Subject, Table};
use patience_core::Pile;
use patience_words as words;
use yew::prelude::*;

use super::Page;
use super::bars::{Header, Time, Toolbar};
use super::panels::{self, Waiting};
use super::strip::{Says, Strip};
use crate::board::{Board, Highlights, Keys};
use crate::bridge::{DockScene, EndingScene, Scene};
use crate::widgets::{changing, theme};

impl Page {
    pub(super) fn draw(&self) -> Html {
        let (app, send, settings) = (&self.app, &self.send, self.app.settings());
        let is_studying = app.table().and_then(Table::look).is_some_and(|look| look.subject != Subject::Position);
        let waiting = match app.download() {
            Some(download) => Some(Waiting::Cards(download)),
            None if app.table().is_none() || !self.held.is_empty() => Some(Waiting::Program),
            None if is_studying && !self.dialogs.is_running() && !self.dialogs.has_failed() => Some(Waiting::Program),
            None => app.dialog().filter(|_| !self.dialogs.is_running()).map(|_| Waiting::Program),
        };
        let saved = app.storage_fault().is_none();
        let alerts = panels::alerts(app.alerts(), waiting, saved, send);
        let Some(table) = app.table() else {
            return html! { <main class="app" aria-busy="true"><div class="board"><div class="panels">{ alerts }</div></div></main> };
        };

        let (deal, own, history) = (table.deal(), table.own(), table.history());
        let about = match table.look() {
            Some(look) => later(|| words::about_look(deal, look.subject)),
            None => words::about_deal(
                deal,
                table.is_listed_as_winnable(),
                !own.play().days.is_empty(),
                table.warns_of_loss(settings),
            ),
        };
        let time = Time { counted: own.play().ms(), running_since: own.running_since() };
        let keys = match (app.dialog(), settings.has(Switch::Shortcuts)) {
            (Some(_), _) => Keys::None,
            (None, false) => Keys::Arrows,
            (None, true) => Keys::All,
        };
        html! {
            <main key={self.languages_spoken} class={classes!("app", theme(deal.game, settings), table.look().map(|_| "looking"))}
                aria-busy={(app.is_opening() || waiting == Some(Waiting::Program)).then_some("true")}>
                <h1 class="unseen">{ changing(words::deal(deal).into()) }</h1>
                <Header game={deal.game} {about} moves={table.moves_made()} {saved} {send}
                    can_pause={table.look().is_none()} time={(settings.has(Switch::Clock) && table.look().is_none()).then_some(time)} />
                <Board position={Rc::new(table.position().clone())} motion={table.motion().cloned()}
                    highlights={self.highlights(table)} seed={deal.name.to_string()} dealt={table.dealt()}
                    dealing={table.revision() == table.dealt() && history.played().is_empty()}
                    appearance={settings.appearance} open_stock={settings.has(Switch::OpenStock)}
                    large_print={settings.has(Switch::LargePrint)} left_handed={settings.has(Switch::LeftHanded)}
                    hurried={self.is_hurried()} {keys} on_action={&self.on_action} on_show_waste={&self.on_show_waste}>
                    if let Some(ending) = table.ending().filter(|_| self.rest.is_running()) {
                        { later(|| panels::ending(ending, table.own_win().is_some(), send)) }
                    }
                    { alerts }
                </Board>
                <Strip light={settings.has(Switch::Indicator).then(|| app.light())} says={Says::of(app, table)}
                    looking={table.look().is_some()} {send} />
                if is_studying && self.dialogs.is_running() {
                    <div class="dock" />
                }
                <Toolbar can_undo={table.can_undo()} can_redo={!history.undone().is_empty()}
                    hint_is_shown={table.hint().is_some()} won={table.own_win().is_some()} {send} />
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

    /// What the dialogs show, if one is open.
    pub(super) fn scene(&self) -> Option<Scene> {
        let (dialog, table) = (self.app.dialog()?.clone(), self.app.table()?);
        let faces = |pile| table.position().pile(pile).iter().map(|card| card.face()).collect();
        Some(Scene {
            dialog,
            deal: table.deal(),
            line: table.own().line(),
            helps: table.helps(),
            light: self.app.light(),
            waste: faces(Pile::Waste),
            stock: faces(Pile::Stock),
            unsaved: self.app.unsaved().into(),
        })
    }

    pub(super) fn dock_scene(&self) -> Option<DockScene> {
        let (app, table) = (&self.app, self.app.table()?);
        let says = table.notice().map(|notice| words::notice(notice, table.position()));
        Some(DockScene {
            showing: table.showing()?,
            light: app.light(),
            says,
            is_in_view: app.is_visible() && app.dialog().is_none(),
        })
    }

    pub(super) fn ending_scene(&self) -> Option<EndingScene> {
        let table = self.app.table()?;
        let (position, play, helps) = (table.position(), table.own().play(), table.helps());
        Some(match (table.ending()?, table.own_win()) {
            (_, Some(win)) => EndingScene::Won {
                win: win.into(),
                play: Box::new(play.clone().into()),
                unsaved: Box::new(self.app.unsaved().into()),
            },
            (Ending::Won, None) => {
                let beside_own = table.look().is_some() && play.has_moves();
                EndingScene::Watched { moves: table.history().played().len(), beside_own, helps }
            }
            (ending, None) => EndingScene::Stuck {
                in_circles: ending == Ending::DeadEnd,
                home: position.cards_home(),
                cards: position.rules().card_count(),
                past: table.loss(),
                helps,
            },
        })
    }

    fn highlights(&self, table: &Table) -> Highlights {
        let refused = if let Some(&Notice::Refused { card, .. }) = table.notice() { card } else { None };
        let advice = if self.rest.is_running() { later(|| Page::advice(table)) } else { Highlights::default() };
        Highlights { selection: table.selection().cloned(), tip: self.app.tip(), refused, ..advice }
    }

    fn advice(table: &Table) -> Highlights {
        let (position, pointers) = (table.position(), table.pointers());
        let arrows = [(ArrowKind::Mistake, &pointers.faulted), (ArrowKind::Hint, &pointers.better)];
        let face_up =
            pointers.named.iter().filter_map(|id| id.find(position)).filter(|(_, spot)| spot.pile != Pile::Stock);
        Highlights {
            arrows: arrows
                .into_iter()
                .filter(|(_, moves)| !moves.is_empty())
                .filter_map(|(kind, moves)| Arrow::of(kind, position, moves))
                .collect(),
            named: face_up.map(|(card, _)| card).collect(),
            ..Highlights::default()
        }
    }
}
