//! What is said of the transposition table: what goes in, and whether an entry settles a call.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::lang::phrases;
use crate::search::Ties;
use crate::search::lessons::lesson::{Memory, Names, Row, Table, Tag};
use crate::trace::{Bound, Stored, Trace};

phrases! {
    start_table()
        = "A table will keep each position’s value, in case it comes up again."
        | "Une table gardera la valeur de chaque position, au cas où elle reviendrait.";
    answered_from_table(call, value)
        = "{call} takes {value} from the table."
        | "{call} lit {value} dans la table.";
    stored_exact(value, tag)
        = "The table stores {value}, as entry {tag}."
        | "La table retient {value}, dans l’entrée {tag}.";
    stored_bound(label, tag)
        = "The table stores the bound {label}, as entry {tag}."
        | "La table retient la borne {label}, dans l’entrée {tag}.";
    entry_exact(value, tag)
        = "Entry {tag} holds the same position with the exact value {value}, so it is not \
           searched again."
        | "L’entrée {tag} contient cette position, qui vaut exactement {value}\u{a0}: on ne \
           l’explore pas de nouveau.";
    entry_estimate(value, tag)
        = "Entry {tag} holds the same position, with as much depth left, as {value}, so it is not \
           searched again."
        | "L’entrée {tag} contient cette position, à profondeur restante égale, avec la valeur \
           {value}\u{a0}: on ne l’explore pas de nouveau.";
    entry_settles(label, tag, inequality)
        = "Entry {tag} holds the same position as {label}. That is only a bound, but \
           {inequality}, so a search could change nothing."
        | "L’entrée {tag} contient cette position, avec {label}. Ce n’est qu’une borne, mais \
           {inequality}\u{a0}: l’explorer ne changerait rien.";
    entry_is_not_enough(label, tag, inequality)
        = "Entry {tag} holds this position as {label}, but {inequality}, so that bound does not \
           settle this call."
        | "L’entrée {tag} contient cette position, avec {label}, mais {inequality}\u{a0}: cette \
           borne ne suffit pas.";
    title_table(size)
        = "Table: {size} stored"
        | "Table\u{a0}: {size} en mémoire";
    column_entry()
        = "entry"
        | "entrée";
    column_position()
        = "position"
        | "position";
    column_turn()
        = "turn"
        | "trait";
    column_depth_left()
        = "depth left"
        | "prof. rest.";
}

const LOOKED_AT_FOR_EACH_ROW: usize = 4;

/// How the table recorded a call, if it stored it.
fn record_of(trace: &Trace, call: NodeIndex) -> Option<&Stored> {
    let stored_at = |call: NodeIndex| trace.call(call).returned_at;
    let index = trace
        .stored()
        .binary_search_by_key(&stored_at(call), |stored| stored_at(stored.call));
    Some(&trace.stored()[index.ok()?])
}

/// The number of a stored call's entry, from 1. A position keeps its number when a later call
/// replaces its value.
fn entry_number(trace: &Trace, call: NodeIndex) -> Option<u32> {
    let mut record = record_of(trace, call)?;
    while let Some(earlier) = record.replaces {
        record = record_of(trace, earlier)?;
    }
    Some(record.size)
}

/// The short name of a stored call's entry, such as `T3`.
fn tag(trace: &Trace, call: NodeIndex) -> Option<String> {
    Some(format!("T{}", entry_number(trace, call)?))
}

/// The entry that a call has read, or else the one that it has written by a step.
pub(super) fn tag_of_node(search: &Classic, call: NodeIndex, step: u32) -> Option<Tag> {
    let trace = search.trace;
    if !search.conventions.memo || trace.call(call).returned_at > step {
        return None;
    }
    let entry_read = trace.twin(call);
    Some(Tag {
        text: tag(trace, entry_read.unwrap_or(call))?,
        is_hit: entry_read.is_some(),
    })
}

