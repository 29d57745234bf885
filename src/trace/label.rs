//! What the leaves read so far prove about a node.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;
use crate::game::Player;
use crate::lang::Lang;
use crate::value::Value;

/// How a returned value relates to the node's true minimax value.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Bound {
    /// It is the true value.
    Exact,
    /// The true value is at most this: drawn "≤v".
    Upper,
    /// The true value is at least this: drawn "≥v".
    Lower,
    /// It is the reward of one playout, and proves nothing.
    Sample,
}

impl Bound {
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Exact | Self::Sample => "",
            Self::Upper => "≤",
            Self::Lower => "≥",
        }
    }
}

/// What a node is drawn with: a value, and whether it is exact or a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub value: Value,
    pub bound: Bound,
}

impl Label {
    pub fn exact(value: Value) -> Self {
        Self {
            value,
            bound: Bound::Exact,
        }
    }

    pub fn text(self, lang: Lang) -> String {
        self.bound.sign().to_owned() + &lang.value(self.value)
    }

    /// One of MAX's labels as this player's own, or back.
    pub fn seen_by(self, player: Player) -> Self {
        let bound = match (player, self.bound) {
            (Player::Min, Bound::Upper) => Bound::Lower,
            (Player::Min, Bound::Lower) => Bound::Upper,
            (_, bound) => bound,
        };
        Self {
            value: player.signed(self.value),
            bound,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    pub const FULL: Self = Self {
        alpha: Value::NEG_INFINITY,
        beta: Value::INFINITY,
    };

    /// One of MAX's windows as this player's own, or back.
    pub fn seen_by(self, player: Player) -> Self {
        if player == Player::Min {
            Self {
                alpha: -self.beta,
                beta: -self.alpha,
            }
        } else {
            self
        }
    }
}

/// Where a node's true value must lie, whatever the unread leaves hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub low: Value,
    pub high: Value,
}

impl Interval {
    pub const UNKNOWN: Self = Self {
        low: Value::NEG_INFINITY,
        high: Value::INFINITY,
    };

    /// All that a label claims.
    #[inline]
    pub fn of(Label { value, bound }: Label) -> Self {
        match bound {
            Bound::Exact => Self::point(value),
            Bound::Upper => Self {
                high: value,
                ..Self::UNKNOWN
            },
            Bound::Lower => Self {
                low: value,
                ..Self::UNKNOWN
            },
            Bound::Sample => Self::UNKNOWN,
        }
    }

    /// One of MAX's intervals as this player's own, or back.
    pub fn seen_by(self, player: Player) -> Self {
        if player == Player::Min {
            Self {
                low: -self.high,
                high: -self.low,
            }
        } else {
            self
        }
    }

    pub fn point(value: Value) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    /// What `player` gets from a choice between two intervals.
    #[inline]
    pub fn choose(self, other: Self, player: Player) -> Self {
        match player {
            Player::Min => Self {
                low: self.low.min(other.low),
                high: self.high.min(other.high),
            },
            _ => Self {
                low: self.low.max(other.low),
                high: self.high.max(other.high),
            },
        }
    }

    /// What `player` gets from a choice between this and moves not yet read.
    #[inline]
    pub fn with_unread(self, player: Player) -> Self {
        match player {
            Player::Max => Self {
                high: Value::INFINITY,
                ..self
            },
            Player::Min => Self {
                low: Value::NEG_INFINITY,
                ..self
            },
            Player::Chance => Self::UNKNOWN,
        }
    }

    /// The bound of a call that returns `v`.
    #[inline]
    pub fn bound(self, v: Value) -> Bound {
        if self.low == v && self.high == v {
            Bound::Exact
        } else if self.high <= v {
            Bound::Upper
        } else {
            Bound::Lower
        }
    }

    /// The label of a call that is still running. A v that rests on a bound may prove nothing.
    #[inline]
    pub fn so_far(self, v: Value) -> Option<Label> {
        if self.low == self.high {
            Some(Label::exact(self.low))
        } else if self.high.is_finite() && (!self.low.is_finite() || self.high <= v) {
            Some(Label {
                value: self.high,
                bound: Bound::Upper,
            })
        } else {
            self.low.is_finite().then_some(Label {
                value: self.low,
                bound: Bound::Lower,
            })
        }
    }
}
