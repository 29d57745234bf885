//! Doubles too large or too fine for a fraction of 64-bit integers, kept digit for digit.

use std::fmt;

/// An `i64` can hold any number of this many decimal digits.
pub(super) const I64_DIGITS: u32 = 18;

/// The smallest power of ten that programs print without an exponent, as in `0.0001`.
const SMALLEST_PLAIN_POWER: i64 = -4;

/// `digits` × 10^`exponent`.
#[derive(Clone, Copy)]
pub(super) struct Scientific {
    /// Neither 0 nor a multiple of 10.
    pub digits: i64,
    pub exponent: i64,
}

impl Scientific {
    /// Every double's exponent is nearer to 0 than this.
    pub const EXPONENT_LIMIT: i64 = 350;

    /// Gives `None` if there are too many digits, or if the exponent is beyond any double's.
    pub fn new(digits: i128, exponent: i64) -> Option<Self> {
        let fits = digits < 10_i128.pow(I64_DIGITS) && exponent.abs() < Self::EXPONENT_LIMIT;
        fits.then_some(Self {
            digits: digits as i64,
            exponent,
        })
    }
}

/// As programs print it: `0.0030123493773565047`, or `1.5e-30`.
impl fmt::Display for Scientific {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.digits < 0 { "-" } else { "" };
        let digits = self.digits.unsigned_abs().to_string();
        let power = self.exponent + digits.len() as i64 - 1;

        if (SMALLEST_PLAIN_POWER..0).contains(&power) {
            let zeros = "0".repeat((-power - 1) as usize);
            return write!(f, "{sign}0.{zeros}{digits}");
        }
        match digits.split_at(1) {
            (first, "") => write!(f, "{sign}{first}e{power}"),
            (first, rest) => write!(f, "{sign}{first}.{rest}e{power}"),
        }
    }
}

/// A positive number in a form that orders fractions and [`Scientific`] numbers alike.
///
/// The derived order compares the fields from first to last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Magnitude {
    /// The power of ten that `leading_digits` is multiplied by.
    exponent: i64,
    /// The first nineteen digits, which is one more than a [`Scientific`] number has.
    leading_digits: u128,
    has_more_digits: bool,
}

impl Magnitude {
    pub const INFINITE: Self = Self {
        exponent: i64::MAX,
        leading_digits: 0,
        has_more_digits: false,
    };

    /// The magnitude of `numerator / denominator` × 10^`exponent`, found by long division.
    pub fn new(numerator: u64, denominator: u64, mut exponent: i64) -> Self {
        let denominator = u128::from(denominator);
        let mut digits = u128::from(numerator) / denominator;
        let mut remainder = u128::from(numerator) % denominator;
        while digits < 10_u128.pow(I64_DIGITS) {
            digits = digits * 10 + remainder * 10 / denominator;
            remainder = remainder * 10 % denominator;
            exponent -= 1;
        }
        Self {
            exponent,
            leading_digits: digits,
            has_more_digits: remainder > 0,
        }
    }
}
