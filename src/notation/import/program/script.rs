//! Finding the literals in a program of any language, without understanding the rest.
//!
//! # How it decides, and why
//!
//! Trees come in Python, Java, C++, JavaScript and more, often as an excerpt that would not
//! compile. So the scanner has no grammar, and runs nothing. It relies on what these languages
//! share: data is written between brackets, and is given a name by `=`. It collects tokens until
//! a new line, a semicolon or some other punctuation ends the statement, and acts on three signs:
//!
//! - At an `=`, the tokens so far are the target. The literal after it is bound to that name, or
//!   is put into an earlier literal if the target is a part of one.
//! - At a word before `(`, a method such as `append` changes an earlier literal, and a constructor
//!   such as `Node` may start a new one.
//! - At an opening bracket, a literal without a name is tried, but only where data can stand:
//!   first in the text, as an argument, or after a word such as `return`. Elsewhere a bracket is
//!   far more often a subscript or a block.
//!
//! A literal counts only if its expression ends with it, because `[1, 2] * 3` is not `[1, 2]`. One
//! that cannot be read is skipped whole and kept as [`Broken`], so that a list inside it is never
//! taken for the tree. A change that cannot be followed is noted on its variable. Every other
//! token goes through [`Scanner::pass_over`].
//!
//! The scanner never reports an error, and never judges which literal is the tree. Most of a
//! program's literals are not, and an error in one of those must not stop the reading.

use std::ops::Range;

use super::amend::{self, Change};
use super::calls::{builds_node, is_constructor};
use super::literal::{Form, Literal};
use super::parse::Parser;
use super::scope::{Scope, Statement};
use super::target::Target;
use crate::error::Error;
use crate::lang::brief;
use crate::notation::lexer::{Kind, Lexer, Mode, Token};

/// A literal may follow these words, as it does in `export default […]`.
const INTRODUCING_WORDS: &[&str] = &["return", "new", "default"];

/// How many bytes are searched for the start of a line. With the next limit, this keeps the scan
/// of one huge line from taking quadratic time.
const LONGEST_LOOK_BACK: usize = 200;

/// How many of a statement's tokens are looked at for the owner of a method.
const MOST_TOKENS_OF_OWNER: usize = 64;

/// What a scan finds.
#[derive(Default)]
pub(super) struct Script<'a> {
    pub scope: Scope<'a>,
    pub broken: Vec<Broken<'a>>,
    /// Something stands outside the literals, their names and the comments.
    pub has_other_text: bool,
}

/// Something that starts as a literal, but is mistyped or computed.
pub(super) struct Broken<'a> {
    pub name: &'a str,
    pub span: Range<usize>,
    pub error: Error,
}

pub(super) fn scan(text: &str) -> Script<'_> {
    scan_as(text, false)
}

pub(super) fn scan_with_tuple_keys(text: &str) -> Script<'_> {
    scan_as(text, true)
}

fn scan_as(text: &str, takes_tuple_keys: bool) -> Script<'_> {
    let mut scanner = Scanner {
        lexer: Lexer::new(text, 0..text.len(), Mode::Code),
        script: Script::default(),
        pending: Vec::new(),
        open_calls: 0,
        open_subscripts: 0,
        tried_until: 0,
        takes_tuple_keys,
    };
    scanner.run();
    scanner.script
}

/// What became of a token.
#[derive(PartialEq)]
enum Outcome {
    /// It belongs to a literal or to a change, and the lexer is now past all of that.
    Taken,
    /// It is part of the rest of the program.
    NotTaken,
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    script: Script<'a>,
    /// The tokens so far of the statement, or of the argument.
    pending: Vec<Token<'a>>,
    open_calls: usize,
    open_subscripts: usize,
    /// Calls before this byte were parsed as part of a longer one, and are not parsed again.
    tried_until: usize,
    takes_tuple_keys: bool,
}

