//! Keys and values that keep working when the browser's storage does not.

use crate::model::Id;

/// Where values that cannot be read are kept.
pub const ASIDE: &str = "patience.aside.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Denied,
    Full,
    /// Something stored is corrupt, or from a newer version.
    Unreadable,
}

impl StorageFault {
    pub fn message(self) -> &'static str {
        match self {
            StorageFault::Denied => {
                "This browser does not allow saving. You can play, but closing the page ends the game unless you export it from the menu."
            }
            StorageFault::Full => {
                "Storage is full, so your latest moves are not saved. You can play on: remove some recent games, or export from the menu."
            }
            StorageFault::Unreadable => {
                "Some saved data is damaged or comes from a newer version. It has been set aside, not deleted."
            }
        }
    }
}

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault>;
    fn remove(&mut self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Holds in memory whatever storage refuses, and offers it again with each later write.
pub struct Vault {
    storage: Box<dyn Storage>,
    unsaved: Vec<(String, String)>,
    reported: Vec<StorageFault>,
    news: Vec<StorageFault>,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Vault {
        Vault { storage, unsaved: Vec::new(), reported: Vec::new(), news: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(unsaved, _)| unsaved == key);
        unsaved.map(|(_, value)| value.clone()).or_else(|| self.storage.get(key))
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys(prefix);
        let only_here = |key: &&String| key.starts_with(prefix) && self.storage.get(key).is_none();
        keys.extend(self.unsaved.iter().map(|(key, _)| key).filter(only_here).cloned());
        keys
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        self.unsaved.push((key.into(), value));
        self.flush();
    }

    /// Writes in order and stops at the first refusal, so nothing is overwritten before its copy is set aside.
    fn flush(&mut self) {
        while let Some((key, value)) = self.unsaved.first() {
            if let Err(fault) = self.storage.set(key, value) {
                return self.report(fault);
            }
            self.unsaved.remove(0);
        }
        self.reported.retain(|&fault| fault != StorageFault::Full);
    }

    /// Stores all of `entries`, or none.
    pub fn set_all(&mut self, entries: &[(String, String)]) -> Result<(), StorageFault> {
        let mut replaced = Vec::new();
        for (key, value) in entries {
            replaced.push((key, self.storage.get(key)));
            if let Err(fault) = self.storage.set(key, value) {
                for (key, old) in replaced.into_iter().rev() {
                    match old {
                        // It fitted before, and everything since is gone again.
                        Some(old) => drop(self.storage.set(key, &old)),
                        None => self.storage.remove(key),
                    }
                }
                return Err(fault);
            }
        }
        self.unsaved.retain(|(unsaved, _)| entries.iter().all(|(key, _)| key != unsaved));
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        self.storage.remove(key);
        self.flush();
    }

    /// Keeps a copy of a value that cannot be read, and tells the player the first time.
    pub fn set_aside(&mut self, value: String) {
        let key = aside_key(&value);
        if self.get(&key).is_none() {
            self.set(&key, value);
            self.report(StorageFault::Unreadable);
        }
    }

    fn report(&mut self, fault: StorageFault) {
        if !self.reported.contains(&fault) {
            self.reported.push(fault);
            self.news.push(fault);
        }
    }

    /// Faults that the player has not been told of.
    pub fn take_news(&mut self) -> Vec<StorageFault> {
        std::mem::take(&mut self.news)
    }
}

pub fn aside_key(value: &str) -> String {
    format!("{ASIDE}{}", fingerprint(value))
}

/// FNV-1a, cut to the 53 bits that JSON tools keep exact.
pub fn fingerprint(text: &str) -> Id {
    text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        >> 11
}
