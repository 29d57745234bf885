//! Outlines: one node a line, with children indented under their parent.

use super::builder::Builder;
use super::label::{read_line, trim_line};
use super::lexer::{Lexer, Mode, is_blank, lines};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::lang::brief;

const BULLETS: [char; 9] = ['-', '*', '•', '◦', '▪', '‣', '·', '–', '—'];

/// A tree drawn in characters is indented with these.
const BRANCHES: &str = "│├└─";

pub(super) fn read(text: &str) -> Result<Tree> {
    let indents = || entries(text).map(|(indent, _)| indent);
    let first_tab = entries(text).find(|(indent, _)| indent.contains('\t'));
    let Some((_, tabbed)) = first_tab.filter(|_| indents().any(|indent| indent.contains(|c| c != '\t'))) else {
        return read_with_tab_width(text, 1);
    };
    // Tabs and spaces are mixed. That is fine if every usual tab width that gives a tree gives the same one.
    let mut found = read_with_tab_width(text, 4);
    for width in [2, 8] {
        let Ok(other) = read_with_tab_width(text, width) else { continue };
        match &found {
            Ok(tree) if tree.nodes.iter().zip(&other.nodes).any(|(a, b)| a.end != b.end) => {
                return Err(Error::mixed_indentation().at(tabbed.at..tabbed.end));
            }
            Ok(_) => {}
            Err(_) => found = Ok(other),
        }
    }
    found
}

/// Each line that holds more than a comment: its indentation, and the rest.
fn entries(text: &str) -> impl Iterator<Item = (&str, Lexer<'_>)> {
    lines(text).filter_map(|line| {
        let mut lexer = Lexer::new(text, line.clone(), Mode::Line);
        lexer.at = lexer.end - lexer.rest().trim_start_matches(|c| is_blank(c) || BRANCHES.contains(c)).len();
        lexer.skip_blanks_and_comments();
        (lexer.at < lexer.end).then(|| (&text[line.start..lexer.at], lexer))
    })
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
    for (indent, line) in entries(text) {
        let indent = indent.chars().fold(0, |column, blank| match blank {
            '\t' => (column / tab_width + 1) * tab_width,
            _ => column + usize::from(blank.is_whitespace() || BRANCHES.contains(blank)),
        });
        let line = trim_line(line)?;
        let after_bullet =
            line.rest().strip_prefix(BULLETS).filter(|rest| rest.is_empty() || rest.starts_with(is_blank));
        let content = Lexer { at: line.end - after_bullet.unwrap_or(line.rest()).len(), ..line };
        let (label, is_bare_number) = read_line(content)?;
        let has_bullet = after_bullet.is_some();
        let could_be_negative =
            has_bullet && is_bare_number && label.move_label.is_none() && line.rest().starts_with(['-', '–']);
        let entry = Open { indent, line, is_bare_number, has_bullet, could_be_negative };
        let mut previous = None;
        while open.last().is_some_and(|last| last.indent >= indent) {
            previous = open.pop();
            builder.close();
        }
        check_place(&entry, previous.as_ref(), open.last())?;
        builder.open_labelled(content.peek()?.start, &label)?;
        open.push(entry);
    }
    Ok(builder.finish())
}

fn check_place(entry: &Open, sibling: Option<&Open>, parent: Option<&Open>) -> Result<()> {
    let fault = |error: fn(String) -> Error, at: &Open| Err(error(brief(at.line.rest())).at(at.line.at..at.line.end));
    match (sibling, parent) {
        (Some(_), None) => fault(Error::second_root, entry),
        (_, Some(parent)) if parent.is_bare_number => fault(Error::number_with_children, parent),
        (Some(sibling), _) if sibling.indent != entry.indent => fault(Error::uneven_indentation, entry),
        (Some(sibling), _) if entry.could_be_negative && !sibling.has_bullet => fault(Error::bullet_or_minus, entry),
        (Some(sibling), _) if sibling.could_be_negative && !entry.has_bullet => fault(Error::bullet_or_minus, sibling),
        _ => Ok(()),
    }
}
