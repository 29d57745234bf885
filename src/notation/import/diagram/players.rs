//! Who moves at a diagram's inner nodes, and which looks may say otherwise.

use std::ops::Range;

use super::look::{Author, Shape};
use super::sketch::{Node, Sketch};
use crate::game::Player;
use crate::notation::hints::{player_in, sum_to_one, take_probability};
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;

const TELLING_SHAPES: &[Shape] = &[
    Shape::Up,
    Shape::Down,
    Shape::Square,
    Shape::Circle,
    Shape::Diamond,
];

/// What says who moves at a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    /// Its caption, its class, its id or the probabilities on its edges.
    Words(Player),
    Shape(Player),
    /// It is a circle among triangles, which is chance by custom.
    Circle,
    /// Nothing does, so the players alternate.
    Nothing,
}

impl Sign {
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Words(player) | Self::Shape(player) => Some(player),
            Self::Circle => Some(Player::Chance),
            Self::Nothing => None,
        }
    }
}

pub(super) struct Players<'s> {
    sketch: &'s Sketch,
    is_ours: bool,
    /// The shapes may say who moves. One shape for every node is a style, and says nothing.
    do_shapes_tell: bool,
    has_triangles: bool,
}

impl<'s> Players<'s> {
    pub fn of(sketch: &'s Sketch) -> Self {
        let is_used = |shape: Shape| {
            let mut inner_nodes = sketch.inner_nodes();
            inner_nodes.any(|node| node.look.drawn_shape() == shape)
        };
        let shapes_used = TELLING_SHAPES.iter().filter(|&&shape| is_used(shape));
        let is_ours = sketch.author == Author::ThisTool;
        Self {
            sketch,
            is_ours,
            do_shapes_tell: is_ours || is_used(Shape::Down) || shapes_used.count() > 1,
            has_triangles: is_used(Shape::Up) || is_used(Shape::Down),
        }
    }

    /// The surest sign of who moves at an inner node. `captioned` is the player in its caption.
    pub fn sign(&self, node: &Node, captioned: Option<Player>) -> Sign {
        if let Some(player) = captioned.or(node.look.player) {
            return Sign::Words(player);
        }
        match node.look.drawn_shape() {
            Shape::Up if self.do_shapes_tell => Sign::Shape(Player::Max),
            Shape::Down => Sign::Shape(Player::Min),
            Shape::Square if self.is_ours => Sign::Shape(Player::Max),
            _ if has_probabilities(node) => Sign::Words(Player::Chance),
            Shape::Circle if self.is_ours => Sign::Shape(Player::Min),
            Shape::Circle if self.has_triangles => Sign::Circle,
            _ => player_in(&node.id).map_or(Sign::Nothing, Sign::Words),
        }
    }

    /// Enters each look that could say who moves, and was not taken to. `signs` has one for each
    /// node of the sketch.
    pub fn account(&self, signs: &[Sign], ledger: &mut Ledger) {
        let do_looks_differ = self.do_looks_differ();
        let do_shapes_differ = self.do_shapes_differ();
        // Where a node keeps the default shape, it is another's shape that sets it apart.
        let mut outline_spans = self
            .sketch
            .inner_nodes()
            .map(|node| &node.look.outline_span);
        let first_outline = outline_spans.find(|span| !span.is_empty());
        let outline_span = |node: &Node| match first_outline {
            Some(span) if node.look.outline_span.is_empty() => span.clone(),
            _ => node.look.outline_span.clone(),
        };
        let relies_on_shapes = signs.iter().any(|sign| matches!(sign, Sign::Shape(_)));

        for (node, &sign) in self.sketch.nodes.iter().zip(signs) {
            if !node.is_inner() {
                continue;
            }
            if let Sign::Words(player) = sign {
                if node.look.player.is_some_and(|styled| styled != player) {
                    ledger.enter(Unread::Repeated, node.shown_span());
                }
                // The other triangles may follow this one's convention, and not the usual one.
                if relies_on_shapes && contradicts(node.look.drawn_shape(), player) {
                    ledger.enter(Unread::Look, outline_span(node));
                }
                continue;
            }

            if do_looks_differ && let Some(span) = unknown_look(node) {
                ledger.enter(Unread::Look, span);
            } else if sign == Sign::Nothing
                && do_shapes_differ
                && !self.does_shape_alternate(node, signs)
            {
                ledger.enter(Unread::Look, outline_span(node));
            }
        }
        self.account_for_remark(signs, ledger);
    }

    /// A title or a margin may say that MIN moves first.
    fn account_for_remark(&self, signs: &[Sign], ledger: &mut Ledger) {
        let Some(remark) = &self.sketch.remark else {
            return;
        };
        let mut nodes = self.sketch.nodes.iter().zip(signs);
        let is_root_unsaid = nodes.any(|(node, &sign)| node.is_root() && sign == Sign::Nothing);
        if is_root_unsaid && player_in(&remark.text) != Some(Player::Max) {
            ledger.enter(Unread::Look, remark.span.clone());
        }
    }

    /// A look that all the inner nodes share says nothing. A lone one is compared with its leaves.
    fn do_looks_differ(&self) -> bool {
        let has_several = self.sketch.inner_nodes().nth(1).is_some();
        let nodes = self.sketch.nodes.iter();
        let mut compared = nodes.filter(|node| node.is_inner() || !has_several);
        let first = compared.next();
        first.is_some_and(|first| compared.any(|node| !node.look.is_like(&first.look)))
    }

    fn do_shapes_differ(&self) -> bool {
        let mut shapes = self.sketch.inner_nodes().map(|node| self.seen_shape(node));
        let first = shapes.next();
        shapes.any(|shape| Some(shape) != first)
    }

    fn seen_shape(&self, node: &Node) -> Shape {
        match node.look.drawn_shape() {
            Shape::Unset => self.sketch.default_shape,
            Shape::Plain => Shape::Square,
            shape => shape,
        }
    }

    /// Whether the node is drawn as squares for MAX and circles for MIN would be, with MAX first.
    fn does_shape_alternate(&self, node: &Node, signs: &[Sign]) -> bool {
        let shape = self.seen_shape(node);
        let mut is_followed_by_min = false;
        for edge in &node.edges {
            let child = &self.sketch.nodes[edge.child as usize];
            match signs[edge.child as usize].player() {
                Some(player) => is_followed_by_min |= player == Player::Min,
                None if child.is_inner() && self.seen_shape(child) == shape => return false,
                None => {}
            }
        }
        match shape {
            Shape::Circle => node.has_parent || is_followed_by_min,
            Shape::Up => !node.has_parent,
            Shape::Diamond => false,
            _ => true,
        }
    }
}

fn contradicts(shape: Shape, player: Player) -> bool {
    matches!(
        (shape, player),
        (Shape::Up, Player::Min) | (Shape::Down, Player::Max)
    )
}

/// Where a node is given a style, a shape or a rotation that is not understood.
fn unknown_look(node: &Node) -> Option<Range<usize>> {
    if let Some(style) = &node.look.unknown_style {
        return Some(style.span.clone());
    }
    (node.look.drawn_shape() == Shape::Unknown).then(|| node.look.outline_span.clone())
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
