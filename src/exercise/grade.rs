//! Grading a filled-in tree against the search.

pub(super) mod claim;
mod report;
mod words;

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::lang::Lang;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Node};
use crate::search::Update;
use crate::trace::Bound;
use crate::value::Value;
use claim::{Judgement, is_fair_sign, judge};
pub(crate) use report::{Answers, Field};
use report::{Mistake, Report};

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

/// Every difference from the search, blanks included. Unreadable boxes come first, and the rest
/// are in the order that the search meets them.
fn mistakes(stage: &Stage, answers: &Answers) -> Vec<Mistake> {
    let mut grader = Grader {
        stage,
        lang: stage.view.lang,
        answers,
        narrator: Narrator::new(stage),
        mistakes: Vec::new(),
    };
    grader.grade_subtree(&stage.nodes.root());
    grader.hold_back_missing_cuts();
    grader.grade_choice();

    let mut mistakes = grader.mistakes;
    mistakes.sort_by_key(|mistake| (!mistake.is_unreadable, mistake.step));
    mistakes
}

/// What is written in a node's box, unless the box is blank.
fn written_in<'a>(boxes: &'a BTreeMap<u32, String>, node: &Node) -> Option<&'a str> {
    let text = boxes.get(&node.id)?.trim();
    if text.is_empty() { None } else { Some(text) }
}

struct Grader<'a> {
    stage: &'a Stage<'a>,
    lang: Lang,
    answers: &'a Answers,
    narrator: Narrator<'a>,
    mistakes: Vec<Mistake>,
}