impl<'a> Scanner<'a> {
    fn parser(&self, lexer: Lexer<'a>) -> Parser<'a> {
        let mut parser = Parser::new(lexer);
        parser.takes_tuple_keys = self.takes_tuple_keys;
        parser
    }

    fn run(&mut self) {
        loop {
            let before = self.lexer;
            let Ok(token) = self.lexer.next() else {
                self.pass_over_lone_quote();
                continue;
            };
            if token.kind == Kind::End {
                self.end_statement();
                return;
            }
            if starts_new_line(token, before) {
                self.end_statement();
            }

            let outcome = match token.kind {
                Kind::Equals => self.assignment(token),
                Kind::Word if self.lexer.rest().starts_with('(') => self.call(before, token),
                Kind::Open(_) => self.unnamed_literal(before, token),
                _ => Outcome::NotTaken,
            };
            match outcome {
                Outcome::Taken => self.pending.clear(),
                Outcome::NotTaken => self.pass_over(token),
            }
        }
    }

    /// A quote may well be left open in a program, as in a regular expression.
    fn pass_over_lone_quote(&mut self) {
        if let Some(quote) = self.lexer.rest().chars().next() {
            self.lexer.at += quote.len_utf8();
        }
    }

    /// Adds a token to the statement, or ends the statement with it.
    fn pass_over(&mut self, token: Token<'a>) {
        match token.kind {
            Kind::Open('[') => self.open_subscripts += 1,
            Kind::Close(']') => self.open_subscripts = self.open_subscripts.saturating_sub(1),
            Kind::Open('(') => self.open_calls += 1,
            Kind::Close(')') => self.open_calls = self.open_calls.saturating_sub(1),
            _ => {}
        }

        let ends_statement = match token.kind {
            Kind::Open('[') | Kind::Close(']') => false,
            Kind::Comma => self.open_subscripts == 0,
            Kind::Open(_) | Kind::Close(_) | Kind::Equals | Kind::Semicolon => true,
            _ => false,
        };
        if ends_statement {
            self.script.has_other_text |= token.kind != Kind::Semicolon;
            self.end_statement();
        } else {
            self.pending.push(token);
        }
    }

    fn end_statement(&mut self) {
        self.script.has_other_text |= !self.pending.is_empty();
        self.pending.clear();
        self.open_subscripts = 0;
    }

    /// The byte where the statement that `token` belongs to starts.
    fn statement_start(&self, token: Token) -> usize {
        self.pending.first().unwrap_or(&token).start
    }

    fn statement(&self, span: Range<usize>) -> Statement {
        let look_back = span.start.saturating_sub(LONGEST_LOOK_BACK);
        let before = &self.lexer.source.as_bytes()[look_back..span.start];
        let line = before
            .rsplit(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default();
        let indent = line.len() - line.trim_ascii_start().len();
        Statement { span, indent }
    }

    fn bind(&mut self, name: &str, literal: Literal<'a>, span: Range<usize>) {
        let statement = self.statement(span);
        self.script.scope.bind(name, literal, statement);
    }

    fn amend(&mut self, target: &Target<'a>, change: Change<'a>, span: Range<usize>) {
        let statement = self.statement(span);
        amend::apply(&mut self.script.scope, target, change, statement);
    }

    /// Whether the literal just parsed is written as a program would, and nothing more is done to
    /// it.
    fn is_whole_expression(&self, parser: &Parser) -> bool {
        let Ok(next) = parser.lexer.peek() else {
            return false;
        };
        let ends_expression = match next.kind {
            Kind::End | Kind::Semicolon | Kind::Close('}') => true,
            // In `int a = 1, b = 2` the comma ends the value, but in `a = 1, 2` it makes a tuple.
            Kind::Comma => self.open_calls > 0 || self.pending.len() > 1,
            Kind::Close(')') => self.open_calls > 0,
            Kind::Close(_) => false,
            // TypeScript's `as` only gives a type.
            _ => next.text == "as" || starts_new_line(next, parser.lexer),
        };
        ends_expression && !parser.is_loose
    }

    /// Whether this is a word inside a call that has already been parsed.
    fn was_tried(&self, first: Token) -> bool {
        first.kind == Kind::Word && first.start < self.tried_until
    }

    /// Deals with what follows an `=`.
    fn assignment(&mut self, equals: Token<'a>) -> Outcome {
        let Some(target) = Target::of(&self.pending, &self.script.scope) else {
            return Outcome::NotTaken;
        };
        let Some(first) = self.lexer.peek().ok().filter(can_start_value) else {
            return Outcome::NotTaken;
        };
        let start = self.statement_start(equals);
        if self.was_tried(first) {
            return self.assign_unknown(&target, first, start, None);
        }

        let mut parser = self.parser(self.lexer);
        let parsed = parser.literal();
        self.tried_until = self.tried_until.max(parser.lexer.at);
        match parsed {
            Ok(literal) if !target.is_compound && self.is_whole_expression(&parser) => {
                self.assign(&target, literal, start..parser.lexer.at)
            }
            _ => self.assign_unknown(&target, first, start, parsed.err()),
        }
    }

    fn assign(&mut self, target: &Target<'a>, literal: Literal<'a>, span: Range<usize>) -> Outcome {
        let end = span.end;
        let is_computation = literal.form == Form::Call && !builds_node(&literal);

        // The `depth=3` in `search(tree, depth=3)` makes no variable.
        let is_setting = literal.is_scalar() && self.open_calls > 0;
        if !is_setting {
            if target.path.is_empty() {
                self.bind(target.name, literal, span);
            } else {
                self.amend(target, Change::Assign(literal), span);
            }
        }

        // The arguments of a computation may hold the tree, so they are scanned too.
        if is_computation {
            return Outcome::NotTaken;
        }
        self.lexer.at = end;
        Outcome::Taken
    }

    /// Deals with an assignment whose value, from `first` on, is not simply a literal.
    fn assign_unknown(
        &mut self,
        target: &Target<'a>,
        first: Token<'a>,
        start: usize,
        parse_error: Option<Error>,
    ) -> Outcome {
        let outcome = self.skip_brackets(first);
        if target.is_compound || !target.path.is_empty() {
            amend::pass_over(&mut self.script.scope, target, start);
            return outcome;
        }

        let end = self.lexer.at.max(first.end());
        if outcome == Outcome::Taken {
            let written = &self.lexer.source[first.start..end];
            let is_comprehension = written.contains(" for ");
            let error = match parse_error {
                Some(error) if !is_comprehension => error,
                _ => Error::computed(brief(written)).at(first.span()),
            };
            self.script.broken.push(Broken {
                name: target.name,
                span: start..end,
                error,
            });
        }

        // What the name held before is gone.
        let unknown = Literal::new(Form::Word, first.text, first.start);
        self.bind(target.name, unknown, start..end);
        outcome
    }

    /// Skips a list or a node that could not be read, so that no part of it is taken for the whole.
    /// The lexer stands before `first`. If that starts neither, nothing is taken.
    fn skip_brackets(&mut self, first: Token) -> Outcome {
        let is_node =
            is_constructor(first.text) && self.lexer.source[first.end()..].starts_with('(');
        if !is_node && !matches!(first.kind, Kind::Open(_)) {
            return Outcome::NotTaken;
        }

        let mut depth = 0;
        while let Ok(token) = self.lexer.next() {
            match token.kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) if depth > 1 => depth -= 1,
                Kind::Close(_) | Kind::End => break,
                _ => {}
            }
        }
        Outcome::Taken
    }

