//! What the fair player promises.

use std::collections::HashSet;

use fastrand::Rng;
use patience_coach::{Effort, Model, ModelError, Player};
use patience_core::{Column, Face, Game, Move, Pile, Position};

use crate::{deals, model};

/// Positions from all through the player's games, and a stray move away from each.
fn positions(game: Game) -> Vec<Position> {
    let (mut player, mut random, mut positions) = (Player::new(&model(game)), Rng::with_seed(1), Vec::new());
    for start in deals(game, 3) {
        let moves = player.play(&start, || Effort::for_game_ms(10)).moves;
        for position in (0..moves.len()).step_by(moves.len().div_ceil(5)).map(|at| start.after(&moves[..at]).unwrap()) {
            positions.extend(random.choice(position.legal_moves()).map(|stray| position.after(&[stray]).unwrap()));
            positions.push(position);
        }
    }
    positions
}

#[test]
fn advice_depends_neither_on_the_order_of_the_stock_nor_on_earlier_questions() {
    let mut random = Rng::with_seed(2);
    for game in Game::all() {
        let (model, mut reordered) = (model(game), 0);
        let mut veteran = Player::new(&model);
        for position in positions(game) {
            let faces = |pile| position.pile(pile).iter().map(|card| card.face()).collect::<Vec<Face>>();
            let columns: Vec<_> = Column::all().map(|column| faces(column.into())).collect();
            let mut stock = faces(Pile::Stock);
            random.shuffle(&mut stock);
            reordered += usize::from(stock != faces(Pile::Stock));
            let other = Position::from_piles(game, &columns, &stock, &faces(Pile::Waste)).unwrap();
            let advice = Player::new(&model).advise(&position.view(), Effort::FULL);
            assert_eq!(veteran.advise(&other.view(), Effort::FULL), advice, "{position}");
        }
        assert!(reordered >= 5, "{game}: {reordered}");
    }
}

#[test]
fn a_plan_is_legal_and_ends_with_its_only_draw_and_every_other_move_is_ranked() {
    for game in Game::all() {
        let mut player = Player::new(&model(game));
        for position in positions(game) {
            let advice = player.advise(&position.view(), Effort::FULL);
            let (moves, end) = (&advice.plan.moves, position.after(&advice.plan.moves).unwrap());
            if position.pile(Pile::Stock).is_empty() {
                assert_eq!(advice.plan.chance, f32::from(end.is_won()));
            } else {
                assert_eq!(moves.iter().position(|&next| next == Move::Draw), Some(moves.len() - 1));
            }
            let ranked: Vec<_> =
                moves.first().copied().into_iter().chain(advice.others.iter().map(|one| one.first)).collect();
            assert_eq!(ranked.len(), position.legal_moves().len());
            assert_eq!(HashSet::<_>::from_iter(ranked), HashSet::from_iter(position.legal_moves()));
            assert!(advice.others.is_sorted_by(|a, b| a.chance >= b.chance));
            assert!(advice.others.iter().all(|other| (0.0..=1.0).contains(&other.chance)));
        }
    }
}

#[test]
fn with_no_stock_it_wins_or_gets_home_what_it_can_and_stops() {
    let faces = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<Face>>();
    let columns = ["JH QH", "TH 9H", "KH"].map(faces);
    let won = Position::from_piles(Game::TRIANGLE_ONE_DECK, &[faces("KH QH JH TH 9H")], &[], &[]).unwrap();
    let lost = Position::from_piles(Game::TRIANGLE_ONE_DECK, &columns, &[], &[]).unwrap();
    let mut player = Player::new(&model(Game::TRIANGLE_ONE_DECK));
    assert_eq!(player.plan(&won.view(), Effort::FULL).chance, 1.0);
    let plan = player.plan(&lost.view(), Effort::FULL);
    assert_eq!((plan.chance, plan.moves.len()), (0.0, 2));
    assert_eq!(player.plan(&lost.after(&plan.moves).unwrap().view(), Effort::FULL).moves, []);
}

/// The floors may only ever rise.
#[test]
fn wins_stay_above_their_floors() {
    for (game, count, floor) in [
        (Game::TRIANGLE, 100, 64),
        (Game::TRIANGLE_ONE_DECK, 300, 115),
        (Game::TRIANGLE_CLASSIC, 100, 62),
        (Game::DARWIN_CLASSIC, 50, 48),
    ] {
        let mut player = Player::new(&model(game));
        let wins = deals(game, count).filter(|start| player.play(start, || Effort::FULL).won).count();
        assert!(wins >= floor, "{game}: {wins} of {count}");
    }
}

#[test]
fn a_damaged_model_is_refused_or_still_plays_legally() {
    let mut random = Rng::with_seed(3);
    for game in Game::all() {
        let (bytes, start) = (model(game).to_bytes(), deals(game, 1).next().unwrap());
        let fault = |bytes: &[u8]| Model::read(game, bytes).err();
        assert_eq!(fault(&bytes[..bytes.len() - 1]), Some(ModelError::Damaged));
        assert_eq!(fault(&[&bytes[..], &[0]].concat()), Some(ModelError::Damaged));
        assert_eq!(fault(b"<!doctype html><title>Not found</title>"), Some(ModelError::Damaged));
        let other = Game::all().find(|&other| other != game).unwrap();
        assert_eq!(fault(&model(other).to_bytes()), Some(ModelError::OtherGame));
        for _ in 0..20 {
            let mut damaged = bytes.clone();
            damaged[bytes.len() - 1 - random.usize(..2000)] = random.u8(..);
            if let Ok(model) = Model::read(game, &damaged) {
                let plan = Player::new(&model).plan(&start.view(), Effort::for_game_ms(5));
                assert!(start.after(&plan.moves).is_ok());
            }
        }
    }
}
