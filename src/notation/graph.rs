//! Nodes and links, as adjacency lines, tables and diagrams give them, and their unfolding into a tree.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::builder::{Builder, NodeLabel};
use crate::error::{Error, Result};
use crate::game::tree::{Notice, Text};
use crate::game::{Player, Tree};
use crate::lang::brief;
use crate::limits;
use crate::value::Value;

#[derive(Default)]
pub(super) struct Graph<'a> {
    ids: HashMap<Cow<'a, str>, u32>,
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// What few nodes have: a move, a probability or a board of their own.
    extras: BTreeMap<u32, NodeLabel<'a>>,
    builder: Builder,
}

#[derive(Default)]
struct Node {
    name: Text,
    value: Option<Value>,
    is_unknown: bool,
    value_span: Range<u32>,
    offset: u32,
    player: Option<Player>,
    has_parent: bool,
    has_children: bool,
    /// Its subtree's nodes once unfolded, or [`UNMEASURED`] or [`MEASURING`].
    size: u32,
    first_copy: Option<u32>,
    /// The parent that it named, and the link that this made.
    adopted_by: Option<(u32, usize)>,
}

#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    child: u32,
    move_label: Text,
}

const UNMEASURED: u32 = 0;
const MEASURING: u32 = u32::MAX;

impl<'a> Graph<'a> {
    pub fn find(&self, key: &str) -> Option<u32> {
        self.ids.get(key).copied()
    }

    pub fn has_children(&self, node: u32) -> bool {
        self.nodes[node as usize].has_children
    }

    pub fn name(&self, node: u32) -> String {
        brief(
            self.builder
                .tree
                .text(self.nodes[node as usize].name)
                .unwrap_or_default(),
        )
    }

    fn at(&self, node: u32, error: Error) -> Error {
        let offset = self.nodes[node as usize].offset as usize;
        error.at(offset..offset + 1)
    }

