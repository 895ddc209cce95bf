//! Which cards and piles stand out, and why.

use patience_core::{Card, Pile, Position, Spot};

use super::Table;
use crate::model::guide::Tip;
use crate::model::state::{Pointer, State};
use crate::model::words;

#[derive(Clone, Copy)]
pub enum Mark {
    Pinned,
    Covered,
    Moved,
    Selected,
    Destination,
    Hinted,
    Mistaken,
    Refused,
    Dragged,
    Peeked,
    Twin,
    Parent,
    Taught,
}

const CLASSES: [&str; 13] = [
    "pinned",
    "covered",
    "moved",
    "selected",
    "destination",
    "hinted",
    "mistaken",
    "refused",
    "dragged",
    "peeked",
    "twin",
    "parent",
    "taught",
];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks(u16);

impl Marks {
    pub fn add(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u16;
    }

    pub fn has(self, mark: Mark) -> bool {
        self.0 >> mark as u16 & 1 == 1
    }

    pub fn classes(self, base: &str) -> String {
        let set = CLASSES.iter().enumerate().filter(|(bit, _)| self.0 >> bit & 1 == 1);
        set.fold(base.into(), |classes, (_, class)| classes + " " + class)
    }
}

pub struct Marking<'a> {
    position: &'a Position,
    /// By card id.
    pub cards: Vec<Marks>,
    piles: Vec<(Pile, Mark)>,
}

impl<'a> Marking<'a> {
    /// `spots` tells where each card really lies.
    pub fn of(table: &Table, state: &'a State, spots: &[Spot]) -> Marking<'a> {
        let position = state.position();
        let mut marking = Marking { position, cards: vec![Marks::default(); spots.len()], piles: Vec::new() };
        if let Some(motion) = &state.motion {
            let moved = super::spots(&motion.before).into_iter().zip(spots).map(|(before, &now)| before != now);
            marking
                .cards
                .iter_mut()
                .zip(moved)
                .filter(|(_, moved)| *moved)
                .for_each(|(marks, _)| marks.add(Mark::Moved));
        }
        match (table.gesture.drag(), &state.selection, state.pointer) {
            (Some(drag), ..) => {
                marking.cards(&drag.cards, Mark::Dragged);
                marking.choice(&position.destinations(drag.spot).unwrap_or_default());
            }
            (_, Some(selection), _) => {
                marking.cards(position.lift(selection.spot).unwrap_or_default(), Mark::Selected);
                marking.choice(&selection.destinations);
            }
            (.., Some(Pointer::Hint(hint))) => marking.point_at(words::ends(position, hint), Mark::Hinted),
            (.., Some(Pointer::Played(played))) => marking.point_at(words::ends(position, played), Mark::Mistaken),
            (.., None) => state.tip().into_iter().for_each(|tip| marking.teach(tip, spots)),
        }
        marking.cards(state.refused.as_slice(), Mark::Refused);
        let under_cursor =
            position.card(table.cursor).filter(|_| table.by_keyboard && table.cursor.pile != Pile::Stock);
        if let Some(card) = table.gesture.peek().or(under_cursor) {
            marking.relatives(card, spots);
        }
        marking
    }

    pub fn of_pile(&self, pile: Pile) -> Marks {
        let mut marks = Marks::default();
        self.piles.iter().filter(|(marked, _)| *marked == pile).for_each(|&(_, mark)| marks.add(mark));
        marks
    }

    fn cards(&mut self, cards: &[Card], mark: Mark) {
        cards.iter().for_each(|card| self.cards[card.id()].add(mark));
    }

    fn pile(&mut self, pile: Pile, mark: Mark) {
        self.piles.push((pile, mark));
        self.cards(self.position.pile(pile).last().copied().as_slice(), mark);
    }

    fn choice(&mut self, destinations: &[Pile]) {
        destinations.iter().for_each(|&pile| self.pile(pile, Mark::Destination));
    }

    /// No ends means a draw.
    fn point_at(&mut self, ends: Option<(Spot, Pile)>, mark: Mark) {
        let Some((from, to)) = ends else { return self.pile(Pile::Stock, mark) };
        self.cards(&self.position.pile(from.pile)[from.index..], mark);
        self.pile(to, Mark::Destination);
    }

    fn teach(&mut self, tip: Tip, spots: &[Spot]) {
        let position = self.position;
        match tip {
            Tip::Columns => {
                let onto_card = |pile: &Pile| matches!(pile, Pile::Column(_)) && position.top(*pile).is_some();
                let builds = |&spot: &Spot| position.destinations(spot).is_ok_and(|piles| piles.iter().any(onto_card));
                self.cards
                    .iter_mut()
                    .zip(spots)
                    .filter(|(_, spot)| builds(spot))
                    .for_each(|(marks, _)| marks.add(Mark::Taught));
            }
            Tip::Foundations => {
                position
                    .piles()
                    .filter(|pile| matches!(pile, Pile::Foundation(_)))
                    .for_each(|pile| self.pile(pile, Mark::Taught));
            }
            Tip::Stock => self.pile(Pile::Stock, Mark::Taught),
            Tip::Hints | Tip::Games | Tip::SolverSeesStock => {}
        }
    }

    /// The card, its face-up twins, and the cards that it could be built on.
    fn relatives(&mut self, card: Card, spots: &[Spot]) {
        for &spot in spots.iter().filter(|spot| spot.pile != Pile::Stock) {
            match self.position.card(spot) {
                Some(other) if other == card => self.cards(&[other], Mark::Peeked),
                Some(other) if other.face() == card.face() => self.cards(&[other], Mark::Twin),
                Some(other)
                    if matches!(spot.pile, Pile::Column(_))
                        && self.position.rules().builds(card.face(), other.face()) =>
                {
                    self.cards(&[other], Mark::Parent);
                }
                _ => {}
            }
        }
    }
}
