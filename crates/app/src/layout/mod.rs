//! From a position and the table's size to rectangles, in whole CSS pixels. Pure, and tested natively.

mod arrow;
mod frame;
mod hit;
#[cfg(test)]
pub(crate) mod tests;

use patience_core::{Pile, Position, Spot};

pub use arrow::{Arrow, ArrowKind, Curve, Route};
pub use frame::{FINGER, Frame};
pub use hit::Target;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn is_within(self, radius: i32, of: Point) -> bool {
        let squared = |length: i32| i64::from(length).pow(2);
        squared(self.x - of.x) + squared(self.y - of.y) <= squared(radius)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    fn card(x: i32, y: i32, width: i32) -> Rect {
        Rect { x, y, width, height: card_height(width) }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    pub fn shifted(self, by: Point) -> Rect {
        Rect { x: self.x + by.x, y: self.y + by.y, ..self }
    }
}

fn card_height(width: i32) -> i32 {
    (width * 7 + 2) / 5
}

/// The table, and the rooms that the style sheet leaves in it between the bars and buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub width: i32,
    pub height: i32,
    /// For the columns, with the foundations above them.
    pub main: Rect,
    /// For the foundations instead, on a phone on its side.
    pub side: Option<Rect>,
    /// For the stock and the waste.
    pub hand: Rect,
    pub large_print: bool,
    pub left_handed: bool,
}

/// How a card of some width is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Print {
    /// Pips and court figures, instead of one large suit.
    pub detailed: bool,
    /// The size of the rank and suit in the top band; at 100 they span the card.
    pub index_percent: i32,
    /// How much of a covered card must show for them to be read.
    pub band: i32,
}

impl Print {
    const READABLE_BAND: i32 = 16;
    const SMALLEST_DETAILED: i32 = 54;

    pub fn of(width: i32, large_print: bool) -> Print {
        // The art's band is 44% of the card's width.
        let full_band = (width * 44 + 99) / 100;
        let band = (width * if large_print { 34 } else { 28 } / 100).max(Print::READABLE_BAND).min(full_band);
        Print {
            detailed: width >= Print::SMALLEST_DETAILED && !large_print,
            index_percent: band * 100 / full_band.max(1),
            // Large print draws the rank a third taller.
            band: if large_print { band * 4 / 3 + 1 } else { band },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileLayout {
    pub pile: Pile,
    pub count: usize,
    /// The place of its first card; for the waste, of the first that shows.
    pub base: Rect,
    /// From one spread card to the next.
    pub step: Point,
    /// Cards below this index lie squared up.
    first_spread: usize,
}

impl PileLayout {
    pub fn card(&self, index: usize) -> Rect {
        let steps = index.saturating_sub(self.first_spread) as i32;
        self.base.shifted(Point { x: self.step.x * steps, y: self.step.y * steps })
    }

    pub fn top(&self) -> Rect {
        self.card(self.count.saturating_sub(1))
    }

    /// Whether a card is worth drawing: it shows, or it will as soon as the one on it is lifted.
    pub fn shows(&self, index: usize) -> bool {
        index + 1 >= self.first_spread
    }

    /// Columns scroll when one is too long; the other piles stay put.
    pub fn scrolls(&self) -> bool {
        matches!(self.pile, Pile::Column(_))
    }
}

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub frame: Frame,
    pub piles: Vec<PileLayout>,
    /// How far the columns can scroll.
    pub overflow: i32,
}

impl Layout {
    pub fn of(position: &Position, viewport: Viewport) -> Layout {
        let frame = Frame::of(position.rules(), viewport);
        let lay_out = |pile| {
            let count = position.pile(pile).len();
            let squared = |base| (base, Point::default(), count.saturating_sub(1));
            let (base, step, first_spread) = match pile {
                Pile::Column(column) => {
                    let base = frame.columns[column.index()];
                    (base, Point { x: 0, y: column_step(base, count, frame.field, viewport.large_print) }, 0)
                }
                Pile::Waste => {
                    let covered = frame.waste_covered.min(count.saturating_sub(1) as i32);
                    let base = frame.waste.shifted(Point { x: -covered * frame.waste_step, y: 0 });
                    (base, Point { x: frame.waste_step, y: 0 }, count.saturating_sub(1 + covered as usize))
                }
                Pile::Stock => squared(frame.stock),
                Pile::Foundation(index) => squared(frame.foundations[usize::from(index)]),
            };
            PileLayout { pile, count, base, step, first_spread }
        };
        let piles: Vec<_> = position.piles().map(lay_out).collect();
        let lowest = piles.iter().filter(|pile| pile.scrolls()).map(|pile| pile.top().bottom()).max().unwrap_or(0);
        Layout { overflow: (lowest - frame.field.bottom()).max(0), frame, piles }
    }

    pub fn pile(&self, pile: Pile) -> Option<&PileLayout> {
        self.piles.iter().find(|laid| laid.pile == pile)
    }

    pub fn card(&self, spot: Spot) -> Rect {
        self.pile(spot.pile).map(|pile| pile.card(spot.index)).unwrap_or_default()
    }

    /// The part of the table that belongs to a pile.
    pub fn area(&self, pile: &PileLayout) -> Rect {
        match pile.scrolls() {
            true => Rect { height: self.frame.field.bottom() + self.overflow - pile.base.y, ..pile.base },
            false => pile.top(),
        }
    }

    /// The scrolling, nearest to the present one, that has this card in view.
    pub fn scroll_to(&self, spot: Spot, scroll: i32) -> i32 {
        let (card, field) = (self.card(spot), self.frame.field);
        let in_view = scroll.max(card.bottom() - field.bottom()).min(card.y - self.frame.columns[0].y);
        if matches!(spot.pile, Pile::Column(_)) { in_view.min(self.overflow).max(0) } else { scroll }
    }
}

/// The felt that shows under the longest column, while it fits.
const FOOT: i32 = 3;

/// Any less of a card could not be tapped.
const TIGHTEST_STEP: i32 = 14;

/// Generous while the column is short, tighter as it grows, and never too tight to read.
fn column_step(base: Rect, count: usize, field: Rect, large_print: bool) -> i32 {
    let print = Print::of(base.width, large_print);
    // Small cards get room for a fingertip; large ones have it anyway.
    let generous = (field.height / 13)
        .clamp(base.height * 3 / 10, if print.detailed { base.height * 2 / 5 } else { base.height * 4 / 5 });
    let fitting = (field.bottom() - FOOT - base.bottom()) / (count as i32 - 1).max(1);
    generous.min(fitting).max(print.band).max(TIGHTEST_STEP)
}
