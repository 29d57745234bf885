//! The pictures that a view asks for: their frames, and a scene for each run of frames that has the
//! same folds.

use super::frames::{self, Frame};
use super::scene::{self, Scene};
use super::{Frames, Stage};
use crate::error::{Error, Result};
use crate::picture::figure::{FigureVisitor, Output, Sequence};
use crate::picture::room::Room;

/// No page holds more nodes at a readable size, so a larger tree is folded without being laid out.
const MOST_NODES_ON_A_PAGE: usize = 600;

pub(crate) struct Deck<'a> {
    pub frames: Vec<Frame>,
    /// The stage of every frame, unless `folds_each_step`.
    stage: Stage<'a>,
    room: Option<Room>,
    /// Whether the folds follow the search from step to step.
    folds_each_step: bool,
    /// Whether the page, and not `--max-nodes`, is why something is folded.
    pub is_too_large_for_page: bool,
    /// The captions that the layout leaves space for.
    captions: Vec<String>,
}

impl<'a> Deck<'a> {
    pub fn new(stage: &Stage<'a>, room: Option<Room>) -> Result<Self> {
        let is_by_level = stage.view.frames == Some(Frames::Levels);
        let is_by_step = stage.view.frames.is_some() && !is_by_level;
        if stage.view.code && is_by_level {
            return Err(Error::code_needs_steps());
        }

        // Folds that follow the search hide no step, so then the frames are the whole tree's.
        let folds_may_follow = is_by_step && room.is_some();
        let frames = if folds_may_follow {
            frames::of(&stage.unfolded())?
        } else {
            frames::of(stage)?
        };
        let mut deck = Self {
            captions: captions_to_fit(&frames, room),
            frames,
            stage: stage.clone(),
            room,
            folds_each_step: false,
            is_too_large_for_page: false,
        };

        deck.is_too_large_for_page = deck.overflows_unfolded();
        if deck.is_too_large_for_page || (stage.is_abridged() && !is_by_step) {
            deck.stage = deck.folded_at(stage.step);
        }
        deck.folds_each_step = folds_may_follow && deck.stage.is_abridged();
        if is_by_level {
            // Folding may have taken levels away.
            deck.frames = frames::of(&deck.stage)?;
        }
        // Pictures of different steps share a layout, so that a teacher can flip between them.
        // Nobody does so with a huge one, where the other steps' looks would be most of the work.
        deck.stage.is_still = stage.view.frames.is_none() && deck.stage.is_huge();
        Ok(deck)
    }

    pub fn stage(&self) -> &Stage<'a> {
        &self.stage
    }

    /// Hands over each scene in turn, with the index of its first frame, and its frames.
    pub fn each_scene(
        &self,
        mut visit: impl FnMut(&Scene, usize, &[Frame]) -> Result<()>,
    ) -> Result<()> {
        let mut first = 0;
        while first < self.frames.len() {
            let (stage, frames) = self.first_run(&self.frames[first..]);
            let scene = self.scene(&stage);
            if scene.overflows {
                return Err(Error::nothing_fits());
            }
            visit(&scene, first, frames)?;
            first += frames.len();
        }
        Ok(())
    }

    /// The stage for the first of these frames, and the run of them that it serves.
    fn first_run<'f>(&self, frames: &'f [Frame]) -> (Stage<'a>, &'f [Frame]) {
        if !self.folds_each_step {
            return (self.stage.clone(), frames);
        }
        let stage = self.folded_at(frames[0].moment);
        let mut count = 1;
        while count < frames.len() && stage.suits(frames[count].moment) {
            count += 1;
        }
        (stage, &frames[..count])
    }

    fn captions(&self) -> Vec<&str> {
        self.captions.iter().map(String::as_str).collect()
    }

    /// Whether there is a room, and the tree would be too large for it with nothing folded.
    fn overflows_unfolded(&self) -> bool {
        if self.room.is_none() {
            return false;
        }
        !self.stage.is_within(MOST_NODES_ON_A_PAGE) || self.scene(&self.stage.unfolded()).overflows
    }

    /// The stage, folded around a step until it is within the view's budget and fits the room.
    fn folded_at(&self, step: u32) -> Stage<'a> {
        let budget = self.stage.view.max_nodes.unwrap_or(usize::MAX);
        let Some(room) = self.room else {
            return self.stage.refolded(step, budget, &|_| true);
        };
        let captions = self.captions();
        let fits = |stage: &Stage| scene::fits_folded(stage, &captions, room);
        self.stage
            .refolded(step, budget.min(MOST_NODES_ON_A_PAGE), &fits)
    }

    fn scene<'s>(&self, stage: &'s Stage<'s>) -> Scene<'s> {
        let Some(mut room) = self.room else {
            return Scene::new(stage, &self.captions());
        };
        if self.folds_each_step {
            // Nodes keep their size as the folds change.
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
        self.stage.view.output()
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
            let still = deck.scene(deck.stage());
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
