//! What the rest of a program may mean for the tree that is read from it.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::blocks::Blocks;
use super::calls::builds_node;
use super::constructors::Constructors;
use super::flow::Cause;
use super::keys::{Role, role_of};
use super::literal::{Form, Literal};
use super::parse::makes_a_value;
use super::scope::{Binding, Scope};
use super::uses::{Replacement, Uses};
use crate::game::Tree;
use crate::notation::import::found::{Treeness, treeness};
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
        let mut spans = uses.reflections.clone();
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

    /// Enters the changes that were followed for their indent, but may run never or many times.
    pub fn enter_unsure_changes(&self, blocks: &Blocks, ledger: &mut Ledger) {
        for &index in self.used {
            for change in blocks.unsure_changes(&self.scope.bindings[index]) {
                ledger.enter(Unread::Once, change);
            }
        }
    }

    /// Whether it bears on the tree that a binding's name is given another value.
    fn does_replacement_matter(&self, index: usize, replacement: &Replacement) -> bool {
        let name = &self.scope.bindings[index].name;
        let successor = self.scope.find(name, replacement.span.end);
        let successor = successor.filter(|&new| new != index);
        if !self.own.contains(&index) {
            // The tree has taken the right value, unless the scanner has missed the new one.
            let last_statement = self.main_binding().spans.last();
            let comes_first =
                last_statement.is_some_and(|last| replacement.span.start < last.start);
            return successor.is_none() && comes_first;
        }

        let is_another_tree = successor.is_some_and(|new| self.in_trees.contains(&new));
        let is_next_example = is_another_tree && (replacement.was_read || self.is_asked_for);
        !is_next_example
    }

    /// Enters the variables that no tree is read from, but that seem to be about this one.
    pub fn enter_other_variables(&self, tree: &Tree, ledger: &mut Ledger) {
        let names = NodeNames::of(tree);
        for (index, binding) in self.scope.bindings.iter().enumerate() {
            let is_unread = !self.used.contains(&index) && !binding.spans[0].is_empty();
            // What is indented further belongs to some function, such as the search.
            let is_at_top = binding.indent <= self.main_binding().indent;
            if !is_unread || !is_at_top || self.in_trees.contains(&index) {
                continue;
            }

            let literal = &binding.literal;
            let end = binding.spans[0].end.max(literal.span().end);
            let span = binding.spans[0].start..end;
            if self.names_its_parent(literal) {
                ledger.enter(Unread::Change, span);
            } else if harmless::is_working(&binding.name) {
                continue;
            } else if !self.is_asked_for && self.may_be_the_tree(binding, tree) {
                ledger.enter(Unread::OtherTree, span);
            } else if names.are_in(literal) {
                ledger.enter(Unread::Table, span);
            }
        }
    }

    /// Enters each part of the tree's own literals that the program reads otherwise than we do.
    pub fn enter_misread_parts(&self, constructors: &Constructors, ledger: &mut Ledger) {
        let literal_of = |&index: &usize| &self.scope.bindings[index].literal;
        let mut waiting: Vec<&Literal> = self.used.iter().map(literal_of).collect();
        while let Some(literal) = waiting.pop() {
            waiting.extend(&literal.items);
            if is_octal(literal) {
                ledger.enter(Unread::Octal, literal.span());
            }
            if let Some(parameter) = constructors.misread_parameter(self.scope, literal) {
                ledger.enter(Unread::Parameter, parameter);
            }
        }
    }

    /// Whether a node joins the tree from below, as `Node(3, parent=root)` may.
    fn names_its_parent(&self, node: &Literal) -> bool {
        let names_parent = |member: &Literal| role_of(member) == Some(Role::Parent);
        let mut members = node.items.iter();
        members.any(|member| self.is_in_tree(member) && names_parent(member))
    }

    /// Whether a literal is one of the variables that the tree is read from.
    fn is_in_tree(&self, literal: &Literal) -> bool {
        let variable = self.scope.find_variable(literal.text, literal.start);
        variable.is_some_and(|variable| self.used.contains(&variable))
    }

    /// Whether a call gives this tree in another form, as `build(data)` and `Node(data)` do. A copy
    /// is a tree of its own, and so is a node that is given any other list or node.
    fn only_converts(&self, call: &Literal) -> bool {
        let is_other_structure =
            |argument: &Literal| !self.is_in_tree(argument) && self.scope.holds_items(argument);
        let has_other_children = builds_node(call) && call.items.iter().any(is_other_structure);
        let is_own_tree = has_other_children || makes_a_value(call.text);
        call.form == Form::Call && harmless::converts(call.text) && !is_own_tree
    }

    /// Whether a variable that cannot be read is a likelier tree than the one that is.
    fn may_be_the_tree(&self, other: &Binding, tree: &Tree) -> bool {
        let main = self.main_binding();
        let literal = &other.literal;
        if treeness(&other.name) > treeness(&main.name) {
            let is_alias_or_text = matches!(literal.form, Form::Word | Form::Quoted);
            return !is_alias_or_text && !self.only_converts(literal);
        }

        // A flat map may be the values of a table of children that is filled as the program runs.
        let is_values_alone = tree.is_flat() && main.literal.form == Form::Map;
        let is_unknown_table = match literal.form {
            Form::Map => literal.items.is_empty(),
            Form::Computed => literal.text.starts_with('{') || literal.text.starts_with("dict("),
            Form::Call => literal.text.ends_with("dict") || literal.text.ends_with("Graph"),
            _ => false,
        };
        is_values_alone && is_unknown_table && treeness(&main.name) == Treeness::None
    }
}

/// Whether Java, C and JavaScript give a number another value than we do, as they do `010`.
fn is_octal(literal: &Literal) -> bool {
    let digits = literal.text.trim_start_matches('-');
    let has_two_more = digits.trim_start_matches('0').len() >= 2;
    digits.starts_with('0') && has_two_more && digits.parse::<u64>().is_ok()
}

struct NodeNames<'t> {
    all: HashSet<&'t str>,
    inner: HashSet<&'t str>,
}

impl<'t> NodeNames<'t> {
    fn of(tree: &'t Tree) -> Self {
        let name = |node: u32| tree.given_name(node);
        let inner_nodes = tree.ids().filter(|&node| !tree.is_leaf(node));
        Self {
            all: tree.ids().filter_map(name).collect(),
            inner: inner_nodes.filter_map(name).collect(),
        }
    }

    /// Whether a literal has a row for some node, or lists nodes where a player could move. A list
    /// of the leaves, or of all the nodes, says nothing new.
    fn are_in(&self, literal: &Literal) -> bool {
        let is_among = |names: &HashSet<&str>, item: &Literal| {
            item.form == Form::Quoted && names.contains(&*item.content())
        };
        let lists_inner_nodes = |list: &Literal| {
            let is_inner = |item: &Literal| is_among(&self.inner, item);
            let is_every_node = list.items.len() == self.all.len();
            let are_nodes = list.items.iter().all(|item| is_among(&self.all, item));
            list.is_list() && are_nodes && list.items.iter().any(is_inner) && !is_every_node
        };
        let is_row = |row: &Literal| {
            let is_keyed_by_node = row.has_key() && self.all.contains(&*row.key_content());
            let first = row.items.first().filter(|_| row.is_list());
            is_keyed_by_node || first.is_some_and(|first| is_among(&self.all, first))
        };
        lists_inner_nodes(literal) || literal.items.iter().any(is_row)
    }
}
