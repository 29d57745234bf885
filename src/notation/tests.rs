//! Reading trees, and writing them back.

mod edits;
mod mutations;
mod spellings;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::native::write;
use super::read::read;
use super::{NodeLabel, decode};
use crate::game::{Board, Cell, Game, Tree};
use crate::render::Format;
use crate::scene::View;
use crate::search::{Search, SearchOptions};
use crate::testing::{TEXTBOOK, seeded, trees};
use crate::value::Value;

/// Valid texts, in every notation.
const SAMPLES: [&str; 20] = [
    include_str!("../../tests/fixtures/elsewhere/berkeley.test"),
    include_str!("../../tests/fixtures/elsewhere/chance-pairs.py"),
    include_str!("../../tests/fixtures/elsewhere/dict-calls.py"),
    include_str!("../../tests/fixtures/elsewhere/node-table.json"),
    include_str!("../../tests/fixtures/elsewhere/whole-script.py"),
    "r = N('é')\nb = N()\nr.left = b\nr.add_child(N(4))\n\
     b.children.append(N(3))\nb.children[0].value = 2",
    "digraph { node [shape=box] é -> {b c} [label=<<b>x</b>>]; b [label=\"3\"] c [label=4] }",
    "graph TD\n é[MAX] -->|go| b((3)) & c{4}\n é -- on --> d[\"5\"]",
    "\\begin{forest} [é, draw [3, edge label={node{a}}] [$-\\infty$]] \\end{forest} \
     \\Tree [.A 1 \\edge node{x}; 2 ]",
    "A(MIN)\n|-- é: [3, 4]\n`-- 5",
    "[[3, ?], (B ?), x = ?]",
    r#"{"board": ["X.", " é"], "children": [{"board": ["XO", " é"], "value": "?"}]}"#,
    TEXTBOOK,
    include_str!("../../examples/chance.tree"),
    include_str!("../../examples/adjacency.tree"),
    "[[3,5 ; 4] ; [−2,5 ; 1e3]]",
    "tree = {'A': ['B', 'P'], 'B': ['P', 7], 'P': []}\nvalues = {'P': -2.5}",
    "(A (B 3 12) (C x=2 y=4) (chance 25%: 1, 3/4: -inf))",
    "['A', ['B', ('D', 3), (\"É\\u00e9\", float('inf'))], ('C', 4)]",
    concat!(
        r#"{"name": "A", "player": "chance", "children": "#,
        r#"[{"p": "1/3", "move": "x", "value": 1}, {"p": "2/3", "value": 2.5}]}"#,
    ),
];

/// What a mutation may put into a sample.
const PIECES: [&str; 24] = [
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    ",",
    ";",
    ":",
    "=",
    "\"",
    "'",
    "\\",
    "\n",
    "\t",
    " ",
    "-",
    "->",
    "é",
    "«",
    "chance",
    "9999999999999999999",
    "\u{feff}",
    "#",
];

/// All that writing a tree out must keep, as a line for each node.
fn contents(tree: &Tree) -> Vec<String> {
    tree.ids().map(|node| node_contents(tree, node)).collect()
}

fn node_contents(tree: &Tree, node: u32) -> String {
    let NodeLabel {
        name,
        mut move_label,
        value,
        probability,
        is_unknown,
        board,
        ..
    } = NodeLabel::of(tree, node);
    // A probability is written out as the move, so such a move does not count.
    if probability.is_some() {
        move_label = move_label.filter(|text| Value::parse_probability(text).is_err());
    }
    let end = tree.node(node).end;
    let player = tree.node(node).player;
    format!(
        "{end} {name:?} {move_label:?} {player:?} {value:?} {probability:?} {is_unknown} {board:?}"
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_tree_written_out_and_read_back_is_the_same(
        tree in prop_oneof![trees(true), trees(false)],
    ) {
        let text = write::plainest(&tree);
        prop_assert_eq!(contents(&text.parse().unwrap()), contents(&tree), "{}", text);
    }

    #[test]
    fn a_value_printed_and_read_back_is_the_same(
        numerator: i64,
        denominator in prop_oneof![1..2000_i64, 1..i64::MAX],
    ) {
        let value = Value::ratio(numerator.max(-i64::MAX), denominator).unwrap();
        prop_assert_eq!(Value::parse(&value.to_string()), Ok(value));
    }
}

proptest! {
    #![proptest_config(seeded(12000))]

    #[test]
    fn mutated_input_gives_a_picture_or_an_error_with_a_place(
        sample in select(&SAMPLES[..]),
        mutations in vec((any::<Index>(), 0..4_usize, select(&PIECES[..])), 1..4),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, removed_length, piece) in mutations {
            let start = at.index(bytes.len());
            let end = bytes.len().min(start + removed_length);
            bytes.splice(start..end, piece.bytes());
        }

        match decode(&bytes).and_then(|text| read(&text, None)) {
            Err(error) => {
                let is_about_whole_text = error.to_string().contains("no tree");
                prop_assert!(error.place().is_some() || is_about_whole_text, "{}", error);
            }
            Ok(tree) => {
                if let Ok(search) = Search::run(tree, &SearchOptions::default()) {
                    let drawn = search.render(Format::Svg, &View::default(), std::io::sink());
                    prop_assert!(drawn.is_ok());
                }
            }
        }
    }
}

#[test]
fn every_sample_survives_being_written_out() {
    for sample in SAMPLES {
        let tree: Tree = sample.parse().unwrap();
        assert_eq!(
            contents(&write::plainest(&tree).parse().unwrap()),
            contents(&tree),
            "{sample}"
        );
    }
}

#[test]
fn a_question_mark_is_an_unknown_leaf_in_every_notation() {
    let texts = [
        "[?, 3]",
        "A\n ?\n 3",
        "A\n x = ?\n 3",
        "A: [?, 3]",
        "A -> B, 3\nB: ?",
        r#"{"children": [{"value": "?"}, 3]}"#,
    ];
    for text in texts {
        let tree: Tree = text.parse().unwrap();
        assert_eq!(
            [0, 1, 2].map(|node| tree.is_unknown(node)),
            [false, true, false],
            "{text}"
        );
    }
}

#[test]
fn a_board_marks_the_cells_that_differ_from_its_parents() {
    let text = r#"{"board": ["X.", "_"], "children": [3, {"board": ["X7", "-O"], "value": 1}]}"#;
    let tree: Tree = text.parse().unwrap();
    let cells = [
        Cell::Cross,
        Cell::Text("7".into()),
        Cell::Empty,
        Cell::Nought,
    ];
    assert_eq!(tree.board(&2), Some(Board::new(2, cells).marking([1, 3])));
    assert_eq!(tree.board(&1), None);
}

#[test]
fn the_copies_of_a_shared_node_are_one_position_where_the_turns_run_alike() {
    let tree: Tree = "A: [B, C, D]\nB: [D]\nC: [D]\nD: [1, 1]".parse().unwrap();
    let keys: Vec<_> = tree.ids().map(|node| tree.key(&node).unwrap()).collect();
    assert_eq!(keys, [0, 1, 2, 3, 4, 5, 2, 3, 4, 9, 10, 11]);
}
