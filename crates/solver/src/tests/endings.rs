//! Small positions on the edge between won and lost, each decided by trying every legal move of the core.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::LazyLock;

use fastrand::Rng;
use patience_core::{Column, Draw, Face, Game, Lift, Move, Pile, Position, Rules, Suit};

/// For each game: the walks, the swaps that block the start of each, and the swaps of the walk itself.
const WALKS: usize = 20;
const BLOCKING_SWAPS: usize = 400;
const SWAPS: usize = 50;
/// Unpruned search gives up after meeting this many positions.
const PATIENCE: usize = 1500;

pub struct Ending {
    pub position: Position,
    pub winnable: bool,
}

pub fn endings(game: Game) -> &'static [Ending] {
    static ALL: LazyLock<Vec<(Game, Vec<Ending>)>> =
        LazyLock::new(|| Game::all().map(|game| (game, sample(game))).collect());
    &ALL.iter().find(|(of, _)| *of == game).unwrap().1
}

/// Most random endings are won in many ways, and would survive unsound pruning. So this swaps cards until an ending
/// is blocked, and then walks among lost ones toward those with more play in them. The wins that it meets are narrow.
fn sample(game: Game) -> Vec<Ending> {
    let (mut random, mut endings) = (Rng::with_seed(7), Vec::new());
    for _ in 0..WALKS {
        let mut cards = cards_in_play(game, &mut random);
        let in_waste = match game.rules() {
            Rules { draw: Draw::Row, .. } => 0,
            // Where any group moves, only the waste can hold a card out of reach.
            Rules { lift: Lift::AnyGroup, .. } => cards.len() - random.usize(14..20),
            _ => random.usize(..8),
        };
        let outside = [random.usize(..5), in_waste];
        let freedom = |cards: &Vec<Face>| freedom(lay_out(game, cards, outside));
        for _ in 0..BLOCKING_SWAPS {
            cards = std::cmp::min_by_key(with_a_swap(&cards, &mut random), cards, freedom);
        }
        let mut most_met = 0;
        for _ in 0..SWAPS {
            let swapped = with_a_swap(&cards, &mut random);
            let position = lay_out(game, &swapped, outside);
            let Some((winnable, met)) = search(&position) else { continue };
            if !winnable && met >= most_met / 2 {
                (cards, most_met) = (swapped, most_met.max(met));
            }
            endings.push(Ending { position, winnable });
        }
    }
    endings
}

/// The legal moves, now and after each draw.
fn freedom(position: Position) -> usize {
    let drawing = std::iter::successors(Some(position), |position| position.after(&[Move::Draw]).ok());
    drawing.map(|position| position.legal_moves().len()).sum()
}

fn with_a_swap(cards: &[Face], random: &mut Rng) -> Vec<Face> {
    let mut swapped = cards.to_vec();
    swapped.swap(random.usize(..cards.len()), random.usize(..cards.len()));
    swapped
}

/// Cards taken from the tops of full foundations.
fn cards_in_play(game: Game, random: &mut Rng) -> Vec<Face> {
    let foundation = |suit| Face::deck().filter(|face| face.suit == suit).collect::<Vec<_>>();
    let mut foundations: Vec<_> = (0..game.rules().decks).flat_map(|_| Suit::ALL).map(foundation).collect();
    let (size, mut cards) = (random.usize(24..36), Vec::new());
    random.shuffle(&mut foundations);
    while cards.len() < size {
        // Favouring some foundations leaves them low, which makes for longer runs.
        let from = random.usize(..foundations.len()).min(random.usize(..foundations.len()));
        cards.extend(foundations[from].pop());
    }
    random.shuffle(&mut cards);
    cards
}

/// The last cards go to the stock and the waste, and the others in rows onto the columns.
fn lay_out(game: Game, cards: &[Face], [in_stock, in_waste]: [usize; 2]) -> Position {
    let (dealt, outside) = cards.split_at(cards.len() - in_stock - in_waste);
    let column = |index| dealt.iter().copied().skip(index).step_by(Column::COUNT).collect();
    let columns: Vec<_> = (0..Column::COUNT).map(column).collect();
    Position::from_piles(game, &columns, &outside[..in_stock], &outside[in_stock..]).unwrap()
}

/// Nothing if there are too many positions to tell.
pub fn can_be_won(start: &Position) -> Option<bool> {
    search(start).map(|(winnable, _)| winnable)
}

/// Also gives the number of positions met. The order in which they are tried only finds wins sooner.
fn search(start: &Position) -> Option<(bool, usize)> {
    let (mut keys, mut met) = (HashSet::from([start.key()]), vec![start.clone()]);
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, index))) = open.pop() {
        if met[index].is_won() {
            return Some((true, met.len()));
        }
        for next in met[index].legal_moves() {
            let next = met[index].after(&[next]).unwrap();
            if keys.insert(next.key()) {
                open.push(Reverse((disorder(&next), met.len())));
                met.push(next);
            }
        }
        if met.len() > PATIENCE {
            return None;
        }
    }
    Some((false, met.len()))
}

fn disorder(position: &Position) -> usize {
    let columns = Column::all().map(|column| position.pile(column.into()));
    let rising = columns.flat_map(|pile| pile.windows(2)).filter(|pair| pair[1].face().rank > pair[0].face().rank);
    let outside = position.pile(Pile::Stock).len() + position.pile(Pile::Waste).len();
    position.rules().card_count() - position.cards_home() + 2 * (rising.count() + outside)
}
