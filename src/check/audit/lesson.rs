//! Telling what a program did. It shows only what the log says, and calls right only what the audit found so.

use petgraph::graph::NodeIndex;

use super::flaw::{CutTest, Finding, Flaw};
use super::judge::Rules;
use crate::game::Player;
use crate::lang::Lang;
use crate::search::Ties;
use crate::search::foreign::{Fault, verdict};
use crate::search::lessons::lesson::{
    Exam, Function, Lesson, Line, Names, Reading, Seen, Told, Variable,
};
use crate::trace::{Bound, Event, Label, Trace, Window};
use crate::value::Value;

const FUNCTION: &str = "audit";

pub(super) struct Telling<'a> {
    pub findings: &'a [Finding],
    pub faults: &'a [Fault],
    pub rules: Rules,
    pub trace: &'a Trace,
    pub lang: Lang,
}

impl Telling<'_> {
    fn finding(&self, call: NodeIndex) -> &Finding {
        &self.findings[call.index()]
    }

    /// One of MAX's values, as this call sees it.
    fn shown(&self, call: NodeIndex, value: Value) -> String {
        self.lang.value(self.viewpoint(call).signed(value))
    }

    fn window_text(&self, call: NodeIndex, window: Window) -> String {
        let Window { alpha, beta } = window.seen_by(self.viewpoint(call));
        self.lang
            .audit_window(self.lang.value(alpha), self.lang.value(beta))
    }

    fn best_words(&self, call: NodeIndex) -> String {
        match self.finding(call).player {
            _ if self.rules.negates => self.lang.audit_greatest_negated(),
            Player::Min => self.lang.audit_least(),
            _ => self.lang.audit_greatest(),
        }
    }

    /// `2 ≤ α = 3`.
    fn test_text(&self, call: NodeIndex, test: CutTest) -> String {
        let sign = match (
            self.finding(call).player == self.viewpoint(call),
            self.rules.ties,
        ) {
            (true, Ties::Cut) => "≥ β",
            (true, Ties::Keep) => "> β",
            (false, Ties::Cut) => "≤ α",
            (false, Ties::Keep) => "< α",
        };
        format!(
            "{} {sign} = {}",
            self.shown(call, test.v),
            self.shown(call, test.limit)
        )
    }

    fn flaw_sentence(&self, call: NodeIndex, flaw: Flaw, names: &mut dyn Names) -> String {
        let (lang, finding, node) = (self.lang, self.finding(call), names.mention(call));
        let caller = self.trace.parent(call).unwrap_or(call);
        let given = self.window_text(call, finding.window.unwrap_or(Window::FULL));
        let value = finding
            .value
            .map(|value| self.shown(call, value))
            .unwrap_or_default();
        match flaw {
            Flaw::Value(expected) if finding.best == Some(expected) => lang.audit_wrong_value(
                node,
                value,
                self.best_words(call),
                self.shown(call, expected),
            ),
            Flaw::Value(expected) => {
                lang.audit_not_clamped(node, value, self.shown(call, expected))
            }
            Flaw::NoValue => lang.audit_no_value(node),
            Flaw::Window(expected) => lang.audit_wrong_window(
                node,
                given,
                names.mention(caller),
                self.window_text(call, expected),
            ),
            Flaw::EmptyWindow => lang.audit_empty_window(node, given),
            Flaw::MissedCut(test) => lang.audit_missed_cut(
                node.of(),
                names.mention(caller).at(),
                self.test_text(caller, test),
            ),
        }
    }

    fn flaw_notes(&self, call: NodeIndex, flaw: Flaw) -> Vec<String> {
        let (lang, side) = (self.lang, self.viewpoint(call));
        match flaw {
            Flaw::Value(expected) => vec![lang.audit_note_expected(self.shown(call, expected))],
            Flaw::NoValue => vec![lang.audit_note_no_value()],
            Flaw::Window(expected) => {
                let (given, expected) = (
                    self.trace.given_window(call).seen_by(side),
                    expected.seen_by(side),
                );
                let bounds = [
                    ("α", given.alpha, expected.alpha),
                    ("β", given.beta, expected.beta),
                ];
                let wrong = bounds
                    .into_iter()
                    .filter(|(_, given, expected)| given != expected);
                wrong
                    .map(|(name, _, value)| {
                        format!("{name} {}", lang.audit_note_expected(lang.value(value)))
                    })
                    .collect()
            }
            Flaw::EmptyWindow => vec![lang.audit_note_empty_window()],
            Flaw::MissedCut(_) => vec![lang.audit_note_missed_cut()],
        }
    }

    pub fn explain(&self, fault: &Fault, names: &mut dyn Names) -> String {
        let finding = self.finding(fault.call);
        let flaws = finding
            .flaws
            .iter()
            .filter(|flaw| flaw.kind() == fault.kind);
        let explain = |&flaw: &Flaw| {
            let line = finding
                .source_line(flaw)
                .unwrap_or(finding.lines[usize::from(flaw.is_at_return())]);
            self.lang.audit_at_line(
                line,
                fault.step,
                self.flaw_sentence(fault.call, flaw, names),
            )
        };
        flaws.map(explain).collect()
    }

    fn faults_at(&self, step: u32) -> &[Fault] {
        let later = &self.faults[self.faults.partition_point(|fault| fault.step < step)..];
        &later[..later.partition_point(|fault| fault.step == step)]
    }

    fn call_text(&self, call: NodeIndex, names: &mut dyn Names) -> String {
        format!(
            "{}({})",
            self.function_name(self.finding(call).player),
            names.mention(call).argument()
        )
    }

    fn started(&self, call: NodeIndex, names: &mut dyn Names) -> (String, Vec<String>) {
        let (lang, finding) = (self.lang, self.finding(call));
        if finding.is_added {
            return (
                lang.audit_loop_starts(names.mention(call).of()),
                vec![lang.audit_loop_unseen()],
            );
        }
        let given = finding
            .window
            .map(|window| lang.audit_given(self.window_text(call, window)));
        (
            lang.audit_called(self.call_text(call, names)),
            Vec::from_iter(given),
        )
    }

    fn ended(&self, call: NodeIndex, names: &mut dyn Names) -> (String, Vec<String>) {
        let (lang, finding, text) = (self.lang, self.finding(call), self.call_text(call, names));
        if !finding.has_returned {
            return (lang.audit_unfinished(text), vec![lang.audit_log_ends()]);
        }
        let Some(value) = finding.value else {
            return (lang.audit_ends_without_value(text), Vec::new());
        };
        let (shown, mut headline) = (
            self.shown(call, value),
            lang.audit_returns(text, self.shown(call, value)),
        );
        let mut details = vec![match finding.best {
            _ if finding.is_added => {
                headline = lang.audit_loop_ends(names.mention(call).of(), &shown);
                lang.audit_loop_choice_unseen()
            }
            _ if self.trace.call(call).is_leaf() => lang.audit_is_leaf(),
            None => return (headline, vec![lang.audit_cannot_judge()]),
            Some(best) if best == value => lang.audit_is_right(self.best_words(call), &shown),
            Some(best) => lang.audit_is_clamped(self.best_words(call), self.shown(call, best)),
        }];
        match finding
            .bound
            .map(|bound| Label { value, bound }.seen_by(self.viewpoint(call)).bound)
        {
            Some(Bound::Exact | Bound::Sample) => {}
            Some(Bound::Upper) => details.push(lang.audit_at_most(shown)),
            Some(Bound::Lower) => details.push(lang.audit_at_least(shown)),
            None => details.push(lang.audit_rests_on_fault()),
        }
        (headline, details)
    }

    fn received(
        &self,
        call: NodeIndex,
        caller: NodeIndex,
        names: &mut dyn Names,
    ) -> (String, Vec<String>) {
        let (lang, finding, child, parent) = (
            self.lang,
            self.finding(call),
            names.mention(call).of(),
            names.mention(caller),
        );
        let Some(value) = finding.value else {
            return (lang.audit_nothing_rises(child, parent), Vec::new());
        };
        let best = finding.callers_best.map(|v| {
            lang.audit_so_far(parent.at(), self.best_words(caller), self.shown(caller, v))
        });
        let cut = finding
            .triggers
            .map(|test| lang.audit_cut_is_due(self.test_text(caller, test)));
        (
            lang.audit_rises(self.shown(call, value), child, parent),
            best.into_iter().chain(cut).collect(),
        )
    }

    fn concluded(&self, root: NodeIndex, names: &mut dyn Names) -> (String, Vec<String>) {
        let lang = self.lang;
        let headline = match (self.finding(root).value, self.trace.best_child(root)) {
            (Some(value), _) if self.finding(root).is_added => {
                let ends = lang.audit_loop_ends(names.mention(root).of(), self.shown(root, value));
                format!("{ends} {}", lang.audit_loop_choice_unseen())
            }
            (Some(value), Some(best)) => {
                lang.audit_result_by(self.shown(root, value), names.root_move(best))
            }
            (Some(value), None) => lang.audit_result(self.shown(root, value)),
            (None, _) => lang.audit_no_result(),
        };
        (
            headline,
            vec![verdict(self.faults, lang), lang.audit_blind_spots()],
        )
    }
}

