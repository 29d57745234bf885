//! What the page plays: nodes whose marks change, and steps with their words.
//!
//! The types that hold neither marks nor geometry go into the page's JSON as they are.

use std::collections::BTreeMap;

use serde::Serialize;

use super::frame::Changes;
use super::marks::{Area, Group, Point};
use super::report::{ProgramPanel, SourceLine};
use crate::lang::Notices;

pub(crate) struct Playback<'a> {
    /// The width and height, in the units of the groups.
    pub extent: Point,
    /// What a screen reader says of the drawing.
    pub description: String,
    pub relies_on: Reliance,
    pub grows_down: bool,
    /// The notes and the warnings about how the input was read.
    pub doubts: Notices,
    /// What is drawn at every step, behind the nodes.
    pub decor: Vec<Group>,
    pub nodes: Nodes<'a>,
    pub last_step: u32,
    /// The step that was asked for, which `steps` always holds.
    pub step: u32,
    /// Whether the steps missing from `steps` belong to the walk through this drawing.
    pub is_abridged: bool,
    pub steps: Vec<Step>,
    pub stack_rows: Vec<StackRow>,
    /// The pseudocode of each function that runs, by the function's key.
    pub listing: BTreeMap<&'static str, Vec<CodeLine>>,
    /// What is shown beside another program's search.
    pub program: Option<ProgramPanel>,
}

/// The nodes are most of a page, so each is painted only when it is about to be written.
pub(crate) struct Nodes<'a> {
    pub count: usize,
    /// Paints the node that has this index.
    pub paint: Box<dyn Fn(usize) -> PlayedNode + 'a>,
}

/// What a layout took from the reader's screen. The page asks for another layout when one of these
/// changes.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reliance {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_cramped: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_stepping: Option<bool>,
}

/// A node at every step. Its areas are measured from the drawing's corner, and not from its origin.
pub(crate) struct PlayedNode {
    pub id: u32,
    pub parent: Option<u32>,
    pub name: String,
    pub origin: Point,
    pub shape: Area,
    /// The area of its shape together with its name, its notes and its board.
    pub extent: Area,
    pub board: Option<Area>,
    pub looks: Changes<Group>,
    /// The looks of the edge that leads to it. The top node has none.
    pub edge_looks: Changes<Group>,
    /// The step to go to when it is clicked. It changes when the search starts again.
    pub clicks: Changes<Option<u32>>,
    /// For a folded node, the places of the moves that lead to it.
    pub folded: Option<Vec<usize>>,
    pub is_leaf: bool,
    pub written: Option<WrittenLabel>,
    pub blanks: Option<Blanks>,
}

/// What the written input says of a node, as the page's editor shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WrittenLabel {
    pub name: String,
    #[serde(rename = "move")]
    pub move_label: String,
    /// Whether its edge shows only a probability, which `move_label` then holds if it is written.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_outcome: bool,
    /// A leaf's value, or an estimate.
    pub value: String,
}

/// Where a student's answers about one node go.
pub(crate) struct Blanks {
    pub value: Area,
    /// The boxes for α and for β.
    pub window: Option<[Area; 2]>,
    /// Where to click to cut the edge that leads to the node.
    pub cut: Option<Area>,
    /// The name of the move that leads to the node, if the root's player can choose it.
    pub choice: Option<String>,
}

/// What is said and shown at one step, besides the nodes.
pub(crate) struct Step {
    pub narration: Narration,
    pub rising: Option<Rising>,
    /// What is drawn over the nodes at this step alone.
    pub overlay: Vec<Group>,
    /// Where a playout ends, which should be in view.
    pub playout_end: Option<Area>,
    pub tables: Vec<Table>,
}

/// A step's words, and where the page's buttons lead from it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Narration {
    pub number: u32,
    /// The node whose call is running.
    pub node: Option<u32>,
    /// The nodes that the words name, which the page keeps in view. Some may be folded away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub named: Vec<u32>,
    pub headline: String,
    pub detail: String,
    /// The key of the running function.
    pub function: &'static str,
    /// The roles of its lines that run.
    pub lines: Vec<&'static str>,
    /// Where another program stands in its own source.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_line: Option<SourceLine>,
    /// The index of the running call's row.
    pub stack_row: Option<usize>,
    pub counts: String,
    /// For a search that samples, the visits that each of the root's moves has had so far.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub visits: Vec<u32>,
    /// The step that "step over" leads to.
    pub over: u32,
    pub next_cut: Option<u32>,
    pub is_cut: bool,
    /// False if a drawing made for this step would be folded differently.
    pub suits: bool,
}

/// A value on its way from a child to its parent. Its group stands where it rests, between the two.
pub(crate) struct Rising {
    pub group: Group,
    /// The offset from where it rests to the child that it left.
    pub to_child: Point,
    /// The offset from where it rests to the parent that it enters.
    pub to_parent: Point,
}

/// A row of the call stack. Each points at its caller's, so a stack costs one new row a step.
#[derive(Serialize)]
pub(crate) struct StackRow {
    pub caller: Option<usize>,
    pub call: String,
    /// Each variable's name and its value.
    pub variables: Vec<(&'static str, String)>,
}

pub(crate) struct CodeLine {
    /// What the line does, so that a step can point at it.
    pub role: &'static str,
    pub indent: u8,
    /// In it, `*word*` is a keyword.
    pub text: String,
}

/// A table that the page shows beside the drawing.
#[derive(Serialize)]
pub(crate) struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<TableRow>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TableRow {
    pub cells: Vec<String>,
    /// The step that the row comes from.
    pub step: u32,
    pub is_current: bool,
}
