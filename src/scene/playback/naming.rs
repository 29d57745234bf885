//! Finds out which nodes a sentence names, so that the page can keep them in view.

use petgraph::graph::NodeIndex;

use crate::lang::Mention;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::{Names, Told};

/// A step's words, and the ids of the nodes that they name.
pub(super) fn tell(stage: &Stage, narrator: &mut Narrator, step: u32) -> (Told, Vec<u32>) {
    let mut listener = Listener {
        narrator,
        named: Vec::new(),
    };
    let told = stage.lesson.tell(step, &mut listener);
    (told, listener.named)
}

/// Stands between a lesson and the narrator, and notes each node whose name the lesson asks for.
struct Listener<'n, 'a> {
    narrator: &'n mut Narrator<'a>,
    named: Vec<u32>,
}

impl Listener<'_, '_> {
    fn note(&mut self, call: NodeIndex) {
        let id = self.narrator.node(call).id;
        if !self.named.contains(&id) {
            self.named.push(id);
        }
    }
}

impl Names for Listener<'_, '_> {
    fn node(&mut self, call: NodeIndex) -> String {
        self.note(call);
        Names::node(self.narrator, call)
    }

    fn mention(&mut self, call: NodeIndex) -> Mention {
        self.note(call);
        self.narrator.mention(call)
    }

    fn board(&mut self, call: NodeIndex) -> Option<String> {
        self.narrator.board(call)
    }

    fn root_move(&mut self, call: NodeIndex) -> String {
        self.note(call);
        self.narrator.root_move(call)
    }

    fn move_name(&mut self, call: NodeIndex) -> String {
        self.note(call);
        self.narrator.move_name(call)
    }

    fn probability(&mut self, call: NodeIndex) -> String {
        self.narrator.probability(call)
    }

    fn written(&mut self, node: u32) -> String {
        self.narrator.written(node)
    }

    fn written_move(&mut self, node: u32) -> String {
        self.narrator.written_move(node)
    }

    fn is_folded(&mut self, call: NodeIndex) -> bool {
        self.narrator.is_folded(call)
    }
}
