//! The pseudocode of the classic search that is really running. Functions' names have a language of their own.

use super::Classic;
use super::variant::Routine;
use crate::game::Player;
use crate::lang::phrases;
use crate::search::lessons::lesson::{Function, Line};
use crate::search::{Fail, Order, Update};

// The roles of the lines that a step can point at.
pub(super) const HEADER: &str = "header";
pub(super) const RECALL: &str = "recall";
pub(super) const CHOOSE: &str = "choose";
pub(super) const UTILITY: &str = "utility";
pub(super) const START: &str = "start";
pub(super) const RECURSE: &str = "recurse";
pub(super) const CUT_TEST: &str = "cut";
pub(super) const NARROW: &str = "narrow";
pub(super) const RETURN: &str = "return";

phrases! {
    code_any()
        = "VALUE"
        | "VALEUR";
    code_state()
        = "state"
        | "état";
    code_sign()
        = "sign"
        | "signe";
    code_header(name, parameters)
        = "*function* {name}({parameters})"
        | "*fonction* {name}({parameters})";
    code_terminal()
        = "TERMINAL-TEST"
        | "TEST-TERMINAL";
    code_if(test)
        = "*if* {test} *then*"
        | "*si* {test} *alors*";
    code_utility()
        = "UTILITY"
        | "UTILITE";
    code_successors()
        = "SUCCESSORS"
        | "SUCCESSEURS";
    code_return(value)
        = "*return* {value}"
        | "*retourner* {value}";
    code_loop(list)
        = "*for each* s *in* {list} *do*"
        | "*pour chaque* s *dans* {list} *faire*";
    code_clamp()
        = "CLAMP"
        | "BORNER";
    code_choose()
        = "the first move whose value is v"
        | "le premier coup de valeur v";
    code_store()
        = "STORE"
        | "STOCKER";
    code_in_table(state)
        = "{state} *in* TABLE"
        | "{state} *dans* TABLE";
    code_settles(state)
        = "TABLE[{state}] settles α, β"
        | "TABLE[{state}] suffit pour α, β";
    code_deepen(depths)
        = "*for* d = {depths} *do*"
        | "*pour* d = {depths} *faire*";
    code_move()
        = "move"
        | "coup";
    code_no_estimate()
        = "no estimate was read"
        | "aucune estimation n’a servi";
    note_store(name, state)
        = "{name}: keeps it as TABLE[{state}]"
        | "{name} : range la valeur dans TABLE[{state}]";
    note_store_bound(name)
        = "{name}: keeps it, exact or as a bound"
        | "{name} : range la valeur ou la borne";
    note_previous()
        = "the last best line first"
        | "l’ancienne meilleure ligne d’abord";
    note_depth(depth)
        = "also true at depth {depth}"
        | "vrai aussi à la profondeur {depth}";
    note_reverse()
        = "from right to left"
        | "de droite à gauche";
    note_best()
        = "best first"
        | "le meilleur d’abord";
    note_worst()
        = "worst first"
        | "le pire d’abord";
    note_clamp(name)
        = "{name}: into the [α, β] received"
        | "{name} : dans le [α, β] reçu";
    note_any(name)
        = "{name}: the function of whoever moves"
        | "{name} : la fonction de celui qui joue";
    note_sign()
        = "sign: +1 for MAX, −1 for MIN"
        | "signe : +1 pour MAX, −1 pour MIN";
}

pub(super) fn functions(search: &Classic) -> Vec<Function> {
    let mut routines = vec![Routine::Decision];
    routines
        .extend([Player::Max, Player::Min, Player::Chance].map(|player| search.routine(player)));
    routines.dedup();
    let function = |routine: Routine| {
        let lines = if routine == Routine::Decision {
            decision(search)
        } else {
            recursive(search, routine)
        };
        Function {
            key: routine.into(),
            name: search.name_of(routine),
            lines,
        }
    };
    routines.into_iter().map(function).collect()
}

fn line(role: &'static str, indent: u8, text: String) -> Line {
    Line { role, indent, text }
}

fn comment(indent: u8, text: String) -> Line {
    line("comment", indent, format!("▹ {text}"))
}

/// Whether MAX and MIN strictly take turns, so that each can call the other by name.
fn alternates(search: &Classic) -> bool {
    !search.trace.has_chance && !search.trace.has_repeats
}

fn decision(search: &Classic) -> Vec<Line> {
    let (lang, root) = (search.lang, search.trace.player(search.trace.root()));
    let window = if search.uses_window(root) {
        ", −∞, +∞"
    } else {
        ""
    };
    let sign = match root {
        _ if !search.negates => "",
        Player::Min => ", −1",
        _ => ", +1",
    };
    let result = if root == Player::Chance {
        "v".to_owned()
    } else {
        lang.code_choose()
    };
    let header = line(
        HEADER,
        0,
        lang.code_header(search.name_of(Routine::Decision), lang.code_state()),
    );
    let call = format!(
        "v ← {}({}{window}{sign})",
        search.name_of(search.routine(root)),
        lang.code_state()
    );
    if !search.conventions.deepen {
        return vec![
            header,
            line(RECURSE, 1, call),
            line(RETURN, 1, lang.code_return(result)),
        ];
    }
    let depths = match search.conventions.depth {
        None => "1, 2, …".to_owned(),
        Some(only @ (0 | 1)) => only.to_string(),
        Some(last) => format!("1 … {last}"),
    };
    let kept = if root == Player::Chance {
        "v".to_owned()
    } else {
        lang.code_move()
    };
    let lines = [
        Some(header),
        Some(line("loop", 1, lang.code_deepen(depths))),
        Some(line(RECURSE, 2, call)),
        (root != Player::Chance).then(|| line(CHOOSE, 2, format!("{kept} ← {result}"))),
        Some(line("test", 2, lang.code_if(lang.code_no_estimate()))),
        Some(line(CUT_TEST, 3, lang.code_return(&kept))),
        search
            .conventions
            .depth
            .map(|_| line(RETURN, 1, lang.code_return(&kept))),
    ];
    lines.into_iter().flatten().collect()
}

