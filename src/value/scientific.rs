//! Doubles too large or too fine for a fraction of 64-bit integers, kept digit for digit.

use std::fmt;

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

    pub fn new(digits: i128, exponent: i64) -> Option<Self> {
        let fits = digits < 10_i128.pow(18) && exponent.abs() < Self::EXPONENT_LIMIT;
        fits.then_some(Self {
            digits: digits as i64,
            exponent,
        })
    }
}

/// What orders `above / below` × 10^`exponent`, which is positive: the power of ten
/// that gives it nineteen digits, those digits, and whether more follow.
pub(super) fn leading_digits(above: u64, below: u64, mut exponent: i64) -> (i64, u128, bool) {
    let below = u128::from(below);
    let (mut digits, mut rest) = (u128::from(above) / below, u128::from(above) % below);
    while digits < 10_u128.pow(18) {
        (digits, rest) = (digits * 10 + rest * 10 / below, rest * 10 % below);
        exponent -= 1;
    }
    (exponent, digits, rest > 0)
}

/// As programs print it: `0.0030123493773565047`, or `1.5e-30`.
impl fmt::Display for Scientific {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.digits < 0 { "-" } else { "" };
        let digits = self.digits.unsigned_abs().to_string();
        let power = self.exponent + digits.len() as i64 - 1;
        match digits.split_at(1) {
            _ if (-4..0).contains(&power) => {
                write!(f, "{sign}0.{}{digits}", "0".repeat((-power - 1) as usize))
            }
            (first, "") => write!(f, "{sign}{first}e{power}"),
            (first, rest) => write!(f, "{sign}{first}.{rest}e{power}"),
        }
    }
}
