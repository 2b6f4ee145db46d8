//! Who plays whom next among three or more, and how they stand. All of it follows from the results.

use crate::{Id, screens::play::open_game::WaitingGame};
use noughts_rules::Value;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    WinnerStays,
    /// Everyone plays everyone once.
    RoundRobin,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::screens::play) struct Group {
    pub format: Format,
    /// Those who take part now. Whoever leaves keeps their results, in case they come back.
    pub members: Vec<Id>,
    pub results: Vec<Played>,
    /// The two who have been called to the board. Nobody who joins or leaves displaces them.
    pub called: Option<Pair>,
    /// Games that were left unfinished, latest last. Each goes on when its pair is called again.
    pub begun: Vec<WaitingGame>,
}

/// Whoever starts comes first.
pub type Pair = [Id; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::screens::play) struct Played {
    pub game: WaitingGame,
    pub pair: Pair,
    pub winner: Option<Id>,
}

impl Played {
    fn value_for(&self, id: Id) -> Value {
        match self.winner {
            None => Value::Draw,
            Some(winner) if winner == id => Value::Win,
            Some(_) => Value::Loss,
        }
    }
}

impl Group {
    pub fn new(format: Format, members: Vec<Id>) -> Self {
        Self { format, members, results: Vec::new(), called: None, begun: Vec::new() }
    }

    /// The two whose game comes now. `None` once everyone has played everyone.
    pub fn due(&self) -> Option<Pair> {
        self.called.or_else(|| match self.format {
            Format::WinnerStays => self.challenge(),
            Format::RoundRobin => self.most_rested_pair(),
        })
    }

    /// Who comes to the board after the game that is being played, or has just ended.
    pub fn up_next(&self) -> Vec<Id> {
        let mut later = self.clone();
        // How the game ends decides who stays, but never who comes.
        if let Some(pair) = later.called.take() {
            let game = WaitingGame::from_elsewhere(Id(0));
            later.results.push(Played { game, pair, winner: None });
        }
        let pair = later.due().into_iter().flatten();
        match (self.format, later.results.last()) {
            (Format::WinnerStays, Some(last)) => {
                pair.filter(|id| !last.pair.contains(id)).collect()
            }
            _ => pair.collect(),
        }
    }

    /// Whether a game between these two would count.
    pub fn admits(&self, [one, other]: Pair) -> bool {
        let is_owed = self.format == Format::WinnerStays || self.result(one, other).is_none();
        is_owed && self.members.contains(&one) && self.members.contains(&other)
    }

    pub fn keep_members(&mut self, stays: impl Fn(Id) -> bool) {
        self.members.retain(|&id| stays(id));
        self.called.take_if(|pair| !pair.iter().all(|id| self.members.contains(id)));
    }

    /// The games that Undo, or a return to the group, may put back on the board.
    pub fn games_in_reach(&self) -> impl Iterator<Item = &WaitingGame> {
        self.results.last().map(|last| &last.game).into_iter().chain(&self.begun)
    }

    /// For a copy of the tab, which may take back none of their moves.
    pub fn disown(&mut self) {
        let games = self.results.iter_mut().map(|played| &mut played.game);
        games.chain(&mut self.begun).for_each(WaitingGame::disown);
    }

    /// How the game between these two went for `id`.
    pub fn result(&self, id: Id, opponent: Id) -> Option<Value> {
        let mut games = self.games_of(id).filter(|played| played.pair.contains(&opponent));
        games.next().filter(|_| id != opponent).map(|played| played.value_for(id))
    }

    /// Wins, or where everyone plays everyone, two points for a win and one for a draw.
    pub fn score(&self, id: Id) -> u32 {
        match self.format {
            Format::WinnerStays => {
                self.games_of(id).filter(|played| played.winner == Some(id)).count() as u32
            }
            // Games against someone who has left do not count, since not everyone has had one.
            Format::RoundRobin => {
                let results = self.members.iter().filter_map(|&other| self.result(id, other));
                results.map(points).sum()
            }
        }
    }

    /// Those with the best score, once anyone has one.
    pub fn leaders(&self) -> Vec<Id> {
        let best = self.members.iter().map(|&id| self.score(id)).max().filter(|&best| best > 0);
        self.members.iter().copied().filter(|&id| Some(self.score(id)) == best).collect()
    }

    /// Whoever has waited longest starts against whoever stays.
    fn challenge(&self) -> Option<Pair> {
        let stayer = self.stayer().filter(|id| self.members.contains(id));
        let longest_waiting = |besides: Option<Id>| {
            let others = self.members.iter().copied().filter(|&id| Some(id) != besides);
            others.min_by_key(|&id| self.last_game(id))
        };
        let challenger = longest_waiting(stayer)?;
        Some([challenger, stayer.or(longest_waiting(Some(challenger)))?])
    }

    /// The winner stays. After a draw the challenger does, so that nobody holds the board by draws.
    fn stayer(&self) -> Option<Id> {
        self.results.last().map(|last| last.winner.unwrap_or(last.pair[0]))
    }

    fn most_rested_pair(&self) -> Option<Pair> {
        let members = &self.members;
        let pairs = (0..members.len()).flat_map(|index| {
            members[index + 1..].iter().map(move |&other| [members[index], other])
        });
        let unplayed = pairs.filter(|&[one, other]| self.result(one, other).is_none());
        let [one, other] = unplayed.min_by_key(|pair| {
            let [one, other] = pair.map(|id| self.last_game(id));
            (one.max(other), one.min(other))
        })?;
        // Starting is an advantage, so it goes to whoever has had less of it.
        let extra_starts = |id: Id| -> i32 {
            self.games_of(id).map(|played| if played.pair[0] == id { 1 } else { -1 }).sum()
        };
        Some(if extra_starts(one) <= extra_starts(other) { [one, other] } else { [other, one] })
    }

    fn games_of(&self, id: Id) -> impl Iterator<Item = &Played> {
        self.results.iter().filter(move |played| played.pair.contains(&id))
    }

    fn last_game(&self, id: Id) -> Option<usize> {
        self.results.iter().rposition(|played| played.pair.contains(&id))
    }
}

pub fn points(result: Value) -> u32 {
    match result {
        Value::Win => 2,
        Value::Draw => 1,
        Value::Loss => 0,
    }
}
