//! Edits that are made on the drawing, and the texts that they give.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::game::tree::Reading;
use crate::game::{Player, Tree};
use crate::notation::native::edit::{Document, Edit, Edited, SideEffect, change, standalone};
use crate::notation::native::write;
use crate::testing::{seeded, trees};
use crate::value::Value;

const ADJACENCY: &str = include_str!("../../../examples/adjacency.tree");
const CHANCE: &str = include_str!("../../../examples/chance.tree");
const FLAT: &str = "[3, 5, 6, 9, 1, 2, 0, -1]";
const TWO_TREES: &str = "small = [[1, 2], [3, 4]]\nlarge = [[1, 2, 5], [3, 4, 6]]\n";

fn document(text: &str, root: Option<Player>, branching: &str, pick: &str) -> Document {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let reading = Reading {
        branching: given(branching),
        pick: given(pick),
        vary: None,
        is_forgiving: true,
    };
    Document::read(text.to_owned(), root, &reading).unwrap()
}

fn plain(text: &str) -> Document {
    document(text, None, "", "")
}

fn edited(document: &Document, node: u32, edit: Edit) -> Edited {
    change(document, node, &edit, false).unwrap()
}

fn text_after(text: &str, node: u32, edit: Edit) -> String {
    edited(&plain(text), node, edit).document.text
}

fn every_edit() -> Vec<Edit> {
    vec![
        Edit::Value("-2,5".into()),
        Edit::Name("Zed".into()),
        Edit::Move("west".into()),
        Edit::AddChild,
        Edit::Remove,
        Edit::MoveLeft,
        Edit::MoveRight,
    ]
}

/// A tree as plain nested data, so that an edit can be made on it without the editor's code.
#[derive(Clone, Debug, PartialEq)]
struct Outline {
    name: Option<String>,
    played: Option<String>,
    value: Option<Value>,
    /// A leaf has none.
    player: Option<Player>,
    probability: Option<Value>,
    children: Vec<Outline>,
}

fn outline(tree: &Tree, node: u32) -> Outline {
    let is_probability = |text: &&str| {
        tree.probabilities.contains_key(&node) && Value::parse_probability(text).is_ok()
    };
    let played = tree.given_move(node).filter(|text| !is_probability(text));
    Outline {
        name: tree.given_name(node).map(str::to_owned),
        played: played.map(str::to_owned),
        value: tree.node(node).value,
        player: (!tree.is_leaf(node)).then_some(tree.node(node).player),
        probability: tree.probabilities.get(&node).copied(),
        children: tree
            .children(node)
            .map(|child| outline(tree, child))
            .collect(),
    }
}

/// What the subtree at `node` should be once `target` is edited.
fn expected(before: &Document, node: u32, target: u32, edit: &Edit) -> Outline {
    let model = &before.model;
    let tree = &model.tree;
    let mut own = outline(tree, node);
    let children = tree.children(node);
    own.children = children
        .map(|child| expected(before, child, target, edit))
        .collect();

    let is_copy_of = |other: u32| model.first_copy(other) == model.first_copy(node);
    let child_count = own.children.len();
    if is_copy_of(target) {
        edit_itself(&mut own, edit, tree.node(node).player);
    }
    if let Some(parent) = tree.parent(target).filter(|&parent| is_copy_of(parent)) {
        let place = tree.children(parent).position(|child| child == target);
        edit_its_child(&mut own, place.unwrap(), edit);
    }
    if own.children.len() != child_count {
        for child in &mut own.children {
            child.probability = None;
        }
    }
    own
}

fn edit_itself(node: &mut Outline, edit: &Edit, player: Player) {
    match edit {
        Edit::Value(text) => node.value = text.parse().ok(),
        Edit::Name(name) => node.name = Some(name.clone()),
        Edit::AddChild => {
            let mut leaf = outline(&"0".parse().unwrap(), 0);
            if node.children.is_empty() {
                leaf.value = node.value.take();
            }
            node.player = Some(player);
            node.children.push(leaf);
        }
        _ => {}
    }
}

