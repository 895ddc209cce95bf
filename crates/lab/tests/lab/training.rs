//! Training and calibration, in small doses.

use fastrand::Rng;
use patience_coach::{Effort, Player};
use patience_core::Game;
use patience_lab::train::{Run, Trainer, calibrate};

use crate::{deals, model};

const GAME: Game = Game::TRIANGLE_CLASSIC;
const ROUNDS: u32 = 14;

/// On deals that it has not seen.
fn wins(trainer: &Trainer) -> usize {
    let mut player = Player::new(&trainer.uncalibrated());
    deals(GAME, 100).filter(|start| player.play(start, || Effort::for_game_ms(10)).won).count()
}

#[test]
fn self_play_learns_and_a_resumed_run_ends_the_same() {
    let run = Run::new(GAME, 7, Some(ROUNDS));
    let mut whole = Trainer::new(run.clone(), None);
    let untrained = wins(&whole);
    for _ in 1..ROUNDS {
        whole.round();
    }
    let mut resumed = Trainer::resume(&run, &whole.checkpoint()).unwrap();
    assert_eq!(resumed.round().brier_score(), whole.round().brier_score());
    assert!(resumed.model(2) == whole.model(2));
    let trained = wins(&whole);
    assert!(trained > 2 * untrained, "{untrained}, then {trained}");

    assert!(Trainer::resume(&Run::new(GAME, 8, Some(ROUNDS)), &whole.checkpoint()).is_none());
    assert!(Trainer::resume(&run, &whole.checkpoint()[..1000]).is_none());
}

/// `patience calibration` checks each tenth of the range, which takes thousands of games.
#[test]
fn low_and_high_chances_come_true_as_often_as_they_say() {
    let forecasts = calibrate::forecasts(&model(Game::TRIANGLE_ONE_DECK), 1000, Rng::with_seed(5));
    for is_high in [false, true] {
        let half: Vec<_> = forecasts.iter().filter(|one| (one.chance > 0.5) == is_high).collect();
        let error = half.iter().map(|one| one.chance - f32::from(one.won)).sum::<f32>() / half.len() as f32;
        assert!(error.abs() < 0.05, "{error}");
    }
}
