//! Which search runs, and under which conventions. The options are declared in `options/list.rs`.

pub(super) mod list;

use super::{Algorithm, Bounds, Conventions, Fail, Order, Playout, Ties, Update};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::flag::{Flag, FlagValue, Named};
use crate::limits;
use crate::value::Value;
use list::with_search_options;

impl Named for Algorithm {}

/// One search option, for code that treats them all alike.
pub(crate) struct Declaration {
    pub flag: Flag,
    /// Whether a sheet file may set it.
    pub in_sheets: bool,
    /// Its value in these options, as a flag would give it.
    pub text: fn(&SearchOptions) -> Option<String>,
    /// These options with its value read from a text. Gives `None` if the text is no such value.
    pub with_text: fn(SearchOptions, &str) -> Option<SearchOptions>,
    is_default: fn(&SearchOptions) -> bool,
    taken_by: TakenBy,
}

/// The algorithms that take an option.
#[derive(Clone, Copy)]
enum TakenBy {
    All,
    /// Minimax and its relatives, which do not sample.
    Classic,
    /// Only `-a alphabeta`.
    AlphaBeta,
    /// Monte Carlo tree search.
    Sampling,
}

/// Defines [`SearchOptions`], its default, and a [`Declaration`] for each of its fields.
macro_rules! define_options {
    ($(
        $(#[$doc:meta])*
        $visibility:vis $field:ident: $type:ty {
            default: $default:expr,
            flag: $flag:literal,
            $(value_name: $value_name:literal,)?
            help: $help:expr,
            taken_by: $taken_by:ident,
            in_sheets: $in_sheets:literal,
        }
    )+) => {
        /// How to search. Start from `SearchOptions::default()` and set fields.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct SearchOptions {
            $($(#[$doc])* $visibility $field: $type,)+
        }

        impl Default for SearchOptions {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl SearchOptions {
            /// Every option, in the order of the fields.
            pub(crate) const DECLARED: &[Declaration] = &[$(
                Declaration {
                    flag: Flag {
                        name: $flag,
                        value_name: concat!($($value_name)?),
                        help: $help,
                        form: <$type>::form,
                    },
                    in_sheets: $in_sheets,
                    text: |options| options.$field.to_text(),
                    with_text: |mut options, text| {
                        options.$field = <$type>::from_text(text)?;
                        Some(options)
                    },
                    is_default: |options| options.$field == $default,
                    taken_by: TakenBy::$taken_by,
                },
            )+];
        }

        define_copy_to_conventions!($($field)+);
    };
}

/// Defines `SearchOptions::conventions`, which copies every field but the algorithm.
macro_rules! define_copy_to_conventions {
    (algorithm $($field:ident)+) => {
        impl SearchOptions {
            pub(super) fn conventions(self, leaf_range: Option<[Value; 2]>) -> Conventions {
                Conventions { $($field: self.$field,)+ leaf_range }
            }
        }
    };
}

with_search_options!(define_options);

impl SearchOptions {
    /// The options that do not have their default value.
    pub(crate) fn changed(&self) -> impl Iterator<Item = &'static Declaration> {
        Self::DECLARED
            .iter()
            .filter(|option| !(option.is_default)(self))
    }

    /// Whether estimates may be read, so that a win must be worth more than any of them.
    pub(crate) fn uses_estimates(self) -> bool {
        self.depth.is_some() || self.deepen
    }

    /// Whether the search may stop at a level, and use the estimates there.
    pub(super) fn may_stop_at(self, level: u32) -> bool {
        let is_early_stop = self.deepen && level > 0 && self.depth.is_none_or(|last| level < last);
        is_early_stop || self.depth == Some(level)
    }

    /// The flag, if there is one, that makes the search more than a descent to the leaves or the
    /// depth limit, in an order that the values do not change.
    pub(super) fn beyond_one_fixed_descent(self) -> Option<String> {
        if self.memo {
            Some("--memo".to_owned())
        } else if self.deepen {
            Some("--deepen".to_owned())
        } else if self.order.sorts() {
            Some(format!("--order {}", self.order))
        } else {
            None
        }
    }

    /// Refuses anything but the one plain descent that an exercise or a log is checked against.
    pub(crate) fn check_gradable(self) -> Result<()> {
        match self.ungradable_flag() {
            Some(flag) => Err(Error::cannot_be_graded(flag)),
            None => Ok(()),
        }
    }

    /// The first option that makes the search more than one plain minimax or alpha-beta.
    pub(crate) fn ungradable_flag(self) -> Option<&'static str> {
        if self.algorithm.about().samples {
            Some("-a mcts")
        } else if self.algorithm == Algorithm::MaxN {
            Some("-a maxn")
        } else if self.memo {
            Some("--memo")
        } else {
            self.deepen.then_some("--deepen")
        }
    }

    /// Refuses an option that the search would have to ignore, and a value that means nothing.
    pub(super) fn check(self) -> Result<()> {
        for option in self.changed() {
            option.check_taken_by(self.algorithm)?;
        }

        if self.algorithm == Algorithm::MaxN {
            let depth = self.depth.map(|_| "--depth".to_owned());
            if let Some(flag) = self.beyond_one_fixed_descent().or(depth) {
                return Err(Error::not_for_vectors(flag));
            }
        }
        if self.order == Order::Previous && !self.deepen {
            return Err(Error::no_previous_iteration());
        }
        if self.iterations == 0 {
            return Err(Error::no_iterations());
        }
        if self.exploration < Value::ZERO || !self.exploration.is_finite() {
            return Err(Error::bad_exploration(self.exploration));
        }
        Ok(())
    }
}

impl Declaration {
    fn check_taken_by(&self, algorithm: Algorithm) -> Result<()> {
        let samples = algorithm.about().samples;
        let flag = format_args!("--{}", self.flag.name);
        match self.taken_by {
            TakenBy::Classic if samples => Err(Error::not_for_sampling(flag)),
            TakenBy::Sampling if !samples => Err(Error::only_for_sampling(flag, algorithm.name())),
            TakenBy::AlphaBeta if algorithm != Algorithm::AlphaBeta => {
                Err(Error::only_for_alpha_beta(flag, algorithm.name()))
            }
            TakenBy::All | TakenBy::Classic | TakenBy::AlphaBeta | TakenBy::Sampling => Ok(()),
        }
    }
}
