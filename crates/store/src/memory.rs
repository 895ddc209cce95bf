//! A database in memory, for tests and fuzzing.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use patience_app::StorageFault;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Database, Keys, Store, Transaction, Unreadable};

type Rows = BTreeMap<(Store, String), Value>;

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub rows: Rc<RefCell<Rows>>,
    pub fault: Rc<Cell<Option<StorageFault>>>,
    /// Commits report success, and write nothing.
    pub forgetful: Rc<Cell<bool>>,
    pub rows_read: Rc<Cell<usize>>,
}

pub struct MemoryTransaction {
    memory: Memory,
    /// None deletes.
    written: RefCell<BTreeMap<(Store, String), Option<Value>>>,
}

impl Database for Memory {
    type Transaction = MemoryTransaction;

    async fn begin(&self, _: bool) -> Result<MemoryTransaction, StorageFault> {
        match self.fault.get() {
            None | Some(StorageFault::Full) => {
                Ok(MemoryTransaction { memory: self.clone(), written: RefCell::default() })
            }
            Some(fault) => Err(fault),
        }
    }
}

impl MemoryTransaction {
    fn read<T: DeserializeOwned>(&self, value: &Value) -> Result<T, Unreadable> {
        self.memory.rows_read.update(|count| count + 1);
        T::deserialize(value).map_err(|_| Unreadable(value.to_string()))
    }
}

impl Transaction for MemoryTransaction {
    async fn keys(&self, keys: Keys) -> Result<Vec<String>, StorageFault> {
        let (rows, store) = (self.memory.rows.borrow(), if let Keys::All(store) = keys { store } else { Store::Games });
        let mut found: Vec<_> = rows.iter().filter(|((own, _), _)| *own == store).collect();
        match keys {
            Keys::All(_) => {}
            Keys::WrittenAfter(serial) => found.retain(|(_, row)| row["serial"].as_u64() > Some(serial)),
            Keys::Listed(list, count) => {
                found.retain(|(_, row)| row["listed"][0] == list.name());
                found.sort_by_key(|(_, row)| row["listed"][1].as_f64().map(|place| place as i64));
                found.truncate(count as usize);
            }
        }
        Ok(found.into_iter().map(|((_, key), _)| key.clone()).collect())
    }

    async fn get<T: DeserializeOwned>(
        &self,
        store: Store,
        keys: &[String],
    ) -> Result<Vec<Option<Result<T, Unreadable>>>, StorageFault> {
        let (written, rows) = (self.written.borrow(), self.memory.rows.borrow());
        let get = |key| written.get(&key).map_or(rows.get(&key), Option::as_ref).map(|value| self.read(value));
        Ok(keys.iter().map(|key| get((store, key.clone()))).collect())
    }

    fn delete(&self, store: Store, key: &str) -> Result<(), StorageFault> {
        self.written.borrow_mut().insert((store, key.into()), None);
        Ok(())
    }

    fn put(&self, store: Store, key: &str, value: &impl Serialize) -> Result<(), StorageFault> {
        self.written.borrow_mut().insert((store, key.into()), Some(serde_json::to_value(value).unwrap()));
        Ok(())
    }

    async fn commit(self) -> Result<(), StorageFault> {
        if let Some(fault) = self.memory.fault.get() {
            return Err(fault);
        }
        if !self.memory.forgetful.get() {
            let mut rows = self.memory.rows.borrow_mut();
            for (key, value) in self.written.take() {
                rows.remove(&key);
                rows.extend(value.map(|value| (key, value)));
            }
        }
        Ok(())
    }
}
