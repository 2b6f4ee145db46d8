//! Games coming in as links and pasted text.

use super::Play;
use crate::{
    Alert, Card, Feedback, Library, Lineup, OldLink, Query, Record, Seat, Unscored,
    rooms::LegacyLink,
};
use noughts_rules::{ByPlayer, Game, Level, Player, Refusal, Ruleset, TextError, text::Link};

/// A game that has been read from a link, and is not on the board yet.
pub(crate) struct Incoming {
    link: Link,
    /// Set if it is an older release's link to a friend, which says who sent it.
    pub legacy: Option<LegacyLink>,
}

impl Incoming {
    /// A bare list of moves is played on `board`.
    pub fn read(text: &str, board: Ruleset) -> Result<Self, TextError> {
        if text.trim().is_empty() {
            return Err(Refusal::NoGame.into());
        }
        let link = Link::read(text, board)?;
        Ok(Self { legacy: LegacyLink::read(text, &link.game), link })
    }

    pub fn game(&self) -> &Game {
        &self.link.game
    }

    /// The stored games that it may be a step of.
    pub fn queries(&self) -> Vec<Query> {
        let move_before = self.game().at(self.game().moves().len().saturating_sub(1));
        let mut queries = vec![Query::games_like(self.game()), Query::games_like(&move_before)];
        queries.extend(self.legacy.iter().flat_map(LegacyLink::queries));
        queries
    }
}

impl Play {
    pub(crate) fn open(
        &mut self,
        incoming: &Incoming,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        self.record_time_used(library);
        let remark = self.open_plain(&incoming.link, library);
        remark.into_iter().for_each(|remark| feedback.raise(Alert::OldLink(remark)));
    }

    /// Starts an unscored game from a position. A person has the side to move.
    pub(crate) fn start_from(&mut self, game: &Game, level: Option<Level>, library: &mut Library) {
        self.record_time_used(library);
        let levels = ByPlayer::from_fn(|side| level.filter(|_| side != game.position().to_play()));
        let record = self.record_for(&Link::new(game.clone(), levels), library);
        self.continue_from(Record { unscored: Some(Unscored::Trial), ..record }, game, library);
    }

    /// A plain link says nothing of who sent it, so its game is known only by its moves.
    fn open_plain(&mut self, link: &Link, library: &mut Library) -> Option<OldLink> {
        let moves = link.game.moves().len();
        let find = |length: usize, test: &dyn Fn(&Record) -> bool| {
            let is_alike = |record: &&Record| {
                record.lineup.friend().is_none()
                    && record.lineup.levels() == link.levels
                    && record.game.moves().len() == length
            };
            library.games().newest_first().filter(is_alike).find(|record| test(record)).cloned()
        };
        let ends_with_our_answer = |record: &Record| {
            record.outcome().is_some()
                && matches!(record.movers().collect::<Vec<_>>()[..], [.., None, Some(_)])
        };
        let ends_alike = |record: &Record| link.early_end == record.early_end();
        let same =
            find(moves, &|record| record.game.passes_through(&link.game) && ends_alike(record));
        let finished = find(moves + 1, &|record| {
            record.game.passes_through(&link.game)
                && ends_with_our_answer(record)
                && link.early_end.is_none()
        });
        let answered =
            moves.checked_sub(1).filter(|_| link.early_end.is_none()).and_then(|before| {
                find(before, &|record| {
                    record.lineup.is_hot_seat()
                        && record.outcome().is_none()
                        && link.game.passes_through(&record.game)
                })
            });
        match (same, finished) {
            (Some(record), _) => self.reopen(record.id, library),
            (None, Some(record)) => {
                self.reopen(record.id, library);
                return Some(OldLink::Finished);
            }
            (None, None) => {
                let record = answered.unwrap_or_else(|| self.record_for(link, library));
                self.continue_from(record, &link.game, library);
                if let Some(end) = link.early_end {
                    self.open.end_early(end, None, library);
                    self.open.disown();
                }
            }
        }
        None
    }

    /// Puts `record` on the board, with the moves of `game` that it lacks.
    fn continue_from(&mut self, mut record: Record, game: &Game, library: &mut Library) {
        // The last move is always made afresh, which leaves nothing to redo.
        let shared = record.moves_shared_with(game).min(game.moves().len().saturating_sub(1));
        record.game = record.game.at(shared);
        self.take_up(record);
        self.open.change(library, |record| {
            for &point in &game.moves()[shared..] {
                record.play(point, None).expect("the same moves were legal in the link");
            }
        });
        if self.record().outcome().is_some() {
            self.open.disown();
        }
    }

    /// A lone person has the first card, whichever mark the link gives them. A first move that
    /// meets an empty board is made by whoever was to start there.
    fn record_for(&self, link: &Link, library: &mut Library) -> Record {
        let shown = self.record();
        let opens_rematch = link.game.moves().len() == 1
            && link.levels.all(Option::is_none)
            && shown.lineup.is_hot_seat()
            && shown.game.history().is_empty();
        let first = match link.levels {
            _ if opens_rematch => shown.lineup.mark(Card::First),
            ByPlayer { x: Some(_), o: None } => Player::O,
            _ => Player::X,
        };
        let seat =
            |side: Player, person| link.levels[side].map_or(Seat::Person(person), Seat::Computer);
        let [one, two] = library.people().pair(self.pair);
        let lineup = Lineup::new([seat(first, one), seat(first.other(), two)], first);
        Record::new(library.new_id(), link.game.start(), lineup)
    }
}
