//! A playback as the page's script reads it: JSON, with SVG for marks and whole numbers for areas.
//!
//! The fields are those of [`crate::picture::playback`], which says what each means.
//! `templates/page/types.d.ts` describes the same data to the script.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::lang::{Severity, texts_of};
use crate::picture::figure::Figure;
use crate::picture::frame::{Changes, Frame};
use crate::picture::marks::{Area, Group, Point};
use crate::picture::playback::{
    Blanks, CodeLine, Narration, Nodes, Playback, PlayedNode, Reliance, Rising, StackRow, Step,
    Table, WrittenLabel,
};
use crate::picture::report::ProgramPanel;
use crate::picture::style::SMALLEST_TEXT;
use crate::render::pictures::svg::{self, Svg};

/// An area's left, top, width and height.
pub(crate) type Box4 = [i32; 4];

pub(crate) fn box4(area: Area) -> Box4 {
    let size = area.size();
    [area.min.x, area.min.y, size.x, size.y].map(|length| length.round() as i32)
}

/// One moment, for a reader without JavaScript.
#[derive(Default, Serialize)]
pub(crate) struct Still {
    /// The moment's SVG, which takes its colours from the page.
    pub figure: String,
    pub sentence: String,
}

impl Still {
    pub fn of(figure: &dyn Figure, frame: &Frame, sentence: String) -> Self {
        let svg = Svg::with_classes();
        Self {
            figure: svg::collect(|out| svg.write_figure(figure, frame, out)),
            sentence,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Drawing<'a> {
    width: i32,
    height: i32,
    description: String,
    /// The size of the smallest text, which the page keeps readable.
    smallest_text: f64,
    relies_on: Reliance,
    grows_down: bool,
    /// What the game is, who MAX is, and what the values mean.
    about: String,
    /// The conventions, for an exercise.
    instructions: String,
    /// The warnings about how the input was read.
    doubts: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    decor: String,
    #[serde(serialize_with = "paint_each_node")]
    nodes: Nodes<'a>,
    last_step: u32,
    step: u32,
    is_abridged: bool,
    steps: Vec<StepJson>,
    stack_rows: Vec<StackRow>,
    listing: BTreeMap<&'static str, Vec<CodeLine>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<ProgramPanel>,
}

impl<'a> From<Playback<'a>> for Drawing<'a> {
    fn from(playback: Playback<'a>) -> Self {
        let svg = Svg::with_classes();
        let steps = playback.steps.into_iter();
        Self {
            width: playback.extent.x as i32,
            height: playback.extent.y as i32,
            description: playback.description,
            smallest_text: SMALLEST_TEXT,
            relies_on: playback.relies_on,
            grows_down: playback.grows_down,
            about: String::new(),
            instructions: String::new(),
            doubts: texts_of(&playback.doubts, Severity::Warning),
            notes: texts_of(&playback.doubts, Severity::Note),
            decor: svg.groups_text(&playback.decor),
            nodes: playback.nodes,
            last_step: playback.last_step,
            step: playback.step,
            is_abridged: playback.is_abridged,
            steps: steps.map(|step| StepJson::new(step, &svg)).collect(),
            stack_rows: playback.stack_rows,
            listing: playback.listing,
            program: playback.program,
        }
    }
}

impl Drawing<'_> {
    pub fn with_about(self, about: String) -> Self {
        Self { about, ..self }
    }

    pub fn with_instructions(self, instructions: String) -> Self {
        Self {
            instructions,
            ..self
        }
    }
}

/// The script reads a line of code as an array.
impl Serialize for CodeLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.role, self.indent, &self.text).serialize(serializer)
    }
}

/// Paints the nodes one at a time as they are written, since together they are most of a page.
fn paint_each_node<S: Serializer>(nodes: &Nodes, serializer: S) -> Result<S::Ok, S::Error> {
    let svg = Svg::with_classes();
    let painted = (0..nodes.count).map(&nodes.paint);
    serializer.collect_seq(painted.map(|node| NodeJson::new(node, &svg)))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NodeJson {
    id: u32,
    parent: Option<u32>,
    name: String,
    /// Its x and y in tenths of a unit, which is as fine as the SVG's coordinates are.
    origin: [i32; 2],
    shape: Box4,
    extent: Box4,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Box4>,
    looks: Changes<String>,
    edge_looks: Changes<String>,
    clicks: Changes<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    folded: Option<Vec<usize>>,
    is_leaf: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<WrittenLabel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blanks: Option<BlanksJson>,
}

impl NodeJson {
    fn new(node: PlayedNode, svg: &Svg) -> Self {
        let tenths = |length: f64| (length * 10.0).round() as i32;
        Self {
            id: node.id,
            parent: node.parent,
            name: node.name,
            origin: [tenths(node.origin.x), tenths(node.origin.y)],
            shape: box4(node.shape),
            extent: box4(node.extent),
            board: node.board.map(box4),
            looks: looks_as_svg(&node.looks, svg),
            edge_looks: looks_as_svg(&node.edge_looks, svg),
            clicks: node.clicks,
            folded: node.folded,
            is_leaf: node.is_leaf,
            written: node.written,
            blanks: node.blanks.map(BlanksJson::new),
        }
    }
}

/// Each look is only what goes inside its group, since the script makes the group's element.
fn looks_as_svg(looks: &Changes<Group>, svg: &Svg) -> Changes<String> {
    let mut texts = Vec::with_capacity(looks.len());
    for (step, group) in looks {
        let mut text = String::new();
        svg.content(group, &mut text);
        texts.push((*step, text));
    }
    texts
}

#[derive(Serialize)]
struct BlanksJson {
    value: Box4,
    window: Option<[Box4; 2]>,
    cut: Option<Box4>,
    choice: Option<String>,
}

impl BlanksJson {
    fn new(blanks: Blanks) -> Self {
        Self {
            value: box4(blanks.value),
            window: blanks.window.map(|areas| areas.map(box4)),
            cut: blanks.cut.map(box4),
            choice: blanks.choice,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepJson {
    #[serde(flatten)]
    narration: Narration,
    #[serde(skip_serializing_if = "Option::is_none")]
    rising: Option<RisingJson>,
    #[serde(skip_serializing_if = "String::is_empty")]
    overlay: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    playout_end: Option<Box4>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<Table>,
}

impl StepJson {
    fn new(step: Step, svg: &Svg) -> Self {
        Self {
            narration: step.narration,
            rising: step.rising.map(|rising| RisingJson::new(rising, svg)),
            overlay: svg.groups_text(&step.overlay),
            playout_end: step.playout_end.map(box4),
            tables: step.tables,
        }
    }
}

#[derive(Serialize)]
struct RisingJson {
    svg: String,
    from: [i32; 2],
    to: [i32; 2],
}

impl RisingJson {
    fn new(rising: Rising, svg: &Svg) -> Self {
        let whole = |offset: Point| [offset.x as i32, offset.y as i32];
        Self {
            svg: svg.groups_text(&[rising.group]),
            from: whole(rising.to_child),
            to: whole(rising.to_parent),
        }
    }
}
