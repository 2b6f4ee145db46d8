//! Hints, move values and reviews, against a plain minimax and the rules.

use noughts_engine::{Engine, coach};
use noughts_protocol::{Answer, Hint, Judgement, Note, Question, Reason, Summary, Values};
use noughts_rules::{Game, Outcome, Player, Point, Value};
use noughts_testkit::{minimax::Minimax, worker::Worker, *};
use proptest::prelude::*;
use std::cell::Cell;

fn values(worker: &mut Worker, game: &Game) -> Values {
    let Answer::Values(values) = worker.ask(&Question::Values(game.clone())) else { panic!() };
    values
}

fn wins(game: &Game, player: Player) -> Vec<Point> {
    game.position()
        .legal_moves()
        .filter(|&point| game.position().would_win(point, player))
        .collect()
}

fn is_fork(game: &Game, point: Point) -> bool {
    let (mover, next) = (game.position().to_play(), after(game, point));
    wins(&next, mover).len() >= 2 && wins(&next, mover.other()).is_empty()
}

/// Checks the reasons that the rules alone can check. `keeping` are the moves that keep `value`.
fn assert_true_hint(game: &Game, hint: &Hint, value: Value, keeping: &[Point]) {
    let (mover, next) = (game.position().to_play(), after(game, hint.cell));
    let is_true = match hint.reason {
        Reason::AvoidsLoss => false,
        Reason::Wins => next.position().outcome() == Some(Outcome::Won(mover)),
        Reason::Blocks => wins(game, mover.other()).contains(&hint.cell),
        Reason::Forks => is_fork(game, hint.cell),
        Reason::ForcesWin => value == Value::Win,
        Reason::StopsFork | Reason::OutrunsFork => {
            let can_fork =
                |game: &Game| game.position().legal_moves().any(|point| is_fork(game, point));
            !can_fork(&next)
                && (hint.reason == Reason::StopsFork || !wins(&next, mover).is_empty())
                && game.position().legal_moves().any(|point| can_fork(&after(game, point)))
        }
        Reason::OnlyMove => value == Value::Draw && keeping == [hint.cell],
        Reason::Best => value != Value::Win,
        fact => facts::holds(game.position(), hint.cell, fact),
    };
    assert!(
        is_true && hint.value == Some(value) && keeping.contains(&hint.cell),
        "{game}: {hint:?}"
    );
    assert!(
        !hint.reason.is_fact() || hint.about.len() + 1 >= game.ruleset().length(),
        "{game}: {hint:?}"
    );
}

fn assert_agrees(worker: &mut Worker, minimax: &mut Minimax, game: &Game) {
    let exact = |point| {
        let (value, plies) = minimax.of_move(game, point);
        (point, (value, usize::from(plies).div_ceil(2)))
    };
    let expected: Vec<_> = game.position().legal_moves().map(exact).collect();
    let value = minimax.of(game).0;
    let keeping: Vec<Point> =
        expected.iter().filter(|cell| cell.1.0 == value).map(|cell| cell.0).collect();
    assert_true_hint(game, &worker.hint(game), value, &keeping);
    assert_eq!(values(worker, game), Values::Solved(expected), "{game}");
}

#[test]
fn the_coach_opens_a_large_board_in_the_centre() {
    let mut worker = Worker::new();
    for (text, centre) in [
        ("board=15x15", "h8"),
        ("board=15x15&rule=exact", "h8"),
        ("board=15x15&win=3", "h8"),
        ("board=9x9", "e5"),
        ("board=19x7", "j4"),
        ("board=20x20&win=8", "k11"),
    ] {
        assert_eq!(worker.hint(&game(text)).cell, cell(centre), "{text}");
        let Values::Estimated(listed) = values(&mut worker, &game(text)) else { panic!("{text}") };
        assert_eq!(listed[0].0, cell(centre), "{text}");
    }
}

#[test]
fn hints_and_values_are_right_in_every_classic_position() {
    let (mut worker, mut minimax) = (Worker::new(), Minimax::default());
    for game in classic_positions().iter().filter(|game| game.position().outcome().is_none()) {
        assert_agrees(&mut worker, &mut minimax, game);
    }
}

