//! The fields of Moodle's Embedded Answers (Cloze) questions: `{weight:TYPE:=right~wrong}`.

/// A box is wide enough for at least this many characters.
const LEAST_BOX_LENGTH: usize = 6;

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

/// An answer in a field, which Moodle decodes once as it reads the field.
fn in_field(text: &str) -> String {
    with_entities(text, "&#~=%<>\"{}\\@")
}

fn choice_list(choices: &[Choice]) -> String {
    let mut items = Vec::new();
    for choice in choices {
        let marker = if choice.is_right { "=" } else { "" };
        // Moodle shows a choice as HTML.
        items.push(format!("{marker}{}", in_field(&html(&choice.text))));
    }
    items.join("~")
}

pub(super) fn radio_buttons(choices: &[Choice]) -> String {
    format!("{{1:MULTICHOICE_H:{}}}", choice_list(choices))
}

pub(super) fn menu(choices: &[Choice]) -> String {
    format!("{{1:MULTICHOICE:{}}}", choice_list(choices))
}

/// Tick boxes, where a wrong tick cancels a right one.
pub(super) fn tick_boxes(choices: &[Choice], weight: usize) -> String {
    format!("{{{weight}:MULTIRESPONSE_H:{}}}", choice_list(choices))
}

/// The boxes that a student types in, which must all look alike.
///
/// Moodle makes a box as wide as its longest listed answer, which would tell a pruned node from a
/// searched one. So each box also lists a wrong answer, as long as the longest in the question.
/// None is of Moodle's numerical kind, which refuses `8/3`, and would refuse a pruned node's `x`.
pub(super) struct Boxes {
    padding: String,
}

impl Boxes {
    /// Boxes for a question that accepts these answers.
    pub fn new(accepted: &[String]) -> Self {
        let lengths = accepted.iter().map(|answer| answer.chars().count());
        Self {
            padding: "?".repeat(lengths.fold(LEAST_BOX_LENGTH, usize::max)),
        }
    }

    pub fn field(&self, accepted: &[String]) -> String {
        // A star would match any text.
        let literal = |answer: &String| in_field(&answer.replace('*', "\\*"));
        let answers: Vec<String> = accepted.iter().map(literal).collect();
        format!("{{1:SHORTANSWER:={}~{}}}", answers.join("~="), self.padding)
    }
}
