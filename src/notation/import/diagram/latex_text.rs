//! The plain text that a piece of LaTeX prints.

use super::cursor::{Comment, Cursor};

pub(super) const COMMENTS: &[Comment] = &[Comment::line("%")];

/// The characters that do not print as themselves.
const SPECIAL_CHARACTERS: &str = "\\${}%~\n";

/// A command that starts like this, such as `\textbf` or `\mathrm`, only chooses a font.
const FONT_PREFIXES: &[&str] = &["text", "math", "bf", "it", "sc", "rm", "sf", "tt", "bold"];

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
        "" => text.push_str(printed_by_symbol(cursor.take_character())),
        "color" | "textcolor" | "phantom" => {
            // The first argument is not printed. If it is never closed, it stays in the text.
            let _ = cursor.take_enclosed('{', '}');
        }
        "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac" => {
            let numerator = if cursor.skip_blanks().starts_with('{') {
                cursor.take_enclosed('{', '}').unwrap_or_default()
            } else {
                cursor.take_character()
            };
            text.push_str(numerator);
            text.push('/');
        }
        command => match printed_by_word(command) {
            Some(printed) => text.push_str(printed),
            // An unknown command is kept, so that `\sqrt{2}` is never taken for 2.
            None => text.push_str(&format!("\\{command} ")),
        },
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
        "textminus" => "-",
        "triangle" | "bigtriangleup" | "vartriangle" => "△ ",
        "triangledown" | "bigtriangledown" | "nabla" => "▽ ",
        "emph" | "small" | "tiny" | "scriptsize" | "footnotesize" | "large" | "Large" | "strut"
        | "underline" | "fbox" | "boxed" | "mbox" | "num" | "ensuremath" => "",
        _ if FONT_PREFIXES.iter().any(|font| command.starts_with(font)) => "",
        _ => return None,
    })
}
