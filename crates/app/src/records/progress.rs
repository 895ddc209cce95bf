//! How well the player plays, from the reviews that were kept. A reset of the records leaves it alone.

use patience_coach::Theme;
use patience_core::{DealId, Game};
use serde::{Deserialize, Serialize};

use super::Standing;
use super::drills::{Drill, DrillId};
use crate::play::{Assessment, End, Play};
use crate::time::{Day, Stamp};

/// A game with fewer choices of the player's own has had little chance to go wrong.
pub const FEWEST_CHOICES: usize = 10;
/// The chart has so many of the latest games, and its line is their mean over so many at a time.
const CHARTED: usize = 100;
pub const SMOOTHED_OVER: usize = 10;
/// A trend takes so many games, and a change of so many standard errors.
pub const FEWEST_FOR_A_TREND: usize = 20;
const CLEAR_CHANGE: f32 = 2.5;
/// Nor is a change of fewer points than this worth a word, however steady.
const SMALLEST_CHANGE: f32 = 3.0;
/// The kinds of mistake are those of so many of the latest games that had any.
const GAMES_FOR_KINDS: usize = 30;

/// All that progress and drills need to know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coached {
    pub deal: DealId,
    pub form: Option<Form>,
    pub drills: Vec<Drill>,
}

/// A game that counts toward the player's accuracy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub at: Stamp,
    pub day: Option<Day>,
    pub accuracy: u8,
}

