//! The sentences that depend on the state.

mod coach;

pub use coach::{Label, difficulty, lesson_title, spells_out_values, standing};

use super::{cell::CellView, keyboard};
use noughts::{
    Outcome, Player, Point, Rule, Ruleset,
    rules::{Level, Seat},
    state::{Alert, Notice, Person, Round, Scoring, State},
};

pub const LEVELS: [&str; 5] = ["Beginner", "Easy", "Medium", "Hard", "Best"];

pub fn default_name(person: Person) -> &'static str {
    ["Player 1", "Player 2"][person as usize]
}

pub fn name(state: &State, person: Person) -> String {
    name_in(state, state.round(), person)
}

fn name_in(state: &State, round: &Round, person: Person) -> String {
    match (round.seats[person as usize], state.record.names[person as usize].trim()) {
        (Seat::Computer(_), _) if round.has_human() => "Computer",
        (Seat::Computer(level), _) => LEVELS[level as usize],
        (Seat::Human, "") => default_name(person),
        (Seat::Human, chosen) => chosen,
    }
    .into()
}

/// A name inside a sentence. Names in other scripts are isolated, or right-to-left ones reorder it.
fn name_of(state: &State, round: &Round, player: Player) -> String {
    let name = name_in(state, round, round.person(player));
    if name.is_ascii() { name } else { format!("\u{2068}{name}\u{2069}") }
}

pub fn goal(ruleset: Ruleset) -> String {
    let exactly = if ruleset.rule() == Rule::Exact { "Exactly " } else { "" };
    format!("{exactly}{} in a row wins", ruleset.length())
}

pub fn board(ruleset: Ruleset) -> String {
    format!("Board, {} by {}", ruleset.width(), ruleset.height())
}

pub fn cell(point: Point, look: CellView) -> String {
    let mut name =
        format!("{point}, {}", look.mark.map_or("empty".into(), |player| player.to_string()));
    if let Some(label) = look.label {
        name = format!("{name}, {}", label.long());
    }
    for (on, detail) in [
        (look.last, ", last move"),
        (look.winning, ", winning line"),
        (look.hint, ", hint"),
        (look.about, ", part of the hint"),
        (look.mistake, ", deciding mistake"),
        (look.better, ", better move"),
    ] {
        if on {
            name += detail;
        }
    }
    name
}

/// A name, which may be cut short on a small screen, and the words after it, which may not.
pub fn headline(state: &State) -> (String, String) {
    if let Some(words) = coach::headline(state) {
        return (String::new(), words);
    }
    let named = |player, words: &str| (name(state, state.round().person(player)), words.to_owned());
    match state.round().outcome() {
        None if state.is_paused() => (String::new(), "Paused".into()),
        None if state.is_thinking() => named(state.game().position().to_play(), " is thinking…"),
        None => named(state.game().position().to_play(), "’s turn"),
        Some(Outcome::Won(player)) => named(player, " wins!"),
        Some(Outcome::Draw) => (String::new(), "It’s a draw".into()),
    }
}

/// What faces each person in table mode.
pub fn signal(round: &Round, person: Person) -> &'static str {
    match round.outcome() {
        None if round.turn() == Some(round.mark(person)) => "Your turn",
        Some(Outcome::Won(winner)) if winner == round.mark(person) => "You win!",
        Some(Outcome::Draw) => "Draw",
        _ => "",
    }
}

/// Two lines: how it ended, then what was played.
pub fn past_game(state: &State, round: &Round) -> String {
    let result = match round.outcome() {
        None => format!("{} to play", name_of(state, round, round.game.position().to_play())),
        Some(Outcome::Won(winner)) => format!("{} won as {winner}", name_of(state, round, winner)),
        Some(Outcome::Draw) => "Draw".into(),
    };
    let opponent = round
        .seats
        .iter()
        .rev()
        .find_map(|seat| seat.level())
        .map_or("Two players", |level| LEVELS[level as usize]);
    let (ruleset, moves) = (round.game.ruleset(), round.game.moves().len());
    format!(
        "{result}\n{}×{} · {opponent} · {}",
        ruleset.width(),
        ruleset.height(),
        count(moves, "move")
    )
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// For screen readers, who cannot see the mark appear or shake.
pub fn last_move(state: &State) -> String {
    if let Some(Notice::Taken(point)) = state.notice {
        return format!("{point}.");
    }
    let mover = state.game().position().to_play().other();
    state
        .game()
        .moves()
        .last()
        .map_or("Empty board. X starts.".into(), |point| format!("{mover} played {point}."))
}

pub fn remark(state: &State) -> String {
    let (game, length) = (state.game(), state.game().ruleset().length());
    let coach = coach::remark(state);
    let playing = state.round().turn().is_some();
    match state.notice {
        Some(Notice::Taken(_)) => "That square is taken. Pick an empty one!".into(),
        Some(Notice::Aimed(point)) => {
            format!("Tap {point} again to play it, or tap another square.")
        }
        Some(Notice::Copied) => "Link copied. Paste it to a friend!".into(),
        Some(Notice::KeyReminder) if !playing => {
            "This game is over. Choose Play again for another.".into()
        }
        Some(Notice::KeyReminder) if keyboard::digit_order(state).is_some() => {
            "Use the keys 1–9, or the arrow keys and Enter.".into()
        }
        Some(Notice::KeyReminder) => "Move with the arrow keys, and play with Enter.".into(),
        None if coach.is_some() => coach.unwrap_or_default(),
        None if playing
            && game
                .moves()
                .last()
                .is_some_and(|&last| game.position().is_in_overlong_run(last)) =>
        {
            format!("That line is too long: only exactly {length} in a row wins.")
        }
        None if game.position().is_dead() => {
            "Nobody can win now. Play on, or start a new game.".into()
        }
        None if state.round().scoring == Scoring::Never && state.round().both_have_moved() => {
            "The players changed part way, so this game is not scored.".into()
        }
        None if faces_unbeatable(state) => {
            "Best is unbeatable on 3×3. Can you hold it to a draw?".into()
        }
        None if game.moves().is_empty() && state.round().starter == Person::Two => {
            format!("{} is X this round, and starts.", name_of(state, state.round(), Player::X))
        }
        None => String::new(),
    }
}

/// Proved for the empty 3×3 board, by a test of every line of play, and claimed nowhere else.
fn faces_unbeatable(state: &State) -> bool {
    let round = state.round();
    let best = round.has_human() && round.seats.contains(&Seat::Computer(Level::Best));
    best && round.game.ruleset().is_three_by_three()
        && round.is_humans_turn()
        && round.game.moves().len() <= 1
}

pub fn alert(alert: &Alert) -> String {
    match alert {
Alert::NotSaved => "Nothing is being saved: this browser’s storage is blocked or full. You can still play.".into(),
Alert::DamagedSave => "Your saved games were damaged, so they have been kept aside. You can play on.".into(),
Alert::NewerSave => "Your saved games come from a newer Noughts, so they have been kept aside. Reload when online to get them back.".into(),
        Alert::WorkerFailed => "The computer stopped or could not load. Your game is safe.".into(),
        Alert::BadLink(cause) => {
            format!("That link could not be opened: {cause}. Your game is unchanged.")
        }
    }
}
