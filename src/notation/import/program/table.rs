//! Literals as tables whose rows name each other: children by node, values by node, records with ids, or edges.

use std::borrow::Cow;
use std::collections::HashSet;

use super::keys::{Role, folded, is_record, role, role_of};
use super::nested;
use super::parts::{Child, KeyUse, Parts};
use super::record::unknown_key;
use super::scope::{Binding, Scope};
use super::sequence::read_head;
use super::value::{Form, Literal};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::lexer::Token;
use crate::notation::native::label::{is_number, is_value};

pub(super) type Names<'a> = HashSet<Cow<'a, str>>;

fn member<'s, 'a>(
    record: &'s Literal<'a>,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<&'s Literal<'a>> {
    record
        .items
        .iter()
        .find(|member| member.is_scalar() && !member.is_none() && is_wanted(&member.key_content()))
}

/// Each row of a map, or of a list of records, with what other rows call it.
pub(super) fn rows<'s, 'a>(
    table: &'s Literal<'a>,
) -> impl Iterator<Item = (Token<'a>, &'s Literal<'a>)> {
    table.items.iter().filter_map(move |row| {
        if table.form == Form::Map {
            return Some((row.key_token(), row));
        }
        let with_role = |wanted: Role| member(row, |key| role(key) == Some(wanted));
        Some((
            [Role::Id, Role::Name, Role::Label]
                .into_iter()
                .find_map(with_role)?
                .token(),
            row,
        ))
    })
}

/// The parent, the child and the move of `("A", "B")`, `("A", "B", "left")` or `{"from": "A", "to": "B"}`.
fn edge<'s, 'a>(row: &'s Literal<'a>) -> Option<[Option<&'s Literal<'a>>; 3]> {
    let keyed = |keys: &[&str]| member(row, |key| keys.contains(&folded(key).as_str()));
    match &row.items[..] {
        _ if row.form == Form::Map => {
            let played =
                keyed(&["p", "prob", "probability"]).or(keyed(&["move", "action", "label"]));
            Some([
                Some(keyed(&["from", "source", "parent"])?),
                Some(keyed(&["to", "target", "child"])?),
                played,
            ])
        }
        [from, to, rest @ ..]
            if row.is_list() && rest.len() < 2 && row.items.iter().all(Literal::is_scalar) =>
        {
            Some([Some(from), Some(to), rest.first()])
        }
        _ => None,
    }
}

fn is_edge_list(binding: &Binding) -> bool {
    let is_called_so = ["edges", "links"]
        .iter()
        .any(|word| binding.name.to_lowercase().contains(word));
    let is_name = |end: Option<&Literal>| {
        end.is_some_and(|end| !is_value(end.token().unquoted()) && end.form == Form::Quoted)
    };
    let is_edge = |row: &Literal| {
        edge(row).is_some_and(|[from, to, _]| {
            is_called_so || row.form == Form::Map || (is_name(from) && is_name(to))
        })
    };
    binding.literal.is_list()
        && binding.literal.items.len() > 1
        && binding.literal.items.iter().all(is_edge)
}

/// The scalars by which a row may refer to other rows.
pub(super) fn references<'s, 'a>(row: &'s Literal<'a>) -> Vec<&'s Literal<'a>> {
    let listed = |list: &'s Literal<'a>| -> Vec<&'s Literal<'a>> {
        let is_pair = |item: &Literal| {
            item.is_list() && item.items.len() == 2 && item.items.iter().all(Literal::is_scalar)
        };
        let scalars = |item: &'s Literal<'a>| match item.form {
            Form::Word | Form::Quoted => std::slice::from_ref(item),
            _ if is_pair(item) || list.form == Form::Tuple => &item.items[..],
            Form::Map => item
                .items
                .iter()
                .find(|member| role_of(member) == Some(Role::Target))
                .map_or(&[][..], std::slice::from_ref),
            _ => &[],
        };
        list.items
            .iter()
            .flat_map(scalars)
            .filter(|item| item.is_scalar() && !item.is_none())
            .collect()
    };
    if row.form != Form::Call && !is_record(row) {
        return listed(row);
    }
    let of_member = |member: &'s Literal<'a>| match role_of(member) {
        Some(Role::Children | Role::Moves) => listed(member),
        Some(Role::Child(_) | Role::Parent) if member.is_scalar() && !member.is_none() => {
            vec![member]
        }
        _ => Vec::new(),
    };
    row.items.iter().flat_map(of_member).collect()
}

/// Whether a literal links nodes by their names. `keys` are the rows of every table in the text.
pub(super) fn links_nodes(binding: &Binding, keys: &Names) -> bool {
    let table = &binding.literal;
    let is_field = |row: &Literal| {
        ["name", "move", "player", "value", "children"]
            .contains(&&*row.key_content().to_lowercase())
    };
    if table.form == Form::Call || (table.form == Form::Map && table.items.iter().any(is_field)) {
        return false;
    }
    // A number names a node only where the rows are numbered, and not if it is the row's own.
    let refers = |key: Token, item: &Literal| {
        let is_numbered = is_number(key.unquoted()) && item.content() != key.content();
        keys.contains(&item.content()) && (is_numbered || !is_number(item.token().unquoted()))
    };
    is_edge_list(binding)
        || rows(table).any(|(key, row)| references(row).into_iter().any(|item| refers(key, item)))
}

/// Whether a map lists children by names that nothing defines: a table, with its values missing.
pub(super) fn lists_names(table: &Literal) -> bool {
    let is_name =
        |item: &Literal| item.is_scalar() && !is_value(item.token().unquoted()) && !item.is_none();
    let is_names =
        |row: &Literal| row.is_list() && row.items.len() > 1 && row.items.iter().all(is_name);
    table.form == Form::Map && !is_record(table) && table.items.iter().any(is_names)
}

/// Every name that a table of links holds.
pub(super) fn names<'a>(binding: &Binding<'a>) -> Vec<Cow<'a, str>> {
    if is_edge_list(binding) {
        let ends = binding
            .literal
            .items
            .iter()
            .filter_map(edge)
            .flat_map(|[from, to, _]| [from, to]);
        return ends.flatten().map(Literal::content).collect();
    }
    let of_row = |(key, row)| {
        references(row)
            .into_iter()
            .map(Literal::content)
            .chain([Token::json_content(&key)])
    };
    rows(&binding.literal).flat_map(of_row).collect()
}

