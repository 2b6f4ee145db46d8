//! A browser's storage in memory, and the tabs that use it.

use noughts_state::{
    Action, Alert, Dialog, List, Notice, Record, State, Study,
    past_games::PastGamesAction,
    saving::{
        BackupError, BackupReader, Database, Restored, Saver, Storage, StorageError, Transaction,
        Visit,
    },
};
use noughts_testkit::cell;
use pollster::block_on;
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

#[derive(Clone, Default)]
pub struct WebStorage {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// The bytes read and written.
    pub traffic: Rc<Cell<usize>>,
}

impl WebStorage {
    pub fn copy(&self) -> Self {
        Self { items: Rc::new(RefCell::new(self.items.borrow().clone())), ..Self::default() }
    }
}

impl Storage for WebStorage {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().inspect(|key| count(&self.traffic, key)).cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned().inspect(|text| count(&self.traffic, text))
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            count(&self.traffic, value);
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

fn count(traffic: &Cell<usize>, text: &str) {
    traffic.set(traffic.get() + text.len());
}

/// Each row's text and tags, by its key.
type Rows = BTreeMap<String, Rc<(String, Vec<String>)>>;

#[derive(Clone, Default)]
pub struct MemoryDatabase {
    pub rows: Rc<RefCell<Rows>>,
    pub is_full: Rc<Cell<bool>>,
    pub is_blocked: Rc<Cell<bool>>,
    pub traffic: Rc<Cell<usize>>,
}

pub struct MemoryTransaction {
    database: MemoryDatabase,
    /// It is made at the first write, and takes the database's place on commit.
    draft: Option<Rows>,
    /// A full database still lets rows be deleted.
    needs_room: bool,
}

impl Database for MemoryDatabase {
    type Transaction = MemoryTransaction;

    async fn begin(&self) -> Result<MemoryTransaction, StorageError> {
        (!self.is_blocked.get())
            .then(|| MemoryTransaction { database: self.clone(), draft: None, needs_room: false })
            .ok_or(StorageError)
    }
}

impl MemoryTransaction {
    fn read<T>(&self, read: impl FnOnce(&Rows) -> T) -> T {
        read(self.draft.as_ref().unwrap_or(&self.database.rows.borrow()))
    }

    fn draft(&mut self) -> &mut Rows {
        self.draft.get_or_insert_with(|| self.database.rows.borrow().clone())
    }
}

impl Transaction for MemoryTransaction {
    async fn get(&mut self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self
            .read(|rows| rows.get(key).map(|row| row.0.clone()))
            .inspect(|text| count(&self.database.traffic, text)))
    }

    async fn tagged(
        &mut self,
        start: &str,
        limit: usize,
    ) -> Result<Vec<(String, String)>, StorageError> {
        Ok(self.read(|rows| {
            let tagged = rows.iter().filter_map(|(key, row)| {
                Some((row.1.iter().find(|tag| tag.starts_with(start))?, key, &row.0))
            });
            let mut tagged: Vec<_> = tagged.collect();
            tagged.sort();
            let found =
                tagged.into_iter().take(limit).map(|(_, key, text)| (key.clone(), text.clone()));
            found.inspect(|(_, text)| count(&self.database.traffic, text)).collect()
        }))
    }

    async fn put(&mut self, key: &str, text: &str, tags: &[String]) -> Result<(), StorageError> {
        count(&self.database.traffic, text);
        self.needs_room = true;
        self.draft().insert(key.into(), Rc::new((text.into(), tags.into())));
        Ok(())
    }

    async fn delete(&mut self, key: &str) -> Result<(), StorageError> {
        self.draft().remove(key);
        Ok(())
    }

    async fn commit(self) -> Result<(), StorageError> {
        match self.draft {
            Some(_) if self.needs_room && self.database.is_full.get() => return Err(StorageError),
            Some(draft) => drop(self.database.rows.replace(draft)),
            None => {}
        }
        Ok(())
    }
}

const START: u64 = 1_800_000_000_000;

#[derive(Clone, Default)]
pub struct Browser {
    pub local: WebStorage,
    pub database: MemoryDatabase,
    /// Each reading of the clock is a second later, and also serves as a seed.
    clock: Rc<Cell<u64>>,
    device: u64,
}

impl Browser {
    /// Devices with different numbers make different ids.
    pub fn device(device: u64) -> Self {
        Self { device, ..Self::default() }
    }

    pub fn holding(key: &str, text: &str) -> Self {
        let browser = Self::default();
        browser.local.set(key, text);
        browser
    }

