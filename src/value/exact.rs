//! A value, its order, its sums and its spelling.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul};

use super::scientific::{Scientific, leading_digits};

/// An exact value: a fraction of two 64-bit integers, the decimal that any double prints as, or ±∞.
///
/// Unless a method says otherwise, values are from MAX's point of view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    /// Never `i64::MIN`, so negation cannot overflow.
    numerator: i64,
    /// Positive and coprime with the numerator; 0 for an infinity.
    /// Negative where no fraction can hold the value: it then stands for a [`Scientific`] exponent.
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
        (denominator != 0)
            .then(|| Ratio::new(i128::from(numerator), i128::from(denominator)))
            .and_then(Self::narrow)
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

    pub(crate) fn to_f64(self) -> f64 {
        match self.scientific() {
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

    fn scientific(self) -> Option<Scientific> {
        (self.denominator < 0).then(|| Scientific {
            digits: self.numerator,
            exponent: self.denominator + Scientific::EXPONENT_LIMIT,
        })
    }

    #[cold]
    fn cmp_by_digits(self, other: Self) -> Ordering {
        let size = |value: Self| match value.scientific() {
            Some(number) => leading_digits(number.digits.unsigned_abs(), 1, number.exponent),
            None if value.is_finite() => {
                leading_digits(value.numerator.unsigned_abs(), value.denominator as u64, 0)
            }
            None => (i64::MAX, 0, false),
        };
        match (self.numerator.signum(), other.numerator.signum()) {
            (1, 1) => size(self).cmp(&size(other)),
            (-1, -1) => size(other).cmp(&size(self)),
            (left, right) => left.cmp(&right),
        }
    }

    pub(super) fn wide(self) -> Option<Ratio<i128>> {
        self.as_ratio()
            .map(|(numerator, denominator)| Ratio::new_raw(numerator.into(), denominator.into()))
    }

    pub(super) fn narrow(ratio: Ratio<i128>) -> Option<Self> {
        Some(Self {
            numerator: i64::try_from(*ratio.numer())
                .ok()
                .filter(|&n| n != i64::MIN)?,
            denominator: i64::try_from(*ratio.denom()).ok()?,
        })
    }

    /// `None` on overflow, and for ∞ − ∞.
    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        match (self.is_finite(), other.is_finite()) {
            (true, true) => self
                .wide()?
                .checked_add(&other.wide()?)
                .and_then(Self::narrow),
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
        match (probability == Self::ZERO, self.is_finite()) {
            (true, _) => Some(Self::ZERO),
            (false, false) => Some(self),
            (false, true) => self
                .wide()?
                .checked_mul(&probability.wide()?)
                .and_then(Self::narrow),
        }
    }

    /// The exact decimal spelling, if there is one of at most 18 places, or the value is a double's.
    pub(crate) fn decimal(self) -> Option<String> {
        if let Some(number) = self.scientific() {
            return Some(number.to_string());
        }
        let (numerator, denominator) = self.as_ratio()?;
        if denominator == 1 {
            return Some(numerator.to_string());
        }
        let places = (1..=36).find(|&places| 10_i128.pow(places) % i128::from(denominator) == 0)?;
        if places > 18 {
            let digits = (10_i128.pow(places) / i128::from(denominator))
                .checked_mul(numerator.abs().into())?;
            let number = Scientific::new(digits, -i64::from(places))?;
            let text = Scientific {
                digits: number.digits * numerator.signum(),
                ..number
            }
            .to_string();
            // 1/1048576 is better known as a fraction.
            return (numerator.abs() > 1_000_000).then_some(text);
        }
        let sign = if numerator < 0 { "-" } else { "" };
        let (whole, rest) = (numerator.abs() / denominator, numerator.abs() % denominator);
        let digits = rest * (10_i64.pow(places) / denominator);
        Some(format!(
            "{sign}{whole}.{digits:0width$}",
            width = places as usize
        ))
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
        left.cmp(&(i128::from(other.numerator) * i128::from(self.denominator)))
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Plain ASCII that reads back as the same value: `3`, `-2.5`, `1/3`, `inf`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            0 => f.write_str(if self.numerator > 0 { "inf" } else { "-inf" }),
            1 => write!(f, "{}", self.numerator),
            ..0 => f.write_str(&self.decimal().unwrap_or_default()),
            denominator => {
                let fraction = format!("{}/{denominator}", self.numerator);
                // 0.25 reads better than 1/4, but 1/1024 better than 0.0009765625.
                let decimal = self
                    .decimal()
                    .filter(|text| text.len() <= fraction.len() + 2);
                f.write_str(&decimal.unwrap_or(fraction))
            }
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
