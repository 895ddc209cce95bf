//! What reviews have found in a game, and how the player has done at the drills that came of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use patience_coach::Theme;
use patience_core::{DealId, History, Position};
use serde::{Deserialize, Serialize};

use super::{Damage, Steps, TryId};
use crate::time::{Day, Stamp};

/// How the line that was reviewed ends. A review of a later kind replaces one of an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Open,
    Stuck,
    Won,
}

/// The line that a review is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scope {
    #[serde(rename = "try")]
    pub try_id: TryId,
    pub end: End,
    /// The line's own, when it was reviewed.
    pub at: Stamp,
    pub day: Option<Day>,
    pub moves: usize,
}

impl Scope {
    /// Of two reviews of one try, the higher stays: that of the first win, or else of the last time that it was stuck.
    fn rank(self) -> impl Ord {
        (self.end, (self.end == End::Won).then_some(Reverse(self.at)), self.at)
    }
}

/// A review's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assessment {
    pub scope: Scope,
    /// None if every choice was hinted.
    pub accuracy: Option<u8>,
    pub luck: i16,
    /// The steps that the player chose, and those that were hinted.
    pub chosen: usize,
    pub hinted: usize,
}

/// One that play-outs have confirmed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// That of the line in which it was found.
    pub at: Stamp,
    /// From the deal to its position.
    pub setup: Steps,
    pub made: Steps,
    /// The plan that was better.
    pub better: Steps,
    pub theme: Theme,
    pub is_blunder: bool,
    /// The chance before and after it, in percent.
    pub chances: (u8, u8),
    /// In place of the chances, where a win was far off.
    pub cards_lost: Option<u8>,
}

impl Mistake {
    /// In points of the chance. As in a review, a card counts as one.
    pub fn cost(&self) -> u8 {
        self.cards_lost.unwrap_or(self.chances.0.saturating_sub(self.chances.1))
    }

    /// The game as far as its position, if both ways on from there are legal.
    pub fn replay(&self, deal: DealId, start: Position) -> Result<History<DealId>, Damage> {
        let history = self.setup.replay(History::starting_at(deal, start), self.setup.move_count())?;
        for way in [&self.made, &self.better] {
            way.replay(history.clone(), 1)?;
        }
        Ok(history)
    }
}

/// For each day on which a drill was tried, whether the first answer was right.
pub type Answers = BTreeMap<Day, bool>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coaching {
    /// At most one for each try, in their order.
    pub assessments: Vec<Assessment>,
    /// These two are by the number of moves before the mistake.
    pub mistakes: BTreeMap<usize, Mistake>,
    pub drills: BTreeMap<usize, Answers>,
}

impl Coaching {
    pub(super) fn is_empty(&self) -> bool {
        *self == Coaching::default()
    }

    pub fn of_try(&self, try_id: TryId) -> Option<Assessment> {
        self.assessments.iter().copied().find(|it| it.scope.try_id == try_id)
    }

    /// Whether a review would be kept. Undo and Redo make a line newer, but no different.
    pub(crate) fn wants(&self, scope: Scope) -> bool {
        let is_outdated = |old: Scope| scope.rank() > old.rank() && (scope.end, scope.moves) != (old.end, old.moves);
        self.of_try(scope.try_id).is_none_or(|old| is_outdated(old.scope))
    }

    pub(super) fn merge(&mut self, other: &Coaching) {
        self.assessments.extend(&other.assessments);
        self.assessments.sort_by_key(|&it| (it.scope.try_id, Reverse(it.scope.rank()), it));
        self.assessments.dedup_by_key(|it| it.scope.try_id);
        for (&after, theirs) in &other.mistakes {
            let ours = self.mistakes.entry(after).or_insert_with(|| theirs.clone());
            *ours = theirs.min(ours).clone();
        }
        for (&after, theirs) in &other.drills {
            let ours = self.drills.entry(after).or_default();
            theirs.iter().for_each(|(&day, &was_right)| *ours.entry(day).or_insert(true) &= was_right);
        }
    }

    pub(super) fn stamps_mut(&mut self) -> impl Iterator<Item = &mut Stamp> {
        let of_reviews = self.assessments.iter_mut().flat_map(|it| [&mut it.scope.try_id, &mut it.scope.at]);
        of_reviews.chain(self.mistakes.values_mut().map(|mistake| &mut mistake.at))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    fn merged(mut ours: Coaching, theirs: &Coaching) -> Coaching {
        ours.merge(theirs);
        ours
    }

    fn copy(random: &mut SmallRng) -> Coaching {
        let mut few = || random.random_range(0..3_u8);
        let end = [End::Open, End::Stuck, End::Won][usize::from(few())];
        let scope = Scope { try_id: few().into(), end, at: few().into(), day: None, moves: few().into() };
        let (setup, made, better, cards_lost) = Default::default();
        let (at, theme, chances) = (few().into(), Theme::Drawing, (few(), 0));
        let mistake = Mistake { at, setup, made, better, theme, is_blunder: false, chances, cards_lost };
        Coaching {
            assessments: vec![Assessment { scope, accuracy: Some(few()), luck: 0, chosen: 1, hinted: 0 }],
            mistakes: [(few().into(), mistake)].into(),
            drills: [(few().into(), [(few().into(), few() > 0)].into())].into(),
        }
    }

    #[test]
    fn copies_merge_in_any_order_and_any_number_of_times() {
        let mut random = SmallRng::seed_from_u64(1);
        for _ in 0..3000 {
            let [a, b, c] = [(); 3].map(|()| copy(&mut random));
            let both = merged(a.clone(), &b);
            assert_eq!(both, merged(b.clone(), &a));
            assert_eq!(merged(both.clone(), &b), both);
            assert_eq!(merged(both.clone(), &c), merged(a, &merged(b, &c)));
            assert!(both.assessments.iter().all(|kept| !both.wants(kept.scope)));
        }
    }
}
