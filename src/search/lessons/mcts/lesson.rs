//! Monte Carlo tree search's answers to what a lesson is asked.

use petgraph::graph::NodeIndex;

use super::score::{mover, own, rounded, tally_text};
use super::{Sampling, listing, tables, telling};
use crate::game::Player;
use crate::search::lessons::lesson::{Exam, Function, Lesson, Names, Reading, Seen, Table, Told};
use crate::trace::Event;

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

    fn variables(&self, step: u32) -> Vec<(&'static str, String)> {
        let tally = self.samples.tally(self.trace.running(step), step);
        vec![
            ("w", rounded(tally.wins, self.lang)),
            ("n", tally.visits.to_string()),
        ]
    }

    fn viewpoint(&self, _: NodeIndex) -> Player {
        Player::Max
    }

    fn has_window(&self, _: Player) -> bool {
        false
    }

    fn reading(&self, seen: &Seen) -> Reading {
        Reading {
            text: Some(tally_text(
                self.samples.tally(seen.call, seen.step),
                self.lang,
            )),
            ..Reading::default()
        }
    }

    fn rising(&self, call: NodeIndex) -> String {
        let (reward, player) = (self.trace.label(call).value, mover(self.trace, call));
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

    fn grows(&self) -> bool {
        true
    }

    fn working(&self, step: u32, names: &mut dyn Names) -> String {
        if self.is_choosing(step) {
            tables::scores_in_words(self, step, names)
        } else {
            String::new()
        }
    }

    /// The end of each iteration; and every phase of the first, and of the first that UCB1 steers.
    fn is_key(&self, step: u32) -> bool {
        let root_moves = self
            .samples
            .children(self.trace.root(), self.trace.last_step())
            .count();
        [0, root_moves].contains(&self.samples.round_at(step))
            || matches!(self.trace.event(step).0, Event::BackedUp | Event::Chosen)
    }

    // No value rises level by level, and no exercise is set on samples: both are refused before these are asked.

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
