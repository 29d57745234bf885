//! The pictures that a view asks for: their frames, and a scene for each run of frames that has the
//! same drawing.
//!
//! A deck has one *part*, or else one for each iteration of the search. A part that does not fit
//! its page is folded, and keeps its folds for as long as they show what each frame is about.

use std::ops::Range;

use super::fold::subject::Spare;
use super::frames::{self, Frame};
use super::layout::form::Density;
use super::paint::table;
use super::scene::{self, Scene};
use super::{Frames, Stage};
use crate::error::{Error, Result};
use crate::picture::figure::{FigureVisitor, Output, Sequence};
use crate::picture::room::Room;

/// No page holds more nodes at a readable size, so a larger tree is folded without being laid out.
const MOST_NODES_ON_A_PAGE: usize = 600;

pub(crate) struct Deck<'a> {
    pub frames: Vec<Frame>,
    /// There is at least one.
    parts: Vec<Part<'a>>,
    room: Option<Room>,
    /// Whether the page, and not `--max-nodes`, is why something is folded.
    pub is_too_large_for_page: bool,
    /// The captions that the layout leaves space for.
    captions: Vec<String>,
}

/// Frames that draw the same tree.
struct Part<'a> {
    /// The indices of its frames.
    frames: Range<usize>,
    /// The stage of all of them, unless `folds_each_step`.
    stage: Stage<'a>,
    /// Whether the folds follow the search from step to step.
    folds_each_step: bool,
}

fn is_by_step(stage: &Stage) -> bool {
    stage.view.frames.is_some_and(|kind| kind != Frames::Levels)
}

impl<'a> Deck<'a> {
    pub fn new(stage: &Stage<'a>, room: Option<Room>) -> Result<Self> {
        let is_by_level = stage.view.frames == Some(Frames::Levels);
        if stage.view.code && is_by_level {
            return Err(Error::code_needs_steps());
        }

        // Folds that follow the search hide no step, so then the frames are the whole tree's.
        let frames = if is_by_step(stage) && room.is_some() {
            frames::of(&stage.unfolded())?
        } else {
            frames::of(stage)?
        };
        let mut stage = stage.clone();
        if is_by_step(&stage) {
            let steps: Vec<u32> = frames.iter().map(|frame| frame.moment).collect();
            stage.table_size = table::size_for(&stage, &steps);
        } else if is_by_level {
            stage.table_size = table::size_for(&stage, &[0, stage.step]);
        } else {
            stage.table_size = table::size(&stage);
        }

        let mut deck = Self {
            captions: captions_to_fit(&frames, room),
            frames,
            parts: Vec::new(),
            room,
            is_too_large_for_page: false,
        };
        deck.add_parts(&stage);
        if is_by_level {
            // Folding may have taken levels away.
            deck.frames = frames::of(deck.stage())?;
            deck.parts[0].frames = 0..deck.frames.len();
        }
        Ok(deck)
    }

    fn add_parts(&mut self, stage: &Stage<'a>) {
        if !self.needs_a_part_for_each_iteration(stage) {
            self.add_part(0..self.frames.len(), stage.clone());
            return;
        }
        let mut first = 0;
        while first < self.frames.len() {
            let step = self.frames[first].moment;
            let iteration = stage.lesson.iteration(step);
            let is_in_it = |frame: &&Frame| stage.lesson.iteration(frame.moment) == iteration;
            let count = self.frames[first..].iter().take_while(is_in_it).count();
            self.add_part(first..first + count, stage.during_iteration_of(step));
            first += count;
        }
    }

    /// A tree that only grows keeps one drawing through a whole sequence, if it can, so that
    /// nothing moves.
    fn needs_a_part_for_each_iteration(&self, stage: &Stage) -> bool {
        let is_whole_search = is_by_step(stage) && stage.view.frames != Some(Frames::Phases);
        if !(stage.accumulates() && is_whole_search) {
            return stage.grows;
        }
        self.room.is_some() && (stage.is_abridged() || self.overflows_unfolded(stage))
    }

    fn add_part(&mut self, frames: Range<usize>, mut stage: Stage<'a>) {
        // A tree that only grows will not fit again once it is too large.
        let has_outgrown_page = stage.accumulates() && self.is_too_large_for_page;
        let overflows = has_outgrown_page || self.overflows_unfolded(&stage);
        self.is_too_large_for_page |= overflows;

        let must_fold = overflows || stage.is_abridged();
        let folds_each_step = must_fold && is_by_step(&stage) && self.room.is_some();
        if must_fold && !is_by_step(&stage) {
            stage = self.folded(&stage, stage.step);
        }
        // Pictures of different steps share a layout, so that a teacher can flip between them.
        // Nobody does so with a huge one, where the other steps' looks would be most of the work.
        stage.is_still |= stage.view.frames.is_none() && stage.is_huge();
        self.parts.push(Part {
            frames,
            stage,
            folds_each_step,
        });
    }

