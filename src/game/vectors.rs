//! A written tree for several players, whose leaves hold a utility for each of them.

use super::tree::TreeNode;
use super::{Player, Tree};
use crate::choice::Choice;
use crate::error::{Error, Result, errors};
use crate::value::Value;

errors! {
    Search:
    vector_is_missing(leaf)
        = "-a maxn needs a utility for each player, but the leaf `{leaf}` is a single number"
        | "-a maxn demande une utilité par joueur, or la feuille `{leaf}` est un seul nombre",
        hint
        = "write each leaf as a list, as in [[(1, 2, 6), (4, 2, 3)], (6, 1, 2)]"
        | "écrivez chaque feuille comme une liste, comme dans [[(1, 2, 6), (4, 2, 3)], (6, 1, 2)]";
    vectors_differ(leaf, length, first, first_length)
        = "the leaves differ in their number of utilities: {length} at `{leaf}`, but \
           {first_length} at `{first}`"
        | "les feuilles n’ont pas le même nombre d’utilités : {length} en `{leaf}`, mais \
           {first_length} en `{first}`",
        hint
        = "give every leaf one utility for each player"
        | "donnez à chaque feuille une utilité par joueur";
    utility_is_labelled(label)
        = "-a maxn reads each innermost list as one leaf, so `{label}` would be a utility, which \
           takes no name"
        | "-a maxn lit chaque liste la plus interne comme une feuille : `{label}` serait une \
           utilité, qui ne porte pas de nom",
        hint
        = "write a leaf’s utilities as bare numbers, in the players’ order, as in `a: (1, 2, 6)`"
        | "écrivez les utilités d’une feuille sans nom, dans l’ordre des joueurs, comme dans \
           `a: (1, 2, 6)`";
    utility_is_unknown()
        = "this utility is unknown, and -a maxn reads every leaf"
        | "cette utilité est inconnue, or -a maxn lit toutes les feuilles",
        hint
        = "give it a value"
        | "donnez-lui une valeur";
    turn_is_written(node, player)
        = "with -a maxn the players take turns by level, from the first, but `{node}` is given to \
           {player}"
        | "avec -a maxn, les joueurs jouent à tour de rôle, niveau par niveau, or `{node}` est \
           attribué à {player}",
        hint
        = "leave out max, min, chance and --root, or use another algorithm"
        | "retirez max, min, hasard et --root, ou utilisez un autre algorithme";
}

/// The leaves' utilities.
#[derive(Debug)]
pub(crate) struct Vectors {
    pub players: usize,
    /// The leaves' vectors, end to end.
    utilities: Vec<Value>,
    /// For each node, how many leaves come before it.
    leaves_before: Vec<u32>,
}

impl Vectors {
    /// A leaf's utility for each player, from the first.
    pub fn of(&self, leaf: u32) -> &[Value] {
        let start = self.leaves_before[leaf as usize] as usize * self.players;
        &self.utilities[start..start + self.players]
    }

    /// Who moves at a depth, counting the players from 0.
    pub fn mover_at(&self, depth: usize) -> usize {
        depth % self.players
    }

    pub fn all_utilities(&self) -> &[Value] {
        &self.utilities
    }
}

/// Makes a leaf of each innermost list. The leaf's own value is the first player's utility.
///
/// Every player seeks the most for itself, so every node of the new tree is a MAX node.
pub(crate) fn gather(written: &Tree) -> Result<(Tree, Vectors)> {
    let is_utility = mark_utilities(written)?;
    let kept: Vec<u32> = written
        .ids()
        .filter(|&node| !is_utility[node as usize])
        .collect();
    let new_id = |old: u32| kept.partition_point(|&node| node < old) as u32;

    let mut tree = written.clone();
    tree.nodes.clear();
    tree.first_copies.clear();
    tree.boards.clear();
    for &old in &kept {
        let node = written.node(old);
        tree.nodes.push(TreeNode {
            end: new_id(node.end),
            player: Player::Max,
            ..node.clone()
        });
        if let Some(mut board) = written.boards.get(&old).copied() {
            board.parent = board.parent.map(new_id);
            tree.boards.insert(new_id(old), board);
        }
    }
    close_gaps_in_letters(&mut tree);
    // These notices are about lists that were taken for nodes, which they no longer are.
    let outdated = ["utility_vectors", "flat_list", "not_a_chance_node"];
    tree.notices.retain(|notice| !notice.is_among(&outdated));

    let vectors = read_vectors(written, &kept, &mut tree)?;
    Ok((tree, vectors))
}

/// Says of each node whether it is one number of a vector. Refuses a leaf that is not.
fn mark_utilities(tree: &Tree) -> Result<Vec<bool>> {
    let mut is_utility = vec![false; tree.nodes.len()];
    for node in tree.ids() {
        let refuse = |error: Error| Err(error.at(tree.span(node)));
        let given = tree.node(node).written_player;
        let is_min_root = node == 0 && tree.node(node).player == Player::Min;
        if let Some(player) = given.or(is_min_root.then_some(Player::Min)) {
            return refuse(Error::turn_is_written(tree.describe(node), player.name()));
        }

        if !tree.is_leaf(node) {
            let is_innermost = tree.children(node).all(|child| tree.is_leaf(child));
            for child in tree.children(node) {
                is_utility[child as usize] = is_innermost;
            }
        } else if !is_utility[node as usize] {
            return refuse(Error::vector_is_missing(tree.describe(node)));
        } else if !tree.is_unlabelled(node) {
            return refuse(Error::utility_is_labelled(tree.describe(node)));
        }
    }
    Ok(is_utility)
}

/// The lists that became leaves give their letters back, so that the others run on without a gap.
fn close_gaps_in_letters(tree: &mut Tree) {
    let mut lettered: Vec<u32> = tree
        .ids()
        .filter(|&node| tree.node(node).letter > 0)
        .collect();
    lettered.sort_by_key(|&node| tree.node(node).letter);
    let letters: Vec<u32> = lettered
        .iter()
        .map(|&node| tree.node(node).letter)
        .collect();

    let mut free_letters = letters.into_iter();
    for node in lettered {
        let letter = if tree.is_leaf(node) {
            None
        } else {
            free_letters.next()
        };
        tree.node_mut(node).letter = letter.unwrap_or(0);
    }
}

/// Reads each leaf's vector from its list. `kept` gives each node's number in the written tree.
fn read_vectors(written: &Tree, kept: &[u32], tree: &mut Tree) -> Result<Vectors> {
    let first_leaf = tree.leaves().next().unwrap_or_default();
    let length_at = |leaf: u32| written.children(kept[leaf as usize]).count();
    let mut vectors = Vectors {
        players: length_at(first_leaf),
        utilities: Vec::new(),
        leaves_before: Vec::new(),
    };

    for node in tree.ids() {
        let leaves_before = vectors.utilities.len() / vectors.players;
        vectors.leaves_before.push(leaves_before as u32);
        if !tree.is_leaf(node) {
            continue;
        }
        if length_at(node) != vectors.players {
            let leaf = tree.describe(node);
            let first = tree.describe(first_leaf);
            let error = Error::vectors_differ(leaf, length_at(node), first, vectors.players);
            return Err(error.at(tree.span(node)));
        }
        for number in written.children(kept[node as usize]) {
            let unknown = || Error::utility_is_unknown().at(written.span(number));
            let utility = written.node(number).value.ok_or_else(unknown)?;
            vectors.utilities.push(utility);
        }
        let leaf = tree.node_mut(node);
        leaf.value = Some(vectors.of(node)[0]);
        leaf.is_unknown = false;
    }
    Ok(vectors)
}
