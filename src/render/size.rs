//! How large a page of PDF or TikZ may be.

use super::Format;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::picture::figure::Figure;
use crate::picture::room::POINTS_PER_UNIT;

/// PDF readers stop at 200 inches a side, and TeX's dimensions soon after.
const MOST_INCHES: f64 = 200.0;
const POINTS_PER_INCH: f64 = 72.0;

pub(crate) fn check_page_size(figure: &dyn Figure, format: Format) -> Result<()> {
    let size = figure.pixel_size();
    check_page_side(size.x.max(size.y), format)
}

pub(super) fn check_page_side(pixels: f64, format: Format) -> Result<()> {
    let inches = pixels * POINTS_PER_UNIT / POINTS_PER_INCH;
    if inches > MOST_INCHES {
        return Err(Error::page_too_large(format.name(), inches.ceil() as u64));
    }
    Ok(())
}
