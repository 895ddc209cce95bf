//! Tells whether a position of the middle game makes a puzzle: its best turn is short, and play-outs confirm that
//! something that a person might do instead is much worse.

use std::collections::BTreeSet;

use patience_catalogue::puzzles::{Verdicts, Wrong};
use patience_coach::{Act, Theme, correct};
use patience_core::{Face, Game, Intent, Lift, Move, Pile, Position, Spot};

use super::maxim::Dilemma;
use super::play_outs::{Care, Estimate, Outset, PlayOuts, Players};
use super::{is_tempting, rating, theme};

/// The most gestures before the draw, in a puzzle and in a lesson. Safe moves home are not counted.
const LONGEST_TURNS: (usize, usize) = (12, 4);
/// By the network, the least that a move costs to be worth playing out: in a puzzle, and in a lesson.
const SEEMING_COSTS: (f32, f32) = (0.2, 0.03);
/// By the network, a turn that costs less is as good as the best.
const AS_GOOD: f32 = 0.02;
/// After so many pairs of play-outs, the best turn must lead by so many wins. Most suspects are dropped at the first.
const LEADS: [(usize, f32); 7] = [(4, 1.0), (8, 2.0), (16, 3.0), (32, 6.0), (48, 9.0), (72, 13.0), (96, 16.0)];
/// A move is faulted after at least so many pairs, once the lead is so many standard errors.
const SURE: (usize, f32) = (32, 3.2);
/// So many are played out in one position, besides the draw.
const MOST_TRAPS: usize = 2;
/// A position in which a larger share of the short-sighted programs play well is no puzzle.
const EASIEST: f32 = 0.85;

/// For each trap, the cards in the stock, and the card that it moves.
pub type Tried = BTreeSet<(usize, Option<Face>)>;

