//! A diagram as it is drawn, and the game that its captions and shapes stand for.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use super::caption;
use crate::error::{Error, Result};
use crate::game::tree::Notice;
use crate::game::{Player, Tree};
use crate::lang::brief;
use crate::limits;
use crate::notation::builder::NodeLabel;
use crate::notation::choose::Found;
use crate::notation::graph::Graph;
use crate::notation::hints::{player_in, sum_to_one, take_probability};
use crate::value::Value;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Shape {
    #[default]
    Other,
    Up,
    Down,
    Square,
    Circle,
    Diamond,
}

impl Shape {
    /// By its name in Graphviz, Mermaid or TikZ.
    pub fn named(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "triangle" | "trapezium" | "house" | "tri" | "trap-b" | "trapezoid" => Self::Up,
            "invtriangle" | "invtrapezium" | "invhouse" | "flip-tri" | "trap-t"
            | "inv-trapezoid" => Self::Down,
            "square" | "box" | "rect" | "rectangle" => Self::Square,
            "circle" | "ellipse" | "oval" | "doublecircle" => Self::Circle,
            "diamond" | "diam" => Self::Diamond,
            _ => Self::Other,
        }
    }
}

/// What is said of a node or of an edge.
#[derive(Clone, Default)]
pub(super) struct Look {
    pub caption: Option<String>,
    /// Written beside it.
    pub aside: Option<String>,
    pub shape: Shape,
    pub is_upside_down: bool,
    /// From a style, a class or a label on the side.
    pub player: Option<Player>,
    pub is_hidden: bool,
}

#[derive(Default)]
struct Node {
    id: String,
    offset: usize,
    look: Look,
    has_parent: bool,
    /// Each with its edge's label.
    children: Vec<(u32, String)>,
}

#[derive(Default)]
pub(super) struct Sketch {
    nodes: Vec<Node>,
    ids: HashMap<Cow<'static, str>, u32>,
    edges: u32,
    /// This tool drew it, so the numbers in its inner nodes are results and not estimates.
    pub is_ours: bool,
    /// Its edges have no direction but the order of their ends.
    pub is_undirected: bool,
    /// An edge that is written twice is drawn once.
    pub is_strict: bool,
}

