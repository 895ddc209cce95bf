//! Where each maxim of the lessons applies, and what following it gains.

use std::ops::RangeInclusive;

use patience_catalogue::lessons::Maxim;
use patience_coach::Act;
use patience_core::{Move, Pile, Position, Rank};
use rustc_hash::FxHashSet;

use super::HORIZON;
use super::choice::gestures;
use crate::grading::{outsider_turn, outsider_wins};

const HIGH_CARDS: RangeInclusive<u8> = 8..=12;
/// By so many ranks, one buried card is clearly lower than another.
const CLEARLY_LOWER: u8 = 2;

/// The two gestures that a maxim chooses between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dilemma {
    pub advised: Vec<Move>,
    pub tempting: Vec<Move>,
}

type Candidate = (Vec<Move>, Act);

/// By the cards in view alone: it does not ask which is better here.
pub fn dilemma(maxim: Maxim, position: &Position) -> Option<Dilemma> {
    let rules = position.rules();
    let with_act = |gesture: Vec<Move>| Act::of(position, &gesture).map(|act| (gesture, act));
    let all: Vec<Candidate> = gestures(position).into_iter().filter_map(with_act).collect();
    let before_drawing = |is_advised: &dyn Fn(&[Move], &Act) -> bool| {
        let (advised, _) = all.iter().find(|(gesture, act)| is_advised(gesture, act))?;
        Some(Dilemma { advised: advised.clone(), tempting: vec![Move::Draw] })
    };
    let rivals = |is_better: &dyn Fn(&Act, &Act) -> bool| {
        let compete = |a: &Act, b: &Act| a.to == b.to && a.from != b.from && !a.fills_space();
        let mut pairs = all.iter().flat_map(|advised| all.iter().map(move |tempting| (advised, tempting)));
        let ((advised, _), (tempting, _)) = pairs.find(|((_, a), (_, b))| compete(a, b) && is_better(a, b))?;
        Some(Dilemma { advised: advised.clone(), tempting: tempting.clone() })
    };

    let (from_waste, rank) = (|act: &Act| act.from == Pile::Waste, |act: &Act| act.head().face().rank);
    let builds = |act: &Act| !act.goes_home() && !act.fills_space();
    let digs = |act: &Act| !from_waste(act) && !act.fills_space() && act.is_loose(rules) && !act.left.is_empty();
    let lowest = |act: &Act| act.left.iter().map(|card| card.face().rank.number()).min();
    let is_stuck = !waste_has_a_place(position);
    match maxim {
        Maxim::PlayTheWaste => before_drawing(&|_, act| from_waste(act) && builds(act)),
        Maxim::WasteHome => before_drawing(&|_, act| from_waste(act) && act.goes_home()),
        Maxim::MakeRoom => before_drawing(&|gesture, act| {
            is_stuck && !act.fills_space() && position.after(gesture).is_ok_and(|after| waste_has_a_place(&after))
        }),
        Maxim::SeatTheKing => before_drawing(&|_, act| from_waste(act) && act.fills_space() && rank(act) == Rank::KING),
        Maxim::SeatHighCards => {
            before_drawing(&|_, act| is_stuck && from_waste(act) && HIGH_CARDS.contains(&rank(act).number()))
        }
        Maxim::MakeASpace => before_drawing(&|_, act| is_stuck && act.empties_column() && builds(act)),
        Maxim::UncoverCards => rivals(&|a, b| digs(a) && b.empties_column()),
        Maxim::DigForLowCards => {
            rivals(&|a, b| digs(a) && digs(b) && lowest(a).map(|rank| rank + CLEARLY_LOWER) <= lowest(b))
        }
    }
}

/// Other than an empty column.
fn waste_has_a_place(position: &Position) -> bool {
    let takes_it = |legal: &Move| match *legal {
        Move::WasteToColumn(to) => position.top(to.into()).is_some(),
        other => other == Move::WasteHome,
    };
    position.legal_moves().iter().any(takes_it)
}

/// Whether a short-sighted player wins. While there is a stock, whenever it is about to make one of the maxim's two
/// gestures, it makes the advised one if it `keeps` the maxim, and else the other.
pub fn wins(start: &Position, maxim: Maxim, keeps: bool, nth: u32) -> bool {
    let (mut position, mut seen) = (start.clone(), FxHashSet::default());
    let mut turn = outsider_turn(start.rules(), nth, HORIZON);
    while !position.pile(Pile::Stock).is_empty() {
        let planned = [turn(&position), vec![Move::Draw]].concat();
        for step in position.steps(&planned).expect("its moves are legal") {
            // Once for each position, or it might take the move back and be overruled for ever.
            let is_met =
                |it: &Dilemma| [&it.advised, &it.tempting].contains(&&step.gesture) && seen.insert(position.key());
            let imposed =
                dilemma(maxim, &position).filter(is_met).map(|it| if keeps { it.advised } else { it.tempting });
            let instead = imposed.filter(|imposed| *imposed != step.gesture);
            for next in instead.clone().unwrap_or(step.moves()) {
                position.play(next).expect("both are legal");
            }
            if instead.is_some() {
                break;
            }
        }
    }
    outsider_wins(&position, nth, HORIZON)
}
