//! Telling a decimal comma from a separating one, and refusing a list where it could be either.
//!
//! In a list that semicolons separate, a comma between digits is decimal: `[3,5 ; 4]` holds two
//! values. In any other list a comma separates. Such a *tight* comma may still have been meant as
//! decimal, so the list is refused if its other separators suggest that, as in `[3,5 4,5]`.

use std::ops::Range;

use super::label::THOUSANDS_DIGITS;
use crate::error::{Error, Result};
use crate::lang::{Notice, brief};
use crate::notation::lexer::{Kind, Lexer, NO_BREAK_SPACES, Token};
use crate::value::MINUS_SIGNS;

/// What a comma between digits means in one list.
#[derive(Clone, Copy)]
pub(super) enum Commas {
    Decimal,
    Separating,
}

impl Commas {
    /// Completes a word that was just taken with its decimal part, if commas are decimal.
    pub fn complete<'a>(self, word: Token<'a>, lexer: &mut Lexer<'a>) -> Result<Token<'a>> {
        match self {
            Self::Decimal => join_decimal(word, lexer),
            Self::Separating => Ok(word),
        }
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Whether the comma at this byte stands between two runs of digits, as in `3,5`.
/// It does not count if either run is part of something more, as in `1.5,2`, `x1,2` or `1,2/3`.
fn could_be_decimal(source: &str, comma: usize) -> bool {
    let before = &source[..comma];
    let after = &source[comma + 1..];
    if !before.ends_with(is_digit) || !after.starts_with(is_digit) {
        return false;
    }

    let before_digits = before.trim_end_matches(is_digit);
    let after_digits = after.trim_start_matches(is_digit);
    !before_digits.ends_with(|c: char| c == '.' || c.is_alphabetic())
        && !after_digits.starts_with(['.', '/'])
}

/// Extends a word over its decimal comma. It is for lists that semicolons separate.
pub(crate) fn join_decimal<'a>(mut word: Token<'a>, lexer: &mut Lexer<'a>) -> Result<Token<'a>> {
    while word.kind == Kind::Word
        && lexer.rest().starts_with(',')
        && could_be_decimal(lexer.source, lexer.at)
    {
        let _comma = lexer.next()?;
        word = word.through(lexer.next()?, lexer.source);
    }
    Ok(word)
}

/// How the items of one list are separated.
#[derive(Default)]
pub(crate) struct Separators {
    item_count: usize,
    has_comma: bool,
    has_semicolon: bool,
    /// Some two items have no comma between them.
    has_gap_without_comma: bool,
    tight_commas: TightCommas,
    /// The byte of the first number that follows another number with no comma between them.
    number_after_space: Option<usize>,
    /// The byte of the first number that follows another number and a comma.
    number_after_comma: Option<usize>,
    /// The byte of the first number that looks like a group of thousands, as in `1 000`.
    thousands_group: Option<usize>,
}

/// The commas of a list that could be decimal.
#[derive(Default)]
struct TightCommas {
    count: usize,
    /// The byte of the first one.
    first: Option<usize>,
    was_last_separator: bool,
    /// Two come in a row, as in `1,2,3`, which can only be three numbers.
    has_run: bool,
    /// One comes before a leading zero, as in `1,000` or `3,05`.
    has_leading_zero: bool,
}

impl TightCommas {
    /// Notes the next separator. `comma` is its byte, if it is a comma.
    fn observe(&mut self, source: &str, comma: Option<usize>) {
        let Some(comma) = comma.filter(|&comma| could_be_decimal(source, comma)) else {
            self.was_last_separator = false;
            return;
        };
        self.count += 1;
        self.first.get_or_insert(comma);
        self.has_run |= self.was_last_separator;
        self.was_last_separator = true;

        let after_zero = source[comma + 1..].strip_prefix('0');
        self.has_leading_zero |= after_zero.is_some_and(|rest| rest.starts_with(is_digit));
    }
}

impl Separators {
    /// Notes the item at the byte `start`, and the separator before it if there is one.
    pub fn item(&mut self, source: &str, start: usize, separator: Option<Token>) {
        let comma = separator
            .filter(|token| token.kind == Kind::Comma)
            .map(|token| token.start);
        self.has_comma |= comma.is_some();
        self.has_semicolon |= separator.is_some() && comma.is_none();
        self.tight_commas.observe(source, comma);

        if self.item_count > 0 {
            self.has_gap_without_comma |= comma.is_none();
            self.observe_adjacent_numbers(source, start, comma);
        }
        self.item_count += 1;
    }

    /// Notes the item at `start` if it is a number that follows another.
    fn observe_adjacent_numbers(&mut self, source: &str, start: usize, comma: Option<usize>) {
        let before = source[..comma.unwrap_or(start)].trim_end();
        let unsigned = source[start..].trim_start_matches(MINUS_SIGNS);
        if !before.ends_with(is_digit) || !unsigned.starts_with(is_digit) {
            return;
        }

        if comma.is_some() {
            self.number_after_comma.get_or_insert(start);
        } else {
            self.number_after_space.get_or_insert(start);
            if looks_like_thousands_group(source, start) {
                self.thousands_group.get_or_insert(start);
            }
        }
    }

    /// The notice for numbers that are separated in more ways than one, as they are in
    /// `[1 000, 5]` and `[3 12; 2 4]`.
    pub fn doubt(&self, source: &str) -> Option<Notice> {
        let space_among_commas = self.number_after_space.filter(|_| self.has_comma);
        if let Some(start) = self.thousands_group.or(space_among_commas) {
            return Some(Notice::space_in_number(two_numbers(source, start)));
        }
        if self.has_semicolon {
            let start = self.number_after_space.or(self.number_after_comma)?;
            return Some(Notice::rows_in_one_list(two_numbers(source, start)));
        }
        None
    }

    /// Refuses the list at the span `list` if its tight commas may have been meant as decimal.
    /// With `semicolons_elsewhere` in the text, even `[3,5]` is in doubt.
    pub fn check(
        &self,
        source: &str,
        list: Range<usize>,
        semicolons_elsewhere: bool,
    ) -> Result<()> {
        let tight = &self.tight_commas;
        let Some(first_comma) = tight.first else {
            return Ok(());
        };

        // In `[3,5, 4,5]`, every item could be half of a decimal.
        let is_all_pairs =
            self.item_count == 2 * tight.count && (tight.count > 1 || semicolons_elsewhere);
        let suggests_decimals = !tight.has_run && (self.has_gap_without_comma || is_all_pairs);
        if tight.has_leading_zero || suggests_decimals {
            return Err(self
                .ambiguity(&source[list])
                .at(first_comma..first_comma + 1));
        }
        Ok(())
    }

    /// The error that shows both ways to read a list.
    fn ambiguity(&self, list: &str) -> Error {
        let shortened = brief(list);
        let words: Vec<&str> = shortened.split_whitespace().collect();
        let written = words.join(" ");

        let separator = if self.has_gap_without_comma {
            " "
        } else {
            ", "
        };
        let as_decimals = replace_tight_commas(&written, ".");
        let as_separate = replace_tight_commas(&written, separator);
        Error::ambiguous_comma(written, as_decimals, as_separate)
    }
}

/// Whether the number at `start` has three digits, and starts with 0 or follows a no-break space.
fn looks_like_thousands_group(source: &str, start: usize) -> bool {
    let (before, number) = source.split_at(start);
    let digit_count = number.bytes().take_while(u8::is_ascii_digit).count();
    digit_count == THOUSANDS_DIGITS
        && (number.starts_with('0') || before.ends_with(NO_BREAK_SPACES))
}

/// The text of the number at the byte `second`, together with the number before it.
fn two_numbers(source: &str, second: usize) -> String {
    let is_in_number = |c: char| is_digit(c) || c == '.' || MINUS_SIGNS.contains(&c);
    let up_to_gap = source[..second].trim_end_matches(|c: char| c.is_whitespace() || c == ',');
    let before = up_to_gap.trim_end_matches(is_in_number);
    let after = source[second..].trim_start_matches(is_in_number);
    brief(&source[before.len()..source.len() - after.len()])
}

fn replace_tight_commas(list: &str, replacement: &str) -> String {
    let mut replaced = String::new();
    for (at, character) in list.char_indices() {
        if character == ',' && could_be_decimal(list, at) {
            replaced.push_str(replacement);
        } else {
            replaced.push(character);
        }
    }
    replaced
}

/// Reads a list with no list inside, bracketed or not, to the lexer's end.
/// Gives any doubt about its separators.
pub(super) fn read_flat_list<'a>(
    mut lexer: Lexer<'a>,
    mut read_item: impl FnMut(&mut Lexer<'a>, Commas) -> Result<()>,
) -> Result<Option<Notice>> {
    let opening = lexer.peek()?;
    let is_bracketed = lexer.take(Kind::Open('['))?;
    let commas = if lexer.rest().contains(';') {
        Commas::Decimal
    } else {
        Commas::Separating
    };

    let mut separators = Separators::default();
    let mut separator = None;
    while lexer.peek()?.is_text() {
        separators.item(lexer.source, lexer.peek()?.start, separator);
        read_item(&mut lexer, commas)?;

        let after_item = lexer.peek()?;
        let has_comma = lexer.take(Kind::Comma)?;
        let has_semicolon = lexer.take(Kind::Semicolon)?;
        separator = (has_comma || has_semicolon).then_some(after_item);
    }

    if is_bracketed {
        if lexer.peek()?.kind == Kind::End {
            return Err(Error::unclosed("[", "]").at(opening.span()));
        }
        lexer.expect(Kind::Close(']'))?;
    }
    let semicolons_elsewhere = false;
    separators.check(lexer.source, opening.start..lexer.at, semicolons_elsewhere)?;
    lexer.expect(Kind::End)?;
    Ok(separators.doubt(lexer.source))
}
