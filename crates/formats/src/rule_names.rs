//! What other programs call the rules.

use noughts_rules::Variant;

/// Renju itself in several languages, and its openings, which change nothing in how it is won.
const RENJU: [&str; 15] = [
    "renju",
    "rif",
    "yamaguchi",
    "soosyrv",
    "soosõrv",
    "soosorv",
    "taraguchi",
    "tarannikov",
    "sakata",
    "jonsson",
    "連珠",
    "连珠",
    "рэндзю",
    "рендзю",
    "렌주",
];

/// Reads a name, a Gomocup league or Gomocup's number. `None` if it is not known.
pub fn read_rule(value: &str) -> Option<Variant> {
    let value = value.trim().to_lowercase();
    let of_word = |word: &str| match word {
        "0" | "freestyle" | "fastgame" => Some(Variant::Free),
        "1" | "standard" => Some(Variant::Exact),
        "4" => Some(Variant::Renju),
        // Chinese and Japanese put no space before the next word.
        _ if RENJU
            .iter()
            .any(|name| word == *name || (!name.is_ascii() && word.contains(name))) =>
        {
            Some(Variant::Renju)
        }
        _ => Variant::from_key(word),
    };
    let words = || value.split(|c: char| !c.is_alphabetic()).filter_map(of_word);
    // `Standard Renju` and `Free Renju` are Renju.
    of_word(&value).or(words().find(|&variant| variant == Variant::Renju)).or(words().next())
}
