//! What a finger means. Geometry decides, not the DOM, so a gliding card never takes a tap meant for another.

use patience_core::{Pile, Spot};

use super::{Layout, PileLayout, Point, Rect};

/// How far beside a pile a tap still counts, which also closes the gaps between columns.
const SLACK: i32 = 6;

/// What lies under a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Card(Spot),
    Pile(Pile),
    Felt,
}

impl Rect {
    pub fn contains(self, point: Point) -> bool {
        self.distance(point) == 0
    }

    /// Zero inside.
    fn distance(self, point: Point) -> i32 {
        let outside = |at: i32, start: i32, end: i32| (start - at).max(at + 1 - end).max(0);
        outside(point.x, self.x, self.right()) + outside(point.y, self.y, self.bottom())
    }
}

impl Layout {
    /// How far a point on the screen is from the visible part of a pile.
    fn distance(&self, pile: &PileLayout, point: Point) -> i32 {
        let area = self.area(pile);
        let field = self.frame.field;
        if pile.scrolls() { Rect { y: field.y, height: field.height, ..area } } else { area }.distance(point)
    }

    pub fn hit(&self, point: Point, scroll: i32) -> Target {
        let nearest = self.piles.iter().min_by_key(|pile| self.distance(pile, point));
        let Some(pile) = nearest.filter(|pile| self.distance(pile, point) <= SLACK) else { return Target::Felt };
        if pile.count == 0 || point.y >= pile.top_on_screen().bottom() + SLACK {
            return Target::Pile(pile.pile);
        }
        let index =
            (0..pile.count).rfind(|&index| !pile.scrolls() || pile.on_screen(index, scroll).y <= point.y).unwrap_or(0);
        Target::Card(Spot { pile: pile.pile, index })
    }

    /// Where a dragged card was let go: a pile that takes it, if one is near the card or the finger;
    /// else the pile under the finger, so that the refusal can be explained.
    pub fn drop_target(&self, card: Rect, finger: Point, from: Pile, takes: impl Fn(Pile) -> bool) -> Option<Pile> {
        let centre = card.centre();
        let distance = |pile: &&PileLayout| self.distance(pile, centre) + self.distance(pile, finger);
        let under = self.piles.iter().min_by_key(distance).filter(|pile| distance(pile) <= card.width)?;
        let near = self.piles.iter().filter(|pile| distance(pile) <= card.width * 3 / 2 && takes(pile.pile));
        // Back over its own pile, the player has thought better of it.
        (under.pile != from).then(|| near.min_by_key(distance).unwrap_or(under).pile)
    }
}
