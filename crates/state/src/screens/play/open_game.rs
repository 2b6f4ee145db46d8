//! The game on the board, and how changes to it are stored. No other file decides what a tab may
//! rewrite.
//!
//! A tab may take back the moves that it has made itself, since it took the game up. It can look
//! back through any others, and a different move there begins a second game.

use crate::{
    Change, Id, Library, Lineup, Record, Standing, Unscored, Who,
    library::{Clocks, Revision},
};
use noughts_rules::{EarlyEnd, Game, MoveError, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct OpenGame {
    record: Record,
    /// The record's game, or an earlier position of it while Undo only looks back.
    board: Game,
    /// The number of moves that were made before this tab took the game up.
    inherited_moves: usize,
    /// It was resigned, drawn or lost on time in this tab.
    owns_early_end: bool,
    /// Stands for this tab in the record's revision. A reload or a copy of the tab gets another.
    #[serde(skip)]
    writer: Option<Id>,
}

/// A game that has left the board, with what this tab may take back if nobody else touches it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct WaitingGame {
    pub id: Id,
    revision: Revision,
    inherited_moves: usize,
    #[serde(default)]
    owns_early_end: bool,
}

impl WaitingGame {
    pub fn from_elsewhere(id: Id) -> Self {
        Self { id, revision: Revision::default(), inherited_moves: 0, owns_early_end: false }
    }

    pub fn disown(&mut self) {
        *self = Self::from_elsewhere(self.id);
    }

    pub fn stored<'a>(&self, library: &'a Library) -> Option<&'a Record> {
        library.games().latest_of(self.id, &self.revision).or(library.games().get(self.id))
    }
}

impl OpenGame {
    pub fn new(record: Record) -> Self {
        let (board, inherited_moves) = (record.game.clone(), record.game.moves().len());
        Self { record, board, inherited_moves, owns_early_end: false, writer: None }
    }

    /// Takes a game up again. Its moves are still this tab's own if it is as it was left.
    pub fn resume(record: Record, left: Option<&WaitingGame>) -> Self {
        let left = left.filter(|left| left.revision == record.revision);
        let open = Self::new(record);
        Self {
            inherited_moves: left.map_or(open.inherited_moves, |left| left.inherited_moves),
            owns_early_end: left.is_some_and(|left| left.owns_early_end),
            ..open
        }
    }

