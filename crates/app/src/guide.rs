//! The first-time tips, shown one at a time beside the real table.

use patience_core::{Move, Pile, Position, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Columns,
    Foundations,
    Stock,
    Hints,
    Games,
    /// Not part of the guide, so it still comes when that is skipped.
    SolverSeesStock,
    /// What sets the rule set on the table apart. It comes once for each, and is not part of the guide either.
    RuleSet,
}

const TIPS: [Tip; 6] = [Tip::Columns, Tip::Foundations, Tip::Stock, Tip::Hints, Tip::Games, Tip::SolverSeesStock];

impl Tip {
    pub fn after(seen: u8) -> Option<Tip> {
        TIPS.get(usize::from(seen)).copied()
    }

    /// Whether a newcomer needs it before the finer points of a rule set.
    pub fn is_basic(self) -> bool {
        matches!(self, Tip::Columns | Tip::Foundations | Tip::Stock)
    }

    /// A move shows that the tip has been understood, unless it is of the wrong kind.
    pub fn is_answered_by(self, first: Move) -> bool {
        match self {
            Tip::Columns | Tip::Foundations => first != Move::Draw,
            Tip::Stock => first == Move::Draw,
            Tip::Hints | Tip::Games | Tip::RuleSet => true,
            // It comes in mid-play, when a quick move would sweep it away unread.
            Tip::SolverSeesStock => false,
        }
    }
}

/// The move that the first tip shows: if there is one, a card that one tap puts on another.
pub fn example(position: &Position) -> Option<(Spot, Pile)> {
    let moves = position.legal_moves().into_iter().filter_map(|legal| position.ends(legal));
    moves.filter(|(from, _)| !matches!(from.pile, Pile::Foundation(_))).min_by_key(|&(from, to)| {
        let builds = matches!(to, Pile::Column(_)) && position.top(to).is_some();
        let takes_one_tap =
            position.safe_home(from).map_or(position.destinations(from) == Ok(vec![to]), |home| home == to);
        (!takes_one_tap, !builds, position.pile(from.pile).len() - from.index)
    })
}
