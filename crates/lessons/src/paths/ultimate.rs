//! Ultimate. It cannot be set up, so each position is a short game whose last move lights the
//! board to play in.

use crate::lesson::{Example, Lesson, Task::*};

pub const LESSONS: &[Lesson] = &[
    // 9  . . . | . . . | . . .
    // 8  . . . | . O . | O . .
    // 7  . . . | . . . | . . .
    //    ------+-------+------
    // 6  . . . | * X X | . . .
    // 5  . . . | . . . | . . .
    // 4  . X . | . . . | . . .
    //    ------+-------+------
    // 3  . . . | . . . | . . .
    // 2  . . . | . O . | . . .
    // 1  . . . | . . . | . . .
    //    a b c   d e f   g h i
    Lesson {
        key: "ultimate-small-board",
        example: Example { game: "rule=ultimate&moves=e6e8f6g8b4e2", about: "e6 f6", line: "d6" },
        tasks: [
            Find { game: "rule=ultimate&moves=a3a7c3i9g7a1", answers: "b3" },
            Find { game: "rule=ultimate&moves=a5a4b1d2b5d6b8d5", answers: "c5" },
            Find { game: "rule=ultimate&moves=h5f4h3d7b2f5g4c2", answers: "i6" },
        ],
    },
    // X at h2 would send O to the middle board, to win it at e4.
    // 9  . . . | . . . | . . .
    // 8  . . . | . . . | . . .
    // 7  . . . | . . . | . . .
    //    ------+-------+------
    // 6  . . . | . . . | . . .
    // 5  . . . | . X . | . . .
    // 4  . . . | O . O | . . .
    //    ------+-------+------
    // 3  . . . | . . . | * . .
    // 2  . X . | . . . | . . .
    // 1  . . . | . . . | . . .
    //    a b c   d e f   g h i
    Lesson {
        key: "ultimate-send",
        example: Example { game: "rule=ultimate&moves=e5d4b2f4", about: "d4 e4 f4", line: "g3 b9" },
        tasks: [
            Find { game: "rule=ultimate&moves=e8d4b2f6h8d5b6d9b9f9h7e3e7e2", answers: "f4 f5 d6" },
            Find { game: "rule=ultimate&moves=a4a3a7b2e6e8f4h1e3f9h9d9c7h3", answers: "e7 d8 f8" },
            Find { game: "rule=ultimate&moves=c1g1c2i5i6h7f1h2f5h5f4h3f9i7", answers: "h1 g2 g3" },
        ],
    },
    // X at g3 would send O to the board that O has won.
    // 9  X . . | . . . | . . .
    // 8  . . . | . . . | . . .
    // 7  O O O | . . . | . . .
    //    ------+-------+------
    // 6  . . . | . . . | . . .
    // 5  . . . | . . . | . . .
    // 4  . . . | . . . | . . .
    //    ------+-------+------
    // 3  X . . | X . . | . . .
    // 2  . . . | . . . | . * .
    // 1  . . . | . . . | . . .
    //    a b c   d e f   g h i
    Lesson {
        key: "ultimate-free-choice",
        example: Example {
            game: "rule=ultimate&moves=a9a7a3b7d3c7",
            about: "a7 b7 c7",
            line: "h2 f5",
        },
        tasks: [
            Find {
                game: "rule=ultimate&moves=a3c9h8e5e4f3h9d7b3f9h7d1c3e8f5h5",
                answers: "f4 d5 d6",
            },
            Find {
                game: "rule=ultimate&moves=b5d6b9d9b8d4b1d2a5a4a1c1h2d5c5g6b7d1",
                answers: "c2 b3 c3",
            },
            Find {
                game: "rule=ultimate&moves=h4f2h5d5c5i4h3f8h6f7h1d2b4e2e6e7h2e5",
                answers: "d4 d6 f6",
            },
        ],
    },
    // 9  . . X | . . X | O . .
    // 8  . . X | . . X | X X X
    // 7  . . * | . . X | . . .
    //    ------+-------+------
    // 6  . . O | . . O | O O O
    // 5  . . . | . . . | . . .
    // 4  . . . | . . . | . . .
    //    ------+-------+------
    // 3  . . . | . . . | O O .
    // 2  . . . | . . . | . . .
    // 1  . . . | . . . | . . .
    //    a b c   d e f   g h i
    Lesson {
        key: "ultimate-three-boards",
        example: Example {
            game: "rule=ultimate&moves=f9g9c8i6g8c6h8f6i8h6f8g6c9h3f7g3",
            about: "c8 c9 f7 f8 f9 g8 h8 i8",
            line: "c7",
        },
        tasks: [
            Win { game: "rule=ultimate&moves=d6c9i9h8f4i3i8i6i7g1a1b2e5h2b1d1", moves: 1 },
            Win { game: "rule=ultimate&moves=i7g3a8c6i8g6b8f6i9h6d9a9c8i6f7h3", moves: 1 },
            Win { game: "rule=ultimate&moves=b4d2b6d8b5d5c8g5a8g6b8d6b2d4c1g2", moves: 1 },
        ],
    },
    // O would win the game at d5.
    // 9  . . . | . . O | . . .
    // 8  . . . | . . O | * . .
    // 7  . . . | . . O | . X .
    //    ------+-------+------
    // 6  . . . | . X . | . X .
    // 5  . . . | . O O | . X .
    // 4  . . . | . . . | . X .
    //    ------+-------+------
    // 3  . . . | . . O | . X .
    // 2  . . . | . . O | . X .
    // 1  . . . | . . O | . X .
    //    a b c   d e f   g h i
    Lesson {
        key: "ultimate-keep-out",
        example: Example {
            game: "rule=ultimate&moves=h6f7h3f8h4f2h5f5h2e5e6f9h7f1h1f3",
            about: "d5 e5 f5",
            line: "g8 a6",
        },
        tasks: [
            Stop {
                game: "rule=ultimate&moves=h4f2i4g2b4d2c4h2e4e2f4i2g4a2a4a3",
                answers: "b8 a9 b9 c9",
            },
            Stop {
                game: "rule=ultimate&moves=d3b8d4b2d6b9d9b7d2b5d5a4a1b1d1b3",
                answers: "f7 f8 e9 f9",
            },
            Stop {
                game: "rule=ultimate&moves=b8f6h8e6e8d6a8a6c8g6g5c6i8i6g8b6",
                answers: "d7 e7 f7 e9",
            },
        ],
    },
    // X would win the game at g1. Each reply sends X there, or gives a free choice.
    // 9  X O . | X . . | . . .
    // 8  X O . | . . . | . . .
    // 7  X . . | . * . | X . .
    //    ------+-------+------
    // 6  O . . | X . . | X . .
    // 5  . O . | X . . | . . .
    // 4  . . O | X . . | . . .
    //    ------+-------+------
    // 3  O . . | X O O | X . .
    // 2  . O . | . . O | X . .
    // 1  . . O | . O . | . . .
    //    a b c   d e f   g h i
    Lesson {
        key: "ultimate-no-way-out",
        example: Example {
            game: "rule=ultimate&moves=a7c1g2a6a8c4g3b9d9b8d4a3a9b2d5b5d6f2g6e1d3f3g7e3",
            about: "d1 f1 d2 e2 g1",
            line: "e7 f1 g1",
        },
        tasks: [
            Win {
                game: "rule=ultimate&moves=g5c5i5i4h2f5h5f6i8e5d5c4h1e3e8d4a2c6h8e2g8d3c8d1",
                moves: 2,
            },
            Win {
                game: "rule=ultimate&moves=e6e8f6g9b9f7i1g3c9i7h1e2d4c1h3d9b8d6a7b2f5h5d5b6e4f1",
                moves: 2,
            },
            Win {
                game: "rule=ultimate&moves=b3e8f4g1c2i6i9g7a2a4b1d1c3h8e4f3i8g4a1a3c7i3h9f9i7h2",
                moves: 2,
            },
        ],
    },
];
