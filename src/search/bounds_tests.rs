//! Bounds on the utilities may only save work: they change no value, and make no label false.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Algorithm, Bounds, Fail, Order, Search, SearchOptions, Ties, Update};
use crate::game::{Player, Tree};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};
use crate::testing::{minimax, seeded, true_value};
use crate::trace::{Event, Interval, Label, Proof};
use crate::value::Value;

/// The leaves take few values, so that ties and leaves on a bound are common.
const GREATEST_LEAF: i32 = 4;
const PROBABILITIES: &[&[&str]] = &[
    &["1"],
    &["1/2", "1/2"],
    &["0.9", "0.1"],
    &["1/3", "1/3", "1/3"],
    &["0", "1/4", "3/4"],
    &["1/3", "2/3", "0"],
];
/// Those in which every outcome can happen.
const POSSIBLE: &[&[&str]] = PROBABILITIES.split_at(4).0;

/// Texts of trees in which any node may be MAX's, MIN's or chance's. Inner nodes have estimates.
fn tree_texts(chances: &'static [&'static [&'static str]]) -> impl Strategy<Value = String> {
    let leaf = (0..=GREATEST_LEAF).prop_map(|value| value.to_string());
    let mut texts = leaf.clone().boxed();
    for _ in 0..4 {
        let children = prop::collection::vec(texts, 3);
        let player = select(&["max", "min", "chance", "chance"][..]);
        let parts = (player, leaf.clone(), select(chances), children);
        let inner = parts.prop_map(|(player, estimate, probabilities, children)| {
            let mut items = Vec::new();
            for (probability, child) in probabilities.iter().zip(children) {
                if player == "chance" {
                    items.push(format!("{probability}: {child}"));
                } else {
                    items.push(child);
                }
            }
            format!("(N {player} = {estimate}, {})", items.join(", "))
        });
        texts = prop_oneof![1 => leaf.clone(), 5 => inner].boxed();
    }
    texts
}

fn bounded_options() -> impl Strategy<Value = SearchOptions> {
    let bounds = select(&["0..4", "0..4", "-1..9/2", "0..inf", "-inf..4", "-inf..inf"][..]);
    let conventions = (select(Ties::ALL), select(Fail::ALL), select(Update::ALL));
    let depth = prop::option::weighted(0.2, 1..4_u32);
    (bounds, conventions, select(&Order::ALL[..4]), depth).prop_map(
        |(bounds, (ties, fail, update), order, depth)| SearchOptions {
            algorithm: Algorithm::AlphaBeta,
            bounds: Some(bounds.parse().unwrap()),
            ties,
            fail,
            update,
            order,
            depth,
            ..SearchOptions::default()
        },
    )
}

/// Where a node's value must lie, given only the leaves in `read` and the bounds on the others.
fn proved(
    tree: &Tree,
    node: u32,
    depth_left: Option<u32>,
    read: &BTreeSet<u32>,
    bounds: Interval,
) -> Interval {
    let with_unread_at = |unread: Value| {
        let leaf = |leaf: u32| match tree.node(leaf).value {
            Some(value) if read.contains(&leaf) => value,
            _ => unread,
        };
        minimax(tree, node, depth_left, &leaf)
    };
    Interval {
        low: with_unread_at(bounds.low),
        high: with_unread_at(bounds.high),
    }
}

fn follows_from(label: Label, proved: Interval) -> bool {
    let claimed = Interval::of(label);
    claimed.contains(proved.low) && claimed.contains(proved.high)
}

/// A student who follows the rules that a sheet prints, with Ballard's own form of the cut test.
struct Student<'a> {
    tree: &'a Tree,
    bounds: Interval,
    /// What each node returns, in the order that they return.
    returned: Vec<Value>,
}

