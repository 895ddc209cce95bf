//! Plans in the order in which a person would play them.
//!
//! The fair player puts off every move that a draw does not spoil, and the solver makes them in any order. Told as
//! hints, both seem to overlook the obvious. Here harmless progress comes before each draw.

use patience_core::{Draw, Move, Position};

use crate::Plan;
use crate::reason::act::{Act, acts};
use crate::reason::against::{risk, temptations};
use crate::reason::replay::Replay;

/// A line settles in two or three, and each takes a few milliseconds.
const MOST_PASSES: usize = 4;

/// The same win, with every safe card sent home at once, and no draw while a tempting move could be made for nothing.
pub fn natural_line(start: &Position, win: &[Move]) -> Vec<Move> {
    // Whether a move is harmless depends on the rest of the line, which a pass goes on to shorten. So no single pass can
    // find them all.
    let mut line = reordered(start, win);
    for _ in 1..MOST_PASSES {
        match reordered(start, &line) {
            next if next == line => break,
            next => line = next,
        }
    }
    line
}

fn reordered(start: &Position, win: &[Move]) -> Vec<Move> {
    let plan = acts(start, win, win.len());
    // A line that takes a safe card back from its foundation does not survive automatic moves.
    let replays = [Replay::automatic(start), Replay::by_hand(start)];
    let Some(mut replay) = replays.into_iter().find(|replay| survives(replay, &plan, Goal::Win)) else {
        return win.into();
    };
    let mut rest = plan;
    while let Some(next) = rest.first() {
        if replay.stock() > next.stock {
            rest = make_harmless_moves(&mut replay, rest, Goal::Win);
            replay.play(&[Move::Draw]);
        } else if replay.follow(&[rest.remove(0)]).is_err() {
            return win.into();
        }
    }
    without_circles(start, &replay.moves)
}

/// Leaves out the moves between two visits to a position.
fn without_circles(start: &Position, line: &[Move]) -> Vec<Move> {
    let (mut position, mut keys, mut kept) = (start.clone(), vec![start.key()], Vec::new());
    for &next in line {
        position.play(next).expect("the line has been played");
        let key = position.key();
        if let Some(earlier) = keys.iter().position(|&seen| seen == key) {
            keys.truncate(earlier + 1);
            kept.truncate(earlier);
        } else {
            keys.push(key);
            kept.push(next);
        }
    }
    kept
}

/// The fair player's turn with harmless progress before its draw, and then the moves that it still puts off.
/// It does not look at the order of the stock.
pub fn natural_turn(position: &Position, plan: &Plan) -> Vec<Move> {
    let as_planned = || [&plan.moves[..], &plan.waiting].concat();
    // Before a row nothing waits, so the player has already made every move that it thinks well of.
    let Some(before) = plan.moves.strip_suffix(&[Move::Draw]).filter(|_| position.rules().draw == Draw::ToWaste) else {
        return as_planned();
    };
    let (Ok(end), mut replay) = (position.after(before), Replay::automatic(position)) else { return as_planned() };
    if replay.follow(&acts(position, before, before.len())).is_err() {
        return as_planned();
    }
    let waiting = acts(&end, &plan.waiting, plan.waiting.len());
    let waiting = make_harmless_moves(&mut replay, waiting, Goal::EndOfPlan);
    let mut later = Replay::by_hand(&replay.position);
    let waiting = later.follow(&waiting).map_or(Vec::new(), |()| later.moves);
    [&replay.moves[..], &[Move::Draw], &waiting].concat()
}

/// A win from `position`, if the cards can still go where `win` takes them from `known`, a position of the same deal.
pub fn rejoin(position: &Position, known: &Position, win: &[Move]) -> Option<Vec<Move>> {
    let mut replay = Replay::by_hand(position);
    replay.follow(&acts(known, win, win.len())).ok()?;
    replay.position.is_won().then_some(replay.moves)
}

/// What has to hold once a plan has been followed.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Win,
    /// Only that all of it could be done.
    EndOfPlan,
}

fn survives(replay: &Replay, plan: &[Act], goal: Goal) -> bool {
    let mut replay = replay.clone();
    replay.follow(plan).is_ok() && (goal == Goal::EndOfPlan || replay.position.is_won())
}

/// Returns what is left of the plan. A move is harmless if the plan survives it and it has no risk. On the way to a
/// checked win, a risk is no harm either if that is the card's next move anyway. Without that check, such moves cost
/// some three wins in a hundred.
fn make_harmless_moves(replay: &mut Replay, mut plan: Vec<Act>, goal: Goal) -> Vec<Act> {
    'again: loop {
        for (tempting, act) in temptations(&replay.position) {
            let next = plan.iter().position(|planned| planned.head() == act.head());
            let is_planned = next.is_some_and(|next| plan[next].is_like(&act));
            if !(is_planned && goal == Goal::Win) && risk(&replay.position, &act).is_some() {
                continue;
            }
            let mut after = replay.clone();
            after.play(&[tempting]);
            // If this place serves the card as well, it need not move on to the one that was planned.
            let spared = next.filter(|&next| !is_planned && !plan[next].goes_home()).map(|next| plan.remove(next));
            if !survives(&after, &plan, goal) {
                let Some((next, spared)) = next.zip(spared) else { continue };
                plan.insert(next, spared);
                if !survives(&after, &plan, goal) {
                    continue;
                }
            }
            *replay = after;
            continue 'again;
        }
        return plan;
    }
}