    /// The stage of the last frames, which draw the largest tree.
    pub fn stage(&self) -> &Stage<'a> {
        &self.parts[self.parts.len() - 1].stage
    }

    /// Hands over each scene in turn, with the index of its first frame, and its frames.
    pub fn each_scene(
        &self,
        mut visit: impl FnMut(&Scene, usize, &[Frame]) -> Result<()>,
    ) -> Result<()> {
        for part in &self.parts {
            let mut first = part.frames.start;
            while first < part.frames.end {
                let (stage, frames) = self.first_run(part, &self.frames[first..part.frames.end]);
                let keeps_zoom = part.folds_each_step && !stage.shows_best_line(stage.step);
                let scene = self.scene(&stage, keeps_zoom);
                if scene.overflows {
                    return Err(Error::nothing_fits());
                }
                visit(&scene, first, frames)?;
                first += frames.len();
            }
        }
        Ok(())
    }

    /// The stage for the first of these frames of a part, and the run of them that it serves.
    fn first_run<'f>(&self, part: &Part<'a>, frames: &'f [Frame]) -> (Stage<'a>, &'f [Frame]) {
        if !part.folds_each_step {
            return (part.stage.clone(), frames);
        }
        let stage = self.folded(&part.stage, frames[0].moment);
        let mut count = 1;
        while count < frames.len() && stage.shows_subject_of(frames[count].moment) {
            count += 1;
        }
        (stage, &frames[..count])
    }

    fn captions(&self) -> Vec<&str> {
        self.captions.iter().map(String::as_str).collect()
    }

    /// Whether there is a room, and the tree would be too large for it with nothing folded.
    fn overflows_unfolded(&self, stage: &Stage) -> bool {
        if self.room.is_none() {
            return false;
        }
        !stage.is_within(MOST_NODES_ON_A_PAGE) || self.scene(&stage.unfolded(), false).overflows
    }

    /// A stage, folded round a step until it is within the view's budget and fits the room.
    fn folded(&self, stage: &Stage<'a>, step: u32) -> Stage<'a> {
        let budget = stage.view.max_nodes.unwrap_or(usize::MAX);
        let Some(room) = self.room else {
            return stage.refolded(step, budget, &[&|_| true], Spare::None);
        };
        let captions = self.captions();
        let fitting = |stage: &Stage, density| scene::fitting(stage, &captions, room, density);
        let fits_at_ease = |stage: &Stage| {
            let compact = fitting(stage, Density::Compact);
            compact.has_air && compact.has_row_names
        };
        let fits_compact = |stage: &Stage| fitting(stage, Density::Compact).fits();
        let fits_tight = |stage: &Stage| fitting(stage, Density::Tight).fits();

        let spare = if is_by_step(stage) {
            Spare::ForWhatFollows(step)
        } else {
            Spare::ForTheTop
        };
        stage.refolded(
            step,
            budget.min(MOST_NODES_ON_A_PAGE),
            &[&fits_at_ease, &fits_compact, &fits_tight],
            spare,
        )
    }

    /// With `keeps_zoom`, nodes keep their size as the folds change.
    fn scene<'s>(&self, stage: &'s Stage<'s>, keeps_zoom: bool) -> Scene<'s> {
        let Some(mut room) = self.room else {
            return Scene::new(stage, &self.captions());
        };
        if keeps_zoom {
            room.most_zoom = room.least_zoom;
        }
        Scene::within(stage, &self.captions(), room)
    }
}

/// The captions that a layout must leave space for. In a room that is only the longest, which saves
/// wrapping them all again for every fold that is tried.
fn captions_to_fit(frames: &[Frame], room: Option<Room>) -> Vec<String> {
    let captions = frames::captions(frames).into_iter();
    let Some(room) = room else {
        return captions.map(str::to_owned).collect();
    };
    match captions.max_by_key(|caption| scene::caption_lines(caption, room)) {
        Some(longest) => vec![longest.to_owned()],
        None => Vec::new(),
    }
}

impl Sequence for Deck<'_> {
    fn output(&self) -> Output {
        self.stage().view.output()
    }

    fn frame_count(&self) -> usize {
        self.frames.len()
    }

    fn each_figure(&self, visit: FigureVisitor) -> Result<()> {
        self.each_scene(|scene, first, frames| visit(scene, first, frames))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{View, state_at};
    use crate::search::{Algorithm, Search, SearchOptions};

    #[test]
    fn a_huge_picture_shows_what_a_scene_of_every_step_does() {
        let branches = vec!["[3, 1, [4, 1], 5]"; 200].join(", ");
        let tree: crate::game::Tree = format!("[{branches}]").parse().unwrap();
        let options = SearchOptions {
            algorithm: Algorithm::AlphaBeta,
            ..SearchOptions::default()
        };
        let search = Search::run(tree, &options).unwrap();

        for step in [0, 700, search.trace().last_step()] {
            let view = View {
                step: Some(step),
                max_nodes: None,
                ..View::default()
            };
            let stage = Stage::new(&search, &view, &|_| {}).unwrap();
            let deck = Deck::new(&stage, None).unwrap();
            let still = deck.scene(deck.stage(), false);
            let whole = Scene::new(&stage, &[]);

            assert_eq!(still.nodes.len(), whole.nodes.len());
            for (alone, among_all) in still.nodes.iter().zip(&whole.nodes) {
                let look = state_at(&among_all.looks, step).clone();
                let edge_look = *state_at(&among_all.edge_looks, step);
                assert_eq!(alone.looks, [(0, look)]);
                assert_eq!(alone.edge_looks, [(0, edge_look)]);
            }
        }
    }
}
