//! A node as a call: `max(3, 12)`, `Leaf(3)`, `MinNode("B", [x, y])` or `Node(children=[…])`.

use super::keys::{Role, role_of};
use super::parts::{KeyUse, Parts};
use super::record;
use super::scope::Scope;
use super::sequence::read_head;
use super::value::{Form, Literal};
use crate::error::{Error, Result};
use crate::game::tree::Notice;
use crate::lang::brief;
use crate::notation::hints::player_phrase;

fn function<'a>(call: &Literal<'a>) -> &'a str {
    let mut path = call
        .text
        .split('<')
        .next()
        .unwrap_or_default()
        .rsplit(['.', ':']);
    match path.next().unwrap_or_default() {
        "new" | "create" => path.next().unwrap_or_default(),
        last => last,
    }
}

/// Whether a call builds a node, and does not compute something from one.
pub(super) fn builds_node(call: &Literal) -> bool {
    let function = function(call);
    let lower = function.to_lowercase();
    let is_maker = ["node", "leaf", "terminal", "branch"].iter().any(|word| {
        lower.strip_suffix(word).is_some_and(|verb| {
            ["", "new", "make", "create", "mk"].contains(&verb.trim_end_matches('_'))
        })
    });
    call.form == Form::Call
        && (function.starts_with(char::is_uppercase)
            || is_maker
            || lower == "tree"
            || player_phrase(function).is_some()
            || call
                .items
                .iter()
                .any(|argument| role_of(argument) == Some(Role::Children)))
}

pub(super) fn read<'s, 'a>(scope: &'s Scope<'a>, call: &'s Literal<'a>) -> Result<Parts<'s, 'a>> {
    if !builds_node(call) {
        return Err(scope.not_a_node(call));
    }
    let function = function(call);
    let mut parts = Parts::default();
    parts.label.player = player_phrase(function);
    // In `max(3, 12)` and `B(3, 12)` numbers are leaves, but in `Node(3, [x, y])` the number is the node's own.
    let is_letter = function.len() <= 2;
    let positional = call
        .items
        .iter()
        .take_while(|argument| argument.key.is_empty())
        .count();
    let mut arguments = &call.items[..positional];
    let mut given = Vec::new();
    while let [argument, rest @ ..] = read_head(scope, arguments, &mut parts)? {
        match scope.resolve(argument) {
            held if held.is_none() => {}
            held if held.truth().is_some() => {
                parts.notice = Some(Notice::truth_passed_over(held.text, brief(function)))
            }
            held => given.push((argument, held, scope.number(held)?)),
        }
        arguments = rest;
    }
    let numbers = given.iter().filter(|(.., number)| number.is_some()).count();
    let is_operator = crate::notation::native::label::player_named(function).is_some()
        && parts.label.name.is_none();
    let rows = given.iter().filter(|(_, held, _)| held.is_list()).count();
    let has_one_row = rows == 1 && given.len() == numbers + 1 && !(is_operator && numbers > 0);
    let are_numbers_leaves = !has_one_row
        && (is_operator || ((is_letter || parts.label.player.is_some()) && given.len() > 1));
    if numbers > 1 && !are_numbers_leaves {
        return Err(Error::numbers_in_call(brief(function)).at(call.span()));
    }
    for (argument, held, number) in given {
        match number {
            Some(leaf) if !are_numbers_leaves => parts.label.take_value(&leaf),
            None if has_one_row => parts.adopt(&held.items, KeyUse::Move),
            _ => parts.adopt([argument], KeyUse::Nothing),
        }
    }
    record::read(scope, call, &mut parts)?;
    // `N(…)`, `L(3)` and `T(…)` are short for node, leaf and tree.
    if is_letter && parts.label.name.is_none() && !["N", "L", "T"].contains(&function) {
        parts.label.name = Some(function.into());
    }
    Ok(parts)
}
