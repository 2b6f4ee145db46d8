//! The classic game. Where a lesson is about defence, O starts, so that the solver is still X.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // 3  X X *
    // 2  O . .
    // 1  . O .
    //    a b c
    Lesson {
        key: "classic-three",
        example: Example { game: "moves=a3a2b3b1", about: "a3 b3", line: "c3" },
        tasks: [
            Win { game: "moves=a1a2b1b3", moves: 1 },
            Win { game: "moves=b3a3b2c2", moves: 1 },
            Win { game: "moves=a1b1b2a3", moves: 1 },
        ],
    },
    // 3  . . .
    // 2  . X .
    // 1  O O *
    //    a b c
    Lesson {
        key: "classic-block",
        example: Example { game: "turn=o&moves=a1b2b1", about: "a1 b1", line: "c1" },
        tasks: [
            Stop { game: "turn=o&moves=c3b2b3", answers: "a3" },
            Stop { game: "turn=o&moves=a3b2a1", answers: "a2" },
            Stop { game: "turn=o&moves=b2a3a1", answers: "c3" },
        ],
    },
    // 3  * . .
    // 2  X . O
    // 1  X . O
    //    a b c
    Lesson {
        key: "classic-win-first",
        example: Example { game: "moves=a1c1a2c2", about: "a1 a2", line: "a3" },
        tasks: [
            Win { game: "moves=a2a1b2b1", moves: 1 },
            Win { game: "moves=c3b2c1b3", moves: 1 },
            Win { game: "moves=b3a1b1a3", moves: 1 },
        ],
    },
    // 3  O . .
    // 2  X * .
    // 1  X O .
    //    a b c
    Lesson {
        key: "classic-fork",
        example: Example { game: "moves=a1b1a2a3", about: "a1 a2 c2 c3", line: "b2 c3 c2" },
        tasks: [
            Win { game: "moves=a1b1c1a3", moves: 2 },
            Win { game: "moves=a1b1b3b2", moves: 2 },
            Win { game: "moves=c1c3b3a3", moves: 2 },
        ],
    },
    // O at b2 would threaten both a3 and c3.
    // 3  . . .
    // 2  . * .
    // 1  O X O
    //    a b c
    Lesson {
        key: "classic-stop-fork",
        example: Example { game: "turn=o&moves=a1b1c1", about: "a1 c1 a3 c3", line: "b2 b3" },
        tasks: [
            Stop { game: "turn=o&moves=a3b3c2", answers: "b2" },
            Stop { game: "turn=o&moves=a1c1b3", answers: "c3" },
            Stop { game: "turn=o&moves=a1c3b2", answers: "c1 a3" },
        ],
    },
    // 3  O . .
    // 2  . * .
    // 1  . . .
    //    a b c
    Lesson {
        key: "classic-first-reply",
        example: Example { game: "turn=o&moves=a3", about: "a3", line: "b2" },
        tasks: [
            Stop { game: "turn=o&moves=c1", answers: "b2" },
            Stop { game: "turn=o&moves=b2", answers: "a1 c1 a3 c3" },
            Stop { game: "turn=o&moves=c3", answers: "b2" },
        ],
    },
    // 3  . . O
    // 2  . . .
    // 1  X . *
    //    a b c
    Lesson {
        key: "classic-trap",
        example: Example { game: "moves=a1c3", about: "a1 c1 a3", line: "c1 b1 a3 b2 a2" },
        tasks: [
            Win { game: "moves=a3c3", moves: 3 },
            Win { game: "moves=c1b1", moves: 3 },
            Win { game: "moves=b1a2", moves: 3 },
        ],
    },
];
