//! Which presses count: fingers on the board, and double presses anywhere.

use noughts_rules::Point;
use noughts_state::{
    board::BoardView,
    touch::{DoublePress, Fingers, Intent, Spot, Touch},
};
use noughts_testkit::{cell, game};

/// A board under some fingers. It carries out what they ask for, as the page does.
struct Screen {
    board: BoardView,
    fingers: Fingers,
    cell_width: f64,
    /// The id and place of each finger that is down.
    down: Vec<(i32, f64, f64)>,
    now_ms: f64,
}

const LARGE: (&str, f64) = ("board=9x9", 80.0);
const SMALL: (&str, f64) = ("board=15x15", 22.0);
const WIDE_COLUMNS: (&str, f64) = ("rule=gravity", 40.0);
const NARROW_COLUMNS: (&str, f64) = ("rule=gravity", 28.0);
const EVERY_KIND: [(&str, f64); 4] = [LARGE, SMALL, WIDE_COLUMNS, NARROW_COLUMNS];

impl Screen {
    fn new((text, cell_width): (&str, f64)) -> Self {
        let board = BoardView { takes_moves: true, ..BoardView::new(&game(text), false) };
        Self { board, fingers: Fingers::default(), cell_width, down: Vec::new(), now_ms: 0.0 }
    }

    fn wait(&mut self, ms: u32) -> &mut Self {
        self.now_ms += f64::from(ms);
        self.fingers.wait_until(self.now_ms);
        self
    }

    fn land(&mut self, id: i32, name: &str) -> &mut Self {
        let middle = |index: u8| (f64::from(index) + 0.5) * self.cell_width;
        self.down.push((id, middle(cell(name).column()), middle(cell(name).row())));
        self.fingers.land(self.touch(id), self.down.len() == 1, self.cell_width, &self.board);
        self
    }

    /// Moves a finger to the right, by a number of cells.
    fn slide(&mut self, id: i32, cells: f64) -> &mut Self {
        self.down.iter_mut().find(|finger| finger.0 == id).unwrap().1 += cells * self.cell_width;
        self.fingers.slide(self.touch(id));
        self
    }

    fn lift(&mut self, id: i32) -> Option<Intent> {
        let intent = self.fingers.lift(self.touch(id), &self.board);
        self.down.retain(|finger| finger.0 != id);
        match intent {
            Some(Intent::Aim(point)) => self.board.aimed = Some(point),
            Some(Intent::Play(point)) if self.board.takes_moves => {
                self.board.aimed = None;
                self.board.game.play(point).ok();
            }
            _ => {}
        }
        intent
    }

    fn tap(&mut self, name: &str) -> Option<Intent> {
        self.land(9, name).wait(40).lift(9)
    }

    fn touch(&self, id: i32) -> Touch {
        let &(_, x, y) = self.down.iter().find(|finger| finger.0 == id).unwrap();
        let point = Point::new((x / self.cell_width) as u8, (y / self.cell_width) as u8);
        let cell = self.board.game.ruleset().index(point).map(|_| point);
        Touch { id, spot: Spot { x, y, ms: self.now_ms }, cell }
    }
}

fn play(name: &str) -> Option<Intent> {
    Some(Intent::Play(cell(name)))
}

fn aim(name: &str) -> Option<Intent> {
    Some(Intent::Aim(cell(name)))
}

#[test]
fn a_large_cell_is_played_by_a_quick_or_a_slow_press() {
    for ms in [20, 1900] {
        assert_eq!(Screen::new(LARGE).land(0, "b2").wait(ms).lift(0), play("b2"));
    }
}

#[test]
fn a_tap_on_a_large_cell_may_slip_but_not_leave() {
    assert_eq!(Screen::new(LARGE).land(0, "b2").slide(0, 0.45).lift(0), play("b2"));
    assert_eq!(Screen::new(("board=9x9", 44.0)).land(0, "b2").slide(0, 0.6).lift(0), play("b2"));
    assert_eq!(Screen::new(LARGE).land(0, "b2").slide(0, 1.0).lift(0), None);
}

#[test]
fn a_small_cell_is_aimed_at_corrected_and_then_played() {
    let mut screen = Screen::new(SMALL);
    assert_eq!(["h7", "h8", "h8"].map(|name| screen.tap(name)), [aim("h7"), aim("h8"), play("h8")]);
}

