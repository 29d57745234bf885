//! Lays a drawing out for the reader's window.
//!
//! A *family* is a node with its children. While the reader steps, the view follows the running
//! call, so the whole tree need not fit the window, but each family should. A game's cards are so
//! wide that less is asked of them: a node must fit with any one child, as a sentence names them.

use serde::Deserialize;

use crate::error::Result;
use crate::limits::DEFAULT_DRAWN_NODES;
use crate::picture::marks::{Area, point};
use crate::picture::playback::Reliance;
use crate::picture::room::Room;
use crate::picture::style::SMALLEST_TEXT;
use crate::scene::layout::form::Density;
use crate::scene::{Placed, Purpose, Scene, Stage, View};

/// The numbers of nodes that are tried in turn on a tree that is too wide to follow.
const NODE_BUDGETS: [usize; 5] = [100, 50, 30, 20, 12];

/// What a window leaves to the tree. Its lengths are in pixels.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screen {
    width: u16,
    height: u16,
    /// The least size of the text.
    text: u8,
    /// Whether three rows of cards need the closest form to stay in view.
    is_cramped: bool,
    /// Whether the view follows the running call.
    #[serde(default)]
    is_stepping: bool,
}

/// What a window of 1280 × 720 leaves to the tree.
impl Default for Screen {
    fn default() -> Self {
        Self {
            width: 896,
            height: 512,
            text: 14,
            is_cramped: false,
            is_stepping: false,
        }
    }
}

/// Whether the page may draw fewer nodes than the view says. A reader's own choice of what to draw
/// stands, but a game's budget may be one that was lowered to keep the page light.
fn may_narrow(stage: &Stage) -> bool {
    let view = stage.view;
    let is_budget_ours = if stage.search.game_info().is_some() {
        view.max_nodes
            .is_some_and(|most| most <= DEFAULT_DRAWN_NODES)
    } else {
        stage.search.tree().is_some() && view.has_default_budget()
    };
    is_budget_ours && view.show_depth.is_none()
}

/// Whether the stage has one of the budgets that [`Screen::budget_for`] gives.
fn is_narrowed(stage: &Stage) -> bool {
    let budget = stage.view.max_nodes;
    budget.is_some_and(|budget| NODE_BUDGETS.contains(&budget))
}

impl Screen {
    /// The budget of nodes that keeps each family in view. `None` if the stage's own will do.
    pub fn budget_for(self, stage: &Stage) -> Result<Option<usize>> {
        if !(self.is_stepping && may_narrow(stage)) {
            return Ok(None);
        }
        let mut budget = None;
        let is_fewer = |&fewer: &usize| Some(fewer) < stage.view.max_nodes;
        for fewer in NODE_BUDGETS.into_iter().filter(is_fewer) {
            if self.can_follow(stage, budget.or(stage.view.max_nodes))? {
                break;
            }
            budget = Some(fewer);
        }
        Ok(budget)
    }

    /// Whether each family is in view under a budget of nodes. This is judged before the search
    /// starts, so that the answer is the same at every step.
    fn can_follow(self, stage: &Stage, max_nodes: Option<usize>) -> Result<bool> {
        let view = View {
            max_nodes,
            step: Some(0),
            ..stage.view.clone()
        };
        let narrowed = Stage::new(stage.search, &view, &|_| {})?;
        let (scene, _) = self.lay_out(&narrowed);
        Ok(self.holds_each_family(&scene))
    }

    /// Whether each family fits the window. One whose children are all leaves is let off, since
    /// folding cannot help it.
    fn holds_each_family(self, scene: &Scene) -> bool {
        let area_of = |placed: &Placed| placed.metrics.extent.shifted(placed.origin);
        let mut families: Vec<Area> = scene.nodes.iter().map(area_of).collect();
        let mut has_grandchildren = vec![false; scene.nodes.len()];
        let is_game = scene.stage.search.tree().is_none();
        for child in &scene.nodes {
            let Some(parent) = child.parent else {
                continue;
            };
            let pair = area_of(&scene.nodes[parent]).union(area_of(child));
            if !is_game {
                families[parent] = families[parent].union(pair);
            } else if !self.holds(pair) {
                families[parent] = pair;
            }
            if let Some(grandparent) = scene.nodes[parent].parent {
                has_grandchildren[grandparent] = true;
            }
        }
        (0..families.len()).all(|index| self.holds(families[index]) || !has_grandchildren[index])
    }

    /// Whether an area of a drawing fits the window when its text is as small as it may be.
    fn holds(self, area: Area) -> bool {
        let units_per_pixel = SMALLEST_TEXT / f64::from(self.text);
        let window = point(self.width.into(), self.height.into()) * units_per_pixel;
        area.size().x <= window.x && area.size().y <= window.y
    }

    /// The scene for this screen, and which of the screen's measures it depends on.
    pub(super) fn lay_out<'a>(self, stage: &'a Stage<'a>) -> (Scene<'a>, Reliance) {
        let mut reliance = Reliance::default();
        if stage.purpose == Purpose::Answers {
            // The answers' boxes need space around them, to be tapped.
            return (Scene::new(stage, &[]), reliance);
        }

        let scene = if stage.is_abridged() || stage.is_huge() {
            // Nodes keep their size as the folds change, and the view follows the running call.
            reliance.is_cramped = Some(self.is_cramped);
            Scene::at_density(stage, &[], self.density())
        } else {
            reliance = self.reliance_on_size();
            Scene::within(stage, &[], self.room())
        };

        if is_narrowed(stage) || (may_narrow(stage) && !self.holds_each_family(&scene)) {
            reliance.width = Some(self.width);
            reliance.is_stepping = Some(self.is_stepping);
        }
        (scene, reliance)
    }

    fn density(self) -> Density {
        if self.is_cramped {
            Density::Tight
        } else {
            Density::Compact
        }
    }

    /// What a drawing that was made for [`Screen::room`] relies on.
    pub fn reliance_on_size(self) -> Reliance {
        Reliance {
            width: Some(self.width),
            height: Some(self.height),
            text: Some(self.text),
            ..Reliance::default()
        }
    }

    pub fn room(self) -> Room {
        Room::window(self.width.into(), self.height.into(), self.text.into())
    }
}
