//! What a row of tokens means in each notation, if it is valid there. These readers are strict,
//! know only the few forms that the tests write, and share no code with the real ones.

use std::collections::BTreeMap;

/// Deeper than any tree of the tests, so that only a cycle gets there.
const DEEPEST: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Plain {
    Leaf(u32),
    Inner(Vec<Plain>),
}

/// The tokens that are still to be read.
#[derive(Clone, Copy)]
struct Tokens<'t, 'a>(&'t [&'a str]);

impl<'a> Tokens<'_, 'a> {
    /// Takes these tokens, which have spaces between them, if they all come next.
    fn take(&mut self, wanted: &str) -> bool {
        let wanted: Vec<&str> = wanted.split(' ').filter(|word| !word.is_empty()).collect();
        let are_next = self.0.starts_with(&wanted);
        if are_next {
            self.0 = &self.0[wanted.len()..];
        }
        are_next
    }

    fn expect(&mut self, wanted: &str) -> Option<()> {
        self.take(wanted).then_some(())
    }

    fn next_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let (first, rest) = self.0.split_first().filter(|(first, _)| is_wanted(first))?;
        self.0 = rest;
        Some(first)
    }

    fn number(&mut self) -> Option<u32> {
        let number = self.next_if(|token| token.parse::<u32>().is_ok());
        number?.parse().ok()
    }

    fn name(&mut self) -> Option<&'a str> {
        self.next_if(|token| token.trim_matches('\'').starts_with('n'))
    }
}

/// A notation whose nodes hold their children: what opens and closes each kind of node.
#[derive(Clone, Copy)]
pub(super) struct Nesting {
    pub inner: [&'static str; 2],
    pub leaf: [&'static str; 2],
    pub separator: &'static str,
}

impl Nesting {
    pub fn spell(&self, tree: &Plain) -> String {
        match tree {
            Plain::Leaf(value) => format!("{} {value} {}", self.leaf[0], self.leaf[1]),
            Plain::Inner(children) => {
                let children: Vec<String> =
                    children.iter().map(|child| self.spell(child)).collect();
                let children = children.join(&format!(" {} ", self.separator));
                format!("{} {children} {}", self.inner[0], self.inner[1])
            }
        }
    }

    pub fn meaning(&self, tokens: &[&str]) -> Option<Plain> {
        let mut tokens = Tokens(tokens);
        self.node(&mut tokens).filter(|_| tokens.0.is_empty())
    }

    fn node(&self, tokens: &mut Tokens) -> Option<Plain> {
        if !tokens.take(self.inner[0]) {
            tokens.expect(self.leaf[0])?;
            let value = tokens.number()?;
            tokens.expect(self.leaf[1])?;
            return Some(Plain::Leaf(value));
        }
        let mut children = Vec::new();
        loop {
            children.push(self.node(tokens)?);
            let is_separated = tokens.take(self.separator);
            if tokens.take(self.inner[1]) {
                return Some(Plain::Inner(children));
            }
            if !is_separated {
                return None;
            }
        }
    }
}

pub(super) fn forest(tokens: &[&str]) -> Option<Plain> {
    fn node(tokens: &mut Tokens) -> Option<Plain> {
        tokens.expect("[")?;
        let value = tokens.number();
        let mut children = Vec::new();
        while !tokens.take("]") {
            children.push(node(tokens)?);
        }
        if children.is_empty() {
            return value.map(Plain::Leaf);
        }
        Some(Plain::Inner(children))
    }
    let mut tokens = Tokens(tokens);
    node(&mut tokens).filter(|_| tokens.0.is_empty())
}

#[derive(Default)]
struct Graph<'a> {
    edges: Vec<(&'a str, &'a str)>,
    values: BTreeMap<&'a str, u32>,
}

impl Graph<'_> {
    fn tree(&self) -> Option<Plain> {
        let has_parent = |node: &str| self.edges.iter().any(|&(_, child)| child == node);
        let mut parents = self.edges.iter().map(|&(parent, _)| parent);
        let root = parents.find(|parent| !has_parent(parent))?;
        if parents.any(|other| other != root && !has_parent(other)) {
            return None;
        }
        self.unfold(root, 0)
    }

