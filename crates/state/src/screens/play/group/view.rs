//! What is shown of a group: beside the board, and in its table.

use super::{Format, Group, turns::points};
use crate::{
    Action, Avatar, Dialog, Id, Library, Person, Tally,
    screens::play::{Play, PlayAction},
    view::{Glyph, Step, View},
    words::{Text, names, say},
};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq)]
pub struct GroupView {
    pub format: Format,
    /// The best score comes first.
    pub rows: Vec<GroupRow>,
    /// Names the champion, or who is up next.
    pub verdict: Text,
    /// What the button that goes back to the board says.
    pub play: Text,
    pub can_undo: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupRow {
    pub person: Person,
    /// Where everyone plays everyone, the points from the game against each row.
    pub points: Vec<Option<u32>>,
    pub score: u32,
    pub leads: bool,
}

impl Play {
    pub fn group_view(&self, library: &Library) -> Option<GroupView> {
        let group = self.groups.current.as_ref()?;
        let mut people = people(&group.members, library);
        people.sort_by_key(|person| Reverse(group.score(person.id)));
        let leaders = group.leaders();
        let row = |person: &&Person| GroupRow {
            person: (*person).clone(),
            points: people
                .iter()
                .filter(|_| group.format == Format::RoundRobin)
                .map(|other| group.result(person.id, other.id).map(points))
                .collect(),
            score: group.score(person.id),
            leads: leaders.contains(&person.id),
        };
        Some(GroupView {
            format: group.format,
            rows: people.iter().map(row).collect(),
            verdict: champions(group, library)
                .or_else(|| group.who_is_up_next(library))
                .unwrap_or_default(),
            play: way_on(group),
            can_undo: !group.results.is_empty(),
        })
    }

    /// The group's scores of the two on the cards.
    pub(in crate::screens::play) fn group_tally(&self) -> Option<Tally> {
        let group = self.group_at_board()?;
        let [first, second] = self.record().lineup.people()?.map(|id| group.score(id));
        Some(Tally { first, second, draws: 0 })
    }
}

impl Group {
    /// Crowns the champion, once everyone has played everyone.
    pub(in crate::screens::play) fn show(&self, view: &mut View, library: &Library) {
        view.cards.iter_mut().flatten().for_each(|card| card.in_match = true);
        let Some(headline) = champions(self, library) else { return };
        let leaders = self.leaders();
        for card in view.cards.iter_mut().flatten() {
            card.is_champion = card.seat.person().is_some_and(|own| leaders.contains(&own.id));
        }
        view.status.remark = std::mem::take(&mut view.status.headline);
        view.status.mark = None;
        view.crown(headline, faces(&leaders, library).first().copied(), true);
    }

    pub(in crate::screens::play) fn who_is_up_next(&self, library: &Library) -> Option<Text> {
        match people(&self.up_next(), library)[..] {
            [one] => Some(say!("up-next-one", name = names::person(one))),
            [one, other] => {
                Some(say!("up-next-two", first = names::person(one), second = names::person(other)))
            }
            _ => None,
        }
    }

    /// After a game, the way to the next and to the table. During one, who is waiting.
    pub(in crate::screens::play) fn steps(&self, is_over: bool, library: &Library) -> Vec<Step> {
        let (faces, table) = (faces(&self.up_next(), library), Action::Show(Dialog::Group));
        if !is_over {
            let step = Step::new(say!("up-next"), Glyph::People, table);
            return Vec::from_iter((!faces.is_empty()).then(|| step.with_faces(faces)));
        }
        let faces = if self.called.is_some() { Vec::new() } else { faces };
        let label = if self.due().is_some() { say!("next-game") } else { say!("play-again") };
        vec![
            Step::new(label, Glyph::Again, PlayAction::NewGame).with_faces(faces).leading(),
            Step::review(),
            Step::new(say!("scores"), Glyph::Trophy, table),
        ]
    }
}

fn way_on(group: &Group) -> Text {
    match (group.called, group.due()) {
        (Some(_), _) => say!("keep-playing"),
        (None, Some(_)) => say!("next-game"),
        (None, None) => say!("play-again"),
    }
}

fn champions(group: &Group, library: &Library) -> Option<Text> {
    if group.due().is_some() {
        return None;
    }
    match people(&group.leaders(), library)[..] {
        [one] => Some(say!("champion", name = names::person(one))),
        ref all if all.len() == group.members.len() => Some(say!("all-champions")),
        ref several => {
            let names = Text::listed(several.iter().map(|person| names::person(person)));
            Some(say!("champions", names = names))
        }
    }
}

fn people<'a>(ids: &[Id], library: &'a Library) -> Vec<&'a Person> {
    ids.iter().filter_map(|&id| library.people().get(id)).collect()
}

fn faces(ids: &[Id], library: &Library) -> Vec<Avatar> {
    people(ids, library).into_iter().map(|person| Avatar::Animal(person.face)).collect()
}
