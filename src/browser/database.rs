//! IndexedDB, as one store of text rows with an index of their tags.

use super::timers;
use idb::{
    KeyPath, KeyRange, ObjectStore, TransactionMode,
    builder::{DatabaseBuilder, IndexBuilder, ObjectStoreBuilder},
};
use js_sys::{Array, Object, Reflect};
use noughts_state::saving::{Database, StorageError, Transaction};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    time::Duration,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// Other apps on the same origin have databases too, and a later format will have its own.
const NAME: &str = "noughts-3";
const ROWS: &str = "rows";
/// Some browsers never answer a request to open, and a frozen tab may never end its transaction.
/// The game must start all the same.
const PATIENCE: Duration = Duration::from_secs(5);

thread_local! {
    static CONNECTION: RefCell<Option<Rc<idb::Database>>> = const { RefCell::new(None) };
    /// The stores of this page's transactions, which die as those end.
    static IN_USE: RefCell<Vec<Weak<ObjectStore>>> = const { RefCell::new(Vec::new()) };
}

pub struct IndexedDb;

pub struct Rows {
    transaction: idb::Transaction,
    store: Rc<ObjectStore>,
}

impl Database for IndexedDb {
    type Transaction = Rows;

    async fn begin(&self) -> Result<Rows, StorageError> {
        let rows = begin_transaction().await?;
        let follows_our_own = IN_USE.with_borrow_mut(|stores| {
            stores.retain(|store| store.strong_count() > 0);
            stores.push(Rc::downgrade(&rows.store));
            stores.len() > 1
        });
        if follows_our_own {
            return Ok(rows);
        }
        // The first request is answered when this transaction's turn has come.
        let mut turn = rows.store.get(JsValue::from("")).map_err(refused)?.into_future();
        if timers::within(PATIENCE, async { (&mut turn).await.ok() }).await.is_none() {
            let _ = rows.transaction.abort();
            // Its listeners must live until the browser reports the abort.
            spawn_local(async { drop(turn.await) });
            return Err(StorageError);
        }
        Ok(rows)
    }
}

/// For a page that is being left. The browser may freeze it, and an unfinished transaction would
/// then hold up every other page. The journal still has what that was writing.
pub fn release() {
    for store in IN_USE.take().iter().filter_map(Weak::upgrade) {
        let _ = store.transaction().abort();
    }
}

/// A connection that the browser has closed, as it does when a site's data is cleared, is made again.
async fn begin_transaction() -> Result<Rows, StorageError> {
    if let Some(rows) = CONNECTION.with_borrow(|open| Rows::begin(open.as_ref()?).ok()) {
        return Ok(rows);
    }
    let connection = timers::within(PATIENCE, connect()).await.map(Rc::new).ok_or(StorageError)?;
    CONNECTION.set(Some(connection.clone()));
    Rows::begin(&connection).map_err(refused)
}

async fn connect() -> Option<idb::Database> {
    let tags = IndexBuilder::new("tags".into(), KeyPath::new_single("tags")).multi_entry(true);
    let rows =
        ObjectStoreBuilder::new(ROWS).key_path(Some(KeyPath::new_single("key"))).add_index(tags);
    let mut connection =
        DatabaseBuilder::new(NAME).version(1).add_object_store(rows).build().await.ok()?;
    // An open connection would hold up whoever deletes the database.
    connection.on_version_change(|_| {
        CONNECTION.with_borrow(|open| open.iter().for_each(|open| open.close()))
    });
    connection.forget_callbacks();
    Some(connection)
}

impl Rows {
    fn begin(connection: &idb::Database) -> Result<Self, idb::Error> {
        let transaction = connection.transaction(&[ROWS], TransactionMode::ReadWrite)?;
        Ok(Self { store: Rc::new(transaction.object_store(ROWS)?), transaction })
    }

    /// Passes a result on. An error also ends the transaction, which would else keep its earlier writes.
    async fn attempt<T>(
        &self,
        request: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>,
    ) -> Result<T, StorageError> {
        request(&self.store).await.map_err(|error| {
            let _ = self.store.transaction().abort();
            refused(error)
        })
    }
}

impl Transaction for Rows {
    async fn get(&mut self, key: &str) -> Result<Option<String>, StorageError> {
        let row = self.attempt(async |store| store.get(JsValue::from(key))?.await).await?;
        Ok(row.map(|row| field(&row, "text")))
    }

    async fn tagged(
        &mut self,
        start: &str,
        limit: usize,
    ) -> Result<Vec<(String, String)>, StorageError> {
        let rows = self.attempt(async |store| {
            let tags =
                KeyRange::bound(&start.into(), &format!("{start}\u{ffff}").into(), None, None)?;
            store.index("tags")?.get_all(Some(tags.into()), u32::try_from(limit).ok())?.await
        });
        Ok(rows.await?.iter().map(|row| (field(row, "key"), field(row, "text"))).collect())
    }

    async fn put(&mut self, key: &str, text: &str, tags: &[String]) -> Result<(), StorageError> {
        let (row, tags) = (Object::new(), tags.iter().map(JsValue::from).collect::<Array>());
        for (name, value) in
            [("key", key.into()), ("text", text.into()), ("tags", JsValue::from(tags))]
        {
            let _ = Reflect::set(&row, &name.into(), &value);
        }
        self.attempt(async |store| store.put(&row, None)?.await).await.map(drop)
    }

    async fn delete(&mut self, key: &str) -> Result<(), StorageError> {
        self.attempt(async |store| store.delete(JsValue::from(key))?.await).await
    }

    async fn commit(self) -> Result<(), StorageError> {
        let result = self.transaction.await.map_err(refused)?;
        result.is_committed().then_some(()).ok_or(StorageError)
    }
}

fn field(row: &JsValue, name: &str) -> String {
    Reflect::get(row, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn refused(_: idb::Error) -> StorageError {
    StorageError
}
