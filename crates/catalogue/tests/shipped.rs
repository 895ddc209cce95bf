//! The catalogue that the site ships.

use std::collections::HashSet;

use patience_catalogue::{Difficulty, LineError, daily, difficulty, entries, line_file, read_line};
use patience_core::{Deal, Game, Seed};

fn file_of(deal: Deal) -> Vec<u8> {
    std::fs::read(line_file(deal).unwrap().replace("catalogue/", "data/")).unwrap()
}

fn deals(game: Game) -> impl Iterator<Item = Deal> {
    entries(game).map(move |entry| Deal { game, seed: entry.seed })
}

#[test]
fn every_game_has_enough_deals_of_every_grade() {
    for game in Game::all() {
        let count = entries(game).count();
        assert!(count >= if game == Game::DARWIN { 500 } else { 1000 }, "{game}");
        for grade in Difficulty::ALL {
            assert!(entries(game).filter(|entry| entry.difficulty == grade).count() * 8 >= count, "{game} {grade:?}");
        }
    }
}

#[test]
fn a_sample_of_lines_from_every_file_wins() {
    for deal in Game::all().flat_map(|game| deals(game).step_by(9)) {
        let line = read_line(deal, &file_of(deal)).unwrap();
        assert!(deal.position().after(&line).unwrap().is_won());
        assert!(line.len() <= 600);
    }
}

#[test]
fn other_deals_have_no_grade_and_no_line() {
    let deal = Deal { game: Game::DARWIN, seed: Seed::MAX };
    assert_eq!((difficulty(deal), line_file(deal)), (None, None));
    assert_eq!(read_line(deal, &[]), Err(LineError::NotInCatalogue));
}

#[test]
fn a_damaged_file_gives_an_error_or_a_line_that_wins() {
    let mut random = fastrand::Rng::with_seed(1);
    for deal in Game::all().flat_map(|game| deals(game).take(1)) {
        let file = file_of(deal);
        assert_eq!(read_line(deal, &file[..20]), Err(LineError::Truncated));
        assert!(read_line(deal, b"<!doctype html><title>Not found</title>").is_err());
        for _ in 0..100 {
            let mut damaged = file.clone();
            damaged[random.usize(..30)] = random.u8(..);
            if let Ok(line) = read_line(deal, &damaged) {
                assert!(deal.position().after(&line).unwrap().is_won());
            }
        }
    }
}

#[test]
fn daily_deals_are_winnable_and_do_not_repeat_within_500_days() {
    for game in Game::all() {
        let seeds: HashSet<_> = (20_800..21_300).map(|day| daily(game, day).number()).collect();
        assert_eq!(seeds.len(), 500);
        assert!(seeds.iter().all(|&number| difficulty(Deal { game, seed: Seed::new(number).unwrap() }).is_some()));
    }
}

/// Players have seen these, so they must survive any growth of the catalogue.
#[test]
fn daily_deals_are_pinned() {
    let fingerprint = |game| (0..1000).fold(0, |sum, day| (sum * 31 + daily(game, day).number()) % 1_000_000_007);
    let pinned: Vec<_> = Game::all().map(|game| (daily(game, 20_812).number(), fingerprint(game))).collect();
    assert_eq!(
        pinned,
        [(1355, 310479560), (2618, 232401005), (45321, 822418905), (1480, 736370227), (1146, 173346485)]
    );
}
