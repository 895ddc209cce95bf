//! The features that span piles: what the foundations want, which cards can hope for a parent, what the stock holds.

use crate::board::Board;
use crate::board::cards::{self, Cards, DECK};
use crate::board::rulebook::Rulebook;
use crate::eval::features::{self as f, FeatureSink, Group};
use crate::eval::forecast::Forecast;
use crate::eval::piles::Piles;

/// Ace to 3, 4 to 6, 7 to 9, 10 to King.
const RANK_BANDS: [Cards; 4] = [0xfff << 4, 0xfff << 16, 0xfff << 28, 0xffff << 40];

/// Reports the size of each set, as one row of a group.
fn add_row<const N: usize>(group: Group, row: usize, sets: [Cards; N], sink: &mut impl FeatureSink) {
    for (place, count) in sets.map(Cards::count_ones).into_iter().enumerate() {
        sink.add(group.at(row * N + place), count as i32);
    }
}

pub fn describe(board: &Board, rulebook: &Rulebook, forecast: &Forecast, piles: &Piles, sink: &mut impl FeatureSink) {
    let children = |cards: Cards| cards::children(rulebook.rules.build, cards);
    let Piles { reach: [open, under_one, under_few], heads: [top_heads, near_heads, far_heads], waste, .. } = *piles;
    let (tops, next) = (board.column_tops(), board.wanted(rulebook));
    let second = cards::above(next);

    for (row, &home) in board.home()[..rulebook.rules.decks].iter().enumerate() {
        add_row(f::HOME, row, RANK_BANDS.map(|ranks| home & ranks), sink);
    }
    cards::each(board.spaces()).enumerate().for_each(|(nth, _)| sink.note(f::SPACES.at(nth)));

    let mut nearer = 0;
    let nearest = [open, under_one, waste.near, under_few, forecast.soon, forecast.later].map(|source| {
        let new = source & !nearer;
        nearer |= source;
        new
    });
    for (row, wanted) in [next, second, cards::above(second)].into_iter().enumerate() {
        add_row(f::WANTED, row, nearest.map(|source| source & wanted), sink);
    }

    let needy = [top_heads, near_heads, far_heads, waste.near, waste.far, forecast.soon, forecast.later];
    let on_top = children(tops);
    let near = children(under_one | waste.near) & !on_top;
    let soon = children(forecast.soon) & !on_top;
    let none_at_hand = !children(tops | under_one | under_few | waste.near | forecast.soon | forecast.later);
    let some_gone = children(board.home()[0]) & !on_top;
    let in_waste = children(waste.far) & !on_top;
    for (row, prospects) in [on_top, near, soon, none_at_hand, some_gone, in_waste].into_iter().enumerate() {
        add_row(f::PARENT, row, needy.map(|cards| cards & prospects), sink);
    }

    if board.stock_left() > 0 {
        cards::each(tops & DECK).for_each(|top| sink.note(f::FEED.at(forecast.column_feeds.class(top))));
        cards::each(cards::below(next)).for_each(|top| sink.note(f::HOME_FEED.at(forecast.home_feeds.class(top))));
    }

    let easy = on_top | soon | next | second;
    let stuck = piles.heads_by_column.map(|heads| (heads & !easy).count_ones().min(4));
    let free = piles.heads_by_column.map(|heads| (heads & easy).count_ones().min(4));
    stuck.iter().zip(free).for_each(|(stuck, free)| sink.note(f::CLEAR.at((stuck * 5 + free) as usize)));
}