impl Coached {
    /// None until a try that has ended is reviewed. A review cannot judge a player who has seen the stock.
    pub fn of(play: &Play) -> Option<Coached> {
        let has_ended = |it: &&Assessment| it.scope.end != End::Open || play.given_up.value.is_some();
        let mut ended = play.coaching.assessments.iter().filter(has_ended).peekable();
        ended.peek().filter(|_| Standing::of(play).is_some_and(|it| !it.open_stock))?;
        // A later try knows the stock.
        let first = ended.find(|it| it.chosen.saturating_add(it.hinted) >= FEWEST_CHOICES);
        let own = first.filter(|it| it.chosen >= FEWEST_CHOICES.max(it.hinted));
        let form = own.and_then(|it| Some(Form { at: it.scope.at, day: it.scope.day, accuracy: it.accuracy? }));
        Some(Coached { deal: play.deal, form, drills: Drill::all_of(play) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// So many more games are needed.
    TooFew(usize),
    /// The mean of the earlier half of the chart and of the later, each of so many games.
    Compared { games: usize, from: u8, to: u8, change: Change },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Better,
    Worse,
    Unclear,
}

/// The player's mistakes of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub theme: Theme,
    pub count: usize,
    /// In percent of what all the kinds have cost.
    pub share: usize,
    /// The costliest.
    pub example: DrillId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// Oldest first.
    pub games: Vec<Form>,
    pub trend: Trend,
    /// The costliest first.
    pub weaknesses: Vec<Weakness>,
}

impl Progress {
    pub fn of<'a>(game: Game, all: impl Iterator<Item = &'a Coached>) -> Progress {
        let coached: Vec<_> = all.filter(|it| it.deal.game == game).collect();
        let games = latest(coached.iter().filter_map(|it| it.form), CHARTED, |form| form.at);
        let flawed = coached.iter().filter_map(|it| Some((it.drills.first()?.at, &it.drills)));
        let drills: Vec<_> =
            latest(flawed, GAMES_FOR_KINDS, |&(at, _)| at).into_iter().flat_map(|(_, it)| it).collect();
        Progress { trend: trend(&games), games, weaknesses: weaknesses(&drills) }
    }

    /// For each game, the mean of it and those just before.
    pub fn running_means(&self) -> impl Iterator<Item = f32> {
        (1..=self.games.len()).map(|end| mean(&self.games[end.saturating_sub(SMOOTHED_OVER)..end]))
    }
}

/// Oldest first.
fn latest<T>(all: impl Iterator<Item = T>, most: usize, at: fn(&T) -> Stamp) -> Vec<T> {
    let mut all: Vec<_> = all.collect();
    if let Some(surplus) = all.len().checked_sub(most) {
        all.select_nth_unstable_by_key(surplus, at);
        all.drain(..surplus);
    }
    all.sort_by_key(at);
    all
}

fn mean(games: &[Form]) -> f32 {
    games.iter().map(|game| f32::from(game.accuracy)).sum::<f32>() / games.len() as f32
}

/// Welch's test, of the two halves.
fn trend(games: &[Form]) -> Trend {
    if games.len() < FEWEST_FOR_A_TREND {
        return Trend::TooFew(FEWEST_FOR_A_TREND - games.len());
    }
    let half = games.len() / 2;
    let halves = [&games[games.len() - 2 * half..][..half], &games[games.len() - half..]];
    let squares = |part: &[Form]| {
        let middle = mean(part);
        part.iter().map(|game| (f32::from(game.accuracy) - middle).powi(2)).sum::<f32>()
    };
    let error = (halves.map(squares).iter().sum::<f32>() / (half * (half - 1)) as f32).sqrt();
    let [from, to] = halves.map(mean);
    let change = match to - from {
        gain if gain.abs() < SMALLEST_CHANGE.max(CLEAR_CHANGE * error) => Change::Unclear,
        0.0.. => Change::Better,
        _ => Change::Worse,
    };
    Trend::Compared { games: half, from: from.round() as u8, to: to.round() as u8, change }
}

fn weaknesses(drills: &[&Drill]) -> Vec<Weakness> {
    let cost = |drill: &&Drill| usize::from(drill.cost);
    let total = drills.iter().map(cost).sum::<usize>().max(1);
    let weakness = |theme| {
        let own = || drills.iter().filter(move |drill| drill.theme == theme);
        let share = (100 * own().map(cost).sum::<usize>() + total / 2) / total;
        Some(Weakness { theme, count: own().count(), share, example: own().max_by_key(|drill| drill.cost)?.id })
    };
    let mut found: Vec<_> = Theme::ALL.into_iter().filter_map(weakness).collect();
    found.sort_by_key(|weakness| std::cmp::Reverse(weakness.share));
    found
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    /// Of a player who plays a clean game with the given chance, and else throws a win away.
    fn change(count: usize, clean: impl Fn(usize) -> f64, random: &mut SmallRng) -> Option<Change> {
        let mut accuracy = |nth| if random.random_bool(clean(nth)) { 80 } else { 25 } + random.random_range(0..20);
        let games: Vec<_> = (0..count).map(|nth| Form { at: 0, day: None, accuracy: accuracy(nth) }).collect();
        if let Trend::Compared { change, .. } = trend(&games) { Some(change) } else { None }
    }

    #[test]
    fn a_trend_is_seldom_claimed_for_a_player_who_stays_the_same_and_never_from_few_games() {
        let mut random = SmallRng::seed_from_u64(1);
        assert_eq!(change(19, |nth| (nth / 10) as f64, &mut random), None);
        for count in [20, 40, 100] {
            let claims = (0..2000).filter(|_| change(count, |_| 0.5, &mut random) != Some(Change::Unclear)).count();
            assert!(claims < 60, "{claims} of 2,000 with {count} games");
        }
    }

    #[test]
    fn a_real_change_is_seen_with_its_sign() {
        let mut random = SmallRng::seed_from_u64(2);
        for (chances, wanted) in [([0.2, 0.8], Change::Better), ([0.8, 0.2], Change::Worse)] {
            let seen = (0..200).filter(|_| change(60, |nth| chances[nth / 30], &mut random) == Some(wanted)).count();
            assert!(seen > 190, "{seen}");
        }
    }

    #[test]
    fn only_the_latest_are_kept_and_in_order() {
        assert_eq!(latest([5, 1, 9, 3, 7].into_iter(), 3, |&at| at), [5, 7, 9]);
        assert_eq!(latest([2, 1].into_iter(), 2, |&at| at), [1, 2]);
    }
}
