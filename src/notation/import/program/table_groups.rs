//! Which of a text's tables describe one tree together, as a table of children and a table of
//! values do.

use std::borrow::Cow;
use std::collections::HashMap;

use super::keys::is_record;
use super::links::{Names, links_nodes, lists_names, mentioned_names, row_names};
use super::literal::Form;
use super::scope::{Binding, Scope};
use crate::notation::import::found::name_contains;

/// A table with one of these in its name says how the tree is drawn, and not what it is.
const DRAWING_WORDS: &[&str] = &["coord", "color", "colour", "labels"];

const ROOT_WORDS: &[&str] = &["root", "start", "racine", "initial"];

/// The tables of one tree.
pub(super) struct Group<'a> {
    /// Their indices among the bindings. The first is a table of links.
    pub tables: Vec<usize>,
    /// The binding that names the root, as `start = "A"` does.
    pub root: Option<usize>,
    /// Every name in its tables of links.
    mentioned: Names<'a>,
    /// The nodes that have a row in one of its tables of links.
    linked: Names<'a>,
}

pub(super) fn find<'a>(scope: &Scope<'a>) -> Vec<Group<'a>> {
    let bindings = &scope.bindings;
    let tables: Vec<usize> = (0..bindings.len())
        .filter(|&index| is_table(&bindings[index]))
        .collect();
    let mut all_rows = Names::new();
    for &index in &tables {
        all_rows.extend(row_names(&bindings[index].literal));
    }

    let mut groups = Vec::new();
    let mut value_tables = Vec::new();
    for index in tables {
        let table = &bindings[index];
        if links_nodes(table, &all_rows) || lists_names(&table.literal) {
            add_links(&mut groups, table, index);
        } else {
            value_tables.push(index);
        }
    }

    add_values(&mut groups, bindings, &value_tables);
    add_roots(&mut groups, bindings);
    groups
}

fn is_table(binding: &Binding) -> bool {
    let is_positions = binding.name.eq_ignore_ascii_case("pos");
    let is_for_drawing = is_positions || name_contains(&binding.name, DRAWING_WORDS);
    !is_for_drawing && matches!(binding.literal.form, Form::Map | Form::List | Form::Tuple)
}

/// A table of links continues the tree before it if they share a name, but no row.
fn add_links<'a>(groups: &mut Vec<Group<'a>>, table: &Binding<'a>, index: usize) {
    let linked = row_names(&table.literal);
    let mentioned = mentioned_names(table);
    if let Some(last) = groups.last_mut()
        && last.linked.is_disjoint(&linked)
        && !last.mentioned.is_disjoint(&mentioned)
    {
        last.tables.push(index);
        last.mentioned.extend(mentioned);
        last.linked.extend(linked);
    } else {
        groups.push(Group {
            tables: vec![index],
            root: None,
            mentioned,
            linked,
        });
    }
}

/// For each name, some indices in increasing order. It spares a search through all of them.
type Index<'a> = HashMap<Cow<'a, str>, Vec<usize>>;

/// Of the indices that any of these names has, those on either side of where `is_before` ends.
fn neighbours(index: &Index, names: &Names, is_before: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut neighbours = Vec::new();
    for indices in names.iter().filter_map(|name| index.get(name)) {
        let after = indices.partition_point(|&index| is_before(index));
        neighbours.extend(indices[..after].last());
        neighbours.extend(indices.get(after));
    }
    neighbours.sort_unstable();
    neighbours
}

/// Gives each table of values, or of players, to the nearest tree that mentions one of its rows.
fn add_values(groups: &mut [Group], bindings: &[Binding], value_tables: &[usize]) {
    let mut groups_by_name = Index::new();
    for (number, group) in groups.iter().enumerate() {
        for name in &group.mentioned {
            groups_by_name.entry(name.clone()).or_default().push(number);
        }
    }

    // Where there are several trees, each one's values stand on the side where the first one's do.
    let mut do_values_come_first = None;
    for &index in value_tables {
        let table = &bindings[index].literal;
        let rows = row_names(table);
        let is_node = is_record(table) && (rows.contains("children") || rows.contains("value"));
        let comes_before = |group: usize| index < groups[group].tables[0];
        let candidates = neighbours(&groups_by_name, &rows, |group| !comes_before(group));
        if is_node || candidates.is_empty() {
            continue;
        }

        let should_come_before = *do_values_come_first.get_or_insert(comes_before(0));
        let nearest = candidates.into_iter().min_by_key(|&group| {
            let is_on_wrong_side = comes_before(group) != should_come_before;
            (is_on_wrong_side, index.abs_diff(groups[group].tables[0]))
        });
        if let Some(group) = nearest {
            groups[group].tables.push(index);
        }
    }
}

/// Gives each tree the nearest variable that names one of its nodes as the root.
fn add_roots(groups: &mut [Group], bindings: &[Binding]) {
    let mut roots_by_name = Index::new();
    for (index, binding) in bindings.iter().enumerate() {
        if binding.literal.is_scalar() && name_contains(&binding.name, ROOT_WORDS) {
            let name = binding.literal.content();
            roots_by_name.entry(name).or_default().push(index);
        }
    }
    for group in groups {
        let table = group.tables[0];
        let roots = neighbours(&roots_by_name, &group.mentioned, |root| root < table);
        group.root = roots.into_iter().min_by_key(|root| root.abs_diff(table));
    }
}
