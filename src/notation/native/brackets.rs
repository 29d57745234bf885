//! Nested brackets: plain lists, named lists, and Lisp and Python literals.

use super::label::{self, is_number, is_value};
use super::separators::{Separators, join_decimal};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::game::tree::Notice;
use crate::lang::brief;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::lexer::{Kind, Lexer, Mode, Token};
use crate::value::{MINUS_SIGNS, Value};

/// A lexer at the first bracket, if the text is brackets or JSON. `tree = […]` counts.
pub(crate) fn recognise(text: &str) -> Option<Lexer<'_>> {
    let mut lexer = Lexer::new(text, 0..text.len(), Mode::List);
    lexer.skip_assignment();
    // Lisp quotes a list with an apostrophe.
    lexer.skip_blanks_and_comments();
    lexer.at += usize::from(lexer.rest().starts_with("'("));
    matches!(lexer.peek().ok()?.kind, Kind::Open(_)).then_some(lexer)
}

pub(crate) fn read(lexer: Lexer) -> Result<Tree> {
    let semicolons = lists_with_semicolons(lexer)?;
    let mut reader = Reader {
        lexer,
        builder: Builder::default(),
        semicolons,
    };
    reader.child(false)?;
    while reader.lexer.take_separator()? {}
    match reader.lexer.next()? {
        Token {
            kind: Kind::End, ..
        } => Ok(reader.builder.finish()),
        token @ Token {
            kind: Kind::Open(_),
            ..
        } => Err(Error::second_list().at(token.span())),
        token @ Token {
            kind: Kind::Close(_),
            ..
        } => Err(Error::unopened(token.text).at(token.span())),
        token => Err(token.unexpected()),
    }
}

/// Adds the children that a list holds to the node that is open.
pub(crate) fn read_children(lexer: Lexer, builder: &mut Builder) -> Result<()> {
    let mut reader = Reader {
        lexer,
        builder: std::mem::take(builder),
        semicolons: lists_with_semicolons(lexer)?,
    };
    let opening = reader.lexer.next()?;
    reader.children(opening)?;
    *builder = reader.builder;
    reader.lexer.expect(Kind::End)
}

/// Where each list that semicolons separate starts, sorted.
fn lists_with_semicolons(mut lexer: Lexer) -> Result<Vec<u32>> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    let has_any = lexer.rest().contains(';');
    // Past these sizes the reader stops anyway.
    while has_any && open.len() <= 4 * crate::limits::LEVELS as usize {
        let token = lexer.next()?;
        match token.kind {
            Kind::Open(_) => open.push(token.start as u32),
            Kind::Close(_) => drop(open.pop()),
            Kind::Semicolon if found.last() != open.last() => found.extend(open.last()),
            Kind::End => break,
            _ => {}
        }
    }
    found.sort_unstable();
    Ok(found)
}

pub(crate) struct Reader<'a> {
    pub lexer: Lexer<'a>,
    pub builder: Builder,
    semicolons: Vec<u32>,
}

/// `move: name player = value`, or a bare number, or only the move that leads to a list.
#[derive(Default)]
struct Item<'a> {
    label: NodeLabel<'a>,
    name: Option<Token<'a>>,
    is_bare_number: bool,
}

impl Item<'_> {
    fn is_only_a_move(&self) -> bool {
        self.name.is_none() && self.label.player.is_none() && !self.label.has_value()
    }
}

impl<'a> Reader<'a> {
    /// One node with all that is under it.
    fn child(&mut self, decimal_commas: bool) -> Result<()> {
        let start = self.lexer.peek()?.start;
        let item = self.item(decimal_commas)?;
        if !item.is_only_a_move() {
            return self.builder.leaf(start, &item.label);
        }
        let opening = self.lexer.next()?;
        let node = self.builder.open_labelled(start, &item.label)?;
        match opening.kind {
            Kind::Open('{') => self.object(node, opening)?,
            Kind::Open(_) => self.list(node, opening)?,
            _ => return Err(opening.unexpected()),
        }
        self.builder.close();
        Ok(())
    }

