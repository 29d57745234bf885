//! The pictures that a view asks for: their frames, and a scene for each run of frames that has the same folds.

use super::frames::{self, Frame, captions};
use super::scene::{self, Scene};
use super::{Frames, Stage};
use crate::error::{Error, Result};
use crate::picture::room::Room;

/// No page holds more at a readable size, which spares laying a huge tree out to learn so.
const MOST_NODES_ON_A_PAGE: usize = 600;

pub(crate) struct Deck<'a> {
    pub frames: Vec<Frame>,
    /// For the whole deck, unless each step is folded for itself.
    stage: Stage<'a>,
    room: Option<Room>,
    folds_each_step: bool,
    /// Whether the page, and not `--max-nodes`, is why something is folded.
    pub is_too_large_for_page: bool,
    /// Those that the layout leaves room for.
    captions: Vec<String>,
}

impl<'a> Deck<'a> {
    pub fn new(stage: &Stage<'a>, room: Option<Room>) -> Result<Self> {
        let view = stage.view;
        if view.code && view.frames == Some(Frames::Levels) {
            return Err(Error::code_needs_steps());
        }
        let is_stepped = view.frames.is_some_and(|kind| kind != Frames::Levels);
        let frames = frames::of(&if is_stepped && room.is_some() {
            stage.unfolded()
        } else {
            stage.clone()
        })?;
        let mut captions: Vec<String> = captions(&frames).into_iter().map(str::to_owned).collect();
        if let Some(room) = room {
            // Every trial of a fold wraps them again, and only the longest counts.
            captions = captions
                .into_iter()
                .max_by_key(|caption| scene::caption_lines(caption, room))
                .into_iter()
                .collect();
        }
        let mut deck = Self {
            frames,
            stage: stage.clone(),
            room,
            folds_each_step: false,
            is_too_large_for_page: false,
            captions,
        };
        let overflows = room.is_some()
            && (!stage.is_within(MOST_NODES_ON_A_PAGE) || deck.scene(&stage.unfolded()).overflows);
        deck.is_too_large_for_page = overflows;
        if overflows || (stage.is_abridged() && !is_stepped) {
            deck.stage = deck.folded_at(stage.step);
        }
        deck.folds_each_step = is_stepped && room.is_some() && deck.stage.is_abridged();
        if view.frames == Some(Frames::Levels) {
            deck.frames = frames::of(&deck.stage)?;
        }
        Ok(deck)
    }

    fn captions(&self) -> Vec<&str> {
        self.captions.iter().map(String::as_str).collect()
    }

    fn folded_at(&self, step: u32) -> Stage<'a> {
        let most = self.stage.view.max_nodes.unwrap_or(usize::MAX);
        let Some(room) = self.room else {
            return self.stage.refolded(step, most, &|_| true);
        };
        self.stage
            .refolded(step, most.min(MOST_NODES_ON_A_PAGE), &|stage| {
                scene::fits_folded(stage, &self.captions(), room)
            })
    }

    fn scene<'s>(&self, stage: &'s Stage<'s>) -> Scene<'s> {
        match self.room {
            None => Scene::new(stage, &self.captions()),
            // Nodes keep their size as the folds change.
            Some(room) if self.folds_each_step => Scene::within(
                stage,
                &self.captions(),
                Room {
                    most_zoom: room.least_zoom,
                    ..room
                },
            ),
            Some(room) => Scene::within(stage, &self.captions(), room),
        }
    }

    pub fn stage(&self) -> &Stage<'a> {
        &self.stage
    }

    /// Hands over each scene in turn, with the number of its first frame from 0, and its frames.
    pub fn each_scene(
        &self,
        mut visit: impl FnMut(&Scene, usize, &[Frame]) -> Result<()>,
    ) -> Result<()> {
        let mut first = 0;
        while first < self.frames.len() {
            let rest = &self.frames[first..];
            let (stage, count) = match self.folds_each_step {
                true => {
                    let stage = self.folded_at(rest[0].moment);
                    let count = 1 + rest[1..]
                        .iter()
                        .take_while(|frame| stage.suits(frame.moment))
                        .count();
                    (stage, count)
                }
                false => (self.stage.clone(), rest.len()),
            };
            let scene = self.scene(&stage);
            if scene.overflows {
                return Err(Error::nothing_fits());
            }
            visit(&scene, first, &rest[..count])?;
            first += count;
        }
        Ok(())
    }

    /// Hands over each frame in turn, with its scene and its number from 0.
    pub fn each_frame(
        &self,
        visit: &mut dyn FnMut(&Scene, usize, &Frame) -> Result<()>,
    ) -> Result<()> {
        self.each_scene(|scene, first, frames| {
            (first..)
                .zip(frames)
                .try_for_each(|(number, frame)| visit(scene, number, frame))
        })
    }
}
