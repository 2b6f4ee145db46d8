//! A match between `noughts brain` and another program, over Gomocup, refereed by the rules.

use crate::{clock, on_all_cores, summary};
use noughts_rules::{Game, Player, Point, Value, Variant};
use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

const REST: Duration = Duration::from_millis(10);
const NAMES: [&str; 2] = ["noughts", "opponent"];

struct Brain {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
    turn_ms: usize,
    knows_board: bool,
    answered: Instant,
    slowest_ms: f64,
    late_moves: usize,
}

impl Brain {
    fn start(command: &[&str], turn_ms: usize, side: usize) -> Self {
        let mut child = Command::new(command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the brain starts");
        let replies = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        let mut brain = Self {
            child,
            replies,
            turn_ms,
            knows_board: false,
            answered: Instant::now(),
            slowest_ms: 0.0,
            late_moves: 0,
        };
        assert_eq!(brain.ask(&format!("START {side}\n")), "OK");
        brain
    }

    fn ask(&mut self, lines: &str) -> String {
        self.child
            .stdin
            .as_mut()
            .expect("a pipe")
            .write_all(lines.as_bytes())
            .expect("the brain listens");
        let mut replies = self.replies.by_ref().map_while(Result::ok);
        let reply = replies.find(|line| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG"));
        reply.unwrap_or_default().trim().to_owned()
    }

    /// Its answer as written, which is empty if it has crashed.
    fn choose(&mut self, game: &Game) -> String {
        let place = |point: &Point| format!("{},{}", point.column(), point.row());
        let request = if std::mem::replace(&mut self.knows_board, true) {
            format!("TURN {}\n", place(game.moves().last().expect("a move to answer")))
        } else {
            let mark = |(index, point)| {
                format!("{},{}\n", place(point), 1 + (game.moves().len() - index) % 2)
            };
            let marks: String = game.moves().iter().enumerate().map(mark).collect();
            let rule = match game.ruleset().variant() {
                Variant::Exact => 1,
                Variant::Renju => 4,
                _ => 0,
            };
            format!(
                "INFO timeout_turn {}\nINFO timeout_match 0\nINFO rule {rule}\nBOARD\n{marks}DONE\n",
                self.turn_ms
            )
        };
        // Rapfi drops a command that arrives just as it stops thinking.
        thread::sleep(REST.saturating_sub(self.answered.elapsed()));
        let start = clock();
        let reply = self.ask(&request);
        self.answered = Instant::now();
        self.slowest_ms = self.slowest_ms.max(clock() - start);
        self.late_moves += usize::from(clock() - start > self.turn_ms as f64);
        reply
    }
}

fn read_point(reply: &str) -> Option<Point> {
    let (x, y) = reply.split_once(',')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// For each pair: ours, then theirs.
pub struct Played {
    pub value: Value,
    illegal: [bool; 2],
    late: [usize; 2],
    slowest_ms: [f64; 2],
}

/// The first `count` openings of a file of game text.
pub fn read_openings(file: &str, count: usize) -> Vec<Game> {
    let text = std::fs::read_to_string(file).expect("a file of openings");
    text.lines().take(count).map(|line| line.parse().expect("game text")).collect()
}

pub fn run(openings: &[Game], turn_ms: [usize; 2], opponent: &[&str]) {
    let games = play_pairs(openings, turn_ms, opponent);
    println!("noughts: {}", summary(&games.iter().map(|game| game.value).collect::<Vec<_>>()));
    for (side, name) in NAMES.into_iter().enumerate() {
        println!(
            "{name} at {} ms: {} illegal, {} late, slowest {:.0} ms",
            turn_ms[side],
            games.iter().filter(|game| game.illegal[side]).count(),
            games.iter().map(|game| game.late[side]).sum::<usize>(),
            games.iter().map(|game| game.slowest_ms[side]).fold(0.0, f64::max),
        );
    }
    assert!(
        games.iter().all(|game| game.illegal == [false; 2]),
        "a forfeit makes the score meaningless"
    );
    assert!(games.iter().all(|game| game.late[0] == 0), "noughts moved late");
}

/// Plays each opening with both colours.
pub fn play_pairs(openings: &[Game], turn_ms: [usize; 2], opponent: &[&str]) -> Vec<Played> {
    on_all_cores(2 * openings.len(), |number| {
        play(openings[number / 2].clone(), Player::after(number), turn_ms, opponent)
    })
}

fn play(mut game: Game, ours: Player, turn_ms: [usize; 2], opponent: &[&str]) -> Played {
    let side = game.ruleset().width();
    let mut brains = [
        Brain::start(&[env!("CARGO_BIN_EXE_noughts"), "brain"], turn_ms[0], side),
        Brain::start(opponent, turn_ms[1], side),
    ];
    let mut illegal = [false; 2];
    let value = loop {
        if let Some(outcome) = game.position().outcome() {
            break outcome.value_for(ours);
        }
        let mover = usize::from(game.position().to_play() != ours);
        let reply = brains[mover].choose(&game);
        if read_point(&reply).is_none_or(|point| game.play(point).is_err()) {
            println!("{} forfeits {game} by answering {reply:?}", NAMES[mover]);
            illegal[mover] = true;
            break [Value::Loss, Value::Win][mover];
        }
    };
    Played {
        value,
        illegal,
        late: brains.each_ref().map(|brain| brain.late_moves),
        slowest_ms: brains.each_ref().map(|brain| brain.slowest_ms),
    }
}
