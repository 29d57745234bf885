//! What a teacher should know of an exam that was written all the same.

use crate::exercise::sheet::{Exam, Problem};
use crate::lang::{Lang, Message, Notices, phrases};
use crate::render;

phrases! {
    about_exercise(name, remark)
        = "{name}: {remark}"
        | "{name}\u{a0}: {remark}";
    key_has_only_results()
        = "the key gives the solved figure, but no answer of yours to your question; add one with \
           `answer` in a sheet file, or --answer"
        | "le corrigé donne la figure résolue, mais pas votre réponse à votre question ; \
           ajoutez-la avec `answer` dans une feuille, ou --answer";
    key_has_no_answer()
        = "the key does not answer your question; add `answer`"
        | "le corrigé ne répond pas à votre question ; ajoutez `answer`";
}

/// Each has the name of its exercise. What holds for every variant is said once.
pub(super) fn of(exam: &Exam) -> Notices {
    let mut notices = Notices::new();
    for problem in &exam.problems[..exam.exercises] {
        for mut remark in of_problem(problem, exam.lang) {
            if let Some(name) = exam.exercise_name(problem) {
                remark.text = exam.lang.about_exercise(name, &remark.text);
            }
            notices.push(remark);
        }
    }
    notices
}

fn of_problem(problem: &Problem, lang: Lang) -> Notices {
    let mut notices = Notices::new();
    // There can be no doubt about how a generated tree is read.
    if let Some(search) = problem.search()
        && !problem.is_generated
    {
        notices.extend(render::doubts(search, lang));
    }
    if problem.prompt.has_question() && !problem.prompt.has_answer() {
        notices.push(if problem.has_drawing() {
            Message::note(lang.key_has_only_results())
        } else {
            Message::warning(lang.key_has_no_answer())
        });
    }
    notices
}
