//! Uniform trees of any size, in each notation that is timed.

use std::fmt::Write;
use std::ops::Range;

/// Its nodes are numbered level by level, from 0.
#[derive(Clone, Copy)]
pub struct Uniform {
    branching: u32,
    depth: u32,
}

impl Uniform {
    pub fn ternary(depth: u32) -> Self {
        Self {
            branching: 3,
            depth,
        }
    }

    /// Each further level makes this tree ten times as large.
    pub fn decimal(depth: u32) -> Self {
        Self {
            branching: 10,
            depth,
        }
    }

    fn size(self) -> u32 {
        (self.branching.pow(self.depth + 1) - 1) / (self.branching - 1)
    }

    fn children(self, node: u32) -> Range<u32> {
        let first = node * self.branching + 1;
        first..(first + self.branching).min(self.size())
    }

    /// A leaf's value. Two primes scatter the values from 0 to 100.
    fn value(self, node: u32) -> Option<u32> {
        self.children(node).is_empty().then_some(node * 7919 % 101)
    }

    fn label(self, node: u32) -> String {
        self.value(node)
            .map_or_else(|| format!("N{node}"), |value| value.to_string())
    }

    fn nested(
        self,
        node: u32,
        leaf: fn(u32) -> String,
        inner: fn(u32, Vec<String>) -> String,
    ) -> String {
        let children = self
            .children(node)
            .map(|child| self.nested(child, leaf, inner));
        self.value(node)
            .map_or_else(|| inner(node, children.collect()), leaf)
    }

    /// A line for each node but the root, from its parent and itself.
    fn edges(self, line: impl Fn(u32, u32) -> String) -> String {
        (1..self.size())
            .map(|node| line((node - 1) / self.branching, node) + "\n")
            .collect()
    }

    /// With a label on every move.
    pub fn brackets(self) -> String {
        let moves = |_, children: Vec<String>| {
            let labelled: Vec<String> = ('a'..)
                .zip(children)
                .map(|(label, child)| format!("{label}: {child}"))
                .collect();
            format!("[{}]", labelled.join(", "))
        };
        self.nested(0, |value| value.to_string(), moves)
    }

    /// The same, with the unknown leaf `x` in place of the first.
    pub fn with_unknown_leaf(self) -> String {
        let mut text = self.brackets();
        let is_digit = |character: char| character.is_ascii_digit();
        let start = text.find(is_digit).expect("a leaf");
        let length = text[start..].find(',').expect("a second leaf");
        text.replace_range(start..start + length, "x=?");
        text
    }

    pub fn python(self) -> String {
        let node = |_, children: Vec<String>| format!("Node(children=[{}])", children.join(",\n"));
        format!(
            "import game\ntree = {}\nprint(minimax(tree))\n",
            self.nested(0, |value| format!("Leaf({value})"), node)
        )
    }

    pub fn table(self) -> String {
        let row = |parent, node| {
            let value = self
                .value(node)
                .map(|value| format!(", \"value\": {value}"))
                .unwrap_or_default();
            format!(", {{\"id\": \"N{node}\", \"parent\": \"N{parent}\"{value}}}")
        };
        format!(
            "{{\"nodes\": [{{\"id\": \"N0\", \"parent\": null}}\n{}]}}",
            self.edges(row)
        )
    }

    pub fn dot(self) -> String {
        let edge = |parent, node| {
            format!(
                "N{node} [label=\"{}\"]; N{parent} -> N{node};",
                self.label(node)
            )
        };
        format!("digraph {{\n{}}}", self.edges(edge))
    }

    pub fn mermaid(self) -> String {
        format!(
            "flowchart TD\n{}",
            self.edges(|parent, node| format!("N{parent} --> N{node}[{}]", self.label(node)))
        )
    }

    pub fn forest(self) -> String {
        let tree = self.nested(
            0,
            |value| format!("[{value}]"),
            |node, all| format!("[N{node} {}]", all.join(" ")),
        );
        format!("\\begin{{forest}}\n{tree}\n\\end{{forest}}")
    }

    pub fn qtree(self) -> String {
        let inner = |node, children: Vec<String>| format!("[.N{node} {} ]", children.join(" "));
        format!(
            "\\Tree {}",
            self.nested(0, |value| value.to_string(), inner)
        )
    }

    pub fn berkeley(self) -> String {
        let leaves = self.size() - self.branching.pow(self.depth)..self.size();
        let wins: String = leaves.clone().map(|leaf| format!("N{leaf} ")).collect();
        let moves = self
            .edges(|parent, node| format!("N{parent} m{} N{node}", (node - 1) % self.branching));
        let values: String = leaves
            .map(|leaf| format!("N{leaf} {}\n", self.label(leaf)))
            .collect();
        format!(
            r#"class: "GraphGameTreeTest"
alg: "MinimaxAgent"
depth: "9"
num_agents: "2"
start_state: "N0"
win_states: "{wins}"
lose_states: ""
successors: """
{moves}"""
evaluation: """
{values}"""
"#
        )
    }

    /// What a right minimax prints.
    pub fn log(self) -> String {
        let mut log = String::new();
        self.search(0, true, &mut log);
        log
    }

    fn search(self, node: u32, is_max: bool, log: &mut String) -> u32 {
        writeln!(log, "call N{node}").expect("a string grows");
        let values = self
            .children(node)
            .map(|child| self.search(child, !is_max, log));
        let value = if is_max { values.max() } else { values.min() }
            .or(self.value(node))
            .expect("a leaf or children");
        writeln!(log, "return N{node} {value}").expect("a string grows");
        value
    }
}
