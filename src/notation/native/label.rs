//! Reading `move: name player = value`, the way a node is written on a line.

use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::hints::{player_phrase, split_bracketed};
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::value::{NumberError, Value};

/// How many digits follow a comma or a space that groups thousands.
pub(super) const THOUSANDS_DIGITS: usize = 3;

/// The player called `max`, `min`, `chance` or, in French, `hasard`.
pub(crate) fn player_named(word: &str) -> Option<Player> {
    if word.eq_ignore_ascii_case("hasard") {
        return Some(Player::Chance);
    }
    word.parse().ok()
}

/// The player that a word names, as `min` and `(min)` do. In quotes, it would be a name.
pub(super) fn player(token: Token) -> Option<Player> {
    if token.kind != Kind::Word {
        return None;
    }
    let after_bracket = token.text.strip_prefix(['(', '[']);
    let inside_brackets = after_bracket.and_then(|text| text.strip_suffix([')', ']']));
    player_named(inside_brackets.unwrap_or(token.text))
}

pub(crate) fn number_error(error: NumberError, text: &str) -> Error {
    match error {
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

/// Reads a number, and refuses one whose comma may group thousands.
pub(crate) fn number(token: Token) -> Result<Value> {
    let text = token.content();
    let value = Value::parse(&text).map_err(|error| number_error(error, &text).at(token.span()))?;
    if is_round_thousands(&text) {
        let without_comma = text.replace(',', "");
        let error = Error::thousands_or_decimal(brief(&text), value, brief(&without_comma));
        return Err(error.at(token.span()));
    }
    Ok(value)
}

/// Nobody ends a decimal with a zero, so `1,000` and `2,500` may well be thousands.
pub(crate) fn is_round_thousands(number: &str) -> bool {
    let Some((whole, group)) = number.split_once(',') else {
        return false;
    };
    let unsigned = whole.trim_start_matches(|c: char| !c.is_ascii_digit());
    is_thousands_group(group) && group.ends_with('0') && !unsigned.starts_with('0')
}

/// Whether what follows a comma could be a group of thousands.
pub(super) fn is_thousands_group(text: &str) -> bool {
    text.len() == THOUSANDS_DIGITS && text.parse::<u32>().is_ok()
}

impl NodeLabel<'_> {
    /// Takes a number or a `?` as this label's value.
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
pub(super) struct Phrase<'a> {
    /// All the words as one token, or `None` if there are no words.
    pub whole: Option<Token<'a>>,
    all_but_last: Option<Token<'a>>,
    last: Option<Token<'a>>,
}

/// The name and the player that a phrase such as `B min` gives to a node.
pub(super) struct Heading<'a> {
    pub name: Option<Token<'a>>,
    pub player: Option<Player>,
}

impl<'a> Phrase<'a> {
    pub fn read(lexer: &mut Lexer<'a>) -> Result<Self> {
        let mut phrase = Self::default();
        while phrase.goes_on(lexer)? {
            let last = lexer.next()?;
            let whole = match phrase.whole {
                Some(earlier) => earlier.through(last, lexer.source),
                None => last,
            };
            phrase = Self {
                whole: Some(whole),
                all_but_last: phrase.whole,
                last: Some(last),
            };
        }
        Ok(phrase)
    }

    /// Whether the next token is part of this phrase.
    fn goes_on(&self, lexer: &Lexer) -> Result<bool> {
        let next = lexer.peek()?;
        if next.kind == Kind::Equals {
            // The `=` of `heads (p=0.25)` gives no value.
            return Ok(self.has_open_bracket() && lexer.rest().contains(')'));
        }
        Ok(next.is_text())
    }

    fn has_open_bracket(&self) -> bool {
        self.whole.is_some_and(|whole| {
            whole.kind == Kind::Word && whole.text.rfind('(') > whole.text.rfind(')')
        })
    }

    /// Splits off the player, if the phrase ends with one. The rest is the name.
    pub fn heading(self) -> Heading<'a> {
        if let Some(player) = self.last.and_then(player) {
            return Heading {
                name: self.all_but_last,
                player: Some(player),
            };
        }
        self.bracketed_heading().unwrap_or(Heading {
            name: self.whole,
            player: None,
        })
    }

    /// The heading of a phrase such as `A(MIN)` or `A (MIN node)`.
    fn bracketed_heading(self) -> Option<Heading<'a>> {
        let whole = self.whole.filter(|whole| whole.kind == Kind::Word)?;
        let (name, inside) = split_bracketed(whole.text)?;
        Some(Heading {
            player: Some(player_phrase(inside)?),
            name: (!name.is_empty()).then(|| Token::of_text(name, whole.start)),
        })
    }
}

/// Reads `= value` if it comes next, and gives the value.
pub(super) fn assigned_value<'a>(lexer: &mut Lexer<'a>) -> Result<Option<Token<'a>>> {
    let equals = lexer.peek()?;
    if !lexer.take(Kind::Equals)? {
        return Ok(None);
    }
    match Phrase::read(lexer)?.whole {
        Some(value) => Ok(Some(value)),
        None => Err(Error::missing_value().at(equals.span())),
    }
}

/// What a line of an outline says about its node.
pub(super) struct LineLabel<'a> {
    pub label: NodeLabel<'a>,
    /// After any move there is only a number, so the node has to be a leaf.
    pub is_bare_number: bool,
}

pub(super) fn read_line(mut lexer: Lexer<'_>) -> Result<LineLabel<'_>> {
    let mut label = NodeLabel::default();
    let mut phrase = Phrase::read(&mut lexer)?;
    if let Some(before_colon) = phrase.whole
        && lexer.take(Kind::Colon)?
    {
        // In `A (MIN):` the colon follows no move. It only announces the children.
        let ends_line = lexer.peek()?.kind == Kind::End;
        let announces_children = ends_line && phrase.bracketed_heading().is_some();
        if !announces_children {
            label.move_label = Some(before_colon.content());
            phrase = Phrase::read(&mut lexer)?;
        }
    }
    if let Some(value) = assigned_value(&mut lexer)? {
        label.read_value(value)?;
    }
    lexer.expect(Kind::End)?;

    let bare_number = phrase
        .whole
        .filter(|&words| !label.has_value() && is_number(words));
    if let Some(number) = bare_number {
        label.read_value(number)?;
    } else {
        let heading = phrase.heading();
        label.name = heading.name.map(|name| name.content());
        label.player = heading.player;
    }
    Ok(LineLabel {
        label,
        is_bare_number: bare_number.is_some(),
    })
}

/// A line without its comment, and without the comma or semicolon that may end it.
pub(super) fn trim_line(line: Lexer<'_>) -> Result<Lexer<'_>> {
    let mut ahead = line;
    let mut end = line.at;
    loop {
        let token = ahead.next()?;
        if token.kind == Kind::End {
            return Ok(Lexer { end, ..line });
        }
        let kept = token.text.trim_end_matches([',', ';']);
        if !kept.is_empty() {
            end = token.start + kept.len();
        }
    }
}