/// The table at a step, in the order of its entries.
pub(super) fn memory(
    search: &Classic,
    step: u32,
    most_rows: usize,
    names: &mut dyn Names,
) -> Memory {
    let Classic { trace, lang, .. } = *search;
    let stored_at = |call: NodeIndex| trace.call(call).returned_at;
    let count = trace
        .stored()
        .partition_point(|stored| stored_at(stored.call) <= step);
    let stored = &trace.stored()[..count];
    let found = entry_found_at(trace, step);
    let calls = entries_to_show(trace, stored, step, most_rows);

    let mut columns = vec![
        lang.column_entry(),
        lang.column_position(),
        lang.column_turn(),
    ];
    if depth_left(search, trace.root()).is_some() {
        columns.push(lang.column_depth_left());
    }
    columns.push(lang.column_value());

    let mut rows = Vec::new();
    for &call in &calls {
        let mut cells = vec![
            tag(trace, call).unwrap_or_default(),
            names.board(call).unwrap_or_else(|| names.node(call)),
            trace.player(call).title(lang),
        ];
        cells.extend(depth_left(search, call).map(|depth| depth.to_string()));
        cells.push(search.returned(call).text(lang));
        // A new entry stays lit while its value rises, since that step is more often shown.
        let is_new = step <= trace.call(call).received_at();
        rows.push(Row {
            cells,
            step: stored_at(call),
            is_current: is_new || Some(call) == found,
        });
    }

    let size = stored.last().map_or(0, |last| last.size);
    let table = Table {
        has_long_cells: false,
        title: lang.title_table(lang.count(size)),
        columns,
        rows,
    };
    Memory { table, calls }
}

/// The calls of at most `most` entries: the one that this step looks up, then in turn the latest to
/// be written and the latest to be read.
fn entries_to_show(trace: &Trace, stored: &[Stored], step: u32, most: usize) -> Vec<NodeIndex> {
    // The same few entries may be read or replaced again and again, so we look back only so far.
    let most_looked_at = most * LOOKED_AT_FOR_EACH_ROW;
    let written = stored.iter().rev().map(|stored| stored.call);
    let mut read = trace.entries_read_by(step).rev();

    let mut wanted = Vec::from_iter(entry_found_at(trace, step));
    for call in written.take(most_looked_at) {
        wanted.push(call);
        wanted.extend(read.next());
    }

    let mut by_number = BTreeMap::new();
    for call in wanted {
        let number = entry_number(trace, call);
        if by_number.len() < most || by_number.contains_key(&number) {
            // Of two calls on one position, the later has replaced the earlier.
            let latest = by_number.entry(number).or_insert(call);
            *latest = call.max(*latest);
        }
    }
    by_number.into_values().collect()
}

/// How many levels a call could still search, if there is a limit. It is part of an entry's key.
fn depth_left(search: &Classic, call: NodeIndex) -> Option<u32> {
    let Classic {
        trace, conventions, ..
    } = *search;
    let limit = if conventions.deepen {
        conventions.depth_of(trace.iteration_at(trace.call(call).called_at))
    } else {
        conventions.depth?
    };
    Some(limit - trace.places(call).len() as u32)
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
    let lang = search.lang;
    let tag = tag(search.trace, call)?;
    let label = search.returned(call);
    if label.bound == Bound::Exact {
        Some(lang.stored_exact(label.text(lang), tag))
    } else {
        Some(lang.stored_bound(label.text(lang), tag))
    }
}

/// Says why the table could answer a call.
pub(super) fn settled(search: &Classic, call: NodeIndex) -> String {
    let Classic { trace, lang, .. } = *search;
    let entry = trace.twin(call).unwrap_or(call);
    let label = search.returned(call);
    let text = label.text(lang);
    let tag = tag(trace, entry).unwrap_or_default();
    match label.bound {
        Bound::Exact if trace.call(call).ending.is_estimate() => lang.entry_estimate(text, tag),
        Bound::Exact => lang.entry_exact(text, tag),
        _ => lang.entry_settles(text, tag, inequality(search, entry, call)),
    }
}

/// Says why a call is searched although its position has an entry, if it has one.
pub(super) fn unsettled(search: &Classic, call: NodeIndex) -> Option<String> {
    let Classic { trace, lang, .. } = *search;
    let entry = trace.unsettled_by(call)?;
    let text = search.returned(entry).text(lang);
    Some(lang.entry_is_not_enough(text, tag(trace, entry)?, inequality(search, entry, call)))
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
