//! Statements that build on an earlier literal: `root.left = Node(3)`, `tree["B"] = […]` and
//! `root.add_child(b)`.
//!
//! The functions that make a change give `None` if they do not understand it.

use super::keys::{Role, adds_child, folded, role};
use super::literal::{Form, Literal};
use super::scope::{Scope, Statement};
use super::target::{Target, is_computed_key};
use crate::notation::lexer::Token;

/// What a statement does to its target.
pub(super) enum Change<'a> {
    /// It assigns this value.
    Assign(Literal<'a>),
    /// It calls the method that ends the target's path, with these arguments.
    Call(Vec<Literal<'a>>),
}

/// Makes a change if it is understood, and is indented like the definition that it builds on.
/// Any other may be in a loop or a function, and may not run exactly once. `uses.rs` finds those.
pub(super) fn apply<'a>(
    scope: &mut Scope<'a>,
    target: &Target<'a>,
    change: Change<'a>,
    statement: Statement,
) {
    let Some(binding) = scope.find(target.name, statement.span.start) else {
        return;
    };
    let runs_once = scope.bindings[binding].indent == statement.indent;
    if !runs_once || target.has_computed_subscript {
        return;
    }
    let mut variable = Variable { scope, binding };
    if variable.change(&target.path, change).is_some() {
        scope.bindings[binding].spans.push(statement.span);
    }
}

/// The variable that a change's path starts from.
struct Variable<'s, 'a> {
    scope: &'s mut Scope<'a>,
    binding: usize,
}

