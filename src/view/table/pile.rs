//! A pile's place on the felt, and its cards as keyboards and screen readers meet them.
//!
//! The painted cards lie in one flat list so that they can glide. These buttons give them a sensible order.

use patience_core::{Face, Pile, Spot, Suit};
use yew::prelude::*;

use super::marks::{Mark, Marks};
use super::{Dispatch, Msg, TableEvent};
use crate::layout::{PileLayout, Rect};
use crate::model::words;
use crate::view::card::{part, picture};
use crate::view::widgets::{element, placed};

pub struct PileView;

#[derive(PartialEq, Properties)]
pub struct PileProps {
    pub layout: PileLayout,
    pub area: Rect,
    /// Its name in a sentence.
    pub name: String,
    pub suit: Option<Suit>,
    pub count: usize,
    /// The cards that can be pointed at, each with its index.
    pub cards: Vec<(usize, Face)>,
    pub cursor: Option<usize>,
    pub selected: Option<usize>,
    pub marks: Marks,
    pub dispatch: Dispatch,
}

impl Component for PileView {
    type Message = ();
    type Properties = PileProps;

    fn create(_: &Context<Self>) -> Self {
        PileView
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let PileLayout { pile, base, step, .. } = props.layout;
        let summary = format!(
            "{}, {}",
            props.name,
            if props.count == 0 { "empty".into() } else { words::count(props.count, "card") }
        );
        let mut handles: Vec<_> = props.cards.iter().map(|&(index, face)| props.handle(index, &face.name())).collect();
        if handles.is_empty() {
            handles.push(props.handle(props.count.saturating_sub(1), if props.count == 0 { "Empty" } else { "Draw" }));
        }
        let emblem = props.suit.map(|suit| picture("", vec![part(format!("#plain-{}", suit.letter()), "")]));
        let style = format!("{};--width:{}px;--step:{}px", placed(props.area), base.width, step.y);
        html! {
            <div class={props.marks.classes("pile")} {style} role="group" aria-label={summary} data-pile={pile.to_string()}>
                { element("div", "slot", emblem.into_iter().collect()) }
                { element("div", "handles", handles) }
            </div>
        }
    }
}

impl PileProps {
    fn handle(&self, index: usize, card: &str) -> Html {
        let spot = Spot { pile: self.layout.pile, index };
        let depth = match (spot.pile, self.count.saturating_sub(index + 1)) {
            (Pile::Stock, _) => format!(", {} left", words::count(self.count, "card")),
            (_, 0) => String::new(),
            (_, covering) => format!(", under {}", words::count(covering, "card")),
        };
        let role = match self.selected == Some(index) {
            true => ", selected",
            false if self.marks.has(Mark::Destination) => ", a destination",
            false => "",
        };
        html! {
            <button type="button" tabindex={if self.cursor == Some(index) { "0" } else { "-1" }}
                aria-label={format!("{card}, {}{depth}{role}", self.name)}
                onclick={self.dispatch.reform(move |_| Msg::Table(TableEvent::Press(spot)))} />
        }
    }
}
