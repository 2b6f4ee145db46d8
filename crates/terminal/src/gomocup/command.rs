//! The commands of Gomocup managers and of Yixin-Board.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Start,
    RectStart,
    Restart,
    Begin,
    Turn,
    TakeBack,
    About,
    Info,
    End,
    /// Lines follow, up to `DONE`.
    List(List),
    Done,
    /// Yixin-Board wants a move on the board that it has shown.
    Think,
    ShowForbidden,
    /// The command has no meaning here, and the manager waits for no reply.
    Ignored,
    /// The manager waits for a reply that the brain cannot give.
    Unsupported,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    /// Stones with their owners, to be answered with a move.
    Board,
    /// The same, with no reply.
    SilentBoard,
    /// The stones of a Swap2 opening, in the order of play.
    Swap2,
    Ignored,
}

/// Begins each of Yixin-Board's own commands.
pub const YIXIN: &str = "YX";

impl Command {
    /// `word` is in capitals.
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "START" => Self::Start,
            "RECTSTART" => Self::RectStart,
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => Self::Turn,
            "TAKEBACK" => Self::TakeBack,
            "ABOUT" => Self::About,
            "INFO" => Self::Info,
            "END" => Self::End,
            "BOARD" => Self::List(List::Board),
            "SWAP2BOARD" => Self::List(List::Swap2),
            "DONE" => Self::Done,
            _ => Self::of_yixin(word.strip_prefix(YIXIN)?),
        })
    }

    fn of_yixin(word: &str) -> Self {
        const AWAITED: [&str; 4] = ["SWAP2", "SOOSORV", "BALANCE", "SEARCH"];
        match word {
            "BOARD" => Self::List(List::SilentBoard),
            "BLOCK" | "BLOCKUNDO" | "BLOCKPATH" | "BLOCKPATHUNDO" => Self::List(List::Ignored),
            // A position or a file's name follows each of these.
            "HASHDUMP" | "HASHLOAD" => Self::List(List::Ignored),
            _ if word.contains("DATABASE") => Self::List(List::Ignored),
            "NBEST" => Self::Think,
            "SHOWFORBID" => Self::ShowForbidden,
            _ if AWAITED.iter().any(|start| word.starts_with(start)) => Self::Unsupported,
            _ => Self::Ignored,
        }
    }
}

/// The node limit that this line puts on a running search. A command to stop is a limit of 0.
pub fn node_limit_in(line: &str) -> Option<u64> {
    let line = line.to_ascii_uppercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["END" | "YXSTOP", ..] => Some(0),
        ["INFO", "MAX_NODE", nodes, ..] => nodes.parse().ok().filter(|&nodes| nodes > 0),
        _ => None,
    }
}

pub fn numbers<const N: usize>(text: &str) -> Result<[usize; N], String> {
    let parsed: Option<Vec<usize>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    let wanted = ["a whole number", "two whole numbers and a comma", "a line such as 7,7,1"][N - 1];
    parsed.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| format!("expected {wanted}"))
}

/// The width and height in `START`. Yixin-Board gives two sides, but writes its cells row first.
pub fn sides(text: &str) -> Result<[usize; 2], String> {
    let (first, second) = text.trim().split_once(char::is_whitespace).unwrap_or((text, text));
    let ([height], [width]) = (numbers(first)?, numbers(second)?);
    Ok([width, height])
}
