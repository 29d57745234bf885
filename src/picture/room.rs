//! Where a picture is going: a slide, a sheet of paper, or a window.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::marks::{Point, point};
use super::style::SMALLEST_TEXT;
use crate::choice::UnknownName;

/// How many points a CSS pixel is.
pub(crate) const POINTS_PER_UNIT: f64 = 0.75;

/// Text is made this much larger than its floor, so that rounding cannot take it under.
const ROUNDING_ALLOWANCE: f64 = 1.004;
/// How many times its least zoom a small drawing may be enlarged to.
const MOST_ENLARGEMENT: f64 = 1.6;
/// How many times the least zoom the title and the caption are set at.
const PROSE_ENLARGEMENT: f64 = 1.08;
/// A window's margin, in CSS pixels.
const WINDOW_MARGIN: f64 = 12.0;

// The pages' sizes, in points.
const WIDE_SLIDE: Point = point(960.0, 540.0);
const SLIDE: Point = point(720.0, 540.0);
const A4: Point = point(595.276, 841.89);
const LETTER: Point = point(612.0, 792.0);

/// What a page is read on. Its lengths are in points.
struct Medium {
    smallest_text: f64,
    margin: f64,
}

const PROJECTED: Medium = Medium {
    smallest_text: 12.0,
    margin: 11.0,
};
const PRINTED: Medium = Medium {
    smallest_text: 8.0,
    margin: 28.0,
};

/// The page that a picture is made for. No text is under 12 pt on a slide, or 8 pt on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Fit {
    /// A slide of 960 × 540 pt.
    #[strum(serialize = "16:9")]
    WideSlide,
    /// A slide of 720 × 540 pt.
    #[strum(serialize = "4:3")]
    Slide,
    /// A4, upright.
    A4,
    /// US letter, upright.
    Letter,
    /// A4 on its side.
    A4Landscape,
    /// US letter on its side.
    LetterLandscape,
}

impl Fit {
    fn size_in_points(self) -> Point {
        match self {
            Self::WideSlide => WIDE_SLIDE,
            Self::Slide => SLIDE,
            Self::A4 => A4,
            Self::Letter => LETTER,
            Self::A4Landscape => point(A4.y, A4.x),
            Self::LetterLandscape => point(LETTER.y, LETTER.x),
        }
    }

    fn medium(self) -> Medium {
        match self {
            Self::WideSlide | Self::Slide => PROJECTED,
            Self::A4 | Self::Letter | Self::A4Landscape | Self::LetterLandscape => PRINTED,
        }
    }
}

/// The page or window that a picture must fit.
///
/// Lengths are CSS pixels, and a zoom is how many of them one unit of the drawing takes.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub size: Point,
    pub margin: f64,
    /// At this zoom the smallest text is just large enough to read.
    pub least_zoom: f64,
    pub most_zoom: f64,
    /// The zoom of what surrounds the drawing, such as its title and its caption.
    pub prose_zoom: f64,
}

impl Room {
    /// Any area, with no text in it under `smallest_text` pixels.
    pub fn window(width: f64, height: f64, smallest_text: f64) -> Self {
        let least_zoom = smallest_text / SMALLEST_TEXT * ROUNDING_ALLOWANCE;
        Self {
            size: point(width, height),
            margin: WINDOW_MARGIN,
            least_zoom,
            most_zoom: least_zoom * MOST_ENLARGEMENT,
            prose_zoom: least_zoom * PROSE_ENLARGEMENT,
        }
    }

    pub fn page(fit: Fit) -> Self {
        let pixels = |points: f64| points / POINTS_PER_UNIT;
        let size = fit.size_in_points();
        let medium = fit.medium();
        Self {
            margin: pixels(medium.margin),
            ..Self::window(pixels(size.x), pixels(size.y), pixels(medium.smallest_text))
        }
    }
}
