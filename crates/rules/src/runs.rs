//! Runs of marks across the whole board. What a run is worth is for each game to say.

use super::{DIRECTIONS, Line, Player, Point, Position, Rule};

impl Position {
    /// The lines that `player` has, or would complete, with a mark at `point`.
    pub fn wins_through(&self, point: Point, player: Player) -> impl Iterator<Item = Line> + '_ {
        self.runs_through(point, player).filter(move |run| match self.ruleset().rule_for(player) {
            Rule::Free => usize::from(run.length) >= self.ruleset().length(),
            Rule::Exact => usize::from(run.length) == self.ruleset().length(),
        })
    }

    /// Whether a mark by `player` in this cell would complete a line.
    pub fn would_win(&self, point: Point, player: Player) -> bool {
        self.wins_through(point, player).next().is_some()
    }

    /// Whether the mark at `point` lies in a run that is too long to count.
    pub fn is_in_overlong_run(&self, point: Point) -> bool {
        let is_too_long = |run: Line| usize::from(run.length) > self.ruleset().length();
        self.mark(point).is_some_and(|side| {
            self.ruleset().rule_for(side) == Rule::Exact
                && self.runs_through(point, side).any(is_too_long)
        })
    }

    /// Whether neither player can complete a line in the moves that are left.
    pub(super) fn has_no_line_left(&self) -> bool {
        let can_win = |player: Player, turns: usize| {
            self.open_lines(player).any(|line| {
                line.points().filter(|&point| self.mark(point).is_none()).count() <= turns
            })
        };
        !can_win(self.to_play(), self.free_cells().div_ceil(2))
            && !can_win(self.to_play().other(), self.free_cells() / 2)
    }

    /// The lines that would count if `player` filled them.
    pub fn open_lines(&self, player: Player) -> impl Iterator<Item = Line> + '_ {
        self.ruleset().lines().filter(move |&line| {
            line.points().all(|point| self.mark(point) != Some(player.other()))
                && self
                    .ruleset()
                    .spoilers(line, player)
                    .all(|point| self.mark(point) != Some(player))
        })
    }

    pub(super) fn runs_through(
        &self,
        point: Point,
        player: Player,
    ) -> impl Iterator<Item = Line> + '_ {
        DIRECTIONS.into_iter().map(move |step| {
            let reach = |sign: i32| {
                (1..)
                    .map_while(|times| self.ruleset().step(point, step, sign * times))
                    .take_while(|&next| self.mark(next) == Some(player))
                    .fold((0, point), |(count, _), end| (count + 1, end))
            };
            let ((before, start), (after, _)) = (reach(-1), reach(1));
            Line { start, step, length: before + 1 + after }
        })
    }
}
