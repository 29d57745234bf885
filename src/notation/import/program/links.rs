//! The rows of a table, and the names by which they refer to each other.

use std::borrow::Cow;
use std::collections::HashSet;

use super::keys::{Role, has_key_among, is_record, role_of};
use super::literal::{Form, Literal};
use super::scope::Binding;
use crate::notation::import::found::name_contains;
use crate::notation::import::harmless;
use crate::notation::lexer::Token;
use crate::notation::native::label::{is_number, is_value};

/// A map with one of these keys is a node, and not a table.
const NODE_KEYS: &[&str] = &["name", "move", "player", "value", "children"];

pub(super) type Names<'a> = HashSet<Cow<'a, str>>;

/// A member of a map, or a record in a list.
pub(super) struct Row<'s, 'a> {
    /// What other rows call it.
    pub name: Token<'a>,
    pub literal: &'s Literal<'a>,
}

pub(super) fn rows<'s, 'a>(table: &'s Literal<'a>) -> impl Iterator<Item = Row<'s, 'a>> {
    table.items.iter().filter_map(move |literal| {
        let name = if table.form == Form::Map {
            literal.key_token()
        } else {
            name_of_record(literal)?
        };
        Some(Row { name, literal })
    })
}

pub(super) fn row_names<'a>(table: &Literal<'a>) -> Names<'a> {
    rows(table).map(|row| row.name.json_content()).collect()
}

/// The items of a list of records that have nothing to be called by, and so are no rows.
pub(super) fn nameless_items<'s, 'a>(
    table: &'s Literal<'a>,
) -> impl Iterator<Item = &'s Literal<'a>> {
    let items = table.items.iter();
    items.filter(|item| table.form != Form::Map && name_of_record(item).is_none())
}

fn name_of_record<'a>(record: &Literal<'a>) -> Option<Token<'a>> {
    for role in [Role::Id, Role::Name, Role::Label] {
        if let Some(name) = scalar_items(record).find(|member| role_of(member) == Some(role)) {
            return Some(name.token());
        }
    }
    None
}

/// A literal's items that are scalars other than `None`.
fn scalar_items<'s, 'a>(literal: &'s Literal<'a>) -> impl Iterator<Item = &'s Literal<'a>> {
    literal.items.iter().filter(|item| item.is_given_scalar())
}

/// An item of a list of edges.
pub(super) struct Edge<'s, 'a> {
    pub parent: &'s Literal<'a>,
    pub child: &'s Literal<'a>,
    /// Its move or its probability.
    pub label: Option<&'s Literal<'a>>,
}

impl<'s, 'a> Edge<'s, 'a> {
    /// Reads `("A", "B")`, `("A", "B", "left")` or `{"from": "A", "to": "B"}`.
    pub fn of(item: &'s Literal<'a>) -> Option<Self> {
        if item.form == Form::Map {
            let member =
                |keys: &[&str]| scalar_items(item).find(|member| has_key_among(member, keys));
            return Some(Self {
                parent: member(&["from", "source", "parent"])?,
                child: member(&["to", "target", "child"])?,
                label: member(&["p", "prob", "probability"])
                    .or_else(|| member(&["move", "action", "label"])),
            });
        }

        let (parent, child, label) = match &item.items[..] {
            [parent, child] => (parent, child, None),
            [parent, child, label] => (parent, child, Some(label)),
            _ => return None,
        };
        is_list_of_scalars(item).then_some(Self {
            parent,
            child,
            label,
        })
    }

    /// The members of its item that are neither its ends, nor its label, nor a mere remark.
    pub fn unread_members(&self, item: &'s Literal<'a>) -> impl Iterator<Item = &'s Literal<'a>> {
        let read = [Some(self.parent), Some(self.child), self.label];
        item.items.iter().filter(move |&member| {
            let is_read = read
                .iter()
                .flatten()
                .any(|&part| std::ptr::eq(part, member));
            let key = member.key_content();
            let is_remark = matches!(
                role_of(member),
                Some(Role::Remark | Role::Id | Role::Move | Role::Label)
            ) || (harmless::DOT_ATTRIBUTES.has(&key) && key != "weight");
            !is_read && !is_remark && !member.is_none()
        })
    }
}

