//! What a node shows at a step. Every format takes it from here.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use super::children::Children;
pub(crate) use super::edge_look::EdgeLook;
use super::node::{Kind, Visit};
use super::stage::{Drawn, Purpose, Stage};
pub(crate) use super::status::Status;
use super::status::{is_absent, present_visit};
use crate::game::Player;
use crate::search::lessons::lesson::{Reading, Seen, Tag, Variable};
use crate::trace::{Bound, Ending};

/// How many of a variable's old values are shown, counting the ellipsis for the others.
const MOST_OLD_VALUES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeLook {
    pub status: Status,
    /// Whether its own code is running, and not that of a drawn child.
    pub is_active: bool,
    /// Whether a program went wrong here.
    pub is_faulty: bool,
    /// Whether the best line goes on from here.
    pub leads_best_line: bool,
    /// Whether none of its drawn children is there yet.
    pub is_bare: bool,
    /// Whether the search stops here with an estimate.
    pub is_estimate: bool,
    /// The text inside the shape.
    pub value: String,
    /// The bytes of `value` that are underlined: in a vector, the utility of whoever moves.
    pub marked: Option<Range<usize>>,
    /// Whether `value` is only a bound.
    pub is_bound: bool,
    pub name: Option<String>,
    /// Its number in the order of calls, from 1.
    pub visit: Option<u32>,
    /// The small print beside it: α, β, a weighted sum, and the like.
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
    /// The badge that the text stands in, if it is the tag of a table's entry.
    pub badge: Option<Badge>,
}

/// What a node did with an entry of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    Stored,
    Recalled,
}

impl Note {
    fn of_tag(tag: Tag) -> Self {
        if tag.is_hit {
            Self {
                text: format!("= {}", tag.text),
                badge: Some(Badge::Recalled),
                ..Self::default()
            }
        } else {
            Self {
                text: tag.text,
                badge: Some(Badge::Stored),
                ..Self::default()
            }
        }
    }

    fn of_variable(variable: &Variable, stage: &Stage) -> Self {
        let lang = stage.view.lang;
        // In a tree that is split for want of room, the spaces would cost a page.
        let equals = if stage.is_split { "=" } else { " = " };
        let old_values = variable.old_values.iter();
        let mut struck: Vec<String> = old_values.map(|&value| lang.value(value)).collect();
        if struck.len() > MOST_OLD_VALUES {
            // The first value and the latest ones stay.
            let last_dropped = struck.len() - MOST_OLD_VALUES + 1;
            struck.splice(1..=last_dropped, ["…".to_owned()]);
        }
        Self {
            lead: format!("{}{equals}", variable.name),
            struck,
            text: lang.value(variable.value),
            badge: None,
        }
    }

    /// The same for a format that cannot strike text through.
    fn as_text(&self) -> String {
        let struck: String = self.struck.iter().map(|old| format!("{old} → ")).collect();
        format!("{}{struck}{}", self.lead, self.text)
    }
}

impl NodeLook {
    pub fn at(stage: &Stage, drawn: &Drawn, step: u32) -> Self {
        let mut look = Self::without_tooltip(stage, drawn, step);
        look.tooltip = look.tooltip(stage, drawn, step);
        look
    }

    /// The look for a format that has no tooltips. Writing one is half the work.
    pub fn without_tooltip(stage: &Stage, drawn: &Drawn, step: u32) -> Self {
        let node = drawn.node;
        let is_named = node.is_name_drawn && !stage.view.hide_names;
        let is_finished = stage.shows_best_line(step);
        let is_bare = |children: &Children| {
            let mut each_child = children.visits.iter();
            each_child.all(|visits| is_absent(stage, visits, step))
        };
        let mut look = Self {
            status: Status::of(stage, node, step),
            name: is_named.then(|| node.name.clone()),
            folded: drawn.is_folded.then(String::new),
            leads_best_line: is_finished && node.is_on_best_line && node.player != Player::Chance,
            is_bare: drawn.children.is_some_and(is_bare),
            is_estimate: matches!(node.kind, Kind::Horizon(_)),
            ..Self::default()
        };
        if !stage.asks_estimate(node) {
            look.add_own_value(stage, drawn);
            look.add_inner_estimate(stage, drawn);
        }
        if let Some(Visit::Called { call, .. }) = present_visit(stage, node, step) {
            look.add_call(stage, drawn, call, step);
        }
        // On a sheet, the caption says which moves are drawn, and boxes take this note's place.
        if stage.purpose == Purpose::Figure {
            look.add_undrawn_moves(stage, drawn, step);
        }
        look
    }

