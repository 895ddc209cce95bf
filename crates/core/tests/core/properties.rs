//! What holds in every position, checked along seeded random games.

use std::collections::HashSet;

use fastrand::Rng;
use patience_core::{Column, Deal, Face, Game, History, Intent, Move, Position, Seed, Spot, parse_moves, write_moves};

use crate::{deal, moves};

/// Random play from the deal, and from points along winning lines, since only those reach the endings.
fn random_games() -> Vec<History> {
    let mut rng = Rng::with_seed(1);
    let mut games: Vec<_> = (Game::all().cycle().take(10))
        .map(|game| History::new(Deal { game, seed: Seed::new(rng.u128(1..=Seed::MAX.number())).unwrap() }))
        .collect();
    for line in include_str!("../data/winning-lines.txt").lines() {
        let words: Vec<_> = line.splitn(4, ' ').collect();
        let line = moves(words[3]);
        for kept in [line.len() / 2, line.len() - 40] {
            games.push(History::new(deal(words[0], words[1])));
            games.last_mut().unwrap().play(&line[..kept]).unwrap();
        }
    }
    for game in &mut games {
        for _ in 0..80 {
            game.play(rng.choice(game.position().legal_moves()).as_slice()).unwrap();
        }
    }
    games
}

fn random_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for mut game in random_games() {
        while game.undo() && game.undo() {
            positions.push(game.position().clone());
        }
    }
    assert!(positions.len() > 500);
    positions
}

fn every_move(longest: u8) -> Vec<Move> {
    let mut all = vec![Move::Draw, Move::WasteHome];
    for to in Column::all() {
        all.extend([Move::WasteToColumn(to), Move::ColumnHome(to)]);
        all.extend(Face::deck().map(|face| Move::TakeBack { face, to }));
        all.extend(Column::all().flat_map(|from| (1..=longest).map(move |count| Move::Shift { from, to, count })));
    }
    all
}

#[test]
fn cards_are_conserved() {
    for position in random_positions() {
        let cards: Vec<_> = position.piles().flat_map(|pile| position.pile(pile).to_vec()).collect();
        let mut ids: Vec<_> = cards.iter().map(|card| card.id()).collect();
        ids.sort();
        assert_eq!(ids, (0..position.rules().card_count()).collect::<Vec<_>>());
        for face in Face::deck() {
            assert_eq!(cards.iter().filter(|card| card.face() == face).count(), position.rules().decks);
        }
    }
}

#[test]
fn undo_restores_every_card_and_redo_repeats() {
    for mut game in random_games() {
        let end = game.clone();
        while game.undo() {
            assert_eq!(game.position(), &game.deal().position().after(game.played()).unwrap());
        }
        while game.redo() {}
        assert_eq!(game, end);
    }
}

#[test]
fn generator_and_checker_agree_and_a_refusal_changes_nothing() {
    let all = every_move(60);
    for position in random_positions() {
        let generated = position.legal_moves();
        let (accepted, refused): (HashSet<Move>, HashSet<Move>) =
            all.iter().partition(|&&one| position.check(one).is_ok());
        assert_eq!(generated.len(), accepted.len());
        assert_eq!(HashSet::from_iter(generated), accepted);
        let mut tried = position.clone();
        assert!(refused.into_iter().all(|one| tried.play(one).is_err()));
        assert_eq!(tried, position);
    }
}

#[test]
fn intents_reach_every_legal_move_and_nothing_illegal() {
    for position in random_positions() {
        let mut intents = vec![Intent::Draw];
        for pile in position.piles() {
            for spot in (0..=position.pile(pile).len()).map(|index| Spot { pile, index }) {
                intents.extend(position.piles().map(|to| Intent::Place(spot, to)));
                let goes_somewhere = position.piles().any(|to| position.resolve(Intent::Place(spot, to)).is_ok());
                assert_eq!(position.destinations(spot).is_ok(), goes_somewhere);
            }
        }
        let steps: Vec<_> = intents.into_iter().filter_map(|intent| position.resolve(intent).ok()).collect();
        assert!(steps.iter().all(|step| position.after(step).is_ok()));
        assert!(position.legal_moves().into_iter().all(|one| steps.contains(&vec![one])));
    }
}

#[test]
fn keys_tell_positions_apart() {
    for mut game in random_games() {
        let (mut keys, mut texts) = (HashSet::new(), HashSet::new());
        for played in 0..game.played().len() {
            game.seek(played);
            assert_eq!(keys.insert(game.position().key()), texts.insert(game.position().to_string()));
        }
    }
}

#[test]
fn notation_round_trips() {
    let all = every_move(156);
    for separator in [' ', '.'] {
        assert_eq!(moves(&write_moves(&all, separator)), all);
    }
}

#[test]
fn any_text_is_read_or_refused() {
    let pieces = ["d", "w", "f", "x", "-", "-", "1", "0", "7", "H", "K", ".", " ", "+", "é", "♥", "\0", "999999999999"];
    let mut rng = Rng::with_seed(2);
    let mut read = 0;
    for _ in 0..100_000 {
        let text: String = (0..rng.usize(..7)).map(|_| rng.choice(pieces).unwrap()).collect();
        for one in parse_moves(&text).filter_map(|(_, one)| one.ok()) {
            assert_eq!(one.to_string().parse(), Ok(one));
            read += 1;
        }
        assert!(text.parse::<Seed>().iter().all(|seed| seed.to_string() == text.trim_start_matches('0')));
        assert!(text.parse::<Face>().iter().all(|face| face.to_string() == text.to_uppercase().replace("10", "T")));
        assert!(text.parse::<Game>().is_err());
    }
    assert!(read > 1000);
}
