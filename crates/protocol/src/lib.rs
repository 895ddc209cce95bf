//! What the page asks its worker, and what the worker answers.
//!
//! Internal to the site: a page only ever meets the worker of its own release, so this may change freely.
//! Messages are words separated by spaces, which costs the page no serialiser.

use std::fmt;

use patience_core::{Deal, Move, parse_moves, write_moves};

/// The worker's first message. Anything sent to it before this is lost.
pub const READY: &str = "ready";

/// Replaces every earlier question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Comes back with each answer, so that an answer about an earlier position can be told apart.
    pub ticket: u32,
    pub task: Task,
    pub deal: Deal,
    pub played: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Stop thinking, and have the deal's catalogue line at hand.
    Rest,
    /// Can the position be won?
    Outlook,
    /// Which is the latest position of this game with a known win?
    WayBack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub ticket: u32,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Won {
        line: Vec<Move>,
    },
    Lost {
        dead_end: bool,
        guess: Option<Move>,
    },
    /// A proof may still follow.
    Unsure {
        guess: Option<Move>,
    },
    /// `line` wins after the first `played` moves. `mistake`: the next move of the game is proved to lose.
    WayBack {
        played: usize,
        mistake: bool,
        line: Vec<Move>,
    },
    NoWayBack,
}

fn read_moves(text: &str) -> Option<Vec<Move>> {
    parse_moves(text).map(|(_, read)| read.ok()).collect()
}

impl Question {
    pub fn parse(text: &str) -> Option<Question> {
        let [ticket, task, game, seed, played] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Question {
            ticket: ticket.parse().ok()?,
            task: *[Task::Rest, Task::Outlook, Task::WayBack].get(task.parse::<usize>().ok()?)?,
            deal: Deal { game: game.parse().ok()?, seed: seed.parse().ok()? },
            played: read_moves(played)?,
        })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Question { ticket, task, deal: Deal { game, seed }, played } = self;
        write!(f, "{ticket} {} {game} {seed} {}", *task as usize, write_moves(played, '.'))
    }
}

impl Answer {
    pub fn parse(text: &str) -> Option<Answer> {
        let [ticket, kind, played, moves] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let line = read_moves(moves)?;
        let guess = line.first().copied();
        let finding = match kind {
            "won" => Finding::Won { line },
            "lost" | "dead-end" => Finding::Lost { dead_end: kind == "dead-end", guess },
            "unsure" => Finding::Unsure { guess },
            "back" | "mistake" => Finding::WayBack { played: played.parse().ok()?, mistake: kind == "mistake", line },
            "no-way-back" => Finding::NoWayBack,
            _ => return None,
        };
        Some(Answer { ticket: ticket.parse().ok()?, finding })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, played, moves) = match &self.finding {
            Finding::Won { line } => ("won", 0, &line[..]),
            Finding::Lost { dead_end, guess } => (if *dead_end { "dead-end" } else { "lost" }, 0, guess.as_slice()),
            Finding::Unsure { guess } => ("unsure", 0, guess.as_slice()),
            Finding::WayBack { played, mistake, line } => {
                (if *mistake { "mistake" } else { "back" }, *played, &line[..])
            }
            Finding::NoWayBack => ("no-way-back", 0, &[][..]),
        };
        write!(f, "{} {kind} {played} {}", self.ticket, write_moves(moves, '.'))
    }
}

#[cfg(test)]
mod tests {
    use patience_core::{Game, Seed};

    use super::*;

    #[test]
    fn messages_round_trip() {
        let line = read_moves("d 3-7x2 7H-1").unwrap();
        for (task, played) in [(Task::Rest, vec![]), (Task::Outlook, line.clone()), (Task::WayBack, line.clone())] {
            let question = Question { ticket: 7, task, deal: Deal { game: Game::DARWIN, seed: Seed::MAX }, played };
            assert_eq!(Question::parse(&question.to_string()), Some(question));
        }
        for finding in [
            Finding::Won { line: line.clone() },
            Finding::Lost { dead_end: true, guess: None },
            Finding::Lost { dead_end: false, guess: Some(Move::Draw) },
            Finding::Unsure { guess: Some(Move::WasteHome) },
            Finding::WayBack { played: 12, mistake: true, line: line.clone() },
            Finding::WayBack { played: 0, mistake: false, line },
            Finding::NoWayBack,
        ] {
            let answer = Answer { ticket: 7, finding };
            assert_eq!(Answer::parse(&answer.to_string()), Some(answer));
        }
        assert_eq!(Answer::parse(READY), None);
    }
}
