//! A node's members by their keys: a JSON object, a dictionary, or a constructor's keywords.

use std::borrow::Cow;

use super::keys::{KEYS, Role, adds_child, folded, role_of};
use super::literal::{Form, Literal};
use super::parts::{KeyUse, Parts};
use super::scope::{Scope, unqualified};
use crate::choice::closest;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::notation::hints::player_phrase;
use crate::notation::native::label::number_error;
use crate::notation::unread::Unread;
use crate::value::Value;

/// What a `type` may say besides a player.
const TYPES_WITHOUT_PLAYER: &[&str] = &[
    "", "leaf", "terminal", "node", "root", "inner", "internal", "branch", "decision", "value",
    "utility",
];

/// A member whose key has a meaning.
struct Field<'s, 'a> {
    role: Role,
    member: &'s Literal<'a>,
}

impl Field<'_, '_> {
    fn repeats(&self, earlier: &Self) -> bool {
        // `type` may stand beside `player`, and `id` beside `state`.
        let may_share_role = matches!(self.role, Role::Player | Role::Id);
        let has_same_key = || folded(self.member.key) == folded(earlier.member.key);
        self.role == earlier.role && (!may_share_role || has_same_key())
    }
}

/// Adds the members that have a key to what is known of the node.
pub(super) fn read<'s, 'a>(
    scope: &'s Scope<'a>,
    record: &'s Literal<'a>,
    parts: &mut Parts<'s, 'a>,
) -> Result<()> {
    let fields = read_fields(scope, record, parts)?;
    let held_as = |role: Role| {
        let field = fields.iter().find(|field| field.role == role)?;
        Some(scope.resolve(field.member))
    };

    // The later role wins. A leaf prefers its value, and an inner node its estimate.
    let value_roles = if parts.is_leaf() {
        [Role::Estimate, Role::Value]
    } else {
        [Role::Value, Role::Estimate]
    };
    for value in value_roles.into_iter().filter_map(held_as) {
        read_value(scope, value, parts)?;
    }
    if let Some(caption) = held_as(Role::Label) {
        read_caption(scope, caption, parts)?;
    }

    // Drawing libraries have only a name to show a leaf's number in.
    let lacks_value = parts.is_leaf() && !parts.label.has_value();
    if let Some(name) = held_as(Role::Name)
        && lacks_value
        && record.items.len() == 1
        && let Some(leaf) = scope.number(name)?
    {
        parts.label = leaf;
    }

    if parts.label.name.is_none()
        && let Some(id) = parts.id
        && scope.number(id)?.is_none()
    {
        parts.label.name = Some(id.content());
    }
    Ok(())
}

/// Reads what each member says by itself, and gives the fields for what depends on the others.
fn read_fields<'s, 'a>(
    scope: &'s Scope<'a>,
    record: &'s Literal<'a>,
    parts: &mut Parts<'s, 'a>,
) -> Result<Vec<Field<'s, 'a>>> {
    let mut fields = Vec::new();
    let mut children_by_place = Vec::new();
    for member in record.items.iter().filter(|member| member.has_key()) {
        let held = scope.resolve(member);
        let Some(role) = role_of(member) else {
            parts.unknown_member.get_or_insert(member);
            continue;
        };
        let is_empty = held.is_none() || (held.is_list() && held.items.is_empty());
        if is_empty || role == Role::Remark {
            continue;
        }
        if let Role::Child(place) = role {
            let has_its_key = |(_, child): &(u8, &Literal)| child.key == member.key;
            if !adds_child(member.key) && children_by_place.iter().any(has_its_key) {
                scope.pass_over(Unread::Repeated, member.key_token().span());
            }
            children_by_place.push((place, member));
            continue;
        }

        let field = Field { role, member };
        if fields.iter().any(|earlier| field.repeats(earlier)) {
            return Err(Error::repeated_key(shown_key(member)).at(member.key_token().span()));
        }
        read_field(scope, &field, parts)?;
        fields.push(field);
    }

    children_by_place.sort_by_key(|&(place, _)| place);
    let children = children_by_place.into_iter().map(|(_, child)| child);
    parts.adopt(children, KeyUse::Nothing);
    Ok(fields)
}

