//! Which of a text's tables describe one tree together, as children in one and values in another do.

use super::keys::is_record;
use super::scope::{Binding, Scope};
use super::table::{Names, links_nodes, lists_names, names, rows};
use super::value::{Form, Literal};

pub(super) struct Group<'a> {
    /// Places among the bindings.
    pub tables: Vec<usize>,
    /// The variable that names the root, as `start = "A"` does.
    pub root: Option<usize>,
    names: Names<'a>,
    /// The nodes that have a row in a table of links.
    linked: Names<'a>,
}

fn keys<'a>(table: &Literal<'a>) -> Names<'a> {
    rows(table).map(|(key, _)| key.json_content()).collect()
}

fn is_table(binding: &Binding) -> bool {
    let name = binding.name.to_lowercase();
    let is_layout = name == "pos"
        || ["coord", "color", "colour", "labels"]
            .iter()
            .any(|word| name.contains(word));
    !is_layout && matches!(binding.literal.form, Form::Map | Form::List | Form::Tuple)
}

pub(crate) fn find<'a>(scope: &Scope<'a>) -> Vec<Group<'a>> {
    let tables = || {
        scope
            .bindings
            .iter()
            .enumerate()
            .filter(|(_, binding)| is_table(binding))
    };
    let all_keys: Names = tables()
        .flat_map(|(_, table)| keys(&table.literal))
        .collect();
    let (linking, others): (Vec<_>, Vec<_>) = tables()
        .partition(|(_, table)| links_nodes(table, &all_keys) || lists_names(&table.literal));
    let mut groups: Vec<Group> = Vec::new();
    for (index, table) in linking {
        let (linked, names): (Names, Names) =
            (keys(&table.literal), names(table).into_iter().collect());
        match groups.last_mut() {
            Some(group)
                if group.linked.is_disjoint(&linked) && !group.names.is_disjoint(&names) =>
            {
                group.tables.push(index);
                group.names.extend(names);
                group.linked.extend(linked);
            }
            _ => groups.push(Group {
                tables: vec![index],
                root: None,
                names,
                linked,
            }),
        }
    }
    let mut are_values_first = None;
    for (index, table) in others {
        let keys = keys(&table.literal);
        let is_node = is_record(&table.literal)
            && keys
                .iter()
                .any(|key| ["children", "value"].contains(&&**key));
        if is_node || groups.iter().all(|group| group.names.is_disjoint(&keys)) {
            continue;
        }
        // Where there are several trees, each one's values stand on the side where the first one's do.
        let are_first = *are_values_first.get_or_insert(index < groups[0].tables[0]);
        let sharing = groups
            .iter_mut()
            .filter(|group| !group.names.is_disjoint(&keys));
        let distance = |group: &&mut Group| {
            (
                (index < group.tables[0]) != are_first,
                index.abs_diff(group.tables[0]),
            )
        };
        sharing
            .min_by_key(distance)
            .into_iter()
            .for_each(|group| group.tables.push(index));
    }
    for group in &mut groups {
        let names_root = |binding: &Binding| {
            let is_called_so = ["root", "start", "racine", "initial"]
                .iter()
                .any(|word| binding.name.to_lowercase().contains(word));
            is_called_so
                && binding.literal.is_scalar()
                && group.names.contains(&binding.literal.content())
        };
        let roots = (0..scope.bindings.len()).filter(|&index| names_root(&scope.bindings[index]));
        group.root = roots.min_by_key(|index| index.abs_diff(group.tables[0]));
    }
    groups
}
