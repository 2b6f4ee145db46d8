//! Plays games between weak players, and finds puzzles in them.

use super::{effort::Effort, quality};
use crate::{
    Budget, Engine,
    oversights::Sight,
    random::{chance, pick, shuffle},
    skill::{LineInstinct, Skill},
};
use fastrand::Rng;
use noughts_protocol::{Puzzle, PuzzleKind};
use noughts_rules::{Game, GameFamily, Outcome, Ruleset, Variant};

/// A position that takes more than this to check is passed over.
const CHECK: Effort = Effort(25);
/// On a large board a win is found among the first moves tried, and showing that there is none
/// takes far longer. So the search for one gives up early.
const CHECK_OF_LARGE_BOARD: Effort = Effort(4);
/// Wins by fours are looked for in far more positions, so each gets less.
const CHECK_OF_FOURS: Effort = Effort(10);
/// A weak player's move, with the checks that follow it, costs about this many nodes, and two more
/// for each cell of the board.
const NODES_A_MOVE: u64 = 60;
/// A game ends after this many moves at the latest, as a crowded board makes a poor puzzle.
const MOST_MOVES: usize = 90;
/// The shortest win by fours is a four, then a fork, then the five.
const LEAST_MOVES_BY_FOURS: usize = 3;
/// After each such effort in vain, a win by fours may be one move shorter than was hoped.
const FOR_EACH_LENGTH: Effort = Effort(28);
/// After this effort in vain, a bare block, which only stops a win in one, will do as a "Stop them".
const FOR_A_DEEPER_THREAT: Effort = Effort(150);
/// This share of the "Stop them" puzzles, in percent, may be bare blocks from the start.
const BARE_BLOCKS: u32 = 25;

/// An endless supply of games on one board, each of which may hold a puzzle of one kind.
pub struct Games {
    ruleset: Ruleset,
    kind: PuzzleKind,
    rng: Rng,
    /// The seed picks how hard a puzzle to hope for, or the commonest sort would always come first.
    moves_by_fours: usize,
    allows_bare_block: bool,
}

impl Games {
    pub fn new(ruleset: Ruleset, kind: PuzzleKind, mut rng: Rng) -> Self {
        let lengths = LEAST_MOVES_BY_FOURS as u32..=Puzzle::MOST_MOVES_BY_FOURS as u32;
        let moves_by_fours = rng.u32(lengths) as usize;
        let allows_bare_block = chance(&mut rng, BARE_BLOCKS);
        Self { ruleset, kind, rng, moves_by_fours, allows_bare_block }
    }

    /// Plays one more game, and returns a puzzle from it, if it has one. As `budget` is spent, it
    /// accepts easier puzzles.
    pub fn next_puzzle(&mut self, engine: &mut Engine, budget: &mut Budget) -> Option<Puzzle> {
        let game = self.play(engine, budget);
        let mut puzzle = match self.kind {
            PuzzleKind::Win(moves) => find_win(engine, game, moves, budget),
            PuzzleKind::Stop => self.find_stop(engine, &game, budget),
            PuzzleKind::Fours => self.find_fours(engine, &game, budget),
        }?;
        puzzle.game.forget_undone();
        Some(puzzle)
    }

    fn play(&mut self, engine: &mut Engine, budget: &mut Budget) -> Game {
        let (mut game, player) = (Game::new(self.ruleset), self.player());
        // Where games are short the players repeat themselves, so those open with random moves.
        if has_short_games(self.ruleset) {
            for _ in 0..self.rng.u32(..=4) {
                let moves: Vec<_> = game.position().legal_moves().collect();
                let point = pick(&moves, &mut self.rng).expect("no game ends in four moves");
                game.play(point).expect("a legal move");
            }
        }
        while game.moves().len() < MOST_MOVES
            && let Some(next) =
                engine.play_weakly(game.position(), &player, self.rng.u64(..), budget)
        {
            game.play(next.choice).expect("the engine plays legal moves");
            budget.add(NODES_A_MOVE + 2 * self.ruleset.area() as u64);
        }
        game
    }

