//! What a record says about a game, and how a game ended early.

use super::{Text, names, say};
use crate::{Lineup, Locale, Record, Study};
use noughts_rules::{
    EarlyEnd, Foul, Notes, Outcome, Player, Position, notes::read_point, text::is_disruptive,
};

pub(crate) fn early_end(end: EarlyEnd, lineup: &Lineup) -> Text {
    let name = |side| names::seat(lineup, side);
    match end {
        EarlyEnd::Resigned(loser) if names::is_you(lineup, loser) => say!("you-resigned"),
        EarlyEnd::Resigned(loser) => say!("ended-resigned", name = name(loser)),
        EarlyEnd::OutOfTime(loser) => say!("ended-on-time", name = name(loser)),
        EarlyEnd::Agreed => say!("ended-agreed"),
    }
}

/// The same in a word or two, for a list.
pub(crate) fn manner(end: EarlyEnd) -> Text {
    match end {
        EarlyEnd::Resigned(_) => say!("by-resignation"),
        EarlyEnd::OutOfTime(_) => say!("on-time"),
        EarlyEnd::Agreed => say!("by-agreement"),
    }
}

/// The players and the date of a game as a file holds them, and its result if that is on the board.
pub(crate) fn notes(record: &Record, lineup: &Lineup, is_over: bool, locale: Locale) -> Notes {
    let mut notes = Notes::default();
    for side in Player::BOTH {
        let write = |text| (locale.write)(&text).replace(is_disruptive, "");
        let name = match lineup[side].level() {
            Some(level) => format!("Noughts ({})", write(names::level(level))),
            None => write(names::seat(lineup, side)),
        };
        notes.set_player(side, &name);
    }
    notes.set_text("DT", &record.date.map(locale.day).unwrap_or_default());
    if let Some(outcome) = record.outcome().filter(|_| is_over) {
        notes.set_result(outcome, record.early_end());
    }
    notes
}

/// The players with their ranks, the game's name, the event, the date and the result.
pub(crate) fn details(notes: &Notes, stones: bool) -> Text {
    let players = notes.players();
    let player = |(side, rank): (Player, &str)| {
        let rank = notes.text(rank);
        let written = if rank.is_empty() {
            players[side].clone()
        } else {
            format!("{} ({rank})", players[side])
        };
        (!written.is_empty()).then(|| {
            say!("side-named", side = names::side(side, stones), name = Text::Typed(written))
        })
    };
    let typed = |text: String| (!text.is_empty()).then_some(Text::Typed(text));
    let result = match notes.result() {
        Ok((Outcome::Won(winner), end)) => {
            let won = say!("side-wins", side = names::side(winner, stones));
            Some(Text::listed([won].into_iter().chain(end.map(manner))))
        }
        Ok((Outcome::Draw, _)) => Some(say!("draw-short")),
        Err(written) => typed(written),
    };
    let parts = [(Player::X, "BR"), (Player::O, "WR")]
        .map(player)
        .into_iter()
        .chain(["GN", "EV", "DT"].map(|name| typed(notes.text(name))));
    Text::separated(parts.chain([result]).flatten())
}

/// A position's name, any forbidden move that was played there as Renju books write one, and its comment.
pub(crate) fn commentary(notes: &Notes, position: &Position) -> String {
    let foul = |value: String| {
        let point = read_point(&value, position.ruleset())?;
        let sign = match position.forbidden().into_iter().find(|forbidden| forbidden.0 == point)?.1
        {
            Foul::Overline => "6+",
            Foul::DoubleFour => "4×4",
            Foul::DoubleThree => "3×3",
        };
        Some(format!("{point}?? ({sign})"))
    };
    let fouls = notes.texts("B").into_iter().filter_map(foul);
    let lines: Vec<String> =
        notes.texts("N").into_iter().chain(fouls).chain([notes.comment()]).collect();
    lines.join("\n").trim().to_owned()
}

/// Its name, else its file's, else its players and a part of its id, so that two studies differ.
pub(crate) fn file_stem(study: &Study) -> String {
    let from_file = study.file_name.rsplit_once('.').map_or(&*study.file_name, |(stem, _)| stem);
    let players =
        [&study.names.x, &study.names.o].map(|name| name.chars().take(24).collect::<String>());
    let unnamed = format!("{} {} {:.6}", players[0], players[1], study.id.to_string());
    let stem =
        [&*study.name, from_file].into_iter().find(|name| !name.is_empty()).unwrap_or(&unnamed);
    let words =
        stem.split(|c: char| c.is_whitespace() || is_disruptive(c) || r#"/\:*?"<>|"#.contains(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
