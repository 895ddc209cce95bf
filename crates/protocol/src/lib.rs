//! What the page asks its worker, and what the worker answers.
//!
//! Internal to the site: a page only ever meets the worker of its own release, so this may change freely.

use patience_core::{DealId, Face, Move, Position};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// The worker's first message. Anything sent to it before this is lost.
pub const READY: &str = "ready";

/// Replaces every earlier question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back with each answer, so that an answer about an earlier position can be told apart.
    pub ticket: u32,
    pub task: Task,
    #[serde(with = "deal_id")]
    pub deal: DealId,
    /// See [`start_of`].
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub pack: Vec<Face>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub played: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Stop thinking, and have the deal's catalogue line at hand.
    Rest,
    /// Can the position be won?
    Outlook,
    /// Which is the latest position of this game with a known win?
    WayBack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub ticket: u32,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Won {
        #[serde(with = "As::<Vec<DisplayFromStr>>")]
        line: Vec<Move>,
    },
    Lost {
        dead_end: bool,
        #[serde(with = "As::<Option<DisplayFromStr>>")]
        guess: Option<Move>,
    },
    /// A proof may still follow.
    Unsure {
        #[serde(with = "As::<Option<DisplayFromStr>>")]
        guess: Option<Move>,
    },
    /// `line` wins after the first `played` moves. `mistake`: the next move of the game is proved to lose.
    WayBack {
        played: usize,
        mistake: bool,
        #[serde(with = "As::<Vec<DisplayFromStr>>")]
        line: Vec<Move>,
    },
    NoWayBack,
}

/// A deal's opening position. An arranged deal needs its `pack`, since its cards do not follow from its name.
pub fn start_of(deal: DealId, pack: &[Face]) -> Option<Position> {
    deal.shuffled().map_or_else(|| Position::dealt(deal.game, pack).ok(), |deal| Some(deal.position()))
}

/// For `#[serde(with)]`: a deal as `darwin/123`.
pub mod deal_id {
    use patience_core::DealId;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(deal: &DealId, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}/{}", deal.game, deal.name))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DealId, D::Error> {
        let read = |(game, name): (&str, &str)| Some(DealId { game: game.parse().ok()?, name: name.parse().ok()? });
        String::deserialize(deserializer)?.split_once('/').and_then(read).ok_or_else(|| D::Error::custom("not a deal"))
    }
}

#[cfg(test)]
mod tests {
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
            let deal = DealId { game: Game::DARWIN, name };
            let question =
                Question { ticket: 7, task: Task::WayBack, deal, pack: Face::deck().collect(), played: line.clone() };
            assert_eq!(carried(&question), question);
        }
        for finding in [
            Finding::Won { line: line.clone() },
            Finding::Lost { dead_end: true, guess: None },
            Finding::Unsure { guess: Some(Move::WasteHome) },
            Finding::WayBack { played: 12, mistake: true, line },
            Finding::NoWayBack,
        ] {
            let answer = Answer { ticket: 7, finding };
            assert_eq!(carried(&answer), answer);
        }
    }
}
