//! The moments of a sequence, each with its caption.

use super::stage::narrator::Narrator;
use super::stage::node::Kind;
use super::{Changes, Frames, Placed, Stage};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::limits;

pub(crate) struct Frame {
    pub moment: u32,
    pub caption: Option<String>,
}

pub(crate) fn captions(frames: &[Frame]) -> Vec<&str> {
    frames
        .iter()
        .filter_map(|frame| frame.caption.as_deref())
        .collect()
}

/// The frames that the view asks for; a single figure is one frame with no caption.
pub(crate) fn of(stage: &Stage) -> Result<Vec<Frame>> {
    let mut narrator = Narrator::new(stage);
    let mut frames = match stage.view.frames {
        None => {
            return Ok(vec![Frame {
                moment: stage.step,
                caption: None,
            }]);
        }
        Some(Frames::Levels) if stage.grows => return Err(Error::levels_need_one_descent()),
        Some(Frames::Iterations) if !stage.grows => return Err(Error::no_iterations_to_show()),
        Some(Frames::Levels) => {
            level_frames(stage, narrator.tell(stage.trace.last_step()).sentence())
        }
        Some(kind) => {
            let is_wanted = |&step: &u32| match kind {
                _ if step == 0 => true,
                Frames::Key => stage.lesson.is_key(step),
                Frames::Iterations => stage.trace.event(step).0.ends_iteration(),
                _ => true,
            };
            let count = stage.shown_steps().filter(is_wanted).count();
            if count > limits::FRAMES {
                return Err(Error::too_many_frames(count, limits::FRAMES));
            }
            let frame = |step: u32| {
                let caption = if stage.view.shows_table() {
                    narrator.tell(step).sentence()
                } else {
                    narrator.with_working(step)
                };
                Frame {
                    moment: step,
                    caption: Some(caption),
                }
            };
            stage.shown_steps().filter(is_wanted).map(frame).collect()
        }
    };
    if stage.view.hide_captions {
        frames.iter_mut().for_each(|frame| frame.caption = None);
    }
    Ok(frames)
}

fn level_frames(stage: &Stage, conclusion: String) -> Vec<Frame> {
    let mut players: Vec<Vec<Player>> = Vec::new();
    stage.for_each(&mut |drawn| {
        if drawn.children.is_some() {
            players.resize(players.len().max(drawn.level + 1), Vec::new());
            players[drawn.level].push(drawn.node.player);
        }
    });
    let caption = |(level, players): (usize, &Vec<Player>)| {
        let is_one_player = players.iter().all(|&player| player == players[0]);
        stage.lesson.tell_level(
            level + stage.focus().len(),
            is_one_player.then_some(players[0]),
        )
    };
    let captions = std::iter::once(stage.view.lang.level_start())
        .chain(players.iter().enumerate().rev().map(caption))
        .chain([conclusion]);
    (0..)
        .zip(captions)
        .map(|(moment, caption)| Frame {
            moment,
            caption: Some(caption),
        })
        .collect()
}

/// Replaces steps by frames: each level goes from unsearched to finished at once, the deepest first.
pub(super) fn retime_by_level(nodes: &mut [Placed]) {
    fn first_then_last<T: Clone>(changes: &mut Changes<T>, moment: u32) {
        let last = changes[changes.len() - 1].1.clone();
        changes.truncate(usize::from(moment > 0));
        changes.push((moment, last));
    }
    let deepest = nodes
        .iter()
        .map(|placed| placed.level as u32)
        .max()
        .unwrap_or(0);
    for placed in nodes {
        let own = deepest - placed.level as u32;
        let with_parent = own + 1;
        first_then_last(
            &mut placed.looks,
            if placed.node.kind == Kind::Inner {
                own
            } else {
                with_parent
            },
        );
        first_then_last(&mut placed.edge_looks, with_parent);
        // The best line is known only once the move is chosen.
        let finished = placed.edge_looks[1].1;
        if std::mem::take(&mut placed.edge_looks[1].1.is_best) {
            placed.edge_looks.push((deepest + 1, finished));
        }
    }
}
