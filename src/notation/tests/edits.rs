//! Edits that are made on the drawing, and the texts that they give.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::game::Tree;
use crate::notation::native::edit::{Edit, Edited, change};
use crate::testing::{seeded, trees};

const EDIT_COUNT: usize = 5;

fn edit_text(text: &str, node: u32, edit: Edit) -> Edited {
    change(text, &text.parse().unwrap(), node, &edit).unwrap()
}

fn one_edit(which: usize) -> Edit {
    let edits: [Edit; EDIT_COUNT] = [
        Edit::Value("-2,5".into()),
        Edit::AddChild,
        Edit::Remove,
        Edit::MoveLeft,
        Edit::MoveRight,
    ];
    edits[which].clone()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_edit_gives_a_tree_that_reads(
        tree in trees(true),
        target in any::<Index>(),
        edit in 0..EDIT_COUNT,
    ) {
        let target = target.index(tree.nodes.len()) as u32;
        prop_assume!(target > 0);
        let edit = one_edit(edit);
        let subtree_size = (tree.node(target).end - target) as usize;
        let expected_size = match edit {
            Edit::AddChild => tree.nodes.len() + 1,
            Edit::Remove => tree.nodes.len() - subtree_size,
            _ => tree.nodes.len(),
        };

        let edited = change("", &tree, target, &edit).unwrap();
        let reread: Tree = edited.text.parse().unwrap();
        prop_assert_eq!(reread.nodes.len(), expected_size);
        prop_assert!(reread.ids().contains(&edited.selected));
    }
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
        let edited = edit_text("# exam\n[[3, 12], [2, 4]]\n", node, edit);
        assert_eq!(edited.text, text);
        assert_eq!(edited.selected, selected);
    }
}

#[test]
fn adding_an_outcome_makes_the_chances_equal() {
    let edited = edit_text("(chance 1/4: 8, 3/4: 0)", 0, Edit::AddChild);
    assert_eq!(edited.text, "[chance 8, 0, 0]\n");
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
        let edited = edit_text(text, node, Edit::Value("1/3".into()));
        assert_eq!(edited.text, expected);
    }
}
