//! What an exam says of a classic search.

use super::Classic;
use super::variant::Routine;
use crate::lang::phrases;
use crate::search::lessons::lesson::Exam;
use crate::search::{Fail, Update};

phrases! {
    do_update_then_cut(test)
        = "After each child, update α or β, then prune the remaining moves as soon as {test}."
        | "Après chaque enfant, mettez à jour α ou β, puis élaguez les coups restants dès que \
           {test}.";
}

pub(super) fn describe(search: &Classic, has_chance: bool) -> Exam {
    let Classic {
        lang,
        prunes,
        negates,
        ..
    } = *search;
    let algorithm = match (negates, prunes) {
        (false, false) => "minimax".to_owned(),
        (false, true) => lang.algorithm_alpha_beta(),
        (true, false) => "negamax".to_owned(),
        (true, true) => lang.algorithm_negamax_pruning(),
    };
    let mut rules = Vec::new();
    if negates {
        rules.push(lang.do_negate());
    }
    if has_chance {
        rules.push(if prunes {
            lang.do_average_full_window()
        } else {
            lang.do_average()
        });
    }
    if prunes {
        let [at_max, at_min] =
            [Routine::Max, Routine::Min].map(|routine| search.cut_test(routine).join(" "));
        rules.push(match search.conventions.update {
            Update::Before => lang.do_update_then_cut(at_max),
            Update::After => lang.do_cut(if negates {
                at_max
            } else {
                lang.cut_tests(at_max, at_min)
            }),
        });
        rules.push(if search.conventions.fail == Fail::Hard {
            lang.do_fail_hard()
        } else {
            lang.do_fail_soft()
        });
    }
    Exam {
        title: if prunes {
            lang.exam_title_pruning()
        } else {
            lang.exam_title_plain()
        },
        algorithm,
        rules,
    }
}
