//! PlayOK's text: PGN tags, then numbered pairs of moves, such as `1. h8 i9`.

use super::{
    FileError,
    record::{Record, Records, Step, USUAL_SIDE, read_number},
};
use noughts_rules::{Notes, Outcome, Player, Point, Refusal, Variant, text::split_result};

/// These values of the `GameType` tag mean five in a row.
const FIVE_IN_A_ROW: [&str; 2] = ["60", "61"];
/// In a Swap2 opening, a choice of colour or a skipped turn is written in place of a move.
const SWAPS: [&str; 3] = ["white", "black", "--"];
/// Under Swap2, colours are settled by the time that this many stones are down.
const OPENING_STONES: usize = 5;
/// The tags that SGF has a property for.
const DETAILS: [(&str, &str); 4] =
    [("Event", "EV"), ("Site", "PC"), ("Round", "RO"), ("TimeControl", "TM")];
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Default)]
struct Listing<'a> {
    tags: Vec<(&'a str, &'a str)>,
    /// A move's number keeps its full stop.
    words: Vec<&'a str>,
}

pub fn is_tag(line: &str) -> bool {
    split_tag(line).is_some()
}

/// The name of the tag that starts a line, and what follows its opening quote.
fn split_tag(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once('"')?;
    let name = name.trim();
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && name.parse::<Point>().is_err();
    is_name.then_some((name, rest))
}

pub fn read(text: &str) -> Result<impl Records, FileError> {
    let listings = list(text)?;
    if let Some(error) = listings.iter().find_map(Listing::other_game) {
        return Err(error);
    }
    if listings.last().is_none_or(|last| last.breaks_off(text.ends_with(char::is_whitespace))) {
        return Err(FileError::CutOff);
    }
    // Tournament programs write tags and results with no moves.
    if listings.iter().flat_map(|listing| &listing.words).all(|word| RESULTS.contains(word)) {
        return Err(FileError::Empty);
    }
    Ok(listings.into_iter().map(|listing| Ok(listing.record()?)))
}

fn list(text: &str) -> Result<Vec<Listing<'_>>, FileError> {
    let (mut listings, mut current) = (Vec::new(), Listing::default());
    let mut lines = (1..).zip(text.lines().map(str::trim)).skip_while(|line| !is_tag(line.1));
    while let Some((number, mut line)) = lines.next() {
        while line.starts_with('[') {
            let tag =
                split_tag(line).and_then(|(name, rest)| Some((name, rest.split_once("\"]")?)));
            let Some((name, (value, rest))) = tag else {
                let is_last = lines.all(|line| line.1.is_empty());
                return Err(if is_last {
                    FileError::CutOff
                } else {
                    FileError::Malformed { line: number }
                });
            };
            if !current.words.is_empty() {
                listings.push(std::mem::take(&mut current));
            }
            current.tags.push((name, value));
            line = rest.trim_start();
        }
        current.words.extend(line.split_whitespace().flat_map(|word| word.split_inclusive('.')));
    }
    listings.push(current);
    Ok(listings)
}

