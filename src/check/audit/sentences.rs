//! What a program did, in sentences. They say only what the log does, and call right only what
//! the audit found so.

use petgraph::graph::NodeIndex;

use super::finding::{CutTest, FaultKind, Finding};
use super::judge::Rules;
use crate::game::Player;
use crate::lang::Lang;
use crate::search::Ties;
use crate::search::foreign::{Fault, verdict};
use crate::search::lessons::lesson::{Lesson, Names};
use crate::trace::{Bound, Label, Trace, Window};
use crate::value::Value;

/// What is said of one step.
pub(super) struct Sentences {
    pub headline: String,
    pub details: Vec<String>,
}

impl Sentences {
    fn new(headline: String) -> Self {
        Self {
            headline,
            details: Vec::new(),
        }
    }

    fn and(mut self, detail: String) -> Self {
        self.details.push(detail);
        self
    }
}

/// All that is needed to tell an audited search in one language.
pub(super) struct Telling<'a> {
    pub findings: &'a [Finding],
    pub faults: &'a [Fault],
    pub rules: Rules,
    pub trace: &'a Trace,
    pub lang: Lang,
}

impl Telling<'_> {
    pub fn finding(&self, call: NodeIndex) -> &Finding {
        &self.findings[call.index()]
    }

    /// One of MAX's values, as this call sees it.
    pub fn shown(&self, call: NodeIndex, value: Value) -> String {
        self.lang.value(self.viewpoint(call).signed(value))
    }

    fn window_text(&self, call: NodeIndex, window: Window) -> String {
        let Window { alpha, beta } = window.seen_by(self.viewpoint(call));
        self.lang
            .audit_window(self.lang.value(alpha), self.lang.value(beta))
    }

    /// How the value that this call should choose is described.
    fn best_words(&self, call: NodeIndex) -> String {
        if self.rules.negates {
            self.lang.audit_greatest_negated()
        } else if self.finding(call).player == Player::Min {
            self.lang.audit_least()
        } else {
            self.lang.audit_greatest()
        }
    }

    /// Writes a cut test, such as `2 ≤ α = 3`.
    fn test_text(&self, call: NodeIndex, test: CutTest) -> String {
        let maximizes = self.finding(call).player == self.viewpoint(call);
        let comparison = match self.rules.ties {
            Ties::Cut if maximizes => "≥ β",
            Ties::Cut => "≤ α",
            Ties::Keep if maximizes => "> β",
            Ties::Keep => "< α",
        };
        let v = self.shown(call, test.v);
        let limit = self.shown(call, test.limit);
        format!("{v} {comparison} = {limit}")
    }

    fn call_text(&self, call: NodeIndex, names: &mut dyn Names) -> String {
        let function = self.function_name(self.finding(call).player);
        format!("{function}({})", names.mention(call).argument())
    }

    fn fault_sentence(&self, call: NodeIndex, kind: FaultKind, names: &mut dyn Names) -> String {
        let lang = self.lang;
        let finding = self.finding(call);
        let node = names.mention(call);
        let caller = self.trace.parent(call).unwrap_or(call);
        let given = self.window_text(call, finding.window.unwrap_or(Window::FULL));

        match kind {
            FaultKind::WrongValue { expected } => {
                let value = finding.value.map(|value| self.shown(call, value));
                let value = value.unwrap_or_default();
                let right_value = self.shown(call, expected);
                if finding.best == Some(expected) {
                    lang.audit_wrong_value(node, value, self.best_words(call), right_value)
                } else {
                    lang.audit_not_clamped(node, value, right_value)
                }
            }
            FaultKind::NoValue => lang.audit_no_value(node),
            FaultKind::WrongWindow { expected } => {
                let right_window = self.window_text(call, expected);
                lang.audit_wrong_window(node, given, names.mention(caller), right_window)
            }
            FaultKind::EmptyWindow => lang.audit_empty_window(node, given),
            FaultKind::MissedCut(test) => {
                let test = self.test_text(caller, test);
                lang.audit_missed_cut(node.of(), names.mention(caller).at(), test)
            }
        }
    }

    /// One fault for the report, with its line and its step.
    pub fn explain(&self, fault: &Fault, names: &mut dyn Names) -> String {
        let finding = self.finding(fault.call);
        let mut text = String::new();
        for &kind in &finding.faults {
            if kind.name() == fault.kind {
                let line = finding.line_of(kind).shown();
                let sentence = self.fault_sentence(fault.call, kind, names);
                text += &self.lang.audit_at_line(line, fault.step, sentence);
            }
        }
        text
    }

    /// Tells the call's faults that have these names, then where to look in the program.
    pub fn fault_details(
        &self,
        call: NodeIndex,
        fault_names: &[&str],
        names: &mut dyn Names,
    ) -> Vec<String> {
        let finding = self.finding(call);
        let mut details = Vec::new();
        let mut first_line = None;
        for &kind in &finding.faults {
            if fault_names.contains(&kind.name()) {
                details.push(self.fault_sentence(call, kind, names));
                first_line = first_line.or(finding.line_of(kind).in_program);
            }
        }

        if let Some(line) = first_line {
            details.push(self.lang.audit_see_line(line));
        }
        details
    }

    /// What is said before the first step.
    pub fn introduction(&self) -> Sentences {
        let lang = self.lang;
        let sentences = Sentences::new(lang.audit_start()).and(verdict(self.faults, lang));
        if self.faults.is_empty() {
            return sentences.and(lang.audit_blind_spots());
        }
        sentences
    }

    pub fn started(&self, call: NodeIndex, names: &mut dyn Names) -> Sentences {
        let lang = self.lang;
        let finding = self.finding(call);
        if finding.is_added {
            let headline = lang.audit_loop_starts(names.mention(call).of());
            return Sentences::new(headline).and(lang.audit_loop_unseen());
        }

        let sentences = Sentences::new(lang.audit_called(self.call_text(call, names)));
        match finding.window {
            Some(window) => sentences.and(lang.audit_given(self.window_text(call, window))),
            None => sentences,
        }
    }

    pub fn ended(&self, call: NodeIndex, names: &mut dyn Names) -> Sentences {
        let lang = self.lang;
        let finding = self.finding(call);
        let call_text = self.call_text(call, names);
        if !finding.has_returned {
            return Sentences::new(lang.audit_unfinished(call_text)).and(lang.audit_log_ends());
        }
        let Some(value) = finding.value else {
            return Sentences::new(lang.audit_ends_without_value(call_text));
        };

        let shown = self.shown(call, value);
        let returns = Sentences::new(lang.audit_returns(call_text, &shown));
        let sentences = if finding.is_added {
            let headline = lang.audit_loop_ends(names.mention(call).of(), &shown);
            Sentences::new(headline).and(lang.audit_loop_choice_unseen())
        } else if self.trace.call(call).is_leaf() {
            returns.and(lang.audit_is_leaf())
        } else if finding.best == Some(value) {
            returns.and(lang.audit_is_right(self.best_words(call), &shown))
        } else if let Some(best) = finding.best {
            returns.and(lang.audit_is_clamped(self.best_words(call), self.shown(call, best)))
        } else {
            return returns.and(lang.audit_cannot_judge());
        };

        let Some(bound) = finding.bound else {
            return sentences.and(lang.audit_rests_on_fault());
        };
        let label = Label { value, bound }.seen_by(self.viewpoint(call));
        match label.bound {
            Bound::Exact | Bound::Sample => sentences,
            Bound::Upper => sentences.and(lang.audit_at_most(shown)),
            Bound::Lower => sentences.and(lang.audit_at_least(shown)),
        }
    }

    pub fn received(&self, call: NodeIndex, caller: NodeIndex, names: &mut dyn Names) -> Sentences {
        let lang = self.lang;
        let finding = self.finding(call);
        let child = names.mention(call).of();
        let parent = names.mention(caller);
        let Some(value) = finding.value else {
            return Sentences::new(lang.audit_nothing_rises(child, parent));
        };

        let mut details = Vec::new();
        if let Some(best) = finding.callers_best {
            let best = self.shown(caller, best);
            details.push(lang.audit_so_far(parent.at(), self.best_words(caller), best));
        }
        if let Some(test) = finding.triggers {
            details.push(lang.audit_cut_is_due(self.test_text(caller, test)));
        }
        let headline = lang.audit_rises(self.shown(call, value), child, parent);
        Sentences { headline, details }
    }

    pub fn concluded(&self, root: NodeIndex, names: &mut dyn Names) -> Sentences {
        Sentences::new(self.result(root, names))
            .and(verdict(self.faults, self.lang))
            .and(self.lang.audit_blind_spots())
    }

    fn result(&self, root: NodeIndex, names: &mut dyn Names) -> String {
        let lang = self.lang;
        let Some(value) = self.finding(root).value else {
            return lang.audit_no_result();
        };

        let shown = self.shown(root, value);
        if self.finding(root).is_added {
            let ends = lang.audit_loop_ends(names.mention(root).of(), shown);
            return format!("{ends} {}", lang.audit_loop_choice_unseen());
        }
        match self.trace.best_child(root) {
            Some(best) => lang.audit_result_by(shown, names.root_move(best)),
            None => lang.audit_result(shown),
        }
    }
}
