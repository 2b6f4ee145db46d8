//! Three tabs of one browser, and two browsers that trade positions with it, through random actions.
//!
//! Tabs are reloaded, duplicated and killed, hear of each other late, and find storage full.
//! Nothing that a player made may be lost, and each score must equal the referee's count.

mod made;
mod referee;
mod rooms;

use crate::common::*;
use fastrand::Rng;
use made::Made;
use noughts_protocol::Answer;
use noughts_rules::{Level, Point};
use noughts_state::{
    Action, Card, Destination, Dialog, Id, Record, State, Who,
    past_games::PastGamesAction,
    saving::{Job, Report},
    screens::play::PlayAction,
};
use noughts_testkit::random_game;
use pollster::block_on;
use referee::Referee;
use std::collections::BTreeMap;

/// The device that each tab is on.
const DEVICE_OF_TAB: [usize; 5] = [0, 0, 0, 1, 2];

struct Device {
    browser: Browser,
    referee: Referee,
    made: Made,
    /// What was stored at the last check.
    stored: State,
}

/// One tab, and its visit to the database if that is under way.
struct Window {
    tab: Tab,
    /// A reload keeps it. A new or duplicated tab has another.
    number: u64,
    job: Option<Job>,
    report: Option<Report>,
}

struct World {
    devices: [Device; 3],
    windows: [Window; 5],
    links: Vec<String>,
    /// Each with the games that it holds.
    backups: Vec<(String, Vec<Record>, Referee)>,
    random: Rng,
    /// How often the run has covered each kind of event.
    seen: BTreeMap<&'static str, usize>,
}

impl Window {
    fn new(tab: Tab, number: u64) -> Self {
        Self { tab, number, job: None, report: None }
    }

    /// Takes one step of a visit to the database. Returns whether there was one to take.
    fn advance(&mut self) -> bool {
        let Tab { state, saver, browser, .. } = &mut self.tab;
        if let Some(report) = self.report.take() {
            saver.finish(state, report);
        } else if let Some(job) = self.job.take() {
            self.report = Some(block_on(job.run(&browser.database)));
        } else {
            self.job = saver.next_job(state);
            return self.job.is_some();
        }
        true
    }

    fn settle(&mut self) {
        while self.advance() {}
    }

