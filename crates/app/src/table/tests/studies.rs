//! Replays, reviews and puzzles, with made-up answers from the workers. The worker's own tests have real ones.

use patience_catalogue::puzzles;
use patience_coach::{Correction, Judgement, Label, Merit, Report, Suggestion, Trial};
use patience_core::{Game, Move, Pile, Rank};

use super::{DRAW, HINT, Page, moves};
use crate::input::Action;
use crate::layout::ArrowKind;
use crate::link;
use crate::protocol::{Attempt, Blame, Finding, Hint, LastWin, Lesson, Reviewed, Task};
use crate::study::{Control, Critique, Fate, Kind, PuzzleStage, Remark, Stage, Story, Study, Subject};
use crate::{Batch, Command, Event};

impl Page {
    /// Four draws. An Ace goes home by itself after the first, so the steps start after 0, 2, 3 and 4 moves.
    fn under_review() -> Page {
        let mut page = Page::first_deal();
        (0..4).for_each(|_| page.send(DRAW));
        page.send(Event::Run(Command::Review));
        page
    }

    /// The second draw is a mistake, and the third unlucky.
    fn reviewed(last_win: LastWin) -> Page {
        let mut page = Page::under_review();
        page.report(0.8, vec![fine(0.8), mistake(0.3), unlucky(0.1), fine(0.4)], true);
        page.advise(Finding::LastWin(last_win));
        page
    }

    fn report(&mut self, opening: f32, judgements: Vec<Judgement>, is_final: bool) {
        let luck = (100.0 * judgements.iter().map(|it| it.luck).sum::<f32>()).round() as i16;
        let decisive = judgements.iter().position(|it| it.label.is_error());
        let report = Report { opening, judgements, decisive, luck, is_final, accuracy: Some(70), ..Report::default() };
        self.hear(Some(Reviewed::Report(report)));
    }

    fn hear(&mut self, news: Option<Reviewed>) {
        self.send(Event::Reviewed(self.reviewing.as_ref().unwrap().ticket, news));
    }

    fn study(&self) -> Study {
        self.table().study().unwrap()
    }

    fn press(&mut self, control: Control) {
        self.send(Event::Run(Command::Control(control)));
    }

    fn play(&mut self, made: Move) {
        let by_hand = self.table().position().ends(made).map(|(from, to)| Event::Act(Action::Drop(from, to)));
        self.send(by_hand.unwrap_or(DRAW));
    }

    fn critique(&self) -> Critique {
        let Remark::Critique(critique) = self.study().remark else { panic!("{:?}", self.study().remark) };
        *critique
    }

    fn attempt(&self) -> Option<Attempt> {
        self.reviewing.as_ref().unwrap().attempt.clone()
    }

    /// Answers the attempt that was asked about last.
    fn judge(&mut self, is_as_good: bool) {
        self.hear(Some(Reviewed::Tried(
            self.attempt().unwrap(),
            Some(Trial { is_as_good, chance: 0.5, cards_lost: None, harm: None }),
        )));
    }

    fn points(&self) -> Vec<(usize, Kind)> {
        self.study().chart.unwrap().points.iter().map(|point| (point.number, point.kind)).collect()
    }
}

fn fine(chance: f32) -> Judgement {
    Judgement { chance, is_confirmed: true, ..Judgement::default() }
}

fn better() -> Suggestion {
    Suggestion { gesture: moves("9-4"), ..Suggestion::default() }
}

fn mistake(cost: f32) -> Judgement {
    let correction = Some(Correction { better: better(), harm: None });
    Judgement { label: Label::Mistake, cost, correction, ..fine(0.5) }
}

fn unlucky(loss: f32) -> Judgement {
    Judgement { label: Label::Unlucky, luck: -loss, ..fine(0.4) }
}

fn left_after(played: usize, is_proved: bool) -> LastWin {
    let better = Hint { suggestion: better(), needs_hindsight: false };
    LastWin::Left { played, lesson: Lesson { made: moves("d"), is_proved, blame: Blame::Unknown, harm: None, better } }
}