fn edit_its_child(node: &mut Outline, place: usize, edit: &Edit) {
    let last_place = node.children.len() - 1;
    match edit {
        Edit::Move(played) => node.children[place].played = Some(played.clone()),
        Edit::MoveLeft => node.children.swap(place, place.saturating_sub(1)),
        Edit::MoveRight => node.children.swap(place, last_place.min(place + 1)),
        Edit::Remove => {
            let removed = node.children.remove(place);
            if node.children.is_empty() {
                node.value = node.value.or(removed.value).or(Some(Value::ZERO));
                node.player = None;
            }
        }
        _ => {}
    }
}

fn assert_changes_only_its_target(before: &Document, target: u32, edit: &Edit) {
    let context = format!("{edit:?} on node {target} of\n{}", before.text);
    let after = change(before, target, edit, false)
        .expect(&context)
        .document;
    let reread = Document::read(after.text, before.root, &after.model.tree.reading).unwrap();
    let wanted = expected(before, 0, target, edit);
    assert_eq!(outline(&reread.model.tree, 0), wanted, "{context}");
}

/// A text in every notation, and one under each option that says how to read.
fn every_reading() -> Vec<Document> {
    let mut documents = vec![
        plain(ADJACENCY),
        plain(CHANCE),
        plain("[[5, 7], [2, ?]]"),
        plain(TWO_TREES),
        document(TWO_TREES, None, "", "small"),
        document(TWO_TREES, Some(Player::Min), "", "1"),
        document(FLAT, None, "2", ""),
        document("3 5 6 9 1 2", Some(Player::Min), "3,2", ""),
        document(
            "scores = [3, 5, 2, 9]\nother = [1, 2, 3, 4]",
            None,
            "2",
            "other",
        ),
        document("(chance (1 2) (3 4))", Some(Player::Min), "", ""),
        document(ADJACENCY, Some(Player::Min), "", ""),
    ];
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/elsewhere");
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        if !path.ends_with("expected.json") {
            documents.push(plain(&fs::read_to_string(path).unwrap()));
        }
    }
    documents
}

