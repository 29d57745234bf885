//! Chooses the frames of a sequence, and gives each its caption.

use super::stage::narrator::Narrator;
use super::stage::node::Kind;
use super::{Changes, Frames, Placed, Stage};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::limits;
pub(crate) use crate::picture::frame::Frame;

pub(crate) fn captions(frames: &[Frame]) -> Vec<&str> {
    frames
        .iter()
        .filter_map(|frame| frame.caption.as_deref())
        .collect()
}

/// The frames that the view asks for. A single figure is one frame with no caption.
pub(crate) fn of(stage: &Stage) -> Result<Vec<Frame>> {
    let Some(kind) = stage.view.frames else {
        return Ok(vec![Frame::without_caption(stage.step)]);
    };
    if kind == Frames::Levels && stage.grows {
        return Err(Error::levels_need_one_descent());
    }
    if kind == Frames::Iterations && !stage.grows {
        return Err(Error::no_iterations_to_show());
    }

    let mut frames = if kind == Frames::Levels {
        level_frames(stage)
    } else {
        step_frames(stage, &steps_of(stage, kind)?)
    };
    if stage.view.hide_captions {
        for frame in &mut frames {
            frame.caption = None;
        }
    }
    Ok(frames)
}

/// The steps that this kind of sequence stops at.
fn steps_of(stage: &Stage, kind: Frames) -> Result<Vec<u32>> {
    if kind == Frames::Phases {
        return stage.lesson.phase_steps().ok_or_else(Error::no_phases);
    }
    let steps = || {
        stage
            .shown_steps()
            .filter(|&step| has_frame(stage, kind, step))
    };
    let count = steps().count();
    if count > limits::FRAMES {
        return Err(Error::too_many_frames(count, limits::FRAMES));
    }
    Ok(steps().collect())
}

fn step_frames(stage: &Stage, steps: &[u32]) -> Vec<Frame> {
    let mut narrator = Narrator::new(stage);
    let mut frames = Vec::new();
    for &step in steps {
        let caption = if stage.view.phases {
            // Frames that share one figure have little room for words.
            narrator.tell(step).headline
        } else if stage.view.shows_table() {
            narrator.tell(step).sentence()
        } else {
            // Where no table shows the working, the caption does.
            narrator.with_working(step)
        };
        frames.push(Frame {
            moment: step,
            caption: Some(caption),
        });
    }
    frames
}

fn has_frame(stage: &Stage, kind: Frames, step: u32) -> bool {
    if step == 0 {
        return true;
    }
    match kind {
        Frames::Key => {
            stage.lesson.is_key(step) || stage.descent(step).is_some_and(|descent| descent.is_key)
        }
        Frames::Iterations => {
            let (event, _) = stage.trace.event(step);
            event.ends_iteration()
        }
        Frames::All | Frames::Levels | Frames::Phases => true,
    }
}

/// The unsearched tree, a frame for each level from the deepest up, and then the chosen move.
fn level_frames(stage: &Stage) -> Vec<Frame> {
    let mut captions = vec![stage.view.lang.level_start()];
    for (level, players) in players_by_level(stage).iter().enumerate().rev() {
        let depth = level + stage.focus().len();
        let is_one_player = players.iter().all(|&player| player == players[0]);
        let only_player = is_one_player.then_some(players[0]);
        captions.push(stage.lesson.tell_level(depth, only_player));
    }
    let conclusion = Narrator::new(stage).tell(stage.trace.last_step());
    captions.push(conclusion.sentence());

    (0..)
        .zip(captions)
        .map(|(moment, caption)| Frame {
            moment,
            caption: Some(caption),
        })
        .collect()
}

/// For each level from the top, the player of each node whose children are drawn.
fn players_by_level(stage: &Stage) -> Vec<Vec<Player>> {
    let mut players: Vec<Vec<Player>> = Vec::new();
    stage.for_each(&mut |drawn| {
        if drawn.children.is_none() {
            return;
        }
        if players.len() <= drawn.level {
            players.resize(drawn.level + 1, Vec::new());
        }
        players[drawn.level].push(drawn.node.player);
    });
    players
}

/// Times the nodes' looks by frames in place of steps: each level goes from unsearched to finished
/// at once, the deepest first.
pub(super) fn retime_by_level(nodes: &mut [Placed]) {
    let levels = nodes.iter().map(|placed| placed.level as u32);
    let deepest = levels.max().unwrap_or(0);
    let last_moment = deepest + 1;

    for placed in nodes {
        let own_moment = deepest - placed.level as u32;
        let parents_moment = own_moment + 1;
        if placed.node.kind == Kind::Inner {
            finish_at(&mut placed.looks, own_moment);
        } else {
            // A leaf is read when its parent takes its value.
            finish_at(&mut placed.looks, parents_moment);
        }
        finish_at(&mut placed.edge_looks, parents_moment);

        // The best line is known only once the move is chosen.
        let (_, finished) = &mut placed.edge_looks[1];
        if finished.is_best {
            let best = *finished;
            finished.is_best = false;
            placed.edge_looks.push((last_moment, best));
        }
    }
}

/// Keeps only the first state and the last, and makes the last start at `moment`.
fn finish_at<T: Clone>(changes: &mut Changes<T>, moment: u32) {
    let (_, last) = changes[changes.len() - 1].clone();
    if moment == 0 {
        changes.clear();
    } else {
        changes.truncate(1);
    }
    changes.push((moment, last));
}
