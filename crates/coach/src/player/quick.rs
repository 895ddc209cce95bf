//! The fair player in a hurry, on the search's own boards. The network learns from its games, and play-outs are its games.

use std::ops::ControlFlow;

use patience_core::{Draw, Game};
use patience_solver::board::cards::{self, Card, Cards};
use patience_solver::board::step::Step;
use patience_solver::board::{Board, WASTE};
use patience_solver::internals::EndingSearch;

use super::turn::{Limits, TurnSearch};
use crate::editions::Edition;
use crate::model::network::{Network, Value};
use crate::unseen::Unseen;

/// The solver's boards that cost as much as one of the network's.
const NODES_PER_BOARD: u64 = 4;
/// A play-out is cut short where the network gives a win, or a loss, less than this chance,
const FOREGONE: f32 = 0.015;
/// but not before so many draws, since it is there to check the network.
const LEAST_DRAWS: usize = 6;
/// A game that starts with fewer cards than this is short, so it can be played with care. The network errs most there, too.
const SHORT_GAME: usize = 12;
/// How many times as wide a careful search is.
const CARE: usize = 3;

/// The end of a turn.
#[derive(Clone, Copy)]
pub struct Moment {
    /// To draw from.
    pub board: Board,
    /// The same after the steps that wait, and its value.
    pub goal: Board,
    pub value: Value,
    pub unseen: Unseen,
}

pub struct QuickPlayer {
    pub search: TurnSearch,
    pub ending: EndingSearch,
    pub limits: Limits,
    pub ending_width: usize,
}

impl QuickPlayer {
    pub fn new(game: Game, network: Network) -> QuickPlayer {
        let Edition { quick: limits, ending_width, .. } = Edition::of(game);
        QuickPlayer {
            search: TurnSearch::new(game.rules(), network),
            ending: EndingSearch::new(game.rules()),
            limits,
            ending_width,
        }
    }

    /// So far, in boards valued or their like. It is the same on every machine.
    pub fn work(&self) -> u64 {
        self.search.valued() + self.ending.nodes() / NODES_PER_BOARD
    }

    /// Plays until the game ends or `visit` says how it would. Only the draws
    /// see `stock`, whose first card to come is its last.
    pub fn play(
        &mut self,
        board: Board,
        in_mind: &[Step],
        stock: &[Card],
        visit: impl FnMut(&Moment) -> ControlFlow<Value>,
    ) -> Value {
        self.play_with(false, board, in_mind, stock, visit)
    }

    fn play_with(
        &mut self,
        with_care: bool,
        mut board: Board,
        in_mind: &[Step],
        stock: &[Card],
        mut visit: impl FnMut(&Moment) -> ControlFlow<Value>,
    ) -> Value {
        let (mut unseen, mut goal, mut playable) = (Unseen::new(stock), board, Cards::MAX);
        let (mut waiting, with_care) = (in_mind.to_vec(), with_care || stock.len() < SHORT_GAME);
        let limits = if with_care { Limits { width: CARE * self.limits.width, ..self.limits } } else { self.limits };
        while board.stock_left() > 1 {
            // A card that the last search had no place for changes no plan.
            let value = if self.search.rulebook().rules.draw == Draw::Row || cards::has(playable, board.top(WASTE)) {
                let turn = self.search.search(board, &unseen, limits, &waiting);
                (board, goal, waiting, playable) = (turn.end, turn.goal, turn.waiting, self.search.playable());
                turn.value
            } else {
                self.search.value(&goal, &unseen)
            };
            if let ControlFlow::Break(end) = visit(&Moment { board, goal, value, unseen }) {
                return end;
            }
            let before = board.stock_left();
            [&mut board, &mut goal].into_iter().for_each(|board| board.draw(self.search.rulebook(), stock));
            unseen.remove(&stock[board.stock_left().into()..before.into()]);
        }
        self.finish(board, &stock[..board.stock_left().into()], with_care)
    }

    /// Draws from the board, and plays on until the end is foregone.
    pub fn play_out(&mut self, board: Board, in_mind: &[Step], stock: &[Card]) -> Value {
        self.play_out_with(false, board, in_mind, stock)
    }

    /// `with_care` plays even a long game as a short one is played.
    pub fn play_out_with(&mut self, with_care: bool, mut board: Board, in_mind: &[Step], stock: &[Card]) -> Value {
        board.draw(self.search.rulebook(), stock);
        let mut draws = 0;
        self.play_with(with_care, board, in_mind, &stock[..board.stock_left().into()], |&Moment { value, .. }| {
            draws += 1;
            let is_foregone = draws >= LEAST_DRAWS && value.win.min(1.0 - value.win) < FOREGONE;
            if is_foregone { ControlFlow::Break(value) } else { ControlFlow::Continue(()) }
        })
    }

    /// The last card is no secret.
    fn finish(&mut self, mut board: Board, stock: &[Card], with_care: bool) -> Value {
        let search = if with_care { EndingSearch::best_steps_with_care } else { EndingSearch::best_steps };
        let rulebook = self.search.rulebook();
        for step in search(&mut self.ending, board, stock, self.ending_width) {
            step.play(&mut board, rulebook, stock);
        }
        Value { win: board.is_won().into(), progress: board.cards_home() as f32 / rulebook.rules.card_count() as f32 }
    }
}
