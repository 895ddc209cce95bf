//! The features that span piles: what the foundations want, and which cards can hope for a parent.

use crate::board::{Board, COLUMNS};
use crate::cards::{self, Cards, DECK, NO_CARD};
use crate::features::{self as f, Tally};
use crate::profile::Profile;
use crate::table::Table;

/// Ace to 3, 4 to 6, 7 to 9, 10 to King.
const RANK_BANDS: [Cards; 4] = [0xfff << 4, 0xfff << 16, 0xfff << 28, 0xffff << 40];

/// `columns` is the union of the columns' profiles.
pub fn describe(board: &Board, table: &Table, columns: &Profile, waste: &Profile, tally: &mut impl Tally) {
    let stage = table.stage(board.stock_left());
    let count = |cards: Cards| cards.count_ones() as i32;
    let children = |cards: Cards| cards::children(table.rules.build, cards);

    for (place, &home) in board.home()[..table.rules.decks].iter().enumerate() {
        for (band, ranks) in RANK_BANDS.into_iter().enumerate() {
            tally.add(f::HOME.at(place * RANK_BANDS.len() + band), count(home & ranks));
        }
    }

    let (mut tops, mut spaces) = (0, 0);
    for top in (0..COLUMNS).map(|column| board.top(column)) {
        tops |= cards::only(top);
        spaces += usize::from(top == NO_CARD);
    }
    (0..spaces).for_each(|space| tally.note(f::SPACES.at(space)));

    let [waste_near, waste_far, _] = waste.reach;
    let [open, under_one, under_few] = columns.reach;
    let next = board.wanted(table);
    let second = cards::above(next);
    let sources = [open, under_one, waste_near, under_few, stage.soon, stage.later];
    for (row, mut wanted) in [next, second, cards::above(second)].into_iter().enumerate() {
        for (place, source) in sources.into_iter().enumerate() {
            tally.add(f::WANTED.at(row * sources.len() + place), count(wanted & source));
            wanted &= !source;
        }
    }

    let [top_heads, near_heads, far_heads] = columns.heads;
    let needy = [top_heads, near_heads, far_heads, waste_near, waste_far, stage.soon, stage.later];
    let on_top = children(tops);
    let near = children(under_one | waste_near) & !on_top;
    let soon = children(stage.soon) & !on_top;
    let none_at_hand = !children(tops | under_one | under_few | waste_near | stage.soon | stage.later);
    let some_gone = children(board.home()[0] & DECK) & !on_top;
    let in_waste = children(waste_far) & !on_top;
    for (row, prospects) in [on_top, near, soon, none_at_hand, some_gone, in_waste].into_iter().enumerate() {
        for (place, cards) in needy.into_iter().enumerate() {
            tally.add(f::PARENT.at(row * needy.len() + place), count(prospects & cards));
        }
    }
}
