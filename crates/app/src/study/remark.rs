//! What the dock says about the position on show. Its words and its pointers come from this one value.

use patience_coach::{Judgement, Label, Merit, Point, Reason, Suggestion, Trial};
use patience_core::{Face, Move, Pile, Position};

use super::{Drilling, Focus, GameReview, Kind, Place, Posing, Summary, TurningPoint};
use crate::pointers::{Pointers, has_plan};
use crate::protocol::LastWin;

/// A cost that play-outs could not confirm is no error. Only one below this is no cause for doubt either.
const SOUND: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// Nothing but where in the game this is.
    Place,
    Thinking,
    Failed,
    Summary(Summary),
    Critique(Box<Critique>),
    /// A good move that mattered, and the position that it was made from.
    Praise {
        position: Box<Position>,
        made: Vec<Move>,
        merit: Merit,
    },
    /// The draw that led here, with its card unless it was a row.
    Luck {
        drawn: Option<Face>,
        fall: Fall,
    },
    /// The player has left the game under review.
    Practice,
    Puzzle(Box<Posing>),
    NoPuzzle,
    Drill(Box<Drilling>),
}

/// Of a gesture that was an error, or that left the last known win behind.
#[derive(Clone, Debug, PartialEq)]
pub struct Critique {
    /// What it was made from.
    pub position: Position,
    pub made: Vec<Move>,
    pub fall: Option<Fall>,
    /// By what could be seen, it gave up next to nothing.
    pub looked_sound: bool,
    pub fate: Option<Fate>,
    pub harm: Option<Reason>,
    pub better: Option<Suggestion>,
    pub needs_hindsight: bool,
    pub stage: Stage,
}

/// What a step did to the chance. `before` and `drawn` are the figures on the chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    pub label: Label,
    pub is_confirmed: bool,
    pub before: f32,
    /// After the choice, and before the luck of any draw.
    pub chosen: f32,
    pub drawn: f32,
    /// Where a win is far off, this is what an error is told by.
    pub cards_lost: Option<u8>,
}

/// What the solver knows of the position after a step, on the stock as it lay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Survived,
    Lost,
    NoWinKnown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Verdict,
    Harm,
    Better,
    Plan,
    Asking,
    Judging,
    Tried { gesture: Vec<Move>, trial: Trial },
}

impl GameReview {
    pub fn remark(&self, place: &Place, had_open_stock: bool) -> Remark {
        let focus = self.focus.filter(|&(step, _)| step == place.step).map(|(_, focus)| focus);
        let summary = || self.summary(place, had_open_stock).map_or(Remark::Thinking, Remark::Summary);
        let critique = |step, stage| self.critique(step, stage, place).map(|it| Remark::Critique(it.into()));
        if self.has_failed {
            return Remark::Failed;
        }
        if let Some(attempt) = self.attempt(place) {
            let stage = match &self.tried {
                Some((tried, None)) if *tried == attempt => return Remark::Practice,
                Some((tried, Some(trial))) if *tried == attempt => {
                    Stage::Tried { gesture: attempt.gesture, trial: *trial }
                }
                _ => Stage::Judging,
            };
            return critique(attempt.step, stage).unwrap_or(Remark::Practice);
        }
        let stage = match focus {
            _ if place.has_strayed() || self.step_in_hand(place) != place.step => return Remark::Practice,
            Some(Focus::Summary) => return summary(),
            Some(Focus::Retry) => Stage::Asking,
            Some(Focus::Harm) => Stage::Harm,
            Some(Focus::Better) => Stage::Better,
            Some(Focus::Plan) => Stage::Plan,
            None => Stage::Verdict,
        };
        let is_at_the_end = place.shared() == place.length();
        critique(place.step, stage)
            .or_else(|| self.praise(place))
            .or_else(|| self.luck(place).filter(|_| !is_at_the_end || !self.leads))
            .unwrap_or_else(|| if is_at_the_end { summary() } else { Remark::Place })
    }

    fn fall(&self, step: usize, judgement: &Judgement) -> Option<Fall> {
        let &Judgement { label, is_confirmed, chance, luck, cards_lost, .. } = judgement;
        Some(Fall {
            label,
            is_confirmed,
            before: self.chance_before(step)?,
            chosen: chance - luck,
            drawn: chance,
            cards_lost,
        })
    }

