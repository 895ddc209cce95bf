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

#[derive(PartialEq)]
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

impl PileProps {
    pub fn view(&self) -> Html {
        let PileLayout { pile, base, step, .. } = self.layout;
        let summary = format!(
            "{}, {}",
            self.name,
            if self.count == 0 { "empty".into() } else { words::count(self.count, "card") }
        );
        let mut handles: Vec<_> = self.cards.iter().map(|&(index, face)| self.handle(index, &face.name())).collect();
        if handles.is_empty() {
            handles.push(self.handle(self.count.saturating_sub(1), if self.count == 0 { "Empty" } else { "Draw" }));
        }
        let emblem = self.suit.map(|suit| picture("", vec![part(format!("#plain-{}", suit.letter()), "")]));
        let style = format!("{};--width:{}px;--step:{}px", placed(self.area), base.width, step.y);
        html! {
            <div class={self.marks.classes("pile")} {style} role="group" aria-label={summary} data-pile={pile.to_string()}>
                { element("div", "slot", emblem.into_iter().collect()) }
                { element("div", "handles", handles) }
            </div>
        }
    }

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