#[test]
fn a_review_opens_on_the_move_that_lost_though_it_was_no_error() {
    let mut page = Page::under_review();
    assert_eq!((page.study().remark, page.asked.1), (Remark::Thinking, Task::LastWin));
    page.advise(Finding::LastWin(left_after(4, true)));
    page.report(0.8, vec![fine(0.8), mistake(0.3), fine(0.5), fine(0.5)], true);
    assert_eq!((page.played().len(), page.critique().fate, page.critique().fall), (4, Some(Fate::Lost), None));
    assert_eq!(page.points(), [(5, Kind::LastWin), (3, Kind::Judged(Label::Mistake))]);
    page.press(Control::Seek(page.study().next_point().unwrap()));
    assert_eq!((page.critique().fate, page.asked.1), (Some(Fate::Survived), Task::Rest));
}

#[test]
fn where_no_loss_is_proved_it_opens_on_the_costliest_error_once_that_is_confirmed() {
    let mut page = Page::under_review();
    page.advise(Finding::LastWin(left_after(4, false)));
    page.report(0.8, vec![fine(0.8), Judgement { is_confirmed: false, ..mistake(0.3) }], false);
    let chart = page.study().chart.unwrap();
    assert_eq!((page.study().remark, chart.points[1].is_confirmed, chart.accuracy), (Remark::Thinking, false, None));
    page.report(0.8, vec![fine(0.8), mistake(0.3), fine(0.5), fine(0.5)], true);
    assert_eq!(page.played().len(), 2);
    assert_eq!(page.points(), [(3, Kind::Judged(Label::Mistake)), (5, Kind::LastWin)]);
}

#[test]
fn a_review_does_not_pull_the_player_away_and_steps_over_automatic_moves() {
    let mut page = Page::under_review();
    page.press(Control::Seek(0));
    page.press(Control::Seek(1));
    page.advise(Finding::LastWin(left_after(4, true)));
    page.report(0.8, vec![fine(0.8); 4], true);
    assert_eq!(page.played(), moves("d 2-f"));
    page.press(Control::Back);
    assert_eq!(page.played(), []);
}

#[test]
fn an_error_can_be_tried_again_and_again_and_then_explained() {
    let mut page = Page::reviewed(LastWin::NoneKnown);
    page.press(Control::Retry);
    page.play(Move::Draw);
    assert_eq!(
        (page.attempt(), page.critique().stage),
        (Some(Attempt { step: 1, gesture: moves("d") }), Stage::Judging)
    );
    page.judge(false);
    assert!(matches!(page.critique().stage, Stage::Tried { trial: Trial { is_as_good: false, .. }, .. }));
    page.send(Event::Act(Action::Undo));
    assert_eq!((page.critique().stage, page.arrows()), (Stage::Asking, vec![ArrowKind::Mistake]));

    page.play(moves("9-4")[0]);
    let late = Reviewed::Tried(page.attempt().unwrap(), None);
    page.press(Control::Retry);
    page.hear(Some(late));
    assert_eq!((page.critique().stage, page.played().len()), (Stage::Asking, 2));
    page.press(Control::Explain);
    assert_eq!((page.critique().stage, page.arrows()), (Stage::Better, vec![ArrowKind::Hint]));
}

#[test]
fn playing_on_from_a_review_leaves_the_game_as_it_was_but_for_the_help() {
    let mut page = Page::reviewed(LastWin::NoneKnown);
    let before = page.table().own().play().clone();
    page.play(moves("9-4")[0]);
    page.judge(true);
    assert!(matches!(page.critique().stage, Stage::Tried { .. }));
    page.play(Move::Draw);
    assert_eq!((page.study().remark, page.table().own().play()), (Remark::Practice, &before));
    page.press(Control::Back);
    assert_eq!(page.played(), moves("d 2-f"));

    let reloaded = page.reloaded();
    let (study, help) = (reloaded.study(), reloaded.table().own().play().help());
    assert_eq!((study.subject, study.length, study.is_own, help.reviews), (Subject::Review, 5, true, 1));
    page.send(Event::Run(Command::StopLooking));
    assert_eq!((page.played(), &page.reviewing), (&moves("d 2-f d d d")[..], &None));
}

