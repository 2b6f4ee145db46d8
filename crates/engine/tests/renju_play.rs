//! The computer in Renju and in set-ups, against plain searches on the rules.

use fastrand::Rng;
use noughts_engine::{Analysis, Budget, Engine};
use noughts_protocol::Reason;
use noughts_rules::{
    ByPlayer, Game, Level, Player, Point, Position, Ruleset, Setup, Size, Strength, Value, Variant,
};
use noughts_testkit::{cell, game, minimax::Minimax, variants::wins_at_once, worker::Worker};

const BYTES: usize = 16 << 20;

fn analyse(engine: &mut Engine, game: &Game, level: Level, nodes: u64) -> Analysis {
    let strength = Strength::of(level, game.ruleset());
    let found = engine.analyse(game.position(), strength, 1, &mut Budget::work(nodes)).unwrap();
    assert!(game.position().allows(found.choice), "{game} {level:?}");
    found
}

fn best(text: &str) -> Analysis {
    analyse(&mut Engine::new(BYTES), &game(text), Level::Best, 100_000)
}

/// Random marks, so many in a hundred of them X, with no line complete. One game for each turn.
fn set_ups(ruleset: Ruleset, marks: usize, x_percent: u32, rng: &mut Rng) -> Vec<Game> {
    let mut points: Vec<Point> = ruleset.points().collect();
    rng.shuffle(&mut points);
    let mut placed = ByPlayer::<Vec<Point>>::default();
    let start = |marks: &ByPlayer<Vec<Point>>, turn| {
        Game::set_up(ruleset, Setup { marks: marks.clone(), turn }).ok()
    };
    for &point in &points[..marks] {
        let side = if rng.u32(..100) < x_percent { Player::X } else { Player::O };
        let is_five = start(&placed, Player::O).unwrap().position().would_win(point, side);
        placed[if is_five { side.other() } else { side }].push(point);
        if start(&placed, Player::O).is_none() {
            return Vec::new();
        }
    }
    Player::BOTH.into_iter().filter_map(|turn| start(&placed, turn)).collect()
}

#[test]
fn set_ups_agree_with_minimax_whichever_side_is_to_play() {
    let (mut engine, rng) = (Engine::new(BYTES), &mut Rng::with_seed(1));
    for (variant, [width, height, length], rounds) in [
        (Variant::Free, [3, 3, 3], 60),
        (Variant::Free, [5, 5, 4], 60),
        (Variant::Exact, [6, 5, 4], 60),
        (Variant::Renju, [7, 7, 5], 400),
    ] {
        let ruleset = Ruleset::of(variant, Size { width, height, length }).unwrap();
        let (mut decided, mut forbidden) = (0, 0);
        for _ in 0..rounds {
            let (free, x_percent) = (rng.usize(2..=9).min(rng.usize(5..=12)), rng.u32(30..85));
            let mut minimax = Minimax::default();
            for game in set_ups(ruleset, ruleset.area() - free, x_percent, rng) {
                let (value, plies) = minimax.of(&game);
                let found = analyse(&mut engine, &game, Level::Best, 10_000_000);
                assert_eq!((found.value, found.plies.unwrap_or(0)), (Some(value), plies), "{game}");
                assert_eq!(minimax.of_move(&game, found.choice), (value, plies), "{game}");
                // Below Best, a proof may come without its length.
                for level in &Level::FIXED[..4] {
                    let found = analyse(&mut engine, &game, *level, 0);
                    let Some(claim) = found.value else { continue };
                    assert_eq!(claim, value, "{game} {level:?}");
                    assert_eq!(minimax.of_move(&game, found.choice).0, value, "{game} {level:?}");
                    assert!(found.plies.is_none_or(|claim| claim >= plies), "{game} {level:?}");
                }
                decided += usize::from(plies > 1);
                forbidden += game.position().forbidden().len();
            }
        }
        assert!(decided > 5, "{ruleset:?}: {decided}");
        assert_eq!(forbidden > 100, variant == Variant::Renju, "{forbidden}");
    }
}

#[test]
fn either_side_may_start_on_a_large_board() {
    for rule in ["free", "exact", "renju"] {
        let mut engine = Engine::new(BYTES);
        for turn in ["x", "o", "x"] {
            let text = format!("board=15x15&rule={rule}&setx=c3d3e3&seto=k11l11m11&turn={turn}");
            let found = analyse(&mut engine, &game(&text), Level::Best, 20_000);
            assert_eq!((found.value, found.plies), (Some(Value::Win), Some(3)), "{text}");
        }
        let empty = game(&format!("board=15x15&rule={rule}&turn=o"));
        for level in Level::FIXED {
            assert_eq!(analyse(&mut engine, &empty, level, 1_000).value, None);
        }
    }
}

