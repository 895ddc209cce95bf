//! Where the piles stand, which depends on the rule set and the screen but not on the cards.

use patience_core::{Column, Rules};

use super::{Rect, Viewport, card_height};

/// The smallest comfortable touch target.
pub const FINGER: i32 = 44;
const COLUMNS: i32 = Column::COUNT as i32;
/// A window can be dragged to any size; below this the table is cropped instead.
const NARROWEST_CARD: i32 = 16;
/// A low window scrolls its columns rather than have narrower cards than this.
const LEGIBLE_CARD: i32 = 28;
/// Foundations narrower than this take a second row, if there is height to spare.
const COMFORTABLE_CARD: i32 = 36;

#[derive(Debug, Default, PartialEq)]
pub struct Frame {
    /// Where the columns show.
    pub field: Rect,
    pub columns: [Rect; Column::COUNT],
    pub foundations: Vec<Rect>,
    pub stock: Rect,
    /// The place of the waste's top card, which never moves.
    pub waste: Rect,
    /// The cards that show from under it, to its left, and how much of each.
    pub waste_covered: i32,
    pub waste_step: i32,
    /// Lies over those cards.
    pub waste_button: Rect,
}

impl Frame {
    pub fn of(rules: &Rules, viewport: Viewport) -> Frame {
        let (room, decks) = (viewport.main, rules.decks as i32);
        let least_gap = ((room.width - 200) / 75).max(2);
        let by_height = (room.height * 10 / if viewport.side.is_some() { 62 } else { 76 }).max(LEGIBLE_CARD);
        let card = ((room.width - 4 - (COLUMNS + 1) * least_gap) / COLUMNS).min(by_height).max(NARROWEST_CARD);
        let gap = ((room.width - COLUMNS * card) / (COLUMNS + 1)).min(card / 5).max(2);
        let pad = (card / 7).max(4);

        let foundations = match viewport.side {
            Some(side) => beside(side, decks, card),
            None => above(Rect { y: room.y + pad, ..room }, decks, card, gap),
        };
        let top = foundations.last().filter(|_| viewport.side.is_none()).map_or(room.y, |last| last.bottom() + pad);
        let field = Rect { y: top, width: room.width.max(0), height: (room.bottom() - top).max(0), ..room };
        let row = grid(Rect { y: top + pad, ..field }, card, (COLUMNS, 1), gap);
        let mut frame =
            Frame { field, columns: std::array::from_fn(|index| row[index]), foundations, ..Frame::default() };
        frame.place_stock(viewport.hand, card, viewport.left_handed);
        frame
    }

    /// The stock in the outer corner, and the waste beside it.
    fn place_stock(&mut self, room: Rect, column_card: i32, left_handed: bool) {
        let pad = (room.height / 14).max(4);
        let fitting = ((room.width - 3 * pad - FINGER) / 2).min((room.width - 3 * pad) * 4 / 11);
        let card = fitting.min((room.height - 2 * pad) * 5 / 7).min(column_card * 3 / 2).max(FINGER);
        let with_suit = card * 5 / 6;
        let spread = (room.width - 3 * pad - 2 * card).min(2 * with_suit).max(FINGER);
        self.waste_covered = (spread / with_suit).max(1);
        self.waste_step = (spread / self.waste_covered).min(with_suit);

        let y = room.bottom() - pad - card_height(card);
        let (stock, waste) = match left_handed {
            true => (room.right() - pad - card, room.right() - 2 * (pad + card)),
            false => (room.x + pad, room.x + 2 * pad + card + spread),
        };
        (self.stock, self.waste) = (Rect::card(stock, y, card), Rect::card(waste, y, card));
        self.waste_button = Rect { x: waste - spread, width: spread, ..self.waste };
    }
}

/// In line with the columns, where they are few enough.
fn above(room: Rect, decks: i32, card: i32, gap: i32) -> Vec<Rect> {
    let count = 4 * decks;
    let in_one_row = (COLUMNS * (card + gap) / count - gap).min(card);
    match in_one_row < COMFORTABLE_CARD.min(card) && room.height >= 15 * card {
        true => grid(room, card, (count / 2, 2), gap),
        false => grid(room, in_one_row, (count, 1), gap),
    }
}

/// In the block that makes them largest and keeps each suit together.
fn beside(room: Rect, decks: i32, card: i32) -> Vec<Rect> {
    let (gap, pad) = (2, 4);
    let width = |(across, down): (i32, i32)| {
        let by_height = ((room.height - pad) / down - gap) * 5 / 7;
        ((room.width - 2 * pad + gap) / across - gap).min(by_height).min(card).max(NARROWEST_CARD)
    };
    let room = Rect { y: room.y + pad, ..room };
    let (suits_in_rows, suits_in_columns) = (if decks == 1 { (2, 2) } else { (decks, 4) }, (4, decks));
    if width(suits_in_rows) >= width(suits_in_columns) {
        return grid(room, width(suits_in_rows), suits_in_rows, gap);
    }
    let by_rows = grid(room, width(suits_in_columns), suits_in_columns, gap);
    (0..4 * decks).map(|index| by_rows[(index % decks * 4 + index / decks) as usize]).collect()
}

/// Row by row from the top of the room, centred across it.
fn grid(room: Rect, card: i32, (across, down): (i32, i32), gap: i32) -> Vec<Rect> {
    let left = room.x + (room.width - across * (card + gap) + gap) / 2;
    let place =
        |n: i32| Rect::card(left + n % across * (card + gap), room.y + n / across * (card_height(card) + gap), card);
    (0..across * down).map(place).collect()
}
