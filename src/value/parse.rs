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
    /// Reads `-3`, `+7`, `.5`, `3,5`, `1e3`, `1/3` or `∞`.
    /// It is for the caller to decide whether a comma may be decimal.
    pub(crate) fn parse(text: &str) -> Result<Self, NumberError> {
        let signed = Signed::split(text.trim());
        let value = parse_unsigned(signed.unsigned)?;
        Ok(if signed.is_negative { -value } else { value })
    }

    /// Whether [`Value::parse`] has to round this number, which has more digits than a double.
    pub(crate) fn is_rounded(text: &str) -> bool {
        let unsigned = Signed::split(text.trim()).unsigned;
        Decimal::split(unsigned).is_ok_and(|decimal| decimal.exact().is_none())
    }

    /// Like [`Value::parse`], but it also reads a percentage such as `25%`.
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

fn parse_unsigned(text: &str) -> Result<Value, NumberError> {
    if INFINITY_WORDS
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text))
    {
        return Ok(Value::INFINITY);
    }
    if let Some((numerator, denominator)) = text.split_once(['/', '⁄']) {
        return parse_fraction(numerator, denominator);
    }

    let decimal = Decimal::split(text)?;
    let value = decimal.exact().or_else(|| decimal.nearest_double());
    value.ok_or(NumberError::OutOfRange)
}

fn parse_fraction(numerator: &str, denominator: &str) -> Result<Value, NumberError> {
    let numerator = Decimal::split(numerator.trim())?.exact();
    let denominator = Decimal::split(denominator.trim())?.exact();
    match (numerator, denominator) {
        (_, Some(Value::ZERO)) => Err(NumberError::ZeroDenominator),
        (Some(numerator), Some(denominator)) => {
            quotient(numerator, denominator).ok_or(NumberError::OutOfRange)
        }
        _ => Err(NumberError::OutOfRange),
    }
}

fn quotient(numerator: Value, denominator: Value) -> Option<Value> {
    Value::narrow(numerator.wide()?.checked_div(&denominator.wide()?)?)
}

/// A number's text, with its sign taken off.
struct Signed<'a> {
    is_negative: bool,
    unsigned: &'a str,
}

impl<'a> Signed<'a> {
    fn split(text: &'a str) -> Self {
        let after_minus = text.strip_prefix(MINUS_SIGNS);
        let after_sign = after_minus.or_else(|| text.strip_prefix('+'));
        Self {
            is_negative: after_minus.is_some(),
            unsigned: after_sign.unwrap_or(text).trim_start(),
        }
    }
}

/// The runs of digits in `whole.fraction e exponent`.
struct Decimal<'a> {
    whole: &'a str,
    /// The digits after the point, without the zeros that end them.
    fraction: &'a str,
    exponent: i32,
    /// It is written with neither a point nor an exponent.
    is_integer: bool,
}

impl<'a> Decimal<'a> {
    fn split(text: &'a str) -> Result<Self, NumberError> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let exponent = Signed::split(exponent);

        let lacks_digits = exponent.unsigned.is_empty() || whole.len() + fraction.len() == 0;
        let is_digits = |run: &str| run.bytes().all(|byte| byte.is_ascii_digit());
        let runs = [whole, fraction, exponent.unsigned];
        if lacks_digits || !runs.into_iter().all(is_digits) {
            return Err(NumberError::NotANumber);
        }

        let power = exponent.unsigned.parse().unwrap_or(i32::MAX);
        Ok(Self {
            whole,
            fraction: fraction.trim_end_matches('0'),
            exponent: if exponent.is_negative { -power } else { power },
            is_integer: whole.len() == text.len(),
        })
    }

    /// The value, if it can be held without rounding.
    fn exact(&self) -> Option<Value> {
        // The zeros that end a whole number go to the exponent, so that they do not overflow.
        let whole = if self.fraction.is_empty() {
            self.whole.trim_end_matches('0')
        } else {
            self.whole
        };
        let final_zeros = self.whole.len() - whole.len();

        let mut digits: i128 = 0;
        for digit in whole.bytes().chain(self.fraction.bytes()) {
            digits = digits.checked_mul(10)?.checked_add((digit - b'0').into())?;
        }
        if digits == 0 {
            return Some(Value::ZERO);
        }

        let exponent = i64::from(self.exponent) + final_zeros as i64 - self.fraction.len() as i64;
        as_fraction(digits, exponent)
            .or_else(|| Scientific::new(digits, exponent).map(Value::from_scientific))
    }

    /// C prints a double with as many digits as it is asked for, so such a number is rounded back.
    /// A long integer is not a double, and is never rounded.
    fn nearest_double(&self) -> Option<Value> {
        let text = format!("0{}.{}0e{}", self.whole, self.fraction, self.exponent);
        let double: f64 = text.parse().ok()?;
        if self.is_integer || double == 0.0 {
            return None;
        }
        Decimal::split(&double.to_string()).ok()?.exact()
    }
}

/// `digits` × 10^`exponent`, if a fraction of 64-bit integers can hold it.
fn as_fraction(digits: i128, exponent: i64) -> Option<Value> {
    let power = 10_i128.checked_pow(u32::try_from(exponent.abs()).ok()?)?;
    if exponent < 0 {
        Value::narrow(Ratio::new(digits, power))
    } else {
        Value::narrow(Ratio::from_integer(digits.checked_mul(power)?))
    }
}
