//! A list of all that the players of one device have made, and have not themselves thrown away.

use super::referee::identity;
use crate::common::*;
use noughts_rules::Game;
use noughts_state::{
    Action, Destination, Id, State, past_games::PastGamesAction, screens::play::PlayAction,
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Made {
    /// Each position reached, with the number of the tab that reached it.
    positions: Vec<(u64, Game)>,
    /// Each state of a game that a tab has shown. Another tab that opens it has not made it.
    shown: BTreeSet<String>,
    /// By tab: the game that it has finished and still shows, whose result it may take back.
    just_finished: BTreeMap<u64, String>,
    /// The results that have been taken back or deleted.
    given_up: BTreeSet<String>,
    /// Each line played in a study, with the name of that study's first player.
    variations: Vec<(String, Game)>,
    people: BTreeSet<Id>,
}

impl Made {
    pub fn watch(&mut self, tab: u64, action: &Action, before: &State, after: &State) {
        let (old, new) = (before.play().record(), after.play().record());
        match action {
            Action::Move(_) if !before.is_playing() => {
                self.variations
                    .push((after.studied_games()[0].players.x.clone(), after.game().clone()));
            }
            Action::Move(_)
            | Action::Answer(_)
            | Action::Redo
            | Action::Open(Destination::Link(..)) => {
                let is_stored = before.library().games().newest_first().any(|record| record == new)
                    || self.shown.contains(&identity(new));
                if new.game != old.game && !is_stored && !new.game.moves().is_empty() {
                    self.positions.push((tab, new.game.clone()));
                    if new.outcome().is_some() {
                        self.just_finished.insert(tab, identity(new));
                    }
                }
            }
            Action::Undo => self.take_back(tab, before, after.game().moves().len()),
            // A change of players may take back the computer's unanswered move.
            Action::Play(
                PlayAction::ChooseOpponent(_) | PlayAction::Seat(..) | PlayAction::AddPerson(_),
            ) if old.lineup.has_computer() => {
                self.take_back(tab, before, old.game.moves().len().saturating_sub(1));
                self.positions
                    .retain(|(_, game)| game.moves().len() > 1 || !old.game.passes_through(game));
            }
            Action::PastGames(PastGamesAction::DeleteGame(id)) => {
                if let Some(deleted) = before.library().games().get(*id) {
                    self.positions.retain(|(_, game)| !deleted.game.passes_through(game));
                    self.given_up.insert(identity(deleted));
                }
            }
            Action::PastGames(PastGamesAction::DeleteStudy(id)) => {
                if let Some(deleted) = before.library().studies().get(*id) {
                    self.variations.retain(|(name, _)| *name != deleted.names.x);
                }
            }
            _ => {}
        }
        self.shown.insert(identity(new));
        self.just_finished.retain(|&other, finished| other != tab || *finished == identity(new));
        self.people.extend(after.library().people().present().map(|person| person.id));
    }

    /// A tab gives up only the positions that it has reached itself.
    fn take_back(&mut self, tab: u64, before: &State, moves_left: usize) {
        let is_undone =
            |game: &Game| game.moves().len() > moves_left && before.game().passes_through(game);
        let own = self.positions.iter().filter(|(maker, game)| *maker == tab && is_undone(game));
        let undone: BTreeSet<String> = own.map(|(_, game)| game.to_string()).collect();
        self.positions.retain(|(_, game)| !undone.contains(&game.to_string()));
        self.given_up.extend(self.just_finished.get(&tab).cloned());
    }

    pub fn check(&self, before: &State, after: &State) {
        let stored = games(after);
        for (_, game) in &self.positions {
            assert!(stored.iter().any(|record| record.game.passes_through(game)), "{game} is lost");
        }
        for old in games(before).iter().filter(|old| old.outcome().is_some()) {
            let is_unchanged = stored.iter().any(|new| {
                // Two tabs may reach one ending at once, and then either's date stands.
                (identity(new) == identity(old) || (new.id, &new.game) == (old.id, &old.game))
                    && (&new.lineup, new.standing, new.unscored)
                        == (&old.lineup, old.standing, old.unscored)
            });
            assert!(
                is_unchanged || self.given_up.contains(&identity(old)),
                "{} has changed",
                old.game
            );
        }
        assert!(self.people.iter().all(|&id| after.library().people().get(id).is_some()));
    }

    /// Opens every study. Returns how many variations were looked for.
    pub fn check_studies(&self, browser: &Browser) -> usize {
        let (mut tab, mut trees) = (browser.tab(), Vec::new());
        for study in browser.studies() {
            tab.pick(Destination::StoredStudy(study.id));
            trees.push(studied(&tab.state).pop().expect("every study opens"));
        }
        for (name, line) in &self.variations {
            assert!(
                trees.iter().any(|tree| tree.root.notes.players().x == *name
                    && tree.root.at(line.moves()).is_some()),
                "{line} is lost"
            );
        }
        self.variations.len()
    }
}
