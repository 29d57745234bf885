//! Outlines: one node a line, with children indented under their parent.

use super::brackets;
use super::label::{read_line, trim_line};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::game::tree::Notice;
use crate::lang::brief;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::lexer::{Lexer, Mode, is_blank, lines};

const BULLETS: [char; 9] = ['-', '*', '•', '◦', '▪', '‣', '·', '–', '—'];

/// A tree drawn in characters is indented with these.
const BRANCHES: &str = "│├└─";

/// Whether the text starts as an outline does, so that its faults are an outline's.
pub(crate) fn recognise(text: &str) -> bool {
    let mut entries = entries(text);
    match (entries.next(), entries.next()) {
        (Some((first, root)), Some((second, _))) => {
            second.len() > first.len() && !root.rest().starts_with(['<', '\\'])
        }
        (Some((_, only)), None) => {
            read_line(only).is_err() && !only.rest().contains(['(', '[', '{', '<'])
        }
        _ => false,
    }
}

pub(crate) fn read(text: &str) -> Result<Tree> {
    let indents = || entries(text).map(|(indent, _)| indent);
    let first_tab = entries(text).find(|(indent, _)| indent.contains('\t'));
    let Some((_, tabbed)) =
        first_tab.filter(|_| indents().any(|indent| indent.contains(|c| c != '\t')))
    else {
        return read_with_tab_width(text, 1);
    };
    // Tabs and spaces are mixed. That is fine if every usual tab width that gives a tree gives the same one.
    let mut found = read_with_tab_width(text, 4);
    for width in [2, 8] {
        let Ok(other) = read_with_tab_width(text, width) else {
            continue;
        };
        match &found {
            Ok(tree)
                if tree
                    .nodes
                    .iter()
                    .zip(&other.nodes)
                    .any(|(a, b)| a.end != b.end) =>
            {
                return Err(Error::mixed_indentation().at(tabbed.at..tabbed.end));
            }
            Ok(_) => {}
            Err(_) => found = Ok(other),
        }
    }
    found
}

/// Each line that holds more than a comment: its indentation, and the rest.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = (&str, Lexer<'_>)> {
    lines(text).filter_map(|line| {
        let mut lexer = Lexer::new(text, line.clone(), Mode::Line);
        lexer.at = lexer.end
            - lexer
                .rest()
                .trim_start_matches(|c| is_blank(c) || BRANCHES.contains(c))
                .len();
        lexer.at += ascii_branch(lexer.rest());
        lexer.skip_blanks_and_comments();
        (lexer.at < lexer.end).then(|| (&text[line.start..lexer.at], lexer))
    })
}

/// The length of a branch such as `|   +-- ` that starts a line, or of a line that has only bars.
fn ascii_branch(line: &str) -> usize {
    let after_bars = line.trim_start_matches(['|', ' ']);
    let has_bar = line[..line.len() - after_bars.len()].ends_with('|');
    let dashes = if has_bar {
        Some(after_bars)
    } else {
        after_bars.strip_prefix(['+', '`', '\\'])
    };
    match dashes.filter(|dashes| {
        ["--", "- ", "__"]
            .iter()
            .any(|start| dashes.starts_with(start))
    }) {
        Some(dashes) => {
            line.len()
                - dashes
                    .trim_start_matches(['-', '_'])
                    .trim_start_matches('>')
                    .len()
        }
        None if after_bars.is_empty() => line.len(),
        None => 0,
    }
}

/// A last line's own label and its children, in `B: [3, 12]`, `B = [3, 12]` and `B [3, 12]`.
fn with_listed_children(line: Lexer<'_>) -> Option<(NodeLabel<'_>, Lexer<'_>)> {
    let is_leaf = read_line(line).is_ok_and(|(label, _)| label.has_value());
    let list = line.at
        + line
            .rest()
            .find('[')
            .filter(|_| line.rest().ends_with(']') && !is_leaf)?;
    let head = line.source[line.at..list]
        .trim_end()
        .trim_end_matches([':', '=']);
    let (label, is_number) = read_line(Lexer {
        end: line.at + head.len(),
        ..line
    })
    .ok()?;
    let holds_values =
        line.source[list..line.end].contains(|c: char| c.is_ascii_digit() || c == '?');
    (holds_values && !is_number).then_some((
        label,
        Lexer {
            at: list,
            mode: Mode::List,
            ..line
        },
    ))
}

