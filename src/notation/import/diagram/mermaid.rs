//! Mermaid's flowcharts.

use super::caption::{without_entities, without_tags};
use super::cursor::Cursor;
use super::sketch::{Look, Shape, Sketch};
use crate::error::{Error, Result};
use crate::notation::choose::Found;
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::lexer::lines;

const COMMENTS: &[(&str, &str)] = &[("%%", "\n")];

/// How a node's text is opened and closed, longest first.
const SHAPES: [(&str, &str, Shape); 13] = [
    ("(((", ")))", Shape::Circle),
    ("((", "))", Shape::Circle),
    ("([", "])", Shape::Other),
    ("[[", "]]", Shape::Square),
    ("[(", ")]", Shape::Other),
    ("{{", "}}", Shape::Other),
    ("[/", "]", Shape::Up),
    ("[\\", "]", Shape::Down),
    ("[", "]", Shape::Square),
    ("(", ")", Shape::Other),
    ("{", "}", Shape::Diamond),
    (">", "]", Shape::Other),
    ("@{", "}", Shape::Other),
];

/// How many bytes of the line are a header such as `flowchart TD`.
fn header_length(line: &str) -> Option<usize> {
    let header = line.split(';').next()?;
    let mut words = header.split("%%").next()?.split_whitespace();
    let is_direction = |word: &str| ["TD", "TB", "BT", "LR", "RL"].contains(&word);
    let is_header = match words.next()? {
        "flowchart" => words.next().is_none_or(is_direction),
        "graph" => words.next().is_some_and(is_direction),
        _ => false,
    };
    (is_header && words.next().is_none()).then_some(header.len())
}

/// Every flowchart of a text, which may be Markdown or HTML.
pub(crate) fn find(text: &str) -> Vec<Found> {
    let headers =
        lines(text).filter_map(|line| Some(line.start..line.start + header_length(&text[line])?));
    headers
        .map(|header| read(text, header.start, header.end))
        .collect()
}

/// The flowchart whose header starts at `start`, and whose statements start at `at`.
pub(crate) fn read(text: &str, start: usize, at: usize) -> Found {
    let mut reader = Reader {
        cursor: Cursor {
            text,
            at,
            comments: COMMENTS,
        },
        sketch: Sketch::default(),
        groups: vec![],
    };
    let outcome = reader.statements();
    reader.sketch.found(
        "",
        start..text[..reader.cursor.at].trim_end().len().max(start),
        outcome,
    )
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
    /// The look that each open subgraph gives its nodes.
    groups: Vec<Look>,
}

fn plain(text: &str) -> String {
    let text = text
        .trim()
        .trim_matches('"')
        .trim_matches('`')
        .replace("**", "")
        .replace("\\n", "\n");
    without_entities(&without_tags(&text).replace("#quot;", "\""))
}

impl<'a> Reader<'a> {
    fn statements(&mut self) -> Result<()> {
        loop {
            let rest = self.cursor.ahead();
            let line = &rest[..rest.find(['\n', ';']).unwrap_or(rest.len())];
            if rest.is_empty()
                || rest.starts_with(['`', '<', '~', '"', '\''])
                || header_length(line).is_some()
            {
                return Ok(());
            }
            let (first, arguments) = line
                .trim_end()
                .split_once([' ', '\t'])
                .unwrap_or((line.trim_end(), ""));
            match first {
                "subgraph" => {
                    let title = arguments.rsplit('[').next().unwrap_or_default();
                    self.groups.push(Look {
                        player: player_phrase(title),
                        ..Look::default()
                    });
                }
                "end" => drop(self.groups.pop()),
                "class" => {
                    let (ids, class) = arguments.rsplit_once(' ').unwrap_or_default();
                    for id in ids.split([',', ' ']).filter(|id| !id.is_empty()) {
                        let node = self.sketch.node(id, self.cursor.at, &Look::default())?;
                        let look = self.sketch.look(node);
                        look.player = player_in(class).or(look.player);
                    }
                }
                "" | "classDef" | "style" | "linkStyle" | "click" | "direction" | "accTitle:"
                | "accDescr:" => {}
                _ => {
                    self.chain()?;
                    continue;
                }
            }
            self.cursor.take_bytes(line.len());
            self.cursor.take(";");
        }
    }

    fn chain(&mut self) -> Result<()> {
        let mut parents = self.nodes()?;
        while let Some(edge) = self.link()? {
            let children = self.nodes()?;
            self.sketch.join(&parents, &children, &edge)?;
            parents = children;
        }
        Ok(())
    }