fn is_list_of_scalars(literal: &Literal) -> bool {
    literal.is_list() && literal.items.iter().all(Literal::is_scalar)
}

/// `[(1, 2), (1, 3)]` is also a tree of two levels. So pairs are edges only if they hold names, or
/// if their variable is called so.
pub(super) fn is_edge_list(binding: &Binding) -> bool {
    // A graph library's object keeps the name of its class, though it has become a list.
    let is_graph = binding.literal.text.ends_with("Graph");
    let is_called_edges = is_graph || name_contains(&binding.name, &["edges", "links"]);
    let is_name = |end: &Literal| end.form == Form::Quoted && !is_value(end.token().unquoted());
    let is_edge = |item: &Literal| {
        let Some(edge) = Edge::of(item) else {
            return false;
        };
        is_called_edges || item.form == Form::Map || (is_name(edge.parent) && is_name(edge.child))
    };

    let list = &binding.literal;
    list.is_list() && list.items.len() > 1 && list.items.iter().all(is_edge)
}

/// The scalars by which a row may refer to other rows.
fn references<'s, 'a>(row: &'s Literal<'a>) -> Vec<&'s Literal<'a>> {
    if row.form != Form::Call && !is_record(row) {
        return references_among(row);
    }

    let mut references = Vec::new();
    for member in &row.items {
        match role_of(member) {
            Some(Role::Children | Role::Moves) => references.extend(references_among(member)),
            Some(Role::Child(_) | Role::Parent) if member.is_given_scalar() => {
                references.push(member)
            }
            _ => {}
        }
    }
    references
}

/// The scalars by which a list of children may refer to rows.
fn references_among<'s, 'a>(children: &'s Literal<'a>) -> Vec<&'s Literal<'a>> {
    let mut references = Vec::new();
    for child in &children.items {
        // A pair is a move and its node. A tuple may be a player and its list of children.
        let is_pair = child.items.len() == 2 && is_list_of_scalars(child);
        if child.is_scalar() {
            references.push(child);
        } else if is_pair || children.form == Form::Tuple {
            references.extend(&child.items);
        } else if child.form == Form::Map {
            let mut members = child.items.iter();
            references.extend(members.find(|member| role_of(member) == Some(Role::Target)));
        }
    }
    references.retain(|reference| reference.is_given_scalar());
    references
}

/// Whether a literal links nodes by their names. `known` are the names of the rows that exist.
pub(super) fn links_nodes(binding: &Binding, known: &Names) -> bool {
    let table = &binding.literal;
    let is_node_field =
        |member: &Literal| NODE_KEYS.contains(&member.key_content().to_lowercase().as_str());
    let is_node = table.form == Form::Map && table.items.iter().any(is_node_field);
    if is_node || table.form == Form::Call {
        return false;
    }
    is_edge_list(binding) || rows(table).any(|row| refers_to_a_row(&row, known))
}

fn refers_to_a_row(row: &Row, known: &Names) -> bool {
    references(row.literal).into_iter().any(|reference| {
        let name = reference.content();
        if !known.contains(&name) {
            return false;
        }
        // A number names a node only where the rows are numbered, and not if it is the row's own.
        let may_be_number = is_number(row.name.unquoted()) && name != row.name.content();
        may_be_number || !is_number(reference.token().unquoted())
    })
}

/// Whether a map lists children by names that nothing defines. It is a table that lacks its values.
pub(super) fn lists_names(table: &Literal) -> bool {
    let is_name = |item: &Literal| item.is_given_scalar() && !is_value(item.token().unquoted());
    let is_list_of_names =
        |row: &Literal| row.is_list() && row.items.len() > 1 && row.items.iter().all(is_name);
    table.form == Form::Map && !is_record(table) && table.items.iter().any(is_list_of_names)
}

/// Every name that a table of links holds.
pub(super) fn mentioned_names<'a>(binding: &Binding<'a>) -> Names<'a> {
    let mut names = Names::new();
    if is_edge_list(binding) {
        for edge in binding.literal.items.iter().filter_map(Edge::of) {
            names.insert(edge.parent.content());
            names.insert(edge.child.content());
        }
    } else {
        for row in rows(&binding.literal) {
            names.insert(row.name.json_content());
            names.extend(references(row.literal).into_iter().map(Literal::content));
        }
    }
    names
}
