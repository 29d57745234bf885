//! What a Monte Carlo search counted, for the JSON and for the page's chart.
//!
//! Whatever gives an `Option` here gives `None` for any other search.

use petgraph::graph::NodeIndex;

use super::Search;
use super::lessons::mcts::mean_for_max;
use crate::trace::Tally;
use crate::value::Value;

impl Search {
    /// The number of a call's node, from 0. Iterations that go through one node share its number.
    pub(crate) fn node_number(&self, call: NodeIndex) -> u32 {
        match self.trace().samples() {
            Some(samples) => samples.number(call),
            None => call.index() as u32,
        }
    }

    /// MAX's mean reward at a call's node, once the search has ended.
    pub(crate) fn mean_reward(&self, call: NodeIndex) -> Option<Value> {
        mean_for_max(self.trace(), call, self.trace().last_step())
    }

    /// What a node holds once the search has ended. A node with no call holds nothing.
    pub(crate) fn final_tally(&self, call: Option<NodeIndex>) -> Option<Tally> {
        let samples = self.trace().samples()?;
        Some(match call {
            Some(call) => samples.tally(call, self.trace().last_step()),
            None => Tally::NONE,
        })
    }

    /// Every move of the root, with what it holds at a step.
    pub(crate) fn root_moves(&self, step: u32) -> Option<Vec<(String, Tally)>> {
        let samples = self.trace().samples()?;
        let tried = samples.children(self.trace().root(), step);
        let untried = std::iter::repeat(Tally::NONE);
        let tallies = tried.map(|(_, tally)| tally).chain(untried);
        Some(self.root_move_names().into_iter().zip(tallies).collect())
    }

    /// The last step of each iteration.
    pub(crate) fn iteration_ends(&self) -> Option<Vec<u32>> {
        let rounds = self.trace().samples()?.rounds();
        Some(rounds.iter().map(|round| round.last_step).collect())
    }
}
