mod help;
mod history;
mod intents;
mod pinned;
mod properties;
mod rules;
mod views;

use patience_core::{Column, Deal, Face, Game, Move, Pile, Position, Spot, parse_moves};

fn deal(game: &str, seed: &str) -> Deal {
    Deal { game: game.parse().unwrap(), seed: seed.parse().unwrap() }
}

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

fn face(text: &str) -> Face {
    text.parse().unwrap()
}

fn faces(text: &str) -> Vec<Face> {
    text.split_whitespace().map(face).collect()
}

fn column(number: usize) -> Pile {
    Column::new(number - 1).unwrap().into()
}

fn spot(number: usize, index: usize) -> Spot {
    Spot { pile: column(number), index }
}

/// A table with these columns (separated by `|`), stock and waste, and with the foundations built up to the
/// cards in `home`. The last column holds every other card, under a King.
fn table(game: Game, columns: &str, stock: &str, waste: &str, home: &str) -> Position {
    let mut columns: Vec<_> = columns.split('|').map(faces).collect();
    let (stock, waste) = (faces(stock), faces(waste));
    let built = |top: Face| Face::deck().filter(move |card| card.suit == top.suit && card.rank <= top.rank);
    let mut rest: Vec<_> = (0..game.rules().decks).flat_map(|_| Face::deck()).collect();
    let placed = columns.concat().into_iter().chain(stock.clone()).chain(waste.clone());
    for card in placed.chain(faces(home).into_iter().flat_map(built)) {
        rest.remove(rest.iter().position(|&other| other == card).unwrap());
    }
    rest.sort_by_key(|card| card.rank);
    columns.resize(9, Vec::new());
    columns.push(rest);
    Position::from_piles(game, &columns, &stock, &waste).unwrap()
}

/// An ending with these columns, and every other card home.
fn ending(game: Game, columns: &str) -> Position {
    Position::from_piles(game, &columns.split('|').map(faces).collect::<Vec<_>>(), &[], &[]).unwrap()
}
