//! A uniform tree from its leaves and its branching: `--leaves` and `--branching`.

use super::builder::{Builder, NodeLabel};
use super::lexer::{Lexer, Mode};
use super::separators::{join_decimal, read_flat_list};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::lang::brief;
use crate::limits;

/// The tree still has to be settled.
pub(crate) fn read(leaves: &str, branching: &str) -> Result<Tree> {
    let values = read_leaves(leaves).map_err(|error| error.within(leaves))?;
    let mut levels = read_branching(branching)?;
    let product = |levels: &[u32]| levels.iter().fold(1_u64, |product, &level| product.saturating_mul(level.into()));
    if let [each @ 2..=u32::MAX] = levels[..] {
        while product(&levels) < values.len() as u64 {
            levels.push(each);
        }
        let above = product(&levels);
        if above != values.len() as u64 && levels.len() > 1 {
            return Err(Error::leaves_not_a_power(values.len(), each, above / u64::from(each), above));
        }
    }
    if product(&levels) != values.len() as u64 {
        return Err(Error::leaves_do_not_fit(values.len(), brief(branching), product(&levels)));
    }
    let mut builder = Builder::default();
    grow(&mut builder, &levels, &mut values.into_iter())?;
    Ok(builder.finish())
}

/// One number of children, or one for each level.
pub(crate) fn read_branching(text: &str) -> Result<Vec<u32>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;x×".contains(c)).filter(|word| !word.is_empty());
    let levels: Option<Vec<u32>> = words.map(|word| word.parse().ok().filter(|&count| count > 0)).collect();
    match levels.filter(|levels| !levels.is_empty()) {
        Some(levels) if levels.len() > limits::LEVELS as usize => Err(Error::tree_too_deep(limits::LEVELS)),
        Some(levels) => Ok(levels),
        None => Err(Error::bad_branching(brief(text))),
    }
}

fn read_leaves(text: &str) -> Result<Vec<NodeLabel<'static>>> {
    let mut values = Vec::new();
    read_flat_list(Lexer::new(text, 0..text.len(), Mode::List), |lexer, decimal_commas| {
        let word = lexer.next()?;
        let mut leaf = NodeLabel::default();
        leaf.read_value(if decimal_commas { join_decimal(word, lexer)? } else { word })?;
        values.push(leaf);
        Ok(())
    })?;
    Ok(values)
}

fn grow(builder: &mut Builder, levels: &[u32], values: &mut impl Iterator<Item = NodeLabel<'static>>) -> Result<()> {
    let Some((&children, below)) = levels.split_first() else {
        return builder.leaf(0, &values.next().unwrap_or_default());
    };
    builder.open(0)?;
    for _ in 0..children {
        grow(builder, below, values)?;
    }
    builder.close();
    Ok(())
}
