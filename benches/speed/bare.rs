//! The least that recording could cost: minimax on bitboards, adding one 32-byte petgraph node for each call.

use petgraph::graph::{DiGraph, NodeIndex};

type Calls = DiGraph<[i64; 4], ()>;

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub fn run() {
    let mut calls = Calls::new();
    assert_eq!(value(&mut calls, None, 0, 0), 0);
    assert_eq!(std::hint::black_box(calls).node_count(), 549_946);
}

/// For the player whose marks are `mine`, and who is to move.
fn value(calls: &mut Calls, caller: Option<NodeIndex>, mine: u16, theirs: u16) -> i64 {
    let call = calls.add_node([0; 4]);
    if let Some(caller) = caller {
        calls.add_edge(caller, call, ());
    }
    let free = (0..9)
        .map(|cell| 1 << cell)
        .filter(|mark| (mine | theirs) & mark == 0);
    calls[call][0] = match LINES.iter().any(|line| line & !theirs == 0) {
        true => -1,
        false => free
            .map(|mark| -value(calls, Some(call), theirs, mine | mark))
            .max()
            .unwrap_or(0),
    };
    calls[call][0]
}
