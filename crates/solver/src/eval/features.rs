//! The things that a score counts, in named groups. Each has a weight per rule set and phase.

use crate::eval::forecast::Feeds;

/// A run of neighbouring features.
#[derive(Clone, Copy)]
pub struct Group {
    start: usize,
    len: usize,
}

impl Group {
    /// The feature at this place in the group; the last one stands for all beyond it, too.
    pub fn at(self, index: usize) -> usize {
        self.start + index.min(self.len - 1)
    }
}

/// Receives the features of a board, to weigh them or to learn from them.
pub trait FeatureSink {
    fn add(&mut self, feature: usize, amount: i32);

    fn note(&mut self, feature: usize) {
        self.add(feature, 1);
    }
}

macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $len:expr,)*) => {
        /// The name and length of each group, in order.
        pub const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $len)),*];
        groups!(@from 0; $($(#[$doc])* $name: $len,)*);
    };
    (@from $start:expr;) => { pub const COUNT: usize = $start; };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: Group = Group { start: $start, len: $len };
        groups!(@from $name.start + $len; $($rest)*);
    };
}

groups! {
    /// A column's bottom card, by rank.
    FLOOR: 13,
    /// A card on a parent, by rank.
    BUILT: 13,
    /// A card on any other, by rank.
    LOOSE: 13,
    /// A column's top card, by rank.
    TOP: 13,
    /// The runs that cover a card, by its rank.
    COVER: 13,
    /// A loose card, by how its suit and rank relate to the card under it.
    LINK: 27,
    /// A built card, by what it buries.
    BUILT_OVER: 24,
    /// A loose card, by what it buries.
    LOOSE_OVER: 24,
    /// A card over its twin; over every copy of a lower card of its suit; over all of its parents; over both.
    KNOT: 4,
    /// A column, by its number of runs.
    RUNS: 14,
    /// The same for a column that stands on a King.
    RUNS_ON_KING: 10,
    /// A column's top run, by length.
    TOP_RUN: 8,
    /// Any other run, by length.
    BURIED_RUN: 6,
    /// A card in the waste, by rank.
    WASTED: 13,
    /// As `LINK`, in the waste.
    WASTE_LINK: 27,
    /// As `WASTE_LINK`, for the card two places down.
    WASTE_SKIP: 27,
    /// As `LOOSE_OVER`, in the waste.
    WASTE_OVER: 24,
    /// As `KNOT`, in the waste.
    WASTE_KNOT: 4,
    /// The cards home, by the foundation's place in its suit, tallest first, and by rank, in threes.
    HOME: 12,
    /// The first, second, … empty column.
    SPACES: 4,
    /// The cards that the foundations want next, and after that, by where the nearest copy is.
    WANTED: 18,
    /// Cards in need of a parent, by where they are and where a parent is.
    PARENT: 42,
    /// A column's top card, by how many cards of the stock could be built down from it, and when the first comes.
    FEED: Feeds::CLASSES,
    /// The same for the top card of a foundation.
    HOME_FEED: Feeds::CLASSES,
    /// A column, by how many of its runs have nowhere to go soon and how many have, each from 0 to 4.
    CLEAR: 25,
}
