//! LaTeX's forest, qtree and tikz-qtree.

use super::cursor::Cursor;
use super::latex_text::{COMMENTS, plain};
use super::look::{Look, Shape};
use super::meaning::interpret;
use super::sketch::Sketch;
use crate::error::{Error, Result};
use crate::notation::hints::player_in;
use crate::notation::import::found::Found;

const FOREST_OPENINGS: &[&str] = &["\\begin{forest}", "\\Forest{", "\\Forest*{"];

enum Package {
    Forest,
    /// tikz-qtree has the same syntax.
    Qtree,
}

/// Every tree of a text, which may be a whole document.
pub(super) fn find(text: &str) -> Vec<Found> {
    let mut cursor = Cursor::new(text, 0, COMMENTS);
    let mut found = Vec::new();
    while let Some(distance) = cursor.rest().find(['\\', '%']) {
        cursor.at += distance;
        cursor.skip_blanks();
        let start = cursor.at;
        if let Some(package) = take_opening(&mut cursor) {
            found.push(read_tree(&mut cursor, package, start));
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
fn read_tree(cursor: &mut Cursor, package: Package, start: usize) -> Found {
    let mut reader = Reader {
        cursor: *cursor,
        sketch: Sketch::default(),
        open_nodes: Vec::new(),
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
    let sketch = outcome.map(|()| reader.sketch);
    interpret(sketch, "", start..end)
}

/// Takes from one of TikZ's or forest's options what it says of the node, or of the edge above it.
fn apply_option(option: &str, node: &mut Look, edge: &mut Look) {
    let (key, value) = option.split_once('=').unwrap_or((option, ""));
    let key = key.trim();
    let value = value.trim();
    match key {
        "edge label" | "el" | "EL" | "my label" | "elabel" => {
            edge.caption = Some(plain(text_of_tikz_node(value).unwrap_or(value)));
        }
        "shape border rotate" | "rotate" => node.is_upside_down = value == "180",
        "regular polygon sides" if value == "3" => node.shape = Shape::Up,
        "label" => node.player = player_in(&plain(value)).or(node.player),
        style if value.is_empty() => apply_style(style, node),
        _ => {}
    }
}

/// An option without a value may name a shape or a player.
fn apply_style(style: &str, node: &mut Look) {
    match Shape::named(style) {
        Shape::Other => node.player = player_in(style).or(node.player),
        shape => node.shape = shape,
    }
}

/// The text in `{node[midway]{text}}`. Its closing braces stay, since they print nothing.
fn text_of_tikz_node(tikz: &str) -> Option<&str> {
    let (_, after_keyword) = tikz.split_once("node")?;
    let after_options = after_keyword.rsplit(']').next()?;
    let (_, text) = after_options.split_once('{')?;
    Some(text)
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

/// A node whose closing bracket has not come yet.
struct OpenNode {
    node: u32,
    bracket_offset: usize,
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
    open_nodes: Vec<OpenNode>,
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

    /// Adds a node under the innermost open one.
    fn add_node(&mut self, offset: usize, look: &Look, edge: &Look) -> Result<u32> {
        let node = self.sketch.node("", offset, look)?;
        if let Some(parent) = self.open_nodes.last() {
            self.sketch.join(&[parent.node], &[node], edge)?;
        }
        Ok(node)
    }

    fn open_node(&mut self, bracket_offset: usize, look: &Look, edge: &Look) -> Result<()> {
        let node = self.add_node(bracket_offset, look, edge)?;
        self.open_nodes.push(OpenNode {
            node,
            bracket_offset,
        });
        Ok(())
    }

    /// The error for a tree that stops too early.
    fn unfinished(&mut self, language: &str) -> Error {
        let Some(innermost) = self.open_nodes.last() else {
            return self.cursor.unexpected(language);
        };
        let at = innermost.bracket_offset;
        Error::unclosed("[", "]").at(at..at + 1)
    }

    fn forest(&mut self) -> Result<()> {
        self.take_piece(Piece::Preamble)?;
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
                self.cursor.take_enclosed('{', '}')?;
            } else {
                return Err(self.unfinished("forest"));
            }
        }

        let mut ahead = self.cursor;
        if ahead.skip_blanks().starts_with(['[', ']']) {
            return Err(self.cursor.unexpected("forest"));
        }
        Ok(())
    }

    /// Reads the caption and the options that follow an opening bracket.
    fn forest_node(&mut self) -> Result<()> {
        let bracket_offset = self.cursor.at - 1;
        let mut look = Look::default();
        let mut edge = Look::default();
        look.caption = Some(plain(self.take_piece(Piece::ForestItem)?));
        while self.cursor.take(",") {
            self.cursor.skip_blanks();
            apply_option(self.take_piece(Piece::ForestItem)?, &mut look, &mut edge);
        }
        self.open_node(bracket_offset, &look, &edge)
    }

    fn qtree(&mut self) -> Result<()> {
        // An `\edge` comes before the node that it leads to.
        let mut next_edge = Look::default();
        loop {
            let rest = self.cursor.skip_blanks();
            let offset = self.cursor.at;
            if rest.is_empty() || rest.starts_with("\\end") {
                return Err(self.unfinished("qtree"));
            }

            if self.cursor.take("]") {
                self.close_qtree_node()?;
                if self.open_nodes.is_empty() {
                    return Ok(());
                }
            } else if self.cursor.take("\\edge") {
                self.tikz_node(&mut next_edge)?;
            } else if self.cursor.take("[") {
                let look = if self.cursor.take(".") {
                    self.qtree_label()?
                } else {
                    Look::default()
                };
                self.open_node(offset, &look, &std::mem::take(&mut next_edge))?;
            } else if rest.starts_with('!') {
                // qtree's `!` passes a command through, which is no leaf.
                self.qtree_label()?;
            } else {
                let look = self.qtree_label()?;
                self.add_node(offset, &look, &std::mem::take(&mut next_edge))?;
            }
        }
    }

    /// A node's label may follow its closing bracket, as in `[ 3 5 ].B`.
    fn close_qtree_node(&mut self) -> Result<()> {
        if let Some(closed) = self.open_nodes.pop()
            && self.cursor.rest().starts_with('.')
        {
            self.cursor.take_character();
            *self.sketch.look_mut(closed.node) = self.qtree_label()?;
        }
        Ok(())
    }

    fn qtree_label(&mut self) -> Result<Look> {
        let mut look = Look::default();
        if self.cursor.rest().starts_with("\\node") {
            self.tikz_node(&mut look)?;
        } else {
            look.caption = Some(plain(self.take_piece(Piece::QtreeLabel)?));
        }
        Ok(look)
    }

    /// Reads the options and the text of a TikZ node, through to its semicolon.
    fn tikz_node(&mut self, look: &mut Look) -> Result<()> {
        loop {
            self.cursor.take_while(|c| !"[{;".contains(c));
            match self.cursor.next_character() {
                Some('[') => {
                    for option in self.cursor.take_enclosed('[', ']')?.split(',') {
                        apply_option(option, look, &mut Look::default());
                    }
                }
                Some('{') => look.caption = Some(plain(self.cursor.take_enclosed('{', '}')?)),
                Some(_semicolon) => {
                    self.cursor.take_character();
                    return Ok(());
                }
                None => return Err(self.cursor.unexpected("qtree")),
            }
        }
    }
}
