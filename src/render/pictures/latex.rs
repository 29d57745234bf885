//! Any text as LaTeX that every engine prints as typed, whatever the document's font encoding.

use std::collections::BTreeSet;

use crate::lang::{Lang, Notices};

/// Better fonts for pdflatex where they are installed. XeLaTeX and LuaLaTeX have their own, and misprint under T1.
pub(crate) const FONT_PREAMBLE: &str = "\\ifdefined\\Umathchar\\else\\IfFileExists{lmodern.sty}{\\usepackage[T1]{fontenc}\\usepackage{lmodern}}{}\\fi";

/// Letters that LaTeX's UTF-8 input builds in every encoding.
pub(crate) const COMMON_LETTERS: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
    ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĤĥĨĩĪīĬĭİıĴĵĹĺĽľŁłŃńŇňŌōŎŏŐőŒœŔŕŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽžȘșȚț¡¿–—‘’“”…";
/// Letters that exist only in T1.
pub(crate) const T1_LETTERS: &str = "ÐÞðþĄąĐđĘęĮįŊŋŲų«»„‹›";

/// What French needs. As commands they survive a host document that sets T1 under XeLaTeX or LuaLaTeX.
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

pub(crate) const MATH: [(char, &str); 67] = [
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
    ('△', "\\bigtriangleup"),
    ('▽', "\\bigtriangledown"),
    ('▹', "\\triangleright"),
    ('√', "\\surd"),
    ('∅', "\\emptyset"),
];

/// Remembers the characters that pdflatex has no glyph for.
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
                // The typewriter font has these at their ASCII places in every encoding.
                '\\' | '_' | '^' | '~' | '$' | '"' | '`' => latex.push_str(&format!(
                    "{{\\ttfamily\\upshape\\mdseries\\char{}}}",
                    character as u32
                )),
                ' ' if previous == ' ' => latex.push_str("\\ "),
                '\u{a0}' | '\u{202f}' => latex.push('~'),
                // Would form a ligature, or be taken for an optional argument.
                '-' | '\'' | ',' if previous == character => latex.extend(['{', '}', character]),
                '[' | ']' | '*' => latex.extend(['{', character, '}']),
                _ => self.push_symbol(character, &mut latex),
            }
            previous = character;
        }
        latex
    }

    fn push_symbol(&mut self, character: char, latex: &mut String) {
        if let Some((_, math)) = MATH.iter().find(|(symbol, _)| *symbol == character) {
            // Symbols side by side share one formula.
            if latex.ends_with('$') {
                latex.pop();
                latex.extend([" ", math, "$"]);
            } else {
                latex.extend(["$", math, "$"]);
            }
        } else if let Some((_, command)) = COMMANDS.iter().find(|(letter, _)| *letter == character)
        {
            latex.push_str(command);
        } else if character.is_ascii() || COMMON_LETTERS.contains(character) {
            latex.push(character);
        } else if T1_LETTERS.contains(character) {
            latex.push_str(&format!(
                "{{\\ifdefined\\Umathchar\\else\\fontencoding{{T1}}\\selectfont\\fi {character}}}"
            ));
        } else {
            self.missing.insert(character);
            latex.push('?');
        }
    }

    pub fn notices(&self, lang: Lang) -> Notices {
        let missing: String = self.missing.iter().collect();
        (!missing.is_empty())
            .then(|| lang.latex_lacks(crate::lang::brief(&missing)))
            .into_iter()
            .collect()
    }
}
