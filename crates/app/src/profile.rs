//! What is kept about the player, as opposed to one game.

use patience_core::{DealId, Game};

use crate::settings::Settings;
use crate::time::{Stamp, Stamped};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub settings: Stamped<Settings>,
    /// How many of the first-time tips are done with.
    pub tips_seen: Stamped<u8>,
    /// The game played last, unless it has ended.
    pub unfinished: Stamped<Option<DealId>>,
    pub rule_sets: Vec<RuleSetProfile>,
    /// No stored stamp is later than this.
    pub latest: Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RuleSetProfile {
    pub game: Game,
    /// The deal opened last.
    pub current: Stamped<Option<DealId>>,
    /// Games from before this time are left out of the records.
    pub records_since: Stamped<Stamp>,
    /// The player has yet to be told what sets it apart.
    pub tip_due: bool,
}

impl RuleSetProfile {
    pub fn new(game: Game) -> RuleSetProfile {
        RuleSetProfile { game, current: Stamped::default(), records_since: Stamped::default(), tip_due: true }
    }
}

impl Profile {
    pub fn rule_set(&self, game: Game) -> RuleSetProfile {
        self.rule_sets.iter().find(|set| set.game == game).copied().unwrap_or(RuleSetProfile::new(game))
    }

    pub fn rule_set_mut(&mut self, game: Game) -> &mut RuleSetProfile {
        let place = self.rule_sets.iter().position(|set| set.game == game).unwrap_or_else(|| {
            self.rule_sets.push(RuleSetProfile::new(game));
            self.rule_sets.len() - 1
        });
        &mut self.rule_sets[place]
    }

    /// The deal that an address without a game opens.
    pub fn last_deal(&self) -> Option<DealId> {
        let opened_last = self.rule_sets.iter().map(|set| set.current).max_by_key(|current| current.at);
        self.unfinished.value.or(opened_last.and_then(|current| current.value))
    }

    pub fn merge(&mut self, other: &Profile) {
        self.settings.merge(&other.settings);
        self.tips_seen.merge(&other.tips_seen);
        self.unfinished.merge(&other.unfinished);
        for theirs in &other.rule_sets {
            let ours = self.rule_set_mut(theirs.game);
            ours.current.merge(&theirs.current);
            ours.records_since.merge(&theirs.records_since);
            ours.tip_due &= theirs.tip_due;
        }
        self.latest = self.latest.max(other.latest);
    }
}
