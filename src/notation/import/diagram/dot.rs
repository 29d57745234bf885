//! Graphviz's DOT language.

use std::collections::BTreeSet;

use super::caption::{without_entities, without_tags};
use super::cursor::Cursor;
use super::sketch::{Look, Shape, Sketch};
use crate::error::{Error, Result};
use crate::notation::choose::Found;
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::lexer::{is_blank, lines};

const COMMENTS: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/"), ("#", "\n")];
const MOST_SUBGRAPHS: usize = 64;

/// Every graph that starts a line, or a program's string.
pub(crate) fn find(text: &str) -> Vec<Found> {
    let (mut found, mut end) = (Vec::new(), 0);
    for line in lines(text) {
        let content = text[line.clone()].rsplit(['`']).next().unwrap_or_default();
        let content = ["\"\"\"", "'''"]
            .iter()
            .find_map(|quotes| content.split_once(quotes))
            .map_or(content, |split| split.1);
        let content = content.trim_start_matches(is_blank);
        let start = line.end - content.len();
        if start < end || !content.starts_with(['s', 'd', 'g', 'S', 'D', 'G']) {
            continue;
        }
        let mut reader = Reader {
            cursor: Cursor {
                text,
                at: start,
                comments: COMMENTS,
            },
            sketch: Sketch::default(),
        };
        if let Some(name) = reader.header() {
            reader.sketch.is_ours =
                name == "minimax" && reader.cursor.rest().starts_with("\n  ordering=out;\n");
            let outcome = reader
                .block([Look::default(), Look::default()], 0)
                .map(drop);
            end = reader.cursor.at;
            found.push(reader.sketch.found(&name, start..end, outcome));
        }
    }
    found
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || "_.".contains(character)
        || !(character.is_ascii() || is_blank(character))
}

/// Only these are escapes; `\N`, which stands for the node's id, is left for the label's reader.
fn unescaped(quoted: &str) -> String {
    let plain = |piece: &str| {
        let piece = piece.replace("\\\n", "").replace("\\\"", "\"");
        ["\\n", "\\l", "\\r"]
            .iter()
            .fold(piece, |piece, escape| piece.replace(escape, "\n"))
    };
    quoted
        .split("\\\\")
        .map(plain)
        .collect::<Vec<_>>()
        .join("\\")
}

