//! Where every card lies, and how cards are carried from pile to pile.

use std::{error::Error, fmt};

use crate::{Card, Column, Draw, Face, Game, IllegalMove, Move, Pile, Rank, Refusal, Rules, Spot};

/// A position comes only from a deal, a checked set-up or legal moves.
///
/// The foundations of a suit are kept tallest first, so positions that differ only in them do not arise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    game: Game,
    columns: [Vec<Card>; Column::COUNT],
    stock: Vec<Card>,
    waste: Vec<Card>,
    foundations: Vec<Vec<Card>>,
}

/// What a legal move does to the piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Cards {
        from: Pile,
        to: Pile,
        count: usize,
    },
    /// One card from the stock onto each of the first `count` columns.
    Row {
        count: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    TooManyColumns,
    TooManyCopies(Face),
    /// More copies of this card would be home than of the card below it.
    GapInFoundation(Face),
    NoWasteInThisGame,
    /// A pack to deal from lacks this card, or a copy of it.
    MissingFromPack(Face),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SetupError::TooManyColumns => f.write_str("there are only ten columns"),
            SetupError::TooManyCopies(face) => write!(f, "there are more copies of {face} than decks"),
            SetupError::GapInFoundation(face) => write!(f, "{face} is missing, but no foundation can hold it"),
            SetupError::NoWasteInThisGame => f.write_str("this game has no waste"),
            SetupError::MissingFromPack(face) => write!(f, "the pack lacks a {face}"),
        }
    }
}

impl Error for SetupError {}

impl Position {
    pub(crate) fn empty(game: Game) -> Position {
        let foundations = vec![Vec::new(); game.rules().foundation_count()];
        Position { game, columns: Default::default(), stock: Vec::new(), waste: Vec::new(), foundations }
    }

    /// An ending with these piles, each listed bottom card first. Every other card is on the foundations.
    pub fn from_piles(game: Game, columns: &[Vec<Face>], stock: &[Face], waste: &[Face]) -> Result<Self, SetupError> {
        if columns.len() > Column::COUNT {
            return Err(SetupError::TooManyColumns);
        }
        if game.rules().draw == Draw::Row && !waste.is_empty() {
            return Err(SetupError::NoWasteInThisGame);
        }
        let piles = Column::all().map(Pile::from).zip(columns.iter().map(Vec::as_slice));
        let piles = piles.chain([(Pile::Stock, stock), (Pile::Waste, waste)]);
        let mut unused: Vec<Card> = Card::numbered((0..game.rules().decks).flat_map(|_| Face::deck())).collect();
        let mut position = Position::empty(game);
        for (pile, faces) in piles {
            for &face in faces {
                let at = unused.iter().position(|card| card.face() == face).ok_or(SetupError::TooManyCopies(face))?;
                position.pile_mut(pile).push(unused.remove(at));
            }
        }
        unused.sort_by_key(|card| card.face().rank);
        for card in unused {
            let home = position.foundation_for(card.face()).ok_or(SetupError::GapInFoundation(card.face()))?;
            position.pile_mut(home).push(card);
        }
        Ok(position)
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn rules(&self) -> &'static Rules {
        self.game.rules()
    }

    /// The piles of this game: columns, stock, the waste if it has one, foundations.
    pub fn piles(&self) -> impl Iterator<Item = Pile> + use<> {
        let waste = (self.rules().draw == Draw::ToWaste).then_some(Pile::Waste);
        Column::all().map(Pile::from).chain([Pile::Stock]).chain(waste).chain(self.foundations())
    }

    pub(crate) fn foundations(&self) -> impl DoubleEndedIterator<Item = Pile> + use<> {
        (0..self.foundations.len() as u8).map(Pile::Foundation)
    }

    /// Bottom card first, so the stock's next card is the last.
    pub fn pile(&self, pile: Pile) -> &[Card] {
        match pile {
            Pile::Column(column) => &self.columns[column.index()],
            Pile::Stock => &self.stock,
            Pile::Waste => &self.waste,
            Pile::Foundation(index) => self.foundations.get(usize::from(index)).map_or(&[], Vec::as_slice),
        }
    }

