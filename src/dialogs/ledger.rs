//! Reading the ledger, for the parts that show what the player has done.

use std::rc::Rc;

use futures_util::lock::Mutex;
use patience_app::Batch;
use patience_store::Ledger;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database::IndexedDb;

/// The ledger lasts from one use to the next.
#[derive(Clone, Default)]
pub struct SharedLedger(Rc<Mutex<Ledger>>);

impl PartialEq for SharedLedger {
    fn eq(&self, other: &SharedLedger) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl SharedLedger {
    pub async fn update(&self, database: &IndexedDb, unsaved: &Batch) {
        self.0.lock().await.update(database, unsaved).await;
    }
}

/// All that is known of the player's games.
#[derive(Clone, PartialEq)]
pub struct Sources {
    pub unsaved: Rc<Batch>,
    pub database: IndexedDb,
    pub ledger: SharedLedger,
}

/// The latest question that has been answered from the ledger, and the answer. It lags behind a new question.
#[hook]
pub fn use_ledger<Q, A>(sources: &Sources, question: Q, answer: fn(&Ledger, &Q) -> A) -> Option<Rc<(Q, A)>>
where
    Q: Clone + PartialEq + 'static,
    A: 'static,
{
    let answered = use_state(|| None);
    let (Sources { unsaved, database, ledger }, set_answered) = (sources.clone(), answered.setter());
    use_effect_with(question, move |question| {
        let question = question.clone();
        spawn_local(async move {
            let mut ledger = ledger.0.lock().await;
            ledger.update(&database, &unsaved).await;
            let answer = answer(&ledger, &question);
            set_answered.set(Some(Rc::new((question, answer))));
        });
    });
    (*answered).clone()
}

/// Stands in until the answer comes.
pub fn counting() -> Html {
    html! { <p class="aside" aria-busy="true">{ patience_words::text("records-counting") }</p> }
}
