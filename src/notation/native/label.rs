//! Reading `move: name player = value`, the way a node is written on a line.

use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::hints::{player_phrase, split_bracketed};
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::value::{NumberError, Value};

pub(crate) fn player_named(word: &str) -> Option<Player> {
    word.parse().ok().or_else(|| {
        word.eq_ignore_ascii_case("hasard")
            .then_some(Player::Chance)
    })
}

pub(crate) fn player(token: Token) -> Option<Player> {
    let bracketed = token
        .text
        .strip_prefix(['(', '['])
        .and_then(|text| text.strip_suffix([')', ']']));
    player_named(bracketed.unwrap_or(token.text)).filter(|_| token.kind == Kind::Word)
}

pub(crate) fn number_error(fault: NumberError, text: &str) -> Error {
    match fault {
        NumberError::NotANumber => Error::not_a_number(brief(text)),
        NumberError::OutOfRange => Error::number_out_of_range(brief(text)),
        NumberError::ZeroDenominator => Error::zero_denominator(brief(text)),
    }
}

/// Whether this is written as a number, even one too large to hold.
pub(crate) fn is_number(token: Token) -> bool {
    token.kind == Kind::Word && Value::parse(token.text) != Err(NumberError::NotANumber)
}

/// Whether this is a number, or the `?` of an unknown one.
pub(crate) fn is_value(token: Token) -> bool {
    token.text == "?" || is_number(token)
}

pub(crate) fn number(token: Token) -> Result<Value> {
    let text = token.content();
    let value = Value::parse(&text).map_err(|fault| number_error(fault, &text).at(token.span()))?;
    // Nobody ends a decimal with a zero, so 1,000 and 2,500 may well be thousands.
    if let Some((whole, rest)) = text.split_once(',') {
        let whole_digits = whole.trim_start_matches(|c: char| !c.is_ascii_digit());
        if rest.len() == 3
            && rest.ends_with('0')
            && !whole_digits.starts_with('0')
            && rest.parse::<u16>().is_ok()
        {
            return Err(Error::thousands_or_decimal(
                brief(&text),
                value,
                brief(&text.replace(',', "")),
            )
            .at(token.span()));
        }
    }
    Ok(value)
}

impl NodeLabel<'_> {
    pub(crate) fn read_value(&mut self, token: Token) -> Result<()> {
        self.is_unknown = token.content() == "?";
        self.value = if self.is_unknown {
            None
        } else {
            Some(number(token)?)
        };
        self.value_span = token.start as u32..token.end() as u32;
        Ok(())
    }
}

/// Words in a row, which together are one name, move or value.
#[derive(Clone, Copy, Default)]
pub(crate) struct Phrase<'a> {
    pub whole: Option<Token<'a>>,
    all_but_last: Option<Token<'a>>,
    last: Option<Token<'a>>,
}

impl<'a> Phrase<'a> {
    pub fn read(lexer: &mut Lexer<'a>) -> Result<Self> {
        let mut phrase = Self::default();
        // The `=` of `heads (p=0.25)` gives no value.
        let is_in_brackets = |phrase: &Self, lexer: &Lexer| {
            let is_open = phrase.whole.is_some_and(|whole| {
                whole.kind == Kind::Word && whole.text.rfind('(') > whole.text.rfind(')')
            });
            is_open && lexer.rest().contains(')')
        };
        while lexer.peek()?.is_text()
            || (lexer.peek()?.kind == Kind::Equals && is_in_brackets(&phrase, lexer))
        {
            let last = lexer.next()?;
            let whole = phrase
                .whole
                .map_or(last, |start| start.through(last, lexer.source));
            phrase = Self {
                whole: Some(whole),
                all_but_last: phrase.whole,
                last: Some(last),
            };
        }
        Ok(phrase)
    }

    /// The name, and the player if the last word is one.
    pub fn name_and_player(self) -> (Option<Token<'a>>, Option<Player>) {
        match self.last.and_then(player) {
            Some(player) => (self.all_but_last, Some(player)),
            None => self
                .whole
                .and_then(with_bracketed_player)
                .unwrap_or((self.whole, None)),
        }
    }
}

/// `A(MIN)` and `A (MIN node)`.
pub(crate) fn with_bracketed_player(
    words: Token<'_>,
) -> Option<(Option<Token<'_>>, Option<Player>)> {
    let (name, inside) = split_bracketed(words.text).filter(|_| words.kind == Kind::Word)?;
    let name = Some(Token::of_text(name, words.start)).filter(|_| !name.is_empty());
    Some((name, Some(player_phrase(inside)?)))
}

/// The value after `=`, if one comes next.
pub(crate) fn assigned<'a>(lexer: &mut Lexer<'a>) -> Result<Option<Token<'a>>> {
    let equals = lexer.peek()?;
    if !lexer.take(Kind::Equals)? {
        return Ok(None);
    }
    Phrase::read(lexer)?
        .whole
        .map(Some)
        .ok_or_else(|| Error::missing_value().at(equals.span()))
}

/// A whole line's label, and whether it is a bare number.
pub(crate) fn read_line<'a>(mut lexer: Lexer<'a>) -> Result<(NodeLabel<'a>, bool)> {
    let mut label = NodeLabel::default();
    let mut phrase = Phrase::read(&mut lexer)?;
    if phrase.whole.is_some() && lexer.take(Kind::Colon)? {
        // In `A (MIN):` the colon only announces the children.
        let is_a_node = lexer.peek()?.kind == Kind::End
            && phrase.whole.and_then(with_bracketed_player).is_some();
        if !is_a_node {
            label.move_label = phrase.whole.map(|token| token.content());
            phrase = Phrase::read(&mut lexer)?;
        }
    }
    if let Some(value) = assigned(&mut lexer)? {
        label.read_value(value)?;
    }
    lexer.expect(Kind::End)?;
    if let Some(bare) = phrase
        .whole
        .filter(|&token| !label.has_value() && is_number(token))
    {
        label.read_value(bare)?;
        return Ok((label, true));
    }
    let (name, player) = phrase.name_and_player();
    (label.name, label.player) = (name.map(|token| token.content()), player);
    Ok((label, false))
}

/// A line without its comment, and without the comma or semicolon that may end it.
pub(crate) fn trim_line(line: Lexer<'_>) -> Result<Lexer<'_>> {
    let (mut ahead, mut end) = (line, line.at);
    loop {
        let token = ahead.next()?;
        let kept = token.text.trim_end_matches([',', ';']);
        if token.kind == Kind::End {
            return Ok(Lexer { end, ..line });
        } else if !kept.is_empty() {
            end = token.start + kept.len();
        }
    }
}
