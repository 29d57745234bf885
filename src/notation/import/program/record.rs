//! A node's members by their keys: a JSON object, a dictionary, or a constructor's keywords.

use std::borrow::Cow;

use super::keys::{KEYS, Role, folded, role_of};
use super::parts::{KeyUse, Parts};
use super::scope::Scope;
use super::value::{Form, Literal};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::hints::player_phrase;
use crate::notation::native::label::number_error;
use crate::value::Value;

/// What a `type` may say besides a player.
const NO_PLAYER: [&str; 11] = [
    "", "leaf", "terminal", "node", "root", "inner", "internal", "branch", "decision", "value",
    "utility",
];

/// Adds the members that have a key to what is known of the node.
pub(super) fn read<'s, 'a>(
    scope: &'s Scope<'a>,
    record: &'s Literal<'a>,
    parts: &mut Parts<'s, 'a>,
) -> Result<()> {
    let mut seen: Vec<(Role, &Literal)> = Vec::new();
    let mut placed = Vec::new();
    for member in record.items.iter().filter(|member| !member.key.is_empty()) {
        let held = scope.resolve(member);
        match role_of(member) {
            None => parts.unknown_member = parts.unknown_member.or(Some(member)),
            Some(Role::Remark) => {}
            Some(_) if held.is_none() || (held.is_list() && held.items.is_empty()) => {}
            Some(Role::Child(place)) => placed.push((place, member)),
            Some(role) => {
                // `type` may stand beside `player`, and `id` beside `state`.
                let is_repeated = |&(other_role, other): &(Role, &Literal)| {
                    let may_share = matches!(role, Role::Player | Role::Id);
                    other_role == role && (!may_share || folded(other.key) == folded(member.key))
                };
                if seen.iter().any(is_repeated) {
                    return Err(Error::repeated_key(brief(&member.key_content()))
                        .at(member.key_token().span()));
                }
                seen.push((role, member));
                read_member(scope, role, member, parts)?;
            }
        }
    }
    placed.sort_by_key(|&(place, _)| place);
    parts.adopt(
        placed.into_iter().map(|(_, member)| member),
        KeyUse::Nothing,
    );
    let find = |wanted: Role| {
        seen.iter()
            .find(|(role, _)| *role == wanted)
            .map(|(_, member)| scope.resolve(member))
    };
    let is_leaf = parts.children.is_empty() && parts.target.is_none();
    let values = if is_leaf {
        [Role::Estimate, Role::Value]
    } else {
        [Role::Value, Role::Estimate]
    };
    for held in values.into_iter().filter_map(find) {
        match scope.number(held)? {
            Some(leaf) => parts.label.take_value(&leaf),
            // Many programs keep an inner node's letter where a leaf keeps its number.
            None if !is_leaf && held.form == Form::Quoted && parts.label.name.is_none() => {
                parts.label.name = Some(held.content());
            }
            None => return Err(scope.not_a_node(held)),
        }
    }
    if let Some(caption) = find(Role::Label) {
        read_caption(scope, caption, is_leaf, &mut parts.label)?;
    }
    // Drawing libraries have only a name to show a leaf's number in.
    if let (Some(name), true, false) = (find(Role::Name), is_leaf, parts.label.has_value())
        && parts.id.is_some() == parts.parent.is_some()
        && record.items.len() == 1
        && let Some(leaf) = scope.number(name)?
    {
        parts.label = leaf;
    }
    if let (None, Some(id)) = (&parts.label.name, parts.id)
        && scope.number(id)?.is_none()
    {
        parts.label.name = Some(id.content());
    }
    Ok(())
}

/// A `label` shows a leaf's value, a player or a name.
fn read_caption<'a>(
    scope: &Scope<'a>,
    caption: &Literal<'a>,
    is_leaf: bool,
    label: &mut NodeLabel<'a>,
) -> Result<()> {
    match (scope.number(caption)?, player_phrase(&caption.content())) {
        (Some(leaf), _) if is_leaf && !label.has_value() => label.take_value(&leaf),
        (Some(leaf), _) if leaf.value == label.value => {}
        (_, Some(player)) if label.player.is_none() => label.player = Some(player),
        _ => label.name = label.name.take().or(Some(caption.content())),
    }
    Ok(())
}

