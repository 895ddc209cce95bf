//! What passes between the page and its storage.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use patience_core::DealId;

use crate::play::Play;
use crate::profile::Profile;

/// A copy of the profile and of some games. Copies merge in any order, any number of times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub profile: Profile,
    pub plays: BTreeMap<DealId, Play>,
}

impl Batch {
    pub fn new(profile: Profile, plays: impl IntoIterator<Item = Play>) -> Batch {
        let mut batch = Batch { profile, plays: BTreeMap::new() };
        plays.into_iter().for_each(|play| batch.add(play));
        batch
    }

    pub fn add(&mut self, play: Play) {
        match self.plays.entry(play.deal) {
            Entry::Occupied(mut own) => own.get_mut().merge(&play),
            Entry::Vacant(place) => drop(place.insert(play)),
        }
    }

    pub fn merge(&mut self, other: Batch) {
        self.profile.merge(&other.profile);
        other.plays.into_values().for_each(|play| self.add(play));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Denied,
    Full,
    /// The browser has lost its connection to the database, or does not answer.
    Interrupted,
    /// A later release has upgraded the database.
    Newer,
}
