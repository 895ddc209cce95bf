//! The table's elements.

use patience_core::{Pile, Spot, Status};
use yew::prelude::*;

use super::marks::{Mark, Marking};
use super::piece::Piece;
use super::pile::PileProps;
use super::{Msg, Table, TableEvent, spots};
use crate::layout::{FINGER, PileLayout, Point, Print, Rect};
use crate::model::state::State;
use crate::model::words;
use crate::session::Sheet;
use crate::view::card::{Art, CardProps};
use crate::view::panels::confetti;
use crate::view::widgets::{button, element, placed};

/// Each layer has room for a pile of 156 cards. The style sheet puts the trays between the second and third.
const LAYER: usize = 200;

impl Table {
    pub fn view(&self, state: &State, panels: Html) -> Html {
        let (deal, frame, overflow) = (state.play.deal(), &self.layout.frame, self.layout.overflow);
        let real_spots = spots(state.position());
        let marking = Marking::of(self, state, &real_spots);
        let status = match state.position().status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        };
        let settled = self.to_show.is_empty();
        let celebrating = settled && state.play.is_won() && state.motion.is_some();
        let dealing = state.motion.is_none() && state.history().played().is_empty();
        let class = [("table", true), (" scrolls", overflow > 0), (" dealing", dealing), (" celebrating", celebrating)];
        let class: String = class.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect();
        let style = format!(
            "--height:{}px;--stock:{}px {}px;--field:{}px {}px {}px {}px",
            self.viewport.height + overflow,
            frame.stock.x,
            frame.stock.y,
            frame.field.y,
            self.viewport.width - frame.field.right(),
            self.viewport.height - frame.field.bottom(),
            frame.field.x,
        );
        let on_pointer = self.dispatch.reform(|event| Msg::Table(TableEvent::Pointer(event)));
        let piles = self.layout.piles.iter().map(|pile| self.pile(pile, state, &marking)).collect();
        html! {
            <div class="board" {style}>
                <div {class} ref={&self.element} data-game={deal.game.id()} data-seed={deal.seed.to_string()} data-status={status}
                    onpointerdown={&on_pointer} onpointermove={&on_pointer} onpointerup={&on_pointer}
                    onpointercancel={&on_pointer} onpointerout={&on_pointer}
                    oncontextmenu={|event: MouseEvent| event.prevent_default()}>
                    { element("div", "contents", piles) }
                    { element("div", "contents", self.furniture(state)) }
                    // A new game gets new elements, which starts the deal's animation.
                    <><div key={state.dealt} class="contents" aria-hidden="true">{ for self.cards(state, &real_spots, &marking) }</div></>
                </div>
                // Yew pairs children by place, and `None` takes none: the table would be built anew, and not glide.
                { celebrating.then(confetti).unwrap_or_default() }
                { if settled || !state.alerts.is_empty() { panels } else { Html::default() } }
            </div>
        }
    }

    /// In a fixed order, by physical card: reordering elements would cancel their transitions.
    fn cards(&self, state: &State, real_spots: &[Spot], marking: &Marking) -> Vec<Html> {
        let mut cards = vec![Html::default(); real_spots.len()];
        let dragged_by = self.gesture.drag().map_or(Point::default(), |drag| drag.offset);
        for pile in &self.layout.piles {
            for (index, card) in self.shown.pile(pile.pile).iter().enumerate() {
                let (mut marks, mut rect, real) = (marking.cards[card.id()], pile.card(index), real_spots[card.id()]);
                let art = match pile.pile {
                    _ if !pile.shows(index) => Art::Hidden,
                    Pile::Stock => Art::Back,
                    _ => Art::Front(card.face(), Print::of(rect.width, self.viewport.large_print)),
                };
                if !pile.scrolls() {
                    marks.add(Mark::Pinned);
                }
                let is_fanned = pile.step != Point::default() && art != Art::Hidden;
                if is_fanned && index + 1 < pile.count && !marks.has(Mark::Peeked) {
                    marks.add(Mark::Covered);
                }
                if marks.has(Mark::Dragged) {
                    rect = rect.shifted(dragged_by);
                }
                // A card on its way passes over those at rest, but a scrolled column stays under the trays.
                let layer = match (
                    pile.scrolls(),
                    marks.has(Mark::Moved) && state.position().card(real) == self.shown.card(real),
                ) {
                    _ if marks.has(Mark::Dragged) || marks.has(Mark::Peeked) => 4,
                    (true, true) if self.layout.overflow > 0 => 1,
                    (_, true) => 3,
                    (true, false) => 0,
                    (false, false) => 2,
                };
                let known = (real.pile != Pile::Stock).then_some((card.face(), real));
                let (layer, turn) = (layer * LAYER + index + 1, card.id());
                cards[card.id()] = Piece::Card(CardProps { known, art, rect, layer, turn, marks }).view();
            }
        }
        cards
    }

    fn pile(&self, layout: &PileLayout, state: &State, marking: &Marking) -> Html {
        let (position, pile) = (state.position(), layout.pile);
        let count = position.pile(pile).len();
        let buried = match pile {
            Pile::Column(_) => 0,
            Pile::Stock => count,
            Pile::Waste | Pile::Foundation(_) => count.saturating_sub(1),
        };
        let cards: Vec<_> = position.pile(pile).iter().map(|card| card.face()).enumerate().skip(buried).collect();
        let suit = if let Pile::Foundation(index) = pile { position.rules().foundation_suit(index) } else { None };
        let index_here = |spot: Spot| (spot.pile == pile).then_some(spot.index);
        let selected = state.selection.as_ref().and_then(|selection| index_here(selection.spot));
        let mut marks = marking.of_pile(pile);
        if !layout.scrolls() {
            marks.add(Mark::Pinned);
        }
        if count > 0 {
            marks.add(Mark::Covered);
        }
        let (area, name, cursor) = (self.layout.area(layout), words::pile(position, pile), index_here(self.cursor));
        let dispatch = self.dispatch.clone();
        Piece::Pile(Box::new(PileProps {
            layout: *layout,
            area,
            name,
            suit,
            count,
            cards,
            cursor,
            selected,
            marks,
            dispatch,
        }))
        .view()
    }

    /// The trays, the stock's count, and the buttons that lie on the felt.
    fn furniture(&self, state: &State) -> Vec<Html> {
        let frame = &self.layout.frame;
        let at =
            |class: &'static str, rect, content: Html| html! { <div {class} style={placed(rect)}>{ content }</div> };
        let count = |pile| state.position().pile(pile).len();
        let mut pieces =
            vec![at("pinned stock-count", frame.stock, element("span", "", vec![count(Pile::Stock).into()]))];
        pieces.extend(frame.trays.iter().map(|&tray| at("pinned tray", tray, Html::default())));
        if self.layout.pile(Pile::Waste).is_some() {
            let look = button(&format!("Waste: {}", count(Pile::Waste)), Sheet::Waste).class("bare").icon("eye");
            pieces.push(at("pinned on-felt", frame.waste_button, look.view(&self.dispatch)));
        }
        if self.layout.overflow > 0 {
            // Under the shortest column, where it hides least.
            let shortest = self.layout.piles.iter().filter(|pile| pile.scrolls()).min_by_key(|pile| pile.count);
            let x = shortest.map_or(0, |pile| pile.base.x).min(frame.field.right() - FINGER);
            let scroll = button("Scroll the long columns", Msg::Table(TableEvent::ScrollToOtherEnd)).only_icon("down");
            let rect = Rect { x, y: frame.field.bottom() - FINGER, width: FINGER, height: FINGER };
            pieces.push(at("pinned on-felt more", rect, scroll.view(&self.dispatch)));
        }
        pieces
    }
}
