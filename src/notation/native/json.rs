//! JSON with the manual's own keys, whose children may be in any bracket notation. It is read as it comes, so
//! a large file takes little memory. Whatever it refuses goes to `literal`, which knows more and says why.

use super::brackets::Reader;
use super::label::player_named;
use crate::error::Result;
use crate::notation::builder::NodeLabel;
use crate::notation::import::program::KEYS;
use crate::notation::lexer::{Kind, Token};
use crate::value::Value;

/// Its place in [`KEYS`].
fn known_key(key: Token) -> Option<usize> {
    let spelling = key.json_content();
    KEYS.iter()
        .position(|known| known.eq_ignore_ascii_case(spelling.trim()))
}

impl<'a> Reader<'a> {
    /// The members of an object whose `{` was just read.
    pub fn object(&mut self, node: u32, opening: Token) -> Result<()> {
        let mut seen = [false; KEYS.len()];
        while self.lexer.peek()?.is_text() {
            let key = self.lexer.next()?;
            let index = known_key(key).filter(|&index| !std::mem::replace(&mut seen[index], true));
            self.lexer.expect(Kind::Colon)?;
            self.member(node, KEYS[index.ok_or_else(|| key.unexpected())?])?;
            if !self.lexer.take(Kind::Comma)? {
                break;
            }
        }
        self.close(opening)
    }

    fn member(&mut self, node: u32, key: &str) -> Result<()> {
        let token = self.lexer.next()?;
        let mut label = NodeLabel::default();
        match (key, token.kind) {
            (_, Kind::Word) if ["null", "None"].contains(&token.text) => {}
            ("children", Kind::Open('[' | '(')) => drop(self.children(token)?),
            ("board", Kind::Open('[' | '(')) => {
                let mut rows = Vec::new();
                while self.lexer.peek()?.kind == Kind::Quoted {
                    rows.push(self.lexer.next()?.json_content());
                    self.lexer.take(Kind::Comma)?;
                }
                self.close(token)?;
                label.board = Some(rows.join("\n").into());
            }
            _ if !token.is_text() || ["children", "board"].contains(&key) => {
                return Err(token.unexpected());
            }
            ("name", _) => label.name = Some(token.json_content()),
            ("move", _) => label.move_label = Some(token.json_content()),
            ("value", _) => label.read_value(token)?,
            ("p", _) => {
                label.probability = Some(
                    Value::parse_probability(&token.json_content())
                        .map_err(|_| token.unexpected())?,
                )
            }
            _ => {
                label.player = Some(
                    player_named(token.json_content().trim()).ok_or_else(|| token.unexpected())?,
                )
            }
        }
        self.builder.label(node, &label);
        Ok(())
    }
}
