//! The study board and the set-up editor, through the page's state.

use crate::common::page::Settle;
use crate::common::{
    page::{Tab, X_WINS, games, open, play, score},
    storage::Memory,
};
use noughts_formats::FileError;
use noughts_protocol::Question;
use noughts_rules::{Level, Player, SetupError, Value};
use noughts_state::{Action, Alert, Notice, State};
use noughts_testkit::{cell, game, worker::Worker};

fn studying() -> State {
    let mut state = State::new(1);
    play(&mut state, X_WINS);
    Worker::new().settle(&mut state, Action::Review);
    state.apply(Action::Study);
    state
}

fn size(state: &State) -> usize {
    state.study().unwrap().size()
}

#[test]
fn a_variation_is_kept_and_the_game_never_changes() {
    let mut state = studying();
    let (played, before) = (games(&state), score(&state));
    state.apply(Action::Step(1));
    play(&mut state, "b2 c3");
    assert_eq!((size(&state), state.study().unwrap().is_in_variation()), (7, true));

    state.apply(Action::Follow(1, vec![cell("b1")]));
    assert_eq!(state.game().at(usize::MAX), game(X_WINS));
    state.apply(Action::RemoveVariation);
    assert_eq!(size(&state), 7);

    state.apply(Action::EndLesson);
    assert_eq!((games(&state), score(&state)), (played, before));
    state.apply(Action::Review);
    state.apply(Action::Study);
    state.apply(Action::Follow(1, vec![cell("b2")]));
    assert_eq!(state.game().history(), game("a1 b2 c3").moves());
    state.apply(Action::RemoveVariation);
    assert_eq!(size(&state), 5);
    state.apply(Action::UndoRemoval);
    assert_eq!(size(&state), 7);
}

#[test]
fn a_study_survives_a_reload_and_waits_while_a_game_is_played_from_it() {
    let mut tab = Tab::new(&Memory::default());
    tab.send(Action::OpenFile("a.sgf".into(), "(;GM[4]SZ[15];B[hh]C[<b>](;W[ih])(;W[ig]))".into()));
    tab.play("a1");
    let study = tab.state.study().cloned().unwrap();
    tab.reload();
    assert_eq!(tab.state.study(), Some(&study));

    tab.send(Action::PlayFromHere(Some(Level::Easy)));
    assert_eq!(tab.state.game(), &game("board=15x15&moves=h8i8a1"));
    assert!(tab.state.is_playing() && tab.state.can_play());
    tab.reload();
    tab.send(Action::ResumeStudy(study.id));
    assert_eq!(tab.state.study(), Some(&study));
}

#[test]
fn each_game_of_a_file_keeps_its_own_variations() {
    let mut state = State::new(1);
    state.apply(Action::OpenFile(String::new(), "(;GM[4];B[hh])(;GM[4];B[aa];W[bb])".into()));
    play(&mut state, "a1");
    state.apply(Action::StudyGame(1));
    assert_eq!(state.game().moves(), [cell("a15"), cell("b14")]);
    state.apply(Action::StudyGame(0));
    assert_eq!(state.game().moves(), [cell("h8"), cell("a1")]);
    assert!(state.study().unwrap().is_in_variation());
}

#[test]
fn a_refused_file_leaves_the_game_in_hand() {
    let mut state = State::new(1);
    play(&mut state, "b2");
    state.apply(Action::OpenFile("cut.sgf".into(), "(;GM[4];B[hh];W[i".into()));
    assert_eq!(state.alerts, [Alert::BadFile("cut.sgf".into(), FileError::CutOff)]);
    assert!(state.is_playing() && state.game() == &game("b2"));
}

#[test]
fn thinking_goes_on_until_it_is_stopped_or_all_is_proved() {
    let (mut state, mut worker) = (State::new(1), Worker::new());
    state.apply(Action::OpenFile(String::new(), "board=15x15&moves=h8a1h7o1b14g6".into()));
    state.apply(Action::ThinkLonger(true));
    let first = state.question().unwrap();
    state.apply(Action::Answer(first.clone(), Some(worker.ask(&first))));
    let is_deepening = |state: &State| matches!(state.question(), Some(Question::Candidates(_, 1)));
    assert_eq!(is_deepening(&state), !state.thinking.is_settled());
    state.apply(Action::ThinkLonger(false));
    assert!(matches!(state.question(), Some(Question::Judge(_))));

    let mut state = studying();
    state.apply(Action::Step(1));
    worker.settle(&mut state, Action::ThinkLonger(true));
    let values: Vec<_> =
        state.thinking.candidates.iter().map(|found| found.judgement.value).collect();
    assert_eq!(values, [Value::Draw, Value::Loss, Value::Loss].map(Some));
}

