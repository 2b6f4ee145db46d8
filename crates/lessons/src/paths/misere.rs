//! Misère. The last task of a lesson may be on 4×4, where there is more to choose from.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // 3  . O O
    // 2  X X .
    // 1  X * O
    //    a b c
    Lesson {
        key: "misere-avoid-three",
        example: Example {
            game: "rule=misere&moves=a1c1a2b3b2c3",
            about: "a1 a2 b2 a3 c2",
            line: "b1",
        },
        tasks: [
            Find { game: "rule=misere&moves=a1c1a3b2b3c2", answers: "b1" },
            Find { game: "rule=misere&moves=a1b1a3b2c3c2", answers: "c1" },
            Find {
                game: "rule=misere&board=4x4&win=3&moves=c2d3a4a1a2c1d4c3c4d2",
                answers: "b1 d1",
            },
        ],
    },
    // 3  X . *
    // 2  O O .
    // 1  X O X
    //    a b c
    Lesson {
        key: "misere-no-safe-square",
        example: Example { game: "rule=misere&moves=a1b2c1b1a3a2", about: "b3 c2", line: "c3 c2" },
        tasks: [
            Win { game: "rule=misere&moves=a1c2a3c3b3a2", moves: 1 },
            Win { game: "rule=misere&moves=a1a3a2b2b1c3", moves: 1 },
            Win { game: "rule=misere&board=4x4&win=3&moves=a3d3d2c3a4c2b4b2", moves: 1 },
        ],
    },
    // 3  . . *
    // 2  . X .
    // 1  O . .
    //    a b c
    Lesson {
        key: "misere-mirror",
        example: Example {
            game: "rule=misere&moves=b2a1",
            about: "a1 b2",
            line: "c3 b1 b3 a2 c2 c1",
        },
        tasks: [
            Find { game: "rule=misere&moves=b2c2", answers: "a2" },
            Find { game: "rule=misere&moves=b2c1a3b1", answers: "b3" },
            Find { game: "rule=misere&moves=b2b1b3a3", answers: "c1" },
        ],
    },
];
