//! The study board and the set-up editor, through the page's state.

use crate::common::*;
use noughts_protocol::Question;
use noughts_rules::{Level, Player, Ruleset, SetupError};
use noughts_state::{
    Action, Alert, Destination, Dialog, List, Notice, State,
    past_games::PastGamesAction,
    screens::{setup::SetupAction, study::StudyAction},
};
use noughts_testkit::{cell, game, worker::Worker};

fn studying() -> State {
    let mut state = State::new(1);
    play(&mut state, X_WINS);
    Worker::new().settle(&mut state, Destination::Review);
    state.apply(Destination::Study);
    state
}

fn size(state: &State) -> usize {
    state.library().studies().newest_first().next().unwrap().size
}

#[test]
fn a_variation_is_kept_and_the_game_never_changes() {
    let mut state = studying();
    let (played, before) = (games(&state), score(&state));
    state.apply(Action::Step(1));
    play(&mut state, "b2 c3");
    assert_eq!((size(&state), remark(&state) == "This is a variation."), (7, true));

    state.apply(StudyAction::Follow(1, vec![cell("b1")]));
    assert_eq!(state.game().at(usize::MAX), game(X_WINS));
    state.apply(StudyAction::RemoveVariation);
    assert_eq!(size(&state), 7);

    state.apply(Destination::Game);
    assert_eq!((games(&state), score(&state)), (played, before));
    state.apply(Destination::Review);
    state.apply(Destination::Study);
    state.apply(StudyAction::Follow(1, vec![cell("b2")]));
    assert_eq!(state.game().history(), game("a1 b2 c3").moves());
    state.apply(StudyAction::RemoveVariation);
    assert_eq!(size(&state), 5);
    state.apply(Action::Undo);
    assert_eq!(size(&state), 7);
}

#[test]
fn a_study_survives_a_reload_and_waits_while_a_game_is_played_from_it() {
    let mut tab = Browser::default().tab();
    tab.send(file("a.sgf", "(;GM[4]SZ[15];B[hh]C[<b>](;W[ih])(;W[ig]))"));
    tab.play("a1");
    let (study, shown) = (tab.browser.studies().remove(0), tab.state.view());
    tab.reload();
    assert_eq!(tab.state.view(), shown);

    tab.send(Destination::GameFromHere(Some(Level::Easy)));
    assert_eq!(tab.state.game(), &game("board=15x15&moves=h8i8a1"));
    assert!(tab.state.is_playing() && tab.state.view().board.takes_moves);
    tab.reload();
    tab.pick(Destination::StoredStudy(study.id));
    assert_eq!(tab.state.view(), shown);
}

#[test]
fn each_game_of_a_file_keeps_its_own_variations() {
    let mut state = State::new(1);
    state.apply(file("", "(;GM[4];B[hh])(;GM[4];B[aa];W[bb])"));
    play(&mut state, "a1");
    state.apply(StudyAction::ShowGame(1));
    assert_eq!(state.game().moves(), [cell("a15"), cell("b14")]);
    state.apply(StudyAction::ShowGame(0));
    assert_eq!(state.game().moves(), [cell("h8"), cell("a1")]);
    assert!(remark(&state) == "This is a variation.");
}

#[test]
fn thinking_goes_on_until_it_is_stopped_or_all_is_proved() {
    let (mut state, mut worker) = (State::new(1), Worker::new());
    state.apply(file("", "board=15x15&moves=h8a1h7o1b14g6"));
    state.apply(StudyAction::ThinkLonger(true));
    let first = state.question().unwrap();
    state.apply(Action::answer(first.clone(), Some(worker.ask(&first))));
    let is_deepening = |state: &State| matches!(state.question(), Some(Question::Candidates(_, 1)));
    assert_eq!(is_deepening(&state), !study_panel(&state).is_settled);
    state.apply(StudyAction::ThinkLonger(false));
    assert!(matches!(state.question(), Some(Question::Judge(_))));

    let mut state = studying();
    state.apply(Action::Step(1));
    worker.settle(&mut state, StudyAction::ThinkLonger(true));
    let values: Vec<_> =
        study_panel(&state).candidates.iter().map(|found| english(&found.worth)).collect();
    assert_eq!(values, ["proved draw", "proved loss in 3", "proved loss in 3"]);
}

