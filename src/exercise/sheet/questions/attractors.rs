//! A game's graph: the student finds the layers and a winning strategy.

use crate::error::Result;
use crate::exercise::sheet::problem::{Drawings, Posed};
use crate::exercise::sheet::statement::{Answer, Field, Statement, Table};
use crate::exercise::sheet::still::Still;
use crate::game::Player;
use crate::graph::{Diagram, Showing, Solution, Vertex};
use crate::lang::phrases;
use crate::picture::frame::Frame;
use crate::picture::marks::{Point, point};
use crate::scene::{Direction, View};
use crate::value::Value;

/// A graph with more vertices has no table, and is answered on its drawing.
const MOST_ROWS: usize = 12;
/// The size of a drawing that upright paper holds, with its text at the least size for print.
const UPRIGHT_SIZE: Point = point(720.0, 800.0);
/// What a table has for a draw's rank.
const NO_RANK: [&str; 3] = ["–", "-", "∞"];

phrases! {
    exam_title_graphs()
        = "Games on graphs"
        | "Jeux sur un graphe";
    do_attractors()
        = "In this arena, find each player’s attractor layer by layer, and a winning strategy."
        | "Dans cette arène, calculez couche par couche l’attracteur de chaque joueur, et une \
           stratégie gagnante.";
    do_positions()
        = "In this game, find the winning and the losing positions rank by rank, and a winning \
           strategy."
        | "Dans ce jeu, trouvez rang par rang les positions gagnantes et perdantes, et une \
           stratégie gagnante.";
    do_grundy()
        = "Give each position its Grundy number."
        | "Donnez à chaque position son nombre de Grundy.";
    do_thicken_moves()
        = "Wherever the player to move wins, draw over one move that lowers the rank."
        | "Partout où celui qui doit jouer gagne, repassez un coup qui fait baisser le rang.";
    do_write_layers()
        = "Write each vertex’s layer beside it."
        | "Écrivez près de chaque sommet sa couche.";
    draw_has_no_rank()
        = "A draw has no rank: write a dash."
        | "Une position nulle n’a pas de rang : écrivez un tiret.";
    winner_from_line(start)
        = "Who wins from {start}:"
        | "Qui gagne depuis {start} :";
    strategy_of(player, moves)
        = "Strategy of {player}: {moves}."
        | "Stratégie de {player} : {moves}.";
    strategy_of_mover(moves)
        = "Strategy: {moves}."
        | "Stratégie : {moves}.";
    other_moves_win_too()
        = "On a graph, any other move that lowers the rank is right too."
        | "Sur un graphe, tout autre coup qui fait baisser le rang convient aussi.";
    first_to_move()
        = "the first player"
        | "le premier joueur";
    second_to_move()
        = "the second player"
        | "le second joueur";
    neither_player()
        = "neither"
        | "personne";
    vertex_leads_to(vertex, successors)
        = "{vertex} leads to {successors}."
        | "{vertex} mène à {successors}.";
}

/// Refuses a graph that cannot be drawn whole.
pub(crate) fn pose(solution: &Solution, view: &View) -> Result<Posed> {
    let view = View {
        title: None,
        ..view.clone()
    };
    let showing = Showing::new(solution, &view)?;
    showing.check_workable()?;

    // A graph grows to the right if upright paper holds it so. Otherwise the sheet chooses.
    let toward = |direction: Direction| {
        let turned = View {
            direction: Some(direction),
            ..view.clone()
        };
        drawings(&Showing::new(solution, &turned)?)
    };
    let mut ways = vec![toward(view.direction.unwrap_or(Direction::Right))?];
    let size = ways[0].sheet.size();
    if view.direction.is_none() && (size.x > UPRIGHT_SIZE.x || size.y > UPRIGHT_SIZE.y) {
        ways.push(toward(Direction::Down)?);
    }

    let start = solution.arena.first();
    let best_move = solution.best_move(start).map(|next| showing.name(next));
    Ok(Posed {
        statement: statement(&showing),
        drawings: ways,
        key_cells: vec![
            solution.value().to_string(),
            best_move.unwrap_or_default().to_owned(),
        ],
    })
}

fn drawings(showing: &Showing) -> Result<Drawings<Still>> {
    let diagram = Diagram::at_most(showing, UPRIGHT_SIZE)?;
    let at = |step: u32| {
        let mut still = Still::of(&diagram, &Frame::without_caption(step));
        still.description = format!("{}. {}", still.description, describe(showing));
        still
    };
    Ok(Drawings {
        direction: diagram.direction(),
        sheet: at(0),
        key: at(showing.solution.last_step()),
    })
}

