//! A node of the drawn tree: a replayed position, joined to what the search did there.

use std::rc::Rc;

use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::turn::Turn;
use crate::game::Player;
use crate::game::replay::{Position, move_name};
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Inner,
    Leaf(Value),
    /// A node at the depth limit, with its estimate if the game gives one.
    Horizon(Option<Value>),
}

/// One time that the search came to a node.
#[derive(Clone, Copy)]
pub(crate) enum Visit {
    Called {
        step: u32,
        call: NodeIndex,
        /// The step at which a later sibling's value takes the place of its own.
        superseded_at: Option<u32>,
    },
    Skipped {
        step: u32,
        /// Its rank among the moves that were cut. It is `None` if the cut is further up.
        rank_in_cut: Option<u32>,
    },
}

impl Visit {
    pub fn step(self) -> u32 {
        let (Self::Called { step, .. } | Self::Skipped { step, .. }) = self;
        step
    }

    pub fn call(self) -> Option<NodeIndex> {
        if let Self::Called { call, .. } = self {
            Some(call)
        } else {
            None
        }
    }

    /// Whether the node's own edge is the one that was cut.
    pub fn is_cut(self) -> bool {
        matches!(
            self,
            Self::Skipped {
                rank_in_cut: Some(_),
                ..
            }
        )
    }
}

/// A node's visits, in order of time. Most searches come to a node once.
pub(crate) type Visits = SmallVec<[Visit; 1]>;

#[derive(Clone)]
pub(crate) struct Node {
    /// Its `id` in the JSON and `data-node` in SVG. A written tree's nodes keep their numbers.
    pub id: u32,
    pub depth: u32,
    /// Its place among its parent's moves.
    pub place: usize,
    pub position: Rc<dyn Position>,
    pub player: Player,
    /// Who the drawing says moves. Numbered players are all MAX to the search.
    pub turn: Turn,
    pub kind: Kind,
    pub visits: Visits,
    /// The calls on it in earlier iterations, where only a later one is drawn.
    pub forgotten_calls: Vec<NodeIndex>,
    /// Its number in the solution, if there is one.
    pub solved: Option<u32>,
    /// What sentences call it.
    pub name: String,
    /// Whether the name is also drawn. Those made up for leaves and positions are not.
    pub is_name_drawn: bool,
    /// The move's label exactly as the game gave it.
    pub move_label: Option<String>,
    pub edge_label: Option<String>,
    pub is_on_best_line: bool,
}

impl Node {
    /// The move that leads here, as `best_move` names it.
    pub fn move_name(&self) -> String {
        move_name(self.move_label.clone(), &*self.position, self.place)
    }

    /// The latest visit that has begun by a step.
    pub fn visit_at(&self, step: u32) -> Option<Visit> {
        let begun = self.visits.partition_point(|visit| visit.step() <= step);
        self.visits[..begun].last().copied()
    }

    pub fn calls(&self) -> impl Iterator<Item = NodeIndex> {
        self.visits.iter().filter_map(|visit| visit.call())
    }

    /// Its last call, unless a later cut skipped it.
    pub fn call(&self) -> Option<NodeIndex> {
        self.visits.last()?.call()
    }

    /// The step of the cut that skips it or an ancestor, unless it was called later.
    pub fn skipped_at(&self) -> Option<u32> {
        match *self.visits.last()? {
            Visit::Skipped { step, .. } => Some(step),
            Visit::Called { .. } => None,
        }
    }

    pub fn is_cut(&self) -> bool {
        self.visits.last().is_some_and(|visit| visit.is_cut())
    }
}