#[test]
fn each_reason_is_given_where_it_is_the_point() {
    for (text, reason) in [
        ("a1 b1 a2 b2", Reason::Wins),
        ("a1 b2 a2", Reason::Blocks),
        ("a1 b1 b2 c3", Reason::Forks),
        ("b2 b1", Reason::MostLines),
        ("rule=gravity&moves=d1d2c1e1f1d3d4d5b1a1f2", Reason::ForcesWin),
        ("rule=gravity&moves=d1c1c2c3d2d3d4c4f1c5c6g1b1f2b2b3d5d6f3f4", Reason::OnlyMove),
        ("a1 b2 c3", Reason::OutrunsFork),
        ("a1", Reason::TakesCentre),
        ("board=15x15&moves=h8a1i8c1j8e1a15g1", Reason::Forks),
        ("board=15x15&moves=h8a1i8c1j8", Reason::StopsOpenThree),
        ("board=15x15&moves=i9i10j10j9h8k11k8", Reason::Best),
    ] {
        assert_eq!(Worker::new().hint(&game(text)).reason, reason, "{text}");
    }
}

#[test]
fn delaying_a_fork_is_not_called_stopping_it() {
    let lost = game("board=15x15&moves=h8a1i8a2j8a3h12o1i12o15j12");
    assert_ne!(Worker::new().hint(&lost).reason, Reason::StopsFork);
}

#[test]
fn an_unsolved_position_gets_only_estimates() {
    let open = game("board=15x15&moves=h8h9");
    assert!(
        matches!(values(&mut Worker::new(), &open), Values::Estimated(cells) if cells.len() == 3 && cells.iter().all(|cell| cell.1.is_none()))
    );
    assert_eq!(Worker::new().hint(&open).value, None);
}

#[test]
fn what_is_proved_on_a_large_board_is_not_called_a_guess() {
    let proved = |text| {
        let Values::Estimated(cells) = values(&mut Worker::new(), &game(text)) else { panic!() };
        cells
    };
    let both_ends = [cell("g8"), cell("l8")].map(|point| (point, Some(Value::Win)));
    assert_eq!(proved("board=15x15&moves=h8a1i8a3j8a5k8o15")[..2], both_ends);
    assert!(matches!(proved("board=15x15&moves=h8a1i8a3j8a5k8")[..], [(_, Some(Value::Loss))]));
}

#[test]
fn proved_wins_are_listed_before_guesses() {
    let (mut engine, mut mixed) = (Engine::new(16 << 20), 0);
    // This board has no opening book. Each round finds more in the tables, so that the searches
    // finish in different orders.
    let board = game("rule=gravity&board=8x7&win=4").ruleset();
    for round in 0..30 {
        let position = noughts_testkit::random_game(board, 8, round / 2);
        let now = Cell::new(0.0);
        let clock = || now.replace(now.get() + 0.25);
        let answer = coach::answer(&mut engine, &Question::Values(position), &clock);
        let Some(Answer::Values(Values::Estimated(cells))) = answer else { continue };
        let wins: Vec<bool> = cells.iter().map(|cell| cell.1 == Some(Value::Win)).collect();
        assert!(wins.is_sorted_by(|first, next| first >= next), "{cells:?}");
        mixed += usize::from(wins.contains(&true) && wins.contains(&false));
    }
    assert!(mixed > 0, "no list had both a proof and a guess");
}

#[test]
fn a_review_carries_a_proof_on_to_the_moves_after_it() {
    let played = game("board=15x15&moves=h8a1i8a3j8o15o1");
    let unknown = Judgement { value: None, chance: 50, best: Some(cell("b2")) };
    let mut judged = vec![unknown; 8];
    // Last position first: this one is O's turn, facing the open three.
    judged[2].value = Some(Value::Loss);
    let Answer::Review(review) = Worker::new().ask(&Question::Review(played, judged)) else {
        panic!()
    };
    assert_eq!((review.judgements[6].value, review.notes[6]), (Some(Value::Win), Note::RiskedWin));
}

