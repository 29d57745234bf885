//! Each case must say what a search with an x of that case does.

use proptest::prelude::*;
use proptest::sample::Index;

use super::{Case, Worth};
use crate::game::varied::Varied;
use crate::game::{Player, Tree};
use crate::lang::Lang;
use crate::scene::{Stage, View};
use crate::search::{Algorithm, Order, Search, SearchOptions};
use crate::testing::{problems, seeded};
use crate::value::Value;

/// What the cases speak of: the value, the best move's child, the leaves read and what is cut off.
type Facts = (Value, Option<u32>, u32, Vec<u32>);

fn varying(mut tree: Tree, asked: &str, options: SearchOptions) -> crate::error::Result<Search> {
    tree.reading.vary = asked.parse::<Varied>().ok();
    Search::run(tree, &options)
}

fn facts_of_search(search: &Search) -> Facts {
    let view = View {
        max_nodes: None,
        ..View::default()
    };
    let trace = search.trace();
    let best_call = trace.best_child(trace.root());
    let mut best_child = None;
    let mut cut_off = Vec::new();
    let stage = Stage::new(search, &view, &|_| {}).unwrap();
    stage.for_each(&mut |drawn| {
        if drawn.node.is_cut() {
            cut_off.push(drawn.node.id);
        }
        if best_call.is_some() && drawn.node.call() == best_call {
            best_child = Some(drawn.node.id);
        }
    });
    cut_off.sort_unstable();
    (search.value(), best_child, trace.stats().leaves, cut_off)
}

fn facts_of_case(search: &Search, case: &Case, x: Value) -> Facts {
    let value = match case.worth {
        Worth::Number(value) => value,
        Worth::Variable => x,
    };
    let cut_off = search.variable().unwrap().cases.cut_off(case).collect();
    (value, case.best_child, case.leaves, cut_off)
}

/// Every finite value that the test trees have, one between each two, and one past each end.
fn numbers_to_try() -> Vec<Value> {
    let halves = (-7..=9).map(|halves| Value::ratio(halves, 2).unwrap());
    let near_a_third = [(-7, 3), (-9, 4), (-12, 5)].map(|(n, d)| Value::ratio(n, d).unwrap());
    halves.chain(near_a_third).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_case_equals_a_search_with_that_x(
        (mut tree, mut options) in problems(false),
        picked in prop::collection::vec(any::<Index>(), 1..4),
        has_bounds in any::<bool>(),
    ) {
        prop_assume!(tree.nodes.iter().all(|node| node.player != Player::Chance));
        if options.order.sorts() {
            options.order = Order::Given;
        }
        let is_finite = tree.nodes.iter().all(|node| node.value.is_some_and(Value::is_finite));
        if has_bounds && is_finite && options.algorithm == Algorithm::AlphaBeta {
            options.bounds = "-3..4".parse().ok();
        }
        let leaves: Vec<u32> = tree.leaves().collect();
        let varied: Vec<u32> = picked.iter().map(|index| *index.get(&leaves)).collect();
        for &leaf in &varied {
            tree.node_mut(leaf).name = tree.store("x");
        }

        let search = varying(tree.clone(), "x=0", options).unwrap();
        let cases = &search.variable().unwrap().cases.all;
        for x in numbers_to_try() {
            let holding: Vec<&Case> = cases.iter().filter(|case| case.holds(x)).collect();
            let is_allowed = options.bounds.is_none_or(|bounds| bounds.0.contains(x));
            prop_assert_eq!(holding.len(), usize::from(is_allowed));
            let Some(case) = holding.first() else { continue };

            for &leaf in &varied {
                tree.node_mut(leaf).value = Some(x);
            }
            let plain = Search::run(tree.clone(), &options).unwrap();
            prop_assert_eq!(facts_of_case(&search, case, x), facts_of_search(&plain), "x = {}", x);
        }

        for (case, next) in cases.iter().zip(&cases[1..]) {
            prop_assert_eq!(case.range.end, next.range.start);
            let facts = |of: &Case, x: &Case| facts_of_case(&search, of, x.example().unwrap());
            // Two cases are alike if the words of either one would do for both.
            let is_told_by = |one: &Case, other: &Case| {
                let is_point = other.from().value == other.to().value;
                (is_point || one.worth == other.worth) && facts(one, other) == facts(other, other)
            };
            prop_assert!(!is_told_by(case, next) && !is_told_by(next, case));
        }
    }
}

fn pruning(text: &str, asked: &str) -> crate::error::Result<Search> {
    let options = SearchOptions {
        algorithm: Algorithm::AlphaBeta,
        ..SearchOptions::default()
    };
    varying(text.parse().unwrap(), asked, options)
}

#[test]
fn cases_are_written_as_inequalities() {
    let search = pruning("[[3, 12], [x=?, 5]]", "x").unwrap();
    let variable = search.variable().unwrap();
    let words = |case: &Case| {
        let worth = variable.worth_text(case, Lang::En);
        format!("{}: {worth}", case.text("x", Lang::En))
    };
    let told: Vec<String> = variable.cases.all.iter().map(words).collect();
    assert_eq!(told, ["x ≤ 3: 3", "3 < x < 5: x", "x ≥ 5: 5"]);
    assert_eq!(variable.value, 4.into());
}

#[test]
fn another_unknown_leaf_is_refused_only_if_some_x_reads_it() {
    assert!(pruning("[[3, 12], [2, y=?], [x=?, 5]]", "x").is_ok());
    let error = pruning("[[3, 12], [x=?, y=?]]", "x=0").err().unwrap();
    let told = error.to_string();
    assert!(
        told.contains("for x > 3, the search reads the leaf `y`"),
        "{told}"
    );
}
