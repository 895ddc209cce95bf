use patience_app::advice::{Basis, ShownHint};
use patience_app::link::Link;
use patience_app::notice::{Alert, Announcement, Notice};
use patience_app::play::{CardsHome, Goal, Help, Win};
use patience_app::protocol::{Blame, Hint, Lesson};
use patience_app::records::HomeBest;
use patience_app::settings::Level;
use patience_catalogue::fair;
use patience_coach::{Point, Reason, Suggestion};
use patience_core::{Column, Deal, DealId, DealName, Game, Move, Pile, Seed};

use super::*;
use crate::figures::achievement;
use crate::moves::report;

#[test]
fn advice_names_cards_for_the_eye_and_columns_for_the_ear() {
    let position = Deal { game: Game::TRIANGLE, seed: Seed::MIN }.position();
    let under = position.pile(Pile::Column(Column::new(8).unwrap()))[7];
    let reason = Some(Reason { point: Point::Frees, card: Some(under.into()), other: None });
    let suggestion = Suggestion { gesture: vec!["9-4".parse().unwrap()], reason, ..Suggestion::default() };
    let hint = |basis| Notice::Hint(ShownHint { suggestion: suggestion.clone(), basis, detail: None });
    assert_eq!(notice(&hint(Basis::KnownWin), &position), "Move the 3♠ onto the 4♥. It frees the 7♦.");
    assert_eq!(
        announcements(&[Announcement::Notice(hint(Basis::Hindsight))], &position),
        "This takes hindsight. Move the 3 of spades from column 9 to column 4. It frees the 7 of diamonds in column 9. Press Hint again to play it."
    );
    let went_back = |blame, is_proved| {
        let better = Hint { suggestion: Suggestion { reason: None, ..suggestion.clone() }, needs_hindsight: false };
        let lesson = Lesson { made: vec![Move::Draw], is_proved, blame, harm: None, better };
        notice(&Notice::WentBack { distance: 1, lesson }, &position)
    };
    assert_eq!(went_back(Blame::Mistake, true), "Drawing here was a mistake. Instead: Move the 3♠ onto the 4♥.");
    assert!(went_back(Blame::BadLuck, true).starts_with("Drawing here lost the game. It was hard to foresee."));
    assert!([Blame::BadLuck, Blame::Unknown].iter().all(|&blame| !went_back(blame, false).contains("lost")));
}

#[test]
fn a_step_is_told_as_its_gesture_and_what_followed_by_itself() {
    let position = Deal { game: Game::TRIANGLE, seed: Seed::MIN }.position();
    let told = report(&position, &["9-4", "2-f"].map(|word| word.parse().unwrap()));
    assert!(told.contains("3 of spades") && told.ends_with("Went home automatically: Ace of hearts."), "{told}");
}

#[test]
fn a_win_says_how_much_help_it_had() {
    let with = |help| achievement(Win { ms: 3_845_000, moves: 93, help, ..Win::default() });
    let none = Help::default();
    assert_eq!(with(none), "93 moves in 1:04:05, without help");
    assert_eq!(with(Help { unspecified: 1, borrowed: 1, ..none }), "93 moves in 1:04:05, with help");
    assert!(
        with(Help { hints: 1, ways_back: 2, watched: 3, ..none })
            .ends_with("(1 hint, went back 2 times, 3 moves watched)")
    );
}

#[test]
fn only_a_deal_of_the_fair_list_has_a_level() {
    let about = |game, name| {
        let deal = DealId { game, name };
        about_deal(deal, deal.shuffled().and_then(patience_catalogue::difficulty).is_some(), false, false)
    };
    assert_eq!(about(Game::DARWIN, DealName::Arranged(1)), "#a1 arranged · winnable, easy");
    let released = patience_catalogue::entries(Game::TRIANGLE).map(|entry| DealName::Seed(entry.seed));
    let name = released.into_iter().find(|&name| fair::difficulty(DealId { game: Game::TRIANGLE, name }).is_none());
    assert_eq!(about(Game::TRIANGLE, name.unwrap()), format!("#{} · winnable", name.unwrap()));
    assert_eq!(about(Game::TRIANGLE, DealName::Seed(Seed::MAX)), format!("#{}", Seed::MAX));
}

#[test]
fn every_rule_set_has_both_odds() {
    assert!(Game::all().all(|game| level_meaning(game, Level::Any).contains("without seeing it")));
}

#[test]
fn a_fault_quotes_only_the_start_of_what_was_typed() {
    let fault = |text| link_fault(&Link::typed(text, Game::DARWIN).deal().unwrap_err());
    assert!(fault("1.5").starts_with("“1.5” is not a seed: a seed is a whole number"));
    assert!(fault(&"9".repeat(5000)).len() < 150);
}

#[test]
fn an_update_says_saved_only_when_that_is_so() {
    assert!(
        alert(&Alert::NewRelease, true).contains("is saved") && !alert(&Alert::NewRelease, false).contains("saved")
    );
}

#[test]
fn a_bad_seed_is_named_for_what_it_is_and_cannot_turn_the_sentence() {
    let said = |typed| link_fault(&Link::typed(typed, Game::DARWIN).deal().unwrap_err());
    assert_eq!(said("a99999"), "Darwin has no arranged deal called a99999.");
    assert!(said("1\u{202e}x").starts_with("“1\u{fffd}x” is not a seed"));
}

#[test]
fn cards_home_are_compared_only_as_far_as_they_are_known() {
    let said = |home, unaided, fair_player| goal_result(home, CardsHome { unaided, helped: None, fair_player });
    let theirs = "Our program got 23 home, not seeing the stock.";
    assert_eq!(said(30, Some(30), Some(23)).unwrap(), format!("{theirs} You got 7 more!"));
    assert_eq!(said(20, Some(20), Some(23)).unwrap(), format!("{theirs} You got 3 fewer."));
    assert_eq!(
        said(9, Some(23), Some(23)).unwrap(),
        format!("Your own best on this deal is 23. {theirs} You got just as many.")
    );
    assert_eq!(said(99, None, Some(23)).unwrap(), theirs);
    assert_eq!(said(30, Some(30), None), None);
    assert_eq!(with_goal("#7", 0, Goal::AnyCard), "#7 · 0 home, goal 1");
    assert_eq!(goal(Goal::Cards(1)), "Goal: get 1 card home, as our program did.");
    let best = |with_help, beaten| best_cards_home(HomeBest { with_help, cards: 30, beaten });
    assert_eq!(best(false, Some(12)), "Your most cards home! Your next best is 12.");
    assert_eq!(best(true, None), "Your personal best with help is 30 home.");
}

#[test]
fn the_picker_says_each_level_in_one_sentence_and_the_goal_only_where_there_is_one() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert_eq!(level_meaning(Game::DARWIN, level).matches('.').count(), 1);
    }
    assert!(Game::all().filter(|&game| level_meaning(game, Level::Any).contains("goal")).eq([Game::DARWIN]));
}
