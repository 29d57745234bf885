//! The nodes that adjacency lines name, and their unfolding into a tree.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::tree::Text;
use crate::game::{Player, Tree};
use crate::lang::brief;
use crate::limits;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::label::is_number;
use crate::notation::lexer::Token;
use crate::value::Value;

#[derive(Default)]
pub(super) struct Graph<'a> {
    ids: HashMap<Cow<'a, str>, u32>,
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// Once one node is called `1`, a bare number in a list is a name and not a leaf.
    numbers_are_names: bool,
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
    pub fn knows(&self, name: Token) -> bool {
        self.ids.contains_key(&*name.content())
    }

    pub fn has_children(&self, node: u32) -> bool {
        self.nodes[node as usize].has_children
    }

    pub fn name(&self, node: u32) -> String {
        brief(self.builder.tree.text(self.nodes[node as usize].name).unwrap_or_default())
    }

    fn at(&self, node: u32, error: Error) -> Error {
        let offset = self.nodes[node as usize].offset as usize;
        error.at(offset..offset + 1)
    }

    fn add(&mut self, node: Node, token: Token) -> Result<u32> {
        if self.nodes.len() >= limits::TREE_NODES as usize {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(token.span()));
        }
        self.nodes.push(Node { offset: token.start as u32, ..node });
        Ok(self.nodes.len() as u32 - 1)
    }

    pub fn define(&mut self, token: Token<'a>) -> Result<u32> {
        let content = token.content();
        if let Some(&node) = self.ids.get(&content) {
            return Ok(node);
        }
        self.numbers_are_names |= is_number(token);
        let name = self.builder.tree.store(&content);
        let node = self.add(Node { name, ..Node::default() }, token)?;
        self.ids.insert(content, node);
        Ok(node)
    }

    pub fn describe(&mut self, id: u32, label: NodeLabel) -> Result<()> {
        let NodeLabel { player, value, is_unknown, value_span, .. } = label;
        let node = &mut self.nodes[id as usize];
        if node.player.zip(player).is_some_and(|(a, b)| a != b) || node.value.zip(value).is_some_and(|(a, b)| a != b) {
            return Err(Error::defined_twice(self.name(id)));
        }
        node.player = node.player.or(player);
        if value.is_some() || is_unknown {
            (node.value, node.is_unknown, node.value_span) = (value, is_unknown, value_span);
        }
        Ok(())
    }

    pub fn link(&mut self, parent: u32, move_label: Option<Token>, token: Token<'a>) -> Result<()> {
        if self.links.len() >= limits::TREE_NODES as usize {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(token.span()));
        }
        let child = match is_number(token) && !self.numbers_are_names {
            true => {
                let mut leaf = NodeLabel::default();
                leaf.read_value(token)?;
                self.add(Node { value: leaf.value, value_span: leaf.value_span, ..Node::default() }, token)?
            }
            false => self.define(token)?,
        };
        let move_label = move_label.map(|label| self.builder.tree.store(&label.content())).unwrap_or_default();
        self.links.push(Link { parent, child, move_label });
        self.nodes[child as usize].has_parent = true;
        self.nodes[parent as usize].has_children = true;
        Ok(())
    }

    fn links_of(&self, node: u32) -> Range<usize> {
        self.links.partition_point(|link| link.parent < node)..self.links.partition_point(|link| link.parent <= node)
    }

    /// The tree under the one node that has no parent. A shared child is copied under each parent.
    pub fn unfold(mut self) -> Result<Tree> {
        self.ids = HashMap::new();
        self.links.sort_by_key(|link| link.parent);
        let ids = 0..self.nodes.len() as u32;
        for node in ids.clone() {
            self.measure(node, &mut Vec::new())?;
        }
        let mut roots = ids.filter(|&node| !self.nodes[node as usize].has_parent);
        let root = roots.next().ok_or_else(Error::empty_tree)?;
        if let Some(other) = roots.next() {
            return Err(self.at(other, Error::two_roots(self.name(root), self.name(other))));
        }
        self.copy(root, Text::default())?;
        Ok(self.builder.finish())
    }

    /// Finds cycles and oversized trees before anything is copied.
    fn measure(&mut self, node: u32, path: &mut Vec<u32>) -> Result<u32> {
        match self.nodes[node as usize].size {
            MEASURING => {
                let cycle = path.iter().skip_while(|&&earlier| earlier != node).chain([&node]);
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
        let node = &self.nodes[id as usize];
        let copy = self.builder.open(node.offset as usize)?;
        let copy = self.builder.tree.node_mut(copy);
        (copy.name, copy.move_label, copy.value, copy.written_player) =
            (node.name, move_label, node.value, node.player);
        (copy.is_unknown, copy.value_span) = (node.is_unknown, node.value_span.clone());
        for link in self.links_of(id) {
            self.copy(self.links[link].child, self.links[link].move_label)?;
        }
        self.builder.close();
        Ok(())
    }
}
