//! Finds, along a winning line, an ending that makes a puzzle of a minute or two.

use std::ops::RangeInclusive;

use fastrand::Rng;
use patience_catalogue::Difficulty;
use patience_core::{Move, Pile, Position};
use patience_solver::{Solver, Verdict};

use super::Layout;
use super::casual::Casual;
use patience_coach::Act;

/// For the proofs. A puzzle that needs more is too large for a person.
const NODES: u64 = 10_000;
/// The moves that the player has to make before Finish can take over. Safe moves home are not counted.
const DECISIONS: RangeInclusive<usize> = 4..=20;
const PLAYERS: u64 = 20;

/// By how many of the short-sighted players solve it.
fn grade(solved: usize) -> Option<Difficulty> {
    match solved {
        0..=2 => Some(Difficulty::Hard),
        3..=9 => Some(Difficulty::Medium),
        10..=18 => Some(Difficulty::Easy),
        _ => None,
    }
}

/// The moves to a puzzle of a wanted grade, and its grade. It looks along the end of the line, from the win backwards,
/// and then a few careless moves away from there, where a game is tighter.
pub fn find(
    start: &Position,
    line: &[Move],
    wanted: &[Difficulty],
    longest_detour: usize,
) -> Option<(Vec<Move>, Difficulty)> {
    let last_draw = line.iter().rposition(|&next| next == Move::Draw)?;
    let endings = (last_draw + 1..line.len()).rev().filter_map(|made| Some((made, start.after(&line[..made]).ok()?)));
    let short: Vec<_> =
        endings.take_while(|(made, ending)| decisions(ending, &line[*made..]) <= *DECISIONS.end()).collect();
    let mut random = Rng::with_seed(line.len() as u64);
    (0..=longest_detour).flat_map(|length| short.iter().map(move |from| (from, length))).find_map(
        |((made, ending), length)| {
            let (detour, ending) = stray(ending, length, &mut random).filter(|_| ending.finishing_moves().is_none())?;
            Some(([&line[..*made], &detour].concat(), examine(&ending, wanted)?))
        },
    )
}

/// So many random moves onto columns, and then the safe moves home.
fn stray(from: &Position, length: usize, random: &mut Rng) -> Option<(Vec<Move>, Position)> {
    let (mut position, mut detour) = (from.clone(), Vec::new());
    loop {
        let builds = |legal: &Move| matches!(legal, Move::Shift { .. } | Move::WasteToColumn(_));
        let next = match position.safe_move() {
            _ if detour.len() < length => {
                random.choice(position.legal_moves().into_iter().filter(builds).collect::<Vec<_>>())?
            }
            Some(safe) => safe,
            None => return Some((detour, position)),
        };
        position.play(next).ok()?;
        detour.push(next);
    }
}

/// The grade of a position, if it is a puzzle of a wanted one.
pub fn examine(ending: &Position, wanted: &[Difficulty]) -> Option<Difficulty> {
    (ending.pile(Pile::Stock).is_empty() && ending.safe_move().is_none()).then_some(())?;
    let Verdict::Won(solution) = Solver::new(ending).run(NODES) else { return None };
    DECISIONS.contains(&decisions(ending, &solution)).then_some(())?;
    let layout = Layout::new(ending);
    let solves = |&seed: &u64| Casual::new(ending.rules(), seed, 1 + seed as usize % 3).play(&layout).is_won();
    grade((0..PLAYERS).filter(solves).count()).filter(|grade| wanted.contains(grade) && trap(ending).is_some())
}

/// A move that looks like progress and is proved to lose: it sends a card home, plays from the waste, or builds on
/// a parent with a card that lay on none.
pub fn trap(ending: &Position) -> Option<Move> {
    let is_tempting = |&candidate: &Move| {
        Act::of(ending, &[candidate]).is_some_and(|act| match act.from {
            Pile::Column(_) => act.goes_home() || act.parent.is_some() && act.is_loose(ending.rules()),
            from => from == Pile::Waste,
        })
    };
    let loses =
        |&candidate: &Move| ending.after(&[candidate]).is_ok_and(|it| Solver::new(&it).run(NODES) == Verdict::Lost);
    ending.legal_moves().into_iter().filter(is_tempting).find(loses)
}

fn decisions(ending: &Position, mut line: &[Move]) -> usize {
    let (mut position, mut count) = (ending.clone(), 0);
    while let gesture @ &[first, ..] = position.first_gesture(line)
        && position.finishing_moves().is_none()
        && let Ok(next) = position.after(gesture)
    {
        count += usize::from(!position.is_safe_move(first));
        (position, line) = (next, &line[gesture.len()..]);
    }
    count
}
