//! How a lesson is written down, and how it is read.

use noughts_protocol::{Goal, Puzzle};
use noughts_rules::{Game, Point};

/// One idea: an example that shows it, and three tasks that practise it.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// This is unique over all games. Saves hold it, so it must never change.
    pub key: &'static str,
    pub(crate) example: Example,
    pub(crate) tasks: [Task; 3],
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Example {
    /// The game text of the position before the key move.
    pub game: &'static str,
    /// The cells that the idea is about, with spaces between them.
    pub about: &'static str,
    /// The key move, and the moves that make its point plain.
    pub line: &'static str,
}

/// A position in game text, with its [`Goal`]. `moves` counts the solver's own moves, and `answers`
/// lists every right one.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Win { game: &'static str, moves: usize },
    WinByFours { game: &'static str, moves: usize },
    Stop { game: &'static str, answers: &'static str },
    Find { game: &'static str, answers: &'static str },
}

impl Lesson {
    /// The lesson with this key, in any game.
    pub fn find(key: &str) -> Option<&'static Self> {
        crate::all().find(|lesson| lesson.key == key)
    }

    /// The position that shows the idea. The cursor is before the key move, and `history` goes on
    /// with that move and the few that make the point plain.
    pub fn example(&self) -> Game {
        let mut game = read_game(self.example.game);
        let cursor = game.moves().len();
        for point in read_cells(self.example.line) {
            game.play(point).expect("an example's line is legal");
        }
        game.at(cursor)
    }

    /// The cells of the example that the idea is about, to be highlighted before the key move.
    pub fn about(&self) -> Vec<Point> {
        read_cells(self.example.about)
    }

    /// The three positions to solve, easiest first.
    pub fn tasks(&self) -> Vec<Puzzle> {
        self.tasks.iter().map(Task::puzzle).collect()
    }
}

impl Task {
    fn puzzle(&self) -> Puzzle {
        let (game, moves, goal) = match *self {
            Self::Win { game, moves } => (game, moves, Goal::Win),
            Self::WinByFours { game, moves } => (game, moves, Goal::WinByFours),
            Self::Stop { game, answers } => (game, 1, Goal::Stop(read_cells(answers))),
            Self::Find { game, answers } => (game, 1, Goal::Find(read_cells(answers))),
        };
        Puzzle { game: read_game(game), moves, goal }
    }
}

fn read_game(text: &str) -> Game {
    text.parse().expect("a lesson holds valid game text")
}

fn read_cells(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|name| name.parse().expect("a lesson names cells")).collect()
}
