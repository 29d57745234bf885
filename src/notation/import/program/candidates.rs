//! Which of a text's literals may be the tree that is meant.

use std::collections::BTreeSet;
use std::ops::Range;

use super::calls::builds_node;
use super::keys::{Role, role_of};
use super::literal::{Form, Literal};
use super::scope::{Binding, Scope};
use super::script::{Broken, scan};
use super::{document, nested, table, table_groups};
use crate::error::Result;
use crate::game::Tree;
use crate::game::tree::Reading;
use crate::lang::{Notice, brief};
use crate::notation::hints::player_in;
use crate::notation::import::found::{Found, name_contains};

/// With fewer numbers, something in a program that does not read as a tree was not meant as one.
const FEWEST_NUMBERS: usize = 4;

/// With fewer nodes, a literal is more likely some other data.
const FEWEST_NODES: usize = 3;

/// A flat tuple, map or call needs more, since it is often a point, a colour or some settings.
const FEWEST_NODES_IF_FLAT: usize = 5;

/// The trees of a program, in the order of the text.
pub(super) fn find(text: &str, reading: &Reading) -> Result<Vec<Found>> {
    let script = scan(text);
    let mut scope = script.scope;
    scope.is_program = script.has_other_text || scope.bindings.len() + script.broken.len() > 1;
    let first_player = document::spread(&mut scope)?;

    let mut finder = Finder {
        text,
        scope: &scope,
        has_other_text: script.has_other_text,
        likely: Vec::new(),
        doubtful: Vec::new(),
    };
    let in_tables = finder.add_tables();
    finder.add_nested(&in_tables, reading);
    for broken in script.broken {
        finder.add_broken(broken);
    }

    let mut found = finder.best_candidates();
    found.sort_by_key(Found::start);
    for candidate in &mut found {
        if let Ok(tree) = &mut candidate.tree {
            let root = tree.node_mut(0);
            root.written_player = root.written_player.or(first_player);
        }
    }
    Ok(found)
}

struct Finder<'s, 'a> {
    text: &'a str,
    scope: &'s Scope<'a>,
    has_other_text: bool,
    likely: Vec<Found>,
    /// These count only if nothing is likely.
    doubtful: Vec<Found>,
}

impl Finder<'_, '_> {
    /// Adds a tree for each group of tables, and gives the bindings that these took.
    fn add_tables(&mut self) -> BTreeSet<usize> {
        let bindings = &self.scope.bindings;
        let mut taken = BTreeSet::new();
        for group in table_groups::find(self.scope) {
            let tables: Vec<&Binding> =
                group.tables.iter().map(|&index| &bindings[index]).collect();
            let root = group.root.map(|index| &bindings[index].literal);
            let tree = table::read(self.scope, &tables, root);

            let mut members = group.tables;
            members.extend(group.root);
            self.likely.push(self.candidate(&members, tree));
            taken.extend(members);
        }
        taken
    }

    /// Adds each literal that may be a tree. One that is part of another counts only if picked.
    fn add_nested(&mut self, in_tables: &BTreeSet<usize>, reading: &Reading) {
        let scope = self.scope;
        let mut trees = Vec::new();
        let mut subtrees = BTreeSet::new();
        for (index, binding) in scope.bindings.iter().enumerate() {
            if may_be_tree(scope, &binding.literal) {
                trees.push(index);
                subtrees.extend(variables_in(scope, index));
            }
        }

        for index in trees {
            let Binding { name, literal, .. } = &scope.bindings[index];
            let is_picked = reading.pick.as_ref() == Some(name);
            if in_tables.contains(&index) || (subtrees.contains(&index) && !is_picked) {
                continue;
            }
            let candidate = self.candidate(&[index], nested::read(scope, literal));
            if is_likely(&candidate, literal) {
                self.likely.push(candidate);
            } else {
                self.doubtful.push(candidate);
            }
        }
    }

    fn add_broken(&mut self, broken: Broken) {
        let candidate = Found {
            numbers: self.numbers_in(&broken.span),
            is_excerpt: self.scope.is_program,
            ..Found::new(broken.name, broken.span, Err(broken.error))
        };
        if candidate.numbers >= FEWEST_NUMBERS {
            self.likely.push(candidate);
        } else {
            self.doubtful.push(candidate);
        }
    }

    /// In a program, a doubtful literal also needs a name such as `tree`.
    fn best_candidates(mut self) -> Vec<Found> {
        if !self.likely.is_empty() {
            return self.likely;
        }
        if self.scope.is_program {
            self.doubtful.retain(Found::is_called_a_tree);
        }
        self.doubtful
    }

