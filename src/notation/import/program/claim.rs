//! Which texts the reader of programs takes for its own.

use super::candidates;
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
    let is_code = |line: &str| {
        CODE_OPENINGS
            .iter()
            .any(|opening| line.starts_with(opening))
    };
    text.lines().any(is_code)
}

/// Claims a text if one of its literals explains it better than our own notations do.
pub(in crate::notation::import) fn claim(input: &Input) -> Claim {
    let literals = match candidates::find(input.text, input.reading) {
        Ok(literals) => literals,
        Err(error) => return Claim::Unreadable(error),
    };
    if literals
        .iter()
        .any(|literal| explains_better(literal, input))
    {
        Claim::Mine(literals)
    } else {
        Claim::NotMine
    }
}

/// A mistyped tree in one of our notations should get that notation's error. So a list somewhere
/// on one of its lines is not enough to make it a program.
fn explains_better(literal: &Found, input: &Input) -> bool {
    let is_complete = literal.is_complete();
    if input.reads_natively && !is_complete {
        return false;
    }

    let text = input.text;
    let before = &text[..literal.start()];
    let starts_line = before.is_empty() || before.ends_with('\n');
    match input.resembles {
        None => true,
        Some(NativeNotation::Brackets) => is_complete || literal.is_excerpt || text.contains('{'),
        Some(NativeNotation::Adjacency) => starts_line && text.contains(['{', '(']),
        Some(NativeNotation::Outline) => starts_line || (is_complete && literal.is_called_a_tree()),
    }
}
