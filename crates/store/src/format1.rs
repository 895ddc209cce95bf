//! Format 1, which kept saves, attempts and records apart, and how it reads as games.
//!
//! Everything made here follows from the old values alone, so reading them twice merges to the same.

use patience_app::Batch;
use patience_app::play::{self, GivenUp, Help, Play};
use patience_app::profile::Profile;
use patience_app::settings::Level;
use patience_app::time::{Day, Stamped};
use patience_core::{Deal, DealId, Game, Seed};
use serde::Deserialize;

use crate::format2::{self, Bounded, Id, OldLine, OldSwitch, Time};

/// An export has everything; a key of `localStorage` has one item.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub version: u32,
    settings: Option<Settings>,
    #[serde(default)]
    shelves: Vec<Shelf>,
    #[serde(default)]
    games: Vec<Save>,
    #[serde(default)]
    records: Vec<Record>,
    #[serde(default)]
    pub set_aside: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    level: Level,
    on: Vec<OldSwitch>,
    tips_seen: u8,
    changed: Time,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shelf {
    game: Game,
    current: Option<Id>,
    /// Seeds, separated by spaces.
    dealt: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    id: Id,
    game: Game,
    seed: Seed,
    steps: String,
    played: usize,
    ms: Time,
    attempt: Attempt,
    saved: Time,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempt {
    id: Id,
    started: Option<Time>,
    helped: bool,
    origin: Origin,
    daily: Option<Day>,
    win: Option<OldWin>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Deal,
    Position,
    /// A replay, or a finished position from a link.
    Spectacle,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    id: Id,
    game: Game,
    seed: Seed,
    started: Time,
    daily: Option<Day>,
    win: Option<OldWin>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct OldWin {
    /// None from a linked position.
    ms: Option<Time>,
    moves: u32,
    helped: bool,
}

impl Document {
    /// Every export had settings.
    pub fn is_export(&self) -> bool {
        self.settings.is_some()
    }

    /// Whether it has moves that were only looked at, for which there is no longer a place.
    pub fn has_spectacle(&self) -> bool {
        self.games.iter().any(|save| save.attempt.origin == Origin::Spectacle)
    }

    pub fn append(&mut self, other: Document) {
        self.settings = self.settings.take().or(other.settings);
        self.shelves.extend(other.shelves);
        self.games.extend(other.games);
        self.records.extend(other.records);
    }

    pub fn to_batch(&self) -> Batch {
        let mut batch = Batch::new(self.to_profile(), []);
        let mut add = |play| batch.add(play);
        self.records.iter().for_each(|record| add(record.to_play()));
        self.games.iter().for_each(|save| add(save.to_play(self.is_current(save))));
        // A deal that has a game, however empty, is not given out again.
        for shelf in &self.shelves {
            let seeds = shelf.dealt.split_whitespace().filter_map(|seed| seed.parse().ok());
            seeds.for_each(|seed| add(Play::new(Deal { game: shelf.game, seed }.into())));
        }
        batch
    }

    fn is_current(&self, save: &Save) -> bool {
        self.shelves.iter().any(|shelf| shelf.current == Some(save.id))
    }

    fn to_profile(&self) -> Profile {
        let mut profile = Profile::default();
        if let Some(Settings { level, on, tips_seen, changed }) = &self.settings {
            profile.settings = format2::without_the_usual(format2::settings(*level, on, *changed));
            // Tips had no time, so the more of them, the later.
            profile.tips_seen = Stamped { value: *tips_seen, at: (*tips_seen).into() };
        }
        for save in self.games.iter().filter(|save| self.is_current(save)) {
            let (deal, at) = (save.deal(), save.saved.0);
            profile.current.entry(save.game).or_default().merge(&Stamped { value: Some(deal), at });
            if save.attempt.started.is_some() {
                profile.unfinished.merge(&Stamped { value: save.attempt.win.is_none().then_some(deal), at });
            }
        }
        let times = self.games.iter().map(|save| save.saved.0).chain(self.records.iter().map(|it| it.started.0));
        profile.latest = times.fold(self.settings.as_ref().map_or(0, |it| it.changed.0), u64::max) + 1;
        profile
    }
}

impl Record {
    /// Format 1 put games in order of their first moves, and counted each unwon one as a loss. So do their games.
    fn to_play(&self) -> Play {
        let mut play = Play::new(Deal { game: self.game, seed: self.seed }.into());
        let at = self.started.0;
        play.started = Some(format2::start(play.deal, self.started));
        play.days.extend(self.daily);
        match self.win {
            Some(OldWin { ms, moves, helped }) => {
                let help = Help { unspecified: helped.into(), borrowed: ms.is_none().into(), ..Help::default() };
                let ms = ms.map_or(0, |ms| ms.0);
                play.wins.insert(play::Win { at, ms, moves, help, finished: true, ..Default::default() });
                let sitting = play.sitting_mut(self.id.0);
                (sitting.ms, sitting.help) = (ms, help);
            }
            None => play.given_up = Stamped { value: Some(GivenUp { open_stock: false }), at },
        }
        play
    }
}

impl Save {
    fn deal(&self) -> DealId {
        Deal { game: self.game, seed: self.seed }.into()
    }

    fn to_play(&self, is_current: bool) -> Play {
        let Attempt { id, started, helped, ref origin, daily, win } = self.attempt;
        let (game, seed, saved) = (self.game, self.seed, self.saved.0);
        let record = started.map(|started| Record { id, game, seed, started, daily, win });
        let mut play = record.map_or(Play::new(self.deal()), |record| record.to_play());
        play.days.extend(daily);
        // It was only looked at, so it is no part of the player's game.
        if *origin == Origin::Spectacle {
            return play;
        }
        if is_current && play.given_up.value.is_some() {
            play.given_up.set(None, saved);
        }
        // The saves of one attempt share its clock and its help.
        let attempt = play.sitting_mut(id.0);
        attempt.ms = attempt.ms.max(self.ms.0);
        attempt.help.unspecified |= u32::from(helped);
        attempt.help.borrowed |= u32::from(*origin == Origin::Position);
        // The time of saving stands for the count of edits, so a later save replaces an earlier one.
        let sitting = play.sitting_mut(self.id.0);
        (sitting.edits, sitting.went_back) = (saved, true);
        let (steps, played, restarted) = (self.steps.clone(), self.played, self.id != id);
        let (first_edit, edit) = (Bounded(0), Bounded(saved));
        play.lines
            .push(OldLine { sitting: self.id, first_edit, edit, at: self.saved, steps, played, restarted }.into());
        play
    }
}