    /// Describes a tree that has just been read from the bindings `own`, and from those that the
    /// reading looked up.
    fn candidate(&self, own: &[usize], mut tree: Result<Tree>) -> Found {
        let bindings = &self.scope.bindings;
        let mut looked_up = self.scope.take_looked_up();
        looked_up.retain(|index| !own.contains(index));
        let mut used = own.to_vec();
        used.extend(looked_up);

        if let Ok(tree) = &mut tree {
            self.note_what_was_passed_over(&used, tree);
        }

        let mut spans = Vec::new();
        for &index in &used {
            spans.extend_from_slice(&bindings[index].spans);
        }
        // A document that was spread into its members has no text of its own.
        let has_text = |binding: &&Binding| !binding.spans[0].is_empty();
        let uses_every_binding = used.len() >= bindings.iter().filter(has_text).count();
        Found {
            name: bindings[own[0]].name.clone(),
            numbers: spans.iter().map(|span| self.numbers_in(span)).sum(),
            spans,
            tree,
            is_excerpt: self.has_other_text || !uses_every_binding,
            ledger: Default::default(),
        }
    }

    /// Tells the user of what bears on the tree, but was not read into it.
    fn note_what_was_passed_over(&self, used: &[usize], tree: &mut Tree) {
        let bindings = &self.scope.bindings;
        for &index in used {
            let binding = &bindings[index];
            if let Some(at) = binding.changed_at {
                let line = self.text[..at].matches('\n').count() + 1;
                tree.note(Notice::change_passed_over(line, brief(&binding.name)));
                break;
            }
        }

        for (index, binding) in bindings.iter().enumerate() {
            if !used.contains(&index) && lists_nodes_of_a_player(binding, tree) {
                tree.note(Notice::players_passed_over(brief(&binding.name)));
                break;
            }
        }
    }

    fn numbers_in(&self, span: &Range<usize>) -> usize {
        let words = self.text[span.clone()].split(|c: char| !c.is_alphanumeric() && c != '.');
        let numbers = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        numbers.count()
    }
}

fn may_be_tree<'a>(scope: &Scope<'a>, literal: &Literal<'a>) -> bool {
    match literal.form {
        Form::Word | Form::Quoted => false,
        Form::List | Form::Tuple | Form::Map => {
            !literal.items.is_empty() || scope.bindings.len() == 1
        }
        Form::Call => {
            let only_holds_a_tree = wraps_variable(scope, literal) && !is_called_a_node(literal);
            builds_node(literal) && !only_holds_a_tree
        }
    }
}

/// `Solver(tree, 3)` and `GameTree(root)` hold a tree, and add no level to it.
fn wraps_variable<'a>(scope: &Scope<'a>, call: &Literal<'a>) -> bool {
    let holds_structure = |argument: &&Literal<'a>| !scope.resolve(argument).is_scalar();
    let mut structures = call.items.iter().filter(holds_structure);
    let Some(first) = structures.next() else {
        return false;
    };
    let is_plain_variable = first.is_scalar() && role_of(first).is_none();
    is_plain_variable && structures.next().is_none()
}

fn is_called_a_node(call: &Literal) -> bool {
    name_contains(call.text, &["node"]) || player_in(call.text).is_some()
}

/// The other bindings that this one is made of. Its parent is not one of them.
fn variables_in(scope: &Scope, index: usize) -> Vec<usize> {
    let mut variables = Vec::new();
    let mut waiting = vec![&scope.bindings[index].literal];
    while let Some(literal) = waiting.pop() {
        for item in &literal.items {
            let is_parent = item.has_key() && role_of(item) == Some(Role::Parent);
            if !is_parent {
                waiting.push(item);
            }
        }
        if scope.is_program && literal.form == Form::Word {
            variables.extend(scope.find_variable(literal.text, literal.start));
        }
    }
    variables.retain(|&other| other != index);
    variables
}

/// Whether what was read from this literal is large enough to have been meant as a tree.
fn is_likely(candidate: &Found, literal: &Literal) -> bool {
    match &candidate.tree {
        Ok(tree) if tree.has_every_value() => {
            let may_be_other_data = tree.is_flat() && literal.form != Form::List;
            let fewest = if may_be_other_data {
                FEWEST_NODES_IF_FLAT
            } else {
                FEWEST_NODES
            };
            tree.nodes.len() >= fewest
        }
        _ => candidate.numbers >= FEWEST_NUMBERS,
    }
}

/// Whether a binding says who moves at some of the tree's nodes, as `chance_nodes = ["B"]` does.
fn lists_nodes_of_a_player(binding: &Binding, tree: &Tree) -> bool {
    let names_player = binding
        .name
        .split('_')
        .any(|word| player_in(word).is_some());
    if !names_player && !binding.name.contains("player") {
        return false;
    }
    let Some(first) = binding.literal.items.first() else {
        return false;
    };
    let name = first.content();
    first.form == Form::Quoted && tree.ids().any(|node| tree.given_name(node) == Some(&name))
}
