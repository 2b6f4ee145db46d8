//! Why something was refused, or went wrong.

use super::{Text, games, moves, names, say};
use crate::{
    Alert, OldLink, Rejection,
    saving::{BackupError, Restored},
};
use noughts_protocol::{EncodingFault, FileError, FileRemark, MAX_DEPTH, PuzzleFault};
use noughts_rules::{MoveError, MoveFault, Refusal, RulesetError, SetupError, Variant, Wanted};

pub fn message(alert: &Alert) -> Text {
    match alert {
        Alert::BadLink(error) => say!("bad-link", cause = refusal(error.refusal())),
        Alert::BadPaste(error) => say!("bad-paste", cause = refusal(error.refusal())),
        Alert::BadFile(name, error) if name.is_empty() => {
            say!("bad-paste", cause = bad_file(error))
        }
        Alert::BadFile(name, error) => {
            say!("bad-file", name = Text::Typed(name.clone()), cause = bad_file(error))
        }
        Alert::AboutFile(remarks) => Text::joined(remarks.iter().map(about_file)),
        Alert::SavedTooLarge => say!("saved-too-large"),
        Alert::BadPuzzle(PuzzleFault::NoSuchWin) => say!("puzzle-false"),
        Alert::BadPuzzle(PuzzleFault::CannotCheck) => say!("puzzle-unchecked"),
        Alert::BadBackup(BackupError::NoRoom) => say!("backup-no-room"),
        Alert::BadBackup(BackupError::NotABackup) => say!("backup-other-file"),
        Alert::BadBackup(BackupError::Damaged) => say!("backup-damaged"),
        Alert::BadBackup(BackupError::Newer) => say!("backup-newer"),
        Alert::OldLink(OldLink::Own) => say!("link-own"),
        Alert::OldLink(OldLink::Repeated) => say!("link-repeated"),
        Alert::OldLink(OldLink::Stale) => say!("link-stale"),
        Alert::OldLink(OldLink::Finished) => say!("link-finished"),
        Alert::BadRoomLink(cause) => rejection(*cause),
        Alert::IllegalUnderRule => say!("illegal-under-rule"),
        Alert::NoLanguage(_) => say!("start-no-language"),
        Alert::WorkerFailed => say!("worker-failed"),
        Alert::NoBackup => say!("no-backup"),
        Alert::NotSaved => say!("not-saved"),
        Alert::Unreadable => say!("unreadable"),
        Alert::DamagedSave => say!("damaged-save"),
        Alert::NewerSave => say!("newer-save"),
    }
}

/// Says what a backup has added.
pub fn restored(restored: Restored) -> Text {
    let counted = [
        (restored.studies > 0).then(|| say!("restored-studies", count = restored.studies)),
        (restored.people > 0).then(|| say!("restored-people", count = restored.people)),
        restored.has_progress.then(|| say!("restored-progress")),
        (restored.settings > 0).then(|| say!("restored-settings", count = restored.settings)),
        (restored.settings_kept > 0).then(|| say!("restored-settings-kept")),
    ];
    Text::joined(
        [say!("restored", count = restored.games)].into_iter().chain(counted.into_iter().flatten()),
    )
}

pub fn bad_board(error: RulesetError) -> Text {
    match error {
        RulesetError::Width => say!("bad-width"),
        RulesetError::Height => say!("bad-height"),
        RulesetError::Length => say!("bad-length"),
        RulesetError::OwnBoardOnly(variant) => {
            say!("own-board-only", game = games::variant(variant))
        }
        RulesetError::OwnLengthOnly(variant) => {
            say!("own-length-only", game = games::variant(variant))
        }
        _ => say!("length-does-not-fit"),
    }
}

pub fn bad_setup(error: SetupError, stones: bool) -> Text {
    match error {
        SetupError::NotInGame(variant) => say!("setup-other-game", game = games::variant(variant)),
        SetupError::OffBoard(point, board) => {
            say!("setup-off-board", cell = point, width = board.width(), height = board.height())
        }
        SetupError::Twice(point) => say!("setup-twice", cell = point),
        SetupError::Won(side) => say!("setup-won", side = names::side(side, stones)),
        SetupError::NoMove => say!("setup-full"),
    }
}

fn rejection(cause: Rejection) -> Text {
    match cause {
        Rejection::Damaged => say!("link-damaged"),
        Rejection::Newer => say!("link-newer"),
        Rejection::Own => say!("link-own"),
        Rejection::NotOurs | Rejection::Rival => say!("link-not-ours"),
        Rejection::Taken => say!("invitation-used"),
        Rejection::Latecomer(_) => say!("link-latecomer"),
        Rejection::OutOfStep => say!("room-out-of-step"),
        Rejection::Illegal => say!("link-illegal"),
    }
}

