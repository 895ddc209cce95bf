//! Judges one choice by itself.

use patience_core::{Move, Position};

use super::contest::Ruling;
use super::judgement::Trial;
use super::pass::{Field, Stop};
use super::prospect::{Left, Prospect, gambles};
use super::rollout::Rollout;
use crate::player::Player;
use crate::reason::correct;

/// In boards: some half a second in a browser.
const BUDGET: u64 = 150_000;

/// Judges moves as one choice, as far as their first draw, by paired play-outs. None if they are not legal.
///
/// # Panics
/// If the position is of another rule set than the player's model.
pub fn try_out(position: &Position, moves: &[Move], player: &mut Player) -> Option<Trial> {
    let mut field = Field::default();
    let before = field.stop(Prospect::of(position, player));
    judge(field, &before, moves, player).map(|(trial, _)| trial)
}

/// `field` has what is known of `before`. Also gives the chance before the moves.
pub fn judge(mut field: Field, before: &Stop, moves: &[Move], player: &mut Player) -> Option<(Trial, f32)> {
    let position = &before.prospect.position;
    let moves = moves.split_inclusive(|&made| made == Move::Draw).next()?;
    let (lead_in, last) = moves.split_at(moves.len() - 1);
    let ends_in_a_gamble = position.after(moves).is_ok().then(|| gambles(position, last))?;
    let branch = if ends_in_a_gamble && !lead_in.is_empty() {
        let (Left::All(led) | Left::Other(led)) = before.prospect.after(lead_in, player);
        let (Left::All(left) | Left::Other(left)) = led.after(last, player);
        field.rival(before, left)
    } else {
        field.branch(before, moves, player)
    };
    let mut rollout = Rollout::new(field, BUDGET);
    rollout.plan();
    while !rollout.is_over {
        rollout.advance(player);
    }
    let contest = branch.contest.map(|place| rollout.field.contests[place]);
    let (ruling, cards_lost) =
        (contest.and_then(|it| it.ruling), contest.and_then(|it| it.cards_lost(&rollout.field.outsets)));
    let is_as_good = ruling.is_none_or(|ruling| ruling == Ruling::Cleared);
    let harm = correct(position, moves, &before.prospect.plan).and_then(|it| it.harm).filter(|_| !is_as_good);
    Some((
        Trial { is_as_good, chance: rollout.chance(branch.stop.outset), cards_lost, harm },
        rollout.chance(before.outset),
    ))
}