#[test]
fn a_review_is_told_of_hints_and_of_first_choices_that_were_undone() {
    let mut page = Page::first_deal();
    page.tap_top(9);
    page.send(Event::Act(Action::Undo));
    page.send(DRAW);
    page.advise(super::advice::open(false));
    (0..2).for_each(|_| page.send(HINT));
    page.send(DRAW);
    page.send(Event::Run(Command::Review));
    let choices = page.reviewing.as_ref().unwrap().choices.iter().map(|it| (it.first_try.clone(), it.is_hinted));
    assert_eq!(choices.collect::<Vec<_>>(), [(Some(moves("9-4")), false), (None, true), (None, false)]);
}

#[test]
fn a_lucky_card_is_named_though_it_went_home_by_itself() {
    let mut pages = (1..).map(|seed| Page::open(&format!("?seed={seed}"), &Batch::default()));
    let next_card = |page: &Page| page.table().position().top(Pile::Stock).unwrap();
    let mut page = pages.find(|page| next_card(page).rank == Rank::ACE).unwrap();
    let ace = next_card(&page);
    (0..2).for_each(|_| page.send(DRAW));
    page.send(Event::Run(Command::Review));
    page.report(0.2, vec![Judgement { label: Label::Lucky, luck: 0.3, ..fine(0.5) }, fine(0.5)], true);
    page.press(Control::Back);
    assert_eq!(page.table().position().top(Pile::Waste), None);
    assert!(matches!(page.study().remark, Remark::Luck { drawn, .. } if drawn == Some(ace)));
}

#[test]
fn the_best_good_moves_are_praised_but_not_one_that_leads_into_an_error() {
    let mut page = Page::under_review();
    let cards = page.table().position().pile(Pile::Stock).to_vec();
    let good = |card: usize, gain| Judgement { merit: Some((Merit::MadeRoom(cards[card].into()), gain)), ..fine(0.8) };
    let mistake = Judgement { label: Label::Mistake, cost: 0.2, ..fine(0.6) };
    page.report(0.8, vec![good(0, 0.1), good(1, 0.2), good(2, 0.4), mistake], true);
    let points = page.study().chart.unwrap().points;
    let kinds: Vec<_> = points.iter().map(|point| (point.number, point.kind)).collect();
    // The first card goes home by itself, as move 2.
    assert_eq!(kinds, [(5, Kind::Judged(Label::Mistake)), (3, Kind::Good), (1, Kind::Good)]);
    for (at, is_praised) in [(2, true), (3, false)] {
        page.press(Control::Seek(at));
        assert_eq!(matches!(page.study().remark, Remark::Praise { .. }), is_praised);
    }
}

#[test]
fn a_review_that_fails_can_be_tried_again() {
    let mut page = Page::under_review();
    let ticket = page.reviewing.as_ref().unwrap().ticket;
    page.hear(None);
    assert_eq!((page.study().remark, &page.reviewing), (Remark::Failed, &None));
    page.press(Control::ReviewAgain);
    assert_eq!(page.study().remark, Remark::Thinking);
    assert_ne!(page.reviewing.as_ref().unwrap().ticket, ticket);
}

#[test]
fn a_review_goes_on_without_the_adviser_and_hears_it_when_it_is_back() {
    let mut page = Page::under_review();
    page.send(Event::AdviceAvailable(false));
    page.report(0.8, vec![fine(0.8); 4], true);
    assert_eq!((page.table().notice(), page.study().chart.unwrap().progress), (None, None));
    page.send(Event::AdviceAvailable(true));
    assert_eq!(page.asked.1, Task::LastWin);
    page.advise(Finding::LastWin(left_after(4, true)));
    assert_eq!(page.critique().fate, Some(Fate::Lost));
}

