//! Judges the moves of a game, one after another, each by what could be known when it was made.

mod prospect;
mod scale;

use fastrand::Rng;
use patience_core::{Draw, Face, Move, Position, Refusal, View};

use crate::{Effort, Player, correct};
use crate::{Judgement, Label, Trial};
use prospect::{Prospect, nothing_hidden};

/// A move that seems to cost something is looked at again with this many times the effort, before it is blamed.
const SECOND_LOOK: u8 = 8;
/// A row's luck is measured against so many rows that might have come.
const SAMPLED_ROWS: u64 = 24;

/// A game under review, at some position. No judgement depends on a later move, or on a card not yet drawn.
#[derive(Clone)]
pub struct Reviewer {
    position: Position,
    prospect: Prospect,
}

impl Reviewer {
    /// # Panics
    /// If the position is of another rule set than the player's model.
    pub fn new(start: &Position, player: &mut Player) -> Reviewer {
        Reviewer { position: start.clone(), prospect: Prospect::of(&start.view(), player, Effort::FULL, None) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The fair chance of winning from here.
    pub fn chance(&self) -> f32 {
        self.prospect.chance
    }

    /// Makes a move, and judges it.
    pub fn judge(&mut self, made: Move, player: &mut Player) -> Result<Judgement, Refusal> {
        let mut position = self.position.clone();
        position.play(made)?;
        let (view, best) = (self.position.view(), self.chance());
        let gambles = made == Move::Draw && !nothing_hidden(&view);
        let prospect = if gambles {
            Prospect::of(&position.view(), player, Effort::FULL, None)
        } else {
            self.prospect_after(made, &position, player)
        };
        let (chosen, expected) = if gambles {
            self.odds_of_drawing(&view, prospect.chance, player)
        } else {
            (prospect.chance, prospect.chance)
        };

        let label = match scale::of_choice(best, chosen) {
            Label::Fine => scale::of_draw(expected, prospect.chance),
            // The solver has lost sight of the win, which may still be there.
            _ if nothing_hidden(&view) && !prospect.is_lost => Label::Doubtful,
            error => error,
        };
        let correction = label.is_error().then(|| correct(&self.position, &[made], &self.prospect.plan)).flatten();
        let (chance, cost) = (prospect.chance, (best - chosen).max(0.0));
        *self = Reviewer { position, prospect };
        Ok(Judgement { label, chance, cost, luck: chance - expected, correction, ..Judgement::default() })
    }

    /// Judges moves as one choice, as far as their first draw, without making them.
    pub fn try_out(&self, moves: &[Move], player: &mut Player) -> Result<Trial, Refusal> {
        let (mut branch, mut chance, mut harm) = (self.clone(), self.chance(), None);
        for &made in moves.split_inclusive(|&made| made == Move::Draw).next().unwrap_or_default() {
            let (before, judgement) = (branch.chance(), branch.judge(made, player)?);
            chance = if made == Move::Draw { before - judgement.cost } else { judgement.chance };
            harm = harm.or(judgement.correction.and_then(|correction| correction.harm));
        }
        let is_as_good = !scale::of_choice(self.chance(), chance).is_error();
        Ok(Trial { is_as_good, chance, harm: harm.filter(|_| !is_as_good) })
    }

    /// After a move that shows nothing new.
    fn prospect_after(&self, made: Move, after: &Position, player: &mut Player) -> Prospect {
        if self.prospect.is_lost {
            return Prospect::LOST;
        }
        let (view, kept) = (after.view(), self.prospect.kept(&self.position, made, after));
        let mut look = |effort| Prospect::of(&view, player, effort, Some((&self.position, &self.prospect)));
        let found = match kept {
            Some(kept) if kept.chance == 1.0 => kept,
            Some(kept) => Some(look(Effort::FULL)).filter(|fresh| fresh.chance >= kept.chance).unwrap_or(kept),
            None => look(Effort::FULL),
        };
        let is_suspect = scale::of_choice(self.chance(), found.chance).is_error() && !found.is_lost;
        let second = is_suspect.then(|| look(Effort::FULL.times(SECOND_LOOK)));
        second.filter(|second| second.chance >= found.chance).unwrap_or(found)
    }

    /// What a draw from here is worth as a choice, and the chance to expect after it, where the player `got` another.
    ///
    /// The network's estimate serves for both unless it would earn the draw a label. Then it is checked against the
    /// cards that might have come, so that an error of the network is not called the player's, or luck.
    fn odds_of_drawing(&self, view: &View, got: f32, player: &mut Player) -> (f32, f32) {
        let is_planned = self.prospect.plan.first() == Some(&Move::Draw);
        let estimate = if is_planned { self.chance() } else { player.plan_to_draw(view, Effort::FULL).chance };
        if !scale::of_choice(self.chance(), estimate).is_error() && scale::of_draw(estimate, got) == Label::Fine {
            return (estimate, estimate);
        }
        let mean = mean_after_drawing(view, player);
        let is_suspect = scale::of_choice(self.chance(), estimate).is_error();
        (if is_suspect { estimate.max(mean) } else { estimate }, mean)
    }
}

fn mean_after_drawing(view: &View, player: &mut Player) -> f32 {
    let worlds: Vec<(Position, usize)> = match view.game().rules().draw {
        Draw::Row => {
            (0..SAMPLED_ROWS).map(|seed| (view.imagine(|stock| Rng::with_seed(seed).shuffle(stock)), 1)).collect()
        }
        Draw::ToWaste => {
            let twins = view.unseen().chunk_by(Face::eq);
            twins.map(|twins| (view.imagine(|stock| put_on_top(twins[0], stock)), twins.len())).collect()
        }
    };
    let mut chance_in = |world: &Position| {
        let drawn = world.after(&[Move::Draw]).expect("the stock has cards");
        Prospect::of(&drawn.view(), player, Effort::FULL, None).chance
    };
    let total: f32 = worlds.iter().map(|(world, weight)| chance_in(world) * *weight as f32).sum();
    total / worlds.iter().map(|(_, weight)| weight).sum::<usize>() as f32
}

fn put_on_top(card: Face, stock: &mut [Face]) {
    stock.sort_by_key(|&other| other == card);
}
