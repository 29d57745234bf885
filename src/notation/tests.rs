use proptest::prelude::*;

use super::native::edit::{Edit, apply};
use super::native::write;
use super::read::read;
use super::{Builder, NodeLabel, decode, settle};
use crate::choice::Choice;
use crate::game::{Board, Cell, Game, Tree};
use crate::render::Format;
use crate::scene::View;
use crate::search::{Search, SearchOptions};
use crate::testing::{TEXTBOOK, seeded, trees};
use crate::value::Value;

fn contents(tree: &Tree) -> Vec<String> {
    let describe = |node: u32| {
        let NodeLabel {
            name,
            move_label,
            value,
            probability,
            is_unknown,
            board,
            ..
        } = NodeLabel::of(tree, node);
        // A probability is written out as the move.
        let move_label = move_label
            .filter(|text| probability.is_none() || Value::parse_probability(text).is_err());
        format!(
            "{:?}",
            (
                tree.node(node).end,
                name,
                move_label,
                tree.node(node).player,
                value,
                probability,
                is_unknown,
                board
            )
        )
    };
    tree.ids().map(describe).collect()
}

fn bare_copy(tree: &Tree, node: u32, builder: &mut Builder) {
    let value = tree.node(node).value.filter(|_| tree.is_leaf(node));
    builder
        .open_labelled(
            0,
            &NodeLabel {
                value,
                ..NodeLabel::default()
            },
        )
        .unwrap();
    tree.children(node)
        .for_each(|child| bare_copy(tree, child, builder));
    builder.close();
}

/// A tree without names, as programs and diagrams would hold it.
fn spellings(tree: &Tree) -> Vec<String> {
    fn nested(tree: &Tree, node: u32, form @ [leaf, inner, separator]: [&str; 3]) -> String {
        let children: Vec<String> = tree
            .children(node)
            .map(|child| nested(tree, child, form))
            .collect();
        match tree.node(node).value {
            Some(value) => leaf.replace('@', &value.to_string()),
            None => inner
                .replace('@', &children.join(separator))
                .replace('~', tree.node(node).player.name()),
        }
    }
    let rows = |leaf: &str, edge: &str| -> String {
        let edges = |node: u32| {
            tree.children(node).map(move |child| {
                edge.replace('^', &format!("n{node}"))
                    .replace('@', &format!("n{child}"))
            })
        };
        let value = |node: u32| {
            Some(
                leaf.replace('^', &format!("n{node}"))
                    .replace('@', &tree.node(node).value?.to_string()),
            )
        };
        tree.ids()
            .flat_map(|node| edges(node).chain(value(node)))
            .collect()
    };
    let mut plain = Vec::new();
    let view = View {
        plain: true,
        max_nodes: None,
        ..View::default()
    };
    Search::run(tree.clone(), &SearchOptions::default())
        .unwrap()
        .render(Format::Dot, &view, &mut plain)
        .unwrap();
    vec![
        format!(
            "import a\ntree = {}\nprint(tree)",
            nested(tree, 0, ["@", "[@]", ", "])
        ),
        format!("int[] tree = {};", nested(tree, 0, ["@", "{@}", ", "])),
        format!(
            "root = {}",
            nested(tree, 0, ["Node(value=@)", "Node(children=[@])", ", "])
        ),
        nested(tree, 0, ["@", "~(@)", ", "]),
        format!(
            r#"{{"root": {}}}"#,
            nested(
                tree,
                0,
                [
                    r#"{"score": "@"}"#,
                    r#"{"type": "~", "children": [@]}"#,
                    ", "
                ]
            )
        ),
        format!(
            "\\begin{{forest}}{}\\end{{forest}}",
            nested(tree, 0, ["[@]", "[ @]", " "])
        ),
        format!("\\Tree {}", nested(tree, 0, ["@", "[.{} @ ]", " "])),
        format!(
            "edges = [{}]\nvalues = {{{}}}",
            rows("", "('^', '@'), "),
            rows("'^': @, ", "")
        ),
        format!("digraph {{\n{}}}", rows("^ [label=\"@\"]\n", "^ -> @\n")),
        format!("flowchart TD\n{}", rows("^[\"@\"]\n", "^ --> @\n")),
        format!(
            "num_agents: \"2\"\nstart_state: \"n0\"\nsuccessors: \"\"\"\n{}\"\"\"\nevaluation: \"\"\"\n{}\"\"\"",
            rows("", "^ go @\n"),
            rows("^ @\n", "")
        ),
        String::from_utf8(plain).unwrap(),
    ]
}

