//! Graphviz's DOT language.

use std::collections::BTreeSet;

use super::cursor::{Comment, Cursor};
use super::dot_attributes::{Attribute, Block, finish_edge};
use super::html::{without_entities, without_tags};
use super::look::{Author, Look, Shape, Written};
use super::meaning::interpret;
use super::sketch::{Interpret, Sketch};
use crate::error::{Error, Result};
use crate::notation::import::found::Found;
use crate::notation::lexer::{is_blank, lines};
use crate::notation::unread::Unread;

const COMMENTS: &[Comment] = &[
    Comment::line("//"),
    Comment {
        open: "/*",
        close: "*/",
    },
    Comment::line("#"),
];

const MOST_NESTED_SUBGRAPHS: usize = 64;

/// The first letters of `strict`, `digraph` and `graph`, which rule most lines out quickly.
const HEADER_INITIALS: &[char] = &['s', 'd', 'g', 'S', 'D', 'G'];

/// Our own DOT is known by its graph's name, and by what follows the opening brace.
const OUR_GRAPH_NAME: &str = "minimax";
const OUR_FIRST_LINE: &str = "\n  ordering=out;\n";

/// A line that starts like this ends the string, the Markdown or the markup that holds a graph.
const ENDINGS: &[&str] = &["\"\"\"", "'''", "`", "~~~", "</", "\\", "@end"];

/// A line with one of these, after a graph's closing brace, was meant to be inside it.
const SIGNS_OF_DOT: &[&str] = &["->", "--", "}", "label"];

/// Every graph that starts a line, or starts a program's string.
pub(super) fn find(text: &str) -> Vec<Found> {
    find_with(text, interpret)
}

pub(super) fn find_with<T>(text: &str, interpret: Interpret<T>) -> Vec<T> {
    let mut found = Vec::new();
    let mut read_until = 0;
    for line in lines(text) {
        let content = after_opening_quotes(&text[line.clone()]);
        let start = line.end - content.len();
        if start < read_until || !content.starts_with(HEADER_INITIALS) {
            continue;
        }

        let mut reader = Reader::new(Cursor::new(text, start, COMMENTS));
        let Some(name) = reader.header() else {
            continue;
        };
        if name == OUR_GRAPH_NAME && reader.cursor.rest().starts_with(OUR_FIRST_LINE) {
            reader.sketch.author = Author::ThisTool;
        }

        let outcome = reader.block(Defaults::default(), None, 0);
        read_until = reader.cursor.at;
        reader.account_for_rest();
        let sketch = outcome.map(|_| reader.sketch);
        found.push(interpret(sketch, &name, start..read_until));
    }
    found
}

/// The end of a line, after its blanks and any backtick or triple quotes that open a string.
fn after_opening_quotes(line: &str) -> &str {
    let mut content = line.rsplit('`').next().unwrap_or_default();
    for quotes in ["\"\"\"", "'''"] {
        if let Some((_, after)) = content.split_once(quotes) {
            content = after;
            break;
        }
    }
    content.trim_start_matches(is_blank)
}

fn is_in_word(character: char) -> bool {
    if character.is_ascii() {
        character.is_ascii_alphanumeric() || "_.".contains(character)
    } else {
        !is_blank(character)
    }
}

/// Replaces the escapes of a quoted text. `\N`, which stands for the node's id, is left as it is.
fn unescaped(quoted: &str) -> String {
    let mut pieces = Vec::new();
    for piece in quoted.split("\\\\") {
        let mut piece = piece.replace("\\\n", "").replace("\\\"", "\"");
        for line_break in ["\\n", "\\l", "\\r"] {
            piece = piece.replace(line_break, "\n");
        }
        pieces.push(piece);
    }
    pieces.join("\\")
}

/// The looks that `node […]` and `edge […]` give to what follows them in a block.
#[derive(Clone, Default)]
struct Defaults {
    node: Look,
    edge: Look,
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
}

impl<'a> Reader<'a> {
    fn new(cursor: Cursor<'a>) -> Self {
        Self {
            cursor,
            sketch: Sketch::new(Shape::Circle),
        }
    }