#[test]
fn agrees_with_the_reference_small_boards() {
    let Some(rows) = reference_rows("small-boards.jsonl") else { return };
    let mut worker = Worker::new();
    for (game, row) in rows {
        let value = Value::ALL.into_iter().find(|value| value.key() == row["value"]).unwrap();
        let mut best: Vec<Point> = row["best"]
            .as_array()
            .unwrap()
            .iter()
            .map(|name| cell(name.as_str().unwrap()))
            .collect();
        best.sort_by_key(|point| (point.row(), point.column()));
        assert_true_hint(&game, &worker.hint(&game), value, &best);
        let Values::Solved(cells) = values(&mut worker, &game) else {
            panic!("{game} is unsolved")
        };
        assert_eq!(
            cells.iter().filter(|cell| cell.1.0 == value).map(|cell| cell.0).collect::<Vec<_>>(),
            best,
            "{game}"
        );
        let Answer::Judgement(judged) = worker.ask(&Question::Review(game.clone(), Vec::new()))
        else {
            panic!()
        };
        assert!(judged.value == Some(value) && best.contains(&judged.best.unwrap()), "{game}");
    }
}

#[test]
fn reviews_are_right_up_to_every_classic_position() {
    let (mut worker, mut minimax) = (Worker::new(), Minimax::default());
    for game in classic_positions().iter().skip(1) {
        let (review, moves) = (worker.review(game), game.moves().len());
        let truth: Vec<Value> = (0..=moves).map(|step| minimax.of(&game.at(step)).0).collect();
        for step in 0..moves {
            let (judged, played) = (review.judgements[step], truth[step + 1].flipped());
            assert_eq!(
                (judged.value, minimax.of_move(&game.at(step), judged.best.unwrap()).0),
                (Some(truth[step]), truth[step])
            );
            let is_right = match (truth[step], played) {
                (before, after) if before == after => {
                    let (position, played) = (game.at(step).position().clone(), game.moves()[step]);
                    let missed_block = position.loses_at_once(played) && !position.is_hopeless();
                    match missed_block {
                        true => review.notes[step] == Note::MissedBlock,
                        false => [Note::Plain, Note::DelayedWin].contains(&review.notes[step]),
                    }
                }
                (Value::Win, _) => review.notes[step] == Note::MissedWin,
                _ => review.notes[step] == Note::Mistake,
            };
            assert!(is_right, "{game}: move {step}");
        }
        if truth[moves] == Value::Draw {
            assert_eq!(
                review.summary == Summary::Perfect,
                truth.iter().all(|&value| value == Value::Draw),
                "{game}"
            );
        } else {
            // From the mistake on, the same side is winning; before it, that side was not.
            let from = review.opens_at;
            assert_eq!(review.summary, Summary::Decided, "{game}");
            assert!(
                (from..=moves)
                    .all(|step| truth[step] == [Value::Win, Value::Loss][(step - from) % 2]),
                "{game}"
            );
            assert_ne!(truth[from - 1], Value::Loss, "{game}");
        }
    }
}

#[test]
fn a_game_can_be_lost_from_the_start() {
    assert_eq!(
        Worker::new().review(&game("board=4x4&win=3&moves=b2a1c2a2d2")).summary,
        Summary::LostFromStart
    );
}

#[test]
fn finds_the_mistake_in_a_gomoku_game() {
    // O leaves an open three alone.
    let review = Worker::new().review(&game("board=15x15&moves=h8h9i8i9j8a1k8g8l8"));
    assert_eq!(review.summary, Summary::Decided);
    assert!(review.opens_at <= 6 && review.opens_at.is_multiple_of(2), "{review:?}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hints_and_values_are_right_on_other_boards(ruleset in any_ruleset(6), seed in any::<u64>()) {
        if let Some(game) = endgame(ruleset, 8, seed) {
            assert_agrees(&mut Worker::new(), &mut Minimax::default(), &game);
        }
    }
}
