//! A running program that speaks the Gomocup protocol, as a manager sees it.

use crate::clock;
use anyhow::{Context, Result, ensure};
use noughts_rules::{Game, Point, Variant};
use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Rapfi drops a command that arrives just as it stops thinking, so each command waits this long.
const REST: Duration = Duration::from_millis(10);

pub struct Brain {
    child: Child,
    commands: ChildStdin,
    replies: Lines<BufReader<ChildStdout>>,
    turn_ms: usize,
    knows_board: bool,
    answered: Instant,
    pub slowest_ms: f64,
    pub late_moves: usize,
}

impl Brain {
    /// Starts `command`, which is a program and its arguments, on a board of `side` by `side`.
    pub fn start(command: &[String], turn_ms: usize, side: usize) -> Result<Self> {
        let (program, arguments) = command.split_first().context("no program is named")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let mut brain = Self {
            commands: child.stdin.take().expect("a pipe"),
            replies: BufReader::new(child.stdout.take().expect("a pipe")).lines(),
            child,
            turn_ms,
            knows_board: false,
            answered: Instant::now(),
            slowest_ms: 0.0,
            late_moves: 0,
        };
        let reply = brain.ask(&format!("START {side}\n"));
        ensure!(reply == "OK", "{program} answers START with {reply:?}");
        Ok(brain)
    }

    /// Asks for a move, and returns the reply as it was written.
    pub fn choose(&mut self, game: &Game) -> String {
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
        thread::sleep(REST.saturating_sub(self.answered.elapsed()));
        let start = clock();
        let reply = self.ask(&request);
        let ms = clock() - start;
        self.answered = Instant::now();
        self.slowest_ms = self.slowest_ms.max(ms);
        self.late_moves += usize::from(ms > self.turn_ms as f64);
        reply
    }

    /// The reply is empty if the program has crashed.
    fn ask(&mut self, lines: &str) -> String {
        if self.commands.write_all(lines.as_bytes()).is_err() {
            return String::new();
        }
        let mut replies = self.replies.by_ref().map_while(Result::ok);
        let reply = replies.find(|line| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG"));
        reply.unwrap_or_default().trim().to_owned()
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads a move that is written as `x,y`.
pub fn read_point(reply: &str) -> Option<Point> {
    let (x, y) = reply.split_once(',')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}
