//! A literal as a tree whose nodes hold their children.

use super::keys::is_record;
use super::parts::{Child, KeyUse, Parts};
use super::scope::Scope;
use super::value::{Form, Literal};
use super::{calls, record, sequence};
use crate::error::Result;
use crate::notation::builder::{Builder, NodeLabel};

/// What one literal says of its node, whose children are not looked into.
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
        _ if scope.is_name(literal) => parts.label.name = Some(literal.content()),
        _ => return Err(scope.not_a_node(literal)),
    }
    Ok(parts)
}

/// Adds a node with all that is under it. `edge` may give its move and its probability.
pub(super) fn add<'a>(
    scope: &Scope<'a>,
    child: Child<'_, 'a>,
    edge: &NodeLabel<'a>,
    builder: &mut Builder,
) -> Result<()> {
    for below in open(scope, child, edge, builder)? {
        add(scope, below, &NodeLabel::NOTHING, builder)?;
    }
    builder.close();
    Ok(())
}

/// Starts a node, and gives its children. Apart from [`add`], so that each level of a deep tree takes little stack.
#[inline(never)]
fn open<'s, 'a>(
    scope: &'s Scope<'a>,
    mut child: Child<'s, 'a>,
    edge: &NodeLabel<'a>,
    builder: &mut Builder,
) -> Result<Vec<Child<'s, 'a>>> {
    let node = builder.open_labelled(child.literal.start as usize, edge)?;
    // A move, and then a name, may each be wrapped round the node.
    for _ in 0..3 {
        let literal = scope.resolve(child.literal);
        let mut parts = parts(scope, literal)?;
        let is_named = child.key == KeyUse::Name;
        let inner = match parts.children[..] {
            [only] if literal.form == Form::Map && !is_named && !is_record(literal) => Some(only),
            [] => parts.target.map(|literal| Child {
                literal,
                key: KeyUse::Nothing,
            }),
            _ => None,
        };
        child.apply_key(&mut parts.label);
        builder.label(node, &parts.label);
        if let Some(notice) = parts.notice {
            builder.tree.note(notice);
        }
        let stray = if inner.is_none() { parts.target } else { None };
        if let Some(member) = parts.unknown_member.or(stray) {
            return Err(record::unknown_key(member, builder.describe(node)));
        }
        match inner {
            Some(inner) => child = inner,
            None => return Ok(parts.children),
        }
    }
    Err(scope.not_a_node(child.literal))
}
