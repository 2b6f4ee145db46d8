//! Gravity on 7×6: what Best proves in a second, and exact scores timed against connect-four-ai.

use noughts_engine::{Budget, Searcher, gravity::Gravity};
use noughts_lab::{clock, in_workspace};
use noughts_rules::{Game, Value};

const BYTES: usize = 256 << 20;
const BEST_MS: f64 = 1000.0;
const PROVED_SETS: [&str; 5] = ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2"];
const TIMED_SETS: [&str; 2] = ["L2_R2", "L1_R2"];

/// A position, and its score: 22 less the winner's marks at the end, signed for the side to move.
type Row = (Game, i64);

pub fn run(file: &str) {
    let text = std::fs::read_to_string(in_workspace(file)).expect("a file of positions");
    let rows: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).expect("JSON")).collect();
    let set = |name: &str| -> Vec<Row> {
        let read = |row: &serde_json::Value| {
            let game = row["game"].as_str().expect("game text").parse().expect("a game");
            (game, row["score"].as_i64().expect("a score"))
        };
        rows.iter().filter(|row| row["set"] == name).map(read).collect()
    };
    for name in PROVED_SETS {
        prove(name, &set(name));
    }
    for name in TIMED_SETS {
        race(name, &set(name));
    }
}

/// Each position gets an empty table.
fn prove(name: &str, rows: &[Row]) {
    let (mut proved, mut slowest) = (0, 0.0_f64);
    for (game, score) in rows {
        let (mut player, mut rng) = (Gravity::new(BYTES), fastrand::Rng::with_seed(1));
        let start = clock();
        let analysis =
            player.best(game.position(), &[], &mut rng, &mut Budget::time(BEST_MS, &clock));
        slowest = slowest.max(clock() - start);
        let analysis = analysis.expect("an unfinished game");
        let Some(value) = analysis.value else { continue };
        assert_eq!(sign(value), score.signum(), "a proof contradicts a label");
        let mut next = game.clone();
        next.play(analysis.choice).expect("a legal move");
        if next.position().outcome().is_none() {
            assert_eq!(-solve(&mut player, &next).signum(), sign(value), "the move loses value");
        }
        proved += 1;
    }
    println!(
        "{name}: Best proves {proved} of {} with a move that keeps the value; slowest {slowest:.0} ms",
        rows.len()
    );
}

/// Both start each position with an empty table. Ours still has to grow while it is timed.
fn race(name: &str, rows: &[Row]) {
    let mut peer = connect_four_ai::Solver::empty();
    let (mut ours, mut theirs) = (0.0, 0.0);
    for (game, score) in rows {
        let mut player = Gravity::new(BYTES);
        let start = clock();
        assert_eq!(solve(&mut player, game), *score);
        ours += clock() - start;

        let position = judges_position(game);
        peer.reset();
        let start = clock();
        assert_eq!(i64::from(peer.solve(&position)), *score);
        theirs += clock() - start;
    }
    let count = rows.len() as f64;
    println!(
        "{name}: exact scores in {:.2} ms each, against connect-four-ai's {:.2} ms: {:.1} times as fast",
        ours / count,
        theirs / count,
        theirs / ours
    );
}

pub fn judges_position(game: &Game) -> connect_four_ai::Position {
    let columns: String =
        game.moves().iter().map(|point| char::from(b'1' + point.column())).collect();
    connect_four_ai::Position::from_moves(&columns).expect("legal moves")
}

fn solve(player: &mut Gravity, game: &Game) -> i64 {
    let solution = player.solve(game.position(), &mut Budget::work(u64::MAX));
    let (value, plies) = solution.expect("an unfinished game");
    let winners_marks = (game.moves().len() + usize::from(plies)).div_ceil(2);
    sign(value) * (22 - winners_marks as i64)
}

fn sign(value: Value) -> i64 {
    match value {
        Value::Loss => -1,
        Value::Draw => 0,
        Value::Win => 1,
    }
}
