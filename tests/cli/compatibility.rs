//! What users stored must mean the same in every release. Add to these fixtures; never change one.

use serde_json::Value as Json;

use crate::common::{Folder, fixture, located, words};
use crate::exercise::batch;
use crate::json;

/// Later releases may add fields, but every stored one keeps its value.
fn is_kept(stored: &Json, now: &Json) -> bool {
    match (stored, now) {
        (Json::Object(stored), now) => stored
            .iter()
            .all(|(key, value)| now.get(key).is_some_and(|now| is_kept(value, now))),
        (Json::Array(stored), Json::Array(now)) => {
            stored.len() == now.len() && stored.iter().zip(now).all(|(a, b)| is_kept(a, b))
        }
        _ => stored == now,
    }
}

#[test]
fn stored_trees_give_their_stored_json_step_for_step() {
    for name in [
        "outline.tree",
        "brackets.tree",
        "adjacency.tree",
        "nested.json",
    ] {
        let path = fixture(&format!("stored/{name}"));
        let stored =
            serde_json::from_str(&std::fs::read_to_string(format!("{path}.expected")).unwrap())
                .unwrap();
        assert!(
            is_kept(&stored, &json(&[&path, "-a", "alphabeta"])),
            "{name}"
        );
    }
    let stored = serde_json::from_str(
        &std::fs::read_to_string(fixture("stored/tictactoe.expected")).unwrap(),
    )
    .unwrap();
    assert!(is_kept(
        &stored,
        &json(&words("--game tictactoe --position XOX.O.X.. -a alphabeta"))
    ));
}

/// To stay small, the fixture holds a node or an event that has no other fields as a row of these.
const ROWS: [(&str, &[&str]); 2] = [
    (
        "nodes",
        &[
            "id", "parent", "name", "move", "player", "visited", "value", "bound",
        ],
    ),
    ("events", &["step", "type", "node", "value"]),
];

#[test]
fn every_algorithm_keeps_its_json_and_its_step_numbers_under_each_convention() {
    let lines = std::fs::read_to_string(fixture("stored/searches.jsonl")).unwrap();
    assert!(lines.lines().count() >= 60);
    for line in lines.lines() {
        let mut stored: Json = serde_json::from_str(line).unwrap();
        let command = stored.as_object_mut().unwrap().remove("args").unwrap();
        for (list, fields) in ROWS {
            for row in stored[list]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .filter(|row| row.is_array())
            {
                *row = fields
                    .iter()
                    .copied()
                    .zip(row.as_array().unwrap().clone())
                    .collect();
            }
        }
        let args: Vec<String> = command.as_str().unwrap().split(' ').map(located).collect();
        assert!(
            is_kept(
                &stored,
                &json(&args.iter().map(String::as_str).collect::<Vec<_>>())
            ),
            "{command}"
        );
    }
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

/// Each flag of each command, as `exercise --paper`, then `=` and a value for each that it lists.
fn flags() -> Vec<String> {
    const DESCRIPTION: &str = "          ";
    let mut flags = Vec::new();
    for command in ["", "exercise ", "check "] {
        let help = Folder::new().run(&words(&format!("{command}--help"))).ok();
        for (at, _) in help.match_indices("\n  ") {
            let mut lines = help[at + 1..].lines();
            let first = lines.next().unwrap();
            let names = words(first)
                .into_iter()
                .take_while(|word| word.starts_with('-'));
            let names: Vec<&str> = names.map(|name| name.trim_end_matches(',')).collect();
            let Some(long) = names.last().filter(|_| !first.starts_with(DESCRIPTION)) else {
                continue;
            };
            let description: String = lines
                .take_while(|line| line.starts_with(DESCRIPTION))
                .collect();
            let values = description
                .split_once("[possible values:")
                .map_or("", |(_, values)| values);
            flags.extend(names.iter().map(|name| format!("{command}{name}")));
            flags.extend(
                words(values)
                    .iter()
                    .map(|value| format!("{command}{long}={}", value.trim_end_matches([',', ']']))),
            );
        }
    }
    flags
}

#[test]
fn every_flag_stays_with_its_values_and_every_new_one_is_pinned() {
    let (stored, flags) = (
        std::fs::read_to_string(fixture("stored/flags.txt")).unwrap(),
        flags(),
    );
    let gone: Vec<&str> = stored
        .lines()
        .filter(|line| !flags.iter().any(|flag| flag == line))
        .collect();
    assert_eq!(gone, [""; 0], "these are gone");
    let new: Vec<String> = flags
        .into_iter()
        .filter(|flag| !stored.lines().any(|line| line == flag))
        .collect();
    assert!(
        new.is_empty(),
        "add these to flags.txt:\n{}",
        new.join("\n")
    );
}
