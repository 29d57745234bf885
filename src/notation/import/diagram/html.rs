//! The plain text of the HTML that DOT and Mermaid allow in a label.

use crate::notation::import::harmless;

/// Removes the tags. Each break and each row of a table ends a line. Any other tag that is more
/// than a font keeps the digits round it apart, so that `10<sup>2</sup>` is never taken for 102.
pub(super) fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut is_set_apart = false;
    for piece in pieces {
        if let Some((tag, after)) = piece.split_once('>')
            && is_tag(tag)
        {
            if ends_line(tag) {
                text.push('\n');
            }
            is_set_apart |= !harmless::FONT_TAGS.has(tag_name(tag));
            if is_set_apart && text.ends_with(is_in_number) && after.starts_with(is_in_number) {
                text.push(' ');
            }
            is_set_apart &= after.is_empty();
            text.push_str(after);
        } else {
            text.push('<');
            text.push_str(piece);
        }
    }
    text
}

fn is_tag(inside: &str) -> bool {
    inside.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c))
}

fn tag_name(tag: &str) -> &str {
    let mut words = tag.trim_start_matches('/').split([' ', '/']);
    words.next().unwrap_or_default()
}

fn is_in_number(character: char) -> bool {
    character.is_ascii_digit() || ".,".contains(character)
}

fn ends_line(tag: &str) -> bool {
    let tag = tag.to_lowercase();
    tag.starts_with("br") || tag.starts_with("/tr")
}

/// Replaces `&#945;`, `&#x3b1;` and the named entities that a game tree needs.
pub(super) fn without_entities(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((name, after)) = piece.split_once(';')
            && let Some(character) = entity(name)
        {
            plain.push(character);
            plain.push_str(after);
        } else {
            plain.push('&');
            plain.push_str(piece);
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    if let Some(code) = name.strip_prefix('#') {
        let number = match code.strip_prefix(['x', 'X']) {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16),
            None => code.parse(),
        };
        return char::from_u32(number.ok()?);
    }
    Some(match name {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "nbsp" => ' ',
        "minus" => '−',
        "infin" => '∞',
        "alpha" => 'α',
        "beta" => 'β',
        "le" => '≤',
        "ge" => '≥',
        _ => return None,
    })
}
