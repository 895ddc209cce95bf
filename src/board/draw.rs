//! The board's elements.

use std::rc::Rc;

use patience_app::layout::{PileLayout, Point, Rect, Viewport, cues};
use patience_core::{Column, Pile, Spot, Status};
use patience_words::{text, text_with};
use yew::prelude::*;

use super::card::{Art, CardView, Look};
use super::marks::{Mark, Marking};
use super::pile::{Handles, PileView};
use super::tally::Tally;
use super::wheel::Wheel;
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
    tally: Html,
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
                tally: self.tally(&marking),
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
        let class = classes!(
            "table",
            (overflow > 0).then_some("scrolls"),
            self.props.dealing.then_some("dealing"),
            (self.props.cues && !position.is_won()).then_some("cued"),
            self.shown.is_won().then_some("cleared"),
        );
        // Not a custom property, whose change would restyle every card.
        let extent = if overflow > 0 { viewport.height + overflow } else { 0 };
        let style = format!("--stock:{}px {}px;grid-template-rows:{extent}px", frame.stock.x, frame.stock.y);
        html! {
            <div class={classes!("board", moving.then_some("moving"), self.celebration.as_ref().map(|_| "celebrating"))}>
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
                { kept.tally.clone() }
                if self.shown.is_won() && self.viewport.is_some() {
                    <Wheel foundations={self.foundations_in_main_room()} />
                }
                <div class="panels">{ self.props.children.clone() }</div>
            </div>
        }
    }

    fn looks(&self, real_spots: &[Spot], marking: &Marking) -> Vec<Look> {
        let mut looks = vec![Look::default(); real_spots.len()];
        let cues = if self.props.cues { cues::of(&self.props.position) } else { Vec::new() };
        let lifted = self.tracker.drag().map(|drag| drag.spot);
        for pile in &self.layout.piles {
            let Rect { width, height, .. } = pile.base;
            for (index, card) in self.shown.pile(pile.pile).iter().enumerate() {
                let art = match pile.pile {
                    // A whole row may be dealt, and each card needs a place to glide from.
                    Pile::Stock if index + Column::COUNT + 1 < pile.count => Art::Absent,
                    _ if !pile.shows(index) => Art::Hidden,
                    Pile::Stock if !self.is_face_up(real_spots[card.id()]) => Art::Back(self.props.back),
                    _ => Art::Front(card.face(), pile.print(index)),
                };
                let is_fanned = pile.step != Point::default() && index + 1 < pile.count;
                let is_bared = lifted == Some(Spot { pile: pile.pile, index: index + 1 });
                let covered = is_fanned && !is_bared && !marking.cards[card.id()].has(Mark::Peeked);
                let cue = cues.get(card.id()).copied().unwrap_or_default();
                looks[self.elements[card.id()]] = Look { art, covered, cue, width, height };
            }
        }
        looks
    }

    /// In a fixed order, by physical card: reordering elements would cancel their transitions.
    fn cards(&self, real_spots: &[Spot], marking: &Marking, looks: &[Look]) -> Vec<Html> {
        let mut cards = vec![Html::default(); real_spots.len()];
        let drag = self.tracker.drag();
        for pile in &self.layout.piles {
            for (index, card) in self.shown.pile(pile.pile).iter().enumerate() {
                let (mut marks, mut rect, real) = (marking.cards[card.id()], pile.card(index), real_spots[card.id()]);
                if !pile.scrolls() {
                    marks.add(Mark::Pinned);
                }
                let held = drag.filter(|_| marks.has(Mark::Dragged));
                rect = rect.shifted(held.map_or(Point::default(), |drag| drag.offset));
                // The top card waits at the foot of the field, unless a dragged card carries it.
                let mut overflow = pile.overflow;
                if index + 1 == pile.count && held.is_none_or(|drag| drag.spot.index == index) {
                    rect.y -= std::mem::take(&mut overflow);
                    if pile.overflow > self.scrolled {
                        marks.add(Mark::Ahead);
                    }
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
                cards[element] = html! { <CardView {known} look={looks[element]} at={Point { x: rect.x, y: rect.y }} {overflow} {layer} turn={element} {marks} /> };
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
                    <div class={classes!("pinned", "more", self.layout.is_scrolled_down(self.scrolled).then_some("up"))}
                        style={placed(self.layout.scroll_button())}>
                        <Button class="bare" icon="down" name={text("board-scroll")}
                            onpress={self.link.callback(|()| Message::ScrollToOtherEnd)} />
                    </div>
                }
            </div>
        }
    }

    fn tally(&self, marking: &Marking) -> Html {
        if !self.has_tally {
            return Html::default();
        }
        let position = &self.props.position;
        let waste = position.pile(Pile::Waste).iter().map(|card| (card.face(), marking.cards[card.id()]));
        html! { <Tally unseen={position.view().unseen().to_vec()} waste={waste.collect::<Vec<_>>()} /> }
    }

    /// Their centres, from the centre of that room.
    fn foundations_in_main_room(&self) -> Vec<Point> {
        let centre = self.viewport().main.centre();
        self.layout
            .frame
            .foundations
            .iter()
            .map(|it| it.shifted(Point { x: -centre.x, y: -centre.y }).centre())
            .collect()
    }
}
