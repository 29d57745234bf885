//! Mermaid's flowcharts.

use std::collections::HashSet;
use std::ops::Range;

use super::cursor::{Comment, Cursor};
use super::look::{Look, Shape, Stroke, Written};
use super::meaning::interpret;
use super::mermaid_looks::{BRACKETS, is_harmless_style, plain, properties};
use super::sketch::{Interpret, Sketch};
use crate::error::{Error, Result};
use crate::notation::hints::player_in;
use crate::notation::import::found::Found;
use crate::notation::import::harmless;
use crate::notation::lexer::{lines, span_of};
use crate::notation::unread::Unread;

const COMMENTS: &[Comment] = &[Comment::line("%%")];

const DIRECTIONS: &[&str] = &["TD", "TB", "BT", "LR", "RL"];

/// A fence of Markdown, a tag of HTML or a program's quote ends the flowchart that it holds.
const ENDINGS: &[char] = &['`', '<', '~', '"', '\''];

/// The first words of statements that say nothing about the game.
const COSMETIC_STATEMENTS: &[&str] = &["click", "direction", "accTitle:", "accDescr:"];

const LINK_OPENINGS: &[&str] = &["--", "==", "-.", "~~~"];

/// No text of a node or of a link holds one of these, unless its bracket was left open.
const ARROWS: &[&str] = &["-->", "==>", ".->"];

/// Whether a text has a flowchart's header, and links after it.
pub(super) fn has_header_and_links(text: &str) -> bool {
    let may_have_header = text.contains("graph") || text.contains("flowchart");
    let has_link = || LINK_OPENINGS.iter().any(|link| text.contains(link));
    may_have_header && has_link() && text.lines().any(|line| header_length(line).is_some())
}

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
        sketch: Sketch::new(Shape::Square),
        subgraph_titles: Vec::new(),
        defined_classes: HashSet::new(),
        classes_given: Vec::new(),
    };
    let outcome = reader.statements();
    reader.apply_classes();
    if !is_whole(&text[..header.start], reader.cursor.rest()) {
        let rest = reader.cursor.rest_of_line();
        reader.sketch.ledger.enter(Unread::Rest, rest);
    }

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

/// Whether a flowchart ends where the text does, or where what holds it is closed.
fn is_whole(before: &str, after: &str) -> bool {
    let Some(ending) = after.chars().next().filter(|c| ENDINGS.contains(c)) else {
        return true;
    };
    let tripled = ending.to_string().repeat(3);
    let is_opened = if ending == '<' {
        after.starts_with("</") && before.rfind('<').is_some()
    } else if after.starts_with(&tripled) {
        before.rfind(&tripled).is_some()
    } else {
        before.trim_end().trim_end_matches('\\').ends_with(ending)
    };
    is_opened || !after.contains(char::is_alphanumeric)
}

fn split_first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    (first, rest.trim_start())
}

fn has_arrow(text: &str) -> bool {
    ARROWS.iter().any(|arrow| text.contains(arrow))
}

