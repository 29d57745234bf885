//! The pseudocode of the classic search that is really running.
//!
//! Keywords and remarks are in `lang`, and the functions' names are in `code_lang`.

use petgraph::graph::NodeIndex;

use super::variant::Routine;
use super::{Classic, bounded};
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
/// A chance node has two cut tests. This is the one against β.
const SECOND_CUT_TEST: &str = "second-cut";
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
    for player in [Player::Max, Player::Min, Player::Chance] {
        routines.push(search.routine(player));
    }
    // Negamax has one function for every player.
    routines.dedup();

    let function = |routine: Routine| Function {
        key: routine.into(),
        name: search.name_of(routine),
        lines: match routine {
            Routine::Decision => decision(search),
            _ => Recursive { search, routine }.lines(),
        },
    };
    routines.into_iter().map(function).collect()
}

/// The role of the line whose test stopped a call.
pub(super) fn cut_line(search: &Classic, call: NodeIndex) -> &'static str {
    let trace = search.trace;
    if trace.player(call) == Player::Chance && trace.cuts_like(call) == Player::Max {
        SECOND_CUT_TEST
    } else {
        CUT_TEST
    }
}

/// The function that starts the search and picks the move.
fn decision(search: &Classic) -> Vec<Line> {
    let lang = search.lang;
    let header = lang.code_header(search.name_of(Routine::Decision), lang.code_state());
    let mut lines = vec![Line::new(HEADER, 0, header)];
    if search.conventions.deepen {
        lines.extend(deepening_loop(search));
        return lines;
    }

    let result = match root_player(search) {
        Player::Chance => "v".to_owned(),
        _ => lang.code_choose(),
    };
    lines.push(Line::new(RECURSE, 1, first_call(search)));
    lines.push(Line::new(RETURN, 1, lang.code_return(result)));
    lines
}

fn deepening_loop(search: &Classic) -> Vec<Line> {
    let lang = search.lang;
    let depths = match search.conventions.depth {
        None => "1, 2, …".to_owned(),
        Some(only @ (0 | 1)) => only.to_string(),
        Some(last) => format!("1 … {last}"),
    };
    let has_choice = root_player(search) != Player::Chance;
    let result = if has_choice {
        lang.code_move()
    } else {
        "v".to_owned()
    };

    let mut lines = vec![
        Line::new("loop", 1, lang.code_deepen(depths)),
        Line::new(RECURSE, 2, first_call(search)),
    ];
    if has_choice {
        let choice = format!("{result} ← {}", lang.code_choose());
        lines.push(Line::new(CHOOSE, 2, choice));
    }
    lines.push(Line::new("test", 2, lang.code_if(lang.code_no_estimate())));
    lines.push(Line::new(CUT_TEST, 3, lang.code_return(&result)));
    if search.conventions.depth.is_some() {
        lines.push(Line::new(RETURN, 1, lang.code_return(&result)));
    }
    lines
}

fn root_player(search: &Classic) -> Player {
    search.trace.player(search.trace.root())
}

/// The call on the root, such as `v ← MAX-VALUE(state, −∞, +∞)`.
fn first_call(search: &Classic) -> String {
    let player = root_player(search);
    let mut arguments = search.lang.code_state();
    if search.uses_window(player) {
        let bounds = search.trace.bounds();
        let low = search.lang.value(bounds.low);
        let high = search.lang.value(bounds.high);
        arguments += &format!(", {low}, {high}");
    }
    if search.negates {
        arguments += if player == Player::Min {
            ", −1"
        } else {
            ", +1"
        };
    }
    let function = search.name_of(search.routine(player));
    format!("v ← {function}({arguments})")
}

/// One of the functions that give a position its value. Its methods write its parts.
struct Recursive<'a> {
    search: &'a Classic<'a>,
    routine: Routine,
}

