//! Safari freezes a page that is left, to show it again on Back. A transaction that is frozen with it keeps its locks,
//! and the next page of the site waits for ever. So a page that is away has none; the journal has what they would save.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use web_sys::IdbTransaction;

use super::has;

const LOOK_AGAIN_MS: u32 = 100;

#[derive(Default)]
struct State {
    is_away: Cell<bool>,
    count: Cell<u32>,
    transactions: RefCell<Vec<IdbTransaction>>,
}

thread_local! {
    static STATE: Rc<State> = watch();
}

fn watch() -> Rc<State> {
    let state = Rc::new(State::default());
    let (leaving, returning) = (state.clone(), state.clone());
    let on_leaving = move |event: &web_sys::Event| {
        if has(event, "persisted") {
            leaving.is_away.set(true);
            leaving.count.update(|count| count + 1);
            leaving.transactions.take().iter().for_each(|transaction| drop(transaction.abort()));
        }
    };
    EventListener::new(&window(), "pagehide", on_leaving).forget();
    EventListener::new(&window(), "pageshow", move |_| returning.is_away.set(false)).forget();
    state
}

pub async fn until_present() {
    while STATE.with(|state| state.is_away.get()) {
        TimeoutFuture::new(LOOK_AGAIN_MS).await;
    }
}

/// Its transaction is aborted if the page is left before this is dropped.
pub struct Guard(IdbTransaction);

impl Guard {
    pub fn new(transaction: IdbTransaction) -> Guard {
        STATE.with(|state| state.transactions.borrow_mut().push(transaction.clone()));
        Guard(transaction)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        STATE.with(|state| state.transactions.borrow_mut().retain(|other| *other != self.0));
    }
}

/// Does the work again if the page has been away in the middle of it.
pub async fn across<T, E>(work: impl AsyncFn() -> Result<T, E>) -> Result<T, E> {
    loop {
        let count = || STATE.with(|state| state.count.get());
        let (before, result) = (count(), work().await);
        if result.is_ok() || count() == before {
            return result;
        }
    }
}
