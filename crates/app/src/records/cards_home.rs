//! The records of the deals that are played for cards home.

use std::cmp::Ordering;

use patience_core::DealId;

use super::{Outcome, Standing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HomeRecords {
    /// The most cards home in a game.
    pub unaided: Option<u8>,
    pub helped: Option<u8>,
    /// The games that got at least as many home as the fair player.
    pub matched: usize,
    /// Those, and the ones that have ended short of it. An open game may still get there.
    pub settled: usize,
}

impl HomeRecords {
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a Standing>) -> HomeRecords {
        let mut records = HomeRecords::default();
        for game in games {
            records.unaided = records.unaided.max(game.cards_home.unaided);
            records.helped = records.helped.max(game.cards_home.helped);
            let comparison = game.cards_home.comparison();
            let is_matched = comparison.is_some_and(Ordering::is_ge);
            records.matched += usize::from(is_matched);
            records.settled += usize::from(is_matched || comparison.is_some() && game.outcome != Outcome::Open);
        }
        records
    }
}

/// A game's cards home beside those of the player's other games of its kind: with help, or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeBest {
    pub with_help: bool,
    /// Of all those games, this one included.
    pub cards: u8,
    /// The best of the others, if this game has more.
    pub beaten: Option<u8>,
}

impl HomeBest {
    /// None unless the records have a figure for `deal`.
    pub fn of(deal: DealId, all: &[&Standing]) -> Option<HomeBest> {
        let counted = all.iter().copied().filter(|game| game.reset.is_none() && game.deal.game == deal.game);
        let this = counted.clone().find(|game| game.deal == deal)?;
        let (most, with_help) = (this.cards_home.most()?, this.cards_home.took_help());
        let others = HomeRecords::of(counted.filter(|game| game.deal != deal && game.open_stock == this.open_stock));
        let other = if with_help { others.helped } else { others.unaided };
        Some(HomeBest { with_help, cards: most.max(other.unwrap_or(0)), beaten: other.filter(|&other| other < most) })
    }
}
