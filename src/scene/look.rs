//! What a node and its edge show at a step, and in which styles. Every format takes it from here.

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::node::{Kind, Node, Visit};
use super::style::Style;
use super::{Drawn, Stage};
use crate::game::Player;
use crate::search::lesson::{Seen, Variable};
use crate::trace::{Bound, Interval, Trace};

const MOST_OLD_VALUES: usize = 6;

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
    /// Whether a program went wrong here.
    pub is_faulty: bool,
    /// Whether the best line goes on from here.
    pub leads_best_line: bool,
    /// Inside the shape.
    pub value: String,
    /// Whether that is only a bound.
    pub is_bound: bool,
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
    pub lead: String,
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

impl Status {
    fn of(node: &Node, step: u32) -> Self {
        match node.visit_at(step) {
            _ if step == 0 => Self::Plain,
            Some(Visit::Called { .. }) => Self::Visited,
            Some(Visit::Skipped { .. }) => Self::Skipped,
            None => Self::Waiting,
        }
    }

    pub fn is_faint(self) -> bool {
        matches!(self, Self::Waiting | Self::Skipped)
    }

    pub fn value_style(self) -> Style {
        if self.is_faint() { Style::ValueFaint } else { Style::Value }
    }

    pub fn name_style(self) -> Style {
        if self.is_faint() { Style::NameFaint } else { Style::Name }
    }

    pub fn line_style(self) -> Style {
        match self {
            Self::Plain | Self::Visited => Style::Edge,
            Self::Waiting => Style::EdgeWaiting,
            Self::Skipped => Style::EdgeSkipped,
        }
    }
}

impl EdgeLook {
    pub fn at(trace: &Trace, node: &Node, step: u32) -> Self {
        let visit = node.visit_at(step);
        let has_arrow = match visit {
            Some(Visit::Called { call, superseded_at, .. }) => {
                let was_kept = trace.call(call).improved && trace.call(call).received_at() <= step;
                was_kept && superseded_at.is_none_or(|later| step < later)
            }
            _ => false,
        };
        Self {
            status: Status::of(node, step),
            is_cut: visit.is_some_and(Visit::is_cut),
            has_arrow,
            is_best: node.is_on_best_line && step == trace.last_step(),
        }
    }

    pub fn line_style(&self) -> Style {
        if self.is_best { Style::EdgeBest } else { self.status.line_style() }
    }
}

impl NodeLook {
    pub fn at(stage: &Stage, drawn: &Drawn, step: u32) -> Self {
        let (node, lang) = (drawn.node, stage.view.lang);
        let mut look = Self {
            status: Status::of(node, step),
            name: (node.is_name_drawn && !stage.view.hide_names).then(|| node.name.clone()),
            folded: drawn.is_folded.then(String::new),
            tooltip: stage.call_text(node),
            leads_best_line: node.player != Player::Chance && EdgeLook::at(stage.trace, node, step).is_best,
            ..Self::default()
        };
        if let Kind::Leaf(value) | Kind::Horizon(Some(value)) = node.kind {
            look.value = lang.value(value);
        }
        if stage.search.tree().is_some_and(|tree| tree.is_unknown(node.id)) {
            look.value = "?".to_owned();
        }
        if let Kind::Horizon(Some(_)) = node.kind
            && let Some((own, other)) = node.position.estimate_terms()
        {
            look.notes.push(Note::plain(format!("{} − {} = {}", lang.value(own), lang.value(other), look.value)));
        }
        match node.visit_at(step) {
            Some(Visit::Called { call, .. }) => look.add_call(stage, drawn, call, step),
            Some(Visit::Skipped { .. }) => look.tooltip = lang.never_called(&look.tooltip),
            None => {}
        }
        let undrawn = drawn.children.map_or(0, Children::len) - drawn.drawn_places.len();
        if undrawn > 0 && !drawn.drawn_places.is_empty() {
            look.notes.push(Note::plain(lang.not_drawn(lang.moves(undrawn as u32))));
        }
        look
    }

    /// The notes, what a fold stands for and the visit's number, for a format that has only text.
    pub fn small_print(&self) -> impl Iterator<Item = String> {
        let notes = self.notes.iter().map(|note| {
            let struck: String = note.struck.iter().map(|old| format!("{old} → ")).collect();
            format!("{}{struck}{}", note.lead, note.text)
        });
        let folded = self.folded.iter().map(|text| format!("… {text}").trim_end().to_owned());
        notes.chain(folded).chain(self.visit.map(|visit| format!("#{visit}")))
    }

    fn add_call(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex, step: u32) {
        let Stage { trace, view, .. } = *stage;
        let made = drawn.children.map_or(&[][..], |children| children.called_by(trace, call, step));
        let is_in_child = made.last().is_some_and(|&child| trace.call(child).is_running(step));
        self.is_active = trace.call(call).is_running(step) && !is_in_child;
        self.visit = view.visit_order.then_some(call.index() as u32 + 1);
        self.is_faulty = stage.faults_of(call).any(|shown_at| shown_at <= step);
        if let Some(proof) = &stage.proof
            && !trace.call(call).is_leaf()
        {
            let Interval { low, high } = proof.at(call, step).seen_by(stage.lesson.viewpoint(call));
            self.notes.push(Note::plain(view.lang.interval(view.lang.value(low), view.lang.value(high))));
        }
        let probability =
            |outcome| drawn.children.map(|children| children.probability_text(trace.move_index(outcome), view.lang));
        let reading = stage.lesson.reading(&Seen {
            call,
            step,
            received: &made[..made.len() - usize::from(is_in_child)],
            moves: drawn.children.map_or(0, Children::len),
            probability: &|outcome| probability(outcome).unwrap_or_default(),
            with_history: view.history,
        });
        if let Some(label) = reading.label {
            (self.value, self.is_bound) = (label.text(view.lang), label.bound != Bound::Exact);
        }
        if !view.hide_alpha_beta {
            self.notes.extend(reading.variables.iter().map(|variable| variable_note(stage, variable)));
        }
        self.notes.extend(reading.notes.into_iter().map(Note::plain));
        if trace.call(call).returned_at <= step && stage.search.outcome(call).value.is_some() {
            self.add_result(stage, drawn, call);
        }
    }

    fn add_result(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex) {
        let lang = stage.view.lang;
        self.tooltip = format!("{} = {}", self.tooltip, lang.value(stage.shown_label(call).value));
        if self.is_bound {
            self.tooltip = lang.tooltip_with_bound(&self.tooltip, &self.value);
            if let (true, Some(solution), Some(node)) =
                (stage.view.true_values, stage.nodes.solution, drawn.node.solved)
            {
                let truth = stage.lesson.viewpoint(call).signed(solution.value(node));
                self.notes.push(Note::plain(lang.really(lang.value(truth))));
            }
        }
        if drawn.is_folded {
            self.folded = Some(lang.calls(stage.trace.calls_under(call)));
        }
    }
}

fn variable_note(stage: &Stage, variable: &Variable) -> Note {
    let lang = stage.view.lang;
    let mut struck: Vec<String> = variable.old_values.iter().map(|&value| lang.value(value)).collect();
    if struck.len() > MOST_OLD_VALUES {
        struck.splice(1..=struck.len() - MOST_OLD_VALUES + 1, ["…".to_owned()]);
    }
    Note { lead: format!("{} = ", variable.name), struck, text: lang.value(variable.value) }
}
