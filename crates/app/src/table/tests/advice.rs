use patience_coach::Suggestion;
use patience_core::Move;

use super::{DRAW, HINT, Page, moves};
use crate::advice::{Basis, Detail, Light, ShownHint, Wish};
use crate::input::Action;
use crate::layout::ArrowKind;
use crate::notice::{Ending, Notice};
use crate::protocol::{Answer, Blame, Finding, Hint, Lesson, Outlook, Past, Task, Verdict};
use crate::settings::Switch;
use crate::{Command, Event};

fn suggestion(gesture: &str) -> Suggestion {
    Suggestion { gesture: moves(gesture), ..Suggestion::default() }
}

fn hint(gesture: &str, basis: Basis) -> Notice {
    Notice::Hint(ShownHint { suggestion: suggestion(gesture), basis, detail: None })
}

fn outlook(verdict: Verdict, hint: &str) -> Outlook {
    Outlook { verdict, hint: Some(Hint { suggestion: suggestion(hint), needs_hindsight: false }), is_hard_won: false }
}

pub fn open(searching: bool) -> Finding {
    Finding::Outlook(outlook(Verdict::Open { percent: Some(30), searching, past: Past::NoWinKnown }, "d"))
}

fn won() -> Outlook {
    outlook(Verdict::Winnable(moves("9-4 d")), "9-4")
}

fn lost(past: Past) -> Finding {
    Finding::Outlook(outlook(Verdict::Lost { dead_end: false, past }, "d"))
}

fn ask(wish: Wish) -> Event {
    Event::Act(Action::Ask(wish))
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut page = Page::first_deal();
    let (ticket, task) = page.asked;
    assert_eq!(task, Task::Outlook);
    page.send(DRAW);
    let finding = Finding::Outlook(outlook(Verdict::Lost { dead_end: true, past: Past::Winnable }, "d"));
    page.send(Event::Advised(Answer { ticket, finding }));
    assert_eq!((page.app.light(), page.table().ending()), (Light::Checking, None));
}

#[test]
fn a_dead_end_that_was_closed_does_not_come_back_with_the_next_answer() {
    let mut page = Page::first_deal();
    let dead_end = Finding::Outlook(outlook(Verdict::Lost { dead_end: true, past: Past::Winnable }, "d"));
    for _ in 0..2 {
        page.advise(dead_end.clone());
        assert_eq!(page.table().ending(), Some(Ending::DeadEnd));
        page.send(Event::Act(Action::DismissEnding));
        page.advise(dead_end.clone());
        assert_eq!(page.table().ending(), None);
        page.send(DRAW);
    }
}

#[test]
fn the_worker_rests_when_hidden_or_not_wanted() {
    let mut page = Page::first_deal();
    page.send(Event::Visible(false));
    assert_eq!(page.asked.1, Task::Rest);
    page.send(Event::Visible(true));
    page.flip(Switch::Indicator);
    assert_eq!(page.asked.1, Task::Rest);
    page.send(HINT);
    page.advise(open(true));
    assert_eq!((page.table().hint(), page.asked.1), (Some(&[Move::Draw][..]), Task::Outlook), "a win may yet be found");
    page.send(HINT);
    assert_eq!(page.asked.1, Task::Rest);
}

#[test]
fn a_hint_follows_the_newest_answer_counts_once_and_plays_only_while_shown() {
    let mut page = Page::first_deal();
    page.advise(open(true));
    page.send(HINT);
    assert_eq!(page.table().notice(), Some(&hint("d", Basis::NoWinKnown)));
    page.advise(Finding::Outlook(won()));
    let hint = hint("9-4", Basis::KnownWin);
    assert_eq!((page.table().notice(), page.table().own().play().help().hints), (Some(&hint), 1));
    assert_eq!((page.app.light(), page.arrows()), (Light::Winnable, vec![ArrowKind::Hint]));
    page.tap_top(5);
    page.send(HINT);
    assert_eq!((page.table().notice(), page.played()), (Some(&hint), &[][..]));
    page.send(HINT);
    assert_eq!((page.played(), page.app.light()), (&moves("9-4")[..], Light::Winnable));
}

#[test]
fn a_hints_plan_shows_on_request_without_its_automatic_moves_and_counts_once() {
    let mut page = Page::first_deal();
    let suggestion = Suggestion { plan: moves("9-4 2-f d d"), ..suggestion("9-4") };
    page.advise(Finding::Outlook(Outlook { hint: Some(Hint { suggestion, needs_hindsight: false }), ..won() }));
    page.send(HINT);
    page.send(ask(Wish::Detail));
    assert!(matches!(page.table().notice(), Some(Notice::Hint(ShownHint { detail: Some(Detail::Plan), .. }))));
    assert_eq!(page.arrows(), [ArrowKind::Plan(1), ArrowKind::Plan(2), ArrowKind::Plan(3)]);
    page.send(ask(Wish::Detail));
    assert_eq!((page.arrows(), page.table().own().play().help().hints), (vec![ArrowKind::Hint], 1));
}

