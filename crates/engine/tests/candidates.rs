//! The best moves of a study's position, and the quick judgement of one.

use noughts_protocol::{Answer, Candidate, Judgement, Question};
use noughts_rules::{Game, Value};
use noughts_testkit::{minimax::Minimax, variants::*, worker::Worker, *};

/// Also checks what holds for every list.
fn candidates(worker: &mut Worker, game: &Game) -> Vec<Candidate> {
    let Answer::Candidates(listed) = worker.ask(&Question::Candidates(game.clone(), 0)) else {
        panic!()
    };
    assert_eq!(listed.len(), game.position().legal_moves().count().min(3), "{game}");
    assert!(listed.is_sorted_by(|a, b| a.judgement.chance >= b.judgement.chance), "{game}");
    for (index, Candidate { line, judgement, .. }) in listed.iter().enumerate() {
        assert_eq!(judgement.best, Some(line[0]), "{game}");
        assert!(listed[..index].iter().all(|earlier| earlier.line[0] != line[0]), "{game}");
        let end = line.iter().fold(game.clone(), |game, &point| after(&game, point));
        assert!(line.len() == 8 || end.position().outcome().is_some(), "{game}: {line:?}");
    }
    listed
}

fn judge(worker: &mut Worker, game: &Game) -> Judgement {
    let Answer::Judgement(judged) = worker.ask(&Question::Judge(game.clone())) else { panic!() };
    judged
}

fn values(listed: &[Candidate]) -> Vec<Option<Value>> {
    listed.iter().map(|candidate| candidate.judgement.value).collect()
}

#[test]
fn classic_positions_get_their_three_best_values() {
    let (mut worker, mut minimax) = (Worker::new(), Minimax::default());
    for game in classic_positions().iter().step_by(7) {
        let value_of = |point| Some(minimax.of_move(game, point).0);
        let mut best: Vec<_> = game.position().legal_moves().map(value_of).collect();
        best.sort_by(|a, b| b.cmp(a));
        best.truncate(3);
        assert_eq!(values(&candidates(&mut worker, game)), best, "{game}");
        assert_eq!(judge(&mut worker, game).value, Some(minimax.of(game).0), "{game}");
    }
}

#[test]
fn values_are_true_in_every_game() {
    let mut worker = Worker::new();
    for ruleset in boards(&[[4, 4, 3]]).into_iter().filter(|board| board.area() < 100) {
        let (games, mut minimax) = late_positions(ruleset, 1);
        for game in games.iter().take(6) {
            let listed = candidates(&mut worker, game);
            assert_eq!(listed[0].judgement.value, Some(minimax.of(game).0), "{game}");
            for Candidate { line, judgement, winning_moves } in listed {
                let (value, plies) = minimax.of_move(game, line[0]);
                assert_eq!(judgement.value, Some(value), "{game}");
                let least = usize::from(plies + u16::from(value == Value::Win)) / 2;
                assert!(value == Value::Draw || winning_moves.unwrap_or(0) >= least, "{game}");
            }
        }
    }
}

#[test]
fn an_empty_board_gets_central_moves() {
    let listed = candidates(&mut Worker::new(), &game("board=15x15"));
    assert_eq!(listed[0].line[0], cell("h8"));
    for Candidate { line, judgement, .. } in listed {
        assert!(line[0].column().abs_diff(7) <= 1 && line[0].row().abs_diff(7) <= 1);
        assert!(judgement.value.is_none() && judgement.chance > 50, "{judgement:?}");
    }
}

#[test]
fn the_moves_beside_a_forced_one_are_proved_losses() {
    let listed = candidates(&mut Worker::new(), &game("board=15x15&moves=a1h8a2h9a3o15a4"));
    assert_eq!(listed[0].line[0], cell("a5"));
    assert_eq!(values(&listed)[1..], [Some(Value::Loss); 2]);
    assert_ne!(values(&listed)[0], Some(Value::Loss));
}

#[test]
fn proved_wins_come_before_guesses() {
    let (mut worker, game) = (Worker::new(), game("rule=gravity&moves=d1d2d3d4d5d6"));
    // Each round finds more in the tables, so that the searches finish in different orders.
    for _ in 0..4 {
        let listed = values(&candidates(&mut worker, &game));
        assert!(listed.is_sorted_by_key(|&value| value != Some(Value::Win)), "{listed:?}");
    }
}

#[test]
fn a_win_at_once_comes_first_and_a_lost_position_still_has_moves() {
    let (mut worker, four) = (Worker::new(), "board=15x15&moves=h8a1i8a3j8a5k8");
    assert_eq!(values(&candidates(&mut worker, &game(four))), [Some(Value::Loss); 3]);
    let listed = candidates(&mut worker, &game(&format!("{four}g8")));
    assert_eq!((&listed[0].line[..], values(&listed)[0]), (&[cell("l8")][..], Some(Value::Win)));
}
