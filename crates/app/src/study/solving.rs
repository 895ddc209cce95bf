//! A puzzle being solved: which of the player's moves are known to be sound, and which was wrong.
//!
//! Lines are counted from the puzzle's position. The solver judges an ending. In the middle game the stored plan and
//! its stored traps are known at once, and the worker plays out any other move.

use patience_catalogue::puzzles::{Puzzle, Verdicts};
use patience_coach::{Act, Setback, Suggestion, Trial, acts, correct, percent, suggest};
use patience_core::{Move, Position, Step};

use super::posing::Fault;

pub(crate) struct Solving {
    pub puzzle: Puzzle,
    pub is_practice: bool,
    start: Position,
    verdicts: Option<Verdicts>,
    /// Lines whose last gesture the worker has found nothing against.
    cleared: Vec<Vec<Move>>,
    /// In an ending, the latest win that the solver has found.
    win: Vec<Move>,
    /// The latest, with the line that it is the end of.
    fault: Option<(Vec<Move>, Fault)>,
    /// The line on the table, while it waits for a verdict.
    pub unjudged: Option<Vec<Move>>,
    /// Why moves cannot be played out for now.
    pub lacks_worker: bool,
    pub lacks_model: bool,
    /// The wrong move that the table is acting out.
    pub shown: Option<Fault>,
}

/// How a line stands.
pub(crate) enum Standing {
    Sound,
    Solved,
    /// The gesture between these numbers of moves is the first that has no verdict.
    Unjudged {
        from: usize,
        to: usize,
    },
    Wrong(Box<Fault>),
}

fn moves_of(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(Step::moves).collect()
}

impl Solving {
    pub fn new(puzzle: Puzzle, start: Position, verdicts: Option<Verdicts>, is_practice: bool) -> Solving {
        Solving {
            puzzle,
            is_practice,
            start,
            verdicts,
            cleared: Vec::new(),
            win: Vec::new(),
            fault: None,
            unjudged: None,
            lacks_worker: false,
            lacks_model: false,
            shown: None,
        }
    }

    pub fn verdicts(&self) -> Option<&Verdicts> {
        self.verdicts.as_ref()
    }

    /// Whether there is nothing more to play, for better or worse.
    pub fn is_over(&self, line: &[Move]) -> bool {
        if self.verdicts.is_some() { line.contains(&Move::Draw) } else { self.after(line).is_decided() }
    }

    fn after(&self, line: &[Move]) -> Position {
        self.start.after(line).expect("the line has been played")
    }

    pub fn standing(&self, steps: &[Step]) -> Standing {
        let line = moves_of(steps);
        if let Some((_, fault)) = self.fault.as_ref().filter(|(faulted, _)| line.starts_with(faulted)) {
            return Standing::Wrong(Box::new(fault.clone()));
        }
        let Some(verdicts) = &self.verdicts else {
            return match self.is_over(&line) {
                true => Standing::Solved,
                false if self.win.starts_with(&line) => Standing::Sound,
                false => Standing::Unjudged { from: 0, to: line.len() },
            };
        };
        let (planned, mut from) = (self.steps_on_plan(steps), 0);
        for (nth, step) in steps.iter().enumerate() {
            let to = from + step.gesture.len();
            if let Some(wrong) = verdicts.fault(&step.gesture).filter(|_| self.after(&line[..from]) == self.start) {
                let chances = Some((Some(verdicts.percent), wrong.percent));
                return Standing::Wrong(Box::new(Fault { chances, ..self.fault_of(&steps[..nth], &step.gesture) }));
            }
            if nth >= planned && !self.cleared.iter().any(|cleared| *cleared == line[..to]) {
                return Standing::Unjudged { from, to };
            }
            if step.gesture == [Move::Draw] {
                return Standing::Solved;
            }
            from += step.len();
        }
        Standing::Sound
    }

    /// What is left of `plan` after the steps, if all of it can still be done.
    fn rest_of(&self, plan: &[Move], steps: &[Step]) -> Option<Vec<Move>> {
        // Step by step, since a card that the plan moves twice would otherwise seem to have missed its first move.
        let follow = |(position, rest): (Position, Vec<Move>), made: Vec<Move>| {
            let Setback { mut line, stuck } = Setback::of(&position, &made, &rest);
            stuck.is_none().then_some((position.after(&made).ok()?, line.split_off(made.len())))
        };
        let mut made = steps.iter().flat_map(|step| [step.gesture.clone(), step.automatic.clone()]);
        let plan = plan.iter().copied().filter(|&next| next != Move::Draw).collect();
        Some(made.try_fold((self.start.clone(), plan), follow)?.1)
    }

