//! IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use idb::{DatabaseEvent, Error, Factory, KeyPath, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::JSON;
use patience_app::StorageFault;
use patience_store::database::{Database, Scan, Store, Transaction, Unreadable};
use patience_store::schema::VERSION;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, IdbTransaction};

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
pub struct IndexedDb(Rc<RefCell<Option<idb::Database>>>);

impl PartialEq for IndexedDb {
    fn eq(&self, other: &IndexedDb) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Database for IndexedDb {
    type Transaction = IndexedDbTransaction;

    async fn begin(&self, writes: bool) -> Result<IndexedDbTransaction, StorageFault> {
        let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        let begin = |database: &idb::Database| database.transaction(&Store::ALL.map(Store::name), mode);
        absence::until_present().await;
        if let Some(Ok(transaction)) = self.0.borrow().as_ref().map(begin) {
            return Ok(IndexedDbTransaction::new(transaction));
        }
        let opened = within(OPENING_PATIENCE_MS, async { Some(connect().await) }).await;
        let database = opened.ok_or(StorageFault::Denied)?.map_err(fault)?;
        begin(self.0.borrow_mut().insert(database)).map(IndexedDbTransaction::new).map_err(fault)
    }
}

async fn connect() -> Result<idb::Database, Error> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    // If this fails, so does the first transaction, which reports it.
    request.on_upgrade_needed(|event| drop(event.database().and_then(|database| create_stores(&database))));
    let mut database = request.await?;
    // An open connection would keep a later release from upgrading.
    database.on_version_change(|event| drop(event.database().map(|database| database.close())));
    database.forget_callbacks();
    Ok(database)
}

fn create_stores(database: &idb::Database) -> Result<(), Error> {
    for store in Store::ALL {
        let created = database.create_object_store(store.name(), ObjectStoreParams::new())?;
        for index in [BY_SERIAL, BY_LISTING].into_iter().filter(|_| store == Store::Games) {
            created.create_index(index, KeyPath::new_single(index), None)?;
        }
    }
    Ok(())
}

fn fault(error: Error) -> StorageFault {
    exception_fault(if let Error::DomException(exception) = error { Some(exception) } else { None })
}

fn exception_fault(exception: Option<DomException>) -> StorageFault {
    match exception.map(|exception| exception.name()).as_deref() {
        Some("QuotaExceededError") => StorageFault::Full,
        Some("VersionError") => StorageFault::Newer,
        _ => StorageFault::Denied,
    }
}

pub struct IndexedDbTransaction {
    inner: idb::Transaction,
    _guard: Guard,
}

impl IndexedDbTransaction {
    fn new(transaction: idb::Transaction) -> IndexedDbTransaction {
        let transaction = IdbTransaction::from(transaction);
        IndexedDbTransaction { inner: transaction.clone().into(), _guard: Guard::new(transaction) }
    }

    fn store(&self, store: Store) -> Result<ObjectStore, Error> {
        self.inner.object_store(store.name())
    }

    async fn values(&self, scan: Scan) -> Result<Vec<JsValue>, Error> {
        let (index, range, count) = match scan {
            Scan::All(store) => return self.store(store)?.get_all(None, None)?.await,
            Scan::WrittenAfter(serial) => (BY_SERIAL, KeyRange::lower_bound(&to_js(&serial), Some(true))?, None),
            Scan::Listed(list, count) => {
                let [first, last] = [f64::MIN, f64::MAX].map(|end| to_js(&(list.name(), end)));
                (BY_LISTING, KeyRange::bound(&first, &last, None, None)?, Some(count))
            }
        };
        self.store(Store::Games)?.index(index)?.get_all(Some(range.into()), count)?.await
    }
}

fn read<T: DeserializeOwned>(value: JsValue) -> Result<T, Unreadable> {
    let as_json = || JSON::stringify(&value).ok().and_then(|json| json.as_string()).unwrap_or_default();
    from_js(value.clone()).ok_or_else(|| Unreadable(as_json()))
}

impl Transaction for IndexedDbTransaction {
    async fn get<T: DeserializeOwned>(
        &self,
        store: Store,
        key: &str,
    ) -> Result<Option<Result<T, Unreadable>>, StorageFault> {
        let request = self.store(store).and_then(|store| store.get(JsValue::from(key))).map_err(fault)?;
        Ok(request.await.map_err(fault)?.map(read))
    }

    async fn scan<T: DeserializeOwned>(&self, scan: Scan) -> Result<Vec<Result<T, Unreadable>>, StorageFault> {
        Ok(self.values(scan).await.map_err(fault)?.into_iter().map(read).collect())
    }

    fn put(&self, store: Store, key: &str, value: &impl Serialize) -> Result<(), StorageFault> {
        let request = self.store(store).and_then(|store| store.put(&to_js(value), Some(&key.into())));
        request.map(drop).map_err(|error| {
            // Otherwise the writes before this one would be committed.
            let _ = self.store(store).and_then(|store| store.transaction().abort());
            fault(error)
        })
    }

    async fn commit(self) -> Result<(), StorageFault> {
        // Awaiting gives up the transaction, and does not say why it was aborted.
        let transaction = IdbTransaction::from(self.inner);
        match idb::Transaction::from(transaction.clone()).await {
            Ok(result) if result.is_committed() => Ok(()),
            _ => Err(exception_fault(transaction.error())),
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
