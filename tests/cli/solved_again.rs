//! Printed keys, compared with a solver that shares no code with the product.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use crate::common::{Folder, assert_has, located, repository, words};

const INFINITY: i64 = 1_000_000;

#[derive(Default)]
struct Node {
    /// A leaf's utility, or an inner node's estimate.
    value: i64,
    children: Vec<Node>,
}

/// Reads a generated tree: brackets, or an outline if it has estimates.
fn read_tree(text: &str) -> Node {
    if let Ok(json) = serde_json::from_str(text) {
        return from_json(&json);
    }
    let mut root = Node::default();
    for line in text.lines().skip(1) {
        let depth = (line.len() - line.trim_start().len()) / 2;
        let mut parent = &mut root;
        for _ in 1..depth {
            parent = parent.children.last_mut().unwrap();
        }
        parent.children.push(Node {
            value: line.trim_start_matches([' ', '=']).parse().unwrap(),
            children: Vec::new(),
        });
    }
    root
}

fn from_json(json: &Json) -> Node {
    let children = json.as_array().into_iter().flatten();
    Node {
        value: json.as_i64().unwrap_or_default(),
        children: children.map(from_json).collect(),
    }
}

#[derive(Clone, Default)]
struct Solver {
    keeps_ties: bool,
    reverses: bool,
    depth: Option<usize>,
    /// The moves to try first, while the search is on this line.
    first_line: Vec<usize>,
    /// The line to each leaf that was read.
    read: Vec<Vec<usize>>,
}

impl Solver {
    /// The root's value and the best line, by fail-soft alpha-beta.
    fn solve(&mut self, tree: &Node) -> (i64, Vec<usize>) {
        self.read.clear();
        self.search(tree, &[], -INFINITY, INFINITY)
    }

    /// Values and bounds are those of the player who moves.
    fn search(
        &mut self,
        node: &Node,
        line: &[usize],
        mut alpha: i64,
        beta: i64,
    ) -> (i64, Vec<usize>) {
        if node.children.is_empty() || self.depth == Some(line.len()) {
            self.read.push(line.to_vec());
            return (node.value * [1, -1][line.len() % 2], line.to_vec());
        }
        let mut places: Vec<usize> = (0..node.children.len()).collect();
        if self.reverses {
            places.reverse();
        }
        if let Some([first, ..]) = self.first_line.strip_prefix(line) {
            places.sort_by_key(|place| place != first);
        }

        let mut best = (-INFINITY, Vec::new());
        for place in places {
            let longer = [line, &[place]].concat();
            let (value, best_line) = self.search(&node.children[place], &longer, -beta, -alpha);
            if -value > best.0 {
                best = (-value, best_line);
            }
            if best.0 > beta || (best.0 == beta && !self.keeps_ties) {
                break;
            }
            alpha = alpha.max(best.0);
        }
        best
    }
}

/// Each leaf's line and name. Inner nodes are lettered level by level.
fn leaves(tree: &Node) -> Vec<(Vec<usize>, String)> {
    let mut inner = vec![(tree, Vec::new())];
    let mut leaves = Vec::new();
    for (index, letter) in ('A'..='Z').enumerate() {
        let Some((node, line)) = inner.get(index).cloned() else {
            break;
        };
        for (place, child) in node.children.iter().enumerate() {
            let longer = [&line[..], &[place]].concat();
            if child.children.is_empty() {
                leaves.push((longer, format!("{letter}.{}", place + 1)));
            } else {
                inner.push((child, longer));
            }
        }
    }
    leaves
}

fn move_name(line: &[usize]) -> String {
    format!("to {}", ["B", "C", "D"][line[0]])
}

/// The parts of the key that follow each heading with this word.
fn parts(key: &str, word: &str) -> Vec<String> {
    key.split(word).skip(1).map(str::to_owned).collect()
}

#[track_caller]
fn assert_key_is_right(printed: &str, tree: &Node, mut solver: Solver) {
    let (value, line) = solver.solve(tree);
    let mut pruned = leaves(tree);
    pruned.retain(|(line, _)| !solver.read.contains(line));
    let names: Vec<String> = pruned.into_iter().map(|(_, name)| name).collect();
    assert_has(
        printed,
        &[
            &format!("Value of the root: {value} "),
            &format!("Best move: {}\\par", move_name(&line)),
            &format!("\n{} leaves read", solver.read.len()),
            &format!("Pruned leaves: {}\\par", names.join(", ")),
        ],
    );
}

#[track_caller]
fn assert_table_is_right(printed: &str, tree: &Node, depths: usize, follows_best_line: bool) {
    let mut solver = Solver::default();
    for depth in 1..=depths {
        solver.depth = Some(depth);
        let (value, line) = solver.solve(tree);
        let leaves = solver.read.len();
        let row = format!("\n{depth} & {value} & {} & {leaves} \\\\", move_name(&line));
        assert_has(printed, &[&row]);
        if follows_best_line {
            solver.first_line = line;
        }
    }
}

