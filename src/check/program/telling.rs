//! All that is needed to tell an audited search in one language.

use petgraph::graph::NodeIndex;

use super::causes::{Cause, step_of};
use crate::check::findings::finding::{CutTest, Finding};
use crate::check::findings::judged::{Audit, Judged};
use crate::check::referee::Referee;
use crate::game::Player;
use crate::lang::Lang;
use crate::picture::report::Verdict;
use crate::search::Ties;
use crate::trace::{Trace, Window};
use crate::value::Value;

pub(super) struct Telling<'a> {
    pub audit: &'a Audit,
    pub referee: Option<&'a Referee>,
    pub verdict: Verdict,
    pub causes: &'a [Cause],
    /// The shown search's number in the run, from 1.
    pub number: usize,
    pub trace: &'a Trace,
    pub lang: Lang,
}

impl Telling<'_> {
    pub fn judged(&self, call: NodeIndex) -> &Judged {
        &self.audit.calls[call.index()]
    }

    pub fn has_returned(&self, call: NodeIndex) -> bool {
        self.audit.said(call.index()).answer.is_some()
    }

    /// Whose point of view the program's numbers have in a call.
    pub fn side(&self, call: NodeIndex) -> Player {
        self.audit.standard.side(self.judged(call).player)
    }

    /// The findings that show at a step from 1.
    pub fn findings_at(&self, step: u32) -> Vec<&Finding> {
        let (_, call) = self.trace.event(step);
        let findings = self.audit.findings_of(call.index()).iter();
        let shows = |finding: &&Finding| step_of(finding, self.audit, self.trace) == step;
        findings.filter(shows).collect()
    }

    /// One of MAX's values, as this call sees it.
    pub fn shown(&self, call: NodeIndex, value: Value) -> String {
        self.lang.value(self.side(call).signed(value))
    }

    pub fn window_text(&self, call: NodeIndex, window: Window) -> String {
        let Window { alpha, beta } = window.seen_by(self.side(call));
        let lang = self.lang;
        lang.audit_window(lang.value(alpha), lang.value(beta))
    }

    /// How the value that this call should choose is described.
    pub fn best_words(&self, call: NodeIndex) -> String {
        match self.judged(call).player {
            Player::Chance => self.lang.audit_nearest(),
            _ if self.audit.standard.negates => self.lang.audit_greatest_negated(),
            Player::Min => self.lang.audit_least(),
            _ => self.lang.audit_greatest(),
        }
    }

    /// Writes a cut test, such as `2 ≤ α = 3`.
    pub fn test_text(&self, call: NodeIndex, test: CutTest) -> String {
        let maximizes = self.judged(call).player == self.side(call);
        let comparison = match self.audit.standard.ties {
            Some(Ties::Keep) if maximizes => "> β",
            Some(Ties::Keep) => "< α",
            _ if maximizes => "≥ β",
            _ => "≤ α",
        };
        let v = self.shown(call, test.v);
        let limit = self.shown(call, test.limit);
        format!("{v} {comparison} = {limit}")
    }
}
