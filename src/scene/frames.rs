//! The moments of a sequence, each with its caption.

use super::narrate::Narrator;
use super::node::Kind;
use super::{Changes, Frames, Placed, Stage};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::limits;
use crate::trace::Event;

pub(crate) struct Frame {
    pub moment: u32,
    pub caption: Option<String>,
}

pub(crate) fn captions(frames: &[Frame]) -> Vec<&str> {
    frames.iter().filter_map(|frame| frame.caption.as_deref()).collect()
}

impl Stage<'_> {
    /// The frames that the view asks for; a single figure is one frame with no caption.
    pub(crate) fn frames(&self) -> Result<Vec<Frame>> {
        let mut narrator = Narrator::new(self);
        let mut frames = match self.view.frames {
            None => return Ok(vec![Frame { moment: self.step, caption: None }]),
            Some(Frames::Levels) => self.level_frames(narrator.tell(self.trace.last_step()).sentence()),
            Some(kind) => {
                let is_wanted = |&step: &u32| kind == Frames::All || self.is_key(step);
                let count = self.shown_steps().filter(is_wanted).count();
                if count > limits::FRAMES {
                    return Err(Error::too_many_frames(count, limits::FRAMES));
                }
                let frame = |step: u32| Frame { moment: step, caption: Some(narrator.tell(step).sentence()) };
                self.shown_steps().filter(is_wanted).map(frame).collect()
            }
        };
        if self.view.hide_captions {
            frames.iter_mut().for_each(|frame| frame.caption = None);
        }
        Ok(frames)
    }

    /// Every step, unless `--focus` or `--show-depth` chose a part of the tree.
    pub(crate) fn shown_steps(&self) -> Box<dyn Iterator<Item = u32>> {
        match self.view.focus.is_empty() && self.view.show_depth.is_none() {
            true => Box::new(0..=self.trace.last_step()),
            false => Box::new(self.drawn_steps().into_iter()),
        }
    }

    /// The steps that happen at drawn nodes. A folded subtree returns in one step, like a leaf.
    pub(crate) fn drawn_steps(&self) -> Vec<u32> {
        let mut steps = vec![0, self.trace.last_step()];
        self.for_each(&mut |drawn| {
            let Some(id) = drawn.node.call else { return };
            let call = self.trace.call(id);
            steps.push(call.returned_at);
            steps.extend(drawn.parent.map(|_| call.received_at()));
            if drawn.children.is_some() {
                steps.push(call.called_at);
                steps.extend((!self.trace.skipped_moves(id).is_empty()).then_some(call.returned_at - 1));
            }
        });
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    fn is_key(&self, step: u32) -> bool {
        let label = |step: u32| self.trace.locals_at(step).label;
        match (step > 0).then(|| self.trace.event(step)) {
            None | Some((Event::Cut | Event::Chosen, _)) => true,
            Some((Event::Received, child)) => {
                self.trace.call(child).improved || label(step) != self.trace.locals_before(child).label
            }
            Some((Event::Returned, call)) => label(step) != self.trace.final_locals(call).label,
            Some((Event::Called | Event::LeafRead, _)) => false,
        }
    }

    fn level_frames(&self, conclusion: String) -> Vec<Frame> {
        let lang = self.view.lang;
        let mut players: Vec<Vec<Player>> = Vec::new();
        self.for_each(&mut |drawn| {
            if drawn.children.is_some() {
                players.resize(players.len().max(drawn.level + 1), Vec::new());
                players[drawn.level].push(drawn.node.player);
            }
        });
        let caption = |(level, players): (usize, &Vec<Player>)| {
            let depth = level + self.focus.len();
            match players[0] {
                _ if self.search.options.algorithm.negates() => lang.level_negamax(depth),
                first if players.iter().any(|&player| player != first) => lang.level_mixed(depth),
                Player::Max => lang.level_max(depth),
                Player::Min => lang.level_min(depth),
                Player::Chance => lang.level_chance(depth),
            }
        };
        let captions = std::iter::once(lang.level_start())
            .chain(players.iter().enumerate().rev().map(caption))
            .chain([conclusion]);
        (0..).zip(captions).map(|(moment, caption)| Frame { moment, caption: Some(caption) }).collect()
    }
}

/// Replaces steps by frames: each level goes from unsearched to finished at once, the deepest first.
pub(super) fn retime_by_level(nodes: &mut [Placed]) {
    fn first_then_last<T: Clone>(changes: &mut Changes<T>, moment: u32) {
        let last = changes[changes.len() - 1].1.clone();
        changes.truncate(usize::from(moment > 0));
        changes.push((moment, last));
    }
    let deepest = nodes.iter().map(|placed| placed.level as u32).max().unwrap_or(0);
    for placed in nodes {
        let own = deepest - placed.level as u32;
        let with_parent = own + 1;
        first_then_last(&mut placed.looks, if placed.node.kind == Kind::Inner { own } else { with_parent });
        first_then_last(&mut placed.edge_looks, with_parent);
        // The best line is known only once the move is chosen.
        let finished = placed.edge_looks[1].1;
        if std::mem::take(&mut placed.edge_looks[1].1.is_best) {
            placed.edge_looks.push((deepest + 1, finished));
        }
    }
}
