//! How much Best can prove in a given time, each position with empty tables.

use crate::{clock, on_all_cores};
use noughts::{
    Game,
    engine::{Analysis, Budget, Engine},
    rules::{Level, Value},
};

/// The analysis, the nodes and the milliseconds.
fn prove(text: &str, ms: f64) -> (Analysis, u64, f64) {
    let game: Game = text.parse().expect("game text");
    let (start, mut budget) = (clock(), Budget::time(ms, &clock));
    let analysis = Engine::new(256 << 20).analyse(game.position(), Level::Best, 1, &mut budget);
    (analysis.expect("an unfinished game"), budget.nodes(), clock() - start)
}

pub fn forced_wins(file: &str) {
    let text = std::fs::read_to_string(file).expect("a file of positions");
    let rows: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).expect("JSON")).collect();
    let proofs = on_all_cores(rows.len(), |index| {
        prove(rows[index]["game"].as_str().expect("game text"), 1000.0).0
    });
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
