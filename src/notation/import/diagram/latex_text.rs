//! The plain text that a piece of LaTeX prints.

use super::cursor::{Comment, Cursor};
use crate::notation::import::harmless;

pub(super) const COMMENTS: &[Comment] = &[Comment::line("%")];

/// The characters that do not print as themselves.
const SPECIAL_CHARACTERS: &str = "\\${}%~\n";

pub(super) fn plain(latex: &str) -> String {
    let mut cursor = Cursor::new(latex, 0, COMMENTS);
    let mut text = String::new();
    loop {
        text += cursor.take_while(|c| !SPECIAL_CHARACTERS.contains(c));
        match cursor.take_character() {
            "" => return text.trim().replace("--", "-"),
            "%" => {
                cursor.take_while(|c| c != '\n');
            }
            "~" | "\n" => text.push(' '),
            "\\" => print_command(&mut cursor, &mut text),
            // Braces and dollar signs print nothing.
            _ => {}
        }
    }
}

/// Takes the command that follows a backslash, and adds what it prints to `text`.
fn print_command(cursor: &mut Cursor, text: &mut String) {
    match cursor.take_while(|c| c.is_ascii_alphabetic()) {
        "" => {
            let symbol = cursor.take_character();
            // A thin space may group thousands. Between other digits it parts two numbers.
            let digits = cursor.rest().bytes().take_while(u8::is_ascii_digit).count();
            if ",;".contains(symbol) && digits != "000".len() {
                keep_apart(text, cursor.rest());
            }
            text.push_str(printed_by_symbol(symbol));
        }
        "color" | "textcolor" | "phantom" => {
            // The first argument is not printed. If it is never closed, it stays in the text.
            let _ = cursor.take_enclosed('{', '}');
        }
        "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac" => print_fraction(cursor, text),
        command => match printed_by_word(command) {
            Some(printed) => text.push_str(printed),
            // An unknown command is kept, so that `\sqrt{2}` is never taken for 2.
            None => text.push_str(&format!("\\{command} ")),
        },
    }
}

/// Prints `1/2`, apart from any digit beside it, so that `1\frac{1}{2}` is never taken for 11/2.
fn print_fraction(cursor: &mut Cursor, text: &mut String) {
    let numerator = take_argument(cursor);
    let denominator = take_argument(cursor);
    keep_apart(text, numerator);
    text.push_str(&format!("{numerator}/{denominator}").replace(['$', '{', '}'], ""));
    keep_apart(text, cursor.rest().trim_start_matches(['$', '{', '}']));
}

fn take_argument<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    if cursor.skip_blanks().starts_with('{') {
        cursor.take_enclosed('{', '}').unwrap_or_default()
    } else {
        cursor.take_character()
    }
}

/// Ends the text with a space if it and what comes next would otherwise run into one number.
fn keep_apart(text: &mut String, next: &str) {
    let is_digit = |c: char| c.is_ascii_digit();
    if text.ends_with(is_digit) && next.starts_with(is_digit) {
        text.push(' ');
    }
}

fn printed_by_symbol(symbol: &str) -> &str {
    match symbol {
        "\\" => "\n",
        "(" | ")" | "," | "!" | ";" => "",
        _ => symbol,
    }
}

fn printed_by_word(command: &str) -> Option<&'static str> {
    Some(match command {
        "infty" => "∞",
        "alpha" => "α",
        "beta" => "β",
        "le" | "leq" => "≤",
        "ge" | "geq" => "≥",
        "max" => "max ",
        "min" => "min ",
        "textminus" | "textendash" => "-",
        "triangle" | "bigtriangleup" | "vartriangle" => "△ ",
        "triangledown" | "bigtriangledown" | "nabla" => "▽ ",
        _ if harmless::FONT_COMMANDS.has(command) => "",
        _ => return None,
    })
}
