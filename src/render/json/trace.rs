//! The JSON's `nodes` and `events`.

use std::io;

use petgraph::graph::NodeIndex;
use serde::Serialize;
use serde_json::Value as Json;

use super::number::{Exact, approximate, utilities_of, value_of};
use super::writer::Writer;
use crate::choice::Choice;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Node};
use crate::trace::Event;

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
    utilities: Option<Vec<Exact>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mover: Option<usize>,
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

pub(super) fn write(stage: &Stage, writer: &mut Writer) -> io::Result<()> {
    let mut records = Records {
        stage,
        ids: vec![None; stage.trace.stats().calls as usize],
        narrator: Narrator::new(stage),
    };
    writer.open_list("nodes")?;
    records.write_subtree(&stage.nodes.root(), None, writer)?;
    writer.close_list()?;

    let steps = 1..=stage.trace.last_step();
    writer.list("events", steps.map(|step| records.event(step)))
}

/// Makes the records, and remembers which node each call is on.
struct Records<'a> {
    stage: &'a Stage<'a>,
    /// Each call's node, once that node is written.
    ids: Vec<Option<u32>>,
    narrator: Narrator<'a>,
}

impl Records<'_> {
    fn id_of(&mut self, call: NodeIndex) -> u32 {
        self.ids[call.index()].unwrap_or_else(|| self.narrator.node(call).id)
    }

    fn write_subtree(
        &mut self,
        node: &Node,
        parent: Option<u32>,
        writer: &mut Writer,
    ) -> io::Result<()> {
        writer.item(&self.node(node, parent))?;
        for call in node.calls() {
            self.ids[call.index()] = Some(node.id);
        }

        let nodes = self.stage.nodes;
        // A written tree goes on past the depth limit, and keeps the order that it was written in.
        let is_written = self.stage.search.tree().is_some();
        let is_past_limit = is_written && matches!(node.kind, Kind::Horizon(_));
        if !nodes.has_children(node) && !is_past_limit {
            return Ok(());
        }
        let children = nodes.children(node);
        let places = if is_written {
            children.as_written()
        } else {
            children.as_searched()
        };
        for place in places {
            let child = nodes.child(node, &children, place);
            self.write_subtree(&child, Some(node.id), writer)?;
        }
        Ok(())
    }

    fn node<'n>(&mut self, node: &'n Node, parent: Option<u32>) -> NodeRecord<'n> {
        let search = self.stage.search;
        let call = node.call();
        let bound = call.and_then(|call| search.outcome(call).bound);
        let twin = call.and_then(|call| search.trace().twin(call));
        let tally = search.final_tally(call);
        NodeRecord {
            id: node.id,
            parent,
            name: node.position.name(),
            move_label: node.move_label.as_deref(),
            player: node.player.name(),
            visited: call.is_some(),
            value: call.map_or(Json::Null, |call| value_of(search, call)),
            bound: bound.map(|bound| bound.name()),
            utilities: call.and_then(|call| utilities_of(search, call)),
            mover: node.turn.number(),
            same_as: twin.map(|twin| self.id_of(twin)),
            visits: tally.map(|tally| tally.visits),
            wins: tally.map(|tally| approximate(tally.wins)),
        }
    }

    fn event(&mut self, step: u32) -> EventRecord {
        let search = self.stage.search;
        let (event, call) = search.trace().event(step);
        let result = search.outcome(call);

        // A log that is cut short leaves calls that never returned.
        let is_unfinished = event.has_value() && event != Event::Chosen && !result.has_returned;
        let value = if event == Event::Chosen && !self.stage.lesson.proves_values() {
            Some(search.value())
        } else {
            result.value.filter(|_| event.has_value())
        };
        EventRecord {
            step,
            kind: if is_unfinished {
                "unfinished"
            } else {
                event.name()
            },
            node: self.id_of(call),
            value: value.map(Exact),
        }
    }
}
