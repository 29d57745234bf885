//! A solution and a view of it: which vertices are shown, and how each looks at each step.

use super::arena::{Arena, Vertex};
use super::excerpt::{Edge, Excerpt};
use super::rules::{no_such_vertex, squeezed};
use super::solution::{Layer, Solution};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::{Message, Notices};
use crate::scene::{Frames, Shapes, View};

/// Unless `--max-nodes` says otherwise, a graph with more edges is not drawn whole.
const MOST_EDGES_BY_DEFAULT: usize = 400;
/// Unless `--max-nodes` says otherwise, this many vertices stand for a graph that is too large.
const NEIGHBOURHOOD: usize = 40;

const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

pub(crate) struct Showing<'a> {
    pub solution: &'a Solution,
    pub arena: &'a Arena,
    pub view: &'a View,
    pub excerpt: Excerpt,
}

#[derive(Clone, PartialEq)]
pub(super) struct VertexLook {
    /// Who is known by now to win from it.
    pub winner: Option<Player>,
    /// Its layer, or that it is a draw.
    pub badge: Option<String>,
    pub grundy: Option<String>,
    /// Whether it joins at this step.
    pub is_new: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EdgeLook {
    Plain,
    /// It leaves a target, so it is never played.
    Idle,
    Winning,
    /// It is one of the moves, all losing, that make its vertex join at this step.
    Forced,
}

impl<'a> Showing<'a> {
    pub fn new(solution: &'a Solution, view: &'a View) -> Result<Self> {
        refuse_tree_options(view)?;
        if let Some(step) = view.step
            && step > solution.last_step()
        {
            return Err(Error::no_such_step(step, solution.last_step()));
        }
        let arena = &solution.arena;
        let centre = focus(arena, &view.focus)?;
        let mut budget = view.max_nodes.unwrap_or(usize::MAX);
        let is_crowded = view.has_default_budget() && arena.edge_count() > MOST_EDGES_BY_DEFAULT;
        let is_too_large = arena.names.len() > budget || is_crowded;
        if is_too_large {
            budget = partial_budget(view);
        }
        let excerpt = if is_too_large || view.show_depth.is_some() || !view.focus.is_empty() {
            Excerpt::around(arena, centre, budget, view.show_depth)
        } else {
            Excerpt::whole(arena, centre)
        };
        Ok(Self {
            solution,
            arena,
            view,
            excerpt,
        })
    }

    /// The same, with at most this many vertices.
    pub fn narrowed(&self, budget: usize) -> Self {
        let centre = self.excerpt.centre;
        Self {
            excerpt: Excerpt::around(self.arena, centre, budget, self.view.show_depth),
            ..*self
        }
    }

    /// The neighbourhood of another vertex, if this is only part of the graph.
    pub fn centred_on(self, centre: Vertex) -> Self {
        if self.is_whole() || centre >= self.arena.names.len() {
            return self;
        }
        let budget = partial_budget(self.view);
        let excerpt = Excerpt::around(self.arena, centre, budget, self.view.show_depth);
        Self { excerpt, ..self }
    }

    pub fn is_whole(&self) -> bool {
        self.excerpt.vertices.len() == self.arena.names.len()
    }

    pub fn name(&self, vertex: Vertex) -> &'a str {
        &self.arena.names[vertex]
    }

    /// The step of a single picture.
    pub fn step(&self) -> u32 {
        self.view.step.unwrap_or(self.solution.last_step())
    }

