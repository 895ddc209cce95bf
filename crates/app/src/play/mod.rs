//! A player's game: all that they have done with one deal. (In the core, `Game` is a rule set.)
//!
//! These types are the stored format: see `docs/storage.md` before changing a field.

mod cards_home;
mod coaching;
mod line;
mod puzzle;
mod result;
mod score;

use std::collections::BTreeSet;

use patience_catalogue::fair;
use patience_core::{DealId, Face, Position};
use serde::{Deserialize, Serialize};
use serde_with::{As, StringWithSeparator, formats::SpaceSeparator};

pub use cards_home::{CardsHome, Goal, is_played_for_cards};
pub use coaching::{Answers, Assessment, Coaching, End, Mistake, Scope};
pub use line::{Damage, FirstChoice, FirstChoices, Line, LineId, Steps, UndoneRestart};
pub use puzzle::{FirstTry, PuzzleWork, TryOutcome};
pub use result::{GivenUp, Help, Win};
pub use score::{NotAScore, Score};

use crate::settings::Level;
use crate::time::{Day, Millis, Stamp, Stamped};

/// A random number of 52 bits, which JavaScript and JSON tools keep exact.
pub type SittingId = u64;

/// A try runs from the deal, or from a Restart. It is named by the stamp of that Restart.
pub type TryId = Stamp;
pub const FIRST_TRY: TryId = 0;

/// A spell with one try on one tab's table. Only that tab adds to it, so copies never conflict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitting {
    pub id: SittingId,
    #[serde(rename = "try")]
    pub try_id: TryId,
    /// How often it has changed a line.
    pub edits: u64,
    pub ms: Millis,
    pub help: Help,
    /// The player has taken a move back, by any means. Earlier formats did not say, and so count as having done so.
    #[serde(default)]
    pub went_back: bool,
}

/// The player's first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub at: Stamp,
    /// What the deal was offered as then.
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub deal: DealId,
    /// The cards of an arranged deal, so that the game opens without the network. Empty for a shuffled one.
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Face>>")]
    pub pack: Vec<Face>,
    /// Each try's, and those that a link or another tab has left beside them.
    pub lines: Vec<Line>,
    pub on_table: Stamped<Option<LineId>>,
    pub sittings: Vec<Sitting>,
    /// Until then it is not in the records.
    pub started: Option<Start>,
    /// The first one counts in the records.
    pub wins: BTreeSet<Win>,
    /// The days for which it was opened or won as the daily deal. With a win, they are won.
    pub days: BTreeSet<Day>,
    pub given_up: Stamped<Option<GivenUp>>,
    /// From the list of recent games. It still counts.
    pub removed: Stamped<bool>,
    /// The stamp of the [standing](crate::records::Standing) that a reset has left out of the records.
    pub reset: Stamped<Option<Stamp>>,
    /// The order of the stock has been on show.
    pub open_stock: bool,
    /// The moves, from the deal, of the last win that the solver had to search for. It might not find it again.
    pub known_win: Stamped<String>,
    /// The result that the latest link from a friend carried.
    pub to_beat: Stamped<Option<Score>>,
    pub puzzle: PuzzleWork,
    #[serde(default, skip_serializing_if = "CardsHome::is_unknown")]
    pub cards_home: CardsHome,
    #[serde(default, skip_serializing_if = "Coaching::is_empty")]
    pub coaching: Coaching,
}

/// The time and the help of some sittings.
fn total<'a>(sittings: impl Iterator<Item = &'a Sitting>) -> (Millis, Help) {
    sittings.fold(Default::default(), |(ms, help), sitting| {
        (ms.saturating_add(sitting.ms), help.combine(sitting.help, u32::saturating_add))
    })
}

impl Play {
    pub fn new(deal: DealId) -> Play {
        Play {
            deal,
            pack: Vec::new(),
            lines: Vec::new(),
            on_table: Stamped::default(),
            sittings: Vec::new(),
            started: None,
            wins: BTreeSet::new(),
            days: BTreeSet::new(),
            given_up: Stamped::default(),
            removed: Stamped::default(),
            reset: Stamped::default(),
            open_stock: false,
            known_win: Stamped::default(),
            to_beat: Stamped::default(),
            puzzle: PuzzleWork::default(),
            cards_home: CardsHome::default(),
            coaching: Coaching::default(),
        }
    }

