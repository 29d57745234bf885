//! The pseudocode of maxⁿ.

use super::variant::MaxN;
use crate::lang::phrases;
use crate::search::Order;
use crate::search::lessons::lesson::{Function, Line};

// The keys of the two functions.
pub(super) const DECISION: &str = "decision";
pub(super) const VALUE: &str = "maxn";

// The roles of the lines that a step can point at.
pub(super) const HEADER: &str = "header";
pub(super) const UTILITY: &str = "utility";
pub(super) const START: &str = "start";
pub(super) const RECURSE: &str = "recurse";
pub(super) const COMPARE: &str = "compare";
pub(super) const KEEP: &str = "keep";
pub(super) const RETURN: &str = "return";

phrases! {
    code_decision_maxn()
        = "MAXN-DECISION"
        | "DECISION-MAXN";
    code_maxn()
        = "MAXN-VALUE"
        | "VALEUR-MAXN";
    code_mover()
        = "PLAYER"
        | "JOUEUR";
    code_nothing()
        = "none"
        | "rien";
    code_is_better()
        = "v = none *or* u[j] > v[j]"
        | "v = rien *ou* u[j] > v[j]";
    note_vector()
        = "u[j]: player j’s utility in u"
        | "u[j] : l’utilité du joueur j dans u";
}

pub(super) fn functions(search: &MaxN) -> Vec<Function> {
    vec![decision(search), value(search)]
}

fn decision(search: &MaxN) -> Function {
    let lang = search.lang;
    let name = search.code_lang.code_decision_maxn();
    let state = lang.code_state();
    let first_call = format!("v ← {}({state})", search.code_lang.code_maxn());
    Function {
        key: DECISION,
        lines: vec![
            Line::new(HEADER, 0, lang.code_header(&name, state)),
            Line::new(RECURSE, 1, first_call),
            Line::new(RETURN, 1, lang.code_return(lang.code_choose())),
        ],
        name,
    }
}

fn value(search: &MaxN) -> Function {
    let MaxN {
        lang, code_lang, ..
    } = *search;
    let name = code_lang.code_maxn();
    let of_state = |function: String| format!("{function}({})", lang.code_state());
    let utility = of_state(code_lang.code_utility());
    let successors = of_state(code_lang.code_successors());

    let mut lines = vec![
        Line::new(HEADER, 0, lang.code_header(&name, lang.code_state())),
        Line::new("test", 1, lang.code_if(of_state(code_lang.code_terminal()))),
        Line::new(UTILITY, 2, lang.code_return(utility)),
        Line::new(
            START,
            1,
            format!("j ← {}", of_state(code_lang.code_mover())),
        ),
        Line::new(START, 1, format!("v ← {}", lang.code_nothing())),
        Line::new("loop", 1, lang.code_loop(successors)),
    ];
    if search.order == Order::Reverse {
        lines.push(Line::comment(2, lang.note_reverse()));
    }
    lines.extend([
        Line::new(RECURSE, 2, format!("u ← {name}(s)")),
        Line::new(COMPARE, 2, lang.code_if(lang.code_is_better())),
        Line::new(KEEP, 3, "v ← u"),
        Line::new(RETURN, 1, lang.code_return("v")),
        Line::comment(0, lang.note_vector()),
    ]);
    Function {
        key: VALUE,
        name,
        lines,
    }
}
