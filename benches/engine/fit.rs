//! Fits the pattern weights to games that the engine plays against itself, and rewrites
//! src/engine/lines/weights.rs. No outside games or labels are used.

use crate::{
    on_all_cores,
    regression::{Choice, Outcome, fit_choices, fit_outcomes},
};
use fastrand::Rng;
use noughts::{
    Game, Point,
    engine::{
        Analysis, Budget, Engine,
        lines::{
            LinePosition,
            board::Board,
            cell_of,
            patterns::Pattern,
            worth::{ESTIMATE_SCALE, PAIRS, Threat, pairs},
        },
    },
    rules::{Level, Value},
};
use std::fmt::Write;

const BOARDS: [&str; 8] =
    ["15x15", "15x15", "15x15", "15x15&rule=exact", "20x20", "12x12", "10x10", "14x14&win=6"];
const NODES_PER_MOVE: u64 = 12_000;
/// Longer games are filling the board for a draw.
const MOST_MOVES: usize = 90;
/// Estimate points for odds of e to 1, and the same for move ordering.
const ESTIMATE_UNIT: f64 = 200.0;
const ORDERING_UNIT: f64 = 64.0;

pub fn run(games: usize) {
    let (outcomes, choices): (Vec<_>, Vec<_>) =
        on_all_cores(games, |seed| examples(seed as u64)).into_iter().unzip();
    let (outcomes, mut choices): (Vec<_>, Vec<_>) =
        (outcomes.into_iter().flatten().collect(), choices.into_iter().flatten().collect());
    println!("{} positions and {} choices", outcomes.len(), choices.len());
    Rng::with_seed(1).shuffle(&mut choices);
    let (estimate, ordering) =
        (fit_outcomes(&outcomes, 2 * PAIRS), fit_choices(&choices, 2 * PAIRS));
    let estimate_unit = ESTIMATE_UNIT * f64::from(ESTIMATE_SCALE);
    let source = [
        "//! A weight for each pair of patterns; `worth` says how they are used.\n//! Written by `scripts/bench fit`, from games of the engine against itself.\n".into(),
        table("MOVING", &estimate[..PAIRS], estimate_unit),
        table("WAITING", &estimate[PAIRS..], -estimate_unit),
        table("ATTACK", &ordering[..PAIRS], ORDERING_UNIT),
        table("DEFENCE", &ordering[PAIRS..], ORDERING_UNIT),
    ];
    std::fs::write("src/engine/lines/weights.rs", source.join("\n"))
        .expect("the weights are written");
}

fn table(name: &str, weights: &[f64], unit: f64) -> String {
    let mut text = format!("#[rustfmt::skip]\npub const {name}: [i16; {PAIRS}] = [\n");
    let mut weights = weights.iter();
    for (row, pattern) in Pattern::ALL[..12].iter().enumerate() {
        // Six of them must add up within an i16.
        let numbers = weights
            .by_ref()
            .take(row + 1)
            .map(|weight| format!("{:5},", (weight * unit).round().clamp(-5400.0, 5400.0) as i16));
        let _ = writeln!(text, "    {} // {pattern:?}", numbers.collect::<String>());
    }
    text + "];\n"
}

/// One game from a random opening, with a rare careless move so that lopsided positions occur too.
fn self_play(seed: u64) -> (Game, Vec<(usize, Analysis)>) {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::new(8 << 20));
    let mut game: Game =
        format!("board={}", BOARDS[seed as usize % BOARDS.len()]).parse().expect("a board");
    let corner = [(); 2].map(|()| rng.u8(..game.ruleset().width() as u8 - 5));
    for _ in 0..rng.u32(2..8) {
        let _ = game.play(Point::new(corner[0] + rng.u8(..6), corner[1] + rng.u8(..6)));
    }
    let mut analyses = Vec::new();
    while game.moves().len() < MOST_MOVES
        && let Some(best) =
            engine.analyse(game.position(), Level::Best, seed, &mut Budget::work(NODES_PER_MOVE))
    {
        analyses.push((game.moves().len(), best));
        let careless = (rng.u32(..100) < 6)
            .then(|| engine.analyse(game.position(), Level::Medium, seed, &mut Budget::work(0)));
        game.play(careless.flatten().unwrap_or(best).choice).expect("a legal move");
    }
    (game, analyses)
}

fn examples(seed: u64) -> (Vec<Outcome>, Vec<Choice>) {
    let (game, analyses) = self_play(seed);
    let (mut outcomes, mut choices) = (Vec::new(), Vec::new());
    // A position's target leans on what the search saw in the moves that followed.
    let mut later = None;
    for &(moves, analysis) in analyses.iter().rev() {
        let seen = analysis
            .value
            .map_or(1.0 / (1.0 + (-f64::from(analysis.estimate) / ESTIMATE_UNIT).exp()), |value| {
                f64::from(value as u8) / 2.0
            });
        let followed = analysis.value.is_none() && game.moves()[moves] == analysis.choice;
        let chance = later
            .filter(|_| followed)
            .map_or(seen, |later: f64| 0.15 * seen + 0.85 * (1.0 - later));
        later = Some(chance);

        let board = Board::new(LinePosition::new(game.at(moves).position()).expect("a line game"));
        let (mover, waiter) = (board.to_play(), board.to_play().other());
        // The search neither evaluates nor orders such positions.
        if board.winning_threat().is_some() || board.has(waiter, Threat::Five) {
            continue;
        }
        let features = |cell| {
            let [own, other] = [mover, waiter]
                .map(|player| pairs(board.shape(cell, player)).expect("a real shape"));
            std::array::from_fn::<u8, 12, _>(
                |index| if index < 6 { own[index] } else { PAIRS + other[index - 6] } as u8,
            )
        };
        let mut counts = vec![0; 2 * PAIRS];
        board
            .free()
            .iter()
            .flat_map(features)
            .for_each(|feature| counts[usize::from(feature)] += 1);
        outcomes.push(Outcome { counts, chance });

        let options: Vec<_> = board.forced_moves().unwrap_or(board.near()).iter().collect();
        if let Some(chosen) = options
            .iter()
            .position(|&cell| cell == cell_of(analysis.choice))
            .filter(|_| analysis.value != Some(Value::Loss))
        {
            choices.push(Choice { options: options.into_iter().map(features).collect(), chosen });
        }
    }
    (outcomes, choices)
}
