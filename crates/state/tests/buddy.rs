//! An opponent that fits: Buddy's dial, and the offer of another level.

use crate::common::*;
use noughts_protocol::{Answer, Question};
use noughts_rules::{Level, Player, Ruleset, Strength, Variant};
use noughts_state::{
    Action, Card, State, past_games::PastGamesAction, screens::play::PlayAction, view::Panel,
};
use noughts_testkit::cell;

fn against(level: Level) -> Tab {
    let mut tab = Browser::default().tab();
    tab.send(PlayAction::ChooseOpponent(Some(level)));
    tab
}

fn play_for_both(tab: &mut Tab, cells: &str) {
    for point in cells.split(' ').map(cell) {
        tab.send(match tab.state.question() {
            Some(question) => Action::answer(question, Some(Answer::Move(point))),
            None => Action::Move(point),
        });
    }
}

/// Starts a game of Classic, and has this card win it.
fn win(tab: &mut Tab, card: Card) {
    tab.send(PlayAction::NewGame);
    play_for_both(tab, if starter(&tab.state) == card { X_WINS } else { "c3 a1 b1 a2 b2 a3" });
}

fn strength(state: &State) -> Strength {
    let record = state.play().record();
    Player::BOTH.into_iter().find_map(|side| record.strength(side)).unwrap()
}

fn next_strength(tab: &mut Tab) -> Strength {
    tab.send(PlayAction::NewGame);
    strength(&tab.state)
}

#[test]
fn the_computer_starts_as_buddy_who_says_that_it_plays_to_match() {
    let mut state = State::new(1);
    let Panel::Match(bar) = state.view().panel else { panic!("there is no choice of opponent") };
    state.apply(PlayAction::ChooseOpponent(Some(bar.level)));
    let [_, card] = state.view().cards.unwrap();
    assert_eq!(
        [card.name.clone(), card.detail().unwrap()].map(|text| english(&text)),
        ["Buddy", "Plays to match you"]
    );
}

#[test]
fn buddy_follows_the_results_of_each_person_in_each_game() {
    let mut tab = against(Level::Buddy);
    let at_first = strength(&tab.state);
    win(&mut tab, Card::First);
    let after_a_win = next_strength(&mut tab);
    assert!(after_a_win > at_first);
    tab.reload();
    assert_eq!(next_strength(&mut tab), after_a_win);

    let gravity = Ruleset::of(Variant::Gravity, Ruleset::GOMOKU.size()).unwrap();
    tab.send(PlayAction::ChangeBoard(gravity));
    assert_eq!(strength(&tab.state), Strength::of(Level::Buddy, gravity));
    tab.send(PlayAction::ChangeBoard(Ruleset::CLASSIC));
    tab.send(PlayAction::AddPerson(Card::First));
    assert_eq!(strength(&tab.state), at_first);
    win(&mut tab, Card::Second);
    assert!(next_strength(&mut tab) < at_first);
}

#[test]
fn buddy_never_moves_the_dial_during_a_game() {
    let mut tab = against(Level::Buddy);
    let at_first = strength(&tab.state);
    play_for_both(&mut tab, "b2 a1");
    win(&mut tab.duplicate(), Card::First);
    tab.hear();
    tab.reload();
    tab.play("c3");
    assert!(matches!(tab.state.question(), Some(Question::Move(_, asked, _)) if asked == at_first));
}

#[test]
fn a_result_that_is_undone_or_deleted_moves_nothing_and_a_backup_keeps_the_dial() {
    let mut tab = against(Level::Buddy);
    let at_first = strength(&tab.state);
    win(&mut tab, Card::First);
    tab.send(Action::Undo);
    assert_eq!(next_strength(&mut tab), at_first);

    win(&mut tab, Card::First);
    let (won, after_a_win) = (tab.state.play().record().id, next_strength(&mut tab));
    let mut elsewhere = Browser::device(2).tab();
    elsewhere.restore(&tab.backup()).unwrap();
    elsewhere.send(PlayAction::ChooseOpponent(Some(Level::Buddy)));
    assert_eq!(next_strength(&mut elsewhere), after_a_win);

    tab.send(PastGamesAction::DeleteGame(won));
    assert_eq!(next_strength(&mut tab), at_first);
}

#[test]
fn a_run_of_three_brings_one_offer_of_the_next_level() {
    for (level, winner, offered) in [
        (Level::Easy, Card::First, Some("Medium")),
        (Level::Easy, Card::Second, Some("Beginner")),
        (Level::Beginner, Card::Second, Some("Buddy")),
        (Level::Best, Card::First, None),
        (Level::Buddy, Card::First, None),
    ] {
        let mut tab = against(level);
        for game in 1..=6 {
            win(&mut tab, winner);
            let offer = steps(&tab.state)
                .into_iter()
                .find(|step| !["Play again", "Review", "Finish"].contains(&step.as_str()));
            assert_eq!(offer.as_deref(), offered.filter(|_| game == 3), "{level}, game {game}");
        }
    }
}

#[test]
fn taking_the_offer_starts_a_game_at_that_level() {
    let mut tab = against(Level::Easy);
    (0..3).for_each(|_| win(&mut tab, Card::First));
    assert_eq!(remark(&tab.state), "Three wins in a row! Ready for Medium?");
    tab.send(step(&tab.state, "Medium"));
    assert_eq!(strength(&tab.state), Strength::of(Level::Medium, Ruleset::CLASSIC));
    assert!(tab.state.game().moves().is_empty());
}
