//! Gravity's opening on 7×6. The crate connect-four-ai, with its own book, is the judge.

use crate::{contest::best_nodes, gravity::judges_position};
use connect_four_ai::Solver;
use fastrand::Rng;
use noughts_engine::{Budget, Engine, coach::TABLE_BYTES, gravity::Book};
use noughts_lab::{
    clock,
    gravity::{after_books_move, empty_board, opening_layers},
    on_all_cores, summary,
};
use noughts_rules::{Game, Player, Point, Strength, Value};
use noughts_testkit::after;
use rayon::prelude::*;
use std::{cmp::Ordering, collections::BTreeMap};

const BEST_MS: f64 = 1000.0;
const MOST_MOVES: usize = 10;
/// Each of the defender's first replies is random half the time, so that the games differ.
const VARIED_REPLIES: usize = 6;

/// Compares every value of up to eight marks, and the value after each move that those entries name.
/// After eight marks the judge has to search, so one such move in `one_in` is checked.
pub fn check_book(one_in: usize) {
    let (book, judge, mut moves) = (Book::published(), &mut Solver::new(), 0);
    let games = opening_layers().concat();
    for (index, game) in games.iter().enumerate() {
        let entry = book.get(game.position()).unwrap_or_else(|| panic!("{game} is missing"));
        assert_eq!(entry.value, value_of(judge, game), "{game}");
        if let Some(next) = after_books_move(book, game).filter(|_| index % one_in == 0) {
            assert_eq!(entry.value, value_of(judge, &next).flipped(), "{next}");
            moves += 1;
        }
    }
    println!("the book agrees on all {} values, and on {moves} moves", games.len());
}

/// Gives Best a second and empty tables on random positions of each length.
pub fn positions(count: usize) {
    let games: Vec<Game> =
        (0..count).map(|seed| random_position(1 + seed % MOST_MOVES, seed)).collect();
    let analyse = |game: &Game| {
        let budget = &mut Budget::time(BEST_MS, &clock);
        Engine::new(TABLE_BYTES).analyse(game.position(), Strength::BEST, 1, budget)
    };
    let (judge, mut proved, mut given_up) = (&mut Solver::new(), 0, 0);
    for game in &games {
        let (found, value) = (analyse(game).expect("an unfinished game"), value_of(judge, game));
        assert!(found.value.is_none_or(|claim| claim == value), "a false proof in {game}");
        proved += usize::from(found.value.is_some());
        // No move can give up a loss.
        let is_kept =
            value == Value::Loss || value_of(judge, &after(game, found.choice)).flipped() == value;
        given_up += usize::from(!is_kept);
    }
    println!(
        "1 to {MOST_MOVES} moves: {proved} of {count} proved; {given_up} moves give up the value"
    );
}

/// Best plays X. But for its random replies, the defender holds out longest, and punishes any slip.
pub fn games(count: usize) {
    let mut played: BTreeMap<String, (Game, usize)> = BTreeMap::new();
    let mut first_seed = 0;
    // A game that repeats an earlier one does not count, so more are played in its place.
    while played.len() < count {
        let wanted = count - played.len();
        let one = |index: usize| {
            play(&mut Rng::with_seed((first_seed + index) as u64), &mut Solver::new())
        };
        let games: Vec<_> = on_all_cores(wanted).map(one).collect();
        played.extend(games.into_iter().map(|(game, guesses)| (game.to_string(), (game, guesses))));
        first_seed += wanted;
    }
    let result = |game: &Game| game.position().outcome().expect("a result").value_for(Player::X);
    let results: Vec<Value> = played.values().map(|(game, _)| result(game)).collect();
    let guesses: usize = played.values().map(|(_, guesses)| guesses).sum();
    println!("Best as X: {}; {guesses} of its moves were guesses", summary(&results));
}

/// Returns the game, and how many of Best's moves were not proved.
fn play(rng: &mut Rng, judge: &mut Solver) -> (Game, usize) {
    let (mut game, mut engine, mut guesses) = (empty_board(), Engine::new(TABLE_BYTES), 0);
    let nodes = best_nodes(game.ruleset());
    while let Some(found) =
        engine.analyse(game.position(), Strength::BEST, 0, &mut Budget::work(nodes))
    {
        guesses += usize::from(found.value.is_none());
        game = after(&game, found.choice);
        let reply = match game.moves().len() / 2 < VARIED_REPLIES && rng.bool() {
            true => random_safe_move(&game, rng),
            false => longest_defence(judge, &game),
        };
        game = reply.map_or(game.clone(), |reply| after(&game, reply));
    }
    (game, guesses)
}

fn random_safe_move(game: &Game, rng: &mut Rng) -> Option<Point> {
    let mut moves: Vec<Point> = game.position().legal_moves().collect();
    rng.shuffle(&mut moves);
    moves.into_iter().min_by_key(|&point| game.position().loses_at_once(point))
}

fn longest_defence(judge: &mut Solver, game: &Game) -> Option<Point> {
    game.position().legal_moves().next()?;
    let scores = judge.get_all_move_scores(&judges_position(game));
    game.position().legal_moves().max_by_key(|point| scores[usize::from(point.column())])
}

fn random_position(moves: usize, seed: usize) -> Game {
    let mut rng = Rng::with_seed(seed as u64);
    let draw = || {
        (0..moves).try_fold(empty_board(), |game, _| {
            let next = after(&game, rng.choice(game.position().legal_moves().collect::<Vec<_>>())?);
            next.position().outcome().is_none().then_some(next)
        })
    };
    std::iter::repeat_with(draw).flatten().next().expect("an endless supply")
}

fn value_of(judge: &mut Solver, game: &Game) -> Value {
    let position = game.position();
    if let Some(outcome) = position.outcome() {
        return outcome.value_for(position.to_play());
    }
    match judge.solve(&judges_position(game)).cmp(&0) {
        Ordering::Less => Value::Loss,
        Ordering::Equal => Value::Draw,
        Ordering::Greater => Value::Win,
    }
}
