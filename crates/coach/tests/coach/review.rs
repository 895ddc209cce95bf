use std::sync::LazyLock;

use fastrand::Rng;
use patience_coach::{Choice, Effort, Label, Merit, Outcome, Player, Report, Review, Task, try_out};
use patience_core::{Game, Move, Pile, Position, Step};
use patience_solver::{Solver, Verdict};

use crate::{deals, model};

const ONE_DECK: Game = Game::TRIANGLE_ONE_DECK;

fn choices(start: &Position, moves: &[Move]) -> Vec<Choice> {
    start.steps(moves).unwrap().into_iter().map(Choice::from).collect()
}

fn report(start: &Position, choices: Vec<Choice>, player: &mut Player) -> Report {
    Review::new(start, choices).unwrap().finish(player)
}

fn before(start: &Position, choices: &[Choice], step: usize) -> Position {
    start.after(&choices[..step].iter().flat_map(|choice| choice.step.moves()).collect::<Vec<_>>()).unwrap()
}

/// The fair player's game, with one move in five made at random.
fn careless_game(start: &Position, player: &mut Player, random: &mut Rng) -> Vec<Move> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while let Some(&planned) =
        player.plan(&position.view(), Effort::for_game_ms(20)).moves.first().filter(|_| moves.len() < 120)
    {
        let next = if random.u8(..5) == 0 { random.choice(position.legal_moves()).unwrap() } else { planned };
        position.play(next).unwrap();
        moves.push(next);
    }
    moves
}

/// Deals that the fair player wins, and its moves.
fn won_games(game: Game, player: &mut Player) -> impl Iterator<Item = (Position, Vec<Move>)> {
    deals(game, 1000).filter_map(|start| {
        let played = player.play(&start, || Effort::FULL);
        played.won.then_some((start, played.moves))
    })
}

/// A position with a good chance, from which a draw is a blunder, and the better gesture.
static TRAP: LazyLock<(Position, Vec<Move>)> = LazyLock::new(|| trap(&mut Player::new(&model(ONE_DECK))));

fn trap(player: &mut Player) -> (Position, Vec<Move>) {
    let games: Vec<_> = won_games(ONE_DECK, player).take(30).collect();
    let turns = games.iter().flat_map(|(start, moves)| {
        let drawn = (1..moves.len()).filter(|&made| moves[made - 1] == Move::Draw);
        drawn.map(|made| start.after(&moves[..made]).unwrap()).filter(|turn| turn.pile(Pile::Stock).len() >= 2)
    });
    let found = turns.into_iter().find_map(|turn| {
        let advice = player.advise(&turn.view(), Effort::for_game_ms(20));
        advice.others.iter().find(|other| other.first == Move::Draw && other.chance + 0.3 < advice.plan.chance)?;
        let judged = report(&turn, choices(&turn, &[Move::Draw]), player).judgements.remove(0);
        (judged.label == Label::Blunder).then(|| (turn, judged.correction.unwrap().better.gesture))
    });
    found.unwrap()
}

#[test]
fn the_fair_players_own_games_have_no_error() {
    for game in [ONE_DECK, Game::TRIANGLE_CLASSIC] {
        let mut player = Player::new(&model(game));
        let (start, moves) = won_games(game, &mut player).next().unwrap();
        let report = report(&start, choices(&start, &moves), &mut player);
        assert!(report.judgements.iter().all(|it| it.is_confirmed && !it.label.is_error()), "{game}");
        assert_eq!((report.judgements.last().unwrap().chance, report.chance_ended), (1.0, None));
        assert!(report.accuracy >= Some(95), "{game}: {:?}", report.accuracy);
        // With no error, all that was gained came from the draws.
        assert!((f32::from(report.luck) - 100.0 * (1.0 - report.opening)).abs() <= 5.0, "{game}: {}", report.luck);
    }
}

#[test]
fn careless_games_get_the_common_labels_and_each_error_a_move_that_is_as_good_as_can_be() {
    let (mut player, mut random, mut labels) = (Player::new(&model(ONE_DECK)), Rng::with_seed(1), Vec::new());
    let common = [Label::Fine, Label::Mistake, Label::Blunder, Label::Lucky];
    for (start, _) in won_games(ONE_DECK, &mut player).take(30).collect::<Vec<_>>() {
        if common.iter().all(|label| labels.contains(label)) {
            break;
        }
        let choices = choices(&start, &careless_game(&start, &mut player, &mut random));
        let mut review = Review::new(&start, choices.clone()).unwrap();
        let report = review.finish(&mut player);
        let mut chance = report.opening;
        for (step, it) in report.judgements.iter().enumerate() {
            assert!((0.0..=1.0).contains(&it.chance) && (chance - it.cost + it.luck - it.chance).abs() < 1e-5);
            assert_eq!(it.correction.is_some(), it.label.is_error());
            assert_eq!(it.label == Label::Blunder, it.cost >= 0.3 && !matches!(it.label, Label::Doubtful));
            if let Some(correction) = &it.correction {
                let (position, made) = (before(&start, &choices, step), &choices[step].step.gesture);
                assert!(it.better_line.starts_with(&correction.better.gesture) && it.sequel.starts_with(made));
                assert!(position.after(&it.better_line).is_ok() && position.after(&it.sequel).is_ok());
                let mut is_as_good = |moves: &[Move]| review.try_out(step, moves, &mut player).unwrap().is_as_good;
                assert!(is_as_good(&correction.better.gesture) && !is_as_good(made));
            }
            labels.push(it.label);
            chance = it.chance;
        }
        assert_eq!(report.chance_ended.is_some(), chance < 0.01);
        assert!(report.decisive.is_some() || chance >= 0.01);
    }
    for label in common {
        assert!(labels.contains(&label), "{label:?}");
    }
}

