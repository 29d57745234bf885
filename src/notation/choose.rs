//! Choosing among the trees of one text, and saying where the chosen one stands.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::Tree;
use crate::game::tree::{Notice, Reading};
use crate::lang::brief;

/// One tree of a text that may hold several, and much else.
pub(crate) struct Found {
    /// A variable's or a graph's name, if it has one.
    pub name: String,
    /// The bytes that it is read from.
    pub spans: Vec<Range<usize>>,
    /// It may be broken, which matters only if it is chosen.
    pub tree: Result<Tree>,
    /// The text holds more than trees, so the user is told which lines were read.
    pub is_excerpt: bool,
    /// How many it holds, which stands for its size if it is broken.
    pub numbers: usize,
}

impl Found {
    pub fn new(name: &str, span: Range<usize>, tree: Result<Tree>) -> Self {
        Self {
            name: name.to_owned(),
            spans: vec![span],
            tree,
            is_excerpt: false,
            numbers: 0,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.tree.as_ref().is_ok_and(Tree::has_every_value)
    }

    pub fn is_called_a_tree(&self) -> bool {
        ["tree", "arbre", "root", "racine"]
            .iter()
            .any(|word| self.name.to_lowercase().contains(word))
    }

    /// The tree most likely meant ranks highest: with `--branching` a flat list, then by its name, then the largest.
    fn rank(&self, reading: &Reading) -> (bool, bool, usize) {
        let is_wanted = reading.branching.is_some() && self.tree.as_ref().is_ok_and(Tree::is_flat);
        (
            is_wanted,
            self.is_called_a_tree(),
            self.tree
                .as_ref()
                .map_or(self.numbers, |tree| tree.leaves().count()),
        )
    }

    /// As in `3–7, 12`.
    fn lines(&self, text: &str) -> String {
        let mut spans = self.spans.clone();
        spans.sort_by_key(|span| span.start);
        let (mut at, mut line) = (0, 1);
        let mut line_of = |byte: usize| {
            line += text.as_bytes()[at..byte.max(at)]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            at = byte.max(at);
            line
        };
        let mut runs: Vec<(usize, usize)> = Vec::new();
        for span in spans {
            let (first, last) = (line_of(span.start), line_of(span.end));
            match runs.last_mut() {
                Some(run) if first <= run.1 + 1 => run.1 = last,
                _ => runs.push((first, last)),
            }
        }
        let spell = |&(first, last): &(usize, usize)| match first == last {
            true => first.to_string(),
            false => format!("{first}–{last}"),
        };
        brief(&runs.iter().map(spell).collect::<Vec<_>>().join(", "))
    }
}

/// As in ``1. `small` (l. 3), 2. `large` (l. 5–9)``.
fn listed(found: &[Found], text: &str) -> String {
    const MOST: usize = 8;
    let entry = |(index, tree): (usize, &Found)| {
        let name = if tree.name.is_empty() {
            String::new()
        } else {
            format!("`{}` ", brief(&tree.name))
        };
        format!("{}. {name}(l. {})", index + 1, tree.lines(text))
    };
    let mut entries: Vec<String> = found.iter().enumerate().take(MOST).map(entry).collect();
    if found.len() > MOST {
        entries.push("…".to_owned());
    }
    entries.join(", ")
}

fn picked(found: &[Found], pick: &str) -> Option<usize> {
    let named = found.iter().position(|tree| tree.name == pick.trim());
    named.or_else(|| {
        pick.trim()
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&index| index < found.len())
    })
}

pub(super) fn choose(mut found: Vec<Found>, text: &str, reading: &Reading) -> Result<Tree> {
    let largest = (0..found.len())
        .rev()
        .max_by_key(|&index| found[index].rank(reading));
    let largest = largest.ok_or_else(Error::empty_tree)?;
    let asked = reading.pick.as_ref().and_then(|pick| picked(&found, pick));
    let mut notices = Vec::new();
    match (&reading.pick, asked) {
        (Some(pick), None) if !reading.is_forgiving => {
            return Err(Error::no_such_tree(brief(pick), listed(&found, text)));
        }
        (Some(_), None) => notices.push(Notice::setting_unused("--pick")),
        _ => {}
    }
    let index = asked.unwrap_or(largest);
    let are_several = found.len() > 1;
    if are_several && asked.is_none() {
        notices.push(Notice::several_trees(
            found.len(),
            listed(&found, text),
            index + 1,
        ));
    }
    let chosen = found.swap_remove(index);
    if chosen.is_excerpt {
        let lines = chosen.lines(text);
        notices.push(if lines.parse::<usize>().is_ok() {
            Notice::line_used(lines)
        } else {
            Notice::lines_used(lines)
        });
    }
    let mut tree = chosen.tree?;
    tree.is_foreign |= are_several || chosen.is_excerpt;
    tree.notices.splice(0..0, notices);
    Ok(tree)
}
