//! Three people, each with two tabs and a room with each of the others, over a network that loses,
//! repeats, delays and reorders. In the end both ends of each room must agree on everything.

use crate::common::*;
use fastrand::Rng;
use noughts_rules::{EarlyEnd, Outcome, Player};
use noughts_state::{
    Action, Alert, Card, Destination, Face, Id, OldLink, Reaction, Record, Settings, Way,
    screens::{
        far_away::{RelayEvent, RoomAction, Trouble},
        play::PlayAction,
    },
};
use noughts_testkit::game;
use std::collections::BTreeMap;

const NAMES: [&str; 3] = ["Ann", "Bob", "Cat"];
const PAIRS: [[usize; 2]; 3] = [[0, 1], [1, 2], [2, 0]];
const BOARDS: [&str; 6] =
    ["", "", "rule=misere", "rule=vanishing", "board=4x4&win=3&rule=gravity", "board=15x15"];

struct World {
    /// By person.
    tabs: [[Tab; 2]; 3],
    /// By pair: what each end calls the room.
    rooms: Vec<[Id; 2]>,
    /// Every message that the relay has taken, with its topic. Any may come at any time.
    posts: Vec<(String, String)>,
    /// Each with the person whom it is for.
    links: Vec<(usize, String)>,
    random: Rng,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut people = [1, 2, 3].map(|number| device(seed * 4 + number));
        let mut rooms = Vec::new();
        for [inviter, guest] in PAIRS {
            let profile = |person: usize| profile(NAMES[person], Face::ALL[person]);
            people[inviter]
                .send(Action::Configure(Settings { swap2: true, ..Settings::default() }));
            people[inviter].send(RoomAction::Invite(Way::Live, profile(inviter)));
            let invitation = letter(&mut people[inviter]);
            people[guest].send(link(&invitation));
            people[guest].send(RoomAction::Join(Way::Live, profile(guest)));
            rooms.push([inviter, guest].map(|person| room_id(&people[person])));
        }
        let tabs = people.map(|tab| [tab.duplicate(), tab]);
        Self { tabs, rooms, posts: Vec::new(), links: Vec::new(), random: Rng::with_seed(seed) }
    }

    /// One of a pair does something in their room, or something happens to them.
    fn step(&mut self, pair: usize) {
        let (end, random) = (self.random.usize(..2), &mut self.random);
        let (person, friend, room) =
            (PAIRS[pair][end], PAIRS[pair][1 - end], self.rooms[pair][end]);
        let tab = &mut self.tabs[person][usize::from(random.u8(..8) == 0)];
        let is_open = tab.state.far_away().is_some_and(|open| open.id() == room);
        if !is_open || (steps(&tab.state) == ["Play here"] && random.bool()) {
            tab.send(Destination::Room(room));
        }
        match random.u8(..20) {
            0 if random.u8(..4) == 0 => tab.reload(),
            0 => tab.send(relayed(RelayEvent::Lost(Trouble::Unreachable))),
            1 => self.links.push((friend, letter(tab))),
            2 => {
                let own = self.links.iter().rev().filter(|(to, _)| *to == person).take(4);
                random
                    .choice(own.collect::<Vec<_>>())
                    .iter()
                    .for_each(|(_, text)| tab.send(link(text)));
            }
            3..10 => tab.send(any_action(tab, random)),
            _ => use_relay(tab, &mut self.posts, random),
        }
        let is_harmless = |alert: &Alert| *alert == Alert::OldLink(OldLink::Repeated);
        assert!(
            tab.state.feedback().alerts.iter().all(is_harmless),
            "{:?}",
            tab.state.feedback().alerts
        );
    }

    /// Both open the room on a relay that works and has forgotten everything. Returns their games.
    fn meet(&mut self, pair: usize) -> Vec<Played> {
        let [mut one, mut two] = [0, 1].map(|end| {
            let mut tab = self.tabs[PAIRS[pair][end]][0].browser.tab();
            tab.send(Destination::Room(self.rooms[pair][end]));
            tab.send(RoomAction::Choose(Way::Live));
            tab.send(Action::Visible(true));
            tab
        });
        Relay::default().serve([&mut one, &mut two]);
        // Opening it afresh passes over any result that is waiting to be seen.
        for (tab, room) in [&mut one, &mut two].into_iter().zip(self.rooms[pair]) {
            tab.send(PlayAction::ChooseOpponent(None));
            tab.send(Destination::Room(room));
        }
        assert_eq!(one.state.game(), two.state.game());
        assert_eq!(headline(&one.state), headline(&two.state));
        let ([wins, draws, losses], theirs) = (shown_score(&one.state), shown_score(&two.state));
        assert_eq!([losses, draws, wins], theirs);
        assert_eq!(one.state.match_view().first_to, two.state.match_view().first_to);

        let [first, second] = PAIRS[pair].map(|person| NAMES[person]);
        let games = games_with(&one, second, Card::First);
        assert_eq!(games, games_with(&two, first, Card::Second));
        expect_all_time_score(&one, &games, true);
        expect_all_time_score(&two, &games, false);
        games
    }
}

