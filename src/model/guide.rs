//! The first-time tips, shown one at a time beside the real table.

use patience_core::{Build, Draw, Move, Rules};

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

    pub fn text(self, rules: &Rules) -> &'static str {
        match (self, rules.build, rules.draw) {
            (Tip::Columns, Build::AlternatingColour, _) => "Tap a card to move it: a red 6 goes on a black 7.",
            (Tip::Columns, Build::InSuit, _) => "Tap a card to move it: a 6 goes on a 7 of its suit.",
            (Tip::Foundations, ..) => "To win, build every foundation up from Ace to King.",
            (Tip::Stock, _, Draw::ToWaste) => "Tap the stock for a new card. You go through it only once.",
            (Tip::Stock, _, Draw::Row) => "Tap the stock to deal a new card onto every column.",
            (Tip::Hints, ..) => "Stuck? Hint shows a good move, and Undo has no limit.",
            (Tip::Games, ..) => "Tap the name at the top for more games and a daily deal.",
            (Tip::SolverSeesStock, ..) => {
                "The light shows if you can still win. It knows the order of the stock, as hints do."
            }
        }
    }
}
