//! Mermaid's flowcharts.

use std::ops::Range;

use super::cursor::{Comment, Cursor};
use super::html::{without_entities, without_tags};
use super::look::{Look, Shape};
use super::meaning::interpret;
use super::sketch::{Interpret, Sketch};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::import::found::Found;
use crate::notation::lexer::lines;

const COMMENTS: &[Comment] = &[Comment::line("%%")];

const DIRECTIONS: &[&str] = &["TD", "TB", "BT", "LR", "RL"];

/// A fence of Markdown, a tag of HTML or a program's quote ends the flowchart that it holds.
const ENDINGS: &[char] = &['`', '<', '~', '"', '\''];

/// The first words of statements that say nothing about the game.
const COSMETIC_STATEMENTS: &[&str] = &[
    "classDef",
    "style",
    "linkStyle",
    "click",
    "direction",
    "accTitle:",
    "accDescr:",
];

const LINK_OPENINGS: &[&str] = &["--", "==", "-.", "~~~"];

/// The brackets round a node's text, which give the node its shape.
struct Brackets {
    open: &'static str,
    close: &'static str,
    shape: Shape,
}

impl Brackets {
    const fn new(open: &'static str, close: &'static str, shape: Shape) -> Self {
        Self { open, close, shape }
    }
}

/// The longest come first, so that `((` is not taken for `(`.
const BRACKETS: &[Brackets] = &[
    Brackets::new("(((", ")))", Shape::Circle),
    Brackets::new("((", "))", Shape::Circle),
    Brackets::new("([", "])", Shape::Other),
    Brackets::new("[[", "]]", Shape::Square),
    Brackets::new("[(", ")]", Shape::Other),
    Brackets::new("{{", "}}", Shape::Other),
    Brackets::new("[/", "]", Shape::Up),
    Brackets::new("[\\", "]", Shape::Down),
    Brackets::new("[", "]", Shape::Square),
    Brackets::new("(", ")", Shape::Other),
    Brackets::new("{", "}", Shape::Diamond),
    Brackets::new(">", "]", Shape::Other),
];

/// Every flowchart of a text, which may be Markdown or HTML.
pub(super) fn find(text: &str) -> Vec<Found> {
    find_with(text, interpret)
}

pub(super) fn find_with<T>(text: &str, interpret: Interpret<T>) -> Vec<T> {
    let mut found = Vec::new();
    for line in lines(text) {
        if let Some(length) = header_length(&text[line.clone()]) {
            found.push(read_with(text, line.start..line.start + length, interpret));
        }
    }
    found
}

/// The flowchart whose statements follow the span `header`, which may be empty.
pub(super) fn read(text: &str, header: Range<usize>) -> Found {
    read_with(text, header, interpret)
}

pub(super) fn read_with<T>(text: &str, header: Range<usize>, interpret: Interpret<T>) -> T {
    let mut reader = Reader {
        cursor: Cursor::new(text, header.end, COMMENTS),
        sketch: Sketch::default(),
        subgraph_players: Vec::new(),
    };
    let outcome = reader.statements();

    let end = text[..reader.cursor.at].trim_end().len().max(header.start);
    let sketch = outcome.map(|()| reader.sketch);
    interpret(sketch, "", header.start..end)
}

/// How many bytes of the line are a header such as `flowchart TD`.
fn header_length(line: &str) -> Option<usize> {
    let header = line.split(';').next()?;
    let without_comment = header.split("%%").next()?;
    let mut words = without_comment.split_whitespace();

    let is_direction = |word: &str| DIRECTIONS.contains(&word);
    let is_header = match words.next()? {
        "flowchart" => words.next().is_none_or(is_direction),
        "graph" => words.next().is_some_and(is_direction),
        _ => false,
    };
    (is_header && words.next().is_none()).then_some(header.len())
}

/// The text that a label shows, without its quotes, its Markdown and its HTML.
fn plain(label: &str) -> String {
    let unquoted = label.trim().trim_matches('"').trim_matches('`');
    let html = unquoted.replace("**", "").replace("\\n", "\n");
    without_entities(&without_tags(&html).replace("#quot;", "\""))
}

/// The value that follows `key` in a node's `@{ shape: tri, label: "B" }`.
fn property<'a>(properties: &'a str, key: &str) -> Option<&'a str> {
    let (_, after_key) = properties.split_once(key)?;
    let value = after_key.trim_start();
    match value.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => value.split(',').next(),
    }
}

fn apply_properties(properties: &str, look: &mut Look) {
    if let Some(name) = property(properties, "shape:") {
        look.shape = Shape::named(name.trim());
        look.written_shape = name.trim().to_owned();
    }
    if let Some(label) = property(properties, "label:") {
        look.caption = Some(plain(label));
    }
}

fn apply_brackets(brackets: &Brackets, mut text: &str, look: &mut Look) {
    look.shape = brackets.shape;
    look.written_shape = brackets.open.to_owned();
    if matches!(brackets.shape, Shape::Up | Shape::Down) {
        // Slants that lean the same way, as in `[/text/]`, make a parallelogram.
        let first_slant = brackets.open.trim_start_matches('[');
        if text.ends_with(first_slant) {
            look.shape = Shape::Other;
        }
        text = text.trim_end_matches(['/', '\\']);
    }
    look.caption = Some(plain(text));
}

fn is_in_stroke(character: char) -> bool {
    "-=.~".contains(character)
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
    /// For each open subgraph, the player that its title names.
    subgraph_players: Vec<Option<Player>>,
}