/// Whether every reply loses within `plies`. The engine names the attacks, and the rules judge.
fn every_defence_fails(engine: &mut Engine, position: &Position, plies: u16) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.value_for(position.to_play()) == Value::Loss;
    }
    plies >= 2
        && position.legal_moves().all(|reply| {
            let next = position.after(reply).unwrap();
            let is_five =
                |point| next.mark(point).is_none() && next.would_win(point, next.to_play());
            next.outcome().is_none()
                && (next.ruleset().points().any(is_five)
                    || engine
                        .analyse(&next, Strength::BEST, 0, &mut Budget::work(20_000))
                        .is_some_and(|attack| {
                            every_defence_fails(
                                engine,
                                &next.after(attack.choice).unwrap(),
                                plies - 2,
                            )
                        }))
        })
}

#[test]
fn short_wins_on_open_boards_hold_against_every_defence() {
    let (mut engine, rng) = (Engine::new(BYTES), &mut Rng::with_seed(2));
    let mut checked = ByPlayer::<usize>::default();
    for (sides, rounds, marks) in [("9x9", 150, 20..40), ("15x15", 40, 50..90)] {
        let ruleset = game(&format!("rule=renju&board={sides}")).ruleset();
        for _ in 0..rounds {
            for game in set_ups(ruleset, rng.usize(marks.clone()), rng.u32(45..70), rng) {
                let (position, found) =
                    (game.position(), analyse(&mut engine, &game, Level::Best, 5_000));
                let holds = match found.plies {
                    Some(plies @ (3 | 5)) => {
                        let next = position.after(found.choice).unwrap();
                        every_defence_fails(&mut engine, &next, plies - 1)
                    }
                    Some(plies @ (2 | 4)) => every_defence_fails(&mut engine, position, plies),
                    _ => continue,
                };
                assert!(holds, "{game}: {found:?}");
                checked[position.to_play()] += 1;
            }
        }
    }
    assert!(checked.x > 20 && checked.o > 20, "{checked:?}");
}

#[test]
fn a_forbidden_fork_wins_only_under_the_free_rule() {
    for marks in [
        "setx=e8f8g8h5h6h7&seto=d8h4g7g6i7i6",
        "setx=f8g8h6h7&seto=g7i7g9i9",
        "setx=e8f8g8i8j8&seto=d8k8",
    ] {
        let free = best(&format!("board=15x15&{marks}&turn=x"));
        let renju = best(&format!("rule=renju&{marks}&turn=x"));
        assert_eq!((free.value, free.choice), (Some(Value::Win), cell("h8")), "{marks}");
        assert!(renju.plies.is_none_or(|plies| Some(plies) > free.plies), "{marks}");
    }
}

#[test]
fn o_wins_through_a_forbidden_point() {
    // O's diagonal ends at h8, where X has an overline, or has one after blocking at g8.
    for (marks, plies) in [
        ("setx=e8f8g8i8j8c3&seto=d8k8d4e5f6", 3),
        ("setx=e8f8i8j8c3g13&seto=d8k8d4e5f6g12g11g10", 5),
    ] {
        let found = best(&format!("rule=renju&{marks}&turn=o"));
        assert_eq!((found.value, found.plies), (Some(Value::Win), Some(plies)), "{marks}");
        let exact = best(&format!("board=15x15&rule=exact&{marks}&turn=o"));
        assert!(exact.value != Some(Value::Win) || exact.plies > found.plies, "{marks}");
    }
}

#[test]
fn no_level_blocks_at_a_forbidden_point() {
    let game = game("rule=renju&setx=e8f8g8i8j8c3&seto=d8k8d4e5f6g7&turn=x");
    let mut engine = Engine::new(BYTES);
    for (level, seed) in Level::FIXED.into_iter().flat_map(|level| [(level, 1), (level, 2)]) {
        let strength = Strength::of(level, game.ruleset());
        let point = engine.choose(game.position(), strength, seed, &mut Budget::work(0)).unwrap();
        assert_eq!(wins_at_once(&game.position().after(point).unwrap()), [cell("h8")]);
    }
}

#[test]
fn a_hint_finds_the_four_that_may_not_be_blocked() {
    let game = game("rule=renju&setx=e8f8g8i8j8c3&seto=d8k8d4e5f6&turn=o");
    let hint = Worker::new().hint(&game);
    assert_eq!(
        (hint.cell, hint.reason, hint.value),
        (cell("g7"), Reason::MakesThreat, Some(Value::Win))
    );
}
