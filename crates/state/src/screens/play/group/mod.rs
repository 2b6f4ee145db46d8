//! Three to eight people at one board. The group calls two at a time, and counts their results.

mod turns;
mod view;

pub use turns::Format;
pub(super) use turns::Group;
pub use view::{GroupRow, GroupView};

use super::{
    Play,
    open_game::{OpenGame, WaitingGame},
};
use crate::{Card, Feedback, Id, Library, Lineup, Record, Seat, Who, screens::Screen};
use noughts_rules::Ruleset;
use turns::{Pair, Played};

pub const SMALLEST_GROUP: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum GroupAction {
    Start(Format, Vec<Id>),
    /// Goes on with the group's game, or starts its next.
    Play,
    UndoLastResult,
    /// Adds a person to the device, and to the group if there is one.
    AddPerson,
    Join(Id),
    Leave(Id),
    End,
}

impl GroupAction {
    pub(crate) fn opens_a_game(&self) -> bool {
        matches!(self, Self::Start(..) | Self::Play | Self::UndoLastResult | Self::End)
    }
}

impl Play {
    pub(crate) fn apply_to_group(
        &mut self,
        action: GroupAction,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        self.record_time_used(library);
        let (before, ruleset) = (self.record().clone(), self.game().ruleset());
        match (action, &mut self.group) {
            (GroupAction::Start(format, chosen), None) => {
                let present = library.people().present().map(|person| person.id);
                let members: Vec<Id> = present.filter(|id| chosen.contains(id)).collect();
                if members.len() >= SMALLEST_GROUP {
                    self.group = Some(Group::new(format, members));
                    self.start_group_game(ruleset, library);
                }
            }
            (GroupAction::Play, Some(_)) => self.go_on_with_group(library),
            (GroupAction::UndoLastResult, _) => self.undo_last_result(library),
            (GroupAction::Join(id), Some(group)) if !group.members.contains(&id) => {
                group.members.push(id)
            }
            (GroupAction::Leave(id), Some(group)) if group.members.len() > 2 => {
                let was_called = group.called.is_some_and(|pair| pair.contains(&id));
                group.keep_members(|member| member != id);
                if was_called && group.due().is_some() {
                    self.start_group_game(ruleset, library);
                }
            }
            (GroupAction::End, _) => self.group = None,
            _ => {}
        }
        if *self.record() != before {
            feedback.board_changed();
        }
    }

    /// Keeps the group in step with the board: a finished game counts, until Undo takes it back.
    pub(crate) fn follow_group(&mut self, library: &Library) {
        let (has_just_finished, record) = (self.has_just_finished(), self.open.record());
        let Some(group) = &mut self.group else { return };
        let is_taken_back =
            |last: &mut Played| last.game.id == record.id && record.outcome().is_none();
        if let Some(undone) = group.results.pop_if(is_taken_back) {
            group.called = Some(undone.pair);
        }
        let is_new = group.results.iter().all(|played| played.game.id != record.id);
        let counts = has_just_finished && is_new && record.unscored.is_none();
        if let Some(pair) = group.called.take_if(|pair| counts && is_seated(*pair, &record.lineup))
        {
            let winner =
                record.winner().flatten().and_then(|card| record.lineup.on_card(card).person());
            let winner = winner.map(|person| person.id);
            group.results.push(Played { game: self.open.as_waiting(), pair, winner });
        }
        if group.called.is_some_and(|pair| is_seated(pair, &record.lineup))
            && record.outcome().is_none()
        {
            group.begun = record.has_marks().then(|| self.open.as_waiting());
        }
        group.keep_members(|id| library.people().is_present(id));
        self.group.take_if(|group| group.members.len() < 2);
    }

    /// The group, if the game on the board is its current one or its last.
    pub(super) fn group_at_board(&self) -> Option<&Group> {
        let record = self.record();
        self.group.as_ref().filter(|group| match group.called {
            Some(pair) => is_seated(pair, &record.lineup),
            None => group.results.last().is_some_and(|last| last.game.id == record.id),
        })
    }

    /// Calls the next two. When everyone has played everyone, it all starts again.
    pub(super) fn start_group_game(&mut self, ruleset: Ruleset, library: &mut Library) {
        let Some(group) = &mut self.group else { return };
        if group.due().is_none() {
            group.results.clear();
        }
        (group.called, group.begun) = (group.due(), None);
        let Some([starter, other]) = group.called else { return };
        // Whoever stays at the board keeps their card.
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

    /// On the next game's empty board, Undo goes back to the game before.
    pub(super) fn undo_reaches_last_result(&self, library: &Library) -> bool {
        self.group_at_board().is_some_and(|group| !group.results.is_empty())
            && self.record().is_unplayed()
            && self.allows_any_help(library)
    }

    /// Takes back the move that ended the last game. If that is not this tab's to take back, the
    /// two play afresh.
    pub(super) fn undo_last_result(&mut self, library: &mut Library) {
        let Some(group) = &mut self.group else { return };
        let Some(Played { game, pair, .. }) = group.results.pop() else { return };
        group.called = Some(pair).filter(|pair| pair.iter().all(|id| group.members.contains(id)));
        if let Some(record) = game.stored(library).filter(|_| group.called.is_some()).cloned() {
            self.take_up_as_left(record, &game);
            self.open.seek(self.game().moves().len().saturating_sub(1), library);
        }
        if self.group_at_board().is_none() || self.record().outcome().is_some() {
            self.start_group_game(self.game().ruleset(), library);
        }
    }

    /// A game of the two who were called may be on the board, or waiting behind another.
    fn go_on_with_group(&mut self, library: &mut Library) {
        if self.group_at_board().is_some() && self.record().outcome().is_none() {
            return;
        }
        let begun = self.group.as_ref().and_then(|group| {
            let (left, pair) = (group.begun.clone()?, group.called?);
            let record = left.stored(library).filter(|record| is_seated(pair, &record.lineup))?;
            record.outcome().is_none().then(|| (record.clone(), left))
        });
        match begun {
            Some((record, left)) => self.take_up_as_left(record, &left),
            None => self.start_group_game(self.game().ruleset(), library),
        }
    }

    /// The moves that this tab made in it are still its own to take back.
    fn take_up_as_left(&mut self, record: Record, left: &WaitingGame) {
        self.take_up(record.clone());
        self.open = OpenGame::resume(record, Some(left));
    }
}

fn is_seated([one, other]: Pair, lineup: &Lineup) -> bool {
    lineup.people().is_some_and(|people| people == [one, other] || people == [other, one])
}
