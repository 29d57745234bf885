//! A folder for the inputs, and those inputs that are not one tree.

use std::cell::Cell;

use serde_json::{Map, json};
use tempfile::TempDir;

pub struct Scratch {
    folder: TempDir,
    files: Cell<u32>,
}

impl Scratch {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().expect("a temporary folder"),
            files: Cell::new(0),
        }
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_string_lossy().into_owned()
    }

    /// Writes a text to a new file, and gives its path.
    pub fn file(&self, text: &str) -> String {
        self.files.set(self.files.get() + 1);
        let path = self.path(&format!("input-{}", self.files.get()));
        std::fs::write(&path, text).expect("room for an input");
        path
    }
}

/// A graph with cycles, in which each vertex leads to the one before it and to two scattered ones.
pub fn arena(vertices: u64) -> String {
    let name = |vertex: u64| format!("v{}", vertex % vertices);
    let mut successors = Map::new();
    successors.insert(name(0), json!([]));
    for vertex in 1..vertices {
        let mut next = vec![name(vertex - 1), name(vertex * 7919), name(vertex / 2)];
        next.sort();
        next.dedup();
        successors.insert(name(vertex), json!(next));
    }
    let max: Vec<String> = (0..vertices).step_by(2).map(name).collect();
    json!({"successors": successors, "max": max, "max_wins": [name(0)]}).to_string()
}

pub fn script_of_trees(count: u32) -> String {
    (0..count)
        .map(|number| format!("tree{number} = [[{number}, 12, 8], [2, 4, 6], [14, 5, 2]]\n"))
        .collect()
}
