//! One token of a valid file is deleted, doubled or swapped with the next. The result must be an
//! error, a warning, or the tree that the changed text means.
//!
//! What it means is told by a strict reader for each notation, in `mutations/meanings.rs`. Where
//! that finds none, the only tree that may be read in silence is the one from before the slip.

mod meanings;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use self::meanings::{Nesting, Plain};
use crate::game::Tree;
use crate::lang::{Lang, Severity, texts_of};
use crate::notation::doubts;
use crate::testing::seeded;

/// The slips that are tried on each tree, in each notation.
const SLIPS_PER_TREE: usize = 12;

/// Other data, which a reader could fall back on.
const DECOY: &str = "\nweights = [91, 92]\nprint(search(game))\n";

#[derive(Clone, Copy, Debug)]
enum Slip {
    Delete,
    Double,
    Swap,
}

fn trees() -> impl Strategy<Value = Plain> {
    let leaf = (1..90_u32).prop_map(Plain::Leaf);
    let subtree = leaf.prop_recursive(2, 9, 3, |below| vec(below, 1..4).prop_map(Plain::Inner));
    vec(subtree, 5..6).prop_map(Plain::Inner)
}

fn slips() -> impl Strategy<Value = Vec<(Slip, Index)>> {
    let kinds = select(vec![Slip::Delete, Slip::Double, Slip::Swap]);
    vec((kinds, any::<Index>()), SLIPS_PER_TREE)
}

fn plain(tree: &Tree, node: u32) -> Plain {
    match tree.node(node).value {
        Some(value) if tree.is_leaf(node) => Plain::Leaf(value.to_f64() as u32),
        _ => Plain::Inner(
            tree.children(node)
                .map(|child| plain(tree, child))
                .collect(),
        ),
    }
}

/// The tree that a text is read as, unless it gets an error or a warning.
fn read_in_silence(text: &str) -> Option<Plain> {
    let tree: Tree = text.parse().ok()?;
    let warnings = texts_of(&doubts(&tree, Lang::En), Severity::Warning);
    warnings.is_empty().then(|| plain(&tree, 0))
}

/// `file` holds `TREE` where the tokens go, and `spelt` has a space between each two of them.
fn check(
    file: &str,
    spelt: &str,
    meaning: &dyn Fn(&[&str]) -> Option<Plain>,
    slips: &[(Slip, Index)],
) -> Result<(), TestCaseError> {
    let text = |tokens: &[&str]| file.replace("TREE", &tokens.join(" "));
    let tokens: Vec<&str> = spelt.split(' ').filter(|token| !token.is_empty()).collect();
    let original = meaning(&tokens);
    let reread = text(&tokens).parse().ok().map(|tree| plain(&tree, 0));
    prop_assert!(
        original.is_some() && reread == original,
        "{}",
        text(&tokens)
    );

    for &(slip, at) in slips {
        let mut changed = tokens.clone();
        let at = at.index(tokens.len());
        match slip {
            Slip::Delete => drop(changed.remove(at)),
            Slip::Double => changed.insert(at, tokens[at]),
            Slip::Swap => changed.swap(at.saturating_sub(1), at),
        }
        if let Some(read) = read_in_silence(&text(&changed)) {
            let meant = meaning(&changed).or(original.clone());
            prop_assert_eq!(Some(read), meant, "{:?} in\n{}", slip, text(&changed));
        }
    }
    Ok(())
}

fn check_nested(
    file: &str,
    nesting: Nesting,
    tree: &Plain,
    slips: &[(Slip, Index)],
) -> Result<(), TestCaseError> {
    let meaning = |tokens: &[&str]| nesting.meaning(tokens);
    check(file, &nesting.spell(tree), &meaning, slips)
}

/// Each node's number in preorder, with its children's numbers or its value.
fn numbered(tree: &Plain, rows: &mut Vec<(Vec<usize>, Option<u32>)>) -> usize {
    let number = rows.len();
    rows.push((Vec::new(), None));
    match tree {
        Plain::Leaf(value) => rows[number].1 = Some(*value),
        Plain::Inner(children) => {
            rows[number].0 = children.iter().map(|child| numbered(child, rows)).collect();
        }
    }
    number
}

