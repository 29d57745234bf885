//! Laying a drawing out for the reader's window.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::picture::marks::{Area, point};
use crate::picture::room::Room;
use crate::picture::style::SMALLEST_TEXT;
use crate::scene::layout::form::Density;
use crate::scene::{Purpose, Scene, Stage, View};

/// Tried in turn on a tree that is too wide to follow.
const NODE_BUDGETS: [usize; 5] = [100, 50, 30, 20, 12];

/// What a window leaves to the tree, and the least size of its text, in pixels.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screen {
    width: u16,
    height: u16,
    text: u8,
    /// Whether three rows of cards need the closest form to stay in view.
    is_cramped: bool,
    /// Whether the view follows the running call.
    #[serde(default)]
    is_stepping: bool,
}

/// What a layout took from its screen. The page asks for another when one of these changes.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reliance {
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_cramped: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_stepping: Option<bool>,
}

/// That of a window of 1280 × 720.
impl Default for Screen {
    fn default() -> Self {
        Self {
            width: 896,
            height: 528,
            text: 14,
            is_cramped: false,
            is_stepping: false,
        }
    }
}

/// A game's cards are folded already, and a reader's own choice of what to draw stands.
fn may_narrow(stage: &Stage) -> bool {
    let (view, usual) = (stage.view, View::default());
    stage.search.tree().is_some() && view.show_depth.is_none() && view.max_nodes == usual.max_nodes
}

impl Screen {
    /// The budget of nodes, if less than the stage's own, that keeps a running call and its children in view.
    pub fn budget_for(self, stage: &Stage) -> Result<Option<usize>> {
        if !(self.is_stepping && may_narrow(stage)) {
            return Ok(None);
        }
        // Judged before the search starts, so that it is the same at every step.
        let is_enough = |max_nodes| {
            let view = View {
                max_nodes,
                step: Some(0),
                ..stage.view.clone()
            };
            Ok::<_, Error>(
                self.holds_each_family(&self.lay_out(&Stage::new(stage.search, &view, &|_| {})?).0),
            )
        };
        let mut budget = None;
        for fewer in NODE_BUDGETS {
            if is_enough(budget.or(stage.view.max_nodes))? {
                break;
            }
            budget = Some(fewer);
        }
        Ok(budget)
    }

    fn holds_each_family(self, scene: &Scene) -> bool {
        let own = |index: usize| {
            scene.nodes[index]
                .metrics
                .extent
                .shifted(scene.nodes[index].origin)
        };
        let mut families: Vec<Area> = (0..scene.nodes.len()).map(own).collect();
        for (child, parent) in scene
            .nodes
            .iter()
            .enumerate()
            .filter_map(|(child, placed)| Some((child, placed.parent?)))
        {
            families[parent] = families[parent].union(own(child));
        }
        let room =
            point(self.width.into(), self.height.into()) * (SMALLEST_TEXT / f64::from(self.text));
        // Folding cannot help a node whose children are leaves.
        let is_grandparent = |index: usize| {
            scene.nodes.iter().any(|placed| {
                placed.parent.and_then(|parent| scene.nodes[parent].parent) == Some(index)
            })
        };
        let fits = |family: &Area| family.size().x <= room.x && family.size().y <= room.y;
        families
            .iter()
            .enumerate()
            .all(|(index, family)| fits(family) || !is_grandparent(index))
    }

    pub(super) fn lay_out<'a>(self, stage: &'a Stage<'a>) -> (Scene<'a>, Reliance) {
        let Self {
            width,
            height,
            text,
            is_cramped,
            is_stepping,
        } = self;
        if stage.purpose == Purpose::Answers {
            // Boxes and rings need the air, to be tapped.
            return (Scene::new(stage, &[]), Reliance::default());
        }
        let (scene, mut reliance) = if stage.is_abridged() || stage.is_huge() {
            // Nodes keep their size as the folds change, and the view follows the running call.
            let density = if is_cramped {
                Density::Tight
            } else {
                Density::Compact
            };
            (
                Scene::at_density(stage, &[], density),
                Reliance {
                    is_cramped: Some(is_cramped),
                    ..Reliance::default()
                },
            )
        } else {
            let room = Room::window(width.into(), height.into(), text.into());
            let reliance = Reliance {
                width: Some(width),
                height: Some(height),
                text: Some(text),
                ..Reliance::default()
            };
            (Scene::within(stage, &[], room), reliance)
        };
        let is_narrowed = stage
            .view
            .max_nodes
            .is_some_and(|most| NODE_BUDGETS.contains(&most));
        if is_narrowed || (may_narrow(stage) && !self.holds_each_family(&scene)) {
            (reliance.width, reliance.is_stepping) = (Some(width), Some(is_stepping));
        }
        (scene, reliance)
    }
}
