//! What the page plays: each node's SVG as it changes, and what to say at each step.
//! `templates/page/types.d.ts` describes the same data to the script.

mod screen;
mod steps;

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::game::{Player, Tree};
use crate::notation::{self, NodeLabel};
use crate::picture::marks::{Area, Group};
use crate::picture::style::SMALLEST_TEXT;
use crate::render::pictures::svg::{self, Svg};
use crate::scene::frames::Frame;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::Kind;
use crate::scene::{Changes, Placed, Purpose, Scene, Stage, View};
use crate::search::lessons::lesson::Function;
pub(crate) use screen::Screen;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Drawing<'a> {
    width: i32,
    height: i32,
    description: String,
    /// The size of the smallest text, which the page keeps readable.
    smallest_text: f64,
    relies_on: screen::Reliance,
    grows_down: bool,
    /// What the game is, who MAX is, and what the values mean.
    about: String,
    /// The conventions, for an exercise.
    instructions: String,
    doubts: Vec<String>,
    decor: String,
    #[serde(serialize_with = "each_node")]
    nodes: Scene<'a>,
    last_step: u32,
    /// The step that was asked for, which `steps` always holds.
    step: u32,
    /// Whether the steps missing from `steps` belong to the walk through this drawing.
    is_abridged: bool,
    #[serde(flatten)]
    script: steps::Script,
    listing: BTreeMap<&'static str, Vec<(&'static str, u8, String)>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DrawnNode {
    id: u32,
    parent: Option<u32>,
    name: String,
    /// In tenths, like the SVG.
    origin: [i32; 2],
    shape: Box4,
    /// With its name, its notes and its board.
    extent: Box4,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Box4>,
    looks: Changes<String>,
    edge_looks: Changes<String>,
    /// The step to go to when it is clicked.
    step: Option<u32>,
    /// For a folded node, the places of the moves that lead to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    folded: Option<Vec<usize>>,
    is_leaf: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<WrittenLabel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blanks: Option<Blanks>,
}

/// A view without what the page shows outside its drawing.
pub(crate) fn bare(view: &View) -> View {
    View {
        title: None,
        code: false,
        counts: false,
        hide_table: true,
        ..view.clone()
    }
}

/// What a written tree says of a node, as its editor shows it.
#[derive(Serialize)]
struct WrittenLabel {
    name: String,
    r#move: String,
    /// A leaf's value, or an estimate.
    value: String,
}

/// One moment, for a reader without JavaScript.
#[derive(Default, Serialize)]
pub(crate) struct Still {
    pub figure: String,
    pub sentence: String,
}

impl Still {
    pub fn new(stage: &Stage, moment: u32) -> Self {
        let (scene, frame) = (
            Scene::new(stage, &[]),
            Frame {
                moment,
                caption: None,
            },
        );
        let figure = svg::collect(|out| svg::write_with(&Svg::with_classes(), &scene, &frame, out));
        Self {
            figure,
            sentence: Narrator::new(stage).tell(moment).sentence(),
        }
    }
}

/// Where a student's answers go.
#[derive(Serialize)]
struct Blanks {
    value: Box4,
    window: Option<[Box4; 2]>,
    cut: Option<Box4>,
    /// If the root's player can choose this node, the move's name.
    choice: Option<String>,
}

/// Left, top, width and height.
pub(crate) type Box4 = [i32; 4];

pub(crate) fn box4(area: Area) -> Box4 {
    [area.min.x, area.min.y, area.size().x, area.size().y].map(|length| length.round() as i32)
}

fn content(svg: &Svg, group: &Group) -> String {
    let mut text = String::new();
    svg.content(group, &mut text);
    text
}