impl<'a> Variable<'_, 'a> {
    fn change(&mut self, path: &[Token<'a>], change: Change<'a>) -> Option<()> {
        let (&last, owner) = path.split_last()?;
        if self.relies_on_whole_list(path, &change) {
            return None;
        }
        match change {
            Change::Assign(value) => put(self.reach(owner)?, last, value),
            Change::Call(arguments) => self.call(owner, last, arguments),
        }
    }

    fn call(
        &mut self,
        owner: &[Token<'a>],
        method: Token<'a>,
        mut arguments: Vec<Literal<'a>>,
    ) -> Option<()> {
        let verb = folded(method.text);
        if verb.starts_with("addedge") {
            return self.add_edges(owner, method, arguments);
        }
        match (verb.as_str(), &mut arguments[..]) {
            ("put" | "set", [key, _value]) => {
                let key = key.token();
                if is_computed_key(key, self.scope) {
                    return None;
                }
                put(self.reach(owner)?, key, arguments.pop()?)
            }
            ("extend" | "addall" | "addchildren", [list]) if list.is_list() => {
                self.append(owner, method, std::mem::take(&mut list.items))
            }
            ("append" | "add" | "addchild" | "pushback", [_]) | ("push" | "addchildren", _) => {
                self.append(owner, method, arguments)
            }
            _ => None,
        }
    }

    /// A graph library's object stands for the list of its edges.
    fn add_edges(
        &mut self,
        owner: &[Token<'a>],
        method: Token<'a>,
        mut arguments: Vec<Literal<'a>>,
    ) -> Option<()> {
        let graph = self.reach(owner)?;
        if !graph.is_list() && !graph.items.is_empty() {
            return None;
        }

        graph.form = Form::List;
        match &mut arguments[..] {
            [edges] if edges.is_list() => graph.items.append(&mut edges.items),
            _ => graph.items.push(Literal::implied_tuple(method, arguments)),
        }
        Some(())
    }

    /// Adds items to a list, or children to a node.
    fn append(
        &mut self,
        owner: &[Token<'a>],
        method: Token<'a>,
        items: Vec<Literal<'a>>,
    ) -> Option<()> {
        // In `root.children.append(b)`, the constructor has made an empty list that we never saw.
        if let [to_node @ .., attribute] = owner
            && let Some(node) = self.reach(to_node)
            && node.form == Form::Call
            && index_in(node, *attribute).is_none()
        {
            let empty_list = Literal::new(Form::List, attribute.text, attribute.start);
            put(node, *attribute, empty_list)?;
        }

        let holder = self.reach(owner)?;
        if holder.is_list() {
            holder.items.extend(items);
        } else if adds_child(method.text) {
            // The method's name serves as each child's key, and `keys.rs` knows it as one.
            holder
                .items
                .extend(items.into_iter().map(|child| child.under(method)));
        } else {
            return None;
        }
        Some(())
    }

    /// Whether a change goes through a node's `children` as if that list held them all, when some
    /// were given in another way.
    fn relies_on_whole_list(&self, path: &[Token], change: &Change) -> bool {
        // A call's path ends in its method, which is no part of what is changed.
        let changed = match change {
            Change::Assign(_) => path,
            Change::Call(_) => &path[..path.len() - 1],
        };
        for (step, key) in changed.iter().enumerate() {
            if role(&key.json_content()) == Some(Role::Children)
                && let Some(to_node) = self.way(&changed[..step])
            {
                let changes_the_list = step + 1 == changed.len();
                let misses_children = if changes_the_list {
                    has_children_after_list(to_node.end)
                } else {
                    has_children_before_list(self.scope, to_node.end)
                };
                if misses_children {
                    return true;
                }
            }
        }
        false
    }

    /// Follows a path through any variables on the way.
    fn way(&self, path: &[Token]) -> Option<Way<'_, 'a>> {
        let start_at = |binding: usize| Way {
            binding,
            indices: Vec::new(),
            end: &self.scope.bindings[binding].literal,
        };
        let mut way = start_at(self.binding);
        for &key in path {
            let index = index_in(way.end, key)?;
            way.indices.push(index);
            way.end = &way.end.items[index];
            if way.end.form == Form::Word {
                way = start_at(self.scope.find(way.end.text, way.end.start as usize)?);
            }
        }
        Some(way)
    }

    /// The list, map or call that a path leads to.
    fn reach(&mut self, path: &[Token]) -> Option<&mut Literal<'a>> {
        // The way is found first and walked again to change its end, since following a variable
        // needs the whole scope.
        let Way {
            binding, indices, ..
        } = self.way(path)?;
        let mut reached = &mut self.scope.bindings[binding].literal;
        for index in indices {
            reached = &mut reached.items[index];
        }
        if reached.is_scalar() {
            None
        } else {
            Some(reached)
        }
    }
}

/// Where a path leads: the last variable on the way, and the index of each item from there on.
struct Way<'s, 'a> {
    binding: usize,
    indices: Vec<usize>,
    end: &'s Literal<'a>,
}

/// What `add_child` added is read after the node's `children`, so a change to that list misses it.
fn has_children_after_list(node: &Literal) -> bool {
    node.items.iter().any(|member| adds_child(member.key))
}

/// A constructor's arguments are read before the node's `children`, so they shift its subscripts.
fn has_children_before_list(scope: &Scope, node: &Literal) -> bool {
    let mut arguments = node.items_by_place().iter();
    arguments.any(|argument| scope.holds_items(argument))
}

/// The index of the item that a subscript or an attribute refers to.
fn index_in(holder: &Literal, key: Token) -> Option<usize> {
    if holder.is_list() {
        let index = key.text.parse().ok()?;
        (index < holder.items.len()).then_some(index)
    } else {
        let key = key.json_content();
        holder
            .items
            .iter()
            .rposition(|member| member.key_content() == key)
    }
}

/// Does `holder[key] = value`. This may add a member to a map, but never an item to a list.
fn put<'a>(holder: &mut Literal<'a>, key: Token<'a>, value: Literal<'a>) -> Option<()> {
    let index = index_in(holder, key);
    if holder.is_list() {
        holder.items[index?] = value;
    } else if let Some(index) = index {
        holder.items[index] = value.under(key);
    } else {
        holder.items.push(value.under(key));
    }
    Some(())
}
