//! Which of a text's trees is meant.

use super::found::{Found, treeness};
use crate::game::Tree;
use crate::game::tree::Reading;

/// The tree that `--pick` asks for by its name, or by its number from 1.
pub(crate) fn picked(found: &[Found], reading: &Reading) -> Option<usize> {
    let pick = reading.pick.as_ref()?.trim();
    if let Some(index) = found.iter().position(|tree| tree.name == pick) {
        return Some(index);
    }
    let number: usize = pick.parse().ok()?;
    number.checked_sub(1).filter(|&index| index < found.len())
}

/// The tree that is picked, or else the one most likely meant.
pub(crate) fn chosen(found: &[Found], reading: &Reading) -> Option<usize> {
    if let Some(index) = picked(found, reading) {
        return Some(index);
    }
    let best = likeliest(found, reading, |_| true)?;
    let Some(mistyped) = likeliest(found, reading, |tree| tree.is_mistyped) else {
        return Some(best);
    };

    // A mistyped literal may be the tree or a part of it. Only a tree that is whole, and that is
    // called a tree more plainly, can be read in spite of it.
    let is_plainly_meant = treeness(&found[best].name) > treeness(&found[mistyped].name);
    if is_plainly_meant && found[best].is_complete() {
        Some(best)
    } else {
        Some(mistyped)
    }
}

/// How likely a tree is to be the one that is meant. Each field outweighs those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It is a flat list, and `--branching` asks for one.
    suits_branching: bool,
    is_called_a_tree: bool,
    leaves: usize,
}

impl Rank {
    fn of(found: &Found, reading: &Reading) -> Self {
        let is_flat = || found.tree.as_ref().is_ok_and(Tree::is_flat);
        Self {
            suits_branching: reading.branching.is_some() && is_flat(),
            is_called_a_tree: found.is_called_a_tree(),
            leaves: found.leaves,
        }
    }
}

fn likeliest(found: &[Found], reading: &Reading, counts: fn(&Found) -> bool) -> Option<usize> {
    // `max_by_key` keeps the last of equals, so going backwards keeps the first.
    let backwards = (0..found.len()).rev();
    backwards
        .filter(|&index| counts(&found[index]))
        .max_by_key(|&index| Rank::of(&found[index], reading))
}
