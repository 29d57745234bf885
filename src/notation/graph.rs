//! Nodes and links, as adjacency lines, tables and diagrams give them, and how they unfold into a
//! tree.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::arena::drawn::{Drawing, DrawnVertex, Outline};
use super::builder::{Builder, NodeLabel};
use crate::error::{Error, Result};
use crate::game::tree::Text;
use crate::game::{Player, Tree};
use crate::lang::{Notice, brief};
use crate::limits;
use crate::value::Value;

/// Nodes and links that may come in any order. A node's id is its index in `nodes`.
#[derive(Default)]
pub(super) struct Graph<'a> {
    ids_by_key: HashMap<Cow<'a, str>, u32>,
    nodes: Vec<Node>,
    /// What a diagram's text calls each node, which may differ from the name that it draws.
    written_ids: Vec<&'a str>,
    links: Vec<Link>,
    /// A node's own move, probability or board. Few nodes have any, so they are kept apart.
    extras: BTreeMap<u32, NodeLabel<'a>>,
    /// The tree to come. It holds the texts and the notices from the start.
    builder: Builder,
}

#[derive(Default)]
struct Node {
    name: Text,
    value: Option<Value>,
    is_unknown: bool,
    value_span: Range<u32>,
    /// The byte where the node is first written.
    offset: u32,
    player: Option<Player>,
    has_parent: bool,
    has_children: bool,
    size: Size,
    /// The first node of the tree that was copied from this one.
    first_copy: Option<u32>,
    adoption: Option<Adoption>,
}

/// How many nodes a subtree has once it is unfolded.
#[derive(Clone, Copy, Default)]
enum Size {
    #[default]
    Unmeasured,
    /// Its descendants are being measured, so to meet it again is to find a cycle.
    Measuring,
    Measured(u32),
}

/// The link that a child made by naming its parent.
struct Adoption {
    parent: u32,
    link: u32,
}

#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    child: u32,
    move_label: Text,
}

/// Whether two things are both known, and differ.
fn contradict<T: PartialEq>(known: Option<T>, new: Option<T>) -> bool {
    known.is_some() && new.is_some() && known != new
}

// Collecting the nodes and the links.
impl<'a> Graph<'a> {
    pub fn find(&self, key: &str) -> Option<u32> {
        self.ids_by_key.get(key).copied()
    }

    pub fn has_children(&self, id: u32) -> bool {
        self.node(id).has_children
    }

    /// What to call a node in a message.
    pub fn name(&self, id: u32) -> String {
        let written_id = self.written_ids.get(id as usize).copied();
        let name = self.builder.tree.text(self.node(id).name);
        let called = written_id.filter(|written| !written.is_empty()).or(name);
        brief(called.unwrap_or_default())
    }

    fn node(&self, id: u32) -> &Node {
        &self.nodes[id as usize]
    }

    fn node_mut(&mut self, id: u32) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    fn span(&self, id: u32) -> Range<usize> {
        let offset = self.node(id).offset as usize;
        offset..offset + 1
    }

