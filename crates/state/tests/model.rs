//! Two tabs of one browser, and two browsers that play it by link, through random actions and
//! reloads. After every step no game is lost or altered, and each score equals a recount.

use crate::common::{page::*, storage::Memory};
use fastrand::Rng;
use noughts_protocol::Answer;
use noughts_rules::{Level, Outcome, Player, Point};
use noughts_state::{Action, Card, Id, Mover, Record, State, Who};
use noughts_testkit::*;
use std::collections::BTreeMap;

struct World {
    /// The first two share a browser.
    tabs: [Tab; 4],
    links: Vec<String>,
    backups: Vec<String>,
    /// By tab: the game that it finished and still has in hand, whose point it may take back.
    just_finished: [Option<Id>; 4],
    random: Rng,
    /// What the run has covered.
    seen: BTreeMap<&'static str, usize>,
}

impl World {
    fn new(seed: u64) -> Self {
        let browsers = [1, 2, 3].map(|device| Memory::of_device(seed * 4 + device));
        Self {
            tabs: [0, 0, 1, 2].map(|browser| Tab::new(&browsers[browser])),
            links: Vec::new(),
            backups: Vec::new(),
            just_finished: [None; 4],
            random: Rng::with_seed(seed),
            seen: BTreeMap::new(),
        }
    }

    fn any_action(&mut self, index: usize) -> Option<Action> {
        let (state, random) = (&self.tabs[index].state, &mut self.random);
        let people: Vec<Id> = state.people.present().map(|person| person.id).collect();
        let (person, card) = (random.choice(people)?, random.choice([Card::First, Card::Second])?);
        let free: Vec<Point> = state.game().position().legal_moves().collect();
        if state.awaits_friend() || (state.tab.record.is_hot_seat() && random.u8(..12) == 0) {
            self.links.push(state.link_text());
            if random.bool() {
                return Some(Action::Shared { copied: true });
            }
        }
        Some(match (random.u8(..100), state.question()) {
            (0..50, Some(question)) => {
                Action::Answer(question, Some(Answer::Move(random.choice(free)?)))
            }
            (0..50, None) => random.choice(free).map_or(Action::NewGame, Action::Play),
            (50..68, _) => link(random.choice(self.links.iter().rev().take(3))?),
            (68..70, _) => link(random.choice(&self.links)?),
            (70..77, _) => Action::Undo,
            (77..81, _) => Action::Redo,
            (81..83, _) => Action::NewGame,
            (83..85, _) => Action::BackToGame,
            (85..88, _) => Action::Reopen(random.choice(games(state))?.id),
            (88, _) => Action::ChooseOpponent(Some(Level::Easy)),
            (89..91, _) => Action::ChooseOpponent(None),
            (91, _) => Action::Seat(card, Who::Person(person)),
            (92, _) => Action::Rename(person, random.alphabetic().into()),
            (93, _) => random.choice([Action::AddPerson(card), Action::RemovePerson(person)])?,
            (94, _) => {
                random.choice([Action::NewMatch, Action::UndoNewMatch, Action::PlayTo(Some(3))])?
            }
            (95, _) => Action::PlayBothSides,
            (96, _) => link(
                &random_game(state.game().ruleset(), random.usize(..9), random.u64(..4))
                    .to_string(),
            ),
            (97, _) if index < 2 => {
                self.backups.push(state.backup());
                Action::Restore(random.choice(&self.backups)?.clone())
            }
            _ => return None,
        })
    }

    fn step(&mut self) {
        let index = self.random.usize(..4);
        for _ in 0..self.random.usize(1..5) {
            let before = Tab::new(&snapshot(&self.tabs[index].shared)).state;
            let held = self.tabs[index].state.tab.record.clone();
            let action = self.any_action(index);
            match &action {
                Some(action) => self.tabs[index].send(action.clone()),
                None if self.random.bool() => self.tabs[index].hear(),
                None => self.tabs[index].reload(),
            }
            let stored = Tab::new(&snapshot(&self.tabs[index].shared)).state;
            self.check_games(index, &held, action.as_ref(), &before, &stored);
            self.check_scores(&stored);
            let state = &self.tabs[index].state;
            assert_eq!(games(state), games(&stored), "the tab shows what is stored");
            assert_eq!(state.tally(), stored.history.tally(state.tab.record.players()));

            let now = &state.tab.record;
            let is_move =
                matches!(action, Some(Action::Play(_) | Action::Answer(..) | Action::Redo));
            let was_open = before.history.get(now.id).is_none_or(|kept| kept.outcome().is_none());
            if is_move && was_open && now.outcome().is_some() {
                self.just_finished[index] = Some(now.id);
            }
            self.just_finished[index].take_if(|id| *id != now.id);
        }
    }

