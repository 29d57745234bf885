//! Where each finding shows, and which findings have one cause.

use std::mem::discriminant;

use petgraph::graph::NodeIndex;

use crate::check::audit::Slip;
use crate::check::findings::finding::{Finding, Kind, Moment};
use crate::check::findings::judged::Audit;
use crate::check::log::read::LineNumbers;
use crate::check::log::run::LoopEnd;
use crate::trace::Trace;
use crate::value::Value;

/// The findings of one kind at one line of the program.
pub(super) struct Cause {
    /// The first to show.
    pub finding: Finding,
    pub step: u32,
    /// The calls that show it, in order.
    pub calls: Vec<usize>,
    pub slip: Option<Slip>,
    /// The line to send a student to. In a printed log that names none, it is the log's own.
    pub line: Option<usize>,
    /// The line that gives the best value a wrong start, if that is the cause.
    pub start_line: Option<usize>,
}

impl Cause {
    pub fn covers(&self, finding: &Finding) -> bool {
        let is_same_kind = finding.kind.name() == self.finding.kind.name();
        is_same_kind && self.calls.binary_search(&finding.call).is_ok()
    }
}

pub(super) fn step_of(finding: &Finding, audit: &Audit, trace: &Trace) -> u32 {
    let call = trace.call(NodeIndex::new(finding.call));
    let crashes_later = finding.kind == Kind::Crash && audit.said(finding.call).answer.is_some();
    match finding.kind.moment() {
        Moment::Call => call.called_at,
        Moment::Return if !crashes_later => call.returned_at,
        Moment::Return | Moment::End => trace.last_step(),
    }
}

pub(super) fn line_of(finding: &Finding, audit: &Audit) -> LineNumbers {
    let call = audit.said(finding.call);
    let in_program = |line: Option<usize>| LineNumbers {
        in_program: line,
        in_log: 0,
    };
    match (&finding.kind, call.loop_end) {
        (Kind::EarlyCut, LoopEnd::LeftAt(line)) => in_program(Some(line)),
        (Kind::Crash, _) => in_program(audit.run.crash.as_ref().and_then(|crash| crash.line)),
        (Kind::Remark(_), _) => in_program(None),
        // These are about the loop, which the first child's line shows.
        (Kind::MissingMove(_) | Kind::PlaysOn | Kind::SideJustMoved, _)
            if !audit.is_leaf(finding.call) =>
        {
            audit.said(finding.call + 1).call_line
        }
        (kind, _) if kind.moment() == Moment::Call => call.call_line,
        _ => call.return_line,
    }
}

/// The causes, with those first that can explain the others.
pub(super) fn causes(audit: &Audit, trace: &Trace) -> Vec<Cause> {
    let about_values = audit.findings.iter().filter(|f| f.kind.is_about_value());
    let value_calls: Vec<usize> = about_values.map(|finding| finding.call).collect();
    // One slip, such as a wrong start, may show at every `return` of the program.
    let shared_slip = Slip::behind(audit, &value_calls);

    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    let mut by_step: Vec<&Finding> = audit.findings.iter().collect();
    by_step.sort_by_key(|finding| step_of(finding, audit, trace));
    for finding in by_step {
        let shares_cause = |group: &&mut Vec<&Finding>| {
            let are_values = finding.kind.is_about_value() && group[0].kind.is_about_value();
            (are_values && shared_slip.is_some()) || are_alike(finding, group[0], audit)
        };
        match groups.iter_mut().find(shares_cause) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }

    let mut causes: Vec<Cause> = groups.iter().map(|g| cause(g, audit, trace)).collect();
    causes.sort_by_key(|cause| (cause.finding.kind.rank(), !cause.finding.is_proved));
    causes
}

fn are_alike(one: &Finding, other: &Finding, audit: &Audit) -> bool {
    let is_same_kind = match one.kind {
        Kind::Remark(_) => one.kind == other.kind,
        _ => discriminant(&one.kind) == discriminant(&other.kind),
    };
    // What the rules find is seldom the fault of the line where it shows.
    let line_tells = one.kind.is_about_value() || one.kind.is_about_pruning();
    let line = |finding: &Finding| line_of(finding, audit).in_program;
    is_same_kind && one.is_proved == other.is_proved && (!line_tells || line(one) == line(other))
}

fn cause(group: &[&Finding], audit: &Audit, trace: &Trace) -> Cause {
    let proved = group.iter().find(|finding| finding.is_proved);
    let finding = *proved.unwrap_or(&group[0]);
    let mut calls: Vec<usize> = group.iter().map(|finding| finding.call).collect();
    calls.sort_unstable();
    let mut slip = None;
    if finding.kind.is_about_value() {
        slip = Slip::behind(audit, &calls);
    }

    let start_line = match slip {
        Some(Slip::StartsAt(start)) => line_that_assigns(start, finding.call, audit),
        _ => None,
    };
    let own_line = Some(line_of(finding, audit).shown()).filter(|&line| line > 0);
    Cause {
        finding: finding.clone(),
        step: step_of(finding, audit, trace),
        calls,
        slip,
        line: start_line.or(own_line),
        start_line,
    }
}

/// The last line before a call's loop that ends as `best = 0` does.
fn line_that_assigns(start: Value, index: usize, audit: &Audit) -> Option<usize> {
    let sources = &audit.run.facts.as_ref()?.sources;
    let source = sources.get(audit.said(index).function? as usize)?;
    let loop_line = audit.said(index + 1).call_line.in_program?;
    let assigns = |text: &str| {
        let code = text.split('#').next().unwrap_or_default();
        code.rsplit_once('=').is_some_and(|(target, value)| {
            !target.ends_with(['=', '<', '>', '!']) && Value::parse(value.trim()) == Ok(start)
        })
    };
    let mut earlier = (source.first..loop_line).zip(&source.lines);
    let (number, _) = earlier.rfind(|(_, text)| assigns(text))?;
    Some(number)
}
