//! Turns for three to eight people.

use crate::common::*;
use fastrand::Rng;
use noughts_rules::{Level, Player, Ruleset};
use noughts_state::{
    Action, Card, Id, Settings, State, Who,
    screens::play::{Format, GroupAction, PlayAction},
    view::Celebration,
};
use std::collections::BTreeSet;

const O_WINS: &str = "c3 a1 b1 a2 b2 a3";

fn everyone(state: &State) -> Vec<Id> {
    state.library().people().present().map(|person| person.id).collect()
}

fn group_of(size: usize, format: Format) -> Tab {
    let mut tab = Browser::default().tab();
    (2..size).for_each(|_| tab.send(GroupAction::AddPerson));
    tab.send(GroupAction::Start(format));
    tab
}

/// The numbers of the two at the board, with whoever starts first.
fn playing(state: &State) -> [u32; 2] {
    Player::BOTH.map(|side| state.play().record().lineup[side].person().unwrap().number)
}

/// Each person's number and score.
fn table(state: &State) -> Vec<(u32, u32)> {
    let rows = state.play().group_view(state.library()).unwrap().rows;
    rows.iter().map(|row| (row.person.number, row.score)).collect()
}

fn play_and_go_on(tab: &mut Tab, cells: &str) {
    tab.play(cells);
    tab.send(step(&tab.state, "Next game"));
}

#[test]
fn the_winner_stays_on_their_card_and_the_challenger_starts() {
    let mut tab = group_of(4, Format::WinnerStays);
    for (pair, next, game) in
        [([1, 2], 3, O_WINS), ([3, 2], 4, DRAW), ([4, 3], 1, X_WINS), ([1, 4], 2, O_WINS)]
    {
        assert_eq!(
            (playing(&tab.state), remark(&tab.state)),
            (pair, format!("Up next: Player {next}."))
        );
        let before = cards(&tab.state);
        play_and_go_on(&mut tab, game);
        assert_eq!(cards(&tab.state).iter().zip(&before).filter(|(a, b)| a == b).count(), 1);
        tab.reload();
    }
    assert_eq!(table(&tab.state), [(4, 2), (2, 1), (1, 0), (3, 0)]);
}

#[test]
fn everyone_plays_everyone_once_and_starts_about_half_their_games() {
    for size in 3..=8 {
        let mut tab = group_of(size, Format::RoundRobin);
        let mut pairs = Vec::new();
        for _ in 0..size * (size - 1) / 2 {
            tab.send(PlayAction::NewGame);
            pairs.push(playing(&tab.state));
            tab.play(DRAW);
        }
        assert_eq!(headline(&tab.state), "Everyone is a champion!");
        assert_eq!(
            pairs.iter().copied().map(BTreeSet::from).collect::<BTreeSet<_>>().len(),
            pairs.len()
        );
        for number in 1..=size as u32 {
            let starts = pairs.iter().filter(|pair| pair[0] == number).count();
            assert!((2 * starts).abs_diff(size - 1) <= 2, "{number} of {size} starts {starts}");
        }
    }
}

#[test]
fn the_champion_is_crowned_though_they_sat_out_the_last_game() {
    let mut tab = group_of(3, Format::RoundRobin);
    play_and_go_on(&mut tab, X_WINS);
    assert_eq!(playing(&tab.state), [3, 1]);
    play_and_go_on(&mut tab, O_WINS);
    tab.play(DRAW);
    assert_eq!(table(&tab.state), [(1, 4), (2, 1), (3, 1)]);
    assert_eq!(headline(&tab.state), "Player 1 is the champion!");
    assert_eq!(tab.state.view().celebration, Some(Celebration::Confetti));
    tab.send(step(&tab.state, "Play again"));
    assert_eq!(table(&tab.state), [(1, 0), (2, 0), (3, 0)]);
    tab.reload();
    tab.send(step(&tab.state, "Bring back the score"));
    assert_eq!(headline(&tab.state), "Player 1 is the champion!");
}

