//! Literals as tables whose rows name each other: children by node, values by node, records with
//! ids, or edges.

use std::collections::HashSet;

use super::links::{Edge, Row, is_edge_list, nameless_items, rows};
use super::literal::{Form, Literal};
use super::nested;
use super::parts::{Child, KeyUse, Parts};
use super::record::unknown_key;
use super::scope::{Binding, Scope};
use super::sequence::read_head;
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::import::found::name_contains;
use crate::notation::lexer::Token;
use crate::notation::native::label::is_number;
use crate::notation::unread::Unread;

/// What a root's row may give as its parent.
const NO_PARENT: &[&str] = &["", "-1"];

/// The one tree that these tables describe together. `root` names its root, if a variable does.
pub(super) fn read<'a>(
    scope: &Scope<'a>,
    tables: &[&Binding<'a>],
    root: Option<&Literal<'a>>,
) -> Result<Tree> {
    let (edge_lists, row_tables): (Vec<&Binding>, Vec<&Binding>) =
        tables.iter().partition(|table| is_edge_list(table));
    let mut reader = Reader {
        scope,
        graph: Graph::default(),
        numbers_are_names: false,
    };

    reader.define_rows(&row_tables)?;
    if row_tables.is_empty() {
        // With edges alone, a number is a name only if some edge starts at one.
        let items = edge_lists.iter().flat_map(|list| &list.literal.items);
        let mut edges = items.filter_map(Edge::of);
        reader.numbers_are_names = edges.any(|edge| is_number(edge.parent.token().unquoted()));
    }
    for table in row_tables {
        reader.read_rows(table)?;
    }
    for list in edge_lists {
        reader.read_edges(&list.literal)?;
    }

    let root = root.map(|name| reader.node_named(name)).transpose()?;
    if let Some(root) = root {
        reader.account_for_other_roots(root, tables);
    }
    reader.graph.unfold(root)
}

/// What a row that is only a number gives its node.
#[derive(Clone, Copy, PartialEq)]
enum NumbersAre {
    Values,
    Probabilities,
}

struct Reader<'s, 'a> {
    scope: &'s Scope<'a>,
    graph: Graph<'a>,
    /// Once one node is called `1`, a bare number in a list is a name and not a leaf.
    numbers_are_names: bool,
}

