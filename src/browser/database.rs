//! IndexedDB.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_channel::oneshot;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Array, JSON};
use patience_app::StorageFault;
use patience_store::{Database, Keys, Store, Transaction, Unreadable, VERSION};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    DomException, EventTarget, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

use super::absence::{self, Guard};
use super::{from_js, to_js, within};

const NAME: &str = "patience";
/// Named after the fields of a row that they order by.
const BY_SERIAL: &str = "serial";
const BY_LISTING: &str = "listed";
/// Some browsers never answer, and the game has to start all the same.
const OPENING_PATIENCE_MS: u32 = 5000;

/// Connects when first used, and again if the browser has closed the connection.
#[derive(Clone, Default)]
pub struct IndexedDb(Rc<RefCell<Option<IdbDatabase>>>);

impl PartialEq for IndexedDb {
    fn eq(&self, other: &IndexedDb) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Database for IndexedDb {
    type Transaction = IndexedDbTransaction;

    async fn begin(&self, writes: bool) -> Result<IndexedDbTransaction, StorageFault> {
        let mode = if writes { IdbTransactionMode::Readwrite } else { IdbTransactionMode::Readonly };
        let stores = to_js(&Store::ALL.map(Store::name));
        let begin = |database: &IdbDatabase| {
            database.transaction_with_str_sequence_and_mode(&stores, mode).map(IndexedDbTransaction::new)
        };
        absence::until_present().await;
        if let Some(Ok(transaction)) = self.0.borrow().as_ref().map(begin) {
            return Ok(transaction);
        }
        let opened = within(OPENING_PATIENCE_MS, async { Some(connect().await) }).await;
        let database = opened.ok_or(StorageFault::Interrupted)?.map_err(fault)?;
        begin(self.0.borrow_mut().insert(database)).map_err(|_| StorageFault::Interrupted)
    }
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    // These outlast a wait that is given up. If the upgrade fails, so does the first transaction, which reports it.
    let own = request.clone();
    let create = move |_: &_| drop(own.result().and_then(|database| create_stores(&database.unchecked_into())));
    EventListener::once(&request, "upgradeneeded", create).forget();
    let own = request.clone();
    EventListener::once(&request, "success", move |_| {
        drop(own.result().map(|it| yield_to_upgrades(it.unchecked_into())))
    })
    .forget();
    Ok(answer(&request).await?.unchecked_into())
}

/// An open connection would keep a later release from upgrading.
fn yield_to_upgrades(database: IdbDatabase) {
    EventListener::once(&database.clone(), "versionchange", move |_| database.close()).forget();
}

fn create_stores(database: &IdbDatabase) -> Result<(), JsValue> {
    for store in Store::ALL.into_iter().filter(|store| !database.object_store_names().contains(store.name())) {
        let created = database.create_object_store(store.name())?;
        for index in [BY_SERIAL, BY_LISTING].into_iter().filter(|_| store == Store::Games) {
            created.create_index_with_str(index, index)?;
        }
    }
    Ok(())
}

/// Whether the first of two events comes before the second.
async fn succeeds(target: &EventTarget, success: &'static str, failure: &'static str) -> bool {
    let (sender, outcome) = oneshot::channel();
    let sender = Rc::new(Cell::new(Some(sender)));
    let _listeners = [success, failure].map(|name| {
        let sender = sender.clone();
        EventListener::new(target, name, move |_| _ = sender.take().map(|sender| sender.send(name == success)))
    });
    outcome.await.unwrap_or(false)
}

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    if succeeds(request, "success", "error").await { request.result() } else { Err(request.error()?.into()) }
}

fn fault(error: JsValue) -> StorageFault {
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => StorageFault::Full,
        Some("VersionError") => StorageFault::Newer,
        Some("UnknownError" | "AbortError" | "TransactionInactiveError") => StorageFault::Interrupted,
        _ => StorageFault::Denied,
    }
}

pub struct IndexedDbTransaction {
    inner: IdbTransaction,
    /// The first request to fail has the cause. WebKit gives the transaction none, and later requests are only aborted.
    cause: Rc<Cell<Option<StorageFault>>>,
    _on_error: EventListener,
    _guard: Guard,
}

