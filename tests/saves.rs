//! The saved form, and storage that is shared, blocked, full or damaged.

mod common;

use common::{page::*, *};
use noughts::{
    rules::{KeyOrder, Level, Seat},
    state::{Action, Alert, Keeper, Person, Progress, SAVE_KEY, Save, State, Storage, Theme},
};
use proptest::prelude::*;
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

/// Every later release must open this file. Never change it: add another for each new version.
const VERSION_1: &str = include_str!("fixtures/save-1.txt").trim_ascii_end();

#[derive(Clone, Default)]
struct Memory {
    items: Rc<RefCell<HashMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.full.get()
    }
}

fn holding(text: &str) -> Memory {
    let memory = Memory::default();
    memory.set(SAVE_KEY, text);
    memory
}

struct Tab {
    state: State,
    keeper: Keeper<Memory>,
}

impl Tab {
    fn open(shared: &Memory, private: &Memory, number: u64) -> Self {
        let mut state = State::new(number << 32);
        Self { keeper: Keeper::open(shared.clone(), private.clone(), &mut state), state }
    }

    fn new(shared: &Memory, number: u64) -> Self {
        Self::open(shared, &Memory::default(), number)
    }

    fn send(&mut self, action: Action) {
        self.keeper.apply(&mut self.state, action);
    }

    fn play(&mut self, cells: &str) {
        cells.split(' ').for_each(|name| self.send(Action::Play(cell(name))));
    }
}

#[test]
fn version_1_opens_whole() {
    let Tab { state, .. } = Tab::new(&holding(VERSION_1), 1);
    assert_eq!(state.alerts, []);
    assert_eq!(state.record.names, ["Zoë 花", ""]);
    let settings = state.record.settings;
    assert_eq!(
        (settings.theme, settings.keys, settings.level),
        (Theme::Dark, Some(KeyOrder::Reading), Level::Hard)
    );
    assert_eq!(
        [settings.sound, settings.table, settings.fair, settings.keep_x],
        [false, true, false, true]
    );
    assert_eq!(score(&state), [0, 1, 4]);
    assert!(settings.values);
    assert_eq!(
        state.record.puzzles,
        Progress { easy: 5, medium: 2, hard: 1, last_daily: 20812, streak: 3 }
    );
    assert_eq!(state.record.ledger.tally([Seat::Human; 2]).wins, [3, 2]);
    assert_eq!(state.game().to_string(), "board=15x15&win=5&rule=exact&moves=h8");
    assert_eq!((state.game().history().len(), state.round().starter), (3, Person::Two));
    assert_eq!(state.desk.shelved[0].game, game("b2"));
    assert_eq!(state.record.ledger.rounds()[2].game, game(X_WINS));
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    for length in 0..VERSION_1.len() {
        assert!(Save::read(&VERSION_1[..length]).is_err(), "{}", &VERSION_1[..length]);
    }
}

#[test]
fn a_save_that_reads_as_another_game_is_refused() {
    let puzzle = include_str!("fixtures/save-1-puzzle.txt").trim_end();
    for (save, right, wrong) in
        [(VERSION_1, "&rule=", "&rlue="), (puzzle, "c3 4 human", "c3 1 human")]
    {
        assert!(
            Save::read(save).is_ok() && Save::read(&save.replace(right, wrong)).is_err(),
            "{wrong}"
        );
    }
}

#[test]
fn damaged_data_is_kept_aside_each_time() {
    let shared = Memory::default();
    let damaged = ["", "{}", &VERSION_1.replace("h8i9", "h8h8")];
    for text in damaged {
        shared.set(SAVE_KEY, text);
        let mut tab = Tab::new(&shared, 1);
        tab.play("b2");
        assert_eq!(tab.state.alerts, [Alert::DamagedSave]);
    }
    assert!(damaged.iter().all(|text| shared.items.borrow().values().any(|kept| kept == text)));
    assert_eq!(Tab::new(&shared, 2).state.game(), &game("b2"));
}

#[test]
fn damaged_data_stays_in_place_until_there_is_room_to_copy_it() {
    let shared = holding("oops");
    shared.full.set(true);
    let mut tab = Tab::new(&shared, 1);
    assert_eq!(tab.state.alerts, [Alert::DamagedSave, Alert::NotSaved]);
    shared.full.set(false);
    tab.play("b2");
    assert_eq!(tab.state.alerts, [Alert::DamagedSave]);
    assert_eq!(shared.get("noughts:damaged-1").unwrap(), "oops");
}

