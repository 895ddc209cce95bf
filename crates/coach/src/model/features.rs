//! What the network is told about a board. No feature names a suit, so what is learnt of one holds for all.
//! A block is a run in a column, or one card of the waste. A feature is listed once for each time that it applies.

/// A table of features with `N` dimensions.
#[derive(Clone, Copy)]
pub struct Group<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    const fn end(self) -> usize {
        let (mut len, mut dimension) = (1, 0);
        while dimension < N {
            len *= self.sizes[dimension];
            dimension += 1;
        }
        self.start + len
    }

    /// The last place in each dimension stands for all beyond it, too.
    #[inline]
    pub fn at(self, places: [usize; N]) -> u16 {
        let index =
            places.into_iter().zip(self.sizes).fold(0, |index, (place, size)| index * size + place.min(size - 1));
        (self.start + index) as u16
    }
}

macro_rules! groups {
    ($start:expr;) => { pub const COUNT: usize = $start; };
    ($start:expr; $(#[$doc:meta])* $name:ident: $sizes:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: Group<{ $sizes.len() }> = Group { start: $start, sizes: $sizes };
        groups!($name.end(); $($rest)*);
    };
}

/// The grades of a card's [depth](super::pile::Depth), of a block's [ease](super::ease), and of [work](super::census).
pub const DEPTHS: usize = 8;
pub const EASES: usize = 6;
pub const TOILS: usize = 8;
/// A block is on top of a column, under one run, under two or three, or deeper; or near the waste's top, or deeper.
pub const PLACES: usize = 6;

groups! { 0;
    /// The stock, in sixteenths.
    STOCK: [17],
    /// The empty columns, by the depth of the nearest loose King.
    SPACES: [4, 3],
    /// A column, by whether it stands on a King, and by its runs.
    RUNS: [2, 10],
    /// A block, by its place and the rank of its head.
    RANK: [PLACES, 13],
    /// A column's bottom card, by rank.
    FLOOR: [13],
    /// A block, by its place, the depth of its nearest free parent, and its parents in the stock.
    PARENT: [PLACES, DEPTHS, 3],
    /// A block, in a column or the waste, by its rivals, its free parents and its parents in the stock.
    RIVALS: [2, 3, 3, 3],
    /// A block, by its place, the cards that must go home before it, and where the card just below it is.
    HOME_GAP: [PLACES, 7, 3],
    /// A block, by its place and its ease.
    EASE: [PLACES, EASES],
    /// A block, in a column or the waste, by how its head relates to the card under it in suit and rank.
    LINK: [2, 3, 9],
    /// A block, in a column or the waste, by the lower cards of its suit and the parents under it, and whether the
    /// cards on top of it include a parent or the card below it.
    BURIES: [2, 4, 3, 3],
    /// A block, in a column or the waste, over its twin; over every copy of a lower card of its suit; over every parent.
    KNOT: [2, 2, 2, 2],
    /// A run, by its cover, whether it is a column's first and starts with a King, and its length.
    LENGTH: [3, 2, 6],
    /// A card on a parent, by its cover, and the cards that must go home before it.
    BUILT: [3, 7],
    /// A card on a parent, by the lower cards of its suit under its run.
    BUILT_OVER: [4],
    /// A column's top card, by its rank, and whether its run is the whole column.
    TOP: [13, 2],
    /// A run's top card, by its cover, its children in the stock, and the depth of its nearest loose child.
    TAKES: [3, 3, DEPTHS],
    /// A foundation, by its place in its suit, tallest first, and its height.
    HEIGHT: [3, 14],
    /// The next three cards that a foundation wants, by the depth of the nearest copy and the copies in the stock.
    WANTED: [3, DEPTHS, 3],
    /// A card in the stock, by its rank in threes, the cards that must go home before it, and its nearest parent.
    COMING: [5, 3, 4],
    /// A block, in a column or the waste, by the rank of its head and the work of reaching it.
    REACH: [2, 13, TOILS],
    /// A block, in a column or the waste, by the work of baring a parent and of getting it home, and its parents in
    /// the stock.
    EXITS: [2, TOILS, TOILS, 3],
    /// A block, in a column or the waste, by the pairs of blocks under it, its ease, and the work of its nearest exit.
    BURDEN: [2, 5, EASES, TOILS / 2],
    /// The last cards of the stock, one by one.
    LAST_CARDS: [8],
}