#[test]
fn a_group_that_was_ended_comes_back_with_its_table_and_its_game() {
    let mut tab = group_of(3, Format::RoundRobin);
    play_and_go_on(&mut tab, X_WINS);
    tab.play("b2");
    tab.send(GroupAction::End);
    tab.send(PlayAction::NewGame);
    tab.send(GroupAction::BringBack);
    assert_eq!((table(&tab.state)[0], tab.state.game().moves().len()), ((1, 2), 1));
}

#[test]
fn undoing_a_resignation_keeps_every_move_and_the_next_pair_s_game_waits() {
    let mut tab = group_of(3, Format::WinnerStays);
    tab.play("a1 b1 a2");
    tab.send(PlayAction::Resign(Player::O));
    tab.send(PlayAction::NewGame);
    tab.play("b2 c3");
    tab.send(GroupAction::UndoLastResult);
    assert_eq!((playing(&tab.state), tab.state.game().moves().len()), ([1, 2], 3));
    play_and_go_on(&mut tab, "b2 a3");
    assert_eq!((playing(&tab.state), tab.state.game().moves().len()), ([3, 1], 2));
    tab.send(PlayAction::NewGame);
    assert_eq!((playing(&tab.state), tab.state.game().moves().len()), ([3, 1], 0));
}

#[test]
fn a_card_can_remove_or_seat_a_member_and_the_game_still_counts() {
    let mut tab = group_of(4, Format::WinnerStays);
    let people = everyone(&tab.state);
    play_and_go_on(&mut tab, X_WINS);
    tab.send(PlayAction::RemovePerson(people[2]));
    assert_eq!(playing(&tab.state), [4, 1]);
    tab.send(PlayAction::Seat(Card::Second, Who::Person(people[1])));
    tab.play(if playing(&tab.state)[0] == 2 { X_WINS } else { O_WINS });
    assert_eq!(table(&tab.state), [(1, 1), (2, 1), (4, 0)]);
}

#[test]
fn leaving_during_the_last_game_crowns_the_champion() {
    let mut tab = group_of(3, Format::RoundRobin);
    play_and_go_on(&mut tab, X_WINS);
    play_and_go_on(&mut tab, DRAW);
    tab.send(GroupAction::Leave(everyone(&tab.state)[2]));
    assert_eq!(headline(&tab.state), "Player 1 is the champion!");
}

#[test]
fn whoever_sits_out_is_left_out_and_two_are_too_few() {
    let mut tab = Browser::default().tab();
    for action in
        [GroupAction::AddPerson, GroupAction::Leave(ONE), GroupAction::Start(Format::RoundRobin)]
    {
        tab.send(action);
    }
    assert_eq!(tab.state.play().group_view(tab.state.library()), None);
    tab.send(GroupAction::AddPerson);
    tab.send(GroupAction::Start(Format::RoundRobin));
    assert_eq!(table(&tab.state), [(2, 0), (3, 0), (4, 0)]);
}

#[test]
fn the_last_result_can_be_undone_before_or_after_the_next_two_are_called() {
    let undoings: [&[Action]; 3] = [
        &[Action::Undo],
        &[PlayAction::NewGame.into(), Action::Undo],
        &[
            PlayAction::NewGame.into(),
            Action::Move("b2".parse().unwrap()),
            GroupAction::UndoLastResult.into(),
        ],
    ];
    for actions in undoings {
        let mut tab = group_of(3, Format::WinnerStays);
        tab.play(X_WINS);
        for action in actions {
            tab.reload();
            tab.send(action.clone());
        }
        assert_eq!((playing(&tab.state), tab.state.game().moves().len()), ([1, 2], 4));
        assert!(tab.state.library().all_time(players(&tab.state)).is_empty());
        play_and_go_on(&mut tab, "c3 b3");
        assert_eq!(
            (playing(&tab.state), table(&tab.state)),
            ([3, 2], vec![(2, 1), (1, 0), (3, 0)])
        );
    }
}