    fn list(&mut self, node: u32, opening: Token) -> Result<()> {
        let head = self.head(self.has_semicolons(opening))?.unwrap_or_default();
        self.builder.label(node, &head.label);
        let mut first_child = self.lexer;
        let is_python = first_child.take(Kind::Comma)?;
        first_child.take(Kind::Semicolon)?;
        if let Some(name) = head
            .name
            .filter(|name| name.kind == Kind::Quoted && is_number(name.unquoted()))
        {
            self.builder
                .tree
                .note(Notice::quoted_first(brief(&name.content())));
        }
        let count = self.children(opening)?;
        let is_only_a_name =
            head.name.is_some() && head.label.player.is_none() && !head.label.has_value();
        if count == 0 && head.is_only_a_move() {
            return Err(Error::empty_list().at(opening.start..self.lexer.at));
        }
        let is_pythons_player = is_python && head.label.player.is_some() && !head.label.has_value();
        if count != 1 || !(is_only_a_name || is_pythons_player) {
            return Ok(());
        }
        let (tree, only) = (&mut self.builder.tree, node + 1);
        let is_unlabelled = tree.given_name(only).is_none() && tree.given_move(only).is_none();
        match first_child.peek()?.kind {
            Kind::Open('[') if opening.text == "(" && is_unlabelled => {
                Err(Error::children_in_own_list(tree.describe(node)).at(tree.span(only)))
            }
            Kind::Word | Kind::Quoted
                if is_only_a_name && is_unlabelled && tree.node(only).written_player.is_none() =>
            {
                if let Some(leaf) = tree.nodes.pop() {
                    let node = tree.node_mut(node);
                    (node.value, node.is_unknown, node.value_span) =
                        (leaf.value, leaf.is_unknown, leaf.value_span);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn has_semicolons(&self, opening: Token) -> bool {
        self.semicolons
            .binary_search(&(opening.start as u32))
            .is_ok()
    }

    /// The children up to the bracket that closes `opening`. Gives their number.
    pub fn children(&mut self, opening: Token) -> Result<usize> {
        let decimal_commas = self.has_semicolons(opening);
        let mut separators = Separators::default();
        let mut separator: Option<Token> = None;
        let mut count = 0;
        loop {
            let token = self.lexer.peek()?;
            let is_at_start = || opening.end() == self.lexer.at;
            match token.kind {
                Kind::Close(_) | Kind::End => break,
                Kind::Comma | Kind::Semicolon if separator.is_some() || is_at_start() => {
                    return Err(Error::missing_item(token.text).at(token.span()));
                }
                Kind::Comma | Kind::Semicolon => separator = Some(self.lexer.next()?),
                _ => {
                    separators.item(self.lexer.source, token.start, separator.take());
                    self.child(decimal_commas)?;
                    count += 1;
                }
            }
        }
        self.close(opening)?;
        separators.check(
            self.lexer.source,
            opening.start..self.lexer.at,
            !self.semicolons.is_empty(),
        )?;
        separators
            .doubt(self.lexer.source)
            .into_iter()
            .for_each(|notice| self.builder.tree.note(notice));
        Ok(count)
    }

    pub fn close(&mut self, opening: Token) -> Result<()> {
        opening.check_closed_by(self.lexer.next()?)
    }

    /// The list's own label, if its first item is one and not a child.
    fn head(&mut self, decimal_commas: bool) -> Result<Option<Item<'a>>> {
        let before = self.lexer;
        let item = self.item(decimal_commas)?;
        let is_head = match item.name {
            _ if item.is_bare_number || item.is_only_a_move() => false,
            Some(name) if item.label.has_value() && item.label.player.is_none() => {
                self.is_estimate_of_list(name, decimal_commas)?
            }
            Some(name) if is_mistyped_number(name) => {
                return Err(Error::not_a_number(brief(name.text)).at(name.span()));
            }
            _ => true,
        };
        if !is_head {
            self.lexer = before;
        }
        Ok(is_head.then_some(item))
    }

    /// `x=2` first in a list is the list's name and estimate in `(x=2 (…))`, and a leaf in `(x=2, y=4)`.
    fn is_estimate_of_list(&mut self, name: Token, decimal_commas: bool) -> Result<bool> {
        let before = self.lexer;
        let is_separated = self.lexer.take_separator()?;
        let next = self.item(decimal_commas)?;
        self.lexer = before;
        match (is_separated, next.name.is_some()) {
            (false, false) => Ok(true),
            (true, true) => Ok(false),
            _ => Err(Error::head_or_leaf(brief(name.text)).at(name.start..before.at)),
        }
    }

    fn item(&mut self, decimal_commas: bool) -> Result<Item<'a>> {
        let mut item = Item::default();
        let mut word = self.word(decimal_commas)?;
        if word.is_some() && self.lexer.take(Kind::Colon)? {
            item.label.move_label = word.map(|word| word.content());
            word = self.word(decimal_commas)?;
        }
        if let Some(word) = word {
            if is_value(word) && self.lexer.peek()?.kind != Kind::Equals {
                item.label.read_value(word)?;
                item.is_bare_number = true;
                return Ok(item);
            }
            item.label.player = label::player(word);
            if item.label.player.is_none() {
                (item.name, item.label.name) = (Some(word), Some(word.content()));
                let mut ahead = self.lexer;
                // In `A min: 3`, the second word is the move of a child.
                if let Some(player) = label::player(ahead.next()?)
                    .filter(|_| !ahead.rest().trim_start().starts_with(':'))
                {
                    (item.label.player, self.lexer) = (Some(player), ahead);
                }
            }
        }
        let equals = self.lexer.peek()?;
        if self.lexer.take(Kind::Equals)? {
            let value = self
                .word(decimal_commas)?
                .ok_or_else(|| Error::missing_value().at(equals.span()))?;
            item.label.read_value(value)?;
        }
        Ok(item)
    }

    /// The next word or quoted text, if one comes. Python's and JSON's infinities become plain words.
    fn word(&mut self, decimal_commas: bool) -> Result<Option<Token<'a>>> {
        let mut ahead = self.lexer;
        let mut word = ahead.next()?;
        if !word.is_text() {
            return Ok(None);
        }
        self.lexer = ahead;
        let unsigned = word
            .text
            .trim_start_matches(MINUS_SIGNS)
            .trim_start_matches('+');
        let is_negated = word.text.starts_with(MINUS_SIGNS);
        let is_call = unsigned == "float" && ahead.take(Kind::Open('('))?;
        let quoted = if is_call { ahead.next()? } else { word };
        let value = (quoted.kind == Kind::Quoted)
            .then(|| Value::parse(&quoted.content()).ok())
            .flatten();
        if let Some(infinity) = value.filter(|value| !value.is_finite()) {
            if is_call {
                ahead.expect(Kind::Close(')'))?;
            }
            self.lexer = ahead;
            let text = if (infinity < Value::ZERO) != is_negated {
                "-inf"
            } else {
                "inf"
            };
            word = Token {
                kind: Kind::Word,
                text,
                start: word.start,
            };
        } else if decimal_commas {
            word = join_decimal(word, &mut self.lexer)?;
        }
        Ok(Some(word))
    }
}

/// Taking `1O` or `None` for the list's name would silently drop a leaf.
fn is_mistyped_number(name: Token) -> bool {
    let starts_like_one = name.text.starts_with(|c: char| {
        c.is_ascii_digit() || "+.?…".contains(c) || MINUS_SIGNS.contains(&c)
    });
    name.kind == Kind::Word
        && (starts_like_one
            || ["nan", "none", "null", "nil"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(name.text)))
}
