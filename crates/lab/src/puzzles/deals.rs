//! The deals that puzzles are taken from. Each has a known win, and none is offered as a game.

use patience_catalogue::{built_in_file, entries, fair, line_file, read_line};
use patience_coach::{Effort, Model, Player};
use patience_core::{Deal, Move, Seed};

/// So many seeds after the solver's list are tried too, by the fair player with this much time for a game.
const FURTHER_SEEDS: u128 = 8000;
const HASTY_MS: u64 = 10;

pub struct Deals(Player);

impl Deals {
    pub fn new(model: &Model) -> Deals {
        Deals(Player::new(model))
    }

    /// By rising seed.
    pub fn candidates(&self) -> Vec<Deal> {
        let game = self.0.game();
        let beyond = entries(game).last().map_or(1, |last| last.seed.number() + 1);
        let seeds = entries(game).map(|entry| entry.seed).chain((beyond..beyond + FURTHER_SEEDS).flat_map(Seed::new));
        seeds.map(|seed| Deal { game, seed }).filter(|&deal| fair::difficulty(deal.into()).is_none()).collect()
    }

    pub fn win(&mut self, deal: Deal) -> Option<Vec<Move>> {
        if let Some(file) = line_file(deal) {
            return read_line(deal, built_in_file(&file)?).ok();
        }
        let played = self.0.play(&deal.position(), || Effort::for_game_ms(HASTY_MS));
        played.won.then_some(played.moves)
    }
}
