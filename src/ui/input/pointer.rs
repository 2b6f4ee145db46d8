//! Clicks and touches on the board.
//!
//! A mouse plays in one click, always. A finger plays on release, under guards that keep a double
//! tap or a resting finger from playing. On cells smaller than a finger, it aims first.

use super::{
    SLIDER, cell_around, cell_at,
    spot::{DOUBLE_TAP_MS, FINGER, Spot},
};
use crate::{browser::dom, ui::store::Store};
use leptos::prelude::*;
use noughts_rules::{Keypad, Point};
use noughts_state::{Action, Notice};
use web_sys::{FocusEvent, MouseEvent, PointerEvent};

/// Nobody answers a move this quickly, so a touch that soon is a stray finger.
const REACTION_MS: f64 = 250.0;
/// A finger that stays down this long is resting. Beside another finger, any long press is.
const RESTING_MS: f64 = 2000.0;
/// A fingertip rolls this far without meaning to move.
const ROLL: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Pointer {
    store: Store,
    hands: StoredValue<Hands>,
    /// The small cell that a finger is on.
    under_finger: RwSignal<Option<Point>>,
    /// The cell, of any size, that a finger, the mouse or the keyboard is on.
    pointed_at: RwSignal<Option<Point>>,
}

#[derive(Default)]
struct Hands {
    /// The fingers that may still play.
    fingers: Vec<Finger>,
    /// The last touch that placed a mark.
    marked: Option<Spot>,
    /// When a finger last lifted, which the browser follows with a click.
    lifted_ms: Option<f64>,
}

#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    landed: Spot,
    cell: Point,
    must_aim: bool,
    /// It means whatever cell it has slid to, since the board shows which that is.
    may_slide: bool,
}

impl Pointer {
    pub fn new(store: Store) -> Self {
        let [under_finger, pointed_at] = [None, None].map(RwSignal::new);
        Self { store, hands: StoredValue::default(), under_finger, pointed_at }
    }

    pub fn pointed_at(self) -> Option<Point> {
        self.pointed_at.get()
    }

    /// A tap gives a cell the focus too, but only the keyboard stays there.
    pub fn focus(self, event: &FocusEvent) {
        if dom::target_within(event, "[data-cell]:focus-visible").is_some() {
            change(self.pointed_at, cell_at(event));
        }
    }

    pub fn leave(self) {
        change(self.pointed_at, None);
    }

    pub fn under_finger(self) -> Option<Point> {
        self.under_finger.get()
    }

    pub fn press(self, event: &PointerEvent) {
        let (mut hands, landed) = (self.hands.write_value(), Spot::of(event));
        hands.lifted_ms = None;
        // A primary touch is the only one down, so any earlier finger has gone without a release.
        if event.is_primary() {
            hands.fingers.clear();
        }
        let is_hasty = hands
            .marked
            .is_some_and(|marked| landed.ms - marked.ms < REACTION_MS || landed.repeats(marked));
        let (Some(cell), Some(element)) =
            (cell_at(event), dom::target_within(event, "[data-cell]"))
        else {
            return;
        };
        if event.pointer_type() != "touch" || is_hasty {
            return;
        }
        if self.store.peek(|state| state.can_play()) {
            // A whole column is easy to hit, unless it is very narrow.
            let is_column =
                self.store.peek(|state| state.game().position().keypad() == Some(Keypad::Columns));
            let least = if is_column { FINGER * 0.7 } else { FINGER };
            let must_aim = element.get_bounding_client_rect().width() < least;
            let cell = self.target(cell);
            change(self.pointed_at, Some(cell));
            let may_slide = must_aim || is_column;
            hands.fingers.push(Finger {
                id: event.pointer_id(),
                landed,
                cell,
                must_aim,
                may_slide,
            });
            change(self.under_finger, must_aim.then_some(cell));
        } else if self.store.peek(|state| state.awaits_friend()) {
            self.store.send(Action::Play(cell));
        }
    }

    pub fn slide(self, event: &PointerEvent) {
        let latest = self.hands.read_value().fingers.last().copied();
        if let Some(finger) =
            latest.filter(|finger| finger.id == event.pointer_id() && finger.may_slide)
        {
            let cell = finger.cell_now(Spot::of(event));
            change(self.under_finger, cell.filter(|_| finger.must_aim));
            change(self.pointed_at, cell);
        } else if event.pointer_type() != "touch" {
            change(self.pointed_at, cell_at(event));
        }
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.take_finger(event);
    }

    pub fn release(self, event: &PointerEvent) {
        let spot = Spot::of(event);
        self.hands.write_value().lifted_ms = (event.pointer_type() == "touch").then_some(spot.ms);
        let Some(finger) = self.take_finger(event) else { return };
        let held_ms = spot.ms - finger.landed.ms;
        if held_ms > DOUBLE_TAP_MS && !self.hands.read_value().fingers.is_empty() {
            return;
        }
        let cell = match finger.cell_now(spot).map(|cell| self.target(cell)) {
            cell if finger.must_aim => cell,
            cell if finger.may_slide && cell != Some(finger.cell) => cell,
            cell if cell == Some(finger.cell) || spot.is_near(finger.landed) => {
                (held_ms < RESTING_MS).then_some(finger.cell)
            }
            _ => None,
        };
        let Some(cell) = cell else { return };
        let (is_legal, is_aimed) = self.store.peek(|state| {
            (state.game().position().allows(cell), state.notice == Some(Notice::Aimed(cell)))
        });
        let only_aims = is_legal && finger.must_aim && !(is_aimed && cell == finger.cell);
        self.hands.update_value(|hands| {
            hands.fingers.clear();
            hands.marked = (is_legal && !only_aims).then_some(spot).or(hands.marked);
        });
        self.store.send(if only_aims {
            Action::Notify(Notice::Aimed(cell))
        } else {
            Action::Play(cell)
        });
    }

    /// A mouse, a pen or assistive technology.
    pub fn click(self, event: &MouseEvent) {
        // In a review the board takes no moves, so the arrow keys stay with the slider.
        if self.store.peek(|state| state.reviewing().is_some()) {
            dom::focus(SLIDER);
        }
        let lifted_ms = self.hands.write_value().lifted_ms.take();
        let follows_touch = lifted_ms.is_some_and(|ms| event.time_stamp() - ms < DOUBLE_TAP_MS);
        if let Some(cell) = cell_at(event).filter(|_| !follows_touch) {
            self.store.send(Action::Play(cell));
        }
    }

    fn take_finger(self, event: &PointerEvent) -> Option<Finger> {
        let mut hands = self.hands.write_value();
        let index = hands.fingers.iter().position(|finger| finger.id == event.pointer_id())?;
        change(self.under_finger, None);
        change(self.pointed_at, None);
        Some(hands.fingers.remove(index))
    }

    fn target(self, cell: Point) -> Point {
        self.store.peek(|state| state.game().position().target(cell))
    }
}

fn change(signal: RwSignal<Option<Point>>, cell: Option<Point>) {
    signal.maybe_update(|shown| std::mem::replace(shown, cell) != cell);
}

impl Finger {
    /// A touch keeps its first target wherever it goes, so the page is asked what lies there now.
    fn cell_now(self, spot: Spot) -> Option<Point> {
        if spot.distance_to(self.landed) < ROLL {
            return Some(self.cell);
        }
        cell_around(&document().element_from_point(spot.x as f32, spot.y as f32)?)
    }
}
