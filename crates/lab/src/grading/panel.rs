//! Grades a deal by how many of a panel of short-sighted players win it.

use std::ops::RangeInclusive;

use patience_catalogue::Difficulty;
use patience_core::{Move, Position};

use super::Layout;
use super::casual::Casual;
use patience_coach::{Effort, Model, Player};

const SEATS: usize = 40;
/// How many moves ahead each seat looks, round and round. The first seats play the most games, so they are quick ones.
const HORIZONS: [usize; 8] = [2, 2, 2, 2, 3, 1, 2, 3];
/// A deal is kept only if the fair player also wins it with this much time, so that its win is no fluke.
const HASTY_MS: u64 = 25;

/// The wins that a level needs after so many seats have played. The early checks drop most deals cheaply. The last
/// is narrower than what the level promises, since a deal picked for its result does a little less well next time.
fn checks(level: Difficulty) -> &'static [(usize, RangeInclusive<usize>)] {
    match level {
        Difficulty::Easy => &[(2, 2..=2), (8, 6..=8), (SEATS, 35..=SEATS)],
        Difficulty::Medium => &[(4, 1..=3), (16, 3..=10), (SEATS, 13..=18)],
        Difficulty::Hard => &[(4, 0..=0), (SEATS, 0..=2)],
    }
}

pub struct Panel {
    seats: Vec<Casual>,
    player: Player,
}

impl Panel {
    pub fn new(model: &Model) -> Panel {
        let seat = |(seed, horizon)| Casual::new(model.game().rules(), seed, horizon);
        Panel {
            seats: (0..).zip(HORIZONS.into_iter().cycle()).take(SEATS).map(seat).collect(),
            player: Player::new(model),
        }
    }

    /// The deal's level, if it has one of those wanted, and the fair player's winning line.
    pub fn examine(&mut self, start: &Position, wanted: &[Difficulty]) -> Option<(Difficulty, Vec<Move>)> {
        let level = self.grade(&Layout::new(start), wanted)?;
        Some((level, self.fair_line(start)?))
    }

    pub fn grade(&mut self, layout: &Layout, wanted: &[Difficulty]) -> Option<Difficulty> {
        let (mut possible, mut wins) = (wanted.to_vec(), 0);
        for (seat, played) in self.seats.iter_mut().zip(1..) {
            wins += usize::from(seat.play(layout).is_won());
            let can_pass = |(after, needed): &(usize, RangeInclusive<usize>)| {
                after
                    .checked_sub(played)
                    .is_none_or(|to_come| wins <= *needed.end() && wins + to_come >= *needed.start())
            };
            possible.retain(|&level| checks(level).iter().all(can_pass));
            possible.first()?;
        }
        possible.pop()
    }

    /// The level whose promise the deal comes nearest to.
    pub fn nearest_level(&mut self, layout: &Layout) -> Difficulty {
        let wins: usize = self.seats.iter_mut().map(|seat| usize::from(seat.play(layout).is_won())).sum();
        let distance = |&level: &Difficulty| {
            checks(level).last().map_or(0, |(_, needed)| wins.abs_diff(wins.clamp(*needed.start(), *needed.end())))
        };
        Difficulty::ALL.into_iter().min_by_key(distance).expect("there are levels")
    }

    pub fn fair_line(&mut self, start: &Position) -> Option<Vec<Move>> {
        self.player.play(start, || Effort::for_game_ms(HASTY_MS)).won.then_some(())?;
        let played = self.player.play(start, || Effort::FULL);
        played.won.then_some(played.moves)
    }
}
