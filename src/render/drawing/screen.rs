//! Laying a drawing out for the reader's window.

use serde::{Deserialize, Serialize};

use crate::scene::form::Density;
use crate::scene::{Purpose, Room, Scene, Stage};

/// What a window leaves to the tree, and the least size of its text, in pixels.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Screen {
    width: u16,
    height: u16,
    text: u8,
}

/// What a layout took from its screen. The page asks for another when one of these changes.
#[derive(Default, Serialize)]
pub(super) struct Reliance {
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<u8>,
}

/// That of a window of 1280 × 720.
impl Default for Screen {
    fn default() -> Self {
        Self { width: 896, height: 528, text: 14 }
    }
}

impl Screen {
    pub(super) fn lay_out<'a>(self, stage: &'a Stage<'a>) -> (Scene<'a>, Reliance) {
        let Self { width, height, text } = self;
        if stage.purpose == Purpose::Answers {
            // Boxes and rings need the air, to be tapped.
            (Scene::new(stage, &[]), Reliance::default())
        } else if stage.is_abridged() {
            // Nodes keep their size as the folds change, and the view follows the running call.
            let density = if text < Self::default().text { Density::Tight } else { Density::Compact };
            (Scene::at_density(stage, &[], density), Reliance { text: Some(text), ..Reliance::default() })
        } else {
            let room = Room::window(width.into(), height.into(), text.into());
            (Scene::within(stage, &[], room), Reliance { width: Some(width), height: Some(height), text: Some(text) })
        }
    }
}
