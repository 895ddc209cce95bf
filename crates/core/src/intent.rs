//! From what a player points at to legal moves.

use crate::{Card, Column, Draw, Lift, Move, Pile, Position, Refusal, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Draw,
    /// This card, to its only destination.
    Play(Spot),
    /// This card, to that pile. Any foundation stands for the one that takes the card.
    Place(Spot, Pile),
}

impl Position {
    /// The moves that carry out an intent: one, or several where a run goes card by card through empty columns.
    pub fn resolve(&self, intent: Intent) -> Result<Vec<Move>, Refusal> {
        match intent {
            Intent::Draw => self.check(Move::Draw).map(|_| vec![Move::Draw]),
            Intent::Place(spot, to) => self.place(spot, to),
            Intent::Play(spot) => match self.destinations(spot)?[..] {
                [only] => self.place(spot, only),
                _ => Err(Refusal::SeveralDestinations),
            },
        }
    }

    /// The cards that a player picks up by taking hold of this one.
    /// Of foundations that show the same card, it is always the last that gives it back.
    pub fn lift(&self, spot: Spot) -> Result<&[Card], Refusal> {
        let card = self.card(spot).ok_or(Refusal::NoCardThere)?;
        let group = &self.pile(spot.pile)[spot.index..];
        match spot.pile {
            Pile::Stock => Err(Refusal::FaceDown),
            Pile::Foundation(_) if !self.rules().take_back => Err(Refusal::NoTakeBack),
            Pile::Waste | Pile::Foundation(_) if group.len() > 1 => Err(Refusal::Buried),
            Pile::Foundation(_) => {
                Ok(&self.pile(self.foundation_showing(card.face()).unwrap_or(spot.pile))[spot.index..])
            }
            _ if self.is_run(group) => Ok(group),
            _ => self.check_lift(group).map(|()| group),
        }
    }

    /// Where this card may go, or why nowhere. Equivalent empty columns count as one, the leftmost.
    pub fn destinations(&self, spot: Spot) -> Result<Vec<Pile>, Refusal> {
        let card = self.lift(spot)?[0].face();
        // A row still to be dealt gives each empty column a different card.
        let spaces_differ = self.rules().draw == Draw::Row && !self.pile(Pile::Stock).is_empty();
        let first_space = self.spaces().next();
        let distinct = |&to: &Column| spaces_differ || self.top(to.into()).is_some() || Some(to) == first_space;
        let candidates = self.foundation_for(card).into_iter().chain(Column::all().filter(distinct).map(Pile::from));

        let mut found = Vec::new();
        let mut reason = Refusal::NowhereToGo { card, build: self.rules().build };
        for to in candidates {
            match self.place(spot, to) {
                Ok(_) => found.push(to),
                Err(nearly @ Refusal::TooFewSpaces { .. }) => reason = nearly,
                Err(_) => {}
            }
        }
        if found.is_empty() { Err(reason) } else { Ok(found) }
    }

    fn spaces(&self) -> impl Iterator<Item = Column> {
        Column::all().filter(|&column| self.top(column.into()).is_none())
    }

    fn place(&self, spot: Spot, to: Pile) -> Result<Vec<Move>, Refusal> {
        let group = self.lift(spot)?;
        let single = match (spot.pile, to) {
            (Pile::Stock, _) | (_, Pile::Stock | Pile::Waste) => return Err(Refusal::NotADestination),
            (Pile::Foundation(_), Pile::Foundation(_)) => return Err(Refusal::AlreadyHome),
            (_, Pile::Foundation(_)) if group.len() > 1 => return Err(Refusal::GroupToFoundation),
            (Pile::Column(from), Pile::Foundation(_)) => Move::ColumnHome(from),
            (Pile::Waste, Pile::Foundation(_)) => Move::WasteHome,
            (Pile::Waste, Pile::Column(to)) => Move::WasteToColumn(to),
            (Pile::Foundation(_), Pile::Column(to)) => Move::TakeBack { face: group[0].face(), to },
            (Pile::Column(from), Pile::Column(to)) if from != to && self.rules().lift == Lift::OneCard => {
                return self.relay(group, from, to);
            }
            (Pile::Column(from), Pile::Column(to)) => Move::Shift { from, to, count: group.len() as u8 },
        };
        self.check(single).map(|_| vec![single])
    }

    /// Moves an ordered run one card at a time. Each spare empty column doubles the length that can move.
    fn relay(&self, run: &[Card], from: Column, to: Column) -> Result<Vec<Move>, Refusal> {
        self.check_fit(run[0].face(), to)?;
        let spare: Vec<_> = self.spaces().filter(|&space| space != to).collect();
        let needed = run.len().next_power_of_two().ilog2() as usize;
        if spare.len() < needed {
            return Err(Refusal::TooFewSpaces { cards: run.len(), needed });
        }
        let mut moves = Vec::new();
        push_relay(run.len(), from, to, &spare, &mut moves);
        self.after(&moves).map_err(|illegal| illegal.refusal)?;
        Ok(moves)
    }
}

/// Parks the upper part of the run in a spare column, moves the rest, and brings the parked part after it.
fn push_relay(count: usize, from: Column, to: Column, spare: &[Column], moves: &mut Vec<Move>) {
    match spare.split_first() {
        Some((&park, others)) if count > 1 => {
            // Parked cards move twice, so park as few as the other columns allow.
            let parked = count.saturating_sub(1 << others.len()).max(1);
            push_relay(parked, from, park, others, moves);
            push_relay(count - parked, from, to, others, moves);
            push_relay(parked, park, to, others, moves);
        }
        _ => moves.push(Move::Shift { from, to, count: 1 }),
    }
}
