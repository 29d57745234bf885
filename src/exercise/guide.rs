//! The guided exercise: at the stage's step, what happens next?

mod reasons;
mod words;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::grade::claim::{Judgement, is_fair_sign, judge};
use super::instructions;
use crate::game::Player;
use crate::lang::Lang;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::Node;
use crate::trace::{Bound, Event};
use crate::value::Value;

// The keys of the choices that name no node.
const CUT_KEY: &str = "cut";
const RETURN_KEY: &str = "return";

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    pub text: String,
    /// This is empty when the answer is a value to type.
    pub choices: Vec<Choice>,
    pub hint: String,
    #[serde(skip)]
    answer: Answer,
}

/// An answer that the student can pick. The page reads it as `[key, text]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "[String; 2]")]
pub(crate) struct Choice {
    /// What the page sends back as the guess.
    pub key: String,
    pub text: String,
}

impl From<Choice> for [String; 2] {
    fn from(choice: Choice) -> Self {
        [choice.key, choice.text]
    }
}

impl Choice {
    fn new(key: impl ToString, text: String) -> Self {
        let key = key.to_string();
        Self { key, text }
    }
}

#[derive(Debug)]
enum Answer {
    Key(String),
    Number(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Right,
    Wrong,
    /// The guess is not counted against the student.
    Unclear,
}

#[derive(Debug, Serialize)]
pub(crate) struct Verdict {
    pub outcome: Outcome,
    /// This is empty if the outcome needs no explaining.
    pub reason: String,
}

impl Verdict {
    fn plain(outcome: Outcome) -> Self {
        Self::because(outcome, String::new())
    }

    fn because(outcome: Outcome, reason: String) -> Self {
        Self { outcome, reason }
    }
}

/// What the answers depend on, without a sheet's word on what to write.
pub(crate) fn conventions(stage: &Stage) -> String {
    instructions::algorithm_and_conventions(stage)
}

/// The question about the next step, or `None` once the search is over.
pub(crate) fn ask(stage: &Stage) -> Option<Question> {
    let trace = stage.trace;
    let next_step = stage.step + 1;
    if next_step > trace.last_step() {
        return None;
    }
    let (event, call) = trace.event(next_step);
    let has_just_cut = stage.step > 0 && trace.event(stage.step).0 == Event::Cut;

    let mut asker = Asker {
        stage,
        lang: stage.view.lang,
        narrator: Narrator::new(stage),
        next_step,
    };
    let question = match event {
        Event::Received => asker.new_v(call),
        Event::Chosen => match trace.best_child(call) {
            Some(best) => asker.chosen_move(call, best),
            None => asker.returned_value(call),
        },
        Event::Returned if has_just_cut => asker.returned_value(call),
        _ if stage.step == 0 => asker.first_call(call),
        _ => asker.next_action(event, call),
    };
    Some(question)
}

/// Words each kind of question.
struct Asker<'a> {
    stage: &'a Stage<'a>,
    lang: Lang,
    narrator: Narrator<'a>,
    next_step: u32,
}

