//! Training and calibration, in small doses.

use fastrand::Rng;
use patience_core::Game;
use patience_lab::train::{Run, Trainer, calibrate};

use crate::model;

#[test]
fn self_play_learns_and_a_resumed_run_ends_the_same() {
    let run = Run::new(Game::TRIANGLE, 7, Some(3));
    let mut whole = Trainer::new(run.clone(), None);
    let [first, _] = [(); 2].map(|()| whole.round().brier_score());
    let mut resumed = Trainer::resume(&run, &whole.checkpoint()).unwrap();
    let last = whole.round().brier_score();
    assert_eq!(resumed.round().brier_score(), last);
    assert!(resumed.model(2) == whole.model(2));
    assert!(last < 0.9 * first, "{first}, then {last}");

    assert!(Trainer::resume(&Run::new(Game::TRIANGLE, 8, Some(3)), &whole.checkpoint()).is_none());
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
