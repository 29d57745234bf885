//! How large a figure is on paper.

use super::Format;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::scene::Scene;

/// Points for each unit of a figure, which is a CSS pixel.
pub(crate) const POINTS_PER_UNIT: f64 = 0.75;

/// PDF readers stop at 200 inches a side, and TeX's dimensions soon after.
pub(crate) fn check_page_size(scene: &Scene, format: Format) -> Result<()> {
    let inches = scene.width.max(scene.height) * POINTS_PER_UNIT / 72.0;
    if inches > 200.0 { Err(Error::page_too_large(format.name(), inches.ceil() as u64)) } else { Ok(()) }
}