struct Reader<'s, 'a> {
    scope: &'s Scope<'a>,
    graph: Graph<'a>,
    /// Once one node is called `1`, a bare number in a list is a name and not a leaf.
    numbers_are_names: bool,
}

/// The one tree that these tables describe together.
pub(super) fn read<'a>(
    scope: &Scope<'a>,
    tables: &[&Binding<'a>],
    root: Option<&Literal<'a>>,
) -> Result<Tree> {
    let mut reader = Reader {
        scope,
        graph: Graph::default(),
        numbers_are_names: false,
    };
    let (edge_lists, tables): (Vec<&Binding>, Vec<&Binding>) =
        tables.iter().partition(|table| is_edge_list(table));
    let mut are_all_numbered = true;
    for (key, _) in tables.iter().flat_map(|table| rows(&table.literal)) {
        reader.numbers_are_names |= is_number(key);
        are_all_numbered &= is_number(key.unquoted());
        reader.graph.define(key.json_content(), key.start)?;
    }
    reader.numbers_are_names |= are_all_numbered;
    for table in tables {
        let has_probabilities = table.name.to_lowercase().contains("prob");
        rows(&table.literal).try_for_each(|(key, row)| reader.row(key, row, has_probabilities))?;
    }
    for [from, to, played] in edge_lists
        .iter()
        .flat_map(|list| &list.literal.items)
        .filter_map(edge)
    {
        if let (Some(from), Some(to)) = (from, to) {
            let (parent, child) = (reader.named(from)?, reader.scalar(to)?);
            reader
                .graph
                .link(parent, played.map(Literal::content).as_deref(), child)?;
        }
    }
    let root = root.map(|root| reader.named(root)).transpose()?;
    reader.graph.unfold(root)
}

impl<'s, 'a> Reader<'s, 'a> {
    fn named(&mut self, name: &Literal<'a>) -> Result<u32> {
        self.graph.define(name.content(), name.start as usize)
    }

