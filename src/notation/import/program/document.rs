//! Literals that are not trees but hold them: `{"title": …, "root": …}`, or `trees = […]`.

use super::keys::{Role, folded, has_key_among, role_of};
use super::links::{links_nodes, row_names};
use super::literal::{Form, Literal};
use super::record;
use super::scope::{Binding, Scope, Statement};
use crate::error::Result;
use crate::game::Player;

/// The keys that a document keeps its tree under.
const TREE_KEYS: &[&str] = &[
    "root", "tree", "gametree", "trees", "nodes", "edges", "links", "racine", "arbre",
];

/// A variable whose name ends like this holds several trees.
const PLURALS: &[&str] = &["trees", "arbres", "tests", "cases", "examples"];

/// Makes a binding of each member of such literals. Gives who moves first, if a document says so.
pub(super) fn spread(scope: &mut Scope) -> Result<Option<Player>> {
    let mut first_player = None;

    // The bindings grow meanwhile, since a member may be a document too.
    let mut index = 0;
    while let Some(binding) = scope.bindings.get(index) {
        let is_document = is_document(binding);
        if is_document || is_collection(binding) {
            for member in std::mem::take(&mut scope.bindings[index].literal.items) {
                if is_document && let Some(player) = player_given_by(scope, &member)? {
                    first_player = Some(player);
                }
                let definition = Statement {
                    span: member.span(),
                    indent: 0,
                };
                scope
                    .bindings
                    .push(Binding::new(&member.key_content(), member, definition));
            }

            // Its members now stand for its text.
            let span = &mut scope.bindings[index].spans[0];
            span.start = span.end;
        }
        index += 1;
    }
    Ok(first_player)
}

fn is_document(binding: &Binding) -> bool {
    let map = &binding.literal;
    let holds_tree = |member: &Literal| !member.is_scalar() && has_key_among(member, TREE_KEYS);
    if map.form != Form::Map || !map.items.iter().any(holds_tree) {
        return false;
    }

    let gives_children =
        |member: &Literal| matches!(role_of(member), Some(Role::Children | Role::Moves));
    let is_node = map.items.iter().any(gives_children);

    // In a table of children, a node may well be called root.
    let is_row_of_root = |member: &Literal| folded(member.key).contains("root") && member.is_list();
    let is_table = || map.items.iter().any(is_row_of_root) && links_nodes(binding, &row_names(map));
    !is_node && !is_table()
}

fn is_collection(binding: &Binding) -> bool {
    let name = binding.name.to_lowercase();
    let is_plural = PLURALS.iter().any(|plural| name.ends_with(plural));
    is_plural && binding.literal.form != Form::Call
}

/// The player that a member of a document names, if it names one.
fn player_given_by<'a>(scope: &Scope<'a>, member: &Literal<'a>) -> Result<Option<Player>> {
    let Some(role @ (Role::Player | Role::Is(_))) = role_of(member) else {
        return Ok(None);
    };
    match record::player(scope, role, member) {
        // A document's `type` may say what kind of document it is.
        Err(_) if has_key_among(member, &["type", "kind"]) => Ok(None),
        player => player,
    }
}
