//! The best that is known to be possible from a position, without knowing the order of the stock.

use patience_core::{Move, Position, View};
use patience_solver::{Solver, Verdict};

use crate::{Effort, Player};

#[derive(Clone, Debug)]
pub struct Prospect {
    pub chance: f32,
    /// What to do; see [`Plan::intention`](crate::Plan::intention).
    pub plan: Vec<Move>,
    /// The moves to the position that the chance is of: the next one to draw from, or the win.
    route: Vec<Move>,
    /// Proved. It can be only where nothing is hidden.
    pub is_lost: bool,
}

/// Whether all orders of the stock are alike. Then the solver is fair.
pub fn nothing_hidden(view: &View) -> bool {
    view.unseen().first() == view.unseen().last()
}

impl Prospect {
    pub const LOST: Prospect = Prospect { chance: 0.0, plan: Vec::new(), route: Vec::new(), is_lost: true };

    /// `near` is a position close by and its prospect, which helps the solver.
    pub fn of(view: &View, player: &mut Player, effort: Effort, near: Option<(&Position, &Prospect)>) -> Prospect {
        if !nothing_hidden(view) {
            let plan = player.plan(view, effort);
            return Prospect { chance: plan.chance, plan: plan.intention(), route: plan.route(), is_lost: false };
        }
        let mut solver = Solver::new(&view.stand_in());
        near.into_iter().for_each(|(position, prospect)| solver.guide(position, &prospect.route));
        match solver.run(effort.ending_nodes()) {
            Verdict::Won(line) => Prospect { chance: 1.0, plan: line.clone(), route: line, is_lost: false },
            Verdict::Lost => Prospect::LOST,
            Verdict::Unknown => Prospect { is_lost: false, ..Prospect::LOST },
        }
    }

    /// The same prospect after `made`, if that was one of its moves or can be taken back. A search can miss what the
    /// one before it found, and that must not count against the move.
    pub fn kept(&self, before: &Position, made: Move, after: &Position) -> Option<Prospect> {
        let goal = before.after(&self.route).ok()?.key();
        let without = self.route.iter().position(|&planned| planned == made);
        let without = without.map(|place| [&self.route[..place], &self.route[place + 1..]].concat());
        let back = || {
            let undoes = |&back: &Move| after.after(&[back]).is_ok_and(|undone| undone.key() == before.key());
            let back = after.legal_moves().into_iter().filter(|&back| back != Move::Draw).find(undoes)?;
            Some([&[back], &self.route[..]].concat())
        };
        let route = without.filter(|route| after.after(route).is_ok_and(|end| end.key() == goal)).or_else(back)?;
        let draws_now = route.is_empty() && after.check(Move::Draw).is_ok();
        Some(Prospect { plan: if draws_now { vec![Move::Draw] } else { route.clone() }, route, ..*self })
    }
}
