//! What users stored must mean the same in every release. Add to these fixtures; never change one.

use serde_json::Value as Json;

use crate::common::{Folder, fixture, words};
use crate::exercise::batch;
use crate::json;

/// Later releases may add fields, but every stored one keeps its value.
fn is_kept(stored: &Json, now: &Json) -> bool {
    match (stored, now) {
        (Json::Object(stored), now) => {
            stored.iter().all(|(key, value)| now.get(key).is_some_and(|now| is_kept(value, now)))
        }
        (Json::Array(stored), Json::Array(now)) => {
            stored.len() == now.len() && stored.iter().zip(now).all(|(a, b)| is_kept(a, b))
        }
        _ => stored == now,
    }
}

#[test]
fn stored_trees_give_their_stored_json_step_for_step() {
    for name in ["outline.tree", "brackets.tree", "adjacency.tree", "nested.json"] {
        let path = fixture(&format!("stored/{name}"));
        let stored = serde_json::from_str(&std::fs::read_to_string(format!("{path}.expected")).unwrap()).unwrap();
        assert!(is_kept(&stored, &json(&[&path, "-a", "alphabeta"])), "{name}");
    }
    let stored = serde_json::from_str(&std::fs::read_to_string(fixture("stored/tictactoe.expected")).unwrap()).unwrap();
    assert!(is_kept(&stored, &json(&words("--game tictactoe --position XOX.O.X.. -a alphabeta"))));
}

#[test]
fn stored_seeds_give_their_stored_trees() {
    let stored = std::fs::read_to_string(fixture("stored/seeds.txt")).unwrap();
    let batches: Vec<&str> = stored.split("$ ").skip(1).collect();
    assert!(batches.len() >= 5);
    for (flags, trees) in batches.iter().map(|batch| batch.split_once('\n').unwrap()) {
        assert_eq!(batch(&Folder::new(), flags).concat(), trees, "{flags}");
    }
}
