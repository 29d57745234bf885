//! What the way that a tree's numbers are written suggests, which the tree itself no longer shows.

use crate::game::Tree;
use crate::game::tree::Notice;
use crate::lang::brief;
use crate::value::Value;

pub(super) fn point_out(tree: &mut Tree, text: &str) {
    let span = |node: u32| {
        tree.node(node).value_span.start as usize..tree.node(node).value_span.end as usize
    };
    let written = |node: u32| text.get(span(node)).unwrap_or_default();
    // No double is printed in fewer characters and still needs rounding.
    let is_rounded =
        |&node: &u32| written(node).len() > 4 && Value::is_rounded(written(node).trim_matches('"'));
    let rounded = tree
        .ids()
        .find(is_rounded)
        .map(|_| Notice::numbers_rounded());
    let may_be_two = |leaf: u32| {
        written(leaf).contains(',')
            && text[..span(leaf).start].trim_end().ends_with(':')
            && !text.contains(';')
    };
    // In adjacency lines the word before the colon is a name, and what follows is usually its children.
    let is_named_two = |&leaf: &u32| may_be_two(leaf) && tree.given_move(leaf).is_none();
    let commas = tree
        .leaves()
        .all(may_be_two)
        .then(|| tree.leaves().next())
        .flatten()
        .or_else(|| tree.leaves().find(is_named_two));
    let comma = commas.map(|leaf| {
        Notice::decimal_after_colon(
            brief(written(leaf)),
            brief(&written(leaf).replace(',', ", ")),
        )
    });
    let vectors = has_vectors(tree, text).then(Notice::utility_vectors);
    [rounded, comma, vectors]
        .into_iter()
        .flatten()
        .for_each(|notice| tree.note(notice));
}

/// Whether every leaf stands in a tuple of the same length, inside square brackets: `[(1,2,6), (4,2,3)]`.
fn has_vectors(tree: &Tree, text: &str) -> bool {
    let opens_with = |node: u32, bracket: char| {
        text.get(tree.span(node).start..)
            .is_some_and(|rest| rest.starts_with(bracket))
    };
    let mut above_leaves = tree
        .ids()
        .filter(|&node| tree.children(node).any(|child| tree.is_leaf(child)));
    let mut length = None;
    let is_vector = |node: u32| {
        let own = tree.node(node).end - node - 1;
        let is_flat = tree
            .children(node)
            .all(|child| tree.is_leaf(child) && tree.is_unlabelled(child));
        opens_with(node, '(')
            && tree.is_unlabelled(node)
            && is_flat
            && own > 1
            && own == *length.get_or_insert(own)
    };
    above_leaves.all(is_vector)
        && tree
            .ids()
            .any(|node| opens_with(node, '[') && !tree.is_leaf(node))
}
