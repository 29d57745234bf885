//! A Monte Carlo search as its lesson sees it.

use petgraph::graph::NodeIndex;

use super::score::ucb1;
use crate::lang::Lang;
use crate::search::Conventions;
use crate::search::lessons::lesson::Context;
use crate::trace::{Event, Round, Samples, Tally, Trace};

/// UCB1 is written to three places, as it is worked by hand. A close choice gets more.
const USUAL_PLACES: usize = 3;
const MOST_PLACES: usize = 7;

pub(crate) struct Sampling<'a> {
    pub(super) trace: &'a Trace,
    pub(super) samples: &'a Samples,
    pub(super) conventions: Conventions,
    pub(super) lang: Lang,
    pub(super) code_lang: Lang,
}

/// One child at a selection.
pub(super) struct Candidate {
    /// The latest call on this child.
    pub call: NodeIndex,
    pub tally: Tally,
    /// UCB1's first term, which favours the children that have done well.
    pub exploit: f64,
    /// UCB1's second term, which favours the children that have seldom been tried.
    pub explore: f64,
    pub is_chosen: bool,
    /// How many decimal places its terms are written to.
    places: usize,
}

impl Candidate {
    pub fn score(&self) -> f64 {
        self.exploit + self.explore
    }

    /// The sum of the two terms as they are written, so that a student's addition comes out right.
    fn written_score(&self) -> f64 {
        let sum = to_places(self.exploit, self.places) + to_places(self.explore, self.places);
        to_places(sum, self.places)
    }

    /// The two terms and their sum, in writing.
    pub fn written(&self, lang: Lang) -> [String; 3] {
        let places = self.places;
        let write = |number: f64| format!("{:.places$}", to_places(number, places));
        [self.exploit, self.explore, self.written_score()]
            .map(|number| lang.typed_number(&write(number)))
    }
}

fn to_places(number: f64, places: usize) -> f64 {
    let scale = 10_u32.pow(places as u32);
    (number * f64::from(scale)).round() / f64::from(scale)
}

/// Whether the written scores show that the chosen child beats every other that it does beat.
fn is_choice_visible(candidates: &[Candidate]) -> bool {
    let Some(chosen) = candidates.iter().find(|candidate| candidate.is_chosen) else {
        return true;
    };
    candidates.iter().all(|other| {
        other.score() == chosen.score() || other.written_score() < chosen.written_score()
    })
}

impl<'a> Sampling<'a> {
    pub fn new(context: Context<'a>) -> Self {
        static NO_SAMPLES: Samples = Samples::NONE;
        Self {
            trace: context.trace,
            samples: context.trace.samples().unwrap_or(&NO_SAMPLES),
            conventions: context.conventions,
            lang: context.lang,
            code_lang: context.code_lang,
        }
    }

    /// The iteration that a step belongs to.
    pub(super) fn round(&self, step: u32) -> &'a Round {
        &self.samples.rounds()[self.samples.round_at(step)]
    }

    /// Whether UCB1 chooses a child at this step, which the next step then selects.
    pub(super) fn is_choosing(&self, step: u32) -> bool {
        let selects = |step: u32| self.trace.event_at(step) == Some(Event::Selected);
        step < self.trace.last_step() && selects(step) && selects(step + 1)
    }

    /// The call on the child that UCB1 chooses at a step, if it chooses one.
    pub(super) fn chosen_at(&self, step: u32) -> Option<NodeIndex> {
        self.is_choosing(step).then(|| self.trace.event(step + 1).1)
    }

    /// The children that UCB1 chooses among at such a step.
    pub(super) fn candidates(&self, step: u32) -> Vec<Candidate> {
        let (_, node) = self.trace.event(step);
        let (_, chosen) = self.trace.event(step + 1);
        let parent_visits = self.samples.tally(node, step).visits;
        let exploration = self.conventions.exploration.to_f64();

        let mut candidates = Vec::new();
        for (place, (call, tally)) in self.samples.children(node, step).enumerate() {
            let (exploit, explore) = ucb1(tally, parent_visits, exploration);
            let is_chosen = place == self.trace.move_index(chosen);
            candidates.push(Candidate {
                call,
                tally,
                exploit,
                explore,
                is_chosen,
                places: USUAL_PLACES,
            });
        }
        while !is_choice_visible(&candidates) && candidates[0].places < MOST_PLACES {
            for candidate in &mut candidates {
                candidate.places += 1;
            }
        }
        candidates
    }
}
