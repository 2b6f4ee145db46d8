//! How much Best can prove in a given time, each position with empty tables.

use noughts_engine::{Analysis, Budget, Engine, coach};
use noughts_lab::{clock, in_workspace, on_all_cores, timed};
use noughts_rules::{Game, Ruleset, Size, Strength, Value, Variant};
use rayon::prelude::*;

/// Returns the analysis, the nodes and the milliseconds.
fn prove(text: &str, ms: f64) -> (Analysis, u64, f64) {
    let game: Game = text.parse().expect("game text");
    let (start, mut budget) = (clock(), Budget::time(ms, &clock));
    let analysis = Engine::new(256 << 20).analyse(game.position(), Strength::BEST, 1, &mut budget);
    (analysis.expect("an unfinished game"), budget.nodes(), clock() - start)
}

pub fn forced_wins(file: &str, ms: f64) {
    println!("In {ms} ms:");
    let text = std::fs::read_to_string(in_workspace(file)).expect("a file of positions");
    let rows: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).expect("JSON")).collect();
    let proofs: Vec<_> = on_all_cores(rows.len())
        .map(|index| prove(rows[index]["game"].as_str().expect("game text"), ms).0)
        .collect();
    for label in [Value::Win, Value::Loss] {
        let labelled = || rows.iter().zip(&proofs).filter(|(row, _)| row["value"] == label.key());
        let proved = || labelled().filter(|(_, proof)| proof.value == Some(label));
        let longer =
            proved().filter(|(row, proof)| proof.plies.map(u64::from) > row["plies"].as_u64());
        let against: Vec<_> = labelled()
            .filter(|(_, proof)| proof.value.is_some_and(|value| value != label))
            .map(|(row, _)| &row["game"])
            .collect();
        println!(
            "{}: {} of {} proved, {} of them in more plies than labelled; contradicted: {against:?}",
            label.key(),
            proved().count(),
            labelled().count(),
            longer.count()
        );
        assert!(against.is_empty(), "a proof contradicts a label");
    }
}

pub fn empty_boards() {
    let draws = ["4x4&win=4", "5x5&win=4", "8x4&win=4", "6x6&win=5", "7x7&win=5"]
        .map(|board| (board, Value::Draw));
    for (board, known) in draws.into_iter().chain([("6x5&win=4", Value::Win)]) {
        let (Analysis { value, .. }, nodes, ms) = prove(&format!("board={board}"), 10_000.0);
        println!("{board}: {} in {ms:.0} ms, {nodes} nodes", value.map_or("unknown", Value::key));
        assert_eq!(value, Some(known), "{board}");
    }
}

/// For each game that is not of plain lines, from cold tables: the time that Best takes over
/// its first two plies.
pub fn variants() {
    for empty in other_games() {
        let (found, ms) = timed(|| best(&empty));
        println!("{empty}: {:?} in {:?} plies, {ms:.0} ms", found.value, found.plies);
        if found.value.is_some() {
            let slowest = empty.position().legal_moves().map(|point| {
                let mut game = empty.clone();
                game.play(point).expect("a legal move");
                timed(|| best(&game)).1
            });
            println!("  after one move: at most {:.0} ms", slowest.fold(0.0, f64::max));
        }
    }
}

fn best(game: &Game) -> Analysis {
    let (mut engine, mut budget) = (Engine::new(coach::TABLE_BYTES), Budget::time(1000.0, &clock));
    engine.analyse(game.position(), Strength::BEST, 0, &mut budget).expect("a move")
}

/// Lists every game that is not of plain lines, on its own board, or else 4×4 with three.
fn other_games() -> impl Iterator<Item = Game> {
    let boards = Variant::ALL.iter().filter_map(|&variant| {
        let size = variant.boards().own().unwrap_or(Size { width: 4, height: 4, length: 3 });
        Ruleset::of(variant, size).ok()
    });
    boards.filter(|ruleset| ruleset.line_rule().is_none()).map(Game::new)
}