    fn is_known(&self, item: &Literal) -> bool {
        item.is_scalar()
            && self.graph.find(&item.content()).is_some()
            && (self.numbers_are_names || !is_number(item.token()))
    }

    fn row(&mut self, key: Token<'a>, row: &'s Literal<'a>, is_probability: bool) -> Result<()> {
        let node = self.graph.define(key.json_content(), key.start)?;
        let row = if self.is_known(row) {
            row
        } else {
            self.scope.resolve(row)
        };
        let mut parts = Parts::default();
        match (row.form, self.scope.number(row)?, self.scope.player(row)) {
            _ if row.is_none() => {}
            (_, Some(number), _) if is_probability => parts.label.probability = number.value,
            (_, Some(number), _) if row.form != Form::Quoted || !self.is_known(row) => {
                parts.label = number
            }
            (_, _, Some(player)) if !self.is_known(row) => parts.label.player = Some(player),
            (Form::Word | Form::Quoted, ..) => parts.adopt([row], KeyUse::Nothing),
            (Form::List | Form::Tuple, ..) => match &row.items[..] {
                [player, children] if children.is_list() && self.scope.player(player).is_some() => {
                    read_head(self.scope, &row.items[..1], &mut parts)?;
                    parts.adopt(&children.items, KeyUse::Move);
                }
                items => parts.adopt(items.iter().filter(|item| !item.is_none()), KeyUse::Move),
            },
            _ => parts = nested::parts(self.scope, row)?,
        }
        if let Some(member) = parts.unknown_member.or(parts.target) {
            return Err(unknown_key(member, self.graph.name(node)));
        }
        if !parts.children.is_empty() && self.graph.has_children(node) && parts.parent.is_none() {
            return Err(Error::defined_twice(self.graph.name(node)).at(key.span()));
        }
        parts
            .notice
            .into_iter()
            .for_each(|notice| self.graph.note(notice));
        self.graph
            .describe(node, parts.label)
            .map_err(|error| error.at(key.span()))?;
        if let Some(parent) = parts
            .parent
            .filter(|parent| !["", "-1"].contains(&&*parent.content()))
        {
            let parent = self.named(parent)?;
            self.graph.adopt(parent, node)?;
        }
        parts
            .children
            .into_iter()
            .try_for_each(|child| self.child(node, child))
    }

    fn child(&mut self, parent: u32, child: Child<'s, 'a>) -> Result<()> {
        let (item, mut played) = (child.literal, child.key());
        let node = match &item.items[..] {
            // `("left", "B")`, `(0.5, "B")` and `("B", 0.5)` are moves; `("x", 3)` is a named leaf.
            [a, b] if item.is_list() && (self.is_known(a) || self.is_known(b)) => {
                let (label, target) = if self.is_known(b) { (a, b) } else { (b, a) };
                played = Some(label.content());
                self.named(target)?
            }
            _ if item.is_scalar() => {
                let node = self.scalar(item)?;
                if child.key == KeyUse::Name
                    && !self.is_known(item)
                    && self.graph.name(node).is_empty()
                {
                    self.graph.describe(
                        node,
                        NodeLabel {
                            name: played.take(),
                            ..NodeLabel::default()
                        },
                    )?;
                }
                node
            }
            _ => {
                let parts = nested::parts(self.scope, item)?;
                match (parts.target, parts.children.first()) {
                    (_, Some(_)) => return Err(Error::nested_in_table().at(item.span())),
                    (Some(target), None) => {
                        played = parts.label.move_with_probability().map(Cow::from);
                        self.scalar(target)?
                    }
                    (None, None) => self.graph.add(item.start as usize, parts.label)?,
                }
            }
        };
        self.graph.link_once(parent, played.as_deref(), node)
    }

    /// A node by its name, or a leaf by its value.
    fn scalar(&mut self, item: &Literal<'a>) -> Result<u32> {
        let is_name = self.is_known(item) || (self.numbers_are_names && is_number(item.token()));
        match self.scope.number(if is_name {
            item
        } else {
            self.scope.resolve(item)
        })? {
            Some(leaf) if !is_name => self.graph.add(item.start as usize, leaf),
            _ if item.is_scalar() => self.named(item),
            _ => Err(Error::nested_in_table().at(item.span())),
        }
    }
}