    /// A node that nothing can refer to. `offset` is the byte where it is written.
    pub fn add(&mut self, offset: usize, label: NodeLabel<'a>) -> Result<u32> {
        let node = self.nodes.len() as u32;
        if node >= limits::TREE_NODES {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(offset..offset + 1));
        }
        self.nodes.push(Node {
            offset: offset as u32,
            ..Node::default()
        });
        self.describe(node, label).map(|()| node)
    }

    /// The node with this key, which is its name until it is given another.
    pub fn define(&mut self, key: Cow<'a, str>, offset: usize) -> Result<u32> {
        if let Some(node) = self.find(&key) {
            return Ok(node);
        }
        let node = self.add(
            offset,
            NodeLabel {
                name: Some(key.clone()),
                ..NodeLabel::default()
            },
        )?;
        self.ids.insert(key, node);
        Ok(node)
    }

    /// Adds to what is known of a node, and refuses to contradict it.
    pub fn describe(&mut self, id: u32, label: NodeLabel<'a>) -> Result<()> {
        let node = &mut self.nodes[id as usize];
        let has_two_players = node.player.zip(label.player).is_some_and(|(a, b)| a != b);
        if has_two_players || node.value.zip(label.value).is_some_and(|(a, b)| a != b) {
            return Err(Error::defined_twice(self.name(id)));
        }
        node.player = node.player.or(label.player);
        if label.has_value() {
            (node.value, node.is_unknown, node.value_span) =
                (label.value, label.is_unknown, label.value_span);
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

    /// Under a chance node, the move may hold the probability.
    pub fn link(&mut self, parent: u32, move_label: Option<&str>, child: u32) -> Result<()> {
        if self.links.len() >= limits::TREE_NODES as usize {
            return Err(self.at(child, Error::tree_too_large(limits::TREE_NODES)));
        }
        let move_label = self.builder.tree.store(move_label.unwrap_or_default());
        self.links.push(Link {
            parent,
            child,
            move_label,
        });
        self.nodes[child as usize].has_parent = true;
        self.nodes[parent as usize].has_children = true;
        Ok(())
    }

    /// Links a child that names its parent, unless the parent lists it too.
    pub fn adopt(&mut self, parent: u32, child: u32) -> Result<()> {
        if self.nodes[child as usize].has_parent {
            return Ok(());
        }
        self.nodes[child as usize].adopted_by = Some((parent, self.links.len()));
        self.link(parent, None, child)
    }

    /// Links a child that its parent lists, unless it has named that parent.
    pub fn link_once(&mut self, parent: u32, move_label: Option<&str>, child: u32) -> Result<()> {
        match self.nodes[child as usize]
            .adopted_by
            .take_if(|(adopter, _)| *adopter == parent)
        {
            Some((_, link)) => {
                self.links[link].move_label =
                    self.builder.tree.store(move_label.unwrap_or_default())
            }
            None => self.link(parent, move_label, child)?,
        }
        Ok(())
    }

    pub fn note(&mut self, notice: Notice) {
        self.builder.tree.note(notice);
    }

    fn links_of(&self, node: u32) -> Range<usize> {
        self.links.partition_point(|link| link.parent < node)
            ..self.links.partition_point(|link| link.parent <= node)
    }

    /// The tree under `root`, or else under the one node that has no parent.
    /// A shared child is copied under each parent.
    pub fn unfold(mut self, root: Option<u32>) -> Result<Tree> {
        self.ids = HashMap::new();
        self.links.sort_by_key(|link| link.parent);
        let root = match root {
            Some(root) => self.measure(root, &mut Vec::new()).map(|_| root)?,
            None => self.only_root()?,
        };
        self.copy(root, Text::default())?;
        Ok(self.builder.finish())
    }

    fn only_root(&mut self) -> Result<u32> {
        let ids = 0..self.nodes.len() as u32;
        for node in ids.clone() {
            self.measure(node, &mut Vec::new())?;
        }
        let mut roots = ids.filter(|&node| !self.nodes[node as usize].has_parent);
        let root = roots.next().ok_or_else(Error::empty_tree)?;
        match roots.next() {
            Some(other) => Err(self.at(other, Error::two_roots(self.name(root), self.name(other)))),
            None => Ok(root),
        }
    }

    /// Finds cycles and oversized trees before anything is copied.
    fn measure(&mut self, node: u32, path: &mut Vec<u32>) -> Result<u32> {
        match self.nodes[node as usize].size {
            MEASURING => {
                let cycle = path
                    .iter()
                    .skip_while(|&&earlier| earlier != node)
                    .chain([&node]);
                let names: Vec<String> = cycle.map(|&node| self.name(node)).collect();
                return Err(self.at(node, Error::cycle(brief(&names.join(" → ")))));
            }
            UNMEASURED if path.len() > limits::LEVELS as usize => {
                return Err(self.at(node, Error::tree_too_deep(limits::LEVELS)));
            }
            UNMEASURED => {}
            size => return Ok(size),
        }
        self.nodes[node as usize].size = MEASURING;
        path.push(node);
        let mut size = 1;
        for link in self.links_of(node) {
            size += self.measure(self.links[link].child, path)?;
            if size > limits::TREE_NODES {
                return Err(self.at(node, Error::tree_too_large(limits::TREE_NODES)));
            }
        }
        path.pop();
        self.nodes[node as usize].size = size;
        Ok(size)
    }

    fn copy(&mut self, id: u32, move_label: Text) -> Result<()> {
        let node = &mut self.nodes[id as usize];
        let copy = self.builder.open(node.offset as usize)?;
        if let Some(extra) = self.extras.get(&id) {
            self.builder.label(copy, extra);
        }
        let tree = &mut self.builder.tree;
        tree.share(copy, *node.first_copy.get_or_insert(copy));
        if tree.text(move_label).is_some() {
            tree.node_mut(copy).move_label = move_label;
        }
        let copy = tree.node_mut(copy);
        (copy.name, copy.written_player) = (node.name, node.player);
        (copy.value, copy.is_unknown, copy.value_span) =
            (node.value, node.is_unknown, node.value_span.clone());
        for link in self.links_of(id) {
            self.copy(self.links[link].child, self.links[link].move_label)?;
        }
        self.builder.close();
        Ok(())
    }
}
