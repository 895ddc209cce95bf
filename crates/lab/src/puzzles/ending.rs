//! Finds, along a winning line, an ending that makes a puzzle of a minute or two.

use std::ops::RangeInclusive;

use fastrand::Rng;
use patience_catalogue::Difficulty;
use patience_core::{Move, Pile, Position};
use patience_solver::{Solver, Verdict};

use super::{is_tempting, rating};

/// For the proofs. A puzzle that needs more is too large for a person.
const NODES: u64 = 10_000;
/// The moves that the player has to make before Finish can take over. Safe moves home are not counted.
const DECISIONS: RangeInclusive<usize> = 4..=20;
/// So many of the panel's seats decide the grade.
const GRADERS: usize = 20;

/// A win that leaves a lost game where it could last be won, if that is after its last draw. Such a win is a narrow one.
pub fn rescue(start: &Position, lost: &[Move]) -> Option<Vec<Move>> {
    let first = lost.iter().rposition(|&next| next == Move::Draw)? + 1;
    let win_after = |made: usize| solution(&start.after(&lost[..made]).ok()?);
    win_after(first)?;
    let later: Vec<_> = (first + 1..=lost.len()).collect();
    let last = first + later.partition_point(|&made| win_after(made).is_some());
    Some([&lost[..last], &win_after(last)?].concat())
}

/// The moves to a puzzle of a wanted grade. It looks along the end of the line, from the win backwards,
/// and then a few careless moves away from there, where a game is tighter.
pub fn find(start: &Position, line: &[Move], wanted: &[Difficulty], longest_detour: usize) -> Option<Vec<Move>> {
    let last_draw = line.iter().rposition(|&next| next == Move::Draw)?;
    let endings = (last_draw + 1..line.len()).rev().filter_map(|made| Some((made, start.after(&line[..made]).ok()?)));
    let short: Vec<_> =
        endings.take_while(|(made, ending)| decisions(ending, &line[*made..]) <= *DECISIONS.end()).collect();
    let mut random = Rng::with_seed(line.len() as u64);
    (0..=longest_detour).flat_map(|length| short.iter().map(move |from| (from, length))).find_map(
        |((made, ending), length)| {
            let (detour, ending) = stray(ending, length, &mut random).filter(|_| ending.finishing_moves().is_none())?;
            examine(&ending, wanted).map(|_| [&line[..*made], &detour].concat())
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
    DECISIONS.contains(&decisions(ending, &solution(ending)?)).then_some(())?;
    grade(ending).filter(|grade| wanted.contains(grade) && traps(ending).next().is_some())
}

pub fn grade(ending: &Position) -> Option<Difficulty> {
    rating::grade(rating::winners(ending, GRADERS) as f32 / GRADERS as f32)
}

pub fn solution(ending: &Position) -> Option<Vec<Move>> {
    if let Verdict::Won(line) = Solver::new(ending).run(NODES) { Some(line) } else { None }
}

/// The moves that look like progress, and are proved to lose.
pub fn traps(ending: &Position) -> impl Iterator<Item = Move> {
    let loses = |trap: Move| ending.after(&[trap]).is_ok_and(|it| Solver::new(&it).run(NODES) == Verdict::Lost);
    ending.legal_moves().into_iter().filter(move |&legal| is_tempting(ending, &[legal]) && loses(legal))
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
