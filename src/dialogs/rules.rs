//! The illustrated rules, written from the rule set's own data.

use patience_app::Command;
use patience_core::{Build, Draw, Game, Lift, Space};
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::sample;
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
struct RuleProps {
    title: AttrValue,
    about: AttrValue,
    /// Faces, separated by spaces; anything else stands for a card face down.
    cards: AttrValue,
    #[prop_or_default]
    across: bool,
}

#[component]
fn Rule(RuleProps { title, about, cards, across }: &RuleProps) -> Html {
    html! {
        <section class="rule">
            <div class={classes!("figure", across.then_some("across"))}>
                { for cards.split(' ').map(|face| sample(face.parse().ok())) }
            </div>
            <div><h3>{ title }</h3><p>{ about }</p></div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct RulesProps {
    pub game: Game,
    pub run: Callback<Command>,
}

#[component]
pub fn Rules(&RulesProps { game, ref run }: &RulesProps) -> Html {
    let rules = game.rules();
    let goal = words::sentences(&[
        text_with(
            "rules-goal",
            &[("cards", rules.card_count().into()), ("foundations", rules.foundation_count().into())],
        ),
        text(if rules.take_back { "rules-take-back" } else { "rules-no-take-back" }),
    ]);
    let (build, built) = match rules.build {
        Build::AlternatingColour => (text("rules-build-alternating"), "9S 8H 7C"),
        Build::InSuit => (text("rules-build-in-suit"), "9D 8D 7D"),
    };
    let (lift, group) = match rules.lift {
        Lift::OneCard => (text("rules-lift-one"), "6C 5C"),
        Lift::OrderedRun => (text("rules-lift-run"), "6D 5S 4H"),
        Lift::AnyGroup => (text("rules-lift-any"), "6C QH 2S"),
    };
    let (space, filler) = match rules.space {
        Space::King => (text("rules-space-king"), "KS"),
        Space::AnyCard => (text("rules-space-any"), "4H"),
        Space::KingUntilStockIsEmpty => (text("rules-space-king-then-any"), "KS"),
    };
    let draw = match rules.draw {
        Draw::ToWaste => text("rules-draw-one"),
        Draw::Row => text("rules-draw-row"),
    };
    html! {
        <>
            <Rule title={text("rules-goal-title")} about={goal} cards="AH 2H 3H" across=true />
            <Rule title={text("rules-build-title")} about={build} cards={built} />
            <Rule title={text("rules-lift-title")} about={lift} cards={group} />
            <Rule title={text("rules-space-title")} about={space} cards={filler} />
            <Rule title={text("rules-draw-title")} about={draw} cards="? JD" across=true />
            <h3>{ text("rules-strategy-title") }</h3>
            <ul class="tips">
                for tip in words::strategy(game) {
                    <li>{ tip }</li>
                }
            </ul>
            { words::arranged_deals(game).map(|about| html! { <p>{ about }</p> }) }
            <p class="aside">{ text("rules-handling") }</p>
            <p class="aside">{ text("setting-cues-detail") }</p>
            <div class="choices"><Button label={text("rules-guide-again")} onpress={sending(run, Command::RepeatGuide)} /></div>
        </>
    }
}
