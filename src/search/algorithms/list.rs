//! The one list of the algorithms.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{alphabeta, maxn, mcts, minimax, negamax};
use crate::choice::UnknownName;
use crate::game::Game;
use crate::search::lessons::lesson::About;
use crate::search::recorder::{Outcome, Recorder};

/// Declares [`Algorithm`]: `Variant = "name" => its decision function, its About;`.
macro_rules! algorithms {
    ($($(#[$meta:meta])* $variant:ident = $name:literal => $decision:path, $about:path;)+) => {
        /// Which search runs. Minimax and alpha-beta also take chance nodes.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(Display, EnumString, IntoStaticStr, VariantArray)]
        #[strum(ascii_case_insensitive)]
        #[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$meta])* #[strum(serialize = $name)] $variant,)+
        }

        impl Algorithm {
            pub(crate) fn about(self) -> &'static About {
                match self {
                    $(Self::$variant => &$about,)+
                }
            }

            pub(crate) fn decide<G: Game>(
                self,
                search: &mut Recorder<G>,
                state: &G::State,
            ) -> Outcome<Option<usize>> {
                match self {
                    $(Self::$variant => $decision(search, state),)+
                }
            }
        }
    };
}

algorithms! {
    /// Plain minimax, which reads every leaf.
    #[default]
    Minimax = "minimax" => minimax::decision_minimax, minimax::MINIMAX;
    /// Minimax with alpha-beta pruning.
    AlphaBeta = "alphabeta" => alphabeta::decision_alpha_beta, alphabeta::ALPHA_BETA;
    /// One function for both players, which negates each value on its way up.
    Negamax = "negamax" => negamax::decision_negamax, negamax::NEGAMAX;
    /// Negamax with alpha-beta pruning.
    NegamaxAlphaBeta = "negamax-alphabeta"
        => negamax::decision_negamax_alpha_beta, negamax::NEGAMAX_ALPHA_BETA;
    /// Monte Carlo tree search with UCB1, known as UCT. It proves no value.
    Mcts = "mcts" => mcts::decision_mcts, mcts::MCTS;
    /// Maxⁿ, for a written tree whose innermost lists hold a utility for each player. The values
    /// of its search are the first player's.
    MaxN = "maxn" => maxn::decision_maxn, maxn::MAXN;
}

impl Algorithm {
    /// The algorithm of the same family that can cut, or that cannot. Failing that, itself.
    pub(crate) fn with_cuts(self, can_cut: bool) -> Self {
        let is_wanted = |other: &Self| {
            other.about().family == self.about().family && other.about().can_cut == can_cut
        };
        Self::VARIANTS
            .iter()
            .copied()
            .find(is_wanted)
            .unwrap_or(self)
    }
}
