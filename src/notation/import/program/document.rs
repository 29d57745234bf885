//! Literals that are not trees but hold them: `{"title": …, "root": …}`, or `trees = […]`.

use super::keys::{Role, folded, role_of};
use super::record;
use super::scope::{Binding, Scope};
use super::table::{Names, links_nodes, rows};
use super::value::{Form, Literal};
use crate::error::Result;
use crate::game::Player;

fn is_wrapper(binding: &Binding) -> bool {
    const HOLDERS: [&str; 9] = [
        "root", "tree", "gametree", "trees", "nodes", "edges", "links", "racine", "arbre",
    ];
    let map = &binding.literal;
    let holds_tree = |member: &Literal| {
        !member.is_scalar() && HOLDERS.contains(&folded(&member.key_content()).as_str())
    };
    let has_children =
        |member: &Literal| matches!(role_of(member), Some(Role::Children | Role::Moves));
    let keys = || {
        rows(map)
            .map(|(key, _)| key.json_content())
            .collect::<Names>()
    };
    let is_tree_of = |member: &Literal| folded(member.key).contains("root") && member.is_list();
    map.form == Form::Map
        && map.items.iter().any(holds_tree)
        && !map.items.iter().any(has_children)
        // A node may well be called root.
        && !(map.items.iter().any(is_tree_of) && links_nodes(binding, &keys()))
}

fn is_collection(binding: &Binding) -> bool {
    let name = binding.name.to_lowercase();
    let is_plural = ["trees", "arbres", "tests", "cases", "examples"]
        .iter()
        .any(|plural| name.ends_with(plural));
    is_plural && binding.literal.form != Form::Call
}

/// Makes a binding of each member of such literals. Gives who moves first, if a member says so.
pub(super) fn spread(scope: &mut Scope) -> Result<Option<Player>> {
    let (mut first, mut index) = (None, 0);
    while let Some(binding) = scope.bindings.get(index) {
        let is_wrapper = is_wrapper(binding);
        if is_wrapper || is_collection(binding) {
            for member in std::mem::take(&mut scope.bindings[index].literal.items) {
                if let Some(role @ (Role::Player | Role::Is(_))) =
                    role_of(&member).filter(|_| is_wrapper)
                {
                    // A document's `type` is its own.
                    let is_type =
                        ["type", "kind"].contains(&folded(&member.key_content()).as_str());
                    first = record::player(scope, role, &member)
                        .or_else(|error| if is_type { Ok(None) } else { Err(error) })?
                        .or(first);
                }
                let (name, spans) = (member.key_content().into_owned(), vec![member.span()]);
                scope.bindings.push(Binding {
                    name,
                    literal: member,
                    spans,
                    indent: 0,
                    changed_at: None,
                });
            }
            scope.bindings[index].spans[0].start = scope.bindings[index].spans[0].end;
        }
        index += 1;
    }
    Ok(first)
}
