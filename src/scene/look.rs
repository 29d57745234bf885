//! What a node and its edge show at a step. Every format takes it from here.

use petgraph::graph::NodeIndex;

use super::node::{Children, Kind, Node};
use super::{Changes, Drawn, Stage};
use crate::game::Player;
use crate::lang::listing::Function;
use crate::trace::{Bound, Label, Window};
use crate::value::Value;

const MOST_OLD_VALUES: usize = 6;
const TERMS_PER_LINE: usize = 3;
const MOST_TERMS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    /// Before the search starts.
    #[default]
    Plain,
    /// Not reached yet.
    Waiting,
    Visited,
    Skipped,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeLook {
    pub status: Status,
    pub is_active: bool,
    /// Inside the shape.
    pub value: String,
    pub name: Option<String>,
    /// Its place in the order of calls.
    pub visit: Option<u32>,
    /// α, β, a weighted sum, and the like.
    pub notes: Vec<Note>,
    /// What a folded node stands for.
    pub folded: Option<String>,
    pub tooltip: String,
}

/// A line of small print: `lead`, values struck through, then `text`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Note {
    pub lead: &'static str,
    pub struck: Vec<String>,
    pub text: String,
}

impl Note {
    fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EdgeLook {
    pub status: Status,
    pub is_cut: bool,
    /// The parent's value came up this edge.
    pub has_arrow: bool,
    pub is_best: bool,
}

impl Stage<'_> {
    /// Whose point of view a call's numbers are shown from.
    pub(crate) fn viewpoint(&self, call: NodeIndex) -> Player {
        if self.search.options.algorithm.negates() { self.trace.call(call).player } else { Player::Max }
    }

    pub(crate) fn label_text(&self, label: Label) -> String {
        label.bound.sign().to_owned() + &self.view.lang.value(label.value)
    }

    /// What a call returned, as it is shown.
    pub(crate) fn shown_label(&self, call: NodeIndex) -> Label {
        self.trace.label(call).seen_by(self.viewpoint(call))
    }

    pub(crate) fn function(&self, player: Player) -> Function {
        Function::of(self.search.options.algorithm, player)
    }

    /// `VALEUR-MIN(B)`.
    pub(crate) fn call_text(&self, node: &Node) -> String {
        format!(
            "{}({})",
            self.function(node.player).title(self.view.code_lang(), self.search.options.algorithm),
            node.name
        )
    }

    pub(super) fn rising_text(&self, call: NodeIndex) -> String {
        let label = self.shown_label(call);
        match self.search.options.algorithm.negates() {
            true => format!("{} → {}", self.label_text(label), self.label_text(label.seen_by(Player::Min))),
            false => self.label_text(label),
        }
    }

    fn status(&self, node: &Node, step: u32) -> Status {
        match (node.call, node.skipped_at) {
            _ if step == 0 => Status::Plain,
            (Some(call), _) if self.trace.call(call).called_at <= step => Status::Visited,
            (_, Some(cut)) if cut <= step => Status::Skipped,
            _ => Status::Waiting,
        }
    }

    pub(crate) fn edge_look(&self, node: &Node, step: u32) -> EdgeLook {
        let status = self.status(node, step);
        let call = node.call.map(|call| self.trace.call(call));
        let was_kept = call.is_some_and(|call| call.improved && call.received_at() <= step);
        EdgeLook {
            status,
            is_cut: node.is_cut && status == Status::Skipped,
            has_arrow: was_kept && node.superseded_at.is_none_or(|later| step < later),
            is_best: node.is_on_best_line && step == self.trace.last_step(),
        }
    }

    pub(crate) fn node_look(&self, drawn: &Drawn, step: u32) -> NodeLook {
        let (node, lang) = (drawn.node, self.view.lang);
        let mut look = NodeLook {
            status: self.status(node, step),
            name: (node.is_name_drawn && !self.view.hide_names).then(|| node.name.clone()),
            folded: drawn.is_folded.then(String::new),
            tooltip: self.call_text(node),
            ..NodeLook::default()
        };
        if let Kind::Leaf(value) | Kind::Horizon(Some(value)) = node.kind {
            look.value = lang.value(value);
        }
        match (look.status, node.call) {
            (Status::Visited, Some(call)) => self.add_call(&mut look, drawn, call, step),
            (Status::Skipped, _) => look.tooltip = lang.never_called(&look.tooltip),
            _ => {}
        }
        let undrawn = drawn.children.map_or(0, Children::len) - drawn.drawn_ranks.len();
        if undrawn > 0 {
            look.notes.push(Note::plain(lang.not_drawn(lang.moves(undrawn as u32))));
        }
        look
    }

