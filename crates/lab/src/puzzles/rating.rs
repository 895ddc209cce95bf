//! A puzzle's rating, from how a panel of short-sighted programs does on it.

use fastrand::Rng;
use patience_catalogue::Difficulty;
use patience_core::{Move, Position};
use rustc_hash::FxHashMap;

use super::choice::gestures;
use super::is_tempting;
use super::play_outs::{Care, PlayOuts};
use crate::grading::Layout;
use crate::grading::casual::Casual;

const PANEL: usize = 60;
const GUESSERS: usize = 20;
/// A turn that costs less than this is no mistake.
const SOUND: f32 = 0.1;
/// The rating of the panel as a whole.
const PAR: f32 = 1500.0;

/// It looks one, two or three moves ahead.
fn seat(position: &Position, seat: usize) -> Casual {
    Casual::new(position.rules(), seat as u64, 1 + seat % 3)
}

/// How many of the panel's first `seats` win the ending.
pub fn winners(ending: &Position, seats: usize) -> usize {
    let layout = Layout::new(ending);
    (0..seats).filter(|&nth| seat(ending, nth).play(&layout).is_won()).count()
}

pub fn share_of_ending(ending: &Position) -> f32 {
    winners(ending, PANEL) as f32 / PANEL as f32
}

/// Whether a turn that ends in this position gives up little of the `best` chance, by the network.
fn is_sound(end: &Position, best: f32, play_outs: &mut PlayOuts) -> bool {
    best - play_outs.outset(end, &[Move::Draw], Care::Glance).guess < SOUND
}

fn share_of_turns(ends: impl Iterator<Item = Position>, best: f32, play_outs: &mut PlayOuts) -> f32 {
    let mut known = FxHashMap::default();
    let sound = ends.map(|end| *known.entry(end.key()).or_insert_with(|| is_sound(&end, best, play_outs)));
    let sound: Vec<_> = sound.collect();
    sound.iter().filter(|&&is_sound| is_sound).count() as f32 / sound.len() as f32
}

/// Those of the panel that play well up to the next draw.
pub fn share_of_programs(position: &Position, best: f32, play_outs: &mut PlayOuts) -> f32 {
    let layout = Layout::new(position);
    let end = |nth| position.after(&seat(position, nth).turn(&layout)).expect("its moves are legal");
    share_of_turns((0..PANEL - GUESSERS).map(end), best, play_outs)
}

/// A short turn can be guessed, so there some of the seats go to players that move at random until they draw.
pub fn share_of_choice(position: &Position, best: f32, play_outs: &mut PlayOuts) -> f32 {
    let end = |nth| {
        let (mut random, mut end) = (Rng::with_seed(nth as u64), position.clone());
        let likely = |at: &Position, gesture: &[Move]| gesture == [Move::Draw] || is_tempting(at, gesture);
        while let Some(gesture) =
            random.choice(gestures(&end).into_iter().filter(|it| likely(&end, it)).collect::<Vec<_>>())
            && gesture != [Move::Draw]
        {
            end = end.after(&gesture).expect("gestures are legal");
        }
        end
    };
    let (guessed, weight) = (share_of_turns((0..GUESSERS).map(end), best, play_outs), GUESSERS as f32 / PANEL as f32);
    weight * guessed + (1.0 - weight) * share_of_programs(position, best, play_outs)
}

/// Elo's performance rating, with half a success and half a failure added, which keeps it finite.
pub fn rating(share: f32) -> u16 {
    let half = 0.5 / PANEL as f32;
    (PAR + 400.0 * libm::log10f((1.0 - share + half) / (share + half))).round() as u16
}

/// None for what is too easy to be a puzzle.
pub fn grade(share: f32) -> Option<Difficulty> {
    match share {
        ..0.125 => Some(Difficulty::Hard),
        0.125..0.475 => Some(Difficulty::Medium),
        0.475..0.925 => Some(Difficulty::Easy),
        _ => None,
    }
}
