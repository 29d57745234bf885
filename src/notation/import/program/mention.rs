//! What one statement does with one name that it mentions.

use super::flow::Relation;
use super::statements::{Sign, Statement};
use crate::notation::import::harmless;

/// These are neither variables, nor types, nor functions that are given one.
const KEYWORDS: &[&str] = &[
    "return", "del", "delete", "if", "elif", "else", "do", "while", "for", "in", "of", "not",
    "and", "or", "is", "new", "await", "yield", "switch", "case", "catch", "throw", "assert",
    "typeof", "sizeof", "with", "lambda", "function",
];

/// Only this many of the brackets round a name are looked at.
const MOST_HOLDERS: usize = 8;

pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

/// A variable with the attributes, subscripts and calls that follow it.
pub(super) struct Mention<'s, 'a> {
    statement: &'s Statement<'a>,
    /// The indices of its first piece, and of the one after its last.
    pub start: usize,
    pub end: usize,
    /// How many attributes and subscripts it goes through.
    pub steps: usize,
    /// The last of them, if it is an attribute.
    pub attribute: Option<&'a str>,
    /// How what it yields comes from the variable. A search's result or a deep copy does not.
    pub relation: Option<Relation>,
    /// The first method that it calls and that is not known to be harmless.
    pub method: Option<Method>,
}

pub(super) struct Method {
    /// The index of its name.
    pub index: usize,
    /// It is called on something inside the variable.
    pub is_deep: bool,
}

/// The call that a mention is an argument of.
pub(super) struct Call<'a> {
    pub function: &'a str,
    /// The index of the function's name.
    pub index: usize,
    pub place: usize,
    /// Nothing is done with its result, so it is called for what it does.
    pub is_whole_statement: bool,
}

impl<'s, 'a> Mention<'s, 'a> {
    /// The mention whose variable is spelt by the pieces from `start` to before `end`.
    pub fn read(statement: &'s Statement<'a>, start: usize, end: usize) -> Self {
        let mut mention = Self {
            statement,
            start,
            end,
            steps: 0,
            attribute: None,
            relation: Some(Relation::Same),
            method: None,
        };
        while mention.take_step() {}
        mention
    }

    /// Takes an attribute, a subscript or a call, if one comes next.
    fn take_step(&mut self) -> bool {
        let statement = self.statement;
        let next = self.end;
        match (statement.sign(next), statement.sign(next + 1)) {
            (Some(Sign::Dot), Some(Sign::Name)) => {
                self.end += 2;
                if statement.sign(self.end) == Some(Sign::Open('(')) {
                    self.take_method(next + 1);
                } else {
                    self.go_inside(Some(statement.text(next + 1)), Relation::Part);
                }
            }
            (Some(Sign::Open('[')), _) => {
                self.skip_brackets();
                let is_slice = (next + 1..self.end)
                    .take(MOST_HOLDERS)
                    .any(|index| statement.sign(index) == Some(Sign::Colon));
                let relation = if is_slice {
                    Relation::Holder
                } else {
                    Relation::Part
                };
                self.go_inside(None, relation);
            }
            (Some(Sign::Open('(')), _) => self.skip_brackets(),
            _ => return false,
        }
        true
    }

    fn skip_brackets(&mut self) {
        let pieces = &self.statement.pieces;
        self.end = pieces.len().min(pieces[self.end].after_close as usize);
    }

    fn go_inside(&mut self, attribute: Option<&'a str>, relation: Relation) {
        self.steps += 1;
        self.attribute = attribute;
        self.relation = self.relation.and(Some(relation));
    }

    fn take_method(&mut self, index: usize) {
        let name = self.statement.text(index);
        let is_on_variable = matches!(self.relation, Some(Relation::Same | Relation::Part));
        if is_on_variable && self.method.is_none() && !harmless::only_reads(name) {
            let is_deep = self.steps > 0;
            self.method = Some(Method { index, is_deep });
        }
        self.skip_brackets();
        self.steps += 1;
        self.attribute = None;
        self.relation = self.relation.and(result_of(name));
    }

    pub fn next_sign(&self) -> Option<Sign> {
        self.statement.sign(self.end)
    }

    fn holders(&self) -> impl Iterator<Item = usize> {
        self.statement.holders(self.start).take(MOST_HOLDERS)
    }

