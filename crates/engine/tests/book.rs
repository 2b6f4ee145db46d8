//! Gravity's opening book, against its own rules, the search and known results.

use noughts_engine::{
    Budget, Engine, Searcher,
    gravity::{Book, Entry, Gravity},
};
use noughts_protocol::{Answer, Note, Question, Values};
use noughts_rules::{Game, Level, Player, Point, Strength, Value};
use noughts_testkit::{after, cell, game, random_game, worker::Worker};

fn played(moves: &str) -> Game {
    game(&format!("rule=gravity&moves={moves}"))
}

fn random_positions(moves: usize, count: u64) -> impl Iterator<Item = Game> {
    let games = (0..count).map(move |seed| random_game(played("").ruleset(), moves, seed));
    games.filter(|game| game.position().outcome().is_none())
}

fn value_of(game: &Game) -> Value {
    let position = game.position();
    match position.outcome() {
        Some(outcome) => outcome.value_for(position.to_play()),
        None => Book::published().get(position).unwrap_or_else(|| panic!("{game}")).value,
    }
}

#[test]
fn an_entry_serves_its_mirror_image_and_survives_the_file() {
    let mut book = Book::default();
    book.insert(played("a1b1").position(), Entry { value: Value::Draw, column: Some(2) });
    book.insert(played("").position(), Entry { value: Value::Loss, column: None });
    assert_eq!(Book::from_bytes(&book.to_bytes()).unwrap(), book);
    let mirrored = book.get(played("g1f1").position());
    assert_eq!(mirrored, Some(Entry { value: Value::Draw, column: Some(4) }));
    assert_eq!(book.get(played("b1a1").position()), None);
}

#[test]
fn it_knows_no_other_board() {
    for board in ["rule=gravity&board=7x6&win=5", "rule=gravity&board=7x7&win=4", "board=7x6&win=4"]
    {
        assert_eq!(Book::published().get(game(board).position()), None, "{board}");
    }
}

/// These are the values that Allen and Allis found in 1988.
#[test]
fn move_values_are_exact_on_the_empty_board() {
    use Value::*;
    let Answer::Values(Values::Solved(moves)) = Worker::new().ask(&Question::Values(played("")))
    else {
        panic!("the moves are not solved")
    };
    let values: Vec<Value> = moves.iter().map(|(_, (value, _))| *value).collect();
    assert_eq!(values, [Loss, Loss, Draw, Win, Draw, Loss, Loss]);
}

#[test]
fn the_search_agrees_with_the_book() {
    let (mut searcher, mut compared) = (Gravity::new(1 << 22), 0);
    for game in random_positions(8, 100) {
        let Some((value, _)) = searcher.prove(game.position(), &mut Budget::work(50_000)) else {
            continue;
        };
        assert_eq!(value_of(&game), value, "{game}");
        compared += 1;
    }
    assert!(compared >= 30, "{compared}");
}

#[test]
fn with_no_time_at_all_best_keeps_the_value_in_the_opening() {
    let mut engine = Engine::new(1 << 20);
    for game in (0..8).flat_map(|moves| random_positions(moves, 200)) {
        let found =
            engine.analyse(game.position(), Strength::BEST, 0, &mut Budget::work(0)).unwrap();
        assert_eq!(found.value, Some(value_of(&game)), "{game}");
        assert_eq!(value_of(&after(&game, found.choice)).flipped(), value_of(&game), "{game}");
    }
}

#[test]
fn without_its_best_move_a_position_is_worth_the_next_best() {
    let (start, mut rng) = (played(""), fastrand::Rng::with_seed(0));
    let mut best_except = |names: &[&str]| {
        let excluded: Vec<_> = names.iter().map(|name| cell(name)).collect();
        Gravity::new(1 << 20)
            .best(start.position(), &excluded, &mut rng, &mut Budget::work(0))
            .unwrap()
    };
    let draw = best_except(&["d1", "c1"]);
    assert_eq!((draw.choice, draw.value), (cell("e1"), Some(Value::Draw)));
    assert_eq!(best_except(&["c1", "d1", "e1"]).value, Some(Value::Loss));
}

#[test]
fn as_o_it_answers_the_centre_with_the_move_that_leaves_one_way_to_win() {
    let (start, budget) = (played("d1"), &mut Budget::work(100_000));
    let found = Engine::new(1 << 20).analyse(start.position(), Strength::BEST, 0, budget).unwrap();
    let next = after(&start, found.choice);
    let wins = |&point: &Point| value_of(&after(&next, point)) == Value::Loss;
    assert_eq!(next.position().legal_moves().filter(wins).count(), 1);
}

#[test]
fn in_a_lost_opening_the_books_move_allows_no_fork_that_another_move_stops() {
    let allows_a_fork = |game: &Game, point: Point| {
        let next = after(game, point);
        let mut ends = next.position().legal_moves().map(|reply| after(&next, reply));
        ends.any(|end| end.position().outcome().is_some() || end.position().is_hopeless())
    };
    let (mut waiting, mut checked) = (vec![played("")], 0);
    while let Some(start) = waiting.pop() {
        for game in start.position().legal_moves().map(|point| after(&start, point)) {
            let moves = || game.position().legal_moves();
            let Some(entry) = Book::published().get(game.position()) else { continue };
            let Some(named) = moves().find(|point| Some(point.column()) == entry.column) else {
                continue;
            };
            if entry.value == Value::Loss {
                let is_avoidable = || moves().any(|point| !allows_a_fork(&game, point));
                assert!(!(allows_a_fork(&game, named) && is_avoidable()), "{game}");
                checked += 1;
            }
            waiting.push(after(&game, named));
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_study_gives_no_length_for_a_win_that_only_the_book_knows() {
    let Answer::Candidates(listed) = Worker::new().ask(&Question::Candidates(played("d1d2"), 0))
    else {
        panic!("no candidates")
    };
    assert_eq!((listed[0].judgement.value, listed[0].winning_moves), (Some(Value::Win), None));
}

#[test]
fn a_review_is_certain_about_the_first_move() {
    let review = Worker::new().review(&played("a1b1a2b2a3b3a4"));
    assert!(review.judgements.iter().all(|judged| judged.value.is_some()));
    assert_eq!((review.notes[0], review.judgements[0].best), (Note::MissedWin, Some(cell("d1"))));
}

#[test]
fn a_blunder_in_a_game_that_the_book_calls_lost_is_still_shown_and_set_as_a_puzzle() {
    let (game, mut worker) = (played("d1a1e1d2c1b1f1"), Worker::new());
    let review = worker.review(&game);
    assert_eq!((review.notes[3], review.opens_at), (Note::MissedBlock, 4));
    let Answer::Mistakes(puzzles) = worker.ask(&Question::Mistakes(game.clone(), Player::O)) else {
        panic!("no list of mistakes")
    };
    assert!(puzzles.iter().any(|puzzle| puzzle.game.moves() == &game.moves()[..3]), "{puzzles:?}");
}

#[test]
fn the_levels_below_best_have_no_book() {
    let start = played("");
    let hard = Strength::of(Level::Hard, start.ruleset());
    for seed in 0..10 {
        let found =
            Engine::new(1 << 20).analyse(start.position(), hard, seed, &mut Budget::work(0));
        assert_eq!(found.unwrap().value, None);
    }
}
