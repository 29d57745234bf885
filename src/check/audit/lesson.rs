//! The lesson of an audited program: what its nodes show, and what is said at each step.

use petgraph::graph::NodeIndex;

use super::finding::{FaultKind, MISSED_CUT, VALUE, WINDOW};
use super::sentences::{Sentences, Telling};
use crate::game::Player;
use crate::search::foreign::Fault;
use crate::search::lessons::lesson::{
    Exam, Function, Lesson, Line, Names, Reading, Seen, Told, Variable,
};
use crate::trace::{Event, Window};

/// The key of the listing's only function.
const FUNCTION: &str = "audit";

impl Telling<'_> {
    fn faults_at(&self, step: u32) -> &[Fault] {
        let start = self.faults.partition_point(|fault| fault.step < step);
        let end = self.faults.partition_point(|fault| fault.step <= step);
        &self.faults[start..end]
    }

    /// The window that the log gives a call, as that call sees it.
    fn shown_window(&self, call: NodeIndex) -> Option<Window> {
        Some(self.finding(call).window?.seen_by(self.viewpoint(call)))
    }

    /// Adds what a node shows once its call has ended.
    fn show_ending(&self, call: NodeIndex, reading: &mut Reading) {
        let lang = self.lang;
        let finding = self.finding(call);
        let side = self.viewpoint(call);
        let Some(value) = finding.value else {
            if !finding.has_returned {
                reading.notes.push(lang.audit_note_unfinished());
            }
            return;
        };

        if self.trace.call(call).is_leaf() {
            // A leaf shows MAX's value, and under negamax MIN returns the opposite.
            if side == Player::Min {
                reading.notes.push(format!("↑ {}", lang.value(-value)));
            }
            return;
        }

        reading.label = Some(self.trace.label(call).seen_by(side));
        if finding.bound.is_none() && !finding.has_fault(VALUE) {
            reading.notes.push(lang.audit_note_unproved());
        }
    }

    /// The few words that stand beside a node with this fault.
    fn fault_notes(&self, call: NodeIndex, kind: FaultKind) -> Vec<String> {
        let lang = self.lang;
        match kind {
            FaultKind::WrongValue { expected } => {
                vec![lang.audit_note_expected(self.shown(call, expected))]
            }
            FaultKind::NoValue => vec![lang.audit_note_no_value()],
            FaultKind::WrongWindow { expected } => self.wrong_window_notes(call, expected),
            FaultKind::EmptyWindow => vec![lang.audit_note_empty_window()],
            FaultKind::MissedCut(_) => vec![lang.audit_note_missed_cut()],
        }
    }

    fn wrong_window_notes(&self, call: NodeIndex, expected: Window) -> Vec<String> {
        let side = self.viewpoint(call);
        let given = self.trace.given_window(call).seen_by(side);
        let expected = expected.seen_by(side);
        let should_be = |value| self.lang.audit_note_expected(self.lang.value(value));

        let mut notes = Vec::new();
        if given.alpha != expected.alpha {
            notes.push(format!("α {}", should_be(expected.alpha)));
        }
        if given.beta != expected.beta {
            notes.push(format!("β {}", should_be(expected.beta)));
        }
        notes
    }
}

/// `broken_rules` are the roles of the listing's lines to highlight.
fn told(sentences: Sentences, broken_rules: Vec<&'static str>) -> Told {
    Told {
        headline: sentences.headline,
        detail: sentences.details.join(" "),
        function: FUNCTION,
        lines: broken_rules,
    }
}

