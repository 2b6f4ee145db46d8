//! The file of self-play games, with what the search made of each position.
//! All weights are learned from these: no outside games or labels are used.

use crate::in_workspace;
use anyhow::{Context, Result};
use noughts_engine::training::{Board, Cell, Threat, cell_of};
use noughts_rules::{Game, Point};
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File},
    io::Write,
};

const FOLDER: &str = "target/tmp";
const FILE: &str = "target/tmp/self-play.jsonl";
/// This share of a position's chance comes from the moves that followed it: the λ of TD(λ).
const LAMBDA: f32 = 0.75;

/// One game, which is one line of the file.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// The whole game, as game text.
    pub game: String,
    /// There is one label for each move after the opening.
    pub labels: Vec<Label>,
}

/// What the search made of one position.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Label {
    /// The search's move. Self-play sometimes makes a weaker one instead.
    pub choice: Point,
    /// The chance that the side to move wins. It is 0 or 1 only where that is proved.
    pub chance: f32,
}

/// Opens the file for adding to, and counts the games that it already has.
pub fn open() -> Result<(File, usize)> {
    fs::create_dir_all(in_workspace(FOLDER))?;
    let file = File::options().create(true).append(true).open(in_workspace(FILE));
    Ok((file.context(FILE)?, fs::read_to_string(in_workspace(FILE))?.lines().count()))
}

/// Reads every game, in an order that does not depend on which core finished first.
pub fn read() -> Result<Vec<Record>> {
    let text = fs::read_to_string(in_workspace(FILE))
        .with_context(|| format!("cannot read {FILE}, which `scripts/bench self-play` writes"))?;
    let records: Result<Vec<Record>, _> = text.lines().map(serde_json::from_str).collect();
    let mut records = records.context(FILE)?;
    records.sort_by(|a, b| a.game.cmp(&b.game));
    Ok(records)
}

impl Record {
    /// Adds the game in one write, so that the lines of two cores never mix.
    pub fn append_to(&self, mut file: &File) -> Result<()> {
        Ok(file.write_all((serde_json::to_string(self)? + "\n").as_bytes())?)
    }

    pub fn game(&self) -> Game {
        self.game.parse().expect("game text")
    }

    /// Visits each position that a search would evaluate, with the moves that led to it.
    pub fn replay(&self, mut visit: impl FnMut(&Board, &[Cell], Label)) {
        let game = self.game();
        let first = game.moves().len() - self.labels.len();
        let cells: Vec<Cell> = game.moves().iter().copied().map(cell_of).collect();
        let mut board = Board::of(game.at(first).position()).expect("a line game");
        for (moves, label) in (first..).zip(self.blended_labels(&game.moves()[first..])) {
            if board.winning_threat().is_none() && !board.has(board.to_play().other(), Threat::Five)
            {
                visit(&board, &cells[..moves], label);
            }
            board.play(cells[moves]);
        }
    }

    /// Blends each unproved chance with the next one, wherever the search's move was played.
    fn blended_labels(&self, moves: &[Point]) -> Vec<Label> {
        let mut labels = self.labels.clone();
        for index in (1..labels.len()).rev() {
            let later = 1.0 - labels[index].chance;
            let Label { choice, chance } = &mut labels[index - 1];
            if *choice == moves[index - 1] && chance.fract() != 0.0 {
                *chance += LAMBDA * (later - *chance);
            }
        }
        labels
    }
}
