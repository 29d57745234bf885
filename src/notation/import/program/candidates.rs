//! Which of a text's literals may be the tree that is meant.

use std::collections::BTreeSet;
use std::ops::Range;

use super::calls::builds_node;
use super::keys::{Role, role_of};
use super::parts::{Child, KeyUse};
use super::scope::{Binding, Scope};
use super::script::{Script, scan};
use super::value::{Form, Literal};
use super::{document, nested, table, table_groups};
use crate::error::Result;
use crate::game::Tree;
use crate::game::tree::{Notice, Reading};
use crate::lang::brief;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::choose::Found;
use crate::notation::hints::player_in;

/// With fewer numbers, something in a program that does not read as a tree was not meant as one.
const NUMBERS_OF_A_TREE: usize = 4;

pub(crate) fn find(text: &str, reading: &Reading) -> Result<Vec<Found>> {
    let Script {
        mut scope,
        broken,
        has_other_text,
    } = scan(text);
    scope.is_program = has_other_text || scope.bindings.len() + broken.len() > 1;
    let first_player = document::spread(&mut scope)?;
    let finder = Finder {
        text,
        scope: &scope,
        has_other_text,
    };
    let (mut found, mut taken) = (Vec::new(), BTreeSet::new());
    for group in table_groups::find(&scope) {
        let tables: Vec<&Binding> = group
            .tables
            .iter()
            .map(|&index| &scope.bindings[index])
            .collect();
        let tree = table::read(
            &scope,
            &tables,
            group.root.map(|index| &scope.bindings[index].literal),
        );
        let members: Vec<usize> = group.tables.iter().copied().chain(group.root).collect();
        found.push(finder.found(&members, tree));
        taken.extend(members);
    }
    let trees: Vec<usize> = (0..scope.bindings.len())
        .filter(|&index| may_be_tree(&scope, index))
        .collect();
    let parts: BTreeSet<usize> = trees
        .iter()
        .flat_map(|&index| variables_in(&scope, index))
        .collect();
    let mut doubtful = Vec::new();
    for index in trees.into_iter().filter(|index| !taken.contains(index)) {
        let Binding { name, literal, .. } = &scope.bindings[index];
        if parts.contains(&index) && reading.pick.as_ref() != Some(name) {
            continue;
        }
        let tree = finder.found(&[index], read(&scope, literal));
        let is_small_talk = |tree: &Tree| {
            tree.nodes.len() < 3
                || (tree.is_flat() && literal.form != Form::List && tree.nodes.len() < 5)
        };
        match tree
            .tree
            .as_ref()
            .ok()
            .filter(|tree| tree.has_every_value())
        {
            Some(read) if !is_small_talk(read) => found.push(tree),
            None if tree.numbers >= NUMBERS_OF_A_TREE => found.push(tree),
            _ => doubtful.push(tree),
        }
    }
    for broken in broken {
        let numbers = numbers_in(text, std::slice::from_ref(&broken.span));
        let tree = Found {
            numbers,
            is_excerpt: scope.is_program,
            ..Found::new(broken.name, broken.span, Err(broken.error))
        };
        if numbers >= NUMBERS_OF_A_TREE {
            &mut found
        } else {
            &mut doubtful
        }
        .push(tree);
    }
    if found.is_empty() {
        found.extend(
            doubtful
                .into_iter()
                .filter(|tree| !scope.is_program || tree.is_called_a_tree()),
        );
    }
    found.sort_by_key(|tree| tree.spans[0].start);
    for tree in found
        .iter_mut()
        .filter_map(|found| found.tree.as_mut().ok())
    {
        tree.node_mut(0).written_player = tree.node(0).written_player.or(first_player);
    }
    Ok(found)
}

fn read<'a>(scope: &Scope<'a>, literal: &Literal<'a>) -> Result<Tree> {
    let mut builder = Builder::default();
    nested::add(
        scope,
        Child {
            literal,
            key: KeyUse::Nothing,
        },
        &NodeLabel::default(),
        &mut builder,
    )?;
    Ok(builder.finish())
}

