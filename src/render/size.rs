//! How large a figure may be.

use super::Format;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::picture::room::POINTS_PER_UNIT;
use crate::scene::{Scene, Stage};

/// PDF readers stop at 200 inches a side, and TeX's dimensions soon after.
const MOST_INCHES: f64 = 200.0;
/// No node is narrower, with its gap, whichever way the tree grows.
const LEAST_NODE_WIDTH: f64 = 48.0;

fn check_length(pixels: f64, format: Format) -> Result<()> {
    let inches = pixels * POINTS_PER_UNIT / 72.0;
    if inches > MOST_INCHES {
        Err(Error::page_too_large(format.name(), inches.ceil() as u64))
    } else {
        Ok(())
    }
}

pub(crate) fn check_page_size(scene: &Scene, format: Format) -> Result<()> {
    check_length(scene.size().x.max(scene.size().y), format)
}

/// The least width of a figure without a page. It takes no memory to know, where a layout may take gigabytes.
pub(super) fn least_width(stage: &Stage) -> f64 {
    let mut counts: Vec<u32> = Vec::new();
    stage.for_each(&mut |drawn| {
        counts.resize(counts.len().max(drawn.level + 1), 0);
        counts[drawn.level] += 1;
    });
    f64::from(counts.into_iter().max().unwrap_or(0)) * LEAST_NODE_WIDTH
}

pub(super) fn check_before_layout(stage: &Stage, format: Format) -> Result<()> {
    check_length(least_width(stage), format)
}