impl<'s, 'a> Reader<'s, 'a> {
    /// Makes every row's node first, so that a row can refer to a later one.
    fn define_rows(&mut self, tables: &[&Binding<'a>]) -> Result<()> {
        let mut is_any_a_bare_number = false;
        let mut are_all_numbers = true;
        for table in tables {
            for Row { name, .. } in rows(&table.literal) {
                is_any_a_bare_number |= is_number(name);
                are_all_numbers &= is_number(name.unquoted());
                self.graph.define(name.json_content(), name.start)?;
            }
        }
        self.numbers_are_names = is_any_a_bare_number || are_all_numbers;
        Ok(())
    }

    /// Where a variable names the root, the rows that it does not lead to are left out.
    fn account_for_other_roots(&self, root: u32, tables: &[&Binding<'a>]) {
        let offsets: HashSet<usize> = self.graph.other_roots(root).collect();
        for table in tables {
            let parents = table.literal.items.iter().filter_map(Edge::of);
            let parents = parents.map(|edge| edge.parent.token());
            let names = rows(&table.literal).map(|row| row.name).chain(parents);
            for name in names.filter(|name: &Token| offsets.contains(&name.start)) {
                self.scope.pass_over(Unread::Unreached, name.span());
            }
        }
    }

    fn read_rows(&mut self, table: &'s Binding<'a>) -> Result<()> {
        let numbers = if name_contains(&table.name, &["prob"]) {
            NumbersAre::Probabilities
        } else {
            NumbersAre::Values
        };
        for row in rows(&table.literal) {
            self.read_row(row, numbers)?;
        }
        for item in nameless_items(&table.literal) {
            self.scope.pass_over(Unread::Setting, item.span());
        }
        Ok(())
    }

    fn read_edges(&mut self, list: &Literal<'a>) -> Result<()> {
        for item in &list.items {
            let Some(edge) = Edge::of(item) else { continue };
            for member in edge.unread_members(item) {
                self.scope
                    .pass_over(Unread::Setting, member.key_token().span());
            }
            let parent = self.node_named(edge.parent)?;
            let child = self.node_or_leaf(edge.child)?;
            let label = edge.label.map(Literal::content);
            self.graph.link(parent, label.as_deref(), child)?;
        }
        Ok(())
    }

    fn read_row(&mut self, row: Row<'s, 'a>, numbers: NumbersAre) -> Result<()> {
        let node = self.graph.define(row.name.json_content(), row.name.start)?;
        let parts = self.parts_of_row(row.literal, numbers)?;
        if let Some(member) = parts.unknown_member.or(parts.target) {
            return Err(unknown_key(member, self.graph.name(node)));
        }
        let gives_children_again = !parts.children.is_empty() && self.graph.has_children(node);
        if gives_children_again && parts.parent.is_none() {
            return Err(Error::defined_twice(self.graph.name(node)).at(row.name.span()));
        }

        if let Some(notice) = parts.notice {
            self.graph.note(notice);
        }
        let described = self.graph.describe(node, parts.label);
        described.map_err(|error| error.at(row.name.span()))?;

        if let Some(parent) = parts.parent
            && !NO_PARENT.contains(&parent.content().as_ref())
        {
            let parent = self.node_named(parent)?;
            self.graph.adopt(parent, node)?;
        }
        for child in parts.children {
            self.add_child(node, child)?;
        }
        Ok(())
    }

    /// A row may give its node's value, its probability, its player, its children or its record.
    fn parts_of_row(&self, written: &'s Literal<'a>, numbers: NumbersAre) -> Result<Parts<'s, 'a>> {
        let row = if self.names_a_node(written) {
            written
        } else {
            self.scope.resolve(written)
        };
        let number = self.scope.number(row)?;
        let mut parts = Parts::default();
        if row.is_none() {
            return Ok(parts);
        }

        if let Some(number) = number {
            if numbers == NumbersAre::Probabilities {
                parts.label.probability = number.value;
                return Ok(parts);
            }
            let is_quoted_name = row.form == Form::Quoted && self.names_a_node(row);
            if !is_quoted_name {
                return Ok(Parts::of(number));
            }
        }

        if let Some(player) = self.scope.player(row)
            && !self.names_a_node(row)
        {
            parts.label.player = Some(player);
        } else if row.is_scalar() {
            parts.adopt([row], KeyUse::Nothing);
        } else if !row.is_list() {
            return nested::parts(self.scope, row);
        } else if let [player, children] = &row.items[..]
            && children.is_list()
            && self.scope.player(player).is_some()
        {
            read_head(self.scope, std::slice::from_ref(player), &mut parts)?;
            parts.adopt(&children.items, KeyUse::Move);
        } else {
            let children = row.items.iter().filter(|item| !item.is_none());
            parts.adopt(children, KeyUse::Move);
        }
        Ok(parts)
    }

    fn add_child(&mut self, parent: u32, child: Child<'s, 'a>) -> Result<()> {
        let item = child.literal;
        let mut move_label = child.key();

        let node = if let Some(pair) = self.as_move_pair(item) {
            move_label = Some(pair.label.content());
            self.node_named(pair.target)?
        } else if item.is_scalar() {
            let node = self.node_or_leaf(item)?;
            let is_nameless_leaf = || !self.names_a_node(item) && self.graph.name(node).is_empty();
            if child.key_use == KeyUse::Name && is_nameless_leaf() {
                let label = NodeLabel {
                    name: move_label.take(),
                    ..NodeLabel::default()
                };
                self.graph.describe(node, label)?;
            }
            node
        } else {
            let parts = nested::parts(self.scope, item)?;
            if !parts.children.is_empty() {
                return Err(Error::nested_in_table().at(item.span()));
            }
            if let Some(member) = parts.unknown_member {
                self.scope
                    .pass_over(Unread::Setting, member.key_token().span());
            }
            if let Some(target) = parts.target {
                move_label = parts.label.move_with_probability().map(Into::into);
                self.node_or_leaf(target)?
            } else {
                self.graph.add(item.start as usize, parts.label)?
            }
        };
        self.graph.link_once(parent, move_label.as_deref(), node)
    }

    /// `("left", "B")`, `(0.5, "B")` and `("B", 0.5)` are moves, but `("x", 3)` is a named leaf.
    fn as_move_pair(&self, item: &'s Literal<'a>) -> Option<MovePair<'s, 'a>> {
        let [first, second] = &item.items[..] else {
            return None;
        };
        if !item.is_list() {
            None
        } else if self.names_a_node(second) {
            Some(MovePair {
                label: first,
                target: second,
            })
        } else if self.names_a_node(first) {
            Some(MovePair {
                label: second,
                target: first,
            })
        } else {
            None
        }
    }

    /// Whether this item is the name of a node that exists already.
    fn names_a_node(&self, item: &Literal) -> bool {
        item.is_scalar()
            && self.graph.find(&item.content()).is_some()
            && (self.numbers_are_names || !is_number(item.token()))
    }

    /// The node with this name, which is made if it is new.
    fn node_named(&mut self, name: &Literal<'a>) -> Result<u32> {
        self.graph.define(name.content(), name.start as usize)
    }

    /// The node that an item names, or a new leaf with the value that it gives.
    fn node_or_leaf(&mut self, item: &Literal<'a>) -> Result<u32> {
        let is_name =
            self.names_a_node(item) || (self.numbers_are_names && is_number(item.token()));
        let held = if is_name {
            item
        } else {
            self.scope.resolve(item)
        };
        if let Some(leaf) = self.scope.number(held)?
            && !is_name
        {
            self.graph.add(item.start as usize, leaf)
        } else if item.is_scalar() {
            self.node_named(item)
        } else {
            Err(Error::nested_in_table().at(item.span()))
        }
    }
}

/// A move or a probability, with the name of the node that it leads to.
struct MovePair<'s, 'a> {
    label: &'s Literal<'a>,
    target: &'s Literal<'a>,
}
