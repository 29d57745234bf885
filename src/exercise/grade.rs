//! Grading a filled-in tree against the search.

pub(super) mod claim;
mod report;
mod words;

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Node};
use crate::search::Update;
use crate::trace::Bound;
use claim::{Judgement, is_fair_sign, judge};
pub(crate) use report::{Answers, Field};
use report::{Mistake, Report};

fn filled(answers: &BTreeMap<u32, String>, node: u32) -> Option<&str> {
    answers
        .get(&node)
        .map(|text| text.trim())
        .filter(|text| !text.is_empty())
}

struct Grader<'a> {
    stage: &'a Stage<'a>,
    answers: &'a Answers,
    narrator: Narrator<'a>,
    mistakes: Vec<Mistake>,
}

/// Every difference from the search, blanks included.
fn mistakes(stage: &Stage, answers: &Answers) -> Vec<Mistake> {
    let mut grader = Grader {
        stage,
        answers,
        narrator: Narrator::new(stage),
        mistakes: Vec::new(),
    };
    grader.subtree(&stage.nodes.root());
    // Until every value is there, the cuts may be yet to come, and naming one would give it away.
    let is_unfinished = grader
        .mistakes
        .iter()
        .any(|mistake| mistake.is_to_come || mistake.is_unreadable);
    let missing_cuts = grader
        .mistakes
        .iter_mut()
        .filter(|mistake| mistake.field == Field::MissingCut);
    missing_cuts.for_each(|cut| cut.is_to_come = is_unfinished);
    grader.choice();
    grader
        .mistakes
        .sort_by_key(|mistake| (!mistake.is_unreadable, mistake.step));
    grader.mistakes
}

/// Grades what was filled in, and gives nothing of the rest away.
pub(crate) fn grade(stage: &Stage, answers: &Answers) -> Report {
    Report::new(mistakes(stage, answers), stage.view.lang)
}

