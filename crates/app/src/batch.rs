//! What passes between the page and its storage.

use patience_core::DealId;
use serde::{Deserialize, Serialize};

use crate::play::Play;
use crate::profile::Profile;

/// A copy of the profile and of some games. Copies merge in any order, any number of times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub profile: Profile,
    pub plays: Vec<Play>,
}

impl Batch {
    pub fn play(&self, deal: DealId) -> Option<&Play> {
        self.plays.iter().find(|play| play.deal == deal)
    }

    pub fn add(&mut self, play: Play) {
        match self.plays.iter_mut().find(|own| own.deal == play.deal) {
            Some(own) => own.merge(&play),
            None => self.plays.push(play),
        }
    }

    pub fn merge(&mut self, other: Batch) {
        self.profile.merge(&other.profile);
        other.plays.into_iter().for_each(|play| self.add(play));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageFault {
    Denied,
    Full,
    /// A later release has upgraded the database.
    Newer,
    /// The part of the site that does the saving could not be fetched.
    NotLoaded,
}