    /// None for an arranged deal whose cards have yet to be fetched.
    pub fn start(&self) -> Option<Position> {
        crate::protocol::start_of(self.deal, &self.pack)
    }

    /// What the deal was offered as at the first move; until then, what it is offered as now.
    pub(crate) fn level(&self) -> Level {
        self.started.map_or_else(|| Level::of(fair::difficulty(self.deal)), |start| start.level)
    }

    pub(crate) fn is_played_for_cards(&self) -> bool {
        is_played_for_cards(self.deal.game) && self.deal.shuffled().is_some() && self.level() == Level::Any
    }

    /// Replays every line, and every mistake.
    pub fn check(&self) -> Result<(), Damage> {
        let start = || self.start().ok_or(Damage::Cards);
        self.lines.iter().try_for_each(|line| line.replay(self.deal, start()?).map(drop))?;
        self.coaching.mistakes.values().try_for_each(|mistake| mistake.replay(self.deal, start()?).map(drop))
    }

    /// Leaves out whatever fails the [check](Play::check).
    pub fn drop_damage(&mut self) {
        let (deal, start) = (self.deal, self.start());
        self.lines.retain(|line| start.clone().is_some_and(|start| line.replay(deal, start).is_ok()));
        self.coaching.mistakes.retain(|_, it| start.clone().is_some_and(|start| it.replay(deal, start).is_ok()));
    }

    /// Of all tries.
    pub fn ms(&self) -> Millis {
        total(self.sittings.iter()).0
    }

    /// Of all tries.
    pub fn help(&self) -> Help {
        total(self.sittings.iter()).1
    }

    /// The time and the help of one try.
    pub fn spent_on(&self, try_id: TryId) -> (Millis, Help) {
        total(self.sittings.iter().filter(|sitting| sitting.try_id == try_id))
    }

    /// The same for all the tries that had begun by then.
    pub(crate) fn spent_until(&self, at: Stamp) -> (Millis, Help) {
        total(self.sittings.iter().filter(|sitting| sitting.try_id <= at))
    }

    /// The first.
    pub fn win(&self) -> Option<Win> {
        self.wins.first().copied()
    }

    /// Format 1 dropped the moves of a won game, so there may be none.
    pub fn line_of(&self, win: Win) -> Option<&Line> {
        self.lines.iter().find(|line| line.try_id == win.try_id && line.steps.move_count() == win.moves as usize)
    }

    pub fn has_moves(&self) -> bool {
        self.lines.iter().any(|line| !line.steps.is_empty())
    }

    pub fn line(&self, id: LineId) -> Option<&Line> {
        self.lines.iter().find(|line| line.id == id)
    }

    pub fn latest_line(&self) -> Option<&Line> {
        self.latest_among(|_| true)
    }

    pub(crate) fn latest_among(&self, is_wanted: impl Fn(&Line) -> bool) -> Option<&Line> {
        self.lines.iter().filter(|line| is_wanted(line)).max_by_key(|line| line.order())
    }

    /// The line with which the game opens.
    pub fn line_on_table(&self) -> Option<&Line> {
        self.on_table.value.and_then(|id| self.line(id)).or(self.latest_line())
    }

    /// The line that Undo returns to from the start of a restarted one. Earlier formats did not tell tries apart.
    pub(crate) fn line_before(&self, id: LineId) -> Option<&Line> {
        let later = self.line(id).filter(|line| line.restarted)?;
        let is_earlier = |line: &Line| line.try_id < later.try_id || line.try_id == FIRST_TRY;
        self.latest_among(|line| line.id != id && line.played > 0 && is_earlier(line))
    }

    /// When the player last changed it.
    pub fn played_at(&self) -> Option<Stamp> {
        self.latest_line().map(|line| line.at).max(self.started.map(|start| start.at))
    }