fn exam(folder: &Folder, flags: &str) -> String {
    folder.run(&words(&format!("{flags} -f tikz"))).ok();
    folder.read("exam/keys.tex")
}

fn tree_of(folder: &Folder, stem: &str) -> Node {
    read_tree(&folder.read(&format!("exam/{stem}.tree")))
}

/// The exam that a text suggests.
fn suggested(text: &str) -> &str {
    let line = text.lines().find(|line| line.contains("exercise --count"));
    line.unwrap().trim().strip_prefix("minimax-viz ").unwrap()
}

#[test]
fn the_suggested_exams_are_fair_and_their_keys_right_and_short() {
    let readme = std::fs::read_to_string(repository("README.md")).unwrap();
    let help = Folder::new().run(&["-h"]).ok();
    let from_help = format!("{} --seed 1", suggested(&help));
    for command in [suggested(&readme), &from_help] {
        let folder = Folder::new();
        let key = exam(&folder, command);
        let variants = parts(&key, "Variant ");
        assert_eq!(variants.len(), 30);
        assert!(key.matches("\\newpage").count() < 15);

        for (number, printed) in (1..).zip(variants) {
            let tree = tree_of(&folder, &format!("{number:02}"));
            for keeps_ties in [false, true] {
                let solver = Solver {
                    keeps_ties,
                    ..Solver::default()
                };
                assert_key_is_right(&printed, &tree, solver);
            }
            // The first and the last of the best moves are one and the same.
            let best_moves = [false, true].map(|reverses| {
                let mut solver = Solver {
                    reverses,
                    ..Solver::default()
                };
                solver.solve(&tree).1[0]
            });
            assert_eq!(best_moves[0], best_moves[1]);
        }
    }
}

#[test]
fn keys_follow_the_conventions_where_ties_abound() {
    for flags in [
        "",
        "--ties keep",
        "--order reverse --update before",
        "-a negamax-alphabeta --ties keep --order reverse",
    ] {
        let folder = Folder::new();
        let command = format!("exercise --seed 2 --count 5 --values 0..3 --no-trace {flags}");
        let variants = parts(&exam(&folder, &command), "Variant ");
        assert_eq!(variants.len(), 5);
        for (number, printed) in (1..).zip(variants) {
            let solver = Solver {
                keeps_ties: flags.contains("keep"),
                reverses: flags.contains("reverse"),
                ..Solver::default()
            };
            assert_key_is_right(&printed, &tree_of(&folder, &format!("0{number}")), solver);
        }
    }
}

#[test]
fn each_row_of_deepening_is_a_search_to_that_depth() {
    for order in ["given", "previous"] {
        let folder = Folder::new();
        let shape = "--branching 3,2,2,2 --values 0..9";
        let command =
            format!("exercise --seed 3 --count 6 {shape} --deepen --order {order} --no-trace");
        let variants = parts(&exam(&folder, &command), "Variant ");
        assert_eq!(variants.len(), 6);
        for (number, printed) in (1..).zip(variants) {
            let tree = tree_of(&folder, &format!("0{number}"));
            assert_table_is_right(&printed, &tree, 4, order == "previous");
        }

        let sheet = folder.read("exam/sheets.tex");
        assert_eq!(sheet.matches("4 &  &  &  \\\\").count(), 6);
        assert_eq!(sheet.matches("h = ").count(), 6 * (3 + 6 + 12));
        assert_eq!(sheet.contains("best line"), order == "previous");
    }
}

#[test]
fn each_variant_of_a_sheet_has_its_own_right_key() {
    let folder = Folder::new();
    let sheet = located("examples/sheet.toml");
    folder
        .run(&["exercise", &sheet, "--count", "3", "-f", "tikz"])
        .ok();
    let variants = parts(&folder.read("exam/keys.tex"), "(key)");
    assert_eq!(variants.len(), 3);

    let mut trees = BTreeSet::new();
    for (number, variant) in (1..).zip(variants) {
        assert_has(&variant, &[&format!("Variant 0{number}")]);
        let exercises = parts(&variant, "Exercise ");
        let tree = |exercise: usize| tree_of(&folder, &format!("0{number}-{exercise}"));
        let keeping_ties = Solver {
            keeps_ties: true,
            ..Solver::default()
        };
        assert_key_is_right(&exercises[1], &tree(2), keeping_ties);
        assert_key_is_right(&exercises[3], &tree(4), Solver::default());
        assert_table_is_right(&exercises[4], &tree(5), 3, true);
        assert_has(&exercises[5], &["Answer: No."]);
        trees.insert(folder.read(&format!("exam/0{number}-4.tree")));
    }
    assert_eq!(trees.len(), 3);
}
