//! Telling steps: the lesson gives the sentence, and the drawing the names in it.

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::explorer::Explorer;
use super::node::Node;
use super::stage::{Purpose, Stage};
use crate::game::Board;
use crate::lang::{Mention, printable};
use crate::search::lessons::lesson::{Memory, Names, Table, Told};
use crate::value::Value;

/// How many of the stored entries a list of them shows.
const LISTED_ENTRIES: usize = 8;

/// Tells steps in any order.
///
/// It keeps the way to the last call that it saw, so that neighbouring steps are cheap.
pub(crate) struct Narrator<'a> {
    stage: &'a Stage<'a>,
    /// The nodes of every iteration, even if the stage draws only one.
    nodes: Explorer<'a>,
    /// The nodes from the root down, so that a node's index is its depth.
    path: Vec<Stop>,
}

/// A node on the narrator's path.
struct Stop {
    node: Node,
    /// They are made the first time that the path goes below the node.
    children: Option<Children>,
}

impl<'a> Narrator<'a> {
    pub fn new(stage: &'a Stage<'a>) -> Self {
        let nodes = Explorer {
            iteration: None,
            ..stage.nodes
        };
        let root = Stop {
            node: nodes.root(),
            children: None,
        };
        Self {
            stage,
            nodes,
            path: vec![root],
        }
    }

    /// The node that a call is on.
    pub fn node(&mut self, call: NodeIndex) -> Node {
        self.node_of(call).clone()
    }

    fn node_of(&mut self, call: NodeIndex) -> &Node {
        let depth = self.go_to(call);
        &self.path[depth].node
    }

    /// Makes the path lead to a call's node, and gives that node's depth.
    fn go_to(&mut self, call: NodeIndex) -> usize {
        let trace = self.stage.trace;
        let step = trace.call(call).called_at;
        let running_call = |stop: &Stop| {
            let own = stop.node.visit_at(step)?.call()?;
            trace.call(own).is_running(step).then_some(own)
        };
        // The calls that are running when this one starts are its ancestors.
        let ancestor = self
            .path
            .iter()
            .rposition(|stop| running_call(stop).is_some());
        let mut depth = ancestor.unwrap_or(0);
        while running_call(&self.path[depth]) != Some(call) {
            self.descend(depth, call);
            depth += 1;
        }
        depth
    }

    /// Ends the path with the child of the node at `depth` that is on the way to a call.
    fn descend(&mut self, depth: usize, call: NodeIndex) {
        let nodes = self.nodes;
        self.path.truncate(depth + 1);
        let parent = &mut self.path[depth];
        let children = parent
            .children
            .get_or_insert_with(|| nodes.children(&parent.node));

        // Calls are numbered in order of time, so the way is through the last child before it.
        let earlier = children.calls.partition_point(|&child| child <= call);
        let place = self.stage.trace.move_index(children.calls[earlier - 1]);
        let node = nodes.child(&parent.node, children, place);
        self.path.push(Stop {
            node,
            children: None,
        });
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

    pub fn memory(&mut self, step: u32, most_rows: usize) -> Option<Memory> {
        self.stage.lesson.memory(step, most_rows, self)
    }

    /// The step's table and then what the search has stored, for a format that lists them as text.
    pub fn tables(&mut self, step: u32) -> Vec<Table> {
        let mut tables = Vec::from_iter(self.table(step));
        tables.extend(self.memory(step, LISTED_ENTRIES).map(|memory| memory.table));
        tables
    }

    /// A call's board with no sign of the last move, so that equal positions look equal.
    pub fn bare_board(&mut self, call: NodeIndex) -> Option<Board> {
        let mut board = self.node_of(call).position.board()?;
        board.marked.clear();
        Some(board)
    }

    /// The caller's variables just before it makes a call, as in `v = 3, with α = −∞ and β = 3`.
    ///
    /// It is `None` if the caller has no window.
    pub fn window_before(&self, call: NodeIndex) -> Option<String> {
        self.window_at(self.stage.trace.call(call).called_at - 1)
    }

    /// The same for the call that runs at a step.
    pub fn window_at(&self, step: u32) -> Option<String> {
        let variables = self.stage.lesson.variables(step);
        let value_of = |wanted: &str| {
            let (_, value) = variables.iter().find(|(name, _)| *name == wanted)?;
            Some(value)
        };
        let lang = self.stage.view.lang;
        Some(lang.v_and_window(value_of("v")?, value_of("α")?, value_of("β")?))
    }

    /// A move of the root, as a sentence names it.
    pub fn move_text(&self, child: &Node) -> String {
        let lang = self.stage.view.lang;
        // A sheet numbers no move, so a student names it by where it leads.
        let is_sheet = self.stage.purpose != Purpose::Figure && self.stage.search.tree().is_some();
        if is_sheet && child.edge_label.is_none() {
            return lang.the_move_to(self.stage.nodes.mention(child));
        }
        let name = self.move_in_a_sentence(child);
        if child.is_name_drawn && child.name != name {
            lang.move_toward(name, &child.name)
        } else {
            name
        }
    }

    /// A bare number would look like a value, and a name with spaces like a part of the sentence.
    fn move_in_a_sentence(&self, child: &Node) -> String {
        let lang = self.stage.view.lang;
        let name = printable(&child.move_name()).into_owned();
        if let Some(game) = self.stage.search.game_info() {
            (game.tell_move)(&name, lang)
        } else if child.move_label.is_none() && child.position.name().is_none() {
            lang.move_numbered(name)
        } else if Value::parse(&name).is_ok() {
            lang.move_labelled(name)
        } else if child.move_label.is_some() && name.contains(' ') {
            lang.move_quoted(name)
        } else {
            name
        }
    }
}

impl Names for Narrator<'_> {
    fn node(&mut self, call: NodeIndex) -> String {
        self.node_of(call).name.clone()
    }

    fn mention(&mut self, call: NodeIndex) -> Mention {
        self.stage.nodes.mention(self.node_of(call))
    }

    fn board(&mut self, call: NodeIndex) -> Option<String> {
        Some(self.bare_board(call)?.text("/"))
    }

    fn root_move(&mut self, call: NodeIndex) -> String {
        let depth = self.go_to(call);
        self.move_text(&self.path[depth].node)
    }

    fn move_name(&mut self, call: NodeIndex) -> String {
        let child = self.node_of(call);
        if child.move_label.is_none() && child.is_name_drawn {
            // Nothing is written on such a move, so it goes by the node that it leads to.
            return child.name.clone();
        }
        printable(&child.move_name()).into_owned()
    }

    fn probability(&mut self, call: NodeIndex) -> String {
        let depth = self.go_to(call);
        let parent = self.path[..depth].last();
        let Some(siblings) = parent.and_then(|parent| parent.children.as_ref()) else {
            return String::new();
        };
        siblings.probability_text(self.path[depth].node.place, self.stage.view.lang)
    }

    fn written(&mut self, node: u32) -> String {
        self.stage.nodes.written(node).name
    }

    fn written_move(&mut self, node: u32) -> String {
        // A move's number is not drawn, and would look like a value.
        let node = self.stage.nodes.written(node);
        match node.edge_label {
            Some(label) => label,
            None => self.stage.view.lang.toward(node.name),
        }
    }

    fn is_folded(&mut self, call: NodeIndex) -> bool {
        self.stage.is_folded_at(self.node_of(call))
    }
}