/// The node to look at next, and what to think about there.
pub(crate) fn hint(stage: &Stage, answers: &Answers) -> (Option<u32>, String) {
    match mistakes(stage, answers).into_iter().next() {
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

    fn add(
        &mut self,
        node: &Node,
        field: Field,
        step: u32,
        explanation: String,
        hint: String,
    ) -> &mut Mistake {
        let (node, place) = (node.id, self.mistakes.len());
        self.mistakes.push(Mistake {
            node,
            field,
            step,
            explanation,
            hint,
            is_unreadable: false,
            is_to_come: false,
        });
        &mut self.mistakes[place]
    }

    fn add_unreadable(&mut self, node: &Node, field: Field, advice: &str) {
        let text = self
            .stage
            .view
            .lang
            .box_to_rewrite(self.stage.nodes.mention(node).at(), advice);
        self.add(node, field, 0, text.clone(), text).is_unreadable = true;
    }

    fn edge(&mut self, parent: &Node, child: &Node, is_covered: bool) {
        let (lang, trace) = (self.stage.view.lang, self.stage.trace);
        let (above, below) = (
            self.stage.nodes.mention(parent),
            self.stage.nodes.mention(child),
        );
        let hint = match self.stage.search.options.update {
            Update::Before => lang.hint_cut_once_updated(&above, &below),
            Update::After => lang.hint_cut(&above, &below),
        };
        if let Some(step) = child.skipped_at()
            && child.is_cut()
            && !is_covered
        {
            let why = self.narrator.tell(step).sentence();
            self.add(
                child,
                Field::MissingCut,
                step,
                lang.cut_is_missing(&below, why),
                hint.clone(),
            );
        }
        let (true, Some(call), Some(caller)) = (
            self.answers.cuts.contains(&child.id),
            child.call(),
            parent.call(),
        ) else {
            return;
        };
        let is_first = trace.event(trace.call(call).called_at - 1).1 == caller;
        let why = match self.narrator.window_before(call) {
            None => lang.nothing_is_cut_at(&above),
            Some(_) if is_first => lang.first_move_is_searched(above.of()),
            Some(variables) => lang.cut_test_fails(&above, variables),
        };
        self.add(
            child,
            Field::WrongCut,
            trace.call(call).called_at,
            lang.cut_is_wrong(&below, why),
            hint,
        );
    }

    fn inner_node(&mut self, node: &Node) {
        let (lang, trace) = (self.stage.view.lang, self.stage.trace);
        let named = self.stage.nodes.mention(node);
        let rule = match self.stage.search.options.update {
            Update::Before => lang.updates_before_test(),
            Update::After => lang.updates_after_test(),
        };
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
                        lang.pruned_has_no_value(&named, why),
                        lang.hint_reached(&named),
                    );
                }
                continue;
            };
            let window = trace
                .final_locals(call)
                .window
                .seen_by(self.stage.lesson.viewpoint(call));
            let step = trace.call(call).returned_at;
            let (letter, expected) = match field {
                Field::Alpha => ("α", window.alpha),
                Field::Beta => ("β", window.beta),
                _ => {
                    self.value(node, call, written);
                    continue;
                }
            };
            let Some(written) = written else { continue };
            match judge(written, expected, |sign| sign == Bound::Exact, lang) {
                Judgement::Right => {}
                Judgement::Unclear(advice) => self.add_unreadable(node, field, &advice),
                Judgement::Wrong => {
                    let explanation =
                        lang.bound_is_wrong(&named, letter, lang.value(expected), written, &rule);
                    self.add(node, field, step, explanation, lang.hint_window(&named));
                }
            }
        }
    }

    fn value(&mut self, node: &Node, call: NodeIndex, written: Option<&str>) {
        let (stage, lang) = (self.stage, self.stage.view.lang);
        let step = stage.trace.call(call).returned_at;
        let Some(written) = written else {
            self.add(
                node,
                Field::Value,
                step,
                String::new(),
                self.value_hint(node),
            )
            .is_to_come = true;
            return;
        };
        match judge(
            written,
            stage.shown_label(call).value,
            |sign| is_fair_sign(stage, call, sign),
            lang,
        ) {
            Judgement::Right => {}
            Judgement::Unclear(advice) => self.add_unreadable(node, Field::Value, &advice),
            Judgement::Wrong => {
                let explanation = lang.value_is_wrong(
                    written,
                    stage.nodes.mention(node).at(),
                    self.narrator.tell(step).sentence(),
                );
                self.add(node, Field::Value, step, explanation, self.value_hint(node));
            }
        }
    }

    fn value_hint(&self, node: &Node) -> String {
        let Stage {
            nodes,
            lesson,
            view,
            ..
        } = self.stage;
        let children = nodes.children(node);
        // In negamax such a leaf returns the opposite of the number drawn on it.
        let is_drawn_negated = |place: usize| {
            let child = nodes.child(node, &children, place);
            child.kind != Kind::Inner
                && child
                    .call()
                    .is_some_and(|call| lesson.viewpoint(call) == Player::Min)
        };
        match children.as_written().into_iter().any(is_drawn_negated) {
            true => view.lang.hint_negamax_leaves(nodes.mention(node)),
            false => lesson.hint(node.player, &nodes.mention(node).to_string()),
        }
    }

    fn choice(&mut self) {
        let (lang, trace) = (self.stage.view.lang, self.stage.trace);
        let Some(best) = trace.best_child(trace.root()) else {
            return;
        };
        if self.answers.choice != Some(self.narrator.node(best).id) {
            let why = self.narrator.tell(trace.last_step()).sentence();
            let (root, is_to_come) = (self.stage.nodes.root(), self.answers.choice.is_none());
            self.add(
                &root,
                Field::Choice,
                trace.last_step(),
                lang.move_is_wrong(why),
                lang.hint_move(),
            )
            .is_to_come = is_to_come;
        }
    }
}
