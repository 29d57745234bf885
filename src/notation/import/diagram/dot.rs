//! Graphviz's DOT language.

use std::collections::BTreeSet;

use super::cursor::{Comment, Cursor};
use super::html::{without_entities, without_tags};
use super::look::{Author, Look, Shape};
use super::meaning::interpret;
use super::sketch::{Interpret, Sketch};
use crate::error::{Error, Result};
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::import::found::Found;
use crate::notation::lexer::{is_blank, lines};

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

        let mut reader = Reader {
            cursor: Cursor::new(text, start, COMMENTS),
            sketch: Sketch::default(),
        };
        let Some(name) = reader.header() else {
            continue;
        };
        if name == OUR_GRAPH_NAME && reader.cursor.rest().starts_with(OUR_FIRST_LINE) {
            reader.sketch.author = Author::ThisTool;
        }

        let outcome = reader.block(Defaults::default(), 0);
        read_until = reader.cursor.at;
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

/// One `key=value` between square brackets.
struct Attribute {
    key: String,
    value: String,
}

fn apply_attributes(attributes: &[Attribute], look: &mut Look) {
    for Attribute { key, value } in attributes {
        match key.as_str() {
            "label" if value == "\\N" => look.caption = None,
            "label" => look.caption = Some(value.clone()),
            "xlabel" | "taillabel" | "headlabel" => {
                look.player = player_in(value).or(look.player);
                if look.player.is_none() {
                    look.aside = Some(value.clone());
                }
            }
            "class" | "player" | "type" | "group" => look.player = player_in(value).or(look.player),
            "shape" => {
                look.shape = Shape::named(value);
                look.written_shape = value.to_lowercase();
            }
            "peripheries" => look.is_doubled = value.parse().is_ok_and(|count: u32| count > 1),
            "orientation" => look.is_upside_down = value.starts_with("180"),
            "style" => look.is_hidden = value.contains("invis"),
            _ => {}
        }
    }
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

impl Reader<'_> {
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
            return Ok(without_entities(&without_tags(&html)));
        }
        if rest.starts_with('"') {
            let mut quoted = self.cursor.take_enclosed('"', '"')?.to_owned();
            while self.cursor.take("+") && self.cursor.skip_blanks().starts_with('"') {
                quoted += self.cursor.take_enclosed('"', '"')?;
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
            while !self.cursor.take("]") {
                let key = self.id()?;
                let value = if self.cursor.take("=") {
                    self.id()?
                } else {
                    String::new()
                };
                attributes.push(Attribute { key, value });
                if !self.cursor.take(",") {
                    self.cursor.take(";");
                }
            }
        }
        Ok(attributes)
    }

    /// Reads the statements after an opening brace, and gives the nodes that they name.
    fn block(&mut self, mut defaults: Defaults, depth: usize) -> Result<Vec<u32>> {
        let opening_brace = self.cursor.at - 1..self.cursor.at;
        let mut members = Vec::new();
        let mut block_look = Look::default();
        while !self.cursor.take("}") {
            if self.cursor.rest().is_empty() || depth > MOST_NESTED_SUBGRAPHS {
                return Err(Error::unclosed("{", "}").at(opening_brace));
            }
            if self.take_keyword("node") {
                apply_attributes(&self.attributes()?, &mut defaults.node);
            } else if self.take_keyword("edge") {
                apply_attributes(&self.attributes()?, &mut defaults.edge);
            } else if self.take_keyword("graph") {
                apply_attributes(&self.attributes()?, &mut block_look);
            } else if !self.cursor.take(";") && !self.take_setting(&mut block_look)? {
                members.extend(self.nodes_and_edges(&defaults, depth)?);
            }
        }

        let mut listed = BTreeSet::new();
        members.retain(|&node| listed.insert(node));

        // A cluster labelled MIN holds MIN's nodes.
        let is_subgraph = depth > 0;
        if is_subgraph && let Some(player) = block_look.caption.as_deref().and_then(player_phrase) {
            for &member in &members {
                self.sketch.look_mut(member).player.get_or_insert(player);
            }
        }
        Ok(members)
    }

    /// Takes a `key = value` that stands alone as a statement, if that comes next.
    fn take_setting(&mut self, block_look: &mut Look) -> Result<bool> {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let key = ahead.take_while(is_in_word);
        if key.is_empty() || !ahead.take("=") {
            return Ok(false);
        }

        self.cursor = ahead;
        let value = self.id()?;
        if key == "label" {
            block_look.caption = Some(value);
        }
        Ok(true)
    }

    /// Reads `a […]` or `a -> b -> c […]`, and gives the nodes that it names.
    fn nodes_and_edges(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<u32>> {
        let mut ends = vec![self.edge_end(defaults, depth)?];
        while self.cursor.take("->") || self.cursor.take("--") {
            ends.push(self.edge_end(defaults, depth)?);
        }
        let attributes = self.attributes()?;

        if let [nodes] = &ends[..] {
            for &node in nodes {
                apply_attributes(&attributes, self.sketch.look_mut(node));
            }
        } else {
            let mut edge = defaults.edge.clone();
            apply_attributes(&attributes, &mut edge);
            edge.caption = edge.caption.or(edge.aside.take());
            for pair in ends.windows(2) {
                self.sketch.join(&pair[0], &pair[1], &edge)?;
            }
        }
        Ok(ends.concat())
    }

    /// Reads one end of an edge: a subgraph, or nodes with commas between them.
    fn edge_end(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<u32>> {
        let is_named_subgraph =
            self.take_keyword("subgraph") && !self.cursor.skip_blanks().starts_with('{');
        if is_named_subgraph {
            self.id()?;
        }
        if self.cursor.take("{") {
            return self.block(defaults.clone(), depth + 1);
        }

        let mut nodes = vec![self.node(&defaults.node)?];
        while self.cursor.take(",") {
            nodes.push(self.node(&defaults.node)?);
        }
        Ok(nodes)
    }

    fn node(&mut self, default_look: &Look) -> Result<u32> {
        self.cursor.skip_blanks();
        let offset = self.cursor.at;
        let id = self.id()?;
        let node = self.sketch.node(&id, offset, default_look)?;

        // Ports only say where an edge touches the node.
        while self.cursor.take(":") {
            self.id()?;
        }
        Ok(node)
    }
}
