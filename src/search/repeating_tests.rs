//! The searches that come to a position more than once: with a table, by deepening, and by sampling.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Algorithm, Order, Search, SearchOptions};
use crate::game::Tree;
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Scene, Stage, View, state_at};
use crate::testing::{problems, searched_game, seeded, true_value};
use crate::trace::{Bound, Event};
use crate::value::Value;

/// Four levels of four nodes, each with an estimate, whose children are drawn from the next level.
fn shared_trees() -> impl Strategy<Value = Tree> {
    let node = (
        -2..4,
        prop::sample::subsequence(vec![0, 1, 2, 3], 1..4).prop_shuffle(),
    );
    prop::collection::vec(prop::collection::vec(node, 4), 5).prop_map(|levels| {
        let (mut text, mut reached) = (String::new(), vec![0]);
        for (level, nodes) in levels.iter().enumerate() {
            let mut next = Vec::new();
            for place in reached {
                let (value, children) = &nodes[place];
                text += &format!("n{level}_{place} = {value}\n");
                if level < 4 {
                    let names: Vec<String> = children
                        .iter()
                        .map(|child| format!("n{}_{child}", level + 1))
                        .collect();
                    text += &format!("n{level}_{place}: [{}]\n", names.join(", "));
                    next.extend(children);
                }
            }
            next.sort_unstable();
            next.dedup();
            reached = next;
        }
        text.parse().unwrap()
    })
}

/// Every classic algorithm and convention, with the table, deepening or both.
fn repeating_problems() -> impl Strategy<Value = (Tree, SearchOptions)> {
    let extras = select(vec![
        (true, false, false),
        (false, true, false),
        (false, true, true),
        (true, true, true),
    ]);
    (
        problems(false),
        prop::option::weighted(0.7, shared_trees()),
        extras,
    )
        .prop_map(|((tree, options), shared, (memo, deepen, previous))| {
            let order = if previous {
                Order::Previous
            } else {
                options.order
            };
            (
                shared.unwrap_or(tree),
                SearchOptions {
                    memo,
                    deepen,
                    order,
                    ..options
                },
            )
        })
}

fn assert_looks_are_stored(search: &Search) {
    let view = View {
        max_nodes: None,
        ..View::default()
    };
    let stage = Stage::new(search, &view, &|_| {}).unwrap();
    let scene = Scene::new(&stage, &[]);
    let mut placed = scene.nodes.iter();
    stage.for_each(&mut |drawn| {
        let placed = placed.next().unwrap();
        for step in 0..=stage.step {
            assert_eq!(
                *state_at(&placed.looks, step),
                NodeLook::at(&stage, drawn, step),
                "step {step}"
            );
            assert_eq!(
                *state_at(&placed.edge_looks, step),
                EdgeLook::at(&stage, drawn.node, step),
                "step {step}"
            );
        }
    });
    let mut narrator = Narrator::new(&stage);
    assert!((0..=stage.step).all(|step| narrator.with_working(step).ends_with('.')));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn neither_a_table_nor_deepening_changes_a_value_and_every_label_stays_true((tree, options) in repeating_problems()) {
        let search = Search::run(tree.clone(), &options).unwrap();
        prop_assert_eq!(search.value(), true_value(&tree, 0, options.depth));
        let (trace, view) = (search.trace(), View::default());
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let (mut narrator, iterations) = (Narrator::new(&stage), search.iterations());
        for step in 1..=trace.last_step() {
            let (Some(label), node) = (trace.locals_at(step).label, narrator.node(trace.running(step))) else { continue };
            let limit = iterations.get(trace.iteration_at(step)).map(|iteration| iteration.depth).or(options.depth);
            let truth = true_value(&tree, node.id, limit.map(|limit| limit - node.depth));
            let holds = match label.bound {
                Bound::Upper => truth <= label.value,
                Bound::Lower => truth >= label.value,
                _ => truth == label.value,
            };
            prop_assert!(holds, "step {}: {:?} for {}", step, label, truth);
        }
        if let Some(best) = trace.best_child(trace.root()) {
            prop_assert_eq!(true_value(&tree, narrator.node(best).id, options.depth.map(|depth| depth - 1)), search.value());
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_repeating_search_can_be_drawn_and_told_at_every_step((tree, options) in repeating_problems()) {
        assert_looks_are_stored(&Search::run(tree, &options).unwrap());
    }

    #[test]
    fn visits_and_wins_add_up_at_every_step(seed in any::<u64>(), iterations in 1..40_u32, game in select(vec!["tictactoe", "nim", "domineering"])) {
        let search = searched_game(game, SearchOptions { algorithm: Algorithm::Mcts, seed, iterations, ..SearchOptions::default() });
        let (trace, samples) = (search.trace(), search.trace().samples().unwrap());
        let add = |one: Value, other: Value| one.checked_add(other).unwrap();
        for step in 1..=trace.last_step() {
            let done = trace.events().take(step as usize).filter(|(event, _)| *event == Event::BackedUp).count();
            prop_assert_eq!(samples.tally(trace.root(), step).visits as usize, done);
            for call in trace.graph().node_indices() {
                let own_playouts = samples.rounds()[..done].iter().filter(|round| samples.number(round.leaf) == samples.number(call));
                let mover = trace.player(call).opponent();
                let rewards = own_playouts.map(|round| (1, add(mover.signed(round.reward), Value::from(i32::from(mover.signed(Value::ONE) < Value::ZERO)))));
                // What a child's mover did not win, this node's mover did.
                let below = samples.children(call, step).map(|(_, tally)| (tally.visits, add(Value::from(tally.visits as i32), -tally.wins)));
                let sums = rewards.chain(below).fold((0, Value::ZERO), |sums, (visits, wins)| (sums.0 + visits, add(sums.1, wins)));
                let tally = samples.tally(call, step);
                prop_assert_eq!((tally.visits, tally.wins), sums);
            }
        }
        assert_looks_are_stored(&search);
    }
}
