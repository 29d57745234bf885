//! What stands round the tree: the title, the players' names, the legend and the caption.

use super::arrange::{MARGIN, Row};
use super::legend::{self, BOUND_SIGNS, Symbol};
use super::look::Status;
use super::marks::{Anchor, Area, Group, Mark, Point, Shape, point};
use super::node::Kind;
use super::style::Style;
use super::{Placed, Stage, edge, paint, text};
use crate::game::Player;
use crate::lang::printable;

/// The least width of a figure that has sentences to hold.
const PROSE_WIDTH: f64 = 620.0;
const TITLE_LINE: f64 = 28.0;
const CAPTION_LINE: f64 = 23.0;
const LEGEND_LINE: f64 = 28.0;
const SAMPLE_WIDTH: f64 = 40.0;

pub(super) struct Surround {
    pub size: Point,
    pub tree_shift: Point,
    pub marks: Vec<Mark>,
    pub caption_top: f64,
}

pub(super) fn surround(stage: &Stage, nodes: &[Placed], rows: &[Row], tree: Area, captions: &[&str]) -> Surround {
    let view = stage.view;
    let movers = row_players(nodes, rows.len());
    let names_width =
        movers.iter().flatten().map(|&player| Style::RowMax.width(&player.title(view.lang)) + 18.0).fold(0.0, f64::max);
    let content_width = names_width + tree.size().x + 2.0 * MARGIN;
    let title = view.title.as_deref().map(printable).unwrap_or_default();
    let title_width = (Style::Title.width(&title) + 2.0 * MARGIN + 1.0).min(PROSE_WIDTH);
    let prose_width = if view.legend || !captions.is_empty() { PROSE_WIDTH } else { title_width };
    let width = content_width.max(prose_width).ceil();
    let mut marks = centred_lines(Style::Title, &title, width, MARGIN, TITLE_LINE);
    let top = MARGIN + if marks.is_empty() { 0.0 } else { TITLE_LINE * marks.len() as f64 + 14.0 };
    let left = (width - content_width) / 2.0 + MARGIN;
    let tree_shift = point(left + names_width - tree.min.x, top - tree.min.y);
    for (row, player) in rows.iter().zip(movers) {
        let Some(player) = player else { continue };
        let style = [Style::RowMax, Style::RowMin, Style::RowChance][player as usize];
        let y = tree_shift.y + row.top + row.shape_top + row.shape_size.y / 2.0;
        marks.push(style.text(point(left, y), Anchor::Start, &player.title(view.lang)));
    }
    let mut bottom = top + tree.size().y;
    if view.legend {
        bottom = legend(legend::entries(stage), width, bottom + 14.0, &mut marks);
    }
    let caption_lines =
        captions.iter().map(|caption| text::wrap(caption, Style::Caption.font(), width - 2.0 * MARGIN).len()).max();
    let caption_top = bottom + 16.0;
    let height = caption_lines.map_or(bottom, |lines| caption_top + CAPTION_LINE * lines as f64) + MARGIN;
    Surround { size: point(width, height.ceil()), tree_shift, marks, caption_top }
}

pub(super) fn caption(text: &str, width: f64, top: f64) -> Group {
    Group { marks: centred_lines(Style::Caption, text, width, top, CAPTION_LINE), ..Group::default() }
}

fn centred_lines(style: Style, text: &str, width: f64, top: f64, line_height: f64) -> Vec<Mark> {
    let lines = text::wrap(text, style.font(), width - 2.0 * MARGIN);
    let line = |(index, line): (usize, &String)| {
        style.text(point(width / 2.0, top + line_height * (index as f64 + 0.5)), Anchor::Middle, line)
    };
    lines.iter().enumerate().map(line).collect()
}

/// Who moves on each level, where it is one player throughout.
fn row_players(nodes: &[Placed], levels: usize) -> Vec<Option<Player>> {
    let mut seen = vec![(None, false); levels];
    for placed in nodes.iter().filter(|placed| placed.node.kind == Kind::Inner) {
        let (first, is_mixed) = &mut seen[placed.level];
        *is_mixed |= *first.get_or_insert(placed.node.player) != placed.node.player;
    }
    seen.into_iter().map(|(player, is_mixed)| if is_mixed { None } else { player }).collect()
}

/// Flows the entries in centred lines. Gives the y below them.
fn legend(entries: Vec<(Symbol, String)>, width: f64, mut top: f64, marks: &mut Vec<Mark>) -> f64 {
    let entry_width = |(_, text): &(Symbol, String)| SAMPLE_WIDTH + Style::Note.width(text) + 22.0;
    let mut rest = &entries[..];
    while !rest.is_empty() {
        let line_width = |count: usize| rest[..count].iter().map(entry_width).sum::<f64>();
        let count = (1..=rest.len()).rfind(|&count| line_width(count) <= width - MARGIN).unwrap_or(1);
        let mut at = point((width - line_width(count)) / 2.0 + 8.0, top + LEGEND_LINE / 2.0);
        for entry in &rest[..count] {
            marks.extend(sample(&entry.0, at + point(SAMPLE_WIDTH, 0.0)));
            marks.push(Style::Note.text(at + point(SAMPLE_WIDTH + 7.0, 0.0), Anchor::Start, &entry.1));
            at.x += entry_width(entry);
        }
        (rest, top) = (&rest[count..], top + LEGEND_LINE);
    }
    top
}

/// A sample whose right end is at `end`.
fn sample(sample: &Symbol, end: Point) -> Vec<Mark> {
    match *sample {
        Symbol::Node(outline, player) => {
            let area = Area::around(end - point(9.0, 0.0), 18.0, 18.0);
            vec![outline.style(Status::Visited, player).mark(outline.shape(area))]
        }
        Symbol::Edge(look) => {
            let mut marks = edge::paint(point(SAMPLE_WIDTH, 0.0), None, &look);
            for mark in &mut marks {
                let points = match &mut mark.shape {
                    Shape::Lines(lines) => lines.as_flattened_mut(),
                    Shape::Polygon(corners) => corners,
                    _ => continue,
                };
                points.iter_mut().for_each(|corner| *corner = *corner + end - point(SAMPLE_WIDTH, 0.0));
            }
            marks
        }
        Symbol::Bound => vec![Style::Name.text(end, Anchor::End, BOUND_SIGNS)],
        Symbol::Visit => paint::visit_badge(1, end, Anchor::End).into(),
    }
}
