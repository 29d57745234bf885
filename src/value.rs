//! Exact values with ±∞; reading and printing them.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul};

/// An exact value: a fraction of two 64-bit integers, or ±∞.
///
/// Unless a method says otherwise, values are from MAX's point of view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    /// Never `i64::MIN`, so negation cannot overflow.
    numerator: i64,
    /// Positive and coprime with the numerator; 0 for an infinity.
    denominator: i64,
}

/// Why a text is not a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberFault {
    NotANumber,
    OutOfRange,
    ZeroDenominator,
}

/// The minus signs that word processors and slides put in place of `-`.
pub(crate) const MINUS_SIGNS: [char; 6] = ['-', '−', '–', '—', '‑', '‐'];

const INFINITY_WORDS: [&str; 7] = ["∞", "inf", "infini", "infinity", "math.inf", "np.inf", "\\infty"];

impl Value {
    /// Greater than every other value.
    pub const INFINITY: Self = Self { numerator: 1, denominator: 0 };
    /// Less than every other value.
    pub const NEG_INFINITY: Self = Self { numerator: -1, denominator: 0 };
    pub(crate) const ZERO: Self = Self { numerator: 0, denominator: 1 };
    pub(crate) const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// The fraction `numerator / denominator`, or `None` if it is undefined or out of range.
    pub fn ratio(numerator: i64, denominator: i64) -> Option<Self> {
        (denominator != 0).then(|| Ratio::new(i128::from(numerator), i128::from(denominator))).and_then(Self::narrow)
    }

    /// The numerator and the positive denominator in lowest terms, or `None` for ±∞.
    pub fn as_ratio(self) -> Option<(i64, i64)> {
        self.is_finite().then_some((self.numerator, self.denominator))
    }

    pub(crate) fn is_finite(self) -> bool {
        self.denominator != 0
    }

    pub(crate) fn as_integer(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    fn wide(self) -> Ratio<i128> {
        Ratio::new_raw(self.numerator.into(), self.denominator.into())
    }

    fn narrow(ratio: Ratio<i128>) -> Option<Self> {
        Some(Self {
            numerator: i64::try_from(*ratio.numer()).ok().filter(|&n| n != i64::MIN)?,
            denominator: i64::try_from(*ratio.denom()).ok()?,
        })
    }

    /// `None` on overflow, and for ∞ − ∞.
    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        match (self.is_finite(), other.is_finite()) {
            (true, true) => self.wide().checked_add(&other.wide()).and_then(Self::narrow),
            (true, false) => Some(other),
            (false, true) => Some(self),
            (false, false) => (self == other).then_some(self),
        }
    }

    /// This value times a probability. An outcome that cannot happen weighs 0, even if infinite.
    pub(crate) fn weighted(self, probability: Self) -> Option<Self> {
        match (probability == Self::ZERO, self.is_finite()) {
            (true, _) => Some(Self::ZERO),
            (false, false) => Some(self),
            (false, true) => self.wide().checked_mul(&probability.wide()).and_then(Self::narrow),
        }
    }

    /// Reads `-3`, `+7`, `.5`, `3,5`, `1e3`, `1/3` or `∞`. Callers decide whether a comma may be decimal.
    pub(crate) fn parse(text: &str) -> Result<Self, NumberFault> {
        let (negative, magnitude) = split_sign(text.trim());
        let value = if INFINITY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(magnitude)) {
            Self::INFINITY
        } else if let Some((above, below)) = magnitude.split_once(['/', '⁄']) {
            let (above, below) = (parse_decimal(above.trim())?, parse_decimal(below.trim())?);
            if below == Self::ZERO {
                return Err(NumberFault::ZeroDenominator);
            }
            let quotient = above.wide().checked_div(&below.wide());
            quotient.and_then(Self::narrow).ok_or(NumberFault::OutOfRange)?
        } else {
            parse_decimal(magnitude)?
        };
        Ok(if negative { -value } else { value })
    }

    /// Like [`Value::parse`], and `25%` too.
    pub(crate) fn parse_probability(text: &str) -> Result<Self, NumberFault> {
        let Some(percent) = text.trim().strip_suffix('%') else {
            return Self::parse(text);
        };
        let hundredth = Self { numerator: 1, denominator: 100 };
        Self::parse(percent)?.weighted(hundredth).ok_or(NumberFault::OutOfRange)
    }

    /// The exact decimal spelling, if there is one of at most 18 places.
    pub(crate) fn decimal(self) -> Option<String> {
        let (numerator, denominator) = self.as_ratio()?;
        if denominator == 1 {
            return Some(numerator.to_string());
        }
        let places = (1..=18).find(|&places| 10_i64.pow(places) % denominator == 0)?;
        let sign = if numerator < 0 { "-" } else { "" };
        let (whole, rest) = (numerator.abs() / denominator, numerator.abs() % denominator);
        let digits = rest * (10_i64.pow(places) / denominator);
        Some(format!("{sign}{whole}.{digits:0width$}", width = places as usize))
    }
}

fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(MINUS_SIGNS) {
        Some(rest) => (true, rest.trim_start()),
        None => (false, text.strip_prefix('+').unwrap_or(text).trim_start()),
    }
}

fn parse_decimal(text: &str) -> Result<Value, NumberFault> {
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let (negative_exponent, exponent) = split_sign(exponent);
    let is_empty = exponent.is_empty() || whole.len() + fraction.len() == 0;
    if is_empty || ![whole, fraction, exponent].into_iter().all(all_digits) {
        return Err(NumberFault::NotANumber);
    }
    let fraction = fraction.trim_end_matches('0');
    let exact = || {
        let mut digits = whole.bytes().chain(fraction.bytes());
        let digits =
            digits.try_fold(0_i128, |n, digit| i128::checked_mul(n, 10)?.checked_add(i128::from(digit - b'0')))?;
        if digits == 0 {
            return Some(Value::ZERO);
        }
        let exponent = i64::from(exponent.parse::<u32>().ok()?);
        let shift = if negative_exponent { -exponent } else { exponent } - fraction.len() as i64;
        let power = 10_i128.checked_pow(u32::try_from(shift.abs()).ok()?)?;
        Value::narrow(match shift < 0 {
            true => Ratio::new(digits, power),
            false => Ratio::new_raw(i128::checked_mul(digits, power)?, 1),
        })
    };
    exact().ok_or(NumberFault::OutOfRange)
}

impl From<i32> for Value {
    fn from(integer: i32) -> Self {
        Self { numerator: integer.into(), denominator: 1 }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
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
            denominator => {
                let fraction = format!("{}/{denominator}", self.numerator);
                // 0.25 reads better than 1/4, but 1/1024 better than 0.0009765625.
                let decimal = self.decimal().filter(|text| text.len() <= fraction.len() + 2);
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
