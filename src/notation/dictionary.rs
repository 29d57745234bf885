//! Adjacency as Python dictionaries: `{'A': ['B', 'C'], 'B': 3, 'C': 5}`, or one for children and one for values.

use super::adjacency::{Head, Visitor, read_entries};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::notation::json;
use crate::notation::label::is_number;
use crate::notation::lexer::{Kind, Lexer, Token};

/// Whether some member lists names, and no key is a JSON node's. A node may well be called P.
pub(in crate::notation) fn recognise(lexer: Lexer) -> bool {
    let mut lists_names = false;
    let has_only_names = for_each_member(lexer, &mut |_, mut rest| {
        if rest.take(Kind::Colon)? && rest.take(Kind::Open('['))? {
            let first = rest.peek()?;
            lists_names |= first.is_text() && !is_number(first);
        }
        Ok(())
    });
    // A fault is reported by whichever reader takes the text.
    lists_names && has_only_names.unwrap_or(true)
}

fn is_json_key(key: Token) -> bool {
    json::known_key(key).is_some_and(|index| !["p", "board"].contains(&json::KEYS[index]))
}

pub(in crate::notation) fn read(lexer: Lexer) -> Result<Tree> {
    read_entries(|visit| for_each_member(lexer, visit).map(drop))
}

/// Stops with `false` at a JSON node's key, before its value, which may be the whole tree.
fn for_each_member<'a>(mut lexer: Lexer<'a>, visit: Visitor<'_, 'a>) -> Result<bool> {
    while lexer.peek()?.kind != Kind::End {
        lexer.skip_assignment();
        let opening = lexer.peek()?;
        lexer.expect(Kind::Open('{'))?;
        while lexer.peek()?.is_text() {
            let name = lexer.next()?;
            let rest = lexer;
            lexer.expect(Kind::Colon)?;
            if is_json_key(name) {
                return Ok(false);
            }
            lexer.skip_item()?;
            visit(Head { name, player: None }, Lexer { end: lexer.at, ..rest })?;
            lexer.take(Kind::Comma)?;
        }
        if lexer.peek()?.kind == Kind::End {
            return Err(Error::unclosed("{", "}").at(opening.span()));
        }
        lexer.expect(Kind::Close('}'))?;
        lexer.take(Kind::Semicolon)?;
    }
    Ok(true)
}
