//! A database in memory, for tests and fuzzing.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::database::{Database, Scan, Store, Transaction, Unreadable};
use patience_app::StorageFault;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub type Rows = BTreeMap<(Store, String), Value>;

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
    written: RefCell<Rows>,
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
    async fn get<T: DeserializeOwned>(
        &self,
        store: Store,
        key: &str,
    ) -> Result<Option<Result<T, Unreadable>>, StorageFault> {
        let (key, written, rows) = ((store, key.into()), self.written.borrow(), self.memory.rows.borrow());
        Ok(written.get(&key).or(rows.get(&key)).map(|value| self.read(value)))
    }

    async fn scan<T: DeserializeOwned>(&self, scan: Scan) -> Result<Vec<Result<T, Unreadable>>, StorageFault> {
        let rows = self.memory.rows.borrow();
        let store = if let Scan::All(store) = scan { store } else { Store::Games };
        let mut found: Vec<_> = rows.iter().filter(|((own, _), _)| *own == store).map(|(_, row)| row).collect();
        match scan {
            Scan::All(_) => {}
            Scan::WrittenAfter(serial) => found.retain(|row| row["serial"].as_u64() > Some(serial)),
            Scan::Listed(list, count) => {
                found.retain(|row| row["listed"][0] == list.name());
                found.sort_by_key(|row| row["listed"][1].as_i64());
                found.truncate(count as usize);
            }
        }
        Ok(found.into_iter().map(|row| self.read(row)).collect())
    }

    fn put(&self, store: Store, key: &str, value: &impl Serialize) -> Result<(), StorageFault> {
        self.written.borrow_mut().insert((store, key.into()), serde_json::to_value(value).unwrap());
        Ok(())
    }

    async fn commit(self) -> Result<(), StorageFault> {
        if let Some(fault) = self.memory.fault.get() {
            return Err(fault);
        }
        if !self.memory.forgetful.get() {
            self.memory.rows.borrow_mut().extend(self.written.take());
        }
        Ok(())
    }
}
