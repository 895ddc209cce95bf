//! A position as text: a line for each column and the stock (next card first), then the waste and the foundations'
//! top cards, if there are any.

use std::{error::Error, fmt};

use crate::{Card, Column, Face, Game, Pile, Position, SetupError};

const FOUNDATIONS: &str = "foundations";

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiagramError {
    /// The line with this number, counted from 1, does not start with a pile's name and a colon.
    NoPileNamed(usize),
    /// The line's number, and the word.
    NotACard(usize, String),
    /// The line with this number names a pile for the second time.
    PileRepeated(usize),
    PileMissing(Pile),
    Setup(SetupError),
    /// The foundations do not hold exactly the cards that are in no other pile.
    WrongFoundations,
}

impl fmt::Display for DiagramError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            DiagramError::NoPileNamed(line) => {
                write!(f, "line {line} should start with 1: to 10:, stock:, waste: or {FOUNDATIONS}:")
            }
            DiagramError::NotACard(line, word) => write!(f, "line {line}: {word:?} is not a card, like AS, 7H or TD"),
            DiagramError::PileRepeated(line) => write!(f, "line {line} names a pile for the second time"),
            DiagramError::PileMissing(pile) => write!(f, "there is no line \"{pile}:\""),
            DiagramError::Setup(fault) => fault.fmt(f),
            DiagramError::WrongFoundations => {
                f.write_str("the foundations should hold exactly the cards that are in no other pile")
            }
        }
    }
}

impl Error for DiagramError {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn row<'a>(name: impl fmt::Display, cards: impl Iterator<Item = &'a Card>) -> String {
            cards.fold(format!("{name}:"), |line, card| format!("{line} {}", card.face()))
        }
        let mut rows: Vec<_> = Column::all().map(|column| row(column, self.pile(column.into()).iter())).collect();
        rows.push(row(Pile::Stock, self.pile(Pile::Stock).iter().rev()));
        if !self.pile(Pile::Waste).is_empty() {
            rows.push(row(Pile::Waste, self.pile(Pile::Waste).iter()));
        }
        let mut tops: Vec<_> = self.foundations().filter_map(|pile| self.pile(pile).last()).collect();
        tops.sort_by_key(|card| card.face().to_string());
        if !tops.is_empty() {
            rows.push(row(FOUNDATIONS, tops.into_iter()));
        }
        f.write_str(&rows.join("\n"))
    }
}

impl Position {
    /// Reads what [`Display`](fmt::Display) writes, in either letter case, with any spacing and the lines in any order.
    pub fn parse(game: Game, text: &str) -> Result<Position, DiagramError> {
        let piles = || Column::all().map(Pile::from).chain([Pile::Stock, Pile::Waste]);
        let names: Vec<_> = piles().map(|pile| pile.to_string()).chain([FOUNDATIONS.into()]).collect();
        let mut rows: [Option<Vec<Face>>; Column::COUNT + 3] = Default::default();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let (name, cards) = line.split_once(':').ok_or(DiagramError::NoPileNamed(number))?;
            let row = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            let face =
                |word: &str| word.parse().map_err(|_| DiagramError::NotACard(number, word.chars().take(20).collect()));
            let row = &mut rows[row.ok_or(DiagramError::NoPileNamed(number))?];
            if row.replace(cards.split_whitespace().map(face).collect::<Result<_, _>>()?).is_some() {
                return Err(DiagramError::PileRepeated(number));
            }
        }
        if let Some((pile, _)) = piles().zip(&rows).find(|(pile, row)| row.is_none() && *pile != Pile::Waste) {
            return Err(DiagramError::PileMissing(pile));
        }
        let [columns @ .., mut stock, waste, mut tops] = rows.map(Option::unwrap_or_default);
        stock.reverse();
        let position = Position::from_piles(game, &columns, &stock, &waste).map_err(DiagramError::Setup)?;
        let mut implied: Vec<_> = position.foundations().filter_map(|pile| position.top(pile)).collect();
        implied.sort_unstable();
        tops.sort_unstable();
        (tops == implied).then_some(position).ok_or(DiagramError::WrongFoundations)
    }
}
