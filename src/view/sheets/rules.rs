//! The illustrated rules, written from the rule set's own data.

use patience_core::{Build, Draw, Game, Lift, Space};
use yew::prelude::*;

use crate::model::state::Action;
use crate::view::card::sample;
use crate::view::widgets::{button, buttons, element, text};
use crate::view::{Dispatch, Msg};

/// `cards` lists faces; anything else stands for a card face down.
fn rule(title: &str, words: &str, arrangement: &'static str, cards: &str) -> Html {
    let figure = element("div", arrangement, cards.split(' ').map(|face| sample(face.parse().ok())).collect());
    element("section", "rule", vec![figure, element("div", "", vec![text("h3", "", title), text("p", "", words)])])
}

pub fn rules(game: Game, dispatch: &Dispatch) -> Vec<Html> {
    let rules = game.rules();
    let take_back = if rules.take_back { "The top card may come back to a column." } else { "Cards stay there." };
    let goal = format!(
        "Move all {} cards to the {} foundations, each built up in one suit from Ace to King. {take_back}",
        rules.card_count(),
        rules.foundation_count(),
    );
    let (build, run) = match rules.build {
        Build::AlternatingColour => {
            ("In the columns, a card goes on one that is a rank higher and of the other colour.", "9S 8H 7C")
        }
        Build::InSuit => (
            "In the columns, a card goes on one that is a rank higher and of the same suit. Each suit has its own colour here.",
            "9D 8D 7D",
        ),
    };
    let (lift, group) = match rules.lift {
        Lift::OneCard => {
            ("One card at a time. With enough empty columns, tap a run and it moves through them for you.", "6C 5C")
        }
        Lift::OrderedRun => {
            ("A run that goes down in alternating colours moves together, and so does any tail of it.", "6D 5S 4H")
        }
        Lift::AnyGroup => ("Any card moves, and takes along all that lies on it, in order or not.", "6C QH 2S"),
    };
    let (space, filler) = match rules.space {
        Space::King => ("Only a King, alone or with its run, can start an empty column.", "KS"),
        Space::AnyCard => ("Any card can start an empty column. They are precious: keep one free if you can.", "4H"),
        Space::KingUntilStockIsEmpty => {
            ("Only a King can start an empty column, until the stock is empty. Then any card can.", "KS")
        }
    };
    let draw = match rules.draw {
        Draw::ToWaste => {
            "Draw whenever you like. Only the top card of the waste plays, and you go through the stock only once."
        }
        Draw::Row => "Deal whenever you like: one card goes onto each column, empty or not. There is no second pass.",
    };
    vec![
        rule("The goal", &goal, "figure across", "AH 2H 3H"),
        rule("Build down", build, "figure", run),
        rule("What moves", lift, "figure", group),
        rule("Empty columns", space, "figure", filler),
        rule("The stock", draw, "figure across", "? JD"),
        text(
            "p",
            "aside",
            "Tap a card to move it, or drag it. Press and hold a card, or hover over it, to find its twins (violet) and the cards it could go on (blue).",
        ),
        buttons("choices", vec![button("Show the guide again", Msg::CloseAnd(Action::RepeatGuide))], dispatch),
    ]
}
