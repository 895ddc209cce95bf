//! Columns that are too long. Each scrolls only until its foot is in view, and its top card waits there all along, so
//! no card that plays by itself is ever out of sight.

use patience_core::Spot;

use super::{FINGER, Layout, PileLayout, Point, Rect};

impl PileLayout {
    /// How far above its place a card shows, with the table scrolled by `scroll`.
    pub fn rise(&self, index: usize, scroll: i32) -> i32 {
        if index + 1 >= self.count { self.overflow } else { scroll.min(self.overflow) }
    }

    pub fn on_screen(&self, index: usize, scroll: i32) -> Rect {
        self.card(index).shifted(Point { x: 0, y: -self.rise(index, scroll) })
    }

    pub(super) fn top_on_screen(&self) -> Rect {
        self.on_screen(self.count.saturating_sub(1), 0)
    }
}

impl Layout {
    pub fn rise(&self, spot: Spot, scroll: i32) -> i32 {
        self.pile(spot.pile).map_or(0, |pile| pile.rise(spot.index, scroll))
    }

    /// The scrolling, nearest to the present one, that has this card in view, in its place in the column.
    pub fn scroll_to(&self, spot: Spot, scroll: i32) -> i32 {
        let Some(pile) = self.pile(spot.pile).filter(|pile| pile.overflow > 0) else { return scroll };
        let card = pile.card(spot.index);
        let (least, most) = (card.y + pile.step.y - pile.top_on_screen().y, card.y - pile.base.y);
        let raised = scroll.max(least.min(pile.overflow));
        if most < pile.overflow { raised.min(most) } else { raised.min(self.overflow) }
    }

    /// Whether the button that scrolls leads back to the top.
    pub fn is_scrolled_down(&self, scroll: i32) -> bool {
        scroll * 2 >= self.overflow
    }

    /// Its place: on the felt if there is any, and clear of the top cards.
    pub fn scroll_button(&self) -> Rect {
        let (field, columns) = (self.frame.field, || self.piles.iter().filter(|pile| pile.scrolls()));
        let at = |x: i32, y| Rect { x: x.min(field.right() - FINGER), y, width: FINGER, height: FINGER };
        let places = [field.bottom() - FINGER, field.y]
            .into_iter()
            .flat_map(|y| columns().rev().map(move |pile| at(pile.base.x, y)));
        let hidden = |place: &Rect| {
            let whole = |pile: &PileLayout| Rect { height: pile.top_on_screen().bottom() - pile.base.y, ..pile.base };
            let tops: i32 = columns().map(|pile| place.overlap(pile.top_on_screen())).sum();
            (tops, columns().map(|pile| place.overlap(whole(pile))).sum::<i32>())
        };
        places.min_by_key(hidden).unwrap_or_default()
    }
}