fn is_in_stroke(character: char) -> bool {
    "-=.~".contains(character)
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
    /// The title of each open subgraph.
    subgraph_titles: Vec<Written>,
    defined_classes: HashSet<&'a str>,
    /// Each node with a class that it is given. The class may be defined later.
    classes_given: Vec<(u32, &'a str)>,
}

impl<'a> Reader<'a> {
    fn statements(&mut self) -> Result<()> {
        loop {
            let rest = self.cursor.skip_blanks();
            let statement = rest.split(['\n', ';']).next().unwrap_or_default();
            let starts_another_chart = header_length(statement).is_some();
            if rest.is_empty() || rest.starts_with(ENDINGS) || starts_another_chart {
                return self.check_subgraphs_are_closed();
            }

            if self.apply_keyword_statement(statement.trim_end())? {
                self.cursor.take_bytes(statement.len());
                self.cursor.take(";");
            } else {
                self.chain()?;
            }
        }
    }

    /// A subgraph that is left open would give its player to all the nodes after it.
    fn check_subgraphs_are_closed(&self) -> Result<()> {
        let mut titles = self.subgraph_titles.iter();
        match titles.find(|title| player_in(&title.text).is_some()) {
            Some(title) => Err(Error::unclosed("subgraph", "end").at(title.span.clone())),
            None => Ok(()),
        }
    }

    fn span(&self, piece: &str) -> Range<usize> {
        span_of(piece, self.cursor.text)
    }

    fn pass_over(&mut self, piece: &str) {
        self.sketch.ledger.enter(Unread::Setting, self.span(piece));
    }

    /// Deals with a statement that is empty or starts with a keyword. Gives false for any other.
    fn apply_keyword_statement(&mut self, statement: &'a str) -> Result<bool> {
        let (keyword, arguments) = split_first_word(statement);
        match keyword {
            "subgraph" => {
                let title = arguments.rsplit('[').next().unwrap_or_default();
                let title = Written::new(title, self.span(statement));
                self.subgraph_titles.push(title);
            }
            "end" => {
                self.subgraph_titles.pop();
            }
            "class" => self.give_class(arguments)?,
            "classDef" | "style" | "linkStyle" => {
                let (names, style) = split_first_word(arguments);
                if keyword == "classDef" {
                    self.defined_classes.extend(names.split(','));
                }
                if !properties(style).all(is_harmless_style) {
                    self.pass_over(statement);
                }
            }
            _ if keyword.is_empty() || COSMETIC_STATEMENTS.contains(&keyword) => {}
            _ => return Ok(false),
        }

        // A node may be called like a keyword, or a line break may be missing.
        if has_arrow(statement) || (keyword == "end" && !arguments.is_empty()) {
            self.pass_over(statement);
        }
        Ok(true)
    }

    /// Reads the arguments of `class B,C min`.
    fn give_class(&mut self, arguments: &'a str) -> Result<()> {
        let (ids, class) = arguments.rsplit_once(' ').unwrap_or_default();
        for id in ids.split([',', ' ']).filter(|id| !id.is_empty()) {
            let node = self.sketch.node(id, self.span(id), &Look::default())?;
            self.classes_given.push((node, class));
        }
        Ok(())
    }

    /// A class that the chart defines is only colours, unless it is called like a player.
    fn apply_classes(&mut self) {
        for (node, class) in std::mem::take(&mut self.classes_given) {
            let name = class.to_lowercase();
            let may_name_player =
                player_in(class).is_some() || name.contains("max") || name.contains("min");
            if may_name_player || !self.defined_classes.contains(class) {
                let span = self.span(class);
                self.sketch.look_mut(node).add_class(class, span);
            }
        }
    }

    /// Reads nodes and the links between them, as in `A --> B & C --> D`.
    fn chain(&mut self) -> Result<()> {
        let start = self.cursor.at;
        let mut parents = self.nodes()?;
        while let Some(edge) = self.link()? {
            let children = self.nodes()?;
            let span = self.cursor.span_from(start);
            self.sketch.join(&parents, &children, &edge, span)?;
            parents = children;
        }

        let next = self.cursor.skip_blanks();
        let before = self.cursor.text[..self.cursor.at].trim_end_matches([' ', '\t']);
        if next.starts_with(char::is_alphanumeric) && !before.ends_with('\n') {
            let end = self.cursor.rest_of_line().end;
            self.sketch.ledger.enter(Unread::Joined, start..end);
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
        let id = self.id();
        if id.is_empty() {
            return Err(self.cursor.unexpected("Mermaid"));
        }

        let span = self.span(id);
        let node = self.sketch.node(id, span.clone(), &Look::default())?;
        if let Some(title) = self.subgraph_titles.last() {
            self.sketch.put_in_group(node, title);
        }
        self.shape_and_caption(node, span.start)?;

        if self.cursor.take(":::") {
            let class = self.id();
            self.classes_given.push((node, class));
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

    /// Reads the brackets after the id that starts at the byte `start`, if there are any.
    fn shape_and_caption(&mut self, node: u32, start: usize) -> Result<()> {
        self.cursor.take_while(|c| c == ' ');
        let rest = self.cursor.rest();
        if rest.starts_with("@{") {
            self.cursor.take("@{");
            for property in properties(self.text_until("@{", "}")?) {
                self.apply_property(node, property);
            }
        } else if let Some(brackets) = BRACKETS.iter().find(|pair| rest.starts_with(pair.open)) {
            self.cursor.take(brackets.open);
            let text = self.text_until(brackets.open, brackets.close)?;
            let span = start..self.cursor.at;
            let caption = brackets.apply(text, span, self.sketch.look_mut(node));
            self.sketch.set_caption(node, caption);
        }
        Ok(())
    }

    fn apply_property(&mut self, node: u32, property: &str) {
        let span = self.span(property);
        let (key, value) = property.split_once(':').unwrap_or_default();
        match key.trim() {
            "shape" => self.sketch.look_mut(node).set_shape(&plain(value), span),
            "label" => self
                .sketch
                .set_caption(node, Written::new(&plain(value), span)),
            key if harmless::MERMAID_PROPERTIES.has(key) => {}
            _ => self.pass_over(property),
        }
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

        let opening = self.cursor.at - open.len()..self.cursor.at;
        let unclosed = || Error::unclosed(open, close).at(opening.clone());
        let unquoted_length = rest[quoted_length..].find(close).ok_or_else(unclosed)?;
        let text = self.cursor.take_bytes(quoted_length + unquoted_length);

        // What seems to close it may belong to a later node or link.
        let unquoted = &text[quoted_length..];
        let is_bracket = open.starts_with(['[', '(', '{', '>']);
        let opens_another = is_bracket && unquoted.contains(opener_of(close));
        let passes_a_link = has_arrow(text) && (text.contains('\n') || has_arrow(unquoted));
        let is_link_text = !is_bracket && open != "@{";
        if opens_another || passes_a_link || (is_link_text && unquoted.contains('\n')) {
            return Err(unclosed());
        }
        self.cursor.take_bytes(close.len());
        Ok(text)
    }

    /// Reads `-->`, `-.-`, `<==>` and the like, with `|text|` after it or `-- text` before it.
    fn link(&mut self) -> Result<Option<Look>> {
        let rest = self.cursor.skip_blanks();
        let after_first_tip = rest.strip_prefix(['<', 'x', 'o']).unwrap_or(rest);
        let starts_link = LINK_OPENINGS
            .iter()
            .any(|opening| after_first_tip.starts_with(opening));
        let is_markdown_fence = rest.starts_with("~~~\n");
        let has_first_tip = after_first_tip.len() < rest.len();
        // On a new line, the `x` of `x-->y` is a node.
        let before = self.cursor.text[..self.cursor.at].trim_end_matches([' ', '\t']);
        let is_a_node = has_first_tip && before.ends_with('\n');
        if !starts_link || is_markdown_fence || is_a_node {
            return Ok(None);
        }

        let mut edge = Look::default();
        if has_first_tip {
            self.cursor.take_character();
            edge.mark_stroke(Stroke::Backward);
        }
        let stroke = self.cursor.take_while(is_in_stroke);
        edge.is_hidden = stroke.starts_with('~');
        if stroke.contains('.') {
            edge.mark_stroke(Stroke::Marked);
        }

        let opens_text = stroke.len() == "--".len() && !self.is_at_link_tip();
        if opens_text {
            let closing_stroke = if stroke == "-." { ".-" } else { stroke };
            edge.caption = Some(self.link_text(stroke, closing_stroke)?);
            self.cursor.take_while(is_in_stroke);
        }
        self.sketch.has_tipless_link |= !edge.is_hidden && !self.is_at_link_tip();
        if self.is_at_link_tip() && self.cursor.take_character() != ">" {
            edge.mark_stroke(Stroke::Marked);
        }
        if self.cursor.take("|") {
            edge.caption = Some(self.link_text("|", "|")?);
        }
        Ok(Some(edge))
    }

    fn link_text(&mut self, open: &str, close: &str) -> Result<Written> {
        let text = self.text_until(open, close)?;
        Ok(Written::new(&plain(text), self.span(text)))
    }

    /// Whether an arrowhead, a cross or a ring comes next. To Mermaid, `A--xC` has a cross, but a
    /// letter that starts a word is left to it in `A---other` and `A--one-->B`.
    fn is_at_link_tip(&self) -> bool {
        let rest = self.cursor.rest();
        match rest.strip_prefix(['x', 'o']) {
            Some(after) => after.starts_with(|c: char| " |".contains(c) || c.is_uppercase()),
            None => rest.starts_with('>'),
        }
    }
}

/// The bracket that the last one of `close` closes.
fn opener_of(close: &str) -> char {
    match close.chars().next_back() {
        Some(')') => '(',
        Some('}') => '{',
        _ => '[',
    }
}
