//! A node as a list or a tuple: its name and its player if it has them, then its children.

use super::parts::{KeyUse, Parts};
use super::scope::Scope;
use super::value::{Form, Literal};
use crate::error::{Error, Result};
use crate::game::tree::Notice;
use crate::lang::brief;
use crate::notation::hints::is_proper_fraction;

/// Reads a leading name and player, in either order, and gives the items after them.
pub(super) fn read_head<'s, 'a>(
    scope: &'s Scope<'a>,
    mut items: &'s [Literal<'a>],
    parts: &mut Parts<'s, 'a>,
) -> Result<&'s [Literal<'a>]> {
    while let [first, rest @ ..] = items
        && first.key.is_empty()
    {
        let first = scope.resolve(first);
        match scope.player(first) {
            Some(player) if parts.label.player.is_none() => parts.label.player = Some(player),
            _ if parts.label.name.is_none()
                && scope.is_name(first)
                && scope.number(first)?.is_none() =>
            {
                parts.label.name = Some(first.content());
            }
            _ => break,
        }
        items = rest;
    }
    Ok(items)
}

pub(super) fn read<'s, 'a>(scope: &'s Scope<'a>, list: &'s Literal<'a>) -> Result<Parts<'s, 'a>> {
    if list.items.is_empty() {
        return Err(Error::empty_list().at(list.span()));
    }
    let mut parts = Parts::default();
    let mut items = read_head(scope, &list.items, &mut parts)?;
    let is_named_by_number =
        items.len() == list.items.len() && items[0].form == Form::Quoted && items[0].key.is_empty();
    if is_named_by_number
        && items[0].content() != "?"
        && items[1..].iter().any(|item| item.form != Form::Quoted)
    {
        parts.label.name = Some(items[0].content());
        parts.notice = Some(Notice::quoted_first(brief(&items[0].content())));
        items = &items[1..];
    }
    let has_head = items.len() < list.items.len();
    let is_list = |item: &Literal<'a>| item.key.is_empty() && scope.resolve(item).is_list();
    let is_row = |item: &Literal<'a>| {
        let row = scope.resolve(item);
        item.key.is_empty()
            && row.form == Form::List
            && !row
                .items
                .first()
                .is_some_and(|first| starts_node(scope, first))
    };
    let has_only_nodes = |row: &Literal<'a>| {
        scope
            .resolve(row)
            .items
            .iter()
            .all(|item| !scope.resolve(item).is_scalar())
    };
    let has_only_tuples = |row: &Literal<'a>| {
        scope
            .resolve(row)
            .items
            .iter()
            .all(|item| item.form == Form::Tuple)
    };
    // `None` keeps the place of a value that an inner node lacks, or of children that a leaf lacks.
    let mut is_record = false;
    if let [first, rest @ ..] = items
        && first.is_none()
        && (has_head || (!rest.is_empty() && rest.iter().all(is_list)))
    {
        (items, is_record) = (rest, true);
    }
    while let [rest @ .., last] = items
        && has_head
        && last.is_none()
    {
        items = rest;
    }
    let is_tuple = list.form == Form::Tuple || list.text.starts_with('{');
    let value = items
        .first()
        .filter(|first| first.key.is_empty())
        .map(|first| scope.number(scope.resolve(first)));
    match (items, value.transpose()?.flatten()) {
        ([_], Some(leaf)) if parts.label.name.is_some() && parts.label.player.is_none() => {
            parts.label.take_value(&leaf)
        }
        ([_, row], Some(leaf))
            if is_row(row)
                && has_only_nodes(row)
                && (has_head && (is_tuple || scope.resolve(row).items.is_empty())
                    || list.form == Form::Tuple
                        && has_only_tuples(row)
                        && !leaf.value.is_some_and(is_proper_fraction)) =>
        {
            parts.label.take_value(&leaf);
            parts.adopt(&scope.resolve(row).items, KeyUse::Move);
        }
        ([row], _)
            if is_row(row)
                && (is_record
                    || (has_head && (is_tuple || scope.resolve(row).items.is_empty()))) =>
        {
            parts.adopt(&scope.resolve(row).items, KeyUse::Move);
        }
        _ => parts.adopt(items, KeyUse::Move),
    }
    Ok(parts)
}

/// Whether a list that starts with this is one node, and not a row of them.
fn starts_node<'a>(scope: &Scope<'a>, first: &Literal<'a>) -> bool {
    let first = scope.resolve(first);
    scope.player(first).is_some()
        || (scope.is_name(first) && matches!(scope.number(first), Ok(None)))
}
