use proptest::prelude::*;

use super::grade::{Answers, Field, grade};
use super::guide::{self, Outcome};
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::node::Kind;
use crate::scene::{Purpose, Stage, View};
use crate::search::{Algorithm, Search};
use crate::testing::{TEXTBOOK, problems, searched, seeded};
use crate::trace::Event;
use crate::value::Value;

/// The answers as a student would copy them from the solved figure.
fn key(stage: &Stage) -> Answers {
    let mut key = Answers::default();
    stage.for_each(&mut |drawn| {
        let (id, look, edge) = (
            drawn.node.id,
            NodeLook::at(stage, drawn, stage.step),
            EdgeLook::at(stage, drawn.node, stage.step),
        );
        if drawn.node.kind == Kind::Inner {
            key.values.insert(id, look.value);
        }
        key.alphas.extend(
            look.notes
                .iter()
                .find(|note| note.lead == "α = ")
                .map(|note| (id, note.text.clone())),
        );
        key.betas.extend(
            look.notes
                .iter()
                .find(|note| note.lead == "β = ")
                .map(|note| (id, note.text.clone())),
        );
        key.cuts.extend(edge.is_cut.then_some(id));
        key.choice = key
            .choice
            .or((edge.is_best && drawn.level == 1).then_some(id));
    });
    key
}

fn faults(stage: &Stage, answers: &Answers) -> Vec<(u32, Field)> {
    grade(stage, answers)
        .mistakes
        .iter()
        .map(|mistake| (mistake.node, mistake.field))
        .collect()
}

fn is_right(stage: &Stage, guess: &str) -> bool {
    guide::judge_guess(stage, guess).unwrap().outcome == Outcome::Right
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_key_gets_full_marks_and_no_single_change_to_it_does((tree, options) in problems(false)) {
        let (search, view) = (Search::run(tree.clone(), &options).unwrap(), View::default().for_exercise());
        let stage = super::stage(&search, &view, Purpose::Exercise).unwrap();
        let key = key(&stage);
        prop_assert_eq!(faults(&stage, &key), []);
        let changed = |change: &dyn Fn(&mut Answers)| {
            let mut answers = key.clone();
            change(&mut answers);
            faults(&stage, &answers)
        };
        stage.for_each(&mut |drawn| {
            let (node, id) = (drawn.node, drawn.node.id);
            if node.kind == Kind::Inner {
                assert_eq!(changed(&|answers| drop(answers.values.insert(id, "77".into()))), [(id, Field::Value)]);
                assert_eq!(changed(&|answers| drop(answers.alphas.insert(id, "77".into()))), [(id, Field::Alpha)]);
                assert_eq!(changed(&|answers| drop(answers.betas.insert(id, "77".into()))), [(id, Field::Beta)]);
                let mut unfinished = key.clone();
                unfinished.values.remove(&id);
                let report = grade(&stage, &unfinished);
                assert_eq!((report.mistakes.len(), report.is_finished), (0, node.call().is_none()));
            }
            if node.is_cut() {
                assert_eq!(changed(&|answers| answers.cuts.retain(|&cut| cut != id)), [(id, Field::MissingCut)]);
            } else if node.call().is_some() && id > 0 {
                assert_eq!(changed(&|answers| answers.cuts.extend([id])), [(id, Field::WrongCut)]);
            }
            if drawn.level == 1 && key.choice.is_some_and(|best| best != id) {
                assert_eq!(changed(&|answers| answers.choice = Some(id)), [(0, Field::Choice)]);
            }
        });
    }

    #[test]
    fn a_guided_question_has_exactly_one_right_answer((tree, options) in problems(false), share in 0.0..1.0) {
        let search = Search::run(tree, &options).unwrap();
        let view = View { step: Some((f64::from(search.trace().last_step()) * share) as u32), ..View::default().for_exercise() };
        let stage = super::stage(&search, &view, Purpose::Exercise).unwrap();
        let question = guide::ask(&stage).unwrap();
        // What the next step's picture shows is the answer, whatever the guide believes.
        let (next, mut shown) = (stage.step + 1, Vec::new());
        let (event, call) = search.trace().event(next);
        stage.for_each(&mut |drawn| {
            let (look, edge) = (NodeLook::at(&stage, drawn, next), EdgeLook::at(&stage, drawn.node, next));
            if (look.is_active && drawn.node.call() == Some(call)) || (edge.is_best && drawn.level == 1) {
                shown.push(if stage.step == 0 { stage.call_text(drawn.node) } else { drawn.node.id.to_string() });
            }
        });
        let accepted: Vec<&str> = question.choices.iter().map(|(key, _)| key.as_str()).filter(|key| is_right(&stage, key)).collect();
        match event {
            _ if question.choices.is_empty() => {
                let (_, v) = &stage.lesson.variables(next)[0];
                prop_assert!(is_right(&stage, v) && !is_right(&stage, "77"));
            }
            Event::Cut => prop_assert_eq!(accepted, ["cut"]),
            Event::Returned => prop_assert_eq!(accepted, ["return"]),
            _ => prop_assert_eq!(accepted, shown),
        }
    }
}

