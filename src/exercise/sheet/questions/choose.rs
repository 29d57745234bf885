//! Which question a search sets.

use super::{deepening, descent};
use crate::error::Result;
use crate::exercise::sheet::statement::Statement;
use crate::scene::Stage;

/// The stage is that of the blank drawing.
#[allow(clippy::unnecessary_wraps)]
pub(in crate::exercise::sheet) fn statement(stage: &Stage) -> Result<Statement> {
    if stage.search.options.deepen {
        return Ok(deepening::statement(stage));
    }
    Ok(descent::statement(stage))
}
