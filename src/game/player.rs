//! Who decides at a state.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;
use crate::lang::Lang;
use crate::value::Value;

/// Who decides at a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Player {
    /// Wants the greatest value.
    Max,
    /// Wants the least value.
    Min,
    /// A die or a draw: its outcomes are averaged.
    Chance,
}

impl Player {
    /// MIN for MAX and MAX for MIN. Chance stays chance.
    pub fn opponent(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
            Self::Chance => Self::Chance,
        }
    }

    /// Who is to move after this many moves, if this player starts and the two take turns.
    pub(super) fn after(self, moves: u16) -> Self {
        if moves.is_multiple_of(2) {
            self
        } else {
            self.opponent()
        }
    }

    /// The player's name, as figures and sentences write it.
    pub(crate) fn title(self, lang: Lang) -> String {
        match self {
            Self::Max => "MAX".to_owned(),
            Self::Min => "MIN".to_owned(),
            Self::Chance => lang.chance(),
        }
    }

    /// Turns one of MAX's values into this player's own, or back.
    pub(crate) fn signed(self, value: Value) -> Value {
        if self == Self::Min { -value } else { value }
    }
}
