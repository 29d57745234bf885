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
    pub(crate) moves: Box<dyn Moves>,
    /// Every call on a child, in order of time.
    pub calls: Vec<NodeIndex>,
    /// In the order of the search.
    places: Vec<u32>,
    /// By place.
    pub(crate) visits: Vec<Visits>,
    /// By place, its number in a written tree, and in the solution. Empty where there is none.
    pub(crate) written: Vec<u32>,
    pub(crate) solved: Vec<u32>,
    pub(crate) best: Option<NodeIndex>,
}

impl Children {
    /// The moves that were tried or cut. With `keeps_untouched`, or if there are none, then the others too.
    pub(crate) fn new(trace: &Trace, parent: &Node, keeps_untouched: bool) -> Self {
        let moves = parent.position.moves();
        let (visits, best) = (
            vec![Visits::new(); moves.count()],
            parent.call().and_then(|call| trace.best_child(call)),
        );
        let mut children = Self {
            moves,
            calls: Vec::new(),
            places: Vec::new(),
            visits,
            written: Vec::new(),
            solved: Vec::new(),
            best,
        };
        for call in parent.calls() {
            children.add_visits_from(trace, call);
        }
        if keeps_untouched || children.places.is_empty() {
            let untouched = (0..)
                .zip(&children.visits)
                .filter(|(_, visits)| visits.is_empty());
            children.places.extend(untouched.map(|(place, _)| place));
        }
        children
    }

    fn add_visits_from(&mut self, trace: &Trace, caller: NodeIndex) {
        let calls = trace.children(caller);
        // A chance node keeps every value that it receives.
        let is_choosing = trace.player(caller) != Player::Chance;
        let mut kept = calls
            .iter()
            .filter(|&&call| is_choosing && trace.call(call).improved)
            .peekable();
        for &call in &calls {
            kept.next_if_eq(&&call);
            let superseded_at = kept.peek().map(|&&later| trace.call(later).received_at());
            self.add(
                trace.move_index(call),
                Visit::Called {
                    step: trace.call(call).called_at,
                    call,
                    superseded_at,
                },
            );
        }
        if let Some((step, places)) = trace.cut(caller) {
            for (rank, &place) in (0..).zip(places) {
                self.add(
                    place as usize,
                    Visit::Skipped {
                        step,
                        rank_in_cut: Some(rank),
                    },
                );
            }
        }
        self.calls.extend(calls);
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
        let step = step.min(trace.call(caller).returned_at);
        let later = &self.calls[self.calls.partition_point(|&call| call < caller)..];
        &later[..later.partition_point(|&call| trace.call(call).called_at <= step)]
    }

    /// Whether a move's label is its probability.
    pub fn is_typed_probability(&self, place: usize) -> bool {
        self.moves.label(place).is_some_and(|label| {
            Value::parse_probability(&label) == Ok(self.moves.probability(place))
        })
    }

    /// As it was typed, if it was typed as the move, but with the language's own marks.
    pub fn probability_text(&self, place: usize, lang: Lang) -> String {
        let (probability, count) = (self.moves.probability(place), self.moves.count());
        match self.moves.label(place) {
            Some(typed) if self.is_typed_probability(place) => {
                lang.typed_number(&printable(&typed))
            }
            _ if count > 1 && Value::ratio(1, count as i64) == Some(probability) => {
                format!("1/{count}")
            }
            _ => lang.value(probability),
        }
    }
}
