//! Reads and writes other programs' files for the page.

use js_sys::{Array, Uint8Array};
use noughts_formats::{
    Contents, looks_like_file, picture, read_bytes, read_contents, write_psq, write_sgf,
};
use noughts_protocol::{FileError, FileReply, FileRequest, PackedGame};
use wasm_bindgen::JsCast;
use web_sys::{Blob, FileReaderSync};

/// The message holds the request as JSON, and then the file that it is about, if any.
pub fn reply_to(message: &Array) -> Option<FileReply> {
    Some(match serde_json::from_str(&message.get(0).as_string()?).ok()? {
        FileRequest::Read(name) => {
            FileReply::Read(read(&name, message.get(1).unchecked_ref()).map(Contents::pack))
        }
        FileRequest::ReadPasted(text) if !looks_like_file(&text) => FileReply::NotAFile,
        FileRequest::ReadPasted(text) => {
            FileReply::Read(read_contents("", &text).map(Contents::pack))
        }
        FileRequest::WriteSgf(games) => {
            let trees: Option<Vec<_>> = games.iter().map(PackedGame::unpack).collect();
            FileReply::Written(write_sgf(&trees?))
        }
        FileRequest::WritePsq(game) => FileReply::Written(write_psq(&game)?),
        FileRequest::Draw { game, stones } => FileReply::Written(picture(&game, stones)),
    })
}

fn read(name: &str, file: &Blob) -> Result<Contents, FileError> {
    let reader = FileReaderSync::new().map_err(|_| FileError::Unknown)?;
    let buffer = reader.read_as_array_buffer(file).map_err(|_| FileError::Unknown)?;
    let decode = |label: &str| reader.read_as_text_with_encoding(file, label).unwrap_or_default();
    read_bytes(name, &Uint8Array::new(&buffer.into()).to_vec(), decode)
}