/// The careless games are of deals with a kind stock, so they seldom show this.
#[test]
fn the_fair_player_loses_a_promising_deal_to_an_unlucky_draw() {
    let mut player = Player::new(&model(ONE_DECK));
    let unlucky = deals(ONE_DECK, 200).find_map(|start| {
        let played = player.play(&start, || Effort::FULL);
        (!played.won && player.plan(&start.view(), Effort::FULL).chance > 0.5).then_some(())?;
        let judgements = report(&start, choices(&start, &played.moves), &mut player).judgements;
        judgements.into_iter().find(|it| it.label == Label::Unlucky)
    });
    assert!(unlucky.unwrap().luck <= -0.08);
}

#[test]
fn a_review_ends_the_same_however_its_tasks_are_shared_out_or_repeated() {
    let (mut player, mut other) = (Player::new(&model(ONE_DECK)), Player::new(&model(ONE_DECK)));
    let (start, _) = won_games(ONE_DECK, &mut player).next().unwrap();
    let choices = choices(&start, &careless_game(&start, &mut player, &mut Rng::with_seed(3)));
    let (mut shared, mut sent) = (Review::new(&start, choices.clone()).unwrap(), 0);
    while !shared.is_final() {
        let tasks: Vec<_> = std::iter::from_fn(|| shared.next_task()).collect();
        shared.advance(&mut player);
        for task in tasks.iter().rev() {
            let task: Task = postcard::from_bytes(&postcard::to_allocvec(task).unwrap()).unwrap();
            let outcome = postcard::to_allocvec(&task.run(&mut other)).unwrap();
            shared.accept(postcard::from_bytes::<Outcome>(&outcome).unwrap());
            sent += 1;
        }
    }
    assert!(sent > 10);
    assert_eq!(shared.report(), report(&start, choices, &mut player));
}

#[test]
fn an_error_is_only_suspected_until_play_outs_confirm_it() {
    let mut player = Player::new(&model(ONE_DECK));
    let (turn, better) = TRAP.clone();
    let mut review = Review::new(&turn, choices(&turn, &[Move::Draw])).unwrap();
    while !review.is_past_first_pass() {
        review.advance(&mut player);
    }
    let first = review.report();
    assert!(!first.is_final && !first.judgements[0].is_confirmed);
    let last = review.finish(&mut player);
    assert!(last.is_final && last.judgements[0].is_confirmed && last.decisive == Some(0));
    let mut is_as_good = |moves: &[Move]| try_out(&turn, moves, &mut player).unwrap().is_as_good;
    assert!(is_as_good(&better) && !is_as_good(&[Move::Draw]));
}

#[test]
fn accuracy_counts_first_tries_and_leaves_hinted_steps_out() {
    let mut player = Player::new(&model(ONE_DECK));
    let (turn, better) = TRAP.clone();
    let mut accuracy = |gesture: &[Move], is_hinted, first_try: Option<&[Move]>| {
        let choice = Choice { step: Step::by_hand(gesture), is_hinted, first_try: first_try.map(Vec::from) };
        report(&turn, vec![choice], &mut player).accuracy
    };
    assert_eq!(accuracy(&better, false, None), Some(100));
    assert_eq!(accuracy(&better, true, None), None);
    assert_eq!(accuracy(&[Move::Draw], false, Some(&better)), Some(100));
    for careless in [accuracy(&[Move::Draw], false, None), accuracy(&better, true, Some(&[Move::Draw]))] {
        assert!(careless.is_some_and(|accuracy| accuracy <= 75), "{careless:?}");
    }
}

#[test]
fn the_moves_of_a_plan_cost_nothing_in_any_order() {
    let (mut player, mut reordered) = (Player::new(&model(ONE_DECK)), 0);
    let games: Vec<_> = won_games(ONE_DECK, &mut player).take(3).collect();
    let turns = games.iter().flat_map(|(start, moves)| {
        (1..moves.len()).filter(|&made| moves[made - 1] == Move::Draw).map(|made| start.after(&moves[..made]).unwrap())
    });
    for start in turns.filter(|turn| turn.pile(Pile::Stock).len() > 1) {
        let plan = player.plan(&start.view(), Effort::FULL);
        let mut line: Vec<_> = plan.moves.into_iter().filter(|&made| made != Move::Draw).collect();
        let goal = start.after(&line).unwrap();
        let commutes = |&at: &usize| {
            let moved = [&line[at..=at], &line[..at], &line[at + 1..]].concat();
            moved != line && start.after(&moved).is_ok_and(|end| end == goal)
        };
        let Some(at) = (1..line.len()).find(commutes) else { continue };
        line[..=at].rotate_right(1);
        let by_hand = line.iter().map(|&made| Step::by_hand([made]).into()).collect();
        assert!(
            report(&start, by_hand, &mut player).judgements.iter().all(|it| it.cost == 0.0 && it.label == Label::Fine)
        );
        reordered += 1;
    }
    assert!(reordered >= 3);
}

