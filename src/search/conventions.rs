//! The choices on which courses differ, whatever the algorithm.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;

/// Whether reaching a bound exactly is enough to cut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Ties {
    /// Cut when v ≥ β or v ≤ α.
    #[default]
    Cut,
    /// Cut only when v > β or v < α.
    Keep,
}

/// What a call returns when its value falls outside its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Fail {
    /// v itself.
    #[default]
    Soft,
    /// v clamped to the window that the call was given. Leaves are not clamped.
    Hard,
}

/// When α or β is updated. The calls, the cuts and the step numbers are the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Update {
    /// After the cut test, which compares v with the other bound.
    #[default]
    After,
    /// Before the cut test, which compares α with β.
    Before,
}

/// The order in which a node's moves are searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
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
}

impl Order {
    pub(crate) fn sorts(self) -> bool {
        matches!(self, Self::Best | Self::Worst)
    }
}

/// All that an algorithm and its lesson are told of the options.
#[derive(Clone, Copy)]
pub(crate) struct Conventions {
    pub depth: Option<u32>,
    pub ties: Ties,
    pub fail: Fail,
    pub update: Update,
    pub order: Order,
    pub max_calls: u32,
}
