//! Nested brackets: plain lists, named lists, and Lisp and Python literals.

use super::item::Item;
use super::label::is_number;
use super::separators::{Commas, Separators};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::lang::{Notice, brief};
use crate::limits;
use crate::notation::builder::Builder;
use crate::notation::lexer::{Kind, Lexer, Mode, Token};

/// The reader refuses a tree before this many brackets are open, so no scan need go further.
const MOST_OPEN_BRACKETS: usize = 4 * limits::LEVELS as usize;

/// A lexer at the first bracket, if the text is brackets or JSON. `tree = […]` counts.
pub(crate) fn recognise(text: &str) -> Option<Lexer<'_>> {
    let mut lexer = Lexer::new(text, 0..text.len(), Mode::List);
    lexer.skip_assignment();
    lexer.skip_blanks_and_comments();
    // Lisp quotes a list with an apostrophe.
    if lexer.rest().starts_with("'(") {
        lexer.at += 1;
    }
    matches!(lexer.peek().ok()?.kind, Kind::Open(_)).then_some(lexer)
}

pub(crate) fn read(lexer: Lexer) -> Result<Tree> {
    let mut reader = Reader::new(lexer, Builder::default())?;
    reader.read_node(Commas::Separating)?;

    // A literal that is copied from a program may end with a comma or a semicolon.
    while reader.lexer.take_separator()? {}
    let after = reader.lexer.next()?;
    match after.kind {
        Kind::End => Ok(reader.builder.finish()),
        Kind::Open(_) => Err(Error::second_list().at(after.span())),
        Kind::Close(_) => Err(Error::unopened(after.text).at(after.span())),
        _ => Err(after.unexpected()),
    }
}

/// Adds the children that a list holds to the node that is open.
pub(super) fn read_children(lexer: Lexer, builder: &mut Builder) -> Result<()> {
    let mut reader = Reader::new(lexer, std::mem::take(builder))?;
    let opening = reader.lexer.next()?;
    reader.read_children(opening)?;
    *builder = reader.builder;
    reader.lexer.expect(Kind::End)
}

/// The byte where each list that semicolons separate starts, in increasing order.
///
/// They are found beforehand, because the first semicolon may come after a decimal comma.
fn lists_with_semicolons(mut lexer: Lexer) -> Result<Vec<u32>> {
    if !lexer.rest().contains(';') {
        return Ok(Vec::new());
    }

    let mut open_lists = Vec::new();
    let mut found = Vec::new();
    while open_lists.len() <= MOST_OPEN_BRACKETS {
        let token = lexer.next()?;
        match token.kind {
            Kind::Open(_) => open_lists.push(token.start as u32),
            Kind::Close(_) => {
                open_lists.pop();
            }
            Kind::Semicolon => {
                if let Some(list) = open_lists.last()
                    && found.last() != Some(list)
                {
                    found.push(*list);
                }
            }
            Kind::End => break,
            _ => {}
        }
    }
    found.sort_unstable();
    Ok(found)
}

