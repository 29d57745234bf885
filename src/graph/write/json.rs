//! JSON: the result at the start, and then every vertex, one a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use crate::choice::Choice;
use crate::game::Player;
use crate::graph::{Solution, Vertex};
use crate::render::json::{VERSION, Writer};

#[derive(Serialize)]
struct Record<'a> {
    name: &'a str,
    player: Option<&'static str>,
    winner: Option<&'static str>,
    rank: Option<usize>,
    #[serde(rename = "move")]
    best_move: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<usize>,
}

impl<'a> Record<'a> {
    fn of(solution: &'a Solution, vertex: Vertex) -> Self {
        let arena = &solution.arena;
        let winner_name = |winner: Player| match winner {
            _ if !arena.is_impartial() => winner.name(),
            Player::Max => "mover",
            _ => "other",
        };
        let best_move = solution.best_move(vertex);
        Self {
            name: &arena.names[vertex],
            player: arena.owners.as_ref().map(|owners| owners[vertex].name()),
            winner: solution.winner(vertex).map(winner_name),
            rank: solution.rank(vertex),
            best_move: best_move.map(|next| arena.names[next].as_str()),
            grundy: solution.grundy.as_ref().map(|numbers| numbers[vertex]),
        }
    }
}

/// Without `with_vertices`, this is the summary.
pub(super) fn write(
    solution: &Solution,
    with_vertices: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let arena = &solution.arena;
    let start = Record::of(solution, arena.first());
    let stats = json!({
        "vertices": arena.names.len(),
        "edges": arena.edge_count(),
        "steps": solution.last_step(),
    });

    let mut writer = Writer::open(out)?;
    writer.field("version", &VERSION)?;
    writer.field("algorithm", &"attractor")?;
    writer.field("impartial", &arena.is_impartial())?;
    writer.field("start", &start.name)?;
    writer.field("winner", &start.winner)?;
    writer.field("value", &solution.value())?;
    writer.field("best_move", &start.best_move)?;
    writer.field("stats", &stats)?;
    if with_vertices {
        let records = arena.vertices().map(|vertex| Record::of(solution, vertex));
        writer.list("vertices", records)?;
    }
    writer.close()
}