#[test]
fn a_position_is_set_up_and_shared_and_an_impossible_one_is_refused() {
    let mut state = State::new(1);
    state.apply(Action::SetUp);
    play(&mut state, "a1 b1 c1");
    assert_eq!(state.notice, Some(Notice::BadSetup(SetupError::Won(Player::X))));
    state.apply(Action::ChooseTool(Player::O));
    play(&mut state, "c3 b1 b2");
    assert_eq!(state.link_text(), "board=3x3&win=3&setx=a1&seto=c3b2&turn=x");
    state.apply(Action::ChooseTurn(Player::O));
    let link = state.link_text();
    state.apply(Action::Study);
    assert_eq!(state.study().unwrap().line, game(&link));
}

#[test]
fn a_set_up_in_which_o_starts_is_undone_rightly_and_never_scores_against_the_computer() {
    let (mut state, mut worker) = (State::new(1), Worker::new());
    open(&mut state, "seto=a1b2&setx=c3&turn=o&x=best");
    worker.settle(&mut state, Action::Play(cell("a2")));
    state.apply(Action::Undo);
    assert!(state.game().moves().is_empty() && state.can_play());
    open(&mut state, "seto=a1a2&turn=o&x=best");
    play(&mut state, "a3");
    assert_eq!((state.turn(), score(&state)), (None, [0, 0, 0]));
}

#[test]
fn the_same_moves_from_another_set_up_are_another_game() {
    let mut state = State::new(1);
    open(&mut state, "setx=a1&moves=b2");
    open(&mut state, "setx=c1&moves=b2");
    assert_eq!((state.game(), games(&state).len()), (&game("setx=c1&moves=b2"), 2));
}

#[test]
fn two_tabs_that_vary_one_study_lose_nothing_and_a_backup_holds_both() {
    let shared = Memory::default();
    let mut one = Tab::new(&shared);
    one.send(Action::OpenFile(String::new(), "(;GM[4];B[hh])".into()));
    one.play("a1");
    let mut two = Tab::new(&shared);
    one.play("a2");
    two.play("a3");
    for number in 1..=40 {
        two.send(Action::OpenFile(String::new(), format!("(;GM[4]C[{number}];B[aa])")));
    }
    let mut restored = State::new(9);
    restored.apply(Action::Restore(Tab::new(&shared).state.backup()));
    let is_kept = |moves: &str| {
        let line = game(&format!("board=15x15&moves={moves}"));
        restored.studies.newest_first().any(|study| study.line == line)
    };
    assert!(is_kept("h8a1a2") && is_kept("h8a1a3"));
}

#[test]
fn a_set_up_that_is_left_by_accident_is_kept() {
    let mut state = State::new(1);
    state.apply(Action::SetUp);
    state.apply(Action::ChangeRules(noughts_rules::Ruleset::GOMOKU));
    play(&mut state, "h8");
    state.apply(Action::Back);
    assert_eq!(state.studies.newest_first().next().unwrap().line, game("board=15x15&setx=h8"));
}

#[test]
fn a_study_takes_another_rule_only_if_its_moves_are_legal_there() {
    let mut state = State::new(1);
    state.apply(Action::OpenFile(String::new(), "board=15x15&moves=g8a1i8a3h7a5h9a7h8".into()));
    state.apply(Action::ChangeRules(game("rule=renju").ruleset()));
    assert_eq!(state.alerts, [Alert::IllegalUnderRule]);
    state.apply(Action::ChangeRules(game("board=15x15&rule=exact").ruleset()));
    assert_eq!(state.game(), &game("board=15x15&rule=exact&moves=g8a1i8a3h7a5h9a7h8"));
}
