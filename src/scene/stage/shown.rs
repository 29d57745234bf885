//! Which of the things that a lesson offers a stage shows.

use super::stage::{Drawn, Purpose, Stage};
use crate::search::lessons::lesson::{Descent, Phases};

impl Stage<'_> {
    /// Whether it is a single picture of the finished search, in which nothing is under way.
    pub fn is_result_alone(&self) -> bool {
        self.view.frames.is_none() && self.view.step.is_none()
    }

    /// Whether it serves a part of a sequence, whose other frames are drawn otherwise.
    pub fn is_one_of_several(&self) -> bool {
        let is_part = self.is_abridged() || self.nodes.iteration.is_some();
        is_part && self.view.frames.is_some()
    }

    /// Whether nodes appear as the search goes on. A written tree is known beforehand, and so is
    /// an exercise's, or that of an iteration that starts afresh and has a drawing to itself.
    pub fn adds_nodes(&self) -> bool {
        let spans_iterations = self.accumulates() || self.nodes.iteration.is_none();
        let is_known = self.search.tree().is_some() || self.purpose != Purpose::Figure;
        self.grows && spans_iterations && !is_known
    }

    /// Whether the best line is known at a step: at the end, or at the end of the one iteration
    /// that is drawn, if that proves a value.
    pub fn shows_best_line(&self, step: u32) -> bool {
        match self.nodes.iteration {
            Some(iteration) if !self.accumulates() => step == iteration.last_step,
            _ => step == self.trace.last_step(),
        }
    }

    /// Whether a playout may be drawn at one of its steps.
    pub fn shows_playouts(&self) -> bool {
        let last_step = self.trace.last_step();
        let iteration = self.nodes.iteration;
        let is_after_all = iteration.is_some_and(|shown| shown.first_step == last_step);
        self.lesson.has_playouts() && !self.is_result_alone() && !is_after_all
    }

    /// Whether a node's α and β are written beside it. Where a slide or a window is short of room,
    /// they give way on the nodes whose moves are folded.
    pub fn shows_variables_of(&self, drawn: &Drawn) -> bool {
        let is_folded_for_window = self.view.is_in_window() && self.is_abridged();
        let gives_way = drawn.is_folded && (self.is_folded_for_page || is_folded_for_window);
        !(self.view.hide_alpha_beta || gives_way)
    }

    /// What is drawn going down an edge at a step.
    pub fn descent(&self, step: u32) -> Option<Descent> {
        let descent = self.lesson.descent(step)?;
        let is_hidden = descent.is_window && self.view.hide_alpha_beta;
        (!is_hidden).then_some(descent)
    }

    /// The phases that are named above the tree at a step. The page has its own words for them.
    pub fn phases(&self, step: u32) -> Option<Phases> {
        if self.is_result_alone() || self.view.is_in_window() {
            return None;
        }
        self.lesson.phases(step)
    }
}
