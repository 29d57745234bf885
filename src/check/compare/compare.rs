//! Checking a student's log: against the reference search of a tree, or against itself.

use super::expected::{Expected, Tolerance, expected_lines, names_in_use};
use super::suspects::Suspects;
use crate::check::log::read::{Line, read};
use crate::error::Result;
use crate::game::Tree;
use crate::lang::{brief, printable};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};
use crate::search::Search;
use crate::trace::Event;

pub(crate) struct Verdict {
    /// The step of the first difference or fault. It is `None` if the log passes.
    pub step: Option<u32>,
    /// The lines to show.
    pub report: Vec<String>,
}

/// The same view, but of every node and every step.
fn unlimited(view: &View) -> View {
    View {
        max_nodes: None,
        step: None,
        ..view.clone()
    }
}

/// Tells what the audit of a logged search found. A search that never ends does not pass, but a
/// doubt does.
pub(crate) fn report_audit(search: &Search, view: &View) -> Result<Verdict> {
    let view = View {
        step: None,
        ..view.clone()
    };
    let stage = Stage::new(search, &view, &|_| {})?;
    let report = search.report(view.lang, &mut Narrator::new(&stage));

    let trace = search.trace();
    let mut calls = trace.graph().node_indices();
    let last_unfinished = calls.rfind(|&call| !search.outcome(call).has_returned);
    let step = match search.faults().unwrap_or_default().first() {
        Some(fault) => Some(fault.step),
        None => last_unfinished.map(|call| trace.call(call).called_at),
    };
    let report = report.map(|report| report.lines()).unwrap_or_default();
    Ok(Verdict { step, report })
}

/// Compares a log with the reference search of `tree`, line by line.
pub(crate) fn check(search: &Search, tree: &Tree, log: &str, view: &View) -> Result<Verdict> {
    let printed = read(log)?.lines;
    let view = unlimited(view);
    let stage = Stage::new(search, &view, &|_| {})?;
    let expected = expected_lines(&stage);
    let names = names_in_use(tree);
    let tolerance = Tolerance::new(tree, &names);

    let Some(index) = tolerance.first_difference(&printed, &expected) else {
        return Ok(agreement(&stage, &printed, &expected));
    };

    let mut verdict = difference(&stage, printed.get(index), expected.get(index));
    let suspects = Suspects {
        search,
        tree,
        view: &view,
        log,
        printed: &printed,
        tolerance,
    };
    verdict
        .report
        .extend(suspects.diagnose(&expected, view.lang));
    Ok(verdict)
}

fn agreement(stage: &Stage, printed: &[Line], expected: &[Expected]) -> Verdict {
    let lang = stage.view.lang;
    let mut report = vec![lang.log_agrees(lang.calls(stage.trace.stats().calls))];

    // A window is compared only where both the log and the algorithm have one.
    let mut uncompared: u32 = 0;
    for (line, wanted) in printed.iter().zip(expected) {
        let wants_window = !wanted.numbers.is_empty();
        if let Some(call) = line.as_call()
            && call.window.is_some() != wants_window
        {
            uncompared += 1;
        }
    }
    if uncompared > 0 {
        report.push(lang.log_windows_uncompared(lang.calls(uncompared)));
    }
    Verdict { step: None, report }
}

/// Tells of the first pair of lines that differ. A line is `None` if its log has ended.
fn difference(stage: &Stage, found: Option<&Line>, wanted: Option<&Expected>) -> Verdict {
    let lang = stage.view.lang;
    let mut report = Vec::new();
    if let Some(found) = found {
        report.push(lang.log_differs_at(found.numbers.in_log));
        report.push(lang.log_found(brief(&printable(found.text))));
    } else {
        report.push(lang.log_ends_early());
        report.push(lang.log_found(lang.log_nothing()));
    }

    let step = if let Some(wanted) = wanted {
        report.push(lang.log_expected(wanted.text()));
        deciding_step(stage, wanted, found)
    } else {
        report.push(lang.log_expected(lang.log_nothing()));
        stage.trace.last_step()
    };
    report.push(lang.log_why(step, why(stage, step, wanted)));
    Verdict {
        step: Some(step),
        report,
    }
}

/// A log that goes on where the search returns has missed the cut just before.
fn deciding_step(stage: &Stage, wanted: &Expected, found: Option<&Line>) -> u32 {
    let goes_on = !wanted.is_call && found.and_then(Line::as_call).is_some();
    if goes_on && wanted.step > 1 {
        let (previous_event, _) = stage.trace.event(wanted.step - 1);
        if previous_event == Event::Cut {
            return wanted.step - 1;
        }
    }
    wanted.step
}

/// Why the reference search does what it does at this step.
fn why(stage: &Stage, step: u32, wanted: Option<&Expected>) -> String {
    let lang = stage.view.lang;
    let mut narrator = Narrator::new(stage);
    let (_, call) = stage.trace.event(step);

    let wants_call = wanted.is_some_and(|wanted| wanted.is_call);
    if wants_call && let Some(caller) = stage.trace.parent(call) {
        let parent = narrator.node(caller).name;
        let child = narrator.node(call).name;
        return match narrator.window_before(call) {
            None => lang.next_move_is(parent, child),
            Some(variables) => lang.next_move_with_window(parent, variables, child),
        };
    }
    narrator.tell(step).sentence()
}
