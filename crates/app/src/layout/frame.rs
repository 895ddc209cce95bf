//! Where the piles stand, which depends on the rule set and the screen but not on the cards.

use patience_core::{Column, Rules};

use super::{Rect, Viewport, card_height};

/// The smallest comfortable touch target.
pub const FINGER: i32 = 44;
const TABLET_WIDTH: i32 = 600;

#[derive(Debug, Default, PartialEq)]
pub struct Frame {
    /// Where the columns show.
    pub field: Rect,
    pub columns: [Rect; Column::COUNT],
    pub foundations: Vec<Rect>,
    pub stock: Rect,
    pub waste: Rect,
    /// The cards that show from under the waste's top one, and how much of each.
    pub waste_covered: i32,
    pub waste_step: i32,
    pub waste_button: Rect,
    /// The backdrops of the piles that are not columns.
    pub trays: Vec<Rect>,
}

impl Frame {
    pub fn of(rules: &Rules, viewport: Viewport) -> Frame {
        // A window can be dragged to any size; below this the table is cropped instead.
        let (width, height) = (viewport.width.max(200), viewport.height.max(180));
        let decks = rules.decks as i32;
        let mut frame = match (width * 10 > height * 11, width >= TABLET_WIDTH) {
            (true, _) => Frame::landscape(width, height, decks),
            (false, true) => Frame::tablet(width, height, decks),
            (false, false) => Frame::phone(width, height, decks),
        };
        if viewport.left_handed {
            frame.mirror(width);
        }
        frame
    }

    /// Columns from the top; under the thumb, the stock and waste beside two rows of foundations.
    fn phone(width: i32, height: i32, decks: i32) -> Frame {
        let (gap, pad) = (2, 5);
        let card = ((width - 10 * gap) / 10).min(height / 10);
        let stock = (card * 5 / 4).max(FINGER);
        let tray_height = (2 * card_height(card) + gap).max(card_height(stock) + FINGER) + 2 * pad;
        let tray = Rect { x: 0, y: height - tray_height, width, height: tray_height };
        let field = Rect { x: gap, y: 0, width: width - 2 * gap, height: tray.y - gap };

        let per_row = 2 * decks;
        let home = ((width - 2 * stock - 4 * pad) / per_row - gap).min(if decks < 3 { card + 1 } else { card });
        let left = width - gap - per_row * (home + gap) + gap;
        let top = height - pad - 2 * card_height(home) - gap;
        let mut frame = Frame { field, columns: columns(field, 4, card), trays: vec![tray], ..Frame::default() };
        frame.foundations = grid(Rect::card(left, top, home), per_row, 2, gap);
        frame.place_stock(Rect::card(pad, height - pad - card_height(stock), stock), pad, left - pad);
        frame
    }

    /// Foundations in a row above the columns, the stock and waste below them.
    fn tablet(width: i32, height: i32, decks: i32) -> Frame {
        let card = (width / 11).min(height / 11);
        let (gap, pad) = (card / 12, card / 7);
        let home = ((width - 2 * pad + gap) / (4 * decks) - gap).min(card);
        let above = Rect { x: 0, y: 0, width, height: card_height(home) + 2 * pad };
        let stock = Rect::card(pad, height - pad - card_height(card), card);
        let below = Rect { x: 0, y: stock.y - pad, width, height: stock.height + 2 * pad };
        let field = Rect { x: pad, y: above.height, width: width - 2 * pad, height: below.y - above.height - gap };

        let mut frame =
            Frame { field, columns: columns(field, pad, card), trays: vec![above, below], ..Frame::default() };
        frame.foundations =
            grid(Rect::card((width - 4 * decks * (home + gap) + gap) / 2, pad, home), 4 * decks, 1, gap);
        frame.place_stock(stock, pad, width / 2);
        let x = frame.waste.right() + frame.waste_covered * frame.waste_step + pad;
        frame.waste_button = Rect { x, y: stock.bottom() - FINGER, width: 3 * FINGER, height: FINGER };
        frame
    }

    /// Columns use the whole height; the other piles stand at the side, a row of foundations for each suit.
    fn landscape(width: i32, height: i32, decks: i32) -> Frame {
        let card = (width * 10 / 140).min(height * 10 / 62);
        let (gap, pad) = ((card / 14).max(2), (card / 8).max(4));
        let stock = (card * 9 / 10).max(FINGER);
        let side = Rect { x: 0, y: 0, width: stock * 11 / 4 + 3 * pad, height };
        let room = width - side.width - 2 * pad;
        let card = card.min(room * 10 / 104);
        let field_width = room.min(card * 12);
        let field =
            Rect { x: side.width + pad + (room - field_width) / 2, y: 0, width: field_width, height: height - pad };

        let mut frame = Frame { field, columns: columns(field, pad, card), trays: vec![side], ..Frame::default() };
        frame.place_stock(Rect::card(pad, height - pad - card_height(stock), stock), pad, side.width - pad);
        // One deck has a single foundation for each suit, which suits a square better.
        let (per_row, rows) = if decks == 1 { (2, 2) } else { (decks, 4) };
        let by_height = ((frame.waste_button.y - pad) / rows - gap) * 5 / 7;
        let home = ((side.width - 2 * pad + gap) / per_row - gap).min(by_height).min(card);
        let left = (side.width - per_row * (home + gap) + gap) / 2;
        frame.foundations = grid(Rect::card(left, pad, home), per_row, rows, gap);
        frame
    }

    /// The waste spreads from beside the stock as far as `right`, with its button above them both.
    fn place_stock(&mut self, stock: Rect, gap: i32, right: i32) {
        self.stock = stock;
        self.waste = Rect { x: stock.right() + gap, ..stock };
        let (room, with_suit) = (right - self.waste.right(), stock.width * 3 / 4);
        self.waste_covered = (room / with_suit).clamp(1, 2);
        self.waste_step = (room / self.waste_covered).clamp(0, with_suit);
        self.waste_button =
            Rect { x: stock.x, y: stock.y - FINGER, width: (right - stock.x).min(stock.width * 3), height: FINGER };
    }

    /// Swaps left and right, except that the columns keep their order and the waste shows its ranks.
    fn mirror(&mut self, width: i32) {
        let mirrored = |rect: Rect| width - rect.right();
        let shift = mirrored(self.field) - self.field.x;
        self.columns.iter_mut().for_each(|column| column.x += shift);
        self.waste.x += self.waste_covered * self.waste_step;
        let others = [&mut self.field, &mut self.stock, &mut self.waste, &mut self.waste_button];
        for rect in others.into_iter().chain(&mut self.foundations).chain(&mut self.trays) {
            rect.x = mirrored(*rect);
        }
    }
}

fn columns(field: Rect, pad: i32, card: i32) -> [Rect; Column::COUNT] {
    let spread = (field.width - card).min(card * 11);
    let left = field.x + (field.width - card - spread) / 2;
    std::array::from_fn(|index| Rect::card(left + spread * index as i32 / 9, field.y + pad, card))
}

fn grid(first: Rect, per_row: i32, rows: i32, gap: i32) -> Vec<Rect> {
    let place = |n: i32| (first.x + n % per_row * (first.width + gap), first.y + n / per_row * (first.height + gap));
    (0..per_row * rows).map(place).map(|(x, y)| Rect { x, y, ..first }).collect()
}
