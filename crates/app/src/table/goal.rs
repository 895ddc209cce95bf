//! A deal that is played for cards home, against the fair player.

use std::cmp::Ordering;

use patience_core::DealId;

use super::Table;
use crate::notice::{Announcement, Notice};
use crate::play::{CardsHome, Goal};
use crate::protocol::Transcript;

impl Table {
    /// Of the player's own game, if that is on show and is played for them.
    pub fn cards_home(&self) -> Option<CardsHome> {
        let play = self.own.play();
        (self.look().is_none() && play.is_played_for_cards()).then_some(play.cards_home)
    }

    /// None until the fair player has played the deal.
    pub fn goal(&self) -> Option<Goal> {
        Some(match self.cards_home()?.fair_player? {
            0 => Goal::AnyCard,
            cards if usize::from(cards) == self.position().rules().card_count() => Goal::Win(cards),
            cards => Goal::Cards(cards),
        })
    }

    /// The deal, if the fair player has yet to play it.
    pub(crate) fn goal_question(&self) -> Option<Transcript> {
        self.cards_home().filter(|home| home.fair_player.is_none()).map(|_| self.transcript(&[]))
    }

    pub(crate) fn set_goal(&mut self, deal: DealId, cards: u8) {
        if self.own.play().deal == deal && self.own.keep_fair_players_cards(cards) {
            if let Some(goal) = self.goal() {
                self.also_announce(Announcement::Notice(Notice::Goal(goal)));
            }
            self.cheer(None);
        }
    }

    /// Says so if the player has drawn level with the fair player, or passed it, since things stood as `before`.
    pub(super) fn cheer(&mut self, before: Option<Ordering>) {
        let Some(home) = self.cards_home() else { return };
        let notice = match (home.comparison(), home.fair_player) {
            // Whatever else there is to say comes first.
            _ if self.notice.is_some() || self.ending.is_some() || self.position().is_decided() => return,
            (now, _) if now <= before => return,
            (Some(Ordering::Equal), Some(cards @ 1..)) => Notice::GoalMatched(cards),
            (Some(Ordering::Greater), Some(cards)) => Notice::GoalPassed(cards),
            _ => return,
        };
        self.also_announce(Announcement::Notice(notice.clone()));
        self.notice = Some(notice);
    }
}
