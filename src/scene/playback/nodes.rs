//! One node for the page: its looks at every step, and what the reader can do with it.

use crate::game::{Player, Tree};
use crate::notation::NodeLabel;
use crate::picture::frame::Changes;
use crate::picture::marks::{Area, Point, point};
use crate::picture::playback::{Blanks, PlayedNode, WrittenLabel};
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Visit};
use crate::scene::{Placed, Purpose, Scene, Stage};
use crate::value::Value;

/// The size of the box that a student types a value in.
const VALUE_BLANK: Point = point(42.0, 22.0);
/// The width and height of the spot that a student clicks to cut an edge.
const CUT_BLANK: f64 = 26.0;

pub(super) fn paint(scene: &Scene, placed: &Placed) -> PlayedNode {
    let stage = scene.stage;
    let node = &placed.node;
    let in_drawing = |area: Area| area.shifted(placed.origin);

    let mut looks = Vec::new();
    for (step, look) in &placed.looks {
        looks.push((*step, scene.node_group(placed, look)));
    }
    let mut edge_looks = Vec::new();
    if placed.parent.is_some() {
        for (step, look) in &placed.edge_looks {
            edge_looks.push((*step, scene.edge_group(placed, look)));
        }
    }

    let parent = placed.parent.map(|parent| scene.nodes[parent].node.id);
    PlayedNode {
        id: node.id,
        parent,
        name: node.name.clone(),
        origin: placed.origin,
        shape: in_drawing(placed.metrics.shape),
        extent: in_drawing(placed.metrics.extent),
        board: placed.metrics.board.map(in_drawing),
        looks,
        edge_looks,
        clicks: clicks(stage, placed),
        folded: placed.is_folded.then(|| places_from_root(scene, placed)),
        is_leaf: node.kind != Kind::Inner && !stage.asks_estimate(node),
        written: stage
            .search
            .tree()
            .map(|tree| written_label(tree, node.id, parent)),
        blanks: (stage.purpose == Purpose::Answers).then(|| blanks(scene, placed)),
    }
}

/// Where a click on a node leads, from each step at which the search starts or starts again.
/// It stays within the iteration that the reader is in.
fn clicks(stage: &Stage, placed: &Placed) -> Changes<Option<u32>> {
    let mut clicks = Vec::new();
    for &start in [0].iter().chain(stage.restarts.iter()) {
        let is_in_iteration =
            |visit: &&Visit| visit.step() >= start && !stage.has_restarted(start, visit.step());
        // A sampled node has many visits, and the first is where it was added.
        let visit = placed.node.visits.iter().find(is_in_iteration);
        clicks.push((start, visit.map(|&visit| step_of(stage, placed, visit))));
    }
    clicks
}

/// The step that best shows what happened to a node at one visit.
fn step_of(stage: &Stage, placed: &Placed, visit: Visit) -> u32 {
    let Some(call) = visit.call() else {
        return visit.step();
    };
    // An answer from the transposition table leads to where it was searched.
    if let Some(twin) = stage.trace.twin(call) {
        return stage.trace.call(twin).returned_at;
    }
    if placed.is_folded {
        stage.trace.call(call).returned_at
    } else {
        stage.trace.call(call).called_at
    }
}

/// The places of the moves that lead from the search's root to a node.
fn places_from_root(scene: &Scene, placed: &Placed) -> Vec<usize> {
    let mut upward = Vec::new();
    let mut current = placed;
    while let Some(parent) = current.parent {
        upward.push(current.node.place);
        current = &scene.nodes[parent];
    }

    let mut places = scene.stage.focus().to_vec();
    places.extend(upward.iter().rev());
    places
}

/// What the editor's boxes show of a node.
pub(crate) fn written_label(tree: &Tree, node: u32, parent: Option<u32>) -> WrittenLabel {
    let label = NodeLabel::of(tree, node);
    let value = if label.is_unknown {
        Some("?".to_owned())
    } else {
        label.value.map(|value| value.to_string())
    };
    let is_under_chance = parent.is_some_and(|parent| tree.node(parent).player == Player::Chance);
    let is_probability = |text: &str| Value::parse_probability(text).is_ok();
    let has_named_move = label
        .move_label
        .as_deref()
        .is_some_and(|text| !is_probability(text));
    let probability = label.probability.map(|value| value.to_string().into());
    WrittenLabel {
        name: label.name.unwrap_or_default().into_owned(),
        move_label: label
            .move_label
            .or(probability)
            .unwrap_or_default()
            .into_owned(),
        is_outcome: is_under_chance && !has_named_move,
        value: value.unwrap_or_default(),
    }
}

fn blanks(scene: &Scene, placed: &Placed) -> Blanks {
    let metrics = &placed.metrics;
    let in_drawing = |area: Area| area.shifted(placed.origin);
    let value = Area::around(metrics.value_centre, VALUE_BLANK.x, VALUE_BLANK.y);
    let cut = Area::around(placed.edge.cut_centre(), CUT_BLANK, CUT_BLANK);

    let can_be_cut = placed.parent.is_some() && scene.stage.search.can_cut();
    let can_be_chosen = placed.level == 1 && scene.nodes[0].node.player != Player::Chance;
    Blanks {
        value: in_drawing(value),
        window: metrics.has_blanks.then(|| metrics.blanks().map(in_drawing)),
        cut: can_be_cut.then(|| in_drawing(cut)),
        choice: can_be_chosen.then(|| Narrator::new(scene.stage).move_text(&placed.node)),
    }
}
