use std::collections::BTreeSet;

use serde_json::Value as Json;

use crate::common::{Folder, assert_has, words};
use crate::{assert_refused, json};

/// The trees of a batch.
pub fn batch(folder: &Folder, flags: &str) -> Vec<String> {
    folder
        .run(&words(&format!("exercise -f tikz --force {flags}")))
        .ok();
    folder
        .list("exam")
        .iter()
        .filter(|name| name.ends_with(".tree"))
        .map(|name| folder.read(&format!("exam/{name}")))
        .collect()
}

fn solve(tree: &str, flags: &str) -> Json {
    json(&[&["-t", tree], &words(flags)[..]].concat())
}

fn count(solved: &Json, what: &str) -> u64 {
    solved["stats"][what].as_u64().unwrap()
}

#[test]
fn every_variant_meets_its_constraints_when_solved_again() {
    for (seed, conventions) in [
        (1, "-a alphabeta"),
        (2, "-a negamax-alphabeta --order reverse --root min"),
        (3, "-a alphabeta --fail hard"),
    ] {
        let folder = Folder::new();
        let constraints = "--count 6 --branching 3,2,2,2 --values -9..9 \
            --min-cuts 3 --max-cuts 5 --unique-best --tie-proof";
        let trees = batch(
            &folder,
            &format!("--seed {seed} {constraints} {conventions}"),
        );
        assert_eq!(trees.iter().collect::<BTreeSet<_>>().len(), 6);
        let mut leaves_read = Vec::new();
        for (tree, row) in trees
            .iter()
            .zip(folder.read("exam/keys.csv").lines().skip(1))
        {
            let solved = solve(tree, conventions);
            let plain = solve(tree, "");
            let nodes = plain["nodes"].as_array().unwrap();
            assert!((3..=5).contains(&count(&solved, "cutoffs")));
            assert!(
                nodes.len() == 46
                    && nodes
                        .iter()
                        .all(|node| node["value"].as_i64().unwrap().abs() <= 9)
            );
            assert_eq!(
                nodes
                    .iter()
                    .filter(|node| node["parent"] == 0 && node["value"] == plain["value"])
                    .count(),
                1
            );
            assert_eq!(
                solve(tree, &format!("{conventions} --ties keep"))["nodes"],
                solved["nodes"]
            );
            let row: Vec<&str> = row.split(',').collect();
            assert_eq!(
                [row[1], row[2]],
                [
                    &solved["value"].to_string(),
                    solved["best_move"].as_str().unwrap()
                ]
            );
            assert_eq!(words(row[3]).len() as u64, 24 - count(&solved, "leaves"));
            leaves_read.push(count(&solved, "leaves"));
        }
        assert!(leaves_read.iter().max().unwrap() - leaves_read.iter().min().unwrap() <= 2);
    }
}

#[test]
fn a_deep_cut_is_caused_by_an_ancestor_above_the_parent() {
    let folder = Folder::new();
    for tree in batch(
        &folder,
        "--seed 4 --count 5 --branching 2 --depth 4 --deep-cut",
    ) {
        // In a binary tree of depth 4, only the root is far enough above H to O.
        let table = folder
            .run(&["-t", &tree, "-a", "alphabeta", "-f", "table"])
            .ok();
        let is_deep = |line: &str| {
            line.contains(" at A and")
                && ('H'..='O').any(|node| line.contains(&format!("cut at {node}")))
        };
        assert!(table.lines().any(is_deep), "{tree}");
    }
}

#[test]
fn ragged_trees_differ_in_shape() {
    let trees = batch(
        &Folder::new(),
        "--seed 5 --count 6 --ragged --any-difficulty",
    );
    let shapes: BTreeSet<String> = trees
        .iter()
        .map(|tree| tree.replace(char::is_numeric, ""))
        .collect();
    assert!(shapes.len() > 3);
}

#[test]
fn a_picked_seed_is_printed_and_gives_the_same_trees_again() {
    let folder = Folder::new();
    let said = folder
        .run(&words("exercise --count 2 -f html -o first"))
        .stderr;
    assert_eq!(
        folder.list("first"),
        [
            ".minimax-viz-exam",
            "01.html",
            "01.tree",
            "02.html",
            "02.tree",
            "keys.csv"
        ]
    );
    assert_eq!(
        batch(&folder, &format!("--count 3 --seed {}", words(&said)[1]))[1],
        folder.read("first/02.tree")
    );
}

#[test]
fn constraints_that_cannot_be_met_are_named() {
    let cases = [
        ("--branching 2 --depth 2 --min-cuts 2", "--min-cuts 2"),
        ("--branching 2 --depth 3 --deep-cut", "--deep-cut"),
        (
            "--branching 2 --depth 1 --values 0..1 --count 5",
            "different from the other variants",
        ),
        ("--values 3..3 --depth 2 --unique-best", "--unique-best"),
        (
            "--min-cuts 4 --max-cuts 2",
            "--min-cuts 4 is more than --max-cuts 2",
        ),
        ("--depth 4000000000", "too many for one page"),
    ];
    for (flags, named) in cases {
        let folder = Folder::new();
        assert_refused(
            folder.run(&words(&format!("exercise --seed 1 {flags}"))),
            &[named],
        );
        assert_eq!(folder.list(""), [""; 0]);
    }
}

#[test]
fn an_exam_is_replaced_only_with_force_and_then_whole() {
    let folder = Folder::new();
    let first = batch(&folder, "--seed 1 --count 3");
    folder.write("exam/notes.txt", "mine");
    assert_refused(folder.run(&words("exercise --seed 2")), &["--force"]);
    assert_eq!(folder.read("exam/01.tree"), first[0]);
    folder
        .run(&words("exercise --seed 2 --depth 2 --force"))
        .ok();
    assert_eq!(
        folder.list("exam"),
        [
            ".minimax-viz-exam",
            "01.tree",
            "keys.csv",
            "keys.pdf",
            "notes.txt",
            "sheets.pdf"
        ]
    );
}

#[test]
fn a_given_tree_gets_its_sheet_and_key_with_the_conventions_stated() {
    let folder = Folder::new();
    batch(
        &folder,
        "TEXTBOOK --lang fr --ties keep --fail hard --paper letter",
    );
    assert_eq!(
        folder.read("exam/keys.csv"),
        "variant,value,best_move,pruned_leaves,leaves_read,cuts,best_child\n01,3,a1,c2 c3,7,1,B\n"
    );
    assert_has(
        &folder.read("exam/sheets.tex"),
        &[
            "letterpaper",
            "Nom",
            "v $>$ $\\beta$",
            "a reçu si v est plus petit",
            "de gauche à droite",
        ],
    );
    assert_refused(
        folder.run(&words("exercise TEXTBOOK --count 3")),
        &["--count"],
    );
}
