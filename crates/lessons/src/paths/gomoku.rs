//! Gomoku. A *four* is one move from five in a row. An *open four* can be completed at either end,
//! and an *open three* is one move from an open four.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // 9  . . . O . .
    // 8  O X X X X *
    // 7  . . O . O .
    //    e f g h i j
    Lesson {
        key: "gomoku-five",
        example: Example {
            game: "board=15x15&moves=h8h9g8g7i8i7f8e8",
            about: "f8 g8 h8 i8",
            line: "j8",
        },
        tasks: [
            Win { game: "board=15x15&moves=h8g8h7i7h9i9h6h5", moves: 1 },
            Win { game: "board=15x15&moves=h8g8g7h7i9i8f6j10", moves: 1 },
            Win { game: "board=15x15&moves=g9g8h9h7i7i9f10i8j6g10", moves: 1 },
        ],
    },
    // 10  . * .
    // 9   X O .
    // 8   . O X
    // 7   X O .
    // 6   . O .
    // 5   . X .
    //     g h i
    Lesson {
        key: "gomoku-block",
        example: Example {
            game: "board=15x15&moves=g7h8i8h7g9h6h5h9",
            about: "h6 h7 h8 h9",
            line: "h10",
        },
        tasks: [
            Stop { game: "board=15x15&moves=h7h8g9g8i9i8j8f8", answers: "e8" },
            Stop { game: "board=15x15&moves=h7h8g9g7i8i9f6j10", answers: "k11" },
            Stop { game: "board=15x15&moves=g8h8h9i8h7g9j8f10e11j6", answers: "i7" },
        ],
    },
    // 10  . . . *
    // 9   O . X .
    // 8   . X O .
    // 7   X O . .
    //     g h i j
    Lesson {
        key: "gomoku-open-four",
        example: Example {
            game: "board=15x15&moves=h8h7g7g9i9i8",
            about: "g7 h8 i9",
            line: "j10 k11 f6",
        },
        tasks: [
            Win { game: "board=15x15&moves=h8h7g8g9i8i10", moves: 2 },
            Win { game: "board=15x15&moves=h7g7h6i8h9g9", moves: 2 },
            Win { game: "board=15x15&moves=h8h7g9i8h9h10i9f9i7g7", moves: 2 },
        ],
    },
    // 9  . X . .
    // 8  O O O *
    // 7  X . . .
    // 6  . . X .
    //    g h i j
    Lesson {
        key: "gomoku-stop-three",
        example: Example {
            game: "board=15x15&moves=h9h8g7g8i6i8",
            about: "g8 h8 i8",
            line: "j8 f8 e8",
        },
        tasks: [
            Stop { game: "board=15x15&moves=g8h8i7h7i10h9", answers: "h6 h10" },
            Stop { game: "board=15x15&moves=h7h8i9g9g6i7", answers: "f10 j6" },
            Stop { game: "board=15x15&moves=g8g7h7f6i10i9", answers: "e5 h8 j10" },
        ],
    },
    // 10  . . . O X
    // 9   . . O . X
    // 8   O X X X *
    // 7   . . O O .
    //     d e f g h
    Lesson {
        key: "gomoku-four-three",
        example: Example {
            game: "board=15x15&moves=g8g7f8f9h9g10e8d8h10f7",
            about: "e8 f8 g8 h9 h10",
            line: "h8 i8 h7 h6 h11",
        },
        tasks: [
            Win { game: "board=15x15&moves=g8h8g7h7h9f7g6g5i9i6", moves: 3 },
            Win { game: "board=15x15&moves=h8h7g7g8i8j8f6e5i7g6", moves: 3 },
            Win { game: "board=15x15&moves=h7h8g9g8i8i7i9h10f9e9", moves: 3 },
        ],
    },
    // 8  . . * . O
    // 7  O X O X .
    // 6  X . O . X
    //    f g h i j
    Lesson {
        key: "gomoku-double-three",
        example: Example {
            game: "board=15x15&moves=g7h7i7h6f6f7j6j8",
            about: "f6 g7 i7 j6",
            line: "h8 i9 g9 f10 k5",
        },
        tasks: [
            Win { game: "board=15x15&moves=h8h9g8g7i9h7i10j10", moves: 3 },
            Win { game: "board=15x15&moves=h8i7h7g8i8g6j7i9", moves: 3 },
            Win { game: "board=15x15&moves=h9h7g9f9f7i8g6f6", moves: 3 },
        ],
    },
    // O has an open three, but never gets the time to use it.
    // 8  . O . X . . .
    // 7  O O . . . . .
    // 6  . O . X . . X
    // 5  . . O * . X .
    // 4  . . . X . . .
    //    e f g h i j k
    Lesson {
        key: "gomoku-fours",
        example: Example {
            game: "board=15x15&moves=h8f8h6f6k6g5j5e7h4f7",
            about: "h4 h6 h8 j5 k6",
            line: "h5 h7 h3 h2 i4 g2 l7",
        },
        tasks: [
            WinByFours { game: "board=15x15&moves=h8f8g9g7h6h7i7f7g6f10", moves: 3 },
            WinByFours { game: "board=15x15&moves=h8h9i9i7g7f6g8k11i8f8g9g6", moves: 4 },
            WinByFours { game: "board=15x15&moves=h8j10h10i11j8g13h12f12k9e11", moves: 4 },
        ],
    },
];
