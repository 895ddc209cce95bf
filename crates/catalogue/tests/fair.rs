//! The deals that New deal offers.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use patience_catalogue::Difficulty::{self, Easy, Hard, Medium};
use patience_catalogue::{LineError, arranged, fair};
use patience_core::{DealId, DealName, Game, Position, Seed};

fn file(path: Option<String>) -> Vec<u8> {
    std::fs::read(path.unwrap().replace("catalogue/", "data/")).unwrap()
}

fn deals(game: Game) -> impl Iterator<Item = DealId> {
    fair::entries(game).map(move |entry| DealId { game, name: entry.name })
}

fn arranged_darwin(number: u16) -> DealId {
    DealId { game: Game::DARWIN, name: DealName::Arranged(number) }
}

/// 2027-01-11.
const DARWIN_CHANGEOVER: u32 = 20_829;

fn start(deal: DealId) -> Position {
    deal.shuffled().map_or_else(|| arranged::read(deal, &file(arranged::file(deal))).unwrap(), |deal| deal.position())
}

fn fingerprint(texts: impl Iterator<Item = String>) -> u64 {
    texts.collect::<String>().bytes().fold(0, |sum, byte| (sum * 257 + u64::from(byte)) % 1_000_000_007)
}

#[test]
fn every_level_is_full_and_no_deal_is_on_both_lists() {
    for game in Game::all() {
        for level in Difficulty::ALL {
            let count = fair::entries(game).filter(|entry| entry.difficulty == level).count();
            assert!(count >= if game == Game::DARWIN { 200 } else { 300 }, "{game} {level:?}: {count}");
        }
        let with_seeds: HashSet<_> = deals(game).filter_map(DealId::shuffled).map(|deal| deal.seed).collect();
        assert!(patience_catalogue::entries(game).all(|entry| !with_seeds.contains(&entry.seed)));
    }
}

#[test]
fn every_stored_line_wins() {
    for deal in Game::all().flat_map(deals).chain((1..=arranged::RETIRED).map(arranged_darwin)) {
        let start = start(deal);
        let line = fair::read_line(deal, &start, &file(fair::line_file(deal))).unwrap();
        assert!(start.after(&line).unwrap().is_won());
    }
}

#[test]
fn other_names_have_no_level_no_cards_and_no_line() {
    let beyond = DealName::Arranged(arranged::count(Game::DARWIN) + 1);
    let others =
        [beyond, DealName::Arranged(0), DealName::Seed(Seed::MIN)].map(|name| DealId { game: Game::DARWIN, name });
    for deal in others.into_iter().chain([DealId { game: Game::TRIANGLE, name: DealName::Arranged(1) }]) {
        assert_eq!((fair::difficulty(deal), fair::line_file(deal), arranged::file(deal)), (None, None, None));
        assert_eq!(arranged::read(deal, &[]), Err(LineError::NotInCatalogue));
    }
}

#[test]
fn a_damaged_file_never_deals_other_cards() {
    let deal = DealId { game: Game::DARWIN, name: DealName::Arranged(1) };
    let (file, mut random) = (file(arranged::file(deal)), fastrand::Rng::with_seed(1));
    assert_eq!(arranged::read(deal, &file[..100]), Err(LineError::Truncated));
    assert!(arranged::read(deal, "<!doctype html><title>Not found</title>".repeat(20).as_bytes()).is_err());
    for _ in 0..500 {
        let mut damaged = file.clone();
        damaged[random.usize(..200)] = random.u8(..);
        assert!(arranged::read(deal, &damaged).map_or(true, |read| read == start(deal)));
    }
}

/// Links and saves name these deals, so they are as frozen as seeds.
#[test]
fn arranged_deals_are_pinned() {
    let cards = |numbers: RangeInclusive<u16>| numbers.map(|number| start(arranged_darwin(number)).to_string());
    assert_eq!([1..=400, 401..=1000].map(cards).map(fingerprint), [957831503, 802536741]);
}

#[test]
fn retired_darwins_keep_their_levels_and_lines_but_are_not_offered() {
    let last_weekend = DealId { game: Game::DARWIN, name: fair::daily(Game::DARWIN, DARWIN_CHANGEOVER - 1) };
    for (deal, level) in [(arranged_darwin(1), Easy), (arranged_darwin(400), Medium), (last_weekend, Hard)] {
        assert_eq!(fair::difficulty(deal), Some(level));
        assert!(fair::line_file(deal).is_some() && fair::is_retired(deal));
    }
    assert!(deals(Game::DARWIN).eq((401..=1000).map(arranged_darwin)));
}

#[test]
fn each_darwin_daily_knows_its_day_on_both_sides_of_the_changeover() {
    for day in fair::FIRST_DAILY..DARWIN_CHANGEOVER + 30 {
        let deal = DealId { game: Game::DARWIN, name: fair::daily(Game::DARWIN, day) };
        assert_eq!(fair::is_retired(deal), day < DARWIN_CHANGEOVER);
        assert_eq!([day - 1, day, day + 300].map(|until| fair::last_daily(deal, until)), [None, Some(day), Some(day)]);
    }
}

#[test]
fn earlier_days_keep_their_daily_deals() {
    for (game, day) in Game::all().flat_map(|game| (20_700..fair::FIRST_DAILY).chain([0]).map(move |day| (game, day))) {
        assert_eq!(fair::daily(game, day), DealName::Seed(patience_catalogue::daily(game, day)));
    }
}

#[test]
fn daily_deals_get_harder_through_the_week_and_do_not_repeat_within_a_year() {
    // 2026-12-26 is a Saturday.
    let week = [Hard, Hard, Easy, Easy, Medium, Medium, Medium];
    for game in Game::all() {
        let names: Vec<_> = (20_813..20_813 + 366).map(|day| fair::daily(game, day)).collect();
        for (&name, level) in names.iter().zip(week.into_iter().cycle()) {
            assert_eq!(fair::difficulty(DealId { game, name }), Some(level));
        }
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
        assert!(fair::difficulty(DealId { game, name: fair::daily(game, u32::MAX) }).is_some());
    }
}

/// Players have seen these, so they must survive any growth of the list.
#[test]
fn daily_deals_are_pinned() {
    let days = |game| (fair::FIRST_DAILY..).take(1050).map(move |day| format!("{} ", fair::daily(game, day)));
    assert_eq!(
        Game::all().map(|game| fingerprint(days(game))).collect::<Vec<_>>(),
        [689674183, 586929605, 216336898, 859178408, 716022473]
    );
}
