//! The goal of a deal that is hardly ever won: to get as many cards home as the fair player does.

use std::cmp::Ordering;

use patience_core::Game;
use serde::{Deserialize, Serialize};

use super::Help;

/// Whether the rule set's true shuffles are played for cards home.
pub fn is_played_for_cards(game: Game) -> bool {
    game == Game::DARWIN
}

/// The fair player's result, as something to aim at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It got none home.
    AnyCard,
    Cards(u8),
    /// It won, with so many cards.
    Win(u8),
}

impl Goal {
    pub fn cards(self) -> u8 {
        match self {
            Goal::AnyCard => 1,
            Goal::Cards(cards) | Goal::Win(cards) => cards,
        }
    }
}

/// The player's figures are the most that one of their own moves has reached. Undo and Restart do not lower them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardsHome {
    /// Before any help.
    pub unaided: Option<u8>,
    /// After it, if that was more.
    pub helped: Option<u8>,
    /// Playing the deal from its start, without seeing the stock.
    pub fair_player: Option<u8>,
}

impl CardsHome {
    pub(super) fn is_unknown(&self) -> bool {
        *self == CardsHome::default()
    }

    /// The player's, with help or without.
    pub fn most(self) -> Option<u8> {
        self.unaided.max(self.helped)
    }

    /// Whether [`most`](Self::most) took help.
    pub fn took_help(self) -> bool {
        self.helped > self.unaided
    }

    /// The player's most beside the fair player's figure, once there are both.
    pub fn comparison(self) -> Option<Ordering> {
        Some(self.most()?.cmp(&self.fair_player?))
    }

    /// As with a win's time, nothing counts once somebody else has played part of the game.
    pub(crate) fn reach(&mut self, cards: u8, help: Help) {
        if help.borrowed == 0 && Some(cards) > self.most() {
            *(if help.any() { &mut self.helped } else { &mut self.unaided }) = Some(cards);
        }
    }

    /// Two releases may differ on the fair player's figure. The lower stays, so that a goal that was met stays met.
    pub(super) fn merge(&mut self, other: CardsHome) {
        self.unaided = self.unaided.max(other.unaided);
        self.helped = self.helped.max(other.helped);
        self.fair_player = self.fair_player.into_iter().chain(other.fair_player).min();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_merge_in_any_order_and_any_number_of_times() {
        let figures = [None, Some(0), Some(9)];
        let copy =
            |n: usize| CardsHome { unaided: figures[n % 3], helped: figures[n / 3 % 3], fair_player: figures[n / 9] };
        let merged = |mut ours: CardsHome, theirs| {
            ours.merge(theirs);
            ours
        };
        for [a, b, c] in (0..27 * 27 * 27).map(|n| [n % 27, n / 27 % 27, n / 27 / 27].map(copy)) {
            assert_eq!(merged(a, b), merged(b, a));
            assert_eq!(merged(merged(a, b), b), merged(a, b));
            assert_eq!(merged(merged(a, b), c), merged(a, merged(b, c)));
            assert!(merged(a, b).most() >= a.most());
        }
    }
}