fn recursive(search: &Classic, routine: Routine) -> Vec<Line> {
    let Classic {
        lang,
        code_lang: names,
        conventions,
        negates,
        ..
    } = *search;
    let of_state = |name: String| format!("{name}({})", lang.code_state());
    let prunes = search.prunes && routine != Routine::Chance;
    let clamps = prunes && conventions.fail == Fail::Hard;
    let stored = |value: String| {
        if conventions.memo {
            format!("{}({value})", names.code_store())
        } else {
            value
        }
    };
    let result = stored(if clamps {
        names.code_clamp() + "(v)"
    } else {
        "v".to_owned()
    });
    let depth = if conventions.deepen {
        Some("d".to_owned())
    } else {
        conventions.depth.map(|depth| depth.to_string())
    };
    let is_known = if prunes {
        lang.code_settles(lang.code_state())
    } else {
        lang.code_in_table(lang.code_state())
    };
    let store = if prunes {
        lang.note_store_bound(names.code_store())
    } else {
        lang.note_store(names.code_store(), lang.code_state())
    };
    let sign = if negates {
        format!(", {}", lang.code_sign())
    } else {
        String::new()
    };
    let parameters = format!(
        "{}{}{sign}",
        lang.code_state(),
        if prunes { ", α, β" } else { "" }
    );
    let leaf = of_state(if depth.is_some() {
        "EVAL".to_owned()
    } else {
        names.code_utility()
    });
    let leaf = if negates {
        format!("{} × {leaf}", lang.code_sign())
    } else {
        leaf
    };
    let (start, narrow) = match routine {
        Routine::Chance => ("0", ""),
        Routine::Min => ("+∞", "β ← MIN(β, v)"),
        _ => ("−∞", "α ← MAX(α, v)"),
    };
    let order = match conventions.order {
        Order::Reverse => Some(lang.note_reverse()),
        Order::Previous if routine != Routine::Chance => Some(lang.note_previous()),
        Order::Best if routine != Routine::Chance => Some(lang.note_best()),
        Order::Worst if routine != Routine::Chance => Some(lang.note_worst()),
        _ => None,
    };
    let test = format!(
        "{} {}",
        lang.code_if(search.cut_test(routine).join(" ")),
        lang.code_return(&result)
    );
    let (test, narrow) = (line(CUT_TEST, 2, test), line(NARROW, 2, narrow.to_owned()));
    let (first, second) = if conventions.update == Update::Before {
        (narrow, test)
    } else {
        (test, narrow)
    };
    let lines = [
        Some(line(
            HEADER,
            0,
            lang.code_header(search.name_of(routine), parameters),
        )),
        conventions
            .memo
            .then(|| line("look-up", 1, lang.code_if(is_known))),
        conventions.memo.then(|| {
            line(
                RECALL,
                2,
                lang.code_return(format!("TABLE[{}]", lang.code_state())),
            )
        }),
        Some(line(
            "test",
            1,
            lang.code_if(of_state(names.code_terminal())),
        )),
        depth.map(|depth| comment(2, lang.note_depth(depth))),
        Some(line(UTILITY, 2, lang.code_return(stored(leaf)))),
        Some(line(START, 1, format!("v ← {start}"))),
        Some(line(
            "loop",
            1,
            lang.code_loop(of_state(names.code_successors())),
        )),
        order.map(|order| comment(2, order)),
        Some(line(RECURSE, 2, recursion(search, routine))),
        prunes.then_some(first),
        prunes.then_some(second),
        Some(line(RETURN, 1, lang.code_return(&result))),
        clamps.then(|| comment(0, lang.note_clamp(names.code_clamp()))),
        conventions.memo.then(|| comment(0, store)),
        negates.then(|| comment(0, lang.note_sign())),
        (!alternates(search)).then(|| comment(0, lang.note_any(names.code_any()))),
    ];
    lines.into_iter().flatten().collect()
}

fn recursion(search: &Classic, routine: Routine) -> String {
    let Classic {
        lang,
        code_lang: names,
        ..
    } = *search;
    let callee = |other: Routine| {
        if alternates(search) {
            search.name_of(other)
        } else {
            names.code_any()
        }
    };
    let window = |arguments: &'static str| if search.prunes { arguments } else { "" };
    match routine {
        Routine::Min => format!(
            "v ← MIN(v, {}(s{}))",
            callee(Routine::Max),
            window(", α, β")
        ),
        Routine::Chance => format!(
            "v ← v + P(s) × {}(s{})",
            names.code_any(),
            window(", −∞, +∞")
        ),
        Routine::Negamax => format!(
            "v ← MAX(v, −NEGAMAX(s{}, −{}))",
            window(", −β, −α"),
            lang.code_sign()
        ),
        _ => format!(
            "v ← MAX(v, {}(s{}))",
            callee(Routine::Min),
            window(", α, β")
        ),
    }
}
