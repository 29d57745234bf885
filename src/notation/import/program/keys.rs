//! What the keys of a node mean, under the names that people give them.

use super::value::{Form, Literal};
use crate::game::Player;

/// The manual's own.
pub(crate) const KEYS: [&str; 7] = ["name", "move", "player", "value", "p", "board", "children"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Name,
    Label,
    Id,
    Move,
    Player,
    /// A truth value that says whether this player moves.
    Is(Player),
    Value,
    Estimate,
    Probability,
    Board,
    Children,
    /// Children, whose keys are moves.
    Moves,
    /// One child, and its place from the left.
    Child(u8),
    /// The node that a move or an outcome leads to.
    Target,
    Parent,
    /// It changes nothing in a search.
    Remark,
}

/// Lower case, with nothing between the words: `is_max`, `isMax` and `.ismax` are one key.
pub(super) fn folded(key: &str) -> String {
    key.chars()
        .filter(|c| !"_-. ".contains(*c))
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

pub(super) fn role(key: &str) -> Option<Role> {
    Some(match folded(key).as_str() {
        "name" => Role::Name,
        "label" | "text" => Role::Label,
        "id" | "key" | "state" | "nodeid" => Role::Id,
        "move" | "action" | "edge" | "edgelabel" => Role::Move,
        "player" | "type" | "kind" | "nodetype" | "turn" | "tomove" | "agent" | "role" => {
            Role::Player
        }
        "ismax" | "ismaxnode" | "ismaxplayer" | "ismaximizing" | "ismaximizer"
        | "ismaximizingplayer" | "maximizing" | "maximizingplayer" | "maximising" | "maxplayer" => {
            Role::Is(Player::Max)
        }
        "ismin" | "isminnode" | "isminimizing" | "minimizing" => Role::Is(Player::Min),
        "ischance" => Role::Is(Player::Chance),
        "value" | "val" | "score" | "utility" | "payoff" | "reward" | "data" => Role::Value,
        "estimate" | "heuristic" | "eval" | "evaluation" => Role::Estimate,
        "p" | "prob" | "probability" => Role::Probability,
        "board" => Role::Board,
        "children" | "kids" | "childnodes" | "successors" | "branches" | "subtrees" => {
            Role::Children
        }
        "moves" | "actions" | "outcomes" => Role::Moves,
        "left" => Role::Child(0),
        "middle" | "mid" | "addchild" | "addchildren" => Role::Child(1),
        "right" => Role::Child(2),
        "node" | "child" | "next" | "to" | "target" => Role::Target,
        "parent" | "parentid" => Role::Parent,
        "title" | "description" | "comment" | "note" | "notes" | "depth" | "level" | "x" | "y"
        | "terminal" | "isterminal" | "leaf" | "isleaf" | "alpha" | "beta" | "pruned"
        | "visited" | "$schema" | "version" => Role::Remark,
        _ => return None,
    })
}

pub(super) fn role_of(member: &Literal) -> Option<Role> {
    role(&member.key_content())
}

/// The key that this one is a slip of the fingers away from.
pub(super) fn misspelt(key: &str) -> Option<&'static str> {
    let key = folded(key);
    let is_near = |meant: &&str| {
        let is_numbered = key.ends_with(|c: char| c.is_ascii_digit());
        let most = if meant.len() > 6 { 2 } else { 1 };
        key.len() < 12 && !is_numbered && (1..=most).contains(&strsim::osa_distance(&key, meant))
    };
    ["children", "value", "player"]
        .into_iter()
        .find(is_near)
        .or((key == "childs").then_some("children"))
}

/// Whether a map describes one node. Otherwise its keys are the names of nodes, and one may well be called P.
pub(super) fn is_record(map: &Literal) -> bool {
    let is_field = |member: &Literal| match role_of(member) {
        Some(
            Role::Children
            | Role::Moves
            | Role::Board
            | Role::Value
            | Role::Estimate
            | Role::Name
            | Role::Move,
        ) => true,
        Some(Role::Label | Role::Id | Role::Player | Role::Is(_) | Role::Parent) => {
            member.is_scalar()
        }
        Some(Role::Target) => map
            .items
            .iter()
            .take(3)
            .any(|other| role_of(other) == Some(Role::Probability)),
        _ => misspelt(&member.key_content()).is_some(),
    };
    map.form == Form::Map && (map.items.is_empty() || map.items.iter().any(is_field))
}