    fn unfold(&self, node: &str, depth: usize) -> Option<Plain> {
        let mut children = Vec::new();
        for &(_, child) in self.edges.iter().filter(|&&(parent, _)| parent == node) {
            children.push(self.unfold(child, (depth < DEEPEST).then_some(depth + 1)?)?);
        }
        if children.is_empty() {
            return self.values.get(node).copied().map(Plain::Leaf);
        }
        Some(Plain::Inner(children))
    }
}

fn without_line_breaks<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut tokens = tokens.to_vec();
    tokens.retain(|&token| token != "\n");
    tokens
}

pub(super) fn tables(tokens: &[&str]) -> Option<Plain> {
    let tokens = without_line_breaks(tokens);
    let mut tokens = Tokens(&tokens);
    let mut graph = Graph::default();
    tokens.expect("{")?;
    while let Some(parent) = tokens.name() {
        tokens.expect(": [")?;
        while let Some(child) = tokens.name() {
            graph.edges.push((parent, child));
            if !tokens.take(",") {
                break;
            }
        }
        tokens.expect("]")?;
        if !tokens.take(",") {
            break;
        }
    }
    tokens.expect("} \nvalues= {")?;
    while let Some(leaf) = tokens.name() {
        tokens.expect(":")?;
        graph.values.insert(leaf, tokens.number()?);
        if !tokens.take(",") {
            break;
        }
    }
    tokens.expect("}")?;
    graph.tree().filter(|_| tokens.0.is_empty())
}

pub(super) fn dot(tokens: &[&str]) -> Option<Plain> {
    /// Reads a statement, and gives the nodes that it names.
    fn statement<'a>(tokens: &mut Tokens<'_, 'a>, graph: &mut Graph<'a>) -> Option<Vec<&'a str>> {
        let mut last = end(tokens, graph)?;
        let mut named = last.clone();
        let is_edge = tokens.0.first() == Some(&"->");
        while tokens.take("->") {
            let next = end(tokens, graph)?;
            for &parent in &last {
                graph
                    .edges
                    .extend(next.iter().map(|&child| (parent, child)));
            }
            named.extend(&next);
            last = next;
        }
        if tokens.take("[ label =") {
            let value = tokens.number()?;
            tokens.expect("]")?;
            if !is_edge {
                graph.values.insert(last.first()?, value);
            }
        }
        tokens.take(";");
        Some(named)
    }

    fn end<'a>(tokens: &mut Tokens<'_, 'a>, graph: &mut Graph<'a>) -> Option<Vec<&'a str>> {
        if !tokens.take("{") {
            return Some(vec![tokens.name()?]);
        }
        let mut members = Vec::new();
        while !tokens.take("}") {
            for node in statement(tokens, graph)? {
                if !members.contains(&node) {
                    members.push(node);
                }
            }
        }
        Some(members)
    }

    let tokens = without_line_breaks(tokens);
    let mut tokens = Tokens(&tokens);
    let mut graph = Graph::default();
    while !tokens.0.is_empty() {
        statement(&mut tokens, &mut graph)?;
    }
    graph.tree()
}

pub(super) fn mermaid(tokens: &[&str]) -> Option<Plain> {
    let mut tokens = Tokens(tokens);
    let mut graph = Graph::default();
    let mut parent = None;
    loop {
        while tokens.take("\n") {}
        if tokens.0.is_empty() {
            return graph.tree().filter(|_| parent.is_none());
        }
        let node = tokens.name()?;
        graph.edges.extend(parent.map(|parent| (parent, node)));
        if tokens.take("[") {
            graph.values.insert(node, tokens.number()?);
            tokens.expect("]")?;
        }

        // A link may stand on a line of its own, but two statements cannot share one.
        let ends_line = tokens.0.is_empty() || tokens.take("\n");
        parent = tokens.take("-->").then_some(node);
        if parent.is_none() && !ends_line {
            return None;
        }
    }
}

pub(super) fn berkeley(tokens: &[&str]) -> Option<Plain> {
    let middle = tokens
        .iter()
        .position(|token| token.contains("evaluation"))?;
    let mut graph = Graph::default();
    for row in tokens[..middle].split(|&token| token == "\n") {
        match *row {
            [] => {}
            [from, _, to] => graph.edges.push((from, to)),
            _ => return None,
        }
    }
    for row in tokens[middle + 1..].split(|&token| token == "\n") {
        match *row {
            [] => {}
            [state, value] => _ = graph.values.insert(state, value.parse().ok()?),
            _ => return None,
        }
    }
    graph.unfold("n0", 0)
}
