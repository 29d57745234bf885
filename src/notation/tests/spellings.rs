//! One tree, spelt as each kind of program and diagram would hold it.

use proptest::prelude::*;

use crate::choice::Choice;
use crate::game::{Player, Tree};
use crate::notation::{Builder, NodeLabel, settle};
use crate::render::Format;
use crate::scene::View;
use crate::search::{Search, SearchOptions};
use crate::testing::{seeded, trees};
use crate::value::Value;

fn leaf_value(tree: &Tree, node: u32) -> Option<Value> {
    tree.node(node).value.filter(|_| tree.is_leaf(node))
}

/// Copies a subtree with nothing but the values of its leaves.
fn copy_bare(tree: &Tree, node: u32, builder: &mut Builder) {
    let label = NodeLabel {
        value: leaf_value(tree, node),
        ..NodeLabel::default()
    };
    builder.open_labelled(0, &label).unwrap();
    for child in tree.children(node) {
        copy_bare(tree, child, builder);
    }
    builder.close();
}

/// What every notation must keep of a node.
#[derive(Debug, PartialEq)]
struct Essentials {
    end: u32,
    player: Player,
    leaf_value: Option<Value>,
}

fn essentials(tree: &Tree) -> Vec<Essentials> {
    let of_node = |node| Essentials {
        end: tree.node(node).end,
        player: tree.node(node).player,
        leaf_value: leaf_value(tree, node),
    };
    tree.ids().map(of_node).collect()
}

/// Spells a subtree by nesting two templates. The one for a leaf holds `VALUE`, and the one for an
/// inner node holds `CHILDREN` and perhaps `PLAYER`.
fn nested(tree: &Tree, node: u32, leaf: &str, inner: &str, separator: &str) -> String {
    if let Some(value) = tree.node(node).value {
        return leaf.replace("VALUE", &value.to_string());
    }
    let spell = |child| nested(tree, child, leaf, inner, separator);
    let children: Vec<String> = tree.children(node).map(spell).collect();
    inner
        .replace("PLAYER", tree.node(node).player.name())
        .replace("CHILDREN", &children.join(separator))
}

/// Spells a tree as a row for each leaf and for each edge. Both templates hold `NODE`, with `VALUE`
/// for a leaf and `CHILD` for an edge.
fn rows(tree: &Tree, leaf: &str, edge: &str) -> String {
    let name = |node: u32| format!("n{node}");
    let mut text = String::new();
    for node in tree.ids() {
        for child in tree.children(node) {
            text += &edge
                .replace("NODE", &name(node))
                .replace("CHILD", &name(child));
        }
        if let Some(value) = tree.node(node).value {
            text += &leaf
                .replace("NODE", &name(node))
                .replace("VALUE", &value.to_string());
        }
    }
    text
}

fn programs(tree: &Tree) -> Vec<String> {
    let literal = |leaf, inner| nested(tree, 0, leaf, inner, ", ");
    let lists = literal("VALUE", "[CHILDREN]");
    let arrays = literal("VALUE", "{CHILDREN}");
    let objects = literal("Node(value=VALUE)", "Node(children=[CHILDREN])");
    let calls = literal("VALUE", "PLAYER(CHILDREN)");
    let json = literal(
        r#"{"score": "VALUE"}"#,
        r#"{"type": "PLAYER", "children": [CHILDREN]}"#,
    );
    let edges = rows(tree, "", "('NODE', 'CHILD'), ");
    let values = rows(tree, "'NODE': VALUE, ", "");
    vec![
        format!("import a\ntree = {lists}\nprint(tree)"),
        format!("int[] tree = {arrays};"),
        format!("root = {objects}"),
        calls,
        format!(r#"{{"root": {json}}}"#),
        format!("edges = [{edges}]\nvalues = {{{values}}}"),
    ]
}

fn diagrams(tree: &Tree) -> Vec<String> {
    let forest = nested(tree, 0, "[VALUE]", "[ CHILDREN]", " ");
    let qtree = nested(tree, 0, "VALUE", "[.{} CHILDREN ]", " ");
    let dot = rows(tree, "NODE [label=\"VALUE\"]\n", "NODE -> CHILD\n");
    let mermaid = rows(tree, "NODE[\"VALUE\"]\n", "NODE --> CHILD\n");
    vec![
        format!("\\begin{{forest}}{forest}\\end{{forest}}"),
        format!("\\Tree {qtree}"),
        format!("digraph {{\n{dot}}}"),
        format!("flowchart TD\n{mermaid}"),
    ]
}

fn berkeley_test(tree: &Tree) -> String {
    let successors = rows(tree, "", "NODE go CHILD\n");
    let evaluation = rows(tree, "NODE VALUE\n", "");
    format!(
        r#"num_agents: "2"
start_state: "n0"
successors: """
{successors}"""
evaluation: """
{evaluation}""""#
    )
}

fn our_own_dot(tree: &Tree) -> String {
    let view = View {
        plain: true,
        max_nodes: None,
        ..View::default()
    };
    let search = Search::run(tree.clone(), &SearchOptions::default()).unwrap();
    let mut dot = Vec::new();
    search.render(Format::Dot, &view, &mut dot).unwrap();
    String::from_utf8(dot).unwrap()
}

fn spellings(tree: &Tree) -> Vec<String> {
    let mut texts = programs(tree);
    texts.extend(diagrams(tree));
    texts.push(berkeley_test(tree));
    texts.push(our_own_dot(tree));
    texts
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_tree_in_any_other_notation_reads_back_the_same(tree in trees(false)) {
        let values: Vec<Value> = tree.ids().filter_map(|node| leaf_value(&tree, node)).collect();
        prop_assume!(tree.leaves().count() > 1 && values.into_iter().all(Value::is_finite));
        let mut builder = Builder::default();
        copy_bare(&tree, 0, &mut builder);
        let tree = settle(builder.finish(), None).unwrap();

        for text in spellings(&tree) {
            let reread = text.parse::<Tree>().map_err(|error| error.to_string());
            let found = reread.map(|reread| essentials(&reread));
            prop_assert_eq!(found, Ok(essentials(&tree)), "{}", text);
        }
    }
}
