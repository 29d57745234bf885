//! Maxⁿ against minimax, and against its own definition.

use proptest::prelude::*;

use super::{Algorithm, Order, Search, SearchOptions};
use crate::game::Tree;
use crate::testing::seeded;
use crate::value::Value;

#[derive(Clone, Debug)]
enum Sketch {
    Leaf(Vec<i32>),
    Inner(Vec<Sketch>),
}

/// The utilities take few values, so that ties are common.
fn sketches(players: usize) -> impl Strategy<Value = Sketch> {
    let leaf = prop::collection::vec(-2..3, players).prop_map(Sketch::Leaf);
    let below = leaf.prop_recursive(4, 60, 3, |below| {
        prop::collection::vec(below, 1..4).prop_map(Sketch::Inner)
    });
    prop::collection::vec(below, 1..4).prop_map(Sketch::Inner)
}

impl Sketch {
    fn text(&self, leaf_text: &dyn Fn(&[i32]) -> String) -> String {
        match self {
            Self::Leaf(utilities) => leaf_text(utilities),
            Self::Inner(children) => {
                let texts: Vec<String> =
                    children.iter().map(|child| child.text(leaf_text)).collect();
                format!("[{}]", texts.join(", "))
            }
        }
    }

    /// The definition, which shares no code with the search.
    fn vector(&self, depth: usize) -> Vec<i32> {
        match self {
            Self::Leaf(utilities) => utilities.clone(),
            Self::Inner(children) => {
                let vectors = children.iter().map(|child| child.vector(depth + 1));
                // Of equal vectors, `min_by_key` gives the first.
                vectors
                    .min_by_key(|vector| -vector[depth % vector.len()])
                    .unwrap()
            }
        }
    }
}

fn searched(text: &str, algorithm: Algorithm, order: Order) -> Search {
    let options = SearchOptions {
        algorithm,
        order,
        ..SearchOptions::default()
    };
    Search::run(text.parse::<Tree>().unwrap(), &options).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn maxn_on_opposite_utilities_is_minimax(sketch in sketches(1), is_reversed in any::<bool>()) {
        let order = if is_reversed { Order::Reverse } else { Order::Given };
        let pairs = sketch.text(&|leaf| format!("({}, {})", leaf[0], -leaf[0]));
        let maxn = searched(&pairs, Algorithm::MaxN, order);
        let numbers = sketch.text(&|leaf| leaf[0].to_string());
        let minimax = searched(&numbers, Algorithm::Minimax, order);

        prop_assert_eq!(maxn.principal_variation(), minimax.principal_variation());
        prop_assert_eq!(maxn.best_moves(), minimax.best_moves());
        prop_assert!(maxn.trace().events().eq(minimax.trace().events()));
        for call in minimax.trace().graph().node_indices() {
            let value = minimax.trace().label(call).value;
            prop_assert_eq!(maxn.utilities(call).unwrap(), [value, -value]);
            prop_assert_eq!(maxn.trace().label(call).value, value);
        }
    }

    #[test]
    fn each_player_takes_the_first_child_that_is_best_for_it(
        sketch in (2..5_usize).prop_flat_map(sketches),
    ) {
        let text = sketch.text(&|leaf| format!("{leaf:?}"));
        let search = searched(&text, Algorithm::MaxN, Order::Given);
        let expected: Vec<Value> = sketch.vector(0).into_iter().map(Value::from).collect();
        prop_assert_eq!(search.utilities(search.trace().root()).unwrap(), expected);
    }
}
