//! The call stack at every step, as rows that each point at their caller's.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use crate::picture::playback::StackRow;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;

#[derive(Default)]
pub(super) struct Stack {
    rows: Vec<StackRow>,
    /// For each call, its caller's row. That row does not change while the call runs.
    caller_rows: BTreeMap<NodeIndex, usize>,
}

impl Stack {
    /// Adds a row for the call that runs at a step, and gives its index.
    pub fn add_row(&mut self, stage: &Stage, narrator: &mut Narrator, step: u32) -> usize {
        if let Some(row) = self.add_changed_rows(stage, narrator, step) {
            return row;
        }
        let call = stage.trace.running(step);
        let caller = self.caller_row(stage, narrator, call);
        self.rows.push(StackRow {
            caller,
            call: stage.call_text(&narrator.node(call)),
            variables: stage.lesson.variables(step),
        });
        self.rows.len() - 1
    }

    /// Adds a row for each running call, if this step changes them all, and gives the last index.
    fn add_changed_rows(
        &mut self,
        stage: &Stage,
        narrator: &mut Narrator,
        step: u32,
    ) -> Option<usize> {
        let mut caller = None;
        for (call, variables) in stage.lesson.changed_stack(step) {
            self.rows.push(StackRow {
                caller,
                call: stage.call_text(&narrator.node(call)),
                variables,
            });
            caller = Some(self.rows.len() - 1);
        }
        caller
    }

    /// The row of a call's caller, as it stood just before the call. The root has none.
    fn caller_row(
        &mut self,
        stage: &Stage,
        narrator: &mut Narrator,
        call: NodeIndex,
    ) -> Option<usize> {
        stage.trace.parent(call)?;
        if let Some(&row) = self.caller_rows.get(&call) {
            return Some(row);
        }
        let step_before = stage.trace.call(call).called_at - 1;
        let row = self.add_row(stage, narrator, step_before);
        self.caller_rows.insert(call, row);
        Some(row)
    }

    pub fn into_rows(self) -> Vec<StackRow> {
        self.rows
    }
}
