//! The classic searches' answers to what a lesson is asked.

use petgraph::graph::NodeIndex;

use super::{Classic, deepening, exam, listing, reading, recalling, telling};
use crate::game::Player;
use crate::search::lessons::lesson::{
    Exam, Function, Growth, Lesson, Names, Reading, Seen, Table, Told,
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
        reading::read(self, seen)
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
        self.conventions
            .deepen
            .then(|| deepening::table(self, step, names))
    }

    fn page_table(&self, step: u32, names: &mut dyn Names) -> Option<Table> {
        self.conventions
            .memo
            .then(|| recalling::table(self, step, names))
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
            Player::Chance => self.lang.hint_chance(node),
            _ if self.negates => self.lang.hint_negamax(node),
            Player::Max => self.lang.hint_max(node),
            Player::Min => self.lang.hint_min(node),
        }
    }
}
