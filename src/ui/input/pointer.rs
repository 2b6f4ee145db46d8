//! Tells [`Fingers`] of every touch on the board, and follows what is being pointed at.
//!
//! A mouse, a pen or a screen reader needs no guards: it clicks a cell, and the cell plays.

use super::{cell_around, cell_at, element_at, is_touch, spot_of};
use crate::browser::dom;
use leptos::prelude::*;
use noughts_rules::Point;
use noughts_state::{
    board::BoardView,
    touch::{Fingers, Intent, RESTING_MS, Touch},
};
use std::time::Duration;
use web_sys::{FocusEvent, MouseEvent, PointerEvent};

#[derive(Clone, Copy)]
pub struct Pointer {
    board: Signal<BoardView>,
    on_play: Callback<Point>,
    on_aim: Callback<Point>,
    fingers: RwSignal<Fingers>,
    /// The cell that the mouse or the keyboard is on.
    hovered: RwSignal<Option<Point>>,
}

impl Pointer {
    pub fn new(
        board: Signal<BoardView>,
        on_play: Callback<Point>,
        on_aim: Callback<Point>,
    ) -> Self {
        Self { board, on_play, on_aim, fingers: RwSignal::default(), hovered: RwSignal::new(None) }
    }

    /// The point whose move should be previewed.
    pub fn previewed(self) -> Option<Point> {
        self.or_aimed(self.fingers.read().pointed_at().or(self.hovered.get()))
    }

    /// The point that should be magnified.
    pub fn magnified(self) -> Option<Point> {
        self.or_aimed(self.fingers.read().hidden_point())
    }

    fn or_aimed(self, point: Option<Point>) -> Option<Point> {
        self.board.with(|board| point.or(board.aimed).filter(|_| board.takes_moves))
    }

    /// A tap gives a cell the focus too, but only the keyboard stays there.
    pub fn focus(self, event: &FocusEvent) {
        if dom::target_within(event, "[data-cell]:focus-visible").is_some() {
            self.hover(cell_at(event));
        }
    }

    pub fn leave(self) {
        self.hover(None);
    }

    pub fn press(self, event: &PointerEvent) {
        if !is_touch(event) {
            return self.fingers.write().mouse_down();
        }
        let Some(cell) = dom::target_within(event, "[data-cell]") else { return };
        let touch = Touch { id: event.pointer_id(), spot: spot_of(event), cell: cell_at(event) };
        let width = cell.get_bounding_client_rect().width();
        self.fingers.write().land(touch, event.is_primary(), width, &self.board.read_untracked());

        // A resting finger sends no events, so a timer notices it. The board may be gone by then.
        let notice_rest = move || {
            self.fingers.try_update(|fingers| fingers.wait_until(touch.spot.ms + RESTING_MS));
        };
        set_timeout(notice_rest, Duration::from_millis(RESTING_MS as u64));
    }

    pub fn slide(self, event: &PointerEvent) {
        if is_touch(event) {
            self.fingers.write().slide(touch_of(event));
        } else {
            self.hover(cell_at(event));
        }
    }

    pub fn release(self, event: &PointerEvent) {
        if !is_touch(event) {
            return;
        }
        let intent = self.fingers.write().lift(touch_of(event), &self.board.read_untracked());
        match intent {
            Some(Intent::Aim(point)) => self.on_aim.run(point),
            Some(Intent::Play(point)) => self.on_play.run(point),
            None => {}
        }
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.fingers.write().cancel(event.pointer_id());
    }

    /// Keeps the click that follows a tap from reaching its cell, since the tap has been handled.
    pub fn filter_click(self, event: &MouseEvent) {
        // The second half of a double click is no answer to the helper.
        let is_hasty = event.detail() > 1 && self.board.read_untracked().shows_a_star();
        if !self.fingers.write().accepts_click(event.time_stamp()) || is_hasty {
            event.stop_propagation();
        }
    }

    fn hover(self, cell: Option<Point>) {
        self.hovered.maybe_update(|hovered| std::mem::replace(hovered, cell) != cell);
    }
}

/// A touch keeps its first target wherever it goes, so the page is asked what lies there now.
fn touch_of(event: &PointerEvent) -> Touch {
    let spot = spot_of(event);
    Touch { id: event.pointer_id(), spot, cell: element_at(spot).as_ref().and_then(cell_around) }
}
