//! Names for nodes, by which a student who has only the drawing can point to them.

use std::collections::BTreeMap;

use crate::scene::Stage;
use crate::scene::stage::node::{Kind, Node};

/// The index of the root in the list that [`name_nodes`] gives.
pub(super) const ROOT: usize = 0;

pub(super) struct NamedNode {
    pub node: Node,
    pub name: String,
    /// Its parent's index in the same list.
    pub parent: Option<usize>,
    /// Whether it goes by its rank in the drawing, as `B.2` does, for want of a name of its own
    /// that the drawing shows just once.
    pub is_ranked: bool,
}

impl NamedNode {
    pub fn is_leaf(&self) -> bool {
        self.node.kind != Kind::Inner
    }

    pub fn is_pruned_leaf(&self) -> bool {
        self.is_leaf() && self.node.call().is_none()
    }

    /// The move of the root that leads here: by its label, by where it leads, or both.
    pub fn move_name(&self, stage: &Stage) -> String {
        let lang = stage.view.lang;
        match &self.node.edge_label {
            None => lang.toward(&self.name),
            Some(label) if *label == self.name => label.clone(),
            Some(label) => lang.move_toward(label, &self.name),
        }
    }
}

/// A node on the line from the root to the node that is being named.
struct Ancestor {
    index: usize,
    children_seen: usize,
}

/// Every node, in the order that it is drawn.
pub(super) fn name_nodes(stage: &Stage) -> Vec<NamedNode> {
    let mut uses: BTreeMap<String, u32> = BTreeMap::new();
    stage.for_each(&mut |drawn| *uses.entry(drawn.node.name.clone()).or_default() += 1);

    let mut nodes: Vec<NamedNode> = Vec::new();
    let mut ancestors: Vec<Ancestor> = Vec::new();
    stage.for_each(&mut |drawn| {
        let node = drawn.node;
        let mut named = NamedNode {
            node: node.clone(),
            name: node.name.clone(),
            parent: None,
            is_ranked: false,
        };

        ancestors.truncate(drawn.level);
        if let Some(parent) = ancestors.last_mut() {
            parent.children_seen += 1;
            named.parent = Some(parent.index);
            if !is_name_shown(stage, node) || uses[&node.name] > 1 {
                let parent_name = &nodes[parent.index].name;
                let rank = parent.children_seen;
                named.name = format!("{parent_name}.{rank}");
                named.is_ranked = true;
            }
        }

        ancestors.push(Ancestor {
            index: nodes.len(),
            children_seen: 0,
        });
        nodes.push(named);
    });
    nodes
}

/// Whether the name can be read off the drawing. A game's positions always can, from their moves.
fn is_name_shown(stage: &Stage, node: &Node) -> bool {
    let is_game = stage.search.tree().is_none();
    is_game || node.is_name_drawn || node.edge_label.as_ref() == Some(&node.name)
}

/// How to read the names of these nodes, if the drawing does not show them.
pub(super) fn naming_note<'a>(
    stage: &Stage,
    nodes: impl IntoIterator<Item = &'a NamedNode>,
) -> Option<String> {
    let lang = stage.view.lang;
    let is_game = stage.search.tree().is_none();
    for named in nodes {
        if named.is_ranked {
            return Some(lang.leaf_note());
        }
        if is_game && named.node.depth > 1 {
            return Some(lang.position_note());
        }
    }
    None
}
