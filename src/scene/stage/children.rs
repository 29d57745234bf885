//! A node's children, and what the search did with each.

use petgraph::graph::NodeIndex;

use super::node::{Node, Visit, Visits};
use crate::game::Player;
use crate::game::replay::Moves;
use crate::lang::{Lang, printable};
use crate::trace::Trace;
use crate::value::Value;

/// A child's place is its number among the game's moves.
pub(crate) struct Children {
    pub(super) moves: Box<dyn Moves>,
    /// Every call on a child, in order of time.
    pub calls: Vec<NodeIndex>,
    /// The children's places, in the order that the search came to them.
    places: Vec<u32>,
    /// Each child's visits, by place.
    pub visits: Vec<Visits>,
    /// Each child's visits in the iterations before the one that is drawn, by place. They only
    /// serve to give a node the same id in every iteration.
    forgotten: Vec<Visits>,
    /// Whether the root's moves were sorted into another order than they were written in.
    pub(super) is_reordered: bool,
    /// Each child's number in the written tree, by place. It is empty for a game.
    pub(super) written: Vec<u32>,
    /// Each child's number in the solution, by place. It is empty if there is no solution.
    pub(super) solved: Vec<u32>,
    /// The call whose value the parent kept in the end.
    pub(super) best: Option<NodeIndex>,
}

impl Children {
    /// The moves that the search tried or cut.
    pub(super) fn searched(trace: &Trace, parent: &Node) -> Self {
        let moves = parent.position.moves();
        let mut children = Self {
            visits: vec![Visits::new(); moves.count()],
            moves,
            calls: Vec::new(),
            places: Vec::new(),
            forgotten: Vec::new(),
            is_reordered: false,
            written: Vec::new(),
            solved: Vec::new(),
            best: parent.call().and_then(|call| trace.best_child(call)),
        };
        if !parent.forgotten_calls.is_empty() {
            children.add_moves_of(trace, parent.forgotten_calls.iter().copied());
            children.forget();
        }
        children.add_moves_of(trace, parent.calls());
        children
    }

    fn add_moves_of(&mut self, trace: &Trace, callers: impl Iterator<Item = NodeIndex>) {
        for call in callers {
            self.add_calls_from(trace, call);
            self.add_cut_of(trace, call);
        }
    }

    /// Sets the visits so far aside, and starts again.
    fn forget(&mut self) {
        let no_visits = vec![Visits::new(); self.visits.len()];
        self.forgotten = std::mem::replace(&mut self.visits, no_visits);
        self.calls.clear();
        self.places.clear();
    }

    pub(super) fn forgotten_visits(&self, place: usize) -> &[Visit] {
        self.forgotten.get(place).map_or(&[], |visits| visits)
    }

    /// The first time that any iteration came to a child.
    pub(super) fn first_visit(&self, place: usize) -> Option<&Visit> {
        let forgotten = self.forgotten_visits(place);
        forgotten.first().or(self.visits[place].first())
    }

    /// Adds the moves that the search never came to, after the others.
    pub(super) fn add_untouched(&mut self) {
        for (place, visits) in self.visits.iter().enumerate() {
            if visits.is_empty() {
                self.places.push(place as u32);
            }
        }
    }

    fn add_calls_from(&mut self, trace: &Trace, caller: NodeIndex) {
        let calls = trace.children(caller);
        // A chance node keeps every value that it receives, so none supersedes another.
        let is_choosing = trace.player(caller) != Player::Chance;
        let is_kept = |call: &NodeIndex| is_choosing && trace.call(*call).improved;
        let mut kept_later = calls.iter().copied().filter(is_kept).peekable();

        for &call in &calls {
            kept_later.next_if_eq(&call);
            let next_kept = kept_later.peek().map(|&later| trace.call(later));
            let visit = Visit::Called {
                step: trace.call(call).called_at,
                call,
                superseded_at: next_kept.map(|later| later.received_at()),
            };
            self.add(trace.move_index(call), visit);
        }
        self.calls.extend(calls);
    }

    fn add_cut_of(&mut self, trace: &Trace, caller: NodeIndex) {
        let Some((step, places)) = trace.cut(caller) else {
            return;
        };
        for (rank, &place) in (0..).zip(places) {
            let rank_in_cut = Some(rank);
            self.add(place as usize, Visit::Skipped { step, rank_in_cut });
        }
    }

    fn add(&mut self, place: usize, visit: Visit) {
        if self.visits[place].is_empty() {
            self.places.push(place as u32);
        }
        self.visits[place].push(visit);
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn has(&self, place: usize) -> bool {
        self.places.contains(&(place as u32))
    }

    /// Every place, in the order of the search.
    pub fn as_searched(&self) -> Vec<usize> {
        self.places.iter().map(|&place| place as usize).collect()
    }

    /// Every place, in the game's own order.
    pub fn as_written(&self) -> Vec<usize> {
        let mut places = self.as_searched();
        places.sort_unstable();
        places
    }

    /// The calls that `caller` has made by a step.
    pub fn called_by(&self, trace: &Trace, caller: NodeIndex, step: u32) -> &[NodeIndex] {
        // Calls are numbered in order of time, so those of earlier iterations come before it.
        let first = self.calls.partition_point(|&call| call < caller);
        let since = &self.calls[first..];

        let step = step.min(trace.call(caller).returned_at);
        let count = since.partition_point(|&call| trace.call(call).called_at <= step);
        &since[..count]
    }

    /// Whether a move's label is its probability.
    pub fn is_typed_probability(&self, place: usize) -> bool {
        let Some(label) = self.moves.label(place) else {
            return false;
        };
        Value::parse_probability(&label) == Ok(self.moves.probability(place))
    }

    /// An outcome's probability. One that was typed as the move keeps its spelling, such as `25%`.
    pub fn probability_text(&self, place: usize, lang: Lang) -> String {
        if let Some(typed) = self.moves.label(place)
            && self.is_typed_probability(place)
        {
            return lang.typed_number(&printable(&typed));
        }
        let probability = self.moves.probability(place);
        let count = self.moves.count();
        let is_equal_share = count > 1 && Value::ratio(1, count as i64) == Some(probability);
        if is_equal_share {
            format!("1/{count}")
        } else {
            lang.value(probability)
        }
    }
}
