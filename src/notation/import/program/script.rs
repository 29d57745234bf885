//! Finding the literals in a program of any language, without understanding the rest.

use std::ops::Range;

use super::amend::{self, Target};
use super::calls::builds_node;
use super::parse::Parser;
use super::scope::Scope;
use super::value::{Form, Literal};
use crate::error::Error;
use crate::lang::brief;
use crate::notation::lexer::{Kind, Lexer, Mode, Token};

pub(crate) fn looks_like_code(text: &str) -> bool {
    const OPENINGS: [&str; 11] = [
        "def ",
        "import ",
        "from ",
        "class ",
        "#include",
        "function ",
        "const ",
        "let ",
        "public ",
        "package ",
        "int ",
    ];
    text.lines()
        .any(|line| OPENINGS.iter().any(|opening| line.starts_with(opening)))
}

#[derive(Default)]
pub(super) struct Script<'a> {
    pub scope: Scope<'a>,
    pub broken: Vec<Broken<'a>>,
    /// Something stands outside the literals, their names and the comments.
    pub has_other_text: bool,
}

/// What starts as a literal, and is mistyped or computed.
pub(super) struct Broken<'a> {
    pub name: &'a str,
    pub span: Range<usize>,
    pub error: Error,
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    script: Script<'a>,
    /// The tokens so far of the statement, or of the argument.
    statement: Vec<Token<'a>>,
    open_calls: usize,
    open_subscripts: usize,
    /// Calls before this byte were tried as part of a longer one.
    tried_until: usize,
}

pub(super) fn scan(text: &str) -> Script<'_> {
    let lexer = Lexer::new(text, 0..text.len(), Mode::Code);
    let mut scanner = Scanner {
        lexer,
        script: Script::default(),
        statement: Vec::new(),
        open_calls: 0,
        open_subscripts: 0,
        tried_until: 0,
    };
    while scanner.advance() {}
    scanner.script
}

impl<'a> Scanner<'a> {
    fn advance(&mut self) -> bool {
        let before = self.lexer;
        let Ok(token) = self.lexer.next() else {
            // A lone quote, as in a regular expression.
            self.lexer.at += self.lexer.rest().chars().next().map_or(0, char::len_utf8);
            return true;
        };
        if token.kind == Kind::End || before.source[before.at..token.start].contains('\n') {
            self.end_statement();
        }
        let is_taken = match token.kind {
            Kind::End => return false,
            Kind::Equals => self.assignment(token),
            Kind::Word if self.lexer.rest().starts_with('(') => self.call(before, token),
            Kind::Open(_) => self.unnamed(before, token),
            _ => false,
        };
        if is_taken {
            self.statement.clear();
        } else {
            self.pass_over(token);
        }
        true
    }

    fn end_statement(&mut self) {
        self.script.has_other_text |= !self.statement.is_empty();
        self.statement.clear();
        self.open_subscripts = 0;
    }

    fn pass_over(&mut self, token: Token<'a>) {
        match token.kind {
            Kind::Open('[') => self.open_subscripts += 1,
            Kind::Close(']') => self.open_subscripts = self.open_subscripts.saturating_sub(1),
            Kind::Comma if self.open_subscripts > 0 => {}
            Kind::Semicolon => return self.end_statement(),
            Kind::Open(_) | Kind::Close(_) | Kind::Comma | Kind::Equals => {
                self.open_calls += usize::from(token.kind == Kind::Open('('));
                self.open_calls -=
                    usize::from(token.kind == Kind::Close(')') && self.open_calls > 0);
                self.script.has_other_text = true;
                return self.end_statement();
            }
            _ => {}
        }
        self.statement.push(token);
    }

    /// Whether nothing more is done to the literal that ends at `after`.
    fn is_complete(&self, after: Lexer) -> bool {
        after.peek().is_ok_and(|next| match next.kind {
            Kind::End | Kind::Semicolon | Kind::Close('}') => true,
            Kind::Comma => self.open_calls > 0 || self.statement.len() > 1,
            Kind::Close(')') => self.open_calls > 0,
            Kind::Close(_) => false,
            _ => next.text == "as" || after.source[after.at..next.start].contains('\n'),
        })
    }

    fn start_of(&self, token: Token) -> usize {
        self.statement.first().unwrap_or(&token).start
    }

    fn indent(&self, at: usize) -> usize {
        let mut before = self.lexer.source[..at]
            .bytes()
            .rev()
            .take(200)
            .take_while(|&byte| byte != b'\n');
        let columns: Vec<u8> = before.by_ref().collect();
        columns
            .iter()
            .rev()
            .take_while(|byte| byte.is_ascii_whitespace())
            .count()
    }

    fn bind(&mut self, name: &str, literal: Literal<'a>, span: Range<usize>) {
        let indent = self.indent(span.start);
        self.script.scope.bind(name, literal, span, indent);
    }

