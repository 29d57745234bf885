//! JSON: the result, then every node and every event, streamed one a line.

use std::io::{self, Write};

use petgraph::graph::NodeIndex;
use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::choice::Choice;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Node};
use crate::search::Iteration;

use crate::trace::{Event, Tally};
use crate::value::Value;

/// Rises only if a field changes its meaning; new fields may appear within a version.
const VERSION: u32 = 1;

/// A number where a reader that uses doubles gets it back digit for digit, else a string.
struct Exact(Value);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let significant = |text: &str| {
            text.trim_start_matches(['-', '0', '.'])
                .bytes()
                .filter(u8::is_ascii_digit)
                .count()
        };
        let short_decimal = || {
            self.0
                .decimal()
                .filter(|text| significant(text) <= 15)?
                .parse::<f64>()
                .ok()
        };
        match self.0.as_integer() {
            Some(integer) if integer.abs() <= 1 << 53 => serializer.serialize_i64(integer),
            _ => match short_decimal() {
                Some(decimal) => serializer.serialize_f64(decimal),
                None => serializer.collect_str(&self.0),
            },
        }
    }
}

/// Means and wins are statistics, so they are plain numbers even where that rounds them.
fn approximate(value: Value) -> Json {
    value
        .as_integer()
        .map_or_else(|| value.to_f64().into(), Json::from)
}

/// What a call returned; for a sampled node, MAX's mean reward.
fn value_of(stage: &Stage, call: NodeIndex) -> Json {
    match stage.search.mean_reward(call) {
        Some(mean) => approximate(mean),
        None => json!(stage.search.outcome(call).value.map(Exact)),
    }
}

#[derive(Serialize)]
struct IterationRecord {
    depth: u32,
    value: Exact,
    best_move: Option<String>,
    leaves: u32,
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
    value: Json,
    bound: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_as: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<Json>,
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
    writeln!(
        out,
        "{{\n  \"version\": {VERSION},\n  \"algorithm\": \"{}\",",
        search.options.algorithm.name()
    )?;
    writeln!(out, "  \"value\": {},", value_of(stage, stage.trace.root()))?;
    writeln!(
        out,
        "  \"best_move\": {},",
        serde_json::to_string(&search.best_move())?
    )?;
    writeln!(
        out,
        "  \"best_moves\": {},",
        serde_json::to_string(&search.best_moves())?
    )?;
    writeln!(
        out,
        "  \"principal_variation\": {},",
        serde_json::to_string(&search.principal_variation())?
    )?;
    write!(
        out,
        "  \"stats\": {{\"calls\": {}, \"leaves\": {}, ",
        stats.calls, stats.leaves
    )?;
    write!(
        out,
        "\"cutoffs\": {}, \"steps\": {}",
        stats.cutoffs, stats.steps
    )?;
    if search.options.memo {
        write!(out, ", \"table_hits\": {}", stats.table_hits)?;
    }
    write!(out, "}}")?;
    if search.options.deepen {
        let record = |Iteration {
                          depth,
                          value,
                          best_move,
                          leaves,
                      }| IterationRecord {
            depth,
            value: Exact(value),
            best_move,
            leaves,
        };
        write_list(
            "iterations",
            search.iterations().into_iter().map(record),
            out,
        )?;
    }
    let root_moves = search.root_moves(stats.steps);
    if let Some(root_moves) = root_moves {
        let record = |(name, tally): (String, Tally)| json!({"move": name, "visits": tally.visits, "wins": approximate(tally.wins)});
        write_list("root_moves", root_moves.into_iter().map(record), out)?;
    }
    if let Some(faults) = search.faults() {
        let mut narrator = Narrator::new(stage);
        let faults = faults
            .iter()
            .map(|fault| json!({"node": narrator.node(fault.call).id, "step": fault.step, "kind": fault.kind}));
        write!(out, ",\n  \"faults\": {}", faults.collect::<Json>())?;
    }
    if with_trace {
        let mut ids = Ids {
            known: vec![None; stats.calls as usize],
            narrator: Narrator::new(stage),
        };
        write!(out, ",\n  \"nodes\": [")?;
        write_nodes(stage, &stage.nodes.root(), None, &mut ids, out)?;
        write!(out, "\n  ],\n  \"events\": [")?;
        for (step, (event, call)) in (1..).zip(stage.trace.events()) {
            let (outcome, has_value) = (search.outcome(call), event.has_value());
            let kind = if outcome.has_returned || !has_value || event == Event::Chosen {
                event.name()
            } else {
                "unfinished"
            };
            let value = match event {
                Event::Chosen if !stage.lesson.proves_values() => Some(Exact(search.value())),
                _ if has_value => outcome.value.map(Exact),
                _ => None,
            };
            write_item(
                &EventRecord {
                    step,
                    kind,
                    node: ids.of(call),
                    value,
                },
                step == 1,
                out,
            )?;
        }
        write!(out, "\n  ]")?;
    }
    writeln!(out, "\n}}")
}

fn write_list(
    name: &str,
    items: impl Iterator<Item = impl Serialize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, ",\n  \"{name}\": [")?;
    items
        .enumerate()
        .try_for_each(|(index, item)| write_item(&item, index == 0, out))?;
    write!(out, "\n  ]")
}

fn write_item(item: &impl Serialize, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(if is_first { b"\n    " } else { b",\n    " })?;
    out.write_all(&serde_json::to_vec(item)?)
}

/// Each call's node.
struct Ids<'a> {
    /// By call, for the nodes that are written so far.
    known: Vec<Option<u32>>,
    narrator: Narrator<'a>,
}

impl Ids<'_> {
    fn of(&mut self, call: NodeIndex) -> u32 {
        self.known[call.index()].unwrap_or_else(|| self.narrator.node(call).id)
    }
}

fn write_nodes(
    stage: &Stage,
    node: &Node,
    parent: Option<u32>,
    ids: &mut Ids,
    out: &mut dyn Write,
) -> io::Result<()> {
    let outcome = node.call().map(|call| stage.search.outcome(call));
    let tally = stage.search.final_tally(node.call());
    let record = NodeRecord {
        id: node.id,
        parent,
        name: node.position.name(),
        move_label: node.move_label.as_deref(),
        player: node.player.name(),
        visited: node.call().is_some(),
        value: node.call().map_or(Json::Null, |call| value_of(stage, call)),
        same_as: node
            .call()
            .and_then(|call| stage.trace.twin(call))
            .map(|twin| ids.of(twin)),
        visits: tally.map(|tally| tally.visits),
        wins: tally.map(|tally| approximate(tally.wins)),
        bound: outcome
            .and_then(|outcome| outcome.bound)
            .map(|bound| bound.name()),
    };
    write_item(&record, parent.is_none(), out)?;
    for call in node.calls() {
        ids.known[call.index()] = Some(node.id);
    }
    let is_written = stage.search.tree().is_some();
    if !(stage.nodes.has_children(node) || (is_written && matches!(node.kind, Kind::Horizon(_)))) {
        return Ok(());
    }
    let children = stage.nodes.children(node);
    let places = if is_written {
        children.as_written()
    } else {
        children.as_searched()
    };
    places.into_iter().try_for_each(|place| {
        write_nodes(
            stage,
            &stage.nodes.child(node, &children, place),
            Some(node.id),
            ids,
            out,
        )
    })
}
