//! A Monte Carlo search as its lesson sees it.

use petgraph::graph::NodeIndex;

use super::score::ucb1;
use crate::lang::Lang;
use crate::search::Conventions;
use crate::search::lessons::lesson::Context;
use crate::trace::{Event, Round, Samples, Tally, Trace};

pub(crate) struct Sampling<'a> {
    pub(super) trace: &'a Trace,
    pub(super) samples: &'a Samples,
    pub(super) conventions: Conventions,
    pub(super) lang: Lang,
    pub(super) code_lang: Lang,
}

/// One child at a selection.
pub(super) struct Candidate {
    /// Its latest call.
    pub call: NodeIndex,
    pub tally: Tally,
    pub exploit: f64,
    pub explore: f64,
    pub is_chosen: bool,
}

impl<'a> Sampling<'a> {
    pub fn new(
        Context {
            trace,
            conventions,
            lang,
            code_lang,
            ..
        }: Context<'a>,
    ) -> Self {
        static NO_SAMPLES: Samples = Samples::NONE;
        Self {
            trace,
            samples: trace.samples().unwrap_or(&NO_SAMPLES),
            conventions,
            lang,
            code_lang,
        }
    }

    pub(super) fn round(&self, step: u32) -> &'a Round {
        &self.samples.rounds()[self.samples.round_at(step)]
    }

    /// Whether UCB1 chooses a child at this step.
    pub(super) fn is_choosing(&self, step: u32) -> bool {
        (1..self.trace.last_step()).contains(&step)
            && [step, step + 1].map(|step| self.trace.event(step).0) == [Event::Selected; 2]
    }

    /// The children that UCB1 chooses among at such a step.
    pub(super) fn candidates(&self, step: u32) -> Vec<Candidate> {
        let [node, chosen] = [step, step + 1].map(|step| self.trace.event(step).1);
        let parent_visits = self.samples.tally(node, step).visits;
        let candidate = |(place, (call, tally))| {
            let (exploit, explore) =
                ucb1(tally, parent_visits, self.conventions.exploration.to_f64());
            Candidate {
                call,
                tally,
                exploit,
                explore,
                is_chosen: place == self.trace.move_index(chosen),
            }
        };
        self.samples
            .children(node, step)
            .enumerate()
            .map(candidate)
            .collect()
    }
}
