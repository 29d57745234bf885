//! Which of the four classic searches ran, and how it shows its numbers.

use std::cell::OnceCell;

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::lang::{Lang, phrases};
use crate::search::lessons::lesson::{Baseline, Context, Table};
use crate::search::vary::Variable;
use crate::search::{Conventions, Ties, Update};
use crate::trace::{Label, Locals, Trace};

pub(crate) struct Classic<'a> {
    pub(super) trace: &'a Trace,
    pub(super) conventions: Conventions,
    pub(super) lang: Lang,
    pub(super) code_lang: Lang,
    pub(super) is_won_or_lost: bool,
    pub(super) baseline: &'a dyn Baseline,
    pub(super) variable: Option<&'a Variable>,
    /// The table of that leaf's cases, which is the same at every step.
    pub(super) cases_table: OnceCell<Table>,
    pub(super) prunes: bool,
    pub(super) negates: bool,
}

/// One of the functions of the listing.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Routine {
    Decision,
    Max,
    Min,
    Chance,
    Negamax,
}

/// A call's variables, as they are written for the player whose side it shows.
pub(super) struct ShownLocals {
    pub v: String,
    pub alpha: String,
    pub beta: String,
}

phrases! {
    code_decision()
        = "MINIMAX-DECISION"
        | "DECISION-MINIMAX";
    code_decision_pruning()
        = "ALPHA-BETA-DECISION"
        | "DECISION-ALPHA-BETA";
    code_decision_negamax()
        = "NEGAMAX-DECISION"
        | "DECISION-NEGAMAX";
    code_max()
        = "MAX-VALUE"
        | "VALEUR-MAX";
    code_min()
        = "MIN-VALUE"
        | "VALEUR-MIN";
    code_chance()
        = "CHANCE-VALUE"
        | "VALEUR-HASARD";
}

impl<'a> Classic<'a> {
    /// Plain minimax, which [`Self::pruning`] and [`Self::negating`] turn into the other three.
    pub fn new(context: Context<'a>) -> Self {
        Self {
            trace: context.trace,
            conventions: context.conventions,
            lang: context.lang,
            code_lang: context.code_lang,
            is_won_or_lost: context.is_won_or_lost,
            baseline: context.baseline,
            variable: context.variable,
            cases_table: OnceCell::new(),
            prunes: false,
            negates: false,
        }
    }

    pub fn pruning(self) -> Self {
        Self {
            prunes: true,
            ..self
        }
    }

    pub fn negating(self) -> Self {
        Self {
            negates: true,
            ..self
        }
    }

    /// The function that is called where this player moves.
    pub(super) fn routine(&self, player: Player) -> Routine {
        match player {
            _ if self.negates => Routine::Negamax,
            Player::Max => Routine::Max,
            Player::Min => Routine::Min,
            Player::Chance => Routine::Chance,
        }
    }

    pub(super) fn name_of(&self, routine: Routine) -> String {
        match routine {
            Routine::Decision if self.negates => self.code_lang.code_decision_negamax(),
            Routine::Decision if self.prunes => self.code_lang.code_decision_pruning(),
            Routine::Decision => self.code_lang.code_decision(),
            Routine::Max => self.code_lang.code_max(),
            Routine::Min => self.code_lang.code_min(),
            Routine::Chance => self.code_lang.code_chance(),
            Routine::Negamax => "NEGAMAX".to_owned(),
        }
    }

    /// Whose point of view a call's numbers are shown from. Only negamax changes sides.
    pub(super) fn side(&self, call: NodeIndex) -> Player {
        if self.negates {
            self.trace.player(call)
        } else {
            Player::Max
        }
    }

    /// An average needs exact terms, so without bounds a chance node has no use for a window.
    pub(super) fn uses_window(&self, player: Player) -> bool {
        self.prunes && (player != Player::Chance || self.conventions.bounds.is_some())
    }

    /// What a call returned, as it is shown.
    pub(super) fn returned(&self, call: NodeIndex) -> Label {
        self.trace.label(call).seen_by(self.side(call))
    }

    pub(super) fn shown(&self, call: NodeIndex, locals: Locals) -> ShownLocals {
        let side = self.side(call);
        let window = locals.window.seen_by(side);
        ShownLocals {
            v: self.lang.value(side.signed(locals.v)),
            alpha: self.lang.value(window.alpha),
            beta: self.lang.value(window.beta),
        }
    }

    /// The two sides of the cut test where `routine` runs, and the sign between them.
    pub(super) fn cut_test(&self, routine: Routine) -> [&'static str; 3] {
        let is_updated = self.conventions.update == Update::Before;
        match (routine, self.conventions.ties) {
            (_, Ties::Cut) if is_updated => ["α", "≥", "β"],
            (_, Ties::Keep) if is_updated => ["α", ">", "β"],
            (Routine::Min, Ties::Cut) => ["v", "≤", "α"],
            (Routine::Min, Ties::Keep) => ["v", "<", "α"],
            (_, Ties::Cut) => ["v", "≥", "β"],
            (_, Ties::Keep) => ["v", ">", "β"],
        }
    }
}
