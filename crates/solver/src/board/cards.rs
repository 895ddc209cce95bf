//! Cards as bytes and sets of cards as bits. Twins are not told apart.

use patience_core::{Build, Face, Rank, Suit};

/// Four times the rank plus the suit, so that a `Cards` has one hexadecimal digit per rank.
pub type Card = u8;
/// Bit `n` stands for card `n`.
pub type Cards = u64;

/// What an empty pile shows: a card of rank 0.
pub const NO_CARD: Card = 0;
pub const KING: usize = 13;
pub const RANK_ZERO: Cards = 0xf;
pub const DECK: Cards = 0x00ff_ffff_ffff_fff0;
pub const KINGS: Cards = RANK_ZERO << (4 * KING);
const CLUBS: Cards = 0x1111_1111_1111_1111;
const BLACK: Cards = CLUBS | CLUBS << 1;
const FIRST_OF_COLOUR: Cards = CLUBS | CLUBS << 2;

pub fn from_face(face: Face) -> Card {
    face.rank.number() * 4 + face.suit as u8
}

pub fn to_face(card: Card) -> Option<Face> {
    Some(Face { rank: Rank::new(card / 4)?, suit: Suit::ALL[usize::from(card % 4)] })
}

pub fn rank(card: Card) -> usize {
    usize::from(card / 4)
}

pub fn only(card: Card) -> Cards {
    1 << (card % 64)
}

pub fn has(cards: Cards, card: Card) -> bool {
    cards & only(card) != 0
}

pub fn set_of(cards: &[Card]) -> Cards {
    cards.iter().fold(0, |set, &card| set | only(card))
}

/// The positions of the set bits, lowest first.
pub fn each(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Counts cards by clearing the lowest bit twice, which beats a full count on processors without one built in.
pub fn count_to_three(cards: Cards) -> usize {
    let second = cards & cards.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    usize::from(cards != 0) + usize::from(second != 0) + usize::from(third != 0)
}

pub fn suit_of(card: Card) -> Cards {
    CLUBS << (card % 4)
}

pub fn ranks_below(card: Card) -> Cards {
    only(card / 4 * 4) - 1
}

/// The next card of the same suit, for each card.
pub fn above(cards: Cards) -> Cards {
    cards << 4
}

pub fn below(cards: Cards) -> Cards {
    cards >> 4
}

/// The card of the same rank and colour in the other suit, for each card.
fn other_suit(cards: Cards) -> Cards {
    (cards & FIRST_OF_COLOUR) << 1 | (cards >> 1) & FIRST_OF_COLOUR
}

/// Both cards of the same rank in the other colour, for each card.
fn other_colour(cards: Cards) -> Cards {
    let both = cards | other_suit(cards);
    (both & BLACK) << 2 | (both >> 2) & BLACK
}

/// The cards that may lie on one of these in a column.
pub fn children(build: Build, cards: Cards) -> Cards {
    below(matching(build, cards)) & DECK
}

/// The cards on which one of these may lie in a column.
pub fn parents(build: Build, cards: Cards) -> Cards {
    above(matching(build, cards)) & DECK
}

fn matching(build: Build, cards: Cards) -> Cards {
    match build {
        Build::InSuit => cards,
        Build::AlternatingColour => other_colour(cards),
    }
}

/// Scatters the bits of a number; different numbers give different results. This is SplitMix64's finaliser.
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
