//! How large a change in the chance has to be to earn a label.

use crate::Label;

/// A change counts if it is this large, or else this share of the chance and no smaller than `least`. The second
/// test is for deals where the chance is slim all along.
struct Bar {
    size: f32,
    share: f32,
    least: f32,
}

const MISTAKE: Bar = Bar { size: 0.10, share: 0.5, least: 0.04 };
const DOUBT: Bar = Bar { size: 0.05, share: 0.3, least: 0.02 };
const LUCK: Bar = Bar { size: 0.08, share: 0.5, least: 0.04 };

impl Bar {
    fn is_met(&self, change: f32, chance: f32) -> bool {
        change >= self.size || change >= self.least && change >= self.share * chance
    }
}

/// For a choice that takes the chance from `best` to `chosen`.
pub fn of_choice(best: f32, chosen: f32) -> Label {
    match best - chosen {
        cost if MISTAKE.is_met(cost, best) => Label::Mistake,
        cost if DOUBT.is_met(cost, best) => Label::Doubtful,
        _ => Label::Fine,
    }
}

/// For a draw that was `expected` to leave one chance, and left another.
pub fn of_draw(expected: f32, got: f32) -> Label {
    match got - expected {
        luck if LUCK.is_met(luck, got) => Label::Lucky,
        luck if LUCK.is_met(-luck, expected) => Label::Unlucky,
        _ => Label::Fine,
    }
}
