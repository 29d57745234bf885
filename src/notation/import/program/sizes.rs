//! How large each literal would be with its variables written out.
//!
//! A short program can hold a huge tree by using a variable many times. This counts without
//! building anything, in time that grows only with the text.

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use super::keys::{Role, role_of};
use super::literal::Form;
use super::scope::Scope;

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    pub items: usize,
    pub numbers: usize,
    /// It holds itself, or holds something that does.
    pub has_cycle: bool,
}

impl Size {
    pub fn add(&mut self, other: Self) {
        self.items = self.items.saturating_add(other.items);
        self.numbers = self.numbers.saturating_add(other.numbers);
        self.has_cycle |= other.has_cycle;
    }
}

pub(super) struct Sizes {
    pub of_binding: Vec<Size>,
    /// The bindings that each one mentions. Its parent is not one of them.
    pub parts: Vec<Vec<usize>>,
}

pub(super) fn measure(scope: &Scope) -> Sizes {
    let count = scope.bindings.len();
    let (mut sizes, parts): (Vec<Size>, Vec<Vec<usize>>) =
        (0..count).map(|index| own_size(scope, index)).unzip();

    let mut graph = DiGraph::<(), ()>::new();
    let nodes: Vec<NodeIndex> = (0..count).map(|_| graph.add_node(())).collect();
    for (index, parts) in parts.iter().enumerate() {
        for &part in parts {
            graph.add_edge(nodes[index], nodes[part], ());
        }
    }

    // Parts are finished before what holds them, so one that is not closes a cycle.
    let mut is_finished = vec![false; count];
    let mut walk = DfsPostOrder::empty(&graph);
    for &start in &nodes {
        walk.move_to(start);
        while let Some(node) = walk.next(&graph) {
            let mut size = sizes[node.index()];
            for &part in &parts[node.index()] {
                if is_finished[part] {
                    size.add(sizes[part]);
                } else {
                    size.has_cycle = true;
                }
            }
            sizes[node.index()] = size;
            is_finished[node.index()] = true;
        }
    }
    Sizes {
        of_binding: sizes,
        parts,
    }
}

/// The size of a literal without what its variables hold, and the bindings of those.
fn own_size(scope: &Scope, index: usize) -> (Size, Vec<usize>) {
    let mut size = Size::default();
    let mut parts = Vec::new();
    let mut waiting = vec![&scope.bindings[index].literal];
    while let Some(literal) = waiting.pop() {
        for item in &literal.items {
            let is_parent = item.has_key() && role_of(item) == Some(Role::Parent);
            if !is_parent {
                waiting.push(item);
            }
        }

        let may_be_variable = scope.is_program && literal.form == Form::Word;
        if may_be_variable && let Some(part) = scope.find_variable(literal.text, literal.start) {
            parts.push(part);
        } else {
            size.items += 1;
            size.numbers += usize::from(literal.looks_like_number());
        }
    }
    (size, parts)
}
