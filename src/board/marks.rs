//! Which cards and piles stand out, and why.

use patience_app::guide::Tip;
use patience_app::layout::{Arrow, ArrowKind, Route};
use patience_app::notice::Selection;
use patience_core::{Card, Pile, Position, Spot};
use yew::Classes;

use super::Board;

/// What the board is asked to point out.
#[derive(Clone, Default, PartialEq)]
pub struct Highlights {
    pub selection: Option<Selection>,
    pub arrows: Vec<Arrow>,
    /// The cards that a reason names.
    pub named: Vec<Card>,
    /// The card of a refused move.
    pub refused: Option<Card>,
    pub tip: Option<Tip>,
}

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
    Named,
    ForHint,
    ForMistake,
    /// A top card that lies over cards which have yet to be scrolled to.
    Ahead,
}

const CLASSES: [&str; 17] = [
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
    "named",
    "for-hint",
    "for-mistake",
    "ahead",
];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks(u32);

impl Marks {
    pub fn add(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u32;
    }

    pub fn has(self, mark: Mark) -> bool {
        self.0 >> mark as u32 & 1 == 1
    }

    pub fn classes(self) -> Classes {
        let set = CLASSES.iter().enumerate().filter(|(bit, _)| self.0 >> bit & 1 == 1);
        set.map(|(_, &class)| class).collect()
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
    pub fn of(board: &'a Board, spots: &[Spot]) -> Marking<'a> {
        let (position, highlights) = (&*board.props.position, &board.props.highlights);
        let mut marking = Marking { position, cards: vec![Marks::default(); spots.len()], piles: Vec::new() };
        if let Some(motion) = &board.props.motion {
            let moved = motion.before.spots().into_iter().zip(spots).map(|(before, &now)| before != now);
            marking
                .cards
                .iter_mut()
                .zip(moved)
                .filter(|(_, moved)| *moved)
                .for_each(|(marks, _)| marks.add(Mark::Moved));
        }
        match (board.tracker.drag(), &highlights.selection) {
            (Some(drag), ..) => {
                marking.lift(drag.spot, Mark::Dragged);
                marking.choice(&position.destinations(drag.spot).unwrap_or_default());
            }
            (_, Some(selection)) => {
                marking.lift(selection.spot, Mark::Selected);
                marking.choice(&selection.destinations);
            }
            _ => {
                highlights.tip.into_iter().for_each(|tip| marking.teach(tip));
                board.arrows_shown().into_iter().for_each(|arrow| marking.point_at(arrow));
            }
        }
        marking.cards(&highlights.named, Mark::Named);
        marking.cards(highlights.refused.as_slice(), Mark::Refused);
        let under_cursor =
            position.card(board.cursor).filter(|_| board.by_keyboard && board.cursor.pile != Pile::Stock);
        if let Some(card) = board.tracker.peek().or(under_cursor) {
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

    /// The card with all that lies on it.
    fn lift(&mut self, spot: Spot, mark: Mark) {
        self.cards(self.position.pile(spot.pile).get(spot.index..).unwrap_or_default(), mark);
    }

    fn choice(&mut self, destinations: &[Pile]) {
        destinations.iter().for_each(|&pile| self.pile(pile, Mark::Destination));
    }

    fn point_at(&mut self, arrow: Arrow) {
        let (start, end): (_, &[_]) = match arrow.kind {
            ArrowKind::Hint => (Mark::Hinted, &[Mark::Destination, Mark::ForHint]),
            ArrowKind::Mistake => (Mark::Mistaken, &[Mark::Destination, Mark::ForMistake]),
            ArrowKind::Example => (Mark::Taught, &[Mark::Taught]),
            ArrowKind::Plan(_) | ArrowKind::Prevented => return,
        };
        let Route::Cards { from, to } = arrow.route else { return self.pile(Pile::Stock, start) };
        self.lift(from, start);
        end.iter().for_each(|&mark| self.pile(to, mark));
    }

    fn teach(&mut self, tip: Tip) {
        let position = self.position;
        match tip {
            Tip::Foundations => {
                position
                    .piles()
                    .filter(|pile| matches!(pile, Pile::Foundation(_)))
                    .for_each(|pile| self.pile(pile, Mark::Taught));
            }
            Tip::Stock => self.pile(Pile::Stock, Mark::Taught),
            Tip::Columns | Tip::Hints | Tip::Games | Tip::SolverSeesStock | Tip::RuleSet => {}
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
