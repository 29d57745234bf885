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
//! taken for the tree. `typos.rs` tells whether it is mistyped or computed. Every other token goes
//! through [`Scanner::pass_over`], and is accounted for later by `uses.rs`.
//!
//! The scanner never reports an error, and never judges which literal is the tree. Most of a
//! program's literals are not, and an error in one of those must not stop the reading.

use std::ops::Range;

use super::amend::{self, Change};
use super::calls::{builds_node, is_constructor};
use super::literal::{Form, Literal};
use super::parse::Parser;
use super::scope::{Scope, Statement};
use super::target::{BLOCK_WORDS, Target};
use super::typos::{Survey, data_beside, is_in_brace_array, is_numeral, start_of_literal};
use super::uses::Uses;
use crate::error::{Error, ErrorKind};
use crate::lang::{Notice, brief};
use crate::notation::import::found::{Treeness, treeness};
use crate::notation::lexer::{Kind, Lexer, Mode, Token};

/// A literal may follow these words, as it does in `export default […]`.
const INTRODUCING_WORDS: &[&str] = &["return", "new", "default"];

/// With fewer numbers, keys and quoted texts, what does not parse was not meant as a tree.
const FEWEST_VALUES: usize = 2;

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
    /// What is doubtful in a JSON document that lacks some commas.
    pub doubt: Option<Notice>,
}

impl Script<'_> {
    /// What the statements that were not applied do with the variables. `text` is what was scanned.
    pub fn uses(&self, text: &str) -> Uses {
        let bindings = self.scope.bindings.iter();
        let applied = bindings.flat_map(|binding| &binding.spans[1..]);
        let followed = applied.map(|span| (span.start, span.end)).collect();
        Uses::of(lexer_for(text), followed)
    }
}

fn lexer_for(text: &str) -> Lexer<'_> {
    let defines_function = |line: &str| line.trim_start().starts_with("def ");
    let is_python = text.contains("def ") && text.lines().any(defines_function);
    let mode = if is_python { Mode::Python } else { Mode::Code };
    Lexer::new(text, 0..text.len(), mode)
}

/// Something that starts as a literal, but is mistyped or computed.
pub(super) struct Broken<'a> {
    pub name: &'a str,
    pub span: Range<usize>,
    pub error: Error,
    /// It starts like a tree or a part of one, and has a typo.
    pub is_mistyped: bool,
}

/// Why a value cannot be read, and where it ends.
struct Failure {
    error: Error,
    end: usize,
    /// It holds only data, so nothing but a typo explains it.
    is_typo: bool,
    /// How many numbers, keys and quoted texts it holds.
    values: usize,
}

pub(super) fn scan(text: &str) -> Script<'_> {
    scan_as(text, false)
}

pub(super) fn scan_with_tuple_keys(text: &str) -> Script<'_> {
    scan_as(text, true)
}