#[test]
fn another_tab_undoes_a_result_by_playing_it_again_and_erases_no_move() {
    let mut first = group_of(3, Format::WinnerStays);
    first.play(X_WINS);
    let mut second = first.duplicate();
    second.send(GroupAction::UndoLastResult);
    assert_eq!((playing(&second.state), second.state.game().moves().len()), ([1, 2], 0));
    assert_eq!(second.browser.games()[0].game.moves().len(), 5);
}

#[test]
fn whoever_leaves_gives_up_their_seat_and_their_games_stop_counting() {
    let mut tab = group_of(4, Format::RoundRobin);
    let people = everyone(&tab.state);
    play_and_go_on(&mut tab, X_WINS);
    tab.play("b2");
    tab.send(GroupAction::Leave(people[1]));
    assert_eq!((playing(&tab.state), tab.state.game().moves().len()), ([3, 4], 1));
    assert_eq!(table(&tab.state), [(1, 0), (3, 0), (4, 0)]);
    tab.send(GroupAction::Join(people[1]));
    assert_eq!(table(&tab.state)[0], (1, 2));
    tab.send(GroupAction::Leave(people[2]));
    assert!(!playing(&tab.state).contains(&3) && tab.state.game().moves().is_empty());
}

#[test]
fn other_games_do_not_count_and_the_group_s_own_waits() {
    let mut tab = group_of(3, Format::WinnerStays);
    tab.play("b2 a1");
    tab.send(link("moves=a1b1a2b2&o=easy"));
    tab.play("a3");
    tab.send(PlayAction::ChooseOpponent(Some(Level::Hard)));
    assert!(steps(&tab.state).contains(&"Back to the group".into()));
    tab.send(GroupAction::Play);
    assert_eq!((playing(&tab.state), tab.state.game().moves().len()), ([1, 2], 2));
    assert_eq!(table(&tab.state), [(1, 0), (2, 0), (3, 0)]);
}

#[test]
fn whatever_is_pressed_the_group_can_go_on_with_two_of_its_members() {
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let format = [Format::WinnerStays, Format::RoundRobin][seed as usize % 2];
        let mut tab = group_of(random.usize(3..=6), format);
        let people = everyone(&tab.state);
        for _ in 0..60 {
            let someone = people[random.usize(..people.len())];
            match random.u8(..12) {
                0 => tab.send(GroupAction::Leave(someone)),
                1 => tab.send(GroupAction::Join(someone)),
                2 => tab.send(GroupAction::UndoLastResult),
                3 => tab.send(Action::Undo),
                4 => tab.send(Action::Redo),
                5 => tab.reload(),
                6 => tab.send(PlayAction::NewGame),
                7 => tab.send(GroupAction::BringBack),
                8 => tab.send(PlayAction::Seat(Card::First, Who::Person(someone))),
                _ => tab.play([X_WINS, O_WINS, DRAW][random.usize(..3)]),
            }
            let mut state = tab.state.clone();
            state.apply(GroupAction::Play);
            let members: Vec<u32> = table(&state).iter().map(|row| row.0).collect();
            assert!(playing(&state).iter().all(|number| members.contains(number)), "seed {seed}");
            let points = |state: &State| table(state).iter().map(|row| row.1).sum::<u32>();
            let before = points(&state);
            state.apply(PlayAction::NewGame);
            play(&mut state, X_WINS);
            assert_eq!(
                points(&state) - before,
                if format == Format::RoundRobin { 2 } else { 1 },
                "seed {seed}"
            );
        }
    }
}

#[test]
fn after_swap2_the_win_goes_to_whoever_took_the_winning_side() {
    let mut tab = group_of(3, Format::WinnerStays);
    tab.send(Action::Configure(Settings { swap2: true, ..Settings::default() }));
    tab.send(PlayAction::ChangeBoard(Ruleset::GOMOKU));
    tab.play("h8 a1 i8");
    tab.send(PlayAction::ChooseSide(Some(Player::X)));
    play_and_go_on(&mut tab, "a3 j8 a5 k8 a7 l8");
    assert_eq!((table(&tab.state)[0], playing(&tab.state)), ((2, 1), [3, 2]));
}
