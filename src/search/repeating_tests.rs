//! The searches that come to a position more than once: with a table, by deepening, and by
//! sampling.

use std::collections::BTreeSet;

use petgraph::graph::NodeIndex;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{Algorithm, Order, Search, SearchOptions};
use crate::game::{Player, Tree};
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Scene, Stage, View, state_at};
use crate::testing::{problems, searched_game, seeded, true_value};
use crate::trace::{Bound, Event, Trace};
use crate::value::Value;

const LEVELS: usize = 5;
const NODES_PER_LEVEL: usize = 4;
/// How often a problem's tree is one whose parents share their children.
const SHARED_TREE_CHANCE: f64 = 0.7;

/// A node's estimate, and the places of its children on the next level.
type SharedNode = (i32, Vec<usize>);

/// Trees whose nodes all draw their children from the few nodes of the next level.
fn shared_trees() -> impl Strategy<Value = Tree> {
    let places: Vec<usize> = (0..NODES_PER_LEVEL).collect();
    let children = subsequence(places, 1..NODES_PER_LEVEL).prop_shuffle();
    let node = (-2..4, children);
    let levels = vec(vec(node, NODES_PER_LEVEL), LEVELS);
    levels.prop_map(|levels| adjacency_list(&levels).parse().unwrap())
}

/// Writes the nodes that can be reached from the first of the top level.
fn adjacency_list(levels: &[Vec<SharedNode>]) -> String {
    let name = |level: usize, place: usize| format!("n{level}_{place}");
    let mut text = String::new();
    let mut reached = BTreeSet::from([0]);
    for (level, nodes) in levels.iter().enumerate() {
        let mut reached_below = BTreeSet::new();
        for place in reached {
            let (value, children) = &nodes[place];
            text += &format!("{} = {value}\n", name(level, place));
            if level + 1 < LEVELS {
                let names = children.iter().map(|&child| name(level + 1, child));
                let names: Vec<String> = names.collect();
                text += &format!("{}: [{}]\n", name(level, place), names.join(", "));
                reached_below.extend(children);
            }
        }
        reached = reached_below;
    }
    text
}

/// What makes a search come to a position again.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Repetition {
    Table,
    Deepening,
    DeepeningInThePreviousOrder,
    All,
}

impl Repetition {
    fn add_to(self, options: &mut SearchOptions) {
        options.memo = matches!(self, Self::Table | Self::All);
        options.deepen = self != Self::Table;
        if matches!(self, Self::DeepeningInThePreviousOrder | Self::All) {
            options.order = Order::Previous;
        }
    }
}

/// Every classic algorithm and convention, with the table, deepening or both.
fn repeating_problems() -> impl Strategy<Value = (Tree, SearchOptions)> {
    let shared_tree = prop::option::weighted(SHARED_TREE_CHANCE, shared_trees());
    let repetition = select(vec![
        Repetition::Table,
        Repetition::Deepening,
        Repetition::DeepeningInThePreviousOrder,
        Repetition::All,
    ]);
    let choices = (problems(false), shared_tree, repetition);
    choices.prop_map(|((tree, mut options), shared_tree, repetition)| {
        repetition.add_to(&mut options);
        (shared_tree.unwrap_or(tree), options)
    })
}

/// Asserts that a scene keeps each node's look at every step, and that each step has a sentence.
fn assert_drawn_and_told(search: &Search) {
    let view = View {
        max_nodes: None,
        ..View::default()
    };
    let stage = Stage::new(search, &view, &|_| {}).unwrap();
    let scene = Scene::new(&stage, &[]);
    let mut placed_nodes = scene.nodes.iter();
    stage.for_each(&mut |drawn| {
        let placed = placed_nodes.next().unwrap();
        for step in 0..=stage.step {
            let look = NodeLook::at(&stage, drawn, step);
            assert_eq!(*state_at(&placed.looks, step), look, "step {step}");
            let look = EdgeLook::at(&stage, drawn.node, step);
            assert_eq!(*state_at(&placed.edge_looks, step), look, "step {step}");
        }
    });

    let mut narrator = Narrator::new(&stage);
    for step in 0..=stage.step {
        assert!(narrator.with_working(step).ends_with('.'), "step {step}");
    }
}

