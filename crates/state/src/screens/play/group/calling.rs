//! Putting a group's games on the board: the next one, or an earlier one again.

use super::{
    is_seated,
    turns::{Group, Pair, Played},
};
use crate::{
    Card, Id, Library, Lineup, Record, Seat, Standing, Who,
    screens::{
        Screen,
        play::{
            Play,
            open_game::{OpenGame, WaitingGame},
        },
    },
};
use noughts_rules::{Player, Ruleset};

impl Play {
    /// Calls the next two. When everyone has played everyone, it all starts again.
    pub(in crate::screens::play) fn start_group_game(
        &mut self,
        ruleset: Ruleset,
        library: &mut Library,
    ) {
        if let Some(over) = self.groups.current.as_ref().filter(|group| group.due().is_none()) {
            self.groups.replace(Some(Group::new(over.format, over.members.clone())));
        }
        let Some(group) = &mut self.groups.current else { return };
        let Some(pair) = group.due() else { return };
        // Two who are at the board already have asked to start afresh.
        if group.called.replace(pair).is_some() && is_seated(pair, &self.open.record().lineup) {
            group.begun.retain(|game| unfinished(game, pair, library).is_none());
        }
        match self.begun_game(library).filter(|(record, _)| record.game.ruleset() == ruleset) {
            Some((record, left)) => self.take_up_as_left(record, &left),
            None => self.seat_pair(pair, ruleset, library),
        }
    }

    pub(super) fn go_on_with_group(&mut self, library: &mut Library) {
        let is_going = self.group_at_board().is_some() && self.record().outcome().is_none();
        match self.begun_game(library) {
            Some((record, left)) if !is_going || self.record().is_unplayed() => {
                self.take_up_as_left(record, &left)
            }
            _ if is_going => {}
            _ => self.start_group_game(self.game().ruleset(), library),
        }
    }

    /// The last two stay, so that there is always a game to play.
    pub(in crate::screens::play) fn leave_group(&mut self, id: Id, library: &mut Library) {
        let Some(group) = self.groups.current.as_mut().filter(|group| group.members.len() > 2)
        else {
            return;
        };
        let was_called = group.called.is_some_and(|pair| pair.contains(&id));
        group.keep_members(|member| member != id);
        match group.due() {
            Some(_) if was_called => self.start_group_game(self.game().ruleset(), library),
            None if was_called => self.show_last_result(library),
            _ => {}
        }
    }

    /// Two members who have seated themselves take the turn of those who were called.
    pub(in crate::screens::play) fn call_those_seated(&mut self) {
        let (record, Some(group)) = (self.open.record(), &mut self.groups.current) else { return };
        let [x, o] = Player::BOTH.map(|side| record.lineup[side].person().map(|person| person.id));
        let seated =
            x.zip(o).map(Pair::from).filter(|&pair| record.is_unplayed() && group.admits(pair));
        group.called = seated.or(group.called);
    }

    /// On the next game's empty board, Undo goes back to the game before.
    pub(in crate::screens::play) fn undo_reaches_last_result(&self, library: &Library) -> bool {
        let has_result = |group: &Group| !group.results.is_empty() || self.can_bring_back_group();
        self.group_at_board().is_some_and(has_result)
            && self.record().is_unplayed()
            && self.allows_any_help(library)
    }

    /// Takes back whatever ended the last game. If that is not this tab's to take back, the two
    /// play afresh.
    pub(in crate::screens::play) fn undo_last_result(&mut self, library: &mut Library) {
        let Some(group) = &mut self.groups.current else { return };
        let Some(Played { game, pair, .. }) = group.results.pop() else {
            return self.bring_back_group(library);
        };
        group.called = Some(pair).filter(|&pair| group.admits(pair));
        if let Some(record) = game.stored(library).filter(|_| group.called.is_some()).cloned() {
            self.take_up_as_left(record, &game);
            if self.open.can_take_back_early_end(library) {
                self.open.change(library, |record| record.standing = Standing::Going);
            } else {
                self.open.seek(self.game().moves().len().saturating_sub(1), library);
            }
        }
        if self.group_at_board().is_none() || self.record().outcome().is_some() {
            self.start_group_game(self.game().ruleset(), library);
        }
    }

    pub(super) fn bring_back_group(&mut self, library: &mut Library) {
        let Some(mut group) = self.groups.previous.take() else { return };
        group.keep_members(|id| library.people().is_present(id));
        match self.groups.current.insert(group).called {
            Some(_) => self.go_on_with_group(library),
            None => self.show_last_result(library),
        }
    }

    fn show_last_result(&mut self, library: &Library) {
        let last = self.groups.current.as_ref().and_then(|group| group.results.last());
        let Some(left) = last.map(|last| last.game.clone()) else { return };
        if let Some(record) = left.stored(library) {
            self.take_up_as_left(record.clone(), &left);
        }
    }

    /// Whoever stays at the board keeps their card.
    fn seat_pair(&mut self, [starter, other]: Pair, ruleset: Ruleset, library: &mut Library) {
        let seated = self.record().lineup.players();
        let is_crossed = seated[0] == Who::Person(other) || seated[1] == Who::Person(starter);
        let (pair, opener) = match is_crossed {
            true => ([other, starter], Card::Second),
            false => ([starter, other], Card::First),
        };
        let cards = library.people().pair(pair).map(Seat::Person);
        let lineup = Lineup::new(cards, opener.first_mark_if_starting());
        library.renew_match_if_won(lineup.players());
        self.pair = pair;
        self.start_with(lineup, ruleset, library);
    }

    /// The unfinished game of the two who have been called.
    fn begun_game(&self, library: &Library) -> Option<(Record, WaitingGame)> {
        let group = self.groups.current.as_ref()?;
        let stored = |game| unfinished(game, group.called?, library).cloned();
        group.begun.iter().rev().find_map(|game| Some((stored(game)?, game.clone())))
    }

    /// The moves that this tab made in it are still its own to take back.
    fn take_up_as_left(&mut self, record: Record, left: &WaitingGame) {
        self.take_up(record.clone());
        self.open = OpenGame::resume(record, Some(left));
    }
}

fn unfinished<'a>(game: &WaitingGame, pair: Pair, library: &'a Library) -> Option<&'a Record> {
    game.stored(library)
        .filter(|record| record.outcome().is_none() && is_seated(pair, &record.lineup))
}