    /// The first step, the last, and those between that concern what is shown.
    pub fn steps(&self) -> Vec<u32> {
        let last = self.solution.last_step();
        if self.is_whole() {
            return (0..=last).collect();
        }
        let mut steps = vec![0, last];
        let vertices = self.excerpt.vertices.iter();
        steps.extend(vertices.map(|&vertex| self.solution.step_of(vertex)));
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// The shown vertices that join a layer at this step, or that the last step finds drawn.
    pub fn joining_at(&self, step: u32) -> Vec<Vertex> {
        let shown = self.excerpt.vertices.iter().copied();
        shown
            .filter(|&at| self.solution.step_of(at) == step)
            .collect()
    }

    pub fn reading_notices(&self) -> Notices {
        let notices = self.arena.notices.iter();
        notices
            .map(|notice| notice.message(self.view.lang))
            .collect()
    }

    /// How the input was read, and then whether part of the graph is left out.
    pub fn notices(&self) -> Notices {
        let lang = self.view.lang;
        let mut notices = self.reading_notices();
        if !self.is_whole() {
            notices.push(Message::note(lang.part_is_shown(
                lang.count(self.excerpt.vertices.len() as u32),
                lang.vertex_count(self.arena.names.len() as u32),
                self.name(self.excerpt.centre),
            )));
        }
        notices
    }

    pub fn is_round(&self, owner: Player) -> bool {
        self.arena.is_impartial() || owner == round_player(self.view.shapes)
    }

    /// The letter of a player's attractor, or of winning or losing positions.
    pub fn letter(&self, winner: Player) -> String {
        match (self.arena.is_impartial(), winner) {
            (false, Player::Max) => "A".to_owned(),
            (false, _) => "B".to_owned(),
            (true, Player::Max) => self.view.lang.winning_letter(),
            (true, _) => self.view.lang.losing_letter(),
        }
    }

    /// A name such as `A₂`.
    pub fn layer_name(&self, winner: Player, rank: usize) -> String {
        let mut name = self.letter(winner);
        for digit in rank.to_string().bytes() {
            name.push(SUBSCRIPTS[usize::from(digit - b'0')]);
        }
        name
    }

    /// A name such as `A2`. On a vertex, a subscript would be too small for the back row.
    fn badge(&self, layer: &Layer) -> String {
        format!("{}{}", self.letter(layer.winner), layer.rank)
    }

    pub(super) fn vertex_look(&self, vertex: Vertex, step: u32) -> VertexLook {
        let solution = self.solution;
        let layer = solution.layer_of(vertex);
        let is_known = step >= solution.step_of(vertex);
        let mut look = VertexLook {
            winner: solution.winner(vertex).filter(|_| is_known),
            badge: None,
            grundy: None,
            is_new: layer.is_some() && step == solution.step_of(vertex),
        };
        // A target has its badge from the start, since that says whose target it is.
        if is_known || self.arena.is_marked_target(vertex) {
            look.badge = Some(match layer {
                Some(layer) => self.badge(layer),
                None => self.view.lang.drawn_badge(),
            });
        }
        if let Some(numbers) = &solution.grundy
            && step == solution.last_step()
        {
            look.grundy = Some(format!("g = {}", numbers[vertex]));
        }
        look
    }

    pub(super) fn edge_look(&self, edge: Edge, step: u32) -> EdgeLook {
        let solution = self.solution;
        let from = self.excerpt.vertices[edge.from];
        let to = self.excerpt.vertices[edge.to];
        let joins_at = solution.step_of(from);
        let owner_loses = solution.winner(from) == Some(self.arena.owner(from).opponent());
        if self.arena.targets[from].is_some() {
            EdgeLook::Idle
        } else if step >= joins_at && solution.winning_move(from) == Some(to) {
            EdgeLook::Winning
        } else if step == joins_at && owner_loses {
            EdgeLook::Forced
        } else {
            EdgeLook::Plain
        }
    }
}

/// How many vertices are shown of a graph that is too large to be shown whole.
fn partial_budget(view: &View) -> usize {
    if view.has_default_budget() && view.show_depth.is_none() {
        NEIGHBOURHOOD
    } else {
        view.max_nodes.unwrap_or(usize::MAX)
    }
}

/// Courses draw the first player's vertices round. `--shapes squares` makes them square.
pub(crate) fn round_player(shapes: Shapes) -> Player {
    if shapes == Shapes::Squares {
        Player::Min
    } else {
        Player::Max
    }
}

/// The vertex that `--focus` names, or else the start.
fn focus(arena: &Arena, pieces: &[String]) -> Result<Vertex> {
    if pieces.is_empty() {
        return Ok(arena.first());
    }
    let wanted = pieces.join(",");
    let squeezed_wanted = squeezed(&wanted);
    let mut names = arena.names.iter();
    let exact = names.clone().position(|name| *name == wanted);
    exact
        .or_else(|| names.position(|name| squeezed(name) == squeezed_wanted))
        .ok_or_else(|| no_such_vertex(&arena.names, "--focus", &wanted))
}

fn refuse_tree_options(view: &View) -> Result<()> {
    let options = [
        ("--visit-order", view.visit_order),
        ("--history", view.history),
        ("--hide-alpha-beta", view.hide_alpha_beta),
        ("--hide-names", view.hide_names),
        ("--true-values", view.true_values),
        ("--intervals", view.intervals),
        ("--code", view.code),
        ("--counts", view.counts),
        (
            "--frames iterations",
            view.frames == Some(Frames::Iterations),
        ),
    ];
    match options.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) => Err(Error::not_for_graphs(flag)),
        None => Ok(()),
    }
}
