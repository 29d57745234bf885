//! What the page says and shows beside the tree at each step.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::{Box4, box4};
use crate::render::pictures::svg::Svg;
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Placed, Purpose, Scene, Stage};
use crate::search::lessons::lesson::Table;
use crate::trace::Event;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Script {
    steps: Vec<Step>,
    /// Rows of the call stack. Each points at its caller's, so a stack costs one new row a step.
    stack_rows: Vec<StackRow>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    number: u32,
    /// The node whose call is running.
    node: Option<u32>,
    /// The child whose value it is receiving.
    #[serde(skip_serializing_if = "Option::is_none")]
    child: Option<u32>,
    headline: String,
    detail: String,
    function: &'static str,
    lines: Vec<&'static str>,
    stack_row: Option<usize>,
    counts: String,
    /// Where "step over" leads.
    over: u32,
    next_cut: Option<u32>,
    is_cut: bool,
    /// False if a drawing made for this step would fold the tree differently.
    suits: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rising: Option<Rising>,
    /// SVG that is drawn over the tree at this step alone.
    #[serde(skip_serializing_if = "String::is_empty")]
    overlay: String,
    /// Where a playout ends, which should be in view.
    #[serde(skip_serializing_if = "Option::is_none")]
    playout_end: Option<Box4>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<Table>,
}

#[derive(Serialize)]
struct Rising {
    svg: String,
    /// From where the value rests, back to the child that it left.
    from: [i32; 2],
    /// And on to the parent that it enters.
    to: [i32; 2],
}

#[derive(Serialize)]
struct StackRow {
    caller: Option<usize>,
    call: String,
    variables: Vec<(&'static str, String)>,
}

struct Writer<'a> {
    stage: &'a Stage<'a>,
    narrator: Narrator<'a>,
    stack_rows: Vec<StackRow>,
    /// The caller's row while each call runs.
    caller_rows: BTreeMap<NodeIndex, usize>,
}

impl Script {
    pub fn new(scene: &Scene, svg: &Svg) -> Self {
        let stage = scene.stage;
        let mut numbers = if stage.purpose == Purpose::Answers {
            vec![0]
        } else {
            stage.drawn_steps()
        };
        if let Err(place) = numbers.binary_search(&stage.step) {
            numbers.insert(place, stage.step);
        }
        let mut writer = Writer {
            stage,
            narrator: Narrator::new(stage),
            stack_rows: Vec::new(),
            caller_rows: BTreeMap::new(),
        };
        let calls = scene
            .edges()
            .iter()
            .flat_map(|placed| placed.node.calls().map(move |call| (placed, call)));
        let received: BTreeMap<u32, (&Placed, NodeIndex)> = calls
            .map(|sent| (stage.trace.call(sent.1).received_at(), sent))
            .filter(|&(step, _)| {
                step <= stage.trace.last_step() && stage.trace.event(step).0 == Event::Received
            })
            .collect();
        let rising = |&(placed, call): &(&Placed, NodeIndex)| {
            let mut text = String::new();
            svg.group(&scene.rising_group(placed, call), &mut text);
            let rest = placed.origin + placed.edge.rising_centre();
            let [from, to] = [placed, &scene.nodes[placed.parent?]].map(|end| {
                let offset = end.origin + end.metrics.shape.centre() - rest;
                [offset.x as i32, offset.y as i32]
            });
            Some(Rising {
                svg: text,
                from,
                to,
            })
        };
        let step = |number: u32| Step {
            rising: received.get(&number).and_then(rising),
            overlay: scene
                .iteration_groups(number)
                .iter()
                .map(|group| svg.group_text(group))
                .collect(),
            playout_end: scene
                .playout_ends(number)
                .map(|(_, end)| box4(end.metrics.extent.shifted(end.origin))),
            ..writer.step(number)
        };
        let steps = numbers.into_iter().map(step).collect();
        Self {
            steps,
            stack_rows: writer.stack_rows,
        }
    }

    pub fn runs(&self, function: &str) -> bool {
        self.steps.iter().any(|step| step.function == function)
    }
}

impl Writer<'_> {
    fn step(&mut self, number: u32) -> Step {
        let trace = self.stage.trace;
        let event = (number > 0).then(|| trace.event(number).0);
        let running = event
            .filter(|&event| event != Event::Chosen)
            .map(|_| trace.running(number));
        let told = self.narrator.tell(number);
        let tables = [
            self.narrator.table(number),
            self.stage.lesson.page_table(number, &mut self.narrator),
        ];
        Step {
            number,
            node: running.map(|call| self.narrator.node(call).id),
            child: (event == Some(Event::Received))
                .then(|| self.narrator.node(trace.event(number).1).id),
            headline: told.headline,
            detail: told.detail,
            function: told.function,
            lines: told.lines,
            stack_row: running.map(|_| self.stack_row(number)),
            counts: self.stage.counts(number),
            over: self.over(number),
            next_cut: trace.next_cut(number),
            is_cut: event == Some(Event::Cut),
            suits: self.stage.suits(number),
            rising: None,
            overlay: String::new(),
            playout_end: None,
            tables: tables.into_iter().flatten().collect(),
        }
    }

    /// Past the call that has just started, or else past the next one, to where its value arrives.
    fn over(&self, number: u32) -> u32 {
        let trace = self.stage.trace;
        if let Some(step) = self.stage.lesson.step_over(number) {
            return step;
        }
        let starts_call = |step: u32| {
            let (event, call) = (2..=trace.last_step())
                .contains(&step)
                .then(|| trace.event(step))?;
            matches!(event, Event::Called | Event::LeafRead | Event::TableHit)
                .then(|| trace.call(call).received_at())
        };
        starts_call(number)
            .or_else(|| starts_call(number + 1))
            .unwrap_or(number + 1)
            .min(trace.last_step())
    }

    /// The row of the call that runs at a step.
    fn stack_row(&mut self, step: u32) -> usize {
        let (trace, call) = (self.stage.trace, self.stage.trace.running(step));
        let caller = trace.parent(call).map(|_| {
            let row = self
                .caller_rows
                .get(&call)
                .copied()
                .unwrap_or_else(|| self.stack_row(trace.call(call).called_at - 1));
            *self.caller_rows.entry(call).or_insert(row)
        });
        let text = self.stage.call_text(&self.narrator.node(call));
        self.stack_rows.push(StackRow {
            caller,
            call: text,
            variables: self.stage.lesson.variables(step),
        });
        self.stack_rows.len() - 1
    }
}
