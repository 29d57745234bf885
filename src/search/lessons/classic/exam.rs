//! What an exam says of a classic search.

use super::variant::Routine;
use super::{Classic, bounded};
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
    let lang = search.lang;
    let title = if search.prunes {
        lang.exam_title_pruning()
    } else {
        lang.exam_title_plain()
    };
    let algorithm = match (search.negates, search.prunes) {
        (false, false) => "minimax".to_owned(),
        (false, true) => lang.algorithm_alpha_beta(),
        (true, false) => "negamax".to_owned(),
        (true, true) => lang.algorithm_negamax_pruning(),
    };
    Exam {
        title,
        algorithm,
        rules: rules(search, has_chance),
    }
}

/// A sentence for each convention that the answers depend on.
fn rules(search: &Classic, has_chance: bool) -> Vec<String> {
    let lang = search.lang;
    let mut rules = Vec::new();
    if search.negates {
        rules.push(lang.do_negate());
    }
    if has_chance && search.prunes && search.conventions.bounds.is_none() {
        rules.push(lang.do_average_full_window());
    } else if has_chance {
        rules.push(lang.do_average());
    }
    rules.extend(bounded::rules(search, has_chance));
    if search.prunes {
        rules.push(cut_rule(search));
        if search.conventions.fail == Fail::Hard {
            rules.push(lang.do_fail_hard());
        } else {
            rules.push(lang.do_fail_soft());
        }
    }
    rules
}

fn cut_rule(search: &Classic) -> String {
    let lang = search.lang;
    let at_max = search.cut_test(Routine::Max).join(" ");
    let at_min = search.cut_test(Routine::Min).join(" ");
    match search.conventions.update {
        Update::Before => lang.do_update_then_cut(at_max),
        Update::After if search.negates => lang.do_cut(at_max),
        Update::After => lang.do_cut(lang.cut_tests(at_max, at_min)),
    }
}
