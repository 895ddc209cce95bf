//! Hints, the way back, the light, and looking.

use patience_app::advice::{Basis, Detail, Light, ShownHint};
use patience_app::protocol::{Blame, Lesson, Past};
use patience_app::study::Subject;
use patience_core::{DealId, Position};

use crate::reasons::{Teller, instead, plan, suggestion};
use crate::{Sense, Value, deal_number, phrase, sentences, text, text_with};

pub fn hint(position: &Position, hint: &ShownHint, sense: Sense) -> String {
    let lead = match hint.basis {
        Basis::KnownWin => String::new(),
        Basis::Hindsight => text("hint-hindsight"),
        Basis::NoWinLeft => text("hint-no-win-left"),
        Basis::NoWinKnown => text("hint-no-win-known"),
    };
    let how = if sense == Sense::Ear { text("hint-press-again") } else { String::new() };
    match hint.detail {
        Some(Detail::Plan) => sentences(&[plan(position, &hint.suggestion, sense), how]),
        Some(Detail::Failure) | None => sentences(&[lead, suggestion(position, &hint.suggestion, sense), how]),
    }
}

/// What the button that shows it is called.
pub fn detail(detail: Detail) -> String {
    text(match detail {
        Detail::Plan => "hint-show-plan",
        Detail::Failure => "hint-show-harm",
    })
}

pub fn went_back(position: &Position, lesson: &Lesson, sense: Sense) -> String {
    let [of_move, of_draw] = match (lesson.blame, lesson.is_proved) {
        (Blame::Mistake, _) => ["back-mistake-move", "back-mistake-draw"],
        (_, true) => ["back-lost-move", "back-lost-draw"],
        (_, false) => ["back-open-move", "back-open-draw"],
    };
    let teller = Teller::new(position, &lesson.made, sense);
    let verdict = teller.moved().map_or_else(|| text(of_draw), |card| text_with(of_move, &[("card", card)]));
    let why = match lesson.blame {
        Blame::Mistake => teller.reason(lesson.harm),
        Blame::BadLuck if lesson.is_proved => text("review-hard-to-foresee"),
        Blame::BadLuck | Blame::Unknown => String::new(),
    };
    let caveat = if lesson.better.needs_hindsight { text("hint-hindsight") } else { String::new() };
    let how = if sense == Sense::Ear { text("hint-press-again") } else { String::new() };
    sentences(&[verdict, why, instead(position, &lesson.made, &lesson.better.suggestion, sense), caveat, how])
}

pub fn lost(past: Past) -> String {
    text(match past {
        Past::Winnable => "coach-lost",
        Past::LostFromTheDeal => "coach-lost-deal",
        Past::NoWinKnown => "coach-lost-never-known",
    })
}

pub fn subject(subject: Subject) -> Value {
    let id = match subject {
        Subject::Position => "subject-position",
        Subject::Replay => "subject-replay",
        Subject::Solution => "subject-solution",
        Subject::Review => "subject-review",
        Subject::Puzzle => "subject-puzzle",
        Subject::Drill => "subject-drill",
    };
    phrase(id, &[])
}

/// "#12 · looking at a replay", or "#12 · Puzzle"
pub fn about_look(deal: DealId, at: Subject) -> String {
    if at.is_exercise() {
        return format!("{} · {}", deal_number(deal), crate::study_title(at));
    }
    text_with("looking-about", &[("number", deal_number(deal).into()), ("subject", subject(at))])
}

pub fn light(light: Light) -> String {
    text(match light {
        Light::Won => "light-won",
        Light::Winnable => "light-winnable",
        Light::Lost => "light-lost",
        Light::Unavailable => "light-unavailable",
        Light::Checking => "light-checking",
        Light::Open { percent: None, .. } => "light-unsure",
        Light::Open { percent: Some(..10), .. } => "light-slim-chance",
        Light::Open { percent: Some(10..40), .. } => "light-poor-chance",
        Light::Open { percent: Some(40..=60), .. } => "light-even-chance",
        Light::Open { percent: Some(61..), .. } => "light-good-chance",
    })
}

/// The answer to "Can it be won?"
pub fn light_explained(light: Light) -> String {
    let answer = text(match light {
        Light::Won => "advice-now-won",
        Light::Winnable => "advice-now-winnable",
        Light::Lost => "advice-now-lost",
        Light::Unavailable => "advice-now-unavailable",
        Light::Checking => "advice-now-checking",
        Light::Open { searching: true, .. } => "advice-now-searching",
        Light::Open { searching: false, .. } => "advice-now-open",
    });
    let Light::Open { percent: Some(percent), .. } = light else { return answer };
    sentences(&[answer, text_with("advice-chance", &[("percent", percent.into())])])
}
