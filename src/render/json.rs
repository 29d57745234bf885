//! JSON: the result, then every node and every event, streamed one a line.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::choice::Choice;
use crate::scene::Stage;
use crate::scene::narrate::Narrator;
use crate::scene::node::{Kind, Node};
use crate::trace::Event;
use crate::value::Value;

/// Rises only if a field changes its meaning; new fields may appear within a version.
const VERSION: u32 = 1;

/// A number where a reader that uses doubles gets it back digit for digit, else a string.
struct Exact(Value);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let significant =
            |text: &str| text.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
        let short_decimal = || self.0.decimal().filter(|text| significant(text) <= 15)?.parse::<f64>().ok();
        match self.0.as_integer() {
            Some(integer) if integer.abs() <= 1 << 53 => serializer.serialize_i64(integer),
            _ => match short_decimal() {
                Some(decimal) => serializer.serialize_f64(decimal),
                None => serializer.collect_str(&self.0),
            },
        }
    }
}

#[derive(Serialize)]
struct NodeRecord<'a> {
    id: u32,
    parent: Option<u32>,
    name: Option<String>,
    #[serde(rename = "move")]
    move_label: Option<&'a str>,
    player: &'static str,
    visited: bool,
    value: Option<Exact>,
    bound: Option<&'static str>,
}

#[derive(Serialize)]
struct EventRecord {
    step: u32,
    #[serde(rename = "type")]
    kind: &'static str,
    node: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Exact>,
}

pub(super) fn write(stage: &Stage, with_trace: bool, out: &mut dyn Write) -> io::Result<()> {
    let (search, stats) = (stage.search, stage.trace.stats());
    writeln!(out, "{{\n  \"version\": {VERSION},\n  \"algorithm\": \"{}\",", search.options.algorithm.name())?;
    writeln!(out, "  \"value\": {},", serde_json::to_string(&search.outcome(stage.trace.root()).value.map(Exact))?)?;
    writeln!(out, "  \"best_move\": {},", serde_json::to_string(&search.best_move())?)?;
    writeln!(out, "  \"best_moves\": {},", serde_json::to_string(&search.best_moves())?)?;
    writeln!(out, "  \"principal_variation\": {},", serde_json::to_string(&search.principal_variation())?)?;
    write!(out, "  \"stats\": {{\"calls\": {}, \"leaves\": {}, ", stats.calls, stats.leaves)?;
    write!(out, "\"cutoffs\": {}, \"steps\": {}}}", stats.cutoffs, stats.steps)?;
    if let Some(faults) = search.faults() {
        let mut narrator = Narrator::new(stage);
        let faults = faults
            .iter()
            .map(|fault| json!({"node": narrator.node(fault.call).id, "step": fault.step, "kind": fault.kind}));
        write!(out, ",\n  \"faults\": {}", faults.collect::<serde_json::Value>())?;
    }
    if with_trace {
        let mut ids = vec![0; stats.calls as usize];
        write!(out, ",\n  \"nodes\": [")?;
        write_nodes(stage, &stage.nodes.root(), None, &mut ids, out)?;
        write!(out, "\n  ],\n  \"events\": [")?;
        for (step, (event, call)) in (1..).zip(stage.trace.events()) {
            let (outcome, has_value) = (search.outcome(call), !matches!(event, Event::Called | Event::Cut));
            let kind =
                if outcome.has_returned || !has_value || event == Event::Chosen { event.name() } else { "unfinished" };
            let value = if has_value { outcome.value.map(Exact) } else { None };
            write_item(&EventRecord { step, kind, node: ids[call.index()], value }, step == 1, out)?;
        }
        write!(out, "\n  ]")?;
    }
    writeln!(out, "\n}}")
}

fn write_item(item: &impl Serialize, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(if is_first { b"\n    " } else { b",\n    " })?;
    out.write_all(&serde_json::to_vec(item)?)
}

/// `ids` receives each call's node.
fn write_nodes(
    stage: &Stage,
    node: &Node,
    parent: Option<u32>,
    ids: &mut [u32],
    out: &mut dyn Write,
) -> io::Result<()> {
    let outcome = node.call().map(|call| stage.search.outcome(call));
    let record = NodeRecord {
        id: node.id,
        parent,
        name: node.position.name(),
        move_label: node.move_label.as_deref(),
        player: node.player.name(),
        visited: node.call().is_some(),
        value: outcome.and_then(|outcome| outcome.value).map(Exact),
        bound: outcome.and_then(|outcome| outcome.bound).map(|bound| bound.name()),
    };
    write_item(&record, parent.is_none(), out)?;
    for call in node.calls() {
        ids[call.index()] = node.id;
    }
    let is_written = stage.search.tree().is_some();
    if !(stage.nodes.has_children(node) || (is_written && matches!(node.kind, Kind::Horizon(_)))) {
        return Ok(());
    }
    let children = stage.nodes.children(node);
    let places = if is_written { children.as_written() } else { children.as_searched() };
    places
        .into_iter()
        .try_for_each(|place| write_nodes(stage, &stage.nodes.child(node, &children, place), Some(node.id), ids, out))
}