impl Lesson for Telling<'_> {
    /// The program's code is unknown, so this lists the rules that it is held to.
    fn listing(&self) -> Vec<Function> {
        let lang = self.lang;
        let rule = |role, text| Line {
            role,
            indent: 0,
            text,
        };

        let mut lines = Vec::new();
        if self.rules.prunes {
            lines.push(rule(WINDOW, lang.audit_rule_window()));
            lines.push(rule(MISSED_CUT, lang.audit_rule_cut()));
        }
        if self.rules.negates {
            lines.push(rule(VALUE, lang.audit_rule_negated()));
        } else {
            lines.push(rule(VALUE, lang.audit_rule_value()));
        }
        vec![Function {
            key: FUNCTION,
            name: lang.audit_title(),
            lines,
        }]
    }

    fn function_name(&self, player: Player) -> String {
        if self.rules.negates {
            "NEGAMAX".to_owned()
        } else {
            player.title(self.lang)
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["α", "β", "v"]
    }

    /// A log shows the window that a call was given, and v only once it is returned.
    fn variables(&self, step: u32) -> Vec<(&'static str, String)> {
        let call = self.trace.running(step);
        let mut variables = Vec::new();
        if self.trace.call(call).returned_at <= step
            && let Some(value) = self.finding(call).value
        {
            variables.push(("v", self.shown(call, value)));
        }
        if let Some(window) = self.shown_window(call) {
            variables.push(("α", self.lang.value(window.alpha)));
            variables.push(("β", self.lang.value(window.beta)));
        }
        variables
    }

    fn viewpoint(&self, call: NodeIndex) -> Player {
        self.rules.side(self.finding(call).player)
    }

    fn has_window(&self, _: Player) -> bool {
        self.rules.prunes
    }

    fn reading(&self, &Seen { call, step, .. }: &Seen) -> Reading {
        let finding = self.finding(call);
        let has_ended = self.trace.call(call).returned_at <= step;
        let mut reading = Reading::default();

        let shows_window = !self.trace.call(call).is_leaf() || finding.has_fault(WINDOW);
        if shows_window && let Some(window) = self.shown_window(call) {
            let variable = |name, value| Variable {
                name,
                old_values: Vec::new(),
                value,
            };
            reading.variables = vec![variable("α", window.alpha), variable("β", window.beta)];
        }
        if finding.is_added {
            reading.notes.push(self.lang.audit_note_added());
        }
        if has_ended {
            self.show_ending(call, &mut reading);
        }

        for &kind in &finding.faults {
            if has_ended || !kind.is_at_return() {
                reading.notes.extend(self.fault_notes(call, kind));
            }
        }
        reading
    }

    fn rising(&self, call: NodeIndex) -> String {
        let Some(value) = self.finding(call).value else {
            return "?".to_owned();
        };
        let returned = self.shown(call, value);
        if self.rules.negates
            && let Some(caller) = self.trace.parent(call)
        {
            return format!("{returned} → {}", self.shown(caller, value));
        }
        returned
    }

    fn tell(&self, step: u32, names: &mut dyn Names) -> Told {
        if step == 0 {
            return told(self.introduction(), Vec::new());
        }

        let (event, call) = self.trace.event(step);
        let mut sentences = match event {
            Event::Called => self.started(call, names),
            Event::Received => self.received(call, self.trace.running(step), names),
            Event::Chosen => self.concluded(call, names),
            _ => self.ended(call, names),
        };

        let faults = self.faults_at(step);
        let broken_rules: Vec<&str> = faults.iter().map(|fault| fault.kind).collect();
        if !broken_rules.is_empty() {
            sentences.details = self.fault_details(call, &broken_rules, names);
        }
        told(sentences, broken_rules)
    }

    fn is_key(&self, step: u32) -> bool {
        let (event, _) = self.trace.event(step);
        matches!(event, Event::Returned | Event::Chosen) || !self.faults_at(step).is_empty()
    }

    fn tell_level(&self, depth: usize, _: Option<Player>) -> String {
        self.lang.audit_level(depth)
    }

    /// No exercise is made of a log.
    fn exam(&self, _: bool) -> Exam {
        Exam {
            title: self.lang.audit_title(),
            algorithm: String::new(),
            rules: Vec::new(),
        }
    }

    fn hint(&self, _: Player, _: &str) -> String {
        String::new()
    }
}
