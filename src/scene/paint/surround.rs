//! What stands round the tree: the title, the code or a table, the legend, the counts and the caption.
//!
//! It has units of its own, so that its text keeps one size whatever the tree's zoom.

use super::code::{self, Running};
use super::edge::Edge;
use super::node_shape::NodeShape;
use super::{node, small_print, table};
use crate::lang::printable;
use crate::picture::marks::{Anchor, Area, Group, Mark, Point, Role, Shape, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::layout::form::Form;
use crate::scene::stage::legend::{self, BOUND_SIGNS, Symbol};
use crate::scene::stage::look::Status;
use crate::scene::stage::narrator::Narrator;

/// The least width of a figure that has sentences to hold.
const PROSE_WIDTH: f64 = 580.0;
const TITLE_LINE: f64 = 27.0;
const CAPTION_LINE: f64 = 21.0;
const LEGEND_LINE: f64 = 24.0;
const SAMPLE_WIDTH: f64 = 40.0;
const PANEL_GAP: f64 = 14.0;
/// What a page gives at most to its title, and to a caption.
const MOST_TITLE_LINES: usize = 3;
const MOST_CAPTION_LINES: usize = 5;

pub(crate) struct Surround {
    /// Inside the margins. Its height is set once the tree's is known.
    pub area: Area,
    /// Between its parts and the tree.
    gap: f64,
    title: String,
    title_lines: usize,
    legend: Vec<Vec<(Symbol, String)>>,
    has_counts: bool,
    caption_lines: usize,
    /// The size of the code or of the table.
    panel: Option<Point>,
}

fn panel_size(stage: &Stage) -> Option<Point> {
    if stage.view.code {
        Some(code::size(stage))
    } else {
        table::size(stage)
    }
}

/// The least width that suits it, beside a tree this wide.
pub(crate) fn natural_width(stage: &Stage, captions: &[&str], tree_width: f64) -> f64 {
    let view = stage.view;
    let title = Style::Title.width(&printable(view.title.as_deref().unwrap_or_default())) + 1.0;
    let prose = if view.legend || view.counts || !captions.is_empty() {
        PROSE_WIDTH
    } else {
        title.min(PROSE_WIDTH)
    };
    prose.max(tree_width + panel_size(stage).map_or(0.0, |size| size.x + PANEL_GAP))
}

impl Surround {
    /// `captions` are those that will be drawn, so that there is room for the longest.
    pub fn new(stage: &Stage, captions: &[&str], area: Area, is_page: bool) -> Self {
        let (view, width) = (stage.view, area.size().x);
        let title = printable(view.title.as_deref().unwrap_or_default()).into_owned();
        let lines = |style: Style, text: &str, most: usize| {
            text::wrap(text, style.font(), width)
                .len()
                .min(if is_page { most } else { usize::MAX })
        };
        Self {
            area,
            gap: if is_page { 7.0 } else { 15.0 },
            title_lines: lines(Style::Title, &title, MOST_TITLE_LINES),
            title,
            legend: if view.legend {
                flow(legend::entries(stage), width)
            } else {
                Vec::new()
            },
            has_counts: view.counts,
            caption_lines: captions
                .iter()
                .map(|caption| lines(Style::Caption, caption, MOST_CAPTION_LINES))
                .max()
                .unwrap_or(0),
            panel: panel_size(stage),
        }
    }

    /// The heights of the legend, the counts and the caption.
    fn footers(&self) -> [f64; 3] {
        [
            LEGEND_LINE * self.legend.len() as f64,
            CAPTION_LINE * f64::from(self.has_counts),
            CAPTION_LINE * self.caption_lines as f64,
        ]
    }

    /// What is left for the tree.
    pub fn tree_area(&self) -> Area {
        let with_gap = |height: f64| if height > 0.0 { height + self.gap } else { 0.0 };
        let (above, below) = (
            with_gap(TITLE_LINE * self.title_lines as f64),
            with_gap(self.footers().iter().sum()),
        );
        let beside = self.panel.map_or(0.0, |size| size.x + PANEL_GAP);
        Area {
            min: self.area.min + point(0.0, above),
            max: self.area.max - point(beside, below),
        }
    }

    /// The height that the panel needs beside the tree.
    pub fn least_tree_height(&self) -> f64 {
        self.panel.map_or(0.0, |size| size.y)
    }

    /// The title and the legend.
    pub fn lasting(&self) -> Vec<Group> {
        let mut marks = Vec::new();
        let mut y = self.area.max.y - self.footers().iter().sum::<f64>() + LEGEND_LINE / 2.0;
        for line in &self.legend {
            let mut at = point(
                self.area.centre().x - line.iter().map(entry_width).sum::<f64>() / 2.0 + 8.0,
                y,
            );
            for entry in line {
                marks.extend(sample(&entry.0, at + point(SAMPLE_WIDTH, 0.0)));
                marks.push(Style::Note.text(
                    at + point(SAMPLE_WIDTH + 7.0, 0.0),
                    Anchor::Start,
                    &entry.1,
                ));
                at.x += entry_width(entry);
            }
            y += LEGEND_LINE;
        }
        let title = self.prose(
            Style::Title,
            &self.title,
            self.area.min.y,
            TITLE_LINE,
            self.title_lines,
        );
        vec![
            title,
            Group {
                marks,
                ..Group::default()
            },
        ]
    }

    /// The panel, the counts and the caption of one step.
    pub fn passing(&self, stage: &Stage, step: u32, caption: Option<&str>) -> Vec<Group> {
        let caption_top = self.area.max.y - self.footers()[2];
        let panel = self.panel.map(|size| {
            let area = Area::around(
                point(self.area.max.x - size.x / 2.0, self.tree_area().centre().y),
                size.x,
                size.y,
            );
            let marks = match stage.view.code {
                true => code::paint(&Running::at(stage, step), area),
                false => Narrator::new(stage)
                    .table(step)
                    .map(|table| table::paint(&table, area))
                    .unwrap_or_default(),
            };
            Group {
                marks,
                ..Group::default()
            }
        });
        let counts = self.has_counts.then(|| {
            self.prose(
                Style::Name,
                &stage.counts(step),
                caption_top - CAPTION_LINE,
                CAPTION_LINE,
                1,
            )
        });
        let caption = caption.map(|caption| {
            self.prose(
                Style::Caption,
                caption,
                caption_top,
                CAPTION_LINE,
                self.caption_lines,
            )
        });
        [panel, counts, caption].into_iter().flatten().collect()
    }

    fn prose(
        &self,
        style: Style,
        text: &str,
        top: f64,
        line_height: f64,
        most_lines: usize,
    ) -> Group {
        let lines = text::wrap_within(text, style.font(), self.area.size().x, most_lines);
        let line = |(index, line): (usize, &String)| {
            style.text(
                point(
                    self.area.centre().x,
                    top + line_height * (index as f64 + 0.5),
                ),
                Anchor::Middle,
                line,
            )
        };
        let area = Area {
            min: point(self.area.min.x, top),
            max: point(self.area.max.x, top + line_height * most_lines as f64),
        };
        let role = Role::Prose {
            text: if text.ends_with(lines.last().map_or("", String::as_str)) {
                text.to_owned()
            } else {
                lines.join(" ")
            },
            area,
        };
        Group {
            role,
            marks: lines.iter().enumerate().map(line).collect(),
            ..Group::default()
        }
    }
}

fn entry_width((_, meaning): &(Symbol, String)) -> f64 {
    SAMPLE_WIDTH + Style::Note.width(meaning) + 22.0
}

/// The legend's entries, in lines of at most this width.
fn flow(entries: Vec<(Symbol, String)>, width: f64) -> Vec<Vec<(Symbol, String)>> {
    let mut lines: Vec<Vec<(Symbol, String)>> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.iter().chain([&entry]).map(entry_width).sum::<f64>() <= width => {
                line.push(entry)
            }
            _ => lines.push(vec![entry]),
        }
    }
    lines
}

