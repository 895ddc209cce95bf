//! The web worker: carries questions to the adviser and answers back, and yields between slices of search.

mod adviser;
mod book;
mod fair_player;
#[cfg(test)]
mod tests;
mod trail;

use std::cell::RefCell;

use js_sys::{Date, Promise, Uint8Array};
use patience_catalogue::fair;
use patience_core::{Deal, DealId, Move, Position};
use patience_protocol::{Question, READY, start_of};
use patience_solver::Solver;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Response};

use adviser::Adviser;

/// How long a new question may have to wait. Each pause for messages costs up to 4 ms.
const TURN_MS: f64 = 30.0;
/// On a stalled network, search instead of waiting for the catalogue.
const FETCH_PATIENCE_MS: i32 = 3000;

thread_local! {
    /// The latest question; earlier ones no longer matter.
    static INBOX: RefCell<Option<Question>> = const { RefCell::new(None) };
    /// Here while it rests, and with `work` while it thinks.
    static RESTING: RefCell<Option<Adviser>> = RefCell::new(Some(Adviser::default()));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        INBOX.set(serde_wasm_bindgen::from_value(event.data()).ok());
        if let Some(adviser) = RESTING.take() {
            spawn_local(work(adviser));
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let _ = scope().post_message(&READY.into());
}

async fn work(mut adviser: Adviser) {
    loop {
        while let Some(question) = INBOX.take() {
            // A line that could not be fetched is tried again with the next question.
            if !adviser.has_catalogue_line(question.deal)
                && let Some(start) = start_of(question.deal, &question.pack)
                && let Some(line) = catalogue_line(question.deal, &start).await
            {
                adviser.open(question.deal, &start, line);
            }
            fair_player::load(question.deal.game);
            adviser.ask(question, Date::now());
        }
        let turn_ends = Date::now() + TURN_MS;
        while adviser.is_busy() && Date::now() < turn_ends {
            if let Some(answer) = fair_player::with(|player| adviser.think(player, Date::now())) {
                let _ = serde_wasm_bindgen::to_value(&answer).map(|answer| scope().post_message(&answer));
            }
        }
        if !adviser.is_busy() {
            return RESTING.set(Some(adviser));
        }
        let _ = JsFuture::from(pause(0)).await;
    }
}

fn pause(ms: i32) -> Promise {
    Promise::new(&mut |resolve, _| drop(scope().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms)))
}

async fn fetch(file: &str) -> Option<Vec<u8>> {
    let in_time =
        |promise: Promise| JsFuture::from(Promise::race(&js_sys::Array::of2(&promise, &pause(FETCH_PATIENCE_MS))));
    let response: Response = in_time(scope().fetch_with_str(file)).await.ok()?.dyn_into().ok()?;
    let contents = in_time(response.array_buffer().ok()?).await.ok().filter(JsValue::is_truthy)?;
    Some(Uint8Array::new(&contents).to_vec())
}

/// The fair player's line if the deal is on the fair list, and else the solver's.
async fn catalogue_line(deal: DealId, start: &Position) -> Option<Vec<Move>> {
    if let Some(file) = fair::line_file(deal) {
        return fair::read_line(deal, start, &fetch(&file).await?).ok();
    }
    let deal = deal.shuffled()?;
    patience_catalogue::read_line(deal, &fetch(&patience_catalogue::line_file(deal)?).await?).ok()
}

/// For the benchmark against the native build: searches a deal, and gives the number of nodes it used.
#[wasm_bindgen]
pub fn search(game: &str, seed: &str, nodes: u32) -> Option<u32> {
    let mut solver = Solver::new(&Deal { game: game.parse().ok()?, seed: seed.parse().ok()? }.position());
    solver.run(nodes.into());
    solver.nodes().try_into().ok()
}
