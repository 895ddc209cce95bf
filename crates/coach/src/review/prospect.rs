//! The best that the fair player finds from a position, without knowing the order of the stock.

use patience_core::{Draw, Move, Pile, Position};
use patience_solver::{Solver, Verdict};

use crate::editions::Edition;
use crate::model::network::Value;
use crate::player::{Effort, Plan, Player};

/// A move that seems to cost this much is looked at again with so many times the effort, before it is suspected.
const SECOND_LOOK: (f32, u8) = (0.04, 4);

#[derive(Clone, Debug)]
pub struct Prospect {
    /// Where the route starts.
    pub position: Position,
    /// The network's word, or the solver's where nothing is hidden.
    pub value: Value,
    /// What to do; see [`Plan::intention`].
    pub plan: Vec<Move>,
    /// The moves to the position that the value is of: the next one to draw from, or the win.
    pub route: Vec<Move>,
    /// How many of them are made before play-outs start. Where those take care, that leaves out those that can
    /// wait, since making one too soon can lose. Elsewhere a hasty player might not find them again.
    binding: usize,
    /// Proved. It can be only where nothing is hidden.
    pub is_lost: bool,
}

/// What a gesture leaves.
pub enum Left {
    /// All that there was: the gesture was part of the plan, in whatever order, or it can be taken back.
    All(Prospect),
    Other(Prospect),
}

/// Whether all orders of the stock are alike. Then the solver is fair.
pub fn nothing_hidden(position: &Position) -> bool {
    position.pile(Pile::Stock).windows(2).all(|pair| pair[0].face() == pair[1].face())
}

/// Whether play-outs from here search widely.
pub fn needs_care(position: &Position) -> bool {
    position.pile(Pile::Stock).len() <= Edition::of(position.game()).careful_stock
}

/// Whether the gesture shows cards that could not be known.
pub fn gambles(position: &Position, gesture: &[Move]) -> bool {
    gesture == [Move::Draw] && !nothing_hidden(position)
}

impl Prospect {
    pub fn of(position: &Position, player: &mut Player) -> Prospect {
        Prospect::search(position, player, Effort::FULL, None)
    }

    /// `near` is close by, and helps the solver.
    fn search(position: &Position, player: &mut Player, effort: Effort, near: Option<&Prospect>) -> Prospect {
        if !nothing_hidden(position) {
            return Prospect::of_plan(position, &player.plan(&position.view(), effort));
        }
        let mut solver = Solver::new(position);
        near.into_iter().for_each(|near| solver.steer_by(&near.position, &near.route));
        match solver.run(effort.ending_nodes()) {
            Verdict::Won(line) => Prospect::of_ending(position, Some(line), false),
            verdict => Prospect::of_ending(position, None, verdict == Verdict::Lost),
        }
    }

    fn of_plan(position: &Position, plan: &Plan) -> Prospect {
        let value = Value { win: plan.chance, progress: plan.share_home };
        let route = plan.route();
        let binding = route.len() - if needs_care(position) { plan.waiting.len() } else { 0 };
        Prospect { position: position.clone(), value, plan: plan.intention(), route, binding, is_lost: false }
    }

    fn of_ending(position: &Position, win: Option<Vec<Move>>, is_lost: bool) -> Prospect {
        let (chance, line) = (f32::from(win.is_some()), win.unwrap_or_default());
        let value = Value { win: chance, progress: chance };
        Prospect { position: position.clone(), value, plan: line.clone(), binding: line.len(), route: line, is_lost }
    }

    /// The position that play-outs start from.
    pub fn outset(&self) -> Position {
        self.position.after(&self.route[..self.binding]).expect("routes are legal")
    }

    /// The position that the value is of.
    fn goal(&self) -> Position {
        self.position.after(&self.route).expect("routes are legal")
    }

    /// For legal moves. If they gamble, it is the prospect before their cards are seen.
    pub fn after(&self, moves: &[Move], player: &mut Player) -> Left {
        if gambles(&self.position, moves) {
            return self.of_drawing(player);
        }
        let after = self.position.after(moves).expect("the moves are legal");
        if self.is_lost {
            return Left::All(Prospect::of_ending(&after, None, true));
        }
        if let Some(reordered) = self.without(moves, &after) {
            return Left::All(reordered);
        }
        let mut look = |effort| Prospect::search(&after, player, effort, Some(self));
        if nothing_hidden(&after) && self.value.win == 0.0 {
            // The solver has just failed nearby, and would mostly spend its whole budget again.
            return Left::All(look(Effort::FULL.split(10)));
        }
        match self.by_going_back(moves, &after) {
            Some(back) => Left::All(look(Effort::FULL).or_better(back)),
            None => Left::Other(self.twice_if_worse(look)),
        }
    }

    fn of_drawing(&self, player: &mut Player) -> Left {
        let waste = |position: &Position| position.pile(Pile::Waste).len();
        let can_wait = self.position.rules().draw == Draw::ToWaste && waste(&self.goal()) == waste(&self.position);
        if can_wait || self.route.is_empty() {
            return Left::All(self.clone());
        }
        let view = self.position.view();
        Left::Other(
            self.twice_if_worse(|effort| Prospect::of_plan(&self.position, &player.plan_to_draw(&view, effort))),
        )
    }

    /// A search can miss what the one before it found, and that must not count against the move.
    fn twice_if_worse(&self, mut look: impl FnMut(Effort) -> Prospect) -> Prospect {
        let first = look(Effort::FULL);
        let is_suspect = self.value.win - first.value.win >= SECOND_LOOK.0 && !first.is_lost;
        if is_suspect { look(Effort::FULL.times(SECOND_LOOK.1)).or_better(first) } else { first }
    }

    fn or_better(self, other: Prospect) -> Prospect {
        if other.value.score() > self.value.score() { other } else { self }
    }

    /// The same goal, if the route still leads there with these moves taken out of it.
    fn without(&self, made: &[Move], after: &Position) -> Option<Prospect> {
        let (mut route, mut binding) = (self.route.clone(), self.binding);
        for made in made {
            route.remove(route[..binding].iter().position(|planned| planned == made)?);
            binding -= 1;
        }
        self.by_route(route, binding, after)
    }

    /// The same goal, if one gesture takes the moves back.
    fn by_going_back(&self, made: &[Move], after: &Position) -> Option<Prospect> {
        let reverse = |&made: &Move| match made {
            Move::Shift { from, to, count } => Some(Move::Shift { from: to, to: from, count }),
            Move::ColumnHome(to) => Some(Move::TakeBack { face: self.position.top(to.into())?, to }),
            Move::TakeBack { to, .. } => Some(Move::ColumnHome(to)),
            Move::Draw | Move::WasteHome | Move::WasteToColumn(_) => None,
        };
        let back: Vec<_> = made.iter().rev().map(reverse).collect::<Option<_>>()?;
        self.by_route([back, self.route.clone()].concat(), self.binding + made.len(), after)
    }

    fn by_route(&self, route: Vec<Move>, binding: usize, after: &Position) -> Option<Prospect> {
        (after.after(&route).ok()?.key() == self.goal().key()).then(|| {
            let draws_now = binding == 0 && after.check(Move::Draw).is_ok();
            let plan = if draws_now { [&[Move::Draw], &route[..]].concat() } else { route.clone() };
            Prospect { position: after.clone(), plan, route, binding, ..*self }
        })
    }
}