    fn praise(&self, place: &Place) -> Option<Remark> {
        let is_here = |point: &TurningPoint| point.kind == Kind::Good && point.at == place.shared();
        let (merit, _) = self.judgements().get(place.step)?.merit?;
        let (position, made) = (place.before(place.step).into(), place.gesture(place.step)?);
        self.turning_points(place).iter().any(is_here).then_some(Remark::Praise { position, made, merit })
    }

    fn luck(&self, place: &Place) -> Option<Remark> {
        let step = place.step.checked_sub(1)?;
        let judgement = self.judgements().get(step).filter(|it| matches!(it.label, Label::Lucky | Label::Unlucky))?;
        // The card may have gone home since.
        let drawn = place.before(step).after(&[Move::Draw]).ok()?.top(Pile::Waste);
        Some(Remark::Luck { drawn, fall: self.fall(step, judgement)? })
    }

    pub fn critique(&self, step: usize, stage: Stage, place: &Place) -> Option<Critique> {
        let (error, losing) = (self.error(step), self.losing_step(place));
        let lesson = losing.filter(|&(losing, _)| losing == step).map(|(_, lesson)| lesson);
        let survived = losing.is_some_and(|(losing, _)| step < losing) || self.last_win == Some(LastWin::Stands);
        let fate = lesson.map(|lesson| if lesson.is_proved { Fate::Lost } else { Fate::NoWinKnown });
        // A move that keeps the win is the better one to try, unless only hindsight would choose it.
        let (harm, better, needs_hindsight) = match (lesson, error.map(|error| error.correction.as_ref())) {
            (Some(lesson), Some(Some(fair))) if lesson.better.needs_hindsight => (fair.harm, Some(&fair.better), false),
            // With neither a proof nor play-outs against the move, nothing is said against it.
            (Some(lesson), _) => (
                lesson.harm.filter(|_| lesson.is_proved || error.is_some()),
                Some(&lesson.better.suggestion),
                lesson.better.needs_hindsight,
            ),
            (None, Some(fair)) => (fair.and_then(|it| it.harm), fair.map(|it| &it.better), false),
            (None, None) => return None,
        };
        Some(Critique {
            position: place.before(step),
            made: place.gesture(step)?,
            fall: error.and_then(|error| self.fall(step, error)),
            looked_sound: self.is_judged()
                && error.is_none()
                && self.judgements().get(step).is_some_and(|it| it.cost < SOUND),
            fate: fate.or((survived && !place.studied.position().is_decided()).then_some(Fate::Survived)),
            harm,
            better: better.cloned(),
            needs_hindsight,
            stage,
        })
    }
}

impl Critique {
    pub fn has_plan(&self) -> bool {
        self.better.as_ref().is_some_and(|better| has_plan(&self.position, better))
    }
}

/// The move that was made, and the cards that the praise names.
fn praised(position: &Position, made: &[Move], merit: Merit) -> Pointers {
    let (reason, passes_over) = match merit {
        Merit::MadeRoom(card) => (Some(Reason { point: Point::Frees, card: Some(card), other: None }), None),
        Merit::Resisted(temptation) => (None, Some(temptation)),
    };
    Pointers::suggestion(position, &Suggestion { gesture: made.into(), reason, passes_over, ..Suggestion::default() })
}

impl Remark {
    pub(crate) fn pointers(&self) -> Pointers {
        let critique = match self {
            Remark::Critique(critique) => critique,
            Remark::Praise { position, made, merit } => return praised(position, made, *merit),
            Remark::Puzzle(posing) => return posing.pointers(),
            Remark::Drill(drill) => return drill.pointers(),
            _ => return Pointers::default(),
        };
        let Critique { position, made, harm, better, stage, .. } = &**critique;
        match (stage, harm, better) {
            (Stage::Judging | Stage::Tried { .. }, ..) => Pointers::default(),
            (Stage::Harm, Some(harm), _) => Pointers::failure(position, made, *harm),
            (Stage::Better, _, Some(better)) => Pointers::suggestion(position, better),
            (Stage::Plan, _, Some(better)) => Pointers::plan(position, better),
            _ => Pointers::fault(position, made, None),
        }
    }
}
