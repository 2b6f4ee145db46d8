//! A browser's storage, in memory.

use noughts_state::Storage;
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if there is a limit.
    pub room: Rc<Cell<Option<usize>>>,
    /// The bytes read and written.
    pub traffic: Rc<Cell<usize>>,
    seed: Rc<Cell<u64>>,
}

impl Memory {
    /// Devices with different numbers make different ids.
    pub fn of_device(number: u64) -> Self {
        Self { seed: Rc::new(Cell::new(number << 32)), ..Self::default() }
    }

    pub fn holding(key: &str, text: &str) -> Self {
        let memory = Self::default();
        memory.set(key, text);
        memory
    }

    pub fn next_seed(&self) -> u64 {
        self.seed.replace(self.seed.get() + 1)
    }

    pub fn has_value(&self, text: &str) -> bool {
        self.items.borrow().values().any(|kept| kept == text)
    }

    fn count(&self, bytes: usize) {
        self.traffic.set(self.traffic.get() + bytes);
    }
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.count(self.items.borrow().keys().map(String::len).sum());
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned().inspect(|text| self.count(text.len()))
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if self.room.get() == Some(0) {
            return false;
        }
        self.room.set(self.room.get().map(|writes| writes - 1));
        self.count(value.len());
        self.items.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
