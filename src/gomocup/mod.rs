//! The Gomocup (Piskvork) protocol, as described at plastovicka.github.io/protocl2en.htm.
//! Pure: lines in, lines out. A refused command changes nothing.

mod limits;

use crate::{
    engine::{Budget, Clock, Engine},
    records::MAX_TEXT_BYTES,
    rules::{Level, Player, Point, Position, Rule, Ruleset},
};
use limits::Limits;

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Line(String),
    Silence,
    End,
}

const COMMANDS: [&str; 8] =
    ["START", "RECTSTART", "RESTART", "BEGIN", "TURN", "BOARD", "TAKEBACK", "ABOUT"];

/// The brain's own marks are X and the opponent's O, whoever began: the rules are the same for both.
type Marks = Vec<(Point, Player)>;

pub struct Brain {
    engine: Engine,
    limits: Limits,
    seed: u64,
    size: Option<(usize, usize)>,
    marks: Marks,
    /// Between `BOARD` and `DONE`: the marks so far, or the first fault among them.
    incoming: Option<Result<Marks, String>>,
}

impl Brain {
    pub fn new(seed: u64) -> Self {
        let limits = Limits::default();
        Self {
            engine: Engine::new(limits.table_bytes()),
            limits,
            seed,
            size: None,
            marks: Vec::new(),
            incoming: None,
        }
    }

    pub fn hear(&mut self, line: &str, clock: Clock) -> Reply {
        let text = if line.len() > MAX_TEXT_BYTES {
            "?"
        } else {
            line.trim_start_matches('\u{feff}').trim()
        };
        let (command, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let answer = match (command.to_ascii_uppercase().as_str(), self.incoming.take()) {
            ("END", _) => return Reply::End,
            ("DONE", Some(marks)) => marks.and_then(|marks| self.reply_to(marks, clock)),
            ("", incoming) => return self.wait(incoming),
            ("INFO", incoming) => {
                self.inform(argument);
                return self.wait(incoming);
            }
            // A command abandons an unfinished `BOARD`; anything else belongs to it.
            (word, Some(marks)) if !COMMANDS.contains(&word) => {
                return self.wait(Some(marks.and_then(|marks| self.with_listed(marks, text))));
            }
            ("BOARD", _) => return self.wait(Some(Ok(Vec::new()))),
            ("START", _) => numbers(argument).and_then(|[side]| self.start(side, side)),
            ("RECTSTART", _) => {
                numbers(argument).and_then(|[width, height]| self.start(width, height))
            }
            ("RESTART", _) => {
                self.ruleset().and_then(|ruleset| self.start(ruleset.width(), ruleset.height()))
            }
            ("BEGIN", _) if self.marks.is_empty() => self.reply_to(Vec::new(), clock),
            ("BEGIN", _) => Err("the game has already begun".into()),
            ("TURN", _) => numbers(argument)
                .and_then(|[x, y]| self.with(self.marks.clone(), x, y, Player::O))
                .and_then(|marks| self.reply_to(marks, clock)),
            ("TAKEBACK", _) => numbers(argument).and_then(|[x, y]| self.take_back(x, y)),
            ("ABOUT", _) => {
                Ok(format!("name=\"Noughts\", version=\"{}\"", env!("CARGO_PKG_VERSION")))
            }
            _ => Ok("UNKNOWN command".into()),
        };
        Reply::Line(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn wait(&mut self, incoming: Option<Result<Marks, String>>) -> Reply {
        self.incoming = incoming;
        Reply::Silence
    }

    fn inform(&mut self, setting: &str) {
        let bytes = self.limits.table_bytes();
        self.limits.set(setting);
        if self.limits.table_bytes() != bytes {
            self.engine = Engine::new(self.limits.table_bytes());
        }
    }

    fn start(&mut self, width: usize, height: usize) -> Result<String, String> {
        Ruleset::new(width, height, 5, Rule::Free)
            .map_err(|_| "sides must be 3 to 20, and one at least 5")?;
        self.size = Some((width, height));
        self.marks.clear();
        self.limits.begin_game();
        Ok("OK".into())
    }

    fn ruleset(&self) -> Result<Ruleset, String> {
        let (width, height) = self.size.ok_or("send START first")?;
        Ruleset::new(width, height, 5, self.limits.rule).map_err(|cause| cause.to_string())
    }

    fn point(&self, x: usize, y: usize) -> Result<Point, String> {
        let ruleset = self.ruleset()?;
        let on_board = x < ruleset.width() && y < ruleset.height();
        on_board
            .then(|| Point::new(x as u8, y as u8))
            .ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn with(&self, mut marks: Marks, x: usize, y: usize, owner: Player) -> Result<Marks, String> {
        let point = self.point(x, y)?;
        if marks.iter().any(|mark| mark.0 == point) {
            return Err(format!("{x},{y} is already taken"));
        }
        marks.push((point, owner));
        Ok(marks)
    }

    fn with_listed(&self, marks: Marks, line: &str) -> Result<Marks, String> {
        match numbers(line)? {
            [x, y, 1] => self.with(marks, x, y, Player::X),
            [x, y, 2] => self.with(marks, x, y, Player::O),
            [x, y, _] => Err(format!("the owner of {x},{y} must be 1 or 2")),
        }
    }

    fn take_back(&mut self, x: usize, y: usize) -> Result<String, String> {
        let point = self.point(x, y)?;
        let index = self
            .marks
            .iter()
            .position(|mark| mark.0 == point)
            .ok_or_else(|| format!("{x},{y} holds no mark"))?;
        self.marks.remove(index);
        Ok("OK".into())
    }

    fn reply_to(&mut self, marks: Marks, clock: Clock) -> Result<String, String> {
        let start = clock();
        let position = Position::arranged(self.ruleset()?, &marks, Player::X);
        let mut budget = Budget::time(self.limits.thinking_ms(), clock);
        let choice = self
            .engine
            .choose(&position, Level::Best, self.seed, &mut budget)
            .ok_or("the game is over")?;
        self.marks = marks;
        self.marks.push((choice, Player::X));
        self.limits.charge(clock() - start);
        Ok(format!("{},{}", choice.column(), choice.row()))
    }
}

fn numbers<const N: usize>(text: &str) -> Result<[usize; N], String> {
    let parsed: Option<Vec<usize>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    let wanted = ["a whole number", "two whole numbers and a comma", "a line such as 7,7,1"][N - 1];
    parsed.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| format!("expected {wanted}"))
}
