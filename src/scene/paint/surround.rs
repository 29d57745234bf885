//! What stands round the tree: the title and any phases above it, a panel with the code or a table
//! beside it, and under it a footer with the legend, a note on scores, the counts and the caption.
//!
//! The surround has units of its own, so that its text keeps one size whatever the tree's zoom.

use super::code::{self, Running};
use super::legend::Legend;
use super::{banner, table};
use crate::lang::printable;
use crate::picture::marks::{Area, Group, Mark, Point, point};
use crate::picture::prose::{PROSE_WIDTH, Slot};
use crate::picture::style::Style;
use crate::scene::Stage;

/// A figure is this much wider than its title, so that rounding cannot break the line.
const TITLE_SLACK: f64 = 1.0;
const PANEL_GAP: f64 = 14.0;
/// The space above and below the tree, on a page and in a figure that may be any size.
const PAGE_GAP: f64 = 7.0;
const FIGURE_GAP: f64 = 15.0;

pub(crate) struct Surround {
    /// The area inside the margins. Its height is set once the tree's is known.
    pub area: Area,
    /// The space above and below the tree.
    gap: f64,
    title_text: String,
    title: Slot,
    /// The height of the line that names the phases, or 0 if there is none.
    banner_height: f64,
    legend: Legend,
    scores_text: String,
    scores: Slot,
    counts: Slot,
    caption: Slot,
    /// The size of the code or of the table, if either is shown.
    panel: Option<Point>,
}

/// The least width that suits the surround of a tree this wide.
pub(crate) fn natural_width(stage: &Stage, captions: &[&str], tree_width: f64) -> f64 {
    let has_sentences = stage.view.legend || stage.view.counts || !captions.is_empty();
    let text_width = if has_sentences || stage.scores_note().is_some() {
        PROSE_WIDTH
    } else {
        (Style::Title.width(&title_text(stage)) + TITLE_SLACK).min(PROSE_WIDTH)
    };
    // A heading is longest at one end of the search.
    let ends = [0, stage.step, stage.trace.last_step()].into_iter();
    let banners = ends.filter_map(|step| stage.phases(step));
    let banner_width = banners.map(|phases| banner::width(&phases) + TITLE_SLACK);
    let widest_text = banner_width.fold(text_width, f64::max);
    widest_text.max(tree_width + width_taken_by(panel_size(stage)))
}

fn title_text(stage: &Stage) -> String {
    printable(stage.view.title.as_deref().unwrap_or_default()).into_owned()
}

fn panel_size(stage: &Stage) -> Option<Point> {
    if stage.view.code {
        Some(code::size(stage))
    } else {
        table::size(stage)
    }
}

fn width_taken_by(panel: Option<Point>) -> f64 {
    panel.map_or(0.0, |size| size.x + PANEL_GAP)
}

impl Surround {
    /// `captions` are all those that will be drawn, so that there is space for the longest.
    pub fn new(stage: &Stage, captions: &[&str], area: Area, is_page: bool) -> Self {
        let width = area.size().x;
        let title_text = title_text(stage);
        let scores_text = stage.scores_note().unwrap_or_default();
        let legend = if stage.view.legend {
            Legend::new(stage, width)
        } else {
            Legend::default()
        };
        let mut surround = Self {
            area,
            gap: if is_page { PAGE_GAP } else { FIGURE_GAP },
            title: Slot::for_title(&title_text, width, is_page),
            title_text,
            banner_height: stage.phases(stage.step).map_or(0.0, |_| banner::HEIGHT),
            legend,
            scores_text: scores_text.to_owned(),
            scores: Slot::for_note(scores_text, width),
            counts: Slot::for_counts(stage.view.counts),
            caption: Slot::for_captions(captions, width, is_page),
            panel: panel_size(stage),
        };

        // A table shows fewer rows sooner than leave its page. The code cannot.
        let free_height = surround.tree_area().size().y;
        if is_page
            && !stage.view.code
            && let Some(panel) = &mut surround.panel
        {
            panel.y = panel.y.min(free_height.max(table::LEAST_HEIGHT));
        }
        surround
    }

    fn footer_height(&self) -> f64 {
        self.legend.height() + self.scores.height() + self.counts.height() + self.caption.height()
    }

    /// What something of this height takes from the tree.
    fn with_gap(&self, height: f64) -> f64 {
        if height > 0.0 { height + self.gap } else { 0.0 }
    }

    /// The area that is left for the tree.
    pub fn tree_area(&self) -> Area {
        let above = self.with_gap(self.title.height()) + self.with_gap(self.banner_height);
        let below = self.with_gap(self.footer_height());
        Area {
            min: self.area.min + point(0.0, above),
            max: self.area.max - point(width_taken_by(self.panel), below),
        }
    }

    /// The height that the panel needs beside the tree.
    pub fn least_tree_height(&self) -> f64 {
        self.panel.map_or(0.0, |size| size.y)
    }

    /// The title, the legend and the note on scores, which are the same at every step.
    pub fn lasting(&self) -> Vec<Group> {
        let title = self
            .title
            .paint(&self.title_text, self.area, self.area.min.y);
        let footer_top = self.area.max.y - self.footer_height();
        let legend = self.legend.paint(point(self.area.centre().x, footer_top));
        let scores_top = footer_top + self.legend.height();
        let scores = self.scores.paint(&self.scores_text, self.area, scores_top);
        vec![title, Group::decor(legend), scores]
    }

    /// The phases, the panel, the counts and the caption of one step.
    pub fn passing(&self, stage: &Stage, step: u32, caption: Option<&str>) -> Vec<Group> {
        let mut groups = Vec::new();
        if let Some(phases) = stage.phases(step) {
            let top = self.area.min.y + self.with_gap(self.title.height());
            let centre = point(self.area.centre().x, top + banner::HEIGHT / 2.0);
            let marks = banner::paint(&phases, centre, self.area.size().x);
            groups.push(Group::decor(marks));
        }
        if let Some(size) = self.panel {
            let centre = point(self.area.max.x - size.x / 2.0, self.tree_area().centre().y);
            let area = Area::around(centre, size.x, size.y);
            groups.push(Group::decor(paint_panel(stage, step, area)));
        }

        let caption_top = self.area.max.y - self.caption.height();
        if stage.view.counts {
            let counts_top = caption_top - self.counts.height();
            groups.push(
                self.counts
                    .paint(&stage.counts(step), self.area, counts_top),
            );
        }
        if let Some(caption) = caption {
            groups.push(self.caption.paint(caption, self.area, caption_top));
        }
        groups
    }
}

fn paint_panel(stage: &Stage, step: u32, area: Area) -> Vec<Mark> {
    if stage.view.code {
        return code::paint(&Running::at(stage, step), area);
    }
    table::paint(stage, step, area)
}
