//! The illustrated rules, written from the rule set's own data.

use patience_app::Command;
use patience_core::{Build, Draw, Game, Lift, Space};
use patience_words as words;
use yew::prelude::*;

use super::{running, sample};
use crate::widgets::Button;

#[derive(PartialEq, Properties)]
struct RuleProps {
    title: AttrValue,
    text: AttrValue,
    /// Faces, separated by spaces; anything else stands for a card face down.
    cards: AttrValue,
    #[prop_or_default]
    across: bool,
}

#[component]
fn Rule(RuleProps { title, text, cards, across }: &RuleProps) -> Html {
    html! {
        <section class="rule">
            <div class={classes!("figure", across.then_some("across"))}>
                { for cards.split(' ').map(|face| sample(face.parse().ok())) }
            </div>
            <div><h3>{ title }</h3><p>{ text }</p></div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct RulesProps {
    pub game: Game,
}

#[component]
pub fn Rules(&RulesProps { game }: &RulesProps) -> Html {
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
    html! {
        <>
            <Rule title="The goal" text={goal} cards="AH 2H 3H" across=true />
            <Rule title="Build down" text={build} cards={run} />
            <Rule title="What moves" text={lift} cards={group} />
            <Rule title="Empty columns" text={space} cards={filler} />
            <Rule title="The stock" text={draw} cards="? JD" across=true />
            { words::arranged_deals(game).map(|text| html! { <p>{ text }</p> }) }
            <p class="aside">
                { "Tap a card to move it, or drag it. Press and hold a card, or hover over it, to find its twins (violet) \
                   and the cards it could go on (blue)." }
            </p>
            <div class="choices"><Button label="Show the guide again" onpress={running(Command::RepeatGuide)} /></div>
        </>
    }
}