    pub fn as_waiting(&self) -> WaitingGame {
        let Record { id, revision, .. } = &self.record;
        WaitingGame {
            id: *id,
            revision: revision.clone(),
            inherited_moves: self.inherited_moves,
            owns_early_end: self.owns_early_end,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn board(&self) -> &Game {
        &self.board
    }

    /// Differs whenever another game is on the board, or other players are at it.
    pub fn identity(&self) -> (Id, Lineup) {
        (self.record.id, self.record.lineup.clone())
    }

    /// Whether Undo has gone back over moves that still stand.
    pub fn is_looking_back(&self) -> bool {
        self.board.moves().len() < self.record.game.moves().len()
    }

    /// Whether this tab has made the game's last move.
    pub fn has_own_moves(&self) -> bool {
        self.inherited_moves < self.record.game.moves().len()
    }

    /// Whether this tab has made the game's last move, or ended it early.
    pub fn had_last_word(&self) -> bool {
        self.has_own_moves() || (self.owns_early_end && self.record.early_end().is_some())
    }

    /// From now on this tab may take back none of the moves so far.
    pub fn disown(&mut self) {
        (self.inherited_moves, self.owns_early_end) = (self.record.game.moves().len(), false);
    }

    /// The number of moves that Undo cannot remove from the record.
    pub fn fixed_moves(&self, library: &Library) -> usize {
        let moves = self.record.game.moves().len();
        if self.is_settled(library) {
            return moves;
        }
        self.inherited_moves.min(moves)
    }

    /// Whether its players have gone on, in any tab, to finish another game or begin another match.
    fn is_settled(&self, library: &Library) -> bool {
        let players = self.record.lineup.players();
        let (current_match, latest) =
            (library.current_match(players).number, library.games().scores().latest_round(players));
        (self.record.counts_as_a_round() && latest.is_some_and(|(id, _)| id != self.record.id))
            || self.record.match_number().is_some_and(|number| number != current_match)
    }

    pub fn can_take_back_early_end(&self, library: &Library) -> bool {
        self.owns_early_end
            && self.record.early_end().is_some()
            && !self.is_looking_back()
            && !self.is_settled(library)
    }

    pub fn end_early(&mut self, end: EarlyEnd, clocks: Option<Clocks>, library: &mut Library) {
        let players = self.record.lineup.players();
        if self.record.unscored.is_none() && self.record.movers().any(|mover| mover.is_some()) {
            library.renew_match_if_won(players);
        }
        let (match_number, now) = (library.current_match(players).number, library.stamp());
        self.owns_early_end = true;
        self.change(library, |record| {
            record.game.forget_undone();
            (record.standing, record.date, record.clocks) =
                (Standing::Ended { match_number, early: Some(end) }, Some(now), clocks);
        });
    }

    /// Undo and Redo: goes to after this many moves.
    pub fn seek(&mut self, moves: usize, library: &mut Library) {
        if moves < self.fixed_moves(library) || moves == self.record.game.moves().len() {
            self.board = self.record.game.at(moves);
        } else {
            let mut next = self.record.clone();
            next.seek(moves);
            self.store(next, library);
        }
    }

    /// `clocks` are as they stand after the move.
    pub fn play(
        &mut self,
        point: Point,
        mover: Who,
        clocks: Option<Clocks>,
        library: &mut Library,
    ) -> Result<(), MoveError> {
        let index = self.board.moves().len();
        let stands = self.record.game.moves().get(index) == Some(&point);
        if stands && self.record.movers.of(index).is_none_or(|first| first == mover) {
            self.board.redo();
            return Ok(());
        }
        self.board.clone().play(point)?;
        self.change(library, |record| {
            record.play(point, Some(mover)).expect("it was legal just now");
            record.clocks = clocks;
        });
        Ok(())
    }

    /// Changes the game as the board shows it. While looking back, that begins a second game.
    pub fn change(&mut self, library: &mut Library, edit: impl FnOnce(&mut Record)) {
        if self.is_looking_back() {
            *self = Self::new(self.branch(library));
        }
        let mut next = self.record.clone();
        edit(&mut next);
        self.store(next, library);
    }

    /// The position on the board as a game of its own.
    pub fn branch(&self, library: &mut Library) -> Record {
        let (mut branch, moves) = (self.record.clone(), self.board.moves().len());
        if branch.outcome().is_some() {
            (branch.unscored, branch.link) = (Some(Unscored::Trial), None);
        }
        branch.detach(library.new_id());
        branch.seek(moves);
        branch
    }

    /// Makes `next` the game on the board, and stores it.
    pub fn store(&mut self, mut next: Record, library: &mut Library) {
        self.bring_up_to_date(&mut next, library);
        if !next.is_worth_storing() {
            if !next.revision.is_blank() {
                library.merge(Change::GameDeleted(next.id, next.revision.clone()));
                next.detach(library.new_id());
            }
            *self = Self::new(next);
            return;
        }
        // Tabs that opened on the same empty board each begin a game of their own.
        if next.revision.is_blank() {
            next.id = library.new_id();
        }
        // Another tab has played too, so the moves that the two have in common are not ours alone.
        if let Some(stored) = library.games().get(next.id)
            && !next.revision.descends_from(&stored.revision)
        {
            self.inherited_moves = self.inherited_moves.max(stored.moves_shared_with(&next.game));
        }
        next.revision.advance(*self.writer.get_or_insert_with(|| library.new_id()));
        let id = library.store_game(next.clone());
        (self.board, self.record) = (next.game.clone(), next);
        match library.games().get(id) {
            Some(stored) if stored.revision == self.record.revision => self.record = stored.clone(),
            // Another tab got to this very position first.
            Some(stored) if stored.game.moves() == self.board.moves() => {
                *self = Self::new(stored.clone())
            }
            _ => {}
        }
    }

    /// The database may have put the game beside another tab's, under a new id.
    pub fn catch_up(&mut self, library: &Library) {
        let stored = library.games().latest_of(self.record.id, &self.record.revision);
        if let Some(stored) = stored.filter(|stored| stored.revision == self.record.revision) {
            self.record = stored.clone();
        }
    }

    /// Works out what follows from the moves: the names, the date, the standing, the scoring and
    /// Buddy's strength.
    fn bring_up_to_date(&self, next: &mut Record, library: &mut Library) {
        // Undo and Redo leave the names as they were when the moves were made.
        if next.game.history() != self.record.game.history() {
            next.lineup = next.lineup.up_to_date(library.people());
        }
        if next.game != self.record.game || next.revision.is_blank() {
            next.date = Some(library.stamp());
        }
        next.update_scoring();
        let players = next.lineup.players();
        // Buddy keeps one strength from the first move to the last.
        if next.buddy.is_none() || next.is_unplayed() || players != self.record.lineup.players() {
            next.buddy = library.buddy_strength(next);
        }
        if next.game.moves().len() > self.record.game.moves().len() && next.unscored.is_none() {
            library.renew_match_if_won(players);
        }
        next.standing = match (next.game.position().outcome(), next.standing) {
            (Some(_), ended @ Standing::Ended { .. })
            | (None, ended @ Standing::Ended { early: Some(_), .. }) => ended,
            (Some(_), _) => {
                Standing::Ended { match_number: library.current_match(players).number, early: None }
            }
            (None, Standing::Paused)
                if next.lineup.has_two_computers() || next.clocks.is_some() =>
            {
                Standing::Paused
            }
            (None, _) => Standing::Going,
        };
        next.update_scoring();
    }
}
