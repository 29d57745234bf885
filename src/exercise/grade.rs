//! Grading a filled-in tree against the search.

mod words;

use std::collections::{BTreeMap, BTreeSet};

use petgraph::graph::NodeIndex;
use serde::{Deserialize, Serialize};

use crate::scene::Stage;
use crate::scene::narrate::Narrator;
use crate::scene::node::{Kind, Node};
use crate::trace::{Bound, Label};
use crate::value::Value;

/// What the student wrote. Nodes are named by id.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Answers {
    pub values: BTreeMap<u32, String>,
    pub alphas: BTreeMap<u32, String>,
    pub betas: BTreeMap<u32, String>,
    /// The nodes whose edge is marked as cut.
    pub cuts: BTreeSet<u32>,
    /// The child of the root that was chosen.
    pub choice: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Field {
    Value,
    Alpha,
    Beta,
    MissingCut,
    WrongCut,
    Choice,
}

#[derive(Debug, Serialize)]
pub(crate) struct Mistake {
    pub node: u32,
    pub field: Field,
    /// Where the search shows the right answer.
    pub step: u32,
    pub explanation: String,
    /// Points the way without giving the answer.
    #[serde(skip)]
    hint: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    pub summary: String,
    /// In the order that the search meets them.
    pub mistakes: Vec<Mistake>,
}

/// A value with the sign that the student put before it, if any.
pub(super) fn read_claim(text: &str) -> Option<(Option<Bound>, Value)> {
    let signs = [("≤", Bound::Upper), ("<=", Bound::Upper), ("=<", Bound::Upper), ("⩽", Bound::Upper)];
    let signs = signs.into_iter().chain([
        ("≥", Bound::Lower),
        (">=", Bound::Lower),
        ("=>", Bound::Lower),
        ("⩾", Bound::Lower),
        ("=", Bound::Exact),
    ]);
    let text = text.trim();
    let signed = signs.into_iter().find_map(|(sign, bound)| Some((Some(bound), text.strip_prefix(sign)?)));
    let (bound, number) = signed.unwrap_or((None, text));
    Some((bound, Value::parse(number).ok()?))
}

fn filled(answers: &BTreeMap<u32, String>, node: u32) -> Option<&str> {
    answers.get(&node).map(|text| text.trim()).filter(|text| !text.is_empty())
}

struct Grader<'a> {
    stage: &'a Stage<'a>,
    answers: &'a Answers,
    narrator: Narrator<'a>,
    mistakes: Vec<Mistake>,
}

pub(crate) fn grade(stage: &Stage, answers: &Answers) -> Report {
    let mut grader = Grader { stage, answers, narrator: Narrator::new(stage), mistakes: Vec::new() };
    grader.subtree(&stage.nodes.root());
    grader.choice();
    let mut mistakes = grader.mistakes;
    mistakes.sort_by_key(|mistake| mistake.step);
    let lang = stage.view.lang;
    let count = |fields: &[Field]| mistakes.iter().filter(|mistake| fields.contains(&mistake.field)).count() as u32;
    let tallies = [
        (count(&[Field::Value]), lang.wrong_values(count(&[Field::Value]))),
        (count(&[Field::Alpha, Field::Beta]), lang.wrong_bounds(count(&[Field::Alpha, Field::Beta]))),
        (count(&[Field::MissingCut]), lang.missing_cuts(count(&[Field::MissingCut]))),
        (count(&[Field::WrongCut]), lang.wrong_cuts(count(&[Field::WrongCut]))),
        (count(&[Field::Choice]), lang.wrong_move()),
    ];
    let tallies: Vec<String> = tallies.into_iter().filter(|(count, _)| *count > 0).map(|(_, tally)| tally).collect();
    Report {
        summary: if mistakes.is_empty() { lang.all_correct() } else { lang.not_yet(tallies.join(", ")) },
        mistakes,
    }
}

/// The node to look at next, and what to think about there.
pub(crate) fn hint(stage: &Stage, answers: &Answers) -> (Option<u32>, String) {
    match grade(stage, answers).mistakes.into_iter().next() {
        Some(mistake) => (Some(mistake.node), mistake.hint),
        None => (None, stage.view.lang.nothing_to_hint()),
    }
}

