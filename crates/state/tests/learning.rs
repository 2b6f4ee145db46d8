//! Progress belongs to a person: stars, their own mistakes and the robots, in tabs and in backups.

use crate::common::*;
use noughts_protocol::{Answer, Question};
use noughts_rules::Level;
use noughts_state::{
    Action, Card, Destination, Dialog, Id, Who,
    learn::LearnView,
    past_games::PastGamesAction,
    saving::Restored,
    screens::{lesson::LessonAction, play::PlayAction},
};
use noughts_testkit::{cell, game, worker::Worker};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// O could have blocked on a3, and would have drawn.
const O_FAILS_TO_BLOCK: &str = "a1 b2 a2 c3 a3";

fn send(tab: &mut Tab, action: impl Into<Action>) {
    let mut worker = Worker::new();
    tab.send(action);
    while let Some(question) = tab.state.question() {
        let answer = worker.ask(&question);
        tab.send(Action::answer(question, Some(answer)));
    }
}

fn learn(tab: &mut Tab, person: Id) -> LearnView {
    tab.send(Action::ChooseLearner(person));
    send(tab, Action::Show(Dialog::Learn));
    tab.state.learn_view(0)
}

fn take_first_lesson(tab: &mut Tab, person: Id) {
    learn(tab, person);
    tab.send(Destination::Lesson("classic-three"));
    while headline(&tab.state) != "Lesson done!" {
        let win = tab.state.game().position().winning_moves().next();
        tab.send(win.map_or(LessonAction::Next.into(), Action::Move));
    }
    tab.send(Destination::Game);
}

fn first_stars(tab: &mut Tab, person: Id) -> u8 {
    learn(tab, person).lessons[0].stars
}

fn after_a_missed_block() -> Tab {
    let mut tab = Browser::default().tab();
    tab.play(O_FAILS_TO_BLOCK);
    tab
}

fn try_mistake(tab: &mut Tab, answer: &str) {
    open_mistake(tab);
    send(tab, Action::Move(cell(answer)));
}

fn open_mistake(tab: &mut Tab) {
    let (fingerprint, _) = learn(tab, TWO).mistakes[0];
    tab.send(Destination::OwnMistake { person: TWO, fingerprint });
}

#[test]
fn a_mistake_that_was_left_and_then_solved_no_longer_waits() {
    let mut tab = after_a_missed_block();
    open_mistake(&mut tab);
    tab.send(Action::Back);
    assert!(steps(&tab.state).contains(&"Back to your puzzle".into()));
    try_mistake(&mut tab, "a3");
    tab.send(Destination::Game);
    assert!(!steps(&tab.state).contains(&"Back to your puzzle".into()));
}

#[test]
fn the_next_mistake_is_the_solvers_whoever_is_chosen_meanwhile() {
    let mut tab = Browser::default().tab();
    tab.play("a1 b1 a2 c3 b2 c1 a3");
    open_mistake(&mut tab);
    send(&mut tab, Action::Hint);
    let board = tab.state.view().board;
    let mut cells = board.game.ruleset().points().zip(&board.cells);
    let (answer, _) = cells.find(|(_, look)| look.hint.is_some()).unwrap();
    send(&mut tab, Action::Move(answer));
    let solved = tab.state.game().clone();
    learn(&mut tab, ONE);
    tab.send(Action::CloseDialog);
    tab.send(step(&tab.state, "Next puzzle"));
    assert_ne!(tab.state.game(), &solved);
}

#[test]
fn a_mistake_comes_back_to_whoever_made_it_until_they_get_it_right() {
    let mut tab = after_a_missed_block();
    assert_eq!(tab.state.question(), None, "nothing is searched during play");
    assert_eq!(learn(&mut tab, ONE).mistakes, []);
    assert_eq!(learn(&mut tab, TWO).mistakes[0].1, game("a1 b2 a2"));
    try_mistake(&mut tab, "c1");
    // Getting it right at the second try does not spare it.
    tab.send(step(&tab.state, "Try again"));
    send(&mut tab, Action::Move(cell("a3")));
    assert_eq!(headline(&tab.state), "Solved!");
    for (days, due) in [(0, 0), (2, 0), (1, 1), (30, 1)] {
        tab.browser.pass_time(days * DAY);
        tab.reload();
        assert_eq!(learn(&mut tab, TWO).mistakes.len(), due);
    }
    try_mistake(&mut tab, "a3");
    tab.browser.pass_time(30 * DAY);
    assert_eq!(learn(&mut tab, TWO).mistakes, []);
}

#[test]
fn a_mistake_that_is_made_again_comes_back_again() {
    let mut tab = after_a_missed_block();
    try_mistake(&mut tab, "a3");
    for cells in [DRAW, O_FAILS_TO_BLOCK] {
        tab.send(PlayAction::NewGame);
        tab.play(cells);
    }
    assert_eq!(learn(&mut tab, TWO).mistakes.len(), 1);
}

