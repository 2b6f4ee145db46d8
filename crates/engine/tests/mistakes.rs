//! A side's mistakes in a finished game, as puzzles.

use crate::puzzle_proofs::{move_loses_within, move_wins_within, open, wins_within};
use noughts_protocol::{Answer, Goal, Puzzle, Question};
use noughts_rules::{Game, Player};
use noughts_testkit::{cell, game, random_game, worker::Worker};

fn mistakes(game: &Game, side: Player) -> Vec<Puzzle> {
    let Answer::Mistakes(found) = Worker::new().ask(&Question::Mistakes(game.clone(), side)) else {
        panic!("no answer")
    };
    found
}

fn stop(text: &str, answers: &[&str]) -> Puzzle {
    Puzzle::stop(game(text), answers.iter().map(|name| cell(name)).collect())
}

#[test]
fn a_missed_block_counts_even_in_a_game_that_was_lost_anyway() {
    let found = mistakes(&game("rule=vanishing&moves=a2b1b2a3c2"), Player::O);
    assert_eq!(found[0], stop("rule=vanishing&moves=a2b1b2", &["c2"]));
}

#[test]
fn a_win_in_one_that_was_passed_over_comes_once() {
    let found = mistakes(&game("board=9x9&moves=a1a9b1c9c1e9d1g9a5i9c5i7e1"), Player::X);
    assert_eq!(found, [Puzzle::win(game("board=9x9&moves=a1a9b1c9c1e9d1g9a5i9"), 1)]);
}

#[test]
fn a_slower_win_is_no_mistake() {
    // X could make an open four, but first makes a four that O must block.
    let setup = "board=9x9&setx=c5d5e5a1a2a3&seto=a9c9i9i1&turn=x";
    assert_eq!(mistakes(&game(&format!("{setup}&moves=a4a5f5b5g5")), Player::X), []);
}

#[test]
fn every_move_that_holds_is_an_answer() {
    let found = mistakes(&game("moves=a1a3c3b2c1b1c2"), Player::O);
    assert_eq!(found, [stop("moves=a1", &["b2"])]);
    let found = mistakes(&game("board=15x15&moves=g8a1h8o1i8a15j8k8f8"), Player::O);
    assert_eq!(found, [stop("board=15x15&moves=g8a1h8o1i8", &["f8", "j8"])]);
}

#[test]
fn a_four_is_an_answer_only_if_the_defence_can_follow_it() {
    // O can make a four at a4 or a5, and then still block the three.
    let one_three = "board=15x15&setx=g8h8i8o1&seto=a1a2a3o15&turn=o";
    let found = mistakes(&game(&format!("{one_three}&moves=o13j8k8f8")), Player::O);
    assert_eq!(found, [stop(one_three, &["a4", "a5", "f8", "j8"])]);
    // Against two threes the fours only put the loss off, so O had nothing better.
    let two_threes = "board=15x15&setx=g8h8i8g12h12i12&seto=a1a2a3o15&turn=o";
    assert_eq!(mistakes(&game(&format!("{two_threes}&moves=o13j8k8f8")), Player::O), []);
}

#[test]
fn mistakes_in_random_games_are_true_and_their_links_open() {
    let mut count = 0;
    for board in [
        "board=3x3",
        "board=5x5&win=4&rule=exact",
        "board=6x6&rule=renju",
        "rule=gravity",
        "rule=ultimate",
        "rule=vanishing",
        "board=4x4&win=3&rule=misere",
    ] {
        for (side, seed) in Player::BOTH.into_iter().cycle().zip(0..6) {
            let game = random_game(game(board).ruleset(), 100, seed);
            let found = mistakes(&game, side);
            assert!(found.len() <= 2);
            for puzzle in found {
                check(&puzzle, &game, side);
                count += 1;
            }
        }
    }
    assert!(count > 30, "{count}");
}

fn check(puzzle: &Puzzle, game: &Game, side: Player) {
    let (position, played) = (puzzle.game.position(), game.moves()[puzzle.game.moves().len()]);
    assert!(game.passes_through(&puzzle.game) && position.to_play() == side, "{puzzle}");
    assert_eq!(puzzle.game.history(), puzzle.game.moves(), "{puzzle} can be redone");
    assert_eq!(open(&puzzle.to_string()).as_ref(), Ok(puzzle));
    let Goal::Stop(answers) = &puzzle.goal else {
        assert!(wins_within(position, puzzle.moves), "{puzzle}");
        return assert!(!move_wins_within(position, played, puzzle.moves), "{puzzle}");
    };
    assert!(!answers.contains(&played), "{puzzle}");
    assert!((1..=3).any(|moves| move_loses_within(position, played, moves)), "{puzzle}");
    assert!(answers.iter().all(|&answer| !position.loses_at_once(answer)), "{puzzle}");
}
