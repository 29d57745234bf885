//! The sets of colours, by name.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;

/// The colours of a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Theme {
    /// Safe for colour-blind readers.
    #[default]
    Color,
    /// Black and white, for photocopies.
    Print,
    /// For dark slides.
    Dark,
}