    /// Looks for statements that a brace too many has left outside the graph.
    fn account_for_rest(&mut self) {
        let mut ahead = self.cursor;
        loop {
            let rest = ahead.skip_blanks();
            let is_over = rest.is_empty() || ENDINGS.iter().any(|ending| rest.starts_with(ending));
            if is_over || Reader::new(ahead).header().is_some() {
                return;
            }
            let span = ahead.rest_of_line();
            let line = ahead.take_bytes(span.len());
            if SIGNS_OF_DOT.iter().any(|sign| line.contains(sign)) {
                return self.sketch.ledger.enter(Unread::Rest, span);
            }
        }
    }

    fn take_keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let is_there = ahead.take_while(is_in_word).eq_ignore_ascii_case(keyword);
        if is_there {
            self.cursor = ahead;
        }
        is_there
    }

    /// Reads a header such as `digraph name {`, and gives the name.
    fn header(&mut self) -> Option<String> {
        self.sketch.is_strict = self.take_keyword("strict");
        self.sketch.is_undirected = self.take_keyword("graph");
        if !self.sketch.is_undirected && !self.take_keyword("digraph") {
            return None;
        }

        if self.cursor.take("{") {
            return Some(String::new());
        }
        let name = self.id().ok()?;
        self.cursor.take("{").then_some(name)
    }

    /// Reads what DOT calls an ID: a word, a number, a quoted text or some HTML.
    fn id(&mut self) -> Result<String> {
        let rest = self.cursor.skip_blanks();
        if rest.starts_with('<') {
            let html = self.cursor.take_enclosed('<', '>')?.replace('\n', "");
            let html = html.replace("\\\\", "\\");
            return Ok(without_entities(&without_tags(&html)));
        }
        if rest.starts_with('"') {
            let mut quoted = self.cursor.take_enclosed('"', '"')?.to_owned();
            let mut ahead = self.cursor;
            while ahead.take("+") && ahead.skip_blanks().starts_with('"') {
                quoted += ahead.take_enclosed('"', '"')?;
                self.cursor = ahead;
            }
            return Ok(without_entities(&unescaped(&quoted)));
        }

        let unsigned = rest.strip_prefix('-').unwrap_or(rest);
        if !unsigned.starts_with(is_in_word) {
            return Err(self.cursor.unexpected("DOT"));
        }
        let after = unsigned.trim_start_matches(is_in_word);
        Ok(self.cursor.take_bytes(rest.len() - after.len()).to_owned())
    }

    /// Reads every `[key=value, …]` that comes next.
    fn attributes(&mut self) -> Result<Vec<Attribute>> {
        let mut attributes = Vec::new();
        while self.cursor.take("[") {
            let bracket = self.cursor.at - 1..self.cursor.at;
            while !self.cursor.take("]") {
                let rest = self.cursor.rest();
                if rest.is_empty() || rest.starts_with(['[', '}']) || rest.starts_with("->") {
                    return Err(Error::unclosed("[", "]").at(bracket));
                }
                let start = self.cursor.at;
                let key = self.id()?;
                let value = if self.cursor.take("=") {
                    self.id()?
                } else {
                    String::new()
                };
                let span = self.cursor.span_from(start);
                attributes.push(Attribute { key, value, span });
                if !self.cursor.take(",") {
                    self.cursor.take(";");
                }
            }
        }
        Ok(attributes)
    }

    /// Reads the statements after an opening brace, and gives the nodes that they name.
    fn block(
        &mut self,
        mut defaults: Defaults,
        name: Option<Written>,
        depth: usize,
    ) -> Result<Vec<u32>> {
        let opening_brace = self.cursor.at - 1..self.cursor.at;
        let mut members = Vec::new();
        let mut block = Block::default();
        while !self.cursor.take("}") {
            if self.cursor.rest().is_empty() || depth > MOST_NESTED_SUBGRAPHS {
                return Err(Error::unclosed("{", "}").at(opening_brace));
            }
            if self.take_keyword("node") {
                for attribute in self.attributes()? {
                    attribute.apply_to_node(&mut defaults.node, &mut self.sketch.ledger);
                }
            } else if self.take_keyword("edge") {
                for attribute in self.attributes()? {
                    attribute.apply_to_edge(&mut defaults.edge, &mut self.sketch.ledger);
                }
            } else if self.take_keyword("graph") {
                for attribute in self.attributes()? {
                    attribute.apply_to_block(&mut block, &mut self.sketch.ledger);
                }
            } else if let Some(setting) = self.take_setting()? {
                setting.apply_to_block(&mut block, &mut self.sketch.ledger);
            } else if !self.cursor.take(";") {
                members.extend(self.nodes_and_edges(&defaults, depth)?);
            }
        }

        let mut listed = BTreeSet::new();
        members.retain(|&node| listed.insert(node));
        if depth > 0 {
            block.title = block.title.or(name);
            self.group(&members, &block, opening_brace.start as u32);
        } else if let Some(title) = block.title {
            self.sketch.add_remark(title);
        }
        Ok(members)
    }

    /// Gives the members of a subgraph what it says of them. `number` tells it from the others.
    fn group(&mut self, members: &[u32], subgraph: &Block, number: u32) {
        for &member in members {
            if let Some(title) = &subgraph.title {
                self.sketch.put_in_group(member, title);
            }
            if subgraph.is_one_rank {
                self.sketch.nodes[member as usize].rank = Some(number);
            }
        }
    }

    /// Takes a `key = value` that stands alone as a statement, if that comes next.
    fn take_setting(&mut self) -> Result<Option<Attribute>> {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let start = ahead.at;
        let key = ahead.take_while(is_in_word).to_owned();
        if key.is_empty() || !ahead.take("=") {
            return Ok(None);
        }

        self.cursor = ahead;
        let value = self.id()?;
        let span = self.cursor.span_from(start);
        Ok(Some(Attribute { key, value, span }))
    }

    /// Reads `a […]` or `a -> b -> c […]`, and gives the nodes that it names.
    fn nodes_and_edges(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<u32>> {
        let start = self.cursor.at;
        let mut ends = vec![self.edge_end(defaults, depth)?];
        while self.cursor.take("->") || self.cursor.take("--") {
            ends.push(self.edge_end(defaults, depth)?);
        }
        let attributes = self.attributes()?;

        if let [nodes] = &ends[..] {
            for &node in nodes {
                self.describe(node, &attributes);
            }
        } else {
            let mut edge = defaults.edge.clone();
            for attribute in &attributes {
                attribute.apply_to_edge(&mut edge, &mut self.sketch.ledger);
            }
            finish_edge(&mut edge, &mut self.sketch.ledger);
            let span = self.cursor.span_from(start);
            for pair in ends.windows(2) {
                self.sketch.join(&pair[0], &pair[1], &edge, span.clone())?;
            }
        }
        Ok(ends.concat())
    }

    fn describe(&mut self, node: u32, attributes: &[Attribute]) {
        for attribute in attributes {
            if let Some(caption) = attribute.caption() {
                self.sketch.set_caption(node, caption);
            } else {
                let look = &mut self.sketch.nodes[node as usize].look;
                attribute.apply_to_node(look, &mut self.sketch.ledger);
            }
        }
    }

    /// Reads one end of an edge: a subgraph, or nodes with commas between them.
    fn edge_end(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<u32>> {
        let mut name = None;
        if self.take_keyword("subgraph") && !self.cursor.skip_blanks().starts_with('{') {
            name = Some(self.written_id()?);
        }
        if self.cursor.take("{") {
            return self.block(defaults.clone(), name, depth + 1);
        }

        let mut nodes = vec![self.node(&defaults.node)?];
        while self.cursor.take(",") {
            nodes.push(self.node(&defaults.node)?);
        }
        Ok(nodes)
    }

    fn written_id(&mut self) -> Result<Written> {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        let id = self.id()?;
        Ok(Written::new(&id, self.cursor.span_from(start)))
    }

    fn node(&mut self, default_look: &Look) -> Result<u32> {
        let id = self.written_id()?;
        let node = self.sketch.node(&id.text, id.span, default_look)?;

        // Ports only say where an edge touches the node.
        while self.cursor.take(":") {
            self.id()?;
        }
        Ok(node)
    }
}