    fn nodes(&mut self) -> Result<Vec<u32>> {
        let mut nodes = vec![self.node()?];
        while self.cursor.take("&") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn id(&mut self) -> &'a str {
        let rest = self.cursor.rest();
        let is_inside = |at: usize, c: char| {
            c.is_alphanumeric()
                || c == '_'
                || ("-.".contains(c) && rest[at + 1..].starts_with(char::is_alphanumeric))
        };
        self.cursor.take_bytes(
            rest.char_indices()
                .find(|&(at, c)| !is_inside(at, c))
                .map_or(rest.len(), |(at, _)| at),
        )
    }

    /// The text up to `close`, which does not count inside quotes.
    fn text_until(&mut self, open: &str, close: &str) -> Result<&'a str> {
        let (rest, at) = (self.cursor.rest(), self.cursor.at);
        let quoted = rest
            .trim_start()
            .strip_prefix('"')
            .and_then(|inside| inside.split_once('"'));
        let skipped = quoted.map_or(0, |(_, after)| rest.len() - after.len());
        let end = rest[skipped..]
            .find(close)
            .ok_or_else(|| Error::unclosed(open, close).at(at - open.len()..at))?;
        Ok(&self.cursor.take_bytes(skipped + end + close.len())[..skipped + end])
    }

    fn node(&mut self) -> Result<u32> {
        self.cursor.ahead();
        let (offset, id) = (self.cursor.at, self.id());
        if id.is_empty() {
            return Err(self.cursor.unexpected("Mermaid"));
        }
        let node = self.sketch.node(id, offset, &Look::default())?;
        let mut look = std::mem::take(self.sketch.look(node));
        look.player = look
            .player
            .or(self.groups.last().and_then(|group| group.player));
        self.cursor.take_while(&|c| c == ' ');
        if let Some(&(open, close, shape)) = SHAPES
            .iter()
            .find(|(open, ..)| self.cursor.rest().starts_with(open))
        {
            self.cursor.take(open);
            let text = self.text_until(open, close)?;
            if open == "@{" {
                let member = |key: &str| {
                    let value = text.split_once(key)?.1.trim_start();
                    value
                        .strip_prefix('"')
                        .map_or(value.split(',').next(), |quoted| quoted.split('"').next())
                };
                look.shape = member("shape:").map_or(look.shape, |name| Shape::named(name.trim()));
                look.caption = member("label:").map(plain).or(look.caption);
            } else {
                // Slants that lean the same way make a parallelogram.
                let is_slanted = matches!(shape, Shape::Up | Shape::Down);
                look.shape = if is_slanted && text.ends_with(&open[1..]) {
                    Shape::Other
                } else {
                    shape
                };
                look.caption = Some(plain(if is_slanted {
                    text.trim_end_matches(['/', '\\'])
                } else {
                    text
                }));
            }
        }
        if self.cursor.take(":::") {
            look.player = player_in(self.id()).or(look.player);
        }
        *self.sketch.look(node) = look;
        Ok(node)
    }

    /// `-->`, `-.-`, `==>` and the like, with `|text|` after it or `-- text` before.
    fn link(&mut self) -> Result<Option<Look>> {
        let rest = self.cursor.ahead();
        if !["--", "==", "-.", "~~~"]
            .iter()
            .any(|start| rest.starts_with(start))
            || rest.starts_with("~~~\n")
        {
            return Ok(None);
        }
        let is_stroke = |c: char| "-=.~".contains(c);
        let stroke = self.cursor.take_while(&is_stroke);
        let mut edge = Look {
            is_hidden: stroke.starts_with('~'),
            ..Look::default()
        };
        if stroke.len() == 2 && !self.cursor.rest().starts_with('>') && !self.has_end_mark() {
            edge.caption = Some(plain(
                self.text_until(stroke, if stroke == "-." { ".-" } else { stroke })?,
            ));
            self.cursor.take_while(&is_stroke);
        }
        if self.cursor.rest().starts_with('>') || self.has_end_mark() {
            self.cursor.take_bytes(1);
        }
        if self.cursor.take("|") {
            edge.caption = Some(plain(self.text_until("|", "|")?));
        }
        Ok(Some(edge))
    }

    /// A cross or a ring ends the link.
    fn has_end_mark(&self) -> bool {
        self.cursor
            .rest()
            .strip_prefix(['x', 'o'])
            .is_some_and(|after| after.starts_with([' ', '|']))
    }
}
