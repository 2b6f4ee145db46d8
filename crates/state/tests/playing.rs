//! Games that wait, two computers, help for one, and what Back closes.

use crate::common::*;
use noughts_protocol::PuzzleKind;
use noughts_rules::Level;
use noughts_state::{
    Action, Alert, Card, Destination, Dialog, Help, Notice, Settings, State, Who,
    screens::{play::PlayAction, review::ReviewAction},
};
use noughts_testkit::{cell, game, worker::Worker};

#[test]
fn repeated_slips_do_not_lose_the_game_or_its_redo_history() {
    let mut state = State::new(0);
    play(&mut state, "b2 a1");
    state.apply(Action::Undo);
    let before = state.play().record().clone();
    repeat(&mut state, PlayAction::NewGame, 2);
    state.apply(PlayAction::ChangeBoard(game("board=9x9").ruleset()));
    state.apply(PlayAction::BackToGame);
    assert_eq!((state.play().record(), waiting_game(&state)), (&before, None));
}

#[test]
fn a_stray_move_does_not_bury_an_earlier_game() {
    let mut state = State::new(0);
    for cells in ["a1 a2 b1 b2", "c3", "b2"] {
        play(&mut state, cells);
        state.apply(PlayAction::NewGame);
    }
    for expected in ["b2", "c3", "a1 a2 b1 b2", "b2"] {
        state.apply(PlayAction::BackToGame);
        assert_eq!(state.game(), &game(expected));
    }
}

#[test]
fn an_unfinished_game_is_never_dropped() {
    let mut state = State::new(0);
    play(&mut state, "b2 a1 c1 a3");
    for _ in 0..1100 {
        state.apply(PlayAction::NewGame);
        play(&mut state, "c3");
    }
    assert_eq!(listed(&state).last().unwrap(), "b2 a1 c1 a3");
}

#[test]
fn an_empty_board_is_not_offered_back() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    state.apply(Action::Undo);
    state.apply(PlayAction::NewGame);
    assert_eq!((waiting_game(&state), games(&state).len()), (None, 0));
}

#[test]
fn a_game_undone_to_its_start_is_still_listed() {
    let mut state = State::new(0);
    play(&mut state, "a1 b1 a2 b2");
    repeat(&mut state, Action::Undo, 4);
    state.apply(PlayAction::NewGame);
    assert_eq!(waiting_game(&state), None);
    state.apply(PlayAction::Reopen(games(&state)[0].id));
    repeat(&mut state, Action::Redo, 4);
    assert_eq!(state.game(), &game("a1 b1 a2 b2"));
}

#[test]
fn two_computers_stay_paused_whatever_is_opened() {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, "moves=b2a1&x=easy&o=hard");
    state.apply(PlayAction::Pause(true));
    for action in [
        PlayAction::Seat(Card::Second, Who::Computer(Level::Best)).into(),
        Action::Show(Dialog::Seat(Card::First)),
        Destination::Puzzle(PuzzleKind::Win(1)).into(),
        Destination::Review.into(),
    ] {
        worker.settle(&mut state, action);
        worker.settle(&mut state, Action::Back);
        assert!(state.play().is_paused() && state.game() == &game("b2 a1"));
    }
    assert_eq!(
        state.play().record().lineup.players(),
        [Level::Easy, Level::Best].map(Who::Computer)
    );
    state.apply(PlayAction::Pause(false));
    state.apply(Action::Show(Dialog::Settings));
    assert_eq!(state.question(), None, "they wait behind a dialog");
}

#[test]
fn back_closes_one_thing_at_a_time() {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, X_WINS);
    for action in
        [Destination::Review.into(), ReviewAction::Practise.into(), Action::Show(Dialog::Paste)]
    {
        worker.settle(&mut state, action);
    }
    for depth in (1..=4).rev() {
        assert_eq!(state.depth(), depth);
        state.apply(Action::Back);
    }
    assert_eq!((state.is_playing(), state.game()), (true, &game(X_WINS)));
}

#[test]
fn help_can_be_for_one_person_only() {
    let mut state = State::new(0);
    state.apply(Action::Configure(Settings { help: Help::Only(TWO), ..Settings::default() }));
    let help = |state: &State| {
        (
            state.view().available.hint,
            state.view().available.undo,
            state.play().can_review(state.library()),
        )
    };
    assert_eq!(help(&state), (false, false, false));
    play(&mut state, "b2");
    assert_eq!(help(&state), (true, false, false));
    play(&mut state, "a1");
    assert_eq!(help(&state), (false, true, false));
    play(&mut state, "c3");
    state.apply(Action::Undo);
    assert_eq!(state.game().moves(), [cell("b2")], "Undo goes back to their turn");
    state.apply(Action::Redo);
    state.apply(PlayAction::AddPerson(Card::Second));
    assert_eq!(help(&state), (true, true, true), "it lapses when they are not playing");
}