    /// Deals with `root.add_child(b)`, or with a node that is built where it is used.
    fn call(&mut self, before: Lexer<'a>, function: Token<'a>) -> Outcome {
        let owner_length = self.pending.len().min(MOST_TOKENS_OF_OWNER);
        let mut called = self.pending[..owner_length].to_vec();
        called.push(function);

        if let Some(target) = Target::of(&called, &self.script.scope)
            && target.changes_its_owner()
        {
            self.changing_call(&target, self.statement_start(function))
        } else if is_constructor(function.text) {
            self.unnamed_literal(before, function)
        } else {
            Outcome::NotTaken
        }
    }

    fn changing_call(&mut self, target: &Target<'a>, start: usize) -> Outcome {
        let mut parser = self.parser(self.lexer);
        match parser.literal() {
            Ok(arguments) if !parser.is_loose => {
                self.lexer = parser.lexer;
                self.amend(target, Change::Call(arguments.items), start..self.lexer.at);
                Outcome::Taken
            }
            _ => {
                amend::pass_over(&mut self.script.scope, target, start);
                Outcome::NotTaken
            }
        }
    }

    /// Where a literal without an `=` would stand if it started at `first`, if one can stand there.
    fn position_of(&self, first: Token) -> Option<Position<'a>> {
        let Some(previous) = self.pending.last() else {
            if !self.script.has_other_text {
                return Some(Position::First);
            }
            let is_argument = self.open_calls > 0 && first.kind != Kind::Open('(');
            return is_argument.then_some(Position::InExpression);
        };

