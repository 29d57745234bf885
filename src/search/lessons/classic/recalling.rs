//! What is said of the transposition table: what goes in, and why an entry does or does not settle a call.

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::lang::phrases;
use crate::search::Ties;
use crate::search::lessons::lesson::{Names, Row, Table};
use crate::trace::Bound;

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

const MOST_ROWS: usize = 8;

/// The latest entries at a step, and the one that this step looks up.
pub(super) fn table(search: &Classic, step: u32, names: &mut dyn Names) -> Table {
    let Classic { trace, lang, .. } = *search;
    let stored = &trace.stored()[..trace
        .stored()
        .partition_point(|stored| trace.call(stored.call).returned_at <= step)];
    let latest = &stored[stored.len().saturating_sub(MOST_ROWS)..];
    let is_replaced = |call: NodeIndex| latest.iter().any(|later| later.replaces == Some(call));
    let mut entries: Vec<NodeIndex> = latest
        .iter()
        .map(|stored| stored.call)
        .filter(|&call| !is_replaced(call))
        .collect();
    let found = (step > 0).then(|| trace.event(step).1).and_then(|call| {
        let starts = trace.call(call).called_at == step;
        if starts {
            trace.twin(call).or(trace.unsettled_by(call))
        } else {
            None
        }
    });
    if let Some(found) = found
        && !entries.contains(&found)
    {
        entries.insert(0, found);
    }
    let row = |call: NodeIndex| {
        let stored_at = trace.call(call).returned_at;
        let cells = vec![names.node(call), search.returned(call).text(lang)];
        Row {
            cells,
            step: stored_at,
            is_current: stored_at == step || Some(call) == found,
        }
    };
    Table {
        title: lang.title_table(lang.count(stored.last().map_or(0, |last| last.size))),
        columns: vec![lang.column_position(), lang.column_value()],
        rows: entries.into_iter().map(row).collect(),
    }
}

/// After a call returns.
pub(super) fn stored(search: &Classic, call: NodeIndex) -> Option<String> {
    if !search.trace.is_stored(call) {
        return None;
    }
    let (label, lang) = (search.returned(call), search.lang);
    Some(if label.bound == Bound::Exact {
        lang.stored_exact(label.text(lang))
    } else {
        lang.stored_bound(label.text(lang))
    })
}

/// For a call that the table answered.
pub(super) fn settled(search: &Classic, call: NodeIndex, names: &mut dyn Names) -> String {
    let (&Classic { trace, lang, .. }, label) = (search, search.returned(call));
    let entry = trace.twin(call).unwrap_or(call);
    let (text, at) = (label.text(lang), place(search, entry, call, names));
    match label.bound {
        Bound::Exact if trace.call(call).ending.is_estimate() => lang.entry_estimate(text, at),
        Bound::Exact => lang.entry_exact(text, at),
        _ => lang.entry_settles(text, at, inequality(search, entry, call, true)),
    }
}

/// For a call that is searched although its position has an entry.
pub(super) fn unsettled(
    search: &Classic,
    call: NodeIndex,
    names: &mut dyn Names,
) -> Option<String> {
    let (entry, lang) = (search.trace.unsettled_by(call)?, search.lang);
    let (text, at) = (
        search.returned(entry).text(lang),
        place(search, entry, call, names),
    );
    Some(lang.entry_is_not_enough(text, at, inequality(search, entry, call, false)))
}

/// Where an entry was stored, told apart from the call that finds it.
fn place(search: &Classic, entry: NodeIndex, call: NodeIndex, names: &mut dyn Names) -> String {
    let Classic { trace, lang, .. } = *search;
    let [then, now] = [entry, call].map(|call| trace.iteration_at(trace.call(call).called_at));
    let at = names.mention(entry).at();
    if then != now {
        lang.at_in_iteration(at, search.conventions.depth_of(then))
    } else if names.node(entry) == names.node(call) {
        lang.at_another_parent(at)
    } else {
        at
    }
}

/// `5 ≥ β = 4`: an entry's bound against the side of the window that it could settle.
fn inequality(search: &Classic, entry: NodeIndex, call: NodeIndex, settles: bool) -> String {
    let (label, window) = (
        search.returned(entry),
        search.trace.given_window(call).seen_by(search.side(call)),
    );
    let (name, limit, signs) = match label.bound {
        Bound::Lower => ("β", window.beta, [["<", "≥"], ["≤", ">"]]),
        _ => ("α", window.alpha, [[">", "≤"], ["≥", "<"]]),
    };
    let sign = signs[usize::from(search.conventions.ties == Ties::Keep)][usize::from(settles)];
    format!(
        "{} {sign} {name} = {}",
        search.lang.value(label.value),
        search.lang.value(limit)
    )
}
