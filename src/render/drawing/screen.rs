//! Laying a drawing out for the reader's window.

use serde::{Deserialize, Serialize};

use crate::scene::form::Density;
use crate::scene::{Purpose, Room, Scene, Stage};

/// What a window leaves to the tree, and the least size of its text, in pixels.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screen {
    width: u16,
    height: u16,
    text: u8,
    /// Whether a row of cards needs the closest form to stay in view.
    is_narrow: bool,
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
    is_narrow: Option<bool>,
}

/// That of a window of 1280 × 720.
impl Default for Screen {
    fn default() -> Self {
        Self { width: 896, height: 528, text: 14, is_narrow: false }
    }
}

impl Screen {
    pub(super) fn lay_out<'a>(self, stage: &'a Stage<'a>) -> (Scene<'a>, Reliance) {
        let Self { width, height, text, is_narrow } = self;
        if stage.purpose == Purpose::Answers {
            // Boxes and rings need the air, to be tapped.
            (Scene::new(stage, &[]), Reliance::default())
        } else if stage.is_abridged() || stage.is_huge() {
            // Nodes keep their size as the folds change, and the view follows the running call.
            let density = if is_narrow { Density::Tight } else { Density::Compact };
            (Scene::at_density(stage, &[], density), Reliance { is_narrow: Some(is_narrow), ..Reliance::default() })
        } else {
            let room = Room::window(width.into(), height.into(), text.into());
            (
                Scene::within(stage, &[], room),
                Reliance { width: Some(width), height: Some(height), text: Some(text), is_narrow: None },
            )
        }
    }
}
