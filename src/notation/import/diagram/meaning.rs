//! The game that a sketch's captions and shapes stand for.

use std::ops::Range;

use super::caption;
use super::look::{Author, Shape};
use super::sketch::{Node, Sketch};
use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::lang::{Notice, brief};
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::hints::{player_in, sum_to_one, take_probability};
use crate::notation::import::found::Found;
use crate::value::Value;

const KNOWN_SHAPES: &[Shape] = &[
    Shape::Up,
    Shape::Down,
    Shape::Square,
    Shape::Circle,
    Shape::Diamond,
];

/// The tree of the diagram that fills `span` of the text, or the error that stopped its reader.
pub(super) fn interpret(sketch: Result<Sketch>, name: &str, span: Range<usize>) -> Found {
    let tree = sketch.and_then(|sketch| {
        if sketch.nodes.is_empty() {
            return Err(Error::empty_tree().at(span.start..span.start + 1));
        }
        Interpreter::new(&sketch).tree()
    });
    Found::new(name, span, tree)
}

struct Interpreter<'s> {
    sketch: &'s Sketch,
    is_ours: bool,
    /// The shapes may say who moves. One shape for every node is a style, and says nothing.
    do_shapes_tell: bool,
    has_triangles: bool,
    notices: Vec<Notice>,
}

impl<'s> Interpreter<'s> {
    fn new(sketch: &'s Sketch) -> Self {
        let is_used = |shape: Shape| {
            let mut inner_nodes = sketch.nodes.iter().filter(|node| node.is_inner());
            inner_nodes.any(|node| node.look.drawn_shape() == shape)
        };
        let shapes_used = KNOWN_SHAPES.iter().filter(|&&shape| is_used(shape)).count();
        let is_ours = sketch.author == Author::ThisTool;
        Self {
            sketch,
            is_ours,
            do_shapes_tell: is_ours || is_used(Shape::Down) || shapes_used > 1,
            has_triangles: is_used(Shape::Up) || is_used(Shape::Down),
            notices: Vec::new(),
        }
    }

    fn tree(mut self) -> Result<Tree> {
        let graph = self.graph()?;
        self.note_strays();
        self.note_doubtful_root();

        let mut tree = graph.unfold(None)?;
        for notice in self.notices {
            tree.note(notice);
        }
        tree.is_foreign = true;
        Ok(tree)
    }

    fn graph(&mut self) -> Result<Graph<'static>> {
        let nodes = &self.sketch.nodes;
        let mut graph = Graph::default();

        // A stray has no edges, so its entry is never used.
        let mut graph_ids = vec![0; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            if self.is_stray(node) {
                continue;
            }
            let mut label = label_of(node, self.sketch.author);
            if node.is_inner() && label.player.is_none() {
                label.player = self.player_of(node);
            }
            self.note_lost_detail(node);
            graph_ids[index] = graph.add(node.offset, label)?;
        }

