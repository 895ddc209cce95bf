//! Which moves are legal: the checker, the generator, and what follows from them.

use crate::{Card, Column, Draw, Face, Lift, Move, Pile, Position, Refusal, Space, Spot, Transfer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    /// No move is legal.
    Lost,
}

impl Position {
    /// What a move would do, or why it is illegal.
    pub fn check(&self, chosen: Move) -> Result<Transfer, Refusal> {
        match chosen {
            Move::Draw => self.check_draw(),
            Move::Shift { from, to, .. } if from == to => Err(Refusal::SameColumn),
            Move::Shift { from, to, count } => self.check_build(from.into(), to, count.into()),
            Move::WasteToColumn(to) => self.check_build(Pile::Waste, to, 1),
            Move::ColumnHome(from) => self.check_home(from.into()),
            Move::WasteHome => self.check_home(Pile::Waste),
            Move::TakeBack { .. } if !self.rules().take_back => Err(Refusal::NoTakeBack),
            Move::TakeBack { face, to } => {
                self.check_build(self.foundation_showing(face).ok_or(Refusal::NotOnAFoundation(face))?, to, 1)
            }
        }
    }

    /// The card that a legal move picks up, and the pile that it goes to, unless it draws.
    pub fn ends(&self, legal: Move) -> Option<(Spot, Pile)> {
        match self.check(legal) {
            Ok(Transfer::Cards { from, to, count }) if from != Pile::Stock => {
                Some((Spot { pile: from, index: self.pile(from).len() - count }, to))
            }
            _ => None,
        }
    }

    fn check_draw(&self) -> Result<Transfer, Refusal> {
        match (self.pile(Pile::Stock).len(), self.rules().draw) {
            (0, _) => Err(Refusal::StockIsEmpty),
            (_, Draw::ToWaste) => Ok(Transfer::Cards { from: Pile::Stock, to: Pile::Waste, count: 1 }),
            (left, Draw::Row) => Ok(Transfer::Row { count: left.min(Column::COUNT) }),
        }
    }

    fn check_home(&self, from: Pile) -> Result<Transfer, Refusal> {
        let card = self.top(from).ok_or(Refusal::NoCardThere)?;
        let to = self.foundation_for(card).ok_or(Refusal::NoFoundationReady(card))?;
        Ok(Transfer::Cards { from, to, count: 1 })
    }

    fn check_build(&self, from: Pile, to: Column, count: usize) -> Result<Transfer, Refusal> {
        let pile = self.pile(from);
        let group = &pile[pile.len().checked_sub(count).ok_or(Refusal::NoCardThere)?..];
        let first = group.first().ok_or(Refusal::NoCardThere)?;
        self.check_lift(group)?;
        self.check_fit(first.face(), to)?;
        Ok(Transfer::Cards { from, to: to.into(), count })
    }

    pub(crate) fn check_lift(&self, group: &[Card]) -> Result<(), Refusal> {
        match self.rules().lift {
            Lift::OneCard if group.len() > 1 => Err(Refusal::OneCardAtATime),
            Lift::OrderedRun if !self.is_run(group) => Err(Refusal::NotARun),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_run(&self, group: &[Card]) -> bool {
        group.windows(2).all(|pair| self.rules().builds(pair[1].face(), pair[0].face()))
    }

    pub(crate) fn fills_space(&self, card: Face) -> bool {
        self.rules().fills_space(card, self.pile(Pile::Stock).is_empty())
    }

    pub(crate) fn check_fit(&self, card: Face, to: Column) -> Result<(), Refusal> {
        let rules = self.rules();
        match self.top(to.into()) {
            Some(parent) if rules.builds(card, parent) => Ok(()),
            Some(parent) => Err(Refusal::DoesNotBuild { parent, build: rules.build }),
            None if self.fills_space(card) => Ok(()),
            None if rules.space == Space::King => Err(Refusal::SpaceNeedsKing),
            None => Err(Refusal::SpaceNeedsKingWhileStockLasts),
        }
    }

    /// Every legal move, once. The order may change between releases.
    pub fn legal_moves(&self) -> Vec<Move> {
        let fits = |card: Face| Column::all().filter(move |&to| self.check_fit(card, to).is_ok());
        let mut moves: Vec<_> = self.home_moves().map(|(home, _)| home).collect();
        moves.extend(self.top(Pile::Waste).into_iter().flat_map(fits).map(Move::WasteToColumn));
        for from in Column::all() {
            let pile = self.pile(from.into());
            let groups = (0..pile.len()).rev().map(|first| &pile[first..]);
            for group in groups.take_while(|group| self.check_lift(group).is_ok()) {
                let count = group.len() as u8;
                moves.extend(fits(group[0].face()).filter(|&to| to != from).map(|to| Move::Shift { from, to, count }));
            }
        }
        if self.rules().take_back {
            for pile in self.foundations() {
                let Some(face) = self.top(pile) else { continue };
                if self.foundation_showing(face) == Some(pile) {
                    moves.extend(fits(face).map(|to| Move::TakeBack { face, to }));
                }
            }
        }
        moves.extend(self.check_draw().map(|_| Move::Draw));
        moves
    }

    /// The legal moves to a foundation, each with its card.
    pub(crate) fn home_moves(&self) -> impl Iterator<Item = (Move, Face)> {
        let sources = Column::all().map(|from| (Move::ColumnHome(from), from.into()));
        let sources = sources.chain([(Move::WasteHome, Pile::Waste)]);
        let tops = sources.filter_map(|(home, from)| Some((home, self.top(from)?)));
        tops.filter(|&(_, card)| self.foundation_for(card).is_some())
    }

    pub fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.check_draw().is_err() && self.legal_moves().is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The number of legal move sequences of exactly this length.
    pub fn perft(&self, depth: u32) -> u64 {
        // A stack of its own, as moves that go in circles allow any depth.
        let (mut count, mut pending) = (0, vec![(self.clone(), depth)]);
        while let Some((position, depth)) = pending.pop() {
            match depth {
                0 => count += 1,
                1 => count += position.legal_moves().len() as u64,
                _ => pending.extend(position.successors().map(|next| (next, depth - 1))),
            }
        }
        count
    }

    pub(crate) fn successors(&self) -> impl Iterator<Item = Position> {
        self.legal_moves().into_iter().filter_map(|next| self.after(&[next]).ok())
    }
}
