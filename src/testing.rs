//! Seeded random trees and options, and a plain minimax to judge the real ones by.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use strum::VariantArray;

use crate::engine::{GameSetup, Source};
use crate::game::builtin::Arguments;
use crate::game::{Game, Player, Tree, probability_or_share};
use crate::notation::{Builder, NodeLabel, settle};
use crate::search::{Algorithm, Fail, Order, Search, SearchOptions, Ties};
use crate::value::Value;

pub(crate) const TEXTBOOK: &str = include_str!("../examples/textbook.tree");

const SEED: u64 = 1928;
/// A random tree has at most this many levels below its root.
const MOST_LEVELS: u32 = 5;
const MOST_CHILDREN: usize = 3;
/// The chance that a node has a name, and that it has a move.
const LABEL_CHANCE: f64 = 0.4;
/// This stands for never, since proptest refuses a chance of 0.
const NO_CHANCE: f64 = 1e-9;
const DEPTH_LIMIT_CHANCE: f64 = 0.2;
/// The lists of algorithms and of orders start with this many that search in one descent.
const CLASSIC_ALGORITHMS: usize = 4;
const FIXED_ORDERS: usize = 4;

/// Names and moves, most of which some notation or format has to escape.
const TEXTS: [&str; 16] = [
    "B",
    "a much longer name",
    "3",
    "max",
    "l'arbre",
    "a \"b\"",
    "end\\",
    "x: y = #1",
    "- é",
    "</script>",
    "1/2",
    " two  spaces ",
    "new\nline",
    "[a, b] -> c",
    "“curly”",
    "\\u0041",
];

/// Settings for a property test that tries the same cases every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(SEED),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A random tree, in a form that proptest can shrink.
#[derive(Clone, Debug)]
struct Sketch {
    name: Option<&'static str>,
    move_label: Option<&'static str>,
    player: Option<Player>,
    value: Value,
    children: Vec<Sketch>,
}

/// There are few distinct values, so that ties are common.
fn values(with_infinities: bool) -> impl Strategy<Value = Value> {
    let extreme = if with_infinities {
        Value::INFINITY
    } else {
        Value::from(1_234_567)
    };
    prop_oneof![
        16 => (-3..5).prop_map(Value::from),
        1 => select(vec![extreme, -extreme]),
        1 => Just(Value::ratio(-7, 3).unwrap()),
    ]
}

fn texts(labelled: bool) -> impl Strategy<Value = Option<&'static str>> {
    let chance = if labelled { LABEL_CHANCE } else { NO_CHANCE };
    prop::option::weighted(chance, select(&TEXTS[..]))
}

/// Nodes over these children. Each has one of `players` written on it.
fn nodes(
    players: &[Option<Player>],
    labelled: bool,
    children: impl Strategy<Value = Vec<Sketch>> + 'static,
) -> BoxedStrategy<Sketch> {
    // Chance cannot average infinities.
    let with_infinities = !players.contains(&Some(Player::Chance));
    let fields = (
        texts(labelled),
        texts(labelled),
        select(players.to_vec()),
        values(with_infinities),
        children,
    );
    let sketch = |(name, move_label, player, value, children)| Sketch {
        name,
        move_label,
        player,
        value,
        children,
    };
    fields.prop_map(sketch).boxed()
}

/// Grows from the leaves up. The nearer a node is to the root, the less often it is a leaf.
fn sketches(players: &[Option<Player>], labelled: bool) -> BoxedStrategy<Sketch> {
    let leaf = nodes(players, labelled, Just(Vec::new()));
    let mut subtree = leaf.clone();
    for height in 0..MOST_LEVELS {
        let children = prop::collection::vec(subtree, 1..=MOST_CHILDREN);
        let inner = nodes(players, labelled, children);
        let inner_weight = 2 + 4 * height;
        subtree = prop_oneof![1 => leaf.clone(), inner_weight => inner].boxed();
    }
    subtree
}

/// No move leads to the root, or to an outcome of chance, so there `has_move` is false.
fn build(sketch: &Sketch, has_move: bool, builder: &mut Builder) {
    let mut label = NodeLabel {
        name: sketch.name.map(Into::into),
        player: sketch.player,
        ..NodeLabel::leaf(sketch.value)
    };
    if has_move {
        label.move_label = sketch.move_label.map(Into::into);
    }
    builder.open_labelled(0, &label).unwrap();
    for child in &sketch.children {
        build(child, sketch.player != Some(Player::Chance), builder);
    }
    builder.close();
}

