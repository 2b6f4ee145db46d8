//! Gravity, on its own board of seven columns and six rows.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // 2  O O O . . . .
    // 1  X X X * . . .
    //    a b c d e f g
    Lesson {
        key: "gravity-four",
        example: Example { game: "rule=gravity&moves=a1a2b1b2c1c2", about: "a1 b1 c1", line: "d1" },
        tasks: [
            Win { game: "rule=gravity&moves=d1d2e1e2f1g1", moves: 1 },
            Win { game: "rule=gravity&moves=d1c1d2e1d3c2", moves: 1 },
            Win { game: "rule=gravity&moves=b1b2c1c2e1e2", moves: 1 },
        ],
    },
    // 2  . X X . . . .
    // 1  X O O O * . .
    //    a b c d e f g
    Lesson {
        key: "gravity-block",
        example: Example { game: "rule=gravity&moves=a1b1b2c1c2d1", about: "b1 c1 d1", line: "e1" },
        tasks: [
            Stop { game: "rule=gravity&moves=g1f1f2e1e2d1", answers: "c1" },
            Stop { game: "rule=gravity&moves=d1e1d2e2c1e3", answers: "e4" },
            Stop { game: "rule=gravity&moves=f1e1e2c1c2b1", answers: "d1" },
        ],
    },
    // 4  . . . * . . .
    // 3  . O X X . . .
    // 2  . X O O . . .
    // 1  X O O X . . .
    //    a b c d e f g
    Lesson {
        key: "gravity-slanting",
        example: Example {
            game: "rule=gravity&moves=a1b1b2c1d1c2c3d2d3b3",
            about: "a1 b2 c3",
            line: "d4",
        },
        tasks: [
            Win { game: "rule=gravity&moves=c1d1d2e1f1e2e3f2f3c2", moves: 1 },
            Win { game: "rule=gravity&moves=f1e1e2d1d2c1b1c2d3c3", moves: 1 },
            Win { game: "rule=gravity&moves=d1c1c2d2d3e1e2e3e4d4", moves: 1 },
        ],
    },
    // 2  . . O O . . .
    // 1  . . X X * . .
    //    a b c d e f g
    Lesson {
        key: "gravity-fork",
        example: Example {
            game: "rule=gravity&moves=c1c2d1d2",
            about: "b1 c1 d1 f1",
            line: "e1 f1 b1",
        },
        tasks: [
            Win { game: "rule=gravity&moves=e1e2f1f2", moves: 2 },
            Win { game: "rule=gravity&moves=c1c2e1e2", moves: 2 },
            Win { game: "rule=gravity&moves=c1e1d1e2c2e3e4d2", moves: 2 },
        ],
    },
    // X at d1 would let O win at d2, so X plays elsewhere.
    // 4  . . * . . . .
    // 3  . X X . . . .
    // 2  O O O . . . .
    // 1  X O X . . . .
    //    a b c d e f g
    Lesson {
        key: "gravity-keep-empty",
        example: Example {
            game: "rule=gravity&moves=c1b1a1b2b3c2c3a2",
            about: "a2 b2 c2 d2",
            line: "c4 d1 d2",
        },
        tasks: [
            Stop {
                game: "rule=gravity&moves=d1d2c1c2d3d4d5c3d6c4c5e1f1e2f2c6e3e4e5e6",
                answers: "a1 g1",
            },
            Stop {
                game: "rule=gravity&moves=d1e1d2d3g1d4d5d6f1f2e2e3c1c2c3f3e4f4f5f6e5e6",
                answers: "a1 b1",
            },
            Stop {
                game: "rule=gravity&moves=d1e1e2d2e3e4d3d4e5e6f1d5d6f2c1f3f4f5f6c2c3c4b1a1",
                answers: "a2",
            },
        ],
    },
    // The key move makes both f1 and f2 winning cells.
    // 4  . . . X . . .
    // 3  . . . O X . .
    // 2  . . . O O . .
    // 1  . . O X X . *
    //    a b c d e f g
    Lesson {
        key: "gravity-stack",
        example: Example {
            game: "rule=gravity&moves=d1d2e1d3d4e2e3c1",
            about: "f1 f2",
            line: "g1 f1 f2",
        },
        tasks: [
            Win { game: "rule=gravity&moves=c1c2d1d2c3b1d3d4c4d5", moves: 2 },
            Win { game: "rule=gravity&moves=c1b1f1a1f2d1c2c3c4e1", moves: 2 },
            Win { game: "rule=gravity&moves=c1d1c2f1f2c3d2f3", moves: 3 },
        ],
    },
    // The key move makes a5 a winning cell. The other columns fill up, and O has to play a4.
    // 6  . . X O X . .
    // 5  . * X X O O .
    // 4  . X O O O X O
    // 3  X O X X O O X
    // 2  O X O O X O X
    // 1  O O X X O X X
    //    a b c d e f g
    Lesson {
        key: "gravity-odd-even",
        example: Example {
            game: "rule=gravity&moves=c1c2d1d2d3d4d5b1c3d6f1e1g1f2e2c4b2e3c5e4c6e5e6a1g2a2g3g4a3b3b4f3f4f5",
            about: "a5 c5 d5",
            line: "b5 f6 g5 b6 g6 a4 a5",
        },
        tasks: [
            Find {
                game: "rule=gravity&moves=c1e1c2d1e2e3c3c4c5c6e4e5e6d2d3b1f1d4d5d6f2f3b2g1f4f5",
                answers: "b3",
            },
            Find {
                game: "rule=gravity&moves=e1c1d1e2e3e4e5c2e6c3c4c5c6d2d3d4d5d6g1f1f2b1b2b3b4a1",
                answers: "f3",
            },
            Find {
                game: "rule=gravity&moves=b1b2e1d1d2c1e2e3e4d3b3e5c2e6f1f2f3c3d4c4c5g1c6d5d6g2",
                answers: "b4",
            },
        ],
    },
];
