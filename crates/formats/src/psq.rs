//! Piskvork's format: a header, then `x,y,ms` from 1 at the top left, then a trailer.

use super::{
    FileError,
    record::{Record, Records, Step, read_number},
};
use noughts_rules::{
    Game, Notes, Player, Point, Variant,
    text::{characters::tidy, tokens::split_size},
};

const HEADER: &str = "Piskvorky";
/// What a trailer's line of one number may say.
const CODES: [&str; 4] = ["-1", "0", "1", "2"];
const LETTERS: u8 = 26;

pub fn is_header(line: &str) -> bool {
    after_header(line).is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
        // `Piskvorky 15x15: h8 i9` is a message.
        && !line[HEADER.len()..].contains(|c: char| c.is_alphabetic() && !"xX".contains(c))
}

fn after_header(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked(HEADER.len())?;
    word.eq_ignore_ascii_case(HEADER).then_some(rest)
}

pub fn read(text: &str) -> Result<impl Records, FileError> {
    let lines: Vec<(usize, &str)> = (1..).zip(text.split('\n').map(str::trim)).collect();
    let games = lines.chunk_by(|_, next| !is_header(next.1)).filter(|game| is_header(game[0].1));
    let records: Result<Vec<_>, _> = games.map(|game| read_game(game, lines.len())).collect();
    Ok(records?.into_iter().map(Ok))
}

/// `unended` is the number of the line that has no line end, and so may have been cut.
fn read_game(lines: &[(usize, &str)], unended: usize) -> Result<Record, FileError> {
    let fault =
        |line| if line == unended { FileError::CutOff } else { FileError::Malformed { line } };
    let (first, header) = lines[0];
    let header = tidy(after_header(header).unwrap_or_default());
    let ((width, height), settings) =
        split_size(&header).filter(|_| first != unended).ok_or(fault(first))?;
    let mut record = Record::new(width, height);
    let (mut trailer, mut timed) = (Vec::new(), false);
    for &(number, line) in lines[1..].iter().filter(|line| !line.1.is_empty()) {
        let fields: Vec<&str> = line.split(',').map(str::trim).collect();
        match (read_number(fields[0]), fields.get(1).copied().and_then(read_number)) {
            // Whatever began the trailer was a damaged move.
            (Some(_), Some(_)) if !trailer.is_empty() => {
                return Err(FileError::Malformed { line: number });
            }
            (Some(x), Some(y)) => {
                // A last line may have lost its time, or the second digit of its row.
                let may_be_cut = fields.len() == 2 && (timed || y.saturating_mul(10) <= height);
                // A fourth field is a move whose line end was lost.
                let is_joined = fields.iter().skip(3).any(|field| !field.is_empty());
                if (number == unended && may_be_cut) || is_joined {
                    return Err(fault(number));
                }
                timed = fields.len() > 2;
                record.steps.push((record.steps.len(), read_move(x, y, height)));
            }
            _ if !trailer.is_empty() || starts_trailer(&fields) => trailer.push(line),
            _ => return Err(fault(number)),
        }
    }
    // The header ends with the player who moved first, from 0.
    let starter =
        if settings.rsplit(',').next().map(str::trim) == Some("1") { Player::O } else { Player::X };
    read_trailer(&trailer, starter, &mut record);
    Ok(record)
}

/// The trailer may name a league and two programs, of which the first plays `first_side`.
fn read_trailer(lines: &[&str], first_side: Player, record: &mut Record) {
    let mut names = Vec::new();
    for line in lines.iter().filter(|line| line.contains(char::is_alphabetic)) {
        match line.split_once(',').filter(|(number, _)| read_number(number).is_some()) {
            Some((_, league)) => record.name_rule(league),
            None => names.push(without_extension(line)),
        }
    }
    // With no rule named, a game that goes on after six in a row is replayed as exactly five.
    record.variant.take_if(|variant| *variant == Variant::Free);
    if let [first, second] = names[..] {
        let mut notes = Notes::default();
        notes.set_player(first_side, first);
        notes.set_player(first_side.other(), second);
        record.steps.insert(0, (0, Step::Notes(notes)));
    }
}

fn without_extension(program: &str) -> &str {
    let is_extension =
        |end: &str| ["exe", "zip"].iter().any(|known| end.eq_ignore_ascii_case(known));
    program.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(program, |(name, _)| name)
}

/// An engine's name, a code, or a league such as `1,Fastgame`.
fn starts_trailer(fields: &[&str]) -> bool {
    match fields {
        [code] if CODES.contains(code) => true,
        [.., name] => name.contains(char::is_alphabetic),
        [] => false,
    }
}

fn read_move(x: usize, y: usize, height: usize) -> Step {
    let from_zero = |at: usize| u8::try_from(at.checked_sub(1)?).ok().filter(|&at| at < LETTERS);
    match from_zero(x).zip(from_zero(y)) {
        Some((column, row)) => {
            // A cell that is off the board keeps the file's own row, for the refusal to name.
            let flipped =
                height.checked_sub(usize::from(row) + 1).and_then(|row| row.try_into().ok());
            Step::Move(Point::new(column, flipped.unwrap_or(row)), None, Notes::default())
        }
        None => Step::NotACell(format!("{x},{y}")),
    }
}

/// The moves up to the cursor, with a set-up as the opening moves. The rule is not written.
pub fn write_psq(game: &Game) -> Option<String> {
    let (ruleset, setup) = (game.ruleset(), game.setup());
    let (x, o) = (&setup.marks.x, &setup.marks.o);
    if !noughts_protocol::fits_psq(game) {
        return None;
    }
    let opening = (0..x.len() + o.len()).map(|index| [x, o][index % 2][index / 2]);
    let line = |point: Point| {
        format!("{},{},0\r\n", point.column() + 1, ruleset.height() - usize::from(point.row()))
    };
    let moves: String = opening.chain(game.moves().iter().copied()).map(line).collect();
    let (width, height) = (ruleset.width(), ruleset.height());
    // `0:0` seats two people. Any other number would have Piskvork start an engine.
    let text = format!("{HEADER} {width}x{height}, 0:0, 0\r\n{moves}-1\r\n");
    // Played in this order, the marks of a set-up may make five on the way to a longer line.
    super::read_contents("", &text).is_ok().then_some(text)
}
