//! Positions as players see them, write them down and name them.

use fastrand::Rng;
use patience_core::{Deal, DealId, DealName, DiagramError, Game, History, Pile, Position, Seed, SetupError};

use crate::{deal, face, moves};

/// Positions along random games of every rule set.
fn positions() -> Vec<Position> {
    let (mut random, mut positions) = (Rng::with_seed(1), Vec::new());
    for (game, number) in Game::all().flat_map(|game| (1..=5).map(move |number| (game, number))) {
        let mut position = Deal { game, seed: Seed::new(number).unwrap() }.position();
        for _ in 0..120 {
            positions.push(position.clone());
            random.choice(position.legal_moves()).map(|next| position.play(next));
        }
    }
    positions
}

#[test]
fn a_view_is_the_same_for_every_order_of_the_stock() {
    let (mut random, mut reordered) = (Rng::with_seed(2), 0);
    for position in positions() {
        let other = position.view().imagine(|stock| random.shuffle(stock));
        assert_eq!(other.view(), position.view());
        assert_eq!(other.legal_moves(), position.legal_moves());
        assert_eq!(position.view().unseen().len(), position.pile(Pile::Stock).len());
        reordered += usize::from(other.to_string() != position.to_string());
    }
    assert!(reordered > 500);
}

#[test]
fn a_diagram_reads_back_however_it_was_saved() {
    for position in positions().iter().step_by(7) {
        let text = position.to_string();
        let untidy: String =
            text.to_lowercase().lines().rev().map(|line| format!(" {}\t\r\n\r\n", line.replace(' ', "  "))).collect();
        for written in [&text, &untidy] {
            assert_eq!(Position::parse(position.game(), written).unwrap().to_string(), text);
        }
    }
}

#[test]
fn a_faulty_diagram_is_refused_with_its_cause() {
    let text = deal("triangle", "1").position().after(&moves("d 2-f")).unwrap().to_string();
    let fault = |from, to| {
        assert!(text.contains(from));
        Position::parse(Game::TRIANGLE, &text.replacen(from, to, 1)).unwrap_err()
    };
    assert_eq!(fault("3:", "three:"), DiagramError::NoPileNamed(3));
    assert_eq!(fault("3:", "2:"), DiagramError::PileRepeated(3));
    assert_eq!(fault("1: TH", "1: 11H"), DiagramError::NotACard(1, "11H".into()));
    assert_eq!(fault("1: TH\n", ""), DiagramError::PileMissing(crate::column(1)));
    assert_eq!(fault("1: TH", "1: TH TH"), DiagramError::Setup(SetupError::TooManyCopies(face("TH"))));
    assert_eq!(fault("1: TH", "1:"), DiagramError::Setup(SetupError::GapInFoundation(face("TH"))));
    assert_eq!(fault("foundations:", "foundations: 5C"), DiagramError::WrongFoundations);
    assert!(Position::parse(Game::DARWIN, &text).is_err());
}

#[test]
fn names_are_seeds_or_arranged_deals() {
    assert_eq!("123".parse(), Ok(DealName::Seed(Seed::new(123).unwrap())));
    assert_eq!(["a123".parse(), "A0123".parse()], [Ok(DealName::Arranged(123)); 2]);
    assert_eq!(DealName::Arranged(123).to_string(), "a123");
    for text in ["a", "a+1", "a-1", "a1.5", "a65536", "b1", "aa1", "0"] {
        assert!(text.parse::<DealName>().is_err(), "{text}");
    }
    assert_eq!(DealId::from(deal("darwin", "5")).shuffled(), Some(deal("darwin", "5")));
    assert_eq!(DealId { game: Game::DARWIN, name: DealName::Arranged(5) }.shuffled(), None);
}

#[test]
fn only_a_whole_pack_is_dealt() {
    let deal = deal("darwin", "7");
    let mut pack = deal.pack();
    assert_eq!(Position::dealt(deal.game, &pack), Ok(deal.position()));
    let last = pack.pop().unwrap();
    assert_eq!(Position::dealt(deal.game, &pack), Err(SetupError::MissingFromPack(last)));
    pack.extend([last, last]);
    assert_eq!(Position::dealt(deal.game, &pack), Err(SetupError::TooManyCopies(last)));
}

#[test]
fn a_history_knows_its_start() {
    let start = deal("triangle", "1").position();
    let mut history = History::starting_at("any name", start.clone());
    history.play(&moves("d 2-f d")).unwrap();
    assert_eq!((history.deal(), history.start()), ("any name", start));
}
