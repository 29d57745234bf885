//! The ways in which a student may type a number. Each is accepted in both languages.

use crate::value::Value;

/// A value may be rounded, or cut short, to any of these numbers of decimals.
const DECIMALS: [i32; 3] = [2, 3, 4];
/// This keeps floating-point error from moving an exact number of hundredths to its neighbour.
const EPSILON: f64 = 1e-9;

/// The most usual spelling comes first, since a quiz shows that one as the answer.
pub(super) fn spellings(value: Value) -> Vec<String> {
    let is_negative = value < Value::ZERO;
    let signs = if is_negative { ["-", "−"] } else { ["", "+"] };
    let magnitudes = unsigned_spellings(if is_negative { -value } else { value });

    let mut spellings = Vec::new();
    for sign in signs {
        for magnitude in &magnitudes {
            let spelling = format!("{sign}{magnitude}");
            if !spellings.contains(&spelling) {
                spellings.push(spelling);
            }
        }
    }
    spellings
}

fn unsigned_spellings(magnitude: Value) -> Vec<String> {
    let ratio = magnitude.as_ratio().filter(|_| magnitude.is_finite());
    let Some((numerator, denominator)) = ratio else {
        return vec!["inf".to_owned(), "∞".to_owned()];
    };

    let mut spellings = Vec::new();
    for decimal in decimal_spellings(magnitude) {
        spellings.push(decimal.clone());
        spellings.push(decimal.replace('.', ","));
    }
    if magnitude.as_integer().is_none() {
        spellings.push(format!("{numerator}/{denominator}"));
    }
    spellings
}

/// The exact decimal if there is one, and then the roundings.
fn decimal_spellings(magnitude: Value) -> Vec<String> {
    if let Some(whole) = magnitude.as_integer() {
        return vec![
            whole.to_string(),
            format!("{whole}.0"),
            format!("{whole}.00"),
        ];
    }
    let mut spellings = Vec::from_iter(magnitude.decimal());
    for decimals in DECIMALS {
        let unit = 10_f64.powi(decimals);
        let scaled = magnitude.to_f64() * unit;
        let nearest = scaled.round();
        let down = (scaled + EPSILON).floor();
        let up = (scaled - EPSILON).ceil();
        for rounded in [nearest, down, up] {
            let number = rounded / unit;
            spellings.push(format!("{number:.*}", decimals as usize));
            spellings.push(number.to_string());
        }
    }
    spellings
}
