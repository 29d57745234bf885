//! Bytes as editors save them, to text with `\n` line endings.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};
use crate::limits;

const LINE_ENDINGS: [char; 6] = ['\r', '\u{85}', '\u{2028}', '\u{2029}', '\u{b}', '\u{c}'];

/// Tries a byte-order mark, then UTF-16 by its zero bytes, then UTF-8, then Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    check_size(bytes)?;
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = unify_lines(&text);
    match text.find(|c| c == '\0' || (is_damaged && c == '\u{fffd}')) {
        Some(at) => Err(Error::not_text().at(at..at + 1).within(&text)),
        None => Ok(text),
    }
}

/// Like [`decode`], for input that is text already. The page's engine calls only this, so it does
/// not carry the encodings' tables.
pub(crate) fn normalise(text: &str) -> Result<String> {
    check_size(text.as_bytes()).map(|()| unify_lines(text))
}

fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > limits::INPUT_BYTES {
        Err(Error::input_too_large(limits::INPUT_BYTES >> 20))
    } else {
        Ok(())
    }
}

fn unify_lines(text: &str) -> String {
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    // Between brackets the rarer endings are white space anyway, and a JSON string may hold them.
    let endings = if text.trim_start().starts_with(['{', '[']) {
        &LINE_ENDINGS[..1]
    } else {
        &LINE_ENDINGS[..]
    };
    if text.contains(endings) {
        text.replace("\r\n", "\n").replace(endings, "\n")
    } else {
        text.to_owned()
    }
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(256)];
    let zeros = |parity: usize| {
        sample
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    if zeros(1) * 4 > sample.len() {
        UTF_16LE
    } else if zeros(0) * 4 > sample.len() {
        UTF_16BE
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
