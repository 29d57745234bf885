//! The horizon: a dashed line just past the level where a depth limit stops the search.

use crate::lang::phrases;
use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::layout::form::Form;
use crate::scene::stage::node::Kind;
use crate::scene::{Placed, Purpose, Stage};
use crate::trace::Ending;

/// The space between the nodes and the line.
const GAP_TO_NODES: f64 = 8.0;
/// The space between the line and a label.
const GAP_TO_LABEL: f64 = 5.0;
/// The line is never shorter than this, with its labels, however narrow the tree is.
const LEAST_LENGTH: f64 = 96.0;
/// The line is labelled with its depth too if it is at least this long.
const LENGTH_FOR_DEPTH: f64 = 240.0;

phrases! {
    horizon()
        = "horizon"
        | "horizon";
    horizon_depth(depth)
        = "depth {depth}"
        | "profondeur {depth}";
}

/// Whether the search, or one of its iterations, takes an estimate at this node.
fn stops_at(stage: &Stage, placed: &Placed) -> bool {
    let is_estimated = |call| stage.trace.call(call).ending == Ending::DepthLimit;
    matches!(placed.node.kind, Kind::Horizon(_)) || placed.node.calls().any(is_estimated)
}

/// The depth that the horizon has at a step, if the figure is to show it.
fn depth_at(stage: &Stage, step: u32) -> Option<u32> {
    if stage.purpose != Purpose::Figure {
        return None;
    }
    stage.search.depth_limit_at(step)
}

fn last_level(nodes: &[Placed]) -> usize {
    nodes.iter().map(|placed| placed.level).max().unwrap_or(0)
}

/// How far the line and its labels reach past the nodes of the last level.
fn band(stage: &Stage, form: Form) -> f64 {
    if form.is_down() {
        GAP_TO_NODES + Style::Note.font().size / 2.0
    } else {
        GAP_TO_NODES + GAP_TO_LABEL + Style::Note.width(&stage.view.lang.horizon())
    }
}

/// Makes the nodes of the last level claim the space for a horizon that lies past them. One that
/// lies between two levels needs none, since it crosses the edges.
pub(crate) fn reserve_space(stage: &Stage, nodes: &mut [Placed]) {
    if depth_at(stage, stage.step).is_none() {
        return;
    }
    let level = last_level(nodes);
    let mut last: Vec<&mut Placed> = nodes.iter_mut().collect();
    last.retain(|placed| placed.level == level);
    if !last.iter().any(|placed| stops_at(stage, placed)) {
        return;
    }

    let half_share = LEAST_LENGTH / last.len() as f64 / 2.0;
    for placed in last {
        let form = placed.metrics.form;
        let extent = &mut placed.metrics.extent;
        let far = form.turned(extent.max).y + band(stage, form);
        *extent = extent.union(Area {
            min: form.turned(point(-half_share, far)),
            max: form.turned(point(half_share, far)),
        });
    }
}

/// The horizon at a step, or nothing if no drawn node lies on it. `row_names` are the marks that
/// stand beside the tree.
pub(crate) fn paint(stage: &Stage, nodes: &[Placed], row_names: &[Mark], step: u32) -> Vec<Mark> {
    let Some(depth) = depth_at(stage, step) else {
        return Vec::new();
    };
    let is_on_horizon = |placed: &&Placed| placed.node.depth == depth && stops_at(stage, placed);
    let Some(example) = nodes.iter().find(is_on_horizon) else {
        return Vec::new();
    };

    let form = example.metrics.form;
    let level = nodes.iter().filter(|placed| placed.level == example.level);
    let level_ends = level.map(|placed| form.turned(extent(placed).max).y);
    let mut along = level_ends.fold(f64::MIN, f64::max) + GAP_TO_NODES;
    let is_last = example.level == last_level(nodes);
    if is_last {
        along -= band(stage, form);
    }

    let mut taken: Vec<Area> = nodes.iter().map(extent).collect();
    taken.extend(row_names.iter().map(Mark::area));
    let whole = taken.iter().copied().fold(extent(example), Area::union);
    let line = Line {
        from: form.turned(point(form.turned(whole.min).x, along)),
        to: form.turned(point(form.turned(whole.max).x, along)),
        // Past the last level, all the space was reserved for the line.
        taken: if is_last { Vec::new() } else { taken },
    };

    let lang = stage.view.lang;
    if form.is_down() {
        line.with_labels_at_its_ends(&lang.horizon(), &lang.horizon_depth(depth))
    } else {
        line.with_label_beside(&lang.horizon())
    }
}

/// The area of all that a node ever draws, in the scene.
fn extent(placed: &Placed) -> Area {
    placed.metrics.extent.shifted(placed.origin)
}

struct Line {
    from: Point,
    to: Point,
    /// The areas that a label must not cover.
    taken: Vec<Area>,
}

impl Line {
    /// A label, unless it would cover something.
    fn label(&self, at: Point, anchor: Anchor, text: &str) -> Option<Mark> {
        let label = Style::Note.text(at, anchor, text);
        let area = label.area();
        let is_free = !self.taken.iter().any(|taken| taken.meets(area));
        is_free.then_some(label)
    }

    /// A level line, which stops short of its labels.
    fn with_labels_at_its_ends(mut self, name: &str, depth: &str) -> Vec<Mark> {
        let mut marks = Vec::new();
        let is_long = self.to.x - self.from.x >= LENGTH_FOR_DEPTH;
        if let Some(label) = self.label(self.from, Anchor::Start, name) {
            self.from.x = label.area().max.x + GAP_TO_LABEL;
            marks.push(label);
        }
        if is_long && let Some(label) = self.label(self.to, Anchor::End, depth) {
            self.to.x = label.area().min.x - GAP_TO_LABEL;
            marks.push(label);
        }
        marks.push(Style::Horizon.line(self.from, self.to));
        marks
    }

    /// An upright line, with a label beside its top or else beside its foot.
    fn with_label_beside(self, name: &str) -> Vec<Mark> {
        let half_text = Style::Note.font().size / 2.0;
        let top_right = self.from + point(GAP_TO_LABEL, half_text);
        let foot_left = self.to - point(GAP_TO_LABEL, half_text);
        let label = self
            .label(top_right, Anchor::Start, name)
            .or_else(|| self.label(foot_left, Anchor::End, name));

        let mut marks = vec![Style::Horizon.line(self.from, self.to)];
        marks.extend(label);
        marks
    }
}
