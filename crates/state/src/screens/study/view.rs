//! What the study screen shows.

use super::{ListedMove, StudyAction, StudyScreen, move_list, thinking::flaws};
use crate::{
    Action, Destination, Dialog, Library,
    board::{Inscription, Label},
    view::{Glyph, Graph, Panel, Step, Tools, View},
    words::{Text, cells, moves, names, records, say},
};
use noughts_protocol::PackedGame;
use noughts_rules::{Point, notes::LabelKind};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyPanel {
    /// The games of the file that can be turned to, by index.
    pub titles: Arc<[(usize, Text)]>,
    pub index: usize,
    /// The players' ranks, the event, the date and the result.
    pub details: Text,
    pub graph: Graph,
    pub comment: String,
    /// The comment, with the position's name and any forbidden move that was played there.
    pub commentary: String,
    /// The best three moves.
    pub candidates: Vec<Candidate>,
    pub is_deepening: bool,
    /// More thought could change nothing.
    pub is_settled: bool,
    pub effort: Text,
    pub moves: Vec<ListedMove>,
    pub name: String,
    /// What its files are called, without the extension.
    pub file_stem: String,
    /// The buttons of the Annotate dialog.
    pub edits: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub letter: char,
    /// The move, then the play that is expected to follow.
    pub line: Vec<Point>,
    pub worth: Text,
    pub is_proved: bool,
}

pub(super) fn of(board: &StudyScreen, library: &Library) -> View {
    let (line, is_labelling) = (&board.study.line, board.labelling.is_some());
    let mut view = View::new(line, library.settings(), Panel::Title(Text::Empty));
    let is_going = line.position().outcome().is_none();
    // A study names its moves, so every board has coordinates there.
    (view.board.takes_moves, view.board.has_rulers) = (is_going || is_labelling, true);
    view.board.edits_cells = is_labelling;
    view.board.number_moves();
    for (point, text) in board.notes().labels(line.ruleset()) {
        view.board.change(point, |look| {
            look.inscription = Inscription::extended(look.inscription, &text)
        });
    }
    for (rank, found) in board.thinking.candidates.iter().enumerate().filter(|_| !is_labelling) {
        let label = Some(Label::Candidate(rank, found.judgement.value));
        found
            .line
            .iter()
            .take(1)
            .for_each(|&point| view.board.change(point, |look| look.label = label));
    }
    let remark = match names::studied_players(&board.study.names) {
        _ if is_labelling => say!("labelling-help"),
        _ if board.is_in_variation() => say!("study-variation"),
        Some(players) => players,
        None => say!("study-help"),
    };
    view.status.headline = moves::standing(&view.board);
    view.status.remark = Text::joined(moves::ending(&view.board).into_iter().chain([remark]));
    view.panel = Panel::Study(Box::new(panel(board, &view)));
    view.tools = Tools::Study;
    view.next_steps = next_steps(board, is_going);
    view
}

fn next_steps(board: &StudyScreen, is_going: bool) -> Vec<Step> {
    let can_undo = !board.study.standing_edits().is_empty();
    let undo = can_undo.then(|| Step::new(say!("undo"), Glyph::Undo, Action::Undo));
    if board.labelling.is_some() {
        let back = Step::new(say!("back-to-moves"), Glyph::Left, StudyAction::Label(None));
        return [back.leading()].into_iter().chain(undo).collect();
    }
    let play = Step::new(say!("play-from-here"), Glyph::Play, Action::Show(Dialog::PlayFromHere));
    let annotate = Step::new(say!("annotate"), Glyph::Pencil, Action::Show(Dialog::Annotate));
    let done = Step::new(say!("done"), Glyph::Tick, Destination::Game);
    [is_going.then(|| play.leading()), Some(annotate), undo, Some(done)]
        .into_iter()
        .flatten()
        .collect()
}

