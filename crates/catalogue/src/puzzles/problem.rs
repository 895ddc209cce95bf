//! A puzzle's record: its setup, and then for a choice the plan and each wrong gesture, each after its percentage.
//!
//! Moves are stored as their number, their length in bytes, and the bytes of a stored line.

use patience_core::{Move, Position};

use super::Kind;
use crate::{LineError, line, varint};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// From the deal to the position.
    pub setup: Vec<Move>,
    /// None for an ending, which the solver judges.
    pub verdicts: Option<Verdicts>,
}

/// What play-outs found of a position with a stock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdicts {
    /// The best moves up to the draw, the draw, and the moves that can wait for it. None plays a card of the stock.
    pub plan: Vec<Move>,
    /// Of the play-outs, those that it won.
    pub percent: u8,
    /// Some of the gestures that are worse. The first is the one that the theme is about.
    pub wrong: Vec<Wrong>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    pub gesture: Vec<Move>,
    pub percent: u8,
}

impl Verdicts {
    /// The moves before the draw.
    pub fn turn(&self) -> &[Move] {
        self.plan.split(|&next| next == Move::Draw).next().unwrap_or_default()
    }

    /// The plan as the coach takes one: it has its draw only if that comes first.
    pub fn intention(&self) -> Vec<Move> {
        let keeps = |&(at, &next): &(usize, &Move)| at == 0 || next != Move::Draw;
        self.plan.iter().enumerate().filter(keeps).map(|(_, &next)| next).collect()
    }

    pub fn fault(&self, gesture: &[Move]) -> Option<&Wrong> {
        self.wrong.iter().find(|wrong| wrong.gesture == gesture)
    }
}

impl Problem {
    pub(super) fn read(start: &Position, kind: Kind, mut record: &[u8]) -> Result<Problem, LineError> {
        let setup = read_moves(start, &mut record)?;
        if kind == Kind::Ending {
            return Ok(Problem { setup, verdicts: None });
        }
        let position = start.after(&setup).map_err(|_| LineError::NoSuchMove)?;
        let (percent, plan) = read_judged(&position, &mut record)?;
        let mut wrong = Vec::new();
        while !record.is_empty() {
            let (percent, gesture) = read_judged(&position, &mut record)?;
            wrong.push(Wrong { gesture, percent });
        }
        Ok(Problem { setup, verdicts: Some(Verdicts { plan, percent, wrong }) })
    }

    /// None if the moves are not legal.
    #[cfg(any(feature = "edit", test))]
    pub(super) fn record(&self, start: &Position) -> Option<Vec<u8>> {
        let mut record = Vec::new();
        let position = write_moves(start, &self.setup, &mut record)?;
        for Verdicts { plan, percent, wrong } in self.verdicts.iter() {
            for (percent, moves) in
                [(percent, plan)].into_iter().chain(wrong.iter().map(|it| (&it.percent, &it.gesture)))
            {
                record.push(*percent);
                write_moves(&position, moves, &mut record)?;
            }
        }
        Some(record)
    }
}

fn read_judged(from: &Position, record: &mut &[u8]) -> Result<(u8, Vec<Move>), LineError> {
    Ok((*record.split_off_first().ok_or(LineError::Truncated)?, read_moves(from, record)?))
}

fn read_moves(from: &Position, record: &mut &[u8]) -> Result<Vec<Move>, LineError> {
    let (count, size) = varint::read(record).zip(varint::read(record)).ok_or(LineError::Truncated)?;
    let encoded = record.split_off(..size as usize).ok_or(LineError::Truncated)?;
    line::decode_until(from, encoded, |_, made| made == count as usize)
}

/// Gives the position after them.
#[cfg(any(feature = "edit", test))]
fn write_moves(from: &Position, moves: &[Move], record: &mut Vec<u8>) -> Option<Position> {
    let (encoded, end) = line::encode_any(from, moves).ok()?;
    [moves.len(), encoded.len()].into_iter().try_for_each(|number| varint::write(number as u128, record))?;
    record.extend(encoded);
    Some(end)
}
