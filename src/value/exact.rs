//! A value, its order and its arithmetic.

use std::cmp::Ordering;
use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul};

use super::scientific::{Magnitude, Scientific};

/// An exact value: a fraction of two 64-bit integers, the decimal that any double prints as, or ±∞.
///
/// Unless a method says otherwise, values are from MAX's point of view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    /// Never `i64::MIN`, so negation cannot overflow.
    numerator: i64,
    /// Its sign tells which of three forms the value has:
    ///
    /// - Positive: a fraction in lowest terms.
    /// - Zero: an infinity, whose numerator is 1 or −1.
    /// - Negative: a [`Scientific`] number, which no fraction can hold. The numerator is its
    ///   digits, and this is its exponent less [`Scientific::EXPONENT_LIMIT`].
    denominator: i64,
}

impl Value {
    /// Greater than every other value.
    pub const INFINITY: Self = Self {
        numerator: 1,
        denominator: 0,
    };
    /// Less than every other value.
    pub const NEG_INFINITY: Self = Self {
        numerator: -1,
        denominator: 0,
    };
    pub(crate) const ZERO: Self = Self {
        numerator: 0,
        denominator: 1,
    };
    pub(crate) const ONE: Self = Self {
        numerator: 1,
        denominator: 1,
    };

    /// The fraction `numerator / denominator`, or `None` if it is undefined or out of range.
    pub fn ratio(numerator: i64, denominator: i64) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        Self::narrow(Ratio::new(numerator.into(), denominator.into()))
    }

    /// The numerator and the positive denominator in lowest terms, or `None` for ±∞
    /// and for a double such as 1e-30, which they cannot hold.
    pub fn as_ratio(self) -> Option<(i64, i64)> {
        (self.denominator > 0).then_some((self.numerator, self.denominator))
    }

    pub(crate) fn is_finite(self) -> bool {
        self.denominator != 0
    }

    pub(crate) fn as_integer(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    /// The greatest whole number that is not above it. Only a fraction has one here.
    pub(crate) fn floor(self) -> Option<Self> {
        Self::narrow(self.wide()?.floor())
    }

    pub(crate) fn to_f64(self) -> f64 {
        match self.as_scientific() {
            Some(number) => number.to_string().parse().unwrap_or(f64::NAN),
            None => self.numerator as f64 / self.denominator as f64,
        }
    }

    /// Only for a number that no fraction can hold, so that equal values are stored alike.
    pub(super) fn from_scientific(number: Scientific) -> Self {
        Self {
            numerator: number.digits,
            denominator: number.exponent - Scientific::EXPONENT_LIMIT,
        }
    }

    pub(super) fn as_scientific(self) -> Option<Scientific> {
        (self.denominator < 0).then(|| Scientific {
            digits: self.numerator,
            exponent: self.denominator + Scientific::EXPONENT_LIMIT,
        })
    }

    /// Compares two values of which at least one is a [`Scientific`] number.
    #[cold]
    fn cmp_by_digits(self, other: Self) -> Ordering {
        match (self.numerator.signum(), other.numerator.signum()) {
            (1, 1) => self.magnitude().cmp(&other.magnitude()),
            (-1, -1) => other.magnitude().cmp(&self.magnitude()),
            (own_sign, other_sign) => own_sign.cmp(&other_sign),
        }
    }

    /// The value must not be zero.
    fn magnitude(self) -> Magnitude {
        if let Some(number) = self.as_scientific() {
            Magnitude::new(number.digits.unsigned_abs(), 1, number.exponent)
        } else if self.is_finite() {
            Magnitude::new(self.numerator.unsigned_abs(), self.denominator as u64, 0)
        } else {
            Magnitude::INFINITE
        }
    }

    /// The same fraction in 128 bits, where there is space to calculate.
    pub(super) fn wide(self) -> Option<Ratio<i128>> {
        let (numerator, denominator) = self.as_ratio()?;
        Some(Ratio::new_raw(numerator.into(), denominator.into()))
    }

    /// The result of a calculation, if it fits in 64 bits again.
    pub(super) fn narrow(ratio: Ratio<i128>) -> Option<Self> {
        let numerator = i64::try_from(*ratio.numer()).ok()?;
        let denominator = i64::try_from(*ratio.denom()).ok()?;
        (numerator != i64::MIN).then_some(Self {
            numerator,
            denominator,
        })
    }

    /// Gives `None` on overflow, and for ∞ − ∞.
    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        match (self.is_finite(), other.is_finite()) {
            (true, true) => Self::narrow(self.wide()?.checked_add(&other.wide()?)?),
            (true, false) => Some(other),
            (false, true) => Some(self),
            (false, false) => (self == other).then_some(self),
        }
    }

    pub(crate) fn total(values: &[Self]) -> Option<Self> {
        values
            .iter()
            .try_fold(Self::ZERO, |sum, &value| sum.checked_add(value))
    }

    /// This value times a probability. An outcome that cannot happen weighs 0, even if infinite.
    pub(crate) fn weighted(self, probability: Self) -> Option<Self> {
        if probability == Self::ZERO {
            return Some(Self::ZERO);
        }
        if !self.is_finite() {
            return Some(self);
        }
        Self::narrow(self.wide()?.checked_mul(&probability.wide()?)?)
    }

    /// The value that weighs this much at a probability. Gives `None` on overflow, and for 0.
    pub(crate) fn divided_by(self, probability: Self) -> Option<Self> {
        let (numerator, denominator) = probability.as_ratio()?;
        self.weighted(Self::ratio(denominator, numerator)?)
    }
}

impl From<i32> for Value {
    fn from(integer: i32) -> Self {
        Self {
            numerator: integer.into(),
            denominator: 1,
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            numerator: -self.numerator,
            ..self
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        if self.denominator < 0 || other.denominator < 0 {
            return self.cmp_by_digits(*other);
        }

        // Cross-multiplying also orders an infinity (±1/0) against a fraction.
        let left = i128::from(self.numerator) * i128::from(other.denominator);
        let right = i128::from(other.numerator) * i128::from(self.denominator);
        left.cmp(&right)
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
