//! Adjacency lines, in any order: `A: [B, C]`, `A -> B, C` and `B = 3`.

use std::ops::Range;

use super::label::{Phrase, assigned_value, is_number, is_value, trim_line};
use super::outline::indented_lines;
use super::separators::{Commas, read_flat_list};
use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::notation::arena::drawn::Drawing;
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::lexer::{Kind, Lexer, Mode, Token, is_blank, lines};

/// In a list of children, a name or a move without quotes has at most this many words.
const MOST_WORDS: usize = 16;

/// Whether some line, no more indented than the first, lists children.
pub(crate) fn recognise(text: &str) -> bool {
    let has_list_or_arrow = text.contains(['[', '>', '→', '⟶']);
    if !has_list_or_arrow {
        return false;
    }

    let mut first_indent = None;
    for line in indented_lines(text) {
        let margin = *first_indent.get_or_insert(line.indent.len());
        if line.indent.len() <= margin && lists_children(line.content) {
            return true;
        }
    }
    false
}

fn lists_children(mut line: Lexer) -> bool {
    line.mode = Mode::Adjacency;
    loop {
        match line.next().map(|token| token.kind) {
            Ok(Kind::Arrow) => return true,
            Ok(Kind::Colon) => return line.rest().trim_start_matches(is_blank).starts_with('['),
            Ok(Kind::End) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

pub(crate) fn read(text: &str) -> Result<Tree> {
    read_lines(text, Reader::default())?.unfold(None)
}

/// The lines as a game's graph. There only `=` gives a value, and any other number is a name.
pub(in crate::notation) fn drawing(text: &str) -> Result<Drawing> {
    let reader = Reader {
        numbers_are_names: true,
        is_for_graph: true,
        ..Reader::default()
    };
    Ok(read_lines(text, reader)?.drawing())
}

fn read_lines<'a>(text: &'a str, mut reader: Reader<'a>) -> Result<Graph<'a>> {
    // Names come first, so that a child can be told from a number wherever it is defined.
    for span in lines(text) {
        if let Some(line) = Line::read(text, span)? {
            reader.numbers_are_names |= is_number(line.name);
            reader.define(line.name)?;
        }
    }
    for span in lines(text) {
        if let Some(line) = Line::read(text, span)? {
            reader.read_line(line)?;
        }
    }
    Ok(reader.graph)
}

/// A line, read as far as the node that it is about.
struct Line<'a> {
    name: Token<'a>,
    player: Option<Player>,
    rest: Lexer<'a>,
}

impl<'a> Line<'a> {
    /// Gives `None` for a line that is blank, or only a comment.
    fn read(text: &'a str, span: Range<usize>) -> Result<Option<Self>> {
        let mut lexer = trim_line(Lexer::new(text, span, Mode::Adjacency))?;
        let first = lexer.peek()?;
        if first.kind == Kind::End {
            return Ok(None);
        }

        let phrase = Phrase::read(&mut lexer)?;
        let heading = phrase.heading();
        // A node may itself be called MAX.
        let name = heading.name.or(phrase.whole);
        Ok(Some(Self {
            name: name.ok_or_else(|| first.unexpected())?,
            player: heading.player,
            rest: lexer,
        }))
    }
}

#[derive(Default)]
struct Reader<'a> {
    graph: Graph<'a>,
    /// Some line is about a node such as `1`, so a number among children is a name and not a value.
    numbers_are_names: bool,
    is_for_graph: bool,
}

impl<'a> Reader<'a> {
    fn define(&mut self, name: Token<'a>) -> Result<u32> {
        self.graph.define(name.content(), name.start)
    }

    fn read_line(&mut self, mut line: Line<'a>) -> Result<()> {
        let node = self.define(line.name)?;
        let mut value = assigned_value(&mut line.rest)?;

        let link = line.rest.next()?;
        match link.kind {
            Kind::End => {}
            Kind::Arrow => self.read_children(node, line.rest)?,
            Kind::Colon => {
                // `B: 3` gives B its value, unless `=` has given it one.
                if value.is_none()
                    && !self.is_for_graph
                    && let Some(lone) = lone_value(line.rest)
                {
                    value = Some(lone);
                } else if self.graph.has_children(node) {
                    return Err(Error::defined_twice(self.graph.name(node)).at(line.name.span()));
                } else {
                    self.read_children(node, line.rest)?;
                }
            }
            _ => return Err(link.unexpected()),
        }

        let mut label = NodeLabel {
            player: line.player,
            ..NodeLabel::default()
        };
        if let Some(value) = value {
            label.read_value(value)?;
        }
        self.graph
            .describe(node, label)
            .map_err(|error| error.at(line.name.span()))
    }

    fn read_children(&mut self, parent: u32, mut list: Lexer<'a>) -> Result<()> {
        list.mode = Mode::List;
        let doubt = read_flat_list(list, |lexer, commas| self.read_child(parent, lexer, commas))?;
        if let Some(notice) = doubt {
            self.graph.note(notice);
        }
        Ok(())
    }

    /// Reads `child` or `move: child`, where the child is a name or a value.
    fn read_child(&mut self, parent: u32, lexer: &mut Lexer<'a>, commas: Commas) -> Result<()> {
        let mut move_label = None;
        let mut token = self.read_words(lexer, commas)?;
        if lexer.take(Kind::Colon)? {
            move_label = Some(token.content());
            token = self.read_words(lexer, commas)?;
        }

        let holds_arrow = token.text.contains("->") || token.text.contains('→');
        if self.is_for_graph && token.kind == Kind::Word && holds_arrow {
            return Err(Error::one_arrow_a_line().at(token.span()));
        }

        let is_leaf_value = token.text == "?" || (is_number(token) && !self.numbers_are_names);
        let child = if is_leaf_value {
            let mut leaf = NodeLabel::default();
            leaf.read_value(token)?;
            self.graph.add(token.start, leaf)?
        } else {
            self.define(token)?
        };
        self.graph.link(parent, move_label.as_deref(), child)
    }

    /// Reads one word, since spaces may separate children. It reads several only if together they
    /// are the name of a node, or a move before its colon.
    fn read_words(&self, lexer: &mut Lexer<'a>, commas: Commas) -> Result<Token<'a>> {
        let first = lexer.next()?;
        if !first.is_text() {
            return Err(first.unexpected());
        }

        let mut words = first;
        let mut ahead = *lexer;
        for _ in 1..MOST_WORDS {
            let last = ahead.next()?;
            if last.kind != Kind::Word {
                break;
            }
            let longer = first.through(last, lexer.source);
            let may_start_move = self.graph.find(&first.content()).is_none() && !is_number(first);
            let is_move = may_start_move && ahead.peek()?.kind == Kind::Colon;
            if is_move || self.graph.find(longer.text).is_some() {
                words = longer;
                *lexer = ahead;
            }
        }
        commas.complete(words, lexer)
    }
}

/// The value that is all the rest of a line, if it is one.
fn lone_value(mut rest: Lexer<'_>) -> Option<Token<'_>> {
    let token = Phrase::read(&mut rest).ok()?.whole?;
    (is_value(token) && token.end() == rest.end).then_some(token)
}
