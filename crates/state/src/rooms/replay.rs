//! Works out a room's games and score from its events.

use super::{Event, Profile, Reaction, Room, Round, Way, event::Opening, log::Place};
use crate::{Card, Face, Lineup, Match, Person, Seat, Tally};
use noughts_rules::{Game, Player, Ruleset};

/// No match is longer. Each card draws a dot for every win that is needed.
const LONGEST_MATCH: u32 = 9;

/// All that follows from the two lists. Whatever comes in twos is by card, with this device's first.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    /// They are in the order that they were started, after an empty one that stands for none.
    rounds: Vec<Round>,
    /// The wins that take each match, with the current one last.
    match_lengths: Vec<Option<u32>>,
    /// The number of a match, the score that was carried over into it, and that of all matches.
    carried: (usize, [Tally; 2]),
    pub people: [Person; 2],
    /// `None` for a guest who has not joined.
    pub ways: [Option<Way>; 2],
    /// The event by which the friend has gone, if they have.
    pub departure: Option<Event>,
    /// The latest, with the index of its event.
    pub reactions: [Option<(usize, Reaction)>; 2],
    /// No event has broken the rules.
    pub(super) is_legal: bool,
}

impl Replay {
    pub(super) fn of(room: &Room) -> Self {
        let people = [
            Person::new(room.person, 0, Face::Fox),
            Person::new(room.friend, room.number, Face::Frog),
        ];
        let blank =
            Opening { game: Game::new(Ruleset::CLASSIC), authors_side: Player::X, swap2: false };
        let mut replay = Self {
            rounds: vec![Round::new(room.record_id(0), &blank, Card::First, seats(&people))],
            match_lengths: vec![None],
            carried: Default::default(),
            people,
            ways: [None; 2],
            departure: None,
            reactions: [None; 2],
            is_legal: true,
        };
        let legal = room.log.in_order(room.inviter);
        let legal = legal.filter(|&(at, event)| replay.apply(at, event, room).is_some()).count();
        Self { is_legal: legal == room.log.len(), ..replay }
    }