#[test]
fn another_game_is_offered_once_after_three_draws_running() {
    let mut state = State::new(0);
    let results = [DRAW, DRAW, X_WINS, DRAW, DRAW, DRAW, DRAW, X_WINS, DRAW, DRAW, DRAW];
    for (index, cells) in results.into_iter().enumerate() {
        play(&mut state, cells);
        assert_eq!(
            state.feedback().notice == Some(Notice::TryAnotherGame),
            index == 5,
            "game {index}"
        );
        state.apply(PlayAction::NewGame);
    }
}

#[test]
fn text_with_no_game_leaves_the_board_alone() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    open(&mut state, "utm_source=x");
    assert_eq!((state.game(), &state.feedback().alerts[..]), (&game("b2"), &[][..]));
    for text in ["", " ", "utm_source=x", "move=a1b1"] {
        state.apply(Action::EditDraft(text.into()));
        state.apply(Destination::Draft(0));
        assert!(
            matches!(state.feedback().alerts[..], [Alert::BadPaste(_)]) && state.draft() == text,
            "{text}"
        );
    }
    assert_eq!(state.game(), &game("b2"));
}

#[test]
fn two_computers_are_still_paused_when_their_game_comes_back() {
    let mut tab = Browser::default().tab();
    tab.send(link("moves=b2a1&x=easy&o=hard"));
    tab.send(step(&tab.state, "Pause"));
    let id = tab.state.play().record().id;
    for way_back in [PlayAction::BackToGame, PlayAction::Reopen(id)] {
        tab.send(PlayAction::NewGame);
        tab.reload();
        tab.pick(way_back);
        assert_eq!((tab.state.game(), tab.state.question()), (&game("b2 a1"), None));
    }
    tab.send(step(&tab.state, "Resume"));
    assert!(tab.state.question().is_some());
}

#[test]
fn a_slip_onto_the_computer_costs_nothing() {
    // In the second, the computer's move even ends the game.
    for (before, its_move, after, result) in
        [("a1", "c3", "b1 a2 b2 a3", [1, 0, 0]), ("a1 b1 a2 b2 c1", "b3", "c3 a3", [1, 0, 0])]
    {
        for way_back in
            [PlayAction::ChooseOpponent(None), PlayAction::Seat(Card::Second, Who::Person(TWO))]
        {
            let mut state = State::new(0);
            play(&mut state, before);
            state.apply(PlayAction::ChooseOpponent(Some(Level::Easy)));
            play_with_computer(&mut state, its_move);
            assert_eq!(step(&state, "Back to your game"), PlayAction::ChooseOpponent(None).into());
            state.apply(way_back);
            assert_eq!(state.game(), &game(before));
            play(&mut state, after);
            assert_eq!((score(&state), games(&state).len()), (result, 1));
        }
    }
}

#[test]
fn another_opponent_chosen_before_anyone_has_answered_the_computer_gets_a_fresh_game() {
    for level in [Some(Level::Best), None] {
        let mut state = State::new(0);
        state.apply(PlayAction::ChooseOpponent(Some(Level::Beginner)));
        play_with_computer(&mut state, X_WINS);
        press(&mut state, "Play again");
        play_with_computer(&mut state, "b2");
        state.apply(PlayAction::ChooseOpponent(level));
        assert_eq!((state.game().moves(), waiting_game(&state)), (&[][..], None));
        play_with_computer(&mut state, X_WINS);
        assert_eq!((score(&state), games(&state).len()), ([1, 0, 0], 2));
    }
}

#[test]
fn a_set_up_from_a_link_is_unscored_can_be_studied_and_is_kept() {
    let text = "board=15x15&rule=renju&setx=h8i8j8k8&seto=a1a3a5a7&turn=x";
    let mut tab = Browser::default().tab();
    tab.send(link(text));
    tab.send(PlayAction::NewGame);
    tab.send(step(&tab.state, "Back to your game"));
    assert_eq!(tab.state.game(), &game(text));
    tab.play("l8");
    assert_eq!((score(&tab.state), tab.browser.games().len()), ([0, 0, 0], 1));
    assert!(remark(&tab.state).ends_with("so it is not scored."));
    tab.send(step(&tab.state, "Study"));
    assert_eq!(tab.browser.studies()[0].line, game(&format!("{text}&moves=l8")));
}
