//! Names the kinds of file that are not read.

use noughts_rules::text::address::is_bdt;

const EXTENSIONS: [(&str, &str); 13] = [
    ("bdt", "bdt"),
    ("pos", "pos"),
    ("rif", "rif"),
    ("lib", "RenLib"),
    ("png", "PNG"),
    ("jpg", "JPEG"),
    ("jpeg", "JPEG"),
    ("gif", "GIF"),
    ("svg", "SVG"),
    ("pdf", "PDF"),
    ("zip", "ZIP"),
    ("rar", "RAR"),
    ("gz", "gzip"),
];

/// How each kind starts, once decoded as UTF-8.
const STARTS: [(&str, &str); 15] = [
    ("\u{fffd}RenLib", "RenLib"),
    ("\u{fffd}PNG", "PNG"),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0\u{10}JFIF", "JPEG"),
    ("GIF87a", "GIF"),
    ("GIF89a", "GIF"),
    ("%PDF-", "PDF"),
    ("PK\u{3}\u{4}", "ZIP"),
    ("Rar!\u{1a}", "RAR"),
    ("\u{1f}\u{fffd}", "gzip"),
    ("{\\rtf", "RTF"),
    ("{\"", "JSON"),
    ("<svg", "SVG"),
    ("<!doctype html", "HTML"),
    ("<html", "HTML"),
    ("<?xml", "XML"),
];

pub fn by_name(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.')?;
    EXTENSIONS.iter().find(|known| known.0.eq_ignore_ascii_case(extension)).map(|known| known.1)
}

pub fn by_content(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    let starts_with =
        |start: &str| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    if text.starts_with('<') && text.contains("<database") {
        return Some("rif");
    }
    let known = STARTS.iter().find(|known| starts_with(known.0));
    known.map(|known| known.1).or(is_bdt(text).then_some("bdt"))
}