    /// Adds a node that has no key to be found by. `offset` is the byte where it is written.
    pub fn add(&mut self, offset: usize, label: NodeLabel<'a>) -> Result<u32> {
        let id = self.nodes.len() as u32;
        if id >= limits::TREE_NODES {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(offset..offset + 1));
        }
        self.nodes.push(Node {
            offset: offset as u32,
            ..Node::default()
        });
        self.describe(id, label)?;
        Ok(id)
    }

    /// Adds a node of a diagram, which messages call by its id. All of its nodes are added so.
    pub fn add_with_id(&mut self, id: &'a str, offset: usize, label: NodeLabel<'a>) -> Result<u32> {
        self.written_ids.push(id);
        self.add(offset, label)
    }

    /// Finds or adds the node with this key. The key is its name until it is given another.
    pub fn define(&mut self, key: Cow<'a, str>, offset: usize) -> Result<u32> {
        if let Some(id) = self.find(&key) {
            return Ok(id);
        }
        let label = NodeLabel {
            name: Some(key.clone()),
            ..NodeLabel::default()
        };
        let id = self.add(offset, label)?;
        self.ids_by_key.insert(key, id);
        Ok(id)
    }

    /// Adds to what is known of a node, and refuses to contradict it.
    pub fn describe(&mut self, id: u32, label: NodeLabel<'a>) -> Result<()> {
        let node = &mut self.nodes[id as usize];
        if contradict(node.player, label.player) || contradict(node.value, label.value) {
            return Err(Error::defined_twice(self.name(id)));
        }

        node.player = node.player.or(label.player);
        if label.has_value() {
            node.value = label.value;
            node.is_unknown = label.is_unknown;
            node.value_span = label.value_span;
        }
        if let Some(name) = &label.name {
            node.name = self.builder.tree.store(name);
        }

        if label.move_label.is_some() || label.probability.is_some() || label.board.is_some() {
            let extra = self.extras.entry(id).or_default();
            extra.move_label = label.move_label.or(extra.move_label.take());
            extra.probability = label.probability.or(extra.probability);
            extra.board = label.board.or(extra.board.take());
        }
        Ok(())
    }

    /// Links a parent to a child. Under a chance node, the move may hold the probability.
    pub fn link(&mut self, parent: u32, move_label: Option<&str>, child: u32) -> Result<()> {
        if self.links.len() >= limits::TREE_NODES as usize {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(self.span(child)));
        }
        let move_label = self.builder.tree.store(move_label.unwrap_or_default());
        self.links.push(Link {
            parent,
            child,
            move_label,
        });
        self.node_mut(child).has_parent = true;
        self.node_mut(parent).has_children = true;
        Ok(())
    }

    /// Links a child that names its parent, unless a parent has listed it already.
    pub fn adopt(&mut self, parent: u32, child: u32) -> Result<()> {
        if self.node(child).has_parent {
            return Ok(());
        }
        let link = self.links.len() as u32;
        self.node_mut(child).adoption = Some(Adoption { parent, link });
        self.link(parent, None, child)
    }

    /// Links a child that its parent lists. If the child has named that parent, the link is there
    /// already, and only gets its move.
    pub fn link_once(&mut self, parent: u32, move_label: Option<&str>, child: u32) -> Result<()> {
        let adoption = &mut self.node_mut(child).adoption;
        let Some(adoption) = adoption.take_if(|adoption| adoption.parent == parent) else {
            return self.link(parent, move_label, child);
        };
        let move_label = self.builder.tree.store(move_label.unwrap_or_default());
        self.links[adoption.link as usize].move_label = move_label;
        Ok(())
    }

    /// Where each node is written that no links lead to from `root`, and that has no parent.
    pub fn other_roots(&self, root: u32) -> impl Iterator<Item = usize> {
        let others = self.ids().filter(move |&id| id != root);
        let roots = others.filter(|&id| !self.node(id).has_parent);
        roots.map(|id| self.node(id).offset as usize)
    }

    pub fn note(&mut self, notice: Notice) {
        self.builder.tree.note(notice);
    }
}

impl Graph<'_> {
    /// The nodes as they are, for `--graph`.
    pub fn drawing(&self) -> Drawing {
        let vertex = |node: &Node| DrawnVertex {
            id: self.builder.tree.text(node.name).unwrap_or("?").to_owned(),
            caption: None,
            player: node.player,
            outline: Outline::Other,
            is_doubled: false,
            value: node.value,
            is_start: false,
            successors: Vec::new(),
        };
        let mut vertices: Vec<DrawnVertex> = self.nodes.iter().map(vertex).collect();
        for link in &self.links {
            let parent = &mut vertices[link.parent as usize];
            parent.successors.push(link.child as usize);
        }
        Drawing {
            vertices,
            ..Drawing::default()
        }
    }
}

