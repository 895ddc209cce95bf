//! A review under way: what the workers have found, and what the player has asked to hear.

use patience_coach::{Choice, Judgement, Report, Trial};

use super::{Chart, Place};
use crate::protocol::{Attempt, LastWin, Lesson, Reviewed};

pub(crate) struct GameReview {
    /// Comes back with each answer about it.
    pub ticket: u32,
    pub choices: Vec<Choice>,
    pub report: Option<Report>,
    /// What the solver, which sees the stock, knows of the game's end.
    pub last_win: Option<LastWin>,
    /// While the adviser is down, the review does not wait for that.
    pub lacks_adviser: bool,
    pub has_failed: bool,
    /// With the step that it is about.
    pub focus: Option<(usize, Focus)>,
    /// None for the trial if the attempt could not be judged.
    pub(super) tried: Option<(Attempt, Option<Trial>)>,
    /// Until the player goes somewhere, the review will go to the move that decided the game.
    pub leads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Retry,
    Harm,
    Better,
    Plan,
    Summary,
}

impl GameReview {
    pub fn new(ticket: u32, choices: Vec<Choice>) -> GameReview {
        GameReview {
            ticket,
            choices,
            report: None,
            last_win: None,
            lacks_adviser: false,
            has_failed: false,
            focus: None,
            tried: None,
            leads: true,
        }
    }

    pub fn hear(&mut self, news: Reviewed) {
        match news {
            Reviewed::Report(report) => self.report = Some(report),
            Reviewed::Tried(attempt, trial) => self.tried = Some((attempt, trial)),
        }
    }

    pub(super) fn judgements(&self) -> &[Judgement] {
        self.report.as_ref().map_or(&[], |report| &report.judgements)
    }

    /// A move that the coach itself suggested is not held against the player.
    pub(super) fn error(&self, step: usize) -> Option<&Judgement> {
        self.judgements().get(step).filter(|judgement| judgement.label.is_error() && !self.choices[step].is_hinted)
    }

    pub(super) fn chance_before(&self, step: usize) -> Option<f32> {
        match step.checked_sub(1) {
            Some(earlier) => self.judgements().get(earlier).map(|judgement| judgement.chance),
            None => self.report.as_ref().map(|report| report.opening),
        }
    }

    pub(super) fn is_judged(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.is_final)
    }

    pub(super) fn is_final(&self) -> bool {
        self.is_judged() && (self.last_win.is_some() || self.lacks_adviser)
    }

    /// The step that left the last known win behind.
    pub(super) fn losing_step(&self, place: &Place) -> Option<(usize, &Lesson)> {
        let Some(LastWin::Left { played, lesson }) = &self.last_win else { return None };
        place.stops.binary_search(played).ok().map(|step| (step, lesson))
    }

    /// The step that decided a game that was not won, once no later answer can change that.
    pub(super) fn deciding_step(&self, place: &Place) -> Option<usize> {
        let (report, losing) = (self.report.as_ref()?, self.losing_step(place));
        match (&self.last_win, losing) {
            (Some(LastWin::Stands), _) => None,
            (_, Some((step, lesson))) if lesson.is_proved => Some(step),
            _ if !self.is_final() => None,
            _ => report.decisive.filter(|&step| self.error(step).is_some()).or(losing.map(|(step, _)| step)),
        }
    }

    /// Where to go, if it is time to lead the player there.
    pub fn lead(&mut self, place: &Place) -> Option<usize> {
        let is_untouched = self.leads && place.shared() == place.length() && !place.has_strayed();
        let step = self.deciding_step(place).filter(|_| is_untouched)?;
        self.leads = false;
        Some(place.stops[step])
    }

    /// The step that is being discussed or tried again.
    pub fn step_in_hand(&self, place: &Place) -> usize {
        match self.focus {
            Some((step, Focus::Retry)) if place.made_instead(step).is_some() => step,
            _ => place.step,
        }
    }

    /// What the player has tried in place of an error.
    pub fn attempt(&self, place: &Place) -> Option<Attempt> {
        let step = self.step_in_hand(place);
        let gesture = place.made_instead(step).filter(|_| self.error(step).is_some())?;
        Some(Attempt { step, gesture })
    }

    pub fn chart(&self, place: &Place) -> Chart {
        let chances = place.stops.iter().enumerate().map_while(|(step, &stop)| Some((stop, self.chance_before(step)?)));
        let progress = self.report.as_ref().map_or(0.0, |report| report.progress);
        Chart {
            chances: chances.collect(),
            points: self.turning_points(place),
            progress: (!self.is_final() && !self.has_failed).then_some(progress),
            accuracy: self.report.as_ref().filter(|report| report.is_final).and_then(|report| report.accuracy),
        }
    }
}