/// A sample whose right end is at `end`.
fn sample(symbol: &Symbol, end: Point) -> Vec<Mark> {
    let square = Area::around(end - point(9.0, 0.0), 18.0, 18.0);
    match *symbol {
        Symbol::Node(outline, player) => vec![
            outline
                .style(Status::Visited, player)
                .mark(outline.shape(square)),
        ],
        Symbol::Estimate => {
            let area = Area {
                max: square.max - point(0.0, 6.0),
                ..square
            };
            let stubs = node::stubs(
                Style::EdgeWaiting,
                point(area.centre().x, area.max.y),
                |across| point(across, 1.0) * 7.0,
            );
            vec![Style::Leaf.mark(NodeShape::Box.shape(area)), stubs]
        }
        Symbol::Fault => {
            let body = NodeShape::Box.shape(Area::around(square.centre(), 11.0, 11.0));
            vec![Style::Fault.mark(body.clone()), Style::Leaf.mark(body)]
        }
        Symbol::Edge(look) => {
            let mut edge = Edge::new(None, Form::default(), false);
            edge.start = point(SAMPLE_WIDTH, 0.0);
            edge.paint(&look)
                .into_iter()
                .map(|mark| mark.moved(1.0, end - edge.start))
                .collect()
        }
        Symbol::Tie => {
            let dash = |index: u8| {
                [0.0, 4.0].map(|length| end - point(9.0 * f64::from(index) + length, 0.0))
            };
            vec![Style::Tie.mark(Shape::Lines((0..4).map(dash).collect()))]
        }
        Symbol::Text(text) => vec![Style::Name.text(end, Anchor::End, text)],
        Symbol::Bound => vec![Style::Name.text(end, Anchor::End, BOUND_SIGNS)],
        Symbol::Visit => small_print::visit_badge(1, end, Anchor::End).into(),
    }
}
