//! A rule set in miniature, for the picker: a deal of it, with what sets it apart in gold.

use patience_core::{Column, Deal, Draw, Game, Lift, Pile, Seed};
use yew::prelude::*;

use crate::widgets::hues;

const CARD_HEIGHT: usize = 11;
/// From one column to the next, and from one card of a column to the next.
const PITCH: usize = 9;
const STEP: usize = 4;
const FIRST_ROW: usize = 18;
const HAND_ROW: usize = 66;

pub fn picture(game: Game) -> Html {
    let (rules, position) = (game.rules(), Deal { game, seed: Seed::MIN }.position());
    let card = |class: &'static str, x: usize, y: usize| {
        html! { <rect {class} x={x.to_string()} y={y.to_string()} width="7.6" height={CARD_HEIGHT.to_string()} rx="1.2" /> }
    };
    let column = |column: Column| {
        let (cards, x) = (position.pile(column.into()), 6 + PITCH * column.index());
        let faces = cards.iter().enumerate().map(|(index, laid)| {
            let is_lifted = rules.lift == Lift::AnyGroup && column.index() == 6 && index >= 3;
            let y = FIRST_ROW + STEP * index + if is_lifted { 16 } else { 0 };
            html! {
                <>
                    { card(if is_lifted { "special" } else { "front" }, x, y) }
                    <path class={laid.face().suit.name()} d={format!("M{} {}h3.6", x + 2, y + 2)} />
                </>
            }
        });
        html! {
            <>
                { cards.is_empty().then(|| card("place", x, FIRST_ROW)) }
                { for faces }
                { (rules.draw == Draw::Row).then(|| card("special", x, FIRST_ROW + STEP * cards.len() + 2)) }
            </>
        }
    };
    let (foundations, pitch) = (rules.foundation_count(), if rules.decks > 2 { PITCH - 1 } else { PITCH });
    html! {
        <svg class={classes!("picture", hues(game))} viewBox="0 0 101 82" aria-hidden="true">
            { for (0..foundations).map(|index| card("place", 51 - pitch * foundations / 2 + pitch * index, 4)) }
            { for Column::all().map(column) }
            { card("stock", 6, HAND_ROW) }
            { position.piles().any(|pile| pile == Pile::Waste).then(|| card("place", 6 + PITCH, HAND_ROW)) }
        </svg>
    }
}
