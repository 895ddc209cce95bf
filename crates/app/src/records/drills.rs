//! The player's own mistakes come back as positions to solve, at growing intervals, until they are solved easily.

use std::cmp::Reverse;

use patience_coach::Theme;
use patience_core::DealId;
use serde::{Deserialize, Serialize};

use crate::play::{Answers, Mistake, Play};
use crate::time::{Day, Stamp};

/// The days until a drill comes back, by how many right answers it has had in a row. After one more, it is learnt.
const GAPS: [Day; 4] = [1, 3, 7, 14];
/// So many are offered at a time, and are enough for a day.
const ROUND: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillId {
    pub deal: DealId,
    /// The number of moves before the mistake.
    pub after: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub id: DrillId,
    pub at: Stamp,
    pub theme: Theme,
    pub cost: u8,
    answers: Answers,
}

impl Drill {
    pub(super) fn all_of(play: &Play) -> Vec<Drill> {
        let drill = |(&after, mistake): (&usize, &Mistake)| Drill {
            id: DrillId { deal: play.deal, after },
            at: mistake.at,
            theme: mistake.theme,
            cost: mistake.cost(),
            answers: play.coaching.drills.get(&after).cloned().unwrap_or_default(),
        };
        play.coaching.mistakes.iter().map(drill).collect()
    }
}

/// In how many days a drill comes back; None once it is learnt. A right answer counts only if the drill was due.
/// Answers from beyond tomorrow were given with a wrong clock, and must not hold it back.
pub(crate) fn days_until_due(answers: &Answers, today: Day) -> Option<Day> {
    let (mut run, mut due) = (0, Some(0));
    for (&day, &was_right) in answers.range(..=today.saturating_add(1)) {
        if !was_right || due.is_some_and(|due| day >= due) {
            run = if was_right { run + 1 } else { 0 };
            due = GAPS.get(run).map(|&gap| day.saturating_add(gap));
        }
    }
    due.map(|due| due.saturating_sub(today))
}

/// How the player's drills stand on one day, over all rule sets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drills {
    /// The next few that are due: those that are coming back, and then the newest.
    pub round: Vec<DrillId>,
    pub due: usize,
    pub done_today: usize,
    /// Those that are not due, and the days until the first of them is.
    pub waiting: usize,
    pub next_in: Option<Day>,
    pub learnt: usize,
}

impl Drills {
    pub fn of<'a>(all: impl Iterator<Item = &'a Drill>, today: Day) -> Drills {
        let (mut drills, mut first) = (Drills::default(), Vec::<&Drill>::new());
        let order = |drill: &Drill| (drill.answers.is_empty(), Reverse((drill.at, drill.cost)));
        for drill in all {
            drills.done_today += usize::from(drill.answers.contains_key(&today));
            match days_until_due(&drill.answers, today) {
                None => drills.learnt += 1,
                Some(0) => {
                    drills.due += 1;
                    first.insert(first.partition_point(|other| order(other) <= order(drill)), drill);
                    first.truncate(ROUND);
                }
                Some(days) => {
                    drills.waiting += 1;
                    drills.next_in = Some(drills.next_in.map_or(days, |sooner| sooner.min(days)));
                }
            }
        }
        Drills { round: first.into_iter().map(|drill| drill.id).collect(), ..drills }
    }

    /// As many of the round as make up a day's.
    pub fn for_today(&self) -> &[DrillId] {
        &self.round[..self.round.len().min(ROUND.saturating_sub(self.done_today))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_answers_space_a_drill_out_until_it_is_learnt_and_a_wrong_one_starts_over() {
        let wait = |answers: &[(Day, bool)], today| days_until_due(&answers.iter().copied().collect(), today);
        let right = [100, 103, 110, 124].map(|day| (day, true));
        assert_eq!(wait(&[], 100), Some(0));
        assert_eq!(
            [1, 2, 3, 4].map(|count| wait(&right[..count], right[count - 1].0)),
            [Some(3), Some(7), Some(14), None]
        );
        assert_eq!(wait(&[(100, true), (101, true), (102, true)], 102), Some(1), "early answers do not count");
        assert_eq!(wait(&[(100, true), (103, true), (110, false)], 110), Some(1));
        assert_eq!(wait(&[(100, true), (103, false), (104, true)], 104), Some(3));
        assert_eq!(wait(&[(465, true)], 100), Some(0), "a clock that was a year ahead");
        assert_eq!(wait(&[(Day::MAX, true)], Day::MAX), Some(0));
    }
}
