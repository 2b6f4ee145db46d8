//! The Gomocup (Piskvork) protocol, as described at plastovicka.github.io/protocl2en.htm, and as much
//! of Yixin-Board's as play needs. It does no I/O, and a refused command leaves the board as it was.

mod command;
mod limits;
mod stones;
mod thinking;

pub use command::node_limit_in;

use command::{Command, List, YIXIN, numbers, sides};
use limits::Limits;
use noughts_engine::{Clock, Engine, Interrupt};
use noughts_rules::{Point, Ruleset, Size, Variant, text::MAX_TEXT_BYTES};
use stones::{Owner, Stones};
use thinking::Timing;

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Line(String),
    Silence,
    End,
}

const LENGTH: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The board is new or has just been listed, and either side may move next.
    Waiting,
    /// The brain has placed a Swap2 opening, and the next command tells which side it was left.
    Offered,
    Playing,
}

pub struct Brain {
    engine: Engine,
    limits: Limits,
    seed: u64,
    size: Option<Size>,
    stones: Stones,
    phase: Phase,
    /// Until a list's `DONE`: its stones so far, or the first fault among them.
    incoming: Option<(List, Result<Stones, String>)>,
}

impl Brain {
    pub fn new(seed: u64) -> Self {
        let limits = Limits::default();
        Self {
            engine: Engine::new(limits.table_bytes()),
            limits,
            seed,
            size: None,
            stones: Stones::default(),
            phase: Phase::Waiting,
            incoming: None,
        }
    }

    /// A search that is interrupted answers with its best move so far.
    pub fn hear(&mut self, line: &str, clock: Clock, interrupt: Interrupt) -> Reply {
        let timing = Timing { clock, interrupt };
        let text = if line.len() > MAX_TEXT_BYTES {
            "?"
        } else {
            line.trim_start_matches('\u{feff}').trim()
        };
        if text.is_empty() {
            return Reply::Silence;
        }
        let (word, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let word = word.to_ascii_uppercase();
        self.limits.is_yixin |= word.starts_with(YIXIN);
        // A command with a reply abandons an unfinished list.
        let answer = match (Command::named(&word), self.incoming.take()) {
            (Some(Command::End), _) => return Reply::End,
            (Some(Command::Ignored), incoming) => return self.wait(incoming),
            (Some(Command::Info), incoming) => {
                self.inform(argument);
                return self.wait(incoming);
            }
            (Some(Command::List(list)), _) => {
                return self.wait(Some((list, Ok(Stones::default()))));
            }
            (None, Some((list, stones))) => {
                let stones = stones.and_then(|stones| self.with_listed(list, stones, text));
                return self.wait(Some((list, stones)));
            }
            (Some(Command::Done), Some((list, stones))) => match (list, stones) {
                (List::Ignored, _) => return Reply::Silence,
                (_, Err(cause)) => Err(cause),
                (List::Board, Ok(stones)) => self.reply_to(stones, timing),
                (List::Swap2, Ok(stones)) => self.reply_to_opening(stones, timing),
                (List::SilentBoard, Ok(stones)) => {
                    (self.stones, self.phase) = (stones, Phase::Waiting);
                    return Reply::Silence;
                }
            },
            (Some(Command::Start), _) => sides(argument).and_then(|sides| self.start(sides)),
            (Some(Command::RectStart), _) => numbers(argument).and_then(|sides| self.start(sides)),
            (Some(Command::Restart), _) => {
                self.size().and_then(|size| self.start([size.width, size.height]))
            }
            (Some(Command::Begin), _) if self.phase == Phase::Playing && self.stones.len() > 0 => {
                Err("the game has already begun".into())
            }
            (Some(Command::Begin | Command::Think), _) => {
                self.reply_to(self.stones_for(Owner::Brain), timing)
            }
            (Some(Command::Turn), _) => self.turn(argument, timing),
            (Some(Command::TakeBack), _) => self.take_back(argument),
            (Some(Command::ShowForbidden), _) => self.forbidden(),
            (Some(Command::About), _) => {
                Ok(format!("name=\"Noughts\", version=\"{}\"", env!("CARGO_PKG_VERSION")))
            }
            (None | Some(Command::Done | Command::Unsupported), _) => Ok("UNKNOWN command".into()),
        };
        Reply::Line(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn wait(&mut self, incoming: Option<(List, Result<Stones, String>)>) -> Reply {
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

    fn start(&mut self, [width, height]: [usize; 2]) -> Result<String, String> {
        let size = Size { width, height, length: LENGTH };
        Ruleset::of(Variant::Free, size)
            .map_err(|_| "sides must be 3 to 20, and one at least 5")?;
        (self.size, self.stones, self.phase) = (Some(size), Stones::default(), Phase::Waiting);
        // With one seed, every game of a match would get the same opening.
        self.seed = self.seed.wrapping_add(1);
        self.limits.begin_game();
        Ok("OK".into())
    }

    fn size(&self) -> Result<Size, String> {
        self.size.ok_or_else(|| "send START first".into())
    }

    fn ruleset(&self) -> Result<Ruleset, String> {
        Ruleset::of(self.limits.variant()?, self.size()?).map_err(|cause| cause.to_string())
    }

    fn point(&self, [x, y]: [usize; 2]) -> Result<Point, String> {
        let size = self.size()?;
        (x < size.width && y < size.height)
            .then(|| Point::new(x as u8, y as u8))
            .ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn with_listed(&self, list: List, mut stones: Stones, line: &str) -> Result<Stones, String> {
        match list {
            List::Ignored => {}
            List::Swap2 => stones.add_in_turn(self.point(numbers(line)?)?)?,
            List::Board | List::SilentBoard => match numbers(line)? {
                [x, y, 1] => stones.add(self.point([x, y])?, Owner::Brain)?,
                [x, y, 2] => stones.add(self.point([x, y])?, Owner::Opponent)?,
                [x, y, _] => return Err(format!("the owner of {x},{y} must be 1 or 2")),
            },
        }
        Ok(stones)
    }

    /// The stones, now that it is known who moves next.
    fn stones_for(&self, mover: Owner) -> Stones {
        let mut stones = self.stones.clone();
        if self.phase == Phase::Offered {
            stones.give_turn_to(mover);
        }
        stones
    }

    fn turn(&mut self, cell: &str, timing: Timing) -> Result<String, String> {
        let mut stones = self.stones_for(Owner::Opponent);
        stones.add(self.point(numbers(cell)?)?, Owner::Opponent)?;
        self.reply_to(stones, timing)
    }

    fn take_back(&mut self, cell: &str) -> Result<String, String> {
        let point = self.point(numbers(cell)?)?;
        self.stones.remove(point).map(|()| "OK".into())
    }

    /// The cells that the side to move may not play, as Yixin-Board reads them.
    fn forbidden(&self) -> Result<String, String> {
        let position = self.stones.position(self.ruleset()?, self.stones.next_by_order());
        let digits = |(point, _): (Point, _)| format!("{:02}{:02}", point.column(), point.row());
        Ok(format!("FORBID {}.", position.forbidden().into_iter().map(digits).collect::<String>()))
    }
}