#[test]
fn a_way_back_that_was_not_found_is_not_offered_again() {
    let mut page = Page::first_deal();
    page.send(DRAW);
    page.send(ask(Wish::WayBack));
    assert!(page.table().offers_way_back());
    page.advise(Finding::NoWayBack);
    assert!(!page.table().offers_way_back());
}

#[test]
fn words_that_deny_a_win_go_when_one_is_found() {
    let mut page = Page::first_deal();
    page.advise(open(false));
    page.send(ask(Wish::Watch));
    assert_eq!(page.table().notice(), Some(&Notice::NoSolution));
    page.advise(Finding::Outlook(won()));
    assert_eq!(page.table().notice(), Some(&Notice::WinFound));
}

#[test]
fn hindsight_is_owned_up_to_unless_the_stock_is_open() {
    for (is_open, basis) in [(false, Basis::Hindsight), (true, Basis::KnownWin)] {
        let mut page = Page::first_deal();
        if is_open {
            page.flip(Switch::OpenStock);
        }
        page.advise(Finding::Outlook(Outlook {
            hint: Some(Hint { suggestion: suggestion("9-4"), needs_hindsight: true }),
            ..won()
        }));
        page.send(HINT);
        assert_eq!(page.table().notice(), Some(&hint("9-4", basis)));
    }
}

#[test]
fn a_game_whose_stock_was_open_for_a_moment_stays_apart() {
    let mut page = Page::first_deal();
    page.flip(Switch::OpenStock);
    page.flip(Switch::OpenStock);
    assert!(page.reloaded().table().own().play().open_stock);
    assert!(!Page::open("?seed=2", &page.app.unsaved()).table().own().play().open_stock);
}

#[test]
fn thinking_longer_is_offered_once_and_says_how_it_ended() {
    for (finding, notice) in [(open(false), Notice::StillOpen), (Finding::Outlook(won()), Notice::WinFound)] {
        let mut page = Page::first_deal();
        assert!(!page.table().helps().think_longer);
        page.advise(open(false));
        assert!(page.table().helps().think_longer);
        page.send(Event::Run(Command::Ask(Wish::ThinkLonger)));
        page.advise(open(true));
        assert_eq!((page.asked.1, page.table().notice()), (Task::ThinkLonger, Some(&Notice::Searching)));
        page.advise(finding);
        assert_eq!((page.table().notice(), page.table().helps().think_longer), (Some(&notice), false));
        assert!(!page.table().own().play().help().any());
    }
}

#[test]
fn the_way_back_is_offered_only_where_a_win_was_known() {
    for (past, is_offered) in [(Past::Winnable, true), (Past::LostFromTheDeal, false), (Past::NoWinKnown, false)] {
        let mut page = Page::first_deal();
        page.send(DRAW);
        page.advise(lost(past));
        assert_eq!((page.table().loss(), page.table().offers_way_back()), (Some(past), is_offered));
    }
}

#[test]
fn the_way_back_points_at_the_step_that_was_made_and_at_the_better_one() {
    let mut page = Page::first_deal();
    page.send(DRAW);
    (0..2).for_each(|_| page.send(DRAW));
    page.send(ask(Wish::WayBack));
    let better = Hint { suggestion: suggestion("9-4"), needs_hindsight: false };
    let lesson = Lesson { made: moves("d"), is_proved: true, blame: Blame::Mistake, harm: None, better };
    page.advise(Finding::WayBack { played: 2, line: moves("9-4"), lesson: lesson.clone() });
    assert_eq!(page.table().notice(), Some(&Notice::WentBack { distance: 2, lesson }));
    let table = page.table();
    assert_eq!(page.arrows(), [ArrowKind::Mistake, ArrowKind::Hint]);
    assert_eq!((table.history().undone(), table.own().play().help().ways_back), (&moves("d d")[..], 1));
}

#[test]
fn a_win_that_took_a_search_is_kept_with_the_game() {
    for (is_hard_won, kept) in [(true, "d 2-f 9-4 d"), (false, "")] {
        let mut page = Page::first_deal();
        page.send(DRAW);
        page.advise(Finding::Outlook(Outlook { is_hard_won, ..won() }));
        assert_eq!(page.reloaded().known_win, kept);
    }
}

#[test]
fn a_hint_that_was_asked_of_a_stalled_worker_comes_when_it_recovers() {
    let mut page = Page::first_deal();
    page.send(Event::AdviceAvailable(false));
    page.send(HINT);
    assert_eq!((page.table().notice(), page.app.light()), (Some(&Notice::AdviceUnavailable), Light::Unavailable));
    page.send(Event::AdviceAvailable(true));
    page.advise(Finding::Outlook(won()));
    assert_eq!(page.table().hint(), Some(&moves("9-4")[..]));
}
