//! Moves and their written form. Reading needs no position; legality is a second step.

use std::{error::Error, fmt, fmt::Write, str::FromStr};

use crate::{Column, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `d`: draw a card, or deal a row.
    Draw,
    /// `3-7`, or `3-7x4` for the top four cards.
    Shift { from: Column, to: Column, count: u8 },
    /// `w-7`
    WasteToColumn(Column),
    /// `3-f`
    ColumnHome(Column),
    /// `w-f`
    WasteHome,
    /// `7H-3`
    TakeBack { face: Face, to: Column },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Draw => f.write_str("d"),
            Move::Shift { from, to, count: 1 } => write!(f, "{from}-{to}"),
            Move::Shift { from, to, count } => write!(f, "{from}-{to}x{count}"),
            Move::WasteToColumn(to) => write!(f, "w-{to}"),
            Move::ColumnHome(from) => write!(f, "{from}-f"),
            Move::WasteHome => f.write_str("w-f"),
            Move::TakeBack { face, to } => write!(f, "{face}-{to}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    NotAMove,
    NotACard,
    NoSuchColumn,
    BadCount,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            NotationError::NotAMove => "moves look like d, 3-7, 3-7x4, w-7, 3-f or 7H-3",
            NotationError::NotACard => "cards look like AS, 7H or TD",
            NotationError::NoSuchColumn => "the columns are 1 to 10",
            NotationError::BadCount => "the number after x counts the cards that move",
        })
    }
}

impl Error for NotationError {}

impl FromStr for Face {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Face, NotationError> {
        let (rank, suit) = match *text.as_bytes() {
            [b'1', b'0', suit] => (b'T', suit),
            [rank, suit] => (rank, suit),
            _ => return Err(NotationError::NotACard),
        };
        let letters = [rank, suit].map(|byte| char::from(byte.to_ascii_uppercase()));
        Face::deck().find(|face| [face.rank.letter(), face.suit.letter()] == letters).ok_or(NotationError::NotACard)
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn column(text: &str) -> Result<Column, NotationError> {
    if !is_number(text) {
        return Err(NotationError::NotAMove);
    }
    let index = text.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
    index.and_then(|index| Column::new(index.into())).ok_or(NotationError::NoSuchColumn)
}

fn count(text: &str) -> Result<u8, NotationError> {
    text.parse().ok().filter(|&count| is_number(text) && count > 0).ok_or(NotationError::BadCount)
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        if matches!(text, "d" | "D") {
            return Ok(Move::Draw);
        }
        Ok(match text.split_once('-').ok_or(NotationError::NotAMove)? {
            ("w" | "W", "f" | "F") => Move::WasteHome,
            ("w" | "W", to) => Move::WasteToColumn(column(to)?),
            (from, "f" | "F") => Move::ColumnHome(column(from)?),
            (from, to) if is_number(from) => {
                let (to, cards) = to.split_once(['x', 'X']).unwrap_or((to, "1"));
                Move::Shift { from: column(from)?, to: column(to)?, count: count(cards)? }
            }
            (face, to) => Move::TakeBack { face: face.parse().or(Err(NotationError::NotAMove))?, to: column(to)? },
        })
    }
}

/// Reads moves separated by white space or full stops, and gives each word with what it means.
///
/// ```
/// let read: Vec<_> = patience_core::parse_moves("D.w-7 3-11").collect();
/// assert_eq!(read[0], ("D", Ok(patience_core::Move::Draw)));
/// assert_eq!(read[2], ("3-11", Err(patience_core::NotationError::NoSuchColumn)));
/// ```
pub fn parse_moves(text: &str) -> impl Iterator<Item = (&str, Result<Move, NotationError>)> {
    let words = text.split(|c: char| c == '.' || c.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| (word, word.parse()))
}

pub fn write_moves(moves: &[Move], separator: char) -> String {
    let mut text = String::new();
    for one in moves {
        // Writing to a string cannot fail.
        let _ = write!(text, "{one}");
        text.push(separator);
    }
    text.pop();
    text
}
