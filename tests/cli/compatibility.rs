//! What users stored must mean the same in every release. Add to these fixtures; never change one.

use serde_json::Value as Json;

use crate::common::{Folder, fixture, words};
use crate::exercise::batch;
use crate::{fixture_json, fixture_text, json, output};

/// To stay small, the fixture holds a node or an event that has no other fields as a row of these.
const NODE_FIELDS: [&str; 8] = [
    "id", "parent", "name", "move", "player", "visited", "value", "bound",
];
const EVENT_FIELDS: [&str; 4] = ["step", "type", "node", "value"];

/// In the help, the lines that describe a flag start with this.
const DESCRIPTION_INDENT: &str = "          ";

/// Later releases may add fields, but every stored one keeps its value.
fn is_kept(stored: &Json, now: &Json) -> bool {
    match (stored, now) {
        (Json::Object(fields), now) => fields
            .iter()
            .all(|(key, value)| now.get(key).is_some_and(|now| is_kept(value, now))),
        (Json::Array(stored), Json::Array(now)) => {
            let mut pairs = stored.iter().zip(now);
            stored.len() == now.len() && pairs.all(|(stored, now)| is_kept(stored, now))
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
        let stored = fixture_json(&format!("stored/{name}.expected"));
        let now = json(&[&fixture(&format!("stored/{name}")), "-a", "alphabeta"]);
        assert!(is_kept(&stored, &now), "{name}");
    }

    let stored = fixture_json("stored/tictactoe.expected");
    let now = json(&words("--game tictactoe --position XOX.O.X.. -a alphabeta"));
    assert!(is_kept(&stored, &now));
}

/// Turns each row of a list into an object with these fields. A graph's JSON has no such list.
fn name_fields(list: Option<&mut Json>, fields: &[&str]) {
    for item in list.and_then(Json::as_array_mut).into_iter().flatten() {
        if let Json::Array(row) = item {
            *item = fields.iter().copied().zip(row.clone()).collect();
        }
    }
}

#[test]
fn every_algorithm_keeps_its_json_and_its_step_numbers_under_each_convention() {
    let lines = fixture_text("stored/searches.jsonl");
    assert!(lines.lines().count() >= 60);
    for line in lines.lines() {
        let mut stored: Json = serde_json::from_str(line).unwrap();
        let command = stored.as_object_mut().unwrap().remove("args").unwrap();
        let command = command.as_str().unwrap();
        name_fields(stored.get_mut("nodes"), &NODE_FIELDS);
        name_fields(stored.get_mut("events"), &EVENT_FIELDS);

        let now = serde_json::from_str(&output(&format!("{command} -f json"))).unwrap();
        assert!(is_kept(&stored, &now), "{command}");
    }
}

#[test]
fn stored_seeds_give_their_stored_trees() {
    let stored = fixture_text("stored/seeds.txt");
    let batches: Vec<&str> = stored.split("$ ").skip(1).collect();
    assert!(batches.len() >= 5);
    for stored_batch in batches {
        let (flags, trees) = stored_batch.split_once('\n').unwrap();
        assert_eq!(batch(&Folder::new(), flags).concat(), trees, "{flags}");
    }
}

#[test]
fn a_stored_sheet_gives_its_stored_variants() {
    let folder = Folder::new();
    folder.write("variants.toml", fixture_text("stored/variants.toml"));
    let trees = batch(&folder, "variants.toml").concat();
    assert_eq!(trees, fixture_text("stored/variants.toml.expected"));
}

/// The short and the long name of the flag that a line of the help introduces, if it does.
fn flag_names(line: &str) -> Vec<&str> {
    if !line.starts_with("  ") || line.starts_with(DESCRIPTION_INDENT) {
        return Vec::new();
    }
    let words = line.split_whitespace();
    let names = words.take_while(|word| word.starts_with('-'));
    names.map(|name| name.trim_end_matches(',')).collect()
}

/// The values that a flag's description lists. It stands at the start of these lines.
fn possible_values(lines: &[&str]) -> Vec<String> {
    let is_description = |line: &&str| line.starts_with(DESCRIPTION_INDENT);
    let description: String = lines.iter().copied().take_while(is_description).collect();
    let Some((_, list)) = description.split_once("[possible values:") else {
        return Vec::new();
    };
    let without_punctuation = |value: &str| value.trim_end_matches([',', ']']).to_owned();
    list.split_whitespace().map(without_punctuation).collect()
}

/// Each flag of each command, as `exercise --paper`, and each value, as `exercise --paper=a4`.
fn flags() -> Vec<String> {
    let mut flags = Vec::new();
    for command in ["", "exercise ", "check "] {
        let help = output(&format!("{command}--help"));
        let lines: Vec<&str> = help.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let names = flag_names(line);
            let Some(long_name) = names.last() else {
                continue;
            };
            for name in &names {
                flags.push(format!("{command}{name}"));
            }
            for value in possible_values(&lines[index + 1..]) {
                flags.push(format!("{command}{long_name}={value}"));
            }
        }
    }
    flags
}

#[test]
fn every_flag_stays_with_its_values_and_every_new_one_is_pinned() {
    let stored = fixture_text("stored/flags.txt");
    let flags = flags();

    let mut gone: Vec<&str> = stored.lines().collect();
    gone.retain(|line| !flags.iter().any(|flag| flag == line));
    assert!(gone.is_empty(), "these are gone: {gone:?}");

    let mut new = flags;
    new.retain(|flag| !stored.lines().any(|line| line == flag));
    let new = new.join("\n");
    assert!(new.is_empty(), "add these to flags.txt:\n{new}");
}
