//! Spelling a value, so that it reads back as the same value.

use std::fmt;

use super::exact::Value;
use super::scientific::{I64_DIGITS, Scientific};

/// A fraction that needs more decimal places than this has no decimal spelling.
const MOST_PLACES: u32 = 36;

/// Up to this numerator, a fraction with a very long decimal is better known as a fraction.
/// One example is 1/1048576.
const LARGEST_FAMILIAR_NUMERATOR: i64 = 1_000_000;

/// How many characters longer than its fraction a decimal may be, and still be preferred.
/// So 0.25 is printed for 1/4, but 1/1024 for 0.0009765625.
const DECIMAL_ALLOWANCE: usize = 2;

impl Value {
    /// The exact decimal spelling, if it has at most 18 places or the value is a double's.
    pub(crate) fn decimal(self) -> Option<String> {
        if let Some(number) = self.as_scientific() {
            return Some(number.to_string());
        }
        let (numerator, denominator) = self.as_ratio()?;
        if denominator == 1 {
            return Some(numerator.to_string());
        }

        let are_enough = |&places: &u32| 10_i128.pow(places) % i128::from(denominator) == 0;
        let places = (1..=MOST_PLACES).find(are_enough)?;
        if places <= I64_DIGITS {
            Some(short_decimal(numerator, denominator, places))
        } else {
            long_decimal(numerator, denominator, places)
        }
    }
}

fn short_decimal(numerator: i64, denominator: i64, places: u32) -> String {
    let sign = if numerator < 0 { "-" } else { "" };
    let whole = numerator.abs() / denominator;
    let remainder = numerator.abs() % denominator;
    let digits = remainder * (10_i64.pow(places) / denominator);
    let width = places as usize;
    format!("{sign}{whole}.{digits:0width$}")
}

/// A decimal with many places is spelt as a program would print that double.
fn long_decimal(numerator: i64, denominator: i64, places: u32) -> Option<String> {
    if numerator.abs() <= LARGEST_FAMILIAR_NUMERATOR {
        return None;
    }
    let scale = 10_i128.pow(places) / i128::from(denominator);
    let digits = scale.checked_mul(numerator.abs().into())?;
    let mut number = Scientific::new(digits, -i64::from(places))?;
    number.digits *= numerator.signum();
    Some(number.to_string())
}

/// Plain ASCII that reads back as the same value: `3`, `-2.5`, `1/3`, `inf`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(integer) = self.as_integer() {
            return write!(f, "{integer}");
        }
        if let Some(number) = self.as_scientific() {
            return write!(f, "{number}");
        }
        let Some((numerator, denominator)) = self.as_ratio() else {
            return f.write_str(if *self > Self::ZERO { "inf" } else { "-inf" });
        };

        let fraction = format!("{numerator}/{denominator}");
        let is_short = |decimal: &String| decimal.len() <= fraction.len() + DECIMAL_ALLOWANCE;
        let decimal = self.decimal().filter(is_short);
        f.write_str(&decimal.unwrap_or(fraction))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
