//! How large a change in the chance has to be to earn a label.

use super::judgement::Label;

pub const DOUBT: f32 = 0.05;
pub const MISTAKE: f32 = 0.10;
pub const BLUNDER: f32 = 0.30;
/// Below this chance a win is far off, and choices are judged by the cards that get home.
pub const SLIM: f32 = 0.1;
/// What a share of the cards then counts for, as a chance: two cards make a doubt, and four a mistake.
pub const CARDS_WEIGHT: f32 = 4.0;
/// A draw's luck counts if it is this large, or else half of the chance and no smaller than the second.
const LUCK: (f32, f32) = (0.15, 0.08);

pub fn of_cost(cost: f32) -> Label {
    match cost {
        BLUNDER.. => Label::Blunder,
        MISTAKE.. => Label::Mistake,
        DOUBT.. => Label::Doubtful,
        _ => Label::Fine,
    }
}

/// For a draw that was `expected` to leave one chance, and left another.
pub fn of_draw(expected: f32, got: f32) -> Label {
    let counts = |change: f32| change >= LUCK.0 || change >= LUCK.1 && change >= expected.max(got) / 2.0;
    match got - expected {
        luck if counts(luck) => Label::Lucky,
        luck if counts(-luck) => Label::Unlucky,
        _ => Label::Fine,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_start_where_the_manual_says() {
        use Label::*;
        assert_eq!([-0.4, 0.04, 0.05, 0.1, 0.29, 0.3].map(of_cost), [Fine, Fine, Doubtful, Mistake, Mistake, Blunder]);
        let draws = [(0.5, 0.6), (0.5, 0.7), (0.5, 0.3), (0.12, 0.02), (0.06, 0.0)];
        assert_eq!(draws.map(|(expected, got)| of_draw(expected, got)), [Fine, Lucky, Unlucky, Unlucky, Fine]);
    }
}
