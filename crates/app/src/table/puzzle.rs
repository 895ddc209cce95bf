//! A deal's puzzle on the table. Its moves are kept, as a game's are, and so is how the first try went.

use patience_catalogue::puzzles::{self, Problem, Puzzle};
use patience_coach::Trial;
use patience_core::{History, Move, Status, Step};

use super::{Context, Mode, Table};
use crate::advice::{Basis, ShownHint};
use crate::notice::{Motion, Notice};
use crate::play::{FirstTry, Steps, TryOutcome};
use crate::protocol::{Task, Verdict};
use crate::records::dailies;
use crate::settings::{Settings, Switch};
use crate::study::{Control, Fault, Posing, PuzzleStage, Solving, Standing, Subject};
use crate::time::{Day, Moment};

/// How a puzzle is to be opened.
#[derive(Default)]
pub(crate) struct PuzzleRequest {
    /// None until its file has come, or if the deal has no puzzle.
    pub problem: Option<Problem>,
    /// The next puzzle is to have the same theme.
    pub is_practice: bool,
}

impl Table {
    pub fn is_puzzle(&self) -> bool {
        self.look().is_some_and(|look| look.subject == Subject::Puzzle)
    }

    /// The step of a lesson that is on the table.
    pub fn lesson_step(&self) -> Option<Puzzle> {
        self.solving().map(|solving| solving.puzzle).filter(Puzzle::is_lesson)
    }

    /// A puzzle is judged over all orders of its stock, so the real one would only mislead.
    pub fn shows_stock(&self, settings: &Settings) -> bool {
        settings.has(Switch::OpenStock) && !self.is_middle_game()
    }

    pub(super) fn is_middle_game(&self) -> bool {
        self.solving().is_some_and(|solving| solving.verdicts().is_some())
    }

    pub(super) fn solving(&self) -> Option<&Solving> {
        self.look()?.solving.as_ref()
    }

    fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let Mode::Looking(look) = &mut self.mode { look.solving.as_mut() } else { None }
    }

    /// Sets the puzzle up as it was left. One that was left at its end starts again if it `is_asked_for`, or has a day
    /// to win. `day` is the one that the calendar has chosen it for.
    pub(crate) fn pose(&mut self, request: PuzzleRequest, day: Option<Day>, is_asked_for: bool, now: Moment) {
        let mut posed = History::starting_at(self.deal(), self.own.history().start());
        // The dock says so if there is no such puzzle.
        let Some((puzzle, Problem { setup, verdicts })) = puzzles::find(self.deal()).zip(request.problem) else {
            return self.show_puzzle(posed.clone(), posed, None);
        };
        posed.play_line(&setup).expect("the catalogue has replayed these moves");
        let solving = Solving::new(puzzle, posed.position().clone(), verdicts, request.is_practice);
        for day in day.into_iter().chain(dailies::day_of_puzzle(self.deal(), now.day)) {
            self.own.puzzle().days.insert(day);
        }
        let work = &self.own.play().puzzle;
        let ((steps, played), starts_again) = (&work.moves.value, is_asked_for || work.has_a_day_to_win());
        let left = steps.replay(posed.clone(), *played).ok();
        let goes_on = |left: &History<_>| !(starts_again && solving.is_over(&left.played()[setup.len()..]));
        let shown = left.filter(goes_on).unwrap_or(posed.clone());
        self.show_puzzle(posed, shown, Some(solving));
    }

    /// The moves that set the puzzle up.
    fn setup(&self) -> usize {
        self.history().played().len() - self.moves_made()
    }

    fn line(&self) -> &[Move] {
        &self.history().played()[self.setup()..]
    }

    /// Those that start before so many moves of the game.
    fn steps_until(&self, end: usize) -> Vec<Step> {
        let steps = self.history().steps().zip(self.history().stops());
        steps.filter(|(_, stop)| (self.setup()..end).contains(stop)).map(|(step, _)| step).collect()
    }

    fn steps_made(&self) -> Vec<Step> {
        self.steps_until(self.history().played().len())
    }

    fn standing(&self) -> Option<Standing> {
        Some(self.solving()?.standing(&self.steps_made()))
    }

    /// After each change of its position.
    pub(crate) fn note_puzzle(&mut self, now: Moment) {
        if self.solving().is_some() {
            let moves = (Steps::new(self.steps_until(usize::MAX).into_iter()), self.moves_made());
            self.own.puzzle().moves.set(moves, now.at);
        }
    }

    /// After each event. An ending is solved as soon as only Finish is left to do.
    pub(crate) fn judge_puzzle(&mut self, &Context { now, advice_available, .. }: &Context) {
        let Some(is_middle_game) = self.solving().map(|solving| solving.verdicts().is_some()) else { return };
        let (steps, line, verdict) = (self.steps_made(), self.line().to_vec(), self.advice.verdict.clone());
        let is_stuck = self.position().status() == Status::Lost;
        let Some(solving) = self.solving_mut() else { return };
        solving.lacks_worker = !advice_available;
        match verdict {
            _ if is_middle_game => {}
            Some(Verdict::Winnable(rest)) => solving.found_win(&steps, &rest),
            Some(Verdict::Lost { .. }) => solving.found_loss(&steps),
            _ if is_stuck => solving.found_loss(&steps),
            _ => {}
        }
        let standing = solving.standing(&steps);
        let unjudged = if let Standing::Unjudged { to, .. } = standing { Some(line[..to].to_vec()) } else { None };
        let is_dodged = std::mem::replace(&mut solving.unjudged, unjudged).is_some_and(|left| !line.starts_with(&left));
        let outcome = match standing {
            _ if self.hint().is_some() => TryOutcome::Failed,
            Standing::Wrong(_) => TryOutcome::Failed,
            _ if is_dodged => TryOutcome::Void,
            Standing::Solved => TryOutcome::Solved,
            Standing::Sound | Standing::Unjudged { .. } => return,
        };
        self.end_first_try(outcome, now);
        let (work, own_day) = (&self.own.play().puzzle, dailies::day_of_puzzle(self.deal(), now.day));
        let is_news =
            work.solved.is_none() || work.has_a_day_to_win() || own_day.is_some_and(|it| !work.days.contains(&it));
        if matches!(standing, Standing::Solved) && is_news {
            let work = self.own.puzzle();
            work.days.extend(own_day);
            work.solve(now.at);
        }
    }

    /// A lesson tells the answer, so it is not rated.
    fn end_first_try(&mut self, outcome: TryOutcome, now: Moment) {
        let rated = self.solving().map(|solving| solving.puzzle).filter(|puzzle| !puzzle.is_lesson());
        if let Some(puzzle) = rated.filter(|_| self.own.play().puzzle.is_untried()) {
            self.own.puzzle().first_try = Some(FirstTry { at: now.at, outcome, rating: puzzle.rating });
        }
    }

    /// In the middle game the adviser only plays moves out. Its search would see the stock.
    pub(super) fn puzzle_task(&self) -> Option<Task> {
        Some(match self.standing().filter(|_| self.is_middle_game())? {
            Standing::Unjudged { from, .. } => Task::Try { from: self.setup() + from },
            _ => Task::Rest,
        })
    }

    /// How many moves of the game the adviser is to be told, if the player has gone on from the one that it judges.
    pub(super) fn moves_to_judge(&self) -> Option<usize> {
        Some(self.setup() + self.solving()?.unjudged.as_ref()?.len())
    }

    pub(super) fn tried_in_puzzle(&mut self, trial: Option<Trial>) {
        let steps = self.steps_made();
        self.solving_mut().into_iter().for_each(|solving| solving.tried(&steps, trial));
    }

    /// In the middle game. It goes back to where the player left the plan, or to before the draw.
    pub(super) fn hint_in_puzzle(&mut self, context: &mut Context) {
        let (Some(solving), steps) = (self.solving(), self.steps_made()) else { return };
        let planned = &steps[..solving.steps_on_plan(&steps)];
        let kept = planned.split(|step| step.gesture == [Move::Draw]).next().unwrap_or_default();
        let suggestion = solving.suggestion(kept);
        self.go_back_to(kept.iter().map(Step::len).sum(), context);
        if let Some(suggestion) = suggestion {
            self.say(Notice::Hint(ShownHint { suggestion, basis: Basis::KnownWin, detail: None }));
        }
    }

    fn go_back_to(&mut self, moves: usize, context: &Context) {
        let played = self.setup() + moves;
        self.show_failure(None);
        if moves == self.moves_made() {
            return self.clear_marks();
        }
        let before = self.position().clone();
        self.travel(context, |history| {
            history.seek(played);
            true
        });
        self.position_changed(Some(Motion { before, step: Vec::new() }));
    }

    /// Starts or ends the showing of a wrong move.
    fn show_failure(&mut self, fault: Option<Fault>) {
        if let Mode::Looking(look) = &mut self.mode
            && let Some(solving) = &mut look.solving
        {
            look.playback.is_playing = fault.as_ref().is_some_and(|fault| fault.stall.is_some());
            solving.shown = fault;
        }
    }

    /// A move of the player's own ends it.
    pub(super) fn stop_showing_failure(&mut self) {
        self.show_failure(None);
    }

    /// The fault that is being shown, and the moves of that which are still to come.
    fn failure(&self) -> Option<(&Fault, &[Move])> {
        let fault = self.solving()?.shown.as_ref()?;
        let sequel = fault.stall.as_ref().map_or(&[][..], |(sequel, ..)| sequel);
        Some((fault, sequel.strip_prefix(self.line().get(fault.after..)?)?))
    }

    pub(super) fn control_puzzle(&mut self, control: Control, context: &mut Context) {
        let wrong = if let Some(Standing::Wrong(fault)) = self.standing() { Some(*fault) } else { None };
        match (control, self.failure().map(|(fault, _)| fault.clone()).or(wrong)) {
            (Control::Retry, Some(fault)) => self.go_back_to(fault.after, context),
            (Control::Explain, Some(fault)) => {
                self.go_back_to(fault.after, context);
                self.show_failure(Some(fault));
            }
            (Control::Tick, _) => self.fail_further(context),
            (Control::Back, _) => self.go_back_to(0, context),
            _ => {}
        }
    }

    fn fail_further(&mut self, context: &mut Context) {
        let (before, rest) = (self.position().clone(), self.failure().map_or(&[][..], |(_, rest)| rest));
        let Some(step) = before.steps(rest).ok().and_then(|steps| steps.into_iter().next()) else {
            return self.stop_playback();
        };
        if self.travel(context, |history| history.play_step(&step).is_ok()) {
            self.went_forwards(Motion { before, step: step.moves() }, context);
        }
    }

    pub(super) fn posing(&self) -> Option<Posing> {
        let (solving, steps) = (self.solving()?, self.steps_made());
        let is_guided = solving.puzzle.is_lesson() && solving.puzzle.number == 1;
        let guide = || solving.suggestion(&steps).filter(|_| is_guided && solving.steps_on_plan(&steps) == steps.len());
        let stage = match (self.failure(), solving.standing(&steps)) {
            (Some((fault, [])), _) if fault.stall.is_some() => PuzzleStage::Stalled(fault.clone()),
            (Some((fault, _)), _) => PuzzleStage::Failing(fault.clone()),
            (None, Standing::Wrong(fault)) => PuzzleStage::Wrong(*fault),
            (None, Standing::Solved) => {
                let chances = solving.verdicts().and_then(|it| Some((it.percent, it.wrong.first()?.percent)));
                PuzzleStage::Solved { chances }
            }
            (None, Standing::Unjudged { .. })
                if self.is_middle_game() && (solving.lacks_worker || solving.lacks_model) =>
            {
                PuzzleStage::Unjudged
            }
            (None, Standing::Unjudged { .. }) if self.is_middle_game() => PuzzleStage::Judging,
            (None, _) if steps.is_empty() => PuzzleStage::Asking { guide: guide() },
            (None, _) => PuzzleStage::Going { guide: guide() },
        };
        let (is_tried, position) = (!self.own.play().puzzle.is_untried(), self.position().clone());
        Some(Posing { puzzle: solving.puzzle, is_practice: solving.is_practice, is_tried, position, stage })
    }
}
