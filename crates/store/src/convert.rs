//! Between the schema and the model, so that either can change without the other.

use patience_app::Batch;
use patience_app::appearance::{Appearance, Back, Felt, Scheme, Speed};
use patience_app::play::{Help, Line, LineId, Play, Sitting, Win};
use patience_app::profile::{Profile, RuleSetProfile};
use patience_app::settings::{Level, Settings, Switch};
use patience_app::time::Stamped;
use patience_core::DealId;

use crate::schema::{self, Document, Id, Time};

fn all<A, B: From<A>>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

fn stamped<T>(value: T, at: Time) -> Stamped<T> {
    Stamped { value, at: at.0 }
}

impl From<Batch> for Document {
    fn from(batch: Batch) -> Document {
        let (profile, games) = (batch.profile.into(), all(batch.plays));
        Document { version: schema::VERSION, profile, games, set_aside: Vec::new() }
    }
}

impl From<Document> for Batch {
    fn from(document: Document) -> Batch {
        Batch { profile: document.profile.into(), plays: all(document.games) }
    }
}

impl From<Profile> for schema::Profile {
    fn from(profile: Profile) -> Self {
        schema::Profile {
            level: profile.settings.value.level.into(),
            on: all(profile.settings.value.on),
            appearance: Some(profile.settings.value.appearance)
                .filter(|&it| it != Appearance::default())
                .map(Into::into),
            settings_at: Time::clamped(profile.settings.at),
            tips_seen: profile.tips_seen.value,
            tips_at: Time::clamped(profile.tips_seen.at),
            unfinished: profile.unfinished.value.map(Into::into),
            unfinished_at: Time::clamped(profile.unfinished.at),
            rule_sets: all(profile.rule_sets),
            latest: Time::clamped(profile.latest),
        }
    }
}

impl From<schema::Profile> for Profile {
    fn from(profile: schema::Profile) -> Self {
        Profile {
            settings: stamped(
                Settings {
                    level: profile.level.into(),
                    on: all(profile.on),
                    appearance: profile.appearance.map(Into::into).unwrap_or_default(),
                },
                profile.settings_at,
            ),
            tips_seen: stamped(profile.tips_seen, profile.tips_at),
            unfinished: stamped(profile.unfinished.map(Into::into), profile.unfinished_at),
            rule_sets: all(profile.rule_sets),
            latest: profile.latest.0,
        }
    }
}

impl From<Appearance> for schema::Appearance {
    fn from(Appearance { scheme, felt, back, speed }: Appearance) -> Self {
        let (scheme, felt, back, speed) = (scheme.id().into(), felt.id().into(), back.id().into(), speed.id().into());
        schema::Appearance { scheme, felt, back, speed }
    }
}

impl From<schema::Appearance> for Appearance {
    fn from(ids: schema::Appearance) -> Self {
        Appearance {
            scheme: Scheme::named(&ids.scheme).unwrap_or_default(),
            felt: Felt::named(&ids.felt).unwrap_or_default(),
            back: Back::named(&ids.back).unwrap_or_default(),
            speed: Speed::named(&ids.speed).unwrap_or_default(),
        }
    }
}

/// Converts both ways between two enums whose variants have the same names.
macro_rules! same_variants {
    ($name:ident: $($variant:ident),*) => {
        impl From<$name> for schema::$name {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),* }
            }
        }

        impl From<schema::$name> for $name {
            fn from(value: schema::$name) -> Self {
                match value { $(schema::$name::$variant => Self::$variant),* }
            }
        }
    };
}

same_variants!(Level: Easy, Medium, Hard, Any);
same_variants!(Switch: Autoplay, SelectFirst, Indicator, OpenStock, Clock, LargePrint, LeftHanded, Sound, Vibration, Shortcuts, KeepAwake);

impl From<RuleSetProfile> for schema::RuleSet {
    fn from(set: RuleSetProfile) -> Self {
        schema::RuleSet {
            game: set.game,
            current: set.current.value.map(Into::into),
            current_at: Time::clamped(set.current.at),
            records_since: Time::clamped(set.records_since.value),
            records_since_at: Time::clamped(set.records_since.at),
            tip_due: set.tip_due,
        }
    }
}

impl From<schema::RuleSet> for RuleSetProfile {
    fn from(set: schema::RuleSet) -> Self {
        RuleSetProfile {
            game: set.game,
            current: stamped(set.current.map(Into::into), set.current_at),
            records_since: stamped(set.records_since.0, set.records_since_at),
            tip_due: set.tip_due,
        }
    }
}

