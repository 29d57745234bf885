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

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1928),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
struct Sketch {
    name: Option<&'static str>,
    move_label: Option<&'static str>,
    player: Option<Player>,
    value: Value,
    children: Vec<Sketch>,
}

/// Few distinct values, so that ties are common.
fn values(with_infinities: bool) -> impl Strategy<Value = Value> {
    let extreme = if with_infinities {
        Value::INFINITY
    } else {
        Value::from(1_234_567)
    };
    prop_oneof![16 => (-3..5).prop_map(Value::from), 1 => select(vec![extreme, -extreme]), 1 => Just(Value::ratio(-7, 3).unwrap())]
}

fn sketches(players: Vec<Option<Player>>, labelled: bool) -> impl Strategy<Value = Sketch> {
    let with_infinities = !players.contains(&Some(Player::Chance));
    let text =
        move || prop::option::weighted(if labelled { 0.4 } else { 1e-9 }, select(&TEXTS[..]));
    let node = move |children: BoxedStrategy<Vec<Sketch>>| {
        (
            text(),
            text(),
            select(players.clone()),
            values(with_infinities),
            children,
        )
            .prop_map(|(name, move_label, player, value, children)| Sketch {
                name,
                move_label,
                player,
                value,
                children,
            })
    };
    let leaf = node(Just(Vec::new()).boxed()).boxed();
    (0..5).fold(leaf.clone(), |below, level| {
        let inner = node(prop::collection::vec(below, 1..4).boxed());
        prop_oneof![1 => leaf.clone(), 2 + 4 * level => inner].boxed()
    })
}

fn build(sketch: &Sketch, has_move: bool, builder: &mut Builder) {
    let Sketch {
        name,
        move_label,
        player,
        value,
        children,
    } = sketch;
    let move_label = if has_move {
        move_label.map(Into::into)
    } else {
        None
    };
    let label = NodeLabel {
        name: name.map(Into::into),
        move_label,
        player: *player,
        ..NodeLabel::leaf(*value)
    };
    builder.open_labelled(0, &label).unwrap();
    children
        .iter()
        .for_each(|child| build(child, *player != Some(Player::Chance), builder));
    builder.close();
}

fn tree_of(sketch: Sketch) -> Tree {
    let mut builder = Builder::default();
    build(&sketch, false, &mut builder);
    settle(builder.finish(), None).unwrap()
}

/// Trees with an estimate on every inner node. Some have chance nodes, or players who move twice.
pub(crate) fn trees(labelled: bool) -> impl Strategy<Value = Tree> {
    let repeats = vec![None, None, Some(Player::Max), Some(Player::Min)];
    let chance = vec![None, None, None, Some(Player::Chance)];
    prop_oneof![3 => sketches(vec![None], labelled), 1 => sketches(repeats, labelled), 1 => sketches(chance, labelled)]
        .prop_map(tree_of)
}

/// A tree with options that can search it in one descent: the four classic algorithms, in the four fixed orders.
pub(crate) fn problems(labelled: bool) -> impl Strategy<Value = (Tree, SearchOptions)> {
    let depth = prop::option::weighted(0.2, 0..5_u32);
    let choices = (
        select(&Algorithm::VARIANTS[..4]),
        select(Ties::VARIANTS),
        select(Fail::VARIANTS),
        select(&Order::VARIANTS[..4]),
        depth,
        any::<bool>(),
    );
    (trees(labelled), choices).prop_map(
        |(mut tree, (mut algorithm, ties, fail, order, depth, min_starts))| {
            if tree.nodes.iter().any(|node| node.written_player.is_some()) {
                algorithm = Algorithm::Minimax.with_cuts(algorithm.about().can_cut);
            } else if min_starts {
                tree.node_mut(0).written_player = Some(Player::Min);
                tree = settle(tree, None).unwrap();
            }
            (
                tree,
                SearchOptions {
                    algorithm,
                    ties,
                    fail,
                    order,
                    depth,
                    ..SearchOptions::default()
                },
            )
        },
    )
}

pub(crate) fn searched(text: &str, algorithm: Algorithm) -> Search {
    Search::run(
        text.parse::<Tree>().unwrap(),
        &SearchOptions {
            algorithm,
            ..SearchOptions::default()
        },
    )
    .unwrap()
}

pub(crate) fn searched_game(name: &'static str, options: SearchOptions) -> Search {
    let setup = GameSetup {
        name,
        arguments: Arguments::default(),
        quick_wins: false,
    };
    Source::Game(setup).search(options, &|_| {}).unwrap()
}

/// A node's minimax value, with `leaf` giving what each leaf is worth. It shares no code with the searches.
pub(crate) fn minimax(
    tree: &Tree,
    node: u32,
    depth: Option<u32>,
    leaf: &dyn Fn(u32) -> Value,
) -> Value {
    if tree.is_leaf(node) || depth == Some(0) {
        return leaf(node);
    }
    let children: Vec<u32> = tree.children(node).collect();
    let values = children
        .iter()
        .map(|&child| minimax(tree, child, depth.map(|depth| depth - 1), leaf));
    match tree.node(node).player {
        Player::Max => values.max().unwrap(),
        Player::Min => values.min().unwrap(),
        Player::Chance => children
            .iter()
            .zip(values)
            .fold(Value::ZERO, |sum, (child, value)| {
                let probability =
                    probability_or_share(tree.probability(&node, child), children.len());
                sum.checked_add(value.weighted(probability).unwrap())
                    .unwrap()
            }),
    }
}

pub(crate) fn true_value(tree: &Tree, node: u32, depth: Option<u32>) -> Value {
    minimax(tree, node, depth, &|leaf| tree.node(leaf).value.unwrap())
}