#[test]
fn a_taken_cell_is_never_aimed_at_and_its_refusal_delays_nothing() {
    let mut screen = Screen::new(("board=15x15&moves=h8", 22.0));
    assert_eq!(["h8", "h9"].map(|name| screen.tap(name)), [play("h8"), aim("h9")]);
}

#[test]
fn a_column_is_played_from_anywhere_in_it_and_aimed_at_only_if_narrow() {
    assert_eq!(Screen::new(WIDE_COLUMNS).tap("d5"), play("d1"));
    let mut screen = Screen::new(NARROW_COLUMNS);
    assert_eq!(["d5", "d3"].map(|name| screen.tap(name)), [aim("d1"), play("d1")]);
}

#[test]
fn a_slide_chooses_its_last_point_however_long_it_takes() {
    for (before, after) in [(0, 0), (3000, 0), (0, 3000)] {
        for (kind, intent) in [(SMALL, aim("c1")), (WIDE_COLUMNS, play("c1"))] {
            let mut screen = Screen::new(kind);
            screen.land(0, "b1").wait(before).slide(0, 1.0).wait(after);
            assert_eq!(screen.fingers.pointed_at(), Some(cell("c1")));
            assert_eq!(screen.lift(0), intent);
        }
    }
}

#[test]
fn a_slide_off_the_board_does_nothing() {
    for kind in EVERY_KIND {
        assert_eq!(Screen::new(kind).land(0, "b1").slide(0, 20.0).lift(0), None);
    }
}

#[test]
fn a_slide_that_ends_on_the_aimed_point_does_not_play_it() {
    let mut screen = Screen::new(SMALL);
    screen.tap("h8");
    assert_eq!(screen.land(0, "g8").slide(0, 1.0).lift(0), aim("h8"));
    assert_eq!(screen.land(0, "h8").slide(0, 2.0).wait(3000).slide(0, -2.0).lift(0), aim("h8"));
}

#[test]
fn a_roll_of_the_fingertip_is_no_slide() {
    let mut screen = Screen::new(("board=20x20", 12.0));
    assert_eq!(screen.land(0, "h8").slide(0, 0.6).lift(0), aim("h8"));
}

#[test]
fn only_a_small_cell_is_hidden_by_its_finger() {
    assert_eq!(Screen::new(SMALL).land(0, "b2").fingers.hidden_point(), Some(cell("b2")));
    assert_eq!(Screen::new(LARGE).land(0, "b2").fingers.hidden_point(), None);
}

#[test]
fn a_resting_finger_does_nothing_on_the_aimed_point_or_elsewhere_even_if_it_drifts() {
    for kind in EVERY_KIND {
        for (name, drift) in [("b1", 0.0), ("e1", 0.0), ("b1", 0.6), ("e1", 0.6)] {
            let mut screen = Screen::new(kind);
            screen.board.aimed = Some(cell("b1"));
            screen.land(0, name).slide(0, drift).wait(2000);
            assert_eq!(screen.fingers.pointed_at(), None);
            assert_eq!(screen.lift(0), None, "{kind:?} {name} {drift}");
        }
    }
}

#[test]
fn two_slow_fingers_do_nothing_whichever_lands_or_lifts_first() {
    for kind in EVERY_KIND {
        for (first, last) in [(0, 1), (1, 0)] {
            let mut screen = Screen::new(kind);
            screen.land(0, "b1").wait(300).land(1, "e1").wait(650);
            assert_eq!([screen.lift(first), screen.wait(650).lift(last)], [None, None], "{kind:?}");
        }
    }
}

#[test]
fn beside_a_resting_finger_another_still_taps_and_slides() {
    let mut screen = Screen::new(LARGE);
    assert_eq!(screen.land(0, "a1").wait(900).tap("e5"), play("e5"));
    assert_eq!(screen.wait(600).tap("c3"), play("c3"));
    assert_eq!(screen.lift(0), None);

    let mut screen = Screen::new(SMALL);
    screen.land(0, "a1").wait(300).land(1, "e5").slide(1, 2.0).wait(900);
    assert_eq!([screen.lift(1), screen.lift(0)], [aim("g5"), None]);
}

#[test]
fn two_fingers_that_tap_together_act_once() {
    for (kind, intent) in [(LARGE, play("a1")), (SMALL, aim("a1"))] {
        let mut screen = Screen::new(kind);
        screen.land(0, "a1").land(1, "c3").wait(50);
        assert_eq!([screen.lift(0), screen.lift(1)], [intent, None]);
    }
}

