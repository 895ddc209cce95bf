//! The dock's buttons for a puzzle or a lesson.

use patience_app::study::{Control, Posing, PuzzleStage};
use patience_app::{Command, Dialog};
use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::Puzzle;
use patience_words::text;
use yew::prelude::*;

use crate::dialogs::{NextPuzzle, Sources};
use crate::widgets::{Button, sending};

enum Offer {
    Plain(&'static str, Command),
    /// It depends on the records.
    NextPuzzle,
}

/// At most two. The first stands out.
fn offered(Posing { puzzle, stage, is_tried, .. }: &Posing, can_finish: bool) -> [Option<Offer>; 2] {
    let control = |id, control| Some(Offer::Plain(id, Command::Control(control)));
    let show = |id, dialog| Some(Offer::Plain(id, Command::Show(Some(dialog))));
    let list =
        || if puzzle.is_lesson() { show("lessons-all", Dialog::Lessons) } else { show("puzzle-all", Dialog::Puzzles) };
    let retry = control("dock-retry", Control::Retry);
    match (stage, Lesson::of(puzzle)) {
        (PuzzleStage::Solved { .. }, Some(lesson)) => {
            let open = |id, step: Option<_>| {
                step.map(|step: Puzzle| Offer::Plain(id, Command::Puzzle(step.deal.into(), None)))
            };
            let following =
                || Lesson::all(lesson.game.family()).skip_while(|other| *other != lesson).nth(1)?.steps().next();
            match open("lesson-next-step", lesson.steps().nth(puzzle.number)) {
                Some(step) => [Some(step), None],
                None => [open("lesson-next", following()), list()],
            }
        }
        (PuzzleStage::Solved { .. }, None) => {
            [Some(Offer::NextPuzzle), can_finish.then_some(Offer::Plain("offer-finish", Command::Finish))]
        }
        (PuzzleStage::Wrong(fault), _) => {
            [retry, control("puzzle-why", Control::Explain).filter(|_| fault.can_be_shown())]
        }
        (PuzzleStage::Failing(_) | PuzzleStage::Stalled(_), _) => [retry, None],
        (PuzzleStage::Asking { .. }, None) if *is_tried => [None, Some(Offer::NextPuzzle)],
        (PuzzleStage::Asking { .. }, _) => [None, list()],
        (PuzzleStage::Going { .. } | PuzzleStage::Judging | PuzzleStage::Unjudged, _) => {
            [None, control("puzzle-again", Control::Back)]
        }
    }
}

pub fn offers(posing: &Posing, can_finish: bool, sources: &Sources, run: &Callback<Command>) -> Html {
    let &Posing { puzzle, is_practice, .. } = posing;
    let button = |(offer, class): (Option<Offer>, &'static str)| {
        Some(match offer? {
            Offer::Plain(id, command) => {
                html! { <Button key={class} {class} label={text(id)} onpress={sending(run, command)} /> }
            }
            Offer::NextPuzzle => {
                html! { <NextPuzzle key="next" {class} {puzzle} {is_practice} sources={sources.clone()} {run} /> }
            }
        })
    };
    offered(posing, can_finish).into_iter().zip(["button primary", "button"]).filter_map(button).collect()
}