/// Reads brackets by recursive descent. Its methods for JSON's objects are in `json.rs`.
pub(super) struct Reader<'a> {
    pub lexer: Lexer<'a>,
    pub builder: Builder,
    lists_with_semicolons: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn new(lexer: Lexer<'a>, builder: Builder) -> Result<Self> {
        Ok(Self {
            lexer,
            builder,
            lists_with_semicolons: lists_with_semicolons(lexer)?,
        })
    }

    /// What commas mean in the list that this bracket opens.
    fn commas_in(&self, opening: Token) -> Commas {
        match self
            .lists_with_semicolons
            .binary_search(&(opening.start as u32))
        {
            Ok(_) => Commas::Decimal,
            Err(_) => Commas::Separating,
        }
    }

    /// Reads one node with all that is under it.
    fn read_node(&mut self, commas: Commas) -> Result<()> {
        let start = self.lexer.peek()?.start;
        let item = Item::read(&mut self.lexer, commas)?;
        if !item.has_at_most_a_move() {
            return self.builder.leaf(start, &item.label);
        }

        let opening = self.lexer.next()?;
        let node = self.builder.open_labelled(start, &item.label)?;
        match opening.kind {
            Kind::Open('{') => self.read_object(node, opening)?,
            Kind::Open(_) => self.read_list(node, opening)?,
            _ => return Err(opening.unexpected()),
        }
        self.builder.close();
        Ok(())
    }

    /// Reads the head and the children of a list whose bracket was just taken.
    fn read_list(&mut self, node: u32, opening: Token) -> Result<()> {
        let commas = self.commas_in(opening);
        let head = Item::read_head(&mut self.lexer, commas)?;
        self.builder.label(node, &head.label);
        if let Some(name) = head.name
            && name.kind == Kind::Quoted
            && is_number(name.unquoted())
        {
            self.builder
                .tree
                .note(Notice::quoted_first(brief(&name.content())));
        }

        let after_head = self.lexer;
        let child_count = self.read_children(opening)?;
        if head.has_at_most_a_move() {
            if child_count == 0 {
                return Err(Error::empty_list().at(opening.start..self.lexer.at));
            }
        } else if child_count == 1 && !head.label.has_value() {
            self.reconsider_only_child(node, opening, &head, after_head)?;
        }
        Ok(())
    }

    /// A head with a single item after it may not be a parent with one child.
    /// `(B 3)` is the leaf B, whose value is 3. `('B', [3, 12])` reads two ways, and is refused.
    fn reconsider_only_child(
        &mut self,
        node: u32,
        opening: Token,
        head: &Item,
        mut after_head: Lexer,
    ) -> Result<()> {
        let tree = &mut self.builder.tree;
        let child = node + 1;
        if tree.given_name(child).is_some() || tree.given_move(child).is_some() {
            return Ok(());
        }

        let is_python_tuple = after_head.take(Kind::Comma)?;
        after_head.take(Kind::Semicolon)?;
        let child_start = after_head.peek()?;

        let is_list_in_tuple = opening.text == "(" && child_start.kind == Kind::Open('[');
        if is_list_in_tuple && (head.is_only_a_name() || is_python_tuple) {
            return Err(Error::children_in_own_list(tree.describe(node)).at(tree.span(child)));
        }

        let is_bare_value = child_start.is_text()
            && tree.is_leaf(child)
            && tree.node(child).written_player.is_none();
        if head.is_only_a_name()
            && is_bare_value
            && let Some(leaf) = tree.nodes.pop()
        {
            let node = tree.node_mut(node);
            node.value = leaf.value;
            node.is_unknown = leaf.is_unknown;
            node.value_span = leaf.value_span;
        }
        Ok(())
    }

    /// Reads children up to the bracket that closes `opening`, and counts them.
    pub fn read_children(&mut self, opening: Token) -> Result<usize> {
        let source = self.lexer.source;
        let commas = self.commas_in(opening);
        let mut separators = Separators::default();
        let mut pending_separator: Option<Token> = None;
        let mut count = 0;
        loop {
            let token = self.lexer.peek()?;
            match token.kind {
                Kind::Close(_) | Kind::End => break,
                Kind::Comma | Kind::Semicolon => {
                    let starts_list = self.lexer.at == opening.end();
                    if starts_list || pending_separator.is_some() {
                        return Err(Error::missing_item(token.text).at(token.span()));
                    }
                    pending_separator = Some(self.lexer.next()?);
                }
                _ => {
                    separators.item(source, token.start, pending_separator.take());
                    self.read_node(commas)?;
                    count += 1;
                }
            }
        }
        self.close(opening)?;

        let text_has_semicolons = !self.lists_with_semicolons.is_empty();
        separators.check(source, opening.start..self.lexer.at, text_has_semicolons)?;
        if let Some(notice) = separators.doubt(source) {
            self.builder.tree.note(notice);
        }
        Ok(count)
    }

    /// Takes the bracket that closes `opening`.
    pub fn close(&mut self, opening: Token) -> Result<()> {
        opening.check_closed_by(self.lexer.next()?)
    }
}
