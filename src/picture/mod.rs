//! What every picture is made of: marks, their styles, and the room that they go in. Nothing here knows a search.

pub(crate) mod marks;
pub(crate) mod room;
pub(crate) mod style;
pub(crate) mod table;
pub(crate) mod text;
