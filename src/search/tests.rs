use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{Algorithm, Order, Search, SearchOptions};
use crate::game::Player;
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};
use crate::testing::{minimax, problems, seeded, true_value};
use crate::trace::{Bound, Event};
use crate::value::Value;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_variant_gives_minimaxs_value_and_move((tree, options) in problems(false)) {
        let search = Search::run(tree.clone(), &options).unwrap();
        let value = true_value(&tree, 0, options.depth);
        prop_assert_eq!(search.value(), value);
        let has_move = tree.node(0).player != Player::Chance && options.depth != Some(0);
        let is_best = |child: u32| has_move && true_value(&tree, child, options.depth.map(|depth| depth - 1)) == value;
        let mut best = tree.children(0).enumerate().filter(|&(_, child)| is_best(child)).map(|(place, _)| place);
        let expected = if options.order == Order::Reverse { best.last() } else { best.next() };
        prop_assert_eq!(search.trace().best_child(search.trace().root()).map(|call| search.trace().move_index(call)), expected);
    }

    #[test]
    fn every_label_at_every_step_claims_just_what_the_leaves_read_prove((tree, options) in problems(false)) {
        let search = Search::run(tree.clone(), &options).unwrap();
        let (trace, view) = (search.trace(), View::default());
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let mut narrator = Narrator::new(&stage);
        let mut read = BTreeSet::new();
        for (step, (event, _)) in (1..).zip(trace.events()) {
            let node = narrator.node(trace.running(step));
            if event == Event::LeafRead {
                read.insert(node.id);
            }
            let Some(label) = trace.locals_at(step).label else { continue };
            // Under chance, ±∞ would cancel; these lie beyond every leaf and do not.
            let far = if tree.nodes.iter().any(|node| node.player == Player::Chance) { Value::from(i32::MAX) } else { Value::INFINITY };
            let [low, high] = [-far, far].map(|unread| {
                let leaf = |leaf: u32| if read.contains(&leaf) { tree.node(leaf).value.unwrap() } else { unread };
                minimax(&tree, node.id, options.depth.map(|depth| depth - node.depth), &leaf)
            });
            let v = label.value;
            let proved = if low == v && high == v { Bound::Exact } else if high <= v { Bound::Upper } else { Bound::Lower };
            prop_assert_eq!(label.bound, proved, "step {}", step);
            prop_assert!(proved != Bound::Lower || low >= v, "step {}", step);
        }
    }

    #[test]
    fn negamax_makes_the_same_calls_and_returns_the_same_values((tree, options) in problems(false)) {
        prop_assume!(tree.nodes[1..].iter().all(|node| node.written_player.is_none()) && tree.node(0).player != Player::Chance);
        let record = |family: Algorithm| {
            let algorithm = family.with_cuts(options.algorithm.about().can_cut);
            let search = Search::run(tree.clone(), &SearchOptions { algorithm, ..options }).unwrap();
            let trace = search.trace();
            trace.events().map(|(event, call)| (event, call, trace.label(call), trace.final_locals(call).window)).collect::<Vec<_>>()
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
            let toward = trace.path(call).into_iter().find(|&below| trace.parent(below) == Some(ancestor)).unwrap();
            prop_assert_eq!(trace.call(ancestor).player, opponent);
            prop_assert_eq!(opponent.signed(trace.locals_before(toward).v), bound);
        }
    }
}
