//! What a node and its edge show at a step, and in which styles. Every format takes it from here.

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::narrator::Narrator;
use super::node::{Kind, Node, Visit};
use crate::game::Player;
use crate::picture::style::Style;
use crate::scene::{Drawn, Stage};
use crate::search::lessons::lesson::{Seen, Variable};
use crate::trace::{Bound, Ending, Interval};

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
    /// Not yet part of a tree that grows.
    Absent,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeLook {
    pub status: Status,
    pub is_active: bool,
    /// Whether a program went wrong here.
    pub is_faulty: bool,
    /// Whether the best line goes on from here.
    pub leads_best_line: bool,
    /// Whether none of its drawn children is there yet.
    pub is_bare: bool,
    /// Whether the search stops here with an estimate.
    pub is_estimate: bool,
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
        Self {
            text,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EdgeLook {
    pub status: Status,
    pub is_cut: bool,
    /// The parent's value came up this edge.
    pub has_arrow: bool,
    pub is_best: bool,
    /// Whether the table answered, so that the node is tied to the one that was searched.
    pub is_recalled: bool,
    /// Whether the running iteration came down this edge.
    pub is_followed: bool,
    /// For an edge that has been visited often.
    pub thickness: Option<Style>,
}

/// The latest visit that has begun by a step, unless the search has started again since.
fn present_visit(stage: &Stage, node: &Node, step: u32) -> Option<Visit> {
    node.visit_at(step)
        .filter(|visit| !stage.has_restarted(visit.step(), step))
}

/// A written tree is known beforehand, but a game's nodes appear as its tree grows.
fn is_absent(stage: &Stage, visits: &[Visit], step: u32) -> bool {
    stage.grows
        && stage.search.tree().is_none()
        && visits.first().is_none_or(|first| step < first.step())
}

fn has_result(stage: &Stage, call: NodeIndex, step: u32) -> bool {
    let trace = stage.trace;
    trace.call(call).returned_at <= step
        && stage.lesson.proves_values()
        && stage.search.outcome(call).value.is_some()
}

/// An edge's area goes with its weight.
fn thickness(weight: f64) -> Option<Style> {
    const STYLES: [Style; 5] = [
        Style::Visits1,
        Style::Visits2,
        Style::Visits3,
        Style::Visits4,
        Style::Visits5,
    ];
    let level = (7.0 * weight.sqrt()).round() as usize;
    level
        .min(STYLES.len())
        .checked_sub(1)
        .map(|level| STYLES[level])
}

impl Status {
    fn of(stage: &Stage, node: &Node, step: u32) -> Self {
        match present_visit(stage, node, step) {
            _ if node.depth as usize > stage.focus().len()
                && is_absent(stage, &node.visits, step) =>
            {
                Self::Absent
            }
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
        if self.is_faint() {
            Style::ValueFaint
        } else {
            Style::Value
        }
    }

    pub fn name_style(self) -> Style {
        if self.is_faint() {
            Style::NameFaint
        } else {
            Style::Name
        }
    }

    pub fn line_style(self) -> Style {
        match self {
            Self::Plain | Self::Visited => Style::Edge,
            Self::Waiting | Self::Absent => Style::EdgeWaiting,
            Self::Skipped => Style::EdgeSkipped,
        }
    }
}

impl EdgeLook {
    pub fn at(stage: &Stage, node: &Node, step: u32) -> Self {
        let (trace, visit) = (stage.trace, present_visit(stage, node, step));
        let call = visit.and_then(Visit::call);
        let reading = call
            .map(|call| stage.lesson.edge_reading(call, step))
            .unwrap_or_default();
        let has_arrow = match visit {
            Some(Visit::Called {
                call,
                superseded_at,
                ..
            }) => {
                let was_kept = trace.call(call).improved && trace.call(call).received_at() <= step;
                was_kept && superseded_at.is_none_or(|later| step < later)
            }
            _ => false,
        };
        Self {
            status: Status::of(stage, node, step),
            is_cut: visit.is_some_and(Visit::is_cut),
            has_arrow,
            is_best: node.is_on_best_line && step == trace.last_step(),
            is_recalled: call.is_some_and(|call| trace.twin(call).is_some()),
            is_followed: reading.is_followed,
            thickness: thickness(reading.weight),
        }
    }

    pub fn line_style(&self) -> Style {
        if self.is_best {
            Style::EdgeBest
        } else {
            self.thickness.unwrap_or(self.status.line_style())
        }
    }
}

impl NodeLook {
    pub fn at(stage: &Stage, drawn: &Drawn, step: u32) -> Self {
        let (look, lang) = (Self::without_tooltip(stage, drawn, step), stage.view.lang);
        let call_text = stage.call_text(drawn.node);
        let tooltip = match present_visit(stage, drawn.node, step) {
            Some(Visit::Called { call, .. }) if has_result(stage, call, step) => {
                let returned = [
                    &call_text,
                    " = ",
                    &lang.value(stage.shown_label(call).value),
                ]
                .concat();
                if look.is_bound {
                    lang.tooltip_with_bound(&returned, &look.value)
                } else {
                    returned
                }
            }
            Some(Visit::Skipped { .. }) => lang.never_called(&call_text),
            _ => call_text,
        };
        Self { tooltip, ..look }
    }

    /// For a format that has none: writing it is half the work.
    pub fn without_tooltip(stage: &Stage, drawn: &Drawn, step: u32) -> Self {
        let (node, lang) = (drawn.node, stage.view.lang);
        let mut look = Self {
            status: Status::of(stage, node, step),
            name: (node.is_name_drawn && !stage.view.hide_names).then(|| node.name.clone()),
            folded: drawn.is_folded.then(String::new),
            leads_best_line: node.player != Player::Chance
                && node.is_on_best_line
                && step == stage.trace.last_step(),
            is_bare: drawn.children.is_some_and(|children| {
                children
                    .visits
                    .iter()
                    .all(|visits| is_absent(stage, visits, step))
            }),
            is_estimate: matches!(node.kind, Kind::Horizon(_)),
            ..Self::default()
        };
        if let Kind::Leaf(value) | Kind::Horizon(Some(value)) = node.kind {
            look.value = lang.value(value);
        }
        if stage
            .search
            .tree()
            .is_some_and(|tree| tree.is_unknown(node.id))
        {
            look.value = "?".to_owned();
        }
        if let Kind::Horizon(Some(_)) = node.kind
            && let Some((own, other)) = node.position.estimate_terms()
        {
            look.notes.push(Note::plain(format!(
                "{} − {} = {}",
                lang.value(own),
                lang.value(other),
                look.value
            )));
        }
        if let Some(Visit::Called { call, .. }) = present_visit(stage, node, step) {
            look.add_call(stage, drawn, call, step);
        }
        let undrawn = drawn.children.map_or(0, |children| {
            let present = |places: &[usize]| {
                places
                    .iter()
                    .filter(|&&place| !is_absent(stage, &children.visits[place], step))
                    .count()
            };
            let is_whole = children.len() == drawn.drawn_places.len();
            if is_whole {
                0
            } else {
                present(&children.as_searched()) - present(drawn.drawn_places)
            }
        });
        if undrawn > 0 && !drawn.drawn_places.is_empty() {
            look.notes
                .push(Note::plain(lang.not_drawn(lang.moves(undrawn as u32))));
        }
        look
    }

    /// The notes, what a fold stands for and the visit's number, for a format that has only text.
    pub fn small_print(&self) -> impl Iterator<Item = String> {
        let notes = self.notes.iter().map(|note| {
            let struck: String = note.struck.iter().map(|old| format!("{old} → ")).collect();
            format!("{}{struck}{}", note.lead, note.text)
        });
        let folded = self
            .folded
            .iter()
            .map(|text| format!("… {text}").trim_end().to_owned());
        notes
            .chain(folded)
            .chain(self.visit.map(|visit| format!("#{visit}")))
    }

    fn add_call(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex, step: u32) {
        let Stage { trace, view, .. } = *stage;
        let made = drawn
            .children
            .map_or(&[][..], |children| children.called_by(trace, call, step));
        let is_in_child = made
            .last()
            .is_some_and(|&child| trace.call(child).is_running(step));
        self.is_active = trace.call(call).is_running(step) && !is_in_child;
        self.visit = view.visit_order.then(|| stage.search.node_number(call) + 1);
        self.is_faulty = stage.faults_of(call).any(|shown_at| shown_at <= step);
        if let Some(proof) = &stage.proof
            && !trace.call(call).is_leaf()
        {
            let Interval { low, high } = proof.at(call, step).seen_by(stage.lesson.viewpoint(call));
            self.notes.push(Note::plain(
                view.lang
                    .interval(view.lang.value(low), view.lang.value(high)),
            ));
        }
        let probability = |outcome| {
            drawn
                .children
                .map(|children| children.probability_text(trace.move_index(outcome), view.lang))
        };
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
        match reading.text {
            // A written leaf has nothing but its value to tell it by.
            Some(text)
                if drawn.node.kind != Kind::Inner && drawn.node.position.board().is_none() =>
            {
                self.notes.push(Note::plain(text))
            }
            Some(text) => self.value = text,
            None => {}
        }
        if trace.call(call).ending == Ending::DepthLimit && drawn.node.kind == Kind::Inner {
            // A written tree's edges are there already, and would hide the mark of an estimate.
            match stage.search.tree() {
                Some(_) => self.notes.push(Note::plain(view.lang.legend_estimate())),
                None => self.is_estimate = true,
            }
        }
        if let Some(twin) = trace.twin(call) {
            let name = Narrator::new(stage).node(twin).name;
            self.notes.push(Note::plain(if name == drawn.node.name {
                view.lang.table_note()
            } else {
                view.lang.same_as(name)
            }));
        }
        if !view.hide_alpha_beta {
            self.notes.extend(
                reading
                    .variables
                    .iter()
                    .map(|variable| variable_note(stage, variable)),
            );
        }
        self.notes
            .extend(reading.notes.into_iter().map(Note::plain));
        if has_result(stage, call, step) {
            self.add_result(stage, drawn, call);
        }
    }

    fn add_result(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex) {
        let lang = stage.view.lang;
        if let (true, Some(solution), Some(node)) = (
            self.is_bound && stage.view.true_values,
            stage.nodes.solution,
            drawn.node.solved,
        ) {
            let truth = stage.lesson.viewpoint(call).signed(solution.value(node));
            self.notes.push(Note::plain(lang.really(lang.value(truth))));
        }
        if drawn.is_folded && !stage.trace.call(call).is_leaf() {
            self.folded = Some(lang.calls(stage.trace.calls_under(call)));
        }
    }
}

fn variable_note(stage: &Stage, variable: &Variable) -> Note {
    let lang = stage.view.lang;
    let mut struck: Vec<String> = variable
        .old_values
        .iter()
        .map(|&value| lang.value(value))
        .collect();
    if struck.len() > MOST_OLD_VALUES {
        struck.splice(1..=struck.len() - MOST_OLD_VALUES + 1, ["…".to_owned()]);
    }
    Note {
        lead: format!("{} = ", variable.name),
        struck,
        text: lang.value(variable.value),
    }
}
