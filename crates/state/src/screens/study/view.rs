//! What the study screen shows.

use super::{StudyAction, StudyBoard};
use crate::{
    Action, Destination, Dialog, Feedback, Library, Notice,
    board::Label,
    view::{Glyph, Graph, Panel, Step, Tools, View},
    words::{Text, cells, moves, names, say},
};
use noughts_rules::Point;

/// Enough of a branch to know it by.
const BRANCH_MOVES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyPanel {
    /// One for each game of the file.
    pub titles: Vec<Text>,
    pub index: usize,
    pub graph: Graph,
    pub comment: String,
    /// The best three moves.
    pub candidates: Vec<Candidate>,
    pub is_deepening: bool,
    /// More thought could change nothing.
    pub is_settled: bool,
    pub effort: Text,
    /// The line in view. After each move come the others that have been tried in its place.
    pub moves: Vec<ListedMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub letter: char,
    /// The move, then the play that is expected to follow.
    pub line: Vec<Point>,
    pub worth: Text,
    pub is_proved: bool,
}

/// A move of the line in view, or the start of another line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListedMove {
    /// The number of moves before it.
    pub from: usize,
    pub moves: Vec<Point>,
    pub is_branch: bool,
    /// It is a move of the game that was really played.
    pub is_own: bool,
    pub has_comment: bool,
}

pub(super) fn of(board: &StudyBoard, library: &Library, feedback: &Feedback) -> View {
    let line = &board.study.line;
    let mut view = View::new(line, library.settings(), Panel::Title(Text::Empty));
    let is_going = line.position().outcome().is_none();
    // A study names its moves, so every board has coordinates there.
    (view.board.takes_moves, view.board.has_rulers) = (is_going, true);
    view.board.number_moves();
    for (rank, found) in board.thinking.candidates.iter().enumerate() {
        let label = Some(Label::Candidate(rank, found.judgement.value));
        found
            .line
            .iter()
            .take(1)
            .for_each(|&point| view.board.change(point, |look| look.label = label));
    }
    let remark = match names::studied_players(&board.study.names) {
        _ if board.is_in_variation() => say!("study-variation"),
        Some(players) => players,
        None => say!("study-help"),
    };
    view.status.headline = moves::standing(&view.board);
    view.status.remark = Text::joined(moves::ending(&view.board).into_iter().chain([remark]));
    view.panel = Panel::Study(Box::new(panel(board, &view)));
    view.tools = Tools::Study;

    let steps = &mut view.next_steps;
    if is_going {
        steps.push(
            Step::new(say!("play-from-here"), Glyph::Play, Action::Show(Dialog::PlayFromHere))
                .leading(),
        );
    }
    if feedback.notice == Some(Notice::Removed) {
        steps.push(Step::new(say!("undo"), Glyph::Undo, StudyAction::UndoRemoval));
    } else if board.is_in_variation() {
        steps.push(Step::new(say!("remove-move"), Glyph::Close, StudyAction::RemoveVariation));
    }
    steps.push(Step::new(say!("done"), Glyph::Tick, Destination::Game));
    view
}

fn panel(board: &StudyBoard, view: &View) -> StudyPanel {
    let (line, thinking, index) = (&board.study.line, &board.thinking, board.study.index);
    let (history, is_over) = (line.history(), line.position().outcome().is_some());
    let judgements =
        (0..=history.len()).map(|moves| thinking.judgement(&history[..moves])).collect();
    let flaws = (1..=history.len()).filter(|&moves| thinking.is_flaw(&history[..moves])).collect();
    let node = board.games.get(index).and_then(|tree| tree.root.at(line.moves()));
    let titles = board.games().zip(1usize..).map(|(tree, number)| {
        say!(
            "numbered-game",
            number = number,
            game = names::studied_game(&tree.names, tree.start.ruleset())
        )
    });
    let candidates = thinking.candidates.iter().enumerate().map(|(rank, found)| Candidate {
        letter: cells::letter(rank),
        line: found.line.clone(),
        worth: match found.judgement.value {
            Some(value) => say!("worth-proved", value = value.key()),
            None => say!("worth-guessed", percent = found.judgement.chance),
        },
        is_proved: found.judgement.value.is_some(),
    });
    let seconds = thinking.spent_ms() / 1000;
    StudyPanel {
        titles: titles.collect(),
        index,
        graph: Graph::new(&view.board, judgements, flaws),
        comment: node.map(|node| node.comment.trim().to_owned()).unwrap_or_default(),
        candidates: candidates.collect(),
        is_deepening: thinking.is_deepening,
        is_settled: is_over || thinking.is_settled(),
        effort: match is_over {
            true => Text::Empty,
            _ if thinking.is_settled() => say!("effort-proved"),
            _ if thinking.is_deepening || thinking.candidates.is_empty() => {
                say!("effort-thinking", seconds = seconds)
            }
            _ => say!("effort-guessed", seconds = seconds),
        },
        moves: listed_moves(board),
    }
}

fn listed_moves(board: &StudyBoard) -> Vec<ListedMove> {
    let (line, index) = (board.study.line.history(), board.study.index);
    let own_moves = board.games.own_part(index, line);
    let (mut node, mut listed) = (board.games.get(index).map(|tree| &tree.root), Vec::new());
    for (from, &played) in line.iter().enumerate() {
        let next = node.iter().flat_map(|node| &node.next);
        let (this, others): (Vec<_>, Vec<_>) = next.partition(|next| next.0 == played);
        for (point, next) in this.iter().chain(&others) {
            let is_branch = *point != played;
            let onwards = next.main_line().take(if is_branch { BRANCH_MOVES - 1 } else { 0 });
            let rejoins =
                || board.games.own_part(index, &[&line[..from], &[*point]].concat()) > from;
            listed.push(ListedMove {
                from,
                moves: [*point].into_iter().chain(onwards).collect(),
                is_branch,
                is_own: if is_branch { from == own_moves && rejoins() } else { from < own_moves },
                has_comment: !next.comment.trim().is_empty(),
            });
        }
        node = this.first().map(|(_, next)| next);
    }
    listed
}
