//! What a move leads to at once, found by playing it, so that it holds in every game.

use super::{Point, Position, Value};

impl Position {
    /// The result for the mover, if this move is legal and ends the game.
    pub fn ends_in(&self, point: Point) -> Option<Value> {
        Some(self.after(point)?.outcome()?.value_for(self.to_play()))
    }

    /// The moves that end the game in the mover's favour.
    pub fn winning_moves(&self) -> impl Iterator<Item = Point> + '_ {
        let is_likely =
            |&point: &Point| self.mark(point).is_none() && self.rules().may_win(self, point);
        let wins = |&point: &Point| self.allows(point) && self.ends_in(point) == Some(Value::Win);
        self.ruleset().points().filter(is_likely).filter(wins)
    }

    /// Whether this move loses, by itself or to a reply that wins.
    pub fn loses_at_once(&self, point: Point) -> bool {
        self.ends_in(point) == Some(Value::Loss)
            || self.after(point).is_some_and(|next| next.winning_moves().next().is_some())
    }

    /// Whether the game goes on, but every move loses at once.
    pub fn is_hopeless(&self) -> bool {
        self.outcome().is_none() && self.legal_moves().all(|point| self.loses_at_once(point))
    }

    /// The cells where the side that has just moved threatens to win: each wins after every reply
    /// that is made elsewhere.
    pub fn threats(&self) -> Vec<Point> {
        let replies = || self.legal_moves().filter_map(|reply| Some((reply, self.after(reply)?)));
        let stands = |&threat: &Point| {
            replies()
                .filter(|(reply, next)| *reply != threat && next.outcome().is_none())
                .all(|(_, next)| next.ends_in(threat) == Some(Value::Win))
        };
        // One reply can take only one cell, so two replies show every threat between them.
        let shown: Vec<Point> = replies()
            .filter(|(_, next)| next.outcome().is_none())
            .take(2)
            .flat_map(|(_, next)| next.winning_moves().collect::<Vec<_>>())
            .collect();
        self.ruleset().points().filter(|point| shown.contains(point)).filter(stands).collect()
    }
}
