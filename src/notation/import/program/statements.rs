//! Cutting a program into statements, and those into names and signs.
//!
//! The literals' lexer keeps `tree.length-1` as one word. This cuts finer, since `uses.rs` has to
//! see every name.

use std::ops::Range;

use crate::notation::lexer::{Kind, Lexer};

/// Python's statements that may have their body on their own line, after a colon.
const PYTHON_HEADERS: &[&str] = &[
    "if", "elif", "else", "for", "while", "with", "try", "except", "finally", "def", "class",
];

/// The signs of more than one character. Each comes before those that it starts with.
const LONG_SIGNS: &[(&str, Sign)] = &[
    ("===", Sign::Other),
    ("!==", Sign::Other),
    ("...", Sign::Other),
    ("==", Sign::Other),
    ("!=", Sign::Other),
    ("<=", Sign::Other),
    (">=", Sign::Other),
    ("=>", Sign::Arrow),
    ("-> ", Sign::Arrow),
    ("->", Sign::Dot),
    ("::", Sign::Dot),
    ("?.", Sign::Dot),
    ("++", Sign::Update),
    ("--", Sign::Update),
    ("**=", Sign::Update),
    ("//=", Sign::Update),
    ("+=", Sign::Update),
    ("-=", Sign::Update),
    ("*=", Sign::Update),
    ("/=", Sign::Update),
    ("%=", Sign::Update),
    ("|=", Sign::Update),
    ("&=", Sign::Update),
    ("^=", Sign::Update),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Name,
    /// A number or a quoted text.
    Value,
    /// What comes before an attribute: `.`, `->` or `::`.
    Dot,
    Open(char),
    Close(char),
    Comma,
    Colon,
    Assign,
    /// An operator that changes its operand, such as `+=` or `++`.
    Update,
    /// What follows the parameters of a function that has no name.
    Arrow,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub sign: Sign,
    pub text: &'a str,
    /// The index of the innermost opening bracket that holds it.
    pub holder: Option<u32>,
    /// How many commas come before it in that bracket, if the bracket is round.
    pub place: u32,
    /// For an opening bracket, the index of the piece after its closing one.
    pub after_close: u32,
}

#[derive(Default)]
pub(super) struct Statement<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub span: Range<usize>,
    pub indent: usize,
    /// How many blocks in braces hold it.
    pub depth: usize,
    /// A block in braces follows it.
    pub opens_block: bool,
}

impl<'a> Statement<'a> {
    pub fn sign(&self, index: usize) -> Option<Sign> {
        self.pieces.get(index).map(|piece| piece.sign)
    }

    /// The text of a piece, which is empty past the end.
    pub fn text(&self, index: usize) -> &'a str {
        self.pieces.get(index).map_or("", |piece| piece.text)
    }

    pub fn before(&self, index: usize) -> Option<Piece<'a>> {
        self.pieces.get(index.checked_sub(1)?).copied()
    }

    /// The first piece with this sign that is outside all brackets.
    pub fn find_outermost(&self, sign: Sign) -> Option<usize> {
        let mut pieces = self.pieces.iter();
        pieces.position(|piece| piece.sign == sign && piece.holder.is_none())
    }

    /// The opening brackets round a piece, from the innermost.
    pub fn holders(&self, index: usize) -> impl Iterator<Item = usize> {
        let holder = |&index: &usize| self.pieces[index].holder.map(|holder| holder as usize);
        std::iter::successors(holder(&index), holder)
    }
}

pub(super) struct Statements<'a> {
    lexer: Lexer<'a>,
    depth: usize,
    /// The indent of the line that the lexer is on.
    indent: usize,
    /// The brackets of the statement that are open: each one's index, and its commas so far.
    open: Vec<(u32, u32)>,
}

impl<'a> Statements<'a> {
    pub fn new(lexer: Lexer<'a>) -> Self {
        Self {
            lexer,
            depth: 0,
            indent: 0,
            open: Vec::new(),
        }
    }

    /// Passes over blanks and comments, and tells whether a line ended among them.
    fn skip_blanks(&mut self) -> bool {
        let start = self.lexer.at;
        self.lexer.skip_blanks_and_comments();
        let skipped = &self.lexer.source[start..self.lexer.at];
        let ends_line = start == 0 || skipped.contains('\n');
        if ends_line {
            self.indent = skipped.len() - skipped.trim_end_matches([' ', '\t']).len();
        }
        ends_line
    }

    /// The sign and the text of what comes next.
    fn peek(&self) -> Option<(Sign, &'a str)> {
        let rest = self.lexer.rest();
        let first = rest.chars().next()?;
        let is_in_name = |c: char| c.is_alphanumeric() || "_$".contains(c);
        if first.is_ascii_digit() {
            let length = rest.find(|c| !is_in_name(c) && c != '.');
            return Some((Sign::Value, &rest[..length.unwrap_or(rest.len())]));
        }
        if is_in_name(first) {
            let length = rest.find(|c| !is_in_name(c));
            return Some((Sign::Name, &rest[..length.unwrap_or(rest.len())]));
        }

        let sign = match first {
            '(' | '[' | '{' => Sign::Open(first),
            ')' | ']' | '}' => Sign::Close(first),
            ',' => Sign::Comma,
            _ => return Some(self.peek_operator(first)),
        };
        Some((sign, &rest[..1]))
    }