impl<'a> Reader<'a> {
    fn statements(&mut self) -> Result<()> {
        loop {
            let rest = self.cursor.skip_blanks();
            let statement = rest.split(['\n', ';']).next().unwrap_or_default();
            let starts_another_chart = header_length(statement).is_some();
            if rest.is_empty() || rest.starts_with(ENDINGS) || starts_another_chart {
                return Ok(());
            }

            if self.apply_keyword_statement(statement.trim_end())? {
                self.cursor.take_bytes(statement.len());
                self.cursor.take(";");
            } else {
                self.chain()?;
            }
        }
    }

    /// Deals with a statement that is empty or starts with a keyword. Gives false for any other.
    fn apply_keyword_statement(&mut self, statement: &str) -> Result<bool> {
        let (keyword, arguments) = statement.split_once([' ', '\t']).unwrap_or((statement, ""));
        match keyword {
            "subgraph" => {
                let title = arguments.rsplit('[').next().unwrap_or_default();
                self.subgraph_players.push(player_phrase(title));
            }
            "end" => {
                self.subgraph_players.pop();
            }
            "class" => self.apply_class(arguments)?,
            _ => return Ok(keyword.is_empty() || COSMETIC_STATEMENTS.contains(&keyword)),
        }
        Ok(true)
    }

    /// The class in `class B,C min` may name a player.
    fn apply_class(&mut self, arguments: &str) -> Result<()> {
        let (ids, class) = arguments.rsplit_once(' ').unwrap_or_default();
        for id in ids.split([',', ' ']).filter(|id| !id.is_empty()) {
            let node = self.sketch.node(id, self.cursor.at, &Look::default())?;
            let look = self.sketch.look_mut(node);
            look.player = player_in(class).or(look.player);
        }
        Ok(())
    }

    /// Reads nodes and the links between them, as in `A --> B & C --> D`.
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

    fn node(&mut self) -> Result<u32> {
        self.cursor.skip_blanks();
        let offset = self.cursor.at;
        let id = self.id();
        if id.is_empty() {
            return Err(self.cursor.unexpected("Mermaid"));
        }

        let node = self.sketch.node(id, offset, &Look::default())?;
        if let Some(&Some(player)) = self.subgraph_players.last() {
            self.sketch.look_mut(node).player.get_or_insert(player);
        }
        self.shape_and_caption(node)?;

        let has_class = self.cursor.take(":::");
        if has_class && let Some(player) = player_in(self.id()) {
            self.sketch.look_mut(node).player = Some(player);
        }
        Ok(node)
    }

    /// A dash or a dot is part of an id only before a letter or a digit. Elsewhere it is a link's.
    fn id(&mut self) -> &'a str {
        let rest = self.cursor.rest();
        for (at, character) in rest.char_indices() {
            let joins_words =
                "-.".contains(character) && rest[at + 1..].starts_with(char::is_alphanumeric);
            if !(character.is_alphanumeric() || character == '_' || joins_words) {
                return self.cursor.take_bytes(at);
            }
        }
        self.cursor.take_bytes(rest.len())
    }

    /// Reads the brackets after a node's id, if there are any.
    fn shape_and_caption(&mut self, node: u32) -> Result<()> {
        self.cursor.take_while(|c| c == ' ');
        let rest = self.cursor.rest();
        if rest.starts_with("@{") {
            self.cursor.take("@{");
            let properties = self.text_until("@{", "}")?;
            apply_properties(properties, self.sketch.look_mut(node));
        } else if let Some(brackets) = BRACKETS.iter().find(|pair| rest.starts_with(pair.open)) {
            self.cursor.take(brackets.open);
            let text = self.text_until(brackets.open, brackets.close)?;
            apply_brackets(brackets, text, self.sketch.look_mut(node));
        }
        Ok(())
    }

    /// Reads from just after `open` through to `close`, which does not count inside quotes.
    fn text_until(&mut self, open: &str, close: &str) -> Result<&'a str> {
        let rest = self.cursor.rest();
        let mut quoted_length = 0;
        if let Some(inside) = rest.trim_start().strip_prefix('"')
            && let Some((_, after)) = inside.split_once('"')
        {
            quoted_length = rest.len() - after.len();
        }

        let Some(unquoted_length) = rest[quoted_length..].find(close) else {
            let opening = self.cursor.at - open.len()..self.cursor.at;
            return Err(Error::unclosed(open, close).at(opening));
        };
        let text = self.cursor.take_bytes(quoted_length + unquoted_length);
        self.cursor.take_bytes(close.len());
        Ok(text)
    }

    /// Reads `-->`, `-.-`, `==>` and the like, with `|text|` after it or `-- text` before it.
    fn link(&mut self) -> Result<Option<Look>> {
        let rest = self.cursor.skip_blanks();
        let starts_link = LINK_OPENINGS
            .iter()
            .any(|opening| rest.starts_with(opening));
        let is_markdown_fence = rest.starts_with("~~~\n");
        if !starts_link || is_markdown_fence {
            return Ok(None);
        }

        let stroke = self.cursor.take_while(is_in_stroke);
        let mut edge = Look {
            is_hidden: stroke.starts_with('~'),
            ..Look::default()
        };

        let opens_text = stroke.len() == "--".len() && !self.is_at_link_tip();
        if opens_text {
            let closing_stroke = if stroke == "-." { ".-" } else { stroke };
            edge.caption = Some(plain(self.text_until(stroke, closing_stroke)?));
            self.cursor.take_while(is_in_stroke);
        }
        if self.is_at_link_tip() {
            self.cursor.take_character();
        }
        if self.cursor.take("|") {
            edge.caption = Some(plain(self.text_until("|", "|")?));
        }
        Ok(Some(edge))
    }

    /// Whether an arrowhead, a cross or a ring comes next.
    fn is_at_link_tip(&self) -> bool {
        let rest = self.cursor.rest();
        match rest.strip_prefix(['x', 'o']) {
            Some(after) => after.starts_with([' ', '|']),
            None => rest.starts_with('>'),
        }
    }
}