/// What a puzzle is to be about.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// Any of these, the first for choice; and whether the best move may be simply to draw.
    Themes(&'a [Theme], bool),
    /// The advised gesture being right, and the other wrong.
    Lesson(&'a Dilemma),
}

/// All that one tap or drag can do. Alike empty columns count as one.
pub fn gestures(position: &Position) -> Vec<Vec<Move>> {
    let spots = position.piles().flat_map(|pile| (0..position.pile(pile).len()).map(move |index| Spot { pile, index }));
    let places =
        |spot| position.destinations(spot).unwrap_or_default().into_iter().map(move |to| Intent::Place(spot, to));
    spots.flat_map(places).chain([Intent::Draw]).filter_map(|intent| position.resolve(intent).ok()).collect()
}

/// A position with more is hard to take in, and in Darwin costly to search for a trap.
fn most_choices(position: &Position, wanted: Wanted) -> usize {
    if position.rules().lift == Lift::OneCard && matches!(wanted, Wanted::Themes(..)) { 12 } else { 24 }
}

fn takes_a_space(position: &Position, gesture: &[Move]) -> bool {
    Act::of(position, gesture)
        .is_some_and(|act| act.fills_space() && !act.left.is_empty() && act.is_loose(position.rules()))
}

/// `tried` has the traps of this deal that have been played out. Its games are much alike, so none is tried twice.
pub fn examine(position: &Position, wanted: Wanted, tried: &mut Tried, play_outs: &mut PlayOuts) -> Option<Verdicts> {
    (gestures(position).len() <= most_choices(position, wanted)).then_some(())?;
    let (first, longest, may_draw, mut suspects) = match wanted {
        Wanted::Themes(_, may_draw) => {
            let tempting =
                gestures(position).into_iter().filter(|it| is_tempting(position, it) || takes_a_space(position, it));
            (&[][..], LONGEST_TURNS.0, may_draw, tempting.chain([vec![Move::Draw]]).collect())
        }
        Wanted::Lesson(it) => {
            let suspects = [it.tempting.clone(), vec![Move::Draw]];
            (&it.advised[..], LONGEST_TURNS.1, false, suspects[..1 + usize::from(suspects[0] != suspects[1])].to_vec())
        }
    };
    let name = |trap: &[Move]| (position.pile(Pile::Stock).len(), Act::of(position, trap).map(|act| act.head().face()));
    let seeming_cost = if matches!(wanted, Wanted::Lesson(_)) { SEEMING_COSTS.1 } else { SEEMING_COSTS.0 };
    let mut survey = |care| {
        let mut best = play_outs.outset(position, first, care);
        let length = position.steps(&best.binding).ok()?.len();
        (length <= longest && (may_draw || length > 0)).then_some(())?;
        let rivals = suspects.drain(..).map(|gesture| (play_outs.rival(position, &gesture, &best, care), gesture));
        let costly: Vec<_> = rivals.filter(|(rival, _)| best.guess - rival.guess >= seeming_cost).collect();
        suspects.extend(costly.iter().map(|(_, gesture)| gesture.clone()));
        // If a draw at once is as good, then that is the answer, and the moves before it are not.
        let must_move = suspects.contains(&vec![Move::Draw]);
        if !must_move && length > 0 {
            let draw = may_draw.then(|| play_outs.outset(position, &[Move::Draw], care));
            best = draw.filter(|draw| draw.guess >= best.guess - AS_GOOD)?;
        }
        costly.iter().any(|(_, trap)| !tried.contains(&name(trap))).then_some((best, costly))
    };
    survey(Care::Glance)?;
    let (mut best, mut costly) = survey(Care::Thorough)?;

    tried.extend(costly.iter().map(|(_, trap)| name(trap)));
    if let Wanted::Lesson(_) = wanted {
        (best.guess >= play_outs.outset(position, &[], Care::Thorough).guess - AS_GOOD).then_some(())?;
    }
    let intention = best.intention();
    let preference = |trap: &[Move]| {
        // The player is told what the trap spoils.
        correct(position, trap, &intention)?.harm?;
        match wanted {
            Wanted::Themes(themes, _) => themes.iter().position(|&it| it == theme(position, trap, &intention)),
            Wanted::Lesson(dilemma) => (trap == dilemma.tempting).then_some(0),
        }
    };
    costly.retain(|(_, trap)| trap == &[Move::Draw] || preference(trap).is_some());
    costly.sort_by_key(|(_, trap)| preference(trap).unwrap_or(usize::MAX));
    preference(&costly.first()?.1)?;
    if matches!(wanted, Wanted::Themes(..)) {
        (rating::share_of_programs(position, best.guess, play_outs) <= EASIEST).then_some(())?;
    }
    // Late in Darwin the fair player makes up for nearly any one slip of the kind that lessons are about.
    let is_for_novices = matches!(wanted, Wanted::Lesson(_)) && position.game() == Game::DARWIN;
    let by = if is_for_novices { Players::ShortSighted } else { Players::Fair };
    // Only the trap, and a draw that would end the puzzle at once, are settled now. The page judges other moves.
    let mut confirmed = |(rival, gesture): &mut (Outset, Vec<Move>)| {
        Some((gesture.clone(), confirmed_cost(position, &mut best, rival, by, play_outs)?))
    };
    let draw = match costly.iter_mut().find(|(_, gesture)| gesture == &[Move::Draw]) {
        Some(draw) => Some(confirmed(draw)?),
        None => None,
    };
    let other =
        costly.iter_mut().take_while(|(_, gesture)| gesture != &[Move::Draw]).take(MOST_TRAPS).find_map(confirmed);
    let costs: Vec<_> = other.into_iter().chain(draw).collect();
    preference(&costs.first()?.0)?;
    let percent = best.percent();
    let wrong =
        |(gesture, cost): (_, f32)| Wrong { gesture, percent: percent.saturating_sub((100.0 * cost).round() as u8) };
    let plan = [&best.binding[..], &[Move::Draw], &best.waiting].concat();
    Some(Verdicts { plan, percent, wrong: costs.into_iter().map(wrong).collect() })
}

fn confirmed_cost(
    position: &Position,
    best: &mut Outset,
    rival: &mut Outset,
    by: Players,
    play_outs: &mut PlayOuts,
) -> Option<f32> {
    for (pairs, lead) in LEADS {
        play_outs.play(position, best, pairs, by);
        play_outs.play(position, rival, pairs, by);
        let Estimate { mean, error } = best.gain_over(rival);
        ((mean * pairs as f32).round() >= lead).then_some(())?;
        if pairs >= SURE.0 && mean >= SURE.1 * error {
            return Some(mean);
        }
    }
    None
}
