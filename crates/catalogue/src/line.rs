//! A winning line in about three bits a move.
//!
//! Each move is stored as its place among the legal moves, counted from 1, in Elias's gamma code: as many zeros as
//! the number has digits after its first, then the number. The line ends when the game is won.

use std::{error::Error, fmt};

use patience_core::{Column, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    NotInCatalogue,
    /// The file or the line ends before the game is won.
    Truncated,
    NoSuchMove,
    /// The cards of an arranged deal are not a whole pack.
    BadPack,
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            LineError::NotInCatalogue => "the deal is not in the catalogue",
            LineError::Truncated => "the stored line ends before the game is won",
            LineError::NoSuchMove => "the stored line has a move that is not legal",
            LineError::BadPack => "the stored cards are not a whole pack",
        })
    }
}

impl Error for LineError {}

/// The order of moves, commonest kinds first. It is part of the format, unlike the order that the core gives.
fn order(of: Move) -> u32 {
    let column = |column: Column| column.index() as u8;
    u32::from_be_bytes(match of {
        Move::WasteHome => [0, 0, 0, 0],
        Move::ColumnHome(from) => [1, column(from), 0, 0],
        Move::WasteToColumn(to) => [2, column(to), 0, 0],
        Move::Draw => [3, 0, 0, 0],
        Move::Shift { from, to, count } => [4, count, column(from), column(to)],
        Move::TakeBack { face, to } => [5, face.rank.number(), face.suit as u8, column(to)],
    })
}

fn ordered_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_unstable_by_key(|&legal| order(legal));
    moves
}

pub fn decode(start: &Position, bytes: &[u8]) -> Result<Vec<Move>, LineError> {
    decode_until(start, bytes, |position, _| position.is_won())
}

/// `is_end` is given each position, and the number of moves to it.
pub fn decode_until(
    start: &Position,
    bytes: &[u8],
    is_end: impl Fn(&Position, usize) -> bool,
) -> Result<Vec<Move>, LineError> {
    let mut bits = bytes.iter().flat_map(|byte| (0..8).rev().map(move |at| usize::from(byte >> at & 1)));
    let (mut position, mut line) = (start.clone(), Vec::new());
    while !is_end(&position, line.len()) {
        let digits = bits.position(|bit| bit == 1).ok_or(LineError::Truncated)?;
        let number = (0..digits).try_fold(1, |number: usize, _| Some(number.saturating_mul(2) | bits.next()?));
        line.push(play_numbered(&mut position, number.ok_or(LineError::Truncated)?).ok_or(LineError::NoSuchMove)?);
    }
    Ok(line)
}

fn play_numbered(position: &mut Position, number: usize) -> Option<Move> {
    let chosen = *ordered_moves(position).get(number - 1)?;
    position.play(chosen).ok().map(|_| chosen)
}

#[cfg(any(feature = "edit", test))]
pub fn encode(start: &Position, line: &[Move]) -> Result<Vec<u8>, LineError> {
    let (bytes, end) = encode_any(start, line)?;
    end.is_won().then_some(bytes).ok_or(LineError::Truncated)
}

/// For a line that need not win. Also gives the position at its end.
#[cfg(any(feature = "edit", test))]
pub fn encode_any(start: &Position, line: &[Move]) -> Result<(Vec<u8>, Position), LineError> {
    let (mut position, mut bits) = (start.clone(), Vec::new());
    for &next in line {
        let number =
            1 + ordered_moves(&position).iter().position(|&legal| legal == next).ok_or(LineError::NoSuchMove)?;
        position.play(next).map_err(|_| LineError::NoSuchMove)?;
        bits.extend((0..=2 * number.ilog2()).rev().map(|at| (number >> at & 1) as u8));
    }
    let byte = |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, at)| bit << at).sum();
    Ok((bits.chunks(8).map(byte).collect(), position))
}
