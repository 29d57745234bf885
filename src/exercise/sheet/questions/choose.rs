//! Which question a search sets.

use super::{deepening, descent, varying, vectors};
use crate::error::Result;
use crate::exercise::sheet::statement::Statement;
use crate::scene::Stage;

/// The stage is that of the blank drawing.
#[allow(clippy::unnecessary_wraps)]
pub(in crate::exercise::sheet) fn statement(stage: &Stage) -> Result<Statement> {
    if stage.search.options.deepen {
        return Ok(deepening::statement(stage));
    }
    if let Some(variable) = stage.search.variable() {
        return Ok(varying::statement(stage, variable));
    }
    if let Some(utilities) = stage.search.utilities(stage.trace.root()) {
        return Ok(vectors::statement(stage, utilities));
    }
    Ok(descent::statement(stage))
}