impl Student<'_> {
    fn value(&mut self, node: u32, alpha: Value, beta: Value) -> Value {
        let value = match self.tree.node(node).player {
            _ if self.tree.is_leaf(node) => self.tree.node(node).value.unwrap(),
            Player::Chance => self.average(node, alpha, beta),
            player => self.best(node, player, alpha, beta),
        };
        self.returned.push(value);
        value
    }

    fn best(&mut self, node: u32, player: Player, mut alpha: Value, mut beta: Value) -> Value {
        let tree = self.tree;
        let mut v = player.signed(Value::NEG_INFINITY);
        for child in tree.children(node) {
            let value = self.value(child, alpha, beta);
            if player == Player::Max {
                v = v.max(value);
                alpha = alpha.max(v);
            } else {
                v = v.min(value);
                beta = beta.min(v);
            }
            if alpha >= beta {
                break;
            }
        }
        v
    }

    fn average(&mut self, node: u32, alpha: Value, beta: Value) -> Value {
        let tree = self.tree;
        let Interval { low, high } = self.bounds;
        let plus = |sum: Value, weight: Value, value: Value| {
            sum.checked_add(value.weighted(weight).unwrap()).unwrap()
        };
        let mut v = Value::ZERO;
        let mut rest = Value::ONE;
        for child in tree.children(node) {
            let probability = tree.probabilities[&child];
            rest = rest.checked_add(-probability).unwrap();
            let needed = |target: Value, bound: Value| {
                let missing = target.checked_add(-plus(v, rest, bound)).unwrap();
                missing.divided_by(probability).unwrap()
            };
            let too_low = needed(alpha, high);
            let too_high = needed(beta, low);

            let value = self.value(child, too_low.max(low), too_high.min(high));
            v = plus(v, probability, value);
            if value <= too_low {
                return plus(v, rest, high);
            }
            if value >= too_high {
                return plus(v, rest, low);
            }
        }
        v
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bounds_change_neither_value_nor_move(
        text in tree_texts(PROBABILITIES),
        options in bounded_options(),
    ) {
        let tree: Tree = text.parse().unwrap();
        let search = Search::run(tree.clone(), &options).unwrap();
        prop_assert_eq!(search.value(), true_value(&tree, 0, options.depth));

        let plain = SearchOptions { algorithm: Algorithm::Minimax, ..options };
        let plain = search.again(plain, &|_| {}).unwrap();
        let best_place = |search: &Search| {
            let trace = search.trace();
            trace.best_child(trace.root()).map(|call| trace.move_index(call))
        };
        prop_assert_eq!(best_place(&search), best_place(&plain));
    }

    #[test]
    fn the_rules_on_a_sheet_give_what_each_node_returns(text in tree_texts(POSSIBLE)) {
        let search = searched(&text, "0..4").unwrap();
        let trace = search.trace();
        let mut student = Student {
            tree: search.tree().unwrap(),
            bounds: trace.bounds(),
            returned: Vec::new(),
        };
        student.value(0, student.bounds.low, student.bounds.high);

        let returns = trace.events().filter(|(event, _)| {
            matches!(event, Event::LeafRead | Event::Returned)
        });
        let returned: Vec<Value> = returns.map(|(_, call)| trace.label(call).value).collect();
        prop_assert_eq!(returned, student.returned);
    }

    #[test]
    fn labels_and_intervals_are_true(
        text in tree_texts(PROBABILITIES),
        options in bounded_options(),
    ) {
        let tree: Tree = text.parse().unwrap();
        let search = Search::run(tree.clone(), &options).unwrap();
        let trace = search.trace();
        let view = View::default();
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let mut narrator = Narrator::new(&stage);
        let proof = Proof::new(trace);

        let mut read = BTreeSet::new();
        for (step, (event, subject)) in (1..).zip(trace.events()) {
            let call = trace.running(step);
            let node = narrator.node(call);
            if event == Event::LeafRead {
                read.insert(node.id);
            }
            let depth_left = options.depth.map(|depth| depth - node.depth);
            let proved = proved(&tree, node.id, depth_left, &read, trace.bounds());

            prop_assert_eq!(proof.at(call, step), proved, "step {}", step);
            if let Some(label) = trace.locals_at(step).label {
                prop_assert!(follows_from(label, proved), "step {}", step);
            }
            if event == Event::Received && trace.player(call) == Player::Chance {
                prop_assert_eq!(trace.weighing(subject).unwrap().allowed, proved);
            }
        }
    }
}

fn searched(text: &str, bounds: &str) -> crate::error::Result<Search> {
    let options = SearchOptions {
        algorithm: Algorithm::AlphaBeta,
        bounds: Some(bounds.parse()?),
        ..SearchOptions::default()
    };
    Search::run(text.parse::<Tree>()?, &options)
}

fn cut_sentences(search: &Search) -> Vec<String> {
    let view = View::default();
    let stage = Stage::new(search, &view, &|_| {}).unwrap();
    let mut narrator = Narrator::new(&stage);
    let mut sentences = Vec::new();
    for (step, (event, _)) in (1..).zip(search.trace().events()) {
        if event == Event::Cut {
            sentences.push(narrator.tell(step).sentence());
        }
    }
    sentences
}

#[test]
fn a_chance_cut_gives_the_sum_that_proves_it() {
    let too_low = searched("[7, (chance 2 9)]", "0..10").unwrap();
    assert_eq!(
        cut_sentences(&too_low),
        [
            "Alpha cut at B: 1/2×2 + 1/2×10 = 6 ≤ α = 7. That is the sum with every outcome \
             left at its greatest, so 1 outcome is skipped."
        ]
    );
    let too_high = searched("(min 1, (chance 9 0 0))", "-1..10").unwrap();
    assert!(cut_sentences(&too_high)[0].contains("1/3×9 + 2/3×(−1) = 7/3 ≥ β = 1"));
}

#[test]
fn a_cut_under_chance_is_not_put_down_to_a_player() {
    let search = searched("[7, (chance [3 8] [9 9])]", "0..10").unwrap();
    assert_eq!(
        cut_sentences(&search)[0],
        "Alpha cut at C: 3 ≤ α = 4. Through C, the sum at B cannot rise above its α = 7, so 1 \
         move is skipped."
    );
}

#[test]
fn reaching_a_bound_cuts_and_is_exact() {
    let search = searched("[10, 3]", "0..10").unwrap();
    assert_eq!(search.trace().stats().leaves, 1);
    assert_eq!(
        search.trace().label(search.trace().root()),
        Label::exact(10.into())
    );
}

#[test]
fn a_pruned_leaf_outside_the_bounds_is_refused() {
    let error = searched("[10, far=11]", "0..10").err().unwrap();
    assert!(error.to_string().contains("`far` is worth 11"), "{error}");
}

#[test]
fn bounds_are_read_as_they_are_written() {
    for text in ["0..10", "-1..1", "0.5..1", "-inf..inf", "1/3..1/3"] {
        assert_eq!(text.parse::<Bounds>().unwrap().to_string(), text);
    }
    for text in ["", "3", "0,10", "0...5", "10..0", "a..b", "0..1..2", ".."] {
        assert!(text.parse::<Bounds>().is_err(), "{text}");
    }
}
