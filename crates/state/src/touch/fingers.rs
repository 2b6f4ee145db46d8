//! What fingers on the board mean.
//!
//! A finger plays when it lifts. On cells smaller than a fingertip it only aims, and a second tap
//! plays. A finger that comes too soon after a mark, or that only rests, does nothing.

use super::spot::{DOUBLE_TAP_MS, FINGERTIP, Spot};
use crate::board::{BoardView, Design};
use noughts_rules::{Point, Position};

/// Nobody answers a move this quickly, so a touch that soon is a stray finger.
const REACTION_MS: f64 = 250.0;
/// A finger that stays down this long without sliding is resting.
pub const RESTING_MS: f64 = 2000.0;
/// Beside another finger, anything longer than a quick tap is taken for resting.
const RESTING_IN_COMPANY_MS: f64 = 500.0;
/// A fingertip rolls this many pixels without meaning to move.
const ROLL: f64 = 8.0;
/// A whole column is easy to hit, unless it is narrower than this.
const NARROW_COLUMN: f64 = FINGERTIP * 0.7;

/// One finger, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub id: i32,
    pub spot: Spot,
    /// The cell under the finger, unless it has left the board.
    pub cell: Option<Point>,
}

/// What a finger asks for when it lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Aim(Point),
    Play(Point),
}

/// The fingers on one board.
#[derive(Debug, Default)]
pub struct Fingers {
    /// The fingers that may still act, with the newest last.
    down: Vec<Finger>,
    /// The last touch that placed a mark.
    last_mark: Option<Spot>,
    /// When a finger last lifted, until the click that the browser sends after it.
    lifted_ms: Option<f64>,
    now_ms: f64,
}

impl Fingers {
    /// A finger lands. It `is_alone` if no other is anywhere on the screen.
    pub fn land(&mut self, touch: Touch, is_alone: bool, cell_width: f64, board: &BoardView) {
        self.wait_until(touch.spot.ms);
        if is_alone {
            // Any finger that is still listed has gone without a word.
            self.down.clear();
        }
        self.down.iter_mut().for_each(|finger| finger.has_company = true);
        let is_hasty = self
            .last_mark
            .is_some_and(|mark| touch.spot.ms - mark.ms < REACTION_MS || touch.spot.repeats(mark));
        let Some(cell) = touch.cell.filter(|_| !is_hasty) else { return };

        let position = board.game.position();
        let has_columns = board.design() == Design::Rack && !board.edits_cells;
        let least_width = if has_columns { NARROW_COLUMN } else { FINGERTIP };
        let must_aim = board.takes_moves && cell_width < least_width;
        let first_point = if has_columns { position.target(cell) } else { cell };
        self.down.push(Finger {
            id: touch.id,
            landed: touch.spot,
            position: position.clone(),
            could_play: board.takes_moves,
            cell_width,
            must_aim,
            may_slide: must_aim || (board.takes_moves && has_columns),
            has_columns,
            first_point,
            point: Some(first_point),
            has_slid: false,
            has_company: !is_alone,
        });
    }

    pub fn slide(&mut self, touch: Touch) {
        self.wait_until(touch.spot.ms);
        if let Some(finger) = self.down.iter_mut().find(|finger| finger.id == touch.id) {
            finger.follow(touch);
        }
    }

    /// A finger lifts, which is the only moment at which it acts.
    pub fn lift(&mut self, touch: Touch, board: &BoardView) -> Option<Intent> {
        self.lifted_ms = Some(touch.spot.ms);
        self.slide(touch);
        let index = self.down.iter().position(|finger| finger.id == touch.id)?;
        let intent = self.down.remove(index).intent(touch.spot.ms, board)?;
        // A hand makes one move, however many of its fingers touch.
        self.down.clear();
        if let Intent::Play(point) = intent
            && board.takes_moves
            && (board.edits_cells || board.game.position().allows(point))
        {
            self.last_mark = Some(touch.spot);
        }
        Some(intent)
    }

    /// The browser has taken a finger for a gesture of its own, such as a pinch.
    pub fn cancel(&mut self, id: i32) {
        self.down.retain(|finger| finger.id != id);
    }

    /// Lets time pass, so that a resting finger stops pointing.
    pub fn wait_until(&mut self, ms: f64) {
        self.now_ms = self.now_ms.max(ms);
    }

    /// A mouse or a pen is pressed, so the next click is its own.
    pub fn mouse_down(&mut self) {
        self.lifted_ms = None;
    }

    /// Whether a click counts. A browser follows a tap with one, which must not play again.
    pub fn accepts_click(&mut self, ms: f64) -> bool {
        self.lifted_ms.take().is_none_or(|lifted_ms| ms - lifted_ms >= DOUBLE_TAP_MS)
    }

    /// The point that a finger would choose if it lifted now.
    pub fn pointed_at(&self) -> Option<Point> {
        self.pointing()?.point
    }

    /// The same point, if it is so small that the finger hides it.
    pub fn hidden_point(&self) -> Option<Point> {
        self.pointing().filter(|finger| finger.must_aim)?.point
    }

    fn pointing(&self) -> Option<&Finger> {
        self.down.iter().rfind(|finger| finger.could_play && !finger.is_resting(self.now_ms))
    }
}

#[derive(Debug)]
struct Finger {
    id: i32,
    landed: Spot,
    /// The position that it landed on, and whether that took moves.
    position: Position,
    could_play: bool,
    cell_width: f64,
    must_aim: bool,
    /// It means whatever point it slides to, since the board shows which that is.
    may_slide: bool,
    /// A cell stands for its whole column.
    has_columns: bool,
    /// The point that it meant when it landed, and the one that it means now.
    first_point: Point,
    point: Option<Point>,
    /// It has travelled to another point, further than a resting finger drifts.
    has_slid: bool,
    /// Another finger has been down at the same time.
    has_company: bool,
}

impl Finger {
    fn follow(&mut self, touch: Touch) {
        let distance = touch.spot.distance_to(self.landed);
        let under =
            touch.cell.map(|cell| if self.has_columns { self.position.target(cell) } else { cell });
        let first = Some(self.first_point);
        self.point = if distance < ROLL {
            first
        } else if self.may_slide {
            under
        } else {
            first.filter(|_| under == first || touch.spot.is_near(self.landed))
        };
        self.has_slid |= self.may_slide && under != first && distance > self.cell_width * 0.75;
    }

    fn has_lingered(&self, now_ms: f64) -> bool {
        now_ms >= self.landed.ms + if self.has_company { RESTING_IN_COMPANY_MS } else { RESTING_MS }
    }

    fn is_resting(&self, now_ms: f64) -> bool {
        self.has_lingered(now_ms) && !self.has_slid
    }

    fn intent(&self, now_ms: f64, board: &BoardView) -> Option<Intent> {
        let is_same_turn =
            self.position == *board.game.position() && self.could_play == board.takes_moves;
        let point = self.point.filter(|_| is_same_turn && !self.is_resting(now_ms))?;
        let confirms =
            board.aimed == Some(point) && point == self.first_point && !self.has_lingered(now_ms);
        // A move that is not allowed is played at once, so that its refusal is explained.
        let only_aims =
            self.must_aim && !confirms && (board.edits_cells || self.position.allows(point));
        Some(if only_aims { Intent::Aim(point) } else { Intent::Play(point) })
    }
}
