//! A uniform tree from its leaves and its branching: `--leaves` and `--branching`.

use super::separators::read_flat_list;
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::game::tree::Reading;
use crate::lang::{Notice, brief};
use crate::limits;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::lexer::{Lexer, Mode};

const WIDEST_SUGGESTED_BRANCHING: usize = 10;

/// Reads the two options. The tree still has to be settled.
pub(crate) fn read(leaves: &str, branching: &str) -> Result<Tree> {
    let flat = read_row(leaves).map_err(|error| error.within(leaves))?;
    with_branching(&flat, branching)
}

/// Reads a row of values, which need no brackets, as the leaves of a root.
pub(crate) fn read_row(text: &str) -> Result<Tree> {
    let mut builder = Builder::default();
    builder.open(0)?;
    let row = Lexer::new(text, 0..text.len(), Mode::List);
    let doubt = read_flat_list(row, |lexer, commas| {
        let word = lexer.next()?;
        let mut leaf = NodeLabel::default();
        leaf.read_value(commas.complete(word, lexer)?)?;
        builder.leaf(word.start, &leaf)
    })?;

    // Semicolons raise no doubt here: they may well show the rows that the branching then makes.
    if let Some(notice) = doubt
        && !text.contains(';')
    {
        builder.tree.note(notice);
    }
    Ok(builder.finish())
}

/// Reads one number of children, or one for each level.
pub(crate) fn read_branching(text: &str) -> Result<Vec<u32>> {
    let is_separator = |c: char| c.is_whitespace() || ",;x×".contains(c);
    let mut levels = Vec::new();
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        match word.parse() {
            Ok(0) | Err(_) => return Err(Error::bad_branching(brief(text))),
            Ok(children) => levels.push(children),
        }
    }

    if levels.is_empty() {
        return Err(Error::bad_branching(brief(text)));
    }
    if levels.len() > limits::LEVELS as usize {
        return Err(Error::tree_too_deep(limits::LEVELS));
    }
    Ok(levels)
}

/// Applies `--branching` to a flat list, or suggests it.
pub(crate) fn regroup(mut tree: Tree, reading: &Reading) -> Result<Tree> {
    let Some(branching) = &reading.branching else {
        suggest_branching(&mut tree);
        return Ok(tree);
    };
    if tree.is_flat() {
        return with_branching(&tree, branching);
    }
    if !reading.is_forgiving {
        return Err(Error::branching_needs_flat_list().at(tree.span(0)));
    }
    tree.note(Notice::setting_unused("--branching"));
    Ok(tree)
}

fn suggest_branching(tree: &mut Tree) {
    let is_bare_row = tree.is_flat() && tree.ids().all(|node| tree.is_unlabelled(node));
    if !is_bare_row {
        return;
    }
    let leaf_count = tree.nodes.len() - 1;
    if let Some(branching) = likely_branching(leaf_count) {
        tree.note(Notice::flat_list(leaf_count, branching));
    }
}

/// A power such as 8 or 9 suggests a uniform tree, and so does 12, which is 3 × 2 × 2.
fn likely_branching(leaf_count: usize) -> Option<String> {
    for base in 2..=WIDEST_SUGGESTED_BRANCHING {
        if leaf_count > base && base.pow(leaf_count.ilog(base)) == leaf_count {
            return Some(base.to_string());
        }
    }

    let mut rest = leaf_count;
    let mut levels = Vec::new();
    for factor in [3, 2] {
        while rest > 1 && rest.is_multiple_of(factor) {
            rest /= factor;
            levels.push(factor.to_string());
        }
    }
    (rest == 1 && levels.len() > 1).then(|| levels.join(","))
}

/// The uniform tree whose leaves are those of a flat tree.
fn with_branching(flat: &Tree, branching: &str) -> Result<Tree> {
    let leaf_count = flat.nodes.len() as u64 - 1;
    let levels = levels_for(leaf_count, branching)?;

    let mut builder = Builder::in_place_of(flat);
    let mut next_leaf = 1;
    grow(&mut builder, &levels, flat, &mut next_leaf)?;
    builder.label(0, &NodeLabel::of(flat, 0));
    Ok(builder.finish())
}

/// The number of children at each level, for a tree with exactly this many leaves.
fn levels_for(leaf_count: u64, branching: &str) -> Result<Vec<u32>> {
    let mut levels = read_branching(branching)?;

    // A single number is repeated for as many levels as the leaves need.
    if let [children] = levels[..]
        && children > 1
    {
        while leaves_under(&levels) < leaf_count {
            levels.push(children);
        }
        let above = leaves_under(&levels);
        if above != leaf_count && levels.len() > 1 {
            let below = above / u64::from(children);
            return Err(Error::leaves_not_a_power(
                leaf_count, children, below, above,
            ));
        }
    }

    let needed = leaves_under(&levels);
    if needed != leaf_count {
        return Err(Error::leaves_do_not_fit(
            leaf_count,
            brief(branching),
            needed,
        ));
    }
    Ok(levels)
}

fn leaves_under(levels: &[u32]) -> u64 {
    levels
        .iter()
        .copied()
        .map(u64::from)
        .fold(1, u64::saturating_mul)
}

/// Adds a subtree with these levels. Its leaves are the nodes of `flat` from `next_leaf` on.
fn grow(builder: &mut Builder, levels: &[u32], flat: &Tree, next_leaf: &mut u32) -> Result<()> {
    let offset = flat.span(*next_leaf).start;
    let Some((&children, levels_below)) = levels.split_first() else {
        let leaf = NodeLabel::of(flat, *next_leaf);
        *next_leaf += 1;
        return builder.leaf(offset, &leaf);
    };

    builder.open(offset)?;
    for _ in 0..children {
        grow(builder, levels_below, flat, next_leaf)?;
    }
    builder.close();
    Ok(())
}
