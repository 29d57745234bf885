//! JSON: the result, then every node and every event, streamed one a line.

mod cases;
mod number;
mod trace;
mod writer;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::choice::Choice;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::search::foreign::Fault;
use crate::search::{Iteration, Search};
use number::{Exact, approximate, utilities_of, value_of};
pub(crate) use writer::Writer;

/// It rises only if a field changes its meaning. New fields may appear within a version.
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize)]
struct IterationRecord {
    depth: u32,
    value: Exact,
    best_move: Option<String>,
    leaves: u32,
}

impl From<Iteration> for IterationRecord {
    fn from(iteration: Iteration) -> Self {
        Self {
            depth: iteration.depth,
            value: Exact(iteration.value),
            best_move: iteration.best_move,
            leaves: iteration.leaves,
        }
    }
}

/// Without `with_trace`, this is the summary: the result and the counts alone.
pub(super) fn write(stage: &Stage, with_trace: bool, out: &mut dyn Write) -> io::Result<()> {
    let search = stage.search;
    let mut writer = Writer::open(out)?;
    writer.field("version", &VERSION)?;
    writer.field("algorithm", &search.options.algorithm.name())?;
    writer.field("value", &value_of(search, stage.trace.root()))?;
    if let Some(utilities) = utilities_of(search, stage.trace.root()) {
        writer.field("utilities", &utilities)?;
    }
    writer.field("best_move", &search.best_move())?;
    writer.field("best_moves", &search.best_moves())?;
    writer.field("principal_variation", &search.principal_variation())?;
    writer.raw_field("stats", &stats(search))?;

    if search.options.deepen {
        let iterations = search.iterations().into_iter();
        writer.list("iterations", iterations.map(IterationRecord::from))?;
    }
    cases::write(search, &mut writer)?;
    write_root_moves(search, &mut writer)?;
    write_verdict(stage, &mut writer)?;
    if with_trace {
        trace::write(stage, &mut writer)?;
    }
    writer.close()
}

/// The counts are spaced by hand, since people read this line.
fn stats(search: &Search) -> String {
    let stats = search.trace().stats();
    let mut fields = vec![
        format!("\"calls\": {}", stats.calls),
        format!("\"leaves\": {}", stats.leaves),
        format!("\"cutoffs\": {}", stats.cutoffs),
        format!("\"steps\": {}", stats.steps),
    ];
    if search.options.memo {
        fields.push(format!("\"table_hits\": {}", stats.table_hits));
    }
    format!("{{{}}}", fields.join(", "))
}

fn write_root_moves(search: &Search, writer: &mut Writer) -> io::Result<()> {
    let Some(root_moves) = search.root_moves(search.trace().last_step()) else {
        return Ok(());
    };
    let mut records = Vec::new();
    for (name, tally) in root_moves {
        let wins = approximate(tally.wins);
        records.push(json!({"move": name, "visits": tally.visits, "wins": wins}));
    }
    writer.list("root_moves", records.iter())
}

fn write_verdict(stage: &Stage, writer: &mut Writer) -> io::Result<()> {
    let Some(program) = stage.search.foreign() else {
        return Ok(());
    };
    writer.field("verdict", &program.verdict())?;
    writer.field("faults", &fault_records(stage, program.faults()))?;
    writer.field("doubts", &fault_records(stage, program.doubts()))
}

fn fault_records(stage: &Stage, faults: &[Fault]) -> Vec<Json> {
    let mut narrator = Narrator::new(stage);
    let mut records = Vec::new();
    for fault in faults {
        let node = narrator.node(fault.call).id;
        records.push(json!({"node": node, "step": fault.step, "kind": fault.kind}));
    }
    records
}
