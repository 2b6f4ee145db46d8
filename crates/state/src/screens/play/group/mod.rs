//! Three to eight people at one board. The group calls two at a time, and counts their results.

mod calling;
mod turns;
mod view;

pub use turns::Format;
pub use view::{GroupRow, GroupView};

use super::{Play, open_game::WaitingGame};
use crate::{Feedback, Id, Library, Lineup, screens::Screen};
use serde::{Deserialize, Serialize};
use turns::{Group, Pair, Played};

pub const SMALLEST_GROUP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GroupAction {
    Start(Format),
    /// Goes on with the group's game, or starts its next.
    Play,
    UndoLastResult,
    /// Brings back the table that was last ended or started again.
    BringBack,
    /// Adds a person to the device, and to the group if there is one.
    AddPerson,
    Join(Id),
    Leave(Id),
    End,
}

/// All that a tab knows of groups.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Groups {
    current: Option<Group>,
    /// It can be brought back until another group has a result.
    previous: Option<Group>,
    /// Those who will not be in the next group.
    sitting_out: Vec<Id>,
}

impl GroupAction {
    pub(crate) fn opens_a_game(self) -> bool {
        !matches!(self, Self::AddPerson | Self::Join(_) | Self::Leave(_))
    }
}

impl Groups {
    pub fn has_current(&self) -> bool {
        self.current.is_some()
    }

    /// The games that Undo, or a return to a group, may put back on the board.
    pub fn games_in_reach(&self) -> impl Iterator<Item = &WaitingGame> {
        self.current.iter().chain(&self.previous).flat_map(Group::games_in_reach)
    }

    pub fn disown(&mut self) {
        self.current.iter_mut().chain(&mut self.previous).for_each(Group::disown);
    }

    /// Puts another group, or none, in place of the current one.
    fn replace(&mut self, next: Option<Group>) {
        let ended = std::mem::replace(&mut self.current, next);
        self.previous = ended.filter(|group| !group.results.is_empty()).or(self.previous.take());
    }
}

impl Play {
    /// Those who are in the group, or would be if one started.
    pub fn group_members(&self, library: &Library) -> Vec<Id> {
        let present = library.people().present().map(|person| person.id);
        match &self.groups.current {
            Some(group) => group.members.clone(),
            None => present.filter(|id| !self.groups.sitting_out.contains(id)).collect(),
        }
    }

    pub fn can_bring_back_group(&self) -> bool {
        self.groups.previous.is_some()
    }

    pub(crate) fn apply_to_group(
        &mut self,
        action: GroupAction,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        self.record_time_used(library);
        let (before, members) = (self.record().clone(), self.group_members(library));
        match (action, &mut self.groups.current) {
            (GroupAction::Start(format), None) if members.len() >= SMALLEST_GROUP => {
                self.groups.replace(Some(Group::new(format, members)));
                self.start_group_game(self.game().ruleset(), library);
            }
            (GroupAction::Play, _) => self.go_on_with_group(library),
            (GroupAction::UndoLastResult, _) => self.undo_last_result(library),
            (GroupAction::BringBack, _) => self.bring_back_group(library),
            (GroupAction::Join(id), Some(group)) if !members.contains(&id) => {
                group.members.push(id)
            }
            (GroupAction::Join(id), _) => self.groups.sitting_out.retain(|&other| other != id),
            (GroupAction::Leave(id), Some(_)) => self.leave_group(id, library),
            (GroupAction::Leave(id), None) => self.groups.sitting_out.push(id),
            (GroupAction::End, _) => self.groups.replace(None),
            (GroupAction::Start(_) | GroupAction::AddPerson, _) => {}
        }
        if *self.record() != before {
            feedback.board_changed();
        }
    }

    /// Keeps the group in step with the board: a finished game counts, until Undo takes it back.
    pub(crate) fn follow_group(&mut self, library: &Library) {
        let (has_just_finished, record) = (self.has_just_finished(), self.open.record());
        let Some(group) = &mut self.groups.current else { return };
        let is_going = record.outcome().is_none();
        if let Some(undone) = group.results.pop_if(|last| last.game.id == record.id && is_going) {
            group.called = Some(undone.pair);
        }
        if let Some(pair) = group.called.filter(|&pair| is_seated(pair, &record.lineup)) {
            group.begun.retain(|game| game.id != record.id);
            group.begun.extend((is_going && record.has_marks()).then(|| self.open.as_waiting()));
            let is_new = group.results.iter().all(|played| played.game.id != record.id);
            if has_just_finished && is_new && record.unscored.is_none() {
                let winner = record.winner().flatten().map(|card| record.lineup.on_card(card));
                let winner = winner.and_then(|seat| seat.person()).map(|person| person.id);
                group.results.push(Played { game: self.open.as_waiting(), pair, winner });
                (group.called, self.groups.previous) = (None, None);
            }
        }
        group.keep_members(|id| library.people().is_present(id));
        if group.members.len() < 2 {
            self.groups.replace(None);
        }
    }

    /// The group, if the game on the board is its current one or its last.
    pub(super) fn group_at_board(&self) -> Option<&Group> {
        let record = self.record();
        self.groups.current.as_ref().filter(|group| match group.called {
            Some(pair) => is_seated(pair, &record.lineup),
            None => group.results.last().is_some_and(|last| last.game.id == record.id),
        })
    }
}

fn is_seated([one, other]: Pair, lineup: &Lineup) -> bool {
    lineup.people().is_some_and(|people| people == [one, other] || people == [other, one])
}
