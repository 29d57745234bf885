//! A literal as a tree whose nodes hold their children.

use super::keys::is_record;
use super::literal::{Form, Literal};
use super::parts::{Child, KeyUse, Parts};
use super::scope::Scope;
use super::{calls, record, sequence};
use crate::error::Result;
use crate::game::Tree;
use crate::notation::builder::{Builder, NodeLabel};

/// A move, and then a name, may each be wrapped round a node.
const MOST_WRAPPERS: usize = 2;

pub(super) fn read<'a>(scope: &Scope<'a>, root: &Literal<'a>) -> Result<Tree> {
    let mut builder = Builder::default();
    add_subtree(scope, Child::plain(root), &mut builder)?;
    Ok(builder.finish())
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
        Form::Map => parts.adopt(&literal.items, KeyUse::Name),
        Form::Word | Form::Quoted => {
            if !scope.is_name(literal) {
                return Err(scope.not_a_node(literal));
            }
            parts.label.name = Some(literal.content());
        }
    }
    Ok(parts)
}

fn add_subtree<'a>(scope: &Scope<'a>, top: Child<'_, 'a>, builder: &mut Builder) -> Result<()> {
    for child in open_node(scope, top, builder)? {
        add_subtree(scope, child, builder)?;
    }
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
        let literal = scope.resolve(child.literal);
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
