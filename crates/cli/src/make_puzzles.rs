//! `patience make-puzzles`

use std::collections::{BTreeSet, HashSet};
use std::io::Write;

use clap::Args;
use patience_catalogue::Difficulty;
use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{Collection, Kind, Problem, Puzzle};
use patience_coach::Theme;
use patience_core::{Game, Move, Position};
use patience_lab::audit::Referee;
use patience_lab::puzzles::check::checked;
use patience_lab::puzzles::choice::{self, Wanted};
use patience_lab::puzzles::deals::Deals;
use patience_lab::puzzles::play_outs::PlayOuts;
use patience_lab::puzzles::{ending, label, maxim, positions};

use crate::folder::Folder;
use crate::{Fallible, Games, progress, shipped};

/// No theme gets more than this share of a rule set's puzzles of the middle game.
const MOST_OF_A_THEME: f32 = 0.55;
/// At most one of so many is solved by drawing at once.
const DRAWS_ONE_IN: usize = 4;

#[derive(Args)]
pub struct Make {
    #[command(flatten)]
    games: Games,
    /// The number of endings of each grade. A larger one keeps the puzzles of a smaller
    #[arg(long, default_value_t = 24, allow_negative_numbers = true)]
    count: usize,
    /// The most random moves to make off a winning line. More find more endings, slowly
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    detour: usize,
    /// The number of puzzles from the middle game
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    middle: usize,
    /// How many short-sighted players play each deal. More find more puzzles, slowly
    #[arg(long, default_value_t = 4, allow_negative_numbers = true)]
    players: u32,
    /// Also find the steps that the lessons lack
    #[arg(long)]
    lessons: bool,
    /// First work out the themes and ratings of the puzzles that there are again
    #[arg(long)]
    relabel: bool,
    #[command(flatten)]
    folder: Folder,
}

impl Make {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let mut made = self.folder.puzzles(game)?;
            let mut play_outs = PlayOuts::new(&shipped::model(game)?);
            if self.relabel {
                made = relabelled(game, &made, &mut play_outs).ok_or("a puzzle is damaged")?;
            }
            self.folder.write(made.files())?;
            let lessons = Lesson::all(game.family()).filter(|lesson| self.lessons && lesson.game == game);
            let steps: Vec<_> = lessons.map(|lesson| Kind::Lesson(lesson.maxim)).collect();
            self.add(game, &mut made, &steps, Lesson::STEPS, &mut play_outs)?;
            self.add(game, &mut made, &[Kind::MiddleGame], self.middle, &mut play_outs)?;
            self.add(game, &mut made, &[Kind::Ending], self.count * Difficulty::ALL.len(), &mut play_outs)?;

