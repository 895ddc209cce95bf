//! Suits, ranks, faces and physical cards.

use std::fmt;

/// In the order in which a fresh deck is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];

    pub fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }

    pub fn letter(self) -> char {
        b"CSHD"[self as usize].into()
    }

    pub fn name(self) -> &'static str {
        ["clubs", "spades", "hearts", "diamonds"][self as usize]
    }
}

/// Ace (1) to King (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Rank = Rank(1);
    pub const KING: Rank = Rank(13);

    pub fn new(number: u8) -> Option<Rank> {
        (1..=13).contains(&number).then_some(Rank(number))
    }

    pub fn all() -> impl Iterator<Item = Rank> {
        (1..=13).map(Rank)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn above(self) -> Option<Rank> {
        Rank::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Rank> {
        Rank::new(self.0 - 1)
    }

    pub fn letter(self) -> char {
        b"A23456789TJQK"[usize::from(self.0 - 1)].into()
    }

    pub fn name(self) -> &'static str {
        ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"][usize::from(self.0 - 1)]
    }
}

/// What is printed on a card. With several decks, twins share a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face {
    pub rank: Rank,
    pub suit: Suit,
}

impl Face {
    /// One deck, suit by suit, each from Ace to King.
    pub fn deck() -> impl Iterator<Item = Face> {
        Suit::ALL.into_iter().flat_map(|suit| Rank::all().map(move |rank| Face { rank, suit }))
    }

    /// As a player says it: "7 of hearts".
    pub fn name(self) -> String {
        [self.rank.name(), " of ", self.suit.name()].concat()
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}

/// One piece of cardboard, told apart from its twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    id: u8,
    face: Face,
}

impl Card {
    /// Numbers the cards in the order given, so that an id says nothing about a face.
    pub(crate) fn numbered(faces: impl IntoIterator<Item = Face>) -> impl Iterator<Item = Card> {
        faces.into_iter().zip(0..).map(|(face, id)| Card { id, face })
    }

    /// From 0 to one less than the number of cards in the game; constant through a game.
    pub fn id(self) -> usize {
        self.id.into()
    }

    pub fn face(self) -> Face {
        self.face
    }
}
