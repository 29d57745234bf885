//! The pseudocode of the variant that is really running. `*word*` is a keyword.

use strum::{IntoStaticStr, VariantArray};

use super::{Lang, phrases};
use crate::game::Player;
use crate::options::{Algorithm, Fail, Order, SearchOptions, Ties};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Function {
    Decision,
    Max,
    Min,
    Chance,
    Negamax,
}

/// What a line does, so that a step can point at it in any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Line {
    Header,
    Test,
    Utility,
    Start,
    Loop,
    Recurse,
    #[strum(serialize = "cut")]
    CutTest,
    Narrow,
    Return,
    Comment,
}

phrases! {
    code_decision() = "MINIMAX-DECISION" | "DECISION-MINIMAX";
    code_decision_pruning() = "ALPHA-BETA-DECISION" | "DECISION-ALPHA-BETA";
    code_decision_negamax() = "NEGAMAX-DECISION" | "DECISION-NEGAMAX";
    code_max() = "MAX-VALUE" | "VALEUR-MAX";
    code_min() = "MIN-VALUE" | "VALEUR-MIN";
    code_chance() = "CHANCE-VALUE" | "VALEUR-HASARD";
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

impl Function {
    pub fn of(algorithm: Algorithm, player: Player) -> Self {
        match player {
            _ if algorithm.negates() => Self::Negamax,
            Player::Max => Self::Max,
            Player::Min => Self::Min,
            Player::Chance => Self::Chance,
        }
    }

    pub fn title(self, lang: Lang, algorithm: Algorithm) -> String {
        match self {
            Self::Decision if algorithm.negates() => lang.code_decision_negamax(),
            Self::Decision if algorithm.prunes() => lang.code_decision_pruning(),
            Self::Decision => lang.code_decision(),
            Self::Max => lang.code_max(),
            Self::Min => lang.code_min(),
            Self::Chance => lang.code_chance(),
            Self::Negamax => "NEGAMAX".to_owned(),
        }
    }
}

pub(crate) struct Listing {
    pub lang: Lang,
    pub options: SearchOptions,
    pub root: Player,
    /// Whether MAX and MIN strictly take turns, so that each can call the other by name.
    pub alternates: bool,
}

/// A line's role, its indentation and its text.
pub(crate) type ListingLine = (Line, u8, String);

impl Listing {
    pub fn lines(&self, function: Function) -> Vec<ListingLine> {
        match function {
            Function::Decision => self.decision(),
            _ => self.search(function),
        }
    }

    fn title(&self, function: Function) -> String {
        function.title(self.lang, self.options.algorithm)
    }

    fn window(&self, window: &'static str) -> &'static str {
        if self.options.algorithm.prunes() { window } else { "" }
    }

    fn decision(&self) -> Vec<ListingLine> {
        let (lang, first) = (self.lang, Function::of(self.options.algorithm, self.root));
        let window = if first == Function::Chance { "" } else { self.window(", −∞, +∞") };
        let sign = match (first, self.root) {
            (Function::Negamax, Player::Min) => ", −1",
            (Function::Negamax, _) => ", +1",
            _ => "",
        };
        let result = if first == Function::Chance { "v".to_owned() } else { lang.code_choose() };
        vec![
            (Line::Header, 0, lang.code_header(self.title(Function::Decision), lang.code_state())),
            (Line::Recurse, 1, format!("v ← {}({}{window}{sign})", self.title(first), lang.code_state())),
            (Line::Return, 1, lang.code_return(result)),
        ]
    }

    fn search(&self, function: Function) -> Vec<ListingLine> {
        let (lang, options) = (self.lang, self.options);
        let prunes = options.algorithm.prunes() && function != Function::Chance;
        let clamps = prunes && options.fail == Fail::Hard;
        let negates = function == Function::Negamax;
        let result = if clamps { lang.code_clamp() } else { "v".to_owned() };
        let comment = |indent: u8, text: String| (Line::Comment, indent, format!("▹ {text}"));
        let sign = if negates { format!(", {}", lang.code_sign()) } else { String::new() };
        let parameters = format!("{}{}{sign}", lang.code_state(), if prunes { ", α, β" } else { "" });
        let leaf = if options.depth.is_some() { lang.code_estimate() } else { lang.code_utility() };
        let leaf = if negates { format!("{} × {leaf}", lang.code_sign()) } else { leaf };
        let (start, test, narrow) = match (function, options.ties) {
            (Function::Chance, _) => ("0", "", ""),
            (Function::Min, Ties::Cut) => ("+∞", "v ≤ α", "β ← MIN(β, v)"),
            (Function::Min, Ties::Keep) => ("+∞", "v < α", "β ← MIN(β, v)"),
            (_, Ties::Cut) => ("−∞", "v ≥ β", "α ← MAX(α, v)"),
            (_, Ties::Keep) => ("−∞", "v > β", "α ← MAX(α, v)"),
        };
        let order = match options.order {
            Order::Reverse => Some(lang.note_reverse()),
            Order::Best if function != Function::Chance => Some(lang.note_best()),
            Order::Worst if function != Function::Chance => Some(lang.note_worst()),
            _ => None,
        };
        let lines = [
            Some((Line::Header, 0, lang.code_header(self.title(function), parameters))),
            Some((Line::Test, 1, lang.code_test())),
            options.depth.map(|depth| comment(2, lang.note_depth(depth))),
            Some((Line::Utility, 2, lang.code_return(leaf))),
            Some((Line::Start, 1, format!("v ← {start}"))),
            Some((Line::Loop, 1, lang.code_loop())),
            order.map(|order| comment(2, order)),
            Some((Line::Recurse, 2, self.recursion(function))),
            prunes.then(|| (Line::CutTest, 2, lang.code_cut(test, &result))),
            prunes.then(|| (Line::Narrow, 2, narrow.to_owned())),
            Some((Line::Return, 1, lang.code_return(&result))),
            clamps.then(|| comment(0, lang.note_clamp())),
            negates.then(|| comment(0, lang.note_sign())),
            (!self.alternates).then(|| comment(0, lang.note_any())),
        ];
        lines.into_iter().flatten().collect()
    }

    fn recursion(&self, function: Function) -> String {
        let callee = |other: Function| if self.alternates { self.title(other) } else { self.lang.code_any() };
        let window = self.window(", α, β");
        match function {
            Function::Min => format!("v ← MIN(v, {}(s{window}))", callee(Function::Max)),
            Function::Chance => format!("v ← v + P(s) × {}(s{})", self.lang.code_any(), self.window(", −∞, +∞")),
            Function::Negamax => {
                format!("v ← MAX(v, −NEGAMAX(s{}, −{}))", self.window(", −β, −α"), self.lang.code_sign())
            }
            _ => format!("v ← MAX(v, {}(s{window}))", callee(Function::Min)),
        }
    }
}