#[test]
fn newer_data_is_left_untouched_and_play_is_saved_beside_it() {
    let shared = holding("noughts 2 anything");
    Tab::new(&shared, 1).play("b2");
    let Tab { state, .. } = Tab::new(&shared, 2);
    assert_eq!((state.game(), &state.alerts[..]), (&game("b2"), &[Alert::NewerSave][..]));
    assert_eq!(shared.get(SAVE_KEY).unwrap(), "noughts 2 anything");
}

#[test]
fn two_tabs_keep_both_games_and_both_scores() {
    let (shared, private) = (Memory::default(), Memory::default());
    let mut first = Tab::open(&shared, &private, 1);
    first.play("a1");
    let mut second = Tab::new(&shared, 2);
    first.play("b1 a2");
    second.play("c1 b2 c2 a3 c3");
    first = Tab::open(&shared, &private, 3);
    first.play("b2 a3");
    let Tab { state, .. } = Tab::new(&shared, 4);
    assert_eq!((score(&state), state.record.ledger.rounds().len()), ([1, 0, 1], 2));
}

#[test]
fn the_last_hundred_finished_games_are_kept_and_reopen_without_scoring() {
    let mut state = State::new(0);
    for _ in 0..105 {
        play(&mut state, DRAW);
        state.apply(Action::NewGame);
    }
    state.apply(Action::Reopen(state.record.ledger.rounds()[99].id));
    state.apply(Action::Undo);
    play(&mut state, "c3");
    assert_eq!(
        (state.game(), score(&state), state.record.ledger.rounds().len()),
        (&game(DRAW), [0, 105, 0], 100)
    );
}

#[test]
fn a_game_that_two_tabs_finish_alike_counts_once_and_a_stale_tab_cannot_erase_it() {
    let shared = Memory::default();
    let mut first = Tab::new(&shared, 1);
    first.play("a1 b1 a2 b2");
    let mut second = Tab::new(&shared, 2);
    first.play("a3");
    second.play("a3");
    first.send(Action::NewGame);
    second.send(Action::Undo);
    second.play("c3");
    assert_eq!(score(&second.state), [1, 0, 0]);
    assert_eq!(second.state.record.ledger.rounds()[1].game, game(X_WINS));
}

#[test]
fn another_tab_moving_on_never_makes_a_game_count_twice() {
    for shared_moves in 0..=5 {
        let (shared, moves) = (Memory::default(), X_WINS.split(' ').collect::<Vec<_>>());
        let mut first = Tab::new(&shared, 1);
        moves[..shared_moves].iter().for_each(|name| first.play(name));
        let mut second = Tab::new(&shared, 2);
        moves[shared_moves..].iter().for_each(|name| first.play(name));
        second.send(Action::NewGame);
        first.send(Action::Undo);
        first.play("a3");
        assert_eq!(score(&first.state), [1, 0, 0], "the tab opened at move {shared_moves}");
    }
}

#[test]
fn with_shared_storage_full_a_reload_still_keeps_the_game() {
    let (shared, private) = (Memory::default(), Memory::default());
    shared.full.set(true);
    Tab::open(&shared, &private, 1).play("b2 a1");
    assert_eq!(Tab::open(&shared, &private, 2).state.game(), &game("b2 a1"));
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => "[a-c][1-3]".prop_map(|name| Action::Play(cell(&name))),
        3 => prop::sample::select(vec![Action::Undo, Action::Redo, Action::NewGame, Action::BackToGame, Action::NewMatch]),
        1 => any_ruleset(5).prop_map(Action::ChangeBoard),
        1 => "(?s).{0,30}".prop_map(|name| Action::Rename(Person::Two, name)),
        1 => prop::option::of(Just(Level::Hard)).prop_map(Action::ChooseOpponent),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn everything_survives_a_killed_tab(actions in prop::collection::vec(any_action(), 0..60)) {
        let shared = Memory::default();
        let mut tab = Tab::new(&shared, 1);
        actions.into_iter().for_each(|action| tab.send(action));
        let Tab { state, .. } = Tab::new(&shared, 2);
        prop_assert_eq!((state.record, state.desk), (tab.state.record, tab.state.desk));
    }

    #[test]
    fn a_changed_save_is_refused_or_playable(at in 0..VERSION_1.len(), cut in 0..4usize, text in "[ 0-9a-z%']{0,3}|\\PC", action in any_action()) {
        let changed = [&VERSION_1[..at], &text, &VERSION_1[(at + cut).min(VERSION_1.len())..]].concat();
        let mut tab = Tab::new(&holding(&changed), 1);
        prop_assert_eq!(tab.state.alerts.is_empty(), Save::read(&changed).is_ok());
        tab.send(action);
        prop_assert!(Save::read(&Save::text(&tab.state.record, &tab.state.desk)).is_ok());
    }
}
