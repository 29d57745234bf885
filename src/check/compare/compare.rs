//! Checking a student's log: against the reference search of a tree, or against itself.

use super::expected::{self, Expected, Tolerance};
use super::suspects::Suspects;
use crate::check::log::read;
use crate::check::log::read::{Entry, Line};
use crate::error::Result;
use crate::game::Tree;
use crate::lang::{brief, printable};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};
use crate::search::Search;
use crate::search::foreign::verdict;
use crate::trace::Event;
use crate::value::Value;

/// One bug makes many faults, and the first few are enough to find it.
const FAULTS_TOLD: usize = 10;

pub(crate) struct Verdict {
    /// The step of the first difference; `None` if the log agrees.
    pub step: Option<u32>,
    /// Lines to show.
    pub report: Vec<String>,
}

/// What the audit of a logged search found. One that never ends does not pass.
pub(crate) fn report_audit(search: &Search, view: &View) -> Result<Verdict> {
    let (lang, faults, trace) = (
        view.lang,
        search.faults().unwrap_or_default(),
        search.trace(),
    );
    let view = View {
        max_nodes: None,
        step: None,
        ..view.clone()
    };
    let stage = Stage::new(search, &view, &|_| {})?;
    let mut narrator = Narrator::new(&stage);
    let mut report: Vec<String> = faults
        .iter()
        .take(FAULTS_TOLD)
        .filter_map(|fault| search.explain(fault, lang, &mut narrator))
        .collect();
    report.extend((faults.len() > FAULTS_TOLD).then(|| "…".to_owned()));
    let unfinished = trace
        .graph()
        .node_indices()
        .rfind(|&call| !search.outcome(call).has_returned);
    report.extend(unfinished.map(|call| lang.log_stops_in(narrator.node(call).name)));
    report.push(
        format!(
            "{} ({})",
            verdict(faults, lang).trim_end_matches('.'),
            lang.calls(trace.stats().calls)
        ) + ".",
    );
    report.push(lang.audit_blind_spots());
    let first_fault = faults.first().map(|fault| fault.step);
    Ok(Verdict {
        step: first_fault.or(unfinished.map(|call| trace.call(call).called_at)),
        report,
    })
}

pub(crate) fn check(search: &Search, tree: &Tree, log: &str, view: &View) -> Result<Verdict> {
    let (lang, printed) = (view.lang, read::read(log)?.lines);
    let view = View {
        max_nodes: None,
        step: None,
        ..view.clone()
    };
    let stage = Stage::new(search, &view, &|_| {})?;
    let expected = expected::expected(&stage);
    let finite = tree
        .nodes
        .iter()
        .filter_map(|node| node.value)
        .filter(|value| value.is_finite());
    let names = tree
        .ids()
        .flat_map(|node| [tree.given_name(node), tree.given_move(node)])
        .flatten();
    let names_in_use = &names.filter(|name| Value::parse(name).is_err()).collect();
    let tolerance = Tolerance {
        names_in_use,
        infinity_above: finite
            .map(|value| value.to_f64().abs())
            .fold(98.0, f64::max),
        ignores_numbers: false,
    };
    let Some(index) = tolerance.first_difference(&printed, &expected) else {
        let mut report = vec![lang.log_agrees(lang.calls(stage.trace.stats().calls))];
        let is_uncompared = |(line, wanted): &(&Line, &Expected)| matches!(&line.entry, Entry::Call(call) if call.window.is_some() == wanted.numbers.is_empty());
        let uncompared = printed.iter().zip(&expected).filter(is_uncompared).count() as u32;
        report
            .extend((uncompared > 0).then(|| lang.log_windows_uncompared(lang.calls(uncompared))));
        return Ok(Verdict { step: None, report });
    };
    let (found, wanted) = (printed.get(index), expected.get(index));
    let step = wanted.map_or(stage.trace.last_step(), |wanted| {
        deciding_step(&stage, wanted, found)
    });
    let mut report = vec![
        found.map_or_else(
            || lang.log_ends_early(),
            |found| lang.log_differs_at(found.number),
        ),
        lang.log_found(
            found.map_or_else(|| lang.log_nothing(), |found| brief(&printable(found.text))),
        ),
        lang.log_expected(wanted.map_or_else(|| lang.log_nothing(), Expected::text)),
        lang.log_why(step, why(&stage, step, wanted)),
    ];
    let suspects = Suspects {
        search,
        tree,
        view: &view,
        log,
        printed: &printed,
        tolerance,
    };
    report.extend(suspects.diagnose(&expected, lang));
    Ok(Verdict {
        step: Some(step),
        report,
    })
}

/// A log that goes on where the search returns has missed the cut just before.
fn deciding_step(stage: &Stage, wanted: &Expected, found: Option<&Line>) -> u32 {
    let follows_cut =
        !wanted.is_call && wanted.step > 1 && stage.trace.event(wanted.step - 1).0 == Event::Cut;
    wanted.step
        - u32::from(follows_cut && found.is_some_and(|found| matches!(found.entry, Entry::Call(_))))
}

fn why(stage: &Stage, step: u32, wanted: Option<&Expected>) -> String {
    let (lang, trace, mut narrator) = (stage.view.lang, stage.trace, Narrator::new(stage));
    let call = trace.event(step).1;
    let (Some(caller), Some(Expected { is_call: true, .. })) = (trace.parent(call), wanted) else {
        return narrator.tell(step).sentence();
    };
    let (parent, child) = (narrator.node(caller).name, narrator.node(call).name);
    match narrator.window_before(call) {
        None => lang.next_move_is(parent, child),
        Some(variables) => lang.next_move_with_window(parent, variables, child),
    }
}
