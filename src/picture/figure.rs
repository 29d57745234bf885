//! All that the picture writers ask of what they draw.

use std::ops::Range;

use super::frame::Frame;
use super::marks::{Group, Point};
use super::room::Fit;
use super::theme::Theme;
use crate::error::Result;
use crate::lang::Lang;

/// What the user chose about a picture's file, whatever the picture shows.
#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub theme: Theme,
    pub lang: Lang,
    /// The page that the picture was made for. Without one it is as large as it needs to be.
    pub fit: Option<Fit>,
    /// Whether LaTeX is written as a piece to `\input`, and not as a whole document.
    pub is_fragment: bool,
    /// How many of a PNG's pixels each CSS pixel takes.
    pub scale: f64,
}

impl Output {
    /// Slides always have a page, which is 16:9 unless another was chosen.
    pub fn slide_fit(self) -> Fit {
        self.fit.unwrap_or(Fit::WideSlide)
    }
}

/// A group, and the indices of the frames that show it.
pub(crate) struct Overlay {
    pub frames: Range<usize>,
    pub group: Group,
}

/// A drawing that was laid out once, and can be painted at any of its frames.
pub(crate) trait Figure {
    fn output(&self) -> Output;

    /// Its width and height in its own units, which are those of its groups.
    fn extent(&self) -> Point;

    /// How many CSS pixels each of its units takes.
    fn zoom(&self) -> f64;

    /// What a screen reader says of it.
    fn description(&self) -> String;

    /// What one frame shows, from back to front. A figure can be huge, so each group is painted
    /// only when it is asked for.
    fn groups_at(&self, frame: &Frame) -> Box<dyn Iterator<Item = Group> + '_>;

    /// What any of these frames shows, from back to front. A group that stays is given once.
    fn overlays(&self, frames: &[Frame]) -> Vec<Overlay>;

    /// Its width and height in CSS pixels.
    fn pixel_size(&self) -> Point {
        self.extent() * self.zoom()
    }
}

/// A borrowed figure is a figure too, so that a struct which holds one can hand it to a writer.
impl<F: Figure> Figure for &F {
    fn output(&self) -> Output {
        F::output(self)
    }

    fn extent(&self) -> Point {
        F::extent(self)
    }

    fn zoom(&self) -> f64 {
        F::zoom(self)
    }

    fn description(&self) -> String {
        F::description(self)
    }

    fn groups_at(&self, frame: &Frame) -> Box<dyn Iterator<Item = Group> + '_> {
        F::groups_at(self, frame)
    }

    fn overlays(&self, frames: &[Frame]) -> Vec<Overlay> {
        F::overlays(self, frames)
    }
}

/// Takes a figure, the index of its first frame in the whole sequence, and its frames.
pub(crate) type FigureVisitor<'a> = &'a mut dyn FnMut(&dyn Figure, usize, &[Frame]) -> Result<()>;

/// Takes a frame's figure, its index in the whole sequence, and the frame.
pub(crate) type FrameVisitor<'a> = &'a mut dyn FnMut(&dyn Figure, usize, &Frame) -> Result<()>;

/// Frames in order. Each run of frames that shares a layout has one figure.
pub(crate) trait Sequence {
    fn output(&self) -> Output;

    fn frame_count(&self) -> usize;

    /// Lays out each figure in turn, so that only one is in memory at a time.
    fn each_figure(&self, visit: FigureVisitor) -> Result<()>;

    fn each_frame(&self, visit: FrameVisitor) -> Result<()> {
        self.each_figure(&mut |figure, first, frames| {
            for (offset, frame) in frames.iter().enumerate() {
                visit(figure, first + offset, frame)?;
            }
            Ok(())
        })
    }
}
