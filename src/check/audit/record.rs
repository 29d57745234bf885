//! Audited calls as a tree and a trace, which is all that the formats need.

use std::borrow::Cow;

use super::finding::Finding;
use crate::check::log::calls::{Logged, NAMELESS};
use crate::error::Result;
use crate::game::Tree;
use crate::notation::{Builder, NodeLabel, settle};
use crate::trace::{Bound, Ending, Label, Trace, TraceBuilder};
use crate::value::Value;

/// A call has the same number in the findings, the tree and the trace.
pub(super) fn record(root: &Logged, findings: &[Finding]) -> Result<(Tree, Trace)> {
    let mut recording = Recording {
        findings,
        tree: Builder::default(),
        trace: TraceBuilder::new(&|_| {}),
    };
    recording.add(root, 0)?;
    recording.trace.choose();

    let tree = settle(recording.tree.finish(), None)?;
    Ok((tree, recording.trace.finish()))
}

struct Recording<'a> {
    findings: &'a [Finding],
    tree: Builder,
    trace: TraceBuilder<'a>,
}

impl Recording<'_> {
    fn add(&mut self, call: &Logged, place: u32) -> Result<()> {
        let finding = &self.findings[self.trace.calls()];
        self.tree
            .open_labelled(call.offset, &label(call, finding))?;
        self.trace.enter(place, finding.player);
        if let Some(window) = finding.window {
            self.trace.give_window(window);
        }

        let is_leaf = call.children.is_empty() && finding.has_returned;
        if !is_leaf {
            self.trace.expand();
        }
        for (place, child) in (0..).zip(&call.children) {
            self.add(child, place)?;
        }

        let ending = if is_leaf {
            Ending::Terminal
        } else if finding.stops {
            Ending::Stopped
        } else {
            Ending::AllMovesTried
        };
        // A trace has no call without an end. What is made up here is never shown, because the
        // formats ask `Foreign::outcome`.
        let returned = Label {
            value: finding.value.unwrap_or(Value::ZERO),
            bound: finding.bound.unwrap_or(Bound::Exact),
        };
        self.trace.leave(returned, ending);
        self.trace.note_v(
            finding.callers_best.unwrap_or(Value::ZERO),
            None,
            finding.is_kept,
        );
        self.tree.close();
        Ok(())
    }
}

fn label<'a>(call: &'a Logged, finding: &Finding) -> NodeLabel<'a> {
    let detail = |key: &str| call.said?.detail(key);
    let is_leaf = call.children.is_empty();
    let printed_name = call.said.map(|said| said.name);
    let name = detail("name").or(printed_name.filter(|&name| name != NAMELESS));
    // Rows with slashes between them can be drawn, but a printed list cannot.
    let board = detail("board").filter(|rows| !rows.starts_with(['[', '(', '{']));

    NodeLabel {
        name: name.map(Cow::from),
        move_label: detail("move").map(Cow::from),
        board: board.map(|rows| rows.replace('/', "\n").into()),
        player: Some(finding.player),
        value: if is_leaf { finding.value } else { None },
        is_unknown: is_leaf && finding.value.is_none(),
        ..NodeLabel::default()
    }
}