    fn peek_operator(&self, first: char) -> (Sign, &'a str) {
        let rest = self.lexer.rest();
        if let Some((long, sign)) = LONG_SIGNS.iter().find(|(long, _)| rest.starts_with(long)) {
            return (*sign, &rest[..long.len()]);
        }
        if !first.is_ascii() || "\"'".contains(first) {
            if let Ok(token) = self.lexer.peek()
                && token.kind == Kind::Quoted
            {
                return (Sign::Value, token.text);
            }
            return (Sign::Other, &rest[..first.len_utf8()]);
        }
        let sign = match first {
            '.' => Sign::Dot,
            ':' => Sign::Colon,
            '=' => Sign::Assign,
            _ => Sign::Other,
        };
        (sign, &rest[..1])
    }

    /// Whether a statement ends with its line. `next` is what starts the following one.
    fn ends_with_line(&self, statement: &Statement, last: Piece, next: (Sign, &str)) -> bool {
        let awaits_more = matches!(
            last.sign,
            Sign::Comma | Sign::Assign | Sign::Dot | Sign::Open(_)
        ) || last.text == "\\";
        if self.open.is_empty() {
            return !awaits_more && !matches!(next.0, Sign::Open('{') | Sign::Dot);
        }
        // A bracket that is never closed must not hide the rest of the program.
        let is_clause = matches!(next.1, "for" | "if");
        !awaits_more && next.0 == Sign::Name && !is_clause && self.indent <= statement.indent
    }

    /// Whether a brace after this piece opens a block, and not a literal.
    fn opens_block(&self, last: Option<Piece>) -> bool {
        let Some(last) = last else {
            return false;
        };
        match last.sign {
            Sign::Arrow | Sign::Close(')') => true,
            Sign::Name | Sign::Other => {
                let is_data = |c: char| c.is_ascii_digit() || "{-".contains(c);
                let holds_data = self.lexer.rest().trim_start().starts_with(is_data);
                let takes_value =
                    matches!(last.text, "return" | "default" | "in" | "const" | "let");
                self.open.is_empty() && !holds_data && !takes_value
            }
            _ => false,
        }
    }

    /// Adds a piece, unless it is data inside brackets, which a large tree is full of.
    fn push(&mut self, statement: &mut Statement<'a>, sign: Sign, text: &'a str) {
        let pieces = &mut statement.pieces;
        if let Some((holder, commas)) = self.open.last_mut() {
            let is_round = pieces[*holder as usize].text == "(";
            let follows_comma = pieces.last().is_some_and(|last| last.sign == Sign::Comma);
            *commas += u32::from(sign == Sign::Comma && is_round);
            if matches!(sign, Sign::Value | Sign::Comma) && follows_comma {
                return;
            }
        }

        let index = pieces.len() as u32;
        if let Sign::Close(_) = sign
            && let Some((opening, _)) = self.open.pop()
        {
            pieces[opening as usize].after_close = index + 1;
        }
        pieces.push(Piece {
            sign,
            text,
            holder: self.open.last().map(|&(holder, _)| holder),
            place: self.open.last().map_or(0, |&(_, commas)| commas),
            after_close: u32::MAX,
        });
        if let Sign::Open(_) = sign {
            self.open.push((index, 0));
        }
    }

    /// Takes one piece. Gives false if it only ends the statement.
    fn take(&mut self, statement: &mut Statement<'a>, sign: Sign, text: &'a str) -> bool {
        self.lexer.at += text.len();
        let is_outermost = self.open.is_empty();
        let is_python_header = PYTHON_HEADERS.contains(&statement.text(0));
        match sign {
            Sign::Open('{') if self.opens_block(statement.pieces.last().copied()) => {
                statement.opens_block = true;
                self.depth += 1;
                return false;
            }
            Sign::Close('}') if is_outermost => {
                self.depth = self.depth.saturating_sub(1);
                return false;
            }
            Sign::Colon if is_outermost && is_python_header => {
                self.indent += 1;
                return false;
            }
            Sign::Other if is_outermost && text == ";" => return false,
            _ => {}
        }
        self.push(statement, sign, text);
        statement.span.end = self.lexer.at;
        true
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Statement<'a>;

    fn next(&mut self) -> Option<Statement<'a>> {
        let mut statement = Statement::default();
        self.open.clear();
        loop {
            let is_on_new_line = self.skip_blanks();
            let Some((sign, text)) = self.peek() else {
                return (!statement.pieces.is_empty()).then_some(statement);
            };

            if let Some(&last) = statement.pieces.last() {
                if is_on_new_line && self.ends_with_line(&statement, last, (sign, text)) {
                    return Some(statement);
                }
            } else {
                statement.span = self.lexer.at..self.lexer.at;
                statement.indent = self.indent;
                statement.depth = self.depth;
            }
            if !self.take(&mut statement, sign, text) && !statement.pieces.is_empty() {
                return Some(statement);
            }
        }
    }
}
