//! What a transposition table was given, and what was found in it.

use petgraph::graph::NodeIndex;

/// An entry is the call that was stored: its label is the entry's value and bound.
#[derive(Default)]
pub(super) struct Lookups {
    /// Calls that an entry answered, in order.
    pub hits: Vec<Lookup>,
    /// Calls that found a bound, and were searched all the same.
    pub unsettled: Vec<Lookup>,
    pub stored: Vec<Stored>,
}

#[derive(Clone, Copy)]
pub(super) struct Lookup {
    pub call: NodeIndex,
    pub entry: NodeIndex,
}

/// A call that went into the table as it returned.
#[derive(Clone, Copy)]
pub(crate) struct Stored {
    pub call: NodeIndex,
    /// The entry that its position had before.
    pub replaces: Option<NodeIndex>,
    /// How many positions the table then holds.
    pub size: u32,
}

/// The entry that a call found, if it is among these lookups.
pub(super) fn entry_of(lookups: &[Lookup], call: NodeIndex) -> Option<NodeIndex> {
    let found = lookups.binary_search_by_key(&call, |lookup| lookup.call);
    Some(lookups[found.ok()?].entry)
}