    /// A game may shrink only by Undo in the tab that holds it, and change only if unfinished.
    fn check_games(
        &mut self,
        index: usize,
        held: &Record,
        action: Option<&Action>,
        before: &State,
        after: &State,
    ) {
        for old in games(before) {
            let new = after.history.get(old.id);
            // A tab catches up with a game by link before it acts.
            let is_current = held.id == old.id && (held.game == old.game || old.link.is_some());
            let is_undo = action == Some(&Action::Undo) && is_current;
            if old.outcome().is_some() && is_undo && self.just_finished[index] == Some(old.id) {
                *self.seen.entry("taken back").or_default() += 1;
            } else if old.outcome().is_some() {
                let facts = |record: &Record| {
                    let movers: Vec<Mover> = record.movers().collect();
                    (
                        record.game.clone(),
                        record.seats.clone(),
                        movers,
                        record.is_copy,
                        record.finished_in,
                    )
                };
                assert_eq!(new.map(facts), Some(facts(&old)), "{action:?}");
            } else if !is_undo {
                let goes_on = new.is_some_and(|new| new.game.moves().starts_with(old.game.moves()));
                assert!(
                    goes_on,
                    "{action:?} turned {} into {:?}",
                    old.game,
                    new.map(|new| new.game.to_string())
                );
            }
        }
        let made = &self.tabs[index].state.tab.record.game;
        if matches!(action, Some(Action::Play(_) | Action::Answer(..))) && *made != held.game {
            let is_kept =
                games(after).iter().any(|kept| kept.game.moves().starts_with(made.moves()));
            assert!(is_kept, "{made} was played and is not kept");
        }
    }

    fn check_scores(&mut self, state: &State) {
        let records = games(state);
        for players in records.iter().map(Record::players) {
            let mut recount = [0; 3];
            for record in records.iter().filter(|record| counts(record)) {
                let winner = match record.outcome() {
                    Some(Outcome::Won(side)) => Some(record.seats[side].who()),
                    _ => None,
                };
                if record.players() == players || record.players() == [players[1], players[0]] {
                    recount[players.iter().position(|&who| Some(who) == winner).unwrap_or(2)] += 1;
                }
            }
            let tally = state.history.all_time(players);
            assert_eq!([tally.first, tally.second, tally.draws], recount);
        }
        let mut scored: Vec<(Id, [Who; 2])> = records
            .iter()
            .filter(|record| counts(record))
            .filter_map(|record| Some((record.link?.id, record.players())))
            .collect();
        scored.sort();
        assert!(scored.windows(2).all(|pair| pair[0] != pair[1]), "a game by link scored twice");
        *self.seen.entry("scored by link").or_default() += scored.len();
        *self.seen.entry("copy").or_default() +=
            records.iter().filter(|record| record.is_copy).count();
    }
}

/// The rule for scoring, stated afresh from the moves.
fn counts(record: &Record) -> bool {
    let has_computer = record.players().iter().any(|who| matches!(who, Who::Computer(_)));
    let is_theirs = |(index, mover): (usize, Mover)| match mover {
        Mover::Here(Who::Friend(_)) => false,
        Mover::Here(who) => who == record.seats[Player::after(index)].who(),
        Mover::Link => !has_computer,
    };
    record.outcome().is_some()
        && !record.is_copy
        && record.movers().enumerate().all(is_theirs)
        && record.movers().any(|mover| mover != Mover::Link)
}

/// A copy of storage, so that looking at it changes nothing.
fn snapshot(shared: &Memory) -> Memory {
    let copy = Memory::default();
    copy.items.replace(shared.items.borrow().clone());
    copy
}

#[test]
fn no_game_is_lost_or_altered_and_every_score_equals_a_recount() {
    let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..40 {
        let mut world = World::new(seed);
        (0..200).for_each(|_| world.step());
        world.seen.into_iter().for_each(|(kind, count)| *seen.entry(kind).or_default() += count);
    }
    assert!(
        seen.len() == 3 && seen.values().all(|&count| count > 20),
        "too little was covered: {seen:?}"
    );
}
