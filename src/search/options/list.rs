//! The one list of the search options.
//!
//! Each entry gives a field of `SearchOptions` and of `Conventions`, a flag, and a key in links.
//!
//! - `default` is its value when it is not given. Links leave that value out.
//! - `flag` is its name in flags, links and sheet files. It never changes once it is released.
//! - `value_name` is what the help calls its value. A switch has none.
//! - `taken_by` is a variant of `TakenBy`. The other algorithms refuse the option.
//! - `in_sheets` says whether a sheet file may set it.
//!
//! Its type must be a [`FlagValue`](crate::flag::FlagValue).

/// Hands the whole list to the macro `$define`, which makes its own items from it.
macro_rules! with_search_options {
    ($define:ident) => {
        $define! {
            /// Which search runs.
            pub algorithm: Algorithm {
                default: Algorithm::Minimax,
                flag: "algorithm",
                value_name: "NAME",
                help: "The algorithm; by default minimax, or alphabeta for `exercise`",
                taken_by: All,
                in_sheets: true,
            }

            /// Stop this many edges below the root, and use the game's estimate there.
            pub depth: Option<u32> {
                default: None,
                flag: "depth",
                value_name: "N",
                help: concat!(
                    "Stop N edges below the root and use estimates; ",
                    "for generated exercises, the trees' depth",
                ),
                taken_by: Classic,
                in_sheets: true,
            }

            /// Whether equality cuts.
            pub ties: Ties {
                default: Ties::Cut,
                flag: "ties",
                value_name: "RULE",
                help: "Cut when v ≥ β or v ≤ α, or keep going on equality",
                taken_by: Classic,
                in_sheets: true,
            }

            /// Whether returned values are clamped.
            pub fail: Fail {
                default: Fail::Soft,
                flag: "fail",
                value_name: "KIND",
                help: "Return v, or v clamped to the call's window",
                taken_by: Classic,
                in_sheets: true,
            }

            /// Whether α or β is updated before the cut test.
            pub update: Update {
                default: Update::After,
                flag: "update",
                value_name: "WHEN",
                help: "Update α or β after the cut test, or before it and test α ≥ β",
                taken_by: Classic,
                in_sheets: true,
            }

            /// The order of moves.
            pub order: Order {
                default: Order::Given,
                flag: "order",
                value_name: "ORDER",
                help: "The order in which moves are searched",
                taken_by: Classic,
                in_sheets: true,
            }

            /// The range that every utility is promised to lie in.
            pub(crate) bounds: Option<Bounds> {
                default: None,
                flag: "bounds",
                value_name: "LOW..HIGH",
                help: concat!(
                    "Alpha-beta: every utility lies in this range, so the window starts there ",
                    "and a chance node can cut",
                ),
                taken_by: AlphaBeta,
                in_sheets: true,
            }

            /// The search fails rather than make more calls than this.
            pub max_calls: u32 {
                default: limits::DEFAULT_CALLS,
                flag: "max-calls",
                value_name: "N",
                help: "Stop with an error past this many calls",
                taken_by: All,
                in_sheets: false,
            }

            /// Keep a transposition table. The game must give a [`key`](crate::Game::key).
            pub memo: bool {
                default: false,
                flag: "memo",
                help: "Keep a transposition table, so that no position is searched twice",
                taken_by: Classic,
                in_sheets: false,
            }

            /// Search to depth 1, 2, … up to `depth`, or until no estimate is needed.
            pub deepen: bool {
                default: false,
                flag: "deepen",
                help: "Search to depth 1, 2, … up to --depth, or until no estimate is needed",
                taken_by: Classic,
                in_sheets: true,
            }

            /// Monte Carlo: how many iterations, from 1.
            pub iterations: u32 {
                default: 50,
                flag: "iterations",
                value_name: "N",
                help: "MCTS: how many games are played out",
                taken_by: Sampling,
                in_sheets: false,
            }

            /// Monte Carlo: the C of UCB1, from 0.
            pub exploration: Value {
                default: Value::ratio(7, 5).unwrap_or(Value::ONE),
                flag: "exploration",
                value_name: "C",
                help: "MCTS: the weight of exploring in UCB1",
                taken_by: Sampling,
                in_sheets: false,
            }

            /// Monte Carlo: how games are played out.
            pub playout: Playout {
                default: Playout::Random,
                flag: "playout",
                value_name: "KIND",
                help: "MCTS: play random moves, or always the first",
                taken_by: Sampling,
                in_sheets: false,
            }

            /// Monte Carlo: the same seed gives the same search, on every platform and in every
            /// release.
            pub seed: u64 {
                default: 0,
                flag: "seed",
                value_name: "S",
                help: "MCTS: the same seed always gives the same search",
                taken_by: Sampling,
                in_sheets: false,
            }
        }
    };
}

pub(in crate::search) use with_search_options;
