//! A [drill](crate::study::Drilling) on the table. Only the day's first answer is kept.

use patience_coach::Trial;
use patience_core::Move;

use super::{Context, Mode, Table};
use crate::protocol::Task;
use crate::records::drills::{DrillId, days_until_due};
use crate::study::{DrillStage, Drilling};

/// Which of a game's mistakes to open, and how.
#[derive(Default)]
pub(crate) struct DrillRequest {
    pub after: usize,
    pub is_example: bool,
    pub rest: Vec<DrillId>,
}

impl Table {
    pub fn drill(&self) -> Option<&Drilling> {
        self.look()?.drill.as_ref()
    }

    /// Without such a mistake, as when the link is a friend's, the table stays with the deal.
    pub(crate) fn set_drill(&mut self, DrillRequest { after, is_example, rest }: DrillRequest) {
        let (id, start) = (DrillId { deal: self.deal(), after }, self.own.history().start());
        let Some(mistake) = self.own.play().coaching.mistakes.get(&after) else { return };
        if let Ok(posed) = mistake.replay(id.deal, start)
            && let Some(drill) = Drilling::new(id, mistake, posed.position(), is_example)
        {
            self.show_drill(posed, Drilling { rest, ..drill });
        }
    }

    fn set_stage(&mut self, stage: DrillStage) {
        if let Mode::Looking(look) = &mut self.mode
            && let Some(drill) = &mut look.drill
        {
            drill.stage = stage;
        }
    }

    /// The player's first gesture from the drill's position.
    fn answer(&self) -> Option<Vec<Move>> {
        let (history, before) = (self.history(), self.history().played().len() - self.moves_made());
        let place = history.stops().position(|stop| stop == before).filter(|_| self.moves_made() > 0)?;
        history.steps().nth(place).map(|step| step.gesture)
    }

    /// After each change of position.
    pub(crate) fn note_drill(&mut self, context: &mut Context) {
        let Some(drill) = self.drill() else { return };
        match (self.answer(), &drill.stage) {
            (None, DrillStage::Judging | DrillStage::Unjudged | DrillStage::Right { .. }) => {
                self.set_stage(DrillStage::Asking);
            }
            (None, _) | (Some(_), DrillStage::Right { .. }) => {}
            (Some(gesture), _) => match drill.known_trial(&gesture) {
                Some(trial) => self.tried_in_drill(Some(trial), context),
                None if context.advice_available => self.set_stage(DrillStage::Judging),
                None => self.set_stage(DrillStage::Unjudged),
            },
        }
    }

    pub(super) fn drill_task(&self) -> Option<Task> {
        let is_open = matches!(self.drill()?.stage, DrillStage::Judging | DrillStage::Unjudged);
        Some(if is_open { Task::Try { from: self.history().played().len() - self.moves_made() } } else { Task::Rest })
    }

    pub(super) fn tried_in_drill(&mut self, trial: Option<Trial>, context: &mut Context) {
        let Some((drill, answer)) = self.drill().zip(self.answer()) else { return };
        let (id, is_the_coachs) = (drill.id, drill.is_same(&answer, &drill.better.gesture));
        let Some(Trial { is_as_good, harm, .. }) = trial else { return self.set_stage(DrillStage::Unjudged) };
        let answers = self.own.answer_drill(id.after, context.now.day, is_as_good);
        if is_as_good {
            let returns_in = days_until_due(answers, context.now.day);
            self.set_stage(DrillStage::Right { is_the_coachs, returns_in });
        } else {
            self.show_in_drill(DrillStage::Wrong { answer, harm }, context);
        }
    }

    /// To ask for the better move before answering is to miss it.
    pub(super) fn explain_drill(&mut self, context: &mut Context) {
        let Some(id) = self.drill().map(|drill| drill.id) else { return };
        self.own.answer_drill(id.after, context.now.day, false);
        self.show_in_drill(DrillStage::Better, context);
    }

    pub(super) fn show_in_drill(&mut self, stage: DrillStage, context: &mut Context) {
        self.set_stage(stage);
        if self.moves_made() > 0 { self.seek(0, context) } else { self.clear_marks() }
    }
}