const SAMPLES: [&str; 20] = [
    include_str!("../../tests/fixtures/elsewhere/berkeley.test"),
    include_str!("../../tests/fixtures/elsewhere/chance-pairs.py"),
    include_str!("../../tests/fixtures/elsewhere/dict-calls.py"),
    include_str!("../../tests/fixtures/elsewhere/node-table.json"),
    include_str!("../../tests/fixtures/elsewhere/whole-script.py"),
    "r = N('é')\nb = N()\nr.left = b\nr.add_child(N(4))\nb.children.append(N(3))\nb.children[0].value = 2",
    "digraph { node [shape=box] é -> {b c} [label=<<b>x</b>>]; b [label=\"3\"] c [label=4] }",
    "graph TD\n é[MAX] -->|go| b((3)) & c{4}\n é -- on --> d[\"5\"]",
    "\\begin{forest} [é, draw [3, edge label={node{a}}] [$-\\infty$]] \\end{forest} \\Tree [.A 1 \\edge node{x}; 2 ]",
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
    r#"{"name": "A", "player": "chance", "children": [{"p": "1/3", "move": "x", "value": 1}, {"p": "2/3", "value": 2.5}]}"#,
];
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

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_tree_written_out_and_read_back_is_the_same(tree in prop_oneof![trees(true), trees(false)]) {
        let text = write::plainest(&tree);
        prop_assert_eq!(contents(&text.parse().unwrap()), contents(&tree), "{}", text);
    }

    #[test]
    fn a_tree_in_any_other_notation_reads_back_the_same(tree in trees(false)) {
        let outline = |tree: &Tree| tree.ids().map(|node| (tree.node(node).end, tree.node(node).player, tree.node(node).value.filter(|_| tree.is_leaf(node)))).collect::<Vec<_>>();
        let leaf_values = || tree.leaves().filter_map(|leaf| tree.node(leaf).value);
        prop_assume!(tree.leaves().count() > 1 && leaf_values().all(Value::is_finite));
        let mut builder = Builder::default();
        bare_copy(&tree, 0, &mut builder);
        let tree = settle(builder.finish(), None).unwrap();
        for text in spellings(&tree) {
            let read: Result<Tree, _> = text.parse();
            prop_assert_eq!(read.map(|read| outline(&read)).map_err(|error| error.to_string()), Ok(outline(&tree)), "{}", text);
        }
    }

    #[test]
    fn any_edit_gives_a_tree_that_reads(tree in trees(true), target in any::<prop::sample::Index>(), which in 0..5_usize) {
        let edits = [Edit::Value("-2,5".into()), Edit::AddChild, Edit::Remove, Edit::MoveLeft, Edit::MoveRight];
        let target = target.index(tree.nodes.len()) as u32;
        prop_assume!(target > 0);
        let (text, selected) = apply("", &tree, target, &edits[which]).unwrap();
        let edited: Tree = text.parse().unwrap();
        let growth = [0, 1, i64::from(target) - i64::from(tree.node(target).end), 0, 0][which];
        prop_assert_eq!(edited.nodes.len() as i64, tree.nodes.len() as i64 + growth);
        prop_assert!(edited.ids().contains(&selected));
    }

    #[test]
    fn a_value_printed_and_read_back_is_the_same(numerator: i64, denominator in prop_oneof![1..2000_i64, 1..i64::MAX]) {
        let value = Value::ratio(numerator.max(-i64::MAX), denominator).unwrap();
        prop_assert_eq!(Value::parse(&value.to_string()), Ok(value));
    }
}