fn panel(board: &StudyScreen, view: &View) -> StudyPanel {
    let (line, thinking) = (&board.study.line, &board.thinking);
    let is_over = line.position().outcome().is_some();
    let judgements = thinking.judgements(line);
    let flaws = flaws(line, &judgements);
    let candidates = thinking.candidates.iter().enumerate().map(|(rank, found)| Candidate {
        letter: cells::letter(rank),
        line: found.line.clone(),
        worth: match (
            found.judgement.value.map(|value| say!("worth-proved", value = value.key())),
            found.winning_moves,
        ) {
            (Some(worth), Some(moves)) => say!("worth-in", worth = worth, moves = moves),
            (Some(worth), None) => worth,
            (None, _) => say!("worth-guessed", percent = found.judgement.chance),
        },
        is_proved: found.judgement.value.is_some(),
    });
    let (seconds, notes) = (thinking.spent_ms() / 1000, board.notes());
    StudyPanel {
        titles: board.titles.clone(),
        index: board.study.index,
        details: board
            .tree()
            .map(|tree| records::details(&tree.root.notes, view.board.stones))
            .unwrap_or_default(),
        graph: Graph::new(&view.board, judgements, flaws, |side| {
            names::Subject::of_side(side, view.board.stones)
        }),
        comment: board.typed_comment.clone().unwrap_or_else(|| notes.comment()),
        commentary: records::commentary(&notes, line.position()),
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
        moves: board
            .tree()
            .map(|tree| move_list::of(tree, line.history(), board.unfolded))
            .unwrap_or_default(),
        name: board.study.name.clone(),
        file_stem: records::file_stem(&board.study),
        edits: edits(board),
    }
}

fn edits(board: &StudyScreen) -> Vec<Step> {
    /// Symmetries of `Ruleset::image`. A board that is not square can only be turned half way.
    const TURNS: [u8; 2] = [5, 3];
    const MIRROR: u8 = 1;
    let fits = |symmetry: &u8| board.study.line.position().symmetries().any(|own| own == *symmetry);
    let mut steps = Vec::new();
    if board.is_in_variation() {
        steps.push(Step::new(say!("make-main-line"), Glyph::Branch, StudyAction::MakeMainLine));
        steps.push(Step::new(say!("remove-move"), Glyph::Trash, StudyAction::RemoveVariation));
    }
    let turn = TURNS.into_iter().find(fits).map(StudyAction::Transform);
    steps.extend(turn.map(|turn| Step::new(say!("turn-board"), Glyph::Again, turn)));
    steps.extend(
        fits(&MIRROR).then(|| {
            Step::new(say!("mirror-board"), Glyph::Mirror, StudyAction::Transform(MIRROR))
        }),
    );
    steps
}

/// Those near the game in view, and ever fewer further off, so that a few choices reach any of thousands.
pub(super) fn titles(games: &[PackedGame], shown: usize) -> Arc<[(usize, Text)]> {
    const NEAR: usize = 100;
    let is_listed = |index: usize| match index.abs_diff(shown) {
        distance if distance < NEAR || index == 0 || index + 1 == games.len() => true,
        distance => (index + 1).is_multiple_of(10usize.pow(distance.ilog10())),
    };
    let title = |(index, game): (usize, &PackedGame)| {
        let players = names::studied_players(&game.players);
        let game = players.unwrap_or_else(|| say!("study-size", moves = game.size));
        (index, say!("numbered-game", number = index + 1, game = game))
    };
    games.iter().enumerate().filter(|(index, _)| is_listed(*index)).map(title).collect()
}

impl StudyPanel {
    /// Each kind of label, with the characters that show it in any language.
    pub fn label_kinds() -> impl Iterator<Item = (LabelKind, String)> {
        LabelKind::all().map(|kind| match kind {
            LabelKind::Letter => (kind, "A B".into()),
            LabelKind::Number => (kind, "1 2".into()),
            LabelKind::Shape(shape) => (kind, shape.into()),
        })
    }
}
