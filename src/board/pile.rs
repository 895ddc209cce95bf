//! A pile's place on the felt, and its cards as keyboards and screen readers meet them.
//!
//! The painted cards lie in one flat list so that they can glide. These buttons give them a sensible order.

use gloo::timers::callback::Timeout;
use patience_app::layout::{PileLayout, Rect};
use patience_core::{Face, Game, Pile, Spot};
use patience_words as words;
use yew::prelude::*;

use super::card::emblem;
use super::draw::placed;
use super::marks::{Mark, Marks};

/// Nobody sees the buttons after a tap, so their new names can wait until the cards have been painted.
const NAMED_AFTER_MS: u32 = 50;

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
    /// Whether the keyboard or a screen reader is in use, and needs the buttons at once.
    pub by_keyboard: bool,
    pub on_press: Callback<Spot>,
}

pub struct PileView {
    name: AttrValue,
    handles: Html,
    naming: Option<Timeout>,
}

impl PileView {
    fn named(props: &PileProps) -> PileView {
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
        let mut handles: Vec<_> =
            props.faces.iter().zip(first..).map(|(&face, index)| handle(index, Some(face))).collect();
        if handles.is_empty() {
            handles.push(handle(props.count.saturating_sub(1), None));
        }
        let style = format!("--overlap:{}px", step.y - base.height);
        let name = words::pile_summary(rules, pile, props.count).into();
        PileView { name, handles: html! { <div class="handles" {style}>{ for handles }</div> }, naming: None }
    }
}

impl Component for PileView {
    type Message = ();
    type Properties = PileProps;

    fn create(context: &Context<Self>) -> Self {
        PileView::named(context.props())
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        *self = PileView::named(context.props());
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &PileProps) -> bool {
        if context.props().by_keyboard || context.props().game != old.game {
            *self = PileView::named(context.props());
        } else {
            let link = context.link().clone();
            self.naming = Some(Timeout::new(NAMED_AFTER_MS, move || link.send_message(())));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let PileProps { game, layout, area, marks, .. } = context.props();
        let suit = if let Pile::Foundation(index) = layout.pile { game.rules().foundation_suit(index) } else { None };
        html! {
            <div class={classes!("pile", marks.classes())} style={placed(*area)} data-pile={layout.pile.to_string()}
                role="group" aria-label={&self.name}>
                <div class="slot">{ suit.map(|suit| emblem(suit, None)) }</div>
                { self.handles.clone() }
            </div>
        }
    }
}
