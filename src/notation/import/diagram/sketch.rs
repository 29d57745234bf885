//! A diagram as it is drawn: nodes and edges, with their looks.

use std::collections::HashMap;
use std::ops::Range;

use super::look::{Author, Look};
use crate::error::{Error, Result};
use crate::limits;

/// Gives the meaning of a sketch or of its reader's error, from the diagram's name and its span.
pub(super) type Interpret<T> = fn(Result<Sketch>, &str, Range<usize>) -> T;

pub(super) struct Node {
    /// What the file calls it. It is empty in LaTeX, where nodes have no ids.
    pub id: String,
    /// The byte where it is first written.
    pub offset: usize,
    pub look: Look,
    pub has_parent: bool,
    /// The visible edges that leave it.
    pub edges: Vec<Edge>,
}

impl Node {
    pub fn is_inner(&self) -> bool {
        !self.edges.is_empty()
    }

    /// A node without a caption shows its id.
    pub fn shown_text(&self) -> &str {
        self.look.caption.as_deref().unwrap_or(&self.id)
    }
}

pub(super) struct Edge {
    pub child: u32,
    pub caption: String,
}

#[derive(Default)]
pub(super) struct Sketch {
    pub nodes: Vec<Node>,
    nodes_by_id: HashMap<String, u32>,
    /// This counts hidden and repeated edges too.
    pub edges_written: u32,
    pub author: Author,
    /// Its edges have no direction but the order of their ends.
    pub is_undirected: bool,
    /// An edge that is written twice is drawn once.
    pub is_strict: bool,
}

impl Sketch {
    /// The node with this id, which gets `look` if it is new. An empty id always makes a new one.
    pub fn node(&mut self, id: &str, offset: usize, look: &Look) -> Result<u32> {
        if let Some(&node) = self.nodes_by_id.get(id) {
            return Ok(node);
        }

        let node = self.nodes.len() as u32;
        if node >= limits::TREE_NODES {
            return Err(too_large(offset));
        }
        if !id.is_empty() {
            self.nodes_by_id.insert(id.to_owned(), node);
        }
        self.nodes.push(Node {
            id: id.to_owned(),
            offset,
            look: look.clone(),
            has_parent: false,
            edges: Vec::new(),
        });
        Ok(node)
    }

    pub fn look_mut(&mut self, node: u32) -> &mut Look {
        &mut self.nodes[node as usize].look
    }

    /// Draws an edge from each of `parents` to each of `children`.
    pub fn join(&mut self, parents: &[u32], children: &[u32], look: &Look) -> Result<()> {
        for &parent in parents {
            for &child in children {
                self.add_edge(parent, child, look)?;
            }
        }
        Ok(())
    }

    fn add_edge(&mut self, parent: u32, child: u32, look: &Look) -> Result<()> {
        let parent = &mut self.nodes[parent as usize];
        self.edges_written += 1;
        if self.edges_written > limits::TREE_NODES {
            return Err(too_large(parent.offset));
        }

        let is_merged = self.is_strict && parent.edges.iter().any(|edge| edge.child == child);
        if look.is_hidden || is_merged {
            return Ok(());
        }

        let caption = look.caption.as_deref().unwrap_or_default();
        let caption = caption.trim().replace('\n', " ");
        parent.edges.push(Edge { child, caption });
        self.nodes[child as usize].has_parent = true;
        Ok(())
    }
}

fn too_large(offset: usize) -> Error {
    Error::tree_too_large(limits::TREE_NODES).at(offset..offset + 1)
}
