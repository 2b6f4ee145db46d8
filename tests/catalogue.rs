//! The page's source and the catalogue of words agree.

use fluent_syntax::{ast::Entry, parser::parse, serializer::serialize};
use noughts_rules::{Level, Variant};
use noughts_state::Face;
use std::{collections::BTreeMap, fs, path::Path};

const ENGLISH: &str = include_str!("../locales/en.ftl");

fn source_under(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(
            |path| {
                if path.is_dir() { source_under(&path) } else { fs::read_to_string(path).unwrap() }
            },
        )
        .collect()
}

fn source() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source =
        ["src/ui", "crates/state/src"].map(|folder| source_under(&root.join(folder))).concat();
    source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Each sentence's text, by id.
fn sentences() -> BTreeMap<&'static str, String> {
    let entries = parse(ENGLISH).expect("the catalogue is valid Fluent").body;
    let sentence = |entry: Entry<&'static str>| match entry {
        Entry::Message(mut message) => {
            message.comment = None;
            let id = message.id.name;
            Some((
                id,
                serialize(&fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] }),
            ))
        }
        _ => None,
    };
    entries.into_iter().filter_map(sentence).collect()
}

/// The id and the arguments of each use of `t!` or `say!` that spells its id out.
fn uses(source: &str) -> Vec<(&str, &str)> {
    let starts =
        source.match_indices("t!(").chain(source.match_indices("say!(")).filter(|(at, name)| {
            !source[..*at].ends_with(char::is_alphabetic)
                && source[at + name.len()..].trim_start().starts_with('"')
        });
    let calls = starts.map(|(at, _)| {
        let mut depth = 0;
        let is_end = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ')' && depth == 0
        };
        let call = &source[at..];
        call[..call.find(is_end).unwrap()].split_once('"').unwrap().1.split_once('"').unwrap()
    });
    calls.collect()
}

#[test]
fn every_sentence_used_exists_and_gets_its_values() {
    let (source, sentences) = (source(), sentences());
    assert!(uses(&source).len() > 200);
    for (id, arguments) in uses(&source) {
        let sentence = sentences.get(id).unwrap_or_else(|| panic!("there is no {id}"));
        for variable in sentence.split('$').skip(1) {
            let name = variable.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(arguments.contains(&format!("{name} =")), "{id} needs {name}");
        }
    }
}

#[test]
fn every_sentence_is_used() {
    let (source, sentences) = (source(), sentences());
    let levels = Level::FIXED.into_iter().chain([Level::Buddy]);
    let levels = levels.map(|level| format!("level-{}", level.key()));
    let faces = Face::ALL.map(|face| format!("face-{}", face.key()));
    let games = Variant::ALL.iter().flat_map(|variant| {
        let is_plain = matches!(variant, Variant::Free | Variant::Exact);
        let topics =
            ["goal", "rules", "game", "tagline"].into_iter().take(if is_plain { 2 } else { 4 });
        topics.map(|topic| format!("{topic}-{}", variant.key()))
    });
    let lessons = noughts_lessons::all()
        .flat_map(|lesson| ["lesson", "idea"].map(|topic| format!("{topic}-{}", lesson.key)));
    let built: Vec<String> = levels.chain(faces).chain(games).chain(lessons).collect();
    assert!(built.iter().all(|id| sentences.contains_key(id.as_str())));
    for id in sentences.keys().filter(|id| !id.starts_with("start-")) {
        let is_game =
            id.strip_prefix("game-").is_some_and(|key| source.contains(&format!("\"{key}\",")));
        let is_used =
            source.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"));
        assert!(is_used || is_game || built.iter().any(|built| built == id), "{id} is not used");
    }
}
