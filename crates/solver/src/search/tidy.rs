//! Makes a winning line fit for a person to follow, by dropping every move that it can do without.

use std::collections::HashMap;

use patience_core::{Card, Column, Move, Pile, Position, Transfer};

/// A move told by its cards, so that it still means something after an earlier move is dropped.
#[derive(Clone, Copy)]
enum Aim {
    Draw,
    Home(Card),
    /// `parent` is the top card of `column` in the line as found.
    Build {
        card: Card,
        parent: Option<Card>,
        column: Column,
    },
    TakeBack(Move),
}

/// The line without needless moves and with safe cards sent home at once, if the core agrees that it wins.
pub fn tidy(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let mut line = line.to_vec();
    // Dropping one move can make an earlier one needless.
    while let Some(shorter) = shorten(start, &line) {
        line = shorter;
    }
    let line = without_circles(start, &line)?;
    start.after(&line).ok()?.is_won().then_some(line)
}

fn shorten(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let (mut position, mut rest) = (start.clone(), line.to_vec());
    let (mut kept, mut aims_left) = (Vec::new(), aims(start, line)?);
    let mut at = 0;
    while let Some(&next) = rest.get(at) {
        let is_optional = matches!(aims_left[at], Aim::Build { .. } | Aim::TakeBack(_));
        let without = is_optional.then(|| pursue(position.clone(), &aims_left[at + 1..])).flatten();
        if let Some(shorter) = without.filter(|moves| moves.len() < rest.len() - at) {
            (aims_left, rest, at) = (aims(&position, &shorter)?, shorter, 0);
        } else {
            position.play(next).ok()?;
            kept.push(next);
            at += 1;
        }
    }
    (kept.len() < line.len()).then_some(kept)
}

fn aims(start: &Position, line: &[Move]) -> Option<Vec<Aim>> {
    let mut position = start.clone();
    let aim = |&next: &Move| {
        let aim = match (next, position.check(next).ok()?) {
            (Move::Draw, _) | (_, Transfer::Row { .. }) => Aim::Draw,
            (Move::TakeBack { .. }, _) => Aim::TakeBack(next),
            (_, Transfer::Cards { from, to, count }) => {
                let card = *position.pile(from).iter().nth_back(count - 1)?;
                match to {
                    Pile::Column(column) => Aim::Build { card, parent: position.pile(to).last().copied(), column },
                    _ => Aim::Home(card),
                }
            }
        };
        position.play(next).ok().map(|_| aim)
    };
    line.iter().map(aim).collect()
}

/// The moves that carry out the aims, if they win.
fn pursue(mut position: Position, aims: &[Aim]) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    for &aim in aims {
        let Some(next) = aim.as_move(&position) else { continue };
        let mut next = Some(next);
        while let Some(chosen) = next {
            position.play(chosen).ok()?;
            moves.push(chosen);
            next = position.safe_move();
        }
    }
    position.is_won().then_some(moves)
}

impl Aim {
    /// Nothing if the aim is met already. The move may be illegal.
    fn as_move(self, position: &Position) -> Option<Move> {
        match self {
            Aim::Draw => Some(Move::Draw),
            Aim::TakeBack(take_back) => Some(take_back),
            Aim::Home(card) => Some(locate(position, card)?.0.map_or(Move::WasteHome, Move::ColumnHome)),
            Aim::Build { card, parent, column } => {
                let (from, count) = locate(position, card)?;
                if from.is_some_and(|from| position.pile(from.into()).iter().nth_back(count).copied() == parent) {
                    return None;
                }
                let onto =
                    |to| from.map_or(Move::WasteToColumn(to), |from| Move::Shift { from, to, count: count as u8 });
                let columns = || std::iter::once(column).chain(Column::all());
                let top = |to: Column| position.pile(to.into()).last().copied();
                let same_parent = columns().find(|&to| top(to) == parent);
                let any_parent = || columns().find(|&to| top(to).is_some() && position.check(onto(to)).is_ok());
                Some(onto(same_parent.or_else(any_parent).unwrap_or(column)))
            }
        }
    }
}

/// The card's column (none for the waste) and the size of the group that it heads, unless it is home.
fn locate(position: &Position, card: Card) -> Option<(Option<Column>, usize)> {
    let places = || Column::all().map(Some).chain([None]);
    let pile = |place: Option<Column>| position.pile(place.map_or(Pile::Waste, Pile::from));
    let on_top = places().find(|&place| pile(place).last() == Some(&card)).map(|place| (place, 1));
    on_top.or_else(|| {
        places().find_map(|place| Some((place, 1 + pile(place).iter().rev().position(|&other| other == card)?)))
    })
}

/// Skips from the first time that a position is met to the last.
fn without_circles(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let (mut position, mut keys) = (start.clone(), vec![start.key()]);
    for &next in line {
        position.play(next).ok()?;
        keys.push(position.key());
    }
    let last_met: HashMap<u64, usize> = keys.iter().copied().zip(0..).collect();
    let places = std::iter::successors(Some(last_met[&keys[0]]), |at| Some(last_met[keys.get(at + 1)?]));
    Some(places.filter_map(|at| line.get(at).copied()).collect())
}
