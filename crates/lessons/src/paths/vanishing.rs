//! Vanishing. The board fades only the next mark to go. Where a lesson is about the opponent's
//! oldest mark the solver is O, since O's third move is the one turn on which that mark is faded.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // The mark at a1 goes, so b1 would make no line.
    // 3  * O O
    // 2  . X O
    // 1  X . X
    //    a b c
    Lesson {
        key: "vanishing-oldest",
        example: Example {
            game: "rule=vanishing&moves=a1c2b2c3c1b3",
            about: "a1 b2 c1",
            line: "a3",
        },
        tasks: [
            Win { game: "rule=vanishing&moves=c3c1b2c2b3a1", moves: 1 },
            Win { game: "rule=vanishing&moves=c1c3a2b3b2b1", moves: 1 },
            Win { game: "rule=vanishing&moves=a3a2c1b1c3b2", moves: 1 },
        ],
    },
    // The mark at a1 goes, so a3 needs no block.
    // 3  . . O
    // 2  X * X
    // 1  X O .
    //    a b c
    Lesson {
        key: "vanishing-real-threat",
        example: Example { game: "rule=vanishing&moves=a1b1c2c3a2", about: "a1 a2 c2", line: "b2" },
        tasks: [
            Stop { game: "rule=vanishing&moves=a1a2c3b1a3", answers: "b3" },
            Stop { game: "rule=vanishing&moves=c1b1a3c2a2", answers: "a1" },
            Stop { game: "rule=vanishing&moves=a2b2b3c1a3", answers: "c3" },
        ],
    },
    // 3  X X O
    // 2  O * .
    // 1  X . .
    //    a b c
    Lesson {
        key: "vanishing-blocker",
        example: Example {
            game: "rule=vanishing&moves=a1a2b3c3a3",
            about: "a1 c3",
            line: "b2 c2 a1",
        },
        tasks: [
            Win { game: "rule=vanishing&moves=b1a3a2a1b3", moves: 2 },
            Win { game: "rule=vanishing&moves=c3a1c1b3a2", moves: 2 },
            Win { game: "rule=vanishing&moves=b2c1c2c3b3", moves: 2 },
        ],
    },
];
