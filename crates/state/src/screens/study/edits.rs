//! What each edit does to a game.

use crate::{
    Study,
    library::{Edit, EditKind},
};
use noughts_protocol::PackedGame;
use noughts_rules::GameTree;

/// One of a study's games, with the edits that stand. `None` if it is missing or damaged.
pub(super) fn edited_game(study: &Study, games: &[PackedGame], index: usize) -> Option<GameTree> {
    let mut tree = games.get(index)?.unpack()?;
    let mut own = study.standing_edits().into_iter().filter(|edit| edit.game == index);
    own.try_for_each(|edit| apply(edit, &mut tree)).map(|()| tree)
}

/// Returns `None`, and changes nothing, if the edit does not fit the game.
pub(super) fn apply(Edit { at, kind, .. }: &Edit, tree: &mut GameTree) -> Option<()> {
    match kind {
        EditKind::Add(point) => tree.root.at_mut(at).map(|node| _ = node.branch(*point)),
        EditKind::Remove => tree.remove(at),
        EditKind::MakeMainLine => tree.promote(at),
        EditKind::Annotate(notes) => tree.root.at_mut(at).map(|node| node.notes = notes.clone()),
        EditKind::Rules(ruleset) => tree.change_rules(*ruleset),
        EditKind::Transform(symmetry) => tree.transform(*symmetry),
        EditKind::Name(_) | EditKind::Undo => Some(()),
    }
}

/// The latest name that stands, or nothing.
pub(super) fn name_of(study: &Study) -> String {
    let name =
        |edit: &Edit| if let EditKind::Name(name) = &edit.kind { Some(name.clone()) } else { None };
    study.standing_edits().into_iter().rev().find_map(name).unwrap_or_default()
}

/// Every game as it now is. The first takes the study's name, unless it has one of its own.
pub(super) fn edited_games(study: &Study, games: &[PackedGame]) -> Vec<PackedGame> {
    const GAME_NAME: &str = "GN";
    let edits = study.standing_edits();
    let edited = |index: usize| {
        let is_named = index == 0 && !study.name.is_empty();
        let is_edited = is_named || edits.iter().any(|edit| edit.game == index);
        let mut tree = is_edited.then(|| edited_game(study, games, index))??;
        if is_named && tree.root.notes.text(GAME_NAME).is_empty() {
            tree.root.notes.set_text(GAME_NAME, &study.name);
        }
        Some(PackedGame::of(&tree))
    };
    games
        .iter()
        .enumerate()
        .map(|(index, game)| edited(index).unwrap_or_else(|| game.clone()))
        .collect()
}