#[test]
fn in_every_notation_an_edit_changes_its_node_and_nothing_else() {
    for before in every_reading() {
        let last = before.model.tree.ids().end - 1;
        for target in [1, last.div_ceil(2), last] {
            for edit in every_edit() {
                assert_changes_only_its_target(&before, target, &edit);
            }
        }
        for edit in [Edit::Name("Zed".into()), Edit::AddChild] {
            assert_changes_only_its_target(&before, 0, &edit);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn in_any_tree_an_edit_changes_its_node_and_nothing_else(
        tree in trees(true),
        target in any::<Index>(),
        edit in select(every_edit()),
    ) {
        prop_assume!(tree.nodes.len() > 1);
        let target = 1 + target.index(tree.nodes.len() - 1) as u32;
        assert_changes_only_its_target(&plain(&write::plainest(&tree)), target, &edit);
    }
}

#[test]
fn the_text_to_download_needs_no_option() {
    for document in every_reading() {
        let text = standalone(&document).unwrap();
        let alone = plain(&text).model;
        assert_eq!(outline(&alone.tree, 0), outline(&document.model.tree, 0));
        assert_eq!(alone.has_shared_nodes(), document.model.has_shared_nodes());
    }
    assert_eq!(standalone(&plain(CHANCE)).unwrap(), CHANCE);
}

#[test]
fn a_value_is_replaced_where_the_options_read_it() {
    let seven = || Edit::Value("7".into());
    let flat = edited(&document(FLAT, None, "2", ""), 3, seven());
    assert_eq!(flat.document.text, FLAT.replace('3', "7"));
    let picked = edited(&document(TWO_TREES, None, "", "small"), 2, seven());
    assert_eq!(picked.document.text, TWO_TREES.replacen('1', "7", 1));
}

#[test]
fn edits_keep_the_notation_and_the_opening_comment() {
    let cases = [
        (2, Edit::Value("1".into()), "# exam\n[[1, 12], [2, 4]]\n", 2),
        (1, Edit::MoveRight, "# exam\n[[2, 4], [3, 12]]\n", 4),
        (3, Edit::AddChild, "# exam\n[[3, [12]], [2, 4]]\n", 4),
        (5, Edit::Remove, "# exam\n[[3, 12], [4]]\n", 4),
    ];
    for (node, edit, text, selected) in cases {
        let edited = edited(&plain("# exam\n[[3, 12], [2, 4]]\n"), node, edit);
        assert_eq!(edited.document.text, text);
        assert_eq!(edited.selected, selected);
        assert_eq!(edited.side_effects, []);
    }
}

#[test]
fn a_leaf_at_a_depth_limit_keeps_its_value_as_an_estimate() {
    let edited = change(&plain("[3, 4]"), 1, &Edit::AddChild, true).unwrap();
    assert_eq!(edited.document.text, "*\n  = 3\n    3\n  4\n");
}

#[test]
fn adding_an_outcome_makes_the_chances_equal() {
    let edited = edited(&plain("(chance 1/4: 8, 3/4: 0)"), 0, Edit::AddChild);
    assert_eq!(edited.document.text, "[chance 8, 0, 0]\n");
    assert!(edited.side_effects.contains(&SideEffect::EqualChances));
}

#[test]
fn the_other_outcomes_make_up_for_a_new_probability() {
    let typed = |text: &str| Edit::Move(text.into());
    let quarter = edited(&plain(CHANCE), 2, typed("1/4"));
    assert_eq!(
        quarter.document.text,
        CHANCE.replace("1/3", "1/4").replace("2/3", "3/4")
    );
    assert_eq!(quarter.side_effects, [SideEffect::Rescaled]);

    let cases = [
        (
            "(chance 50%: 1, 25%: 2, 25%: 3)",
            "80%",
            "(chance 80%: 1, 10%: 2, 10%: 3)",
        ),
        (
            "(chance 1: 1, 0: 2, 0: 3)",
            "0.5",
            "(chance 0.5: 1, 0.25: 2, 0.25: 3)",
        ),
        ("(chance 1 2)", "1/4", "chance\n  1/4: 1\n  3/4: 2\n"),
    ];
    for (before, probability, after) in cases {
        assert_eq!(text_after(before, 1, typed(probability)), after);
    }
    for wrong in ["1/", "4/3", "-1", "1/0", "."] {
        assert!(
            change(&plain(CHANCE), 2, &typed(wrong), false).is_err(),
            "{wrong}"
        );
    }
}

#[test]
fn a_shared_node_stays_shared_or_else_the_edit_says_so() {
    let before = plain(ADJACENCY);
    let leaf_d = 2;
    let first_e = 3;
    let renamed = edited(&before, first_e, Edit::Name("Eve".into()));
    let (comment, lines) = ADJACENCY.split_once('\n').unwrap();
    assert_eq!(
        renamed.document.text,
        format!("{comment}\n{}", lines.replace('E', "Eve"))
    );
    assert_eq!(renamed.side_effects, [SideEffect::SharedNode]);

    let grown = edited(&before, first_e, Edit::AddChild).document.text;
    assert!(
        grown.ends_with("A -> B, C\nB -> D, E\nE -> 5\nC -> E, F\nD = 3\nF = 4\n"),
        "{grown}"
    );
    assert!(
        edited(&before, leaf_d, Edit::MoveRight)
            .document
            .model
            .has_shared_nodes()
    );

    let unnamed = edited(&before, first_e, Edit::Name(String::new()));
    assert!(unnamed.side_effects.contains(&SideEffect::Unshared));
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
        assert_eq!(text_after(text, node, Edit::Value("1/3".into())), expected);
    }
}
