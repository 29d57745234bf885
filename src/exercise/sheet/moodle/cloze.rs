//! The fields of Moodle's Embedded Answers (Cloze) questions: `{weight:TYPE:=right~wrong}`.

use crate::value::Value;

/// What a student writes for a node that is never searched.
pub(super) const UNSEARCHED: &str = "x";
/// This lets in an answer that was rounded to two decimals, or cut short.
const TOLERANCE: f64 = 0.01;
/// This keeps floating-point error from moving an exact number of hundredths to its neighbour.
const EPSILON: f64 = 1e-9;

/// Text as HTML in which Moodle sees no field and no file.
pub(super) fn html(text: &str) -> String {
    with_entities(text, "&<>\"{}\\@")
}

fn with_entities(text: &str, special: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if special.contains(character) {
            escaped += &format!("&#{};", character as u32);
        } else {
            escaped.push(character);
        }
    }
    escaped
}

pub(super) struct Choice {
    pub text: String,
    pub is_right: bool,
}

fn choice_list(choices: &[Choice]) -> String {
    let mut items = Vec::new();
    for choice in choices {
        // Moodle decodes a choice once as it reads the field, and then shows it as HTML.
        let text = with_entities(&html(&choice.text), "&#~=%");
        let marker = if choice.is_right { "=" } else { "" };
        items.push(format!("{marker}{text}"));
    }
    items.join("~")
}

pub(super) fn radio_buttons(choices: &[Choice]) -> String {
    format!("{{1:MULTICHOICE_H:{}}}", choice_list(choices))
}

/// Tick boxes, where a wrong tick cancels a right one.
pub(super) fn tick_boxes(choices: &[Choice], weight: usize) -> String {
    format!("{{{weight}:MULTIRESPONSE_H:{}}}", choice_list(choices))
}

/// A field for a finite value, which takes only numbers.
pub(super) fn number(value: Value) -> String {
    if let Some(whole) = value.as_integer() {
        return format!("{{1:NUMERICAL:={whole}:0}}");
    }
    let decimal = value
        .decimal()
        .unwrap_or_else(|| format!("{:.6}", value.to_f64()));
    format!("{{1:NUMERICAL:={decimal}:{TOLERANCE}}}")
}

/// A field that takes any text, and accepts the usual spellings of a value.
pub(super) fn number_as_text(value: Value) -> String {
    short_answer(&spellings(value))
}

pub(super) fn unsearched() -> String {
    short_answer(&[UNSEARCHED.to_owned()])
}

fn short_answer(accepted: &[String]) -> String {
    format!("{{1:SHORTANSWER:={}}}", accepted.join("~="))
}

fn spellings(value: Value) -> Vec<String> {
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
    if let Some(whole) = magnitude.as_integer() {
        return vec![whole.to_string()];
    }
    let ratio = magnitude.as_ratio().filter(|_| magnitude.is_finite());
    let Some((numerator, denominator)) = ratio else {
        return vec!["inf".to_owned(), "∞".to_owned()];
    };

    let mut spellings = Vec::new();
    for decimal in decimal_spellings(magnitude) {
        spellings.push(decimal.clone());
        spellings.push(decimal.replace('.', ","));
    }
    spellings.push(format!("{numerator}/{denominator}"));
    spellings
}

/// The exact decimal if there is one, and then the roundings to two decimals that the tolerance of
/// a number's field would allow. The nearest comes first, since Moodle shows that one.
fn decimal_spellings(magnitude: Value) -> Vec<String> {
    let hundredths = magnitude.to_f64() * 100.0;
    let nearest = hundredths.round();
    let down = (hundredths + EPSILON).floor();
    let up = (hundredths - EPSILON).ceil();

    let mut spellings = Vec::from_iter(magnitude.decimal());
    for rounded in [nearest, down, up] {
        let number = rounded / 100.0;
        spellings.push(number.to_string());
        spellings.push(format!("{number:.2}"));
    }
    spellings
}
