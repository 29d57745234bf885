//! The phases of one iteration as one figure: a small picture of each, in a row on a wide page, and
//! two by two on an upright one.

use super::frames::Frame;
use super::{Deck, Frames, Stage, View, scene};
use crate::error::Result;
use crate::picture::figure::{Figure, FigureVisitor, Output, Overlay, Sequence};
use crate::picture::marks::{Area, Group, Point, point};
use crate::picture::room::Room;
use crate::picture::style::Style;
use crate::search::Search;
use crate::trace::Progress;

const COLUMNS_ON_A_WIDE_PAGE: usize = 4;
const COLUMNS_ON_AN_UPRIGHT_PAGE: usize = 2;
/// The margin round each small picture, in CSS pixels.
const CELL_MARGIN: f64 = 6.0;

/// Its units are CSS pixels.
pub(crate) struct Strip {
    output: Output,
    size: Point,
    description: String,
    groups: Vec<Group>,
}

/// The cells that the small pictures go in.
struct Cells {
    corner: Point,
    size: Point,
    columns: usize,
}

impl Cells {
    /// Divides an area, which is in CSS pixels.
    fn new(area: Area, is_wide: bool) -> Self {
        let columns = if is_wide {
            COLUMNS_ON_A_WIDE_PAGE
        } else {
            COLUMNS_ON_AN_UPRIGHT_PAGE
        };
        let rows = COLUMNS_ON_A_WIDE_PAGE / columns;
        Self {
            corner: area.min,
            size: point(area.size().x / columns as f64, area.size().y / rows as f64),
            columns,
        }
    }

    fn corner_of(&self, index: usize) -> Point {
        let column = (index % self.columns) as f64;
        let row = (index / self.columns) as f64;
        self.corner + point(self.size.x * column, self.size.y * row)
    }

    /// The line between a cell and the one on its left, if there is one.
    fn rule_before(&self, index: usize) -> Option<Group> {
        let top = self.corner_of(index);
        let rule = Style::Rule.line(top, top + point(0.0, self.size.y));
        (!index.is_multiple_of(self.columns)).then(|| Group::decor(vec![rule]))
    }
}

/// A group of a drawing, enlarged to CSS pixels and moved to a corner.
fn placed(mut group: Group, zoom: f64, corner: Point) -> Group {
    group.origin = group.origin * zoom + corner;
    group.scale *= zoom;
    group
}

impl Strip {
    pub fn new(search: &Search, view: &View, room: Room, progress: Progress) -> Result<Self> {
        // The title, the legend and the counts go round the whole figure.
        let outer_view = View {
            step: None,
            frames: None,
            code: false,
            ..view.clone()
        };
        let cell_view = View {
            frames: Some(Frames::Phases),
            title: None,
            legend: false,
            counts: false,
            ..outer_view.clone()
        };
        let outer_stage = Stage::new(search, &outer_view, progress)?;
        let surround = scene::surround_in(&outer_stage, &[], room);
        let free = surround.tree_area();
        let free_pixels = Area {
            min: free.min * room.prose_zoom,
            max: free.max * room.prose_zoom,
        };
        let cells = Cells::new(free_pixels, room.size.x > room.size.y);
        let cell_room = Room {
            size: cells.size,
            margin: CELL_MARGIN,
            ..room
        };
        let deck = Deck::new(&Stage::new(search, &cell_view, progress)?, Some(cell_room))?;

        let last_step = deck.frames.last().map_or(0, |frame| frame.moment);
        let mut groups = surround.lasting();
        groups.extend(surround.passing(&outer_stage, last_step, None));
        groups.retain(|group| !group.marks.is_empty());
        let mut strip = Self {
            output: view.output(),
            size: room.size,
            description: String::new(),
            groups: Vec::new(),
        };
        for group in groups {
            let group = placed(group, room.prose_zoom, Point::default());
            strip.groups.push(group);
        }

        deck.each_frame(&mut |figure, index, frame| {
            strip.description = figure.description();
            strip.groups.extend(cells.rule_before(index));
            for group in figure.groups_at(frame) {
                let group = placed(group, figure.zoom(), cells.corner_of(index));
                strip.groups.push(group);
            }
            Ok(())
        })?;
        Ok(strip)
    }
}

impl Figure for Strip {
    fn output(&self) -> Output {
        self.output
    }

    fn extent(&self) -> Point {
        self.size
    }

    fn zoom(&self) -> f64 {
        1.0
    }

    fn description(&self) -> String {
        self.description.clone()
    }

    fn groups_at(&self, _: &Frame) -> Box<dyn Iterator<Item = Group> + '_> {
        Box::new(self.groups.iter().cloned())
    }

    fn overlays(&self, frames: &[Frame]) -> Vec<Overlay> {
        let overlay = |group: &Group| Overlay {
            frames: 0..frames.len(),
            group: group.clone(),
        };
        self.groups.iter().map(overlay).collect()
    }
}

impl Sequence for Strip {
    fn output(&self) -> Output {
        self.output
    }

    fn frame_count(&self) -> usize {
        1
    }

    fn each_figure(&self, visit: FigureVisitor) -> Result<()> {
        visit(self, 0, &[Frame::without_caption(0)])
    }
}
