//! Finding puzzles and the steps of lessons, and telling how hard they are.

pub mod check;
pub mod choice;
pub mod deals;
pub mod ending;
pub mod maxim;
pub mod play_outs;
pub mod positions;
pub mod rating;

use patience_catalogue::Difficulty;
use patience_catalogue::puzzles::Problem;
use patience_coach::{Act, Theme, correct};
use patience_core::{Move, Pile, Position};

use play_outs::{Care, PlayOuts};

/// How many moves ahead the players look by which lessons are measured.
const HORIZON: usize = 2;

/// Whether a gesture looks like progress: it sends a card home, plays from the waste, or builds on a parent with a
/// card that lay on none.
fn is_tempting(position: &Position, gesture: &[Move]) -> bool {
    Act::of(position, gesture).is_some_and(|act| match act.from {
        Pile::Column(_) => act.goes_home() || act.parent.is_some() && act.is_loose(position.rules()),
        from => from == Pile::Waste,
    })
}

/// Of a puzzle in which `trap` is wrong, and `plan` is right.
pub fn theme(position: &Position, trap: &[Move], plan: &[Move]) -> Theme {
    Theme::of(position, trap, correct(position, trap, plan).as_ref())
}

/// Where the traps are of several kinds, no one rule of thumb avoids them, and it takes a plan.
fn theme_of_ending(ending: &Position) -> Option<Theme> {
    let solution = ending::solution(ending)?;
    let mut themes = ending::traps(ending).map(|trap| theme(ending, &[trap], &solution));
    let first = themes.next()?;
    Some(if themes.all(|other| other == first) { first } else { Theme::Planning })
}

/// Its grade, the place of its theme, and its rating. None if it is no puzzle of this deal.
pub fn label(start: &Position, problem: &Problem, play_outs: &mut PlayOuts) -> Option<(Difficulty, usize, u16)> {
    let position = start.after(&problem.setup).ok()?;
    let (grade, theme, share) = match &problem.verdicts {
        Some(verdicts) => {
            let best = play_outs.outset(&position.after(verdicts.turn()).ok()?, &[Move::Draw], Care::Usual).guess;
            let share = rating::share_of_choice(&position, best, play_outs);
            (rating::grade(share), theme(&position, &verdicts.wrong.first()?.gesture, &verdicts.intention()), share)
        }
        None => (ending::grade(&position), theme_of_ending(&position)?, rating::share_of_ending(&position)),
    };
    Some((grade.unwrap_or(Difficulty::Easy), theme as usize, rating::rating(share)))
}