impl From<DealId> for schema::Deal {
    fn from(deal: DealId) -> Self {
        schema::Deal { game: deal.game, seed: deal.name }
    }
}

impl From<schema::Deal> for DealId {
    fn from(deal: schema::Deal) -> Self {
        DealId { game: deal.game, name: deal.seed }
    }
}

impl From<Play> for schema::Play {
    fn from(play: Play) -> Self {
        schema::Play {
            deal: play.deal.into(),
            pack: play.pack,
            lines: all(play.lines),
            sittings: all(play.sittings),
            started: play.started.map(Time::clamped),
            wins: all(play.wins),
            days: play.days,
            given_up: play.given_up.value,
            given_up_at: Time::clamped(play.given_up.at),
            removed: play.removed.value,
            removed_at: Time::clamped(play.removed.at),
            open_stock: play.open_stock,
            puzzle_solved: play.puzzle_solved.map(Time::clamped),
            known_win: play.known_win.value,
            known_win_at: Time::clamped(play.known_win.at),
            to_beat: play.to_beat.value,
            to_beat_at: Time::clamped(play.to_beat.at),
        }
    }
}

impl From<schema::Play> for Play {
    fn from(mut play: schema::Play) -> Self {
        // A line that its sitting does not own up to would be added again by every merge.
        for line in &play.lines {
            match play.sittings.iter_mut().find(|sitting| sitting.id == line.sitting) {
                Some(sitting) => sitting.edits.0 = sitting.edits.0.max(line.edit.0),
                None => {
                    play.sittings.push(Sitting { id: line.sitting.0, edits: line.edit.0, ..Sitting::default() }.into())
                }
            }
        }
        Play {
            deal: play.deal.into(),
            pack: play.pack,
            lines: all(play.lines),
            sittings: all(play.sittings),
            started: play.started.map(|time| time.0),
            wins: all(play.wins),
            days: play.days,
            given_up: stamped(play.given_up, play.given_up_at),
            removed: stamped(play.removed, play.removed_at),
            open_stock: play.open_stock,
            puzzle_solved: play.puzzle_solved.map(|time| time.0),
            known_win: stamped(play.known_win, play.known_win_at),
            to_beat: stamped(play.to_beat, play.to_beat_at),
        }
    }
}

impl From<Line> for schema::Line {
    fn from(Line { id, edit, at, steps, played, restarted }: Line) -> Self {
        let [sitting, first_edit, edit] = [id.sitting, id.first_edit, edit].map(Id::clamped);
        schema::Line { sitting, first_edit, edit, at: Time::clamped(at), steps, played, restarted }
    }
}

impl From<schema::Line> for Line {
    fn from(schema::Line { sitting, first_edit, edit, at, steps, played, restarted }: schema::Line) -> Self {
        let id = LineId { sitting: sitting.0, first_edit: first_edit.0 };
        Line { id, edit: edit.0, at: at.0, steps, played, restarted }
    }
}

impl From<Sitting> for schema::Sitting {
    fn from(Sitting { id, edits, ms, help }: Sitting) -> Self {
        schema::Sitting { id: Id::clamped(id), edits: Id::clamped(edits), ms: Time::clamped(ms), help: help.into() }
    }
}

impl From<schema::Sitting> for Sitting {
    fn from(schema::Sitting { id, edits, ms, help }: schema::Sitting) -> Self {
        Sitting { id: id.0, edits: edits.0, ms: ms.0, help: help.into() }
    }
}

impl From<Win> for schema::Win {
    fn from(Win { at, ms, moves, help, finished }: Win) -> Self {
        schema::Win { at: Time::clamped(at), ms: Time::clamped(ms), moves, help: help.into(), finished }
    }
}

impl From<schema::Win> for Win {
    fn from(schema::Win { at, ms, moves, help, finished }: schema::Win) -> Self {
        Win { at: at.0, ms: ms.0, moves, help: help.into(), finished }
    }
}

impl From<Help> for schema::Help {
    fn from(Help { hints, ways_back, watched, borrowed, unspecified, reviews }: Help) -> Self {
        schema::Help { hints, ways_back, watched, borrowed, unspecified, reviews }
    }
}

impl From<schema::Help> for Help {
    fn from(schema::Help { hints, ways_back, watched, borrowed, unspecified, reviews }: schema::Help) -> Self {
        Help { hints, ways_back, watched, borrowed, unspecified, reviews }
    }
}
