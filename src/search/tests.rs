//! The classic searches, judged on random trees by a plain minimax.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{Algorithm, Order, Search, SearchOptions};
use crate::game::{Player, Tree};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};
use crate::testing::{minimax, problems, seeded, true_value};
use crate::trace::{Bound, Event};
use crate::value::Value;

const ROOT: u32 = 0;

/// The places of the root's moves that reach its true value.
fn best_places(tree: &Tree, depth: Option<u32>) -> Vec<usize> {
    if tree.node(ROOT).player == Player::Chance || depth == Some(0) {
        return Vec::new();
    }
    let value = true_value(tree, ROOT, depth);
    let depth_below = depth.map(|depth| depth - 1);
    let mut places = Vec::new();
    for (place, child) in tree.children(ROOT).enumerate() {
        if true_value(tree, child, depth_below) == value {
            places.push(place);
        }
    }
    places
}

/// The least and the greatest value that a node can have, if only the leaves in `read` are known.
fn possible_values(tree: &Tree, node: u32, depth: Option<u32>, read: &BTreeSet<u32>) -> [Value; 2] {
    // Under chance, +∞ and −∞ would cancel, so a number beyond every leaf stands in for them.
    let has_chance = tree.nodes.iter().any(|node| node.player == Player::Chance);
    let far = if has_chance {
        Value::from(i32::MAX)
    } else {
        Value::INFINITY
    };
    [-far, far].map(|unread| {
        let leaf_value = |leaf: u32| {
            if read.contains(&leaf) {
                tree.node(leaf).value.unwrap()
            } else {
                unread
            }
        };
        minimax(tree, node, depth, &leaf_value)
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_variant_gives_minimaxs_value_and_move((tree, options) in problems(false)) {
        let search = Search::run(tree.clone(), &options).unwrap();
        prop_assert_eq!(search.value(), true_value(&tree, ROOT, options.depth));

        // Of moves that tie, the one that is searched first is played.
        let best = best_places(&tree, options.depth);
        let expected = if options.order == Order::Reverse { best.last() } else { best.first() };
        let trace = search.trace();
        let played = trace.best_child(trace.root()).map(|call| trace.move_index(call));
        prop_assert_eq!(played, expected.copied());
    }

    #[test]
    fn every_label_at_every_step_claims_just_what_the_leaves_read_prove(
        (tree, options) in problems(false)
    ) {
        let search = Search::run(tree.clone(), &options).unwrap();
        let trace = search.trace();
        let view = View::default();
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let mut narrator = Narrator::new(&stage);

        let mut read = BTreeSet::new();
        for (step, (event, _)) in (1..).zip(trace.events()) {
            let node = narrator.node(trace.running(step));
            if event == Event::LeafRead {
                read.insert(node.id);
            }
            let Some(label) = trace.locals_at(step).label else {
                continue;
            };
            let depth_left = options.depth.map(|depth| depth - node.depth);
            let [low, high] = possible_values(&tree, node.id, depth_left, &read);
            let proved = if low == label.value && high == label.value {
                Bound::Exact
            } else if high <= label.value {
                Bound::Upper
            } else {
                prop_assert!(low >= label.value, "step {}", step);
                Bound::Lower
            };
            prop_assert_eq!(label.bound, proved, "step {}", step);
        }
    }

    #[test]
    fn negamax_makes_the_same_calls_and_returns_the_same_values(
        (tree, options) in problems(false)
    ) {
        // Negamax needs the players to take turns.
        prop_assume!(tree.node(ROOT).player != Player::Chance);
        prop_assume!(tree.nodes[1..].iter().all(|node| node.written_player.is_none()));

        let record = |family: Algorithm| {
            let algorithm = family.with_cuts(options.algorithm.about().can_cut);
            let options = SearchOptions { algorithm, ..options };
            let search = Search::run(tree.clone(), &options).unwrap();
            let trace = search.trace();
            let mut steps = Vec::new();
            for (event, call) in trace.events() {
                steps.push((event, call, trace.label(call), trace.final_locals(call).window));
            }
            steps
        };
        prop_assert_eq!(record(Algorithm::Negamax), record(Algorithm::Minimax));
    }

    #[test]
    fn a_cut_names_an_ancestor_that_really_has_the_bound((tree, options) in problems(false)) {
        let search = Search::run(tree, &options).unwrap();
        let trace = search.trace();
        for (_, call) in trace.events().filter(|&(event, _)| event == Event::Cut) {
            let opponent = trace.call(call).player.opponent();
            let bound = trace.given_window(call).seen_by(opponent).alpha;
            let Some(ancestor) = trace.cut_cause(call) else {
                prop_assert_eq!(bound, Value::NEG_INFINITY);
                continue;
            };
            prop_assert_eq!(trace.call(ancestor).player, opponent);

            let mut path = trace.path(call).into_iter();
            let toward_cut = path.find(|&below| trace.parent(below) == Some(ancestor)).unwrap();
            prop_assert_eq!(opponent.signed(trace.locals_before(toward_cut).v), bound);
        }
    }
}
