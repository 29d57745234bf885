//! Where the files of a result go.

use std::io::Write;

use crate::error::Result;

/// Writes one file's content.
pub(crate) type Content<'a> = &'a mut dyn FnMut(&mut dyn Write) -> Result<()>;

/// Takes each file of a result: its number from 0, how many there are, and its content.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(usize, usize, Content) -> Result<()>;