/// All that the blank drawing shows, for someone who cannot see it.
fn describe(showing: &Showing) -> String {
    let arena = showing.arena;
    let lang = showing.view.lang;
    let mut sentences = Vec::new();
    for vertex in arena.vertices() {
        let mut name = showing.name(vertex).to_owned();
        if !arena.is_impartial() {
            name += &format!(" [{}]", arena.owner(vertex).title(lang));
        }
        sentences.push(lang.vertex_leads_to(name, showing.list_all(&arena.successors[vertex])));
        if arena.is_marked_target(vertex) {
            sentences.push(showing.reason(vertex));
        }
    }
    sentences.join(" ")
}

fn statement(showing: &Showing) -> Statement {
    let lang = showing.view.lang;
    let solution = showing.solution;
    let mut statement = Statement {
        title: Some(lang.exam_title_graphs()),
        task: lang.do_attractors(),
        directions: vec![lang.do_write_layers(), lang.do_thicken_moves()],
        conventions: showing.conventions(),
        answers: vec![winner_at_start(showing)],
        remarks: worked_answer(showing),
        key_notes: vec![lang.other_moves_win_too()],
        ..Statement::default()
    };
    if showing.arena.is_impartial() {
        statement.task = lang.do_positions();
    }
    if solution.grundy.is_some() {
        statement.directions.push(lang.do_grundy());
    }
    if showing.arena.names.len() <= MOST_ROWS {
        statement.conventions.push(lang.draw_has_no_rank());
        statement.table = Some(table(showing));
    }
    statement
}

const OUTCOMES: [Option<Player>; 3] = [Some(Player::Max), Some(Player::Min), None];

/// A choice among the three outcomes, each in these words.
fn outcome_field(right: Option<Player>, word: &dyn Fn(Option<Player>) -> String) -> Field {
    Field::Choice {
        right: word(right),
        among: OUTCOMES.map(word).into(),
    }
}

fn winner_at_start(showing: &Showing) -> Answer {
    let lang = showing.view.lang;
    let start = showing.arena.first();
    let word = |winner: Option<Player>| match winner {
        None => lang.neither_player(),
        Some(winner) if !showing.arena.is_impartial() => winner.title(lang),
        Some(Player::Max) => lang.first_to_move(),
        Some(_) => lang.second_to_move(),
    };
    let field = outcome_field(showing.solution.winner(start), &word);
    Answer::new(lang.winner_from_line(showing.mention(start)), field)
}

fn table(showing: &Showing) -> Table {
    let lang = showing.view.lang;
    let solution = showing.solution;
    let mut headings = vec![
        lang.column_vertex(),
        showing.outcome_column(),
        lang.column_rank(),
    ];
    if solution.grundy.is_some() {
        headings.push("Grundy".to_owned());
    }
    let row = |vertex: Vertex| {
        let ranks = match solution.rank(vertex) {
            Some(rank) => vec![rank.to_string()],
            None => NO_RANK.map(String::from).into(),
        };
        let mut row = vec![
            Field::Given(showing.name(vertex).to_owned()),
            outcome_field(solution.winner(vertex), &|winner| showing.outcome(winner)),
            Field::Text(ranks),
        ];
        if let Some(numbers) = &solution.grundy {
            row.push(Field::Number(Value::from(numbers[vertex] as i32)));
        }
        row
    };
    Table {
        headings,
        rows: showing.arena.vertices().map(row).collect(),
        spare_rows: 0,
    }
}

/// For each player the layers and the strategy, and then the regions.
fn worked_answer(showing: &Showing) -> Vec<String> {
    let lang = showing.view.lang;
    let solution = showing.solution;
    let mut lines = Vec::new();
    for player in [Player::Max, Player::Min] {
        let mut sentences = Vec::new();
        for layer in solution
            .layers
            .iter()
            .filter(|layer| layer.winner == player)
        {
            sentences.push(showing.layer_equation(layer, &showing.list_all(&layer.members)));
        }
        let region = solution.region(Some(player)).into_iter();
        let choices = region.filter(|&vertex| solution.winning_move(vertex).is_some());
        let moves: Vec<String> = choices.map(|vertex| showing.move_text(vertex)).collect();
        if !moves.is_empty() {
            sentences.push(if showing.arena.is_impartial() {
                lang.strategy_of_mover(moves.join(", "))
            } else {
                lang.strategy_of(player.title(lang), moves.join(", "))
            });
        }
        lines.push(sentences.join(" "));
    }
    lines.push(
        showing
            .regions_with(&|region| showing.list_all(region))
            .join(" "),
    );
    lines
}