impl<'a> Drawing<'a> {
    pub fn new(stage: &'a Stage<'a>, screen: Screen) -> Self {
        let ((scene, relies_on), svg) = (screen.lay_out(stage), Svg::with_classes());
        let (view, script) = (stage.view, steps::Script::new(&scene, &svg));
        let functions = stage
            .lesson
            .listing()
            .into_iter()
            .filter(|function| script.runs(function.key));
        let lines = |function: Function| {
            function
                .lines
                .into_iter()
                .map(|line| (line.role, line.indent, line.text))
                .collect()
        };
        Self {
            width: scene.width as i32,
            height: scene.height as i32,
            description: svg::description(&scene),
            smallest_text: SMALLEST_TEXT,
            relies_on,
            grows_down: scene.nodes[0].metrics.form.is_down(),
            about: String::new(),
            instructions: String::new(),
            doubts: stage
                .search
                .tree()
                .map(|tree| notation::doubts(tree, view.lang))
                .unwrap_or_default(),
            decor: scene
                .lasting_groups()
                .map(|group| svg.group_text(&group))
                .collect(),
            nodes: scene,
            last_step: stage.trace.last_step(),
            step: stage.step,
            is_abridged: stage.is_partial() && stage.shows_every_step(),
            listing: functions
                .map(|function| (function.key, lines(function)))
                .collect(),
            script,
        }
    }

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

fn written_label(tree: &Tree, node: u32) -> WrittenLabel {
    let label = NodeLabel::of(tree, node);
    let value = label.value.map(|value| value.to_string());
    WrittenLabel {
        name: label.name.unwrap_or_default().into_owned(),
        r#move: label.move_label.unwrap_or_default().into_owned(),
        value: if label.is_unknown {
            "?".to_owned()
        } else {
            value.unwrap_or_default()
        },
    }
}

/// Painted one at a time as they are written, since together they are most of a page.
fn each_node<S: Serializer>(scene: &Scene, serializer: S) -> Result<S::Ok, S::Error> {
    let svg = Svg::with_classes();
    serializer.collect_seq(
        scene
            .nodes
            .iter()
            .map(|placed| drawn_node(scene, placed, &svg)),
    )
}

fn drawn_node(scene: &Scene, placed: &Placed, svg: &Svg) -> DrawnNode {
    let (node, stage) = (&placed.node, scene.stage);
    let edge_looks = if placed.parent.is_some() {
        &placed.edge_looks[..]
    } else {
        &[]
    }
    .iter();
    // An answer from the table leads to where it was searched, and a sampled node to where it was added.
    let call = if stage.accumulates() {
        node.calls().next()
    } else {
        node.call()
    };
    let twin = call
        .and_then(|call| stage.trace.twin(call))
        .map(|twin| stage.trace.call(twin).returned_at);
    let call = call.map(|call| stage.trace.call(call));
    let folded = placed.is_folded.then(|| {
        let line = std::iter::successors(Some(placed), |placed| Some(&scene.nodes[placed.parent?]));
        let mut places: Vec<usize> = line
            .filter(|placed| placed.parent.is_some())
            .map(|placed| placed.node.place)
            .collect();
        places.extend(stage.focus().iter().rev());
        places.reverse();
        places
    });
    DrawnNode {
        id: node.id,
        parent: placed.parent.map(|parent| scene.nodes[parent].node.id),
        name: node.name.clone(),
        origin: [placed.origin.x, placed.origin.y].map(|length| (length * 10.0).round() as i32),
        shape: box4(placed.metrics.shape.shifted(placed.origin)),
        extent: box4(placed.metrics.extent.shifted(placed.origin)),
        board: placed
            .metrics
            .board
            .map(|area| box4(area.shifted(placed.origin))),
        looks: placed
            .looks
            .iter()
            .map(|(step, look)| (*step, content(svg, &scene.node_group(placed, look))))
            .collect(),
        edge_looks: edge_looks
            .map(|(step, look)| (*step, content(svg, &scene.edge_group(placed, look))))
            .collect(),
        step: twin
            .or(call.map(|call| {
                if placed.is_folded {
                    call.returned_at
                } else {
                    call.called_at
                }
            }))
            .or(node.skipped_at()),
        folded,
        is_leaf: node.kind != Kind::Inner,
        written: stage.search.tree().map(|tree| written_label(tree, node.id)),
        blanks: (stage.purpose == Purpose::Answers).then(|| blanks(scene, placed)),
    }
}

fn blanks(scene: &Scene, placed: &Placed) -> Blanks {
    let (metrics, origin) = (placed.metrics, placed.origin);
    let placed_box = |area: Area| box4(area.shifted(origin));
    let cut = Area::around(placed.edge.cut_centre(), 26.0, 26.0);
    let is_choice = placed.level == 1 && scene.nodes[0].node.player != Player::Chance;
    Blanks {
        value: placed_box(Area::around(metrics.value_centre, 42.0, 22.0)),
        window: metrics.has_blanks.then(|| metrics.blanks().map(placed_box)),
        cut: (placed.parent.is_some() && scene.stage.search.can_cut()).then(|| placed_box(cut)),
        choice: is_choice.then(|| Narrator::new(scene.stage).move_text(&placed.node)),
    }
}