    pub fn sitting_mut(&mut self, id: SittingId) -> &mut Sitting {
        let place = self.sittings.iter().position(|sitting| sitting.id == id).unwrap_or_else(|| {
            self.sittings.push(Sitting { id, ..Sitting::default() });
            self.sittings.len() - 1
        });
        &mut self.sittings[place]
    }

    /// Takes in another copy of the same game. Time, help and wins are never lost, and nor is a line, unless one
    /// copy has seen it and played on from it. (This is an observed-remove set, with sittings as its version vector.)
    pub fn merge(&mut self, other: &Play) {
        let unseen: Vec<_> = other.lines.iter().filter(|line| !self.has_seen(line)).cloned().collect();
        self.lines.retain(|line| !other.has_seen(line) || other.line(line.id).is_some_and(|it| it.edit == line.edit));
        self.lines.extend(unseen);
        self.on_table.merge(&other.on_table);
        self.drop_needless_lines();

        for theirs in &other.sittings {
            let ours = self.sitting_mut(theirs.id);
            ours.try_id = ours.try_id.max(theirs.try_id);
            ours.edits = ours.edits.max(theirs.edits);
            ours.ms = ours.ms.max(theirs.ms);
            ours.help = ours.help.combine(theirs.help, u32::max);
            ours.went_back |= theirs.went_back;
        }
        // A line that its sitting did not own up to would be added again by every merge.
        for line in &other.lines {
            let sitting = self.sitting_mut(line.id.sitting);
            sitting.edits = sitting.edits.max(line.edit);
        }
        let wins = &self.wins | &other.wins;
        self.wins = wins.iter().copied().filter(|&win| !wins.iter().any(|later| later.supersedes(win))).collect();
        self.days.extend(&other.days);
        if self.pack.is_empty() {
            self.pack.clone_from(&other.pack);
        }
        self.started = self.started.into_iter().chain(other.started).min();
        self.given_up.merge(&other.given_up);
        self.removed.merge(&other.removed);
        self.reset.merge(&other.reset);
        self.open_stock |= other.open_stock;
        self.known_win.merge(&other.known_win);
        self.to_beat.merge(&other.to_beat);
        self.puzzle.merge(&other.puzzle);
        self.cards_home.merge(other.cards_home);
        self.coaching.merge(&other.coaching);
    }

    pub(crate) fn has_seen(&self, line: &Line) -> bool {
        self.sittings.iter().any(|sitting| sitting.id == line.id.sitting && sitting.edits >= line.edit)
    }

    pub(crate) fn drop_needless_lines(&mut self) {
        let in_use = [self.latest_line().map(|line| line.id), self.on_table.value];
        let is_needless = |line: &&Line| line.steps.is_empty() || self.lines.iter().any(|it| line.is_covered_by(it));
        let needless: Vec<_> = self.lines.iter().filter(is_needless).map(|line| line.id).collect();
        self.lines.retain(|line| in_use.contains(&Some(line.id)) || !needless.contains(&line.id));
    }

    /// Visits every stamp.
    pub fn restamp(&mut self, mut change: impl FnMut(&mut Stamp)) {
        let restamped = |mut win: Win| {
            [&mut win.at, &mut win.try_id].into_iter().for_each(&mut change);
            win
        };
        self.wins = self.wins.iter().copied().map(restamped).collect();
        let of_lines = self.lines.iter_mut().flat_map(|line| {
            let undone = line.undone_restart.as_mut().map(|restart| &mut restart.try_id);
            [&mut line.at, &mut line.try_id].into_iter().chain(undone)
        });
        let Play { on_table, given_up, removed, reset, known_win, to_beat, puzzle, .. } = self;
        [&mut on_table.at, &mut given_up.at, &mut removed.at, &mut reset.at, &mut known_win.at, &mut to_beat.at]
            .into_iter()
            .chain(puzzle.stamps_mut())
            .chain(&mut reset.value)
            .chain(self.started.iter_mut().map(|start| &mut start.at))
            .chain(self.sittings.iter_mut().map(|sitting| &mut sitting.try_id))
            .chain(self.coaching.stamps_mut())
            .chain(of_lines)
            .for_each(change);
    }
}
