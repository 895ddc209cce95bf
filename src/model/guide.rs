//! The first-time tips, shown one at a time beside the real table.

use patience_core::{Build, Draw, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Columns,
    Foundations,
    Stock,
    Hints,
    /// Not part of the guide, so it still comes when that is skipped.
    SolverSeesStock,
}

const TIPS: [Tip; 5] = [Tip::Columns, Tip::Foundations, Tip::Stock, Tip::Hints, Tip::SolverSeesStock];

impl Tip {
    pub fn after(seen: u8) -> Option<Tip> {
        TIPS.get(usize::from(seen)).copied()
    }

    pub fn text(self, rules: &Rules) -> &'static str {
        match (self, rules.build, rules.draw) {
            (Tip::Columns, Build::AlternatingColour, _) => {
                "Tap a card to put it on the next rank up, in the other colour."
            }
            (Tip::Columns, Build::InSuit, _) => "Tap a card to put it on the next rank up, in the same suit.",
            (Tip::Foundations, ..) => "To win, build every foundation up from Ace to King.",
            (Tip::Stock, _, Draw::ToWaste) => "Tap the stock for a new card. You go through it only once.",
            (Tip::Stock, _, Draw::Row) => "Tap the stock to deal a new card onto every column.",
            (Tip::Hints, ..) => "Stuck? Hint shows a good move, and Undo has no limit.",
            (Tip::SolverSeesStock, ..) => "Unlike you, hints and the “winnable” light know the order of the stock.",
        }
    }
}
