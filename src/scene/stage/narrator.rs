//! Telling steps: the lesson gives the sentence, and the drawing the names in it.

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::node::Node;
use crate::lang::{Mention, printable};
use crate::scene::{Purpose, Stage};
use crate::search::lessons::lesson::{Names, Table, Told};
use crate::value::Value;

/// Tells steps in any order. It keeps the way to the last call it saw, so that neighbouring steps are cheap.
pub(crate) struct Narrator<'a> {
    stage: &'a Stage<'a>,
    path: Vec<(Node, Option<Children>)>,
}

impl<'a> Narrator<'a> {
    pub fn new(stage: &'a Stage<'a>) -> Self {
        Self {
            stage,
            path: vec![(stage.nodes.root(), None)],
        }
    }

    pub fn node(&mut self, call: NodeIndex) -> Node {
        let depth = self.go_to(call);
        self.path[depth].0.clone()
    }

    /// Gives the call's depth, which is where `path` then holds its node.
    fn go_to(&mut self, call: NodeIndex) -> usize {
        let (nodes, trace) = (self.stage.nodes, self.stage.trace);
        let step = trace.call(call).called_at;
        let running_call = |node: &Node| {
            node.visit_at(step)?
                .call()
                .filter(|&own| trace.call(own).is_running(step))
        };
        let mut depth = self
            .path
            .iter()
            .rposition(|(node, _)| running_call(node).is_some())
            .unwrap_or(0);
        while running_call(&self.path[depth].0) != Some(call) {
            self.path.truncate(depth + 1);
            let (parent, children) = &mut self.path[depth];
            let children = children.get_or_insert_with(|| nodes.children(parent));
            let toward = children.calls[children.calls.partition_point(|&child| child <= call) - 1];
            let child = nodes.child(parent, children, trace.move_index(toward));
            self.path.push((child, None));
            depth += 1;
        }
        depth
    }

    pub fn tell(&mut self, step: u32) -> Told {
        self.stage.lesson.tell(step, self)
    }

    /// A step's sentence, with the numbers of a table that is not shown.
    pub fn with_working(&mut self, step: u32) -> String {
        self.tell(step).sentence() + &self.stage.lesson.working(step, self)
    }

    pub fn table(&mut self, step: u32) -> Option<Table> {
        self.stage.lesson.table(step, self)
    }

    /// `v = 3, with α = −∞ and β = 3`: the caller's variables just before it makes a call. `None` if it has no window.
    pub fn window_before(&self, call: NodeIndex) -> Option<String> {
        let variables = self
            .stage
            .lesson
            .variables(self.stage.trace.call(call).called_at - 1);
        let value = |name: &str| Some(&variables.iter().find(|(own, _)| *own == name)?.1);
        Some(
            self.stage
                .view
                .lang
                .v_and_window(value("v")?, value("α")?, value("β")?),
        )
    }

    /// A move of the root, as a sentence names it.
    pub fn move_text(&self, child: &Node) -> String {
        let (lang, name) = (
            self.stage.view.lang,
            printable(&child.move_name()).into_owned(),
        );
        // A sheet numbers no move, so a student names it by where it leads.
        if self.stage.purpose != Purpose::Figure
            && child.edge_label.is_none()
            && self.stage.search.tree().is_some()
        {
            return lang.the_move_to(self.stage.nodes.mention(child));
        }
        // A bare number would look like a value.
        let name = match self.stage.search.game_info() {
            Some(game) => (game.tell_move)(&name, lang),
            None if child.move_label.is_none() && child.position.name().is_none() => {
                lang.move_numbered(name)
            }
            None if Value::parse(&name).is_ok() => lang.move_labelled(name),
            None if child.move_label.is_some() && name.contains(' ') => lang.move_quoted(name),
            None => name,
        };
        if child.is_name_drawn && child.name != name {
            lang.move_toward(name, &child.name)
        } else {
            name
        }
    }
}

impl Names for Narrator<'_> {
    fn node(&mut self, call: NodeIndex) -> String {
        let depth = self.go_to(call);
        self.path[depth].0.name.clone()
    }

    fn mention(&mut self, call: NodeIndex) -> Mention {
        let depth = self.go_to(call);
        self.stage.nodes.mention(&self.path[depth].0)
    }

    fn root_move(&mut self, call: NodeIndex) -> String {
        let depth = self.go_to(call);
        self.move_text(&self.path[depth].0)
    }

    fn move_name(&mut self, call: NodeIndex) -> String {
        let depth = self.go_to(call);
        printable(&self.path[depth].0.move_name()).into_owned()
    }

    fn probability(&mut self, call: NodeIndex) -> String {
        let depth = self.go_to(call);
        let siblings = depth
            .checked_sub(1)
            .and_then(|above| self.path[above].1.as_ref());
        siblings
            .map(|siblings| {
                siblings.probability_text(self.path[depth].0.place, self.stage.view.lang)
            })
            .unwrap_or_default()
    }

    fn is_folded(&mut self, call: NodeIndex) -> bool {
        let depth = self.go_to(call);
        self.stage.is_folded_at(&self.path[depth].0)
    }
}