    pub(crate) fn pile_mut(&mut self, pile: Pile) -> &mut Vec<Card> {
        match pile {
            Pile::Column(column) => &mut self.columns[column.index()],
            Pile::Stock => &mut self.stock,
            Pile::Waste => &mut self.waste,
            Pile::Foundation(index) => &mut self.foundations[usize::from(index)],
        }
    }

    pub fn top(&self, pile: Pile) -> Option<Face> {
        self.pile(pile).last().map(|card| card.face())
    }

    pub fn card(&self, spot: Spot) -> Option<Card> {
        self.pile(spot.pile).get(spot.index).copied()
    }

    /// Where each card lies, by [`Card::id`].
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = vec![Spot { pile: Pile::Stock, index: 0 }; self.rules().card_count()];
        for pile in self.piles() {
            for (index, card) in self.pile(pile).iter().enumerate() {
                spots[card.id()] = Spot { pile, index };
            }
        }
        spots
    }

    pub fn cards_home(&self) -> usize {
        self.foundations.iter().map(Vec::len).sum()
    }

    pub fn is_won(&self) -> bool {
        self.cards_home() == self.rules().card_count()
    }

    /// The foundation that would take this card now.
    pub(crate) fn foundation_for(&self, card: Face) -> Option<Pile> {
        let first = card.suit as usize * self.rules().decks;
        let mut of_suit = (first..first + self.rules().decks).map(|index| Pile::Foundation(index as u8));
        of_suit.find(|&pile| self.top(pile).map_or(Some(Rank::ACE), |top| top.rank.above()) == Some(card.rank))
    }

    /// The foundation that would give this card back.
    pub(crate) fn foundation_showing(&self, card: Face) -> Option<Pile> {
        self.foundations().rev().find(|&pile| self.top(pile) == Some(card))
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Transfer, Refusal> {
        let transfer = self.check(chosen)?;
        self.apply(transfer);
        Ok(transfer)
    }

    /// The position after all of `moves`.
    pub fn after(&self, moves: &[Move]) -> Result<Position, IllegalMove> {
        let mut position = self.clone();
        for (&next, number) in moves.iter().zip(1..) {
            position.play(next).map_err(|refusal| IllegalMove { number, refused: next, refusal })?;
        }
        Ok(position)
    }

    pub(crate) fn apply(&mut self, transfer: Transfer) {
        match transfer {
            Transfer::Cards { from, to, count } => self.carry(from, to, count),
            Transfer::Row { count } => Column::all().take(count).for_each(|to| self.carry(Pile::Stock, to.into(), 1)),
        }
    }

    pub(crate) fn revert(&mut self, transfer: Transfer) {
        match transfer {
            Transfer::Cards { from, to, count } => self.carry(to, from, count),
            Transfer::Row { count } => {
                (0..count).rev().filter_map(Column::new).for_each(|from| self.carry(from.into(), Pile::Stock, 1));
            }
        }
    }

    fn carry(&mut self, from: Pile, to: Pile, count: usize) {
        let mut source = std::mem::take(self.pile_mut(from));
        self.pile_mut(to).extend(source.drain(source.len() - count..));
        *self.pile_mut(from) = source;
    }

    /// A hash that is equal for positions of one deal that look the same, whichever twin lies where.
    /// Its value may change between releases.
    pub fn key(&self) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        // The foundations follow from the rest, and the stock from its length.
        let piles = self.columns.iter().chain([&self.waste]);
        let code = |card: &Card| u64::from(card.face().rank.number()) << 2 | card.face().suit as u64;
        let codes = piles.flat_map(|pile| pile.iter().map(code).chain([1])).chain([self.stock.len() as u64]);
        codes.fold(FNV_PRIME, |hash, code| (hash ^ code).wrapping_mul(FNV_PRIME).rotate_left(23))
    }
}
