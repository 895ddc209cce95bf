//! Puzzles, lessons and the rating.

use patience_app::records::puzzles::{PuzzleRecord, Rating, theme_of};
use patience_app::study::{Fault, Posing, PuzzleStage};
use patience_catalogue::Difficulty;
use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{Kind, Puzzle};
use patience_core::Draw;

use crate::lessons::advice;
use crate::reasons::{Teller, suggestion};
use crate::{Sense, Value, sentences, text, text_with, theme};

/// A rating is written like a year, with no separator.
fn figure(rating: Rating) -> Value {
    rating.value.to_string().into()
}

/// A heading, and what it rests on.
pub fn rating(record: &PuzzleRecord) -> (String, String) {
    let Some(rating) = record.rating() else { return (text("rating-none"), text("rating-none-about")) };
    let about = if rating.is_provisional { "rating-provisional" } else { "rating-settled" };
    (text_with("rating", &[("rating", figure(rating))]), text_with(about, &[("count", record.rated_tries().into())]))
}

/// "Rating 1523 (+12)"
pub fn rating_change(rating: Rating, change: Option<i32>) -> String {
    let Some(change) = change else { return text_with("rating", &[("rating", figure(rating))]) };
    let change = format!("{change:+}").replace('-', "−");
    text_with("rating-change", &[("rating", figure(rating)), ("change", change.into())])
}

/// Of play-outs, which never make a result certain.
fn share(percent: u8) -> Value {
    percent.clamp(1, 99).into()
}

fn name(puzzle: &Puzzle) -> String {
    let id = match puzzle.difficulty {
        Difficulty::Easy => "puzzle-easy",
        Difficulty::Medium => "puzzle-medium",
        Difficulty::Hard => "puzzle-hard",
    };
    text_with(id, &[("number", puzzle.number.into())])
}

pub fn posing(Posing { puzzle, is_practice, position, stage, .. }: &Posing, sense: Sense) -> String {
    let (is_ending, deals_rows) = (puzzle.kind == Kind::Ending, position.rules().draw == Draw::Row);
    let about = || text_with("puzzle-theme", &[("theme", theme(theme_of(puzzle)).into())]);
    let guided = |guide: &Option<_>| guide.as_ref().map(|guide| suggestion(position, guide, sense));
    match (stage, Lesson::of(puzzle)) {
        (PuzzleStage::Asking { guide }, Some(taught)) => {
            // The eye has the arrow.
            let guide = guided(guide).filter(|_| sense == Sense::Ear).unwrap_or_default();
            sentences(&[advice(taught, puzzle.number), guide])
        }
        (PuzzleStage::Asking { .. }, None) => {
            let task = match (is_ending, deals_rows) {
                (true, _) => "puzzle-task",
                (false, false) => "puzzle-task-draw",
                (false, true) => "puzzle-task-row",
            };
            // The theme is a hint, unless the player has chosen it.
            sentences(&[name(puzzle), if *is_practice { about() } else { String::new() }, text(task)])
        }
        (PuzzleStage::Going { guide }, _) => guided(guide).unwrap_or_else(|| match (is_ending, deals_rows) {
            (true, _) => sentences(&[name(puzzle), text("puzzle-going")]),
            (false, false) => text("puzzle-going-draw"),
            (false, true) => text("puzzle-going-row"),
        }),
        (PuzzleStage::Judging, _) => text("review-judging"),
        (PuzzleStage::Unjudged, _) => text("puzzle-unjudged"),
        (PuzzleStage::Solved { chances }, taught) => {
            let figures = |(best, trap): (u8, u8)| {
                text_with("puzzle-solved-chances", &[("best", share(best)), ("trap", share(trap))])
            };
            let (lead, about) = match taught {
                Some(_) if puzzle.number == Lesson::STEPS => ("lesson-done", String::new()),
                Some(_) => ("lesson-right", String::new()),
                None => ("puzzle-solved", about()),
            };
            sentences(&[text(lead), about, chances.map(figures).unwrap_or_default()])
        }
        (PuzzleStage::Wrong(fault), _) => sentences(&[verdict(fault, is_ending), harm(fault, sense)]),
        (PuzzleStage::Failing(fault), _) if fault.position == *position => {
            sentences(&[Teller::new(position, &fault.made, sense).made(false), harm(fault, sense)])
        }
        (PuzzleStage::Stalled(Fault { stall: Some((_, card, _)), .. }), _) => {
            let card = [("card", Teller::new(position, &[], sense).name((*card).into()))];
            sentences(&[
                text_with("puzzle-stalled", &card),
                if is_ending { text("puzzle-no-other-way") } else { String::new() },
            ])
        }
        (PuzzleStage::Failing(_) | PuzzleStage::Stalled(_), _) => text("puzzle-failing"),
    }
}

fn verdict(fault: &Fault, is_ending: bool) -> String {
    match fault.chances {
        _ if is_ending => text("puzzle-lost"),
        Some((Some(best), left)) => text_with("puzzle-wrong", &[("before", share(best)), ("after", share(left))]),
        Some((None, left)) => text_with("review-wrong", &[("percent", share(left))]),
        None => text("puzzle-wrong-cards"),
    }
}

fn harm(fault: &Fault, sense: Sense) -> String {
    Teller::new(&fault.position, &fault.made, sense).reason(fault.harm)
}
