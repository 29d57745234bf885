//! One node for the page: its looks at every step, and what the reader can do with it.

use crate::game::{Player, Tree};
use crate::notation::NodeLabel;
use crate::picture::marks::{Area, Point, point};
use crate::picture::playback::{Blanks, PlayedNode, WrittenLabel};
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::Kind;
use crate::scene::{Placed, Purpose, Scene, Stage};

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

    PlayedNode {
        id: node.id,
        parent: placed.parent.map(|parent| scene.nodes[parent].node.id),
        name: node.name.clone(),
        origin: placed.origin,
        shape: in_drawing(placed.metrics.shape),
        extent: in_drawing(placed.metrics.extent),
        board: placed.metrics.board.map(in_drawing),
        looks,
        edge_looks,
        step: step_on_click(stage, placed),
        folded: placed.is_folded.then(|| places_from_root(scene, placed)),
        is_leaf: node.kind != Kind::Inner,
        written: stage.search.tree().map(|tree| written_label(tree, node.id)),
        blanks: (stage.purpose == Purpose::Answers).then(|| blanks(scene, placed)),
    }
}

fn step_on_click(stage: &Stage, placed: &Placed) -> Option<u32> {
    // A sampled node leads to where it was added, which is its first call.
    let call = if stage.accumulates() {
        placed.node.calls().next()
    } else {
        placed.node.call()
    };
    let Some(call) = call else {
        return placed.node.skipped_at();
    };

    // An answer from the transposition table leads to where it was searched.
    if let Some(twin) = stage.trace.twin(call) {
        return Some(stage.trace.call(twin).returned_at);
    }
    if placed.is_folded {
        Some(stage.trace.call(call).returned_at)
    } else {
        Some(stage.trace.call(call).called_at)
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

fn written_label(tree: &Tree, node: u32) -> WrittenLabel {
    let label = NodeLabel::of(tree, node);
    let value = if label.is_unknown {
        Some("?".to_owned())
    } else {
        label.value.map(|value| value.to_string())
    };
    WrittenLabel {
        name: label.name.unwrap_or_default().into_owned(),
        move_label: label.move_label.unwrap_or_default().into_owned(),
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
