//! The words of one item between brackets, and whether a list's first item labels the list itself.

use super::label::{self, is_value};
use super::separators::Commas;
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::value::{MINUS_SIGNS, Value};

/// What programs print where a number is missing.
const MISSING_NUMBERS: [&str; 4] = ["nan", "none", "null", "nil"];

/// `move: name player = value`, or a bare number, or only the move that leads to a list.
#[derive(Default)]
pub(super) struct Item<'a> {
    pub label: NodeLabel<'a>,
    /// The label's name, as it was typed.
    pub name: Option<Token<'a>>,
    is_bare_number: bool,
}

impl<'a> Item<'a> {
    /// Reads as much of an item as is there, which is nothing if a bracket comes next.
    pub fn read(lexer: &mut Lexer<'a>, commas: Commas) -> Result<Self> {
        let mut item = Self::default();
        let mut word = read_word(lexer, commas)?;
        if let Some(played) = word
            && lexer.take(Kind::Colon)?
        {
            item.label.move_label = Some(played.content());
            word = read_word(lexer, commas)?;
        }

        if let Some(word) = word {
            if is_value(word) && lexer.peek()?.kind != Kind::Equals {
                item.label.read_value(word)?;
                item.is_bare_number = true;
                return Ok(item);
            }
            item.read_name_and_player(word, lexer)?;
        }

        let equals = lexer.peek()?;
        if lexer.take(Kind::Equals)? {
            let Some(value) = read_word(lexer, commas)? else {
                return Err(Error::missing_value().at(equals.span()));
            };
            item.label.read_value(value)?;
        }
        Ok(item)
    }

    /// Reads `min`, `A` or `A min`, of which the first word has been taken already.
    fn read_name_and_player(&mut self, first: Token<'a>, lexer: &mut Lexer<'a>) -> Result<()> {
        if let Some(player) = label::player(first) {
            self.label.player = Some(player);
            return Ok(());
        }
        self.name = Some(first);
        self.label.name = Some(first.content());

        // In `A min: 3`, the second word is not a player but the move of a child.
        let mut ahead = *lexer;
        if let Some(player) = label::player(ahead.next()?)
            && !ahead.rest().trim_start().starts_with(':')
        {
            self.label.player = Some(player);
            *lexer = ahead;
        }
        Ok(())
    }

    /// Reads the head of a list: a first item that labels the list itself, as `B` does in
    /// `(B 3 12)`. If the first item is a child, it is left unread and the head is empty.
    pub fn read_head(lexer: &mut Lexer<'a>, commas: Commas) -> Result<Self> {
        let mut ahead = *lexer;
        let first = Self::read(&mut ahead, commas)?;
        if !first.is_head(ahead, commas)? {
            return Ok(Self::default());
        }
        *lexer = ahead;
        Ok(first)
    }

    fn is_head(&self, after: Lexer, commas: Commas) -> Result<bool> {
        if self.is_bare_number || self.has_at_most_a_move() {
            return Ok(false);
        }
        let Some(name) = self.name else {
            return Ok(true);
        };
        if self.label.has_value() && self.label.player.is_none() {
            return is_estimate_of_list(name, self.label.is_unknown, after, commas);
        }
        // To take `1O` or `None` for the list's name would silently drop a leaf.
        if is_mistyped_number(name) {
            return Err(Error::not_a_number(brief(name.text)).at(name.span()));
        }
        Ok(true)
    }

    pub fn has_at_most_a_move(&self) -> bool {
        self.name.is_none() && self.label.player.is_none() && !self.label.has_value()
    }

    pub fn is_only_a_name(&self) -> bool {
        self.name.is_some() && self.label.player.is_none() && !self.label.has_value()
    }
}

/// Decides what `x=2` is when it comes first in a list, from what comes `after` it.
/// It is the list's name and estimate in `(x=2 (…))`, and a leaf in `(x=2, y=4)`.
fn is_estimate_of_list(
    name: Token,
    is_unknown: bool,
    after: Lexer,
    commas: Commas,
) -> Result<bool> {
    let mut ahead = after;
    let is_separated = ahead.take_separator()?;
    if is_unknown && is_separated {
        return Ok(false);
    }
    let is_next_named = Item::read(&mut ahead, commas)?.name.is_some();
    if is_separated != is_next_named {
        return Err(Error::head_or_leaf(brief(name.text)).at(name.start..after.at));
    }
    Ok(!is_separated)
}

fn is_mistyped_number(name: Token) -> bool {
    let starts_number =
        |c: char| c.is_ascii_digit() || "+.?…".contains(c) || MINUS_SIGNS.contains(&c);
    let is_missing_number = MISSING_NUMBERS
        .iter()
        .any(|word| word.eq_ignore_ascii_case(name.text));
    name.kind == Kind::Word && (name.text.starts_with(starts_number) || is_missing_number)
}

/// Reads the next word or quoted text, if one comes.
fn read_word<'a>(lexer: &mut Lexer<'a>, commas: Commas) -> Result<Option<Token<'a>>> {
    let mut ahead = *lexer;
    let word = ahead.next()?;
    if !word.is_text() {
        return Ok(None);
    }
    *lexer = ahead;

    if let Some(infinity) = read_quoted_infinity(word, lexer)? {
        return Ok(Some(infinity));
    }
    commas.complete(word, lexer).map(Some)
}

/// Reads JSON's `"inf"` or Python's `float('inf')` as a plain word.
/// Its `first` token has been taken already.
fn read_quoted_infinity<'a>(first: Token<'a>, lexer: &mut Lexer<'a>) -> Result<Option<Token<'a>>> {
    let mut ahead = *lexer;
    let unsigned = first
        .text
        .trim_start_matches(MINUS_SIGNS)
        .trim_start_matches('+');
    let is_call = unsigned == "float" && ahead.take(Kind::Open('('))?;
    let quoted = if is_call { ahead.next()? } else { first };
    if quoted.kind != Kind::Quoted {
        return Ok(None);
    }
    let infinity = match Value::parse(&quoted.content()) {
        Ok(value) if !value.is_finite() => value,
        _ => return Ok(None),
    };

    if is_call {
        ahead.expect(Kind::Close(')'))?;
    }
    *lexer = ahead;

    let is_negated = first.text.starts_with(MINUS_SIGNS);
    let value = if is_negated { -infinity } else { infinity };
    Ok(Some(Token {
        kind: Kind::Word,
        text: if value < Value::ZERO { "-inf" } else { "inf" },
        start: first.start,
    }))
}
