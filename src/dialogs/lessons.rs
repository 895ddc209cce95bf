//! The lessons of each game.

use patience_app::Command;
use patience_catalogue::lessons::Lesson;
use patience_core::Family;
use patience_words::{self as words, text};
use yew::prelude::*;

use super::ledger::{Sources, counting, use_ledger};
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
pub struct LessonsProps {
    /// The game that comes first.
    pub family: Family,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn Lessons(LessonsProps { family, sources, run }: &LessonsProps) -> Html {
    let record = use_ledger(sources, (), |ledger, ()| ledger.puzzles());
    let Some(((), record)) = record.as_deref() else { return counting() };
    let row = |lesson: Lesson| {
        let (done, step) = (record.steps_done(lesson), record.next_step(lesson)?);
        let (class, icon) = match done {
            0 => ("button task", "play"),
            Lesson::STEPS => ("button task won", "check"),
            _ => ("button task", "dots"),
        };
        Some(html! {
            <Button {class} {icon} label={words::lesson(lesson)} detail={words::about_lesson(lesson, done)}
                onpress={sending(run, Command::Puzzle(step.deal.into(), None))} />
        })
    };
    let mut families = Family::ALL;
    families.sort_by_key(|other| other != family);
    html! {
        <>
            <p class="aside">{ text("lessons-about") }</p>
            <div class="halves">
                for lessons in families.map(|family| Lesson::all(family).collect::<Vec<_>>()) {
                    <div>
                        <h3>{ lessons.first().map(|lesson| words::game(lesson.game)) }</h3>
                        <div class="list">{ for lessons.into_iter().filter_map(row) }</div>
                    </div>
                }
            </div>
        </>
    }
}
