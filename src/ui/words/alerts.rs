//! Why something was refused, or went wrong.

use super::{games, moves, names, t};
use crate::browser::language;
use noughts_formats::{FileError, MAX_DEPTH};
use noughts_protocol::PuzzleFault;
use noughts_rules::{MoveError, MoveFault, Refusal, RulesetError, SetupError, Variant, Wanted};
use noughts_state::{Alert, BackupError, OldLink};

pub fn message(alert: &Alert) -> String {
    match alert {
        Alert::BadLink(error) => t!("bad-link", cause = refusal(error.refusal())),
        Alert::BadPaste(error) => t!("bad-paste", cause = refusal(error.refusal())),
        Alert::BadFile(name, error) if name.is_empty() => t!("bad-paste", cause = bad_file(error)),
        Alert::BadFile(name, error) => {
            t!("bad-file", name = names::isolated(name.clone()), cause = bad_file(error))
        }
        Alert::BadPuzzle(PuzzleFault::NoSuchWin) => t!("puzzle-false"),
        Alert::BadPuzzle(PuzzleFault::CannotCheck) => t!("puzzle-unchecked"),
        Alert::BadBackup(BackupError::TooLarge) => t!("backup-too-large"),
        Alert::BadBackup(BackupError::NotABackup) => t!("backup-other-file"),
        Alert::BadBackup(BackupError::Damaged) => t!("backup-damaged"),
        Alert::BadBackup(BackupError::Newer) => t!("backup-newer"),
        Alert::OldLink(OldLink::Own) => t!("link-own"),
        Alert::OldLink(OldLink::Repeated) => t!("link-repeated"),
        Alert::OldLink(OldLink::Stale) => t!("link-stale"),
        Alert::OldLink(OldLink::Finished) => t!("link-finished"),
        Alert::OldLink(OldLink::Diverged) => t!("link-diverged"),
        Alert::IllegalUnderRule => t!("illegal-under-rule"),
        // Whoever wanted that language may read no other.
        Alert::NoLanguage(wanted) => language::sentence(wanted.tag, "start-no-language"),
        Alert::WorkerFailed => t!("worker-failed"),
        Alert::NotSaved => t!("not-saved"),
        Alert::DamagedSave => t!("damaged-save"),
        Alert::NewerSave => t!("newer-save"),
    }
}

pub fn bad_board(error: RulesetError) -> String {
    match error {
        RulesetError::Width => t!("bad-width"),
        RulesetError::Height => t!("bad-height"),
        RulesetError::Length => t!("bad-length"),
        RulesetError::OwnBoardOnly(variant) => t!("own-board-only", game = games::variant(variant)),
        RulesetError::OwnLengthOnly(variant) => {
            t!("own-length-only", game = games::variant(variant))
        }
        _ => t!("length-does-not-fit"),
    }
}

pub fn bad_setup(error: SetupError, stones: bool) -> String {
    match error {
        SetupError::NotInGame(variant) => t!("setup-other-game", game = games::variant(variant)),
        SetupError::OffBoard(point, board) => {
            t!(
                "setup-off-board",
                cell = point.to_string(),
                width = board.width(),
                height = board.height()
            )
        }
        SetupError::Twice(point) => t!("setup-twice", cell = point.to_string()),
        SetupError::Won(side) => t!("setup-won", side = names::side(side, stones)),
        SetupError::NoMove => t!("setup-full"),
    }
}

fn bad_file(error: &FileError) -> String {
    match error {
        FileError::TooLarge => t!("file-too-large"),
        FileError::TooDeep => t!("file-too-deep", depth = MAX_DEPTH),
        FileError::Empty => t!("refused-no-game"),
        FileError::OtherKind(kind) => t!("file-other-kind", kind = kind.to_string()),
        FileError::Unknown => t!("file-unknown"),
        FileError::LooksLikeGo => t!("file-go"),
        FileError::Chess => t!("file-other-game", game = t!("chess")),
        FileError::OtherGame(game) => {
            t!("file-other-game", game = names::isolated(game.to_string()))
        }
        FileError::CutOff => t!("refused-cut-off"),
        FileError::Malformed { line } => t!("file-malformed", line = *line),
        FileError::MarksAmongMoves => t!("file-marks-among-moves"),
        FileError::InGame { number: None, refusal: cause } => refusal(cause),
        FileError::InGame { number: Some(number), refusal: cause } => {
            t!("file-in-game", number = *number, cause = refusal(cause))
        }
    }
}

fn refusal(refusal: &Refusal) -> String {
    let quoted = |word: &dyn ToString| names::isolated(word.to_string());
    match refusal {
        Refusal::TooLong => t!("refused-too-long"),
        Refusal::NoGame => t!("refused-no-game"),
        Refusal::NoFragment => t!("refused-no-fragment"),
        Refusal::CutOff => t!("refused-cut-off"),
        Refusal::UnknownKey(key) => t!("refused-key", word = quoted(key)),
        Refusal::Twice(key) => t!("refused-twice", key = quoted(key)),
        Refusal::BadValue { key, value, wanted } => match wanted {
            Wanted::Size => t!("refused-size", key = key.as_str(), word = quoted(value)),
            Wanted::Length => t!("refused-length", key = key.as_str(), word = quoted(value)),
            Wanted::Rule => {
                t!("refused-rule", key = key.as_str(), rules = rule_keys(), word = quoted(value))
            }
            Wanted::Turn => t!("refused-turn", key = key.as_str(), word = quoted(value)),
            Wanted::Seat => t!("refused-seat", key = key.as_str(), word = quoted(value)),
            Wanted::PuzzleLength => t!("refused-puzzle", key = key.as_str(), word = quoted(value)),
        },
        Refusal::Ruleset(error) => bad_board(*error),
        Refusal::Setup(error) => bad_setup(*error, false),
        Refusal::NotACell(word) => t!("refused-word", word = quoted(word)),
        Refusal::WrongNumber(word) => t!("refused-number", word = quoted(word)),
        Refusal::Move { number, word, fault, .. } => bad_move(*number, quoted(word), *fault),
    }
}

fn rule_keys() -> String {
    let keys = Variant::ALL.iter().map(|variant| variant.key().to_owned());
    keys.reduce(|list, item| t!("list", list = list, item = item)).unwrap_or_default()
}

fn bad_move(number: usize, word: String, fault: MoveFault) -> String {
    match fault {
        MoveFault::NotACell => t!("move-not-a-cell", number = number, word = word),
        MoveFault::OutOfTurn(side) => t!(
            "move-out-of-turn",
            number = number,
            word = word,
            side = names::side(side, false),
            other = names::side(side.other(), false),
        ),
        MoveFault::Illegal(MoveError::Taken(_)) => t!("move-taken", number = number, word = word),
        MoveFault::Illegal(MoveError::OffBoard(_, board)) => {
            t!(
                "move-off-board",
                number = number,
                word = word,
                width = board.width(),
                height = board.height()
            )
        }
        MoveFault::Illegal(MoveError::Floating(_)) => {
            t!("move-floating", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::ColumnFull(_)) => {
            t!("move-column-full", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::WrongBoard(_)) => {
            t!("move-wrong-board", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::ClosedBoard(_)) => {
            t!("move-closed-board", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::Forbidden(_, foul)) => {
            t!("move-forbidden", number = number, word = word, foul = moves::foul(foul))
        }
        MoveFault::Illegal(_) => t!("move-after-end", number = number, word = word),
    }
}