    /// How many of the first steps are those of the stored turn, in any order that works.
    pub fn steps_on_plan(&self, steps: &[Step]) -> usize {
        let Some(turn) = self.verdicts.as_ref().map(Verdicts::turn) else { return 0 };
        let is_planned = |&nth: &usize| {
            let line = moves_of(&steps[..nth]);
            let Some(rest) = self.rest_of(turn, &steps[..nth]).filter(|_| !self.is_over(&line)) else { return false };
            let position = self.after(&line);
            let Some(act) = Act::of(&position, &steps[nth].gesture) else { return rest.is_empty() };
            acts(&position, &rest, rest.len()).iter().any(|planned| planned.is_like(&act))
                && self.rest_of(turn, &steps[..=nth]).is_some_and(|left| left.len() < rest.len())
        };
        (0..steps.len()).take_while(is_planned).count()
    }

    /// How to go on well after the steps, as the coach takes a plan.
    fn plan_after(&self, steps: &[Step]) -> Option<Vec<Move>> {
        let Some(verdicts) = &self.verdicts else { return self.win.strip_prefix(&moves_of(steps)[..]).map(Vec::from) };
        let turn = self.rest_of(verdicts.turn(), steps)?;
        let all = self.rest_of(&verdicts.plan, steps).filter(|all| all.starts_with(&turn)).unwrap_or(turn.clone());
        Some(if turn.is_empty() { [vec![Move::Draw], all].concat() } else { all })
    }

    /// In the middle game, for steps that keep to the plan.
    pub fn suggestion(&self, steps: &[Step]) -> Option<Suggestion> {
        let (position, plan) = (self.after(&moves_of(steps)), self.plan_after(steps)?);
        // The moves that can wait give the reason, but are no part of the turn.
        let turn = [self.rest_of(self.verdicts.as_ref()?.turn(), steps)?, vec![Move::Draw]].concat();
        let of_turn = suggest(&position, &turn)?;
        let told = suggest(&position, &plan).filter(|told| told.gesture == of_turn.gesture);
        Some(Suggestion { plan: of_turn.plan.clone(), ..told.unwrap_or(of_turn) })
    }

    /// Of a wrong gesture that was made after the steps.
    fn fault_of(&self, steps: &[Step], gesture: &[Move]) -> Fault {
        let line = moves_of(steps);
        let (position, plan) = (self.after(&line), self.plan_after(steps).unwrap_or_default());
        let harm = correct(&position, gesture, &plan).and_then(|correction| correction.harm);
        let Setback { line: sequel, stuck } = Setback::of(&position, gesture, &plan);
        let stall = stuck.map(|act| (sequel, act.head(), act.parent.filter(|_| !act.goes_home())));
        Fault { after: line.len(), position, made: gesture.into(), harm, stall, chances: None }
    }

    /// Takes in the worker's verdict on the first gesture that had none.
    pub fn tried(&mut self, steps: &[Step], trial: Option<Trial>) {
        let (Standing::Unjudged { from, to }, line) = (self.standing(steps), moves_of(steps)) else { return };
        self.lacks_model = trial.is_none();
        match trial {
            Some(trial) if trial.is_as_good => self.cleared.push(line[..to].into()),
            Some(Trial { chance, harm, cards_lost, .. }) => {
                let sound = (0..steps.len()).rfind(|&count| moves_of(&steps[..count]).len() <= from).unwrap_or(0);
                let fault = self.fault_of(&steps[..sound], &line[from..to]);
                let chances = cards_lost.is_none().then_some((None, percent(chance)));
                self.fault = Some((line[..to].into(), Fault { harm: fault.harm.or(harm), chances, ..fault }));
            }
            None => {}
        }
    }

    /// The solver wins after the steps, by `rest`.
    pub fn found_win(&mut self, steps: &[Step], rest: &[Move]) {
        self.win = [&moves_of(steps), rest].concat();
    }

    /// The solver has proved the position after the steps lost. Their last is to blame if a win is known before it.
    pub fn found_loss(&mut self, steps: &[Step]) {
        let Some(last) = steps.last().filter(|_| !matches!(self.standing(steps), Standing::Wrong(_))) else { return };
        let sound = (0..steps.len()).rfind(|&count| self.win.starts_with(&moves_of(&steps[..count]))).unwrap_or(0);
        let line = moves_of(&steps[..sound]);
        self.fault = Some(match sound + 1 == steps.len() {
            true => ([&line[..], &last.gesture].concat(), self.fault_of(&steps[..sound], &last.gesture)),
            false => {
                let (after, position) = (line.len(), self.after(&line));
                (moves_of(steps), Fault { after, position, made: Vec::new(), harm: None, stall: None, chances: None })
            }
        });
    }
}
