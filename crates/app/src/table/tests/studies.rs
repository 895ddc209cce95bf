//! The table and the dock together.

use patience_catalogue::puzzles;
use patience_coach::{Correction, Judgement, Label, Suggestion, Trial};
use patience_core::{Game, Move};

use super::{DRAW, Page, moves};
use crate::protocol::{Attempt, Request, Reviewed};
use crate::settings::Switch;
use crate::study::{Control, Effect, Event as StudyEvent, Quiz, Remark, Story, Study};
use crate::table::{Action, Subject, ends};
use crate::{Batch, Command, Event, link};

struct Docked {
    page: Page,
    study: Study,
    requests: Vec<Request>,
}

impl Docked {
    fn new(page: Page) -> Docked {
        let (study, effects) = Study::begin(page.table().showing().unwrap()).unwrap();
        let mut docked = Docked { page, study, requests: Vec::new() };
        docked.carry_out(effects);
        docked
    }

    /// Four draws, of which the second is a mistake and the third unlucky.
    fn review() -> Docked {
        let mut page = Page::first_deal();
        page.flip(Switch::Autoplay);
        (0..4).for_each(|_| page.send(DRAW));
        page.send(Event::Run(Command::Review));
        let mut docked = Docked::new(page);
        docked.tell(StudyEvent::Reviewed(Reviewed::Opening(0.8)));
        docked.tell(StudyEvent::Reviewed(Reviewed::Moves(vec![fine(0.8), mistake(0.3)])));
        assert_eq!(docked.study.remark(), Remark::Thinking);
        docked.tell(StudyEvent::Reviewed(Reviewed::Moves(vec![unlucky(0.1), fine(0.4)])));
        docked
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Direct(direction) => self.on_table(Event::Run(Command::Direct(direction))),
                Effect::Ask(request) => self.requests.push(request),
            }
        }
    }

    fn on_table(&mut self, event: Event) {
        self.page.send(event);
        match self.page.table().showing() {
            Some(showing) if self.study.is_about(&showing) => self.tell(StudyEvent::Shown(showing)),
            Some(showing) => self.study = Study::begin(showing).unwrap().0,
            None => {}
        }
    }

    fn tell(&mut self, event: StudyEvent) {
        let effects = self.study.update(event);
        self.carry_out(effects);
    }

    fn press(&mut self, control: Control) {
        self.tell(StudyEvent::Control(control));
    }

    fn play(&mut self, made: Move) {
        let by_hand = ends(self.page.table().position(), made).map(|(from, to)| Event::Act(Action::Drop(from, to)));
        self.on_table(by_hand.unwrap_or(DRAW));
    }

    fn quiz(&self) -> Option<Quiz> {
        if let Remark::Error { quiz, .. } = self.study.remark() { Some(quiz) } else { None }
    }

    /// Answers the attempt that was asked about last.
    fn judge(&mut self, is_as_good: bool) -> Trial {
        let (Some(Request::Try(attempt)), trial) = (self.requests.pop(), Trial { is_as_good, chance: 0.5, harm: None })
        else {
            panic!()
        };
        self.tell(StudyEvent::Reviewed(Reviewed::Tried(attempt, trial)));
        trial
    }
}

fn fine(chance: f32) -> Judgement {
    Judgement { label: Label::Fine, chance, cost: 0.0, luck: 0.0, ..Judgement::default() }
}

fn mistake(cost: f32) -> Judgement {
    let correction = Correction { better: Suggestion { gesture: moves("9-4"), reason: None }, harm: None };
    Judgement { label: Label::Mistake, cost, correction: Some(correction), ..fine(0.5) }
}

fn unlucky(loss: f32) -> Judgement {
    Judgement { label: Label::Unlucky, luck: -loss, ..fine(0.4) }
}

#[test]
fn a_review_sums_up_and_leads_from_one_turning_point_to_the_next() {
    let mut docked = Docked::review();
    assert_eq!((docked.study.remark(), docked.study.neighbours()), (Remark::Summary(Story::Errors), [Some(3), None]));
    docked.press(Control::Visit(3));
    assert!(matches!(docked.study.remark(), Remark::Luck { .. }));
    docked.press(Control::Seek(0));
    docked.press(Control::PlayOrPause);
    assert_eq!((docked.page.played().len(), docked.quiz(), docked.study.pause_ms()), (1, Some(Quiz::Offered), None));
    assert_eq!(
        (docked.page.table().pointers().faulted, docked.page.table().pointers().better),
        (moves("d"), Vec::new())
    );
    docked.press(Control::Back);
    assert_eq!((docked.page.played(), docked.page.table().pointers().faulted), (&[][..], Vec::new()));
}

#[test]
fn the_better_move_can_be_tried_for_again_and_again_and_then_shown() {
    let mut docked = Docked::review();
    docked.press(Control::Visit(1));
    docked.press(Control::Find);
    docked.play(Move::Draw);
    assert_eq!(docked.requests.last(), Some(&Request::Try(Attempt { after: 1, moves: moves("d") })));
    let trial = docked.judge(false);
    assert_eq!(docked.quiz(), Some(Quiz::Tried(trial)));
    docked.on_table(Event::Act(Action::Undo));
    assert_eq!((docked.quiz(), docked.page.table().pointers().faulted), (Some(Quiz::Asking), moves("d")));

    docked.play(moves("2-f")[0]);
    docked.press(Control::Find);
    docked.judge(true);
    assert_eq!((docked.quiz(), docked.page.played().len()), (Some(Quiz::Asking), 1), "a late answer is dropped");
    docked.press(Control::Reveal);
    assert_eq!((docked.quiz(), docked.page.table().pointers().better), (Some(Quiz::Revealed), moves("9-4")));
}

