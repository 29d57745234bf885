//! The pseudocode of the classic search that is really running.

use super::Classic;
use super::variant::Routine;
use crate::game::Player;
use crate::lang::phrases;
use crate::search::lesson::{Function, Line};
use crate::search::{Fail, Order};

// The roles of the lines that a step can point at.
pub(super) const HEADER: &str = "header";
pub(super) const UTILITY: &str = "utility";
pub(super) const START: &str = "start";
pub(super) const RECURSE: &str = "recurse";
pub(super) const CUT_TEST: &str = "cut";
pub(super) const NARROW: &str = "narrow";
pub(super) const RETURN: &str = "return";

phrases! {
    code_any() = "VALUE" | "VALEUR";
    code_state() = "state" | "état";
    code_sign() = "sign" | "signe";
    code_header(name, parameters) = "*function* {name}({parameters})" | "*fonction* {name}({parameters})";
    code_test() = "*if* TERMINAL-TEST(state)" | "*si* TEST-TERMINAL(état)";
    code_utility() = "UTILITY(state)" | "UTILITE(état)";
    code_estimate() = "EVAL(state)" | "EVAL(état)";
    code_return(value) = "*return* {value}" | "*retourner* {value}";
    code_loop() = "*for each* s *in* SUCCESSORS(state)" | "*pour chaque* s *de* SUCCESSEURS(état)";
    code_cut(test, value) = "*if* {test} *return* {value}" | "*si* {test} *retourner* {value}";
    code_clamp() = "CLAMP(v)" | "BORNER(v)";
    code_choose() = "the first move whose value is v" | "le premier coup de valeur v";
    note_depth(depth) = "also true at depth {depth}" | "vrai aussi à la profondeur {depth}";
    note_reverse() = "from right to left" | "de droite à gauche";
    note_best() = "best first" | "le meilleur d’abord";
    note_worst() = "worst first" | "le pire d’abord";
    note_clamp() = "CLAMP: into the [α, β] received" | "BORNER : dans le [α, β] reçu";
    note_any() = "VALUE: the function of whoever moves" | "VALEUR : la fonction de celui qui joue";
    note_sign() = "sign: +1 for MAX, −1 for MIN" | "signe : +1 pour MAX, −1 pour MIN";
}

pub(super) fn functions(search: &Classic) -> Vec<Function> {
    let mut routines = vec![Routine::Decision];
    routines.extend([Player::Max, Player::Min, Player::Chance].map(|player| search.routine(player)));
    routines.dedup();
    let function = |routine: Routine| {
        let lines = if routine == Routine::Decision { decision(search) } else { recursive(search, routine) };
        Function { key: routine.into(), name: search.name_of(routine), lines }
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
    let (lang, root) = (search.code_lang, search.trace.player(search.trace.root()));
    let window = if search.uses_window(root) { ", −∞, +∞" } else { "" };
    let sign = match root {
        _ if !search.negates => "",
        Player::Min => ", −1",
        _ => ", +1",
    };
    let result = if root == Player::Chance { "v".to_owned() } else { lang.code_choose() };
    vec![
        line(HEADER, 0, lang.code_header(search.name_of(Routine::Decision), lang.code_state())),
        line(RECURSE, 1, format!("v ← {}({}{window}{sign})", search.name_of(search.routine(root)), lang.code_state())),
        line(RETURN, 1, lang.code_return(result)),
    ]
}

fn recursive(search: &Classic, routine: Routine) -> Vec<Line> {
    let Classic { code_lang: lang, conventions, negates, .. } = *search;
    let prunes = search.prunes && routine != Routine::Chance;
    let clamps = prunes && conventions.fail == Fail::Hard;
    let result = if clamps { lang.code_clamp() } else { "v".to_owned() };
    let sign = if negates { format!(", {}", lang.code_sign()) } else { String::new() };
    let parameters = format!("{}{}{sign}", lang.code_state(), if prunes { ", α, β" } else { "" });
    let leaf = if conventions.depth.is_some() { lang.code_estimate() } else { lang.code_utility() };
    let leaf = if negates { format!("{} × {leaf}", lang.code_sign()) } else { leaf };
    let (start, narrow) = match routine {
        Routine::Chance => ("0", ""),
        Routine::Min => ("+∞", "β ← MIN(β, v)"),
        _ => ("−∞", "α ← MAX(α, v)"),
    };
    let order = match conventions.order {
        Order::Reverse => Some(lang.note_reverse()),
        Order::Best if routine != Routine::Chance => Some(lang.note_best()),
        Order::Worst if routine != Routine::Chance => Some(lang.note_worst()),
        _ => None,
    };
    let lines = [
        Some(line(HEADER, 0, lang.code_header(search.name_of(routine), parameters))),
        Some(line("test", 1, lang.code_test())),
        conventions.depth.map(|depth| comment(2, lang.note_depth(depth))),
        Some(line(UTILITY, 2, lang.code_return(leaf))),
        Some(line(START, 1, format!("v ← {start}"))),
        Some(line("loop", 1, lang.code_loop())),
        order.map(|order| comment(2, order)),
        Some(line(RECURSE, 2, recursion(search, routine))),
        prunes.then(|| line(CUT_TEST, 2, lang.code_cut(search.cut_test(routine).join(" "), &result))),
        prunes.then(|| line(NARROW, 2, narrow.to_owned())),
        Some(line(RETURN, 1, lang.code_return(&result))),
        clamps.then(|| comment(0, lang.note_clamp())),
        negates.then(|| comment(0, lang.note_sign())),
        (!alternates(search)).then(|| comment(0, lang.note_any())),
    ];
    lines.into_iter().flatten().collect()
}

fn recursion(search: &Classic, routine: Routine) -> String {
    let lang = search.code_lang;
    let callee = |other: Routine| if alternates(search) { search.name_of(other) } else { lang.code_any() };
    let window = |arguments: &'static str| if search.prunes { arguments } else { "" };
    match routine {
        Routine::Min => format!("v ← MIN(v, {}(s{}))", callee(Routine::Max), window(", α, β")),
        Routine::Chance => format!("v ← v + P(s) × {}(s{})", lang.code_any(), window(", −∞, +∞")),
        Routine::Negamax => format!("v ← MAX(v, −NEGAMAX(s{}, −{}))", window(", −β, −α"), lang.code_sign()),
        _ => format!("v ← MAX(v, {}(s{}))", callee(Routine::Min), window(", α, β")),
    }
}
