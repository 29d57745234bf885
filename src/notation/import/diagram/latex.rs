//! LaTeX's forest, qtree and tikz-qtree.

use std::cell::LazyCell;
use std::ops::Range;

use super::cursor::Cursor;
use super::latex_text::{COMMENTS, plain};
use super::look::{Shape, Written};
use super::meaning::interpret;
use super::sketch::Sketch;
use super::tikz::{Bequest, Place, Styler, Styles};
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::import::found::Found;
use crate::notation::import::harmless;
use crate::notation::ledger::Ledger;
use crate::notation::lexer::span_of;
use crate::notation::unread::Unread;

const FOREST_OPENINGS: &[&str] = &["\\begin{forest}", "\\Forest{", "\\Forest*{"];

/// What follows a tree is looked at as far as one of these.
const ENDINGS: &[&str] = &["\\end", "\\begin", "\\Tree", "\\Forest", "```"];

#[derive(Clone, Copy, PartialEq)]
enum Package {
    Forest,
    /// tikz-qtree has the same syntax.
    Qtree,
}

pub(super) fn starts_with_tree(text: &str) -> bool {
    take_opening(&mut Cursor::new(text, 0, COMMENTS)).is_some()
}

/// Every tree of a text, which may be a whole document.
pub(super) fn find(text: &str) -> Vec<Found> {
    let mut cursor = Cursor::new(text, 0, COMMENTS);
    let styles = LazyCell::new(|| Styles::of(text));
    let mut found = Vec::new();
    while let Some(distance) = cursor.rest().find(['\\', '%']) {
        cursor.at += distance;
        cursor.skip_blanks();
        let start = cursor.at;
        if let Some(package) = take_opening(&mut cursor) {
            found.push(read_tree(&mut cursor, package, &styles, start));
        } else if cursor.at == start {
            skip_backslash(&mut cursor);
        }
    }
    found
}

/// Takes the command that opens a tree, if one comes next.
fn take_opening(cursor: &mut Cursor) -> Option<Package> {
    if FOREST_OPENINGS.iter().any(|opening| cursor.take(opening)) {
        Some(Package::Forest)
    } else if cursor.take("\\Tree") && cursor.skip_blanks().starts_with('[') {
        Some(Package::Qtree)
    } else {
        None
    }
}

/// A `%` or a backslash that is escaped goes too, since it starts neither a comment nor a command.
fn skip_backslash(cursor: &mut Cursor) {
    if cursor.take("\\") && cursor.rest().starts_with(['%', '\\']) {
        cursor.take_character();
    }
}

/// Reads the tree whose opening command starts at `start`, and has just been taken.
fn read_tree<'a>(
    cursor: &mut Cursor<'a>,
    package: Package,
    styles: &Styles<'a>,
    start: usize,
) -> Found {
    let mut reader = Reader {
        cursor: *cursor,
        package,
        entries: Vec::new(),
        open_nodes: Vec::new(),
        remarks: Vec::new(),
        ledger: Ledger::default(),
    };
    let outcome = match package {
        Package::Forest => reader.forest(),
        Package::Qtree => reader.qtree(),
    };
    *cursor = reader.cursor;

    let mut ahead = reader.cursor;
    let end = if ahead.take("\\end{forest}") {
        ahead.at
    } else {
        cursor.at
    };
    let sketch = outcome.and_then(|()| {
        reader.account_for_rest();
        reader.into_sketch(styles)
    });
    interpret(sketch, "", start..end)
}

/// The kinds of text in a tree, which end at different characters.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// What forest allows before the root's bracket.
    Preamble,
    /// A caption or an option in forest.
    ForestItem,
    QtreeLabel,
}

impl Piece {
    fn ends_at(self, character: char) -> bool {
        match self {
            Self::Preamble => character == '[',
            Self::ForestItem => "[],".contains(character),
            Self::QtreeLabel => character.is_whitespace() || "[]%".contains(character),
        }
    }
}

