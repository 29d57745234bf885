//! The classic searches' answers to what a lesson is asked.

use petgraph::graph::NodeIndex;

use super::{
    Classic, deepening, exam, handing_down, listing, reading, recalling, telling, varying,
};
use crate::game::Player;
use crate::search::Order;
use crate::search::lessons::lesson::{
    Descent, EdgeReading, Exam, Function, Growth, Iteration, Lesson, Memory, Names, Reading, Seen,
    Table, Told,
};
use crate::trace::Event;

impl Lesson for Classic<'_> {
    fn listing(&self) -> Vec<Function> {
        listing::functions(self)
    }

    fn function_name(&self, player: Player) -> String {
        self.name_of(self.routine(player))
    }

    fn columns(&self) -> &'static [&'static str] {
        if self.prunes {
            &["α", "β", "v"]
        } else {
            &["v"]
        }
    }

    fn variables(&self, step: u32) -> Vec<(&'static str, String)> {
        let call = self.trace.running(step);
        let shown = self.shown(call, self.trace.locals_at(step));
        let mut variables = vec![("v", shown.v)];
        if self.uses_window(self.trace.player(call)) {
            variables.push(("α", shown.alpha));
            variables.push(("β", shown.beta));
        }
        variables
    }

    fn viewpoint(&self, call: NodeIndex) -> Player {
        self.side(call)
    }

    fn has_window(&self, player: Player) -> bool {
        self.uses_window(player)
    }

    fn reading(&self, seen: &Seen) -> Reading {
        let mut reading = reading::read(self, seen);
        reading.notes.extend(deepening::note(self, seen.call));
        reading.tag = recalling::tag_of_node(self, seen.call, seen.step);
        reading
    }

    fn rising(&self, call: NodeIndex) -> String {
        let label = self.returned(call);
        let sent = label.text(self.lang);
        if !self.negates {
            return sent;
        }
        let negated = label.seen_by(Player::Min).text(self.lang);
        format!("{sent} → {negated}")
    }

    fn tell(&self, step: u32, names: &mut dyn Names) -> Told {
        telling::tell(self, step, names)
    }

    fn table(&self, step: u32, names: &mut dyn Names) -> Option<Table> {
        if let Some(variable) = self.variable {
            let make = || varying::table(self, variable, names);
            return Some(self.cases_table.get_or_init(make).clone());
        }
        self.conventions
            .deepen
            .then(|| deepening::table(self, step, names))
    }

    fn memory(&self, step: u32, most_rows: usize, names: &mut dyn Names) -> Option<Memory> {
        self.conventions
            .memo
            .then(|| recalling::memory(self, step, most_rows, names))
    }

    fn descent(&self, step: u32) -> Option<Descent> {
        handing_down::descent(self, step)
    }

    fn reorders(&self) -> bool {
        self.conventions.order == Order::Previous
    }

    fn iteration(&self, step: u32) -> Option<Iteration> {
        self.conventions
            .deepen
            .then(|| deepening::iteration(self, step))
    }

    fn edge_reading(&self, call: NodeIndex, step: u32) -> EdgeReading {
        EdgeReading {
            is_followed: deepening::is_tried_first_at(self, call, step),
            ..EdgeReading::default()
        }
    }

    fn growth(&self) -> Growth {
        if self.conventions.deepen {
            Growth::Afresh
        } else {
            Growth::OneDescent
        }
    }

    fn restarts(&self) -> Vec<u32> {
        self.trace.roots()[1..]
            .iter()
            .map(|&root| self.trace.call(root).called_at)
            .collect()
    }

    fn is_key(&self, step: u32) -> bool {
        let trace = self.trace;
        match trace.event(step) {
            (Event::Cut | Event::Chosen | Event::TableHit, _) => true,
            (Event::Received, child) => trace.call(child).improved,
            // A return matters only if the node's label has changed since v last did.
            (Event::Returned, call) => {
                let last_shown = trace.locals(call, trace.last_kept(call)).label;
                last_shown != Some(trace.label(call))
            }

            (Event::Called, call) => {
                let is_searched_despite_entry = trace.unsettled_by(call).is_some();
                let starts_iteration = self.conventions.deepen && trace.parent(call).is_none();
                is_searched_despite_entry || starts_iteration
            }
            _ => false,
        }
    }

    fn tell_level(&self, depth: usize, player: Option<Player>) -> String {
        match player {
            _ if self.negates => self.lang.level_negamax(depth),
            None => self.lang.level_mixed(depth),
            Some(Player::Max) => self.lang.level_max(depth),
            Some(Player::Min) => self.lang.level_min(depth),
            Some(Player::Chance) => self.lang.level_chance(depth),
        }
    }

    fn exam(&self, has_chance: bool) -> Exam {
        exam::describe(self, has_chance)
    }

    fn hint(&self, player: Player, node: &str) -> String {
        match player {
            Player::Chance if self.uses_window(player) => self.lang.hint_bounded_chance(node),
            Player::Chance => self.lang.hint_chance(node),
            _ if self.negates => self.lang.hint_negamax(node),
            Player::Max => self.lang.hint_max(node),
            Player::Min => self.lang.hint_min(node),
        }
    }
}
