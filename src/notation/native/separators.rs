//! Telling a decimal comma from a separating one, and refusing a list where it could be either.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::tree::Notice;
use crate::lang::brief;
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::value::MINUS_SIGNS;

/// Whether the comma at this byte stands between two runs of digits, as in `3,5`.
fn could_be_decimal(source: &str, comma: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let (before, after) = (&source[..comma], &source[comma + 1..]);
    let is_whole = !before
        .trim_end_matches(is_digit)
        .ends_with(|c: char| c == '.' || c.is_alphabetic());
    before.ends_with(is_digit)
        && after.starts_with(is_digit)
        && is_whole
        && !after.trim_start_matches(is_digit).starts_with(['.', '/'])
}

/// Extends a word over its decimal comma. For lists that semicolons separate.
pub(crate) fn join_decimal<'a>(mut word: Token<'a>, lexer: &mut Lexer<'a>) -> Result<Token<'a>> {
    while word.kind == Kind::Word
        && lexer.rest().starts_with(',')
        && could_be_decimal(lexer.source, lexer.at)
    {
        lexer.next()?;
        word = word.through(lexer.next()?, lexer.source);
    }
    Ok(word)
}

/// How the items of one list without semicolons are separated.
#[derive(Default)]
pub(crate) struct Separators {
    items: usize,
    /// Commas that could be decimal.
    tight: usize,
    first_tight: usize,
    previous_was_tight: bool,
    /// As in `1,2,3`, which can only be three numbers.
    has_tight_run: bool,
    has_bare_space: bool,
    /// As in `1,000` or `3,05`.
    has_leading_zero: bool,
    has_comma: bool,
    has_semicolon: bool,
    /// The first number that only spaces part from the number before it, and the first that a comma does.
    after_space: Option<usize>,
    after_comma: Option<usize>,
    /// As in `1 000`.
    after_thousands: Option<usize>,
}

impl Separators {
    /// Notes the item at the byte `start`, and the separator before it if there is one.
    pub fn item(&mut self, source: &str, start: usize, separator: Option<Token>) {
        let comma = separator
            .filter(|token| token.kind == Kind::Comma)
            .map(|comma| comma.start);
        self.has_comma |= comma.is_some();
        self.has_semicolon |= separator.is_some() && comma.is_none();
        let before = source[..comma.unwrap_or(start)].trim_end();
        let is_digit = |c: char| c.is_ascii_digit();
        if self.items > 0
            && before.ends_with(is_digit)
            && source[start..]
                .trim_start_matches(MINUS_SIGNS)
                .starts_with(is_digit)
        {
            if comma.is_some() {
                &mut self.after_comma
            } else {
                &mut self.after_space
            }
            .get_or_insert(start);
            let digits = source[start..].len() - source[start..].trim_start_matches(is_digit).len();
            let is_grouped = source[start..].starts_with('0')
                || source[..start].ends_with(['\u{a0}', '\u{202f}']);
            if comma.is_none() && digits == 3 && is_grouped {
                self.after_thousands.get_or_insert(start);
            }
        }
        let tight = comma.filter(|&comma| could_be_decimal(source, comma));
        self.has_bare_space |= self.items > 0 && comma.is_none();
        self.has_tight_run |= tight.is_some() && self.previous_was_tight;
        self.previous_was_tight = tight.is_some();
        self.items += 1;
        if let Some(comma) = tight {
            self.tight += 1;
            self.first_tight = if self.tight == 1 {
                comma
            } else {
                self.first_tight
            };
            self.has_leading_zero |=
                matches!(source.as_bytes()[comma + 1..], [b'0', b'0'..=b'9', ..]);
        }
    }

    /// What to say of numbers that are separated in more ways than one, as in `[3 12; 2 4]` and `[1 000, 5]`.
    pub fn doubt(&self, source: &str) -> Option<Notice> {
        let around = |start: usize| {
            let is_part = |c: char| c.is_ascii_digit() || c == '.' || MINUS_SIGNS.contains(&c);
            let first = source[..start]
                .trim_end_matches(|c: char| c.is_whitespace() || c == ',')
                .trim_end_matches(is_part)
                .len();
            brief(&source[first..source.len() - source[start..].trim_start_matches(is_part).len()])
        };
        let in_rows = self
            .after_space
            .or(self.after_comma)
            .filter(|_| self.has_semicolon);
        let in_commas = self.after_space.filter(|_| self.has_comma);
        match (self.after_thousands.or(in_commas), in_rows) {
            (Some(start), _) => Some(Notice::space_in_number(around(start))),
            (None, start) => start.map(|start| Notice::rows_in_one_list(around(start))),
        }
    }

    /// `semicolons_elsewhere` makes even `[3,5]` doubtful.
    pub fn check(
        &self,
        source: &str,
        list: Range<usize>,
        semicolons_elsewhere: bool,
    ) -> Result<()> {
        let all_in_pairs = self.items == 2 * self.tight && (self.tight > 1 || semicolons_elsewhere);
        let is_doubtful =
            self.has_leading_zero || (!self.has_tight_run && (self.has_bare_space || all_in_pairs));
        if self.tight == 0 || !is_doubtful {
            return Ok(());
        }
        let written = brief(&source[list])
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let respell = |decimal: &str| -> String {
            let pieces = written
                .char_indices()
                .map(|(at, character)| match character {
                    ',' if could_be_decimal(&written, at) => decimal,
                    _ => &written[at..at + character.len_utf8()],
                });
            pieces.collect()
        };
        let separate = respell(if self.has_bare_space { " " } else { ", " });
        Err(Error::ambiguous_comma(&written, respell("."), separate)
            .at(self.first_tight..self.first_tight + 1))
    }
}

/// Reads a list with no list inside, bracketed or not, to the lexer's end.
/// `item` reads one item, and is told whether commas are decimal. Gives any doubt about the separators.
pub(crate) fn read_flat_list<'a>(
    mut lexer: Lexer<'a>,
    mut item: impl FnMut(&mut Lexer<'a>, bool) -> Result<()>,
) -> Result<Option<Notice>> {
    let opening = lexer.peek()?;
    let is_bracketed = lexer.take(Kind::Open('['))?;
    let decimal_commas = lexer.rest().contains(';');
    let mut separators = Separators::default();
    let mut separator = None;
    while lexer.peek()?.is_text() {
        separators.item(lexer.source, lexer.peek()?.start, separator);
        item(&mut lexer, decimal_commas)?;
        let next = lexer.peek()?;
        separator = (lexer.take(Kind::Comma)? | lexer.take(Kind::Semicolon)?).then_some(next);
    }
    if is_bracketed && lexer.peek()?.kind == Kind::End {
        return Err(Error::unclosed("[", "]").at(opening.span()));
    } else if is_bracketed {
        lexer.expect(Kind::Close(']'))?;
    }
    separators.check(lexer.source, opening.start..lexer.at, false)?;
    lexer.expect(Kind::End)?;
    Ok(separators.doubt(lexer.source))
}
