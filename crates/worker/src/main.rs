//! The web worker: carries questions to the adviser and answers back, and yields between slices of search.

mod adviser;
mod book;
#[cfg(test)]
mod tests;
mod trail;

use std::cell::RefCell;

use js_sys::{Date, Promise, Uint8Array};
use patience_core::{Deal, Move};
use patience_protocol::{Question, READY};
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
        INBOX.set(event.data().as_string().as_deref().and_then(Question::parse));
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
                && let Some(line) = catalogue_line(question.deal).await
            {
                adviser.open(question.deal, line);
            }
            adviser.ask(question, Date::now());
        }
        let turn_ends = Date::now() + TURN_MS;
        while adviser.is_busy() && Date::now() < turn_ends {
            if let Some(answer) = adviser.think(Date::now()) {
                let _ = scope().post_message(&answer.to_string().into());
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

async fn catalogue_line(deal: Deal) -> Option<Vec<Move>> {
    let in_time =
        |promise: Promise| JsFuture::from(Promise::race(&js_sys::Array::of2(&promise, &pause(FETCH_PATIENCE_MS))));
    let response: Response =
        in_time(scope().fetch_with_str(&patience_catalogue::line_file(deal)?)).await.ok()?.dyn_into().ok()?;
    let file = in_time(response.array_buffer().ok()?).await.ok().filter(JsValue::is_truthy)?;
    patience_catalogue::read_line(deal, &Uint8Array::new(&file).to_vec()).ok()
}

/// For the benchmark against the native build: searches a deal, and gives the number of nodes it used.
#[wasm_bindgen]
pub fn search(game: &str, seed: &str, nodes: u32) -> Option<u32> {
    let mut solver = Solver::new(&Deal { game: game.parse().ok()?, seed: seed.parse().ok()? }.position());
    solver.run(nodes.into());
    solver.nodes().try_into().ok()
}
