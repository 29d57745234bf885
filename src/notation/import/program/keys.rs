//! What the keys of a node mean, under the names that people give them.

use super::literal::{Form, Literal};
use crate::game::Player;

/// The keys that the manual teaches, and that we write ourselves.
pub(crate) const KEYS: [&str; 7] = ["name", "move", "player", "value", "p", "board", "children"];

/// The keys whose misspellings are recognised.
const OFTEN_MISSPELT: &[&str] = &["children", "value", "player"];

/// A key with more letters than this may have two slips in it, and any other key only one.
const LONGEST_SHORT_KEY: usize = 6;

/// No word longer than this is a misspelling of one of those keys.
const LONGEST_MISSPELLING: usize = 11;

/// An outcome's probability is looked for among this many of a map's first members.
const OUTCOME_MEMBERS: usize = 3;

/// The places of a node's children.
pub(super) const LEFT: u8 = 0;
const MIDDLE: u8 = 1;
pub(super) const RIGHT: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Name,
    /// A text to show, which may be a value, a player or a name.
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

/// Puts a key in lower case with nothing between its words, so that `is_max`, `isMax` and `.ismax`
/// are one key.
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
        "left" => Role::Child(LEFT),
        "middle" | "mid" | "addchild" | "addchildren" => Role::Child(MIDDLE),
        "right" => Role::Child(RIGHT),
        "node" | "child" | "next" | "to" | "target" => Role::Target,
        "parent" | "parentid" => Role::Parent,
        "title" | "description" | "comment" | "note" | "notes" | "depth" | "level" | "x" | "y"
        | "terminal" | "isterminal" | "leaf" | "isleaf" | "alpha" | "beta" | "pruned"
        | "visited" | "$schema" | "version" => Role::Remark,
        _ => return None,
    })
}

/// Whether the key of this member, once folded, is one of these.
pub(super) fn has_key_among(member: &Literal, keys: &[&str]) -> bool {
    keys.contains(&folded(&member.key_content()).as_str())
}

pub(super) fn role_of(member: &Literal) -> Option<Role> {
    role(&member.key_content())
}

/// Whether this key is a method such as `add_child`, which adds a child each time.
pub(super) fn adds_child(key: &str) -> bool {
    folded(key).starts_with("addchild")
}

/// Whether this key is a slip of the fingers away from one of ours. `value2` is not.
fn is_misspelt(key: &str) -> bool {
    let key = folded(key);
    let is_numbered = key.ends_with(|c: char| c.is_ascii_digit());
    if is_numbered || key.len() > LONGEST_MISSPELLING {
        return false;
    }

    let is_near = |meant: &&str| {
        let most_slips = if meant.len() > LONGEST_SHORT_KEY {
            2
        } else {
            1
        };
        (1..=most_slips).contains(&strsim::osa_distance(&key, meant))
    };
    key == "childs" || OFTEN_MISSPELT.iter().any(is_near)
}

/// Whether a map describes one node. Otherwise its keys are the names of nodes, and one of them
/// may well be called P.
pub(super) fn is_record(map: &Literal) -> bool {
    let has_field = || map.items.iter().any(|member| is_field(member, map));
    map.form == Form::Map && (map.items.is_empty() || has_field())
}

/// Whether this member shows that its map describes one node.
fn is_field(member: &Literal, map: &Literal) -> bool {
    match role_of(member) {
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
        Some(Role::Target) => {
            let mut first_members = map.items.iter().take(OUTCOME_MEMBERS);
            first_members.any(|other| role_of(other) == Some(Role::Probability))
        }
        _ => is_misspelt(&member.key_content()),
    }
}
