//! The classic game. Where the lesson is one of defence, O starts, so that the solver is still X.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // X X *
    // O . .
    // . O .
    Lesson {
        key: "classic-three",
        example: Example { game: "moves=a3a2b3b1", about: "a3 b3", line: "c3" },
        tasks: [
            Win { game: "moves=a1a2b1b3", moves: 1 },
            Win { game: "moves=b3a3b2c2", moves: 1 },
            Win { game: "moves=a1b1b2a3", moves: 1 },
        ],
    },
    // . . .
    // . X .
    // O O *
    Lesson {
        key: "classic-block",
        example: Example { game: "turn=o&moves=a1b2b1", about: "a1 b1", line: "c1" },
        tasks: [
            Stop { game: "turn=o&moves=c3b2b3", answers: "a3" },
            Stop { game: "turn=o&moves=a3b2a1", answers: "a2" },
            Stop { game: "turn=o&moves=b2a3a1", answers: "c3" },
        ],
    },
    // * . .
    // X . O
    // X . O
    Lesson {
        key: "classic-win-first",
        example: Example { game: "moves=a1c1a2c2", about: "a1 a2", line: "a3" },
        tasks: [
            Win { game: "moves=a2a1b2b1", moves: 1 },
            Win { game: "moves=c3b2c1b3", moves: 1 },
            Win { game: "moves=b3a1b1a3", moves: 1 },
        ],
    },
];
