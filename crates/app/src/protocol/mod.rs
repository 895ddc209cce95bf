//! What the page asks its worker, and what the worker answers.
//!
//! Internal to the site: a page only ever meets the worker of its own release, so this may change freely.

mod advice;
mod review;

use patience_coach::Outcome;
use patience_core::{DealId, Face, Move, Position};
use serde::{Deserialize, Serialize};

pub use advice::{Answer, Blame, Finding, Hint, LastWin, Lesson, Outlook, Past, Question, Task, Verdict};
pub use review::{Attempt, ReviewQuestion, Reviewed};

/// A number in a message is the ticket of the review that it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Advise(Question),
    Review(ReviewQuestion),
    /// The fair player is to play this deal from its start.
    Pace(Transcript),
    /// What the other worker [shares](Reply::Share), and what it has [run](Reply::Ran).
    Run(u32, patience_coach::Task),
    Accept(u32, Outcome),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker's first message. Anything sent to it before this is lost.
    Ready,
    Advised(Answer),
    Reviewed(u32, Reviewed),
    /// A sign of life, from a review in the background.
    Reviewing,
    /// The cards that the fair player got home.
    Paced(DealId, u8),
    /// Play-outs that the other worker may run.
    Share(u32, patience_coach::Task),
    Ran(u32, Outcome),
}

/// A game as far as it has gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub deal: DealId,
    /// See [`start_of`].
    pub pack: Vec<Face>,
    pub moves: Vec<Move>,
}

impl Transcript {
    pub fn start(&self) -> Option<Position> {
        start_of(self.deal, &self.pack)
    }
}

/// A deal's opening position. An arranged deal needs its `pack`, since its cards do not follow from its name.
pub fn start_of(deal: DealId, pack: &[Face]) -> Option<Position> {
    deal.shuffled().map_or_else(|| Position::dealt(deal.game, pack).ok(), |deal| Some(deal.position()))
}

#[cfg(test)]
mod tests {
    use patience_coach::Suggestion;
    use patience_core::{DealName, Game, Seed};
    use serde::de::DeserializeOwned;

    use super::*;

    fn carried<T: Serialize + DeserializeOwned>(message: &T) -> T {
        serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
    }

    #[test]
    fn messages_round_trip() {
        let line: Vec<Move> = ["d", "3-7x2", "7H-1"].map(|word| word.parse().unwrap()).into();
        for name in [DealName::Seed(Seed::MAX), DealName::Arranged(7)] {
            let game = Transcript {
                deal: DealId { game: Game::DARWIN, name },
                pack: Face::deck().collect(),
                moves: line.clone(),
            };
            let question =
                Question { ticket: 7, task: Task::WayBack, game, stops: vec![0, 2], known_win: "d d".into() };
            assert_eq!(carried(&Request::Advise(question.clone())), Request::Advise(question));
        }
        let hint =
            Hint { suggestion: Suggestion { gesture: line.clone(), ..Suggestion::default() }, needs_hindsight: true };
        let lesson =
            Lesson { made: line.clone(), is_proved: true, blame: Blame::BadLuck, harm: None, better: hint.clone() };
        for finding in [
            Finding::Outlook(Outlook { verdict: Verdict::Winnable(line.clone()), hint: Some(hint), is_hard_won: true }),
            Finding::WayBack { played: 12, line, lesson },
            Finding::NoWayBack,
        ] {
            let answer = Answer { ticket: 7, finding };
            assert_eq!(carried(&answer), answer);
        }
    }
}
