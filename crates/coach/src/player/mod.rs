//! The player's decisions. Each is made from a [`View`], which cannot hold the order of the stock.

mod commitment;
mod effort;
mod last_cards;
pub mod quick;
pub mod turn;

use std::fmt;

use patience_core::{Game, Move, Position, View};
use patience_solver::board::Board;
use patience_solver::board::step::{self, Step};
use patience_solver::{Solver, Verdict};

use crate::editions::Edition;
use crate::model::Model;
use crate::model::calibration::{self, Calibration, Terms};
use crate::unseen::Unseen;
pub use effort::Effort;
use quick::QuickPlayer;
use turn::Turn;

/// Of the pass that gets home what it can, where the solver finds no win.
const SALVAGE_WIDTH: usize = 100;
/// Below this value a small stock is not worth working out.
const HOPELESS: f32 = 0.01;
/// The chance where no order of a small stock was won. A better player might still win one.
const FAINT: f32 = 0.002;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// Up to and including the next draw. With no stock, a winning line; failing that, moves that get some more cards
    /// home, if it finds any.
    pub moves: Vec<Move>,
    /// Of winning with play like this player's, over all the orders that the stock could have.
    pub chance: f32,
    /// The share of the cards that it expects to get home, which tells better from worse where a win is far off.
    pub share_home: f32,
    /// The moves that it has in mind and puts off, since a draw does not spoil them.
    pub waiting: Vec<Move>,
}

impl Plan {
    /// All that it has in mind, as a line that plays no card of the stock. It starts as `moves` does.
    pub fn intention(&self) -> Vec<Move> {
        if self.moves == [Move::Draw] { [&self.moves[..], &self.waiting].concat() } else { self.route() }
    }

    /// The moves to the position that `chance` is of, without the draw.
    pub(crate) fn route(&self) -> Vec<Move> {
        [self.moves.strip_suffix(&[Move::Draw]).unwrap_or(&self.moves), &self.waiting].concat()
    }

    fn of_ending(moves: Vec<Move>, end: &Position) -> Plan {
        let share_home = end.cards_home() as f32 / end.rules().card_count() as f32;
        Plan { moves, chance: end.is_won().into(), share_home, waiting: Vec::new() }
    }
}

/// The chance, and then the moves: `0.412 3-7 w-3 d`.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3}", self.chance)?;
        self.moves.iter().try_for_each(|next| write!(f, " {next}"))
    }
}

/// A legal move, and the chance of winning after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alternative {
    pub first: Move,
    pub chance: f32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    pub plan: Plan,
    /// Every legal move but the plan's first, best first. They share one plan's effort, so their chances are rougher.
    pub others: Vec<Alternative>,
}

/// A whole game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    pub moves: Vec<Move>,
    pub won: bool,
}

/// It keeps its caches from one decision to the next, but no answer depends on an earlier one.
pub struct Player {
    game: Game,
    pub(crate) quick: QuickPlayer,
    calibration: Calibration,
}

