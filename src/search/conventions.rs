//! The choices on which courses differ, whatever the algorithm.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Bounds;
use super::options::list::with_search_options;
use crate::choice::UnknownName;
use crate::flag::Named;
use crate::trace::Interval;
use crate::value::Value;

/// Whether reaching a bound exactly is enough to cut.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Ties {
    /// Cut when v ≥ β or v ≤ α.
    #[default]
    Cut,
    /// Cut only when v > β or v < α.
    Keep,
}

impl Ties {
    /// The cut test: `high ≥ low`, or `high > low` when ties are kept.
    #[inline]
    pub(super) fn reaches<T: Ord>(self, high: T, low: T) -> bool {
        high > low || (high == low && self == Self::Cut)
    }
}

/// What a call returns when its value falls outside its window.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Fail {
    /// v itself.
    #[default]
    Soft,
    /// v clamped to the window that the call was given. Leaves are not clamped.
    Hard,
}

/// When α or β is updated. The calls, the cuts and the step numbers are the same either way.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Update {
    /// After the cut test, which compares v with the other bound.
    #[default]
    After,
    /// Before the cut test, which compares α with β.
    Before,
}

/// The order in which a node's moves are searched.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Order {
    /// As the game gives them.
    #[default]
    Given,
    /// Right to left. The drawing stays as it is.
    Reverse,
    /// Best first, by true minimax value. The drawing follows.
    Best,
    /// Worst first, by true minimax value. The drawing follows.
    Worst,
    /// When deepening, the last iteration's best line first, and the rest as given. The drawing
    /// stays as it is.
    Previous,
}

impl Order {
    pub(crate) fn sorts(self) -> bool {
        matches!(self, Self::Best | Self::Worst)
    }
}

/// How a Monte Carlo search plays a game out.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Playout {
    /// Every move is as likely as any other.
    #[default]
    Random,
    /// Always the first move, so that it can be checked by hand.
    First,
}

impl Named for Ties {}
impl Named for Fail {}
impl Named for Update {}
impl Named for Order {}
impl Named for Playout {}

/// Defines [`Conventions`], with a field for each search option but the first, the algorithm.
macro_rules! define_conventions {
    (
        $(#[$algorithm_doc:meta])* pub algorithm: Algorithm $algorithm_details:tt
        $($(#[$doc:meta])* $visibility:vis $field:ident: $type:ty { $($details:tt)* })+
    ) => {
        /// All that an algorithm and its lesson are told of the options. It is never told its name.
        #[derive(Clone, Copy)]
        pub(crate) struct Conventions {
            $($(#[$doc])* pub $field: $type,)+
            /// The least and the greatest leaf of a written tree that is sampled. Other games are
            /// won, drawn or lost.
            pub leaf_range: Option<[Value; 2]>,
        }
    };
}
with_search_options!(define_conventions);

impl Conventions {
    /// The range that every utility is promised to lie in. Without bounds, it is everything.
    pub fn utility_range(self) -> Interval {
        self.bounds.map_or(Interval::UNKNOWN, |bounds| bounds.0)
    }

    /// The depth limit of an iteration of deepening, numbered from 0.
    pub fn depth_of(self, iteration: usize) -> u32 {
        self.depth.unwrap_or(u32::MAX).min(iteration as u32 + 1)
    }
}