impl IndexedDbTransaction {
    fn new(inner: IdbTransaction) -> IndexedDbTransaction {
        let cause = Rc::new(Cell::new(None));
        let noted = cause.clone();
        let on_error = EventListener::new(&inner, "error", move |event| {
            let error = event.target().and_then(|request| request.dyn_into::<IdbRequest>().ok()?.error().ok()?);
            noted.update(|first| first.or(error.map(|error| fault(error.into()))));
        });
        IndexedDbTransaction { _guard: Guard::new(inner.clone()), inner, cause, _on_error: on_error }
    }

    fn store(&self, store: Store) -> Result<IdbObjectStore, JsValue> {
        self.inner.object_store(store.name())
    }

    /// Otherwise the writes before the one that failed would be committed.
    fn give_up(&self, error: JsValue) -> StorageFault {
        let error = self.inner.error().map_or(error, Into::into);
        let _ = self.inner.abort();
        self.cause.get().filter(|&cause| cause != StorageFault::Interrupted).unwrap_or_else(|| fault(error))
    }

    fn ask_for_keys(&self, keys: Keys) -> Result<IdbRequest, JsValue> {
        let index = |name| self.store(Store::Games)?.index(name);
        match keys {
            Keys::All(store) => self.store(store)?.get_all_keys(),
            Keys::WrittenAfter(serial) => index(BY_SERIAL)?
                .get_all_keys_with_key(&IdbKeyRange::lower_bound_with_open(&to_js(&serial), true)?.into()),
            Keys::Listed(list, count) => {
                let [first, last] = [f64::MIN, f64::MAX].map(|end| to_js(&(list.name(), end)));
                index(BY_LISTING)?.get_all_keys_with_key_and_limit(&IdbKeyRange::bound(&first, &last)?.into(), count)
            }
        }
    }

    async fn values(&self, store: Store, keys: &[String]) -> Result<Vec<JsValue>, JsValue> {
        let store = self.store(store)?;
        let requests: Vec<_> = keys.iter().map(|key| store.get(&key.into())).collect::<Result<_, _>>()?;
        // They are answered in order.
        if let Some(last) = requests.last() {
            answer(last).await?;
        }
        requests.iter().map(IdbRequest::result).collect()
    }
}

fn read<T: DeserializeOwned>(value: JsValue) -> Option<Result<T, Unreadable>> {
    let as_json = || JSON::stringify(&value).ok().and_then(|json| json.as_string()).unwrap_or_default();
    (!value.is_undefined()).then(|| from_js(value.clone()).ok_or_else(|| Unreadable(as_json())))
}

impl Transaction for IndexedDbTransaction {
    async fn keys(&self, keys: Keys) -> Result<Vec<String>, StorageFault> {
        let found = async { answer(&self.ask_for_keys(keys)?).await }.await.map_err(|error| self.give_up(error))?;
        Ok(found.unchecked_into::<Array>().iter().filter_map(|key| key.as_string()).collect())
    }

    async fn get<T: DeserializeOwned>(
        &self,
        store: Store,
        keys: &[String],
    ) -> Result<Vec<Option<Result<T, Unreadable>>>, StorageFault> {
        Ok(self.values(store, keys).await.map_err(|error| self.give_up(error))?.into_iter().map(read).collect())
    }

    fn delete(&self, store: Store, key: &str) -> Result<(), StorageFault> {
        self.store(store).and_then(|store| store.delete(&key.into())).map(drop).map_err(|error| self.give_up(error))
    }

    fn put(&self, store: Store, key: &str, value: &impl Serialize) -> Result<(), StorageFault> {
        let request = self.store(store).and_then(|store| store.put_with_key(&to_js(value), &key.into()));
        request.map(drop).map_err(|error| self.give_up(error))
    }

    async fn commit(self) -> Result<(), StorageFault> {
        match succeeds(&self.inner, "complete", "abort").await {
            true => Ok(()),
            false => Err(self
                .inner
                .error()
                .map(|error| fault(error.into()))
                .or(self.cause.get())
                .unwrap_or(StorageFault::Interrupted)),
        }
    }
}

/// Asks the browser not to clear the data when space is short.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::has(&navigator, "storage")
        && let Ok(asked) = navigator.storage().persist()
    {
        spawn_local(async move { drop(JsFuture::from(asked).await) });
    }
}
