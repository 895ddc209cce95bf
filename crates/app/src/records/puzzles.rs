//! What the player has solved, their rating, and which puzzle suits them next. A reset of the records leaves it alone.

use std::collections::BTreeSet;

use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{self, Puzzle};
use patience_coach::Theme;
use patience_core::{DealId, Game};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::play::{FirstTry, TryOutcome};

/// How far off a puzzle's own rating may be, since no people were measured.
const PUZZLE_DEVIATION: f64 = 150.0;
/// A rating is provisional while its deviation is larger, which it is for a dozen tries or so.
const SETTLED_DEVIATION: f64 = 110.0;
/// The next puzzle is rated so far below the player, who should then solve two in three.
const HEAD_START: u16 = 120;
/// Puzzles that differ by less suit equally well.
const BAND: u16 = 60;
/// One that is so far off gives way to those of the game's other rule sets.
const UNSUITED: u16 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: u16,
    pub is_provisional: bool,
}

/// It is worked out afresh from each puzzle's first try, so no merge can count one twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    solved: BTreeSet<DealId>,
    tried: BTreeSet<DealId>,
    /// The tries that were rated, in their order, each with the rating after it.
    rated: Vec<(DealId, Glicko2Rating)>,
}

pub fn theme_of(puzzle: &Puzzle) -> Theme {
    Theme::ALL[puzzle.theme]
}

fn rounded(rating: Glicko2Rating) -> u16 {
    rating.rating.round() as u16
}

impl PuzzleRecord {
    pub fn of(solved: impl Iterator<Item = DealId>, tries: impl Iterator<Item = (FirstTry, DealId)>) -> PuzzleRecord {
        let tries: BTreeSet<_> = tries.collect();
        let (mut player, mut rated) = (Glicko2Rating::new(), Vec::new());
        for &(FirstTry { outcome, rating, .. }, deal) in &tries {
            let outcome = match outcome {
                TryOutcome::Solved => Outcomes::WIN,
                TryOutcome::Failed => Outcomes::LOSS,
                TryOutcome::Void => continue,
            };
            let puzzle = Glicko2Rating { rating: rating.into(), deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
            (player, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
            rated.push((deal, player));
        }
        PuzzleRecord { solved: solved.collect(), tried: tries.into_iter().map(|(_, deal)| deal).collect(), rated }
    }

    /// None before the first try.
    pub fn rating(&self) -> Option<Rating> {
        let &(_, latest) = self.rated.last()?;
        Some(Rating { value: rounded(latest), is_provisional: latest.deviation > SETTLED_DEVIATION })
    }

    pub fn rated_tries(&self) -> usize {
        self.rated.len()
    }

    /// What this deal's puzzle did to the rating, if it was the last to move it.
    pub fn change(&self, deal: DealId) -> Option<i32> {
        let (&(_, after), earlier) = self.rated.split_last().filter(|((last, _), _)| *last == deal)?;
        let before = earlier.last().map_or(Glicko2Rating::new(), |&(_, before)| before);
        Some(i32::from(rounded(after)) - i32::from(rounded(before)))
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.deal.into())
    }

    /// One that suits the rating, of this theme if one is given. It keeps to the rule set while that has new ones that do, and
    /// then to its game. None once all are solved.
    pub fn next(&self, game: Game, theme: Option<Theme>) -> Option<Puzzle> {
        self.choose(game, theme, self.rated.last().and_then(|&(deal, _)| puzzles::find(deal)))
    }

    /// The same, but never the one that is on the table.
    pub fn after(&self, puzzle: &Puzzle, theme: Option<Theme>) -> Option<Puzzle> {
        self.choose(puzzle.deal.game, theme, Some(*puzzle)).filter(|next| next != puzzle)
    }

    fn choose(&self, game: Game, theme: Option<Theme>, last: Option<Puzzle>) -> Option<Puzzle> {
        let aim = self.rating().map_or(rounded(Glicko2Rating::new()), |rating| rating.value).saturating_sub(HEAD_START);
        let all = Game::all().flat_map(puzzles::entries);
        all.filter(|it| !self.is_solved(it) && theme.is_none_or(|theme| theme == theme_of(it))).min_by_key(|it| {
            let (is_tried, distance) = (self.tried.contains(&it.deal.into()), it.rating.abs_diff(aim));
            let is_foreign =
                (it.deal.game.family() != game.family(), is_tried, distance / UNSUITED, it.deal.game != game);
            // Among those that suit, a change is welcome, and a daily puzzle is better left for its day.
            let is_more_of_the_same = last.map(|last| (it.kind == last.kind, it.theme == last.theme));
            (last == Some(*it), is_foreign, distance / BAND, it.is_daily(), is_more_of_the_same, distance)
        })
    }

    pub fn steps_done(&self, lesson: Lesson) -> usize {
        lesson.steps().filter(|step| self.is_solved(step)).count()
    }

    /// Where the lesson was left; or its first step, if it is done.
    pub fn next_step(&self, lesson: Lesson) -> Option<Puzzle> {
        lesson.steps().find(|step| !self.is_solved(step)).or(lesson.steps().next())
    }
}
