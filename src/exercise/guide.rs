//! The guided exercise: at the stage's step, what happens next?

mod words;

use serde::Serialize;

use super::grade::read_claim;
use crate::scene::Stage;
use crate::scene::narrate::Narrator;
use crate::scene::node::Node;
use crate::trace::Event;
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

/// `None` once the search is over.
pub(crate) fn ask(stage: &Stage) -> Option<Question> {
    let (trace, lang, next) = (stage.trace, stage.view.lang, stage.step + 1);
    let (event, call) = (next <= trace.last_step()).then(|| trace.event(next))?;
    let mut narrator = Narrator::new(stage);
    let subject = narrator.node(call);
    let children = |node: &Node| {
        let children = stage.nodes.children(node);
        children.as_written().into_iter().map(|place| stage.nodes.child(node, &children, place)).collect::<Vec<Node>>()
    };
    let choose = |text: String, choices: Vec<(String, String)>, hint: String, key: String| Question {
        text,
        choices,
        hint,
        answer: Answer::Key(key),
    };
    let number = |text: String, hint: String| {
        let v = stage.lesson.viewpoint(trace.running(next)).signed(trace.locals_at(next).v);
        Question { text, choices: Vec::new(), hint, answer: Answer::Number(v) }
    };
    let has_just_cut = stage.step > 0 && trace.event(stage.step).0 == Event::Cut;
    Some(match event {
        Event::Received => {
            let parent = narrator.node(trace.running(next)).name;
            number(lang.ask_v(&subject.name, &parent), lang.hint_v(&parent))
        }
        Event::Chosen if trace.best_child(call).is_some() => {
            let choices =
                children(&subject).iter().map(|child| (child.id.to_string(), narrator.move_text(child))).collect();
            choose(lang.ask_move(), choices, lang.hint_move(), narrator.node(trace.best_child(call)?).id.to_string())
        }
        Event::Chosen => number(lang.ask_returned(stage.call_text(&subject)), lang.hint_returned()),
        Event::Returned if has_just_cut => number(lang.ask_returned(stage.call_text(&subject)), lang.hint_returned()),
        _ if stage.step == 0 => {
            let other = Node { player: subject.player.opponent(), ..subject.clone() };
            let mut choices: Vec<(String, String)> =
                [&subject, &other].map(|node| (stage.call_text(node), stage.call_text(node))).into();
            choices.sort();
            choices.dedup();
            choose(lang.ask_first(), choices, lang.hint_first(), stage.call_text(&subject))
        }
        _ => {
            let current = narrator.node(trace.running(stage.step));
            let is_to_come = |child: &&Node| child.call().is_none_or(|call| trace.call(call).called_at >= next);
            let mut choices: Vec<_> = children(&current)
                .iter()
                .filter(is_to_come)
                .map(|child| (child.id.to_string(), lang.choice_search(&child.name)))
                .collect();
            choices.extend(stage.search.can_cut().then(|| ("cut".to_owned(), lang.choice_cut())));
            choices.push(("return".to_owned(), lang.choice_return(&current.name)));
            let key = match event {
                Event::Cut => "cut".to_owned(),
                Event::Returned => "return".to_owned(),
                _ => subject.id.to_string(),
            };
            choose(lang.ask_next(&current.name), choices, lang.hint_next(), key)
        }
    })
}

pub(crate) fn is_right(stage: &Stage, guess: &str) -> bool {
    ask(stage).is_some_and(|question| match question.answer {
        Answer::Key(key) => key == guess,
        Answer::Number(expected) => read_claim(guess).is_some_and(|(bound, value)| {
            let label = || {
                stage
                    .trace
                    .locals_at(stage.step + 1)
                    .label
                    .map(|label| label.seen_by(stage.lesson.viewpoint(stage.trace.running(stage.step + 1))))
            };
            value == expected
                && bound.is_none_or(|bound| label().is_some_and(|label| label.bound == bound && label.value == value))
        }),
    })
}
