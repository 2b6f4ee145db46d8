//! What `INFO` lines set: time, nodes, memory and the rule.

use noughts_rules::Variant;

const MOST_TABLE_BYTES: u64 = 128 << 20;
/// A table cannot be interrupted while it grows, so a short turn gets a small one.
const TABLE_BYTES_A_MS: f64 = 100_000.0;
const QUICKEST_TURN_MS: f64 = 20.0;
/// The program itself, its stack and its pattern tables.
const BASE_BYTES: u64 = 8 << 20;

pub struct Limits {
    /// Whether the manager has sent one of Yixin-Board's commands.
    pub is_yixin: bool,
    pub max_nodes: Option<u64>,
    rule: i64,
    turn_ms: f64,
    /// `None` means no limit.
    match_ms: Option<f64>,
    /// The latest `time_left`, until a move uses it.
    told_ms: Option<f64>,
    /// The brain's own count, for managers that send no `time_left`.
    left_ms: Option<f64>,
    /// `timeout_match 0` outranks any `time_left`, which some managers send regardless.
    unlimited: bool,
    memory_bytes: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            is_yixin: false,
            max_nodes: None,
            rule: 0,
            turn_ms: 1000.0,
            match_ms: None,
            told_ms: None,
            left_ms: None,
            unlimited: false,
            memory_bytes: None,
        }
    }
}

impl Limits {
    /// Unknown keys and unreadable values are ignored, since `INFO` has no reply.
    pub fn set(&mut self, setting: &str) {
        let mut words = setting.split_whitespace();
        let (Some(key), Some(Ok(signed))) = (words.next(), words.next().map(str::parse::<i64>))
        else {
            return;
        };
        let value = signed.max(0) as u64;
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_ms = value as f64,
            "timeout_match" => {
                self.unlimited = value == 0;
                self.match_ms = (value > 0).then_some(value as f64);
                self.begin_game();
            }
            "time_left" => self.told_ms = Some(value as f64),
            "max_memory" => self.memory_bytes = (value > 0).then_some(value),
            "max_node" => self.max_nodes = (value > 0).then_some(value),
            "rule" => self.rule = signed,
            _ => {}
        }
    }

    pub fn variant(&self) -> Result<Variant, String> {
        match self.rule {
            0 => Ok(Variant::Free),
            1 => Ok(Variant::Exact),
            4 => Ok(Variant::Renju),
            // To any other manager, 2 means a continuous game.
            2 if self.is_yixin => Ok(Variant::Renju),
            rule => Err(format!("rule {rule} is not played: use 0 (free), 1 (exact) or 4 (Renju)")),
        }
    }

    pub fn begin_game(&mut self) {
        self.left_ms = self.match_ms;
    }

    pub fn charge(&mut self, ms: f64) {
        self.left_ms = self.told_ms.take().or(self.left_ms).map(|left| left - ms);
    }

    /// The time for this move, less a margin for the pipe and a busy machine.
    pub fn thinking_ms(&self) -> f64 {
        const MOVES_TO_PLAN_FOR: f64 = 20.0;
        let share = self
            .told_ms
            .or(self.left_ms)
            .filter(|_| !self.unlimited)
            .map_or(f64::INFINITY, |left| left / MOVES_TO_PLAN_FOR);
        (self.turn_ms.min(share) * 0.95 - 15.0).max(0.0)
    }

    pub fn table_bytes(&self) -> usize {
        let allowed =
            self.memory_bytes.map_or(u64::MAX, |bytes| bytes.saturating_sub(BASE_BYTES) / 4 * 3);
        let quick_to_grow = (self.turn_ms.max(QUICKEST_TURN_MS) * TABLE_BYTES_A_MS) as u64;
        allowed.min(MOST_TABLE_BYTES).min(quick_to_grow) as usize
    }
}
