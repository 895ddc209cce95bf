//! The lessons' names and advice.

use patience_catalogue::lessons::{Lesson, Maxim};
use patience_catalogue::puzzles::Puzzle;

use crate::{sentences, text, text_with};

/// The name, and the advice for each step.
fn messages(maxim: Maxim) -> [&'static str; 1 + Lesson::STEPS] {
    match maxim {
        Maxim::PlayTheWaste => ["lesson-play", "lesson-play-1", "lesson-play-2", "lesson-play-3"],
        Maxim::WasteHome => ["lesson-home", "lesson-home-1", "lesson-home-2", "lesson-home-3"],
        Maxim::MakeRoom => ["lesson-room", "lesson-room-1", "lesson-room-2", "lesson-room-3"],
        Maxim::SeatTheKing => ["lesson-king", "lesson-king-1", "lesson-king-2", "lesson-king-3"],
        Maxim::SeatHighCards => ["lesson-high", "lesson-high-1", "lesson-high-2", "lesson-high-3"],
        Maxim::MakeASpace => ["lesson-space", "lesson-space-1", "lesson-space-2", "lesson-space-3"],
        Maxim::UncoverCards => ["lesson-uncover", "lesson-uncover-1", "lesson-uncover-2", "lesson-uncover-3"],
        Maxim::DigForLowCards => ["lesson-dig", "lesson-dig-1", "lesson-dig-2", "lesson-dig-3"],
    }
}

pub fn lesson(lesson: Lesson) -> String {
    text(messages(lesson.maxim)[0])
}

/// Steps are counted from 1.
pub(crate) fn advice(lesson: Lesson, step: usize) -> String {
    text(messages(lesson.maxim)[step])
}

/// What it gains, and how far the player has come.
pub fn about_lesson(lesson: Lesson, steps_done: usize) -> String {
    let progress = match steps_done {
        0 => String::new(),
        Lesson::STEPS => text("lesson-is-done"),
        _ => text_with("lesson-progress", &[("done", steps_done.into()), ("all", Lesson::STEPS.into())]),
    };
    sentences(&[text_with("lesson-gain", &[("gain", lesson.gain.into())]), progress])
}

/// "Lesson · step 2 of 3"
pub fn about_step(step: &Puzzle) -> String {
    text_with("lesson-about", &[("step", step.number.into()), ("all", Lesson::STEPS.into())])
}