fn scan_as(text: &str, takes_tuple_keys: bool) -> Script<'_> {
    let mut scanner = Scanner {
        lexer: lexer_for(text),
        script: Script::default(),
        pending: Vec::new(),
        open_calls: 0,
        open_subscripts: 0,
        open_brackets: Vec::new(),
        tried_until: 0,
        surveyed_until: 0,
        followed_until: 0,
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
    /// The brackets that were passed over and are still open.
    open_brackets: Vec<Token<'a>>,
    /// Calls before this byte were parsed as part of a longer one, and are not parsed again.
    tried_until: usize,
    /// The same for the search for typos in literals, and for the search for stray brackets.
    surveyed_until: usize,
    followed_until: usize,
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
                // A quote may well be left open in a program, as in a regular expression.
                self.lexer.skip_character();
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
                Kind::Close(']') => self.unopened_argument(token),
                _ => Outcome::NotTaken,
            };
            match outcome {
                Outcome::Taken => self.pending.clear(),
                Outcome::NotTaken => self.pass_over(token),
            }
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

        if let Kind::Open(_) = token.kind {
            self.open_brackets.push(token);
        } else {
            self.open_brackets
                .pop_if(|bracket| bracket.closing() == token.text);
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
        let source = self.lexer.source;
        let look_back = source.floor_char_boundary(span.start.saturating_sub(LONGEST_LOOK_BACK));
        let before = &source[look_back..span.start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        let blanks = line.len() - line.trim_ascii_start().len();
        // Python's `if deep: tree = …` is scanned as one statement, which starts with its `if`.
        let first_word = self.pending.first().map(|first| first.text);
        let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        let words = words.chain(first_word);
        let indent = blanks + words.filter(|word| BLOCK_WORDS.contains(word)).count();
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
            Kind::Comma => {
                let after_comma = Lexer {
                    at: next.end(),
                    ..parser.lexer
                };
                let declares_more = after_comma.peek().is_ok_and(|name| name.kind == Kind::Word);
                self.open_calls > 0 || (self.pending.len() > 1 && declares_more)
            }
            Kind::Close(')') => self.open_calls > 0,
            Kind::Close(_) => false,
            // TypeScript's `as` only gives a type.
            _ => next.text == "as" || starts_new_line(next, parser.lexer),
        };
        ends_expression && !parser.is_loose()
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
            let failure = self.failure(self.lexer, None);
            return self.assign_unknown(&target, first, start, failure);
        }

        let mut parser = self.parser(self.lexer);
        let parsed = parser.literal();
        self.tried_until = self.tried_until.max(parser.lexer.at);
        let failure = match parsed {
            Ok(literal) if !parser.is_loose() => {
                let stray = self.stray_bracket(&literal, &parser);
                if stray.is_none() && !target.is_compound && self.is_whole_expression(&parser) {
                    return self.assign(&target, literal, start..parser.lexer.at);
                }
                stray.or_else(|| self.failure(self.lexer, None))
            }
            parsed => self.failure(self.lexer, parse_error(parsed, &parser)),
        };
        self.assign_unknown(&target, first, start, failure)
    }

    /// The typo that a bracket too many or more data shows, after a literal that was just parsed.
    fn stray_bracket(&mut self, literal: &Literal, parser: &Parser) -> Option<Failure> {
        let end = parser.lexer.at;
        if end < self.followed_until {
            return None;
        }

        let enclosing = self.open_brackets.last().map(Token::closing);
        let ends_line = parser
            .lexer
            .peek()
            .is_ok_and(|next| starts_new_line(next, parser.lexer));
        let is_in_array = is_in_brace_array(literal, parser.lexer);
        let is_expected = |bracket: char, follows_data: bool| {
            let closes_enclosing = enclosing.is_some_and(|closing| closing.starts_with(bracket));
            match bracket {
                // A block may hold the literal, even if an excerpt has lost its opening brace.
                '}' if !follows_data => ends_line || (closes_enclosing && !is_in_array),
                '}' => closes_enclosing && !is_in_array && !literal.text.starts_with('{'),
                _ => closes_enclosing,
            }
        };
        let survey = Survey::of_what_follows(parser.lexer, is_expected);
        self.followed_until = survey.end;

        let (error, end) = match survey.error {
            Some(error) => (error, survey.end),
            None => {
                let beside = data_beside(literal, parser.lexer)?;
                (Error::missing_comma().at(beside.span()), end)
            }
        };
        Some(Failure {
            error,
            end,
            is_typo: true,
            values: survey.values + literal.items.len().max(1),
        })
    }

    /// Why the list, the map or the node that comes after `before` is not simply a literal. It is
    /// `None` for any other value.
    fn failure(&mut self, before: Lexer<'a>, parse_error: Option<Error>) -> Option<Failure> {
        let start = start_of_literal(before)?;
        let first = before.peek().ok()?;
        if start.at < self.surveyed_until && !is_skipped_whole(first, before) {
            return None;
        }

        let indent = self.statement(start.at..start.at).indent;
        let survey = Survey::of_brackets(start, indent);
        self.surveyed_until = self.surveyed_until.max(survey.end);

        let passes_a_limit =
            matches!(&parse_error, Some(error) if error.kind() == ErrorKind::Limit);
        let is_typo = passes_a_limit || (parse_error.is_some() && !survey.is_code);
        let written = &before.source[first.start..survey.end];
        let error = match (survey.error, parse_error) {
            (_, Some(error)) if passes_a_limit => error,
            (Some(error), _) => error,
            (None, Some(error)) if is_typo || self.pending.is_empty() => error,
            _ => Error::computed(brief(written)).at(first.span()),
        };
        Some(Failure {
            error,
            end: survey.end,
            is_typo,
            values: survey.values,
        })
    }

    /// Keeps a value that cannot be read, and moves past it.
    fn skip_broken(&mut self, name: &'a str, start: usize, failure: Failure) {
        let is_tree = failure.values >= FEWEST_VALUES
            || treeness(name) > Treeness::None
            || failure.error.kind() == ErrorKind::Limit;
        self.lexer.at = failure.end;
        self.script.broken.push(Broken {
            name,
            span: start..failure.end,
            error: failure.error,
            is_mistyped: failure.is_typo && is_tree,
        });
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
        failure: Option<Failure>,
    ) -> Outcome {
        // No part of a list or a node may be taken for the whole. But a tree may be among the
        // arguments of some other call.
        let is_new_value = !target.is_compound && target.path.is_empty();
        let mut outcome = Outcome::NotTaken;
        if let Some(failure) = failure
            && (failure.is_typo || is_skipped_whole(first, self.lexer))
        {
            outcome = Outcome::Taken;
            if is_new_value || failure.is_typo {
                self.skip_broken(target.name, start, failure);
            } else {
                self.lexer.at = failure.end;
            }
        }

        // What the name held before is gone.
        if is_new_value {
            let end = self.lexer.at.max(first.end());
            let rest = &self.lexer.source[first.start..];
            let near = &rest[..rest.floor_char_boundary(LONGEST_LOOK_BACK)];
            let written = near.lines().next().unwrap_or_default();
            let unknown = Literal::new(Form::Computed, written, first.start);
            self.bind(target.name, unknown, start..end);
        }
        outcome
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
            Ok(arguments) if !parser.is_loose() => {
                self.lexer = parser.lexer;
                self.amend(target, Change::Call(arguments.items), start..self.lexer.at);
                Outcome::Taken
            }
            parsed => match self.failure(self.lexer, parse_error(parsed, &parser)) {
                Some(failure) if failure.is_typo => {
                    self.skip_broken(target.name, start, failure);
                    Outcome::Taken
                }
                _ => Outcome::NotTaken,
            },
        }
    }

    /// Deals with the end of a list that has lost its opening bracket, as in `search(3, 12])`.
    fn unopened_argument(&mut self, bracket: Token<'a>) -> Outcome {
        let is_in_call = self
            .open_brackets
            .last()
            .is_some_and(|open| open.text == "(");
        let Some(&last) = self
            .pending
            .last()
            .filter(|&&last| is_in_call && is_numeral(last))
        else {
            return Outcome::NotTaken;
        };
        self.script.broken.push(Broken {
            name: "",
            span: last.start..bracket.end(),
            error: Error::unopened(bracket.text).at(bracket.span()),
            is_mistyped: true,
        });
        Outcome::Taken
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

        // A bracket that has slipped past the first item, as in `3 [, 12]`, still starts a literal.
        let is_item = previous.kind == Kind::Quoted || is_numeral(*previous);
        let follows_item = is_item && previous.end() < first.start && first.kind != Kind::Word;
        if first.kind == Kind::Open('{') && previous.end() == first.start {
            Some(Position::Initialising(previous.text))
        } else if follows_item || INTRODUCING_WORDS.contains(&previous.text) {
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
        let is_amid_program = position != Position::First;
        // A call such as `max(…)` amid a program is far more often a computation than a tree.
        let is_computation = is_amid_program && first.kind == Kind::Word;
        let may_be_block = is_amid_program && first.kind == Kind::Open('{');

        let stray = match &parsed {
            Ok(literal) if !is_computation => self.stray_bracket(literal, &parser),
            _ => None,
        };
        let error = match parsed {
            Ok(literal) if stray.is_none() && self.stands_alone(&literal, position, &parser) => {
                self.bind(position.name(), literal, span);
                self.lexer = parser.lexer;
                self.script.doubt = self.script.doubt.take().or(parser.doubt);
                return Outcome::Taken;
            }
            // Our own brackets need no commas, and a text may start with those.
            Ok(_) if !is_amid_program => None,
            parsed => parse_error(parsed, &parser),
        };

        self.tried_until = parser.lexer.at;
        let is_unparsed = error.is_some() || stray.is_some();
        if may_be_block && stray.is_none() && first.start < self.surveyed_until {
            return Outcome::NotTaken;
        }
        let Some(failure) = stray.or_else(|| self.failure(before, error)) else {
            return Outcome::NotTaken;
        };
        if may_be_block && !(failure.is_typo && failure.values >= FEWEST_VALUES) {
            return Outcome::NotTaken;
        }

        if !is_unparsed {
            self.script.has_other_text = true;
        }
        let is_data = failure.is_typo && failure.values > FEWEST_VALUES;
        if is_unparsed && (!is_computation || is_data) {
            self.skip_broken(position.name(), span.start, failure);
        } else {
            self.lexer.at = failure.end;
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

/// Why a literal did not parse as a program would write it, if it did not.
fn parse_error(parsed: Result<Literal, Error>, parser: &Parser) -> Option<Error> {
    let literal = match parsed {
        Ok(literal) => literal,
        Err(error) => return Some(error),
    };
    // Python joins the strings of `("one " "text")`.
    let is_quoted = |item: &Literal| item.form == Form::Quoted;
    let is_one_text = literal.form == Form::Tuple
        && literal.items.iter().all(is_quoted)
        && literal.items.get(1).map(|second| second.span()) == parser.gap.map(|gap| gap.span());
    let gap = parser.gap.filter(|_| !is_one_text)?;
    Some(Error::missing_comma().at(gap.span()))
}

/// Whether a value that cannot be read is a list or a node, and so is skipped with all it holds.
fn is_skipped_whole(first: Token, lexer: Lexer) -> bool {
    let is_node = is_constructor(first.text) && lexer.source[first.end()..].starts_with('(');
    is_node || matches!(first.kind, Kind::Open(_))
}

/// Whether a line ends between where a lexer stands and the token that it gives next.
fn starts_new_line(token: Token, before: Lexer) -> bool {
    before.source[before.at..token.start].contains('\n')
}

/// Whether this token after an `=` starts a value. In `==` and `=>` it does not.
fn can_start_value(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Quoted | Kind::Open(_)) && !token.text.starts_with('>')
}