#[test]
fn the_end_of_a_won_game_proves_nothing_about_the_candidates_at_its_start() {
    let mut state = State::new(1);
    state.apply(file("", "board=15x15&moves=h8a1h9a2h10a3h11b1h12"));
    Worker::new().settle(&mut state, Action::Step(0));
    let panel = study_panel(&state);
    let proved: Vec<_> = panel.candidates.iter().map(|found| found.is_proved).collect();
    assert_eq!(proved, [false; 3]);
    assert!(!panel.is_settled);
}

#[test]
fn a_position_is_set_up_and_shared_and_an_impossible_one_is_refused() {
    let mut state = State::new(1);
    state.apply(Destination::Setup);
    play(&mut state, "a1 b1 c1");
    assert_eq!(state.feedback().notice, Some(Notice::BadSetup(SetupError::Won(Player::X))));
    state.apply(SetupAction::ChooseTool(Player::O));
    play(&mut state, "c3 b1 b2");
    assert_eq!(state.link_text(), "board=3x3&win=3&setx=a1&seto=c3b2&turn=x");
    state.apply(SetupAction::ChooseTurn(Player::O));
    let link = state.link_text();
    state.apply(Destination::Study);
    assert_eq!((state.game(), state.library().studies().newest_first().count()), (&game(&link), 1));
}

#[test]
fn a_set_up_keeps_its_turn_under_another_rule_and_clear_can_be_undone() {
    let mut state = State::new(1);
    open(&mut state, "rule=renju&setx=h8i8g9&seto=h9g7j9&turn=o");
    state.apply(Destination::Setup);
    state.apply(SetupAction::ChangeRules(Ruleset::GOMOKU));
    let before = state.game().clone();
    assert_eq!(before.position().to_play(), Player::O);
    state.apply(SetupAction::Clear);
    state.apply(Action::Undo);
    assert_eq!(
        (state.game(), &state.library().studies().newest_first().next().unwrap().line),
        (&before, &before)
    );
}

#[test]
fn a_set_up_in_which_o_starts_is_undone_rightly_and_never_scores_against_the_computer() {
    let (mut state, mut worker) = (State::new(1), Worker::new());
    open(&mut state, "seto=a1b2&setx=c3&turn=o&x=best");
    worker.settle(&mut state, Action::Move(cell("a2")));
    state.apply(Action::Undo);
    assert!(state.game().moves().is_empty() && state.view().board.takes_moves);
    open(&mut state, "seto=a1a2&turn=o&x=best");
    play(&mut state, "a3");
    assert_eq!((state.play().actor(), score(&state)), (None, [0, 0, 0]));
}

#[test]
fn the_same_moves_from_another_set_up_are_another_game() {
    let mut state = State::new(1);
    open(&mut state, "setx=a1&moves=b2");
    open(&mut state, "setx=c1&moves=b2");
    assert_eq!((state.game(), games(&state).len()), (&game("setx=c1&moves=b2"), 2));
}

#[test]
fn a_set_up_that_is_left_by_accident_is_kept() {
    let mut state = State::new(1);
    state.apply(Destination::Setup);
    state.apply(SetupAction::ChangeRules(Ruleset::GOMOKU));
    play(&mut state, "h8");
    state.apply(Action::Back);
    assert_eq!(
        state.library().studies().newest_first().next().unwrap().line,
        game("board=15x15&setx=h8")
    );
}

#[test]
fn a_study_takes_another_rule_only_if_its_moves_are_legal_there() {
    let mut state = State::new(1);
    state.apply(file("", "board=15x15&moves=g8a1i8a3h7a5h9a7h8"));
    state.apply(StudyAction::ChangeRules(game("rule=renju").ruleset()));
    assert_eq!(state.feedback().alerts, [Alert::IllegalUnderRule]);
    state.apply(StudyAction::ChangeRules(game("board=15x15&rule=exact").ruleset()));
    assert_eq!(state.game(), &game("board=15x15&rule=exact&moves=g8a1i8a3h7a5h9a7h8"));
}

