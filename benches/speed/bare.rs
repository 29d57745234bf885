//! The least that recording could cost: minimax on bitboards, adding one 32-byte petgraph node for
//! each call.

use petgraph::graph::{DiGraph, NodeIndex};

/// The benchmark runs itself with this flag, so that the bare search is a whole process too.
pub const FLAG: &str = "--bare";
pub const CALLS: usize = 549_946;

type Calls = DiGraph<[i64; 4], ()>;

/// Each octal digit is a row of the board.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub fn run() {
    let mut calls = Calls::new();
    assert_eq!(value(&mut calls, None, 0, 0), 0);
    assert_eq!(std::hint::black_box(calls).node_count(), CALLS);
}

/// The value for the player whose marks are `mine`, and who is to move.
fn value(calls: &mut Calls, caller: Option<NodeIndex>, mine: u16, theirs: u16) -> i64 {
    let call = calls.add_node([0; 4]);
    if let Some(caller) = caller {
        calls.add_edge(caller, call, ());
    }
    let has_lost = LINES.iter().any(|line| line & !theirs == 0);
    let best = if has_lost {
        -1
    } else {
        (0..9)
            .map(|cell| 1 << cell)
            .filter(|mark| (mine | theirs) & mark == 0)
            .map(|mark| -value(calls, Some(call), theirs, mine | mark))
            .max()
            .unwrap_or(0)
    };
    calls[call][0] = best;
    best
}
