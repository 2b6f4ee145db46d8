//! Reads and writes other programs' files for the page.

use js_sys::{Array, Uint8Array};
use noughts_formats::{
    declared_encoding, looks_like_file, picture, read_file, write_psq, write_sgf,
};
use noughts_protocol::{FileError, FileReply, FileRequest};
use wasm_bindgen::JsCast;
use web_sys::{Blob, FileReaderSync};

/// The message holds the request as JSON, and then the file that it is about, if any.
pub fn reply_to(message: &Array) -> Option<FileReply> {
    Some(match serde_json::from_str(&message.get(0).as_string()?).ok()? {
        FileRequest::Read(name) => {
            let text = decode(message.get(1).unchecked_ref()).ok_or(FileError::Unknown);
            FileReply::Read(text.and_then(|text| read_file(&name, &text)))
        }
        FileRequest::ReadPasted(text) if !looks_like_file(&text) => FileReply::NotAFile,
        FileRequest::ReadPasted(text) => FileReply::Read(read_file("", &text)),
        FileRequest::WriteSgf(games) => FileReply::Written(write_sgf(&games)),
        FileRequest::WritePsq(game) => FileReply::Written(write_psq(&game)?),
        FileRequest::Draw { game, stones } => FileReply::Written(picture(&game, stones)),
    })
}

/// A game record may name its own encoding.
fn decode(file: &Blob) -> Option<String> {
    let reader = FileReaderSync::new().ok()?;
    let bytes = Uint8Array::new(&reader.read_as_array_buffer(file).ok()?.into()).to_vec();
    reader.read_as_text_with_encoding(file, declared_encoding(&bytes).unwrap_or("utf-8")).ok()
}