    pub fn tab(&self) -> Tab {
        self.open(WebStorage::default(), false)
    }

    pub fn open(&self, session: WebStorage, is_reload: bool) -> Tab {
        let now = self.now();
        let visit = Visit { seed: now ^ (self.device << 48), now, is_reload };
        let (saver, mut state) =
            block_on(Saver::open(self.local.clone(), session.clone(), &self.database, visit));
        state.set_has_relay(true);
        let mut tab = Tab { state, saver, browser: self.clone(), session };
        tab.settle();
        tab
    }

    pub fn set_full(&self, is_full: bool) {
        self.local.is_full.set(is_full);
        self.database.is_full.set(is_full);
    }

    /// The bytes read and written since the last call.
    pub fn traffic(&self) -> usize {
        self.local.traffic.take() + self.database.traffic.take()
    }

    /// What a new tab would find, with every list in full. Looking changes nothing here.
    pub fn stored(&self) -> State {
        let rows = Rc::new(RefCell::new(self.database.rows.borrow().clone()));
        let database = MemoryDatabase { rows, ..MemoryDatabase::default() };
        let mut tab = Self { local: self.local.copy(), database, ..self.clone() }.tab();
        tab.send(Action::Show(Dialog::PastGames));
        for list in List::ALL {
            while tab.state.past_games().entries(list, tab.state.library()).1 {
                tab.send(PastGamesAction::ShowMore(list));
            }
        }
        tab.state
    }

    /// Newest first.
    pub fn games(&self) -> Vec<Record> {
        super::games(&self.stored())
    }

    pub fn studies(&self) -> Vec<Study> {
        self.stored().library().studies().newest_first().cloned().collect()
    }

    pub fn pass_time(&self, ms: u64) {
        self.clock.set(self.clock.get() + ms);
    }

    /// The next reading of the clock will be this. Returns how long that is after the last.
    pub fn pass_time_until(&self, time: u64) -> u64 {
        time - START - self.clock.replace(time - START - 1000)
    }

    fn now(&self) -> u64 {
        self.clock.set(self.clock.get() + 1000);
        START + self.clock.get()
    }
}

pub struct Tab {
    pub state: State,
    pub saver: Saver<WebStorage>,
    pub browser: Browser,
    pub session: WebStorage,
}

impl Tab {
    pub fn reload(&mut self) {
        *self = self.browser.open(self.session.clone(), true);
    }

    pub fn duplicate(&self) -> Self {
        self.browser.open(self.session.copy(), false)
    }

    /// What a storage event, or the timer for trying again, brings about.
    pub fn hear(&mut self) {
        self.saver.refresh();
        self.settle();
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.send_unsettled(action);
        self.settle();
    }

    /// Applies an action, and stops before the database has heard of it.
    pub fn send_unsettled(&mut self, action: impl Into<Action>) {
        self.state.set_time(self.browser.now());
        self.saver.apply(&mut self.state, action.into());
    }

    pub fn settle(&mut self) {
        while let Some(job) = self.saver.next_job(&mut self.state) {
            self.saver.finish(&mut self.state, block_on(job.run(&self.browser.database)));
        }
    }

    pub fn play(&mut self, cells: &str) {
        cells.split(' ').for_each(|name| self.send(Action::Move(cell(name))));
    }

    /// Sends an action from Past games, where its game or study is listed.
    pub fn pick(&mut self, action: impl Into<Action>) {
        self.send(Action::Show(Dialog::PastGames));
        self.send(action);
    }

    pub fn backup(&mut self) -> String {
        let (job, mut text) = (self.saver.backup_job(&mut self.state), String::new());
        block_on(job.back_up(&self.browser.database, |part| text.push_str(part))).unwrap();
        text
    }

    pub fn restore(&mut self, text: &str) -> Result<Restored, BackupError> {
        self.state.set_time(self.browser.now());
        let job = self.saver.backup_job(&mut self.state);
        let restored = block_on(job.restore(&self.browser.database, || Pieces(text)));
        self.send(match restored {
            Ok(restored) => Action::Notify(Notice::Restored(restored)),
            Err(cause) => Action::Raise(Alert::BadBackup(cause)),
        });
        restored
    }
}

/// The pieces are short, so that they end in every kind of place.
struct Pieces<'a>(&'a str);

impl BackupReader for Pieces<'_> {
    async fn next_piece(&mut self) -> Option<String> {
        let piece: String = self.0.chars().take(61).collect();
        self.0 = &self.0[piece.len()..];
        Some(piece).filter(|piece| !piece.is_empty())
    }
}
