//! SGF's `RE`: `B+R` is a win for Black by resignation.

use super::{COLOURS, Notes};
use crate::{EarlyEnd, Outcome, Player};

const RESULT: &str = "RE";

impl Notes {
    /// The result, and how it came about if that is said. Anything else is returned as it is written.
    pub fn result(&self) -> Result<(Outcome, Option<EarlyEnd>), String> {
        let written = self.text(RESULT);
        let text = written.to_ascii_uppercase();
        if ["0", "DRAW"].contains(&text.as_str()) {
            return Ok((Outcome::Draw, None));
        }
        let (colour, reason) = text.split_once('+').unwrap_or_default();
        let winner = COLOURS.find(|own| *own == colour).ok_or(written)?;
        let early_end = match reason {
            "R" | "RESIGN" => Some(EarlyEnd::Resigned(winner.other())),
            "T" | "TIME" => Some(EarlyEnd::OutOfTime(winner.other())),
            _ => None,
        };
        Ok((Outcome::Won(winner), early_end))
    }

    pub fn set_result(&mut self, outcome: Outcome, early_end: Option<EarlyEnd>) {
        let reason = match early_end {
            Some(EarlyEnd::Resigned(_)) => "R",
            Some(EarlyEnd::OutOfTime(_)) => "T",
            _ => "",
        };
        let won = |winner: Player| format!("{}+{reason}", COLOURS[winner]);
        let text = if let Outcome::Won(winner) = outcome { won(winner) } else { "0".into() };
        self.set_text(RESULT, &text);
    }
}
