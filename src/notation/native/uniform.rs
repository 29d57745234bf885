//! A uniform tree from its leaves and its branching: `--leaves` and `--branching`.

use super::separators::{join_decimal, read_flat_list};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::game::tree::{Notice, Reading};
use crate::lang::brief;
use crate::limits;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::lexer::{Lexer, Mode};

/// The tree still has to be settled.
pub(crate) fn read(leaves: &str, branching: &str) -> Result<Tree> {
    grown(
        &read_row(leaves).map_err(|error| error.within(leaves))?,
        branching,
    )
}

/// Applies `--branching` to a flat list, or suggests it.
pub(crate) fn regroup(mut tree: Tree, reading: &Reading) -> Result<Tree> {
    match &reading.branching {
        Some(branching) if tree.is_flat() => return grown(&tree, branching),
        Some(_) if reading.is_forgiving => tree.note(Notice::setting_unused("--branching")),
        Some(_) => return Err(Error::branching_needs_flat_list().at(tree.span(0))),
        None if tree.is_flat() && tree.ids().all(|node| tree.is_unlabelled(node)) => {
            let count = tree.nodes.len() - 1;
            if let Some(branching) = likely_branching(count) {
                tree.note(Notice::flat_list(count, branching));
            }
        }
        None => {}
    }
    Ok(tree)
}

/// A power such as 8 or 9 suggests a uniform tree, and so does 12, which is 3 × 2 × 2.
fn likely_branching(count: usize) -> Option<String> {
    let is_base = |&base: &usize| count > base && base.pow(count.ilog(base)) == count;
    if let Some(base) = (2..=10).find(is_base) {
        return Some(base.to_string());
    }
    let (mut rest, mut levels) = (count, Vec::new());
    for (factor, spelling) in [(3, "3"), (2, "2")] {
        while rest > 1 && rest.is_multiple_of(factor) {
            rest /= factor;
            levels.push(spelling);
        }
    }
    (rest == 1 && levels.len() > 1).then(|| levels.join(","))
}

fn grown(flat: &Tree, branching: &str) -> Result<Tree> {
    let count = flat.nodes.len() - 1;
    let mut levels = read_branching(branching)?;
    let product = |levels: &[u32]| {
        levels.iter().fold(1_u64, |product, &level| {
            product.saturating_mul(level.into())
        })
    };
    if let [each @ 2..=u32::MAX] = levels[..] {
        while product(&levels) < count as u64 {
            levels.push(each);
        }
        let above = product(&levels);
        if above != count as u64 && levels.len() > 1 {
            return Err(Error::leaves_not_a_power(
                count,
                each,
                above / u64::from(each),
                above,
            ));
        }
    }
    if product(&levels) != count as u64 {
        return Err(Error::leaves_do_not_fit(
            count,
            brief(branching),
            product(&levels),
        ));
    }
    let mut builder = Builder::in_place_of(flat);
    grow(&mut builder, &levels, flat, &mut 1)?;
    builder.label(0, &NodeLabel::of(flat, 0));
    Ok(builder.finish())
}

/// One number of children, or one for each level.
pub(crate) fn read_branching(text: &str) -> Result<Vec<u32>> {
    let words = text
        .split(|c: char| c.is_whitespace() || ",;x×".contains(c))
        .filter(|word| !word.is_empty());
    let levels: Option<Vec<u32>> = words
        .map(|word| word.parse().ok().filter(|&count| count > 0))
        .collect();
    match levels.filter(|levels| !levels.is_empty()) {
        Some(levels) if levels.len() > limits::LEVELS as usize => {
            Err(Error::tree_too_deep(limits::LEVELS))
        }
        Some(levels) => Ok(levels),
        None => Err(Error::bad_branching(brief(text))),
    }
}

/// A root above a row of values, which need no brackets.
pub(crate) fn read_row(text: &str) -> Result<Tree> {
    let mut builder = Builder::default();
    builder.open(0)?;
    let doubt = read_flat_list(
        Lexer::new(text, 0..text.len(), Mode::List),
        |lexer, decimal_commas| {
            let word = lexer.next()?;
            let mut leaf = NodeLabel::default();
            leaf.read_value(if decimal_commas {
                join_decimal(word, lexer)?
            } else {
                word
            })?;
            builder.leaf(word.start, &leaf)
        },
    )?;
    // Semicolons may well show the rows that the branching then makes.
    builder
        .tree
        .notices
        .extend(doubt.filter(|_| !text.contains(';')));
    Ok(builder.finish())
}

fn grow(builder: &mut Builder, levels: &[u32], flat: &Tree, next_leaf: &mut u32) -> Result<()> {
    let offset = flat.span(*next_leaf).start;
    let Some((&children, below)) = levels.split_first() else {
        *next_leaf += 1;
        return builder.leaf(offset, &NodeLabel::of(flat, *next_leaf - 1));
    };
    builder.open(offset)?;
    for _ in 0..children {
        grow(builder, below, flat, next_leaf)?;
    }
    builder.close();
    Ok(())
}
