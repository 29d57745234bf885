//! What is said of the transposition table: what goes in, and whether an entry settles a call.

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::lang::phrases;
use crate::search::Ties;
use crate::search::lessons::lesson::{Names, Row, Table};
use crate::trace::{Bound, Trace};

phrases! {
    start_table()
        = "A table will keep each position’s value, in case it comes up again."
        | "Une table gardera la valeur de chaque position, au cas où elle reviendrait.";
    answered_from_table(call, value)
        = "{call} takes {value} from the table."
        | "{call} lit {value} dans la table.";
    stored_exact(value)
        = "The table stores {value}."
        | "La table retient {value}.";
    stored_bound(label)
        = "The table stores the bound {label}."
        | "La table retient la borne {label}.";
    entry_exact(value, at)
        = "The same position was stored {at} with the exact value {value}, so it is not searched \
           again."
        | "Cette position a déjà été explorée {at}, et vaut exactement {value}\u{a0}: on ne \
           l’explore pas de nouveau.";
    entry_estimate(value, at)
        = "The same position, with as much depth left, was stored {at} as {value}, so it is not \
           searched again."
        | "Cette position a déjà été explorée {at}, à profondeur restante égale, et vaut \
           {value}\u{a0}: on ne l’explore pas de nouveau.";
    entry_settles(label, at, inequality)
        = "The same position was stored {at} as {label}. That is only a bound, but {inequality}, \
           so a search could change nothing."
        | "Cette position a déjà été explorée {at}, et la table en dit {label}. Ce n’est qu’une \
           borne, mais {inequality}\u{a0}: l’explorer ne changerait rien.";
    entry_is_not_enough(label, at, inequality)
        = "It was stored {at} as {label}, but {inequality}, so that bound does not settle this \
           call."
        | "Cette position a déjà été explorée {at}, et la table en dit {label}, mais \
           {inequality}\u{a0}: cette borne ne suffit pas.";
    title_table(size)
        = "Table: {size} stored"
        | "Table\u{a0}: {size} en mémoire";
    column_position()
        = "position"
        | "position";
    at_in_iteration(at, depth)
        = "{at}, in the search to depth {depth},"
        | "{at} lors de la recherche à profondeur {depth}";
    at_another_parent(at)
        = "{at}, under an earlier parent,"
        | "{at} sous un autre parent";
}

/// The table shows this many of its latest entries.
const MOST_ROWS: usize = 8;

/// The latest entries at a step, and the one that this step looks up.
pub(super) fn table(search: &Classic, step: u32, names: &mut dyn Names) -> Table {
    let Classic { trace, lang, .. } = *search;
    let stored_at = |call: NodeIndex| trace.call(call).returned_at;
    let count = trace
        .stored()
        .partition_point(|stored| stored_at(stored.call) <= step);
    let latest = &trace.stored()[count.saturating_sub(MOST_ROWS)..count];

    let is_replaced = |call: NodeIndex| latest.iter().any(|later| later.replaces == Some(call));
    let mut entries: Vec<NodeIndex> = latest
        .iter()
        .map(|stored| stored.call)
        .filter(|&call| !is_replaced(call))
        .collect();
    let found = entry_found_at(trace, step);
    if let Some(found) = found
        && !entries.contains(&found)
    {
        entries.insert(0, found);
    }

    let row = |call: NodeIndex| Row {
        cells: vec![names.node(call), search.returned(call).text(lang)],
        step: stored_at(call),
        is_current: stored_at(call) == step || Some(call) == found,
    };
    let size = latest.last().map_or(0, |last| last.size);
    Table {
        title: lang.title_table(lang.count(size)),
        columns: vec![lang.column_position(), lang.column_value()],
        rows: entries.into_iter().map(row).collect(),
    }
}

/// The entry that a call finds as it starts at this step, whether or not that settles it.
fn entry_found_at(trace: &Trace, step: u32) -> Option<NodeIndex> {
    if step == 0 {
        return None;
    }
    let (_, call) = trace.event(step);
    if trace.call(call).called_at != step {
        return None;
    }
    trace.twin(call).or(trace.unsettled_by(call))
}

/// Says what the table keeps of a call that has returned, if it keeps anything.
pub(super) fn stored(search: &Classic, call: NodeIndex) -> Option<String> {
    if !search.trace.is_stored(call) {
        return None;
    }
    let lang = search.lang;
    let label = search.returned(call);
    if label.bound == Bound::Exact {
        Some(lang.stored_exact(label.text(lang)))
    } else {
        Some(lang.stored_bound(label.text(lang)))
    }
}

/// Says why the table could answer a call.
pub(super) fn settled(search: &Classic, call: NodeIndex, names: &mut dyn Names) -> String {
    let Classic { trace, lang, .. } = *search;
    let entry = trace.twin(call).unwrap_or(call);
    let label = search.returned(call);
    let text = label.text(lang);
    let at = where_stored(search, entry, call, names);
    match label.bound {
        Bound::Exact if trace.call(call).ending.is_estimate() => lang.entry_estimate(text, at),
        Bound::Exact => lang.entry_exact(text, at),
        _ => lang.entry_settles(text, at, inequality(search, entry, call)),
    }
}

/// Says why a call is searched although its position has an entry, if it has one.
pub(super) fn unsettled(
    search: &Classic,
    call: NodeIndex,
    names: &mut dyn Names,
) -> Option<String> {
    let Classic { trace, lang, .. } = *search;
    let entry = trace.unsettled_by(call)?;
    let text = search.returned(entry).text(lang);
    let at = where_stored(search, entry, call, names);
    Some(lang.entry_is_not_enough(text, at, inequality(search, entry, call)))
}

/// Where an entry was stored, told apart from the call that finds it.
fn where_stored(
    search: &Classic,
    entry: NodeIndex,
    call: NodeIndex,
    names: &mut dyn Names,
) -> String {
    let Classic { trace, lang, .. } = *search;
    let iteration_then = trace.iteration_at(trace.call(entry).called_at);
    let iteration_now = trace.iteration_at(trace.call(call).called_at);
    let at = names.mention(entry).at();
    if iteration_then != iteration_now {
        lang.at_in_iteration(at, search.conventions.depth_of(iteration_then))
    } else if names.node(entry) == names.node(call) {
        lang.at_another_parent(at)
    } else {
        at
    }
}

/// An entry's bound against the end of a call's window that it could settle, as in `5 ≥ β = 4`.
fn inequality(search: &Classic, entry: NodeIndex, call: NodeIndex) -> String {
    let Classic { trace, lang, .. } = *search;
    let label = search.returned(entry);
    let window = trace.given_window(call).seen_by(search.side(call));
    let settles = trace.unsettled_by(call).is_none();
    let ties = search.conventions.ties;
    let value = lang.value(label.value);
    if label.bound == Bound::Lower {
        let sign = match ties {
            Ties::Cut if settles => "≥",
            Ties::Cut => "<",
            Ties::Keep if settles => ">",
            Ties::Keep => "≤",
        };
        format!("{value} {sign} β = {}", lang.value(window.beta))
    } else {
        let sign = match ties {
            Ties::Cut if settles => "≤",
            Ties::Cut => ">",
            Ties::Keep if settles => "<",
            Ties::Keep => "≥",
        };
        format!("{value} {sign} α = {}", lang.value(window.alpha))
    }
}
