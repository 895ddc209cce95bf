//! Which move to suggest: the fair player's, in a natural order, unless that gives up the known win.

use patience_app::protocol::Hint;
use patience_coach::{Effort, Player, natural_line, natural_turn, suggest};
use patience_core::{Move, Pile, Position};
use patience_solver::promising_moves;

use super::course::{Ahead, Course};
use super::job::Thought;

/// How long the solver looks for a win after the fair player's turn. A hint may be waiting.
const CHECK_MS: f64 = 150.0;
/// A move that seems to give up less of the chance than this is as good as the best, by what can be seen.
const AS_GOOD: f32 = 0.05;

/// A win, and the hint that starts it.
pub struct Way {
    pub line: Vec<Move>,
    pub hint: Option<Hint>,
}

impl Thought<'_> {
    /// Unless hints are bound to a course here, lets the fair player play on, on the real stock. Its win is the best
    /// course there is, since no move of it needs hindsight.
    pub fn play_on(&mut self, position: &Position) {
        let is_bound = self.memory.courses.ahead(position).is_some_and(|ahead| !ahead.is_open);
        let Some(player) = self.player.as_deref_mut().filter(|_| !is_bound) else { return };
        if self.job.played_on.replace(position.key()) != Some(position.key())
            && let game = player.play(position, || Effort::FULL)
            && game.won
        {
            self.memory.adopt(position, &game.moves, true);
        }
    }

    /// For the trail's position at `index`, which has a known win. None while a search is under way.
    pub fn way_to_win(&mut self, index: usize) -> Option<Way> {
        let position = self.job.trail.position(index);
        self.play_on(&position);
        if self.memory.courses.ahead(&position).is_none_or(|ahead| ahead.is_open) {
            self.try_fair_turn(&position)?;
        }
        if self.memory.courses.ahead(&position).is_none() {
            self.memory.adopt(&position, &self.memory.book.line(&position).unwrap_or_default(), false);
        }
        let Some(Ahead { line, is_blind, .. }) = self.memory.courses.ahead(&position) else {
            return Some(Way { line: Vec::new(), hint: None });
        };
        let hint = suggest(&position, &line).map(|suggestion| {
            self.memory.courses.promise(&position, suggestion.reach.max(turn_length(&line)));
            let player = self.player.as_deref_mut().filter(|_| !is_blind && position.top(Pile::Stock).is_some());
            let needs_hindsight = player.is_some_and(|player| looks_worse(&position, &suggestion.gesture, player));
            Hint { suggestion, needs_hindsight }
        });
        Some(Way { line, hint })
    }

    /// Makes the fair player's turn the course, if a win can be found after it. None while a search is under way.
    fn try_fair_turn(&mut self, position: &Position) -> Option<()> {
        let Some(player) = self.player.as_deref_mut().filter(|_| position.top(Pile::Stock).is_some()) else {
            return Some(());
        };
        let turn = player.plan(&position.view(), Effort::FULL).moves;
        let end = position.after(&turn).expect("plans are legal");
        if self.wins(&end, CHECK_MS)?
            && let Some(rest) = self.memory.book.line(&end)
        {
            let line = natural_line(position, &[turn, rest].concat());
            let blind = turn_length(&line);
            self.memory.book.add_win(position, &line);
            self.memory.courses.add(Course::new(position, line, blind));
        }
        Some(())
    }

    /// Where no win is known: the best move to a position that this game has not seen. It is the fair player's, or
    /// until its model has come, the solver's.
    pub fn guess(&mut self) -> Option<Hint> {
        let (last, position) = (self.job.trail.last(), self.job.trail.position(self.job.trail.last()));
        let planned = self.fair_turn(&position).and_then(|turn| suggest(&position, &turn));
        let is_new = |gesture: &[Move]| !self.job.trail.is_revisited(last, gesture);
        let suggestion = planned.filter(|planned| is_new(&planned.gesture)).or_else(|| {
            let others = match self.player.as_deref_mut().map(|player| player.advise(&position.view(), Effort::FULL)) {
                Some(advice) => advice
                    .plan
                    .moves
                    .first()
                    .copied()
                    .into_iter()
                    .chain(advice.others.iter().map(|it| it.first))
                    .collect(),
                None => promising_moves(&position),
            };
            suggest(&position, &[others.into_iter().find(|&other| is_new(&[other]))?])
        })?;
        Some(Hint { suggestion, needs_hindsight: false })
    }

    /// The rest of the turn under way, or else a new one.
    fn fair_turn(&mut self, position: &Position) -> Option<Vec<Move>> {
        let under_way = self.memory.guesses.as_ref().and_then(|course| course.ahead(position));
        if let Some(ahead) = under_way.filter(|ahead| !ahead.is_open) {
            return Some(ahead.line);
        }
        let turn = natural_turn(position, &self.player.as_deref_mut()?.plan(&position.view(), Effort::FULL));
        self.memory.guesses = Some(Course::new(position, turn.clone(), turn_length(&turn)));
        Some(turn)
    }
}

/// Up to and including the next draw.
fn turn_length(line: &[Move]) -> usize {
    line.iter().position(|&next| next == Move::Draw).map_or(line.len(), |draw| draw + 1)
}

/// By what can be seen, beside the fair player's plan.
fn looks_worse(position: &Position, gesture: &[Move], player: &mut Player) -> bool {
    let best = player.plan(&position.view(), Effort::FULL);
    let chance = if best.moves.starts_with(gesture) {
        best.chance
    } else if gesture == [Move::Draw] {
        let others = player.advise(&position.view(), Effort::FULL).others;
        others.iter().find(|other| other.first == Move::Draw).map_or(best.chance, |draw| draw.chance)
    } else {
        player.plan(&position.after(gesture).expect("hints are legal").view(), Effort::FULL).chance
    };
    best.chance - chance >= AS_GOOD
}
