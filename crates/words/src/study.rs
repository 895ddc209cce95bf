//! What the dock says.

use patience_app::advice::Light;
use patience_app::study::{
    Chart, Critique, Fall, Fate, Kind, Remark, Stage, Story, Study, Subject, Summary, TurningPoint,
};
use patience_coach::{Label, percent};
use patience_core::{Face, Pile};

use crate::reasons::{Teller, instead, plan, praise};
use crate::{Sense, Value, sentences, text, text_with};

pub fn study_title(subject: Subject) -> String {
    text(match subject {
        Subject::Position | Subject::Replay => "dock-replay",
        Subject::Solution => "dock-solution",
        Subject::Review => "dock-review",
        Subject::Puzzle => "dock-puzzle",
        Subject::Drill => "dock-drill",
    })
}

/// "Move 12 of 80. Chance of winning: 41%."
pub fn place(study: &Study) -> String {
    let chance = study.chart.as_ref().and_then(|chart| {
        let id = if chart.progress.is_some() { "dock-chance-rough" } else { "dock-chance" };
        Some(text_with(id, &[("percent", share(chart.chance_after(study.shown)?))]))
    });
    let place = text_with("dock-place", &[("move", study.shown.into()), ("count", study.length.into())]);
    sentences(&[place, chance.unwrap_or_default()])
}

pub fn turning_point(point: TurningPoint) -> String {
    let id = match point.kind {
        Kind::Judged(Label::Blunder) => "review-point-blunder",
        Kind::Judged(Label::Mistake) => "review-point-mistake",
        Kind::Judged(Label::Doubtful | Label::Fine) => "review-point-doubtful",
        Kind::Judged(Label::Lucky) => "review-point-lucky",
        Kind::Judged(Label::Unlucky) => "review-point-unlucky",
        Kind::Good => "review-point-good",
        Kind::LastWin => "review-point-last-win",
    };
    text_with(id, &[("move", point.number.into())])
}

/// `light` is of the position on the table.
pub fn remark(study: &Study, light: Light, sense: Sense) -> String {
    match &study.remark {
        Remark::Place => place(study),
        Remark::Thinking => text("review-thinking"),
        Remark::Failed => text("review-failed"),
        Remark::Summary(told) => summary(*told),
        Remark::Critique(told) => critique(told, study.is_own, light, sense),
        Remark::Praise { position, made, merit } => praise(position, made, *merit, study.is_own, sense),
        Remark::Luck { drawn, fall } => luck(*drawn, *fall, sense),
        Remark::Practice if matches!(light, Light::Checking | Light::Unavailable) => text("review-practice"),
        Remark::Practice => {
            sentences(&[text_with("as-sentence", &[("words", crate::light(light).into())]), text("review-practice")])
        }
        Remark::Puzzle(told) => crate::puzzles::posing(told, sense),
        Remark::NoPuzzle => text("puzzle-none"),
        Remark::Drill(drill) => crate::practice::drill(drill, sense),
    }
}

fn share(chance: f32) -> Value {
    percent(chance).into()
}

fn summary(Summary { story, accuracy, luck, had_open_stock }: Summary) -> String {
    let story = text(match story {
        Story::CleanWin => "review-clean-win",
        Story::WonDespiteErrors => "review-won-despite",
        Story::Errors => "review-errors",
        Story::ErrorsAndBadLuck => "review-both",
        Story::MostlyBadLuck => "review-mostly-luck",
        Story::OnlyBadLuck => "review-only-luck",
        Story::SlimFromTheStart => "review-slim",
        Story::SlimButListed => "review-slim-listed",
        Story::SlippedAway => "review-slipped",
        Story::StillWinnable => "review-still-winnable",
        Story::NoErrors => "review-no-errors",
    });
    let accuracy = accuracy.map(|accuracy| text_with("review-accuracy", &[("accuracy", accuracy.into())]));
    let points = [("points", luck.unsigned_abs().into())];
    let luck = match luck {
        ..-2 => text_with("review-luck-took", &points),
        -2..=2 => text("review-luck-even"),
        3.. => text_with("review-luck-gave", &points),
    };
    let caveat = had_open_stock.then(|| text("review-open-stock"));
    sentences(&[story, accuracy.unwrap_or_default(), luck, caveat.unwrap_or_default()])
}