impl Listing<'_> {
    fn place_of(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|tag| tag.0.eq_ignore_ascii_case(name))
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.place_of(name).map(|place| self.tags[place].1)
    }

    fn other_game(&self) -> Option<FileError> {
        match self.tag("GameType").and_then(|value| value.split(',').next()) {
            Some(kind) if FIVE_IN_A_ROW.contains(&kind.trim()) => None,
            Some(kind) => Some(FileError::OtherGame(format!("GameType {kind}").as_str().into())),
            None => self.is_chess().then_some(FileError::Chess),
        }
    }

    fn is_chess(&self) -> bool {
        let is_piece_move = |word: &&str| match word.as_bytes() {
            [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h', b'1'..=b'8', ..] => true,
            [_, b'x', b'a'..=b'h', b'1'..=b'8', ..] => true,
            _ => word.starts_with("O-O"),
        };
        // Pawns' moves look like cells, but White is named first and opens on its own side.
        let places = self.place_of("White").zip(self.place_of("Black"));
        let opens_with_pawn = places.is_some_and(|(white, black)| white < black)
            && matches!(
                self.words.get(1).map(|word| word.as_bytes()),
                Some([b'a'..=b'h', b'3' | b'4'])
            );
        opens_with_pawn
            || self.words.iter().any(is_piece_move)
            || self.tag("FEN").or(self.tag("ECO")).is_some()
    }

    /// The closing result is often left out, so only the last word can show a cut.
    fn breaks_off(&self, word_is_ended: bool) -> bool {
        let Some(&last) = self.words.last() else { return true };
        match last.parse::<Point>() {
            // `l1` may be what is left of `l10`.
            Ok(cell) => !word_is_ended && cell.row() == 0,
            Err(_) if RESULTS.contains(&last) || SWAPS.contains(&last) => false,
            Err(_) => {
                last.len() == 1
                    || read_number(last.trim_end_matches('.')).is_some()
                    || RESULTS.iter().chain(&SWAPS).any(|whole| whole.starts_with(last))
            }
        }
    }

    fn record(&self) -> Result<Record, Refusal> {
        let side = match self.tag("GameType").and_then(|value| value.split(',').nth(1)) {
            Some(side) => read_number(side).unwrap_or_default(),
            None => USUAL_SIDE,
        };
        let mut record = Record { variant: Some(Variant::Exact), ..Record::new(side, side) };
        if let Some(rule) = self.tag("Rule") {
            record.name_rule(rule);
        }
        // The tags and the result are by seat, and the first seat has Black unless there is a swap.
        let mut first_seat = Player::X;
        // Other text may follow the result, but no more moves.
        let end = self.words.iter().position(|word| RESULTS.contains(word));
        let end =
            end.filter(|&end| self.words[end..].iter().all(|word| word.parse::<Point>().is_err()));
        let words = &self.words[..end.unwrap_or(self.words.len())];
        let last_move = words.iter().rposition(|word| word.parse::<Point>().is_ok());
        // A swap takes a move's place in its pair.
        let mut places = 0;
        for (index, &word) in words.iter().enumerate() {
            let played = record.steps.len();
            if let Some(number) = word.strip_suffix('.').and_then(read_number) {
                if places % 2 == 1 || number != places / 2 + 1 {
                    return Err(Refusal::WrongNumber(word.trim_end_matches('.').into()));
                }
                continue;
            }
            places += 1;
            let is_swap = SWAPS.iter().any(|swap| swap.eq_ignore_ascii_case(word));
            match word.parse() {
                Ok(point) => record.steps.push((played, Step::Move(point, None, Notes::default()))),
                Err(_) if is_swap && played <= OPENING_STONES && word != "--" => {
                    let chosen =
                        if word.eq_ignore_ascii_case("black") { Player::X } else { Player::O };
                    first_seat = if places % 2 == 1 { chosen } else { chosen.other() };
                }
                Err(_) if is_swap && (played <= OPENING_STONES || Some(index) > last_move) => {}
                Err(_) => record.steps.push((played, Step::NotACell(word.into()))),
            }
        }
        let result = end.map(|end| self.words[end]).or(self.tag("Result"));
        record.steps.insert(0, (0, Step::Notes(self.notes(first_seat, result))));
        Ok(record)
    }

    fn notes(&self, first_seat: Player, result: Option<&str>) -> Notes {
        let known = |tag: &str| {
            self.tag(tag)
                .filter(|value| !value.starts_with('?') && *value != "-")
                .unwrap_or_default()
        };
        let mut notes = Notes::default();
        for (seat, side) in [("Black", first_seat), ("White", first_seat.other())] {
            notes.set_player(side, known(seat));
            notes.set_text(
                if side == Player::X { "BR" } else { "WR" },
                known(&format!("{seat}Elo")),
            );
        }
        DETAILS.iter().for_each(|(tag, property)| notes.set_text(property, known(tag)));
        notes.set_text("DT", &known("Date").replace('.', "-"));
        match result.and_then(|result| split_result(result).1) {
            Some(Outcome::Won(Player::X)) => notes.set_result(Outcome::Won(first_seat), None),
            Some(Outcome::Won(Player::O)) => {
                notes.set_result(Outcome::Won(first_seat.other()), None)
            }
            Some(Outcome::Draw) => notes.set_result(Outcome::Draw, None),
            None => {}
        }
        notes
    }
}