#[test]
fn moves_from_a_link_are_nobodys_mistakes() {
    let mut tab = Browser::default().tab();
    tab.send(link("moves=a1b2a2c3"));
    tab.play("a3");
    let shown = learn(&mut tab, TWO);
    assert_eq!((shown.mistakes.len(), shown.is_searching), (0, false));
}

#[test]
fn the_computers_move_goes_before_the_search() {
    let mut tab = after_a_missed_block();
    tab.send(PlayAction::ChooseOpponent(Some(Level::Easy)));
    tab.play("b2");
    tab.send(Action::Show(Dialog::Learn));
    assert!(matches!(tab.state.question(), Some(Question::Move(..))));
}

#[test]
fn two_tabs_add_up() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    take_first_lesson(&mut first, ONE);
    send(&mut second, link("moves=a1b1a2b2&puzzle=1"));
    second.play("a3");
    let shown = learn(&mut browser.tab(), ONE);
    assert_eq!((shown.lessons[0].stars, shown.puzzles[0].1), (3, 1));
}

#[test]
fn a_backup_gives_progress_to_the_same_person_on_another_card() {
    let named = |device, names: [&str; 2]| {
        let mut tab = Browser::device(device).tab();
        tab.send(Action::Rename(ONE, names[0].into()));
        tab.send(Action::Rename(TWO, names[1].into()));
        tab
    };
    let mut there = named(1, ["Ann", "Bob"]);
    there.play(O_FAILS_TO_BLOCK);
    take_first_lesson(&mut there, TWO);
    try_mistake(&mut there, "a3");
    let (backup, mut here) = (there.backup(), named(2, ["Bob", "Ann"]));
    assert!(here.restore(&backup).unwrap().has_progress);
    assert_eq!(here.restore(&backup), Ok(Restored::default()));
    assert_eq!([first_stars(&mut here, ONE), first_stars(&mut here, TWO)], [3, 0]);
    assert_eq!(learn(&mut here, ONE).mistakes, []);
}

#[test]
fn the_stars_of_someone_with_no_name_do_not_go_to_a_stranger() {
    let mut there = Browser::device(1).tab();
    there.send(Action::Rename(ONE, "Ann".into()));
    there.play(X_WINS);
    let mut here = Browser::device(2).tab();
    take_first_lesson(&mut here, ONE);
    here.restore(&there.backup()).unwrap();
    let mut people = here.state.library().people().present();
    let ann = people.find(|person| person.name() == Some("Ann")).unwrap().id;
    drop(people);
    assert_eq!([first_stars(&mut here, ONE), first_stars(&mut here, ann)], [3, 0]);
}

#[test]
fn the_chosen_learner_lasts_until_other_players_sit_down() {
    let mut tab = Browser::default().tab();
    learn(&mut tab, TWO);
    tab.reload();
    assert_eq!(tab.state.learner().id, TWO);
    tab.send(PlayAction::AddPerson(Card::First));
    assert_eq!(Who::Person(tab.state.learner().id), players(&tab.state)[0]);
}

fn beat(level: Level) -> Tab {
    let mut tab = Browser::default().tab();
    tab.send(PlayAction::ChooseOpponent(Some(level)));
    for point in X_WINS.split(' ').map(cell) {
        tab.send(match tab.state.question() {
            Some(question) => Action::answer(question, Some(Answer::Move(point))),
            None => Action::Move(point),
        });
    }
    tab
}

#[test]
fn a_robot_is_beaten_by_one_person_in_one_game_for_as_long_as_that_game_is_kept() {
    let beaten = |tab: &mut Tab, person| -> Vec<Level> {
        learn(tab, person).robots.into_iter().filter(|robot| robot.1).map(|robot| robot.0).collect()
    };
    let mut tab = beat(Level::Medium);
    let won = tab.state.play().record().id;
    assert_eq!([beaten(&mut tab, ONE), beaten(&mut tab, TWO)], [vec![Level::Medium], vec![]]);
    let mut elsewhere = Browser::device(2).tab();
    elsewhere.restore(&tab.backup()).unwrap();
    assert_eq!(beaten(&mut elsewhere, ONE), [Level::Medium]);
    elsewhere.send(link("rule=gravity"));
    assert_eq!(beaten(&mut elsewhere, ONE), []);
    tab.send(PastGamesAction::DeleteGame(won));
    assert_eq!(beaten(&mut tab, ONE), []);
}

#[test]
fn buddys_dial_rises_after_a_win() {
    let mut tab = beat(Level::Buddy);
    assert!(matches!(learn(&mut tab, ONE).dial[..], [before, after] if before < after));
    assert_eq!(learn(&mut tab, TWO).dial, []);
}
