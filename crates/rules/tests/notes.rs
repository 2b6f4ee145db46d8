//! Comments, labels and variations.

use noughts_rules::{GameTree, Notes, Ruleset, notes::LabelKind};
use noughts_testkit::{cell, game};

fn notes(sgf: &str) -> Notes {
    serde_json::from_value(sgf.into()).unwrap()
}

#[test]
fn an_edit_changes_only_its_own_property() {
    let mut edited = notes(r"XX[a\:b][]C[one]LB[hh:A];C[two]N[name]");
    assert_eq!(edited.comment(), "one\ntwo");
    edited.set_comment(r"[é] \");
    edited.toggle_label(cell("a1"), LabelKind::Letter, Ruleset::GOMOKU);
    assert_eq!(edited.as_sgf(), r"XX[a\:b][]LB[hh:A][ao:B]C[[é\] \\];N[name]");
    assert_eq!(edited.comment(), r"[é] \");
}

#[test]
fn one_shape_is_taken_out_of_a_rectangle() {
    let mut edited = notes("TR[aa:ca]LB[zz:off]");
    edited.toggle_label(cell("b15"), LabelKind::Number, Ruleset::GOMOKU);
    assert_eq!(edited.as_sgf(), "TR[aa][ca]LB[zz:off]");
    assert_eq!(
        edited.labels(Ruleset::GOMOKU),
        [(cell("a15"), "△".into()), (cell("c15"), "△".into())]
    );
}

#[test]
fn labels_and_set_ups_turn_with_the_moves_and_four_turns_change_nothing() {
    let played = game("board=15x15&setx=a15&moves=b15");
    let before = GameTree::of(&played, notes("AB[aa]LB[aa:bb]SQ[aa:bc]AR[ba:aa]C[aa]"));
    let mut tree = before.clone();
    tree.transform(5).unwrap();
    assert_eq!(tree.main_line(), game("board=15x15&setx=o15&moves=o14"));
    assert_eq!(tree.root.notes.as_sgf(), "AB[oa]LB[oa:bb]SQ[ma:ob]AR[ob:oa]C[aa]");
    (0..3).for_each(|_| tree.transform(5).unwrap());
    assert_eq!(tree, before);
}
