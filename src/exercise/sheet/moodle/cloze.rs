//! The fields of Moodle's Embedded Answers (Cloze) questions: `{weight:TYPE:=right~wrong}`.

use crate::value::Value;

/// What a student writes for a node that is never searched.
pub(super) const UNSEARCHED: &str = "x";
/// Lets in an answer that was rounded to two decimals, or cut short.
const TOLERANCE: f64 = 0.01;

/// Text as HTML in which Moodle sees no field and no file.
pub(super) fn html(text: &str) -> String {
    with_entities(text, "&<>\"{}\\@")
}

fn with_entities(text: &str, special: &str) -> String {
    let escaped = |character: char| match special.contains(character) {
        true => format!("&#{};", character as u32),
        false => character.to_string(),
    };
    text.chars().map(escaped).collect()
}

/// Moodle decodes a choice once as it reads the field, and then shows it as HTML.
fn choices(choices: &[(String, bool)]) -> String {
    let choice = |(text, is_right): &(String, bool)| {
        format!(
            "{}{}",
            if *is_right { "=" } else { "" },
            with_entities(&html(text), "&#~=%")
        )
    };
    choices.iter().map(choice).collect::<Vec<_>>().join("~")
}

/// Radio buttons.
pub(super) fn one(each: &[(String, bool)]) -> String {
    format!("{{1:MULTICHOICE_H:{}}}", choices(each))
}

/// Tick boxes, where a wrong tick cancels a right one.
pub(super) fn several(each: &[(String, bool)], weight: usize) -> String {
    format!("{{{weight}:MULTIRESPONSE_H:{}}}", choices(each))
}

/// `None` is a node that is never searched. With `takes_letters`, a number is matched as text.
pub(super) fn value(value: Option<Value>, takes_letters: bool) -> String {
    let spellings = match value {
        None => vec![UNSEARCHED.to_owned()],
        Some(value) if value.is_finite() && !takes_letters => {
            return match (value.as_integer(), value.decimal()) {
                (Some(whole), _) => format!("{{1:NUMERICAL:={whole}:0}}"),
                (_, Some(decimal)) => format!("{{1:NUMERICAL:={decimal}:{TOLERANCE}}}"),
                _ => format!("{{1:NUMERICAL:={:.6}:{TOLERANCE}}}", value.to_f64()),
            };
        }
        Some(value) => spellings(value),
    };
    format!("{{1:SHORTANSWER:={}}}", spellings.join("~="))
}

fn spellings(value: Value) -> Vec<String> {
    let size = if value < Value::ZERO { -value } else { value };
    let mut sizes = match (size.as_integer(), size.as_ratio()) {
        (Some(whole), _) => vec![whole.to_string()],
        (_, Some((above, below))) if size.is_finite() => {
            let hundredths = size.to_f64() * 100.0;
            // Down and up, as the tolerance of a number's field allows; the nearest first, since Moodle shows that one.
            let ends = [
                hundredths.round(),
                (hundredths + 1e-9).floor(),
                (hundredths - 1e-9).ceil(),
            ];
            let rounded =
                ends.map(|end| [format!("{}", end / 100.0), format!("{:.2}", end / 100.0)]);
            let decimals = size
                .decimal()
                .into_iter()
                .chain(rounded.into_iter().flatten());
            decimals
                .flat_map(|text| [text.clone(), text.replace('.', ",")])
                .chain([format!("{above}/{below}")])
                .collect()
        }
        _ => vec!["inf".to_owned(), "∞".to_owned()],
    };
    let mut seen = std::collections::BTreeSet::new();
    sizes.retain(|text| seen.insert(text.clone()));
    let signs = if value < Value::ZERO {
        ["-", "−"]
    } else {
        ["", "+"]
    };
    signs
        .iter()
        .flat_map(|sign| sizes.iter().map(move |size| format!("{sign}{size}")))
        .collect()
}