impl Sketch {
    /// The node with this id, which gets `look` if it is new. An empty id always makes a new one.
    pub fn node(&mut self, id: &str, offset: usize, look: &Look) -> Result<u32> {
        if let Some(&node) = self.ids.get(id) {
            return Ok(node);
        }
        let node = self.nodes.len() as u32;
        if node >= limits::TREE_NODES {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(offset..offset + 1));
        }
        if !id.is_empty() {
            self.ids.insert(id.to_owned().into(), node);
        }
        self.nodes.push(Node {
            id: id.to_owned(),
            offset,
            look: look.clone(),
            ..Node::default()
        });
        Ok(node)
    }

    pub fn look(&mut self, node: u32) -> &mut Look {
        &mut self.nodes[node as usize].look
    }

    /// Draws an edge from each of `parents` to each of `children`.
    pub fn join(&mut self, parents: &[u32], children: &[u32], edge: &Look) -> Result<()> {
        for (&parent, &child) in parents
            .iter()
            .flat_map(|parent| children.iter().map(move |child| (parent, child)))
        {
            let node = &mut self.nodes[parent as usize];
            self.edges += 1;
            if self.edges > limits::TREE_NODES {
                return Err(
                    Error::tree_too_large(limits::TREE_NODES).at(node.offset..node.offset + 1)
                );
            }
            if edge.is_hidden
                || (self.is_strict && node.children.iter().any(|(other, _)| *other == child))
            {
                continue;
            }
            node.children.push((
                child,
                edge.caption
                    .as_deref()
                    .unwrap_or_default()
                    .trim()
                    .replace('\n', " "),
            ));
            self.nodes[child as usize].has_parent = true;
        }
        Ok(())
    }

    /// The diagram that fills `span` of the text, if it was read without a fault.
    pub fn found(self, name: &str, span: Range<usize>, outcome: Result<()>) -> Found {
        let at = span.start..span.start + 1;
        let tree = outcome.and_then(|()| {
            if self.nodes.is_empty() {
                Err(Error::empty_tree().at(at))
            } else {
                self.tree()
            }
        });
        Found::new(name, span, tree)
    }

    fn tree(&self) -> Result<Tree> {
        let inner = || self.nodes.iter().filter(|node| !node.children.is_empty());
        let is_used = |shape: Shape| inner().any(|node| node.shape() == shape);
        let shapes = [
            Shape::Up,
            Shape::Down,
            Shape::Square,
            Shape::Circle,
            Shape::Diamond,
        ];
        // One shape for every node is a style, and says nothing.
        let do_shapes_tell = self.is_ours
            || is_used(Shape::Down)
            || shapes.into_iter().filter(|&s| is_used(s)).count() > 1;
        let has_triangles = is_used(Shape::Up) || is_used(Shape::Down);
        let (mut graph, mut notices, mut ids, mut strays) =
            (Graph::default(), Vec::new(), Vec::new(), Vec::new());
        for node in &self.nodes {
            let mut label = node.label(self.is_ours);
            if !node.has_parent && node.children.is_empty() && self.edges > 0 {
                strays.extend(
                    (!node.look.is_hidden)
                        .then(|| node.look.caption.as_deref().unwrap_or(&node.id)),
                );
                ids.push(0);
                continue;
            }
            let is_inner = !node.children.is_empty();
            if is_inner && label.player.is_none() {
                label.player = match node.shape() {
                    _ if node.look.player.is_some() => node.look.player,
                    Shape::Up if do_shapes_tell => Some(Player::Max),
                    Shape::Down => Some(Player::Min),
                    Shape::Square if self.is_ours => Some(Player::Max),
                    _ if node.has_probabilities() => Some(Player::Chance),
                    Shape::Circle if self.is_ours => Some(Player::Min),
                    Shape::Circle if has_triangles => {
                        notices.push(Notice::circle_is_chance());
                        Some(Player::Chance)
                    }
                    _ => player_in(&node.id),
                };
                if label.player.is_none() && do_shapes_tell && !self.does_shape_alternate(node) {
                    notices.push(Notice::shapes_unused());
                }
            }
            if self.is_ours && !is_inner && node.shape() != Shape::Square {
                notices.push(Notice::partly_drawn());
            }
            if node
                .look
                .caption
                .iter()
                .flat_map(|caption| caption.lines())
                .any(Value::is_rounded)
            {
                notices.push(Notice::numbers_rounded());
            }
            ids.push(graph.add(node.offset, label)?);
        }
        for (node, &parent) in self.nodes.iter().zip(&ids) {
            for (child, played) in &node.children {
                graph.link(parent, Some(played), ids[*child as usize])?;
            }
        }
        notices.extend(
            (!strays.is_empty()).then(|| Notice::nodes_passed_over(brief(&strays.join(", ")))),
        );
        let root = self
            .nodes
            .iter()
            .find(|node| !node.has_parent && !node.children.is_empty());
        let doubtful_root = root.filter(|_| self.is_undirected && self.nodes[0].has_parent);
        notices.extend(doubtful_root.map(|root| Notice::root_by_edges(brief(&root.id))));
        let mut tree = graph.unfold(None)?;
        notices.into_iter().for_each(|notice| tree.note(notice));
        tree.is_foreign = true;
        Ok(tree)
    }

    /// Whether the node is drawn as squares for MAX and circles for MIN would be, with MAX first.
    fn does_shape_alternate(&self, node: &Node) -> bool {
        let mut children = node
            .children
            .iter()
            .map(|(child, _)| &self.nodes[*child as usize]);
        let is_usual =
            node.shape() != Shape::Diamond && (node.has_parent || node.shape() != Shape::Circle);
        is_usual && children.all(|child| child.children.is_empty() || child.shape() != node.shape())
    }
}

impl Node {
    fn shape(&self) -> Shape {
        if self.look.shape == Shape::Up && self.look.is_upside_down {
            Shape::Down
        } else {
            self.look.shape
        }
    }

    fn has_probabilities(&self) -> bool {
        let of_edge = |(_, played): &(u32, String)| Some(take_probability(played)?.0);
        let probabilities: Option<Vec<Value>> = self.children.iter().map(of_edge).collect();
        probabilities.is_some_and(|probabilities| sum_to_one(&probabilities))
    }

    fn label(&self, is_ours: bool) -> NodeLabel<'static> {
        let mut label = caption::read(self.look.caption.as_deref().unwrap_or(&self.id), is_ours);
        if !self.children.is_empty() && (is_ours || self.look.caption.is_none()) {
            if !is_ours && Value::parse(&self.id).is_ok() {
                label.name = Some(self.id.clone().into());
            }
            (label.value, label.is_unknown) = (None, false);
        }
        if let Some(aside) = &self.look.aside {
            let aside = caption::read(aside, false);
            if self.children.is_empty() && !label.has_value() {
                label.take_value(&aside);
            }
            label.name = if label.name.as_deref() == Some("") {
                aside.name
            } else {
                label.name
            };
        }
        // `B` is a name, but `n12` is only how the file refers to the node.
        let is_id_a_name =
            self.id.chars().all(char::is_alphabetic) && player_in(&self.id).is_none();
        if label.name.as_deref() == Some("") && is_id_a_name && Value::parse(&self.id).is_err() {
            label.name = Some(self.id.clone().into());
        }
        label
    }
}
