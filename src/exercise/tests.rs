use std::collections::BTreeMap;

use proptest::prelude::*;

use super::grade::{Answers, Field, grade, hint};
use super::guide::{self, Outcome};
use crate::game::Tree;
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::node::{Kind, Node};
use crate::scene::{Purpose, Stage, View};
use crate::search::{Algorithm, Search};
use crate::testing::{TEXTBOOK, problems, searched, seeded};
use crate::trace::Event;
use crate::value::Value;

// The ids of the inner nodes of the textbook's tree.
const ROOT: u32 = 0;
const B: u32 = 1;
const C: u32 = 5;
const D: u32 = 9;

/// No node of a random tree has this value.
const WRONG_NUMBER: &str = "77";

/// Runs `check` on the stage of an exercise, at a step or else at the end.
fn with_stage<T>(search: &Search, step: Option<u32>, check: impl FnOnce(&Stage) -> T) -> T {
    let view = View {
        step,
        ..View::default().for_exercise()
    };
    check(&super::stage(search, &view, Purpose::Exercise).unwrap())
}

fn with_sheet(tree: &str, algorithm: Algorithm, check: impl FnOnce(&Stage)) {
    with_stage(&searched(tree, algorithm), None, check);
}

/// The answers as a student would copy them from the solved figure.
fn key(stage: &Stage) -> Answers {
    let mut key = Answers::default();
    stage.for_each(&mut |drawn| {
        let id = drawn.node.id;
        let look = NodeLook::at(stage, drawn, stage.step);
        let note_after = |lead: &str| look.notes.iter().find(|note| note.lead == lead);
        if drawn.node.kind == Kind::Inner {
            key.values.insert(id, look.value.clone());
        }
        if let Some(alpha) = note_after("α = ") {
            key.alphas.insert(id, alpha.text.clone());
        }
        if let Some(beta) = note_after("β = ") {
            key.betas.insert(id, beta.text.clone());
        }

        let edge = EdgeLook::at(stage, drawn.node, stage.step);
        if edge.is_cut {
            key.cuts.insert(id);
        }
        if edge.is_best && drawn.level == 1 {
            key.choice.get_or_insert(id);
        }
    });
    key
}

/// The node and the field of each mistake.
fn mistakes(stage: &Stage, answers: &Answers) -> Vec<(u32, Field)> {
    let report = grade(stage, answers);
    let mistakes = report.mistakes.iter();
    mistakes
        .map(|mistake| (mistake.node, mistake.field))
        .collect()
}

/// Answers that are blank but for one value.
fn only_value(node: u32, text: &str) -> Answers {
    let mut answers = Answers::default();
    answers.values.insert(node, text.to_owned());
    answers
}

fn only_alpha(node: u32, text: &str) -> Answers {
    let mut answers = Answers::default();
    answers.alphas.insert(node, text.to_owned());
    answers
}

fn is_right(stage: &Stage, guess: &str) -> bool {
    guide::judge_guess(stage, guess).unwrap().outcome == Outcome::Right
}

fn check_changes_to_boxes(stage: &Stage, key: &Answers, node: &Node) {
    let id = node.id;
    for field in [Field::Value, Field::Alpha, Field::Beta] {
        let mut changed = key.clone();
        let boxes = match field {
            Field::Alpha => &mut changed.alphas,
            Field::Beta => &mut changed.betas,
            _ => &mut changed.values,
        };
        boxes.insert(id, WRONG_NUMBER.to_owned());
        assert_eq!(mistakes(stage, &changed), [(id, field)]);
    }

    let mut with_blank = key.clone();
    with_blank.values.remove(&id);
    let report = grade(stage, &with_blank);
    assert!(report.mistakes.is_empty());
    assert_eq!(report.is_finished, node.call().is_none());
}

fn check_change_to_edge(stage: &Stage, key: &Answers, node: &Node) {
    let mut changed = key.clone();
    if node.is_cut() {
        changed.cuts.remove(&node.id);
        assert_eq!(mistakes(stage, &changed), [(node.id, Field::MissingCut)]);
    } else if node.call().is_some() && node.id != ROOT {
        changed.cuts.insert(node.id);
        assert_eq!(mistakes(stage, &changed), [(node.id, Field::WrongCut)]);
    }
}

fn check_key_and_its_changes(stage: &Stage) {
    let key = key(stage);
    assert_eq!(mistakes(stage, &key), []);

    stage.for_each(&mut |drawn| {
        let node = drawn.node;
        if node.kind == Kind::Inner {
            check_changes_to_boxes(stage, &key, node);
        }
        check_change_to_edge(stage, &key, node);
        if drawn.level == 1 && key.choice.is_some_and(|best| best != node.id) {
            let mut changed = key.clone();
            changed.choice = Some(node.id);
            assert_eq!(mistakes(stage, &changed), [(ROOT, Field::Choice)]);
        }
    });
}

