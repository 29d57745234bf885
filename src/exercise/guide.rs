//! The guided exercise: at the stage's step, what happens next?

mod words;

use serde::Serialize;

use super::grade::claim::{Judgement, is_fair_sign, judge};
use super::instructions;
use crate::game::Player;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::Node;
use crate::trace::{Bound, Event};
use crate::value::Value;

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    pub text: String,
    /// Each as its key and its text. Empty when the answer is a value to type.
    pub choices: Vec<(String, String)>,
    pub hint: String,
    #[serde(skip)]
    pub answer: Answer,
}

#[derive(Debug)]
pub(crate) enum Answer {
    Key(String),
    Number(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Right,
    Wrong,
    /// Not counted against the student.
    Unclear,
}

#[derive(Debug, Serialize)]
pub(crate) struct Verdict {
    pub outcome: Outcome,
    pub reason: String,
}

/// What the answers depend on, without a sheet's word on what to write.
pub(crate) fn conventions(stage: &Stage) -> String {
    instructions::conventions_alone(stage)
}

/// `None` once the search is over.
pub(crate) fn ask(stage: &Stage) -> Option<Question> {
    let (trace, lang, next) = (stage.trace, stage.view.lang, stage.step + 1);
    let (event, call) = (next <= trace.last_step()).then(|| trace.event(next))?;
    let mut narrator = Narrator::new(stage);
    let subject = narrator.node(call);
    let children = |node: &Node| {
        let children = stage.nodes.children(node);
        children
            .as_written()
            .into_iter()
            .map(|place| stage.nodes.child(node, &children, place))
            .collect::<Vec<Node>>()
    };
    let choose =
        |text: String, choices: Vec<(String, String)>, hint: String, key: String| Question {
            text,
            choices,
            hint,
            answer: Answer::Key(key),
        };
    let number = |text: String, hint: String| {
        let v = stage
            .lesson
            .viewpoint(trace.running(next))
            .signed(trace.locals_at(next).v);
        Question {
            text,
            choices: Vec::new(),
            hint,
            answer: Answer::Number(v),
        }
    };
    let has_just_cut = stage.step > 0 && trace.event(stage.step).0 == Event::Cut;
    Some(match event {
        Event::Received => {
            let [child, parent] = [&subject, &narrator.node(trace.running(next))]
                .map(|node| stage.nodes.mention(node));
            let is_negated =
                stage.lesson.viewpoint(call) != stage.lesson.viewpoint(trace.running(next));
            let hint = if is_negated {
                lang.hint_v_negated(&child, parent.of())
            } else {
                lang.hint_v(parent.of())
            };
            number(lang.ask_v(child.of(), &parent, parent.at()), hint)
        }
        Event::Chosen if trace.best_child(call).is_some() => {
            let choices = children(&subject)
                .iter()
                .map(|child| (child.id.to_string(), narrator.move_text(child)))
                .collect();
            choose(
                lang.ask_move(),
                choices,
                lang.hint_move(),
                narrator.node(trace.best_child(call)?).id.to_string(),
            )
        }
        Event::Chosen => number(
            lang.ask_returned(stage.call_text(&subject)),
            lang.hint_returned(),
        ),
        Event::Returned if has_just_cut => number(
            lang.ask_returned(stage.call_text(&subject)),
            lang.hint_returned(),
        ),
        _ if stage.step == 0 => {
            let other = Node {
                player: subject.player.opponent(),
                ..subject.clone()
            };
            let mut choices: Vec<(String, String)> = [&subject, &other]
                .map(|node| (stage.call_text(node), stage.call_text(node)))
                .into();
            choices.sort();
            choices.dedup();
            choose(
                lang.ask_first(),
                choices,
                lang.hint_first(),
                stage.call_text(&subject),
            )
        }
        _ => {
            let current = narrator.node(trace.running(stage.step));
            let is_to_come = |child: &&Node| {
                child
                    .call()
                    .is_none_or(|call| trace.call(call).called_at >= next)
            };
            let mut choices: Vec<_> = children(&current)
                .iter()
                .filter(is_to_come)
                .map(|child| {
                    (
                        child.id.to_string(),
                        lang.choice_search(stage.nodes.mention(child)),
                    )
                })
                .collect();
            choices.extend(
                stage
                    .search
                    .can_cut()
                    .then(|| ("cut".to_owned(), lang.choice_cut())),
            );
            choices.push((
                "return".to_owned(),
                lang.choice_return(stage.nodes.mention(&current).opening()),
            ));
            let key = match event {
                Event::Cut => "cut".to_owned(),
                Event::Returned => "return".to_owned(),
                _ => subject.id.to_string(),
            };
            choose(
                lang.ask_next(stage.nodes.mention(&current).at()),
                choices,
                lang.hint_next(),
                key,
            )
        }
    })
}

/// `None` once the search is over.
pub(crate) fn judge_guess(stage: &Stage, guess: &str) -> Option<Verdict> {
    let lang = stage.view.lang;
    let (outcome, reason) = match ask(stage)?.answer {
        Answer::Key(key) if key == guess => (Outcome::Right, String::new()),
        Answer::Key(key) if key == "return" => (Outcome::Unclear, lang.nothing_left_to_cut()),
        Answer::Key(_) if guess == "return" => (Outcome::Wrong, lang.moves_are_left()),
        Answer::Key(_) => (Outcome::Wrong, String::new()),
        Answer::Number(expected) => {
            match judge(guess, expected, |sign| is_fair(stage, expected, sign), lang) {
                Judgement::Right => (Outcome::Right, String::new()),
                Judgement::Wrong => (Outcome::Wrong, String::new()),
                Judgement::Unclear(advice) => (Outcome::Unclear, advice),
            }
        }
    };
    Some(Verdict { outcome, reason })
}

/// Whatever Fill in takes for this number. A running v is also equal to itself, and a bound on what its player gets.
fn is_fair(stage: &Stage, number: Value, sign: Bound) -> bool {
    let (trace, next) = (stage.trace, stage.step + 1);
    let call = trace.running(next);
    let own_bound = match trace.player(call) {
        Player::Chance => Bound::Exact,
        player if player == stage.lesson.viewpoint(call) => Bound::Lower,
        _ => Bound::Upper,
    };
    let is_running = trace.event(next).0 == Event::Received;
    (is_running && [Bound::Exact, own_bound].contains(&sign))
        || (stage.shown_label(call).value == number && is_fair_sign(stage, call, sign))
}