    fn add_call(&self, look: &mut NodeLook, drawn: &Drawn, call: NodeIndex, step: u32) {
        let (node, lang, record) = (drawn.node, self.view.lang, self.trace.call(call));
        let calls = drawn.children.map_or(&[][..], |children| &children.calls);
        let received = &calls[..calls.partition_point(|&child| self.trace.call(child).received_at() <= step)];
        let is_in_child = calls.get(received.len()).is_some_and(|&child| self.trace.call(child).is_running(step));
        let has_returned = record.returned_at <= step;
        look.is_active = record.is_running(step) && !is_in_child;
        look.visit = self.view.visit_order.then_some(call.index() as u32 + 1);
        let returned = self.shown_label(call);
        if has_returned {
            look.tooltip = format!("{} = {}", look.tooltip, lang.value(returned.value));
        }
        let viewpoint = self.viewpoint(call);
        if record.is_leaf() {
            look.notes
                .extend((viewpoint == Player::Min).then(|| Note::plain(format!("↑ {}", lang.value(returned.value)))));
            return;
        }
        let locals = if has_returned {
            self.trace.final_locals(call)
        } else {
            self.trace.locals(call, received.last().copied())
        };
        let label = if has_returned { Some(returned) } else { locals.label.map(|label| label.seen_by(viewpoint)) };
        look.value = label.map(|label| self.label_text(label)).unwrap_or_default();
        if node.player == Player::Chance {
            look.notes
                .extend(drawn.children.map(|children| self.weighted_sum(children, received.len())).unwrap_or_default());
        } else if self.shows_window() {
            look.notes.extend(self.window_notes(call, received, locals.window));
        }
        if self.search.options.algorithm.negates() && !received.is_empty() {
            let v = viewpoint.signed(locals.v);
            look.notes.push(Note::plain(format!("−({}) = {}", lang.value(-v), lang.value(v))));
        }
        if has_returned && returned.bound != Bound::Exact {
            look.tooltip = lang.tooltip_with_bound(&look.tooltip, &look.value);
            let truth = self.solution.zip(node.solved).filter(|_| self.view.true_values);
            let truth = truth.map(|(solution, node)| viewpoint.signed(solution.value(node)));
            look.notes.extend(truth.map(|truth| Note::plain(lang.really(lang.value(truth)))));
        }
        if has_returned && drawn.is_folded {
            look.folded = Some(lang.calls(self.trace.calls_under(call)));
        }
    }

    fn window_notes(&self, call: NodeIndex, received: &[NodeIndex], now: Window) -> [Note; 2] {
        let viewpoint = self.viewpoint(call);
        let note = |lead: &'static str, pick: fn(Window) -> Value| {
            let mut values: Vec<Value> = Vec::new();
            if self.view.history {
                let later = received.iter().map(|&child| self.trace.locals(call, Some(child)).window);
                let windows = std::iter::once(self.trace.window(call)).chain(later).chain([now]);
                values.extend(windows.map(|window| pick(window.seen_by(viewpoint))));
                values.dedup();
                values.pop();
            }
            let mut struck: Vec<String> = values.iter().map(|&value| self.view.lang.value(value)).collect();
            if struck.len() > MOST_OLD_VALUES {
                struck.splice(1..=struck.len() - MOST_OLD_VALUES + 1, ["…".to_owned()]);
            }
            Note { lead, struck, text: self.view.lang.value(pick(now.seen_by(viewpoint))) }
        };
        [note("α = ", |window| window.alpha), note("β = ", |window| window.beta)]
    }

    /// `1/3×10 + 2/3×0`, for the outcomes received so far.
    fn weighted_sum(&self, children: &Children, received: usize) -> Vec<Note> {
        let term = |rank: usize| {
            let value = self.trace.label(children.calls[rank]).value;
            let (open, close) = if value < Value::ZERO || value == Value::INFINITY { ("(", ")") } else { ("", "") };
            format!(
                "{}×{open}{}{close}",
                self.probability_text(children, children.place(rank)),
                self.view.lang.value(value)
            )
        };
        let mut terms: Vec<String> = (0..received.min(MOST_TERMS)).map(term).collect();
        terms.extend((received > 0 && terms.len() < children.len()).then(|| "…".to_owned()));
        let line = |(index, terms): (usize, &[String])| {
            Note::plain(format!("{}{}", if index > 0 { "+ " } else { "" }, terms.join(" + ")))
        };
        terms.chunks(TERMS_PER_LINE).enumerate().map(line).collect()
    }

    /// The steps at which a node's look, or its edge's, can change.
    fn turning_points(&self, drawn: &Drawn) -> Vec<u32> {
        let node = drawn.node;
        let mut steps = vec![0, 1, self.trace.last_step()];
        steps.extend(node.skipped_at.into_iter().chain(node.superseded_at));
        if let Some(call) = node.call.map(|call| self.trace.call(call)) {
            steps.extend([call.called_at, call.returned_at, call.received_at()]);
        }
        let calls = drawn.drawn_ranks.iter().filter_map(|&rank| drawn.children?.calls.get(rank));
        steps.extend(calls.map(|&call| self.trace.call(call)).flat_map(|call| [call.called_at, call.received_at()]));
        steps.push(self.step);
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// A node's looks and its edge's, over the whole search.
    pub(super) fn changes(&self, drawn: &Drawn) -> (Changes<NodeLook>, Changes<EdgeLook>) {
        let steps = self.turning_points(drawn);
        let mut looks: Changes<NodeLook> = steps.iter().map(|&step| (step, self.node_look(drawn, step))).collect();
        let mut edge_looks: Changes<EdgeLook> =
            steps.iter().map(|&step| (step, self.edge_look(drawn.node, step))).collect();
        looks.dedup_by(|later, earlier| later.1 == earlier.1);
        edge_looks.dedup_by(|later, earlier| later.1 == earlier.1);
        (looks, edge_looks)
    }
}
