//! The JSON's `vary` and `cases`.

use std::io;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::number::Exact;
use super::writer::Writer;
use crate::search::Search;
use crate::search::vary::Worth;

#[derive(Serialize)]
struct CaseRecord<'a> {
    from: Exact,
    from_included: bool,
    to: Exact,
    to_included: bool,
    value: Json,
    best_move: Option<&'a str>,
    leaves: u32,
    pruned: Vec<u32>,
}

/// Writes nothing unless a leaf varies.
pub(super) fn write(search: &Search, writer: &mut Writer) -> io::Result<()> {
    let Some((variable, tree)) = search.variable().zip(search.tree()) else {
        return Ok(());
    };
    let searched = json!({"name": variable.name, "value": Exact(variable.value)});
    writer.field("vary", &searched)?;

    let children: Vec<u32> = tree.children(0).collect();
    let move_names = search.root_move_names();
    let move_to = |child: u32| Some(move_names[children.binary_search(&child).ok()?].as_str());

    writer.open_list("cases")?;
    for case in &variable.cases.all {
        writer.item(&CaseRecord {
            from: Exact(case.from().value),
            from_included: case.from().is_included,
            to: Exact(case.to().value),
            to_included: case.to().is_included,
            value: match case.worth {
                Worth::Number(value) => json!(Exact(value)),
                Worth::Variable => json!(variable.name),
            },
            best_move: case.best_child.and_then(move_to),
            leaves: case.leaves,
            pruned: variable.cases.pruned(case, tree).collect(),
        })?;
    }
    writer.close_list()
}