impl Grader<'_> {
    /// Grades a subtree, and says whether the student has marked it as cut. The mark may be on its
    /// own edge, or on all the edges below.
    fn grade_subtree(&mut self, node: &Node) -> bool {
        let is_marked = self.answers.cuts.contains(&node.id);
        if node.kind != Kind::Inner {
            self.grade_estimate(node);
            return is_marked;
        }

        let children = self.stage.nodes.children(node);
        let mut are_all_children_marked = true;
        for place in children.as_searched() {
            let child = self.stage.nodes.child(node, &children, place);
            let is_child_marked = self.grade_subtree(&child);
            if !is_child_marked {
                are_all_children_marked = false;
                self.grade_unmarked_edge(node, &child);
            }
            if self.answers.cuts.contains(&child.id) {
                self.grade_marked_edge(node, &child);
            }
        }

        match node.call() {
            Some(call) => self.grade_searched_node(node, call),
            None => self.grade_pruned_node(node),
        }
        is_marked || are_all_children_marked
    }

    /// The estimate of a pruned position is not needed, but a student may well work it out.
    fn grade_estimate(&mut self, node: &Node) {
        let Kind::Horizon(Some(estimate)) = node.kind else {
            return;
        };
        if let Some(call) = node.call()
            && self.stage.has_estimates_to_work_out()
        {
            self.grade_value(node, call, estimate);
        }
    }

    fn grade_unmarked_edge(&mut self, parent: &Node, child: &Node) {
        if let Some(step) = child.skipped_at()
            && child.is_cut()
        {
            let why = self.narrator.tell(step).sentence();
            let below = self.stage.nodes.mention(child);
            self.mistakes.push(Mistake {
                explanation: self.lang.cut_is_missing(below, why),
                hint: self.cut_hint(parent, child),
                ..Mistake::at(child.id, Field::MissingCut, step)
            });
        }
    }

    fn grade_marked_edge(&mut self, parent: &Node, child: &Node) {
        let Some(call) = child.call() else { return };
        let step = self.stage.trace.call(call).called_at;
        let (_, previous_call) = self.stage.trace.event(step - 1);
        let is_first_move = Some(previous_call) == parent.call();

        let above = self.stage.nodes.mention(parent);
        let below = self.stage.nodes.mention(child);
        let why = match self.narrator.window_before(call) {
            None => self.lang.nothing_is_cut_at(above),
            Some(_) if is_first_move => self.lang.first_move_is_searched(above.of()),
            Some(variables) => self.lang.cut_test_fails(above, variables),
        };
        self.mistakes.push(Mistake {
            explanation: self.lang.cut_is_wrong(below, why),
            hint: self.cut_hint(parent, child),
            ..Mistake::at(child.id, Field::WrongCut, step)
        });
    }

    fn cut_hint(&self, parent: &Node, child: &Node) -> String {
        let above = self.stage.nodes.mention(parent);
        let below = self.stage.nodes.mention(child);
        if parent.player == Player::Chance && self.stage.lesson.has_window(Player::Chance) {
            return self.lang.hint_chance_cut(above, below);
        }
        match self.stage.search.options.update {
            Update::Before => self.lang.hint_cut_once_updated(above, below),
            Update::After => self.lang.hint_cut(above, below),
        }
    }

    /// All the boxes of a node that the search never reaches must stay empty.
    fn grade_pruned_node(&mut self, node: &Node) {
        let Some(step) = node.skipped_at() else {
            return;
        };
        let mention = self.stage.nodes.mention(node);
        for (field, boxes) in [
            (Field::Value, &self.answers.values),
            (Field::Alpha, &self.answers.alphas),
            (Field::Beta, &self.answers.betas),
        ] {
            if written_in(boxes, node).is_some() {
                let why = self.narrator.tell(step).sentence();
                self.mistakes.push(Mistake {
                    explanation: self.lang.pruned_has_no_value(&mention, why),
                    hint: self.lang.hint_reached(&mention),
                    ..Mistake::at(node.id, field, step)
                });
            }
        }
    }

    fn grade_searched_node(&mut self, node: &Node, call: NodeIndex) {
        self.grade_value(node, call, self.stage.shown_label(call).value);

        // α and β are optional, so a blank one is no mistake.
        let viewpoint = self.stage.lesson.viewpoint(call);
        let window = self
            .stage
            .trace
            .final_locals(call)
            .window
            .seen_by(viewpoint);
        if let Some(written) = written_in(&self.answers.alphas, node) {
            self.grade_bound(node, call, Field::Alpha, written, window.alpha);
        }
        if let Some(written) = written_in(&self.answers.betas, node) {
            self.grade_bound(node, call, Field::Beta, written, window.beta);
        }
    }

    fn grade_value(&mut self, node: &Node, call: NodeIndex, expected: Value) {
        let stage = self.stage;
        let step = stage.trace.call(call).returned_at;
        let Some(written) = written_in(&self.answers.values, node) else {
            self.mistakes.push(Mistake {
                hint: self.value_hint(node),
                is_to_come: true,
                to_do: Some(self.lang.value_is_missing(stage.nodes.mention(node).of())),
                ..Mistake::at(node.id, Field::Value, step)
            });
            return;
        };

        let is_fair = |sign| is_fair_sign(stage, call, sign);
        match judge(written, expected, is_fair, self.lang) {
            Judgement::Right => {}
            Judgement::Unclear(advice) => self.add_unreadable(node, Field::Value, &advice),
            Judgement::Wrong => {
                let at_node = stage.nodes.mention(node).at();
                let why = self.narrator.tell(step).sentence();
                self.mistakes.push(Mistake {
                    explanation: self.lang.value_is_wrong(written, at_node, why),
                    hint: self.value_hint(node),
                    ..Mistake::at(node.id, Field::Value, step)
                });
            }
        }
    }

    fn value_hint(&self, node: &Node) -> String {
        let mention = self.stage.nodes.mention(node);
        if node.kind != Kind::Inner {
            self.lang.hint_estimate(mention)
        } else if self.has_negated_leaf(node) {
            self.lang.hint_negamax_leaves(mention)
        } else {
            self.stage.lesson.hint(node.player, &mention.to_string())
        }
    }

    /// Whether a child is a leaf that returns the opposite of the number drawn on it, as a leaf
    /// where MIN moves does in negamax.
    fn has_negated_leaf(&self, node: &Node) -> bool {
        let stage = self.stage;
        let is_negated = |call| stage.lesson.viewpoint(call) == Player::Min;
        let children = stage.nodes.children(node);
        children.as_written().into_iter().any(|place| {
            let child = stage.nodes.child(node, &children, place);
            child.kind != Kind::Inner && child.call().is_some_and(is_negated)
        })
    }

    /// Grades a node's α or its β.
    fn grade_bound(
        &mut self,
        node: &Node,
        call: NodeIndex,
        field: Field,
        written: &str,
        expected: Value,
    ) {
        let lang = self.lang;
        match judge(written, expected, |sign| sign == Bound::Exact, lang) {
            Judgement::Right => {}
            Judgement::Unclear(advice) => self.add_unreadable(node, field, &advice),
            Judgement::Wrong => {
                let mention = self.stage.nodes.mention(node);
                let letter = if field == Field::Alpha { "α" } else { "β" };
                let expected = lang.value(expected);
                let rule = match self.stage.search.options.update {
                    _ if self.stage.trace.weighing(call).is_some() => lang.do_outcome_window(),
                    _ if node.player == Player::Chance => lang.chance_keeps_its_window(),
                    Update::Before => lang.updates_before_test(),
                    Update::After => lang.updates_after_test(),
                };
                self.mistakes.push(Mistake {
                    explanation: lang.bound_is_wrong(&mention, letter, expected, written, rule),
                    hint: lang.hint_window(&mention),
                    ..Mistake::at(node.id, field, self.stage.trace.call(call).returned_at)
                });
            }
        }
    }

    fn add_unreadable(&mut self, node: &Node, field: Field, advice: &str) {
        let at_node = self.stage.nodes.mention(node).at();
        let text = self.lang.box_to_rewrite(at_node, advice);
        self.mistakes.push(Mistake {
            explanation: text.clone(),
            hint: text,
            is_unreadable: true,
            ..Mistake::at(node.id, field, 0)
        });
    }

    /// Until every value is there, the student may yet mark the missing cuts, and naming one would
    /// give it away.
    fn hold_back_missing_cuts(&mut self) {
        let is_unsettled = |mistake: &Mistake| mistake.is_to_come || mistake.is_unreadable;
        let is_unfinished = self.mistakes.iter().any(is_unsettled);
        for mistake in &mut self.mistakes {
            if mistake.field == Field::MissingCut {
                mistake.is_to_come = is_unfinished;
            }
        }
    }

    fn grade_choice(&mut self) {
        let trace = self.stage.trace;
        let Some(best) = trace.best_child(trace.root()) else {
            return;
        };
        if self.answers.choice == Some(self.narrator.node(best).id) {
            return;
        }
        let why = self.narrator.tell(trace.last_step()).sentence();
        self.mistakes.push(Mistake {
            explanation: self.lang.move_is_wrong(why),
            hint: self.lang.hint_move(),
            is_to_come: self.answers.choice.is_none(),
            to_do: Some(self.lang.move_is_missing()),
            ..Mistake::at(self.stage.nodes.root().id, Field::Choice, trace.last_step())
        });
    }
}
