//! How each language writes numbers, and which of them take a singular noun.

use super::Lang;
use crate::value::Value;

struct Punctuation {
    thousands_separator: &'static str,
    decimal_mark: &'static str,
    percent_sign: &'static str,
}

impl Lang {
    fn number_punctuation(self) -> Punctuation {
        match self {
            Self::En => Punctuation {
                thousands_separator: ",",
                decimal_mark: ".",
                percent_sign: "%",
            },
            Self::Fr => Punctuation {
                thousands_separator: "\u{a0}",
                decimal_mark: ",",
                percent_sign: "\u{a0}%",
            },
        }
    }

    /// Whether a noun is singular after this count.
    pub(crate) fn is_singular(self, count: u32) -> bool {
        match self {
            Self::En => count == 1,
            Self::Fr => count <= 1,
        }
    }

    /// Whether a noun is singular after this amount, which need not be whole.
    pub(crate) fn is_singular_amount(self, amount: Value) -> bool {
        match self {
            Self::En => amount == Value::ONE,
            Self::Fr => amount < Value::from(2),
        }
    }

    /// A count with its thousands grouped.
    pub(crate) fn count(self, count: u32) -> String {
        if count < 1000 {
            return count.to_string();
        }
        let thousands = self.count(count / 1000);
        let separator = self.number_punctuation().thousands_separator;
        format!("{thousands}{separator}{:03}", count % 1000)
    }

    /// A number that a user typed, with this language's decimal mark and its spacing of `%`.
    pub(crate) fn typed_number(self, typed: &str) -> String {
        let punctuation = self.number_punctuation();
        let number = typed.replace(['.', ','], punctuation.decimal_mark);
        match number.trim_end().strip_suffix('%') {
            Some(percent) => format!("{}{}", percent.trim_end(), punctuation.percent_sign),
            None => number,
        }
    }

    /// A value as a textbook prints it.
    pub(crate) fn value(self, value: Value) -> String {
        // Most values are whole and not negative, so they take the shortest way.
        if let Some(whole @ 0..) = value.as_integer() {
            return whole.to_string();
        }
        if !value.is_finite() {
            let infinity = if value > Value::ZERO {
                "+∞"
            } else {
                "−∞"
            };
            return infinity.to_owned();
        }

        let text = if value < Value::ZERO {
            format!("−{}", -value)
        } else {
            value.to_string()
        };
        if text.contains('.') {
            text.replace('.', self.number_punctuation().decimal_mark)
        } else {
            text
        }
    }
}
