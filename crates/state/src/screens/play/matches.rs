//! Matches: endless, or first to a number of wins.

use super::Play;
use crate::{
    Feedback, Help, Library, Match, Notice, Seat, Tally,
    screens::Screen,
    view::MatchView,
    words::{Text, names, say},
};

impl Play {
    /// The score of the players on the cards, in their group or else in their current match.
    pub fn tally(&self, library: &Library) -> Tally {
        self.group_tally().unwrap_or_else(|| library.tally(self.record().lineup.players()))
    }

    pub(crate) fn match_view(&self, library: &Library) -> MatchView {
        let lineup = self.lineup(library);
        let (current, all_time) =
            (library.current_match(lineup.players()), library.all_time(lineup.players()));
        MatchView {
            is_of_group: self.group_at_board().is_some(),
            can_undo_new_match: self.can_undo_new_match(library),
            help: self.help_in_force(library),
            help_options: self.help_options(library),
            ..MatchView::new(&lineup, current, self.tally(library), all_time)
        }
    }

    /// Whether the game on the board is the one that took the match.
    pub(super) fn has_just_won_match(&self, library: &Library) -> bool {
        let (record, players) = (self.record(), self.record().lineup.players());
        let latest = library.games().scores().latest_round(players).map(|(game, _)| game);
        self.actor().is_none()
            && record.unscored.is_none()
            && latest == Some(record.id)
            && library.match_winner(players).is_some()
    }

    /// Until a game is scored in a new match, the one before can be brought back.
    fn can_undo_new_match(&self, library: &Library) -> bool {
        library.current_match(self.record().lineup.players()).number > 0
            && self.tally(library).is_empty()
    }

    pub(super) fn start_match(&mut self, library: &mut Library, feedback: &mut Feedback) {
        library.renew_match(self.record().lineup.players());
        self.start(self.game().ruleset(), library);
        feedback.notice = self.can_undo_new_match(library).then_some(Notice::NewMatch);
    }

    pub(super) fn undo_new_match(&self, library: &mut Library, feedback: &mut Feedback) {
        if self.can_undo_new_match(library) {
            let players = self.record().lineup.players();
            let current = library.current_match(players);
            let earlier =
                Match { number: current.number - 1, first_to: current.earlier_first_to, ..current };
            library.set_match(players, earlier);
            feedback.notice = None;
        }
    }

    /// A length that the score has reached already is that of a new match.
    pub(super) fn play_to(
        &self,
        first_to: Option<u32>,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let (players, tally) = (self.record().lineup.players(), self.tally(library));
        if first_to == library.current_match(players).first_to {
            return;
        }
        if tally.has_reached(first_to) {
            library.renew_match(players);
            feedback.notice = Some(Notice::NewMatch);
        }
        library.set_match(players, Match { first_to, ..library.current_match(players) });
    }

    fn help_options(&self, library: &Library) -> Vec<(Help, Text)> {
        let lineup = self.lineup(library);
        if lineup.has_computer() {
            return Vec::new();
        }
        let cards = lineup.cards();
        let people = cards.iter().filter_map(Seat::person).filter(|_| lineup.is_hot_seat());
        let for_one = people.map(|person| (Help::Only(person.id), names::person(person)));
        let (both, neither) =
            ((Help::Both, say!("help-both")), (Help::Neither, say!("help-neither")));
        [both].into_iter().chain(for_one).chain([neither]).collect()
    }
}
