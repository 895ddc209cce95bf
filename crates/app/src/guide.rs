//! The first-time tips, shown one at a time beside the real table.

use patience_core::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Columns,
    Foundations,
    Stock,
    Hints,
    Games,
    /// Not part of the guide, so it still comes when that is skipped.
    SolverSeesStock,
}

const TIPS: [Tip; 6] = [Tip::Columns, Tip::Foundations, Tip::Stock, Tip::Hints, Tip::Games, Tip::SolverSeesStock];

impl Tip {
    pub fn after(seen: u8) -> Option<Tip> {
        TIPS.get(usize::from(seen)).copied()
    }

    /// A move shows that the tip has been understood, unless it is of the wrong kind.
    pub fn is_answered_by(self, first: Move) -> bool {
        match self {
            Tip::Columns | Tip::Foundations => first != Move::Draw,
            Tip::Stock => first == Move::Draw,
            Tip::Hints | Tip::Games => true,
            // It comes in mid-play, when a quick move would sweep it away unread.
            Tip::SolverSeesStock => false,
        }
    }
}
