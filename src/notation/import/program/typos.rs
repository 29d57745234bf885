//! Telling a mistyped literal from a computed one, and finding its typo.
//!
//! Both fail to parse. But numbers, names and punctuation alone compute nothing, so a literal that
//! holds only those is mistyped, and one with an operator or a keyword is left to the program.

use super::calls::is_constructor;
use super::literal::{Form, Literal};
use super::parse::{Parser, makes_a_value};
use crate::error::Error;
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::notation::native::label::is_number;

const KEYWORDS: &[&str] = &[
    "for", "if", "else", "in", "is", "not", "and", "or", "lambda", "function", "return", "as",
    "await", "unsigned", "struct", "const",
];

/// What a walk over a value's tokens finds.
#[derive(Default)]
pub(super) struct Survey {
    /// The byte after its last token.
    pub end: usize,
    /// What is wrong with its brackets or its quotes, if anything.
    pub error: Option<Error>,
    /// It holds an operator, a keyword, a subscript or a call that computes.
    pub is_code: bool,
    /// How many numbers, keys and quoted texts it holds.
    pub values: usize,
}

impl Survey {
    /// Walks to the bracket that closes the first one. If there is none, it stops at the next
    /// statement, which is indented by no more than `indent`.
    pub fn of_brackets(mut lexer: Lexer, indent: usize) -> Self {
        let mut survey = Self::default();
        let mut open: Vec<Token> = Vec::new();
        let mut previous = Kind::End;
        loop {
            survey.end = lexer.at;
            let token = match lexer.next() {
                Ok(token) => token,
                Err(unclosed_quote) => {
                    survey.error.get_or_insert(unclosed_quote);
                    lexer.skip_character();
                    continue;
                }
            };

            let blanks = &lexer.source[survey.end..token.start];
            if token.kind == Kind::End || starts_statement(token, blanks, lexer, indent) {
                if let Some(innermost) = open.last() {
                    survey.error.get_or_insert(innermost.unclosed());
                }
                return survey;
            }

            survey.observe(token, lexer, !open.is_empty());
            let is_in_braces = open.last().is_some_and(|bracket| bracket.text == "{");
            survey.is_code |= is_in_braces && is_shorthand(token, previous, lexer);
            previous = token.kind;
            if let Kind::Open(_) = token.kind {
                open.push(token);
            } else if let Kind::Close(_) = token.kind {
                if let Some(Err(error)) = open.pop().map(|bracket| bracket.check_closed_by(token)) {
                    survey.error.get_or_insert(error);
                }
                if open.is_empty() {
                    survey.end = lexer.at;
                    return survey;
                }
            }
        }
    }

    /// Looks after a value for more data, and then a closing bracket that nothing has opened. That
    /// shows a value that was closed too early, or never opened. `is_expected` tells the brackets
    /// that may come next, and is given whether data came first.
    pub fn of_what_follows(mut lexer: Lexer, is_expected: impl Fn(char, bool) -> bool) -> Self {
        let mut survey = Self::default();
        let mut depth = 0;
        let mut previous = None;
        while let Ok(token) = lexer.next() {
            survey.end = lexer.at;
            survey.observe(token, lexer, true);
            let is_data = match token.kind {
                Kind::Close(bracket) if depth == 0 => {
                    if !is_expected(bracket, previous.is_some()) {
                        survey.error = Some(Error::unopened(bracket).at(token.span()));
                    }
                    break;
                }
                Kind::Close(_) => {
                    depth -= 1;
                    true
                }
                Kind::Open(_) => {
                    depth += 1;
                    true
                }
                Kind::Word => depth > 0 || continues_data(token, previous, lexer),
                Kind::Semicolon | Kind::End => false,
                _ => true,
            };
            if !is_data || survey.is_code {
                break;
            }
            previous = Some(token.kind);
        }
        survey
    }

    /// `after` is the lexer just after the token.
    fn observe(&mut self, token: Token, after: Lexer, is_inside: bool) {
        let rest = after.rest();
        match token.kind {
            Kind::Quoted => self.values += 1,
            Kind::Word if is_numeral(token) => self.values += 1,
            Kind::Word => {
                let is_key = rest.starts_with(':') && !rest.starts_with("::");
                self.values += usize::from(is_key);
                let is_call = rest.starts_with('(');
                let computes = is_call && !is_constructor(token.text) && !makes_a_value(token.text);
                let has_subscript = rest.starts_with('[') && !rest.starts_with("[]");
                let is_string_prefix = rest.starts_with(['"', '\'']);
                self.is_code |= is_operator(token.text) || computes;
                self.is_code |= is_string_prefix || (has_subscript && is_inside);
            }
            // A tuple may be a key, though no tree has one.
            Kind::Close(')') => self.is_code |= is_inside && rest.starts_with(':'),
            // These are the first halves of `==` and `::`.
            Kind::Equals | Kind::Colon => self.is_code |= rest.starts_with(token.text),
            _ => {}
        }
    }
}

