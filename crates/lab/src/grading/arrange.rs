//! Makes a forgiving deal where no seed gives one, by swapping cards of a shuffle.
//!
//! One new short-sighted player after another tries the deal. When one loses, a card that it was waiting for is swapped
//! with another, and the swap is kept if that player gets further and the earlier ones do not lose by it. No player is
//! used for long, so the deal cannot be tailored to any, and none of them sits on the panel that grades it.

use std::collections::VecDeque;

use fastrand::Rng;
use patience_catalogue::Difficulty;
use patience_core::{Face, Game, Move};
use patience_solver::board::cards::{self, Cards};
use patience_solver::board::rulebook::Rulebook;

use super::casual::Casual;
use super::likeness::Norm;
use super::panel::{self, Panel};
use super::{ARRANGERS, Layout};
use crate::packs::{deal, random_pack};

/// How many moves ahead the newcomers look, in turn. Three would take too long.
const HORIZONS: [usize; 4] = [2, 2, 2, 1];
/// The latest players, whose results a swap must not spoil.
const TEAM: usize = 16;
/// The swaps tried for each player that loses.
const TRIES: usize = 50;
/// After this many players, it starts again from another shuffle.
const MOST_PLAYERS: usize = 600;
/// The form is the share of wins among about this many of the latest newcomers.
const FORM_SPAN: f32 = 12.0;

struct Arranger<'a> {
    game: Game,
    norm: &'a Norm,
    random: Rng,
    pack: Vec<Face>,
    /// Newest first, each with the cards that it gets home.
    team: VecDeque<(Casual, usize)>,
}

/// The pack and the fair player's line. The same number gives the same deal.
pub fn arrange(game: Game, number: u16, level: Difficulty, norm: &Norm, panel: &mut Panel) -> (Vec<Face>, Vec<Move>) {
    let mut random = Rng::with_seed(number.into());
    loop {
        let Some(pack) = Arranger::new(game, norm, random.fork()).reach(level, panel) else { continue };
        if let Some(line) = panel.fair_line(&deal(game, &pack)) {
            return (pack, line);
        }
    }
}

impl<'a> Arranger<'a> {
    fn new(game: Game, norm: &'a Norm, mut random: Rng) -> Arranger<'a> {
        let mut packs = std::iter::repeat_with(|| random_pack(game, &mut random));
        let pack = packs.find(|pack| norm.admits(&Layout::new(&deal(game, pack)))).expect("the packs never end");
        Arranger { game, norm, random, pack, team: VecDeque::new() }
    }

    fn layout(&self) -> Layout {
        Layout::new(&deal(self.game, &self.pack))
    }

    /// A pack to which the panel gives this level.
    fn reach(mut self, level: Difficulty, panel: &mut Panel) -> Option<Vec<Face>> {
        let (rulebook, mut form) = (Rulebook::new(self.game.rules()), 0.0);
        for horizon in HORIZONS.into_iter().cycle().take(MOST_PLAYERS) {
            let mut player = Casual::new(self.game.rules(), self.random.u64(ARRANGERS), horizon);
            let end = player.play(&self.layout());
            self.team.truncate(TEAM - 1);
            self.team.push_front((player, end.cards_home()));
            form += (f32::from(end.is_won()) - form) / FORM_SPAN;
            if !end.is_won() {
                self.help_newest(end.wanted(&rulebook));
            } else if form >= panel::least_share(level) && panel.grade(&self.layout(), &[level]).is_some() {
                return Some(self.pack);
            }
        }
        None
    }

    fn help_newest(&mut self, wanted: Cards) {
        for _ in 0..TRIES {
            let is_wanted = |&at: &usize| cards::has(wanted, cards::from_face(self.pack[at]));
            let places: Vec<_> = (0..self.pack.len()).filter(is_wanted).collect();
            let (a, b) = (places[self.random.usize(..places.len())], self.random.usize(..self.pack.len()));
            self.pack.swap(a, b);
            if !self.has_improved() {
                self.pack.swap(a, b);
            } else if self.team[0].1 == self.pack.len() {
                return;
            }
        }
    }

    /// Whether the newest player gets further, and the team's gain stays positive as each of the others plays.
    fn has_improved(&mut self) -> bool {
        let (layout, mut homes, mut gain) = (self.layout(), Vec::new(), 0);
        let still_gains = |(player, before): &mut (Casual, usize)| {
            let home = player.play(&layout).cards_home();
            homes.push(home);
            gain += home as isize - *before as isize;
            gain > 0
        };
        let improved = self.norm.admits(&layout) && self.team.iter_mut().all(still_gains);
        if improved {
            self.team.iter_mut().zip(homes).for_each(|((_, before), home)| *before = home);
        }
        improved
    }
}
