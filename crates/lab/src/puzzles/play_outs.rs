//! Quick games from the end of a turn, in pairs on the same orders of the stock. They start from a position's view,
//! so nothing depends on its real order.

use fastrand::Rng;
use patience_coach::internals::Unseen;
use patience_coach::internals::quick::QuickPlayer;
use patience_coach::internals::turn::Limits;
use patience_coach::{Model, Setback};
use patience_core::{Move, Position};
use patience_solver::board::step::{self, Step};
use patience_solver::board::{self, Board};

use super::HORIZON;
use crate::grading::outsider_wins;

/// Who plays on after the draw.
#[derive(Clone, Copy)]
pub enum Players {
    Fair,
    /// Another for each order of the stock.
    ShortSighted,
}

/// How many times as wide as the quick player's a search is.
#[derive(Clone, Copy)]
pub enum Care {
    Glance = 1,
    Usual = 5,
    /// Before a move is faulted: a plan that the search has missed must not count against it.
    Thorough = 15,
}

/// The fair player's turn, and how play-outs from its end have gone.
#[derive(Clone)]
pub struct Outset {
    /// The moves before the draw, and those that it puts off.
    pub binding: Vec<Move>,
    pub waiting: Vec<Move>,
    /// The network's chance.
    pub guess: f32,
    end: Board,
    in_mind: Vec<Step>,
    wins: Vec<f32>,
}

/// Of a difference in the chance.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f32,
    pub error: f32,
}

impl Estimate {
    pub fn of(samples: &[f32]) -> Estimate {
        let count = samples.len() as f32;
        let mean = samples.iter().sum::<f32>() / count;
        // As if half a sample more had differed, since a few alike do not show that all are.
        let squares = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f32>() + 0.5;
        Estimate { mean, error: squares.sqrt() / count }
    }
}

impl Outset {
    /// As [`Plan::intention`](patience_coach::Plan::intention).
    pub fn intention(&self) -> Vec<Move> {
        [if self.binding.is_empty() { &[Move::Draw] } else { &self.binding[..] }, &self.waiting].concat()
    }

    pub fn percent(&self) -> u8 {
        (100.0 * self.wins.iter().sum::<f32>() / self.wins.len() as f32).round() as u8
    }

    /// On the orders that both were played on.
    pub fn gain_over(&self, other: &Outset) -> Estimate {
        Estimate::of(&self.wins.iter().zip(&other.wins).map(|(own, others)| own - others).collect::<Vec<_>>())
    }
}

pub struct PlayOuts(QuickPlayer);

impl PlayOuts {
    pub fn new(model: &Model) -> PlayOuts {
        PlayOuts(QuickPlayer::new(model.game, model.network.clone()))
    }

    /// The best turn that starts with these legal moves, which are a draw or have none.
    pub fn outset(&mut self, position: &Position, first: &[Move], care: Care) -> Outset {
        let (draws, quick) = (first == [Move::Draw], self.0.limits);
        let made = if draws { &[] } else { first };
        let view = position.after(made).expect("the moves are legal").view();
        let (board, unseen) = (Board::from_view(&view), Unseen::of_view(&view));
        let limits = Limits { width: quick.width * care as usize, boards: quick.boards * care as usize, ..quick };
        let search = &mut self.0.search;
        let turn =
            if draws { search.draw_now(board, &unseen, limits) } else { search.search(board, &unseen, limits, &[]) };
        Outset {
            binding: [made, &step::moves(board, &turn.steps, search.rulebook(), &[])].concat(),
            waiting: step::moves(turn.end, &turn.waiting, search.rulebook(), &[]),
            guess: turn.value.win,
            end: turn.end,
            in_mind: turn.waiting,
            wins: Vec::new(),
        }
    }

    /// The same, but it also tries going on as `best` does.
    pub fn rival(&mut self, position: &Position, gesture: &[Move], best: &Outset, care: Care) -> Outset {
        let (own, followed) = (self.outset(position, gesture, care), Setback::of(position, gesture, &best.binding));
        let goes_on = gesture != [Move::Draw] && followed.line.len() > gesture.len();
        let followed = goes_on.then(|| self.outset(position, &followed.line, care));
        followed.filter(|followed| followed.guess >= own.guess).unwrap_or(own)
    }

    /// Until it has been played on so many orders, which are the same for all outsets of the position.
    pub fn play(&mut self, position: &Position, outset: &mut Outset, orders: usize, by: Players) {
        let stand_in = position.view().stand_in();
        for nth in outset.wins.len()..orders {
            let mut random = Rng::with_seed(stand_in.key().wrapping_add(nth as u64));
            outset.wins.push(match by {
                Players::Fair => {
                    let mut stock = board::stock(&stand_in);
                    random.shuffle(&mut stock);
                    self.0.play_out(outset.end, &outset.in_mind, &stock).win
                }
                Players::ShortSighted => {
                    let world = position.view().imagine(|stock| random.shuffle(stock));
                    let drawn = world.after(&[&outset.binding[..], &[Move::Draw]].concat()).expect("the turn is legal");
                    outsider_wins(&drawn, nth as u32, HORIZON).into()
                }
            });
        }
    }
}
