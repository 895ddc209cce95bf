//! Reasons in small positions. The worker's tests check those of whole games against what the hints then do.

use patience_coach::{CardId, Effort, Player, Point, Reason, correct, natural_line, natural_turn, rejoin, suggest};
use patience_core::{Card, Face, Game, Move, Pile, Position, Spot, parse_moves};

use crate::{deals, model};

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

fn faces(text: &str) -> Vec<Face> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn ending(game: Game, columns: &[&str], waste: &str) -> Position {
    Position::from_piles(game, &columns.iter().map(|column| faces(column)).collect::<Vec<_>>(), &[], &faces(waste))
        .unwrap()
}

fn spot(position: &Position, card: Option<CardId>) -> Spot {
    card.unwrap().find(position).unwrap().1
}

fn card(position: &Position, card: Option<CardId>) -> Card {
    card.unwrap().find(position).unwrap().0
}

/// The point, and the faces that it names.
fn said(position: &Position, Reason { point, card: named, other }: Reason) -> (Point, String) {
    let faces = [named, other].into_iter().flatten().map(|id| card(position, Some(id)).face().to_string());
    (point, faces.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_natural_turn_and_its_reason_do_not_depend_on_the_order_of_the_stock() {
    for game in Game::all() {
        let mut player = Player::new(&model(game));
        for mut position in deals(game, 2) {
            while position.top(Pile::Stock).is_some() {
                let plan = player.plan(&position.view(), Effort::for_game_ms(10));
                let told = |position: &Position| {
                    let (turn, hint) = (natural_turn(position, &plan), suggest(position, &plan.intention()).unwrap());
                    let reason = hint.reason.or(hint.passes_over.map(|passed| passed.harm));
                    let turn = turn.split_inclusive(|&next| next == Move::Draw).next().unwrap().to_vec();
                    (turn, hint.plan, reason.map(|reason| said(position, reason)))
                };
                let (turn, ..) = told(&position);
                assert_eq!(told(&position), told(&position.view().imagine(<[_]>::reverse)), "{position}");
                position = position.after(&turn).unwrap();
            }
        }
    }
}

#[test]
fn a_card_is_freed_only_if_it_can_move_now() {
    let reason = |columns: &[&str], plan| {
        let position = ending(Game::TRIANGLE_ONE_DECK, columns, "");
        said(&position, suggest(&position, &moves(plan)).unwrap().reason.unwrap())
    };
    assert_eq!(reason(&["JC QD", "KC", "QC", "KD"], "1-2 1-f"), (Point::FreesForHome, "JC".into()));
    assert_eq!(reason(&["KH QC QD", "KC", "JC KS", "KD"], "1-2 3-5 3-f 1-f"), (Point::Exposes, "QC".into()));
    assert_eq!(reason(&["JC KH QC", "KD", "KC"], "1-2 1-4"), (Point::Frees, "KH".into()));
    assert_eq!(reason(&["JC KH QC", "KD", "KC"], "1-2 1-4 1-f"), (Point::DigsFor, "JC".into()));
    assert_eq!(suggest(&ending(Game::DARWIN, &["KC"], ""), &[]), None);
}

#[test]
fn a_draw_names_the_move_that_it_passes_over_and_what_that_would_spoil() {
    let columns = ["JH QH", "KS QC KC", "KH KD"].map(faces);
    let position = Position::from_piles(Game::TRIANGLE_ONE_DECK, &columns, &faces("QD"), &[]).unwrap();
    for (plan, point) in [("d w-2", Point::TakesPlace), ("d", Point::MayTakePlace)] {
        let passed = suggest(&position, &moves(plan)).unwrap().passes_over.unwrap();
        assert_eq!((passed.tempting, said(&position, passed.harm)), (moves("1-2")[0], (point, "KC QD".into())));
    }
}

#[test]
fn harmless_progress_comes_before_a_draw_and_a_win_survives_another_order() {
    let columns = ["JH QH", "QC KC", "KH"].map(faces);
    let position = Position::from_piles(Game::TRIANGLE_ONE_DECK, &columns, &faces("KS"), &[]).unwrap();
    let win = moves("d w-f 1-2 1-f 2-f 3-f 2-4 2-f 4-f");
    assert!(position.after(&win).unwrap().is_won());
    let natural = natural_line(&position, &win);
    assert_eq!((natural[0], position.after(&natural).unwrap().is_won()), (moves("1-2")[0], true));

    let elsewhere = position.after(&moves("2-7")).unwrap();
    assert!(elsewhere.after(&win).is_err());
    assert!(elsewhere.after(&rejoin(&elsewhere, &position, &win).unwrap()).unwrap().is_won());
}

#[test]
fn a_correction_says_what_the_move_spoilt() {
    let harm = |game, columns: &[&str], waste, played, better| {
        let position = ending(game, columns, waste);
        Some(said(&position, correct(&position, &moves(played), &moves(better)).unwrap().harm?))
    };
    let (one_deck, said) = (Game::TRIANGLE_ONE_DECK, |point, cards: &str| Some((point, cards.to_string())));
    assert_eq!(harm(one_deck, &["KH", "KC QS"], "KS QC", "2-1", "w-1"), said(Point::TakesPlace, "KH QC"));
    assert_eq!(harm(one_deck, &["KC", "KH"], "JH QH", "1-f", "w-1"), said(Point::HomeTooSoon, "KC QH"));
    assert_eq!(harm(one_deck, &["KH", "KC"], "JC QC", "w-1", "1-f"), said(Point::Covers, "KH"));
    assert_eq!(harm(Game::DARWIN, &["KC", "KH QC"], "QC KC", "2-1", "w-3 w-1"), said(Point::TakesPlace, "KC QC"));
    assert_eq!(harm(Game::DARWIN, &["KC QC", "KH"], "", "1-3", "2-f"), said(Point::FillsSpace, ""));
    assert_eq!(harm(Game::DARWIN, &["JC KC", "KH"], "QC", "w-1", "2-f"), said(Point::Blocks, "JC"));

    let mut drawn = deals(Game::TRIANGLE, 50).map(|start| start.after(&[Move::Draw]).unwrap());
    let position = drawn.find(|position| position.check(Move::WasteHome).is_ok()).unwrap();
    let harm = correct(&position, &[Move::Draw], &[Move::WasteHome]).unwrap().harm.unwrap();
    assert_eq!((harm.point, spot(&position, harm.card).pile), (Point::Buries, Pile::Waste));
}