    /// These players are not on the dial, so that tuning it never changes a day's puzzle.
    fn player(&mut self) -> Skill {
        let defends = match self.kind {
            // Long chains of fours grow from threes that were blocked.
            PuzzleKind::Fours => 100,
            // Threats with only one defence also grow from blocked threes.
            PuzzleKind::Stop if self.ruleset.length() == 5 => 100,
            // Careful players draw on cramped boards, and careless ones end too soon on others.
            _ => self.rng.u32(30..=100),
        };
        Skill {
            wins: Sight::PERFECT,
            dangers: Sight { plain: 92, obscure: 92 },
            thinks: 0,
            recalls: 0,
            looks: 0,
            depth: 0,
            nodes: 0,
            drifts: if self.ruleset.variant() == Variant::Gravity { 50 } else { 0 },
            lines: LineInstinct { defends, settles: 60 },
        }
    }

    fn find_stop(
        &mut self,
        engine: &mut Engine,
        game: &Game,
        budget: &mut Budget,
    ) -> Option<Puzzle> {
        let is_bare_enough =
            self.allows_bare_block || budget.nodes() > FOR_A_DEEPER_THREAT.nodes(self.ruleset);
        let losses = if is_bare_enough { 1 } else { 2 }..=PuzzleKind::LONGEST_WIN;
        // In five in a row threats come and go. In the other games they gather near the end.
        let plies = if self.ruleset.length() == 5 { MOST_MOVES } else { 10 };
        let mut positions: Vec<Game> = backwards(game.clone()).take(plies).collect();
        shuffle(&mut positions, &mut self.rng);
        positions.iter().find_map(|game| {
            let check = |part: &mut Budget| quality::stop(engine, game, losses.clone(), part);
            CHECK.limit(self.ruleset, budget, check).ok()?
        })
    }

    fn find_fours(&self, engine: &mut Engine, game: &Game, budget: &mut Budget) -> Option<Puzzle> {
        let allowance = budget.nodes() / FOR_EACH_LENGTH.nodes(self.ruleset);
        let shortest = self.moves_by_fours.saturating_sub(allowance as usize);
        let lengths = shortest.max(LEAST_MOVES_BY_FOURS)..=self.moves_by_fours;
        backwards(game.clone()).find_map(|game| {
            let check = |part: &mut Budget| quality::fours(engine, &game, lengths.clone(), part);
            CHECK_OF_FOURS.limit(self.ruleset, budget, check).ok()?
        })
    }
}

/// Goes back through the winner's turns, for as long as the win was already forced.
fn find_win(engine: &mut Engine, game: Game, moves: usize, budget: &mut Budget) -> Option<Puzzle> {
    let Outcome::Won(winner) = game.position().outcome()? else { return None };
    let search = if is_large(game.ruleset()) { CHECK_OF_LARGE_BOARD } else { CHECK };
    for game in backwards(game).filter(|game| game.position().to_play() == winner) {
        let (ruleset, position) = (game.ruleset(), game.position());
        let quickest = |part: &mut Budget| quality::quickest_win(engine, position, moves, part);
        let found = search.limit(ruleset, budget, quickest).ok()??;
        if found.1 == moves {
            let check = |part: &mut Budget| quality::win(engine, &game, found, part);
            if let Some(puzzle) = CHECK.limit(ruleset, budget, check).ok()? {
                return Some(puzzle);
            }
        }
    }
    None
}

fn has_short_games(ruleset: Ruleset) -> bool {
    ruleset.area() <= 20 || (ruleset.length() == 3 && ruleset.variant() != Variant::Ultimate)
}

fn is_large(ruleset: Ruleset) -> bool {
    GameFamily::of(ruleset) == GameFamily::LargeLines
}

/// The game before each of its moves, last first, as far back as it is well under way.
fn backwards(mut game: Game) -> impl Iterator<Item = Game> {
    // This is 2 moves for three in a row, 5 for four and 8 for five.
    let least_moves = 3 * game.ruleset().length() - 7;
    std::iter::from_fn(move || {
        game.undo()?;
        (game.moves().len() >= least_moves).then(|| game.clone())
    })
}