    /// The value in three pieces: before its marked part, that part, and after it.
    pub fn marked_value(&self) -> Option<[&str; 3]> {
        let marked = self.marked.clone()?;
        let before = &self.value[..marked.start];
        let after = &self.value[marked.end..];
        Some([before, &self.value[marked], after])
    }

    /// The value for a format that has only text, where brackets do for the underline.
    pub fn plain_value(&self) -> String {
        match self.marked_value() {
            Some([before, marked, after]) => format!("{before}[{marked}]{after}"),
            None => self.value.clone(),
        }
    }

    /// The notes, what a fold stands for and the visit's number, for a format that has only text.
    pub fn small_print(&self) -> impl Iterator<Item = String> {
        let notes = self.notes.iter().map(Note::as_text);
        let folded = self
            .folded
            .as_ref()
            .map(|text| format!("… {text}").trim_end().to_owned());
        let visit = self.visit.map(|visit| format!("#{visit}"));
        notes.chain(folded).chain(visit)
    }

    fn tooltip(&self, stage: &Stage, drawn: &Drawn, step: u32) -> String {
        let lang = stage.view.lang;
        let call_text = stage.call_text(drawn.node);
        match present_visit(stage, drawn.node, step) {
            Some(Visit::Called { call, .. }) if has_result(stage, call, step) => {
                let returned = call_text + " = " + &stage.returned_text(call);
                if self.is_bound {
                    lang.tooltip_with_bound(&returned, &self.value)
                } else {
                    returned
                }
            }
            Some(Visit::Skipped { .. }) => lang.never_called(&call_text),
            _ => call_text,
        }
    }

    fn add_note(&mut self, text: String) {
        self.notes.push(Note {
            text,
            ..Note::default()
        });
    }

    /// Adds the utility or the estimate that the node has before any search.
    fn add_own_value(&mut self, stage: &Stage, drawn: &Drawn) {
        let node = drawn.node;
        let lang = stage.view.lang;
        if let Kind::Leaf(value) | Kind::Horizon(Some(value)) = node.kind {
            self.value = lang.value(value);
        }
        if stage.search.is_unknown_leaf(node.id) {
            self.value = "?".to_owned();
        }
        if let Kind::Leaf(_) = node.kind
            && let Some(text) = stage.lesson.leaf_text(node.id)
        {
            self.value = text;
        }
        if stage.purpose == Purpose::Answers
            && let Some(variable) = stage.search.variable()
            && variable.leaves.contains(&node.id)
        {
            // The question is about every value, so the leaf shows its name instead of one.
            self.value = variable.shown_name();
            self.name = None;
        }
        if let Kind::Horizon(Some(_)) = node.kind
            && let Some((for_max, for_min)) = node.position.estimate_terms()
        {
            let difference = format!("{} − {}", lang.value(for_max), lang.value(for_min));
            self.add_note(format!("{difference} = {}", self.value));
        }
    }

    /// An exercise in deepening gives the estimates that its earlier iterations read.
    fn add_inner_estimate(&mut self, stage: &Stage, drawn: &Drawn) {
        let node = drawn.node;
        let is_given = stage.purpose != Purpose::Figure && !stage.asks_estimates();
        let may_be_read = stage.search.options.deepen && node.kind == Kind::Inner && node.depth > 0;
        if is_given
            && may_be_read
            && let Some(estimate) = node.position.estimate()
        {
            self.add_note(format!("h = {}", stage.view.lang.value(estimate)));
        }
    }

    /// Counts the moves that are left out of a node that is only partly open.
    fn add_undrawn_moves(&mut self, stage: &Stage, drawn: &Drawn, step: u32) {
        let Some(children) = drawn.children else {
            return;
        };
        if drawn.drawn_places.is_empty() || drawn.drawn_places.len() == children.len() {
            return;
        }
        let is_present = |place: &&usize| !is_absent(stage, &children.visits[**place], step);
        let present = children.as_searched().iter().filter(is_present).count();
        let shown = drawn.drawn_places.iter().filter(is_present).count();
        if present > shown {
            let lang = stage.view.lang;
            self.add_note(lang.not_drawn(lang.moves((present - shown) as u32)));
        }
    }

