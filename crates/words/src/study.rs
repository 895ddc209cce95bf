//! What the dock says.

use patience_app::advice::Light;
use patience_app::study::{Quiz, Remark, Story, Study, TurningPoint};
use patience_app::table::Subject;
use patience_catalogue::{Difficulty, fair};
use patience_coach::{Judgement, Label, Point, percent};
use patience_core::{Move, Pile, Position};

use crate::{Sense, made, reason, sentences, suggestion, text, text_with};

pub fn study_title(subject: Subject) -> String {
    text(match subject {
        Subject::Position | Subject::Replay => "dock-replay",
        Subject::Solution => "dock-solution",
        Subject::Review => "dock-review",
        Subject::Puzzle => "dock-puzzle",
    })
}

/// "Move 12 of 80. Chance of winning: 41%."
pub fn place(study: &Study) -> String {
    let shown = study.showing().shared;
    let chance = study.analysis().chances().nth(shown);
    let chance = chance.map(|chance| text_with("dock-chance", &[("percent", percent(chance).into())]));
    sentences(&[
        text_with("dock-place", &[("move", shown.into()), ("count", study.length().into())]),
        chance.unwrap_or_default(),
    ])
}

pub fn turning_point(point: TurningPoint) -> String {
    let id = match point.label {
        Label::Mistake | Label::Blunder => "review-point-mistake",
        Label::Doubtful | Label::Fine => "review-point-doubtful",
        Label::Lucky => "review-point-lucky",
        Label::Unlucky => "review-point-unlucky",
    };
    text_with(id, &[("move", point.number.into())])
}

/// `light` is of the position on the table.
pub fn remark(remark: &Remark, study: &Study, light: Light, sense: Sense) -> String {
    let showing = study.showing();
    match remark {
        Remark::Place => place(study),
        Remark::Thinking => text_with(
            "review-thinking",
            &[("done", study.analysis().judged().into()), ("count", study.length().into())],
        ),
        Remark::Failed => text("review-failed"),
        Remark::Summary(Story::SlimFromTheStart) if fair::difficulty(showing.game.deal).is_some() => {
            text("review-slim-listed")
        }
        Remark::Summary(told) if showing.open_stock => sentences(&[story(*told), text("review-open-stock")]),
        Remark::Summary(told) => story(*told),
        Remark::Error { position, made, before, judgement, quiz } => {
            let tried = study.attempt_at_error();
            error(position, [made, &tried], *before, judgement, *quiz, sense)
        }
        Remark::Luck { position, judgement } => {
            let excuse =
                (judgement.label == Label::Unlucky && !showing.open_stock).then(|| text("review-not-your-fault"));
            sentences(&[luck(position, judgement, sense), excuse.unwrap_or_default()])
        }
        Remark::Practice if matches!(light, Light::Checking | Light::Unavailable) => text("review-practice"),
        Remark::Practice => {
            sentences(&[text_with("as-sentence", &[("words", crate::light(light).into())]), text("review-practice")])
        }
        Remark::Puzzle { puzzle, is_solved } => {
            let name = match puzzle.difficulty {
                Difficulty::Easy => "puzzle-easy",
                Difficulty::Medium => "puzzle-medium",
                Difficulty::Hard => "puzzle-hard",
            };
            let state = match light {
                _ if *is_solved => "puzzle-solved",
                Light::Lost => "puzzle-lost",
                _ if showing.detour.is_empty() => "puzzle-task",
                _ => "puzzle-going",
            };
            sentences(&[text_with(name, &[("number", puzzle.number.into())]), text(state)])
        }
        Remark::NoPuzzle => text("puzzle-none"),
    }
}

fn story(story: Story) -> String {
    text(match story {
        Story::CleanWin => "review-clean-win",
        Story::WonDespiteErrors => "review-won-despite",
        Story::Errors => "review-errors",
        Story::ErrorsAndBadLuck => "review-both",
        Story::MostlyBadLuck => "review-mostly-luck",
        Story::OnlyBadLuck => "review-only-luck",
        Story::SlimFromTheStart => "review-slim",
        Story::SlippedAway => "review-slipped",
        Story::StillWinnable => "review-still-winnable",
        Story::NoErrors => "review-no-errors",
    })
}

/// `played` is the move of the game, and `tried` the player's attempt at a better one.
fn error(
    position: &Position,
    [played, tried]: [&[Move]; 2],
    before: f32,
    judgement: &Judgement,
    quiz: Quiz,
    sense: Sense,
) -> String {
    let better = judgement.correction.as_ref().map(|correction| &correction.better);
    let harm = judgement.correction.as_ref().and_then(|correction| correction.harm);
    let advice = || better.map(|better| suggestion(position, better, sense)).unwrap_or_default();
    match quiz {
        Quiz::Offered => {
            let id = if judgement.label == Label::Mistake { "review-mistake" } else { "review-doubtful" };
            let fall = [("before", percent(before).into()), ("after", percent(before - judgement.cost).into())];
            sentences(&[made(position, played, sense), text_with(id, &fall)])
        }
        Quiz::Asking => text("review-asking"),
        Quiz::Judging => text("review-judging"),
        Quiz::Tried(trial) if trial.is_as_good => {
            let yes = text_with("review-right", &[("percent", percent(trial.chance).into())]);
            match better.filter(|better| tried.starts_with(&better.gesture)) {
                Some(found) => sentences(&[yes, reason(position, found.reason, sense)]),
                None => sentences(&[yes, text("review-coach-would"), advice()]),
            }
        }
        Quiz::Tried(trial) => sentences(&[
            text_with("review-wrong", &[("percent", percent(trial.chance).into())]),
            reason(position, trial.harm, sense),
        ]),
        Quiz::Revealed => {
            // The red arrow shows the move, so it is told again only where the next sentence leans on it.
            let is_told = harm.is_none_or(|harm| harm.point == Point::HomeTooSoon);
            let told = if is_told { made(position, played, sense) } else { String::new() };
            sentences(&[told, reason(position, harm, sense), text("advice-instead"), advice()])
        }
    }
}

fn luck(position: &Position, judgement: &Judgement, sense: Sense) -> String {
    let drawn = position.top(Pile::Waste);
    let id = match (judgement.label == Label::Lucky, drawn.is_some()) {
        (true, true) => "review-lucky-card",
        (true, false) => "review-lucky-row",
        (false, true) => "review-unlucky-card",
        (false, false) => "review-unlucky-row",
    };
    let card = drawn.map_or("".into(), |card| sense.card(card));
    let [before, after] = [judgement.chance - judgement.luck, judgement.chance].map(|chance| percent(chance).into());
    text_with(id, &[("card", card), ("before", before), ("after", after)])
}
