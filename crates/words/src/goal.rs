//! Cards home, against the fair player.

use std::cmp::Ordering;

use patience_app::play::{CardsHome, Goal};
use patience_app::records::HomeBest;

use crate::{sentences, text, text_with};

/// The line under the game's name: "#123 · 12 home, goal 23".
pub fn with_goal(about_deal: &str, home: usize, goal: Goal) -> String {
    let progress = text_with("goal-progress", &[("home", home.into()), ("goal", goal.cards().into())]);
    format!("{about_deal} · {progress}")
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::AnyCard => text("goal-any-card"),
        Goal::Cards(cards) => text_with("goal-cards", &[("count", cards.into())]),
        Goal::Win(_) => text("goal-win"),
    }
}

/// At the end of a game that has `home` cards home, which may not be the player's most.
pub fn goal_result(home: usize, result: CardsHome) -> Option<String> {
    let own = result.most().filter(|&most| usize::from(most) != home);
    let own = own.map(|most| text_with("goal-own-most", &[("count", most.into())]));
    let theirs = result.fair_player.map(|cards| text_with("goal-of-fair-player", &[("count", cards.into())]));
    let comparison = result.most().zip(result.fair_player).map(|(ours, theirs)| {
        let id = match ours.cmp(&theirs) {
            Ordering::Less => "goal-fewer",
            Ordering::Equal => "goal-as-many",
            Ordering::Greater => "goal-more",
        };
        text_with(id, &[("count", ours.abs_diff(theirs).into())])
    });
    Some(sentences(&[own, theirs, comparison].map(Option::unwrap_or_default))).filter(|said| !said.is_empty())
}

pub fn best_cards_home(best: HomeBest) -> String {
    let kind = ("help", if best.with_help { "with" } else { "without" }.into());
    match best.beaten {
        Some(next) => text_with("goal-new-best", &[kind, ("count", next.into())]),
        None => text_with("goal-best-stands", &[kind, ("count", best.cards.into())]),
    }
}