/// How many iterations have sent their reward up by a step.
fn iterations_done(trace: &Trace, step: u32) -> usize {
    let events = trace.events().take(step as usize);
    events
        .filter(|(event, _)| *event == Event::BackedUp)
        .count()
}

/// Asserts that a node's tally is the sum of its own playouts and of its children's tallies.
fn assert_tally_adds_up(trace: &Trace, call: NodeIndex, step: u32, iterations_done: usize) {
    let samples = trace.samples().unwrap();
    let add = |one: Value, other: Value| one.checked_add(other).unwrap();
    let is_moved_into_by_max = trace.player(call).opponent() == Player::Max;
    let mut visits = 0;
    let mut wins = Value::ZERO;

    for round in &samples.rounds()[..iterations_done] {
        if samples.number(round.leaf) != samples.number(call) {
            continue;
        }
        visits += 1;
        // A reward is MAX's share of one win, and the rest is MIN's.
        if is_moved_into_by_max {
            wins = add(wins, round.reward);
        } else {
            wins = add(wins, add(Value::ONE, -round.reward));
        }
    }
    for (_, tally) in samples.children(call, step) {
        visits += tally.visits;
        // What a child's mover did not win, this node's mover did.
        wins = add(wins, add(Value::from(tally.visits as i32), -tally.wins));
    }

    let tally = samples.tally(call, step);
    assert_eq!(tally.visits, visits, "step {step}");
    assert_eq!(tally.wins, wins, "step {step}");
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn neither_a_table_nor_deepening_changes_a_value_and_every_label_stays_true(
        (tree, options) in repeating_problems()
    ) {
        let search = Search::run(tree.clone(), &options).unwrap();
        prop_assert_eq!(search.value(), true_value(&tree, 0, options.depth));

        let trace = search.trace();
        let view = View::default();
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let mut narrator = Narrator::new(&stage);
        let iterations = search.iterations();
        for step in 1..=trace.last_step() {
            let node = narrator.node(trace.running(step));
            let Some(label) = trace.locals_at(step).label else {
                continue;
            };
            let limit = match iterations.get(trace.iteration_at(step)) {
                Some(iteration) => Some(iteration.depth),
                None => options.depth,
            };
            let truth = true_value(&tree, node.id, limit.map(|limit| limit - node.depth));
            let holds = match label.bound {
                Bound::Upper => truth <= label.value,
                Bound::Lower => truth >= label.value,
                _ => truth == label.value,
            };
            prop_assert!(holds, "step {}: {:?} for {}", step, label, truth);
        }

        if let Some(best) = trace.best_child(trace.root()) {
            let depth_below = options.depth.map(|depth| depth - 1);
            let reached = true_value(&tree, narrator.node(best).id, depth_below);
            prop_assert_eq!(reached, search.value());
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_repeating_search_can_be_drawn_and_told_at_every_step(
        (tree, options) in repeating_problems()
    ) {
        assert_drawn_and_told(&Search::run(tree, &options).unwrap());
    }

    #[test]
    fn visits_and_wins_add_up_at_every_step(
        seed in any::<u64>(),
        iterations in 1..40_u32,
        game in select(vec!["tictactoe", "nim", "domineering"]),
    ) {
        let options = SearchOptions {
            algorithm: Algorithm::Mcts,
            seed,
            iterations,
            ..SearchOptions::default()
        };
        let search = searched_game(game, options);
        let trace = search.trace();
        for step in 1..=trace.last_step() {
            let done = iterations_done(trace, step);
            let root_tally = trace.samples().unwrap().tally(trace.root(), step);
            prop_assert_eq!(root_tally.visits as usize, done);
            for call in trace.graph().node_indices() {
                assert_tally_adds_up(trace, call, step, done);
            }
        }
        assert_drawn_and_told(&search);
    }
}
