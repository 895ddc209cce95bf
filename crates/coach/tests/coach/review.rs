use fastrand::Rng;
use patience_coach::{Effort, Judgement, Label, Player, Reviewer};
use patience_core::{Game, Move, Pile, Position};
use patience_solver::{Solver, Verdict};

use crate::{deals, model};

const ONE_DECK: Game = Game::TRIANGLE_ONE_DECK;

fn review(start: &Position, moves: &[Move], player: &mut Player) -> Vec<Judgement> {
    let mut reviewer = Reviewer::new(start, player);
    moves.iter().map(|&made| reviewer.judge(made, player).unwrap()).collect()
}

/// The fair player's game, with one move in six made at random.
fn careless_game(start: &Position, player: &mut Player, random: &mut Rng) -> Vec<Move> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while let Some(&planned) =
        player.plan(&position.view(), Effort::for_game_ms(20)).moves.first().filter(|_| moves.len() < 120)
    {
        let next = if random.u8(..6) == 0 { random.choice(position.legal_moves()).unwrap() } else { planned };
        position.play(next).unwrap();
        moves.push(next);
    }
    moves
}

#[test]
fn under_one_in_a_hundred_of_the_fair_players_own_moves_are_faulted() {
    for game in Game::all() {
        let (mut player, mut labels) = (Player::new(&model(game)), Vec::new());
        for start in deals(game, if game == ONE_DECK { 12 } else { 2 }) {
            let moves = player.play(&start, || Effort::FULL).moves;
            labels.extend(review(&start, &moves, &mut player).iter().map(|judgement| judgement.label));
        }
        assert!(labels.iter().filter(|label| label.is_error()).count() * 100 < labels.len(), "{game}");
    }
}

#[test]
fn careless_games_get_every_label_and_each_error_a_move_that_is_as_good_as_can_be() {
    let (mut player, mut random, mut labels) = (Player::new(&model(ONE_DECK)), Rng::with_seed(1), Vec::new());
    for start in deals(ONE_DECK, 40) {
        let mut reviewer = Reviewer::new(&start, &mut player);
        for made in careless_game(&start, &mut player, &mut random) {
            let before = reviewer.clone();
            let Judgement { label, chance, cost, luck, correction } = reviewer.judge(made, &mut player).unwrap();
            assert!((0.0..=1.0).contains(&chance) && cost >= 0.0 && (luck == 0.0 || made == Move::Draw));
            assert_eq!(correction.is_some(), label.is_error());
            if let Some(correction) = correction {
                let mut is_as_good = |moves: &[Move]| before.try_out(moves, &mut player).unwrap().is_as_good;
                assert!(is_as_good(&correction.better.gesture) && !is_as_good(&[made]));
            }
            labels.push(label);
        }
    }
    for label in [Label::Fine, Label::Doubtful, Label::Mistake, Label::Lucky, Label::Unlucky] {
        assert!(labels.contains(&label), "{label:?}");
    }
}

#[test]
fn no_judgement_depends_on_cards_that_are_still_in_the_stock() {
    let mut random = Rng::with_seed(2);
    for game in [ONE_DECK, Game::TRIANGLE_CLASSIC, Game::DARWIN_CLASSIC] {
        let (mut player, start) = (Player::new(&model(game)), deals(game, 1).next().unwrap());
        let mut moves = careless_game(&start, &mut player, &mut random);
        moves.truncate(moves.iter().enumerate().filter(|(_, made)| **made == Move::Draw).nth(2).unwrap().0);
        let (stock, left) = (start.pile(Pile::Stock), start.after(&moves).unwrap().pile(Pile::Stock).len());
        let other = start.view().imagine(|faces| {
            faces.iter_mut().zip(stock).for_each(|(face, card)| *face = card.face());
            faces[..left].reverse();
        });
        assert_eq!(review(&start, &moves, &mut player), review(&other, &moves, &mut player));
    }
}

#[test]
fn with_no_stock_a_mistake_is_exactly_a_move_that_loses_a_won_game() {
    let (mut player, mut mistakes) = (Player::new(&model(ONE_DECK)), 0);
    for start in deals(ONE_DECK, 20) {
        let moves = player.play(&start, || Effort::FULL).moves;
        let ending = start.after(&moves[..=moves.iter().rposition(|&made| made == Move::Draw).unwrap()]).unwrap();
        let reviewer = Reviewer::new(&ending, &mut player);
        for made in ending.legal_moves() {
            let loses = Solver::new(&ending.after(&[made]).unwrap()).run(1_000_000) == Verdict::Lost;
            let is_mistake = reviewer.clone().judge(made, &mut player).unwrap().label == Label::Mistake;
            assert_eq!(is_mistake, loses && reviewer.chance() == 1.0);
            mistakes += usize::from(is_mistake);
        }
    }
    assert!(mistakes > 0);
}

#[test]
fn an_illegal_move_is_refused_and_changes_nothing() {
    let (mut player, start) = (Player::new(&model(ONE_DECK)), deals(ONE_DECK, 1).next().unwrap());
    let mut reviewer = Reviewer::new(&start, &mut player);
    assert!(reviewer.judge(Move::WasteHome, &mut player).is_err());
    assert_eq!(reviewer.position(), &start);
}
