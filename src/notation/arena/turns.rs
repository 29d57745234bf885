//! Finding the player in vertices that are tuples, such as `(7, 0)`.
//!
//! A number of matches can be 0 or 1 as well as a player can. So an end of the tuples is taken for
//! the player only if it has two values, and changes at every move.

use super::roles::Who;
use crate::graph::draft::Draft;

/// The first and the last item of a vertex that is a tuple.
pub(super) type Ends = [String; 2];

pub(super) enum Turns {
    /// Nothing in the vertices looks like a player.
    Absent,
    Unclear,
    /// The player of each vertex, and whether it was read from the first item or the last.
    Found {
        players: Vec<Who>,
        is_first: bool,
    },
}

/// `ends` has an entry for each vertex that is a tuple.
pub(super) fn find(draft: &Draft, ends: &[Ends]) -> Turns {
    if ends.len() < draft.names.len() {
        return Turns::Absent;
    }
    let mut turns = Turns::Absent;
    for end in 0..2 {
        let items: Vec<&str> = ends.iter().map(|ends| ends[end].as_str()).collect();
        if !has_two_values(&items) {
            continue;
        }
        let players: Option<Vec<Who>> = items.iter().map(|item| Who::read(item)).collect();
        let mut lists = draft.successors.iter().enumerate();
        let alternates = lists.all(|(from, list)| list.iter().all(|&to| items[to] != items[from]));
        let is_first = end == 0;
        turns = match (players, turns) {
            (Some(players), Turns::Found { players: other, .. })
                if alternates && players != other =>
            {
                return Turns::Unclear;
            }
            (Some(players), _) if alternates => Turns::Found { players, is_first },
            (_, found @ Turns::Found { .. }) => found,
            (None, earlier) if !alternates => earlier,
            _ => Turns::Unclear,
        };
    }
    turns
}

fn has_two_values(items: &[&str]) -> bool {
    let Some(second) = items.iter().find(|&&item| item != items[0]) else {
        return false;
    };
    items.iter().all(|item| *item == items[0] || item == second)
}
