//! The game records of other programs.

use crate::read_file;
use fastrand::Rng;
use noughts_formats::*;
use noughts_rules::{Game, GameTree, Notes, Outcome, Player, Ruleset, Setup, Variant};
use noughts_testkit::*;

const SGF: &str = "(;GM[4]SZ[15]PB[Ann]AB[aa:ab]AW[oo];W[hh]C[a \\] b](;B[ih];W[ii])(;B[gg]))";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,15\none.exe\ntwo.zip\n-1\n1,Fastgame\n";
const PLAYOK: &str =
    "[Black \"Ann\"]\n[GameType \"60,15\"]\n\n1. h8 i9 2. j10 white 3. -- k9 0-1\n";
/// X makes six in a row with its last move.
const OVERLINE: &str = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";

fn tree(text: &str) -> GameTree {
    read_file("", text).unwrap_or_else(|cause| panic!("{text}: {cause}")).remove(0)
}

#[track_caller]
fn reads(text: &str, games: &[&str]) {
    let trees = read_file("", text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
    let expected: Vec<Game> = games.iter().map(|text| game(text)).collect();
    assert_eq!(trees.iter().map(GameTree::main_line).collect::<Vec<_>>(), expected, "{text}");
}

#[test]
fn the_samples_read_as_expected_with_any_line_end() {
    let Some(expected) = reference("records/expected.txt") else { return };
    for (name, games) in expected.lines().filter_map(|line| line.split_once(' ')) {
        let text = reference(&format!("records/{name}")).unwrap().replace("\r\n", "\n");
        for text in ["\n", "\r\n", "\r"].map(|end| format!("\u{feff}{}", text.replace('\n', end))) {
            if games == "refused" {
                assert_eq!(read_file(name, &text), Err(FileError::OtherKind("bdt".into())));
                continue;
            }
            // The list gives the board and the marks. A rule is one that the file implies.
            let rule = if name.starts_with("playok") { "&rule=exact" } else { "" };
            assert!(looks_like_file(&text), "{name}");
            reads(&text, &[&format!("{games}{rule}")]);
        }
    }
}

#[test]
fn reads_each_format() {
    for (text, games) in [
        (SGF, "board=15x15&setx=a14a15&seto=o1&turn=o&moves=h8i8i7"),
        ("Hi (really):\n(;GM[5]5A[gg][hh];B[hh];)--- :)", "board=15x15&moves=h8"),
        ("(;GM[1]SZ[15];B[hh];W[];B[tt])", "board=15x15&moves=h8"),
        ("(;GaMe[4]SiZe[20];Black[tt])", "board=20x20&moves=t1"),
        ("(;SZ[9:6]RU[1];B[ia])", "board=9x6&rule=exact&moves=i6"),
        ("(;RU[4])(;RU[Standard Renju])", "rule=renju rule=renju"),
        ("(;GM[4]RU[Japanese])", "board=15x15"),
        ("[Black \"Ann\"]\n1. h4 i5 1-0", "board=15x15&rule=exact&moves=h4i5"),
        ("(;AB[aa][bb];AE[aa]AW[cc]PL[W])", "board=15x15&setx=b14&seto=c13&turn=o"),
        (
            "(;FF[4]GM[4]GN[1]EV[a x b]RU[0]SZ[20]RE[B+1]TE[Black win]\n;B[jj]C[opening move]\n;W[kk]C[12ms])\n\n",
            "board=20x20&moves=j11k10",
        ),
        (PSQ, "board=15x15&moves=h8i9"),
        ("Piskvorky 20x10, 1:1, 0\n20,1\n1,10", "board=20x10&moves=t10a1"),
        (PLAYOK, "board=15x15&rule=exact&moves=h8i9j10k9"),
        (
            &PLAYOK.repeat(2),
            "board=15x15&rule=exact&moves=h8i9j10k9 board=15x15&rule=exact&moves=h8i9j10k9",
        ),
        ("board=9x9\nmoves=e5\nd4\n", "board=9x9&moves=e5d4"),
        ("moves=b2\n\nhttps://www.gomocalc.com/#/h8\n", "moves=b2 board=15x15&moves=h8"),
    ] {
        reads(text, &games.split(' ').collect::<Vec<_>>());
    }
    let root = tree(SGF).root;
    assert_eq!(
        (root.size(), &*root.next[0].1.notes.comment(), &*root.notes.players().x),
        (4, "a ] b", "Ann")
    );
}

#[test]
fn refuses_with_the_cause() {
    for (text, cause) in [
        (" \n", "empty"),
        ("Dear diary", "no known kind"),
        ("\u{fffd}PNG\r\n\u{1a}\0", "no known kind"),
        ("2001,Cup=[Ann,Bob,+,8887,,,]", "no known kind"),
        ("(;GM[4]PL[X]AB[hh];W[ii])", "PL must be B or W"),
        ("(;GM[11];B[aa])", "GM[11]"),
        ("(;GM[1];B[aa];W[ba];B[cc];W[ab];B[dd];W[aa])", "looks like Go"),
        ("(;GM[4];W[hh])", "move 1: h8 is listed for O"),
        ("(;GM[4];B[hh];W[];B[ii])", "move 2: \"pass\""),
        ("(;GM[4];B[hh])(;B[hh](;W[ii])(;W[hh]))", "game 2: move 2: h8 is already taken"),
        ("(;GM[4];B[hp])", "off the 15x15 board"),
        ("(;GM[4]SZ[21])", "3 to 20"),
        ("(;GM[4];B[hh];AW[aa])", "among the moves"),
        ("(;GM[4](;AB[hh])(;B[aa]))", "among the moves"),
        ("(;GM[4]AB[hh]AW[hh])", "twice"),
        ("(;GM[4];B[hh])\n;W[ii])", "line 2"),
        ("(;GM[4];B[hh])(;G", "cut off"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,1", "cut off"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9;x\n7,7,0\n", "line 4"),
        ("Piskvorky 15x15, 11:11, 0\n0,8,0\n", "\"0,8\""),
        ("[Event \"?\"]\n1. e4 e5 2. Nf3 1-0", "chess"),
        ("[White \"a\"]\n[Black \"b\"]\n1. e4 e5 1-0", "chess"),
        ("[Event \"?\"]\n1. h8 i9 2. j1", "cut off"),
        ("[Event \"?\"]\n1. h8 2. j9 k9 1-0", "move number \"2\""),
        ("[Event \"?\"]\n1. a1 a2 2. a3 a4 3. a5 a6 4. -- a7 1-0", "move 7"),
        ("[Event \"1\"]\n[PlyCount \"30\"]\n1-0\n", "no game"),
        ("moves=b2\nmoves=b2b2", "game 2: move 2"),
        (&format!("(;GM[4]{}", "(;".repeat(MAX_DEPTH)), "too deep"),
        (&" ".repeat(MAX_FILE_BYTES + 1), "too large"),
    ] {
        let message = read_file("", text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert_eq!(read_file("Opening.LIB", "h8"), Err(FileError::OtherKind("RenLib".into())));
    for end in 1..SGF.len() {
        assert_eq!(read_file("", &SGF[..end]), Err(FileError::CutOff), "{}", &SGF[..end]);
    }
}

#[test]
fn an_overline_is_judged_by_the_rule() {
    let file = |rule: &str, more: &str| format!("(;GM[4]{rule}{OVERLINE}{more})");
    let variant = |text: &str| tree(text).start.ruleset().variant();
    assert_eq!(variant(&file("", "")), Variant::Free);
    assert_eq!(variant(&file("", ";W[oo]")), Variant::Exact);
    assert!(read_file("", &file("RU[0]", ";W[oo]")).unwrap_err().to_string().contains("over"));
    assert!(read_file("", &file("RU[4]", ";W[oo]")).unwrap_err().to_string().contains("forbidden"));

    let renju = tree(&file("RU[4]", "C[Oops]"));
    let played = renju.main_line();
    assert_eq!(played.moves().len(), 10);
    assert!(write_sgf(&[renju]).contains(";B[da]C[Oops])"));
}

#[test]
fn every_escape_is_an_escape() {
    for (written, comment) in [
        (r"[花月\] A[1\] more", "[花月] A[1] more"),
        (r"[黑\] [白\] ok", "[黑] [白] ok"),
        (r"[é\] B[1\] ok", "[é] B[1] ok"),
        (r"黑\\", r"黑\"),
    ] {
        let root = tree(&format!("(;GM[4]C[{written}];B[hh])")).root;
        assert_eq!((&*root.notes.comment(), root.size()), (comment, 1));
    }
    let names = tree("(;PB[José]PlayerWhite[Bo])").root.notes.players();
    assert_eq!((&*names.x, &*names.o), ("José", "Bo"));
}

#[test]
fn a_rule_is_known_by_its_usual_names_and_an_unknown_one_is_said() {
    let sgf = |rule: &str| format!("(;GM[4]RU[{rule}];B[hh])");
    let psq = |league: &str| PSQ.replace("Fastgame", league);
    let renju = ["Tarannikov", "Sakata", "Soosõrv-8", "連珠", "连珠规则", "РЭНДЗЮ"].map(sgf);
    for text in renju.into_iter().chain([psq("Renju")]) {
        let contents = read_contents("", &text).unwrap();
        assert_eq!(
            (contents.games[0].start.ruleset().variant(), contents.remarks),
            (Variant::Renju, vec![]),
            "{text}"
        );
    }
    assert_eq!(tree(&psq("Standard")).start.ruleset().variant(), Variant::Exact);
    for text in [sgf("Caro"), psq("Caro")] {
        let remarks = read_contents("", &text).unwrap().remarks;
        assert_eq!(
            remarks[0].to_string(),
            "the rule \"Caro\" is not known, so the game is read as free"
        );
    }
}

#[test]
fn names_and_results_go_to_whoever_had_each_colour() {
    for (moves, black, winner) in [
        ("1. h8 a1 2. i8 black 3. a3 j8 4. a5 k8 5. a7 l8 0-1", "B", Player::X),
        ("1. h8 a1 2. i8 white 3. -- a3 0-1", "A", Player::O),
        ("1. h8 a1 2. i8 a3 3. -- j8 4. white -- 5. a5 k8 1-0", "B", Player::O),
    ] {
        let notes =
            tree(&format!("[Black \"A\"]\n[White \"B\"]\n[Date \"2005.03.16\"]\n{moves}\n"))
                .root
                .notes;
        assert_eq!(
            (&*notes.players().x, notes.result()),
            (black, Ok((Outcome::Won(winner), None))),
            "{moves}"
        );
        assert_eq!(notes.text("DT"), "2005-03-16");
    }
    assert_eq!(tree(PSQ).root.notes.as_sgf(), "PB[one]PW[two]");
    assert_eq!(tree(&PSQ.replace(", 0\n", ", 1\n")).root.notes.players().x, "two");
}

#[test]
fn what_people_type_is_no_file() {
    for text in [
        "",
        "(h8; i9)",
        "[h8 \"i9\"]",
        "board=9x9,moves=[a1,b2,c3,d4]",
        "name=(;B[hh])&moves=b2",
        "Piskvorky 15x15: h8",
    ] {
        assert!(!looks_like_file(text), "{text}");
    }
}

fn random_text(rng: &mut Rng) -> String {
    let parts = ["]", "[", "\\", ";B[aa", ")", "(", "é", "黑", "A", " ", "\n"];
    (0..rng.u32(..8)).map(|_| rng.choice(parts).unwrap()).collect()
}

fn random_tree(ruleset: Ruleset, rng: &mut Rng) -> GameTree {
    let marks = random_game(ruleset, 3, rng.u64(..));
    let setup = Setup { turn: rng.choice(Player::BOTH).unwrap(), ..Setup::of(marks.position()) };
    let mut game =
        Game::set_up(ruleset, setup).ok().filter(|_| rng.bool()).unwrap_or(Game::new(ruleset));
    let mut tree = GameTree::of(&game, Notes::default());
    Player::BOTH.into_iter().for_each(|side| tree.root.notes.set_player(side, &random_text(rng)));
    for _ in 0..60 {
        let node = game.moves().iter().fold(&mut tree.root, |node, &point| node.branch(point));
        node.notes.set_comment(&random_text(rng));
        let legal: Vec<_> = game.position().legal_moves().collect();
        match legal.get(rng.u32(..legal.len().max(1) as u32) as usize) {
            Some(&point) if rng.u32(..4) > 0 => game.play(point).unwrap(),
            _ => game = game.at(game.moves().len() / 2),
        }
    }
    tree
}

#[test]
fn every_game_survives_being_written() {
    let mut rng = Rng::with_seed(1);
    for ruleset in variants::boards(&[[3, 3, 3], [7, 4, 5], [9, 12, 4], [15, 15, 5], [20, 20, 5]]) {
        let trees: Vec<_> = (0..20).map(|_| random_tree(ruleset, &mut rng)).collect();
        for tree in &trees {
            let text = write_sgf(std::slice::from_ref(tree));
            let read = self::tree(&text);
            assert!(read.start == tree.start && read.root.next == tree.root.next, "{text}");
            assert_eq!(read.root.notes.players(), tree.root.notes.players());
            let game = tree.main_line();
            let cells = |game: &Game| Setup::of(game.position());
            if let Some(psq) = write_psq(&game) {
                assert_eq!(cells(&self::tree(&psq).main_line()), cells(&game));
            }
        }
        let text = write_sgf(&trees);
        assert!(write_sgf(&read_file("", &text).unwrap()) == text);
    }
}

#[test]
fn psq_is_written_only_where_it_is_true() {
    let psq = write_psq(&game("board=15x15&setx=h8&moves=a1")).unwrap();
    assert_eq!(psq, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n1,15,0\r\n-1\r\n");
    for text in ["moves=b2", "board=9x9&rule=misere", "board=9x9&setx=a1a2", "board=9x9&turn=o"] {
        assert_eq!(write_psq(&game(text)), None, "{text}");
    }
}

#[test]
fn a_picture_numbers_the_marks_on_the_board() {
    let game = game("rule=vanishing&moves=a1b1c1a2b2c2b3");
    for stones in [false, true] {
        let svg = picture(&game, stones);
        assert!(svg.starts_with("<svg") && svg.contains(">7<") && svg.contains(">c<"));
        // Move 1 has vanished, which leaves only the row's number.
        assert_eq!((svg.matches(">1<").count(), svg.matches(">2<").count()), (1, 2));
    }
}

#[test]
fn a_damaged_file_is_refused_or_legal() {
    let (mut rng, mut accepted) = (Rng::with_seed(2), 0);
    let rounds = 5_000;
    let renju = format!("(;RU[renju]SZ[15:9]WIN[5]{OVERLINE})");
    let lines = "board=9x9&setx=a1&moves=e5\nhttps://www.gomocalc.com/#/h8\n";
    for sample in [
        SGF,
        PSQ,
        PLAYOK,
        &renju,
        "(;GM[4]RU[x]AB[aa]C[é\\]];W[hh]LB[aa:A];N[n](;B[];W[])(;B[ii]))",
        lines,
    ] {
        let alphabet: Vec<char> = sample.chars().chain("é黑\\\0z9".chars()).collect();
        for _ in 0..rounds {
            let mut chars: Vec<char> = sample.chars().collect();
            for _ in 0..rng.u32(1..5) {
                let at = rng.u32(..chars.len() as u32) as usize;
                let end = chars.len().min(at + rng.u32(..4) as usize);
                let new: Vec<_> =
                    (0..rng.u32(..3)).map(|_| *rng.choice(&alphabet).unwrap()).collect();
                chars.splice(at..end, new);
            }
            let text: String = chars.into_iter().collect();
            if let Ok(trees) = read_file("", &text) {
                accepted += 1;
                assert!(!trees.is_empty(), "{text}");
                assert!(trees.iter().all(GameTree::is_legal), "{text}");
                let again = read_file("", &write_sgf(&trees))
                    .unwrap_or_else(|cause| panic!("{text}: {cause}"));
                let lines = |trees: &[GameTree]| {
                    trees
                        .iter()
                        .map(|tree| (tree.main_line(), tree.root.size()))
                        .collect::<Vec<_>>()
                };
                assert_eq!(lines(&again), lines(&trees), "{text}");
            }
        }
    }
    assert!(accepted > rounds / 10);
}
