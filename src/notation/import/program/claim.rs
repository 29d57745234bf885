//! Which texts the reader of programs takes for its own.

use super::candidates;
use crate::error::ErrorKind;
use crate::notation::import::claim::{Claim, Input, NativeNotation};
use crate::notation::import::found::Found;

/// A line that starts like this belongs to a program.
const CODE_OPENINGS: &[&str] = &[
    "def ",
    "import ",
    "from ",
    "class ",
    "#include",
    "function ",
    "const ",
    "let ",
    "public ",
    "package ",
    "int ",
];

pub(crate) fn looks_like_code(text: &str) -> bool {
    let margin = margin(text);
    let is_code = |line: &str| {
        let line = line.strip_prefix(margin).unwrap_or(line);
        CODE_OPENINGS
            .iter()
            .any(|opening| line.starts_with(opening))
    };
    text.lines().any(is_code)
}

/// The blanks that start the first line of a text. An excerpt may be indented as a whole.
fn margin(text: &str) -> &str {
    let blanks = &text[..text.len() - text.trim_start().len()];
    blanks.rsplit('\n').next().unwrap_or_default()
}

/// Claims a text if one of its literals explains it better than our own notations do.
pub(in crate::notation::import) fn claim(input: &Input) -> Claim {
    let literals = match candidates::find(input.text, input.reading) {
        Ok(literals) => literals,
        Err(error) => return Claim::Unreadable(error),
    };
    let brackets = Brackets {
        has_brace: input.text.contains('{'),
        has_round: input.text.contains('('),
    };
    if literals
        .iter()
        .any(|literal| explains_better(literal, input, &brackets))
    {
        Claim::Mine(literals)
    } else {
        Claim::NotMine
    }
}

/// The brackets that a text holds, besides square ones.
struct Brackets {
    has_brace: bool,
    has_round: bool,
}

/// A mistyped tree in one of our notations should get that notation's error. So a list somewhere
/// on one of its lines is not enough to make it a program.
fn explains_better(literal: &Found, input: &Input, brackets: &Brackets) -> bool {
    let is_complete = literal.is_complete();
    if input.reads_natively && !is_complete {
        return false;
    }

    if matches!(&literal.tree, Err(error) if error.kind() == ErrorKind::Limit) {
        return true;
    }

    let text = input.text;
    let before = &text[..literal.start()];
    let line = before.trim_end_matches([' ', '\t']);
    let is_indented = before.len() - line.len() > margin(text).len();
    let starts_line = !is_indented && (line.is_empty() || line.ends_with('\n'));
    match input.resembles {
        None => true,
        Some(NativeNotation::Brackets) => {
            let has_statements = literal.is_excerpt || literal.spans.len() > 1;
            is_complete || has_statements || brackets.has_brace
        }
        Some(NativeNotation::Adjacency) => {
            starts_line && (brackets.has_brace || brackets.has_round)
        }
        Some(NativeNotation::Outline) => starts_line || (is_complete && literal.is_called_a_tree()),
    }
}
