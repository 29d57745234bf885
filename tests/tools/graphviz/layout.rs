//! Where Graphviz put things, read from its JSON.

use std::ops::Range;

use serde_json::Value as Json;

use super::graphviz;

/// An x and a y, in points. The y grows upward.
pub type Point = [f64; 2];

/// How many points stand for each straight piece of an edge.
const SAMPLES: u32 = 50;
const LETTER_HEIGHT: f64 = 8.0;

pub struct Layout(Json);

impl Layout {
    pub fn new(command: &str, dot: &str) -> Self {
        let json = graphviz(&format!("{command} -Tjson"), dot);
        Self(serde_json::from_str(&json).unwrap())
    }

    /// The tree's nodes, in the order that they were written.
    pub fn nodes(&self) -> Vec<&Json> {
        self.without_row_names("objects")
    }

    pub fn edges(&self) -> Vec<&Json> {
        self.without_row_names("edges")
    }

    fn without_row_names(&self, list: &str) -> Vec<&Json> {
        let items = self.0[list].as_array().unwrap();
        items.iter().filter(|item| item["class"] != "row").collect()
    }

    pub fn centres(&self) -> Vec<Point> {
        let centre = |node: &Json| point(&node["pos"]);
        self.nodes().into_iter().map(centre).collect()
    }
}

/// Reads a point, which Graphviz writes either as `[x, y]` or as `"x,y"`.
pub fn point(json: &Json) -> Point {
    match json.as_str() {
        Some(text) => {
            let (x, y) = text.split_once(',').unwrap();
            [x.parse().unwrap(), y.parse().unwrap()]
        }
        None => [json[0].as_f64().unwrap(), json[1].as_f64().unwrap()],
    }
}

/// The points of every shape in a list of drawing steps.
pub fn corners(steps: &Json) -> Vec<Point> {
    let mut corners = Vec::new();
    for step in steps.as_array().unwrap() {
        if let Some(points) = step["points"].as_array() {
            corners.extend(points.iter().map(point));
        }
    }
    corners
}

/// What those shapes cover along one axis, which is 0 for x and 1 for y.
pub fn extent(steps: &Json, axis: usize) -> Range<f64> {
    let mut least = f64::INFINITY;
    let mut greatest = f64::NEG_INFINITY;
    for corner in corners(steps) {
        least = least.min(corner[axis]);
        greatest = greatest.max(corner[axis]);
    }
    assert!(least <= greatest, "nothing is drawn in {steps}");
    least..greatest
}

/// The steps that draw the label of a node or an edge: one for each piece of text.
pub fn label_texts(item: &Json) -> Vec<&Json> {
    let steps = item["_ldraw_"].as_array().unwrap();
    steps.iter().filter(|step| step["op"] == "T").collect()
}

/// Points all along an edge's line.
fn points_along(edge: &Json) -> Vec<Point> {
    let mut points = Vec::new();
    for ends in corners(&edge["_draw_"]).windows(2) {
        let [from_x, from_y] = ends[0];
        let [to_x, to_y] = ends[1];
        for sample in 0..=SAMPLES {
            let share = f64::from(sample) / f64::from(SAMPLES);
            let x = from_x + (to_x - from_x) * share;
            let y = from_y + (to_y - from_y) * share;
            points.push([x, y]);
        }
    }
    points
}

/// Whether an edge's line runs through a piece of text.
pub fn crosses(edge: &Json, text: &Json) -> bool {
    let width = text["width"].as_f64().unwrap();
    let [mut left, baseline] = point(&text["pt"]);
    if text["align"] == "c" {
        left -= width / 2.0;
    }
    let across = left..left + width;
    let upward = baseline..baseline + LETTER_HEIGHT;
    let is_inside = |[x, y]: Point| across.contains(&x) && upward.contains(&y);
    points_along(edge).into_iter().any(is_inside)
}

/// How far a point is from an edge's line.
pub fn distance(edge: &Json, [x, y]: Point) -> f64 {
    let distance_to = |[other_x, other_y]: Point| (other_x - x).hypot(other_y - y);
    let distances = points_along(edge).into_iter().map(distance_to);
    distances.fold(f64::INFINITY, f64::min)
}
