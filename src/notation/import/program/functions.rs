//! The headers of a program's functions, their arguments, and the variables of its loops and
//! callbacks.

use std::ops::Range;

use super::mention::is_keyword;
use super::statements::{Sign, Statement};

/// A loop or a callback declares its variables within this many pieces.
const LONGEST_DECLARATION: usize = 12;

pub(super) struct Header<'a> {
    pub name: &'a str,
    /// The names of its parameters, without `self`.
    pub parameters: Vec<&'a str>,
}

impl<'a> Header<'a> {
    /// Reads `def f(a)`, `int f(Node a) {`, `function f(a) {` or `const f = (a) => {`.
    pub fn of(statement: &Statement<'a>) -> Option<Self> {
        let is_python = statement.text(0) == "def" || statement.text(1) == "def";
        if !is_python && !statement.opens_block {
            return None;
        }
        let bracket = statement.find_outermost(Sign::Open('('))?;
        let is_closed = statement.pieces[bracket].after_close != u32::MAX;
        let before = &statement.pieces[..bracket];
        let is_name = |sign: Sign, text: &str| sign == Sign::Name && text != "function";
        let name = before
            .iter()
            .rfind(|piece| is_name(piece.sign, piece.text))?;
        if !is_closed || is_keyword(name.text) {
            return None;
        }

        let mut parameters = parameters(statement, bracket);
        parameters.retain(|&name| name != "self");
        Some(Self {
            name: name.text,
            parameters,
        })
    }
}

/// A parameter's name is its last word, but for a type after a colon or a default value.
fn parameters<'a>(statement: &Statement<'a>, bracket: usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut name = None;
    let mut is_past_name = false;
    for piece in &statement.pieces[bracket + 1..] {
        if piece.holder != Some(bracket as u32) {
            continue;
        }
        match piece.sign {
            Sign::Name if !is_past_name => name = Some(piece.text),
            Sign::Colon | Sign::Assign => is_past_name = true,
            Sign::Comma => {
                names.extend(name.take());
                is_past_name = false;
            }
            _ => {}
        }
    }
    names.extend(name);
    names
}

/// Whether the arguments that open at `bracket` hold a `False` that may answer "does MAX move?".
pub(super) fn may_say_that_min_moves(statement: &Statement, bracket: usize) -> bool {
    let end = statement.pieces[bracket].after_close as usize;
    (bracket + 1..end.min(statement.pieces.len())).any(|index| {
        let is_argument = statement.pieces[index].holder == Some(bracket as u32);
        let has_key = statement.sign(index - 1) == Some(Sign::Assign);
        let is_about_max = !has_key || statement.text(index - 2).to_lowercase().contains("max");
        is_argument && statement.text(index).eq_ignore_ascii_case("false") && is_about_max
    })
}

/// The indices of the names that take each item in turn: those in `for a, b in`, `for (T a :`,
/// `lambda a:`, `function (a)` and `(a, b) =>`.
pub(super) fn item_variables(statement: &Statement) -> Vec<usize> {
    let mut variables = Vec::new();
    for (index, piece) in statement.pieces.iter().enumerate() {
        let declaration = match piece.text {
            "for" | "lambda" | "function" => declaration_after(statement, index),
            _ if piece.sign == Sign::Arrow => declaration_before(statement, index),
            _ => continue,
        };
        // A name that another follows is a type.
        let is_variable = |&index: &usize| {
            let is_followed = declaration.contains(&(index + 1))
                && !matches!(
                    statement.sign(index + 1),
                    Some(Sign::Comma | Sign::Close(_))
                );
            statement.sign(index) == Some(Sign::Name) && !is_followed
        };
        variables.extend(declaration.clone().filter(is_variable));
    }
    variables
}

fn declaration_after(statement: &Statement, keyword: usize) -> Range<usize> {
    let start = keyword + 1;
    let is_function = statement.text(keyword) == "function";
    for index in start..start + LONGEST_DECLARATION {
        match statement.text(index) {
            "in" | "of" | ":" => return start..index,
            ")" if is_function => return start..index,
            "=" | ";" | "" => break,
            _ => {}
        }
    }
    start..start
}

fn declaration_before(statement: &Statement, arrow: usize) -> Range<usize> {
    let last = arrow.saturating_sub(1);
    if statement.text(last) != ")" {
        return last..arrow;
    }
    let mut backwards = (0..last).rev().take(LONGEST_DECLARATION);
    let opening = backwards.find(|&index| statement.text(index) == "(");
    opening.unwrap_or(last)..last
}
