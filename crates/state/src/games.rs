//! The games on offer. A new one is a line here, and its words in the catalogue.

use noughts_rules::{Game, Point, Ruleset};
use std::sync::LazyLock;

pub struct GameCard {
    /// In `data-game`, and after `game-` in the catalogue.
    pub key: &'static str,
    /// A whole game, with its cursor at the position that the card shows.
    pub example: Game,
}

pub static GAMES: LazyLock<Vec<GameCard>> = LazyLock::new(|| {
    let card = |key: &'static str, shown: usize, game: &str| GameCard {
        key,
        example: Game::from_written(game).expect("the examples are legal games").at(shown),
    };
    vec![
        card("classic", 4, "board=3x3&win=3&moves=b2c3a3a1c1"),
        card("vanishing", 6, "board=3x3&win=3&rule=vanishing&moves=a3b3b2c1a1a2c3"),
        card("gravity", 10, "board=7x6&win=4&rule=gravity&moves=d1e1e2f1c1f2f3d2c2d3b1e3e4d4a1"),
        card(
            "ultimate",
            13,
            "board=9x9&win=3&rule=ultimate&moves=e4e2e6e8e5d1b2f3g8a4b1c6h9f9g7c3g9a9a8b5b3",
        ),
        card("misere", 7, "board=3x3&win=3&rule=misere&moves=b3a3a2c3c2b1b2"),
        card("five", 6, "board=5x5&win=4&moves=c3c4b4b3d2c2e1"),
        card("gomoku", 12, "board=15x15&win=5&moves=h8h9i9g7i8g8i7g9j8i10k8j7l8"),
    ]
});

impl GameCard {
    pub fn of(ruleset: Ruleset) -> Option<&'static Self> {
        GAMES.iter().find(|card| card.example.ruleset() == ruleset)
    }
}

/// A game in which X has made a line on this board.
pub fn finished_example(ruleset: Ruleset) -> Game {
    if let Some(card) = GameCard::of(ruleset) {
        return card.example.at(usize::MAX);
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
        for across in [middle, beside] {
            // O's last move comes after the end, and is refused.
            let _ = game.play(game.position().target(point(along, across)));
        }
    }
    game
}

/// The same game, as its card shows it.
pub fn example(ruleset: Ruleset) -> Game {
    GameCard::of(ruleset).map(|card| card.example.clone()).unwrap_or_else(|| {
        let finished = finished_example(ruleset);
        finished.at(finished.moves().len() - 1)
    })
}

/// A short film of a game's rule, for "How to play".
pub struct Demonstration {
    pub frames: Vec<Game>,
    /// The frame that shows the rule best by itself.
    pub still: usize,
}

impl Demonstration {
    /// As many moves as a child will watch.
    const MOVES: usize = 8;

    pub fn of(ruleset: Ruleset) -> Self {
        let game = finished_example(ruleset);
        let end = game.moves().len();
        // Ultimate's rule is the sending, which is plainest on an empty board.
        let (moves, still): (Vec<usize>, _) = match game.position().small_boards().is_empty() {
            true => ((end.saturating_sub(Self::MOVES)..=end).collect(), end.min(Self::MOVES)),
            false => ((0..Self::MOVES).chain([end - 1, end]).collect(), 1),
        };
        Self { frames: moves.into_iter().map(|moves| game.at(moves)).collect(), still }
    }
}
