//! The shape of the paths, which needs no search.

use noughts_lessons::{Lesson, all, path};
use noughts_protocol::Goal;
use noughts_testkit::game;
use std::collections::HashSet;

fn path_of(text: &str) -> &'static [Lesson] {
    path(game(text).ruleset())
}

#[test]
fn each_game_has_a_path_under_its_own_rule() {
    let paths = [
        ("classic-", "board=3x3", 6),
        ("gravity-", "rule=gravity", 6),
        ("ultimate-", "rule=ultimate", 6),
        ("gomoku-", "board=15x15", 6),
        ("vanishing-", "rule=vanishing", 3),
        ("misere-", "rule=misere", 3),
        ("renju-", "rule=renju", 3),
    ];
    for (prefix, text, fewest) in paths {
        assert!(path_of(text).len() >= fewest, "{text}");
        for lesson in path_of(text) {
            assert!(lesson.key.starts_with(prefix), "{}", lesson.key);
            for shown in lesson.tasks().into_iter().map(|task| task.game).chain([lesson.example()])
            {
                assert_eq!(path(shown.ruleset()), path_of(text), "{shown}");
            }
        }
    }
    assert!(all().eq(paths.into_iter().flat_map(|(_, text, _)| path_of(text))));
}

#[test]
fn other_boards_share_the_nearest_path() {
    assert_eq!(path_of("board=7x7&win=4"), path_of("board=3x3"));
    assert_eq!(path_of("board=9x9&win=5&rule=exact"), path_of("board=15x15"));
    assert_eq!(path_of("board=20x20&win=8"), path_of("board=15x15"));
    assert_eq!(path_of("board=9x9&win=5&rule=gravity"), path_of("rule=gravity"));
}

#[test]
fn keys_are_unique_and_find_their_lessons() {
    let mut keys = HashSet::new();
    for lesson in all() {
        assert!(keys.insert(lesson.key), "{}", lesson.key);
        assert!(lesson.key.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'));
        assert_eq!(Lesson::find(lesson.key), Some(lesson));
    }
    assert_eq!(Lesson::find("classic"), None);
}

#[test]
fn an_example_is_short_and_points_at_its_board() {
    for lesson in all() {
        let (example, about) = (lesson.example(), lesson.about());
        let line = example.history().len() - example.moves().len();
        assert!((1..=7).contains(&line), "{}", lesson.key);
        assert!(!about.is_empty(), "{}", lesson.key);
        assert!(about.iter().all(|&point| example.ruleset().index(point).is_some()));
    }
}

#[test]
fn tasks_are_new_positions_that_never_get_shorter() {
    let mut seen: HashSet<_> = all().map(|lesson| lesson.example().position().clone()).collect();
    for lesson in all() {
        let tasks = lesson.tasks();
        assert!(tasks.is_sorted_by_key(|task| task.moves), "{}", lesson.key);
        for task in tasks {
            assert!((1..=4).contains(&task.moves), "{task}");
            assert_eq!(task.game.history(), task.game.moves());
            assert!(seen.insert(task.game.position().clone()), "{task}");
        }
    }
}

#[test]
fn the_first_lessons_need_no_words() {
    for lesson in path_of("board=3x3")[..3].iter().chain(&path_of("rule=gravity")[..3]) {
        for task in lesson.tasks() {
            let position = task.game.position();
            let is_plain = match &task.goal {
                Goal::Win => task.moves == 1,
                Goal::Stop(blocks) => blocks
                    .iter()
                    .all(|&block| position.would_win(block, position.to_play().other())),
                _ => false,
            };
            assert!(is_plain, "{task}");
        }
    }
}
