//! The search's unit of play: a move, or a few that belong together, and then every safe move home.

use patience_core::{Column, Lift, Move};

use crate::board::cards::{self, Card, NO_CARD};
use crate::board::rulebook::Rulebook;
use crate::board::{Board, WASTE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Only the safe moves. Every search starts with it.
    Settle,
    Draw,
    Home {
        from: u8,
    },
    /// Where only one card may move, a longer run goes card by card through empty columns.
    Shift {
        from: u8,
        to: u8,
        count: u8,
    },
    /// A shift, after which the card that it bares goes home.
    Unearth {
        from: u8,
        to: u8,
        count: u8,
    },
    TakeBack {
        card: Card,
        to: u8,
    },
}

impl Step {
    /// Plays the step, and returns how many of its moves neither draw nor send a card home.
    /// Only a draw looks at `stock`; see [`Board::draw`].
    pub fn play(self, board: &mut Board, rulebook: &Rulebook, stock: &[Card]) -> u32 {
        self.play_aloud(board, rulebook, stock, &mut |_| {})
    }

    /// The board after a step that was meant for another, if it is legal here too. A draw never is.
    pub fn tried(self, mut board: Board, rulebook: &Rulebook) -> Option<Board> {
        self.is_legal(&board, rulebook).then(|| {
            self.play(&mut board, rulebook, &[]);
            board
        })
    }

    fn is_legal(self, board: &Board, rulebook: &Rulebook) -> bool {
        let fits = |card, to: u8| match board.top(to.into()) {
            NO_CARD => cards::has(rulebook.stage(board.stock_left()).fills_space, card),
            parent => rulebook.builds(card, parent),
        };
        let is_wanted = |pile: &[Card]| pile.last().is_some_and(|&top| cards::has(board.wanted(rulebook), top));
        match self {
            Step::Settle => true,
            Step::Draw => false,
            Step::Home { from } => is_wanted(board.pile(from.into())),
            Step::Shift { from, to, count } | Step::Unearth { from, to, count } => {
                let (pile, count) = (board.pile(from.into()), usize::from(count));
                let liftable = match rulebook.rules.lift {
                    Lift::AnyGroup => pile.len(),
                    Lift::OrderedRun => rulebook.run(pile),
                    Lift::OneCard => rulebook.run(pile).min(relay_capacity(board.spaces() & !(1 << to))),
                };
                let (left, group) = pile.split_at(pile.len().saturating_sub(count));
                count <= liftable && fits(group[0], to) && (matches!(self, Step::Shift { .. }) || is_wanted(left))
            }
            Step::TakeBack { card, to } => cards::has(board.showing(), card) && fits(card, to),
        }
    }

    /// As [`Step::play`], reporting each move as the core knows it.
    pub fn play_aloud(
        self,
        board: &mut Board,
        rulebook: &Rulebook,
        stock: &[Card],
        report: &mut impl FnMut(Option<Move>),
    ) -> u32 {
        let mut effort = 0;
        match self {
            Step::Settle => {}
            Step::Draw => {
                board.draw(rulebook, stock);
                report(Some(Move::Draw));
            }
            Step::Home { from } => send_home(board, from.into(), report),
            Step::Shift { from, to, count } | Step::Unearth { from, to, count } => {
                effort = shift(board, rulebook, [from, to, count].map(usize::from), report);
                if matches!(self, Step::Unearth { .. }) {
                    send_home(board, from.into(), report);
                }
            }
            Step::TakeBack { card, to } => {
                board.take_back(card, to.into());
                report(cards::to_face(card).zip(Column::new(to.into())).map(|(face, to)| Move::TakeBack { face, to }));
                // The card has to go home again, too.
                effort = 2;
            }
        }
        while let Some(pile) = board.safe_pile(rulebook) {
            send_home(board, pile, report);
        }
        effort
    }
}

/// The moves that these steps make, one after another.
pub fn moves(mut board: Board, steps: &[Step], rulebook: &Rulebook, stock: &[Card]) -> Vec<Move> {
    let mut moves = Vec::new();
    for step in steps {
        step.play_aloud(&mut board, rulebook, stock, &mut |next| moves.extend(next));
    }
    moves
}

fn send_home(board: &mut Board, pile: usize, report: &mut impl FnMut(Option<Move>)) {
    board.send_home(pile);
    report(Some(Column::new(pile).map_or(Move::WasteHome, Move::ColumnHome)));
}

fn shift(board: &mut Board, rulebook: &Rulebook, route: [usize; 3], report: &mut impl FnMut(Option<Move>)) -> u32 {
    let [from, to, count] = route;
    let mut moves = 0;
    let mut tell = |from: usize, to: usize, count: usize| {
        moves += 1;
        report(Column::new(to).map(|to| match Column::new(from) {
            Some(from) => Move::Shift { from, to, count: count as u8 },
            None => Move::WasteToColumn(to),
        }));
    };
    if count > 1 && from != WASTE && rulebook.rules.lift == Lift::OneCard {
        relay(route, board.spaces() & !(1 << to), &mut |from, to| tell(from, to, 1));
    } else {
        tell(from, to, count);
    }
    board.shift(from, to, count);
    moves
}

/// The longest run that can move card by card with the help of these empty columns, a bit for each.
pub fn relay_capacity(spaces: u64) -> usize {
    1 << spaces.count_ones()
}

/// Moves a run one card at a time: its tail waits in an empty column while the rest goes ahead.
fn relay([from, to, count]: [usize; 3], spaces: u64, tell: &mut impl FnMut(usize, usize)) {
    if count == 1 {
        return tell(from, to);
    }
    let (space, others) = (spaces.trailing_zeros() as usize, spaces & (spaces - 1));
    // The tail moves twice, so it is kept as short as the other empty columns allow.
    let tail = count.saturating_sub(relay_capacity(others)).max(1);
    relay([from, space, tail], others, tell);
    relay([from, to, count - tail], others, tell);
    relay([space, to, tail], others, tell);
}
