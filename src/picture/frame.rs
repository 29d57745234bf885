//! The moments that a figure is drawn at, and what changes between them.

use std::ops::Range;

/// One picture of a sequence.
pub(crate) struct Frame {
    pub moment: u32,
    pub caption: Option<String>,
}

impl Frame {
    pub fn without_caption(moment: u32) -> Self {
        Self {
            moment,
            caption: None,
        }
    }
}

/// The states that something goes through, each with the moment at which it starts. They are in
/// order, and the first starts at moment 0.
pub(crate) type Changes<T> = Vec<(u32, T)>;

/// Each state that some frame shows, with the indices of the frames that show it.
pub(crate) fn shown_states<'a, T>(
    changes: &'a Changes<T>,
    frames: &[Frame],
) -> Vec<(Range<usize>, &'a T)> {
    let first_frame_from = |moment: u32| frames.partition_point(|frame| frame.moment < moment);

    let mut shown = Vec::new();
    for (index, (moment, state)) in changes.iter().enumerate() {
        let start = first_frame_from(*moment);
        let end = match changes.get(index + 1) {
            Some((next_moment, _)) => first_frame_from(*next_moment),
            None => frames.len(),
        };
        if start < end {
            shown.push((start..end, state));
        }
    }
    shown
}