impl Asker<'_> {
    /// Asks what v becomes when the value of `call` rises to its caller.
    fn new_v(&mut self, call: NodeIndex) -> Question {
        let stage = self.stage;
        let caller = stage.trace.running(self.next_step);
        let child = stage.nodes.mention(&self.narrator.node(call));
        let parent = stage.nodes.mention(&self.narrator.node(caller));

        let hint = if stage.lesson.viewpoint(call) == stage.lesson.viewpoint(caller) {
            self.lang.hint_v(parent.of())
        } else {
            self.lang.hint_v_negated(&child, parent.of())
        };
        self.about_v(self.lang.ask_v(child.of(), &parent, parent.at()), hint)
    }

    fn returned_value(&mut self, call: NodeIndex) -> Question {
        let call_text = self.stage.call_text(&self.narrator.node(call));
        self.about_v(self.lang.ask_returned(call_text), self.lang.hint_returned())
    }

    /// A question whose answer is the running call's v at the next step.
    fn about_v(&self, text: String, hint: String) -> Question {
        let trace = self.stage.trace;
        let viewpoint = self.stage.lesson.viewpoint(trace.running(self.next_step));
        let v = viewpoint.signed(trace.locals_at(self.next_step).v);
        Question {
            text,
            choices: Vec::new(),
            hint,
            answer: Answer::Number(v),
        }
    }

    fn chosen_move(&mut self, call: NodeIndex, best: NodeIndex) -> Question {
        let root = self.narrator.node(call);
        let mut choices = Vec::new();
        for child in self.children(&root) {
            choices.push(Choice::new(child.id, self.narrator.move_text(&child)));
        }
        Question {
            text: self.lang.ask_move(),
            choices,
            hint: self.lang.hint_move(),
            answer: Answer::Key(self.narrator.node(best).id.to_string()),
        }
    }

    /// Offers each player's function. If they share one, as in negamax, it is the only choice.
    fn first_call(&mut self, call: NodeIndex) -> Question {
        let mut root = self.narrator.node(call);
        let right = self.stage.call_text(&root);
        root.player = root.player.opponent();
        let wrong = self.stage.call_text(&root);

        let mut choices = vec![
            Choice::new(&right, right.clone()),
            Choice::new(&wrong, wrong.clone()),
        ];
        choices.sort();
        choices.dedup();
        Question {
            text: self.lang.ask_first(),
            choices,
            hint: self.lang.hint_first(),
            answer: Answer::Key(right),
        }
    }

    /// Asks whether the running call searches a move, cuts, or returns.
    fn next_action(&mut self, event: Event, call: NodeIndex) -> Question {
        let stage = self.stage;
        let lang = self.lang;
        let current = self.narrator.node(stage.trace.running(stage.step));
        let mention = stage.nodes.mention(&current);

        let mut choices = Vec::new();
        for child in self.children(&current) {
            if !self.is_already_called(&child) {
                let text = lang.choice_search(stage.nodes.mention(&child));
                choices.push(Choice::new(child.id, text));
            }
        }
        if stage.search.can_cut() {
            choices.push(Choice::new(CUT_KEY, lang.choice_cut()));
        }
        choices.push(Choice::new(
            RETURN_KEY,
            lang.choice_return(mention.opening()),
        ));

        let key = match event {
            Event::Cut => CUT_KEY.to_owned(),
            Event::Returned => RETURN_KEY.to_owned(),
            _ => self.narrator.node(call).id.to_string(),
        };
        Question {
            text: lang.ask_next(mention.at()),
            choices,
            hint: lang.hint_next(),
            answer: Answer::Key(key),
        }
    }

    fn is_already_called(&self, node: &Node) -> bool {
        node.call()
            .is_some_and(|call| self.stage.trace.call(call).called_at < self.next_step)
    }

    /// A node's children, in the order that they are written.
    fn children(&self, node: &Node) -> Vec<Node> {
        let nodes = self.stage.nodes;
        let children = nodes.children(node);
        let child_at = |place| nodes.child(node, &children, place);
        children.as_written().into_iter().map(child_at).collect()
    }
}

/// Judges an answer to the question that [`ask`] gives. It is `None` once the search is over.
pub(crate) fn judge_guess(stage: &Stage, guess: &str) -> Option<Verdict> {
    let question = ask(stage)?;
    let mut verdict = match &question.answer {
        Answer::Key(key) => judge_choice(stage, guess, key),
        Answer::Number(expected) => judge_number(stage, guess, *expected),
    };
    if verdict.outcome == Outcome::Wrong && verdict.reason.is_empty() {
        verdict.reason = question.hint;
    }
    Some(verdict)
}

fn judge_choice(stage: &Stage, guess: &str, right_key: &str) -> Verdict {
    let lang = stage.view.lang;
    if guess == right_key {
        Verdict::plain(Outcome::Right)
    } else if right_key == RETURN_KEY {
        Verdict::because(Outcome::Unclear, lang.nothing_left_to_cut())
    } else if guess == RETURN_KEY {
        Verdict::because(Outcome::Wrong, lang.moves_are_left())
    } else {
        let reason = reasons::against_action(stage, guess == CUT_KEY);
        Verdict::because(Outcome::Wrong, reason.unwrap_or_default())
    }
}

fn judge_number(stage: &Stage, guess: &str, expected: Value) -> Verdict {
    let lang = stage.view.lang;
    let is_fair = |sign| is_fair_sign_for_v(stage, expected, sign);
    match judge(guess, expected, is_fair, lang) {
        Judgement::Right => Verdict::plain(Outcome::Right),
        Judgement::Unclear(advice) => Verdict::because(Outcome::Unclear, advice),
        Judgement::Wrong if judge(guess, expected, |_| true, lang) == Judgement::Right => {
            Verdict::because(Outcome::Wrong, lang.only_the_sign_is_wrong())
        }
        Judgement::Wrong => Verdict::because(
            Outcome::Wrong,
            reasons::against_number(stage).unwrap_or_default(),
        ),
    }
}

/// Whether `sign` may stand before the v of the next step. Any sign will do that a filled-in sheet
/// could have before that number. While the call is still receiving values, its v is also equal to
/// itself, and is a bound on what its player gets.
fn is_fair_sign_for_v(stage: &Stage, v: Value, sign: Bound) -> bool {
    let trace = stage.trace;
    let next_step = stage.step + 1;
    let call = trace.running(next_step);

    let player = trace.player(call);
    let running_bound = if player == Player::Chance {
        Bound::Exact
    } else if player == stage.lesson.viewpoint(call) {
        Bound::Lower
    } else {
        Bound::Upper
    };
    let (event, _) = trace.event(next_step);
    if event == Event::Received && (sign == Bound::Exact || sign == running_bound) {
        return true;
    }
    stage.shown_label(call).value == v && is_fair_sign(stage, call, sign)
}