/// A node whose children may still follow.
struct Open<'a> {
    indent: usize,
    line: Lexer<'a>,
    is_bare_number: bool,
    has_bullet: bool,
    /// `- 3` is a bullet and a 3, but could have been meant as −3.
    could_be_negative: bool,
}

fn read_with_tab_width(text: &str, tab_width: usize) -> Result<Tree> {
    let mut builder = Builder::default();
    let mut open: Vec<Open> = Vec::new();
    let column = |indent: &str| {
        indent.chars().fold(0, |column, blank| match blank {
            '\t' => (column / tab_width + 1) * tab_width,
            _ => column + usize::from(blank.is_whitespace() || !is_blank(blank)),
        })
    };
    let mut entries = entries(text)
        .map(|(indent, line)| (column(indent), line))
        .peekable();
    // Whether every line under the root starts with a dash, and some with a dash that cannot be a minus.
    let (mut are_all_dashed, mut has_dashed_name, mut has_spaced_number) = (true, false, false);
    while let Some((indent, line)) = entries.next() {
        let line = trim_line(line)?;
        let after_bullet = line
            .rest()
            .strip_prefix(BULLETS)
            .filter(|rest| rest.is_empty() || rest.starts_with(is_blank));
        let content = Lexer {
            at: line.end - after_bullet.unwrap_or(line.rest()).len(),
            ..line
        };
        let is_last = entries.peek().is_none_or(|(next, _)| *next <= indent);
        let listed = if is_last && !open.is_empty() {
            with_listed_children(content)
        } else {
            None
        };
        let (label, is_bare_number) = match &listed {
            Some((label, _)) => (label.clone(), false),
            None => read_line(content)?,
        };
        if !open.is_empty() {
            are_all_dashed &= line.rest().starts_with('-');
            has_dashed_name |= !is_last;
            has_spaced_number |= is_last
                && !(is_bare_number && label.move_label.is_none() && after_bullet.is_none());
        }
        let has_bullet = after_bullet.is_some();
        let could_be_negative = has_bullet
            && is_bare_number
            && label.move_label.is_none()
            && line.rest().starts_with(['-', '–']);
        let entry = Open {
            indent,
            line,
            is_bare_number,
            has_bullet,
            could_be_negative,
        };
        let mut previous = None;
        while open.last().is_some_and(|last| last.indent >= indent) {
            previous = open.pop();
            builder.close();
        }
        check_place(&entry, previous.as_ref(), open.last())?;
        builder.open_labelled(content.peek()?.start, &label)?;
        if let Some((_, children)) = listed {
            brackets::read_children(children, &mut builder)?;
        }
        open.push(entry);
    }
    if are_all_dashed && has_dashed_name && !has_spaced_number {
        builder.tree.note(Notice::dashes_are_minus_signs());
    }
    Ok(builder.finish())
}

fn check_place(entry: &Open, sibling: Option<&Open>, parent: Option<&Open>) -> Result<()> {
    let fault = |error: fn(String) -> Error, at: &Open| {
        Err(error(brief(at.line.rest())).at(at.line.at..at.line.end))
    };
    match (sibling, parent) {
        (Some(_), None) => fault(Error::second_root, entry),
        (_, Some(parent)) if parent.is_bare_number => fault(Error::number_with_children, parent),
        (Some(sibling), _) if sibling.indent != entry.indent => {
            fault(Error::uneven_indentation, entry)
        }
        (Some(sibling), _) if entry.could_be_negative && !sibling.has_bullet => {
            fault(Error::bullet_or_minus, entry)
        }
        (Some(sibling), _) if sibling.could_be_negative && !entry.has_bullet => {
            fault(Error::bullet_or_minus, sibling)
        }
        _ => Ok(()),
    }
}