        for (node, &parent) in nodes.iter().zip(&graph_ids) {
            for edge in &node.edges {
                graph.link(parent, Some(&edge.caption), graph_ids[edge.child as usize])?;
            }
        }
        Ok(graph)
    }

    /// Whether the node stands apart from the tree, as a title or a legend does.
    fn is_stray(&self, node: &Node) -> bool {
        !node.has_parent && !node.is_inner() && self.sketch.edges_written > 0
    }

    /// Who moves at an inner node whose caption does not say. The surest signs are tried first.
    fn player_of(&mut self, node: &Node) -> Option<Player> {
        if node.look.player.is_some() {
            return node.look.player;
        }

        let shape = node.look.drawn_shape();
        match shape {
            Shape::Up if self.do_shapes_tell => return Some(Player::Max),
            Shape::Down => return Some(Player::Min),
            Shape::Square if self.is_ours => return Some(Player::Max),
            _ => {}
        }
        if has_probabilities(node) {
            return Some(Player::Chance);
        }
        if shape == Shape::Circle && self.is_ours {
            return Some(Player::Min);
        }
        if shape == Shape::Circle && self.has_triangles {
            self.notices.push(Notice::circle_is_chance());
            return Some(Player::Chance);
        }

        let player = player_in(&node.id);
        if player.is_none() && self.do_shapes_tell && !self.does_shape_alternate(node) {
            self.notices.push(Notice::shapes_unused());
        }
        player
    }

    /// Whether the node is drawn as squares for MAX and circles for MIN would be, with MAX first.
    fn does_shape_alternate(&self, node: &Node) -> bool {
        let shape = node.look.drawn_shape();
        let is_round_root = !node.has_parent && shape == Shape::Circle;
        if shape == Shape::Diamond || is_round_root {
            return false;
        }
        node.edges.iter().all(|edge| {
            let child = &self.sketch.nodes[edge.child as usize];
            !child.is_inner() || child.look.drawn_shape() != shape
        })
    }

    /// Tells the user where the drawing shows less than the tree that it was drawn from.
    fn note_lost_detail(&mut self, node: &Node) {
        if self.is_ours && !node.is_inner() && node.look.drawn_shape() != Shape::Square {
            self.notices.push(Notice::partly_drawn());
        }
        if let Some(caption) = &node.look.caption
            && caption.lines().any(Value::is_rounded)
        {
            self.notices.push(Notice::numbers_rounded());
        }
    }

    fn note_strays(&mut self) {
        let mut strays = Vec::new();
        for node in &self.sketch.nodes {
            if self.is_stray(node) && !node.look.is_hidden {
                strays.push(node.shown_text());
            }
        }
        if !strays.is_empty() {
            self.notices
                .push(Notice::nodes_passed_over(brief(&strays.join(", "))));
        }
    }

    /// Without arrows, a root that is not the first node may not be the one that was meant.
    fn note_doubtful_root(&mut self) {
        let nodes = &self.sketch.nodes;
        if self.sketch.is_undirected
            && nodes[0].has_parent
            && let Some(root) = nodes
                .iter()
                .find(|node| !node.has_parent && node.is_inner())
        {
            self.notices.push(Notice::root_by_edges(brief(&root.id)));
        }
    }
}

/// Whether each of the node's edges has a probability, and they sum to 1.
fn has_probabilities(node: &Node) -> bool {
    let mut probabilities = Vec::new();
    for edge in &node.edges {
        let Some((probability, _)) = take_probability(&edge.caption) else {
            return false;
        };
        probabilities.push(probability);
    }
    sum_to_one(&probabilities)
}

/// What a node's caption, the text beside it and its id say together.
fn label_of(node: &Node, author: Author) -> NodeLabel<'static> {
    let is_ours = author == Author::ThisTool;
    let is_id_a_number = || Value::parse(&node.id).is_ok();
    let mut label = caption::read(node.shown_text(), author);

    // An inner node's number is no estimate if it is our search's result, or only the node's id.
    if node.is_inner() && (is_ours || node.look.caption.is_none()) {
        if !is_ours && is_id_a_number() {
            label.name = Some(node.id.clone().into());
        }
        label.value = None;
        label.is_unknown = false;
    }

    if let Some(aside) = &node.look.aside {
        let aside = caption::read(aside, Author::Other);
        if !node.is_inner() && !label.has_value() {
            label.take_value(&aside);
        }
        if is_nameless(&label) {
            label.name = aside.name;
        }
    }

    // `B` is a name, but `n12` is only how the file refers to the node.
    let is_id_a_name = node.id.chars().all(char::is_alphabetic) && player_in(&node.id).is_none();
    if is_nameless(&label) && is_id_a_name && !is_id_a_number() {
        label.name = Some(node.id.clone().into());
    }
    label
}

fn is_nameless(label: &NodeLabel) -> bool {
    label.name.as_deref() == Some("")
}
