//! Any text as LaTeX that every engine prints as typed, whatever the document's font encoding.

use std::collections::BTreeSet;

use crate::lang::{Lang, Message, Notices, brief};

/// Better fonts for pdflatex where they are installed. XeLaTeX and LuaLaTeX have their own, and
/// misprint under T1.
pub(crate) const FONT_PREAMBLE: &str = "\\ifdefined\\Umathchar\\else\
    \\IfFileExists{lmodern.sty}{\\usepackage[T1]{fontenc}\\usepackage{lmodern}}{}\\fi";

/// Letters that LaTeX's UTF-8 input builds in every encoding.
pub(crate) const COMMON_LETTERS: &str = "\
    ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
    ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĤĥĨĩĪīĬĭİıĴĵĹĺĽľŁł\
    ŃńŇňŌōŎŏŐőŒœŔŕŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽžȘșȚț¡¿–—‘’“”…";

/// Letters that exist only in T1.
pub(crate) const T1_LETTERS: &str = "ÐÞðþĄąĐđĘęĮįŊŋŲų«»„‹›";

/// Characters that French needs. They are written as commands, which still work in a host document
/// that sets T1 under XeLaTeX or LuaLaTeX.
const COMMANDS: [(char, &str); 9] = [
    ('œ', "\\oe{}"),
    ('Œ', "\\OE{}"),
    ('’', "\\textquoteright{}"),
    ('“', "\\textquotedblleft{}"),
    ('”', "\\textquotedblright{}"),
    ('…', "\\dots{}"),
    ('«', "{\\fontencoding{T1}\\selectfont\\guillemotleft}"),
    ('»', "{\\fontencoding{T1}\\selectfont\\guillemotright}"),
    ('€', "\\texteuro{}"),
];

/// Symbols that only LaTeX's math mode has, each with its formula.
pub(crate) const MATH: [(char, &str); 74] = [
    ('α', "\\alpha"),
    ('β', "\\beta"),
    ('γ', "\\gamma"),
    ('δ', "\\delta"),
    ('ε', "\\varepsilon"),
    ('ζ', "\\zeta"),
    ('η', "\\eta"),
    ('θ', "\\theta"),
    ('ι', "\\iota"),
    ('κ', "\\kappa"),
    ('λ', "\\lambda"),
    ('μ', "\\mu"),
    ('µ', "\\mu"),
    ('ν', "\\nu"),
    ('ξ', "\\xi"),
    ('ο', "o"),
    ('π', "\\pi"),
    ('ρ', "\\rho"),
    ('σ', "\\sigma"),
    ('ς', "\\varsigma"),
    ('τ', "\\tau"),
    ('υ', "\\upsilon"),
    ('φ', "\\varphi"),
    ('χ', "\\chi"),
    ('ψ', "\\psi"),
    ('ω', "\\omega"),
    ('Γ', "\\Gamma"),
    ('Δ', "\\Delta"),
    ('Θ', "\\Theta"),
    ('Λ', "\\Lambda"),
    ('Ξ', "\\Xi"),
    ('Π', "\\Pi"),
    ('Σ', "\\Sigma"),
    ('Φ', "\\Phi"),
    ('Ψ', "\\Psi"),
    ('Ω', "\\Omega"),
    ('∞', "\\infty"),
    ('≤', "\\leq"),
    ('≥', "\\geq"),
    ('≠', "\\neq"),
    ('−', "-"),
    ('±', "\\pm"),
    ('×', "\\times"),
    ('÷', "\\div"),
    ('·', "\\cdot"),
    ('•', "\\bullet"),
    ('→', "\\rightarrow"),
    ('←', "\\leftarrow"),
    ('↑', "\\uparrow"),
    ('↓', "\\downarrow"),
    ('<', "<"),
    ('>', ">"),
    ('|', "|"),
    ('°', "{}^\\circ"),
    ('′', "{}'"),
    ('¹', "{}^1"),
    ('²', "{}^2"),
    ('³', "{}^3"),
    ('₀', "{}_0"),
    ('₁', "{}_1"),
    ('₂', "{}_2"),
    ('₃', "{}_3"),
    ('₄', "{}_4"),
    ('₅', "{}_5"),
    ('₆', "{}_6"),
    ('₇', "{}_7"),
    ('₈', "{}_8"),
    ('₉', "{}_9"),
    ('∪', "\\cup"),
    ('△', "\\bigtriangleup"),
    ('▽', "\\bigtriangledown"),
    ('▹', "\\triangleright"),
    ('√', "\\surd"),
    ('∅', "\\emptyset"),
];

const NO_BREAK_SPACE: char = '\u{a0}';
const NARROW_NO_BREAK_SPACE: char = '\u{202f}';

/// Turns text into LaTeX, and remembers the characters that pdflatex has no glyph for.
#[derive(Default)]
pub(crate) struct Escaper {
    missing: BTreeSet<char>,
}

impl Escaper {
    pub fn escape(&mut self, text: &str) -> String {
        let mut latex = String::new();
        let mut previous = ' ';
        for character in text.chars() {
            match character {
                '#' | '%' | '&' | '{' | '}' => latex.extend(['\\', character]),
                // The typewriter font has these at their ASCII codes in every encoding.
                '\\' | '_' | '^' | '~' | '$' | '"' | '`' => {
                    let code = u32::from(character);
                    latex.push_str(&format!(r"{{\ttfamily\upshape\mdseries\char{code}}}"));
                }
                // LaTeX would merge a run of spaces.
                ' ' if previous == ' ' => latex.push_str("\\ "),
                NO_BREAK_SPACE | NARROW_NO_BREAK_SPACE => latex.push('~'),
                // Two of these in a row would form a ligature.
                '-' | '\'' | ',' if previous == character => latex.extend(['{', '}', character]),
                // After a command, these would be taken for its star or its optional argument.
                '[' | ']' | '*' => latex.extend(['{', character, '}']),
                _ => self.push_symbol(character, &mut latex),
            }
            previous = character;
        }
        latex
    }

    fn push_symbol(&mut self, character: char, latex: &mut String) {
        if let Some(formula) = look_up(&MATH, character) {
            push_formula(formula, latex);
        } else if let Some(command) = look_up(&COMMANDS, character) {
            latex.push_str(command);
        } else if character.is_ascii() || COMMON_LETTERS.contains(character) {
            latex.push(character);
        } else if T1_LETTERS.contains(character) {
            latex.push_str(&format!(
                r"{{\ifdefined\Umathchar\else\fontencoding{{T1}}\selectfont\fi {character}}}"
            ));
        } else {
            self.missing.insert(character);
            latex.push('?');
        }
    }

    /// A notice of the characters that were written as `?`, if there were any.
    pub fn notices(&self, lang: Lang) -> Notices {
        if self.missing.is_empty() {
            return Notices::new();
        }
        let missing: String = self.missing.iter().collect();
        vec![Message::warning(lang.latex_lacks(brief(&missing)))]
    }
}

fn look_up(table: &[(char, &'static str)], character: char) -> Option<&'static str> {
    let (_, latex) = table.iter().find(|(listed, _)| *listed == character)?;
    Some(latex)
}

/// Symbols side by side share one pair of dollars.
fn push_formula(formula: &str, latex: &mut String) {
    if latex.ends_with('$') {
        latex.pop();
        latex.push(' ');
    } else {
        latex.push('$');
    }
    latex.push_str(formula);
    latex.push('$');
}
