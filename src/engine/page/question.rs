//! What the page asks its engine.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::engine::settings::Settings;
use crate::exercise::grade::Answers;
use crate::graph::Match;
use crate::notation::native::edit::Edit;
use crate::scene::playback::Screen;

#[derive(Deserialize)]
pub(super) struct Question {
    pub settings: Settings,
    pub lang: String,
    /// Past the end means the last step.
    #[serde(default)]
    pub step: u32,
    /// The folded nodes that the reader has opened, each as the places of the moves to it.
    #[serde(default)]
    pub opened: Vec<Vec<usize>>,
    #[serde(default)]
    pub screen: Screen,
    pub task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Task {
    /// The search, to be watched.
    Draw,
    /// The unsearched tree, with boxes for answers.
    DrawBlank,
    /// The tree of an exercise that is worked one step at a time.
    DrawGuided,
    /// What a saved page shows without JavaScript.
    Still,
    /// The board that the reader plays on.
    Board,
    /// The table of the leaves that other searches read.
    Compare,
    /// The chart of a Monte Carlo search.
    Shares,
    /// The slider for a leaf that varies.
    Slider,
    /// The written tree's text after a change to one node.
    Edit {
        node: u32,
        change: Edit,
    },
    /// The written tree's text, as a file that needs no option.
    Text,
    /// A download in this format.
    Export(String),
    Grade(Answers),
    Hint(Answers),
    /// What a guided exercise asks at this step.
    Ask,
    /// Whether this answers what a guided exercise asks.
    Guess(String),
    /// Another tree like this one, made from this seed.
    Another(u32),
    /// What happens next in a game on a graph.
    Turn(Match),
}

/// An answer's JSON, or why there is none.
pub(super) type Answer = std::result::Result<String, Refusal>;

pub(super) fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).unwrap_or_default()
}