impl Recursive<'_> {
    fn lines(&self) -> Vec<Line> {
        let mut lines = vec![self.header()];
        if self.search.conventions.memo {
            lines.extend(self.look_up());
        }
        lines.extend(self.leaf_test());
        lines.extend(self.loop_over_moves());
        lines.push(Line::new(RETURN, 1, self.return_v()));
        lines.extend(self.footnotes());
        lines
    }

    fn prunes(&self) -> bool {
        self.search.prunes && (self.routine != Routine::Chance || self.is_bounded_chance())
    }

    fn is_bounded_chance(&self) -> bool {
        self.routine == Routine::Chance && self.search.conventions.bounds.is_some()
    }

    fn clamps(&self) -> bool {
        self.prunes() && self.search.conventions.fail == Fail::Hard
    }

    /// Whether MAX and MIN strictly take turns, so that each can call the other by name.
    fn players_alternate(&self) -> bool {
        let trace = self.search.trace;
        !trace.has_chance && !trace.has_repeats
    }

    fn header(&self) -> Line {
        let lang = self.search.lang;
        let mut parameters = vec![lang.code_state()];
        if self.prunes() {
            parameters.push("α, β".to_owned());
        }
        if self.search.negates {
            parameters.push(lang.code_sign());
        }
        let name = self.search.name_of(self.routine);
        Line::new(HEADER, 0, lang.code_header(name, parameters.join(", ")))
    }

    fn look_up(&self) -> [Line; 2] {
        let lang = self.search.lang;
        let state = lang.code_state();
        let is_known = if self.prunes() {
            lang.code_settles(&state)
        } else {
            lang.code_in_table(&state)
        };
        [
            Line::new("look-up", 1, lang.code_if(is_known)),
            Line::new(RECALL, 2, lang.code_return(format!("TABLE[{state}]"))),
        ]
    }

    fn leaf_test(&self) -> Vec<Line> {
        let Classic {
            lang,
            code_lang,
            conventions,
            ..
        } = *self.search;
        let state = lang.code_state();
        let test = format!("{}({state})", code_lang.code_terminal());
        let mut lines = vec![Line::new("test", 1, lang.code_if(test))];

        let depth_limit = if conventions.deepen {
            Some("d".to_owned())
        } else {
            conventions.depth.map(|depth| depth.to_string())
        };
        let mut value = format!("{}({state})", code_lang.code_utility());
        if let Some(depth) = depth_limit {
            lines.push(Line::comment(2, lang.note_depth(depth)));
            value = format!("EVAL({state})");
        }
        if self.search.negates {
            value = format!("{} × {value}", lang.code_sign());
        }
        lines.push(Line::new(UTILITY, 2, self.return_statement(&value)));
        lines
    }

    fn loop_over_moves(&self) -> Vec<Line> {
        let Classic {
            lang, code_lang, ..
        } = *self.search;
        let start = match self.routine {
            Routine::Chance if self.is_bounded_chance() => "v ← 0; r ← 1",
            Routine::Chance => "v ← 0",
            Routine::Min => "v ← +∞",
            _ => "v ← −∞",
        };
        let successors = format!("{}({})", code_lang.code_successors(), lang.code_state());
        let mut lines = vec![
            Line::new(START, 1, start),
            Line::new("loop", 1, lang.code_loop(successors)),
        ];
        if let Some(order) = self.order_remark() {
            lines.push(Line::comment(2, order));
        }
        if self.is_bounded_chance() {
            lines.extend(self.bounded_outcome());
            return lines;
        }
        lines.push(Line::new(RECURSE, 2, self.recursion()));
        if self.prunes() {
            lines.extend(self.pruning());
        }
        lines
    }

    /// The body of a chance node's loop, where the utilities have bounds.
    fn bounded_outcome(&self) -> [Line; 8] {
        let lang = self.search.lang;
        let [too_low, too_high] = bounded::cut_tests(self.search);
        [
            Line::new("rest", 2, "r ← r − P(s)"),
            Line::new("window", 2, "a ← MAX(L, (α − v − r×U) / P(s))"),
            Line::new("window", 2, "b ← MIN(U, (β − v − r×L) / P(s))"),
            Line::new(RECURSE, 2, self.recursion()),
            Line::new("test", 2, lang.code_if(too_low)),
            Line::new(CUT_TEST, 3, self.return_result("v + r×U")),
            Line::new("test", 2, lang.code_if(too_high)),
            Line::new(SECOND_CUT_TEST, 3, self.return_result("v + r×L")),
        ]
    }

    fn order_remark(&self) -> Option<String> {
        let lang = self.search.lang;
        match self.search.conventions.order {
            Order::Reverse => Some(lang.note_reverse()),
            // No outcome of chance is better than another.
            _ if self.routine == Routine::Chance => None,
            Order::Previous => Some(lang.note_previous()),
            Order::Best => Some(lang.note_best()),
            Order::Worst => Some(lang.note_worst()),
            _ => None,
        }
    }

    /// The line that searches one successor and takes its value into v.
    fn recursion(&self) -> String {
        let search = self.search;
        let any = search.code_lang.code_any();
        let callee = |routine: Routine| {
            if self.players_alternate() {
                search.name_of(routine)
            } else {
                any.clone()
            }
        };
        let window = match self.routine {
            _ if !search.prunes => "",
            Routine::Chance if self.is_bounded_chance() => ", a, b",
            Routine::Chance => ", −∞, +∞",
            Routine::Negamax => ", −β, −α",
            _ => ", α, β",
        };
        let sign = search.lang.code_sign();
        match self.routine {
            Routine::Chance => format!("v ← v + P(s) × {any}(s{window})"),
            Routine::Negamax => format!("v ← MAX(v, −NEGAMAX(s{window}, −{sign}))"),
            Routine::Min => format!("v ← MIN(v, {}(s{window}))", callee(Routine::Max)),
            _ => format!("v ← MAX(v, {}(s{window}))", callee(Routine::Min)),
        }
    }

    /// The cut test and the narrowing of the window, in the order that the conventions ask for.
    fn pruning(&self) -> [Line; 2] {
        let search = self.search;
        let condition = search.lang.code_if(search.cut_test(self.routine).join(" "));
        let test = Line::new(CUT_TEST, 2, format!("{condition} {}", self.return_v()));
        let narrowing = match self.routine {
            Routine::Min => Line::new(NARROW, 2, "β ← MIN(β, v)"),
            _ => Line::new(NARROW, 2, "α ← MAX(α, v)"),
        };
        match search.conventions.update {
            Update::Before => [narrowing, test],
            Update::After => [test, narrowing],
        }
    }

    fn return_v(&self) -> String {
        self.return_result("v")
    }

    /// Returns an inner node's value, which fail-hard clamps.
    fn return_result(&self, value: &str) -> String {
        if self.clamps() {
            let clamp = self.search.code_lang.code_clamp();
            self.return_statement(&format!("{clamp}({value})"))
        } else {
            self.return_statement(value)
        }
    }

    /// Returns a value, which passes through the table if there is one.
    fn return_statement(&self, value: &str) -> String {
        let Classic {
            lang, code_lang, ..
        } = *self.search;
        if self.search.conventions.memo {
            lang.code_return(format!("{}({value})", code_lang.code_store()))
        } else {
            lang.code_return(value)
        }
    }

    /// A remark for each name that the listing uses and does not define.
    fn footnotes(&self) -> Vec<Line> {
        let Classic {
            lang, code_lang, ..
        } = *self.search;
        let mut notes = Vec::new();
        if self.is_bounded_chance() {
            notes.extend(bounded::footnotes(self.search));
        }
        if self.clamps() {
            notes.push(lang.note_clamp(code_lang.code_clamp()));
        }
        if self.search.conventions.memo {
            let store = code_lang.code_store();
            if self.prunes() {
                notes.push(lang.note_store_bound(store));
            } else {
                notes.push(lang.note_store(store, lang.code_state()));
            }
        }
        if self.search.negates {
            notes.push(lang.note_sign());
        }
        if !self.players_alternate() {
            notes.push(lang.note_any(code_lang.code_any()));
        }
        notes
            .into_iter()
            .map(|note| Line::comment(0, note))
            .collect()
    }
}
