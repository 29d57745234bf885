//! The game that a sketch's captions and shapes stand for.

use std::ops::Range;

use super::look::{Author, Shape};
use super::players::{Players, Sign};
use super::sketch::{Node, Sketch};
use super::{caption, edges};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::lang::{Notice, brief};
use crate::notation::builder::NodeLabel;
use crate::notation::graph::Graph;
use crate::notation::hints::player_in;
use crate::notation::import::found::Found;
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;
use crate::value::Value;

/// The tree of the diagram that fills `span` of the text, or the error that stopped its reader.
pub(super) fn interpret(sketch: Result<Sketch>, name: &str, span: Range<usize>) -> Found {
    let mut ledger = Ledger::default();
    let tree = sketch.and_then(|mut sketch| {
        if sketch.nodes.is_empty() {
            return Err(Error::empty_tree().at(span.start..span.start + 1));
        }
        ledger = std::mem::take(&mut sketch.ledger);
        Interpreter::new(&sketch, &mut ledger).tree()
    });
    Found {
        ledger,
        ..Found::new(name, span, tree)
    }
}

struct Interpreter<'s> {
    sketch: &'s Sketch,
    ledger: &'s mut Ledger,
    /// The first leaf whose caption has digits, but gives no value.
    illegible_leaf: Option<&'s Node>,
}

impl<'s> Interpreter<'s> {
    fn new(sketch: &'s Sketch, ledger: &'s mut Ledger) -> Self {
        Self {
            sketch,
            ledger,
            illegible_leaf: None,
        }
    }

    fn tree(mut self) -> Result<Tree> {
        let mut graph = self.graph()?;
        self.note_doubtful_root(&mut graph);

        let mut tree = graph.unfold(None)?;
        if let Some(leaf) = self.illegible_leaf {
            let error = Error::label_not_a_number(brief(leaf.shown_text().trim()));
            return Err(error.at(leaf.shown_span()));
        }
        tree.is_foreign = true;
        Ok(tree)
    }

    fn graph(&mut self) -> Result<Graph<'s>> {
        let nodes = &self.sketch.nodes;
        let players = Players::of(self.sketch);
        let mut graph = Graph::default();

        // A stray has no edges, so its entries are never used.
        let mut graph_ids = vec![0; nodes.len()];
        let mut signs = vec![Sign::Nothing; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            if self.is_stray(node) {
                if !node.look.is_hidden {
                    self.ledger.enter(Unread::Unreached, node.span.clone());
                }
                continue;
            }
            if node.look.is_hidden {
                self.ledger.enter(Unread::Hidden, node.span.clone());
            }

            let mut label = self.label_of(node);
            if node.is_inner() {
                signs[index] = players.sign(node, label.player);
                label.player = signs[index].player();
            }
            self.note_how_it_is_read(node, &mut graph);
            graph_ids[index] = graph.add_with_id(&node.id, node.span.start, label)?;
        }

        for (node, &parent) in nodes.iter().zip(&graph_ids) {
            for edge in &node.edges {
                graph.link(parent, Some(&edge.caption), graph_ids[edge.child as usize])?;
            }
        }

        if signs.contains(&Sign::Circle) {
            graph.note(Notice::circle_is_chance());
        }
        if edges::are_some_marked(self.sketch) && !self.is_ours() {
            graph.note(Notice::marked_edges_are_moves());
        }
        players.account(&signs, self.ledger);
        edges::account(self.sketch, self.ledger);
        Ok(graph)
    }

    /// Whether the node stands apart from the tree, as a title or a legend does.
    fn is_stray(&self, node: &Node) -> bool {
        !node.has_parent && !node.is_inner() && self.sketch.edges_written > 0
    }

    fn is_ours(&self) -> bool {
        self.sketch.author == Author::ThisTool
    }

    /// What a node's caption, the text beside it and its id say together.
    fn label_of(&mut self, node: &'s Node) -> NodeLabel<'static> {
        let caption = caption::read(node.shown_text(), self.sketch.author);
        let mut label = caption.label;
        let shows_its_id = node.look.caption.is_none();

        // An inner node's number is no estimate if it is our search's result, or only its id.
        if node.is_inner() && (self.is_ours() || shows_its_id) {
            if !self.is_ours() && is_number(&node.id) {
                label.name = Some(node.id.clone().into());
            }
            label.value = None;
            label.is_unknown = false;
        }

        let has_doubtful_value = caption.has_doubtful_comma
            || (caption.has_other_number && !node.is_inner() && !self.is_ours());
        if label.has_value() && has_doubtful_value {
            self.ledger.enter(Unread::Label, node.shown_span());
        }
        // A leaf such as `3` in `A -> 3` may be numbered, and not valued.
        if label.has_value() && shows_its_id && is_number(&node.id) {
            self.ledger.enter(Unread::Id, node.span.clone());
        }
        self.read_aside(node, &mut label);

        let has_digits = node.shown_text().contains(|c: char| c.is_ascii_digit());
        if !node.is_inner() && !label.has_value() && !shows_its_id && has_digits {
            self.illegible_leaf.get_or_insert(node);
        }

        // `B` is a name, but `n12` is only how the file refers to the node.
        let is_id_a_name =
            node.id.chars().all(char::is_alphabetic) && player_in(&node.id).is_none();
        if is_nameless(&label) && is_id_a_name && !is_number(&node.id) {
            label.name = Some(node.id.clone().into());
        }
        label
    }

    /// The text beside a node gives it the value or the name that it lacks.
    fn read_aside(&mut self, node: &Node, label: &mut NodeLabel<'static>) {
        let Some(written) = &node.look.aside else {
            return;
        };
        let aside = caption::read(&written.text, Author::Other);
        if !node.is_inner() {
            if !label.has_value() {
                label.take_value(&aside.label);
                if aside.has_doubtful_comma || aside.has_other_number {
                    self.ledger.enter(Unread::Label, written.span.clone());
                }
            } else if aside.label.has_value() && aside.label.value != label.value {
                self.ledger.enter(Unread::Aside, written.span.clone());
            }
        }
        if is_nameless(label) {
            label.name = aside.label.name;
        }
    }

    /// Tells the user where the drawing shows less than the tree that it was drawn from.
    fn note_how_it_is_read(&self, node: &Node, graph: &mut Graph) {
        if self.is_ours() && !node.is_inner() && node.look.drawn_shape() != Shape::Square {
            graph.note(Notice::partly_drawn());
        }
        if let Some(caption) = &node.look.caption
            && caption.text.lines().any(Value::is_rounded)
        {
            graph.note(Notice::numbers_rounded());
        }
    }

    /// Without arrows, a root that is not the first node may not be the one that was meant.
    fn note_doubtful_root(&self, graph: &mut Graph) {
        let nodes = &self.sketch.nodes;
        if self.sketch.is_undirected
            && nodes[0].has_parent
            && let Some(root) = nodes.iter().find(|node| node.is_root())
        {
            graph.note(Notice::root_by_edges(brief(&root.id)));
        }
    }
}

fn is_number(text: &str) -> bool {
    Value::parse(text).is_ok()
}

fn is_nameless(label: &NodeLabel) -> bool {
    label.name.as_deref() == Some("")
}
