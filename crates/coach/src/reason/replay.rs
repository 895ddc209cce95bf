//! Plays a plan's acts by their cards rather than by their columns, so that it still works after other moves.

use patience_core::{Card, Column, Intent, Move, Pile, Position, Spot};

use super::act::Act;

/// A position, and the moves that have led to it.
#[derive(Clone)]
pub struct Replay {
    pub position: Position,
    pub moves: Vec<Move>,
    /// Whether safe cards go home after each gesture, as they do on the page.
    is_automatic: bool,
}

impl Replay {
    pub fn by_hand(start: &Position) -> Replay {
        Replay { position: start.clone(), moves: Vec::new(), is_automatic: false }
    }

    pub fn automatic(start: &Position) -> Replay {
        let mut replay = Replay { is_automatic: true, ..Replay::by_hand(start) };
        replay.play(&[]);
        replay
    }

    pub fn stock(&self) -> usize {
        self.position.pile(Pile::Stock).len()
    }

    /// Says whether the moves were legal.
    pub fn play(&mut self, gesture: &[Move]) -> bool {
        let is_legal = gesture.iter().all(|&next| self.position.play(next).inspect(|_| self.moves.push(next)).is_ok());
        let is_automatic = self.is_automatic && !matches!(gesture, [Move::TakeBack { .. }]);
        while let Some(safe) = self.position.safe_move().filter(|_| is_automatic)
            && self.position.play(safe).is_ok()
        {
            self.moves.push(safe);
        }
        is_legal
    }

    /// With the draws that come between them. The error is the first act that cannot be done.
    pub fn follow<'a>(&mut self, plan: &'a [Act]) -> Result<(), &'a Act> {
        for act in plan {
            while self.stock() > act.stock {
                self.play(&[Move::Draw]);
            }
            if !self.gesture_for(act).is_some_and(|gesture| gesture.is_empty() || self.play(&gesture)) {
                return Err(act);
            }
        }
        Ok(())
    }

    /// Empty if the card is there already, or home.
    fn gesture_for(&self, act: &Act) -> Option<Vec<Move>> {
        let position = &self.position;
        let spot = self.find(act.head(), act.from)?;
        let is_in_column = matches!(spot.pile, Pile::Column(_));
        let under = spot.index.checked_sub(1).map(|index| position.pile(spot.pile)[index]);
        let is_home = matches!(spot.pile, Pile::Foundation(_)) && !act.takes_back();
        if is_home || is_in_column && !act.goes_home() && under == act.parent {
            return Some(Vec::new());
        }
        let mut columns = [act.to].into_iter().chain(Column::all().map(Pile::from));
        let to = columns.find(|&pile| act.goes_home() || position.pile(pile).last() == act.parent.as_ref())?;
        match (spot.pile, to) {
            // By far the most usual, and much quicker than a relay of one card.
            (Pile::Column(from), Pile::Column(to)) if spot.index + 1 == position.pile(spot.pile).len() => {
                Some(vec![Move::Shift { from, to, count: 1 }])
            }
            _ => position.resolve(Intent::Place(spot, to)).ok(),
        }
    }

    fn find(&self, card: Card, likely: Pile) -> Option<Spot> {
        [likely].into_iter().chain(self.position.piles()).find_map(|pile| {
            self.position.pile(pile).iter().rposition(|&other| other == card).map(|index| Spot { pile, index })
        })
    }
}
