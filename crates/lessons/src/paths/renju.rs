//! Renju, where X is Black. Every task is won by fours, so the defender's replies are forced.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // X may not play j8, which would make two fours.
    // 12  . . . . O
    // 11  . . . . X
    // 10  . . . O X
    // 9   . . O O X
    // 8   * X X X .
    // 7   . O . O .
    //     f g h i j
    Lesson {
        key: "renju-forbidden",
        example: Example {
            game: "rule=renju&moves=h8h9i8i9j9i7j10i10j11j12g8g7",
            about: "g8 h8 i8 j8 j9 j10 j11",
            line: "f8 j8 e8",
        },
        tasks: [
            WinByFours { game: "rule=renju&moves=g8f9f8h9g9f7e8d8i8h10g10i7j8k8g11g12", moves: 1 },
            WinByFours { game: "rule=renju&moves=h8g8g9i7h7g7f9f10e9d9h6i8", moves: 2 },
            WinByFours { game: "rule=renju&moves=h8g7f7f8h6g9g6h10e7g10e8d9", moves: 3 },
        ],
    },
    // 8  * X X X O
    // 7  . X O O O
    // 6  . . X . O
    //    e f g h i
    Lesson {
        key: "renju-four-three",
        example: Example {
            game: "rule=renju&moves=h8h7g8g7f8i7f7i8g6i6",
            about: "f8 g8 h8 f7 g6",
            line: "e8 d8 d9 c10 h5",
        },
        tasks: [
            WinByFours { game: "rule=renju&moves=h8j10g8h9g9i7i8j8i11j11", moves: 3 },
            WinByFours { game: "rule=renju&moves=h8g9h9g8h7h10g7e7f8i9", moves: 3 },
            WinByFours { game: "rule=renju&moves=h8g9i9g7g8h7h10f7f8e8", moves: 3 },
        ],
    },
    // X may not block at i7, which would make two open threes.
    // 9  . . X . . .
    // 8  . . O X . .
    // 7  X O O O . *
    // 6  . . . X . .
    // 5  . . X . . .
    //    e f g h i j
    Lesson {
        key: "renju-trap",
        example: Example {
            game: "rule=renju&moves=h8g7h6g8g9h7g5f7e7",
            about: "f7 g7 h7 i7",
            line: "j7 k7 i7",
        },
        tasks: [
            WinByFours { game: "rule=renju&moves=h8h9g9g8h10i10j11i9h11i8i7", moves: 2 },
            WinByFours { game: "rule=renju&moves=h8h6g8h9i8f8g9j8i7j6j9j4h7", moves: 2 },
            WinByFours { game: "rule=renju&moves=h8g8h9g10h10h7g9f9e10h11i12g7f11", moves: 3 },
        ],
    },
];