/// A node as it is written. Its options are applied last, since they may ask how many children it
/// has.
#[derive(Default)]
struct Entry<'a> {
    /// The byte where it starts.
    offset: usize,
    parent: Option<u32>,
    level: usize,
    children: usize,
    caption: Option<&'a str>,
    options: Vec<&'a str>,
    /// qtree's `\edge` before it, which few nodes have.
    edge: Option<Box<TikzNode<'a>>>,
}

/// The text and the options of `\node[…]{…};` or `\edge[…] node{…};`.
#[derive(Default)]
struct TikzNode<'a> {
    caption: Option<&'a str>,
    options: Vec<&'a str>,
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    package: Package,
    /// The nodes in preorder.
    entries: Vec<Entry<'a>>,
    /// Those whose closing bracket has not come yet.
    open_nodes: Vec<u32>,
    /// TikZ code that draws beside the tree.
    remarks: Vec<&'a str>,
    ledger: Ledger,
}

impl<'a> Reader<'a> {
    /// Nothing inside braces ends a piece, nor does a space inside a formula.
    fn take_piece(&mut self, piece: Piece) -> Result<&'a str> {
        let start = self.cursor.at;
        let mut is_in_formula = false;
        while let Some(next) = self.cursor.next_character() {
            if piece.ends_at(next) && !(is_in_formula && next == ' ') {
                break;
            }
            if next == '{' {
                self.cursor.take_enclosed('{', '}')?;
                continue;
            }

            self.cursor.take_character();
            if next == '%' {
                self.cursor.take_while(|c| c != '\n');
            } else if next == '$' {
                is_in_formula = !is_in_formula;
            } else if next == '\\' && self.cursor.rest().starts_with(['%', '\\', ',', '{', '}']) {
                self.cursor.take_character();
            }
        }
        Ok(&self.cursor.text[start..self.cursor.at])
    }

    fn span(&self, piece: &str) -> Range<usize> {
        span_of(piece, self.cursor.text)
    }

    /// Adds a node under the innermost open one.
    fn add_node(&mut self, mut entry: Entry<'a>) -> Result<u32> {
        let span = entry.offset..entry.offset + 1;
        if self.open_nodes.len() > limits::LEVELS as usize {
            return Err(Error::tree_too_deep(limits::LEVELS).at(span));
        }
        if self.entries.len() >= limits::TREE_NODES as usize {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(span));
        }

        entry.level = self.open_nodes.len();
        entry.parent = self.open_nodes.last().copied();
        if let Some(parent) = entry.parent {
            self.entries[parent as usize].children += 1;
        }
        self.entries.push(entry);
        Ok(self.entries.len() as u32 - 1)
    }

    fn open_node(&mut self, entry: Entry<'a>) -> Result<()> {
        let node = self.add_node(entry)?;
        self.open_nodes.push(node);
        Ok(())
    }

    /// The error for a tree that stops too early, or that holds what it should not.
    fn unfinished(&mut self, language: &str) -> Error {
        let rest = self.cursor.skip_blanks();
        match self.open_nodes.last() {
            Some(&innermost) if rest.is_empty() || rest.starts_with(['\\', '}']) => {
                let at = self.entries[innermost as usize].offset;
                Error::unclosed("[", "]").at(at..at + 1)
            }
            _ => self.cursor.unexpected(language),
        }
    }

    fn forest(&mut self) -> Result<()> {
        let preamble = self.take_piece(Piece::Preamble)?;
        loop {
            if self.cursor.take("[") {
                self.forest_node()?;
            } else if !self.open_nodes.is_empty() && self.cursor.take("]") {
                self.open_nodes.pop();
                if self.open_nodes.is_empty() {
                    break;
                }
            } else if self.cursor.rest().starts_with('{') {
                // TikZ code may follow a node.
                let code = self.cursor.take_enclosed('{', '}')?;
                self.add_drawing(code);
            } else {
                return Err(self.unfinished("forest"));
            }
        }
        self.entries[0].options.insert(0, preamble);

        let mut ahead = self.cursor;
        if ahead.skip_blanks().starts_with(['[', ']']) {
            return Err(self.cursor.unexpected("forest"));
        }
        Ok(())
    }

    /// Takes note of what should be TikZ's commands, which only draw.
    fn add_drawing(&mut self, code: &'a str) {
        let code = Cursor::new(code, 0, COMMENTS).skip_blanks();
        if code.starts_with('\\') {
            self.remarks.push(code);
        } else if !code.is_empty() {
            self.ledger.enter(Unread::Setting, self.span(code));
        }
    }

    /// Reads the caption and the options that follow an opening bracket.
    fn forest_node(&mut self) -> Result<()> {
        let mut entry = Entry {
            offset: self.cursor.at - 1,
            caption: Some(self.take_piece(Piece::ForestItem)?),
            ..Entry::default()
        };
        while self.cursor.take(",") {
            entry.options.push(self.take_piece(Piece::ForestItem)?);
        }
        self.open_node(entry)
    }

    fn qtree(&mut self) -> Result<()> {
        // An `\edge` comes before the node that it leads to.
        let mut next_edge = None;
        loop {
            let rest = self.cursor.skip_blanks();
            let mut entry = Entry {
                offset: self.cursor.at,
                ..Entry::default()
            };
            if rest.is_empty() || rest.starts_with("\\end") {
                return Err(self.unfinished("qtree"));
            }

            let needs_a_node = next_edge.is_some();
            if needs_a_node && (rest.starts_with(']') || rest.starts_with("\\edge")) {
                return Err(self.cursor.unexpected("qtree"));
            }
            if self.cursor.take("]") {
                self.close_qtree_node()?;
                if self.open_nodes.is_empty() {
                    return Ok(());
                }
            } else if self.cursor.take("\\edge") {
                next_edge = Some(Box::new(self.tikz_node()?));
            } else if self.cursor.take("[") {
                if self.cursor.take(".") {
                    entry.set_label(self.qtree_label()?);
                }
                entry.edge = next_edge.take();
                self.open_node(entry)?;
            } else if rest.starts_with('!') {
                self.qtree_command()?;
            } else {
                entry.set_label(self.qtree_label()?);
                entry.edge = next_edge.take();
                self.add_node(entry)?;
            }
        }
    }

    /// qtree's `!` passes a command through, which is no leaf.
    fn qtree_command(&mut self) -> Result<()> {
        let command = self.take_piece(Piece::QtreeLabel)?;
        let name = harmless::words_of(command).first().copied();
        if !name.is_some_and(|name| harmless::QTREE_COMMANDS.has(name)) {
            self.ledger.enter(Unread::Setting, self.span(command));
        }
        Ok(())
    }

    /// A node's label may follow its closing bracket, as in `[ 3 5 ].B`.
    fn close_qtree_node(&mut self) -> Result<()> {
        if let Some(closed) = self.open_nodes.pop()
            && self.cursor.rest().starts_with('.')
        {
            let start = self.cursor.at;
            self.cursor.take_character();
            let label = self.qtree_label()?;
            let entry = &mut self.entries[closed as usize];
            if entry.caption.is_some() && entry.caption != label.caption {
                self.ledger.enter(Unread::Repeated, start..self.cursor.at);
            }
            entry.set_label(label);
        }
        Ok(())
    }

    fn qtree_label(&mut self) -> Result<TikzNode<'a>> {
        if self.cursor.rest().starts_with("\\node") {
            return self.tikz_node();
        }
        Ok(TikzNode {
            caption: Some(self.take_piece(Piece::QtreeLabel)?),
            options: Vec::new(),
        })
    }

    /// Reads the options and the text of a TikZ node, through to its semicolon.
    fn tikz_node(&mut self) -> Result<TikzNode<'a>> {
        let mut node = TikzNode::default();
        loop {
            if self.cursor.take("\\node") || self.cursor.take("node") {
                continue;
            }
            match self.cursor.next_character() {
                Some('[') => node.options.push(self.cursor.take_enclosed('[', ']')?),
                Some('(') => {
                    let _name = self.cursor.take_enclosed('(', ')')?;
                }
                Some('{') => {
                    let caption = self.cursor.take_enclosed('{', '}')?;
                    if node.caption.replace(caption).is_some() {
                        self.ledger.enter(Unread::Repeated, self.span(caption));
                    }
                }
                Some(';') => {
                    self.cursor.take_character();
                    return Ok(node);
                }
                _ => return Err(self.cursor.unexpected("qtree")),
            }
        }
    }

    /// Looks for nodes that a bracket too many has left outside the tree. Prose may follow qtree's
    /// tree, and TikZ's commands may follow either.
    fn account_for_rest(&mut self) {
        let mut ahead = self.cursor;
        let first = ahead.skip_blanks();
        let span = ahead.rest_of_line();
        let is_on_same_line = !ahead.text[self.cursor.at..ahead.at].contains('\n');
        let starts_leaf = first
            .trim_start_matches(['$', '-'])
            .starts_with(char::is_numeric);
        let is_leaf_next = self.package == Package::Qtree && is_on_same_line && starts_leaf;
        let mut is_cut_short = first.starts_with('[') || is_leaf_next;
        let mut open_brackets = 0;
        loop {
            ahead.take_while(|c| !"[]\\%`\n".contains(c));
            let rest = ahead.rest();
            let ends_paragraph = self.package == Package::Qtree && rest.starts_with("\n\n");
            let is_over = ENDINGS.iter().any(|ending| rest.starts_with(ending));
            if rest.is_empty() || ends_paragraph || is_over {
                break;
            }
            match ahead.take_character() {
                "[" => open_brackets += 1,
                "]" => open_brackets -= 1,
                "%" => _ = ahead.take_while(|c| c != '\n'),
                "\\" => _ = ahead.take_character(),
                _ => {}
            }
            is_cut_short |= open_brackets < 0;
        }

        let following = &ahead.text[span.start..ahead.at];
        let is_in_forest = ahead.rest().starts_with("\\end{forest}");
        if is_cut_short {
            self.ledger.enter(Unread::Rest, span);
        } else if is_in_forest || following.starts_with("\\node") {
            self.add_drawing(following);
        }
    }

    /// Applies each node's options, with those that its ancestors hand down.
    fn into_sketch(self, styles: &Styles<'a>) -> Result<Sketch> {
        let text = self.cursor.text;
        let printed = |latex: &str| Written::new(&plain(latex), span_of(latex, text));
        let mut sketch = Sketch::new(Shape::Square);
        sketch.ledger = self.ledger;
        for remark in self.remarks {
            sketch.add_remark(printed(remark));
        }

        let mut bequests: Vec<Bequest> = Vec::new();
        for entry in self.entries {
            while bequests.pop_if(|last| last.level >= entry.level).is_some() {}
            let mut styler = Styler::new(styles, &mut sketch, entry.place());
            if self.package == Package::Qtree {
                for style in entry.qtree_styles() {
                    styler.apply_if_defined(&style);
                }
            }
            styler.inherit(&bequests);
            for options in &entry.options {
                styler.apply(options);
            }
            if let Some(edge) = &entry.edge {
                for options in &edge.options {
                    styler.apply_to_edge(options);
                }
                styler.edge.caption = edge.caption.map(printed);
            }

            bequests.append(&mut styler.bequests);
            let Styler { mut node, edge, .. } = styler;
            node.caption = entry.caption.map(printed);
            let span = entry.span(text);
            let child = sketch.node("", span.clone(), &node)?;
            if let Some(parent) = entry.parent {
                sketch.join(&[parent], &[child], &edge, span)?;
            }
        }
        Ok(sketch)
    }
}

impl<'a> Entry<'a> {
    fn set_label(&mut self, label: TikzNode<'a>) {
        self.caption = label.caption;
        self.options = label.options;
    }

    /// It is written from its start to the end of its caption.
    fn span(&self, text: &str) -> Range<usize> {
        let end = self.caption.map(|caption| span_of(caption, text).end);
        self.offset..end.unwrap_or(self.offset + 1)
    }

    fn place(&self) -> Place {
        Place {
            offset: self.offset,
            level: self.level,
            children: self.children,
        }
    }

    /// The styles that tikz-qtree gives it, if the document defines them.
    fn qtree_styles(&self) -> [String; 3] {
        let kind = if self.children == 0 {
            "leaf"
        } else {
            "internal"
        };
        [
            "every tree node".to_owned(),
            format!("every {kind} node"),
            format!("every level {} node", self.level),
        ]
    }
}
