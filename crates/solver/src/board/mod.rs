//! The search's own position: flat, cheap to copy, and trusting its caller to make only legal moves.
//! It holds the size of the stock but not its order, so the fair player can use it too.

pub mod cards;
pub mod choices;
pub mod deadlock;
pub mod dominance;
pub mod key;
pub mod rulebook;
pub mod step;
pub mod unwinding;

use patience_core::{Column, Draw, Face, Pile, Position, View};

use cards::{Card, Cards, DECK, NO_CARD, RANK_ZERO};
use rulebook::Rulebook;

pub const COLUMNS: usize = Column::COUNT;
pub const WASTE: usize = COLUMNS;
pub const PILES: usize = COLUMNS + 1;
pub const MAX_DECKS: usize = 3;

#[derive(Clone, Copy)]
pub struct Board {
    /// The columns and the waste, end to end; pile `n` lies between `bounds[n]` and `bounds[n + 1]`.
    cards: [Card; 52 * MAX_DECKS],
    bounds: [u8; PILES + 1],
    /// The top card of each pile, which is asked for far more often than it changes.
    tops: [Card; PILES],
    /// For each pile, a hash of its cards in order.
    hashes: [u64; PILES],
    /// `home[n]` has the cards with more than `n` copies on the foundations, and rank 0 for the Aces to follow.
    home: [Cards; MAX_DECKS],
    stock_left: u8,
}

fn card_hash(card: Card, height: usize) -> u64 {
    cards::scramble((height as u64) << 8 | u64::from(card))
}

/// The hash of a pile, or of the part of one that starts at `height`.
pub fn pile_hash(cards: &[Card], height: usize) -> u64 {
    cards.iter().zip(height..).fold(0, |hash, (&card, height)| hash ^ card_hash(card, height))
}