/// Spells each inner node from its number and its children's, and then each leaf from its number
/// and its value.
fn spell_rows(
    tree: &Plain,
    inner: impl Fn(usize, &[usize]) -> String,
    leaf: impl Fn(usize, u32) -> String,
) -> [String; 2] {
    let mut rows = Vec::new();
    numbered(tree, &mut rows);
    let mut spelt = [String::new(), String::new()];
    for (number, (children, value)) in rows.into_iter().enumerate() {
        match value {
            None => spelt[0] += &inner(number, &children),
            Some(value) => spelt[1] += &leaf(number, value),
        }
    }
    spelt
}

fn each(children: &[usize], spell: impl Fn(usize) -> String) -> String {
    children.iter().map(|&child| spell(child)).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn python_lists(tree in trees(), slips in slips()) {
        let nesting = Nesting { inner: ["[", "]"], leaf: ["", ""], separator: "," };
        check_nested(&format!("import os\ngame = TREE{DECOY}"), nesting, &tree, &slips)?;
        check_nested(&format!("print(search(TREE, True)){DECOY}"), nesting, &tree, &slips)?;
    }

    #[test]
    fn brace_arrays(tree in trees(), slips in slips()) {
        let nesting = Nesting { inner: ["{", "}"], leaf: ["", ""], separator: "," };
        let file = "class A {\n  Object[] game = TREE;\n  int[] weights = {91, 92};\n}";
        check_nested(file, nesting, &tree, &slips)?;
    }

    #[test]
    fn constructors(tree in trees(), slips in slips()) {
        let nesting = Nesting {
            inner: ["Node( children = [", "] )"],
            leaf: ["Leaf(", ")"],
            separator: ",",
        };
        check_nested(&format!("game = TREE{DECOY}"), nesting, &tree, &slips)?;
    }

    #[test]
    fn other_peoples_json(tree in trees(), slips in slips()) {
        let nesting = Nesting {
            inner: [r#"{ "kids" : ["#, "] }"],
            leaf: [r#"{ "score" :"#, "}"],
            separator: ",",
        };
        check_nested(r#"{"title": "Quiz", "root": TREE}"#, nesting, &tree, &slips)?;
    }

    #[test]
    fn tables(tree in trees(), slips in slips()) {
        let [children, values] = spell_rows(
            &tree,
            |node, children| {
                let list = each(children, |child| format!("'n{child}' , "));
                format!("'n{node}' : [ {list}] , \n ")
            },
            |node, value| format!("'n{node}' : {value} , "),
        );
        let spelt = format!("{{ {children}}} \nvalues= {{ {values}}}");
        check(&format!("game = TREE{DECOY}"), &spelt, &meanings::tables, &slips)?;
    }

    #[test]
    fn dot(tree in trees(), slips in slips()) {
        let [edges, leaves] = spell_rows(
            &tree,
            |node, children| format!("n{node} -> {{ {}}} ; ", each(children, |c| format!("n{c} "))),
            |node, value| format!("n{node} [ label = {value} ] \n "),
        );
        check("digraph {\nTREE\n}\n", &(leaves + &edges), &meanings::dot, &slips)?;
    }

    #[test]
    fn mermaid(tree in trees(), slips in slips()) {
        let [edges, leaves] = spell_rows(
            &tree,
            |node, children| each(children, |child| format!("n{node} --> n{child} \n ")),
            |node, value| format!("n{node} [ {value} ] \n "),
        );
        check("flowchart TD\nTREE", &(edges + &leaves), &meanings::mermaid, &slips)?;
    }

    #[test]
    fn forest(tree in trees(), slips in slips()) {
        let nesting = Nesting { inner: ["[", "]"], leaf: ["[", "]"], separator: "" };
        let file = "\\begin{forest}\nTREE\n\\end{forest}";
        check(file, &nesting.spell(&tree), &meanings::forest, &slips)?;
    }

    #[test]
    fn qtree(tree in trees(), slips in slips()) {
        let nesting = Nesting { inner: ["[.A", "]"], leaf: ["", ""], separator: "" };
        check_nested("\\Tree TREE\n", nesting, &tree, &slips)?;
    }

    #[test]
    fn berkeley(tree in trees(), slips in slips()) {
        let [moves, values] = spell_rows(
            &tree,
            |node, children| each(children, |child| format!("n{node} go{child} n{child} \n ")),
            |node, value| format!("n{node} {value} \n "),
        );
        let spelt = format!("{moves}\"\"\"\nevaluation:\"\"\"\n {values}");
        let file = "num_agents: \"2\"\nstart_state: \"n0\"\nsuccessors: \"\"\"\nTREE\"\"\"\n";
        check(file, &spelt, &meanings::berkeley, &slips)?;
    }
}