/// The keys of the nodes that the next step's picture points to, whatever the guide believes.
fn keys_shown_next(stage: &Stage) -> Vec<String> {
    let next = stage.step + 1;
    let (_, call) = stage.trace.event(next);
    let mut keys = Vec::new();
    stage.for_each(&mut |drawn| {
        let node = drawn.node;
        let is_called = NodeLook::at(stage, drawn, next).is_active && node.call() == Some(call);
        let is_chosen = EdgeLook::at(stage, node, next).is_best && drawn.level == 1;
        if !is_called && !is_chosen {
            return;
        }
        if stage.step == 0 {
            keys.push(stage.call_text(node));
        } else {
            keys.push(node.id.to_string());
        }
    });
    keys
}

fn check_guided_question(stage: &Stage) {
    let next = stage.step + 1;
    let question = guide::ask(stage).unwrap();
    if question.choices.is_empty() {
        let (_, v) = &stage.lesson.variables(next)[0];
        assert!(is_right(stage, v));
        assert!(!is_right(stage, WRONG_NUMBER));
        return;
    }

    let keys = question.choices.into_iter().map(|choice| choice.key);
    let accepted: Vec<String> = keys.filter(|key| is_right(stage, key)).collect();
    match stage.trace.event(next) {
        (Event::Cut, _) => assert_eq!(accepted, ["cut"]),
        (Event::Returned, _) => assert_eq!(accepted, ["return"]),
        _ => assert_eq!(accepted, keys_shown_next(stage)),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_key_gets_full_marks_and_no_single_change_to_it_does(
        (tree, options) in problems(false),
    ) {
        let search = Search::run(tree, &options).unwrap();
        with_stage(&search, None, check_key_and_its_changes);
    }

    #[test]
    fn a_guided_question_has_exactly_one_right_answer(
        (tree, options) in problems(false),
        share in 0.0..1.0,
    ) {
        let search = Search::run(tree, &options).unwrap();
        let step = (f64::from(search.trace().last_step()) * share) as u32;
        with_stage(&search, Some(step), check_guided_question);
    }
}

#[test]
fn a_choice_reaches_the_page_as_its_key_and_its_text() {
    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let question = with_stage(&search, Some(1), guide::ask).unwrap();
    let json = serde_json::to_value(question).unwrap();
    assert_eq!(
        json["choices"][3],
        serde_json::json!(["cut", "Cut the remaining moves"])
    );
}

#[test]
fn every_right_way_to_write_a_value_is_accepted_and_no_false_one() {
    with_sheet(TEXTBOOK, Algorithm::AlphaBeta, |stage| {
        let is_accepted = |node: u32, text: &str| {
            let mut answers = key(stage);
            answers.alphas.clear();
            answers.betas.clear();
            answers.values.insert(node, text.to_owned());
            mistakes(stage, &answers).is_empty()
        };
        for text in ["2", "≤2", "<= 2", "2,0", "+2"] {
            assert!(is_accepted(C, text), "{text}");
        }
        for text in ["2", "=2", "≤2"] {
            assert!(is_accepted(D, text), "{text}");
        }
        for text in ["≥2", "=2", "≤3", "<2", "two"] {
            assert!(!is_accepted(C, text), "{text}");
        }
        assert!(!is_accepted(D, "≥2"));
        assert!(!is_accepted(B, "≤3"));
    });
}

#[test]
fn a_cut_may_be_marked_on_its_top_edge_or_on_all_the_edges_below() {
    // Node 3 is the leaf 2. Node 4 is pruned, with its leaves 5 and 6.
    with_sheet("[5, [2, [7, 8]]]", Algorithm::AlphaBeta, |stage| {
        let with_cuts = |cuts: &[u32]| {
            let mut answers = key(stage);
            answers.cuts = cuts.iter().copied().collect();
            mistakes(stage, &answers)
        };
        assert_eq!(with_cuts(&[4]), []);
        assert_eq!(with_cuts(&[5, 6]), []);
        assert_eq!(with_cuts(&[4, 5, 6]), []);
        assert_eq!(with_cuts(&[5]), [(4, Field::MissingCut)]);
        assert_eq!(
            with_cuts(&[3]),
            [(3, Field::WrongCut), (4, Field::MissingCut)]
        );
    });
}

#[test]
fn another_like_this_keeps_the_shape_and_changes_the_leaves() {
    let shape = |tree: &Tree| -> Vec<u32> { tree.nodes.iter().map(|node| node.end).collect() };
    let values =
        |tree: &Tree| -> Vec<Option<Value>> { tree.nodes.iter().map(|node| node.value).collect() };

    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let model = search.tree().unwrap();
    let other = super::another_like(&search, 5).unwrap();
    assert_eq!(shape(model), shape(&other));
    assert_ne!(values(model), values(&other));

    let other_search = Search::run(other, &search.options).unwrap();
    assert!(other_search.trace().stats().cutoffs >= 1);
}

#[test]
fn an_early_check_says_nothing_of_what_is_not_filled_in() {
    with_sheet(TEXTBOOK, Algorithm::AlphaBeta, |stage| {
        for answers in [
            Answers::default(),
            only_value(B, "3"),
            only_value(ROOT, "3"),
            only_value(C, "2"),
        ] {
            let report = grade(stage, &answers);
            assert!(report.mistakes.is_empty(), "{report:?}");
            assert!(!report.is_finished, "{report:?}");
        }
        assert_eq!(mistakes(stage, &only_value(B, "4")), [(B, Field::Value)]);

        let values = [(ROOT, "3"), (B, "3"), (C, "2"), (D, "2")];
        let all_values = Answers {
            values: BTreeMap::from(values.map(|(node, text)| (node, text.to_owned()))),
            ..Answers::default()
        };
        let missing_cuts = [(7, Field::MissingCut), (8, Field::MissingCut)];
        assert_eq!(mistakes(stage, &all_values), missing_cuts);
    });
}

/// The outcome for answers that have just one box filled in.
fn outcome_of_box(stage: &Stage, answers: &Answers) -> Outcome {
    match &grade(stage, answers).mistakes[..] {
        [] => Outcome::Right,
        [mistake] if mistake.is_unreadable => Outcome::Unclear,
        [_] => Outcome::Wrong,
        several => panic!("one box gave several mistakes: {several:?}"),
    }
}

#[test]
fn a_rounded_answer_is_right_and_an_unreadable_one_is_no_mistake() {
    with_sheet("(chance 1 3 4)", Algorithm::Minimax, |stage| {
        let outcome = |text| outcome_of_box(stage, &only_value(ROOT, text));
        for text in [
            "8/3", "2.67", "2,67", "2.66", "2.667", "2,667", "≈2.67", "=2.6667",
        ] {
            assert_eq!(outcome(text), Outcome::Right, "{text}");
        }
        for text in ["2.7", "huit", "2..6", "2,500"] {
            assert_eq!(outcome(text), Outcome::Unclear, "{text}");
        }
        for text in ["2.68", "2.65", "3", "2.5", "-2.67"] {
            assert_eq!(outcome(text), Outcome::Wrong, "{text}");
        }
    });
    with_sheet(TEXTBOOK, Algorithm::AlphaBeta, |stage| {
        let outcome = |answers| outcome_of_box(stage, &answers);
        assert_eq!(outcome(only_alpha(B, "-oo")), Outcome::Right);
        assert_eq!(outcome(only_alpha(B, "low")), Outcome::Unclear);
        assert_eq!(outcome(only_value(B, "3.01")), Outcome::Wrong);
    });
}

#[test]
fn the_negamax_hint_says_to_negate_a_leaf_only_where_that_is_right() {
    for (tree, must_negate) in [("[[1, 2], [3, 4]]", true), ("[min [1, 2], [3, 4]]", false)] {
        with_sheet(tree, Algorithm::Negamax, |stage| {
            let (node, text) = hint(stage, &Answers::default());
            assert_eq!(node, Some(1));
            assert_eq!(text.contains("as it is"), !must_negate, "{text}");
        });
    }
}

#[test]
fn guided_takes_true_signs_and_does_not_count_what_is_no_mistake() {
    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let outcome = |step: u32, guess: &str| {
        let verdict = with_stage(&search, Some(step), |stage| {
            guide::judge_guess(stage, guess)
        });
        verdict.unwrap().outcome
    };
    // D receives 14 at step 19, and 2, which passes the cut test, at step 23.
    for guess in ["14", "=14", "<=14"] {
        assert_eq!(outcome(18, guess), Outcome::Right, "{guess}");
    }
    for guess in [">=14", "5"] {
        assert_eq!(outcome(18, guess), Outcome::Wrong, "{guess}");
    }
    for step in [18, 23] {
        assert_eq!(outcome(step, "cut"), Outcome::Unclear, "{step}");
    }
}
