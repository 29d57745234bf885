//! A literal as a tree whose nodes hold their children.

use super::keys::is_record;
use super::literal::{Form, Literal};
use super::parts::{Child, KeyUse, Parts};
use super::scope::Scope;
use super::{calls, record, sequence};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::lang::brief;
use crate::notation::builder::{Builder, NodeLabel};

/// A move, and then a name, may each be wrapped round a node.
const MOST_WRAPPERS: usize = 2;

pub(super) fn read<'a>(scope: &Scope<'a>, root: &Literal<'a>) -> Result<Tree> {
    let mut builder = Builder::default();
    let mut path = Vec::new();
    match add_subtree(scope, Child::plain(root), &mut builder, &mut path) {
        Ok(()) => Ok(builder.finish()),
        Err(error) => Err(cycle_in(scope, &path).unwrap_or(error)),
    }
}

/// A node that holds itself unfolds until it passes a limit. The path to there then repeats.
fn cycle_in<'a>(scope: &Scope<'a>, path: &[&Literal<'a>]) -> Option<Error> {
    let is_same = |one, other| std::ptr::eq(scope.resolve_node(one), scope.resolve_node(other));
    for (last, &again) in path.iter().enumerate() {
        let Some(first) = path[..last].iter().position(|&node| is_same(node, again)) else {
            continue;
        };
        // Only the variables on the way have names, and the cycle ends with the one it starts with.
        let variables = path[first + 1..=last]
            .iter()
            .filter(|node| node.is_scalar());
        let mut names: Vec<&str> = variables.map(|variable| variable.text).collect();
        names.insert(0, names.last().copied().unwrap_or(again.text));
        return Some(Error::cycle(brief(&names.join(" → "))).at(again.span()));
    }
    None
}

/// What one literal says of its node. Its children are not looked into.
pub(super) fn parts<'s, 'a>(
    scope: &'s Scope<'a>,
    literal: &'s Literal<'a>,
) -> Result<Parts<'s, 'a>> {
    if let Some(leaf) = scope.number(literal)? {
        return Ok(Parts::of(leaf));
    }
    let mut parts = Parts::default();
    match literal.form {
        Form::List | Form::Tuple => return sequence::read(scope, literal),
        Form::Call => return calls::read(scope, literal),
        Form::Map if is_record(literal) => record::read(scope, literal, &mut parts)?,
        Form::Map => {
            scope.check_keys_differ(literal);
            parts.adopt(&literal.items, KeyUse::Name);
        }
        Form::Word | Form::Quoted | Form::Computed => {
            if !scope.is_name(literal) {
                return Err(scope.not_a_node(literal));
            }
            parts.label.name = Some(literal.content());
        }
    }
    Ok(parts)
}

/// `path` holds the nodes above this one, as they are written. An error leaves it as it was then.
fn add_subtree<'s, 'a>(
    scope: &'s Scope<'a>,
    top: Child<'s, 'a>,
    builder: &mut Builder,
    path: &mut Vec<&'s Literal<'a>>,
) -> Result<()> {
    path.push(top.literal);
    for child in open_node(scope, top, builder)? {
        add_subtree(scope, child, builder, path)?;
    }
    path.pop();
    builder.close();
    Ok(())
}

/// Starts a node, and gives its children. It is kept out of [`add_subtree`], so that each level of
/// a deep tree takes little stack.
#[inline(never)]
fn open_node<'s, 'a>(
    scope: &'s Scope<'a>,
    mut child: Child<'s, 'a>,
    builder: &mut Builder,
) -> Result<Vec<Child<'s, 'a>>> {
    let node = builder.open_labelled(child.literal.start as usize, &NodeLabel::NOTHING)?;
    for _ in 0..=MOST_WRAPPERS {
        let literal = scope.resolve_node(child.literal);
        let mut parts = parts(scope, literal)?;
        let wrapped = wrapped_node(literal, child.key_use, &parts);

        child.apply_key(&mut parts.label);
        builder.label(node, &parts.label);
        if let Some(notice) = parts.notice {
            builder.tree.note(notice);
        }

        // A node that has children cannot also lead to another node.
        let stray_target = if wrapped.is_none() {
            parts.target
        } else {
            None
        };
        if let Some(member) = parts.unknown_member.or(stray_target) {
            return Err(record::unknown_key(member, builder.describe(node)));
        }
        match wrapped {
            Some(wrapped) => child = wrapped,
            None => return Ok(parts.children),
        }
    }
    Err(scope.not_a_node(child.literal))
}

/// The node that a literal only wraps, as `{"B": […]}` and `{"p": 0.5, "node": …}` do.
fn wrapped_node<'s, 'a>(
    literal: &Literal,
    key_use: KeyUse,
    parts: &Parts<'s, 'a>,
) -> Option<Child<'s, 'a>> {
    // If its own key has already named the node, a map's one member is a child.
    let may_give_name = literal.form == Form::Map && key_use != KeyUse::Name;
    match parts.children[..] {
        [only] if may_give_name && !is_record(literal) => Some(only),
        [] => parts.target.map(Child::plain),
        _ => None,
    }
}
