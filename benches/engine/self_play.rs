//! Games of the engine against itself, with what its search made of each position.
//! All weights are learned from these: no outside games or labels are used.

use crate::on_all_cores;
use fastrand::Rng;
use noughts_engine::{
    Analysis, Budget, Engine,
    lines::{Cell, board::Board, cell_of, worth::Threat},
};
use noughts_rules::{Game, Level, Point, Value};
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File},
    io::Write,
};

const FILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/self-play.jsonl");
/// Each board, and its share of the games.
const BOARDS: [(&str, usize); 6] =
    [("15x15", 26), ("20x20", 2), ("19x19", 1), ("12x12", 1), ("10x10", 1), ("9x9", 1)];
const NODES_PER_MOVE: u64 = 5_000;
/// Longer games are filling the board for a draw.
const MOST_MOVES: usize = 100;
/// A search meets many lopsided positions, so the games need some too. In percent.
const CARELESS_MOVES: u32 = 8;
/// In estimate points. A game from a more lopsided opening is over too soon to teach much.
const OPEN_GAME: i32 = 250;
/// How much of a position's chance comes from the moves that followed it.
const HINDSIGHT: f32 = 0.75;

#[derive(Serialize, Deserialize)]
pub struct Played {
    game: String,
    /// One for each move after the opening.
    verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Verdict {
    /// The search's move, which a careless player did not make.
    pub choice: Point,
    /// Of a win for the side to move: 0 or 1 only where proved.
    pub chance: f32,
}

/// Adds this many games to those that are kept.
pub fn run(games: usize) {
    let file = File::options().create(true).append(true).open(FILE).expect("a file for the games");
    let first_seed = fs::read_to_string(FILE).expect("the games so far").lines().count();
    on_all_cores(games, |index| {
        let line = serde_json::to_string(&play((first_seed + index) as u64)).expect("JSON") + "\n";
        (&file).write_all(line.as_bytes()).expect("room for the games");
    });
}

/// Every game kept so far, in an order that does not depend on which core finished first.
pub fn read() -> Vec<Played> {
    let text = fs::read_to_string(FILE).expect("games from `scripts/bench self-play`");
    let mut games: Vec<Played> =
        text.lines().map(|line| serde_json::from_str(line).expect("a game")).collect();
    games.sort_by(|a, b| a.game.cmp(&b.game));
    games
}

fn play(seed: u64) -> Played {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::new(1 << 19));
    let boards: Vec<_> = BOARDS.iter().flat_map(|&(board, share)| vec![board; share]).collect();
    let empty: Game =
        format!("board={}", boards[seed as usize % boards.len()]).parse().expect("a board");
    let mut think = |game: &Game, level: Level, nodes: u64| {
        engine.analyse(game.position(), level, seed, &mut Budget::work(nodes))
    };
    let is_open = |game: &Game| {
        let found = think(game, Level::Best, NODES_PER_MOVE / 4);
        found.is_some_and(|found| found.value.is_none() && found.estimate.abs() <= OPEN_GAME)
    };
    let mut game = std::iter::repeat_with(|| opening(&empty, &mut rng))
        .find(is_open)
        .expect("an endless supply");
    let mut verdicts = Vec::new();
    while game.moves().len() < MOST_MOVES
        && let Some(best) = think(&game, Level::Best, NODES_PER_MOVE)
    {
        verdicts.push(Verdict { choice: best.choice, chance: chance(best) });
        let careless = (rng.u32(..100) < CARELESS_MOVES).then(|| think(&game, Level::Medium, 0));
        game.play(careless.flatten().unwrap_or(best).choice).expect("a legal move");
    }
    Played { game: game.to_string(), verdicts }
}

/// Up to seven marks, in seven cells by seven.
fn opening(empty: &Game, rng: &mut Rng) -> Game {
    let mut game = empty.clone();
    let corner = [(); 2].map(|()| rng.u8(..game.ruleset().width() as u8 - 6));
    for _ in 0..rng.u32(2..8) {
        let _ = game.play(Point::new(corner[0] + rng.u8(..7), corner[1] + rng.u8(..7)));
    }
    game
}

fn chance(analysis: Analysis) -> f32 {
    match analysis.value {
        Some(Value::Win) => 1.0,
        Some(Value::Draw) => 0.5,
        Some(Value::Loss) => 0.0,
        None => logistic(analysis.estimate as f32 / Analysis::ESTIMATE_SCALE as f32),
    }
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Played {
    /// Visits each position that a search would evaluate, with the moves that led to it.
    pub fn replay(&self, mut visit: impl FnMut(&Board, &[Cell], Verdict)) {
        let game: Game = self.game.parse().expect("game text");
        let first = game.moves().len() - self.verdicts.len();
        let cells: Vec<Cell> = game.moves().iter().copied().map(cell_of).collect();
        let mut board = Board::of(game.at(first).position()).expect("a line game");
        for (moves, verdict) in (first..).zip(self.with_hindsight(&game.moves()[first..])) {
            if board.winning_threat().is_none() && !board.has(board.to_play().other(), Threat::Five)
            {
                visit(&board, &cells[..moves], verdict);
            }
            board.play(cells[moves]);
        }
    }

    fn with_hindsight(&self, moves: &[Point]) -> Vec<Verdict> {
        let mut verdicts = self.verdicts.clone();
        for index in (1..verdicts.len()).rev() {
            let later = 1.0 - verdicts[index].chance;
            let Verdict { choice, chance } = &mut verdicts[index - 1];
            if *choice == moves[index - 1] && chance.fract() != 0.0 {
                *chance += HINDSIGHT * (later - *chance);
            }
        }
        verdicts
    }
}
