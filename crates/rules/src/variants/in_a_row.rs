//! Tic-tac-toe and gomoku.

use super::Rules;
use crate::{Position, Rule};

pub struct InARow(pub Rule);

impl Rules for InARow {
    fn key(&self) -> &'static str {
        match self.0 {
            Rule::Free => "free",
            Rule::Exact => "exact",
        }
    }

    fn line_rule(&self) -> Option<Rule> {
        Some(self.0)
    }

    fn can_be_set_up(&self) -> bool {
        true
    }

    fn is_dead(&self, position: &Position) -> bool {
        position.has_no_line_left()
    }
}
