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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn text(self, lang: Lang) -> String {
        lang.interval(lang.value(self.low), lang.value(self.high))
    }

    pub fn contains(self, value: Value) -> bool {
        self.low <= value && value <= self.high
    }

    /// What is left of this interval once the value is also known to lie in `range`.
    pub fn within(self, range: Self) -> Self {
        Self {
            low: self.low.clamp(range.low, range.high),
            high: self.high.clamp(range.low, range.high),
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
        self.with_unread_in(Self::UNKNOWN, player)
    }

    /// The same, where every utility is known to lie within `bounds`.
    #[inline]
    pub fn with_unread_in(self, bounds: Self, player: Player) -> Self {
        match player {
            Player::Max => Self {
                high: bounds.high,
                ..self
            },
            Player::Min => Self {
                low: bounds.low,
                ..self
            },
            Player::Chance => bounds,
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
    ///
    /// An end that only repeats one of the `bounds` says nothing, unless v has reached it.
    #[inline]
    pub fn so_far(self, v: Value, bounds: Self) -> Option<Label> {
        let says_more = |end: Value, bound: Value| end.is_finite() && (end != bound || end == v);
        let has_low = says_more(self.low, bounds.low);
        let has_high = says_more(self.high, bounds.high);
        if self.low == self.high {
            Some(Label::exact(self.low))
        } else if has_high && (!has_low || self.high <= v) {
            Some(Label {
                value: self.high,
                bound: Bound::Upper,
            })
        } else {
            has_low.then_some(Label {
                value: self.low,
                bound: Bound::Lower,
            })
        }
    }
}
