//! JSON objects. They share the brackets' reader, so numbers stay exact, faults have
//! a place, and trailing commas or curly quotes are no obstacle.

use super::brackets::Reader;
use super::builder::NodeLabel;
use super::label::{number_error, player_named};
use super::lexer::{Kind, Token};
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::value::Value;

pub(super) const KEYS: [&str; 7] = ["name", "move", "player", "value", "p", "board", "children"];

/// Its place in [`KEYS`].
pub(super) fn known_key(key: Token) -> Option<usize> {
    let spelling = key.json_content();
    KEYS.iter().position(|known| known.eq_ignore_ascii_case(spelling.trim()))
}

impl<'a> Reader<'a> {
    /// The members of an object whose `{` was just read.
    pub fn object(&mut self, node: u32, opening: Token) -> Result<()> {
        let mut seen = [false; KEYS.len()];
        // Reported once the object ends, since its name may come later.
        let mut unknown: Option<Token> = None;
        while self.lexer.peek()?.is_text() {
            let key = self.lexer.next()?;
            if !self.lexer.take(Kind::Colon)? {
                return Err(Error::key_expected().at(key.span()));
            }
            match known_key(key) {
                Some(index) if std::mem::replace(&mut seen[index], true) => {
                    return Err(Error::repeated_key(KEYS[index]).at(key.span()));
                }
                Some(index) => self.member(node, KEYS[index])?,
                None => {
                    unknown = unknown.or(Some(key));
                    self.lexer.skip_item()?;
                }
            }
            if !self.lexer.take(Kind::Comma)? && self.lexer.peek()?.is_text() {
                return Err(Error::missing_comma().at(self.lexer.peek()?.span()));
            }
        }
        self.close(opening)?;
        unknown.map_or(Ok(()), |key| Err(self.unknown_key(node, key)))
    }

    fn member(&mut self, node: u32, key: &str) -> Result<()> {
        let token = self.lexer.next()?;
        let mut label = NodeLabel::default();
        match (key, token.kind) {
            (_, Kind::Word) if ["null", "None"].contains(&token.text) => {}
            ("children", Kind::Open('[' | '(')) => drop(self.children(token)?),
            ("children", _) => return Err(Error::children_not_a_list().at(token.span())),
            ("board", Kind::Open('[' | '(')) => {
                let mut rows = Vec::new();
                while self.lexer.peek()?.kind == Kind::Quoted {
                    rows.push(self.lexer.next()?.json_content());
                    self.lexer.take(Kind::Comma)?;
                }
                self.close(token).map_err(|_| Error::board_not_rows().at(token.span()))?;
                label.board = Some(rows.join("\n").into());
            }
            ("board", _) => return Err(Error::board_not_rows().at(token.span())),
            _ if !token.is_text() => return Err(Error::member_not_a_scalar(key).at(token.span())),
            ("name", _) => label.name = Some(token.json_content()),
            ("move", _) => label.move_label = Some(token.json_content()),
            ("value", _) => label.read_value(token)?,
            ("p", _) => {
                let text = token.json_content();
                let probability = Value::parse_probability(&text);
                label.probability = Some(probability.map_err(|fault| number_error(fault, &text).at(token.span()))?);
            }
            _ => {
                let word = token.json_content();
                let player = player_named(word.trim());
                label.player = Some(player.ok_or_else(|| Error::unknown_player(brief(&word)).at(token.span()))?);
            }
        }
        self.builder.label(node, &label);
        Ok(())
    }

    fn unknown_key(&mut self, node: u32, key: Token) -> Error {
        let spelling = brief(&key.json_content());
        let node = std::mem::take(&mut self.builder).finish().describe(node);
        match crate::choice::closest(&spelling, &KEYS) {
            Some(meant) => Error::misspelt_key(spelling, node, meant),
            None => Error::unknown_key(spelling, node, KEYS.join(", ")),
        }
        .at(key.span())
    }
}
