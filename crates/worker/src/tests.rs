use std::collections::HashSet;

use patience_coach::{Effort, Model, Player};
use patience_core::{Deal, Game, Move, Seed};
use patience_protocol::{Finding, Question, Task};
use patience_solver::{Solver, Verdict};

use crate::adviser::Adviser;
use crate::trail::Trail;

fn catalogue_deal(game: Game, place: usize) -> (Adviser, Deal, Vec<Move>) {
    let deal = Deal { game, seed: patience_catalogue::entries(game).nth(place).unwrap().seed };
    let file = std::fs::read(format!("../../static/{}", patience_catalogue::line_file(deal).unwrap())).unwrap();
    let line = patience_catalogue::read_line(deal, &file).unwrap();
    let mut adviser = Adviser::default();
    adviser.open(deal.into(), &deal.position(), line.clone());
    (adviser, deal, line)
}

fn fair_player(game: Game) -> Player {
    Player::new(&Model::read(game, &std::fs::read(format!("../../static/{}", Model::file(game))).unwrap()).unwrap())
}

fn question(deal: Deal, task: Task, played: &[Move]) -> Question {
    Question { ticket: 9, task, deal: deal.into(), pack: Vec::new(), played: played.into() }
}

/// Every answer to a question, on a clock that gains `tick` ms with each slice.
fn findings(adviser: &mut Adviser, deal: Deal, task: Task, played: &[Move], tick: f64) -> Vec<Finding> {
    adviser.ask(question(deal, task, played), 0.0);
    let (mut findings, mut now) = (Vec::new(), 0.0);
    let mut player = fair_player(deal.game);
    while adviser.is_busy() {
        findings.extend(
            adviser
                .think(Some(&mut player), now)
                .inspect(|answer| assert_eq!(answer.ticket, 9))
                .map(|answer| answer.finding),
        );
        now += tick;
    }
    findings
}

/// The moves of a line up to and including one that is proved to lose, some way into the game.
fn with_a_blunder(deal: Deal, line: &[Move]) -> Option<Vec<Move>> {
    (5..line.len()).find_map(|played| {
        let position = deal.position().after(&line[..played]).unwrap();
        let loses = |next: &Move| Solver::new(&position.after(&[*next]).unwrap()).run(20_000) == Verdict::Lost;
        position.legal_moves().into_iter().find(loses).map(|blunder| [&line[..played], &[blunder]].concat())
    })
}

#[test]
fn on_the_known_line_the_answer_needs_no_search() {
    for game in Game::all() {
        let (mut adviser, deal, line) = catalogue_deal(game, 0);
        adviser.ask(question(deal, Task::Outlook, &line[..30]), 0.0);
        assert_eq!(adviser.think(None, 0.0).unwrap().finding, Finding::Won { line: line[30..].into() });
        assert!(!adviser.is_busy());
    }
}

#[test]
fn asking_after_every_move_wins_without_repeating_a_position() {
    let (mut adviser, deal, line) = catalogue_deal(Game::TRIANGLE_CLASSIC, 1);
    let mut played = line[..line.len() - 70].to_vec();
    let start = deal.position().after(&played).unwrap();
    played.extend(start.legal_moves().into_iter().find(|&next| next != line[played.len()]));
    let (mut position, mut seen) = (deal.position().after(&played).unwrap(), HashSet::new());
    while !position.is_won() {
        assert!(seen.insert(position.key()));
        let [Finding::Won { line }] = &findings(&mut adviser, deal, Task::Outlook, &played, 1.0)[..] else { panic!() };
        position.play(line[0]).unwrap();
        played.push(line[0]);
    }
}

#[test]
fn the_way_back_stops_just_before_a_proved_mistake() {
    let blundered = |place| {
        let (adviser, deal, line) = catalogue_deal(Game::TRIANGLE_ONE_DECK, place);
        Some((adviser, deal, with_a_blunder(deal, &line)?))
    };
    let (mut adviser, deal, mut played) = (0..20).find_map(blundered).unwrap();
    let before_blunder = played.len() - 1;
    for _ in 0..6 {
        played.extend(deal.position().after(&played).unwrap().legal_moves().last());
    }
    let [Finding::WayBack { played: back, mistake: true, line }] =
        &findings(&mut adviser, deal, Task::WayBack, &played, 1.0)[..]
    else {
        panic!()
    };
    assert_eq!(*back, before_blunder);
    assert!(deal.position().after(&[&played[..*back], line].concat()).unwrap().is_won());
    assert!(matches!(findings(&mut adviser, deal, Task::Outlook, &played, 1.0)[..], [Finding::Lost { .. }]));
}

#[test]
fn out_of_time_is_not_sure_and_no_move_is_blamed() {
    let (mut adviser, deal, _) = catalogue_deal(Game::DARWIN, 0);
    let played = [Move::Draw; 12];
    let said = findings(&mut adviser, deal, Task::Outlook, &played, 3000.0);
    assert!(matches!(said[..], [Finding::Unsure { guess: Some(_) }, Finding::Unsure { guess: Some(_) }]), "{said:?}");
    let said = findings(&mut adviser, deal, Task::WayBack, &played, 3000.0);
    assert!(matches!(said[..], [Finding::WayBack { mistake: false, .. }]), "{said:?}");
}

#[test]
fn guesses_never_return_to_a_position() {
    let lost =
        |seed| Solver::new(&Deal { game: Game::TRIANGLE_ONE_DECK, seed }.position()).run(20_000) == Verdict::Lost;
    for seed in (1..40).map(|number| Seed::new(number).unwrap()).filter(|&seed| lost(seed)) {
        let (mut adviser, deal) = (Adviser::default(), Deal { game: Game::TRIANGLE_ONE_DECK, seed });
        let (mut played, mut seen) = (Vec::new(), HashSet::from([deal.position().key()]));
        while let [Finding::Lost { guess: Some(guess), .. }] =
            findings(&mut adviser, deal, Task::Outlook, &played, 1.0)[..]
        {
            played.push(guess);
            assert!(seen.insert(deal.position().after(&played).unwrap().key()));
        }
        assert!(played.len() >= 7, "guesses go through the stock at least");
        assert_eq!(findings(&mut adviser, deal, Task::WayBack, &played, 1.0), [Finding::NoWayBack]);
    }
}

#[test]
fn told_to_rest_it_drops_its_search() {
    let (mut adviser, deal) = (Adviser::default(), Deal { game: Game::DARWIN, seed: Seed::MAX });
    adviser.ask(question(deal, Task::Outlook, &[]), 0.0);
    assert_eq!((adviser.think(None, 0.0), adviser.is_busy()), (None, true));
    assert_eq!(findings(&mut adviser, deal, Task::Rest, &[], 1.0), []);
}

#[test]
fn a_guess_is_the_fair_players_move_and_without_its_model_the_solvers() {
    let (mut player, mut other, mut differences) = (fair_player(Game::TRIANGLE), fair_player(Game::DARWIN), 0);
    for start in (1..=10).map(|number| Deal { game: Game::TRIANGLE, seed: Seed::new(number).unwrap() }.position()) {
        let (fair, solvers) =
            (player.plan(&start.view(), Effort::FULL).moves[0], patience_solver::promising_moves(&start)[0]);
        let trail = Trail::new(start, Vec::new()).unwrap();
        assert_eq!(trail.guess(Some(&mut player)), Some(fair));
        assert_eq!([trail.guess(None), trail.guess(Some(&mut other))], [Some(solvers); 2]);
        differences += usize::from(fair != solvers);
    }
    assert!(differences > 0);
}
