//! Puts the vertices in columns, so that most edges point to the right.

use super::order;
use crate::error::{Error, Result};
use crate::graph::excerpt::Edge;

/// A layout holds at most this many vertices and waypoints.
const MOST_SLOTS: usize = 30_000;
/// A graph with cycles that would take more columns than this is folded.
const MOST_UNFOLDED_COLUMNS: usize = 10;
/// How many times each vertex may be moved to shorten its edges.
const TIGHTENING_ROUNDS: usize = 8;

/// A place in a column. The first slots are the vertices. Each of the others is a waypoint, which
/// keeps room for an edge that passes through the column.
pub(super) type Slot = usize;

pub(in crate::graph) struct Columns {
    pub(super) vertex_count: usize,
    /// The slots of each column, from the top.
    pub(super) slots: Vec<Vec<Slot>>,
    pub(super) column_of: Vec<usize>,
    /// For each edge, its slots from its source to its end. A loop has only one.
    pub(super) paths: Vec<Vec<Slot>>,
    /// For each slot, its neighbours in the column before it, and in the one after it.
    pub(super) before: Vec<Vec<Slot>>,
    pub(super) after: Vec<Vec<Slot>>,
}

impl Columns {
    /// `first` is the vertex that should stand in the first column.
    pub fn new(vertex_count: usize, edges: &[Edge], first: usize) -> Result<Self> {
        if vertex_count + edges.len() > MOST_SLOTS {
            return Err(Error::graph_too_large_to_lay_out());
        }
        let mut columns = Self {
            vertex_count,
            slots: Vec::new(),
            column_of: assign(vertex_count, edges, first),
            paths: Vec::new(),
            before: vec![Vec::new(); vertex_count],
            after: vec![Vec::new(); vertex_count],
        };
        for &edge in edges {
            columns.add_path(edge);
            if columns.column_of.len() > MOST_SLOTS {
                return Err(Error::graph_too_large_to_lay_out());
            }
        }
        columns.slots = order::untangled(&columns.column_of, &columns.before, &columns.after);
        Ok(columns)
    }

    pub(super) fn is_vertex(&self, slot: Slot) -> bool {
        slot < self.vertex_count
    }

    fn add_path(&mut self, edge: Edge) {
        let mut path = vec![edge.from, edge.to];
        path.dedup();
        path.sort_by_key(|&slot| self.column_of[slot]);
        if let [left, right] = path[..] {
            path.pop();
            for column in self.column_of[left] + 1..self.column_of[right] {
                path.push(self.column_of.len());
                self.column_of.push(column);
                self.before.push(Vec::new());
                self.after.push(Vec::new());
            }
            path.push(right);
        }
        for pair in path.windows(2) {
            self.after[pair[0]].push(pair[1]);
            self.before[pair[1]].push(pair[0]);
        }
        if path[0] != edge.from {
            path.reverse();
        }
        self.paths.push(path);
    }
}

/// Each vertex's column. The edges that close a cycle are the only ones to point left.
///
/// A long cycle would take a column for each of its vertices. It is folded in two instead, by
/// letting each edge point away from the first vertex, whichever way it is played.
fn assign(vertex_count: usize, edges: &[Edge], first: usize) -> Vec<usize> {
    let along_moves = in_order(&depth_first_order(vertex_count, edges, first), edges);
    let last_column = |columns: &[usize]| columns.iter().copied().max().unwrap_or(0);
    let has_cycle = edges
        .iter()
        .any(|edge| along_moves[edge.to] < along_moves[edge.from]);
    if !has_cycle || last_column(&along_moves) < MOST_UNFOLDED_COLUMNS {
        return along_moves;
    }
    let folded = in_order(&nearest_first(vertex_count, edges, first), edges);
    std::cmp::min_by_key(along_moves, folded, |columns| last_column(columns))
}

/// Columns in which each edge has the earlier of its two vertices on the left.
fn in_order(sorted: &[usize], edges: &[Edge]) -> Vec<usize> {
    let vertex_count = sorted.len();
    let mut place = vec![0; vertex_count];
    for (index, &vertex) in sorted.iter().enumerate() {
        place[vertex] = index;
    }
    let mut earlier = vec![Vec::new(); vertex_count];
    let mut later = vec![Vec::new(); vertex_count];
    for edge in edges.iter().filter(|edge| edge.from != edge.to) {
        let mut ends = [edge.from, edge.to];
        ends.sort_by_key(|&vertex| place[vertex]);
        let [left, right] = ends;
        later[left].push(right);
        earlier[right].push(left);
    }

    let mut columns = vec![0; vertex_count];
    for &vertex in sorted {
        let past_each = earlier[vertex].iter().map(|&other| columns[other] + 1);
        columns[vertex] = past_each.max().unwrap_or(0);
    }
    // A vertex with more edges to its right than to its left shortens them by moving right.
    for _ in 0..TIGHTENING_ROUNDS {
        for &vertex in sorted.iter().rev() {
            let nearest = later[vertex].iter().map(|&other| columns[other]).min();
            if let Some(nearest) = nearest
                && later[vertex].len() > earlier[vertex].len()
            {
                columns[vertex] = nearest - 1;
            }
        }
    }
    columns
}

/// The reverse of the order in which a depth-first walk leaves the vertices. Every edge goes
/// forward in it, but for those that close a cycle.
fn depth_first_order(vertex_count: usize, edges: &[Edge], first: usize) -> Vec<usize> {
    let mut untried = vec![Vec::new(); vertex_count];
    for edge in edges.iter().rev() {
        untried[edge.from].push(edge.to);
    }
    let mut is_seen = vec![false; vertex_count];
    let mut left = Vec::new();
    for root in std::iter::once(first).chain(0..vertex_count) {
        if std::mem::replace(&mut is_seen[root], true) {
            continue;
        }
        let mut stack = vec![root];
        while let Some(&vertex) = stack.last() {
            match untried[vertex].pop() {
                Some(next) if !is_seen[next] => {
                    is_seen[next] = true;
                    stack.push(next);
                }
                Some(_) => {}
                None => left.extend(stack.pop()),
            }
        }
    }
    left.reverse();
    left
}

/// The vertices by their distance from the first, along edges taken either way.
fn nearest_first(vertex_count: usize, edges: &[Edge], first: usize) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); vertex_count];
    for edge in edges {
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
    }
    let mut is_seen = vec![false; vertex_count];
    let mut is_new = |vertex: &usize| !std::mem::replace(&mut is_seen[*vertex], true);
    let mut sorted: Vec<usize> = Vec::new();
    let mut done = 0;
    for root in std::iter::once(first).chain(0..vertex_count) {
        sorted.extend(Some(root).filter(&mut is_new));
        while let Some(&vertex) = sorted.get(done) {
            sorted.extend(neighbours[vertex].iter().copied().filter(&mut is_new));
            done += 1;
        }
    }
    sorted
}
