//! A pile's place on the felt, and its cards as keyboards and screen readers meet them.
//!
//! The painted cards lie in one flat list so that they can glide. These buttons give them a sensible order.

use std::rc::Rc;

use patience_app::layout::{PileLayout, Rect};
use patience_core::{Face, Game, Pile, Spot};
use patience_words as words;
use yew::prelude::*;

use super::card::emblem;
use super::draw::placed;
use super::marks::Marks;

/// All that the buttons depend on.
#[derive(PartialEq)]
pub struct Handles {
    pub game: Game,
    pub layout: PileLayout,
    pub count: usize,
    /// The cards at its top that can be pointed at.
    pub faces: Vec<Face>,
    pub cursor: Option<usize>,
    pub selected: Option<usize>,
    pub is_destination: bool,
    pub on_press: Callback<Spot>,
}

#[derive(PartialEq, Properties)]
pub struct PileProps {
    pub area: Rect,
    pub marks: Marks,
    pub handles: Rc<Handles>,
}

/// It keeps its name and contents while only its marks change.
pub struct PileView {
    name: AttrValue,
    contents: Html,
}

impl Handles {
    fn draw(&self) -> PileView {
        let (PileLayout { pile, base, step, .. }, rules) = (self.layout, self.game.rules());
        let handle = |index: usize, face: Option<Face>| {
            let (spot, selected) = (Spot { pile, index }, self.selected == Some(index));
            let name = words::card_button(rules, spot, face, self.count, selected, self.is_destination);
            html! {
                <button type="button" tabindex={if self.cursor == Some(index) { "0" } else { "-1" }} aria-label={name}
                    onclick={self.on_press.reform(move |_| spot)} />
            }
        };
        let first = self.count - self.faces.len();
        let mut handles: Vec<_> =
            self.faces.iter().zip(first..).map(|(&face, index)| handle(index, Some(face))).collect();
        if handles.is_empty() {
            handles.push(handle(self.count.saturating_sub(1), None));
        }
        let suit = if let Pile::Foundation(index) = pile { rules.foundation_suit(index) } else { None };
        let contents = html! {
            <>
                <div class="slot">{ suit.map(emblem) }</div>
                <div class="handles" style={format!("--overlap:{}px", step.y - base.height)}>{ for handles }</div>
            </>
        };
        PileView { name: words::pile_summary(rules, pile, self.count).into(), contents }
    }
}

impl Component for PileView {
    type Message = ();
    type Properties = PileProps;

    fn create(context: &Context<Self>) -> Self {
        context.props().handles.draw()
    }

    fn changed(&mut self, context: &Context<Self>, old: &PileProps) -> bool {
        if context.props().handles != old.handles {
            *self = context.props().handles.draw();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let PileProps { area, marks, handles } = context.props();
        // A long column scrolls until its foot is in view, and sticks there.
        let style = match handles.layout.overflow {
            0 => placed(*area),
            overflow => format!("{};margin-top:{}px", placed(Rect { y: area.y - overflow, ..*area }), area.y),
        };
        html! {
            <div class={classes!("pile", marks.classes())} {style} data-pile={handles.layout.pile.to_string()}
                role="group" aria-label={&self.name}>
                { self.contents.clone() }
            </div>
        }
    }
}