impl Player {
    pub fn new(model: &Model) -> Player {
        Player {
            game: model.game,
            quick: QuickPlayer::new(model.game, model.network.clone()),
            calibration: model.calibration,
        }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// # Panics
    /// If the view is of another rule set than the player's model.
    pub fn plan(&mut self, view: &View, effort: Effort) -> Plan {
        self.plan_with_terms(view, effort).0
    }

    /// Also gives what the chance was made from, if the network made it.
    #[doc(hidden)]
    pub fn plan_with_terms(&mut self, view: &View, effort: Effort) -> (Plan, Option<Terms>) {
        assert_eq!(view.game(), self.game, "the player's model is for another rule set");
        if view.unseen().is_empty() {
            return (self.plan_ending(view, effort), None);
        }
        let is_certain = view.unseen().first() == view.unseen().last();
        if is_certain && let Verdict::Won(line) = Solver::new(&view.stand_in()).run(effort.ending_nodes()) {
            let moves = line.split_inclusive(|&next| next == Move::Draw).next().unwrap_or_default().into();
            return (Plan { moves, chance: 1.0, share_home: 1.0, waiting: Vec::new() }, None);
        }
        let (board, unseen, limits) = (Board::from_view(view), Unseen::of_view(view), effort.limits(self.game));
        let turn = self.quick.search.search(board, &unseen, limits, &[]);
        if is_certain {
            return (Plan { chance: 0.0, ..self.plan_of(board, &turn).0 }, None);
        }
        if view.unseen().len() <= Edition::of(self.game).small_stock
            && effort.is_thorough()
            && turn.value.win > HOPELESS
            && let Some(turn) = last_cards::best_turn(&mut self.quick, &board, &unseen, limits)
        {
            return (Plan { chance: turn.value.win.max(FAINT), ..self.plan_of(board, &turn).0 }, None);
        }
        self.plan_of(board, &turn)
    }

    /// The best plan that starts with a draw.
    pub(crate) fn plan_to_draw(&mut self, view: &View, effort: Effort) -> Plan {
        let board = Board::from_view(view);
        let turn = self.quick.search.draw_now(board, &Unseen::of_view(view), effort.limits(self.game));
        self.plan_of(board, &turn).0
    }

    fn plan_of(&self, board: Board, turn: &Turn) -> (Plan, Option<Terms>) {
        let rulebook = self.quick.search.rulebook();
        let moves = [step::moves(board, &turn.steps, rulebook, &[]), vec![Move::Draw]].concat();
        let terms = calibration::terms(turn.value, self.game.rules(), board.stock_left());
        let waiting = step::moves(turn.end, &turn.waiting, rulebook, &[]);
        (Plan { moves, chance: self.calibration.chance(terms), share_home: turn.value.progress, waiting }, Some(terms))
    }

    /// With no stock nothing is hidden, so the solver is fair.
    fn plan_ending(&mut self, view: &View, effort: Effort) -> Plan {
        let position = view.stand_in();
        if let Verdict::Won(moves) = Solver::new(&position).run(effort.ending_nodes()) {
            let end = position.after(&moves).expect("the solver has replayed its line");
            return Plan::of_ending(moves, &end);
        }
        let board = Board::from_view(view);
        // The pass gives no steps for a deadlock, where safe moves may still be left.
        let steps = [vec![Step::Settle], self.quick.ending.best_steps(board, &[], SALVAGE_WIDTH)].concat();
        let moves = step::moves(board, &steps, self.quick.search.rulebook(), &[]);
        match position.after(&moves) {
            Ok(end) if end.cards_home() > position.cards_home() => Plan::of_ending(moves, &end),
            _ => Plan::of_ending(Vec::new(), &position),
        }
    }

    /// The plan, and a ranking of the other moves.
    ///
    /// # Panics
    /// As [`Player::plan`].
    pub fn advise(&mut self, view: &View, effort: Effort) -> Advice {
        let (plan, position) = (self.plan(view, effort), view.stand_in());
        let mut others = position.legal_moves();
        others.retain(|other| plan.moves.first() != Some(other));
        let effort = effort.split(others.len());
        let judge = |first| Alternative { first, chance: self.chance_after(&position, first, effort) };
        let mut others: Vec<_> = others.into_iter().map(judge).collect();
        others.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Advice { plan, others }
    }

    /// For a legal move from a view's stand-in.
    fn chance_after(&mut self, position: &Position, first: Move, effort: Effort) -> f32 {
        if first != Move::Draw {
            return self.plan(&position.after(&[first]).expect("the move is legal").view(), effort).chance;
        }
        // The stand-in's stock is not the real one, so the draw is judged as it looks beforehand.
        self.plan_to_draw(&position.view(), effort).chance
    }

    /// Plays a game to its end, with the effort that `effort` gives before each decision.
    /// Only the rules ever see the stock: each decision is made from the position's view.
    ///
    /// # Panics
    /// As [`Player::plan`].
    pub fn play(&mut self, start: &Position, mut effort: impl FnMut() -> Effort) -> Played {
        self.play_with(start, |player, view| player.plan(view, effort()))
    }

    #[doc(hidden)]
    pub fn play_with(&mut self, start: &Position, mut decide: impl FnMut(&mut Player, &View) -> Plan) -> Played {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        loop {
            let plan = decide(self, &position.view());
            position = position.after(&plan.moves).expect("plans are legal");
            moves.extend(&plan.moves);
            if plan.moves.is_empty() || position.is_won() {
                return Played { moves, won: position.is_won() };
            }
        }
    }

    /// The boards that the network has valued so far, as a measure of work that is the same on every machine.
    pub fn boards_valued(&self) -> u64 {
        self.quick.search.valued()
    }
}