impl Reader<'_> {
    fn keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = self.cursor;
        ahead.ahead();
        let is_there = ahead.take_while(&is_in_word).eq_ignore_ascii_case(keyword);
        if is_there {
            self.cursor = ahead;
        }
        is_there
    }

    /// The graph's name, once its brace is open.
    fn header(&mut self) -> Option<String> {
        self.sketch.is_strict = self.keyword("strict");
        self.sketch.is_undirected = self.keyword("graph");
        (self.sketch.is_undirected || self.keyword("digraph")).then_some(())?;
        let name = if self.cursor.ahead().starts_with('{') {
            String::new()
        } else {
            self.id().ok()?
        };
        self.cursor.take("{").then_some(name)
    }

    fn id(&mut self) -> Result<String> {
        let rest = self.cursor.ahead();
        if rest.starts_with('<') {
            return Ok(without_entities(&without_tags(
                &self.cursor.enclosed('<', '>')?.replace('\n', ""),
            )));
        } else if rest.starts_with('"') {
            let mut quoted = self.cursor.enclosed('"', '"')?.to_owned();
            while self.cursor.take("+") && self.cursor.ahead().starts_with('"') {
                quoted += self.cursor.enclosed('"', '"')?;
            }
            return Ok(without_entities(&unescaped(&quoted)));
        }
        let sign = usize::from(rest.starts_with('-'));
        let length = rest[sign..]
            .find(|c| !is_in_word(c))
            .unwrap_or(rest.len() - sign);
        if length == 0 {
            Err(self.cursor.unexpected("DOT"))
        } else {
            Ok(self.cursor.take_bytes(sign + length).to_owned())
        }
    }

    fn attributes(&mut self, look: &mut Look) -> Result<()> {
        while self.cursor.take("[") {
            while !self.cursor.take("]") {
                let key = self.id()?;
                let value = if self.cursor.take("=") {
                    self.id()?
                } else {
                    String::new()
                };
                let _ = self.cursor.take(",") || self.cursor.take(";");
                match key.as_str() {
                    "label" => look.caption = (value != "\\N").then_some(value),
                    "xlabel" | "taillabel" | "headlabel" | "class" | "player" | "type"
                    | "group" => {
                        look.player = player_in(&value).or(look.player);
                        if key.ends_with("label") && look.player.is_none() {
                            look.aside = Some(value);
                        }
                    }
                    "shape" => look.shape = Shape::named(&value),
                    "orientation" => look.is_upside_down = value.starts_with("180"),
                    "style" => look.is_hidden = value.contains("invis"),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// The statements up to the closing brace, given the default looks of nodes and of edges. Gives their nodes.
    fn block(&mut self, mut defaults: [Look; 2], depth: usize) -> Result<Vec<u32>> {
        let opening = self.cursor.at - 1..self.cursor.at;
        let (mut members, mut own) = (Vec::new(), Look::default());
        while !self.cursor.take("}") {
            if self.cursor.rest().is_empty() || depth > MOST_SUBGRAPHS {
                return Err(Error::unclosed("{", "}").at(opening));
            } else if self.keyword("node") {
                self.attributes(&mut defaults[0])?;
            } else if self.keyword("edge") {
                self.attributes(&mut defaults[1])?;
            } else if self.keyword("graph") {
                self.attributes(&mut own)?;
            } else if !self.cursor.take(";") && !self.setting(&mut own)? {
                members.extend(self.statement(&defaults, depth)?);
            }
        }
        // A cluster labelled MIN holds MIN's nodes.
        let player = if depth > 0 {
            own.caption.as_deref().and_then(player_phrase)
        } else {
            None
        };
        let mut listed = BTreeSet::new();
        members.retain(|&node| listed.insert(node));
        for &member in &members {
            let look = self.sketch.look(member);
            look.player = look.player.or(player);
        }
        Ok(members)
    }

    /// Takes `key = value`, if that comes next.
    fn setting(&mut self, graph: &mut Look) -> Result<bool> {
        let before = self.cursor;
        self.cursor.ahead();
        let key = self.cursor.take_while(&is_in_word);
        if key.is_empty() || !self.cursor.take("=") {
            self.cursor = before;
            return Ok(false);
        }
        let value = self.id()?;
        if key == "label" {
            graph.caption = Some(value);
        }
        Ok(true)
    }

    fn statement(&mut self, defaults: &[Look; 2], depth: usize) -> Result<Vec<u32>> {
        let mut ends = vec![self.end(defaults, depth)?];
        while self.cursor.take("->") || self.cursor.take("--") {
            ends.push(self.end(defaults, depth)?);
        }
        let (before, mut edge) = (self.cursor, defaults[1].clone());
        self.attributes(&mut edge)?;
        edge.caption = edge.caption.or(edge.aside.take());
        for pair in ends.windows(2) {
            self.sketch.join(&pair[0], &pair[1], &edge)?;
        }
        if let [nodes] = &ends[..] {
            for &node in nodes {
                let mut look = std::mem::take(self.sketch.look(node));
                self.cursor = before;
                self.attributes(&mut look)?;
                *self.sketch.look(node) = look;
            }
        }
        Ok(ends.concat())
    }

    /// One end of an edge: a subgraph, or nodes with commas between.
    fn end(&mut self, defaults: &[Look; 2], depth: usize) -> Result<Vec<u32>> {
        if self.keyword("subgraph") && !self.cursor.ahead().starts_with('{') {
            self.id()?;
        }
        if self.cursor.take("{") {
            return self.block(defaults.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.cursor.take(",") {
            self.cursor.ahead();
            let (offset, id) = (self.cursor.at, self.id()?);
            nodes.push(self.sketch.node(&id, offset, &defaults[0])?);
            // Ports only say where an edge touches the node.
            while self.cursor.take(":") {
                self.id()?;
            }
        }
        Ok(nodes)
    }
}
