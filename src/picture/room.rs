//! Where a picture is going: a slide, a sheet of paper, or a window.

use super::marks::{Point, point};
use super::style::SMALLEST_TEXT;
use crate::scene::Fit;

/// Points for each CSS pixel.
pub(crate) const POINTS_PER_UNIT: f64 = 0.75;
/// Keeps text on the right side of its floor once sizes are rounded.
const SAFETY: f64 = 1.004;

/// Lengths are CSS pixels, and a zoom is how many of them one unit of the drawing takes.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub size: Point,
    pub margin: f64,
    /// At this zoom the smallest text is at its floor.
    pub least_zoom: f64,
    pub most_zoom: f64,
    /// The zoom of the title, the caption and the rest, whatever the tree's.
    pub prose_zoom: f64,
}

impl Room {
    /// Any area, with no text in it under `smallest_text` pixels.
    pub fn window(width: f64, height: f64, smallest_text: f64) -> Self {
        let least_zoom = smallest_text / SMALLEST_TEXT * SAFETY;
        Self {
            size: point(width, height),
            margin: 12.0,
            least_zoom,
            most_zoom: least_zoom * 1.6,
            prose_zoom: least_zoom * 1.08,
        }
    }

    pub fn page(fit: Fit) -> Self {
        const A4: (f64, f64) = (595.276, 841.89);
        const LETTER: (f64, f64) = (612.0, 792.0);
        let ((width, height), floor, margin) = match fit {
            Fit::WideSlide => ((960.0, 540.0), 12.0, 11.0),
            Fit::Slide => ((720.0, 540.0), 12.0, 11.0),
            Fit::A4 => (A4, 8.0, 28.0),
            Fit::Letter => (LETTER, 8.0, 28.0),
            Fit::A4Landscape => ((A4.1, A4.0), 8.0, 28.0),
            Fit::LetterLandscape => ((LETTER.1, LETTER.0), 8.0, 28.0),
        };
        let [width, height, floor, margin] =
            [width, height, floor, margin].map(|points| points / POINTS_PER_UNIT);
        Self {
            margin,
            ..Self::window(width, height, floor)
        }
    }
}
