//! `noughts`: a game in the terminal.

use crate::{
    TABLE_BYTES, clock,
    input::Input,
    random_seed,
    screen::{Screen, TITLE, has_key_guide},
    typed::{read_move, wanted},
    words,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use noughts_engine::{Budget, Engine};
use noughts_rules::{ByPlayer, Game, KeyOrder, Level, Outcome, Player, Strength, Variant};
use std::{
    io::{self, Write},
    process::ExitCode,
};

/// The computer's level, or `None` for a person.
type Seat = Option<Level>;

#[derive(clap::Args)]
pub struct Options {
    /// Width and height, each 3 to 20 [default: the rule's own, or 3x3]
    #[arg(long, value_name = "WxH")]
    board: Option<String>,
    /// How many in a row win, 3 to 8 [default: the rule's own, or the shorter side, at most 5]
    #[arg(long, value_name = "N")]
    win: Option<usize>,
    /// The game to play
    #[arg(long, default_value = "free", value_parser = rule_parser(), ignore_case = true)]
    rule: String,
    /// Who plays X, and moves first
    #[arg(short, long, value_name = "SEAT", default_value = "human", value_parser = seat_parser(), ignore_case = true)]
    x: Seat,
    /// Who plays O
    #[arg(short, long, value_name = "SEAT", default_value = "human", value_parser = seat_parser(), ignore_case = true)]
    o: Seat,
    /// On 3x3, whether the top row is 7 8 9 (numpad) or 1 2 3 (reading)
    #[arg(long, value_name = "ORDER", default_value = "numpad", value_parser = ["numpad", "reading"], ignore_case = true)]
    keys: String,
    /// Repeats the games of the levels below Best [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn rule_parser() -> PossibleValuesParser {
    PossibleValuesParser::new(Variant::ALL.iter().map(|variant| variant.key()))
}

fn seat_parser() -> impl TypedValueParser<Value = Seat> {
    PossibleValuesParser::new(["human"].into_iter().chain(Level::FIXED.map(Level::key)))
        .map(|key| key.to_lowercase().parse().ok())
}

struct Session {
    seats: ByPlayer<Seat>,
    keys: KeyOrder,
    screen: Screen,
    input: Input,
    output: io::Stdout,
    engine: Engine,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let win = options.win.map_or(String::new(), |length| format!("&win={length}"));
    let board = options.board.as_ref().map_or(String::new(), |sides| format!("&board={sides}"));
    let text = format!("rule={}{board}{win}", options.rule);
    let empty = match text.parse::<Game>() {
        Ok(game) => Game::new(game.ruleset()),
        Err(cause) => {
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{cause}\n")).exit()
        }
    };
    let mut session = Session {
        seats: ByPlayer { x: options.x, o: options.o },
        keys: if options.keys.eq_ignore_ascii_case("reading") {
            KeyOrder::Reading
        } else {
            KeyOrder::Numpad
        },
        screen: Screen::detect(),
        input: Input::stdin(),
        output: io::stdout(),
        engine: Engine::new(TABLE_BYTES),
    };
    let mut seed = options.seed.unwrap_or_else(random_seed);
    while session.play(empty.clone(), seed)? && session.wants_another()? {
        write!(session.output, "{}", session.screen.clear())?;
        seed = seed.wrapping_add(1);
    }
    writeln!(session.output, "\nThanks for playing!")?;
    Ok(ExitCode::SUCCESS)
}

impl Session {
    /// Plays one game. Returns false if the input ended first.
    fn play(&mut self, mut game: Game, seed: u64) -> io::Result<bool> {
        let [x, o] = [Player::X, Player::O]
            .map(|player| format!("{} is {}", self.name(player), self.screen.mark(player)));
        writeln!(self.output, "{TITLE}\n\n{x}. {o}. {}", words::rules(game.ruleset()))?;
        loop {
            writeln!(self.output, "\n{}", self.screen.board(&game, self.keys))?;
            let player = game.position().to_play();
            match (game.position().outcome(), self.seats[player]) {
                (Some(Outcome::Draw), _) => break writeln!(self.output, "It's a draw.")?,
                (Some(Outcome::Won(winner)), _) => {
                    if game.is_lost_by_line() {
                        writeln!(self.output, "{} made a line.", self.title(winner.other()))?;
                    }
                    break writeln!(self.output, "{} wins!", self.title(winner))?;
                }
                (None, Some(level)) => self.computer_move(&mut game, level, seed)?,
                (None, None) if self.human_move(&mut game)? => {}
                (None, None) => return Ok(false),
            }
        }
        Ok(true)
    }

    fn computer_move(&mut self, game: &mut Game, level: Level, seed: u64) -> io::Result<()> {
        let title = self.title(game.position().to_play());
        writeln!(self.output, "{title}, thinking...")?;
        let strength = Strength::of(level, game.ruleset());
        let choice =
            self.engine.choose(game.position(), strength, seed, &mut Budget::time(1000.0, &clock));
        let point = choice.ok_or_else(|| io::Error::other("the computer found no move"))?;
        game.play(point).map_err(io::Error::other)?;
        let name = if has_key_guide(game.position()) {
            self.keys.digit(point).to_string()
        } else {
            point.to_string()
        };
        writeln!(self.output, "{title} plays {name}.")
    }

    /// Asks until a move is played. Returns false if the input ended first.
    fn human_move(&mut self, game: &mut Game) -> io::Result<bool> {
        if let Some(reminder) = words::reminder(game.position()) {
            writeln!(self.output, "{reminder}")?;
        }
        let (title, wanted) = (self.title(game.position().to_play()), wanted(game.position()));
        let prompt = format!("{title}, your turn. Type {wanted}: ");
        while let Some(answer) = self.ask(&prompt)? {
            let typed = read_move(&answer, game.position(), self.keys);
            let refusal = match typed.map(|point| game.play(point)) {
                Ok(Ok(())) => return Ok(true),
                Ok(Err(cause)) => words::refusal(cause),
                Err(refusal) => refusal.into(),
            };
            writeln!(self.output, "{refusal}")?;
        }
        Ok(false)
    }

    fn wants_another(&mut self) -> io::Result<bool> {
        loop {
            match self.ask("Play again? (y/n) ")?.as_deref() {
                Some("y" | "yes") => return Ok(true),
                Some("n" | "no") | None => return Ok(false),
                Some(_) => writeln!(self.output, "Please type y or n.")?,
            }
        }
    }

    /// `None` at the end of the input, or when the player asks to leave.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let answer = self.input.line()?.map(|line| line.trim().to_lowercase());
        Ok(answer.filter(|answer| !matches!(answer.as_str(), "q" | "quit" | "exit")))
    }

    fn name(&self, player: Player) -> String {
        match self.seats[player] {
            None => format!("Player {}", ByPlayer { x: 1, o: 2 }[player]),
            Some(level) => format!("Computer at {} level", level.key()),
        }
    }

    fn title(&self, player: Player) -> String {
        format!("{} ({})", self.name(player), self.screen.mark(player))
    }
}