fn critique(critique: &Critique, is_own: bool, light: Light, sense: Sense) -> String {
    let Critique { position, made, harm, better, stage, .. } = critique;
    let teller = Teller::new(position, made, sense);
    match (stage, better) {
        (Stage::Harm, _) => teller.reason(*harm),
        (Stage::Better, Some(better)) => {
            let caveat = critique.needs_hindsight.then(|| text("hint-hindsight"));
            sentences(&[instead(position, made, better, sense), caveat.unwrap_or_default()])
        }
        (Stage::Plan, Some(better)) => plan(position, better, sense),
        (Stage::Asking, _) if sense == Sense::Ear => sentences(&[teller.made(!is_own), text("review-asking")]),
        (Stage::Asking, _) => text("review-asking"),
        (Stage::Judging, _) => text("review-judging"),
        (Stage::Tried { gesture, trial }, _) => {
            let (teller, chance) = (Teller::new(position, gesture, sense), [("percent", share(trial.chance))]);
            let found = better.as_ref().filter(|better| better.gesture == *gesture);
            let is_for_cards = critique.fall.is_some_and(|fall| fall.cards_lost.is_some());
            sentences(&match (trial.is_as_good, trial.cards_lost) {
                (true, _) if is_for_cards => {
                    [text("review-right-cards"), teller.reason(found.and_then(|it| it.reason))]
                }
                (true, _) if light == Light::Lost => {
                    [text_with("review-right", &chance), text("review-right-but-lost")]
                }
                (true, _) => [text_with("review-right", &chance), teller.reason(found.and_then(|it| it.reason))],
                (false, Some(cards)) => {
                    [text_with("review-wrong-cards", &[("count", cards.into())]), teller.reason(trial.harm)]
                }
                (false, None) => [text_with("review-wrong", &chance), teller.reason(trial.harm)],
            })
        }
        (Stage::Verdict | Stage::Better | Stage::Plan, _) => {
            sentences(&[teller.made(!is_own), critique.fall.map(error).unwrap_or_default(), fate(critique)])
        }
    }
}

pub(crate) fn error(Fall { label, is_confirmed, before, chosen, drawn, cards_lost }: Fall) -> String {
    if let Some(cards) = cards_lost {
        let id = if label == Label::Doubtful { "review-doubtful-cards" } else { "review-mistake-cards" };
        return text_with(id, &[("count", cards.into())]);
    }
    let id = match label {
        _ if !is_confirmed => return text("review-unconfirmed"),
        Label::Blunder => "review-blunder",
        Label::Mistake => "review-mistake",
        _ => "review-doubtful",
    };
    // The chart shows the chance once the card is known.
    let then =
        (percent(drawn) != percent(chosen)).then(|| text_with("review-then-drawn", &[("percent", share(drawn))]));
    sentences(&[text_with(id, &[("before", share(before)), ("after", share(chosen))]), then.unwrap_or_default()])
}

fn fate(critique: &Critique) -> String {
    let is_certain = critique.position.pile(Pile::Stock).len() <= 1;
    let fate = match critique.fate {
        Some(Fate::Survived) => "review-survived",
        Some(Fate::Lost) if is_certain => "review-lost-it",
        Some(Fate::Lost) => "review-lost-with-this-stock",
        Some(Fate::NoWinKnown) => "review-no-win-known",
        None => return String::new(),
    };
    let is_blameless = critique.looked_sound && critique.fate == Some(Fate::Lost) && !is_certain;
    sentences(&[text(fate), if is_blameless { text("review-hard-to-foresee") } else { String::new() }])
}

fn luck(drawn: Option<Face>, fall: Fall, sense: Sense) -> String {
    let id = match (fall.label == Label::Lucky, drawn.is_some()) {
        (true, true) => "review-lucky-card",
        (true, false) => "review-lucky-row",
        (false, true) => "review-unlucky-card",
        (false, false) => "review-unlucky-row",
    };
    let card = drawn.map_or("".into(), |card| sense.card(card));
    let said = text_with(id, &[("card", card), ("before", share(fall.before)), ("after", share(fall.drawn))]);
    sentences(&[said, if fall.is_confirmed { String::new() } else { text("review-still-checking") }])
}

/// What the button that leads to a review's summary is called.
pub fn sum_up(chart: &Chart) -> String {
    let accuracy = chart.accuracy.map(|accuracy| text_with("review-accuracy", &[("accuracy", accuracy.into())]));
    sentences(&[text_with("as-sentence", &[("words", text("review-summary").into())]), accuracy.unwrap_or_default()])
}