impl Grader<'_> {
    /// Grades a subtree. Says whether it is marked as cut: on its own edge, or on all the edges below.
    fn subtree(&mut self, node: &Node) -> bool {
        let is_marked = self.answers.cuts.contains(&node.id);
        let mut are_all_marked = false;
        if node.kind == Kind::Inner {
            let children = self.stage.nodes.children(node);
            are_all_marked = true;
            for place in children.as_searched() {
                let child = self.stage.nodes.child(node, &children, place);
                let is_covered = self.subtree(&child);
                are_all_marked &= is_covered;
                self.edge(node, &child, is_covered);
            }
            self.inner_node(node);
        }
        is_marked || are_all_marked
    }

    fn add(&mut self, node: &Node, field: Field, step: u32, explanation: String, hint: String) {
        self.mistakes.push(Mistake { node: node.id, field, step, explanation, hint });
    }

    fn edge(&mut self, parent: &Node, child: &Node, is_covered: bool) {
        let (lang, trace) = (self.stage.view.lang, self.stage.trace);
        let hint = lang.hint_cut(&parent.name, &child.name);
        if let Some(step) = child.skipped_at()
            && child.is_cut()
            && !is_covered
        {
            let why = self.narrator.tell(step).sentence();
            self.add(child, Field::MissingCut, step, lang.cut_is_missing(&child.name, why), hint.clone());
        }
        let (true, Some(call), Some(caller)) = (self.answers.cuts.contains(&child.id), child.call(), parent.call())
        else {
            return;
        };
        let is_first = trace.event(trace.call(call).called_at - 1).1 == caller;
        let why = match self.narrator.window_before(call) {
            None => lang.nothing_is_cut_at(&parent.name),
            Some(_) if is_first => lang.first_move_is_searched(&parent.name),
            Some(variables) => lang.cut_test_fails(&parent.name, variables),
        };
        self.add(child, Field::WrongCut, trace.call(call).called_at, lang.cut_is_wrong(&child.name, why), hint);
    }

    fn inner_node(&mut self, node: &Node) {
        let (lang, trace) = (self.stage.view.lang, self.stage.trace);
        let fields = [
            (Field::Value, &self.answers.values),
            (Field::Alpha, &self.answers.alphas),
            (Field::Beta, &self.answers.betas),
        ];
        for (field, answers) in fields {
            let written = filled(answers, node.id);
            let Some(call) = node.call() else {
                if let (Some(step), Some(_)) = (node.skipped_at(), written) {
                    let why = self.narrator.tell(step).sentence();
                    self.add(
                        node,
                        field,
                        step,
                        lang.pruned_has_no_value(&node.name, why),
                        lang.hint_reached(&node.name),
                    );
                }
                continue;
            };
            let window = trace.final_locals(call).window.seen_by(self.stage.lesson.viewpoint(call));
            let step = trace.call(call).returned_at;
            let (letter, expected) = match field {
                Field::Alpha => ("α", window.alpha),
                Field::Beta => ("β", window.beta),
                _ => {
                    self.value(node, call, written);
                    continue;
                }
            };
            if let Some(written) = written.filter(|text| Value::parse(text) != Ok(expected)) {
                let explanation = lang.bound_is_wrong(&node.name, letter, lang.value(expected), written);
                self.add(node, field, step, explanation, lang.hint_window(&node.name));
            }
        }
    }

    fn value(&mut self, node: &Node, call: NodeIndex, written: Option<&str>) {
        let (lang, label) = (self.stage.view.lang, self.stage.shown_label(call));
        let claim = written.and_then(read_claim);
        if claim.is_some_and(|(bound, value)| {
            value == label.value && bound.is_none_or(|bound| self.is_fair_claim(call, label, bound))
        }) {
            return;
        }
        let step = self.stage.trace.call(call).returned_at;
        let why = self.narrator.tell(step).sentence();
        let explanation = match (written, claim) {
            (None, _) => lang.value_is_missing(&node.name, why),
            (Some(written), None) => lang.value_is_unreadable(written, &node.name),
            (Some(written), Some(_)) => lang.value_is_wrong(written, &node.name, why),
        };
        let hint = self.stage.lesson.hint(node.player, &node.name);
        self.add(node, Field::Value, step, explanation, hint);
    }

    /// The label's own sign is right. So is `≤` on an exact value at or below α, as many courses write it, and likewise `≥`.
    fn is_fair_claim(&self, call: NodeIndex, label: Label, claimed: Bound) -> bool {
        let window = self.stage.trace.given_window(call).seen_by(self.stage.lesson.viewpoint(call));
        let is_outside = match claimed {
            Bound::Upper => label.value <= window.alpha,
            Bound::Lower => label.value >= window.beta,
            Bound::Exact => false,
        };
        claimed == label.bound || (label.bound == Bound::Exact && is_outside)
    }

    fn choice(&mut self) {
        let (lang, trace) = (self.stage.view.lang, self.stage.trace);
        let Some(best) = trace.best_child(trace.root()) else { return };
        if self.answers.choice != Some(self.narrator.node(best).id) {
            let why = self.narrator.tell(trace.last_step()).sentence();
            let explanation =
                if self.answers.choice.is_some() { lang.move_is_wrong(why) } else { lang.move_is_missing(why) };
            self.add(&self.stage.nodes.root(), Field::Choice, trace.last_step(), explanation, lang.hint_move());
        }
    }
}
