//! A graph as the page plays it.

use std::collections::BTreeMap;

use super::arena::Vertex;
use super::diagram::{Diagram, runs};
use super::listing;
use super::showing::Showing;
use crate::picture::figure::Figure;
use crate::picture::frame::Changes;
use crate::picture::marks::Group;
use crate::picture::playback::{
    Narration, Nodes, Playback, PlayedNode, Reliance, Step, Table, TableRow,
};
use crate::scene::Direction;

/// The key of the one function in the listing.
const FUNCTION: &str = "attractor";

/// `relies_on` says which of the screen's measures the diagram was laid out for.
pub(crate) fn of(diagram: Diagram<'_>, relies_on: Reliance) -> Playback<'_> {
    let showing = diagram.showing;
    let mut numbers = showing.steps();
    if let Err(index) = numbers.binary_search(&showing.step()) {
        numbers.insert(index, showing.step());
    }
    Playback {
        extent: diagram.extent(),
        description: diagram.description(),
        relies_on,
        grows_down: diagram.layout.direction == Direction::Down,
        doubts: showing.reading_notices(),
        decor: diagram.lasting_groups(),
        last_step: showing.solution.last_step(),
        step: showing.step(),
        is_abridged: false,
        steps: numbers.iter().map(|&at| step(showing, at)).collect(),
        stack_rows: Vec::new(),
        listing: BTreeMap::from([(FUNCTION, listing::lines(showing))]),
        program: None,
        nodes: Nodes {
            count: diagram.faces.len(),
            paint: Box::new(move |index| node(&diagram, index)),
        },
    }
}

fn node(diagram: &Diagram, index: usize) -> PlayedNode {
    let showing = diagram.showing;
    let vertex = showing.excerpt.vertices[index];
    let joins_at = showing.solution.step_of(vertex);
    let last = showing.solution.last_step();
    // These are the only steps at which a vertex or its edges can change.
    let steps = [0, joins_at, last.min(joins_at + 1), last];
    let changes = |paint: &dyn Fn(u32) -> Group| -> Changes<Group> {
        let each_run = runs(&steps, paint).into_iter();
        each_run
            .map(|run| (steps[run.frames.start], run.group))
            .collect()
    };
    let shape = diagram.faces[index].area().shifted(diagram.origin(index));
    let hides_moves = showing.excerpt.hides_moves_of(showing.arena, vertex);
    PlayedNode {
        id: vertex as u32,
        parent: None,
        name: showing.name(vertex).to_owned(),
        origin: diagram.origin(index),
        shape,
        extent: shape,
        board: None,
        looks: changes(&|step| diagram.vertex_group(index, step)),
        edge_looks: changes(&|step| diagram.edges_group(index, step)),
        clicks: vec![(0, Some(joins_at))],
        // Opening it draws the graph again, from this vertex.
        folded: hides_moves.then(|| vec![vertex]),
        is_leaf: showing.arena.moves(vertex).is_empty(),
        written: None,
        blanks: None,
    }
}

fn step(showing: &Showing, number: u32) -> Step {
    let solution = showing.solution;
    let told = showing.tell(number);
    let joined = showing.joining_at(number);
    let mut named = joined.clone();
    if solution.layer_at(number).is_none() {
        named = vec![showing.excerpt.centre];
    }
    let mut tables = Vec::new();
    if number == solution.last_step() {
        tables.push(result_table(showing));
    } else if !joined.is_empty() {
        tables.push(reason_table(showing, &joined));
    }
    Step {
        narration: Narration {
            number,
            node: None,
            named: named.into_iter().map(|vertex| vertex as u32).collect(),
            headline: told.headline,
            detail: told.detail,
            function: FUNCTION,
            lines: listing::running_at(showing, number),
            source_line: None,
            stack_row: None,
            counts: String::new(),
            visits: Vec::new(),
            over: number,
            next_cut: None,
            is_cut: false,
            suits: true,
        },
        rising: None,
        overlay: Vec::new(),
        playout_end: None,
        tables,
    }
}

fn table_row(showing: &Showing, vertex: Vertex, cells: Vec<String>) -> TableRow {
    TableRow {
        cells,
        step: showing.solution.step_of(vertex),
        is_current: false,
    }
}

fn reason_table(showing: &Showing, joined: &[Vertex]) -> Table {
    let lang = showing.view.lang;
    let row = |&vertex: &Vertex| {
        let cells = vec![showing.name(vertex).to_owned(), showing.reason(vertex)];
        table_row(showing, vertex, cells)
    };
    Table {
        title: lang.this_layer(),
        columns: vec![lang.column_vertex(), lang.column_reason()],
        rows: joined.iter().map(row).collect(),
    }
}

fn result_table(showing: &Showing) -> Table {
    let row = |&vertex: &Vertex| table_row(showing, vertex, showing.row(vertex));
    Table {
        title: showing.view.lang.graph_result(),
        columns: showing.columns(),
        rows: showing.excerpt.vertices.iter().map(row).collect(),
    }
}
