//! The games on offer. A new one is a line here, and its words in the catalogue.

use noughts::{Game, Point, Ruleset};

pub struct GameCard {
    /// In `data-game`, and after `game-` in the catalogue.
    pub key: &'static str,
    /// A whole game, won by X. The card shows it before the last move.
    example: &'static str,
}

pub const GAMES: [GameCard; 5] = [
    GameCard { key: "classic", example: "board=3x3&win=3&moves=b2c3a3a1c1" },
    GameCard { key: "four", example: "board=4x4&win=4&moves=a4c3b2d4a3b3a2d1a1" },
    GameCard { key: "five", example: "board=5x5&win=4&moves=c3c4b4b3d2c2e1" },
    GameCard { key: "nine", example: "board=9x9&win=5&moves=e5e6f6d4f5d5f4f7g5d6g3d3d7c4h5c8i5" },
    GameCard { key: "gomoku", example: "board=15x15&win=5&moves=h8h9i9g7i8g8i7g9j8i10k8j7l8" },
];

impl GameCard {
    pub fn of(ruleset: Ruleset) -> Option<&'static Self> {
        GAMES.iter().find(|card| card.won().ruleset() == ruleset)
    }

    pub fn won(&self) -> Game {
        Game::from_written(self.example).expect("the examples are legal games")
    }
}

/// A game that X has won on this board.
pub fn won_example(ruleset: Ruleset) -> Game {
    if let Some(card) = GameCard::of(ruleset) {
        return card.won();
    }
    // X fills a line along the longer side, and O plays beside it.
    let (long, short) =
        (ruleset.width().max(ruleset.height()), ruleset.width().min(ruleset.height()));
    let point = |along: usize, across: usize| {
        let (along, across) = (along as u8, across as u8);
        if long == ruleset.width() { Point::new(along, across) } else { Point::new(across, along) }
    };
    let (start, middle) = ((long - ruleset.length()) / 2, short / 2);
    let mut game = Game::new(ruleset);
    for along in start..start + ruleset.length() {
        let beside = if along % 2 == 0 { middle - 1 } else { middle + 1 };
        // O's last move comes after the end, and is refused.
        let _ = game.play(point(along, middle)).and_then(|()| game.play(point(along, beside)));
    }
    game
}

/// The same game, while it is still going on.
pub fn open_example(ruleset: Ruleset) -> Game {
    let won = won_example(ruleset);
    won.at(won.moves().len() - 1)
}