proptest! {
    #![proptest_config(seeded(12000))]

    #[test]
    fn mutated_input_gives_a_picture_or_an_error_with_a_place(
        sample in prop::sample::select(&SAMPLES[..]),
        mutations in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, prop::sample::select(&PIECES[..])), 1..4),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, removed, piece) in mutations {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + removed).min(bytes.len()), piece.bytes());
        }
        match decode(&bytes).and_then(|text| read(&text, None)) {
            Err(error) => prop_assert!(error.place().is_some() || error.to_string().contains("no tree"), "{}", error),
            Ok(tree) => {
                if let Ok(search) = Search::run(tree, &SearchOptions::default()) {
                    prop_assert!(search.render(Format::Svg, &View::default(), std::io::sink()).is_ok());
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
fn edits_keep_the_notation_and_the_opening_comment() {
    let text = "# exam\n[[3, 12], [2, 4]]\n";
    let edited = |node: u32, edit: Edit| apply(text, &text.parse().unwrap(), node, &edit).unwrap();
    assert_eq!(
        edited(2, Edit::Value("1".into())),
        ("# exam\n[[1, 12], [2, 4]]\n".into(), 2)
    );
    assert_eq!(
        edited(1, Edit::MoveRight),
        ("# exam\n[[2, 4], [3, 12]]\n".into(), 4)
    );
    assert_eq!(
        edited(3, Edit::AddChild),
        ("# exam\n[[3, [12]], [2, 4]]\n".into(), 4)
    );
    assert_eq!(
        edited(5, Edit::Remove),
        ("# exam\n[[3, 12], [4]]\n".into(), 4)
    );
}

#[test]
fn adding_an_outcome_makes_the_chances_equal() {
    let text = "(chance 1/4: 8, 3/4: 0)";
    let (edited, _) = apply(text, &text.parse().unwrap(), 0, &Edit::AddChild).unwrap();
    assert_eq!(edited, "[chance 8, 0, 0]\n");
}

#[test]
fn a_new_value_changes_nothing_else_in_the_text() {
    let cases = [
        (
            "A  # root\n\t- x = 3,5  # here\n\t- 4",
            1,
            "A  # root\n\t- x = 1/3  # here\n\t- 4",
        ),
        (
            "(A (B 3) # b\n (C max=9 3 3))",
            1,
            "(A (B 1/3) # b\n (C max=9 3 3))",
        ),
        (
            "(A (B 3) # b\n (C max=9 3 3))",
            2,
            "(A (B 3) # b\n (C max=1/3 3 3))",
        ),
        ("[3,3,3]", 2, "[3,1/3,3]"),
        (
            "D = 3\nA -> B, D, 3\nB: [D]",
            3,
            "D = 1/3\nA -> B, D, 3\nB: [D]",
        ),
        (
            "D = 3\nA -> B, D, 3\nB: [D]",
            4,
            "D = 3\nA -> B, D, 1/3\nB: [D]",
        ),
        (
            r#"{"children": [{"value": 3}]}"#,
            1,
            r#"{"children": [{"value": "1/3"}]}"#,
        ),
        // These two have no plain number to replace.
        ("[float('inf'),2]", 1, "[1/3, 2]\n"),
        ("(A 1 2)", 0, "A = 1/3\n  1\n  2\n"),
    ];
    for (text, node, expected) in cases {
        assert_eq!(
            apply(
                text,
                &text.parse().unwrap(),
                node,
                &Edit::Value("1/3".into())
            )
            .unwrap()
            .0,
            expected
        );
    }
}

#[test]
fn the_copies_of_a_shared_node_are_one_position_where_the_turns_run_alike() {
    let tree: Tree = "A: [B, C, D]\nB: [D]\nC: [D]\nD: [1, 1]".parse().unwrap();
    let keys: Vec<_> = tree.ids().map(|node| tree.key(&node).unwrap()).collect();
    assert_eq!(keys, [0, 1, 2, 3, 4, 5, 2, 3, 4, 9, 10, 11]);
}
