//! Format 1, which kept saves, attempts and records apart, and how it reads as games.
//!
//! Everything made here follows from the old values alone, so reading them twice merges to the same.

use std::collections::BTreeMap;

use patience_app::Batch;
use patience_app::play::{Help, Line, LineId, Play};
use patience_app::profile::Profile;
use patience_app::time::{Day, Stamped};
use patience_core::{Deal, DealId, Game, Seed};
use serde::Deserialize;
use serde_with::{As, DisplayFromStr};

use crate::schema::{Id, Level, Switch, Time};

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
    on: Vec<Switch>,
    tips_seen: u8,
    changed: Time,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shelf {
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    current: Option<Id>,
    /// Seeds, separated by spaces.
    dealt: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    id: Id,
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    #[serde(with = "As::<DisplayFromStr>")]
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
    win: Option<Win>,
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
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    #[serde(with = "As::<DisplayFromStr>")]
    seed: Seed,
    started: Time,
    daily: Option<Day>,
    win: Option<Win>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Win {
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

    /// Whether it has moves that were only looked at, for which format 2 has no place.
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
        let mut plays = BTreeMap::new();
        let mut add = |play: Play| {
            plays.entry((play.deal.game, play.deal.name)).or_insert(Play::new(play.deal)).merge(&play);
        };
        self.records.iter().for_each(|record| add(record.to_play()));
        self.games.iter().for_each(|save| add(save.to_play(self.is_current(save))));
        // A deal that has a game, however empty, is not given out again.
        for shelf in &self.shelves {
            let seeds = shelf.dealt.split_whitespace().filter_map(|seed| seed.parse().ok());
            seeds.for_each(|seed| add(Play::new(Deal { game: shelf.game, seed }.into())));
        }
        Batch { profile: self.to_profile(), plays: plays.into_values().collect() }
    }

    fn is_current(&self, save: &Save) -> bool {
        self.shelves.iter().any(|shelf| shelf.current == Some(save.id))
    }

    fn to_profile(&self) -> Profile {
        let mut profile = Profile::default();
        if let Some(Settings { level, on, tips_seen, changed }) = &self.settings {
            let on = on.iter().map(|&switch| switch.into()).collect();
            let value = patience_app::settings::Settings { level: (*level).into(), on, ..Default::default() };
            profile.settings = Stamped { value, at: changed.0 };
            // Tips had no time, so the more of them, the later.
            profile.tips_seen = Stamped { value: *tips_seen, at: (*tips_seen).into() };
        }
        for save in self.games.iter().filter(|save| self.is_current(save)) {
            let (deal, at) = (save.deal(), save.saved.0);
            profile.rule_set_mut(save.game).current.merge(&Stamped { value: Some(deal), at });
            if save.attempt.started.is_some() {
                profile.unfinished.merge(&Stamped { value: save.attempt.win.is_none().then_some(deal), at });
            }
        }
        let times = self.games.iter().map(|save| save.saved.0).chain(self.records.iter().map(|it| it.started.0));
        profile.latest = times.fold(profile.settings.at, u64::max) + 1;
        profile
    }
}

impl Record {
    /// Format 1 put games in order of their first moves, and counted each unwon one as a loss. So do their games.
    fn to_play(&self) -> Play {
        let mut play = Play::new(Deal { game: self.game, seed: self.seed }.into());
        let at = self.started.0;
        play.started = Some(at);
        play.days.extend(self.daily);
        match self.win {
            Some(Win { ms, moves, helped }) => {
                let help = Help { unspecified: helped.into(), borrowed: ms.is_none().into(), ..Help::default() };
                let ms = ms.map_or(0, |ms| ms.0);
                play.wins.push(patience_app::play::Win { at, ms, moves, help, finished: true });
                let sitting = play.sitting_mut(self.id.0);
                (sitting.ms, sitting.help) = (ms, help);
            }
            None => play.given_up = Stamped { value: true, at },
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
        daily.into_iter().for_each(|day| play.add_day(day));
        // It was only looked at, so it is no part of the player's game.
        if *origin == Origin::Spectacle {
            return play;
        }
        if is_current && play.given_up.value {
            play.given_up.set(false, saved);
        }
        // The saves of one attempt share its clock and its help.
        let attempt = play.sitting_mut(id.0);
        attempt.ms = attempt.ms.max(self.ms.0);
        attempt.help.unspecified |= u32::from(helped);
        attempt.help.borrowed |= u32::from(*origin == Origin::Position);
        // The time of saving stands for the count of edits, so a later save replaces an earlier one.
        play.sitting_mut(self.id.0).edits = saved;
        let line = LineId { sitting: self.id.0, first_edit: 0 };
        let (steps, restarted) = (self.steps.clone(), self.id != id);
        play.lines.push(Line { id: line, edit: saved, at: saved, steps, played: self.played, restarted });
        play
    }
}