fn read_field<'s, 'a>(
    scope: &'s Scope<'a>,
    field: &Field<'s, 'a>,
    parts: &mut Parts<'s, 'a>,
) -> Result<()> {
    let Field { role, member } = *field;
    let held = scope.resolve(member);
    let require_scalar = || {
        if held.is_scalar() {
            Ok(held)
        } else {
            Err(Error::member_not_a_scalar(shown_key(member)).at(held.span()))
        }
    };

    scope.check_keys_differ(held);
    let label = &mut parts.label;
    match role {
        Role::Children if held.form == Form::Map => parts.adopt(&held.items, KeyUse::Name),
        Role::Children | Role::Moves => {
            if !held.is_list() && held.form != Form::Map {
                return Err(Error::children_not_a_list(shown_key(member)).at(held.span()));
            }
            parts.adopt(&held.items, KeyUse::Move);
        }
        Role::Board => {
            let board =
                board(scope, held).ok_or_else(|| Error::board_not_rows().at(held.span()))?;
            label.board = Some(board.into());
        }
        Role::Target => parts.target = Some(member),
        Role::Parent => parts.parent = Some(held),
        Role::Name => label.name = Some(require_scalar()?.content()),
        Role::Move => label.move_label = Some(require_scalar()?.content()),
        Role::Id => parts.id = parts.id.or(Some(require_scalar()?)),
        Role::Probability if held.form == Form::Call => {
            let number = scope.number(held)?.ok_or_else(|| scope.not_a_node(held))?;
            label.probability = number.value;
        }
        Role::Probability => label.probability = Some(probability(require_scalar()?)?),
        Role::Player | Role::Is(_) => {
            require_scalar()?;
            if let Some(player) = player(scope, role, member)? {
                if label.player.is_some_and(|earlier| earlier != player) {
                    return Err(Error::two_players(shown_key(member)).at(held.span()));
                }
                label.player = Some(player);
            }
        }
        // These are read later, once it is known whether the node is a leaf. A value may be a
        // call, such as `float("inf")`.
        Role::Value | Role::Estimate if held.form == Form::Call => {}
        Role::Value | Role::Estimate | Role::Label => {
            require_scalar()?;
        }
        Role::Child(_) | Role::Remark => {}
    }
    Ok(())
}

fn probability(scalar: &Literal) -> Result<Value> {
    let text = scalar.content();
    Value::parse_probability(&text).map_err(|cause| number_error(cause, &text).at(scalar.span()))
}

fn read_value<'a>(scope: &Scope<'a>, value: &Literal<'a>, parts: &mut Parts<'_, 'a>) -> Result<()> {
    if let Some(leaf) = scope.number(value)? {
        parts.label.take_value(&leaf);
    } else if !parts.is_leaf() && value.form == Form::Quoted && parts.label.name.is_none() {
        // Many programs keep an inner node's letter where a leaf keeps its number.
        parts.label.name = Some(value.content());
    } else {
        return Err(scope.not_a_node(value));
    }
    Ok(())
}

/// A `label` shows a leaf's value, a player or a name.
fn read_caption<'a>(
    scope: &Scope<'a>,
    caption: &Literal<'a>,
    parts: &mut Parts<'_, 'a>,
) -> Result<()> {
    let is_leaf = parts.is_leaf();
    let label = &mut parts.label;
    if let Some(number) = scope.number(caption)? {
        if is_leaf && !label.has_value() {
            label.take_value(&number);
            return Ok(());
        }
        let only_repeats_value = number.value == label.value;
        if only_repeats_value {
            return Ok(());
        }
    }

    let text = caption.content();
    let player = player_phrase(&text);
    if player.is_some() && label.player.is_none() {
        label.player = player;
    } else if label.name.is_none() {
        label.name = Some(text);
    }
    Ok(())
}

/// The player that a member such as `"type": "min"` or `is_max=True` names, if it names one.
pub(super) fn player<'a>(
    scope: &Scope<'a>,
    role: Role,
    member: &Literal<'a>,
) -> Result<Option<Player>> {
    let held = scope.resolve(member);
    let word = held.content();
    let unknown_player = || Error::unknown_player(brief(&word)).at(held.span());

    if let Role::Is(player) = role {
        let does_move = held.truth().ok_or_else(unknown_player)?;
        return Ok(if does_move {
            Some(player)
        } else if player == Player::Chance {
            None
        } else {
            Some(player.opponent())
        });
    }

    let player = scope.player(held).or_else(|| player_phrase(&word));
    if player.is_some() || TYPES_WITHOUT_PLAYER.contains(&folded(unqualified(&word)).as_str()) {
        Ok(player)
    } else {
        Err(unknown_player())
    }
}

/// A board is a list of rows. A row is a text, or a list of cells of one character each.
fn board<'a>(scope: &Scope<'a>, rows: &Literal<'a>) -> Option<String> {
    let mut lines = Vec::new();
    for row in &rows.items {
        let line: String = match row.form {
            Form::Quoted => row.content().into_owned(),
            Form::List | Form::Tuple => {
                let cells = row.items.iter().map(|cell| board_cell(scope.resolve(cell)));
                cells.collect::<Option<_>>()?
            }
            _ => return None,
        };
        lines.push(line);
    }
    rows.is_list().then(|| lines.join("\n"))
}

fn board_cell<'a>(cell: &Literal<'a>) -> Option<Cow<'a, str>> {
    let text = cell.content();
    if cell.is_none() || text.is_empty() {
        Some(".".into())
    } else if cell.is_scalar() && text.chars().count() == 1 {
        Some(text)
    } else {
        None
    }
}

/// The error for a member whose key means nothing. `node` is what the message calls its node.
pub(super) fn unknown_key(member: &Literal, node: String) -> Error {
    let spelling = shown_key(member);
    let error = match closest(&spelling, &KEYS) {
        Some(meant) => Error::misspelt_key(spelling, node, meant),
        None => Error::unknown_key(spelling, node, KEYS.join(", ")),
    };
    error.at(member.key_token().span())
}

/// A member's key, as a message shows it.
fn shown_key(member: &Literal) -> String {
    brief(&member.key_content())
}
