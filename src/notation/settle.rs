//! What every notation leaves to do: turns, letters for unnamed nodes, and the last checks.

mod probabilities;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use self::probabilities::{settle_probabilities, stray_probability};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::tree::Text;
use crate::game::{Player, Tree};
use crate::value::{MINUS_SIGNS, Value};

const ROOT: u32 = 0;

/// A written board has at most this many rows, and as many columns.
const LONGEST_BOARD_SIDE: usize = 32;

/// No tree has enough nodes to be given a name of more letters than this.
const MOST_LETTERS: usize = 5;
const ALPHABET_LENGTH: u32 = 26;

/// Completes a tree fresh from a builder. `root` is the `--root` option.
pub(crate) fn settle(mut tree: Tree, root: Option<Player>) -> Result<Tree> {
    check_root(&tree, root)?;
    if root.is_some() || tree.node(ROOT).written_player.is_some() {
        // The program's own call no longer matters.
        tree.notices
            .retain(|notice| !notice.is_among(&["min_may_start"]));
    }
    // No move leads to the root, so `A:` there names it.
    if tree.given_name(ROOT).is_none() {
        let node = tree.node_mut(ROOT);
        node.name = std::mem::take(&mut node.move_label);
    }

    assign_turns_and_letters(&mut tree, root.unwrap_or(Player::Max));
    for node in tree.ids() {
        if tree.is_leaf(node) {
            settle_leaf(&mut tree, node)?;
        } else {
            settle_probabilities(&mut tree, node)?;
        }
        check_board(&tree, node)?;
    }
    Ok(tree)
}

fn check_root(tree: &Tree, asked: Option<Player>) -> Result<()> {
    if let Some(written) = tree.node(ROOT).written_player
        && let Some(asked) = asked
        && written == asked.opponent()
    {
        return Err(Error::root_conflict(written.name(), asked.name()).at(tree.span(ROOT)));
    }
    if tree.probabilities.contains_key(&ROOT) {
        return Err(stray_probability(tree, ROOT));
    }
    Ok(())
}

/// Makes sure that a leaf has a value, if only an unknown one.
fn settle_leaf(tree: &mut Tree, node: u32) -> Result<()> {
    if tree.node(node).value.is_some() || tree.is_unknown(node) {
        return Ok(());
    }
    if let Some(varied) = &tree.reading.vary
        && tree.given_name(node) == Some(&varied.name)
    {
        tree.node_mut(node).is_unknown = true;
        return Ok(());
    }
    if tree.given_name(node) != Some("?") {
        return Err(valueless_leaf(tree.describe(node)).at(tree.span(node)));
    }

    // The `?` was read as a name, which it would have been if children had followed.
    let leaf = tree.node_mut(node);
    leaf.name = Text::default();
    leaf.is_unknown = true;
    leaf.value_span = leaf.offset..leaf.offset + 1;
    Ok(())
}

/// The error for a leaf that has only a name. A name such as `3 12 8` gets a hint of its own.
fn valueless_leaf(name: String) -> Error {
    let mut words = name.split([' ', ',', ';']).filter(|word| !word.is_empty());
    if words.all(|word| word.starts_with(MINUS_SIGNS) || Value::parse(word).is_ok()) {
        Error::not_one_number(name)
    } else {
        Error::leaf_without_value(name)
    }
}

fn check_board(tree: &Tree, node: u32) -> Result<()> {
    let Some(board) = tree.given_board(node) else {
        return Ok(());
    };
    let is_too_tall = board.split('\n').count() > LONGEST_BOARD_SIDE;
    let is_too_wide = board
        .split('\n')
        .any(|row| row.chars().count() > LONGEST_BOARD_SIDE);
    if is_too_tall || is_too_wide {
        let error = Error::board_too_large(tree.describe(node), LONGEST_BOARD_SIDE);
        return Err(error.at(tree.span(node)));
    }
    Ok(())
}

/// Gives each node its player, and each unnamed inner node a letter that no name has taken.
/// It goes level by level, as a teacher letters a tree.
fn assign_turns_and_letters(tree: &mut Tree, first_turn: Player) {
    let names = tree.ids().filter_map(|node| tree.given_name(node));
    let taken_letters: BTreeSet<u32> = names.filter_map(letter_rank).collect();
    let mut free_letters = (1..).filter(|rank| !taken_letters.contains(rank));

    // Whose turn it is under each node. It is only kept as far as there are shared nodes.
    let mut next_turns = vec![first_turn; tree.first_copies.len()];
    let mut queue = VecDeque::from([(ROOT, first_turn)]);
    while let Some((node, turn)) = queue.pop_front() {
        let player = tree.node(node).written_player.unwrap_or(turn);
        tree.node_mut(node).player = player;
        if !tree.is_leaf(node) && tree.given_name(node).is_none() {
            tree.node_mut(node).letter = free_letters.next().unwrap_or_default();
        }

        // A chance node uses up nobody's turn.
        let next_turn = if player == Player::Chance {
            turn
        } else {
            player.opponent()
        };
        queue.extend(tree.children(node).map(|child| (child, next_turn)));
        if let Some(slot) = next_turns.get_mut(node as usize) {
            *slot = next_turn;
        }
    }

    separate_unlike_copies(tree, &next_turns);
}

/// Two copies of a shared node are one position only if the turns under them run alike.
/// The copies that differ from the first become a second position.
fn separate_unlike_copies(tree: &mut Tree, next_turns: &[Player]) {
    let mut first_unlike_copies = BTreeMap::new();
    for (node, first_copy) in tree.first_copies.iter_mut().enumerate() {
        if next_turns[node] != next_turns[*first_copy as usize] {
            *first_copy = *first_unlike_copies
                .entry(*first_copy)
                .or_insert(node as u32);
        }
    }
}

/// Where a name stands in A, B, … Z, AA, AB, …, counting from 1.
fn letter_rank(name: &str) -> Option<u32> {
    if name.len() > MOST_LETTERS {
        return None;
    }
    let mut rank = 0;
    for letter in name.bytes() {
        if !letter.is_ascii_uppercase() {
            return None;
        }
        rank = rank * ALPHABET_LENGTH + u32::from(letter - b'A') + 1;
    }
    Some(rank)
}