fn tree_of(sketch: Sketch) -> Tree {
    let mut builder = Builder::default();
    build(&sketch, false, &mut builder);
    settle(builder.finish(), None).unwrap()
}

/// Trees with an estimate on every inner node. Some have chance nodes, or players who move twice.
pub(crate) fn trees(labelled: bool) -> impl Strategy<Value = Tree> {
    let alternating = [None];
    let with_repeats = [None, None, Some(Player::Max), Some(Player::Min)];
    let with_chance = [None, None, None, Some(Player::Chance)];
    let any_sketch = prop_oneof![
        3 => sketches(&alternating, labelled),
        1 => sketches(&with_repeats, labelled),
        1 => sketches(&with_chance, labelled),
    ];
    any_sketch.prop_map(tree_of)
}

/// Options that search in one descent, without a table.
fn classic_options() -> impl Strategy<Value = SearchOptions> {
    let fields = (
        select(&Algorithm::VARIANTS[..CLASSIC_ALGORITHMS]),
        select(Ties::VARIANTS),
        select(Fail::VARIANTS),
        select(&Order::VARIANTS[..FIXED_ORDERS]),
        prop::option::weighted(DEPTH_LIMIT_CHANCE, 0..MOST_LEVELS),
    );
    fields.prop_map(|(algorithm, ties, fail, order, depth)| SearchOptions {
        algorithm,
        ties,
        fail,
        order,
        depth,
        ..SearchOptions::default()
    })
}

/// A tree, with options that can search it in one descent.
pub(crate) fn problems(labelled: bool) -> impl Strategy<Value = (Tree, SearchOptions)> {
    let choices = (trees(labelled), classic_options(), any::<bool>());
    choices.prop_map(|(mut tree, mut options, min_starts)| {
        if tree.nodes.iter().any(|node| node.written_player.is_some()) {
            // Negamax needs the players to take turns.
            let can_cut = options.algorithm.about().can_cut;
            options.algorithm = Algorithm::Minimax.with_cuts(can_cut);
        } else if min_starts {
            tree.node_mut(0).written_player = Some(Player::Min);
            tree = settle(tree, None).unwrap();
        }
        (tree, options)
    })
}

pub(crate) fn searched(text: &str, algorithm: Algorithm) -> Search {
    let tree: Tree = text.parse().unwrap();
    let options = SearchOptions {
        algorithm,
        ..SearchOptions::default()
    };
    Search::run(tree, &options).unwrap()
}

pub(crate) fn searched_game(name: &'static str, options: SearchOptions) -> Search {
    let setup = GameSetup {
        name,
        arguments: Arguments::default(),
        quick_wins: false,
    };
    Source::Game(setup).search(options, &|_| {}).unwrap()
}

/// A node's minimax value, given what each leaf is worth. It shares no code with the searches.
pub(crate) fn minimax(
    tree: &Tree,
    node: u32,
    depth: Option<u32>,
    leaf: &dyn Fn(u32) -> Value,
) -> Value {
    if tree.is_leaf(node) || depth == Some(0) {
        return leaf(node);
    }
    let depth_below = depth.map(|depth| depth - 1);
    let children: Vec<u32> = tree.children(node).collect();
    let values = children
        .iter()
        .map(|&child| minimax(tree, child, depth_below, leaf));
    match tree.node(node).player {
        Player::Max => values.max().unwrap(),
        Player::Min => values.min().unwrap(),
        Player::Chance => {
            let mut sum = Value::ZERO;
            for (child, value) in children.iter().zip(values) {
                let written = tree.probability(&node, child);
                let probability = probability_or_share(written, children.len());
                let term = value.weighted(probability).unwrap();
                sum = sum.checked_add(term).unwrap();
            }
            sum
        }
    }
}

pub(crate) fn true_value(tree: &Tree, node: u32, depth: Option<u32>) -> Value {
    minimax(tree, node, depth, &|leaf| tree.node(leaf).value.unwrap())
}
