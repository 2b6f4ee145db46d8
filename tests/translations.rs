//! Every catalogue has English's sentences, with the same values and the same cases.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use noughts_state::Language;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
struct Sentence {
    text: String,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    /// Its cases other than plurals, such as `$cell here` or `$moves 0`.
    cases: BTreeSet<String>,
    /// The plural forms of each choice that has any beside `other`.
    plurals: Vec<BTreeSet<String>>,
}

impl Sentence {
    fn read(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<String>) {
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        let mut name = "";
        match value {
            InlineExpression::VariableReference { id } => {
                name = &id.name;
                self.variables.insert(id.name.clone());
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                self.references.insert(id.name.clone());
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the page has no terms or functions: {other:?}"),
        }
        let Expression::Select { variants, .. } = expression else { return };
        let mut plurals = BTreeSet::new();
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            if PLURALS.contains(&key.as_str()) {
                plurals.insert(key.clone());
            } else {
                self.cases.insert(format!("${name} {key}"));
            }
            self.read(&variant.value);
        }
        if plurals.iter().any(|form| form != "other") {
            self.plurals.push(plurals);
        }
    }
}

fn folder() -> String {
    format!("{}/locales", env!("CARGO_MANIFEST_DIR"))
}

fn catalogue(language: Language) -> BTreeMap<String, Sentence> {
    let source = fs::read_to_string(format!("{}/{}.ftl", folder(), language.tag)).unwrap();
    let resource =
        parse(source).unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag));
    let mut sentences = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut sentence = Sentence::default();
        sentence.read(message.value.as_ref().unwrap());
        let id = message.id.name;
        assert!(sentences.insert(id.clone(), sentence).is_none(), "{}: {id} twice", language.tag);
    }
    sentences
}

/// The plural forms that a count can take.
fn forms(language: Language) -> BTreeSet<String> {
    let base: unic_langid::LanguageIdentifier =
        language.tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(base, PluralRuleType::CARDINAL).unwrap();
    let form = |count: usize| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
    (0..=200).map(form).chain(["other".into()]).collect()
}

#[test]
fn every_file_is_in_the_list_of_languages() {
    for entry in fs::read_dir(folder()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name.strip_suffix(".ftl").and_then(Language::from_tag).is_some(), "{name}");
    }
}

#[test]
fn every_catalogue_matches_english() {
    let (english, mut faults) = (catalogue(Language::ENGLISH), Vec::new());
    for &language in Language::ALL {
        let (translated, forms) = (catalogue(language), forms(language));
        for id in english.keys().chain(translated.keys()).collect::<BTreeSet<_>>() {
            let fault = match (english.get(id), translated.get(id)) {
                (Some(ours), Some(theirs)) => fault(ours, theirs, &forms, language),
                _ => Some("is missing, or unknown"),
            };
            let is_broken = |sentence: &Sentence| {
                sentence.references.iter().any(|id| !translated.contains_key(id))
            };
            let broken = translated.get(id).is_some_and(is_broken).then_some("refers to nothing");
            faults.extend(fault.or(broken).map(|fault| format!("{}: {id} {fault}", language.tag)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn fault(
    english: &Sentence,
    other: &Sentence,
    forms: &BTreeSet<String>,
    language: Language,
) -> Option<&'static str> {
    let is_prose = english.text.split(' ').filter(|word| word.len() > 2).count() >= 3;
    if other.variables != english.variables || other.references != english.references {
        Some("has other values")
    } else if other.cases != english.cases {
        Some("has other cases")
    } else if other.plurals.iter().any(|plurals| plurals != forms) {
        Some("lacks a plural form of its language, or has one too many")
    } else if language != Language::ENGLISH && is_prose && other.text == english.text {
        Some("is still in English")
    } else {
        None
    }
}