    /// The name of the function whose arguments this bracket opens.
    fn function_before(&self, bracket: usize) -> Option<&'a str> {
        let name = self.statement.before(bracket)?;
        let is_call = self.statement.text(bracket) == "(" && name.sign == Sign::Name;
        (is_call && !is_keyword(name.text)).then_some(name.text)
    }

    fn is_subscript(&self, bracket: usize) -> bool {
        let is_operand = |sign: Sign, text: &str| match sign {
            Sign::Name => !is_keyword(text) && !matches!(text, "const" | "let" | "var"),
            sign => matches!(sign, Sign::Close(_)),
        };
        let before = self.statement.before(bracket);
        self.statement.text(bracket) == "["
            && before.is_some_and(|piece| is_operand(piece.sign, piece.text))
    }

    fn is_in_call_or_subscript(&self) -> bool {
        self.holders()
            .any(|bracket| self.is_subscript(bracket) || self.function_before(bracket).is_some())
    }

    /// Whether it is given a value. `assign` is the statement's first `=` outside brackets.
    pub fn is_assigned(&self, assign: Option<usize>) -> bool {
        match self.next_sign() {
            // The `depth` of `search(depth=3)` is only a key.
            Some(Sign::Assign) => self.steps > 0 || !self.is_in_call_or_subscript(),
            // It may be one of several targets, or have a type after it.
            Some(Sign::Comma | Sign::Colon | Sign::Close(_)) => {
                assign.is_some_and(|assign| self.end < assign)
                    && !is_keyword(self.statement.text(0))
                    && !self.is_in_call_or_subscript()
            }
            _ => false,
        }
    }

    pub fn is_updated(&self) -> bool {
        let before = self.statement.before(self.start);
        let follows_increment = before.is_some_and(|piece| matches!(piece.text, "++" | "--"));
        follows_increment || self.next_sign() == Some(Sign::Update)
    }

    pub fn is_deleted(&self) -> bool {
        let before = self.statement.before(self.start);
        let is_listed = self.statement.text(0) == "del" && !self.is_in_call_or_subscript();
        is_listed || before.is_some_and(|piece| piece.text == "delete")
    }

    /// Whether a type or a word such as `let` comes before it.
    pub fn is_declared(&self) -> bool {
        let Some(before) = self.statement.before(self.start) else {
            return false;
        };
        match before.sign {
            Sign::Name => !is_keyword(before.text),
            _ => self.start > 1 && matches!(before.text, "]" | ">" | "*" | "&"),
        }
    }

    /// The call that is given it, if one is.
    pub fn call(&self) -> Option<Call<'a>> {
        let statement = self.statement;
        let piece = statement.pieces[self.start];
        let bracket = piece.holder? as usize;
        let function = self.function_before(bracket)?;
        if !matches!(self.next_sign(), Some(Sign::Comma | Sign::Close(')'))) {
            return None;
        }

        // The function's name may follow its module, as in `random.shuffle`.
        let mut first = bracket - 1;
        while first >= 2 && statement.sign(first - 1) == Some(Sign::Dot) {
            first -= 2;
        }
        let starts_statement = match statement.before(first) {
            Some(before) => before.sign == Sign::Close(')') || before.text == "else",
            None => true,
        };
        let ends_statement =
            statement.pieces[bracket].after_close as usize >= statement.pieces.len();
        Some(Call {
            function,
            index: bracket - 1,
            place: piece.place as usize,
            is_whole_statement: starts_statement && ends_statement,
        })
    }

    /// How the value of the whole expression comes from the variable, if it does.
    pub fn relation_of_expression(&self) -> Option<Relation> {
        let mut relation = self.relation?;
        if matches!(self.statement.text(self.end), "+" | "*") {
            relation = Relation::Holder;
        }
        for bracket in self.holders() {
            if self.is_subscript(bracket) {
                return None;
            }
            if let Some(function) = self.function_before(bracket) {
                relation = result_of(function)?;
            } else if self.statement.text(bracket) != "(" {
                relation = Relation::Holder;
            }
        }
        Some(relation)
    }
}

/// How a function's result comes from what it is given. An unknown one may pick a part of it.
fn result_of(function: &str) -> Option<Relation> {
    if harmless::is_search(function) || harmless::NEW_VALUES.has(function) {
        None
    } else if harmless::COPIES.has(function) || function.starts_with(char::is_uppercase) {
        Some(Relation::Holder)
    } else {
        Some(Relation::Part)
    }
}
