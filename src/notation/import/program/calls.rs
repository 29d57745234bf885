//! A node as a call: `max(3, 12)`, `Leaf(3)`, `MinNode("B", [x, y])` or `Node(children=[…])`.

use super::keys::{LEFT, RIGHT, Role, role_of};
use super::literal::{Form, Literal};
use super::parts::{KeyUse, Parts};
use super::record;
use super::scope::Scope;
use super::sequence::read_head;
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::hints::player_phrase;
use crate::notation::native::label::player_named;
use crate::notation::unread::Unread;

/// A function such as `make_leaf` or `node` is one of these verbs, and then one of these nouns.
const MAKING_VERBS: &[&str] = &["", "new", "make", "create", "mk"];
const NODE_NOUNS: &[&str] = &["node", "leaf", "terminal", "branch"];

/// A function whose name is no longer than this, as in `B(3, 12)`, is the node's own name.
const LONGEST_NODE_NAME: usize = 2;

/// These are short for node, leaf and tree, and so are not names.
const ABBREVIATIONS: &[&str] = &["N", "L", "T"];

/// The word that says what is called: `Node` in `game.Node<int>` and in `Node::new`.
pub(super) fn function_name(called: &str) -> &str {
    let without_type_arguments = called.split('<').next().unwrap_or_default();
    let mut words_from_last = without_type_arguments.rsplit(['.', ':']);
    match words_from_last.next().unwrap_or_default() {
        "new" | "create" => words_from_last.next().unwrap_or_default(),
        last => last,
    }
}

/// Whether the name of what is called shows that it builds a node.
pub(super) fn is_constructor(called: &str) -> bool {
    let function = function_name(called);
    let lower = function.to_lowercase();
    let makes = |noun: &&str| match lower.strip_suffix(noun) {
        Some(verb) => MAKING_VERBS.contains(&verb.trim_end_matches('_')),
        None => false,
    };
    function.starts_with(char::is_uppercase)
        || lower == "tree"
        || NODE_NOUNS.iter().any(makes)
        || player_phrase(function).is_some()
}

/// Whether a call builds a node, and does not compute something from one.
pub(super) fn builds_node(call: &Literal) -> bool {
    let gives_children = |argument: &Literal| role_of(argument) == Some(Role::Children);
    let is_constructed = is_constructor(call.text) && !picks_by_key(call);
    call.form == Form::Call && (is_constructed || call.items.iter().any(gives_children))
}

/// Whether it calls Python's own `max` or `min`.
pub(super) fn compares(call: &Literal) -> bool {
    matches!(call.text, "max" | "min")
}

/// Whether it is Python's `max(tree, key=min)`, which picks an item, and is no node called `min`.
fn picks_by_key(call: &Literal) -> bool {
    let is_key_function = |item: &Literal| item.key == "key" && item.form == Form::Word;
    compares(call) && call.items.iter().any(is_key_function)
}

pub(super) fn read<'s, 'a>(scope: &'s Scope<'a>, call: &'s Literal<'a>) -> Result<Parts<'s, 'a>> {
    if !builds_node(call) {
        return Err(scope.not_a_node(call));
    }
    let function = function_name(call.text);
    let mut parts = Parts::default();
    parts.label.player = player_phrase(function);

    let arguments = positional_arguments(scope, call, &mut parts)?;
    apply_arguments(call, arguments, &mut parts)?;
    if let Some(member) = member_over_children(call, parts.children.len()) {
        scope.pass_over(Unread::Children, member.key_token().span());
    }
    let positional_value = parts.label.value;
    record::read(scope, call, &mut parts)?;
    if positional_value.is_some() && positional_value != parts.label.value {
        let gives_value = |member: &&Literal| role_of(member) == Some(Role::Value);
        let place = call.items.iter().find(gives_value).map(Literal::key_token);
        scope.pass_over(Unread::Repeated, place.unwrap_or(call.token()).span());
    }

    let is_node_name = function.len() <= LONGEST_NODE_NAME && !ABBREVIATIONS.contains(&function);
    if is_node_name && parts.label.name.is_none() {
        parts.label.name = Some(function.into());
    }
    Ok(parts)
}

/// A member that may replace some of the `count` children that were given without a key, as
/// `root.left = c` does after `root = Node(0, a, b)`.
fn member_over_children<'s, 'a>(call: &'s Literal<'a>, count: usize) -> Option<&'s Literal<'a>> {
    if count == 0 {
        return None;
    }
    call.items.iter().find(|member| match role_of(member) {
        Some(Role::Child(LEFT)) => true,
        Some(Role::Child(RIGHT)) => count > 1,
        Some(Role::Children) => !member.is_implied_member(),
        _ => false,
    })
}

/// An argument that may be the node's value, one of its children, or the list of them.
struct Argument<'s, 'a> {
    written: &'s Literal<'a>,
    /// What it holds, if it is a variable. Otherwise this is the same literal.
    held: &'s Literal<'a>,
    number: Option<NodeLabel<'a>>,
}

/// Puts a name and a player among the arguments without a key into `parts`, and gives the others.
fn positional_arguments<'s, 'a>(
    scope: &'s Scope<'a>,
    call: &'s Literal<'a>,
    parts: &mut Parts<'s, 'a>,
) -> Result<Vec<Argument<'s, 'a>>> {
    let by_place = call.items_by_place();
    let by_key = &call.items[by_place.len()..];
    if let Some(stray) = by_key.iter().find(|item| !item.has_key()) {
        scope.pass_over(Unread::Setting, stray.span());
    }

    let mut unread = by_place;
    let mut arguments = Vec::new();
    while let [written, rest @ ..] = read_head(scope, unread, parts)? {
        let held = scope.resolve(written);
        if held.truth().is_some() {
            scope.pass_over(Unread::Truth, written.span());
        } else if !held.is_none() {
            let number = scope.number(held)?;
            arguments.push(Argument {
                written,
                held,
                number,
            });
        }
        unread = rest;
    }
    Ok(arguments)
}

/// In `max(3, 12)` and `B(3, 12)` the numbers are leaves. In `Node(3, [x, y])` the number is the
/// node's own, and the list holds its children.
fn apply_arguments<'s, 'a>(
    call: &Literal,
    arguments: Vec<Argument<'s, 'a>>,
    parts: &mut Parts<'s, 'a>,
) -> Result<()> {
    let function = function_name(call.text);
    let numbers = arguments
        .iter()
        .filter(|argument| argument.number.is_some())
        .count();
    let lists = arguments
        .iter()
        .filter(|argument| argument.held.is_list())
        .count();

    // An operator, such as `max`, has no value of its own.
    let is_operator = player_named(function).is_some() && parts.label.name.is_none();
    let is_one_list_among_numbers = lists == 1 && arguments.len() == numbers + 1;
    let has_list_of_children = is_one_list_among_numbers && !(is_operator && numbers > 0);

    let names_inner_node = function.len() <= LONGEST_NODE_NAME || parts.label.player.is_some();
    let takes_children = is_operator || (names_inner_node && arguments.len() > 1);
    let are_numbers_leaves = takes_children && !has_list_of_children;
    if numbers > 1 && !are_numbers_leaves {
        return Err(Error::numbers_in_call(brief(function)).at(call.span()));
    }

    for argument in arguments {
        match argument.number {
            Some(leaf) if !are_numbers_leaves => parts.label.take_value(&leaf),
            None if has_list_of_children => parts.adopt(&argument.held.items, KeyUse::Move),
            _ => parts.adopt([argument.written], KeyUse::Nothing),
        }
    }
    Ok(())
}
