//! Adjacency lines, in any order: `A: [B, C]`, `A -> B, C` and `B = 3`.

use super::label::{Phrase, assigned, is_number, is_value, trim_line};
use super::outline::entries;
use super::separators::{join_decimal, read_flat_list};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::lexer::{Kind, Lexer, Mode, Token, is_blank, lines};

/// Whether some line, no more indented than the first, lists children.
pub(crate) fn recognise(text: &str) -> bool {
    let mut margin = None;
    text.contains(['[', '>', '→', '⟶'])
        && entries(text).any(|(indent, line)| {
            indent.len() <= *margin.get_or_insert(indent.len())
                && lists_children(Lexer {
                    mode: Mode::Adjacency,
                    ..line
                })
        })
}

fn lists_children(mut lexer: Lexer) -> bool {
    loop {
        match lexer.next().map(|token| token.kind) {
            Ok(Kind::Arrow) => return true,
            Ok(Kind::Colon) => return lexer.rest().trim_start_matches(is_blank).starts_with('['),
            Ok(Kind::End) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

pub(crate) fn read(text: &str) -> Result<Tree> {
    let mut graph = Graph::default();
    // Names come first, so that a child can be told from a number wherever it is defined.
    let mut numbers_are_names = false;
    for_each_line(text, &mut |head, _| {
        numbers_are_names |= is_number(head.name);
        graph.define(head.name.content(), head.name.start).map(drop)
    })?;
    for_each_line(text, &mut |head, rest| {
        read_entry(&mut graph, head, rest, numbers_are_names)
    })?;
    graph.unfold(None)
}

/// Takes each line: the node it is about, and what follows the name.
type Visitor<'v, 'a> = &'v mut dyn FnMut(Head<'a>, Lexer<'a>) -> Result<()>;

struct Head<'a> {
    name: Token<'a>,
    player: Option<crate::game::Player>,
}

fn for_each_line<'a>(text: &'a str, visit: Visitor<'_, 'a>) -> Result<()> {
    for line in lines(text) {
        let mut lexer = trim_line(Lexer::new(text, line, Mode::Adjacency))?;
        let first = lexer.peek()?;
        if first.kind != Kind::End {
            let phrase = Phrase::read(&mut lexer)?;
            let (name, player) = phrase.name_and_player();
            // A node may itself be called MAX.
            let name = name.or(phrase.whole).ok_or_else(|| first.unexpected())?;
            visit(Head { name, player }, lexer)?;
        }
    }
    Ok(())
}

fn read_entry<'a>(
    graph: &mut Graph<'a>,
    head: Head<'a>,
    mut lexer: Lexer<'a>,
    numbers_are_names: bool,
) -> Result<()> {
    let node = graph.define(head.name.content(), head.name.start)?;
    let mut value = assigned(&mut lexer)?;
    let link = lexer.next()?;
    let alone = Phrase::read(&mut { lexer })
        .ok()
        .and_then(|phrase| phrase.whole);
    match (
        link.kind,
        alone.filter(|&token| is_value(token) && token.end() == lexer.end),
    ) {
        (Kind::End, _) => {}
        (Kind::Colon, Some(token)) if value.is_none() => value = Some(token),
        (Kind::Colon, _) if graph.has_children(node) => {
            return Err(Error::defined_twice(graph.name(node)).at(head.name.span()));
        }
        (Kind::Colon | Kind::Arrow, _) => read_children(
            graph,
            node,
            Lexer {
                mode: Mode::List,
                ..lexer
            },
            numbers_are_names,
        )?,
        _ => return Err(link.unexpected()),
    }
    let mut label = NodeLabel {
        player: head.player,
        ..NodeLabel::default()
    };
    if let Some(value) = value {
        label.read_value(value)?;
    }
    graph
        .describe(node, label)
        .map_err(|error| error.at(head.name.span()))
}

fn read_children<'a>(
    graph: &mut Graph<'a>,
    parent: u32,
    lexer: Lexer<'a>,
    numbers_are_names: bool,
) -> Result<()> {
    let doubt = read_flat_list(lexer, |lexer, decimal_commas| {
        let (mut played, mut token) = (None, read_name(graph, lexer, decimal_commas)?);
        if lexer.take(Kind::Colon)? {
            (played, token) = (
                Some(token.content()),
                read_name(graph, lexer, decimal_commas)?,
            );
        }
        let child = if token.text == "?" || (is_number(token) && !numbers_are_names) {
            let mut leaf = NodeLabel::default();
            leaf.read_value(token)?;
            graph.add(token.start, leaf)?
        } else {
            graph.define(token.content(), token.start)?
        };
        graph.link(parent, played.as_deref(), child)
    })?;
    doubt.into_iter().for_each(|notice| graph.note(notice));
    Ok(())
}

/// The words up to the next separator if a node has that name or they are a move; otherwise one word.
fn read_name<'a>(
    graph: &Graph<'a>,
    lexer: &mut Lexer<'a>,
    decimal_commas: bool,
) -> Result<Token<'a>> {
    const MOST_WORDS: usize = 16;
    let first = lexer.next()?;
    if !first.is_text() {
        return Err(first.unexpected());
    }
    let mut ahead = *lexer;
    let mut name = first;
    for _ in 1..MOST_WORDS {
        let last = ahead.next()?;
        if last.kind != Kind::Word {
            break;
        }
        let longer = first.through(last, lexer.source);
        let is_move = graph.find(&first.content()).is_none()
            && !is_number(first)
            && ahead.peek()?.kind == Kind::Colon;
        if is_move || graph.find(longer.text).is_some() {
            (name, *lexer) = (longer, ahead);
        }
    }
    if decimal_commas {
        join_decimal(name, lexer)
    } else {
        Ok(name)
    }
}
