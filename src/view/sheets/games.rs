//! The picker: which game, and which deal of it.

use patience_core::Game;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{find, outcome};
use crate::browser::clock;
use crate::model::settings::Level;
use crate::model::state::Action;
use crate::session::{Command, Session};
use crate::view::Dispatch;
use crate::view::widgets::{button, buttons, element, text};

/// The edition's part of a game's name, if it has one.
pub fn edition(game: Game) -> Option<&'static str> {
    game.name().split_once(", ").map(|(_, edition)| edition)
}

/// Each game, followed by its editions.
pub fn families() -> impl Iterator<Item = Vec<Game>> {
    let family = |head: Game| Game::all().filter(|game| game.name().starts_with(head.name())).collect();
    Game::all().filter(|&game| edition(game).is_none()).map(family)
}

pub fn games(session: &Session, dispatch: &Dispatch) -> Vec<Html> {
    let (current, chosen) = (session.deal().game, session.state.settings.level);
    let choice = |game: Game| {
        button(game.name(), Command::Switch(game)).class("button radio").detail(game.summary()).pressed(game == current)
    };
    let level = |level: Level| button(level.label(), Action::Choose(level)).pressed(level == chosen);
    let deals = vec![
        button("New deal", Command::NewDeal).icon("new").class("button primary"),
        button("Daily deal", Command::Daily(current, clock::now().today)).icon("calendar"),
    ];
    let onsubmit = dispatch.reform(|event: SubmitEvent| {
        event.prevent_default();
        Command::Enter(find::<HtmlInputElement>("#seed").map(|seed| seed.value()).unwrap_or_default()).into()
    });
    let seed_box = html! {
        <form {onsubmit}>
            <label for="seed">{ "Seed or link" }</label>
            <input id="seed" placeholder="A deal’s number" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" />
            <button class="button">{ "Open" }</button>
        </form>
    };
    let games = families().map(|family| buttons("list", family.into_iter().map(choice).collect(), dispatch));
    vec![element(
        "div",
        "halves",
        vec![
            element("div", "", games.collect()),
            element(
                "div",
                "",
                vec![
                    buttons("segments", Level::ALL.map(level).into(), dispatch),
                    text("p", "aside", &odds(current, chosen)),
                    buttons("choices", deals, dispatch),
                    seed_box,
                    outcome(session),
                ],
            ),
        ],
    )]
}

fn odds(game: Game, level: Level) -> String {
    if level != Level::Any {
        return "Every easy, medium, hard and daily deal is known to be winnable.".into();
    }
    // Rounded from "Random deals" in docs/solver.md.
    let measured = match game {
        Game::TRIANGLE => "Our solver wins about 9 in 10.",
        Game::TRIANGLE_ONE_DECK => "More than half are.",
        Game::TRIANGLE_CLASSIC => "Our solver wins about 3 in 4.",
        Game::DARWIN => "Our solver wins only about 1 in 40.",
        Game::DARWIN_CLASSIC => "Our solver wins about 19 in 20.",
        _ => "",
    };
    ["A blind shuffle, which may be impossible. ", measured].concat()
}