fn about_file(remark: &FileRemark) -> Text {
    match remark {
        FileRemark::Garbled(fault) => Text::joined([bad_encoding(fault), say!("file-garbled")]),
        FileRemark::UnknownRule(word, used) => {
            say!(
                "file-unknown-rule",
                word = Text::Typed(word.to_string()),
                rule = games::gomoku_rule(*used)
            )
        }
    }
}

fn bad_encoding(fault: &EncodingFault) -> Text {
    match fault {
        EncodingFault::Unnamed => say!("file-no-encoding"),
        EncodingFault::Wrong(label) => {
            say!("file-bad-encoding", encoding = Text::Typed(label.to_string()))
        }
    }
}

fn bad_file(error: &FileError) -> Text {
    match error {
        FileError::TooLarge => say!("file-too-large"),
        FileError::TooDeep => say!("file-too-deep", depth = MAX_DEPTH),
        FileError::Empty => say!("refused-no-game"),
        FileError::OtherKind(kind) => say!("file-other-kind", kind = kind.as_str()),
        FileError::Unknown => say!("file-unknown"),
        FileError::LooksLikeGo => say!("file-go"),
        FileError::Chess => say!("file-other-game", game = say!("chess")),
        FileError::OtherGame(game) => {
            say!("file-other-game", game = Text::Typed(game.to_string()))
        }
        FileError::Undecoded(fault) => bad_encoding(fault),
        FileError::CutOff => say!("refused-cut-off"),
        FileError::Malformed { line } => say!("file-malformed", line = *line),
        FileError::MarksAmongMoves => say!("file-marks-among-moves"),
        FileError::InGame { number: None, refusal: cause } => refusal(cause),
        FileError::InGame { number: Some(number), refusal: cause } => {
            say!("file-in-game", number = *number, cause = refusal(cause))
        }
    }
}

fn refusal(refusal: &Refusal) -> Text {
    let quoted = |word: &dyn ToString| Text::Typed(word.to_string());
    match refusal {
        Refusal::TooLong => say!("refused-too-long"),
        Refusal::NoGame => say!("refused-no-game"),
        Refusal::OtherSite => say!("refused-other-site"),
        Refusal::CutOff => say!("refused-cut-off"),
        Refusal::UnknownKey(key) => say!("refused-key", word = quoted(key)),
        Refusal::Twice(key) => say!("refused-twice", key = quoted(key)),
        Refusal::BadValue { key, value, wanted } => match wanted {
            Wanted::Size => say!("refused-size", key = key.as_str(), word = quoted(value)),
            Wanted::Length => say!("refused-length", key = key.as_str(), word = quoted(value)),
            Wanted::Rule => {
                say!("refused-rule", key = key.as_str(), rules = rule_keys(), word = quoted(value))
            }
            Wanted::Turn => say!("refused-turn", key = key.as_str(), word = quoted(value)),
            Wanted::Colour => say!("refused-colour", key = key.as_str(), word = quoted(value)),
            Wanted::Seat => say!("refused-seat", key = key.as_str(), word = quoted(value)),
            Wanted::PuzzleLength => {
                say!("refused-puzzle", key = key.as_str(), word = quoted(value))
            }
        },
        Refusal::Ruleset(error) => bad_board(*error),
        Refusal::Setup(error) => bad_setup(*error, false),
        Refusal::NotACell(word) => say!("refused-word", word = quoted(word)),
        Refusal::WrongNumber(word) => say!("refused-number", word = quoted(word)),
        Refusal::Move { number, word, fault, .. } => bad_move(*number, quoted(word), *fault),
    }
}

fn rule_keys() -> Text {
    Text::listed(Variant::ALL.iter().map(|variant| variant.key().into()))
}

fn bad_move(number: usize, word: Text, fault: MoveFault) -> Text {
    match fault {
        MoveFault::NotACell => say!("move-not-a-cell", number = number, word = word),
        MoveFault::OutOfTurn(side) => say!(
            "move-out-of-turn",
            number = number,
            word = word,
            side = names::side(side, false),
            other = names::side(side.other(), false),
        ),
        MoveFault::Illegal(MoveError::Taken(_)) => say!("move-taken", number = number, word = word),
        MoveFault::Illegal(MoveError::OffBoard(_, board)) => {
            say!(
                "move-off-board",
                number = number,
                word = word,
                width = board.width(),
                height = board.height()
            )
        }
        MoveFault::Illegal(MoveError::Floating(_)) => {
            say!("move-floating", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::ColumnFull(_)) => {
            say!("move-column-full", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::WrongBoard(_)) => {
            say!("move-wrong-board", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::ClosedBoard(_)) => {
            say!("move-closed-board", number = number, word = word)
        }
        MoveFault::Illegal(MoveError::Forbidden(_, foul)) => {
            say!("move-forbidden", number = number, word = word, foul = moves::foul(foul))
        }
        MoveFault::Illegal(_) => say!("move-after-end", number = number, word = word),
    }
}
