//! Reading a value as people and programs write it.

use num_rational::Ratio;
use num_traits::CheckedDiv;

use super::exact::Value;
use super::scientific::Scientific;

/// Why a text is not a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberError {
    NotANumber,
    OutOfRange,
    ZeroDenominator,
}

/// The minus signs that word processors and slides put in place of `-`.
pub(crate) const MINUS_SIGNS: [char; 6] = ['-', '−', '–', '—', '‑', '‐'];

const INFINITY_WORDS: [&str; 7] = [
    "∞", "inf", "infini", "infinity", "math.inf", "np.inf", "\\infty",
];

impl Value {
    /// Reads `-3`, `+7`, `.5`, `3,5`, `1e3`, `1/3` or `∞`. Callers decide whether a comma may be decimal.
    pub(crate) fn parse(text: &str) -> Result<Self, NumberError> {
        let (negative, magnitude) = split_sign(text.trim());
        let value = if INFINITY_WORDS
            .iter()
            .any(|word| word.eq_ignore_ascii_case(magnitude))
        {
            Self::INFINITY
        } else if let Some((above, below)) = magnitude.split_once(['/', '⁄']) {
            let (above, below) = (
                Decimal::split(above.trim())?.exact(),
                Decimal::split(below.trim())?.exact(),
            );
            if below == Some(Self::ZERO) {
                return Err(NumberError::ZeroDenominator);
            }
            let quotient = || Self::narrow(above?.wide()?.checked_div(&below?.wide()?)?);
            quotient().ok_or(NumberError::OutOfRange)?
        } else {
            let decimal = Decimal::split(magnitude)?;
            decimal
                .exact()
                .or_else(|| decimal.nearest_double())
                .ok_or(NumberError::OutOfRange)?
        };
        Ok(if negative { -value } else { value })
    }

    /// Whether [`Value::parse`] has to round this number, which has more digits than a double.
    pub(crate) fn is_rounded(text: &str) -> bool {
        Decimal::split(split_sign(text.trim()).1).is_ok_and(|decimal| decimal.exact().is_none())
    }

    /// Like [`Value::parse`], and `25%` too.
    pub(crate) fn parse_probability(text: &str) -> Result<Self, NumberError> {
        let Some(percent) = text.trim().strip_suffix('%') else {
            return Self::parse(text);
        };
        let percent = Self::parse(percent)?;
        Self::ratio(1, 100)
            .and_then(|hundredth| percent.weighted(hundredth))
            .ok_or(NumberError::OutOfRange)
    }
}

fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(MINUS_SIGNS) {
        Some(rest) => (true, rest.trim_start()),
        None => (false, text.strip_prefix('+').unwrap_or(text).trim_start()),
    }
}

/// The runs of digits in `whole.fraction e exponent`.
struct Decimal<'a> {
    whole: &'a str,
    fraction: &'a str,
    exponent: i32,
    is_integer: bool,
}

impl<'a> Decimal<'a> {
    fn split(text: &'a str) -> Result<Self, NumberError> {
        let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let (is_negative, exponent) = split_sign(exponent);
        let is_empty = exponent.is_empty() || whole.len() + fraction.len() == 0;
        if is_empty || ![whole, fraction, exponent].into_iter().all(all_digits) {
            return Err(NumberError::NotANumber);
        }
        let exponent = exponent.parse().unwrap_or(i32::MAX);
        Ok(Self {
            whole,
            fraction: fraction.trim_end_matches('0'),
            exponent: if is_negative { -exponent } else { exponent },
            is_integer: whole.len() == text.len(),
        })
    }

    fn exact(&self) -> Option<Value> {
        let whole = if self.fraction.is_empty() {
            self.whole.trim_end_matches('0')
        } else {
            self.whole
        };
        let mut digits = whole.bytes().chain(self.fraction.bytes());
        let digits = digits.try_fold(0_i128, |n, digit| {
            i128::checked_mul(n, 10)?.checked_add(i128::from(digit - b'0'))
        })?;
        if digits == 0 {
            return Some(Value::ZERO);
        }
        let shift = i64::from(self.exponent) + (self.whole.len() - whole.len()) as i64
            - self.fraction.len() as i64;
        let fraction = || {
            let power = 10_i128.checked_pow(u32::try_from(shift.abs()).ok()?)?;
            Value::narrow(match shift < 0 {
                true => Ratio::new(digits, power),
                false => Ratio::new_raw(i128::checked_mul(digits, power)?, 1),
            })
        };
        fraction().or_else(|| Scientific::new(digits, shift).map(Value::from_scientific))
    }

    /// C prints a double with as many digits as it is asked for. A long integer is no double, and is not rounded.
    fn nearest_double(&self) -> Option<Value> {
        let double: f64 = format!("0{}.{}0e{}", self.whole, self.fraction, self.exponent)
            .parse()
            .ok()?;
        if self.is_integer || double == 0.0 {
            return None;
        }
        Decimal::split(&double.to_string()).ok()?.exact()
    }
}
