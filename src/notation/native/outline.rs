//! Outlines: one node a line, with children indented under their parent.

use super::brackets;
use super::label::{LineLabel, read_line, trim_line};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::lang::{Notice, brief};
use crate::notation::builder::Builder;
use crate::notation::lexer::{Lexer, Mode, is_blank, lines};

const BULLETS: [char; 9] = ['-', '*', '•', '◦', '▪', '‣', '·', '–', '—'];

/// A tree drawn in characters is indented with these.
const BRANCHES: &str = "│├└─";

const USUAL_TAB_WIDTH: usize = 4;
const OTHER_TAB_WIDTHS: [usize; 2] = [2, 8];

/// Whether the text starts as an outline does, so that its errors are an outline's.
pub(crate) fn recognise(text: &str) -> bool {
    let mut lines = indented_lines(text);
    let Some(first) = lines.next() else {
        return false;
    };
    let root = first.content.rest();
    match lines.next() {
        Some(second) => {
            let is_markup = root.starts_with(['<', '\\']);
            second.indent.len() > first.indent.len() && !is_markup
        }
        None => read_line(first.content).is_err() && !root.contains(['(', '[', '{', '<']),
    }
}

/// Reads an outline. It may mix tabs and spaces, if every usual width of a tab that gives a tree
/// gives the same one.
pub(crate) fn read(text: &str) -> Result<Tree> {
    let Some(tabbed) = first_tab_among_spaces(text) else {
        return read_with_tab_width(text, 1);
    };

    let mut found = read_with_tab_width(text, USUAL_TAB_WIDTH);
    for width in OTHER_TAB_WIDTHS {
        let Ok(other) = read_with_tab_width(text, width) else {
            continue;
        };
        match &found {
            Err(_) => found = Ok(other),
            Ok(tree) if nest_alike(tree, &other) => {}
            Ok(_) => return Err(Error::mixed_indentation().at(tabbed.at..tabbed.end)),
        }
    }
    found
}

/// The first line that is indented with a tab, if anything else is used to indent too.
fn first_tab_among_spaces(text: &str) -> Option<Lexer<'_>> {
    let tabbed = indented_lines(text).find(|line| line.indent.contains('\t'))?;
    let is_mixed = indented_lines(text).any(|line| line.indent.contains(|c| c != '\t'));
    is_mixed.then_some(tabbed.content)
}

fn nest_alike(one: &Tree, other: &Tree) -> bool {
    let mut pairs = one.nodes.iter().zip(&other.nodes);
    pairs.all(|(node, twin)| node.end == twin.end)
}

pub(super) struct IndentedLine<'a> {
    /// The blanks and the drawn branches that start the line.
    pub indent: &'a str,
    pub content: Lexer<'a>,
}

impl IndentedLine<'_> {
    /// The column where the content starts. Invisible characters have no width.
    fn column(&self, tab_width: usize) -> usize {
        let mut column = 0;
        for character in self.indent.chars() {
            let is_invisible = is_blank(character) && !character.is_whitespace();
            if character == '\t' {
                column = (column / tab_width + 1) * tab_width;
            } else if !is_invisible {
                column += 1;
            }
        }
        column
    }
}

/// Each line that holds more than a comment.
pub(super) fn indented_lines(text: &str) -> impl Iterator<Item = IndentedLine<'_>> {
    lines(text).filter_map(|span| {
        let mut content = Lexer::new(text, span.clone(), Mode::Line);
        let unindented = content
            .rest()
            .trim_start_matches(|c| is_blank(c) || BRANCHES.contains(c));
        content.skip_to(after_ascii_branch(unindented));
        content.skip_blanks_and_comments();

        let indent = &text[span.start..content.at];
        (content.at < content.end).then_some(IndentedLine { indent, content })
    })
}

/// A line without the branch, such as `|   +-- `, that may start it.
/// Nothing is left of a line that has only bars.
fn after_ascii_branch(line: &str) -> &str {
    let after_bars = line.trim_start_matches(['|', ' ']);
    if after_bars.is_empty() {
        return after_bars;
    }

    // The last bar is the branch's corner in `|--`. Otherwise a corner must follow, as in `+--`.
    let bars = &line[..line.len() - after_bars.len()];
    let after_corner = if bars.ends_with('|') {
        Some(after_bars)
    } else {
        after_bars.strip_prefix(['+', '`', '\\'])
    };
    if let Some(arm) = after_corner
        && ["--", "- ", "__"]
            .iter()
            .any(|start| arm.starts_with(start))
    {
        return arm.trim_start_matches(['-', '_']).trim_start_matches('>');
    }
    line
}

fn read_with_tab_width(text: &str, tab_width: usize) -> Result<Tree> {
    let mut reader = Reader::default();
    let mut lines = indented_lines(text).peekable();
    while let Some(line) = lines.next() {
        let column = line.column(tab_width);
        let next_column = lines.peek().map(|next| next.column(tab_width));
        reader.read_entry(line.content, column, next_column)?;
    }

    // The text may hold nothing but drawn branches.
    if reader.open.is_empty() {
        return Err(Error::empty_tree().at(0..text.len()));
    }
    if reader.dashes.may_be_bullets() {
        reader.builder.tree.note(Notice::dashes_are_minus_signs());
    }
    Ok(reader.builder.finish())
}

#[derive(Default)]
struct Reader<'a> {
    builder: Builder,
    /// The entries whose children may still follow, from the root down.
    open: Vec<Entry<'a>>,
    dashes: Dashes,
}

