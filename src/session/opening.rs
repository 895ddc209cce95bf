//! Which game a link, a typed seed or a date leads to.

use patience_core::{Deal, Game, History, Seed};

use super::Session;
use crate::model::link::{self, Link};
use crate::model::play::{Origin, Play};
use crate::model::state::Playback;
use crate::model::{Day, Id, Now, words};

/// Fills the state until the first address has been read. It is never shown or saved.
pub(super) fn placeholder() -> Play {
    Play::new(0, History::new(Deal { game: Game::TRIANGLE_ONE_DECK, seed: Seed::MIN }))
}

impl Session {
    pub(super) fn navigate(&mut self, address: &str, save: Option<Id>, now: Now) {
        let link = Link::read(address);
        let is_named =
            |play: &Play| (&link.game, &link.seed) == (&Some(Ok(play.deal().game)), &Some(Ok(play.deal().seed)));
        // Editing the address keeps the tab's save, so the moves in it have to match as well.
        let has_moves = |play: &Play| {
            link.moves
                .as_ref()
                .is_none_or(|moves| link::play_moves(play.deal(), moves).0.played() == play.history.played())
        };
        match save.and_then(|id| self.library.load(id)).filter(|play| is_named(play) && has_moves(play)) {
            Some(play) => self.open(play, now),
            None => self.follow(link, now),
        }
    }

    pub(super) fn enter(&mut self, text: &str, now: Now) {
        match Link::typed(text, self.deal().game) {
            Link { game: Some(Err(fault)), .. } | Link { seed: Some(Err(fault)), .. } => {
                self.sheet_data.message = Some(fault)
            }
            link => self.follow(link, now),
        }
    }

    fn follow(&mut self, link: Link, now: Now) {
        let resumed = if link.resume { self.library.last_played() } else { None };
        let game = link.game.unwrap_or(Ok(resumed.unwrap_or(Game::TRIANGLE)));
        let (game, fault) = match (game, link.seed, link.moves) {
            (Ok(game), Some(Ok(seed)), Some(moves)) => {
                return self.open_moves(Deal { game, seed }, &moves, link.replay, now);
            }
            (Ok(game), Some(Ok(seed)), None) => {
                let play = self.saved_or_fresh(Deal { game, seed }, now);
                return self.open(play, now);
            }
            (Ok(game), None, None) => (game, None),
            (Ok(game), None, Some(_)) => (game, Some("The link has moves but no seed to play them on.".into())),
            (Ok(game), Some(Err(fault)), _) => (game, Some(fault)),
            (Err(fault), ..) => (Game::TRIANGLE, Some(fault)),
        };
        let play = self.current_or_new(game, now);
        self.open(play, now);
        if let Some(fault) = fault {
            self.alert(format!("{fault} This is {} instead.", words::deal(self.deal())), now);
        }
    }

    fn open_moves(&mut self, deal: Deal, moves: &str, replay: bool, now: Now) {
        let (history, fault) = link::play_moves(deal, moves);
        let address = link::to_position(deal, history.played(), replay);
        let saved = self.library.latest_of(deal).filter(|saved| !replay && saved.history == history);
        let mut play = saved.unwrap_or_else(|| {
            let mut play = Play { history, ..self.fresh(deal, now) };
            if !play.history.played().is_empty() {
                play.attempt.helped = true;
                play.attempt.origin = if replay || play.is_won() { Origin::Spectacle } else { Origin::Position };
            }
            play
        });
        if replay {
            play.history.seek(0);
        }
        self.open(play, now);
        self.state.playback = replay.then(|| Playback::new(true));
        self.linked = Some((self.state.revision, address));
        if let Some(fault) = fault {
            self.alert(fault, now);
        }
    }

    pub(super) fn open_daily(&mut self, game: Game, day: Day, now: Now) {
        let deal = Deal { game, seed: patience_catalogue::daily(game, day) };
        // The same seed may have come up before as an ordinary deal.
        let saved = self.library.latest_of(deal).filter(|saved| saved.attempt.daily == Some(day));
        let mut play = saved.unwrap_or_else(|| self.fresh(deal, now));
        play.attempt.daily = Some(day);
        self.open(play, now);
    }

    pub(super) fn current_or_new(&mut self, game: Game, now: Now) -> Play {
        self.library.current(game).unwrap_or_else(|| {
            let deal = self.next_deal(game);
            self.fresh(deal, now)
        })
    }

    fn saved_or_fresh(&mut self, deal: Deal, now: Now) -> Play {
        self.library.latest_of(deal).unwrap_or_else(|| self.fresh(deal, now))
    }

    pub(super) fn fresh(&mut self, deal: Deal, now: Now) -> Play {
        let mut play = Play::new(self.new_id(), History::new(deal));
        play.attempt.daily = Some(now.today).filter(|&today| patience_catalogue::daily(deal.game, today) == deal.seed);
        play
    }
}
