//! Monte Carlo tree search's answers to what a lesson is asked.

use petgraph::graph::NodeIndex;

use super::score::{mover, own, rounded, tally_text};
use super::{Sampling, listing, phases, tables, telling};
use crate::game::Player;
use crate::lang::Lang;
use crate::search::lessons::lesson::{
    Descent, EdgeReading, Exam, Function, Growth, Iteration, Lesson, Names, Phases, PlayedLine,
    Reading, Seen, Sign, Table, Told, Variables,
};
use crate::trace::Event;

impl Sampling<'_> {
    fn variables_of(&self, call: NodeIndex, step: u32) -> Variables {
        let tally = self.samples.tally(call, step);
        vec![
            ("w", rounded(tally.wins, self.lang)),
            ("n", tally.visits.to_string()),
        ]
    }
}

impl Lesson for Sampling<'_> {
    fn listing(&self) -> Vec<Function> {
        listing::functions(self)
    }

    fn function_name(&self, _: Player) -> String {
        "MCTS".to_owned()
    }

    fn columns(&self) -> &'static [&'static str] {
        &["w", "n"]
    }

    fn variables(&self, step: u32) -> Variables {
        self.variables_of(self.trace.running(step), step)
    }

    fn changed_stack(&self, step: u32) -> Vec<(NodeIndex, Variables)> {
        if !self.rises_to_the_root(step) {
            return Vec::new();
        }
        let path = self.trace.path(self.trace.running(step)).into_iter();
        path.map(|call| (call, self.variables_of(call, step)))
            .collect()
    }

    fn viewpoint(&self, _: NodeIndex) -> Player {
        Player::Max
    }

    fn has_window(&self, _: Player) -> bool {
        false
    }

    fn reading(&self, seen: &Seen) -> Reading {
        let tally = self.samples.tally(seen.call, seen.step);
        Reading {
            text: Some(tally_text(tally, self.lang)),
            ..Reading::default()
        }
    }

    fn rising(&self, call: NodeIndex) -> String {
        let reward = self.trace.label(call).value;
        let player = mover(self.trace, call);
        format!("+{}", rounded(own(reward, player), self.lang))
    }

    fn tell(&self, step: u32, names: &mut dyn Names) -> Told {
        telling::tell(self, step, names)
    }

    fn table(&self, step: u32, names: &mut dyn Names) -> Option<Table> {
        Some(if self.is_choosing(step) {
            tables::scores(self, step, names)
        } else {
            tables::root_moves(self, step, names)
        })
    }

    fn descent(&self, step: u32) -> Option<Descent> {
        phases::descent(self, step)
    }

    fn phases(&self, step: u32) -> Option<Phases> {
        Some(phases::at(self, step))
    }

    fn phase_steps(&self) -> Option<Vec<u32>> {
        Some(phases::steps_to_show(self))
    }

    fn iteration(&self, step: u32) -> Option<Iteration> {
        Some(phases::iteration(self, step))
    }

    fn growth(&self) -> Growth {
        Growth::Cumulative
    }

    fn proves_values(&self) -> bool {
        false
    }

    fn edge_reading(&self, call: NodeIndex, step: u32) -> EdgeReading {
        // The first visit only adds the node, and leaves its edge as thin as any other.
        let later_visits = self.samples.tally(call, step).visits.saturating_sub(1);
        let is_chosen = self
            .chosen_at(step)
            .is_some_and(|chosen| self.samples.number(chosen) == self.samples.number(call));
        EdgeReading {
            is_followed: is_chosen || self.trace.call(call).is_running(step),
            weight: f64::from(later_visits) / self.samples.rounds().len() as f64,
        }
    }

    fn legend(&self, lang: Lang) -> Vec<(Sign, String)> {
        vec![
            (Sign::Text("w/n"), lang.legend_tally()),
            (
                Sign::BestLine { has_arrow: false },
                lang.legend_most_visited(),
            ),
        ]
    }

    fn counts(&self, step: u32) -> Option<String> {
        let stats = self.trace.stats_at(step);
        let playouts = self.lang.playouts(stats.leaves);
        let nodes = self.lang.nodes(self.samples.size(stats.calls));
        Some(format!("{playouts} · {nodes}"))
    }

    fn has_playouts(&self) -> bool {
        true
    }

    fn playout(&self, step: u32) -> Option<PlayedLine<'_>> {
        let event = self.trace.event_at(step)?;
        let round = self.round(step);
        let places = self.samples.playout(round);
        if !matches!(event, Event::PlayedOut | Event::BackedUp) || places.is_empty() {
            return None;
        }
        Some(PlayedLine {
            from: round.leaf,
            places,
            utility: round.utility,
        })
    }

    fn rises_to_the_root(&self, step: u32) -> bool {
        self.trace.event_at(step) == Some(Event::BackedUp)
    }

    /// Stepping over goes an iteration at a time.
    fn step_over(&self, step: u32) -> Option<u32> {
        let end = self.round(step + 1).last_step;
        Some(if end > step {
            end
        } else {
            self.trace.last_step()
        })
    }

    fn working(&self, step: u32, names: &mut dyn Names) -> String {
        if self.is_choosing(step) {
            tables::scores_in_words(self, step, names)
        } else {
            String::new()
        }
    }

    /// The end of each iteration is key. So is every phase of the first iteration, and of the first
    /// that UCB1 steers.
    fn is_key(&self, step: u32) -> bool {
        let trace = self.trace;
        // Each of the root's moves is tried once before UCB1 has a say.
        let first_steered = self
            .samples
            .children(trace.root(), trace.last_step())
            .count();
        let round = self.samples.round_at(step);
        let (event, _) = trace.event(step);
        round == 0 || round == first_steered || matches!(event, Event::BackedUp | Event::Chosen)
    }

    // No value rises level by level, and no exercise is set on samples. Both are refused before the
    // methods below could be asked.

    fn tell_level(&self, _: usize, _: Option<Player>) -> String {
        self.lang.start_sampling()
    }

    fn exam(&self, _: bool) -> Exam {
        Exam {
            title: "MCTS".to_owned(),
            algorithm: "MCTS".to_owned(),
            rules: vec![self.lang.start_sampling()],
        }
    }

    fn hint(&self, _: Player, _: &str) -> String {
        self.lang.start_sampling()
    }
}