/// How the line of one node is written.
struct Entry<'a> {
    column: usize,
    line: Lexer<'a>,
    has_bullet: bool,
    is_bare_number: bool,
    has_move: bool,
    has_lines_under: bool,
}

impl<'a> Reader<'a> {
    /// Adds the node of one line to the tree. `next_column` is where the next line starts.
    fn read_entry(
        &mut self,
        line: Lexer<'a>,
        column: usize,
        next_column: Option<usize>,
    ) -> Result<()> {
        let line = trim_line(line)?;
        let after_bullet = after_bullet(line);
        let content = after_bullet.unwrap_or(line);
        let is_root = self.open.is_empty();
        let has_lines_under = next_column.is_some_and(|next| next > column);

        let listed = if is_root || has_lines_under {
            None
        } else {
            split_listed_children(content)
        };
        let (written, children) = match listed {
            Some((written, children)) => (written, Some(children)),
            None => (read_line(content)?, None),
        };
        let entry = Entry {
            column,
            line,
            has_bullet: after_bullet.is_some(),
            is_bare_number: written.is_bare_number,
            has_move: written.label.move_label.is_some(),
            has_lines_under,
        };
        if !is_root {
            self.dashes.observe(&entry);
        }

        let sibling = self.close_from(column);
        entry.check_against(sibling.as_ref(), self.open.last())?;
        self.builder
            .open_labelled(content.peek()?.start, &written.label)?;
        if let Some(children) = children {
            brackets::read_children(children, &mut self.builder)?;
        }
        self.open.push(entry);
        Ok(())
    }

    /// Closes the entries at this column or deeper. Gives the outermost of them, which is the
    /// previous sibling of a new entry there.
    fn close_from(&mut self, column: usize) -> Option<Entry<'a>> {
        let mut outermost = None;
        while let Some(entry) = self.open.pop_if(|entry| entry.column >= column) {
            self.builder.close();
            outermost = Some(entry);
        }
        outermost
    }
}

/// What follows the bullet, if the line has one. The dash of `-3` is not a bullet.
fn after_bullet(mut line: Lexer<'_>) -> Option<Lexer<'_>> {
    let rest = line.rest().strip_prefix(BULLETS)?;
    line.skip_to(rest);
    (rest.is_empty() || rest.starts_with(is_blank)).then_some(line)
}

/// Splits `B: [3, 12]`, `B = [3, 12]` or `B [3, 12]` into a label and a list of children.
fn split_listed_children(line: Lexer<'_>) -> Option<(LineLabel<'_>, Lexer<'_>)> {
    let text = line.rest();
    let (head, list) = text.split_at(text.find('[')?);
    let holds_values = list.contains(|c: char| c.is_ascii_digit() || c == '?');
    let is_leaf = read_line(line).is_ok_and(|written| written.label.has_value());
    if !list.ends_with(']') || !holds_values || is_leaf {
        return None;
    }

    let head = head.trim_end().trim_end_matches([':', '=']);
    let end = line.at + head.len();
    let written = read_line(Lexer { end, ..line }).ok()?;
    if written.is_bare_number {
        return None;
    }

    let mut children = line;
    children.mode = Mode::List;
    children.skip_to(list);
    Some((written, children))
}

impl Entry<'_> {
    fn is_only_a_number(&self) -> bool {
        self.is_bare_number && !self.has_move
    }

    /// `- 3` is a bullet and a 3, but could have been meant as −3.
    fn could_be_negative(&self) -> bool {
        self.has_bullet && self.is_only_a_number() && self.line.rest().starts_with(['-', '–'])
    }

    /// Makes an error that quotes this line and points at it.
    fn error(&self, make_error: fn(String) -> Error) -> Error {
        make_error(brief(self.line.rest())).at(self.line.at..self.line.end)
    }

    /// Refuses an entry that does not fit with its previous sibling or with its parent.
    fn check_against(&self, sibling: Option<&Self>, parent: Option<&Self>) -> Result<()> {
        if let Some(parent) = parent
            && parent.is_bare_number
        {
            return Err(parent.error(Error::number_with_children));
        }
        let Some(sibling) = sibling else {
            return Ok(());
        };

        if parent.is_none() {
            Err(self.error(Error::second_root))
        } else if sibling.column != self.column {
            Err(self.error(Error::uneven_indentation))
        } else if self.could_be_negative() && !sibling.has_bullet {
            Err(self.error(Error::bullet_or_minus))
        } else if sibling.could_be_negative() && !self.has_bullet {
            Err(sibling.error(Error::bullet_or_minus))
        } else {
            Ok(())
        }
    }
}

/// How the lines under the root use dashes.
///
/// Someone who writes `-B` for an inner node may mean the dash of `-3` as a bullet too, though it
/// is read as a minus sign.
#[derive(Default)]
struct Dashes {
    has_line_without_dash: bool,
    has_inner_node: bool,
    /// Some leaf is not just a number that touches its dash.
    has_clear_leaf: bool,
}

impl Dashes {
    fn observe(&mut self, entry: &Entry) {
        if !entry.line.rest().starts_with('-') {
            self.has_line_without_dash = true;
        }
        if entry.has_lines_under {
            self.has_inner_node = true;
        } else if entry.has_bullet || !entry.is_only_a_number() {
            self.has_clear_leaf = true;
        }
    }

    fn may_be_bullets(&self) -> bool {
        self.has_inner_node && !self.has_line_without_dash && !self.has_clear_leaf
    }
}
