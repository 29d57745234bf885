//! Trees that are valid as written, but probably not what their author meant.

use super::hints::player_in;
use crate::choice::Choice;
use crate::game::Tree;
use crate::lang::Lang;

/// At most one notice of each kind.
pub(crate) fn doubts(tree: &Tree, lang: Lang) -> Vec<String> {
    let inner = || tree.ids().filter(|&node| !tree.is_leaf(node));
    let misnamed = inner().find_map(|node| {
        let texts = [tree.given_name(node), tree.given_move(node)]
            .into_iter()
            .flatten();
        let hinted = texts.filter_map(player_in).next()?;
        let own = tree.node(node);
        (own.written_player.is_none() && hinted != own.player)
            .then(|| lang.doubt_player(tree.describe(node), own.player.title(lang), hinted.name()))
    });
    let has_one_plain_child = |&node: &u32| {
        tree.node(node + 1).end == tree.node(node).end && tree.is_unlabelled(node + 1)
    };
    let wrapped = inner().filter(has_one_plain_child).find(|&node| {
        (tree.given_name(node).is_some() || tree.node(node).written_player.is_some())
            && !tree.is_leaf(node + 1)
    });
    let is_lone_leaf =
        |leaf: u32| leaf > 0 && !tree.is_leaf(leaf - 1) && has_one_plain_child(&(leaf - 1));
    let are_all_lone = tree.given_name(0).is_some()
        && tree.leaves().nth(1).is_some()
        && tree.leaves().all(is_lone_leaf);
    // LaTeX's forest writes a node's own value first, and each leaf in brackets: `[3 [3] [12]]`.
    let is_headed = |node: u32| {
        tree.is_leaf(node + 1)
            && tree
                .children(node)
                .skip(1)
                .all(|child| !tree.is_leaf(child))
    };
    let is_forest = inner()
        .all(|node| is_headed(node) || tree.children(node).all(|child| !tree.is_leaf(child)))
        && inner().any(|node| {
            is_headed(node) && tree.is_unlabelled(node + 1) && tree.children(node).nth(2).is_some()
        });
    let notices = [
        is_forest.then(|| lang.doubt_forest()),
        misnamed,
        wrapped.map(|node| lang.doubt_wrapped(tree.describe(node))),
        are_all_lone.then(|| lang.doubt_lone_leaves()),
    ];
    let while_reading = tree
        .notices
        .iter()
        .map(|notice| notice.text.get(lang).to_owned());
    while_reading
        .chain(notices.into_iter().flatten())
        .map(|notice| crate::lang::printable(&notice).into_owned())
        .collect()
}
