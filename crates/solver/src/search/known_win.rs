//! A known winning line from a nearby position, as something to steer toward and to rejoin.

use patience_core::{Move, Pile, Position};

use crate::board::Board;
use crate::board::cards::Cards;
use crate::board::rulebook::Rulebook;
use crate::board::step::Step;
use crate::eval::{Evaluator, Summary};

/// By the number of cards left in the stock. It only orders the search, so no verdict rests on it.
#[derive(Default)]
pub struct KnownWin(Vec<Stretch>);

/// The part of the line between two draws.
#[derive(Default)]
pub struct Stretch {
    /// The key of each board and its place in the line, sorted.
    places: Vec<(u64, i32)>,
    /// The place and the looks of the last board.
    pub end: i32,
    likeness: [Cards; 6],
}

impl KnownWin {
    /// Nothing unless the line wins, and shares its stock with `position`.
    pub fn new(
        start: &Position,
        line: &[Move],
        position: &Position,
        rulebook: &Rulebook,
        evaluator: &mut Evaluator,
    ) -> Option<KnownWin> {
        let stock = position.pile(Pile::Stock);
        let same_stock = stock.iter().zip(start.pile(Pile::Stock)).all(|(ours, theirs)| ours.face() == theirs.face());
        (start.game() == position.game() && same_stock).then_some(())?;
        let mut stretches: Vec<_> = (0..=stock.len()).map(|_| Stretch::default()).collect();
        let mut along = start.clone();
        for place in 0..=line.len() {
            if let Some(stretch) = stretches.get_mut(along.pile(Pile::Stock).len()) {
                let mut board = Board::new(&along);
                Step::Settle.play(&mut board, rulebook, &[]);
                let summary = evaluator.summarise(&board, rulebook);
                (stretch.end, stretch.likeness) = (place as i32, likeness(&board, &summary));
                stretch.places.push((summary.key, stretch.end));
            }
            line.get(place).map(|&next| along.play(next)).transpose().ok()?;
        }
        stretches.iter_mut().for_each(|stretch| stretch.places.sort_unstable());
        along.is_won().then_some(KnownWin(stretches))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn stretch(&self, board: &Board) -> Option<&Stretch> {
        self.0.get(usize::from(board.stock_left())).filter(|stretch| !stretch.places.is_empty())
    }
}

/// The sets of cards by which boards are compared: those home, in the waste, out of order and uncovered.
fn likeness(board: &Board, Summary { piles, .. }: &Summary) -> [Cards; 6] {
    let ([first, second, third], [top, near, far]) = (*board.home(), piles.heads);
    [first, second, third, piles.waste.near | piles.waste.far, top | near | far, piles.reach[0]]
}

impl Stretch {
    /// Roughly, the number of cards in which a board differs from the stretch's last.
    pub fn distance(&self, board: &Board, summary: &Summary) -> i32 {
        self.likeness
            .iter()
            .zip(likeness(board, summary))
            .map(|(ours, theirs)| (ours ^ theirs).count_ones() as i32)
            .sum()
    }

    /// The latest place in the line with this key.
    pub fn place(&self, key: u64) -> Option<i32> {
        let &(found, place) = self.places[..self.places.partition_point(|&(other, _)| other <= key)].last()?;
        (found == key).then_some(place)
    }
}