// Unfolding them into a tree.
impl Graph<'_> {
    /// The tree under `root`, or else under the one node that has no parent.
    /// A shared child is copied under each parent.
    pub fn unfold(mut self, root: Option<u32>) -> Result<Tree> {
        // The keys are not needed any more, so their memory is freed before the tree grows.
        self.ids_by_key = HashMap::new();
        self.links.sort_by_key(|link| link.parent);

        let root = match root {
            Some(root) => {
                self.measure(root, &mut Vec::new())?;
                root
            }
            None => {
                for id in self.ids() {
                    self.measure(id, &mut Vec::new())?;
                }
                self.only_root()?
            }
        };
        self.copy(root, Text::default())?;
        Ok(self.builder.finish())
    }

    fn ids(&self) -> Range<u32> {
        0..self.nodes.len() as u32
    }

    /// The indices of the links from a node. The links must be sorted by their parents.
    fn links_from(&self, id: u32) -> Range<usize> {
        let start = self.links.partition_point(|link| link.parent < id);
        let end = self.links.partition_point(|link| link.parent <= id);
        start..end
    }

    fn only_root(&self) -> Result<u32> {
        let mut roots = self.ids().filter(|&id| !self.node(id).has_parent);
        let root = roots.next().ok_or_else(Error::empty_tree)?;
        if let Some(other) = roots.next() {
            return Err(Error::two_roots(self.name(root), self.name(other)).at(self.span(other)));
        }
        Ok(root)
    }

    /// Counts the nodes of a subtree, to find cycles and oversized trees before anything is copied.
    /// `path` holds the nodes above this one.
    fn measure(&mut self, id: u32, path: &mut Vec<u32>) -> Result<u32> {
        match self.node(id).size {
            Size::Measured(size) => return Ok(size),
            Size::Measuring => return Err(self.cycle_error(id, path)),
            Size::Unmeasured => {}
        }
        if path.len() > limits::LEVELS as usize {
            return Err(Error::tree_too_deep(limits::LEVELS).at(self.span(id)));
        }

        self.node_mut(id).size = Size::Measuring;
        path.push(id);
        let mut size = 1;
        for link in self.links_from(id) {
            size += self.measure(self.links[link].child, path)?;
            if size > limits::TREE_NODES {
                return Err(Error::tree_too_large(limits::TREE_NODES).at(self.span(id)));
            }
        }
        path.pop();
        self.node_mut(id).size = Size::Measured(size);
        Ok(size)
    }

    /// The error for a path that has come back to the node `id`.
    fn cycle_error(&self, id: u32, path: &[u32]) -> Error {
        let cycle = path.iter().skip_while(|&&earlier| earlier != id);
        let mut names: Vec<String> = cycle.map(|&member| self.name(member)).collect();
        names.push(self.name(id));
        Error::cycle(brief(&names.join(" → "))).at(self.span(id))
    }

    /// Copies a node and its descendants into the tree. `move_label` is on the link that led here.
    fn copy(&mut self, id: u32, move_label: Text) -> Result<()> {
        self.open_copy(id, move_label)?;
        for index in self.links_from(id) {
            let link = self.links[index];
            self.copy(link.child, link.move_label)?;
        }
        self.builder.close();
        Ok(())
    }

    fn open_copy(&mut self, id: u32, move_label: Text) -> Result<()> {
        let node = &mut self.nodes[id as usize];
        let copy = self.builder.open(node.offset as usize)?;
        if let Some(extra) = self.extras.get(&id) {
            self.builder.label(copy, extra);
        }

        let tree = &mut self.builder.tree;
        let first_copy = *node.first_copy.get_or_insert(copy);
        tree.share(copy, first_copy);
        if tree.text(move_label).is_some() {
            tree.node_mut(copy).move_label = move_label;
        }

        let copy = tree.node_mut(copy);
        copy.name = node.name;
        copy.written_player = node.player;
        copy.value = node.value;
        copy.is_unknown = node.is_unknown;
        copy.value_span = node.value_span.clone();
        Ok(())
    }
}