fn may_be_tree(scope: &Scope, index: usize) -> bool {
    let literal = &scope.bindings[index].literal;
    if literal.form != Form::Call {
        return !literal.is_scalar() && (!literal.items.is_empty() || scope.bindings.len() == 1);
    }
    // `Solver(tree, 3)` and `GameTree(root)` hold a tree, and add no level to it.
    let mut held = literal
        .items
        .iter()
        .filter(|argument| !scope.resolve(argument).is_scalar());
    let wraps_variable = held
        .next()
        .is_some_and(|only| only.is_scalar() && role_of(only).is_none())
        && held.next().is_none();
    let is_node = literal.text.to_lowercase().contains("node") || player_in(literal.text).is_some();
    builds_node(literal) && (is_node || !wraps_variable)
}

/// The other bindings that this one is made of.
fn variables_in(scope: &Scope, index: usize) -> Vec<usize> {
    let (mut waiting, mut found) = (vec![&scope.bindings[index].literal], Vec::new());
    while let Some(literal) = waiting.pop() {
        waiting.extend(
            literal
                .items
                .iter()
                .filter(|item| item.key.is_empty() || role_of(item) != Some(Role::Parent)),
        );
        if scope.is_program && literal.form == Form::Word {
            found.extend(scope.find(literal.text.trim_start_matches('&'), literal.start as usize));
        }
    }
    found.retain(|&other| other != index);
    found
}

/// As `chance_nodes = ["B"]` does.
fn lists_players(binding: &Binding, tree: &Tree) -> bool {
    let items = &binding.literal.items;
    let says_who = binding
        .name
        .split('_')
        .any(|word| player_in(word).is_some())
        || binding.name.contains("player");
    let is_a_node = |item: &Literal| {
        let name = item.content();
        item.form == Form::Quoted && tree.ids().any(|node| tree.given_name(node) == Some(&name))
    };
    says_who && items.first().is_some_and(is_a_node)
}

fn numbers_in(text: &str, spans: &[Range<usize>]) -> usize {
    let words = spans
        .iter()
        .flat_map(|span| text[span.clone()].split(|c: char| !c.is_alphanumeric() && c != '.'));
    words
        .filter(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        .count()
}

struct Finder<'s, 'a> {
    text: &'a str,
    scope: &'s Scope<'a>,
    has_other_text: bool,
}

impl Finder<'_, '_> {
    /// A tree that was just read from these bindings, and from those that they refer to.
    fn found(&self, own: &[usize], mut tree: Result<Tree>) -> Found {
        let referred = self
            .scope
            .used
            .take()
            .into_iter()
            .filter(|index| !own.contains(index));
        let used: Vec<&Binding> = own
            .iter()
            .copied()
            .chain(referred)
            .map(|index| &self.scope.bindings[index])
            .collect();
        let changed = used
            .iter()
            .find_map(|binding| Some((&binding.name, binding.changed_at?)));
        if let (Ok(tree), Some((name, at))) = (&mut tree, changed) {
            tree.note(Notice::change_passed_over(
                self.text[..at].matches('\n').count() + 1,
                brief(name),
            ));
        }
        if let Ok(tree) = &mut tree {
            let is_unused =
                |binding: &&Binding| !used.iter().any(|own| std::ptr::eq(*own, *binding));
            let passed_over = self
                .scope
                .bindings
                .iter()
                .filter(is_unused)
                .find(|binding| lists_players(binding, tree));
            passed_over
                .into_iter()
                .for_each(|binding| tree.note(Notice::players_passed_over(brief(&binding.name))));
        }
        let spans: Vec<_> = used
            .iter()
            .flat_map(|binding| binding.spans.clone())
            .collect();
        let written = self
            .scope
            .bindings
            .iter()
            .filter(|binding| !binding.spans[0].is_empty())
            .count();
        let is_excerpt = self.has_other_text || used.len() < written;
        Found {
            name: used[0].name.clone(),
            numbers: numbers_in(self.text, &spans),
            spans,
            tree,
            is_excerpt,
        }
    }
}