#[test]
fn playing_on_from_a_review_leaves_the_game_as_it_was_but_for_the_help() {
    let mut docked = Docked::review();
    let before = docked.page.table().own().play().clone();
    docked.press(Control::Visit(1));
    docked.play(moves("9-4")[0]);
    let trial = docked.judge(true);
    assert_eq!(docked.quiz(), Some(Quiz::Tried(trial)));
    docked.play(Move::Draw);
    assert_eq!((docked.study.remark(), docked.page.table().own().play()), (Remark::Practice, &before));
    docked.press(Control::Back);
    assert_eq!(docked.page.played(), moves("d"));

    let reloaded = docked.page.reloaded();
    let showing = reloaded.table().showing().unwrap();
    assert_eq!(
        (showing.subject, showing.game.moves, reloaded.table().own().play().help().reviews),
        (Subject::Review, moves("d d d d"), 1)
    );
    docked.on_table(Event::Run(Command::StopLooking));
    assert_eq!((docked.page.played(), docked.page.table().look().is_none()), (&moves("d d d d")[..], true));
}

#[test]
fn a_review_that_fails_can_be_tried_again() {
    let mut docked = Docked::review();
    docked.tell(StudyEvent::Reviewed(Reviewed::Failed));
    assert_eq!((docked.study.remark(), docked.study.awaits_worker()), (Remark::Failed, false));
    docked.press(Control::Retry);
    assert_eq!((docked.study.remark(), docked.requests.len()), (Remark::Thinking, 2));
}

#[test]
fn a_worker_that_fails_does_not_hide_what_the_review_says() {
    let mut docked = Docked::review();
    docked.page.send(Event::AdviceAvailable(false));
    assert_eq!(docked.page.table().notice(), None);
}

#[test]
fn the_story_weighs_errors_against_bad_luck() {
    for (opening, judgements, story) in [
        (0.8, vec![mistake(0.2), unlucky(0.2)], Story::ErrorsAndBadLuck),
        (0.8, vec![mistake(0.1), unlucky(0.3)], Story::MostlyBadLuck),
        (0.8, vec![unlucky(0.3)], Story::OnlyBadLuck),
        (0.05, vec![fine(0.0)], Story::SlimFromTheStart),
        (0.8, vec![fine(0.1)], Story::SlippedAway),
        (0.8, vec![mistake(0.3), fine(1.0)], Story::StillWinnable),
        (0.8, vec![fine(0.7)], Story::NoErrors),
    ] {
        let mut docked = Docked::review();
        docked.press(Control::Retry);
        docked.tell(StudyEvent::Reviewed(Reviewed::Opening(opening)));
        docked.tell(StudyEvent::Reviewed(Reviewed::Moves(judgements)));
        assert_eq!(docked.study.analysis().story(false), story);
    }
}

#[test]
fn a_replay_plays_until_the_player_steps_in_and_can_become_a_review() {
    let mut docked = Docked::new(Page::open("?seed=1&replay=1#moves=d.d.d.d", &Batch::default()));
    (0..2).for_each(|_| docked.press(Control::Tick));
    docked.on_table(Event::Act(Action::Undo));
    docked.press(Control::Tick);
    assert_eq!((docked.page.played().len(), docked.study.pause_ms()), (1, None));
    docked.press(Control::NextSpeed);
    docked.press(Control::PlayOrPause);
    assert_eq!((docked.page.played().len(), docked.study.pause_ms()), (2, Some(400)));
    docked.on_table(Event::Run(Command::Review));
    assert_eq!(docked.page.table().address(), "?game=triangle&seed=1&review=1#moves=d.d.d.d");
}

#[test]
fn a_puzzle_cannot_be_undone_past_its_start_and_solving_it_is_kept_apart_from_the_records() {
    let puzzle = puzzles::entries(Game::TRIANGLE_ONE_DECK).next().unwrap();
    let (address, start) = (link::to_puzzle(puzzle.deal.into()), puzzle.moves().unwrap());
    let mut docked = Docked::new(Page::open(&address, &Batch::default()));
    docked.page.flip(Switch::Autoplay);
    docked.on_table(Event::Act(Action::Undo));
    docked.play(docked.page.table().position().legal_moves()[0]);
    docked.on_table(Event::Run(Command::Restart));
    assert_eq!((docked.page.played(), docked.page.table().can_undo()), (&start[..], false));
    assert_eq!(
        (docked.study.remark(), docked.page.table().address()),
        (Remark::Puzzle { puzzle, is_solved: false }, address)
    );

    let patience_solver::Verdict::Won(line) = patience_solver::Solver::new(docked.page.table().position()).run(100_000)
    else {
        panic!()
    };
    line.into_iter().for_each(|made| docked.play(made));
    assert_eq!(docked.study.remark(), Remark::Puzzle { puzzle, is_solved: true });
    let reloaded = docked.page.reloaded();
    let play = reloaded.table().own().play();
    assert!(play.puzzle.solved.is_some() && play.started.is_none() && play.wins.is_empty() && !play.has_moves());
}

#[test]
fn a_link_to_a_puzzle_that_does_not_exist_says_so() {
    assert_eq!(Docked::new(Page::open("?seed=999999&puzzle=1", &Batch::default())).study.remark(), Remark::NoPuzzle);
}