#[test]
fn no_judgement_depends_on_cards_that_are_still_in_the_stock() {
    let (mut player, start) = (Player::new(&model(ONE_DECK)), deals(ONE_DECK, 1).next().unwrap());
    let mut moves = careless_game(&start, &mut player, &mut Rng::with_seed(2));
    moves.truncate(moves.iter().enumerate().filter(|(_, made)| **made == Move::Draw).nth(2).unwrap().0);
    let (stock, left) = (start.pile(Pile::Stock), start.after(&moves).unwrap().pile(Pile::Stock).len());
    let other = start.view().imagine(|faces| {
        faces.iter_mut().zip(stock).for_each(|(face, card)| *face = card.face());
        faces[..left].reverse();
    });
    let [one, other] = [start, other].map(|start| report(&start, choices(&start, &moves), &mut player));
    let figures =
        |report: &Report| report.judgements.iter().map(|it| (it.label, it.chance, it.cost)).collect::<Vec<_>>();
    assert_eq!(figures(&one), figures(&other));
}

#[test]
fn with_no_stock_a_blunder_is_exactly_a_gesture_that_loses_a_won_game() {
    let (mut player, mut blunders) = (Player::new(&model(ONE_DECK)), 0);
    let endings = deals(ONE_DECK, 60).flat_map(|start| {
        let drawn = start.after(&[Move::Draw; 7]).unwrap();
        let line = if let Verdict::Won(line) = Solver::new(&drawn).run(10_000) { line } else { Vec::new() };
        (0..=line.len() / 2).step_by(3).map(move |made| drawn.after(&line[..made]).unwrap())
    });
    for ending in endings {
        if blunders >= 5 {
            break;
        }
        for made in ending.legal_moves() {
            let loses = Solver::new(&ending.after(&[made]).unwrap()).run(1_000_000) == Verdict::Lost;
            let judged = report(&ending, choices(&ending, &[made]), &mut player);
            let is_blunder = judged.judgements[0].label == Label::Blunder;
            assert_eq!(is_blunder, loses && judged.opening == 1.0);
            assert_eq!(judged.chance_ended.is_some(), is_blunder);
            blunders += usize::from(is_blunder);
            // The same move, made by the table after a harmless gesture, is nobody's fault.
            let harmless = player.plan(&ending.view(), Effort::FULL).moves.first().copied();
            if let Some(first) = harmless.filter(|&first| is_blunder && ending.after(&[first, made]).is_ok()) {
                let step = Step { gesture: vec![first], automatic: vec![made] };
                assert_eq!(report(&ending, vec![step.into()], &mut player).judgements[0].label, Label::Fine);
            }
        }
    }
    assert!(blunders > 0);
}

#[test]
fn making_room_for_a_card_is_praised_where_drawing_would_be_an_error_unless_it_was_hinted() {
    let mut player = Player::new(&model(ONE_DECK));
    let games: Vec<_> = won_games(ONE_DECK, &mut player).take(30).collect();
    let is_from_waste = |it: &Choice| matches!(it.step.gesture[..], [Move::WasteHome | Move::WasteToColumn(_)]);
    let rescues = games.iter().flat_map(|(start, moves)| {
        let all = choices(start, moves);
        let steps =
            (1..all.len()).filter(|&step| is_from_waste(&all[step]) && all[step - 1].step.gesture != [Move::Draw]);
        steps.map(|step| (before(start, &all, step - 1), all[step - 1..=step].to_vec())).collect::<Vec<_>>()
    });
    let praised =
        rescues.filter(|(position, _)| position.pile(Pile::Stock).len() > 1).find_map(|(position, mut pair)| {
            let (Merit::MadeRoom(card), _) = report(&position, pair.clone(), &mut player).judgements[0].merit? else {
                return None;
            };
            assert_eq!(position.pile(Pile::Waste).last().map(|&top| top.into()), Some(card));
            pair[0].is_hinted = true;
            assert_eq!(report(&position, pair, &mut player).judgements[0].merit, None);
            Some(position)
        });
    assert!(!try_out(&praised.unwrap(), &[Move::Draw], &mut player).unwrap().is_as_good);
}

#[test]
fn illegal_moves_are_refused() {
    let (mut player, start) = (Player::new(&model(ONE_DECK)), deals(ONE_DECK, 1).next().unwrap());
    assert!(Review::new(&start, vec![Step::by_hand([Move::WasteHome]).into()]).is_err());
    assert_eq!(try_out(&start, &[Move::WasteHome], &mut player), None);
    assert_eq!(try_out(&start, &[], &mut player), None);
}
