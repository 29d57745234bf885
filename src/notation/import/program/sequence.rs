//! A node as a list or a tuple: its name and its player if it has them, then its children.
//!
//! The name and the player are the list's *head*. The children may follow one by one, as in
//! `["B", 3, 12]`, or in a list of their own, as in `("B", [3, 12])`.

use super::literal::{Form, Literal};
use super::parts::{KeyUse, Parts};
use super::scope::Scope;
use crate::error::{Error, Result};
use crate::lang::{Notice, brief};
use crate::notation::builder::NodeLabel;
use crate::notation::hints::is_proper_fraction;

pub(super) fn read<'s, 'a>(scope: &'s Scope<'a>, list: &'s Literal<'a>) -> Result<Parts<'s, 'a>> {
    if list.items.is_empty() {
        return Err(Error::empty_list().at(list.span()));
    }

    let mut parts = Parts::default();
    let mut items = read_head(scope, &list.items, &mut parts)?;
    if items.len() == list.items.len() && starts_with_quoted_name(items) {
        let name = items[0].content();
        parts.notice = Some(Notice::quoted_first(brief(&name)));
        parts.label.name = Some(name);
        items = &items[1..];
    }

    let mut body = Body {
        scope,
        list,
        items,
        has_head: items.len() < list.items.len(),
        has_empty_value: false,
    };
    body.drop_placeholders();
    body.read(&mut parts)?;
    Ok(parts)
}

/// Reads a leading name and player, in either order, and gives the items after them.
pub(super) fn read_head<'s, 'a>(
    scope: &'s Scope<'a>,
    mut items: &'s [Literal<'a>],
    parts: &mut Parts<'s, 'a>,
) -> Result<&'s [Literal<'a>]> {
    let label = &mut parts.label;
    while let [first, rest @ ..] = items
        && !first.has_key()
    {
        let first = scope.resolve(first);
        let player = scope.player(first);
        if player.is_some() && label.player.is_none() {
            label.player = player;
        } else if label.name.is_none() && scope.is_name(first) && scope.number(first)?.is_none() {
            label.name = Some(first.content());
        } else {
            break;
        }
        items = rest;
    }
    Ok(items)
}

/// A number in quotes is a name if other items have none, as in `["1", 3, 12]`.
fn starts_with_quoted_name(items: &[Literal]) -> bool {
    let [first, rest @ ..] = items else {
        return false;
    };
    first.form == Form::Quoted
        && !first.has_key()
        && first.content() != "?"
        && rest.iter().any(|item| item.form != Form::Quoted)
}

/// What follows a list's head.
struct Body<'s, 'a> {
    scope: &'s Scope<'a>,
    list: &'s Literal<'a>,
    items: &'s [Literal<'a>],
    has_head: bool,
    /// A `None` stood where the node's value would, as in `(None, [3, 12])`.
    has_empty_value: bool,
}

impl<'s, 'a> Body<'s, 'a> {
    /// `None` stands in for the value that an inner node lacks, or the children that a leaf lacks.
    fn drop_placeholders(&mut self) {
        let scope = self.scope;
        let is_list = |item: &Literal<'a>| !item.has_key() && scope.resolve(item).is_list();
        if let [first, rest @ ..] = self.items
            && first.is_none()
            && (self.has_head || (!rest.is_empty() && rest.iter().all(is_list)))
        {
            self.items = rest;
            self.has_empty_value = true;
        }

        while let [rest @ .., last] = self.items
            && self.has_head
            && last.is_none()
        {
            self.items = rest;
        }
    }

    fn read(&self, parts: &mut Parts<'s, 'a>) -> Result<()> {
        let has_only_a_name = parts.label.name.is_some() && parts.label.player.is_none();
        match (self.items, self.leading_number()?) {
            // `("x", 3)` is a named leaf.
            ([_], Some(leaf)) if has_only_a_name => parts.label.take_value(&leaf),
            // `("B", 5, [x, y])` has a value of its own, and a list of children.
            ([_, last], Some(value)) if self.is_value_and_children(&value, last) => {
                parts.label.take_value(&value);
                parts.adopt(self.items_of(last), KeyUse::Move);
            }
            // `("B", [3, 12])` has a list of children.
            ([only], _) if self.is_only_children(only) => {
                parts.adopt(self.items_of(only), KeyUse::Move);
            }
            _ => parts.adopt(self.items, KeyUse::Move),
        }
        Ok(())
    }

    fn leading_number(&self) -> Result<Option<NodeLabel<'a>>> {
        match self.items.first() {
            Some(first) if !first.has_key() => self.scope.number(self.scope.resolve(first)),
            _ => Ok(None),
        }
    }

    fn items_of(&self, item: &'s Literal<'a>) -> &'s [Literal<'a>] {
        &self.scope.resolve(item).items
    }

    fn is_only_children(&self, only: &'s Literal<'a>) -> bool {
        self.is_list_of_nodes(only) && (self.has_empty_value || self.head_implies_fields(only))
    }

    /// Otherwise the number is a leaf, and the list is its sibling.
    fn is_value_and_children(&self, value: &NodeLabel, last: &'s Literal<'a>) -> bool {
        if !self.is_list_of_nodes(last) {
            return false;
        }
        let children = self.items_of(last);
        if children
            .iter()
            .any(|child| self.scope.resolve(child).is_scalar())
        {
            return false;
        }

        // Without a head, only tuples all the way down show it, as in `(5, [(3, []), (4, [])])`.
        let are_all_tuples =
            self.list.form == Form::Tuple && children.iter().all(|child| child.form == Form::Tuple);
        let may_be_probability = value.value.is_some_and(is_proper_fraction);
        self.head_implies_fields(last) || (are_all_tuples && !may_be_probability)
    }

    /// Whether the items after a head are the node's fields, and not its children. They are in a
    /// tuple or in C's braces, and wherever the last is an empty list, which cannot be a child.
    fn head_implies_fields(&self, last: &'s Literal<'a>) -> bool {
        let is_tuple = self.list.form == Form::Tuple || self.list.text.starts_with('{');
        self.has_head && (is_tuple || self.items_of(last).is_empty())
    }

    /// Whether an item is a list without a head. A list with a head is one node.
    fn is_list_of_nodes(&self, item: &Literal<'a>) -> bool {
        let held = self.scope.resolve(item);
        let has_head = || held.items.first().is_some_and(|first| self.is_head(first));
        !item.has_key() && held.form == Form::List && !has_head()
    }

    fn is_head(&self, item: &Literal<'a>) -> bool {
        let scope = self.scope;
        let held = scope.resolve(item);
        let is_name = || scope.is_name(held) && matches!(scope.number(held), Ok(None));
        scope.player(held).is_some() || is_name()
    }
}
