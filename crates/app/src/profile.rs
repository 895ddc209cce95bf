//! What is kept about the player, as opposed to one game.

use std::collections::{BTreeMap, BTreeSet};

use patience_core::{DealId, Game};
use serde::{Deserialize, Serialize};

use crate::settings::Settings;
use crate::time::{Stamp, Stamped};

/// Part of the stored format: see `docs/storage.md` before changing a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub settings: Settings,
    /// How many of the first-time tips are done with.
    pub tips_seen: Stamped<u8>,
    /// The rule sets of which the player has been told what sets them apart.
    pub introduced: BTreeSet<Game>,
    /// The game played last, unless it has ended.
    pub unfinished: Stamped<Option<DealId>>,
    /// Each rule set's deal that was opened last.
    pub current: BTreeMap<Game, Stamped<Option<DealId>>>,
    /// The player has been offered a way to keep their games from being cleared.
    pub offered_backup: bool,
    /// The player has been offered the lessons, or has opened one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offered_lessons: bool,
    /// No stored stamp is later than this.
    pub latest: Stamp,
}

impl Profile {
    pub fn current(&self, game: Game) -> Option<DealId> {
        self.current.get(&game)?.value
    }

    pub(crate) fn set_current(&mut self, deal: DealId, now: Stamp) {
        self.current.entry(deal.game).or_default().set(Some(deal), now);
    }

    /// The deal that an address without a game opens.
    pub fn last_deal(&self) -> Option<DealId> {
        self.unfinished.value.or(self.current.values().max_by_key(|current| current.at).and_then(|it| it.value))
    }

    pub fn merge(&mut self, other: &Profile) {
        self.settings.merge(&other.settings);
        self.tips_seen.merge(&other.tips_seen);
        self.introduced.extend(&other.introduced);
        self.unfinished.merge(&other.unfinished);
        other.current.iter().for_each(|(&game, theirs)| self.current.entry(game).or_default().merge(theirs));
        self.offered_backup |= other.offered_backup;
        self.offered_lessons |= other.offered_lessons;
        self.latest = self.latest.max(other.latest);
    }

    /// All but `latest`.
    pub fn stamps_mut(&mut self) -> impl Iterator<Item = &mut Stamp> {
        let settings = self.settings.0.values_mut().map(|set| &mut set.at);
        let current = self.current.values_mut().map(|current| &mut current.at);
        settings.chain(current).chain([&mut self.tips_seen.at, &mut self.unfinished.at])
    }
}