/// A stored game: its moves, the side that the inviter had, its early end and its result.
type Played = (String, Player, Option<EarlyEnd>, Option<Outcome>);

fn games_with(tab: &Tab, friend: &str, inviter: Card) -> Vec<Played> {
    let stored = tab.browser.games();
    let friend_of = |record: &Record| record.lineup.friend().map(|friend| friend.id);
    let open = tab.state.view().cards.unwrap()[1].seat.friend().cloned().unwrap();
    assert_eq!(open.name(), Some(friend));
    let played = stored.iter().filter(|record| friend_of(record) == Some(open.id)).map(|record| {
        (record.game.to_string(), record.lineup.mark(inviter), record.early_end(), record.outcome())
    });
    let mut played: Vec<Played> = played.collect();
    played.sort_by_key(|game| format!("{game:?}"));
    played
}

/// The score is counted afresh from the results in Past games.
fn expect_all_time_score(tab: &Tab, games: &[Played], is_inviter: bool) {
    let count = |result: &dyn Fn(Player) -> Outcome| {
        let own = |inviter: Player| if is_inviter { inviter } else { inviter.other() };
        games.iter().filter(|game| game.3 == Some(result(own(game.1)))).count() as u32
    };
    let counted =
        [count(&Outcome::Won), count(&|_| Outcome::Draw), count(&|own| Outcome::Won(own.other()))];
    let [wins, draws, losses] = counted;
    let all_time = noughts_state::say!("all-time", first = wins, second = losses, draws = draws);
    let shown = tab.state.match_view().all_time;
    assert!(
        shown == all_time || (english(&shown).is_empty() && shown_score(&tab.state) == counted)
    );
}

fn any_action(tab: &Tab, random: &mut Rng) -> Action {
    let (view, any) = (tab.state.view(), random.u8(..60));
    let steps = view.next_steps.iter().filter_map(|step| step.action.clone());
    let steps: Vec<Action> = steps.filter(|action| matches!(action, Action::Play(_))).collect();
    let free: Vec<_> = tab.state.game().position().legal_moves().collect();
    match any {
        0 => PlayAction::Resign(Player::X).into(),
        1 => PlayAction::ResignAndStartAgain(Player::X).into(),
        2 => PlayAction::OfferDraw.into(),
        3..6 => PlayAction::ChangeBoard(game(random.choice(BOARDS).unwrap()).ruleset()).into(),
        6 => random
            .choice([PlayAction::NewMatch, PlayAction::PlayTo(Some(3)), PlayAction::PlayTo(None)])
            .unwrap()
            .into(),
        7 => RoomAction::React(Reaction::Wow).into(),
        8 => RoomAction::Choose(if random.u8(..3) == 0 { Way::Link } else { Way::Live }).into(),
        9..14 => Action::Undo,
        _ => {
            random.choice(steps).or(random.choice(free).map(Action::Move)).unwrap_or(Action::TimeUp)
        }
    }
}

fn use_relay(tab: &mut Tab, posts: &mut Vec<(String, String)>, random: &mut Rng) {
    tab.send(relayed(RelayEvent::Listening));
    if let Some(post) = tab.state.post() {
        // Whether a message arrives has little to do with what its sender is told.
        if random.u8(..5) > 0 {
            posts.push((post.topic.clone(), post.sealed.clone()));
        }
        let result = if random.u8(..12) == 0 { Err(Trouble::Unreachable) } else { Ok(()) };
        tab.send(relayed(RelayEvent::Posted(post, result)));
    }
    let recent = &posts[posts.len().saturating_sub(if random.u8(..8) == 0 { 60 } else { 3 })..];
    let heard = (0..3).filter_map(|_| random.choice(recent)).map(|(_, sealed)| sealed.clone());
    tab.send(relayed(RelayEvent::Heard(heard.collect())));
}

#[test]
fn both_ends_of_each_room_agree_on_every_game_and_score() {
    let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..8 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for _ in 0..25 {
            let pair = world.random.usize(..3);
            (0..60).for_each(|_| world.step(pair));
        }
        for (moves, _, early_end, outcome) in (0..3).flat_map(|pair| world.meet(pair)) {
            let kind = match (early_end, outcome) {
                _ if moves.starts_with("board=15") => "gomoku",
                (Some(EarlyEnd::Agreed), _) => "agreed",
                (Some(_), _) => "resigned",
                (None, Some(_)) => "played out",
                (None, None) => "unfinished",
            };
            *seen.entry(kind).or_default() += 1;
        }
    }
    assert!(
        seen.len() == 5 && seen.values().all(|&count| count > 5),
        "too little was covered: {seen:?}"
    );
}
