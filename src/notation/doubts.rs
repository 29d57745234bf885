//! Trees that are valid as written, but probably not what their author meant.

use super::hints::player_in;
use crate::choice::Choice;
use crate::game::Tree;
use crate::lang::{Lang, Message, Notices, phrases, printable};

phrases! {
    doubt_player(node, player, hinted)
        = "`{node}` is searched as {player}; a player counts only after the name, as in `B \
           {hinted}`"
        | "`{node}` est exploré comme {player} ; un joueur ne compte qu’après le nom, comme dans \
           `B {hinted}`";
    doubt_wrapped(node)
        = "`{node}` has a single child, a level of its own; if you meant that list as its \
           children, write `({node} 3 12)` and not `({node} (3 12))`"
        | "`{node}` n’a qu’un enfant, qui forme un niveau à lui seul ; si cette liste devait être \
           ses enfants, écrivez `({node} 3 12)` et non `({node} (3 12))`";
    doubt_forest()
        = "the number first in a list is searched as a leaf; if it is the list’s own value, as in \
           LaTeX’s forest, put the tree between \\begin{{forest}} and \\end{{forest}}"
        | "le nombre en tête d’une liste est exploré comme une feuille ; si c’est la valeur de la \
           liste elle-même, comme dans forest de LaTeX, placez l’arbre entre \\begin{{forest}} et \
           \\end{{forest}}";
    doubt_lone_leaves()
        = "every leaf is an only child; note that `[3]` is a node above a leaf, and that in an \
           outline `3,12` is one decimal"
        | "chaque feuille est un enfant unique ; notez que `[3]` est un nœud au-dessus d’une \
           feuille, et que dans un plan `3,12` est un seul décimal";
}

/// The notices that reading the tree gave, then the doubts about its shape.
/// There is at most one of each kind.
pub(crate) fn doubts(tree: &Tree, lang: Lang) -> Notices {
    let mut notices = Notices::new();
    for notice in &tree.notices {
        notices.push(notice.message(lang));
    }
    for doubt in doubts_about_shape(tree, lang) {
        notices.push(Message::warning(printable(&doubt).into_owned()));
    }
    notices
}

fn doubts_about_shape(tree: &Tree, lang: Lang) -> Vec<String> {
    let mut doubts = Vec::new();
    if looks_like_forest(tree) {
        doubts.push(lang.doubt_forest());
    }
    if let Some(doubt) = inner_nodes(tree).find_map(|node| doubt_about_player(tree, node, lang)) {
        doubts.push(doubt);
    }
    if let Some(node) = inner_nodes(tree).find(|&node| wraps_its_children(tree, node)) {
        doubts.push(lang.doubt_wrapped(tree.describe(node)));
    }
    if has_only_lone_leaves(tree) {
        doubts.push(lang.doubt_lone_leaves());
    }
    doubts
}

fn inner_nodes(tree: &Tree) -> impl Iterator<Item = u32> {
    tree.ids().filter(|&node| !tree.is_leaf(node))
}

/// Nodes are numbered in preorder, so an inner node's first child comes just after it.
fn first_child(node: u32) -> u32 {
    node + 1
}

/// Doubts a node whose text names one player, as `MIN A` does, while it is searched as another.
fn doubt_about_player(tree: &Tree, node: u32, lang: Lang) -> Option<String> {
    let texts = [tree.given_name(node), tree.given_move(node)];
    let hinted = texts.into_iter().flatten().find_map(player_in)?;
    let player = tree.node(node).player;
    if tree.node(node).written_player.is_some() || hinted == player {
        return None;
    }
    Some(lang.doubt_player(tree.describe(node), player.title(lang), hinted.name()))
}

fn has_one_unlabelled_child(tree: &Tree, node: u32) -> bool {
    let child = first_child(node);
    !tree.is_leaf(node) && tree.node(child).end == tree.node(node).end && tree.is_unlabelled(child)
}

/// Whether a node is written like `(A (3 12))`, where `(A 3 12)` was probably meant.
fn wraps_its_children(tree: &Tree, node: u32) -> bool {
    has_one_unlabelled_child(tree, node)
        && (tree.given_name(node).is_some() || tree.node(node).written_player.is_some())
        && !tree.is_leaf(first_child(node))
}

/// Whether the root is named, and each of several leaves is an only child.
fn has_only_lone_leaves(tree: &Tree) -> bool {
    // In preorder, an only child comes just after its parent.
    let is_lone = |leaf: u32| leaf > 0 && has_one_unlabelled_child(tree, leaf - 1);
    let has_several_leaves = tree.leaves().nth(1).is_some();
    tree.given_name(0).is_some() && has_several_leaves && tree.leaves().all(is_lone)
}

/// LaTeX's forest writes a node's own value first, and each leaf in brackets: `[3 [3] [12]]`.
fn looks_like_forest(tree: &Tree) -> bool {
    // A list in a forest holds only lists, except for its first item.
    let could_be_forest = |node| {
        tree.children(node)
            .skip(1)
            .all(|child| !tree.is_leaf(child))
    };
    let has_value_and_several_lists = |node| {
        let first = first_child(node);
        tree.is_leaf(first) && tree.is_unlabelled(first) && tree.children(node).nth(2).is_some()
    };
    inner_nodes(tree).all(could_be_forest) && inner_nodes(tree).any(has_value_and_several_lists)
}
