//! Notices about how a tree's numbers are spelt. They need the text, since the tree has lost that.

use std::ops::Range;

use super::heads;
use crate::game::Tree;
use crate::lang::{Notice, brief};
use crate::value::Value;

/// A number of this many characters or fewer is never rounded, so it need not be parsed again.
const ALWAYS_EXACT_LENGTH: usize = 4;

/// Adds to a tree the notices that its text calls for.
pub(super) fn point_out(tree: &mut Tree, text: &str) {
    if tree
        .ids()
        .any(|node| is_rounded(written_value(tree, text, node)))
    {
        tree.note(Notice::numbers_rounded());
    }
    if let Some(leaf) = decimal_that_may_be_two(tree, text) {
        let decimal = written_value(tree, text, leaf);
        let two_values = decimal.replace(',', ", ");
        tree.note(Notice::decimal_after_colon(
            brief(decimal),
            brief(&two_values),
        ));
    }
    if has_utility_vectors(tree, text) {
        tree.note(Notice::utility_vectors());
    }
    if !tree.is_foreign {
        tree.notices
            .extend(heads::account(tree, text).warnings(text));
    }
}

/// The bytes where a node's value is written.
pub(super) fn value_span(tree: &Tree, node: u32) -> Range<usize> {
    let span = &tree.node(node).value_span;
    span.start as usize..span.end as usize
}

fn written_value<'a>(tree: &Tree, text: &'a str, node: u32) -> &'a str {
    text.get(value_span(tree, node)).unwrap_or_default()
}

fn is_rounded(written: &str) -> bool {
    written.len() > ALWAYS_EXACT_LENGTH && Value::is_rounded(written.trim_matches('"'))
}

/// A leaf such as `B: 3,12`, which is read as one decimal but may have been meant as two children.
fn decimal_that_may_be_two(tree: &Tree, text: &str) -> Option<u32> {
    let may_be_two = |leaf: u32| {
        written_value(tree, text, leaf).contains(',')
            && text[..value_span(tree, leaf).start]
                .trim_end()
                .ends_with(':')
            && !text.contains(';')
    };
    if tree.leaves().all(may_be_two) {
        return tree.leaves().next();
    }

    // In adjacency lines the word before the colon is a name and not a move, and what follows it
    // is usually its children. There, one such leaf is enough.
    tree.leaves()
        .find(|&leaf| may_be_two(leaf) && tree.given_move(leaf).is_none())
}

/// Whether the leaves all stand in tuples of one length, inside square brackets, as they do in
/// `[(1,2,6), (4,2,3)]`.
fn has_utility_vectors(tree: &Tree, text: &str) -> bool {
    let mut common_length = None;
    for node in tree.ids() {
        if !tree.children(node).any(|child| tree.is_leaf(child)) {
            continue;
        }
        let Some(length) = tuple_length(tree, text, node) else {
            return false;
        };
        if length != *common_length.get_or_insert(length) {
            return false;
        }
    }
    tree.ids()
        .any(|node| opens_with(tree, text, node, '[') && !tree.is_leaf(node))
}

/// How many values a node holds, if it is written as a bare tuple of two or more.
fn tuple_length(tree: &Tree, text: &str, node: u32) -> Option<usize> {
    let is_bare_value = |child| tree.is_leaf(child) && tree.is_unlabelled(child);
    let is_tuple = opens_with(tree, text, node, '(')
        && tree.is_unlabelled(node)
        && tree.children(node).all(is_bare_value);
    let length = tree.children(node).count();
    (is_tuple && length > 1).then_some(length)
}

fn opens_with(tree: &Tree, text: &str, node: u32, bracket: char) -> bool {
    let from_node = text.get(tree.span(node).start..);
    from_node.is_some_and(|rest| rest.starts_with(bracket))
}
