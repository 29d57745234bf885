//! A diagram as it is drawn: nodes and edges, with their looks.

use std::collections::HashMap;
use std::ops::Range;

use super::look::{Author, Look, Shape, Stroke, Written};
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;

/// Gives the meaning of a sketch or of its reader's error, from the diagram's name and its span.
pub(super) type Interpret<T> = fn(Result<Sketch>, &str, Range<usize>) -> T;

pub(super) struct Node {
    /// What the file calls it. It is empty in LaTeX, where nodes have no ids.
    pub id: String,
    /// Where it is first written.
    pub span: Range<usize>,
    pub look: Look,
    /// Its caption was written for it, and is not a default.
    has_own_caption: bool,
    /// Nodes with the same number here are drawn side by side.
    pub rank: Option<u32>,
    pub has_parent: bool,
    /// The visible edges that leave it.
    pub edges: Vec<Edge>,
}

impl Node {
    pub fn is_inner(&self) -> bool {
        !self.edges.is_empty()
    }

    pub fn is_root(&self) -> bool {
        self.is_inner() && !self.has_parent
    }

    /// A node without a caption shows its id.
    pub fn shown_text(&self) -> &str {
        match &self.look.caption {
            Some(caption) => &caption.text,
            None => &self.id,
        }
    }

    pub fn shown_span(&self) -> Range<usize> {
        match &self.look.caption {
            Some(caption) if !caption.span.is_empty() => caption.span.clone(),
            _ => self.span.clone(),
        }
    }
}

pub(super) struct Edge {
    pub child: u32,
    pub caption: Box<str>,
    pub stroke: Stroke,
    span: Range<u32>,
}

impl Edge {
    /// The statement that draws it.
    pub fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }
}

#[derive(Default)]
pub(super) struct Sketch {
    pub nodes: Vec<Node>,
    nodes_by_id: HashMap<String, u32>,
    /// The invisible edges, each with the node that it leaves.
    pub hidden_edges: Vec<(u32, Edge)>,
    /// This counts hidden and repeated edges too.
    pub edges_written: u32,
    pub author: Author,
    /// What its language draws for a node that is given no shape.
    pub default_shape: Shape,
    /// The first text outside the nodes that names a player, as a title may.
    pub remark: Option<Written>,
    /// Its edges have no direction but the order of their ends.
    pub is_undirected: bool,
    /// Some visible link of a flowchart has no tip.
    pub has_tipless_link: bool,
    /// An edge that is written twice is drawn once.
    pub is_strict: bool,
    pub ledger: Ledger,
}

impl Sketch {
    pub fn new(default_shape: Shape) -> Self {
        Self {
            default_shape,
            ..Self::default()
        }
    }

    pub fn inner_nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.is_inner())
    }

    /// The node with this id, which gets `look` if it is new. An empty id always makes a new one.
    pub fn node(&mut self, id: &str, span: Range<usize>, look: &Look) -> Result<u32> {
        if let Some(&node) = self.nodes_by_id.get(id) {
            return Ok(node);
        }

        let node = self.nodes.len() as u32;
        if node >= limits::TREE_NODES {
            return Err(too_large(span));
        }
        if !id.is_empty() {
            self.nodes_by_id.insert(id.to_owned(), node);
        }
        self.nodes.push(Node {
            id: id.to_owned(),
            span,
            look: look.clone(),
            has_own_caption: false,
            rank: None,
            has_parent: false,
            edges: Vec::new(),
        });
        Ok(node)
    }

    pub fn look_mut(&mut self, node: u32) -> &mut Look {
        &mut self.nodes[node as usize].look
    }

    /// The last caption is the one that is drawn. A second one often means that an id was used for
    /// two nodes by mistake.
    pub fn set_caption(&mut self, node: u32, caption: Written) {
        let node = &mut self.nodes[node as usize];
        if node.has_own_caption && node.shown_text() != &*caption.text {
            self.ledger.enter(Unread::Repeated, caption.span.clone());
        }
        node.has_own_caption = true;
        node.look.caption = Some(caption);
    }

    /// Takes note of a text that is drawn outside the nodes.
    pub fn add_remark(&mut self, remark: Written) {
        if self.remark.is_none() && player_in(&remark.text).is_some() {
            self.remark = Some(remark);
        }
    }

    /// Puts a node in a group with this title. A group called MIN holds MIN's nodes.
    pub fn put_in_group(&mut self, node: u32, title: &Written) {
        let look = self.look_mut(node);
        if let Some(player) = player_phrase(&title.text) {
            look.player.get_or_insert(player);
        } else if player_in(&title.text).is_some() {
            look.add_unknown_style(&title.text, title.span.clone());
        }
    }

    /// Draws an edge from each of `parents` to each of `children`. `span` is their statement.
    pub fn join(
        &mut self,
        parents: &[u32],
        children: &[u32],
        look: &Look,
        span: Range<usize>,
    ) -> Result<()> {
        let caption = look.caption.as_ref().map_or("", |caption| &caption.text);
        let caption = caption.trim().replace('\n', " ");
        for &parent in parents {
            for &child in children {
                let edge = Edge {
                    child,
                    caption: caption.as_str().into(),
                    stroke: look.stroke,
                    span: span.start as u32..span.end as u32,
                };
                self.add_edge(parent, edge, look.is_hidden)?;
            }
        }
        Ok(())
    }

    fn add_edge(&mut self, parent: u32, edge: Edge, is_hidden: bool) -> Result<()> {
        self.edges_written += 1;
        if self.edges_written > limits::TREE_NODES {
            return Err(too_large(edge.span()));
        }
        if is_hidden {
            self.hidden_edges.push((parent, edge));
            return Ok(());
        }

        self.nodes[edge.child as usize].has_parent = true;
        let edges = &mut self.nodes[parent as usize].edges;
        let is_merged = self.is_strict && edges.iter().any(|other| other.child == edge.child);
        if !is_merged {
            edges.push(edge);
        }
        Ok(())
    }
}

fn too_large(span: Range<usize>) -> Error {
    Error::tree_too_large(limits::TREE_NODES).at(span)
}
