//! A pile's place on the felt, and its cards as keyboards and screen readers meet them.
//!
//! The painted cards lie in one flat list so that they can glide. These buttons give them a sensible order.

use patience_app::layout::{PileLayout, Rect};
use patience_core::{Face, Game, Pile, Spot};
use patience_words as words;
use yew::prelude::*;

use super::card::emblem;
use super::draw::placed;
use super::marks::{Mark, Marks};

#[derive(PartialEq, Properties)]
pub struct PileProps {
    pub game: Game,
    pub layout: PileLayout,
    pub area: Rect,
    pub count: usize,
    /// The cards at its top that can be pointed at.
    pub faces: Vec<Face>,
    pub cursor: Option<usize>,
    pub selected: Option<usize>,
    pub marks: Marks,
    pub on_press: Callback<Spot>,
}

#[component]
pub fn PileView(props: &PileProps) -> Html {
    let (PileLayout { pile, base, step, .. }, rules) = (props.layout, props.game.rules());
    let handle = |index: usize, face: Option<Face>| {
        let (spot, selected) = (Spot { pile, index }, props.selected == Some(index));
        let name = words::card_button(rules, spot, face, props.count, selected, props.marks.has(Mark::Destination));
        html! {
            <button type="button" tabindex={if props.cursor == Some(index) { "0" } else { "-1" }} aria-label={name}
                onclick={props.on_press.reform(move |_| spot)} />
        }
    };
    let first = props.count - props.faces.len();
    let mut handles: Vec<_> = props.faces.iter().zip(first..).map(|(&face, index)| handle(index, Some(face))).collect();
    if handles.is_empty() {
        handles.push(handle(props.count.saturating_sub(1), None));
    }
    let suit = if let Pile::Foundation(index) = pile { rules.foundation_suit(index) } else { None };
    let style = format!("{};--width:{}px;--step:{}px", placed(props.area), base.width, step.y);
    html! {
        <div class={classes!("pile", props.marks.classes())} {style} data-pile={pile.to_string()}
            role="group" aria-label={words::pile_summary(rules, pile, props.count)}>
            <div class="slot">{ suit.map(|suit| emblem(suit, None)) }</div>
            <div class="handles">{ for handles }</div>
        </div>
    }
}
