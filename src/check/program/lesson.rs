//! The lesson of an audited program: what its nodes show, and what is said at each step.

use petgraph::graph::NodeIndex;

use super::causes::step_of;
use super::sentences::Sentences;
use super::telling::Telling;
use crate::check::findings::finding::{MISSED_CUT, VALUE, WINDOW};
use crate::game::Player;
use crate::search::lessons::lesson::{
    Exam, Function, Lesson, Line, Names, Reading, Seen, Told, Variable,
};
use crate::trace::{Event, Window};

/// The key of the listing's only function.
const FUNCTION: &str = "audit";

impl Telling<'_> {
    fn has_finding(&self, call: NodeIndex, name: &str) -> bool {
        let mut findings = self.audit.findings_of(call.index()).iter();
        findings.any(|finding| finding.kind.name() == name)
    }

    /// The window that the log gives a call, as that call sees it.
    fn shown_window(&self, call: NodeIndex) -> Option<Window> {
        Some(
            self.audit
                .window(call.index())?
                .seen_by(self.viewpoint(call)),
        )
    }

    /// Adds what a node shows once its call has ended.
    fn show_ending(&self, call: NodeIndex, reading: &mut Reading) {
        let lang = self.lang;
        let judged = self.judged(call);
        let side = self.viewpoint(call);
        let Some(value) = judged.value else {
            if !self.has_returned(call) {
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
        if judged.bound.is_none() && !self.has_finding(call, VALUE) {
            reading.notes.push(lang.audit_note_unproved());
        }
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
    /// These are the rules that the program is held to. The page shows its source, if it has that.
    fn listing(&self) -> Vec<Function> {
        let lang = self.lang;
        let rule = |role, text| Line {
            role,
            indent: 0,
            text,
        };

        let mut lines = Vec::new();
        if self.audit.standard.prunes {
            lines.push(rule(WINDOW, lang.audit_rule_window()));
            lines.push(rule(MISSED_CUT, lang.audit_rule_cut()));
        }
        if self.audit.standard.negates {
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
        self.function_title(player)
    }

    fn columns(&self) -> &'static [&'static str] {
        &["α", "β", "v"]
    }

    /// A log shows the window that a call was given, and v only once it is returned.
    fn variables(&self, step: u32) -> Vec<(&'static str, String)> {
        let call = self.trace.running(step);
        let mut variables = Vec::new();
        if self.trace.call(call).returned_at <= step
            && let Some(value) = self.judged(call).value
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
        self.side(call)
    }

    fn has_window(&self, _: Player) -> bool {
        self.audit.standard.prunes
    }

    fn reading(&self, &Seen { call, step, .. }: &Seen) -> Reading {
        let said = self.audit.said(call.index());
        let has_ended = self.trace.call(call).returned_at <= step;
        let mut reading = Reading::default();

        let shows_window = !self.trace.call(call).is_leaf() || self.has_finding(call, WINDOW);
        if shows_window && let Some(window) = self.shown_window(call) {
            let variable = |name, value| Variable {
                name,
                old_values: Vec::new(),
                value,
            };
            reading.variables = vec![variable("α", window.alpha), variable("β", window.beta)];
        }
        if said.is_cached {
            reading.notes.push(self.lang.audit_note_cached());
        }
        if said.is_added {
            reading.notes.push(self.lang.audit_note_added());
        }
        if has_ended {
            self.show_ending(call, &mut reading);
        }

        for finding in self.audit.findings_of(call.index()) {
            if step_of(finding, self.audit, self.trace) <= step {
                for note in self.finding_notes(call, finding) {
                    if !reading.notes.contains(&note) {
                        reading.notes.push(note);
                    }
                }
            }
        }
        reading
    }

    fn rising(&self, call: NodeIndex) -> String {
        let Some(value) = self.judged(call).value else {
            return "?".to_owned();
        };
        let returned = self.shown(call, value);
        if self.audit.standard.negates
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

        let findings = self.findings_at(step);
        let broken_rules = findings.iter().map(|found| found.kind.name()).collect();
        if !findings.is_empty() {
            sentences.details = self.finding_details(&findings, names);
        }
        told(sentences, broken_rules)
    }

    fn is_key(&self, step: u32) -> bool {
        let (event, _) = self.trace.event(step);
        matches!(event, Event::Returned | Event::Chosen) || !self.findings_at(step).is_empty()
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
