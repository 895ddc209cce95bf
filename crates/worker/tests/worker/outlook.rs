use std::collections::HashSet;

use patience_app::protocol::{Finding, Outlook, Past, Task, Verdict};
use patience_coach::Effort;
use patience_core::{Deal, Game, Move, Seed, write_moves};
use patience_worker::Adviser;

use crate::desk::{Desk, seeded};

#[test]
fn an_unlisted_darwin_gets_a_guess_and_a_chance_at_once_and_a_last_word_later() {
    let mut desk = Desk { tick: 100.0, ..Desk::new(Deal { game: Game::DARWIN, seed: Seed::MAX }) };
    let plan = desk.player.as_mut().unwrap().plan(&desk.start.view(), Effort::FULL);
    let percent = Some(patience_coach::percent(plan.chance));
    let [(soon, Finding::Outlook(first)), (late, Finding::Outlook(last))] = &desk.ask(Task::Outlook)[..] else {
        panic!()
    };
    assert_eq!((*soon, &first.verdict), (200.0, &Verdict::Open { percent, searching: true, past: Past::NoWinKnown }));
    assert_eq!(last.verdict, Verdict::Open { percent, searching: false, past: Past::NoWinKnown });
    assert!(desk.start.after(&first.hint.as_ref().unwrap().suggestion.gesture).is_ok());
    desk.tick = 1000.0;
    assert!(desk.ask(Task::ThinkLonger).last().unwrap().0 > 5.0 * late);
}

#[test]
fn a_win_that_took_a_search_is_known_again_from_what_the_page_kept() {
    let answers = (500_001..500_040).map(|number| {
        let mut desk = Desk { tick: 20.0, ..Desk::new(seeded(Game::TRIANGLE, number)) };
        (desk.deal.shuffled().unwrap(), desk.ask(Task::Outlook))
    });
    let (deal, mut said) = answers.into_iter().find(|(_, said)| said.len() == 2 && said[1].0 < 6000.0).unwrap();
    let (_, Finding::Outlook(Outlook { verdict: Verdict::Winnable(line), is_hard_won: true, .. })) = said.remove(1)
    else {
        panic!("unsure, and then won")
    };
    let is_known =
        |known_win| matches!(Desk { known_win, tick: 1e6, ..Desk::new(deal) }.outlook().verdict, Verdict::Winnable(_));
    assert_eq!(
        [write_moves(&line, ' '), write_moves(&line[..40], ' '), "nonsense".into()].map(is_known),
        [true, false, false]
    );
}

#[test]
fn a_deal_that_was_lost_from_the_start_is_told_apart_and_guesses_never_repeat() {
    let mut desk = Desk::new(seeded(Game::TRIANGLE_ONE_DECK, 808_874_917));
    let mut seen = HashSet::from([desk.position().key()]);
    while let Outlook { verdict, hint: Some(hint), .. } = desk.outlook() {
        assert!(matches!(verdict, Verdict::Lost { past: Past::LostFromTheDeal, .. }));
        desk.play(&hint.suggestion.gesture);
        assert!(seen.insert(desk.position().key()));
    }
    assert!(desk.played.len() >= 7, "guesses go through the stock at least");
    desk.adviser = Adviser::default();
    assert!(matches!(desk.outlook().verdict, Verdict::Lost { past: Past::LostFromTheDeal, .. }));
    assert!(matches!(desk.ask(Task::WayBack)[..], [(_, Finding::NoWayBack)]));
}

#[test]
fn where_no_win_was_ever_known_none_is_promised() {
    let mut desk = Desk { tick: 500.0, ..Desk::new(Deal { game: Game::DARWIN, seed: Seed::MAX }) };
    desk.play(&[Move::Draw; 76]);
    assert!(matches!(desk.outlook().verdict, Verdict::Lost { past: Past::NoWinKnown, .. }));
}

#[test]
fn told_to_rest_it_drops_its_search() {
    let mut desk = Desk::new(Deal { game: Game::DARWIN, seed: Seed::MAX });
    desk.adviser.ask(&desk.question(Task::Outlook), &[], 0.0);
    assert_eq!((desk.adviser.think(None, 0.0), desk.adviser.is_busy()), (None, true));
    assert_eq!(desk.ask(Task::Rest), []);
}