    fn assignment(&mut self, equals: Token<'a>) -> bool {
        let Some(target) = Target::of(&self.statement, &self.script.scope) else {
            return false;
        };
        let (Ok(first), start) = (self.lexer.peek(), self.start_of(equals)) else {
            return false;
        };
        if !matches!(first.kind, Kind::Word | Kind::Quoted | Kind::Open(_))
            || first.text.starts_with('>')
        {
            return false;
        }
        let mut parser = Parser::new(self.lexer);
        let is_tried = first.kind == Kind::Word && first.start < self.tried_until;
        let parsed = if is_tried {
            Ok(Literal::scalar(first))
        } else {
            parser.literal()
        };
        self.tried_until = self.tried_until.max(parser.lexer.at);
        let is_plain =
            !is_tried && !parser.is_loose && !target.is_compound && self.is_complete(parser.lexer);
        let span = start..parser.lexer.at;
        match parsed {
            Ok(literal) if is_plain => {
                let computes = literal.form == Form::Call && !builds_node(&literal);
                let is_setting = literal.is_scalar() && self.open_calls > 0;
                if target.path.is_empty() && !is_setting {
                    self.bind(target.name, literal, span);
                } else if !is_setting {
                    let indent = self.indent(start);
                    amend::set(&mut self.script.scope, &target, literal, span, indent);
                }
                // Its arguments may hold the tree.
                self.lexer = if computes { self.lexer } else { parser.lexer };
                !computes
            }
            _ if target.is_compound || !target.path.is_empty() => {
                amend::pass_over(&mut self.script.scope, &target, start);
                self.skip_brackets(first)
            }
            parsed => {
                let is_skipped = self.skip_brackets(first);
                let written = first.start..self.lexer.at.max(first.end());
                if is_skipped {
                    let computed = || {
                        Error::computed(brief(&self.lexer.source[written.clone()])).at(first.span())
                    };
                    let is_computed = self.lexer.source[written.clone()].contains(" for ");
                    let error = parsed
                        .err()
                        .filter(|_| !is_computed)
                        .unwrap_or_else(computed);
                    self.script.broken.push(Broken {
                        name: target.name,
                        span: start..written.end,
                        error,
                    });
                }
                // What the name held before is gone.
                self.bind(
                    target.name,
                    Literal::new(Form::Word, first.text, first.start),
                    start..written.end,
                );
                is_skipped
            }
        }
    }

    /// Passes over a list or a node that could not be read, so that no part of it is taken for the whole.
    fn skip_brackets(&mut self, first: Token) -> bool {
        let is_node = builds_node(&Literal::new(Form::Call, first.text, first.start))
            && self.lexer.source[first.end()..].starts_with('(');
        if !is_node && !matches!(first.kind, Kind::Open(_)) {
            return false;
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
        true
    }

    /// `root.add_child(b)`, or a node that is built where it is used.
    fn call(&mut self, before: Lexer<'a>, function: Token<'a>) -> bool {
        let start = self.start_of(function);
        let Some(target) = Target::of(
            &[&self.statement[..self.statement.len().min(64)], &[function]].concat(),
            &self.script.scope,
        )
        .filter(Target::changes_its_owner) else {
            return builds_node(&Literal::new(Form::Call, function.text, function.start))
                && self.unnamed(before, function);
        };
        let mut parser = Parser::new(self.lexer);
        let arguments = parser.literal().ok().filter(|_| !parser.is_loose);
        self.lexer = if arguments.is_some() {
            parser.lexer
        } else {
            self.lexer
        };
        let (is_taken, indent) = (arguments.is_some(), self.indent(start));
        match arguments {
            Some(arguments) => amend::call(
                &mut self.script.scope,
                &target,
                arguments.items,
                start..self.lexer.at,
                indent,
            ),
            None => amend::pass_over(&mut self.script.scope, &target, start),
        }
        is_taken
    }

    /// A literal alone in the text, or as an argument, or after `return`, or in C++'s `leaves{3, 5}`.
    fn unnamed(&mut self, before: Lexer<'a>, first: Token<'a>) -> bool {
        let previous = self.statement.last().copied();
        let is_first = previous.is_none() && !self.script.has_other_text;
        let is_argument =
            previous.is_none() && self.open_calls > 0 && first.kind != Kind::Open('(');
        let initialised =
            previous.filter(|name| first.kind == Kind::Open('{') && name.end() == first.start);
        let is_introduced =
            previous.is_some_and(|word| ["return", "new", "default"].contains(&word.text));
        if first.start < self.tried_until && first.kind == Kind::Word
            || !(is_first || is_argument || is_introduced || initialised.is_some())
        {
            return false;
        }
        let mut parser = Parser::new(before);
        let parsed = parser.literal();
        let is_last = parser
            .lexer
            .peek()
            .is_ok_and(|next| matches!(next.kind, Kind::End | Kind::Semicolon));
        let span = self.start_of(first)..parser.lexer.at;
        match parsed {
            Ok(literal) if literal.form == Form::Map && is_first => self.bind("", literal, span),
            Ok(literal)
                if !parser.is_loose && self.is_complete(parser.lexer) && (is_last || !is_first) =>
            {
                self.bind(initialised.map_or("", |name| name.text), literal, span);
            }
            parsed => {
                self.tried_until = parser.lexer.at;
                if first.kind == Kind::Open('{') && !is_first {
                    return false;
                }
                self.lexer = before;
                self.skip_brackets(first);
                self.script.has_other_text |= parsed.is_ok();
                let span = span.start..self.lexer.at.max(span.end);
                // A call such as `max(…)` amid a program is far more often a computation than a tree.
                let error = parsed
                    .err()
                    .filter(|_| is_first || first.kind != Kind::Word);
                self.script.broken.extend(error.map(|error| Broken {
                    name: "",
                    span,
                    error,
                }));
                return true;
            }
        }
        self.lexer = parser.lexer;
        true
    }
}
