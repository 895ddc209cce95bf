//! From a position and the table's size to rectangles, in whole CSS pixels. Pure, and tested natively.

mod arrow;
pub mod cues;
mod curve;
mod frame;
mod hit;
mod print;
mod scrolling;
#[cfg(test)]
pub(crate) mod tests;

use patience_core::{Pile, Position, Spot};

pub use arrow::{Arrow, ArrowKind, Route};
pub use curve::Curve;
pub use frame::{FINGER, Frame};
pub use hit::Target;
pub use print::Print;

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

    /// The area that the two have in common.
    fn overlap(self, other: Rect) -> i32 {
        let across = self.right().min(other.right()) - self.x.max(other.x);
        across.max(0) * (self.bottom().min(other.bottom()) - self.y.max(other.y)).max(0)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileLayout {
    pub pile: Pile,
    pub count: usize,
    /// The place of its first card; for the waste, of the first that shows.
    pub base: Rect,
    /// From one spread card to the next.
    pub step: Point,
    large_print: bool,
    /// How far it reaches below the field, which is as far as it scrolls.
    pub overflow: i32,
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

    pub fn print(&self, index: usize) -> Print {
        let roomy = Print::of(self.base.width, self.large_print);
        let is_cramped = self.scrolls() && index + 1 < self.count && self.step.y < roomy.band;
        if is_cramped { Print::tight(self.base.width, self.large_print) } else { roomy }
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
    /// That of the longest column.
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
            let laid =
                PileLayout { pile, count, base, step, large_print: viewport.large_print, overflow: 0, first_spread };
            let overflow = if laid.scrolls() { (laid.top().bottom() - frame.field.bottom()).max(0) } else { 0 };
            PileLayout { overflow, ..laid }
        };
        let piles: Vec<_> = position.piles().map(lay_out).collect();
        Layout { overflow: piles.iter().map(|pile| pile.overflow).max().unwrap_or(0), frame, piles }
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
            true => Rect { height: self.frame.field.bottom() + pile.overflow - pile.base.y, ..pile.base },
            false => pile.top(),
        }
    }
}

/// The felt that shows under the longest column, while it fits.
const FOOT: i32 = 3;

/// Any less of a card could not be tapped.
const TIGHTEST_STEP: i32 = 14;

/// Generous while the column is short, tighter as it grows, and never too tight to read.
fn column_step(base: Rect, count: usize, field: Rect, large_print: bool) -> i32 {
    let print = Print::tight(base.width, large_print);
    // Small cards get room for a fingertip; large ones have it anyway.
    let generous = (field.height / 13)
        .clamp(base.height * 3 / 10, if print.detailed { base.height * 2 / 5 } else { base.height * 4 / 5 });
    let fitting = (field.bottom() - FOOT - base.bottom()) / (count as i32 - 1).max(1);
    generous.min(fitting).max(print.band).max(TIGHTEST_STEP)
}
