//! What the rest of a program may mean for the tree that is read from it.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::flow::Cause;
use super::literal::{Form, Literal};
use super::scope::{Binding, Scope};
use super::uses::{Replacement, Uses};
use crate::game::Tree;
use crate::notation::import::found::treeness;
use crate::notation::import::harmless;
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;

/// The tree that is read, among the program's variables.
pub(super) struct Account<'s, 'a> {
    pub scope: &'s Scope<'a>,
    /// The bindings that it is read from.
    pub own: &'s [usize],
    /// Those, and the variables that they mention.
    pub used: &'s BTreeSet<usize>,
    /// The bindings that some tree is read from. The user is told of the other trees.
    pub in_trees: &'s BTreeSet<usize>,
    /// The user has said which tree is meant, or that it is a flat list.
    pub is_asked_for: bool,
}

impl Account<'_, '_> {
    fn main_binding(&self) -> &Binding<'_> {
        &self.scope.bindings[self.own[0]]
    }

    /// The statements that may change the tree, and that were not followed.
    pub fn changes(&self, uses: &Uses) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        for &index in self.used {
            let binding = &self.scope.bindings[index];
            // Which value a variable has then depends on whether that block runs.
            let is_in_block = binding.indent > self.main_binding().indent;
            if is_in_block && !self.own.contains(&index) {
                spans.push(binding.spans[0].clone());
            }

            let Some(variable) = uses.variable_at(binding.spans[0].end) else {
                continue;
            };
            for change in uses.changes(variable) {
                if change.cause == Cause::Update
                    || !self.scope.resolve(&binding.literal).is_scalar()
                {
                    spans.push(change.span.clone());
                }
            }
            if let Some(replacement) = uses.replacement(variable)
                && self.does_replacement_matter(index, replacement)
            {
                spans.push(replacement.span.clone());
            }
        }
        spans.sort_by_key(|span| span.start);
        spans
    }

    /// Whether it bears on the tree that a binding's name is given another value.
    fn does_replacement_matter(&self, index: usize, replacement: &Replacement) -> bool {
        let name = &self.scope.bindings[index].name;
        let successor = self.scope.find(name, replacement.span.end);
        let successor = successor.filter(|&new| new != index);
        if !self.own.contains(&index) {
            // The tree has taken the right value, unless the scanner has missed the new one.
            let comes_first = replacement.span.start < self.main_binding().spans[0].start;
            return successor.is_none() && comes_first;
        }

        let is_another_tree = successor.is_some_and(|new| self.in_trees.contains(&new));
        let is_next_example = is_another_tree && (replacement.was_read || self.is_asked_for);
        !is_next_example
    }

    /// Enters the variables that no tree is read from, but that look as if they were about this one.
    pub fn enter_other_variables(&self, tree: &Tree, ledger: &mut Ledger) {
        let main = self.main_binding();
        let names: HashSet<&str> = tree
            .ids()
            .filter_map(|node| tree.given_name(node))
            .collect();
        for (index, binding) in self.scope.bindings.iter().enumerate() {
            let is_unread = !self.used.contains(&index) && !binding.spans[0].is_empty();
            // What is indented further belongs to some function, such as the search.
            if !is_unread || binding.indent > main.indent {
                continue;
            }

            let literal = &binding.literal;
            let is_listed = self.in_trees.contains(&index) && literal.form != Form::Computed;
            if is_listed {
                continue;
            }
            let is_better_named = treeness(&binding.name) > treeness(&main.name);
            let is_structure = !matches!(literal.form, Form::Word | Form::Quoted);
            if is_better_named && is_structure && !self.is_asked_for {
                let end = binding.spans[0].end.max(literal.span().end);
                ledger.enter(Unread::OtherTree, binding.spans[0].start..end);
            } else if is_about_nodes(literal, &names) && !harmless::is_working(&binding.name) {
                ledger.enter(Unread::Table, binding.spans[0].clone());
            }
        }
    }
}

/// Whether a literal lists nodes by their names, or has a row for some of them.
fn is_about_nodes(literal: &Literal, names: &HashSet<&str>) -> bool {
    let is_node = |item: &Literal| item.form == Form::Quoted && names.contains(&*item.content());
    let lists_nodes =
        |list: &Literal| list.is_list() && !list.items.is_empty() && list.items.iter().all(is_node);
    let is_row = |row: &Literal| {
        let is_keyed_by_node = row.has_key() && names.contains(&*row.key_content());
        let starts_with_node = row.is_list() && row.items.first().is_some_and(is_node);
        is_keyed_by_node || starts_with_node || lists_nodes(row)
    };
    // A call such as `set(["B"])` is a list, but `search("A", tree)` is not.
    lists_nodes(literal) || literal.items.iter().any(is_row)
}
