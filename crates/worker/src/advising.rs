//! Carries questions to the adviser and its answers back, and yields between slices of search.

use std::cell::{Cell, RefCell};

use js_sys::Date;
use patience_app::protocol::Question;
use wasm_bindgen_futures::spawn_local;

use crate::adviser::Adviser;
use crate::{TURN_MS, files, pause, post};

/// A new deal's first answer waits so long for its files, and then does without.
const FILES_GRACE_MS: f64 = 600.0;
const FILES_POLL_MS: i32 = 10;

thread_local! {
    /// Earlier questions no longer matter.
    static LATEST: RefCell<Option<Question>> = const { RefCell::new(None) };
    static IS_NEW: Cell<bool> = const { Cell::new(false) };
    static GRACE_ENDS: Cell<f64> = const { Cell::new(0.0) };
    /// Here while it rests, and with `work` while it thinks.
    static RESTING: RefCell<Option<Adviser>> = RefCell::new(Some(Adviser::default()));
}

pub fn ask(question: Question) {
    let deal = question.game.deal;
    if LATEST.with_borrow(|latest| latest.as_ref().is_none_or(|latest| latest.game.deal != deal)) {
        GRACE_ENDS.set(Date::now() + FILES_GRACE_MS);
        files::want_model(deal.game, answer_afresh);
        question.game.start().into_iter().for_each(|start| files::want_line(deal, start, answer_afresh));
    }
    LATEST.set(Some(question));
    answer_afresh();
}

/// Also called when a file comes late, since that may change the answer.
fn answer_afresh() {
    IS_NEW.set(true);
    if let Some(adviser) = RESTING.take() {
        spawn_local(work(adviser));
    }
}

async fn work(mut adviser: Adviser) {
    loop {
        while files::are_awaited() && Date::now() < GRACE_ENDS.get() {
            pause(FILES_POLL_MS).await;
        }
        LATEST.with_borrow(|latest| latest.iter().for_each(|question| take_turn(&mut adviser, question)));
        if !adviser.is_busy() {
            return RESTING.set(Some(adviser));
        }
        pause(0).await;
    }
}

fn take_turn(adviser: &mut Adviser, question: &Question) {
    let (deal, turn_ends) = (question.game.deal, Date::now() + TURN_MS);
    if IS_NEW.take() {
        adviser.ask(question, &files::line(deal), Date::now());
    }
    loop {
        files::with_player(deal.game, |player| adviser.think(player, Date::now())).inspect(post);
        if !adviser.is_busy() || Date::now() >= turn_ends {
            return;
        }
    }
}