fn read_member<'s, 'a>(
    scope: &'s Scope<'a>,
    role: Role,
    member: &'s Literal<'a>,
    parts: &mut Parts<'s, 'a>,
) -> Result<()> {
    let (held, key) = (scope.resolve(member), || brief(&member.key_content()));
    let label = &mut parts.label;
    match role {
        Role::Children if held.form == Form::Map => parts.adopt(&held.items, KeyUse::Name),
        Role::Children | Role::Moves if held.is_list() || held.form == Form::Map => {
            parts.adopt(&held.items, KeyUse::Move)
        }
        Role::Children | Role::Moves => {
            return Err(Error::children_not_a_list(key()).at(held.span()));
        }
        Role::Board => {
            label.board =
                Some(board(scope, held).ok_or_else(|| Error::board_not_rows().at(held.span()))?)
        }
        Role::Target => parts.target = Some(member),
        Role::Probability if held.form == Form::Call => {
            label.probability = scope
                .number(held)?
                .ok_or_else(|| scope.not_a_node(held))?
                .value;
        }
        Role::Value | Role::Estimate if held.form == Form::Call => {}
        Role::Parent => parts.parent = Some(held),
        _ if !held.is_scalar() => return Err(Error::member_not_a_scalar(key()).at(held.span())),
        Role::Name => label.name = Some(held.content()),
        Role::Move => label.move_label = Some(held.content()),
        Role::Id => parts.id = parts.id.or(Some(held)),
        Role::Probability => {
            let text = held.content();
            let probability =
                Value::parse_probability(&text).map_err(|fault| number_error(fault, &text));
            label.probability = Some(probability.map_err(|error| error.at(held.span()))?);
        }
        Role::Player | Role::Is(_) => {
            let player = player(scope, role, member)?;
            if player.zip(label.player).is_some_and(|(a, b)| a != b) {
                return Err(Error::two_players(key()).at(held.span()));
            }
            label.player = player.or(label.player);
        }
        _ => {}
    }
    Ok(())
}

/// The player that a member names, if it names one.
pub(super) fn player<'a>(
    scope: &Scope<'a>,
    role: Role,
    member: &Literal<'a>,
) -> Result<Option<Player>> {
    let held = scope.resolve(member);
    let word = held.content();
    match (
        role,
        held.truth(),
        scope.player(held).or_else(|| player_phrase(&word)),
    ) {
        (Role::Is(Player::Chance), Some(false), _) => Ok(None),
        (Role::Is(player), Some(truth), _) => {
            Ok(Some(if truth { player } else { player.opponent() }))
        }
        (Role::Player, _, Some(player)) => Ok(Some(player)),
        (Role::Player, ..)
            if NO_PLAYER
                .contains(&folded(word.rsplit('.').next().unwrap_or_default()).as_str()) =>
        {
            Ok(None)
        }
        _ => Err(Error::unknown_player(brief(&word)).at(held.span())),
    }
}

/// Rows of characters, or rows of cells of one character each.
fn board<'a>(scope: &Scope<'a>, rows: &Literal<'a>) -> Option<Cow<'a, str>> {
    let cell = |cell: &Literal<'a>| match scope.resolve(cell) {
        cell if cell.is_none() || cell.content().is_empty() => Some(Cow::from(".")),
        cell => Some(cell.content()).filter(|text| cell.is_scalar() && text.chars().count() == 1),
    };
    let row = |row: &Literal<'a>| match row.form {
        Form::Quoted => Some(row.content().into_owned()),
        Form::List | Form::Tuple => row.items.iter().map(cell).collect(),
        _ => None,
    };
    let lines: Vec<String> = rows.items.iter().map(row).collect::<Option<_>>()?;
    rows.is_list().then(|| lines.join("\n").into())
}

pub(super) fn unknown_key(member: &Literal, node: String) -> Error {
    let spelling = brief(&member.key_content());
    match crate::choice::closest(&spelling, &KEYS) {
        Some(meant) => Error::misspelt_key(spelling, node, meant),
        None => Error::unknown_key(spelling, node, KEYS.join(", ")),
    }
    .at(member.key_token().span())
}
