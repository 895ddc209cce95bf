//! The rating follows from first tries, whichever devices they were made on.

use patience_app::Command;
use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::play::{FirstTry, TryOutcome};
use patience_app::records::puzzles::{PuzzleRecord, theme_of};
use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{self, Kind, Puzzle};
use patience_coach::Theme;
use patience_core::{DealId, Family, Game};

use crate::ONE_DECK;
use crate::browser::{DRAW, Device, Tab};

fn pose(device: &Device, puzzle: Puzzle) -> Tab {
    device.wait(60_000);
    let mut tab = device.open("");
    tab.run(Command::Puzzle(puzzle.deal.into(), None));
    tab
}

fn rating(device: &Device) -> (Option<u16>, usize) {
    let record = device.ledger().puzzles();
    (record.rating().map(|rating| rating.value), record.rated_tries())
}

#[test]
fn only_first_tries_count_and_a_merge_counts_none_twice() {
    let [a, b] = [1, 2].map(Device::new);
    let endings: Vec<_> = puzzles::entries(ONE_DECK).filter(|it| it.kind == Kind::Ending).collect();
    pose(&a, endings[0]).solve();
    let after_one = rating(&a);
    assert!(after_one.0 > Some(1500));
    pose(&a, endings[0]).solve();
    assert_eq!(rating(&a), after_one);

    b.wait(3_600_000);
    let mut tab = pose(&b, endings[0]);
    tab.act(Action::Ask(Wish::Hint));
    tab.solve();
    assert!(rating(&b).0 < Some(1500), "it took a hint");
    pose(&b, endings[1]).solve();

    for _ in 0..2 {
        a.import(&b.export()).unwrap();
        b.import(&a.export()).unwrap();
    }
    let alone = Device::new(3);
    endings[..2].iter().for_each(|&puzzle| pose(&alone, puzzle).solve());
    assert_eq!([rating(&a), rating(&b)], [rating(&alone); 2], "the earlier try at the first puzzle stands");
    assert_eq!(rating(&a).1, 2);
}

#[test]
fn practice_lasts_through_a_reload_and_a_puzzle_that_cannot_be_fetched_leaves_the_game() {
    let device = Device::new(1);
    let next = device.ledger().puzzles().next(ONE_DECK, Some(Theme::Rivals)).unwrap();
    let mut tab = device.open("?seed=1");
    device.online.set(false);
    tab.run(Command::Practise(next.deal.into(), Some(Theme::Rivals)));
    assert!(tab.app.download().unwrap().failed && !tab.table().is_puzzle());
    device.online.set(true);
    tab.tell(patience_app::Event::RetryDownload);
    assert!(tab.address().ends_with("&puzzle=1&practice=1"));
    assert_eq!(device.open(tab.address()).address(), tab.address());
}

/// One whose true rating is `strength` meets the puzzles that are chosen for them.
fn practised(strength: f64, theme: Option<Theme>) -> (PuzzleRecord, Vec<Puzzle>) {
    let (mut record, mut met, mut tries, mut credit) = (PuzzleRecord::default(), Vec::new(), Vec::new(), 0.5);
    for at in 0..60 {
        let puzzle = record.next(Game::TRIANGLE, theme).unwrap();
        credit += 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.rating) - strength) / 400.0));
        let outcome = if credit >= 1.0 { TryOutcome::Solved } else { TryOutcome::Failed };
        credit %= 1.0;
        tries.push((FirstTry { at, outcome, rating: puzzle.rating }, DealId::from(puzzle.deal)));
        met.push(puzzle);
        record = PuzzleRecord::of([].into_iter(), tries.iter().copied());
    }
    (record, met)
}

#[test]
fn the_rating_finds_a_players_strength_and_the_puzzles_follow_it() {
    for strength in [1300, 1700, 2100] {
        let (record, met) = practised(strength.into(), None);
        let rating = record.rating().unwrap();
        assert!(rating.value.abs_diff(strength) < 100 && !rating.is_provisional, "{rating:?}");
        let late = met[40..].iter().map(|puzzle| puzzle.rating / 20).sum::<u16>();
        assert!(late.abs_diff(strength - 120) < 150, "{late} for {strength}");
        assert_eq!(
            record.rated_tries(),
            met.iter().map(|it| it.deal.seed).collect::<std::collections::BTreeSet<_>>().len()
        );
    }
    let (_, met) = practised(1500.0, Some(Theme::Burying));
    assert!(met.iter().all(|it| theme_of(it) == Theme::Burying && it.deal.game.family() == Game::TRIANGLE.family()));
}

#[test]
fn lessons_are_offered_after_the_first_loss_and_never_again() {
    let lose = |device: &Device, seed: u32| {
        let mut tab = device.open(&format!("?game=darwin&seed={seed}"));
        while tab.table().ending().is_none() {
            assert!(!tab.app.offers_lessons());
            let position = tab.table().position();
            tab.act(if position.pile(patience_core::Pile::Stock).is_empty() {
                tab.by_hand(position.legal_moves()[0])
            } else {
                DRAW
            });
        }
        tab.app.offers_lessons()
    };
    let [a, b, c] = [1, 2, 3].map(Device::new);
    assert_eq!([lose(&a, 1), lose(&a, 2)], [true, false]);
    b.import(&a.export()).unwrap();
    pose(&c, Lesson::all(Family::Darwin).next().unwrap().steps().next().unwrap());
    assert_eq!([lose(&b, 3), lose(&c, 1)], [false, false]);
}
