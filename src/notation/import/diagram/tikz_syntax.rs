//! Cutting TikZ's lists of options into pieces. Each piece is a slice of the document.

use super::cursor::Cursor;
use super::latex_text::COMMENTS;

/// A style's name, and the comment that may hide its definition, are looked for this far back.
const LONGEST_LOOK_BACK: usize = 200;

/// The options of a list, without the blanks and the comments round them.
pub(super) fn split_options(list: &str) -> Vec<&str> {
    let mut cursor = Cursor::new(list, 0, COMMENTS);
    let mut options = Vec::new();
    while !cursor.skip_blanks().is_empty() {
        let option = take_option(&mut cursor).trim_end();
        if !option.is_empty() {
            options.push(option);
        }
        if !cursor.rest().starts_with('%') {
            cursor.take_character();
        }
    }
    options
}

/// Takes the text up to a comma, a comment or a closing brace that is outside all braces.
fn take_option<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = cursor.at;
    loop {
        cursor.take_while(|c| !",%{}\\".contains(c));
        match cursor.next_character() {
            Some('{') if cursor.take_enclosed('{', '}').is_ok() => {}
            Some('\\') => {
                cursor.take_character();
                cursor.take_character();
            }
            Some('{') => cursor.at = cursor.text.len(),
            _ => return &cursor.text[start..cursor.at],
        }
    }
}

/// Splits `key=value`. The value of an option that has none is empty.
pub(super) fn split_key(option: &str) -> (&str, &str) {
    let no_value = &option[option.len()..];
    let (key, value) = option.split_once('=').unwrap_or((option, no_value));
    (key.trim(), value.trim())
}

/// The arguments in `1{a}{b}` or `{a}{b}`, without their braces.
pub(super) fn arguments(value: &str) -> Vec<&str> {
    let mut cursor = Cursor::new(value, 0, COMMENTS);
    let mut arguments = Vec::new();
    while !cursor.skip_blanks().is_empty() {
        if !cursor.rest().starts_with('{') {
            arguments.push(cursor.take_while(|c| c != '{').trim_end());
        } else if let Ok(inside) = cursor.take_enclosed('{', '}') {
            arguments.push(inside);
        } else {
            break;
        }
    }
    arguments
}

/// A value without the braces that hold all of it.
pub(super) fn unbraced(value: &str) -> &str {
    match arguments(value)[..] {
        [only] => only.trim(),
        _ => value,
    }
}

/// The name and the body of each `name/.style={…}` and `\tikzstyle{name}=[…]`.
pub(super) fn definitions(text: &str) -> Vec<(&str, &str)> {
    let mut definitions = Vec::new();
    for (at, sign) in text.match_indices("/.style") {
        let mut cursor = Cursor::new(text, at + sign.len(), COMMENTS);
        if let Some(line) = line_before(text, at)
            && cursor.take("=")
        {
            let name = line.rsplit([',', '{', '[', '}', '/']).next();
            cursor.skip_blanks();
            let body = match cursor.next_character() {
                Some('{') => cursor.take_enclosed('{', '}'),
                _ => Ok(cursor.take_while(|c| !",]}\n".contains(c))),
            };
            let Ok(body) = body else { break };
            definitions.push((name.unwrap_or(line).trim(), body));
        }
    }

    for (at, command) in text.match_indices("\\tikzstyle{") {
        let mut cursor = Cursor::new(text, at + command.len(), COMMENTS);
        let name = cursor.take_while(|c| !"}\n\\".contains(c));
        if line_before(text, at).is_some()
            && cursor.take("}")
            && cursor.take("=")
            && cursor.skip_blanks().starts_with('[')
        {
            let Ok(body) = cursor.take_enclosed('[', ']') else {
                break;
            };
            definitions.push((name.trim(), body));
        }
    }
    definitions
}

/// What stands before the byte `at` on its line, unless that holds a comment.
fn line_before(text: &str, at: usize) -> Option<&str> {
    let start = text.floor_char_boundary(at.saturating_sub(LONGEST_LOOK_BACK));
    let line = text[start..at].rsplit('\n').next()?;
    (!line.contains('%')).then_some(line)
}