        if first.kind == Kind::Open('{') && previous.end() == first.start {
            Some(Position::Initialising(previous.text))
        } else if INTRODUCING_WORDS.contains(&previous.text) {
            Some(Position::InExpression)
        } else {
            None
        }
    }

    /// Tries a literal that follows no `=`. `before` is the lexer as it was before `first`.
    fn unnamed_literal(&mut self, before: Lexer<'a>, first: Token<'a>) -> Outcome {
        let Some(position) = self.position_of(first) else {
            return Outcome::NotTaken;
        };
        if self.was_tried(first) {
            return Outcome::NotTaken;
        }

        let mut parser = self.parser(before);
        let parsed = parser.literal();
        let span = self.statement_start(first)..parser.lexer.at;
        let parse_error = match parsed {
            Ok(literal) if self.stands_alone(&literal, position, &parser) => {
                self.bind(position.name(), literal, span);
                self.lexer = parser.lexer;
                return Outcome::Taken;
            }
            Ok(_) => None,
            Err(error) => Some(error),
        };

        self.tried_until = parser.lexer.at;
        let is_amid_program = position != Position::First;
        let may_be_block = is_amid_program && first.kind == Kind::Open('{');
        if may_be_block {
            return Outcome::NotTaken;
        }

        self.lexer = before;
        self.skip_brackets(first);
        // A call such as `max(…)` amid a program is far more often a computation than a tree.
        let is_computation = is_amid_program && first.kind == Kind::Word;
        match parse_error {
            None => self.script.has_other_text = true,
            Some(_) if is_computation => {}
            Some(error) => {
                let span = span.start..self.lexer.at.max(span.end);
                self.script.broken.push(Broken {
                    name: "",
                    span,
                    error,
                });
            }
        }
        Outcome::Taken
    }

    /// Whether a literal without an `=` is data in its own right, and not part of something else.
    fn stands_alone(&self, literal: &Literal, position: Position, parser: &Parser) -> bool {
        if position != Position::First {
            return self.is_whole_expression(parser);
        }
        let next = parser.lexer.peek();
        let is_last = next.is_ok_and(|next| matches!(next.kind, Kind::End | Kind::Semicolon));
        literal.form == Form::Map || (is_last && self.is_whole_expression(parser))
    }
}

/// Where a literal that follows no `=` stands.
#[derive(Clone, Copy, PartialEq)]
enum Position<'a> {
    /// Nothing but other literals comes before it, as in a JSON file.
    First,
    /// It is an argument, or it follows a word such as `return`.
    InExpression,
    /// It initialises this variable, as in C++'s `leaves{3, 5}`.
    Initialising(&'a str),
}

impl<'a> Position<'a> {
    fn name(self) -> &'a str {
        match self {
            Self::Initialising(variable) => variable,
            Self::First | Self::InExpression => "",
        }
    }
}

/// Whether a line ends between where a lexer stands and the token that it gives next.
fn starts_new_line(token: Token, before: Lexer) -> bool {
    before.source[before.at..token.start].contains('\n')
}

/// Whether this token after an `=` starts a value. In `==` and `=>` it does not.
fn can_start_value(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Quoted | Kind::Open(_)) && !token.text.starts_with('>')
}
