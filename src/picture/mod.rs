//! What every picture is made of: marks, their styles, and the room that they go in.
//!
//! Nothing here knows a search. Whatever is a [`figure::Figure`] can be written in every picture
//! format, and whatever gives a [`playback::Playback`] can be played by the page.

pub(crate) mod figure;
pub(crate) mod frame;
pub(crate) mod marks;
pub(crate) mod playback;
pub(crate) mod prose;
pub(crate) mod report;
pub(crate) mod room;
pub(crate) mod style;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod theme;