            let [easy, medium, hard] = Difficulty::ALL.map(|grade| endings(&made, grade));
            let middle = of_kind(&made, Kind::MiddleGame).count();
            writeln!(out, "{game}: {easy} easy, {medium} medium, {hard} hard endings, {middle} from the middle game")?;
        }
        Ok(())
    }

    /// Until there are `count` of each kind. It looks through the deals that have no puzzle, once round from where the
    /// last was found.
    fn add(
        &self,
        game: Game,
        made: &mut Collection,
        kinds: &[Kind],
        count: usize,
        play_outs: &mut PlayOuts,
    ) -> Fallible {
        let last = made.puzzles().filter(|puzzle| kinds.contains(&puzzle.kind)).last().map(|puzzle| puzzle.deal.seed);
        let (mut deals, used) =
            (Deals::new(&shipped::model(game)?), made.puzzles().map(|it| it.deal.seed).collect::<BTreeSet<_>>());
        let (mut unused, mut referee) = (deals.candidates(), Referee::new(shipped::model(game)?, &[]));
        unused.retain(|deal| !used.contains(&deal.seed));
        // The deals with a stored line come first, since the others have to be played.
        unused.sort_by_key(|&deal| (patience_catalogue::difficulty(deal).is_none(), Some(deal.seed) <= last));
        let bar = progress::bar(game, (count * kinds.len()) as u64);
        for deal in unused {
            let lacking: Vec<_> = kinds.iter().copied().filter(|&kind| of_kind(made, kind).count() < count).collect();
            if lacking.is_empty() {
                break;
            }
            bar.set_position(made.puzzles().filter(|puzzle| kinds.contains(&puzzle.kind)).count() as u64);
            let Some(line) = deals.win(deal) else { continue };
            let found = match lacking[..] {
                [Kind::Ending] => self.find_ending(&deal.position(), &line, made).map(|found| (Kind::Ending, found)),
                _ => self.find_choice(&deal.position(), &line, &lacking, made, play_outs, &mut referee),
            };
            if let Some((kind, problem)) = found {
                let labels = label(&deal.position(), &problem, play_outs).ok_or("a puzzle cannot be labelled")?;
                made.push(deal, kind, labels, &problem).ok_or("the seed is too large to store")?;
                self.folder.write(made.files())?;
            }
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn find_ending(&self, start: &Position, line: &[Move], made: &Collection) -> Option<Problem> {
        let grades: Vec<_> = Difficulty::ALL.into_iter().filter(|&it| endings(made, it) < self.count).collect();
        let lost = (0..self.players).filter_map(|nth| positions::lost_game(start, line, nth));
        let mut wins = lost.filter_map(|lost| ending::rescue(start, &lost));
        let setup = wins.find_map(|win| ending::find(start, &win, &grades, self.detour))?;
        Some(Problem { setup, verdicts: None })
    }

    fn find_choice(
        &self,
        start: &Position,
        line: &[Move],
        kinds: &[Kind],
        made: &Collection,
        play_outs: &mut PlayOuts,
        referee: &mut Referee,
    ) -> Option<(Kind, Problem)> {
        let (themes, may_draw) = (self.themes_wanted(made), lacks_draws(made));
        let (mut seen, mut tried) = (HashSet::new(), choice::Tried::new());
        (0..self.players).find_map(|nth| {
            let met = positions::met(start, line, nth, play_outs).into_iter();
            met.filter(|(_, position)| seen.insert(position.key())).find_map(|(setup, position)| {
                let (kind, verdicts) = kinds.iter().find_map(|&kind| {
                    let dilemma = if let Kind::Lesson(it) = kind { Some(maxim::dilemma(it, &position)?) } else { None };
                    let wanted = dilemma.as_ref().map_or(Wanted::Themes(&themes, may_draw), Wanted::Lesson);
                    let found = choice::examine(&position, wanted, &mut tried, play_outs)?;
                    Some((kind, if dilemma.is_some() { found } else { checked(&position, found, referee)? }))
                })?;
                Some((kind, Problem { setup, verdicts: Some(verdicts) }))
            })
        })
    }

    /// The rarest first.
    fn themes_wanted(&self, made: &Collection) -> Vec<Theme> {
        let count = |theme: &Theme| of_kind(made, Kind::MiddleGame).filter(|it| it.theme == *theme as usize).count();
        let mut themes = Theme::ALL.to_vec();
        themes.retain(|theme| (count(theme) as f32) < MOST_OF_A_THEME * self.middle as f32);
        themes.sort_by_key(count);
        themes
    }
}

fn of_kind(made: &Collection, kind: Kind) -> impl Iterator<Item = Puzzle> {
    made.puzzles().filter(move |puzzle| puzzle.kind == kind)
}

fn lacks_draws(made: &Collection) -> bool {
    let latest: Vec<_> = of_kind(made, Kind::MiddleGame).collect();
    let verdicts = latest.iter().rev().take(DRAWS_ONE_IN - 1).filter_map(|puzzle| made.problem(puzzle)?.verdicts);
    verdicts.filter(|verdicts| !verdicts.turn().is_empty()).count() == DRAWS_ONE_IN - 1
}

fn endings(made: &Collection, grade: Difficulty) -> usize {
    of_kind(made, Kind::Ending).filter(|puzzle| puzzle.difficulty == grade).count()
}

/// Each keeps its grade, which its number and its days follow from.
fn relabelled(game: Game, made: &Collection, play_outs: &mut PlayOuts) -> Option<Collection> {
    let mut again = Collection::new(game);
    for puzzle in made.puzzles() {
        let problem = made.problem(&puzzle)?;
        let (_, theme, rating) = label(&puzzle.deal.position(), &problem, play_outs)?;
        again.push(puzzle.deal, puzzle.kind, (puzzle.difficulty, theme, rating), &problem)?;
    }
    Some(again)
}