/// The order that a board leaves out. The first card to come is the last.
pub fn stock(position: &Position) -> Vec<Card> {
    position.pile(Pile::Stock).iter().map(|card| cards::from_face(card.face())).collect()
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let faces = |pile| position.pile(pile).iter().map(|card| card.face());
        Board::of_piles(position.piles().map(|pile| (pile, faces(pile))), position.pile(Pile::Stock).len())
    }

    pub fn from_view(view: &View) -> Board {
        Board::of_piles(view.face_up_piles().map(|(pile, faces)| (pile, faces.iter().copied())), view.unseen().len())
    }

    fn of_piles(piles: impl Iterator<Item = (Pile, impl Iterator<Item = Face>)>, stock_left: usize) -> Board {
        let mut board = Board {
            cards: [NO_CARD; _],
            bounds: [0; _],
            tops: [NO_CARD; _],
            hashes: [0; _],
            home: [RANK_ZERO; _],
            stock_left: stock_left as u8,
        };
        for (pile, faces) in piles {
            for card in faces.map(cards::from_face) {
                match pile {
                    Pile::Column(column) => board.put(column.index(), card),
                    Pile::Waste => board.put(WASTE, card),
                    Pile::Foundation(_) => board.put_home(card),
                    Pile::Stock => {}
                }
            }
        }
        board
    }

    pub fn pile(&self, pile: usize) -> &[Card] {
        &self.cards[self.bounds[pile].into()..self.bounds[pile + 1].into()]
    }

    fn height(&self, pile: usize) -> usize {
        (self.bounds[pile + 1] - self.bounds[pile]).into()
    }

    pub fn top(&self, pile: usize) -> Card {
        self.tops[pile]
    }

    pub fn column_tops(&self) -> Cards {
        cards::set_of(&self.tops[..COLUMNS])
    }

    pub fn hash(&self, pile: usize) -> u64 {
        self.hashes[pile]
    }

    /// Whether the piles are the same, in the same places.
    pub fn is_like(&self, other: &Board) -> bool {
        self.hashes == other.hashes
    }

    pub fn stock_left(&self) -> u8 {
        self.stock_left
    }

    pub fn home(&self) -> &[Cards; MAX_DECKS] {
        &self.home
    }

    pub fn all_home(&self, rulebook: &Rulebook) -> Cards {
        self.home[rulebook.rules.decks - 1]
    }

    pub fn is_won(&self) -> bool {
        self.bounds[PILES] == 0 && self.stock_left == 0
    }

    pub fn cards_home(&self) -> usize {
        self.home.iter().map(|home| (home & DECK).count_ones() as usize).sum()
    }

    /// The cards that a foundation would take now.
    pub fn wanted(&self, rulebook: &Rulebook) -> Cards {
        self.home[..rulebook.rules.decks].iter().fold(0, |wanted, &home| wanted | cards::above(home) & !home) & DECK
    }

    /// The top cards of the foundations.
    pub fn showing(&self) -> Cards {
        self.home.iter().fold(0, |showing, &home| showing | home & !cards::below(home)) & DECK
    }

    /// A bit for each empty column.
    pub fn spaces(&self) -> u64 {
        (0..COLUMNS).map(|column| u64::from(self.tops[column] == NO_CARD) << column).sum()
    }

    /// A pile whose top card is safe to send home.
    pub fn safe_pile(&self, rulebook: &Rulebook) -> Option<usize> {
        let safe = rulebook.safe(self.all_home(rulebook));
        (0..PILES).find(|&pile| cards::has(safe, self.top(pile)))
    }

    /// `stock` is the whole stock, of which some may have been drawn already; the first card to come is its last.
    pub fn draw(&mut self, rulebook: &Rulebook, stock: &[Card]) {
        let first = if rulebook.rules.draw == Draw::Row { 0 } else { WASTE };
        let drawn = stock[..self.stock_left.into()].iter().rev().take(rulebook.cards_per_draw());
        for (&card, pile) in drawn.zip(first..) {
            self.put(pile, card);
            self.stock_left -= 1;
        }
    }

    pub fn send_home(&mut self, pile: usize) {
        let (card, end) = (self.top(pile), usize::from(self.bounds[pile + 1]));
        if pile != WASTE {
            self.cards.copy_within(end..self.bounds[PILES].into(), end - 1);
        }
        self.grow(pile, -1);
        self.find_top(pile);
        self.hashes[pile] ^= card_hash(card, self.height(pile));
        self.put_home(card);
    }

    pub fn take_back(&mut self, card: Card, to: usize) {
        if let Some(home) = self.home.iter_mut().rfind(|home| cards::has(**home, card)) {
            *home ^= cards::only(card);
        }
        self.put(to, card);
    }

    pub fn shift(&mut self, from: usize, to: usize, count: usize) {
        let (source_end, target_end) = (usize::from(self.bounds[from + 1]), usize::from(self.bounds[to + 1]));
        let group = &self.cards[source_end - count..source_end];
        self.hashes[from] ^= pile_hash(group, self.height(from) - count);
        self.hashes[to] ^= pile_hash(group, self.height(to));
        if from < to {
            self.cards[source_end - count..target_end].rotate_left(count);
        } else {
            self.cards[target_end..source_end].rotate_right(count);
        }
        self.grow(from, -(count as i8));
        self.grow(to, count as i8);
        self.tops[to] = self.tops[from];
        self.find_top(from);
    }

    fn put(&mut self, pile: usize, card: Card) {
        let end = usize::from(self.bounds[pile + 1]);
        self.hashes[pile] ^= card_hash(card, self.height(pile));
        if pile != WASTE {
            self.cards.copy_within(end..self.bounds[PILES].into(), end + 1);
        }
        (self.cards[end], self.tops[pile]) = (card, card);
        self.grow(pile, 1);
    }

    fn put_home(&mut self, card: Card) {
        if let Some(home) = self.home.iter_mut().find(|home| !cards::has(**home, card)) {
            *home |= cards::only(card);
        }
    }

    fn find_top(&mut self, pile: usize) {
        self.tops[pile] = self.pile(pile).last().copied().unwrap_or(NO_CARD);
    }

    fn grow(&mut self, pile: usize, by: i8) {
        for (index, bound) in self.bounds.iter_mut().enumerate() {
            *bound = bound.wrapping_add_signed(if index > pile { by } else { 0 });
        }
    }
}