#[test]
fn every_right_way_to_write_a_value_is_accepted_and_no_false_one() {
    let (search, view) = (
        searched(TEXTBOOK, Algorithm::AlphaBeta),
        View::default().for_exercise(),
    );
    let stage = super::stage(&search, &view, Purpose::Exercise).unwrap();
    let (b, c, d) = (1, 5, 9);
    let right = [
        (c, "2"),
        (c, "≤2"),
        (c, "<= 2"),
        (c, "2,0"),
        (c, "+2"),
        (d, "2"),
        (d, "=2"),
        (d, "≤2"),
    ];
    let wrong = [
        (c, "≥2"),
        (c, "=2"),
        (c, "≤3"),
        (c, "<2"),
        (c, "two"),
        (d, "≥2"),
        (b, "≤3"),
    ];
    for (is_right, (node, text)) in right
        .map(|case| (true, case))
        .into_iter()
        .chain(wrong.map(|case| (false, case)))
    {
        let mut answers = Answers {
            alphas: [].into(),
            betas: [].into(),
            ..key(&stage)
        };
        answers.values.insert(node, text.into());
        assert_eq!(
            faults(&stage, &answers).is_empty(),
            is_right,
            "{text} at {node}"
        );
    }
}

#[test]
fn a_cut_may_be_marked_on_its_top_edge_or_on_all_the_edges_below() {
    let (search, view) = (
        searched("[5, [2, [7, 8]]]", Algorithm::AlphaBeta),
        View::default().for_exercise(),
    );
    let stage = super::stage(&search, &view, Purpose::Exercise).unwrap();
    let with_cuts = |cuts: &[u32]| {
        faults(
            &stage,
            &Answers {
                cuts: cuts.iter().copied().collect(),
                ..key(&stage)
            },
        )
    };
    assert!(
        [&[4][..], &[5, 6], &[4, 5, 6]]
            .into_iter()
            .all(|cuts| with_cuts(cuts).is_empty())
    );
    assert_eq!(with_cuts(&[5]), [(4, Field::MissingCut)]);
    assert_eq!(
        with_cuts(&[3]),
        [(3, Field::WrongCut), (4, Field::MissingCut)]
    );
}

#[test]
fn another_like_this_keeps_the_shape_and_changes_the_leaves() {
    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let (model, other) = (
        search.tree().unwrap(),
        super::another_like(&search, 5).unwrap(),
    );
    let parts = |tree: &crate::Tree| {
        tree.nodes
            .iter()
            .map(|node| (node.end, node.value))
            .collect::<(Vec<u32>, Vec<Option<Value>>)>()
    };
    assert_eq!(parts(model).0, parts(&other).0);
    assert_ne!(parts(model).1, parts(&other).1);
    assert!(
        Search::run(other, &search.options)
            .unwrap()
            .trace()
            .stats()
            .cutoffs
            >= 1
    );
}

fn sheet_of(search: &Search, check: impl Fn(&Stage)) {
    check(&super::stage(search, &View::default().for_exercise(), Purpose::Exercise).unwrap());
}

