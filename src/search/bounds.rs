//! The range that every utility is promised to lie in, and the check of that promise.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use crate::error::{Error, Result, errors};
use crate::flag::{Form, Parsed};
use crate::game::Tree;
use crate::game::replay::{self, Position};
use crate::lang::{brief, phrases};
use crate::trace::{Interval, Trace};
use crate::value::Value;

errors! {
    Options:
    bounds_unreadable(given)
        = "`{given}` is not a range of utilities"
        | "`{given}` n’est pas un intervalle d’utilités",
        hint
        = "give the least and the greatest, as in 0..10, -1..1 or 0..inf"
        | "donnez la plus petite et la plus grande, comme dans 0..10, -1..1 ou 0..inf";
    bounds_reversed(low, high)
        = "no utility lies from {low} up to {high}"
        | "aucune utilité n’est comprise entre {low} et {high}, dans cet ordre",
        hint
        = "give the least first: {high}..{low}"
        | "donnez d’abord la plus petite : {high}..{low}";
}

errors! {
    Search:
    leaf_out_of_bounds(leaf, value, bounds)
        = "the leaf `{leaf}` is worth {value}, outside --bounds {bounds}"
        | "la feuille `{leaf}` vaut {value}, hors de --bounds {bounds}",
        hint
        = "widen the bounds: the cuts are only right if every utility lies within them"
        | "élargissez les bornes : les coupures ne sont justes que si elles encadrent toutes les \
           utilités";
    estimate_out_of_bounds(node, value, bounds)
        = "`{node}` is estimated at {value}, outside --bounds {bounds}"
        | "`{node}` reçoit l’estimation {value}, hors de --bounds {bounds}",
        hint
        = "widen the bounds: the cuts are only right if every estimate lies within them"
        | "élargissez les bornes : les coupures ne sont justes que si elles encadrent toutes les \
           estimations";
}

phrases! {
    bounds_on_trust(bounds)
        = "the leaves that were read lie within --bounds {bounds}; those that were pruned are \
           assumed to"
        | "les feuilles lues respectent --bounds {bounds} ; celles qui sont élaguées sont \
           supposées le faire";
}

/// It is written `LOW..HIGH`. Both ends are included, and either may be infinite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds(pub Interval);

impl FromStr for Bounds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable = || Error::bounds_unreadable(brief(text));
        // With three dots, nothing says which number the third belongs to.
        if text.contains("...") {
            return Err(unreadable());
        }
        let (low, high) = text.split_once("..").ok_or_else(unreadable)?;
        let low = Value::parse(low.trim()).map_err(|_| unreadable())?;
        let high = Value::parse(high.trim()).map_err(|_| unreadable())?;
        if low > high {
            return Err(Error::bounds_reversed(low, high));
        }
        Ok(Self(Interval { low, high }))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.0.low, self.0.high)
    }
}

impl Parsed for Bounds {
    fn form() -> Form {
        Form::Text(|text| text.parse::<Self>().map(drop))
    }
}

impl Bounds {
    /// Refuses a value outside the bounds, even where pruning would hide it.
    ///
    /// `stops_at` says whether the search may stop at a level, and use the estimates there.
    pub(super) fn check_tree(self, tree: &Tree, stops_at: &dyn Fn(u32) -> bool) -> Result<()> {
        // This holds the end of each node from the root down to the parent of the present one.
        let mut ancestor_ends: Vec<u32> = Vec::new();
        for node in tree.ids() {
            while ancestor_ends.last() == Some(&node) {
                ancestor_ends.pop();
            }
            let is_leaf = tree.is_leaf(node);
            let is_used = is_leaf || stops_at(ancestor_ends.len() as u32);
            if is_used
                && let Some(value) = tree.node(node).value
                && !self.0.contains(value)
            {
                let error = self.refusal(&tree.describe(node), value, is_leaf);
                return Err(error.at(tree.span(node)));
            }
            ancestor_ends.push(tree.node(node).end);
        }
        Ok(())
    }

    /// Refuses a value outside the bounds among those that a search of a game has read.
    pub(super) fn check_read(self, start: &Rc<dyn Position>, trace: &Trace) -> Result<()> {
        for call in trace.graph().node_indices() {
            let value = trace.label(call).value;
            if trace.call(call).is_leaf() && !self.0.contains(value) {
                let (moves, _) = replay::play_line(start, &trace.places(call));
                let name = brief(&format!("[{}]", moves.join(", ")));
                let is_leaf = !trace.call(call).ending.is_estimate();
                return Err(self.refusal(&name, value, is_leaf));
            }
        }
        Ok(())
    }

    fn refusal(self, node: &str, value: Value, is_leaf: bool) -> Error {
        if is_leaf {
            Error::leaf_out_of_bounds(node, value, self)
        } else {
            Error::estimate_out_of_bounds(node, value, self)
        }
    }
}