/// A lexer at the bracket or the call that starts a list, a map or a node, if one comes next.
pub(super) fn start_of_literal(mut lexer: Lexer) -> Option<Lexer> {
    let head = Parser::new(lexer).head().ok()?;
    let is_call = lexer.source[head.end()..].starts_with('(');
    let makes_data = is_call && (is_constructor(head.text) || makes_a_value(head.text));
    lexer.at = head.start;
    (makes_data || matches!(head.kind, Kind::Open(_))).then_some(lexer)
}

/// The data that stands just after a list or a map, on its line, with nothing between them.
pub(super) fn data_beside<'a>(literal: &Literal, after: Lexer<'a>) -> Option<Token<'a>> {
    let next = after.peek().ok()?;
    let blanks = &after.source[after.at..next.start];
    let is_data = match next.kind {
        // Without a space before it, a bracket is a subscript.
        Kind::Open('[' | '{') => !blanks.is_empty(),
        Kind::Quoted => true,
        _ => next.text.starts_with(|c: char| c.is_ascii_digit()),
    };
    let is_collection = literal.text.starts_with(['[', '{']);
    (is_collection && is_data && !blanks.contains('\n')).then_some(next)
}

/// Whether a closing brace after this literal must be an array's, and cannot end a block. C's
/// arrays end with a semicolon, and in `1, 2}` the values have lost their opening brace.
pub(super) fn is_in_brace_array(literal: &Literal, mut after: Lexer) -> bool {
    let is_value = |token: Token| is_numeral(token) || token.text == "{";
    let lists_values =
        matches!(after.take(Kind::Comma), Ok(true)) && after.peek().is_ok_and(is_value);
    lists_values || (literal.form == Form::List && literal.text.starts_with('{'))
}

/// Whether a word is a number, even with a letter for its type as in `2.5f`.
pub(super) fn is_numeral(word: Token) -> bool {
    let is_typed = word.text.starts_with(|c: char| c.is_ascii_digit());
    is_number(word) || (is_typed && !is_operator(word.text))
}

/// Whether a word is an operator or a keyword, or touches an operator as in `*3`.
fn is_operator(word: &str) -> bool {
    KEYWORDS.contains(&word)
        || !word.contains(char::is_alphanumeric)
        || word.starts_with(['*', '/', '%', '.', '<', '>', '|', '!', '`'])
        || word.ends_with(['+', '-', '*', '/', '%'])
}

/// Whether a token is a variable that is its own key, as JavaScript allows in `{depth, size: 3}`.
fn is_shorthand(token: Token, previous: Kind, after: Lexer) -> bool {
    let next = after.peek().map_or(Kind::End, |next| next.kind);
    token.text.starts_with(char::is_lowercase)
        && matches!(previous, Kind::Comma | Kind::Open('{'))
        && matches!(next, Kind::Comma | Kind::Close('}'))
}

/// Whether a word outside all brackets is one more item or key, and not a new statement.
fn continues_data(word: Token, previous: Option<Kind>, after: Lexer) -> bool {
    let next = after.peek().map_or(Kind::End, |next| next.kind);
    match next {
        Kind::Comma | Kind::Colon | Kind::Close(_) | Kind::Open('(') => true,
        Kind::Equals => previous == Some(Kind::Comma),
        _ => is_numeral(word) || word.text == "new",
    }
}

/// Whether a token starts a line as a statement does, and not as an item of a literal.
fn starts_statement(token: Token, blanks: &str, after: Lexer, indent: usize) -> bool {
    let Some((_, margin)) = blanks.rsplit_once('\n') else {
        return false;
    };
    if token.kind != Kind::Word || margin.len() > indent || is_numeral(token) {
        return false;
    }
    match after.peek().map_or(Kind::End, |next| next.kind) {
        Kind::Comma | Kind::Colon | Kind::Close(_) => false,
        Kind::Open('(') => !is_constructor(token.text) && !makes_a_value(token.text),
        _ => !matches!(token.text, "new" | "for" | "if"),
    }
}