    /// Adds what the node's latest call has found by a step.
    fn add_call(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex, step: u32) {
        let trace = stage.trace;
        let made = match drawn.children {
            Some(children) => children.called_by(trace, call, step),
            None => &[],
        };
        let received = match made.split_last() {
            Some((&last, earlier)) if trace.call(last).is_running(step) => earlier,
            _ => made,
        };
        let is_in_child = received.len() < made.len();
        self.is_active = trace.call(call).is_running(step) && !is_in_child;
        self.is_faulty = stage.faults_of(call).any(|shown_at| shown_at <= step);
        if stage.view.visit_order {
            self.visit = Some(stage.search.node_number(call) + 1);
        }

        let reading = ask_lesson(stage, drawn, call, step, received);
        self.add_interval(stage, call, step);
        if let Some(label) = reading.label {
            self.value = label.text(stage.view.lang);
            self.is_bound = label.bound != Bound::Exact;
        }
        if let Some(text) = reading.text {
            self.add_text(drawn, text);
            self.marked = reading.marked;
        }
        self.add_depth_limit(stage, drawn, call);
        if stage.shows_variables_of(drawn) {
            for variable in &reading.variables {
                self.notes.push(Note::of_variable(variable, stage));
            }
        }
        for note in reading.notes {
            self.add_note(note);
        }
        if let Some(interval) = reading.interval
            && stage.proof.is_none()
        {
            self.add_note(interval.text(stage.view.lang));
        }
        self.notes.extend(reading.tag.map(Note::of_tag));
        if has_result(stage, call, step) {
            self.add_result(stage, drawn, call);
        }
    }

    fn add_interval(&mut self, stage: &Stage, call: NodeIndex, step: u32) {
        let Some(proof) = &stage.proof else {
            return;
        };
        if stage.trace.call(call).is_leaf() {
            return;
        }
        let interval = proof.at(call, step).seen_by(stage.lesson.viewpoint(call));
        self.add_note(interval.text(stage.view.lang));
    }

    /// Shows what a lesson writes in place of a value.
    fn add_text(&mut self, drawn: &Drawn, text: String) {
        // A written leaf has nothing but its value to tell it by, so that stays in the shape.
        let is_written_leaf =
            drawn.node.kind != Kind::Inner && drawn.node.position.board().is_none();
        if is_written_leaf {
            self.add_note(text);
        } else {
            self.value = text;
        }
    }

    /// Marks an inner node at which one iteration of deepening stopped.
    fn add_depth_limit(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex) {
        if stage.trace.call(call).ending != Ending::DepthLimit || drawn.node.kind != Kind::Inner {
            return;
        }
        if stage.search.tree().is_some() {
            // A written tree's edges are there already, and would hide the mark of an estimate.
            self.add_note(stage.view.lang.legend_estimate());
        } else {
            self.is_estimate = true;
        }
    }

    /// Adds what is only known once the call has returned.
    fn add_result(&mut self, stage: &Stage, drawn: &Drawn, call: NodeIndex) {
        let lang = stage.view.lang;
        if self.is_bound
            && stage.view.true_values
            && let Some((solution, solved)) = stage.nodes.solution.zip(drawn.node.solved)
        {
            let truth = stage.lesson.viewpoint(call).signed(solution.value(solved));
            self.add_note(lang.really(lang.value(truth)));
        }
        if drawn.is_folded && stage.view.counts_folds() && !stage.trace.call(call).is_leaf() {
            self.folded = Some(lang.calls(stage.trace.calls_under(call)));
        }
    }
}

fn ask_lesson(
    stage: &Stage,
    drawn: &Drawn,
    call: NodeIndex,
    step: u32,
    received: &[NodeIndex],
) -> Reading {
    let probability = |outcome| match drawn.children {
        Some(children) => {
            children.probability_text(stage.trace.move_index(outcome), stage.view.lang)
        }
        None => String::new(),
    };
    stage.lesson.reading(&Seen {
        call,
        step,
        received,
        moves: drawn.children.map_or(0, Children::len),
        probability: &probability,
        with_history: stage.view.history,
    })
}

/// Whether a call has returned a value that is worth showing by a step.
fn has_result(stage: &Stage, call: NodeIndex, step: u32) -> bool {
    stage.trace.call(call).returned_at <= step
        && stage.lesson.proves_values()
        && stage.search.outcome(call).value.is_some()
}
