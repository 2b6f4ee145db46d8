//! Keeps score by watching what the players do. It never asks a record who moved, or if it scores.

use noughts_rules::Outcome;
use noughts_state::{Action, Destination, Record, State, Who};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Referee {
    /// By [`identity`].
    seen: BTreeMap<String, Seen>,
}

/// What has been seen of one game.
#[derive(Clone, Debug, Default)]
struct Seen {
    /// Who sat on the side to move when each move was made here, undone moves included.
    movers: Vec<Option<Who>>,
    /// Someone chose to try things out in a game whose result stands.
    is_trial: bool,
    counts: bool,
}

/// Names one state of one game. A move or an Undo gives it a new date.
pub fn identity(record: &Record) -> String {
    let when = record.date.map_or(record.id.to_string(), |date| date.to_string());
    format!("{when} {}", record.game)
}

impl Referee {
    pub fn watch(&mut self, action: &Action, before: &State, after: &State, stored: &[Record]) {
        let new = after.play().record();
        if self.seen.contains_key(&identity(new)) {
            return;
        }
        let mut seen = match action {
            Action::Open(Destination::Link(..)) => self.after_link(new, before, stored),
            _ => self.after_action(action, before, after),
        };
        seen.counts = is_fair(&seen, new);
        self.seen.insert(identity(new), seen);
    }

    /// A game in a backup counts as it did there, unless it has been counted here with another ending.
    pub fn restored(
        &mut self,
        theirs: &Self,
        backup: &[Record],
        before: &[Record],
        after: &[Record],
    ) {
        for record in after.iter().filter(|record| !before.contains(record)) {
            let original =
                backup.iter().find(|original| identity(original) == identity(record)).unwrap();
            let mut seen = theirs.of(original);
            // People have other ids here.
            let here = |who| {
                original
                    .lineup
                    .players()
                    .iter()
                    .position(|&there| there == who)
                    .map(|card| record.lineup.players()[card])
            };
            seen.movers
                .iter_mut()
                .flatten()
                .for_each(|who| *who = here(*who).unwrap_or(Who::Friend(record.id)));
            let is_counted = |other: &Record| other.id == original.id && self.of(other).counts;
            seen.is_trial |= before.iter().any(is_counted);
            seen.counts &= !seen.is_trial;
            self.seen.insert(identity(record), seen);
        }
    }

    /// Compares each stored score with a count. Returns the kinds of game that are stored.
    pub fn check(&self, state: &State) -> Vec<&'static str> {
        let finished: Vec<_> = state
            .library()
            .games()
            .newest_first()
            .filter(|record| record.outcome().is_some())
            .collect();
        for players in finished.iter().map(|record| record.lineup.players()) {
            let mut count = [0; 3];
            let is_theirs =
                |record: &Record| players.iter().all(|who| record.lineup.players().contains(who));
            for record in
                finished.iter().filter(|record| is_theirs(record) && self.of(record).counts)
            {
                let winner = if let Some(Outcome::Won(side)) = record.outcome() {
                    Some(record.lineup[side].who())
                } else {
                    None
                };
                count[players.iter().position(|&who| Some(who) == winner).unwrap_or(2)] += 1;
            }
            let tally = state.library().all_time(players);
            assert_eq!([tally.first, tally.second, tally.draws], count, "{players:?}");
        }
        let kind = |record: &&Record| match self.of(record) {
            Seen { counts: true, .. } => "scored",
            Seen { is_trial: true, .. } => "trial",
            _ => "unfair",
        };
        finished.iter().map(kind).collect()
    }

    fn of(&self, record: &Record) -> Seen {
        self.seen.get(&identity(record)).cloned().unwrap_or_default()
    }

    fn after_action(&self, action: &Action, before: &State, after: &State) -> Seen {
        let (old, new) = (before.play().record(), after.play().record());
        let mut seen = if new.game.history().is_empty() { Seen::default() } else { self.of(old) };
        if let Action::Move(_) | Action::Answer(_) = action
            && before.game() != after.game()
        {
            seen.movers.resize(before.game().moves().len(), None);
            seen.movers.push(Some(old.lineup[before.game().position().to_play()].who()));
        }
        seen.movers.truncate(new.game.history().len());
        let left_a_result = old.outcome().is_some() && before.game().position().outcome().is_none();
        seen.is_trial |= left_a_result && !new.game.history().is_empty();
        seen
    }

    /// The moves that were known keep their movers, and nobody here made the rest.
    fn after_link(&self, new: &Record, before: &State, stored: &[Record]) -> Seen {
        let shared = |known: &Record| {
            let pairs = known.game.history().iter().zip(new.game.moves());
            pairs.take_while(|(a, b)| a == b).count().min(new.game.moves().len().saturating_sub(1))
        };
        let mut known = before.library().games().newest_first().chain(stored);
        let Some(source) = known.find(|known| known.id == new.id) else { return Seen::default() };
        let mut seen = self.of(source);
        seen.movers.truncate(shared(source));
        seen
    }
}

/// The rule in docs/playing.md: a game scores for those who played it, and against the computer
/// they must have played all of it.
fn is_fair(seen: &Seen, record: &Record) -> bool {
    let movers: Vec<_> = (0..record.game.moves().len())
        .map(|index| seen.movers.get(index).copied().flatten())
        .collect();
    let is_theirs = |(index, mover): (usize, &Option<Who>)| match mover {
        Some(who) => *who == record.lineup[record.game.side_after(index)].who(),
        None => !record.lineup.has_computer(),
    };
    record.game.position().outcome().is_some()
        && !seen.is_trial
        && movers.iter().any(Option::is_some)
        && movers.iter().enumerate().all(is_theirs)
}
