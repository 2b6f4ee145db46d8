//! Turns clicks and touches on the board into actions.
//!
//! A mouse plays in one click, always. A finger plays on release, under guards that keep a double
//! tap or a second finger from playing the other person's turn.

use super::{board::cell_at, dialogs::Dialog, store::Store};
use crate::browser;
use leptos::prelude::*;
use noughts::{
    Point,
    state::{Action, Notice},
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

/// In CSS pixels. Smaller cells take one tap to aim and another to confirm.
const FINGER: f64 = 44.0;
/// Nobody answers a move this quickly, so a touch that soon is a stray finger.
const REACTION_MS: f64 = 250.0;
const DOUBLE_TAP_MS: f64 = 500.0;

#[derive(Clone, Copy)]
struct Spot {
    x: f64,
    y: f64,
    ms: f64,
}

impl Spot {
    fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
    }

    fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) < FINGER * 0.75
    }

    fn repeats(self, earlier: Option<Self>) -> bool {
        earlier.is_some_and(|earlier| self.ms - earlier.ms < DOUBLE_TAP_MS && self.is_near(earlier))
    }
}

#[derive(Clone, Copy, Default)]
struct Hands {
    /// The one finger that may play: its id, and where it landed.
    finger: Option<(i32, Point, Spot)>,
    /// The last touch that placed a mark.
    marked: Option<Spot>,
    /// The last release in a dialog. Its double may land on the board once the dialog has gone.
    in_dialog: Option<Spot>,
    /// The last press, and the dialog that was open at the time.
    pressed: Option<(Spot, Option<Dialog>)>,
    /// Whether that press was on the buttons under the board.
    on_steps: bool,
    /// This touch is the double of a tap that changed what lies under the finger.
    stray: bool,
    /// The last release of a finger, which the browser follows with a click.
    lifted: Option<Spot>,
}

pub fn listen(store: Store) {
    type Reaction = fn(&mut Hands, Store, &PointerEvent) -> Option<Action>;
    let reactions: [(&str, Reaction); 3] =
        [("pointerdown", Hands::press), ("pointerup", Hands::release), ("click", Hands::click)];
    let hands = Rc::new(RefCell::new(Hands::default()));
    for (name, react) in reactions {
        let hands = hands.clone();
        let hear = move |event: web_sys::Event| {
            let action = react(&mut hands.borrow_mut(), store, event.unchecked_ref());
            action.into_iter().for_each(|action| store.send(action));
        };
        browser::listen(name, Box::new(hear));
    }
    // Cancelling the end of a touch cancels its click, and the focus that it would give.
    let cancel_stray = move |event: web_sys::Event| {
        if hands.borrow().stray && event.cancelable() {
            event.prevent_default();
        }
    };
    browser::listen("touchend", Box::new(cancel_stray));
}

impl Hands {
    fn press(&mut self, store: Store, event: &PointerEvent) -> Option<Action> {
        self.lifted = None;
        // A primary touch is the only one down, so an earlier finger has gone without a release.
        self.finger.take_if(|_| event.is_primary());
        let spot = Spot::of(event);
        let dialog = store.dialog.get_untracked();
        // The buttons under the board replace one another.
        let on_steps = browser::target_within(event, ".next-steps").is_some();
        self.stray = is_touch(event)
            && self.pressed.is_some_and(|(earlier, then)| {
                spot.repeats(Some(earlier)) && (then != dialog || (on_steps && self.on_steps))
            });
        if !self.stray {
            (self.pressed, self.on_steps) = (Some((spot, dialog)), on_steps);
        }
        let hasty = self.marked.is_some_and(|marked| spot.ms - marked.ms < REACTION_MS)
            || spot.repeats(self.marked)
            || spot.repeats(self.in_dialog);
        if is_touch(event) && self.finger.is_none() && !hasty && store.peek().can_play() {
            self.finger = Some((event.pointer_id(), cell_at(event)?, spot));
        }
        None
    }

    fn release(&mut self, store: Store, event: &PointerEvent) -> Option<Action> {
        let spot = Spot::of(event);
        self.in_dialog = browser::target_within(event, "dialog").map(|_| spot).or(self.in_dialog);
        self.lifted = is_touch(event).then_some(spot);
        let (_, point, _) = self
            .finger
            .take_if(|finger| finger.0 == event.pointer_id())
            .filter(|finger| spot.is_near(finger.2))?;
        let state = store.peek();
        if state.game().position().mark(point).is_none() {
            let small =
                browser::target_within(event, "[data-cell]")?.get_bounding_client_rect().width()
                    < FINGER;
            if small && state.notice != Some(Notice::Aimed(point)) {
                return Some(Action::Notify(Notice::Aimed(point)));
            }
            self.marked = Some(spot);
        }
        Some(Action::Play(point))
    }

    /// A mouse, a pen or assistive technology.
    fn click(&mut self, _: Store, event: &PointerEvent) -> Option<Action> {
        // In a review the board takes no moves, so the arrow keys stay with the strip.
        if cell_at(event).is_some() {
            browser::focus(".strip input");
        }
        let spot = Spot::of(event);
        let after_touch =
            self.lifted.take().is_some_and(|lifted| spot.ms - lifted.ms < DOUBLE_TAP_MS);
        let began_in_dialog = event.detail() == 2 && spot.repeats(self.in_dialog);
        cell_at(event).filter(|_| !after_touch && !began_in_dialog).map(Action::Play)
    }
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}
