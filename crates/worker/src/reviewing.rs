//! Runs the critic, and reports as it goes. A worker reviews one game.

use std::cell::RefCell;

use js_sys::Date;
use patience_app::protocol::{Attempt, Reviewed, Transcript};
use patience_coach::Player;
use patience_core::Game;

use crate::critic::Critic;
use crate::{TURN_MS, files, pause, post};

const MODEL_PATIENCE_MS: f64 = 10_000.0;
const MODEL_POLL_MS: i32 = 10;

thread_local! {
    static CRITIC: RefCell<Option<(Game, Critic)>> = const { RefCell::new(None) };
}

pub async fn review(game: Transcript) {
    let (rule_set, gives_up) = (game.deal.game, Date::now() + MODEL_PATIENCE_MS);
    files::want_model(rule_set, || {});
    while files::are_awaited() && Date::now() < gives_up {
        pause(MODEL_POLL_MS).await;
    }
    let begun = files::with_player(rule_set, |player| Some(Critic::new(&game.start()?, game.moves, player?)));
    let Some((critic, opening)) = begun else { return post(&Reviewed::Failed) };
    CRITIC.set(Some((rule_set, critic)));
    post(&opening);
    while let Some(judged) = take_turn() {
        post(&judged);
        pause(0).await;
    }
}

pub fn try_out(attempt: Attempt) {
    with_critic(|critic, player| critic.try_out(attempt, player)).inspect(post);
}

/// None when the review is complete.
fn take_turn() -> Option<Reviewed> {
    with_critic(|critic, player| {
        let (turn_ends, mut judgements) = (Date::now() + TURN_MS, vec![critic.judge_next(player)?]);
        judgements.extend(std::iter::from_fn(|| (Date::now() < turn_ends).then(|| critic.judge_next(player))?));
        Some(Reviewed::Moves(judgements))
    })
}

fn with_critic(work: impl FnOnce(&mut Critic, &mut Player) -> Option<Reviewed>) -> Option<Reviewed> {
    CRITIC.with_borrow_mut(|critic| {
        let (game, critic) = critic.as_mut()?;
        files::with_player(*game, |player| work(critic, player?))
    })
}
