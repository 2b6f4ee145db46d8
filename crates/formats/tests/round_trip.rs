//! SGF that is opened and saved again, as an independent parser sees it.

use crate::read_file;
use noughts_formats::write_sgf;
use noughts_testkit::{cell, reference};
use sgf_parse::{SgfNode, SgfProp, unknown_game::Prop};
use std::collections::BTreeSet;

/// Every property but the encoding, each after the moves that lead to it.
fn properties(text: &str) -> BTreeSet<String> {
    fn collect(node: &SgfNode<Prop>, moves: &str, found: &mut BTreeSet<String>) {
        let is_move = |property: &&Prop| ["B", "W"].contains(&&*property.identifier());
        let moves = node
            .properties()
            .filter(is_move)
            .fold(moves.to_owned(), |moves, own| format!("{moves}{own}"));
        for property in node.properties().filter(|property| property.identifier() != "CA") {
            // A list's values are a set, which that parser writes in any order.
            let written = property.to_string();
            let values = written.split(['[', ']']).skip(1);
            found.extend(values.map(|value| format!("{moves} {} {value}", property.identifier())));
        }
        node.children().for_each(|child| collect(child, &moves, found));
    }
    let mut found = BTreeSet::new();
    for tree in sgf_parse::parse(&text.replace("GM[1]", "GM[4]")).unwrap() {
        let sgf_parse::GameTree::Unknown(root) = tree else { panic!("{text} is taken for Go") };
        collect(&root, "", &mut found);
    }
    found
}

#[track_caller]
fn assert_nothing_lost(before: &str, after: &str) {
    let (before, after) = (properties(before), properties(after));
    assert_eq!(before.difference(&after).collect::<Vec<_>>(), Vec::<&String>::new());
}

const SAMPLES: [&str; 6] = [
    "(;GM[4]BR[3d]EV[Cup]DT[2024-05-01]RE[W+R];B[hh]LB[ig:A]TR[hh];W[ig]N[main]BM[1])",
    r"(;GM[4]RU[Tarannikov]AP[X:1\:2]PRIVATE[a\]][]C[黑\\];B[hh]AR[aa:bb]SQ[aa:cc]LB[zz:off])",
    "(;GM[4]C[one];C[two]AB[aa][bb];AE[aa]PL[W];W[hh]C[three];C[four]N[aside];B[ii])",
    "(;GM[4];B[hh](;W[ii]C[first])(;W[ii]C[again]LB[aa:1];B[jj])(;W[]C[pass];B[]))",
    "(;GM[4]RU[4];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag](;B[hh]C[foul])(;B[oo]))",
    "(;GM[4]PB[Ann];B[hh];W[]C[passes])(;GM[4]SZ[9]GN[second];B[ee]BL[59.5])",
];

#[test]
fn every_property_survives_saving_and_editing() {
    for sample in SAMPLES {
        let mut trees = read_file("", sample).unwrap();
        assert_nothing_lost(sample, &write_sgf(&trees));

        let tree = &mut trees[0];
        let mut line = tree.main_line().moves().to_vec();
        tree.root.at_mut(&line).unwrap().branch(cell("a1")).notes.set_comment("new");
        line.push(cell("a1"));
        tree.promote(&line).unwrap();
        (0..2).for_each(|_| tree.transform(1).unwrap());
        let saved = write_sgf(&trees);
        assert_nothing_lost(sample, &saved);
        assert_eq!(read_file("", &saved).unwrap()[0].main_line().moves(), line);
    }
}

#[test]
fn real_records_survive() {
    for name in ["branches.sgf", "gomoku-quest.sgf", "setup.sgf"] {
        let Some(text) = reference(&format!("records/{name}")) else { return };
        assert_nothing_lost(&text, &write_sgf(&read_file(name, &text).unwrap()));
    }
}

#[test]
fn what_comes_before_a_variations_first_move_stays_in_that_variation() {
    let tree = &read_file("", "(;GM[4];B[hh](;C[one];N[a];W[ii])(;C[two]PB[Z];W[jj]))").unwrap()[0];
    let notes = |moves: &[&str]| {
        let moves: Vec<_> = moves.iter().map(|name| cell(name)).collect();
        tree.root.at(&moves).unwrap().notes.as_sgf()
    };
    assert_eq!(
        [notes(&["h8"]), notes(&["h8", "i7"]), notes(&["h8", "j6"])],
        ["", ";C[one];N[a]", ";C[two]PB[Z]"]
    );
}

#[test]
fn a_game_that_ends_on_a_pass_or_a_forbidden_move_stays_the_main_line() {
    const BEFORE: &str = "(;GM[4]RU[4];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag]";
    for (lines, moves) in [("(;B[hh])(;B[oo])", 8), ("(;B[])(;B[oo])", 8), ("(;B[oo])(;B[hh])", 9)]
    {
        let trees = read_file("", &format!("{BEFORE}{lines})")).unwrap();
        assert_eq!(trees[0].own_game().moves().len(), moves);
        assert!(write_sgf(&trees).replace('\n', "").ends_with(&format!("{lines})")), "{lines}");
    }
}

#[test]
fn a_pass_in_the_node_of_a_move_is_saved_after_it() {
    let saved = write_sgf(&read_file("", "(;GM[4]B[ii]W[])").unwrap());
    assert!(saved.trim_end().ends_with(";B[ii];W[])"), "{saved}");
}