#[test]
fn the_story_weighs_errors_against_bad_luck() {
    for (opening, judgements, last_win, story) in [
        (0.8, vec![mistake(0.3), unlucky(0.1)], LastWin::NoneKnown, Story::Errors),
        (0.8, vec![mistake(0.2), unlucky(0.2)], LastWin::NoneKnown, Story::ErrorsAndBadLuck),
        (0.8, vec![mistake(0.1), unlucky(0.3)], LastWin::NoneKnown, Story::MostlyBadLuck),
        (0.8, vec![unlucky(0.3)], LastWin::NoneKnown, Story::OnlyBadLuck),
        (0.05, vec![fine(0.0)], LastWin::NoneKnown, Story::SlimFromTheStart),
        (0.8, vec![fine(0.1)], LastWin::NoneKnown, Story::SlippedAway),
        (0.8, vec![mistake(0.3)], LastWin::Stands, Story::StillWinnable),
        (0.8, vec![fine(0.7)], LastWin::NoneKnown, Story::NoErrors),
    ] {
        let mut page = Page::under_review();
        page.report(opening, judgements, true);
        page.advise(Finding::LastWin(last_win));
        page.press(Control::SumUp);
        assert!(matches!(page.study().remark, Remark::Summary(summary) if summary.story == story), "{story:?}");
    }
}

#[test]
fn a_replay_plays_until_the_player_steps_in_and_can_become_a_review() {
    let mut page = Page::open("?seed=1&replay=1#moves=d.2-f.d.d.d", &Batch::default());
    (0..2).for_each(|_| page.press(Control::Tick));
    page.send(Event::Act(Action::Undo));
    page.press(Control::Tick);
    assert_eq!((page.played().len(), page.study().playback.pause_ms()), (2, None));
    page.press(Control::NextSpeed);
    page.press(Control::PlayOrPause);
    assert_eq!((page.played().len(), page.study().playback.pause_ms()), (3, Some(400)));
    page.send(Event::Run(Command::Review));
    assert_eq!(page.table().address(), "?game=triangle&seed=1&review=1#moves=d.2-f.d.d.d");
    assert!(!page.study().is_own);
}

#[test]
fn a_puzzle_cannot_be_undone_past_its_start_and_solving_it_is_kept_apart_from_the_records() {
    let puzzle = puzzles::entries(Game::TRIANGLE_ONE_DECK).next().unwrap();
    let stage = |page: &Page| if let Remark::Puzzle(posing) = page.study().remark { posing.stage } else { panic!() };
    let (address, start) = (link::to_puzzle(puzzle.deal.into()), puzzle.built_in().unwrap().setup);
    let mut page = Page::open(&address, &Batch::default());
    page.send(Event::Act(Action::Undo));
    page.play(page.table().position().legal_moves()[0]);
    page.send(Event::Run(Command::Restart));
    assert_eq!((page.played(), page.table().can_undo()), (&start[..], false));
    assert_eq!((stage(&page), page.table().address()), (PuzzleStage::Asking { guide: None }, address));

    while !page.table().position().is_decided() {
        let mut solver = patience_solver::Solver::new(page.table().position());
        let patience_solver::Verdict::Won(line) = solver.run(100_000) else { panic!() };
        page.play(line[0]);
    }
    assert_eq!(stage(&page), PuzzleStage::Solved { chances: None });
    let reloaded = page.reloaded();
    let play = reloaded.table().own().play();
    assert!(play.puzzle.solved.is_some() && play.started.is_none() && play.win().is_none() && !play.has_moves());
}

#[test]
fn a_link_to_a_puzzle_that_does_not_exist_says_so() {
    assert_eq!(Page::open("?seed=999999&puzzle=1", &Batch::default()).study().remark, Remark::NoPuzzle);
}
