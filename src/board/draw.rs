//! The board's elements.

use std::rc::Rc;

use patience_app::layout::{FINGER, PileLayout, Point, Print, Rect, Viewport};
use patience_core::{Column, Pile, Spot, Status, Suit};
use patience_words::{text, text_with};
use yew::prelude::*;

use super::card::{Art, CardView, Look, emblem};
use super::marks::{Mark, Marking};
use super::pile::{Handles, PileView};
use super::{Board, Message};
use crate::widgets::Button;

/// Each layer has room for a pile of 156 cards. The style sheet puts the trays between the second and third.
const LAYER: usize = 200;

pub fn placed(rect: Rect) -> String {
    format!("margin-left:{}px;top:{}px;width:{}px;height:{}px", rect.x, rect.y, rect.width, rect.height)
}

/// What was drawn last of all that can wait for a frame.
#[derive(Default)]
pub struct Kept {
    dealt: u32,
    /// By element.
    looks: Vec<Look>,
    /// By pile.
    handles: Vec<Rc<Handles>>,
    furniture: Html,
}

impl Board {
    pub(super) fn draw(&self) -> Html {
        let (position, viewport) = (&self.props.position, self.viewport());
        let (frame, overflow) = (&self.layout.frame, self.layout.overflow);
        let real_spots = position.spots();
        let marking = Marking::of(self, &real_spots);
        let mut kept = self.kept.borrow_mut();
        if !self.props.hurried || self.by_keyboard || kept.dealt != self.props.dealt || kept.looks.is_empty() {
            let handles = self.layout.piles.iter().map(|pile| Rc::new(self.handles(pile, &marking))).collect();
            *kept = Kept {
                dealt: self.props.dealt,
                looks: self.looks(&real_spots, &marking),
                handles,
                furniture: self.furniture(viewport),
            };
        }
        let piles =
            self.layout.piles.iter().zip(&kept.handles).map(|(pile, handles)| self.pile(pile, handles, &marking));
        let status = match position.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        };
        let moving = !self.to_show.is_empty();
        let celebrating = !moving && position.is_won() && self.props.motion.is_some();
        let class = classes!(
            "table",
            (overflow > 0).then_some("scrolls"),
            self.props.dealing.then_some("dealing"),
            celebrating.then_some("celebrating"),
        );
        // Not a custom property, whose change would restyle every card.
        let extent = if overflow > 0 { viewport.height + overflow } else { 0 };
        let style = format!("--stock:{}px {}px;grid-template-rows:{extent}px", frame.stock.x, frame.stock.y);
        html! {
            <div class={classes!("board", moving.then_some("moving"))}>
                { self.rooms.draw() }
                <div {class} {style} ref={&self.element}
                    data-game={position.game().id()} data-seed={&self.props.seed} data-status={status}
                    onscroll={&self.on_scroll}>
                    if self.viewport.is_some() {
                        <div class="contents">{ for piles }</div>
                        { kept.furniture.clone() }
                        // Yew heeds a key only where every sibling has one.
                        <>
                            <div key={self.props.dealt} class="contents" aria-hidden="true">
                                { for self.cards(&real_spots, &marking, &kept.looks) }
                            </div>
                        </>
                    }
                </div>
                { self.arrows() }
                if celebrating {
                    { confetti() }
                }
                <div class="panels">{ self.props.children.clone() }</div>
            </div>
        }
    }

    fn looks(&self, real_spots: &[Spot], marking: &Marking) -> Vec<Look> {
        let mut looks = vec![Look::default(); real_spots.len()];
        for pile in &self.layout.piles {
            let Rect { width, height, .. } = pile.base;
            for (index, card) in self.shown.pile(pile.pile).iter().enumerate() {
                let art = match pile.pile {
                    // A whole row may be dealt, and each card needs a place to glide from.
                    Pile::Stock if index + Column::COUNT + 1 < pile.count => Art::Absent,
                    _ if !pile.shows(index) => Art::Hidden,
                    Pile::Stock if !self.is_face_up(real_spots[card.id()]) => Art::Back(self.props.back),
                    _ => Art::Front(card.face(), Print::of(width, self.props.large_print)),
                };
                let is_fanned = pile.step != Point::default() && index + 1 < pile.count;
                let covered = is_fanned && !marking.cards[card.id()].has(Mark::Peeked);
                looks[self.elements[card.id()]] = Look { art, covered, width, height };
            }
        }
        looks
    }

    /// In a fixed order, by physical card: reordering elements would cancel their transitions.
    fn cards(&self, real_spots: &[Spot], marking: &Marking, looks: &[Look]) -> Vec<Html> {
        let mut cards = vec![Html::default(); real_spots.len()];
        let dragged_by = self.tracker.drag().map_or(Point::default(), |drag| drag.offset);
        for pile in &self.layout.piles {
            for (index, card) in self.shown.pile(pile.pile).iter().enumerate() {
                let (mut marks, mut rect, real) = (marking.cards[card.id()], pile.card(index), real_spots[card.id()]);
                if !pile.scrolls() {
                    marks.add(Mark::Pinned);
                }
                if marks.has(Mark::Dragged) {
                    rect = rect.shifted(dragged_by);
                }
                // A card on its way passes over those at rest, but a scrolled column stays under the trays.
                let layer = match (
                    pile.scrolls(),
                    marks.has(Mark::Moved) && self.props.position.card(real) == self.shown.card(real),
                ) {
                    _ if marks.has(Mark::Dragged) || marks.has(Mark::Peeked) => 4,
                    (true, true) if self.layout.overflow > 0 => 1,
                    (_, true) => 3,
                    (true, false) => 0,
                    (false, false) => 2,
                };
                let known = self.is_face_up(real).then_some((card.face(), real));
                let layer = layer * LAYER + index + 1;
                let element = self.elements[card.id()];
                cards[element] = html! { <CardView {known} look={looks[element]} at={Point { x: rect.x, y: rect.y }} {layer} turn={element} {marks} /> };
            }
        }
        cards
    }

    fn is_face_up(&self, spot: Spot) -> bool {
        spot.pile != Pile::Stock || self.props.open_stock && spot.index + 1 == self.props.position.pile(spot.pile).len()
    }

    fn handles(&self, layout: &PileLayout, marking: &Marking) -> Handles {
        let (position, pile) = (&self.props.position, layout.pile);
        let count = position.pile(pile).len();
        let buried = match pile {
            Pile::Column(_) => 0,
            Pile::Stock if !self.props.open_stock => count,
            Pile::Stock | Pile::Waste | Pile::Foundation(_) => count.saturating_sub(1),
        };
        let faces: Vec<_> = position.pile(pile)[buried..].iter().map(|card| card.face()).collect();
        let index_here = |spot: Spot| (spot.pile == pile).then_some(spot.index);
        let selected = self.props.highlights.selection.as_ref().and_then(|selection| index_here(selection.spot));
        let (cursor, is_destination) = (index_here(self.cursor), marking.of_pile(pile).has(Mark::Destination));
        let (game, on_press) = (position.game(), self.on_press.clone());
        Handles { game, layout: *layout, count, faces, cursor, selected, is_destination, on_press }
    }

    fn pile(&self, layout: &PileLayout, handles: &Rc<Handles>, marking: &Marking) -> Html {
        let mut marks = marking.of_pile(layout.pile);
        if !layout.scrolls() {
            marks.add(Mark::Pinned);
        }
        if handles.count > 0 {
            marks.add(Mark::Covered);
        }
        html! { <PileView area={self.layout.area(layout)} {marks} handles={handles.clone()} /> }
    }

    /// The trays, the stock's count, and the buttons that lie on the felt.
    fn furniture(&self, Viewport { width, height, .. }: Viewport) -> Html {
        let (frame, field, overflow) = (&self.layout.frame, self.layout.frame.field, self.layout.overflow);
        let count = |pile| self.props.position.pile(pile).len();
        // They surround the columns, which scroll away under them.
        let trays = [
            Rect { y: 0, height: field.y, ..field },
            Rect { y: field.bottom(), height: height - field.bottom(), ..field },
            Rect { x: 0, y: 0, width: field.x, height },
            Rect { x: field.right(), y: 0, width: width - field.right(), height },
        ];
        // Under the shortest column, where it hides least.
        let shortest = self.layout.piles.iter().filter(|pile| pile.scrolls()).min_by_key(|pile| pile.count);
        let x = shortest.map_or(0, |pile| pile.base.x).min(field.right() - FINGER);
        let scroll_button = Rect { x, y: field.bottom() - FINGER, width: FINGER, height: FINGER };
        html! {
            <div class="contents" translate="no">
                <div class="pinned count" style={placed(frame.stock)}><span>{ count(Pile::Stock) }</span></div>
                for tray in trays {
                    <div class="pinned tray" style={placed(tray)} />
                }
                if self.layout.pile(Pile::Waste).is_some() {
                    <div class="pinned count" style={placed(frame.waste_button)}>
                        <Button class="bare" icon="eye" label={count(Pile::Waste).to_string()} onpress={&self.props.on_show_waste}
                            name={text_with("board-waste", &[("count", count(Pile::Waste).into())])} />
                    </div>
                }
                if overflow > 0 {
                    <div class="pinned more" style={placed(scroll_button)}>
                        <Button class="bare" icon="down" name={text("board-scroll")}
                            onpress={self.link.callback(|()| Message::ScrollToOtherEnd)} />
                    </div>
                }
            </div>
        }
    }
}

fn confetti() -> Html {
    let piece = |(index, suit): (usize, Suit)| {
        // Steps that share no factor with the ranges scatter the pieces without chance.
        let style = format!("left:{}%;--turn:{}", index * 37 % 100, index * 11 % 36);
        html! { <span {style}>{ emblem(suit, Some(suit.name())) }</span> }
    };
    html! { <div class="confetti">{ for Suit::ALL.into_iter().cycle().take(36).enumerate().map(piece) }</div> }
}