fn with_value(node: u32, text: &str) -> Answers {
    Answers {
        values: [(node, text.to_owned())].into(),
        ..Answers::default()
    }
}

#[test]
fn an_early_check_says_nothing_of_what_is_not_filled_in() {
    sheet_of(&searched(TEXTBOOK, Algorithm::AlphaBeta), |stage| {
        for answers in [
            Answers::default(),
            with_value(1, "3"),
            with_value(0, "3"),
            with_value(5, "2"),
        ] {
            let report = grade(stage, &answers);
            assert!(
                report.mistakes.is_empty() && !report.is_finished,
                "{report:?}"
            );
        }
        assert_eq!(faults(stage, &with_value(1, "4")), [(1, Field::Value)]);
        let values = [(0, "3"), (1, "3"), (5, "2"), (9, "2")]
            .map(|(node, text)| (node, text.to_owned()))
            .into();
        assert_eq!(
            faults(
                stage,
                &Answers {
                    values,
                    ..Answers::default()
                }
            ),
            [(7, Field::MissingCut), (8, Field::MissingCut)]
        );
    });
}

#[test]
fn a_rounded_answer_is_right_and_an_unreadable_one_is_no_mistake() {
    let unreadable = |stage: &Stage, answers: &Answers| -> Vec<bool> {
        grade(stage, answers)
            .mistakes
            .iter()
            .map(|mistake| mistake.is_unreadable)
            .collect()
    };
    sheet_of(&searched("(chance 1 3 4)", Algorithm::Minimax), |stage| {
        for text in [
            "8/3", "2.67", "2,67", "2.66", "2.667", "2,667", "≈2.67", "=2.6667",
        ] {
            assert_eq!(
                unreadable(stage, &with_value(0, text)),
                [false; 0],
                "{text}"
            );
        }
        for text in ["2.7", "huit", "2..6", "2,500"] {
            assert_eq!(unreadable(stage, &with_value(0, text)), [true], "{text}");
        }
        for text in ["2.68", "2.65", "3", "2.5", "-2.67"] {
            assert_eq!(unreadable(stage, &with_value(0, text)), [false], "{text}");
        }
    });
    sheet_of(&searched(TEXTBOOK, Algorithm::AlphaBeta), |stage| {
        let alpha = |text: &str| Answers {
            alphas: [(1, text.to_owned())].into(),
            ..Answers::default()
        };
        assert_eq!(unreadable(stage, &alpha("-oo")), [false; 0]);
        assert_eq!(unreadable(stage, &alpha("low")), [true]);
        assert_eq!(unreadable(stage, &with_value(1, "3.01")), [false]);
    });
}

#[test]
fn the_negamax_hint_says_to_negate_a_leaf_only_where_that_is_right() {
    for (tree, must_negate) in [("[[1, 2], [3, 4]]", true), ("[min [1, 2], [3, 4]]", false)] {
        sheet_of(&searched(tree, Algorithm::Negamax), |stage| {
            let (node, hint) = super::grade::hint(stage, &Answers::default());
            assert_eq!(
                (node, hint.contains("as it is")),
                (Some(1), !must_negate),
                "{hint}"
            );
        });
    }
}

#[test]
fn guided_takes_true_signs_and_does_not_count_what_is_no_mistake() {
    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let outcome = |step: u32, guess: &str| {
        let view = View {
            step: Some(step),
            ..View::default().for_exercise()
        };
        guide::judge_guess(
            &super::stage(&search, &view, Purpose::Exercise).unwrap(),
            guess,
        )
        .unwrap()
        .outcome
    };
    // D receives 14 at step 19, and 2, which passes the cut test, at step 23.
    assert_eq!(
        ["14", "=14", "<=14"].map(|guess| outcome(18, guess)),
        [Outcome::Right; 3]
    );
    assert_eq!(
        [">=14", "5"].map(|guess| outcome(18, guess)),
        [Outcome::Wrong; 2]
    );
    assert_eq!(
        [18, 23].map(|step| outcome(step, "cut")),
        [Outcome::Unclear; 2]
    );
}