#[test]
fn after_a_mark_a_touch_waits_a_moment_and_longer_in_the_same_place() {
    for (ms, name, intent) in
        [(240, "c3", None), (250, "c3", play("c3")), (490, "a1", None), (500, "a1", play("a1"))]
    {
        let mut screen = Screen::new(LARGE);
        screen.tap("a1");
        assert_eq!(screen.wait(ms).tap(name), intent, "{name} after {ms} ms");
    }
}

#[test]
fn a_board_that_takes_no_moves_reports_a_plain_tap_and_aims_at_nothing() {
    for kind in EVERY_KIND {
        let mut screen = Screen::new(kind);
        screen.board.takes_moves = false;
        assert_eq!(screen.land(0, "b1").fingers.pointed_at(), None);
        assert_eq!(screen.lift(0), play("b1"));
        assert_eq!(screen.land(0, "b1").slide(0, 3.0).lift(0), None);
        assert_eq!(screen.land(0, "b1").wait(3000).lift(0), None);
    }
}

#[test]
fn a_finger_does_nothing_if_the_turn_changed_under_it() {
    for kind in EVERY_KIND {
        for took_moves in [false, true] {
            let mut screen = Screen::new(kind);
            screen.board.takes_moves = took_moves;
            screen.land(0, "b1").board.takes_moves = !took_moves;
            assert_eq!(screen.lift(0), None);
        }
        let mut screen = Screen::new(kind);
        screen.land(0, "b1").board.game.play(cell("e1")).unwrap();
        assert_eq!(screen.lift(0), None);
    }
}

#[test]
fn a_cancelled_or_lost_finger_is_forgotten() {
    let mut screen = Screen::new(LARGE);
    screen.land(0, "a1").fingers.cancel(0);
    assert_eq!(screen.lift(0), None);

    screen.land(0, "a1").down.clear();
    assert_eq!(screen.land(0, "c3").wait(900).lift(0), play("c3"));
}

#[test]
fn only_the_click_that_follows_a_tap_is_dropped() {
    let after_a_tap = || {
        let mut screen = Screen::new(LARGE);
        screen.tap("a1");
        screen.fingers
    };
    let mut fingers = after_a_tap();
    assert_eq!([fingers.accepts_click(50.0), fingers.accepts_click(60.0)], [false, true]);
    assert!(after_a_tap().accepts_click(600.0));
    let mut fingers = after_a_tap();
    fingers.mouse_down();
    assert!(fingers.accepts_click(50.0));
}

/// Presses at `x` and `ms`, on a page that now has `button` everywhere.
fn press(guard: &mut DoublePress<String>, is_touch: bool, button: &str, x: f64, ms: f64) {
    guard.press(Spot { x, y: 0.0, ms }, is_touch, button.into(), |earlier, _| earlier == button);
}

#[test]
fn a_second_tap_is_dropped_only_if_it_is_soon_and_near_and_its_button_was_replaced() {
    for (button, x, ms, is_dropped) in [
        ("Player 3", 10.0, 150.0, true),
        ("Add", 10.0, 150.0, false),
        ("Player 3", 40.0, 150.0, false),
        ("Player 3", 10.0, 500.0, false),
    ] {
        let mut guard = DoublePress::default();
        press(&mut guard, true, "Add", 0.0, 0.0);
        assert!(!guard.drops_touch());
        press(&mut guard, true, button, x, ms);
        assert_eq!(guard.drops_touch(), is_dropped, "{button} at {x} after {ms} ms");
    }
}

#[test]
fn someone_who_keeps_tapping_gets_through() {
    let mut guard = DoublePress::default();
    press(&mut guard, true, "Review", 0.0, 0.0);
    let dropped = [200.0, 400.0, 600.0].map(|ms| {
        press(&mut guard, true, "Done", 0.0, ms);
        guard.drops_touch()
    });
    assert_eq!(dropped, [true, true, false]);
}

#[test]
fn a_mouse_loses_only_what_it_counts_as_a_second_click() {
    let mut guard = DoublePress::default();
    press(&mut guard, false, "Add", 0.0, 0.0);
    press(&mut guard, false, "Player 3", 0.0, 100.0);
    assert!(guard.drops_click(2) && !guard.drops_click(1) && !guard.drops_touch());
}