    fn hear(&mut self) {
        self.tab.saver.refresh();
        self.settle();
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let browsers = [1, 2, 3].map(|device| Browser::device(seed * 4 + device));
        let mut random = Rng::with_seed(seed);
        Self {
            windows: DEVICE_OF_TAB
                .map(|device| Window::new(browsers[device].tab(), random.u64(..))),
            devices: browsers.map(|browser| Device {
                stored: browser.stored(),
                browser,
                referee: Referee::default(),
                made: Made::default(),
            }),
            links: Vec::new(),
            backups: Vec::new(),
            random,
            seen: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        let index = self.random.usize(..self.windows.len());
        let device = DEVICE_OF_TAB[index];
        let is_full = self.devices[device].browser.local.is_full.get();
        match self.random.u8(..40) {
            0..3 => {
                self.reopen(index, "reloaded", |tab| tab.browser.open(tab.session.clone(), true))
            }
            3..5 if !is_full => self.reopen(index, "killed", |tab| tab.browser.tab()),
            5..8 if !is_full && device == 0 => {
                let copy = self.windows[self.random.usize(..3)].tab.duplicate();
                self.reopen(index, "duplicated", |_| copy);
            }
            8 if !is_full => self.back_up_and_restore(index),
            9 if !is_full => self.devices[device].browser.set_full(true),
            10..16 if is_full => self.make_room(device),
            16..32 => self.windows[index].hear(),
            _ => {}
        }
        for _ in 0..self.random.usize(1..6) {
            for action in self.any_actions(index).unwrap_or_default() {
                self.act(index, action);
            }
            if !self.devices[device].browser.local.is_full.get() {
                self.check(device);
            }
        }
    }

    fn reopen(&mut self, index: usize, how: &'static str, open: impl FnOnce(&Tab) -> Tab) {
        let window = &mut self.windows[index];
        let number = if how == "reloaded" { window.number } else { self.random.u64(..) };
        *window = Window::new(open(&window.tab), number);
        self.note(how);
    }

    fn make_room(&mut self, device: usize) {
        self.devices[device].browser.set_full(false);
        let windows = self.windows.iter_mut().zip(DEVICE_OF_TAB);
        windows.filter(|(_, on)| *on == device).for_each(|(window, _)| window.hear());
        self.note("was full");
    }

    fn back_up_and_restore(&mut self, index: usize) {
        self.windows[index].hear();
        self.check(DEVICE_OF_TAB[index]);
        let (tab, device) = (&mut self.windows[index].tab, &mut self.devices[DEVICE_OF_TAB[index]]);
        self.backups.push((tab.backup(), games(&device.stored), device.referee.clone()));
        let (text, theirs, their_referee) = self.random.choice(&self.backups).unwrap();
        let restored = tab.restore(text).unwrap();
        let after = device.browser.games();
        for record in theirs {
            assert!(
                after.iter().any(|kept| kept.game.passes_through(&record.game)),
                "{}",
                record.game
            );
        }
        device.referee.restored(their_referee, theirs, &games(&device.stored), &after);
        *self.seen.entry("restored").or_default() += restored.games + restored.studies;
    }

    fn any_actions(&mut self, index: usize) -> Option<Vec<Action>> {
        let (state, random) = (&self.windows[index].tab.state, &mut self.random);
        let stored = &self.devices[DEVICE_OF_TAB[index]].stored;
        let people: Vec<Id> = state.library().people().present().map(|person| person.id).collect();
        let (person, card) = (random.choice(people)?, random.choice(Card::BOTH)?);
        let free: Vec<Point> = state.game().position().legal_moves().collect();
        let studies: Vec<Id> =
            stored.library().studies().newest_first().map(|study| study.id).collect();
        let in_past_games = |action: Action| {
            Some(vec![Action::Show(Dialog::PastGames), action, Action::CloseDialog])
        };
        if !state.is_playing() {
            let moves = [
                Action::Move(random.choice(free)?),
                Action::Step(random.usize(..4)),
                Destination::Game.into(),
            ];
            return Some(vec![random.choice(moves)?]);
        }
        if state.play().record().lineup.is_hot_seat() && random.u8(..6) == 0 {
            self.links.push(state.link_text());
            if random.bool() {
                return Some(vec![Action::Shared { copied: true }]);
            }
        }
        Some(vec![match (random.u8(..104), state.question()) {
            (0..50, Some(question)) => {
                Action::answer(question, Some(Answer::Move(random.choice(free)?)))
            }
            (0..50, None) => random.choice(free).map_or(PlayAction::NewGame.into(), Action::Move),
            (50..64, _) => link(random.choice(self.links.iter().rev().take(3))?),
            (64..66, _) => link(random.choice(&self.links)?),
            (66..75, _) => Action::Undo,
            (75..79, _) => Action::Redo,
            (79..81, _) => PlayAction::NewGame.into(),
            (81..83, _) => PlayAction::BackToGame.into(),
            (83..86, _) => {
                return in_past_games(PlayAction::Reopen(random.choice(games(stored))?.id).into());
            }
            (86..88, _) => PlayAction::ChooseOpponent(Some(Level::Easy)).into(),
            (88..91, _) => PlayAction::ChooseOpponent(None).into(),
            (91, _) => PlayAction::Seat(card, Who::Person(person)).into(),
            (92, _) => Action::Rename(person, random.alphabetic().into()),
            (93, _) => random
                .choice([PlayAction::AddPerson(card), PlayAction::RemovePerson(person)])?
                .into(),
            (94, _) => random
                .choice([
                    PlayAction::NewMatch,
                    PlayAction::UndoNewMatch,
                    PlayAction::PlayTo(Some(3)),
                ])?
                .into(),
            (95..98, _) => link(
                &random_game(state.game().ruleset(), random.usize(..9), random.u64(..4))
                    .to_string(),
            ),
            (98..100, _) => file("a.sgf", &format!("(;GM[4]PB[{}]PW[Bo];B[hh])", random.u8(..6))),
            (100, _) => {
                return in_past_games(Destination::StoredStudy(random.choice(studies)?).into());
            }
            (101, _) => {
                return in_past_games(
                    PastGamesAction::DeleteGame(random.choice(games(stored))?.id).into(),
                );
            }
            (102, _) => {
                return in_past_games(PastGamesAction::DeleteStudy(random.choice(studies)?).into());
            }
            _ => Action::Rename(person, String::new()),
        }])
    }

    fn act(&mut self, index: usize, action: Action) {
        let (window, device) = (&mut self.windows[index], &mut self.devices[DEVICE_OF_TAB[index]]);
        // These wait for the database, so what the tab hears meanwhile comes before them.
        if matches!(action, Action::Open(_)) {
            window.hear();
        }
        let before = window.tab.state.clone();
        window.tab.send_unsettled(action.clone());
        while window.tab.state.is_loading() {
            window.advance();
        }
        device.referee.watch(&action, &before, &window.tab.state, &games(&device.stored));
        device.made.watch(window.number, &action, &before, &window.tab.state);
        for _ in 0..self.random.usize(..5) {
            window.advance();
        }
    }

    fn check(&mut self, device: usize) {
        let Device { browser, referee, made, stored } = &mut self.devices[device];
        let now = browser.stored();
        assert_eq!(now.feedback().alerts, []);
        made.check(stored, &now);
        for kind in referee.check(&now) {
            *self.seen.entry(kind).or_default() += 1;
        }
        *stored = now;
    }

    fn finish(&mut self) {
        for device in 0..self.devices.len() {
            self.make_room(device);
            self.check(device);
            let Device { browser, made, .. } = &self.devices[device];
            *self.seen.entry("variations").or_default() += made.check_studies(browser);
        }
        for (window, device) in self.windows.iter_mut().zip(DEVICE_OF_TAB) {
            window.hear();
            let state = &window.tab.state;
            let stored = self.devices[device].stored.library().tally(players(state));
            assert_eq!(state.play().tally(state.library()), stored, "the tab shows what is stored");
        }
    }

    fn note(&mut self, kind: &'static str) {
        *self.seen.entry(kind).or_default() += 1;
    }
}

#[test]
fn nothing_is_lost_and_every_score_equals_the_referees_count() {
    let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..40 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..150).for_each(|_| world.step());
        world.finish();
        world.seen.into_iter().for_each(|(kind, count)| *seen.entry(kind).or_default() += count);
    }
    assert!(
        seen.len() == 9 && seen.values().all(|&count| count > 20),
        "too little was covered: {seen:?}"
    );
}
