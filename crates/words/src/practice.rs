//! Progress, drills, and a daily deal's marks.

use patience_app::Accuracy;
use patience_app::records::dailies::Marks;
use patience_app::records::progress::{Change, Form, Trend};
use patience_app::study::{DrillStage, Drilling};

use crate::message::all_of;
use crate::reasons::{Teller, instead};
use crate::study::error;
use crate::{Sense, Value, sentences, text, text_with};

pub fn accuracy(accuracy: Accuracy) -> String {
    match accuracy {
        Accuracy::Awaited => text("accuracy-awaited"),
        Accuracy::Known(accuracy, had_hints) => {
            let caveat = had_hints.then(|| text("accuracy-without-hints"));
            sentences(&[text_with("review-accuracy", &[("accuracy", accuracy.into())]), caveat.unwrap_or_default()])
        }
        Accuracy::AllHinted => text("accuracy-all-hinted"),
    }
}

/// A verdict, if there is one, and what it rests on.
pub fn trend(trend: Trend) -> (Option<String>, String) {
    match trend {
        Trend::TooFew(missing) => (None, text_with("progress-too-few", &[("count", missing.into())])),
        Trend::Compared { games, from, to, change } => {
            let verdict = text(match change {
                Change::Better => "progress-better",
                Change::Worse => "progress-worse",
                Change::Unclear => "progress-unclear",
            });
            let figures = [("count", games.into()), ("from", from.into()), ("to", to.into())];
            (Some(verdict), text_with("progress-compared", &figures))
        }
    }
}

/// For those who cannot see it.
pub fn accuracy_chart(latest: &[Form]) -> String {
    let figures: Vec<_> = latest.iter().map(|game| Value::from(game.accuracy).text()).collect();
    text_with("progress-chart", &[("figures", all_of(&figures).into())])
}

/// "won, no help"
pub fn marks(Marks { no_help, no_undo }: Marks) -> String {
    let ids = [Some("today-won"), no_help.then_some("mark-no-help"), no_undo.then_some("mark-no-undo")];
    all_of(&ids.into_iter().flatten().map(text).collect::<Vec<_>>())
}

pub fn marks_earned(earned: Marks) -> String {
    text_with("win-marks", &[("count", earned.count().into()), ("marks", marks(earned).into())])
}

pub(crate) fn drill(drill: &Drilling, sense: Sense) -> String {
    let Drilling { position, made, fall, harm, better, stage, .. } = drill;
    let teller = |gesture| Teller::new(position, gesture, sense);
    match stage {
        DrillStage::Example => sentences(&[teller(made).made(false), teller(made).reason(*harm), error(*fall)]),
        DrillStage::Asking => text("drill-asking"),
        DrillStage::Judging => text("review-judging"),
        DrillStage::Unjudged => text("drill-unjudged"),
        DrillStage::Wrong { answer, harm } => {
            let verdict = text(if drill.is_same(answer, made) { "drill-same" } else { "drill-wrong" });
            sentences(&[verdict, teller(answer).reason(*harm)])
        }
        &DrillStage::Right { is_the_coachs, returns_in } => {
            let verdict = text(if is_the_coachs { "drill-right" } else { "drill-as-good" });
            let reason = teller(&better.gesture).reason(better.reason.filter(|_| is_the_coachs));
            let returns = |days: u32| text_with("drill-returns", &[("count", days.into())]);
            sentences(&[verdict, reason, returns_in.map_or_else(|| text("drill-learnt"), returns)])
        }
        DrillStage::Better => instead(position, made, better, sense),
    }
}
