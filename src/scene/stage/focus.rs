//! Finding the node that `--focus` names.

use super::children::Children;
use super::explorer::Explorer;
use super::node::Node;
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::value::MINUS_SIGNS;

/// How many of a node's moves an error lists.
const MOVES_LISTED: usize = 40;

/// The places of the named moves, from the root down.
pub(super) fn find(nodes: &Explorer, moves: &[String]) -> Result<Vec<usize>> {
    find_from(nodes, &nodes.root(), moves)
}

/// The list was split at every comma, so a move that holds a comma is several pieces of it.
/// We try one piece as the next move, then two, and so on.
fn find_from(nodes: &Explorer, node: &Node, pieces: &[String]) -> Result<Vec<usize>> {
    let Some(first) = pieces.first() else {
        return Ok(Vec::new());
    };
    if !nodes.has_children(node) {
        return Err(Error::focus_past_the_end(brief(first), brief(&node.name)));
    }
    let children = nodes.children(node);
    let mut deeper_error = None;
    for count in 1..=pieces.len() {
        let name = pieces[..count].join(",");
        let Some(child) = child_named(nodes, node, &children, name.trim()) else {
            continue;
        };
        match find_from(nodes, &child, &pieces[count..]) {
            Ok(below) => return Ok([vec![child.place], below].concat()),
            Err(error) => deeper_error = Some(error),
        }
    }
    if let Some(error) = deeper_error {
        return Err(error);
    }
    let listed = each_child(nodes, node, &children).take(MOVES_LISTED);
    let moves: Vec<String> = listed.map(|child| child.move_name()).collect();
    Err(Error::no_such_move(
        brief(first),
        brief(&node.name),
        brief(&moves.join(", ")),
    ))
}

/// A child goes by its move, else by its own name, else in a written tree by its place from 1.
fn child_named(nodes: &Explorer, parent: &Node, children: &Children, name: &str) -> Option<Node> {
    let wanted = name.replace(MINUS_SIGNS, "-");
    let is_wanted = |text: &str| text.replace(MINUS_SIGNS, "-") == wanted;
    let first_that = |test: &dyn Fn(&Node) -> bool| each_child(nodes, parent, children).find(test);

    let by_move = |child: &Node| is_wanted(&child.move_name());
    let by_name = |child: &Node| child.is_name_drawn && is_wanted(&child.name);
    let by_place = |child: &Node| nodes.is_written() && is_wanted(&(child.place + 1).to_string());
    first_that(&by_move)
        .or_else(|| first_that(&by_name))
        .or_else(|| first_that(&by_place))
}

fn each_child(nodes: &Explorer, parent: &Node, children: &Children) -> impl Iterator<Item = Node> {
    let places = children.as_searched().into_iter();
    places.map(|place| nodes.child(parent, children, place))
}