/// A file with this many different three-move variations, each with a long comment.
fn book(variations: usize) -> String {
    let line = |number: usize| {
        let letter = |place: usize| char::from(b'a' + (place % 15) as u8);
        format!(
            "(;W[{}a];B[{}c];W[{}e]C[{}])",
            letter(number),
            letter(number / 15),
            letter(number / 225),
            "x".repeat(300)
        )
    };
    format!("(;GM[4];B[hh]{})", (0..variations).map(line).collect::<String>())
}

fn lines(browser: &Browser) -> Vec<String> {
    browser
        .studies()
        .iter()
        .map(|study| study.line.to_string().replace("board=15x15&win=5&moves=", ""))
        .collect()
}

#[test]
fn no_number_or_size_of_studies_pushes_one_out() {
    let mut tab = Browser::default().tab();
    for number in 0..60 {
        tab.send(file("a.sgf", &book(if number < 3 { 2000 + number } else { number })));
        tab.play("o1");
        tab.send(Action::Step(1));
        tab.send(Destination::Game);
    }
    let studies = tab.browser.studies();
    assert_eq!(studies.len(), 60);
    tab.send(Action::Show(Dialog::PastGames));
    tab.send(PastGamesAction::ShowMore(List::Studies));
    tab.send(Destination::StoredStudy(studies[59].id));
    assert_eq!(tab.state.game().history().last(), Some(&cell("o1")));
    assert_eq!(tab.state.studied_games()[0].size, studies[59].size);
}

#[test]
fn a_move_in_a_large_study_writes_little_and_survives_a_killed_page() {
    let mut tab = Browser::default().tab();
    tab.send(file("a.sgf", &book(2000)));
    tab.browser.traffic();
    tab.play("o1");
    assert!(tab.browser.traffic() < 5000);
    tab.send_unsettled(Action::Move(cell("o2")));
    assert_eq!(lines(&tab.browser), ["h8a15a13a11o1o2"]);
}

#[test]
fn tabs_that_edit_one_study_or_several_at_once_lose_nothing() {
    let browser = Browser::default();
    let mut one = browser.tab();
    one.send(file("", "(;GM[4];B[hh])"));
    one.play("a1");
    let [mut two, mut three] = [browser.tab(), browser.tab()];
    three.send(file("", "(;GM[4];B[aa])"));
    for cells in [["a2", "a3", "a4"], ["b2", "b3", "b4"]] {
        let mut tabs = [&mut one, &mut two, &mut three];
        tabs.iter_mut()
            .zip(cells)
            .for_each(|(tab, name)| tab.send_unsettled(Action::Move(cell(name))));
        tabs.into_iter().for_each(Tab::settle);
    }
    assert_eq!(lines(&browser), ["a15a4b4", "h8a1a3b3", "h8a1a2b2"]);
}

#[test]
fn a_file_opens_as_it_is_again_and_its_edited_study_stays() {
    let mut tab = Browser::default().tab();
    for cells in ["a1", "a2"] {
        tab.send(file("a.sgf", "(;GM[4];B[hh])"));
        tab.send(file("a.sgf", "(;GM[4];B[hh])"));
        tab.play(cells);
    }
    assert_eq!(lines(&tab.browser), ["h8a2", "h8a1"]);
}

#[test]
fn a_set_up_is_stored_as_it_is_made_and_only_cancel_drops_it() {
    let mut tab = Browser::default().tab();
    tab.send(Destination::Setup);
    tab.play("a1 b2");
    let mut copy = tab.duplicate();
    copy.play("c1");
    copy.send(step(&copy.state, "Cancel"));
    let kept: Vec<_> = tab.browser.studies().into_iter().map(|study| study.line).collect();
    assert_eq!(kept, [game("setx=a1b2")]);
}
