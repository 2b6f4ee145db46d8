//! Comments, labels, names and the other edits of a study, and what a file shows.

use crate::common::*;
use noughts_rules::notes::LabelKind;
use noughts_state::{Action, Destination, Dialog, List, State, screens::study::StudyAction};
use noughts_testkit::{cell, game, worker::Worker};

const FILE: &str = "(;GM[4]PB[Ann]BR[3d]EV[Cup]DT[2024-05-01]RE[W+R];B[hh]LB[ig:A]TR[hh]XY[z](;W[ig]N[main]BM[1])(;W[ih]))";

fn saved(state: &State) -> String {
    noughts_formats::write_sgf(&studied(state))
}

fn inscriptions(state: &State) -> Vec<String> {
    state.view().board.cells.iter().filter_map(|look| Some(look.inscription?.text())).collect()
}

#[test]
fn a_file_shows_its_details_and_labels() {
    let mut state = State::new(1);
    state.apply(file("cup.sgf", FILE));
    let panel = study_panel(&state);
    assert_eq!(
        english(&panel.details),
        "Black: Ann (3d) · Cup · 2024-05-01 · White wins, by resignation"
    );
    assert_eq!((&*panel.commentary, &*panel.file_stem), ("main", "cup"));
    state.apply(Action::Step(1));
    assert_eq!(inscriptions(&state), ["△", "A"]);
}

#[test]
fn every_edit_is_stored_and_undone_in_turn() {
    let mut tab = Browser::default().tab();
    tab.send(file("cup.sgf", FILE));
    tab.send(StudyAction::Follow(1, vec![cell("i8")]));
    let edits: [Vec<Action>; 6] = [
        vec![
            StudyAction::TypeComment("G".into()).into(),
            StudyAction::TypeComment("Good]".into()).into(),
            Action::CloseDialog,
        ],
        vec![
            StudyAction::Label(Some(LabelKind::Letter)).into(),
            Action::Move(cell("h8")),
            StudyAction::Label(None).into(),
        ],
        vec![StudyAction::TypeName("Mine".into()).into(), Action::Back],
        vec![StudyAction::MakeMainLine.into()],
        vec![StudyAction::Transform(5).into()],
        vec![Action::Move(cell("a1"))],
    ];
    let mut forms = vec![saved(&tab.state)];
    for actions in edits {
        tab.send(Action::Show(Dialog::Annotate));
        actions.into_iter().for_each(|action| tab.send(action));
        forms.push(saved(&tab.state));
    }
    tab.pick(Destination::StoredStudy(tab.browser.studies()[0].id));
    assert_eq!(studied(&tab.state)[0].main_line(), game("board=15x15&moves=h8h7a1"));
    for part in [r"C[Good\]]LB[hh:A]", "GN[Mine]", "LB[ii:A]TR[hh]XY[z]", "N[main]BM[1]", "RE[W+R]"]
    {
        assert!(saved(&tab.state).contains(part), "{part} in {}", saved(&tab.state));
    }
    tab.send(Action::Show(Dialog::PastGames));
    assert_eq!(
        english(&tab.state.past_games().entries(List::Studies, tab.state.library()).0[0].title),
        "Mine"
    );
    while let Some(form) = forms.pop() {
        tab.reload();
        assert!(saved(&tab.state) == form && forms.last() != Some(&form), "{form}");
        tab.send(Action::Undo);
    }
    assert_eq!((tab.browser.studies().len(), tab.browser.studies()[0].size), (1, 3));
}

#[test]
fn a_comment_that_is_being_typed_survives_a_killed_page() {
    let mut tab = Browser::default().tab();
    tab.send(file("", FILE));
    tab.send(Action::Show(Dialog::Annotate));
    tab.send_unsettled(StudyAction::TypeComment("half a th".into()));
    assert_eq!(study_panel(&tab.browser.tab().state).comment, "half a th");
}

#[test]
fn a_proved_win_says_in_how_many_moves() {
    for (text, worth) in [
        ("moves=a1b1a2b2", "proved win in 1"),
        ("board=15x15&moves=h8a1i8a3j8a5", "proved win in 2"),
    ] {
        let mut state = State::new(1);
        Worker::new().settle(&mut state, file("", text));
        assert_eq!(english(&study_panel(&state).candidates[0].worth), worth);
    }
}

#[test]
fn a_huge_file_lists_only_what_is_near() {
    let alternatives: String = ('a'..='o').map(|column| format!("(;W[{column}a])")).collect();
    let mut state = State::new(1);
    state.apply(file("", &format!("(;B[hh]{alternatives})").repeat(5000)));
    let panel = study_panel(&state);
    assert!(panel.titles.len() < 130 && panel.titles.last().unwrap().0 == 4999);
    assert_eq!((panel.moves.len(), panel.moves[4].folded), (5, 11));
    state.apply(StudyAction::Unfold(1));
    assert_eq!(study_panel(&state).moves.len(), 16);
}

#[test]
fn a_files_name_and_its_faults_are_said_plainly() {
    let mut state = State::new(1);
    state.apply(file("", "(;GM[4]RU[Caro];B[hh])"));
    let message = |alert| english(&noughts_state::words::alerts::message(alert));
    assert!(message(&state.feedback().alerts[0]).contains("“Caro”"));
    let refusal =
        noughts_state::Alert::BadFile("a\u{202e}b".into(), noughts_protocol::FileError::Empty);
    assert!(!message(&refusal).contains('\u{202e}'));
}