    /// Takes in one more event, which comes after all the others.
    pub(super) fn go_on(&mut self, at: Place, event: &Event, room: &Room) {
        self.is_legal &= self.apply(at, event, room).is_some();
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The game in play, or the one that has just ended.
    pub fn latest(&self) -> &Round {
        self.rounds.last().expect("the list starts with one")
    }

    /// The players of a game, with the names and faces that they have now.
    pub fn lineup(&self, round: &Round) -> Lineup {
        Lineup::new(seats(&self.people), round.record.lineup.mark(Card::First))
    }

    /// The length and the score of the current match.
    pub fn current_match(&self) -> (Match, Tally) {
        self.numbered_match(self.match_number())
    }

    /// The same for the match that a game belongs to.
    pub fn match_of(&self, round: &Round) -> (Match, Tally) {
        self.numbered_match(round.match_number)
    }

    pub fn all_time(&self) -> Tally {
        count(self.carried.1[1], self.rounds.iter())
    }

    /// The two take turns to open. A game that is given up unfinished uses nobody's turn.
    pub fn next_opener(&self) -> Card {
        let record = &self.latest().record;
        if record.outcome().is_some() { record.opener().other() } else { record.opener() }
    }

    fn match_number(&self) -> usize {
        self.match_lengths.len() - 1
    }

    fn numbered_match(&self, number: usize) -> (Match, Tally) {
        let carried = if number == self.carried.0 { self.carried.1[0] } else { Tally::default() };
        let rounds = self.rounds.iter().filter(|round| round.match_number == number);
        (Match { first_to: self.match_lengths[number], ..Match::default() }, count(carried, rounds))
    }

    /// `None` if the event breaks the rules.
    fn apply(&mut self, at: Place, event: &Event, room: &Room) -> Option<()> {
        let is_inviting = at.card == room.inviter && self.ways[at.card.other() as usize].is_none();
        match event {
            Event::Introduce(profile) => self.introduce(at.card, profile, room.inviter),
            Event::Expect(profile) if is_inviting => {
                self.introduce(at.card.other(), profile, room.inviter)
            }
            Event::Choose(way) => self.ways[at.card as usize] = Some(*way),
            Event::Start(opening) => {
                let is_first = is_inviting && self.rounds.len() == 1;
                (is_first || opening.game.position().is_empty()).then_some(())?;
                self.start(at, opening, room);
            }
            Event::PlayTo(wins) => {
                wins.is_none_or(|wins| (1..=LONGEST_MATCH).contains(&wins)).then_some(())?;
                self.play_to(*wins);
            }
            Event::NewMatch => self.renew_match(),
            Event::CarryScore(scores) if is_inviting => {
                self.carried = (self.match_number(), scores.map(|tally| tally.seen_from(at.card)));
                for round in &mut self.rounds {
                    round.is_carried = round.record.winner().is_some();
                }
            }
            Event::Expect(_) | Event::CarryScore(_) => return None,
            Event::React(reaction) => {
                self.reactions[at.card as usize] = Some((at.index, *reaction))
            }
            Event::Leave | Event::Withdraw => self.departure = Some(event.clone()),
            Event::Continue { .. } | Event::Replace(_) => {}
            _ => {
                let known = self.latest_known(at);
                self.rounds[known].apply(at, event)?;
            }
        }
        Some(())
    }

    /// The game that was on the author's board. The other side may just have started a later one.
    fn latest_known(&self, at: Place) -> usize {
        let is_known = |round: &Round| round.starts.iter().any(|&start| at.knows(start));
        self.rounds.iter().rposition(is_known).unwrap_or(0)
    }

    fn start(&mut self, at: Place, opening: &Opening, room: &Room) {
        let id = room.record_id(self.rounds.len());
        let mut round = Round::new(id, opening, at.card, seats(&self.people));
        // If the other side has just started the same game, the two are one.
        let next = self.latest_known(at) + 1;
        if let Some(crossed) = self.rounds.get_mut(next).filter(|next| next.starts_like(&round)) {
            return crossed.starts.push(at);
        }
        let (current, tally) = self.current_match();
        if current.winner(tally).is_some() {
            self.match_lengths.push(current.first_to);
        }
        (round.starts, round.match_number) = (vec![at], self.match_number());
        self.rounds.push(round);
    }

    /// A length that the score has reached already is that of a new match.
    fn play_to(&mut self, wins: Option<u32>) {
        let (current, tally) = self.current_match();
        if tally.has_reached(wins) && wins != current.first_to {
            self.renew_match();
        }
        let number = self.match_number();
        self.match_lengths[number] = wins;
    }

    /// A game in play becomes the first of the new match.
    fn renew_match(&mut self) {
        let (current, tally) = self.current_match();
        if !tally.is_empty() {
            self.match_lengths.push(current.first_to);
            let number = self.match_number();
            self.going().into_iter().for_each(|round| round.match_number = number);
        }
    }

    /// If both have one face, the guest's gives way, on both devices alike.
    fn introduce(&mut self, card: Card, profile: &Profile, inviter: Card) {
        profile.put_on(&mut self.people[card as usize]);
        if self.people[0].face == self.people[1].face {
            let other = if profile.face == Face::Owl { Face::Bear } else { Face::Owl };
            self.people[inviter.other() as usize].face = other;
        }
        let lineup = self.lineup(self.latest());
        if let Some(round) = self.going() {
            round.record.lineup = lineup;
        }
    }

    fn going(&mut self) -> Option<&mut Round> {
        self.rounds.last_mut().filter(|round| round.actor().is_some())
    }
}

fn seats([own, friend]: &[Person; 2]) -> [Seat; 2] {
    [Seat::Person(own.clone()), Seat::Friend(friend.clone())]
}

fn count<'a>(carried: Tally, rounds: impl Iterator<Item = &'a Round>) -> Tally {
    let uncarried = rounds.filter(|round| !round.is_carried);
    uncarried.filter_map(|round| round.record.winner()).fold(carried, Tally::with)
}