impl Lesson for Telling<'_> {
    /// The program's code is unknown, so this lists what it is held to. A line's role is the kind of its fault.
    fn listing(&self) -> Vec<Function> {
        let lang = self.lang;
        let value = if self.rules.negates {
            lang.audit_rule_negated()
        } else {
            lang.audit_rule_value()
        };
        let rules = [
            ("window", lang.audit_rule_window()),
            ("missed-cut", lang.audit_rule_cut()),
            ("value", value),
        ];
        let rules = rules
            .into_iter()
            .filter(|&(role, _)| self.rules.prunes || role == "value");
        let lines = rules
            .map(|(role, text)| Line {
                role,
                indent: 0,
                text,
            })
            .collect();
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
        let (finding, mut variables) = (self.finding(call), Vec::new());
        if self.trace.call(call).returned_at <= step {
            variables.extend(finding.value.map(|value| ("v", self.shown(call, value))));
        }
        if let Some(Window { alpha, beta }) = finding
            .window
            .map(|window| window.seen_by(self.viewpoint(call)))
        {
            variables.extend([("α", self.lang.value(alpha)), ("β", self.lang.value(beta))]);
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
        let (lang, finding, side) = (self.lang, self.finding(call), self.viewpoint(call));
        let (is_leaf, has_ended) = (
            self.trace.call(call).is_leaf(),
            self.trace.call(call).returned_at <= step,
        );
        let mut reading = Reading::default();
        let has_wrong_window = finding.flaws.iter().any(|flaw| flaw.kind() == "window");
        if let Some(Window { alpha, beta }) = finding.window.map(|window| window.seen_by(side))
            && (!is_leaf || has_wrong_window)
        {
            let variable = |(name, value)| Variable {
                name,
                old_values: Vec::new(),
                value,
            };
            reading.variables = [("α", alpha), ("β", beta)].map(variable).into();
        }
        reading
            .notes
            .extend(finding.is_added.then(|| lang.audit_note_added()));
        match finding.value {
            _ if !has_ended => {}
            None => reading
                .notes
                .extend((!finding.has_returned).then(|| lang.audit_note_unfinished())),
            Some(value) if is_leaf => reading
                .notes
                .extend((side == Player::Min).then(|| format!("↑ {}", lang.value(-value)))),
            Some(_) => {
                reading.label = Some(self.trace.label(call).seen_by(side));
                let is_wrong = finding.flaws.iter().any(|flaw| flaw.is_at_return());
                reading.notes.extend(
                    (finding.bound.is_none() && !is_wrong).then(|| lang.audit_note_unproved()),
                );
            }
        }
        let shown = finding
            .flaws
            .iter()
            .filter(|flaw| has_ended || !flaw.is_at_return());
        reading
            .notes
            .extend(shown.flat_map(|&flaw| self.flaw_notes(call, flaw)));
        reading
    }

    fn rising(&self, call: NodeIndex) -> String {
        match (self.finding(call).value, self.trace.parent(call)) {
            (Some(value), Some(caller)) if self.rules.negates => {
                format!(
                    "{} → {}",
                    self.shown(call, value),
                    self.shown(caller, value)
                )
            }
            (Some(value), _) => self.shown(call, value),
            (None, _) => "?".to_owned(),
        }
    }

    fn tell(&self, step: u32, names: &mut dyn Names) -> Told {
        if step == 0 {
            let mut detail = verdict(self.faults, self.lang);
            if self.faults.is_empty() {
                detail = format!("{detail} {}", self.lang.audit_blind_spots());
            }
            return Told {
                headline: self.lang.audit_start(),
                detail,
                function: FUNCTION,
                lines: Vec::new(),
            };
        }
        let (event, call) = self.trace.event(step);
        let (headline, mut details) = match event {
            Event::Called => self.started(call, names),
            Event::Received => self.received(call, self.trace.running(step), names),
            Event::Chosen => self.concluded(call, names),
            _ => self.ended(call, names),
        };
        let lines: Vec<&str> = self
            .faults_at(step)
            .iter()
            .map(|fault| fault.kind)
            .collect();
        if !lines.is_empty() {
            let finding = self.finding(call);
            let flaws = || {
                finding
                    .flaws
                    .iter()
                    .copied()
                    .filter(|flaw| lines.contains(&flaw.kind()))
            };
            details = flaws()
                .map(|flaw| self.flaw_sentence(call, flaw, names))
                .collect();
            details.extend(
                flaws()
                    .find_map(|flaw| finding.source_line(flaw))
                    .map(|line| self.lang.audit_see_line(line)),
            );
        }
        Told {
            headline,
            detail: details.join(" "),
            function: FUNCTION,
            lines,
        }
    }

    fn is_key(&self, step: u32) -> bool {
        matches!(self.trace.event(step).0, Event::Returned | Event::Chosen)
            || !self.faults_at(step).is_empty()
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
