//! JSON with the manual's own keys, whose children may be in any bracket notation.
//!
//! It is read as it comes, so a large file takes little memory. Whatever is refused here goes to
//! `import::program`, which knows more keys and gives better errors.

use super::brackets::Reader;
use super::label::player_named;
use crate::error::Result;
use crate::notation::builder::NodeLabel;
use crate::notation::import::program::KEYS;
use crate::notation::lexer::{Kind, Token};
use crate::value::Value;

impl Reader<'_> {
    /// Reads the members of an object whose `{` was just taken.
    pub fn read_object(&mut self, node: u32, opening: Token) -> Result<()> {
        let mut is_seen = [false; KEYS.len()];
        while self.lexer.peek()?.is_text() {
            let key = self.lexer.next()?;
            self.lexer.expect(Kind::Colon)?;
            let Some(index) = key_index(key).filter(|&index| !is_seen[index]) else {
                return Err(key.unexpected());
            };
            is_seen[index] = true;

            self.read_member(node, KEYS[index])?;
            if !self.lexer.take(Kind::Comma)? {
                break;
            }
        }
        self.close(opening)
    }

    /// Reads what follows a key and its colon.
    fn read_member(&mut self, node: u32, key: &str) -> Result<()> {
        let token = self.lexer.next()?;
        if matches!(token.text, "null" | "None") {
            return Ok(());
        }

        let mut label = NodeLabel::default();
        match (key, token.kind) {
            ("children", Kind::Open('[' | '(')) => {
                self.read_children(token)?;
            }
            ("board", Kind::Open('[' | '(')) => label.board = Some(self.read_rows(token)?.into()),
            (_, Kind::Word | Kind::Quoted) => read_scalar(&mut label, key, token)?,
            _ => return Err(token.unexpected()),
        }
        self.builder.label(node, &label);
        Ok(())
    }

    /// Reads the rows of a board, and gives them one a line.
    fn read_rows(&mut self, opening: Token) -> Result<String> {
        let mut rows = Vec::new();
        while self.lexer.peek()?.kind == Kind::Quoted {
            rows.push(self.lexer.next()?.json_content());
            self.lexer.take(Kind::Comma)?;
        }
        self.close(opening)?;
        Ok(rows.join("\n"))
    }
}

/// The index of a key in [`KEYS`], whatever its case.
fn key_index(key: Token) -> Option<usize> {
    let spelling = key.json_content();
    KEYS.iter()
        .position(|known| known.eq_ignore_ascii_case(spelling.trim()))
}

/// Puts a string or a number in the part of the label that its key names.
fn read_scalar<'a>(label: &mut NodeLabel<'a>, key: &str, token: Token<'a>) -> Result<()> {
    match key {
        "name" => label.name = Some(token.json_content()),
        "move" => label.move_label = Some(token.json_content()),
        "value" => label.read_value(token)?,
        "p" => {
            let probability = Value::parse_probability(&token.json_content());
            label.probability = Some(probability.map_err(|_| token.unexpected())?);
        }
        "player" => {
            let player = player_named(token.json_content().trim());
            label.player = Some(player.ok_or_else(|| token.unexpected())?);
        }
        _ => return Err(token.unexpected()),
    }
    Ok(())
}
