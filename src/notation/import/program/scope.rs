//! A program's variables, and what a scalar means among them.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::literal::{Form, Literal};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::ledger::Ledger;
use crate::notation::native::label::{is_value, number, player_named};
use crate::notation::unread::Unread;
use crate::value::{MINUS_SIGNS, Value};

/// How far a chain such as `a = b`, `b = c` is followed.
const MOST_ALIASES: usize = 8;

/// The constants that programs use for +∞, without their module or their class.
const GREATEST: &[&str] = &[
    "POSITIVE_INFINITY",
    "MAX_VALUE",
    "MAX_SAFE_INTEGER",
    "INT_MAX",
    "LONG_MAX",
    "DBL_MAX",
    "maxsize",
    "inf",
    "Infinity",
];

/// The same for −∞.
const LEAST: &[&str] = &[
    "NEGATIVE_INFINITY",
    "MIN_SAFE_INTEGER",
    "INT_MIN",
    "LONG_MIN",
];

/// These need their class, since a double's `MIN_VALUE` is the least positive number.
const LEAST_WITH_CLASS: &[&str] = &["Integer.MIN_VALUE", "Long.MIN_VALUE"];

pub(super) const NUMBER_TYPES: &[&str] = &["float", "int", "Decimal", "Fraction", "Number"];

/// The letters that give a number's type, as in `2.5f` and `10L`.
const NUMBER_SUFFIXES: &[char] = &['f', 'F', 'd', 'D', 'L', 'n'];

/// Where a statement stands in the text.
pub(super) struct Statement {
    pub span: Range<usize>,
    /// How many blanks start its line, and one more for each `if` or `for` before it there.
    pub indent: usize,
}

/// A literal with its name, as `name = literal` or a member of a document gives it.
pub(super) struct Binding<'a> {
    /// It is empty for a literal that stands alone.
    pub name: String,
    pub literal: Literal<'a>,
    /// The statement that defines it, and then those that build on it.
    pub spans: Vec<Range<usize>>,
    /// The indent of the statement that defines it.
    pub indent: usize,
}

impl<'a> Binding<'a> {
    pub fn new(name: &str, literal: Literal<'a>, definition: Statement) -> Self {
        Self {
            name: name.to_owned(),
            literal,
            spans: vec![definition.span],
            indent: definition.indent,
        }
    }
}

#[derive(Default)]
pub(super) struct Scope<'a> {
    pub bindings: Vec<Binding<'a>>,
    /// The indices of each name's bindings, in the order of the text.
    by_name: HashMap<String, Vec<usize>>,
    /// In a program a bare word is a variable, and never a node's name.
    pub is_program: bool,
    looked_up: RefCell<BTreeSet<usize>>,
    ledger: RefCell<Ledger>,
}

impl<'a> Scope<'a> {
    pub fn bind(&mut self, name: &str, literal: Literal<'a>, definition: Statement) {
        let namesakes = self.by_name.entry(name.to_owned()).or_default();
        namesakes.push(self.bindings.len());
        self.bindings.push(Binding::new(name, literal, definition));
    }

    /// The last binding of this name whose definition ends before the byte `at`.
    pub fn find(&self, name: &str, at: usize) -> Option<usize> {
        let namesakes = self.by_name.get(name)?;
        let earlier = namesakes.partition_point(|&index| self.bindings[index].spans[0].end <= at);
        namesakes[..earlier].last().copied()
    }

    /// The binding that a variable refers to. `&node` refers to the same as `node`.
    pub fn find_variable(&self, variable: &str, at: u32) -> Option<usize> {
        self.find(variable.trim_start_matches('&'), at as usize)
    }

    /// Whether a literal has items, or is a variable whose literal has.
    pub fn holds_items(&self, literal: &Literal) -> bool {
        let variable = match literal.form {
            Form::Word => self.find_variable(literal.text, literal.start),
            _ => None,
        };
        match variable {
            Some(index) => !self.bindings[index].literal.items.is_empty(),
            None => !literal.items.is_empty(),
        }
    }

    fn look_up(&self, variable: &str, at: u32) -> Option<&Literal<'a>> {
        let index = self.find_variable(variable, at)?;
        self.looked_up.borrow_mut().insert(index);
        Some(&self.bindings[index].literal)
    }

    /// The bindings that were looked up since this was last called.
    pub fn take_looked_up(&self) -> BTreeSet<usize> {
        self.looked_up.take()
    }

    /// Records that a part of the literal that is being read was not understood.
    pub fn pass_over(&self, unread: Unread, span: Range<usize>) {
        self.ledger.borrow_mut().enter(unread, span);
    }

    /// What was passed over since this was last called.
    pub fn take_ledger(&self) -> Ledger {
        self.ledger.take()
    }

    /// A program keeps only the last member with a key, but each of them is read as a child.
    pub fn check_keys_differ(&self, map: &Literal) {
        let mut keys = HashSet::new();
        for member in map.items.iter().filter(|_| map.form == Form::Map) {
            if !keys.insert(member.key_content()) {
                self.pass_over(Unread::Repeated, member.key_token().span());
            }
        }
    }

    /// What stands for a node. There a variable may be called anything, even `MAX`.
    pub fn resolve_node<'s>(&'s self, literal: &'s Literal<'a>) -> &'s Literal<'a> {
        if self.is_program
            && literal.form == Form::Word
            && let Some(held) = self.look_up(literal.text, literal.start)
        {
            return self.resolve(held);
        }
        literal
    }

    /// What a variable holds. Anything else stands for itself, and so does `MAX`, whatever a
    /// program sets it to.
    pub fn resolve<'s>(&'s self, mut literal: &'s Literal<'a>) -> &'s Literal<'a> {
        for _ in 0..MOST_ALIASES {
            let is_variable =
                self.is_program && literal.form == Form::Word && self.player(literal).is_none();
            if !is_variable {
                break;
            }
            let Some(held) = self.look_up(literal.text, literal.start) else {
                break;
            };
            literal = held;
        }
        literal
    }

    /// The player that `"max"`, `MIN` or `NodeType.CHANCE` names.
    pub fn player(&self, literal: &Literal) -> Option<Player> {
        match literal.form {
            Form::Word => player_named(unqualified(literal.text)),
            Form::Quoted => player_named(literal.content().trim()),
            _ => None,
        }
    }

    /// Whether this scalar can be the name of a node.
    pub fn is_name(&self, literal: &Literal<'a>) -> bool {
        match literal.form {
            Form::Quoted => true,
            Form::Word if !self.is_program => {
                let is_constant = literal.is_none() || literal.truth().is_some();
                literal.text.starts_with(char::is_alphabetic) && !is_constant
            }
            _ => false,
        }
    }

    /// A leaf with this value, if the literal is a number in any language's spelling. The number
    /// may be in quotes.
    pub fn number(&self, literal: &Literal<'a>) -> Result<Option<NodeLabel<'a>>> {
        let token = literal.token();
        if literal.is_scalar() && literal.form != Form::Computed && is_value(token.unquoted()) {
            let mut leaf = NodeLabel::default();
            leaf.read_value(token)?;
            return Ok(Some(leaf));
        }
        Ok(self.number_in_code(literal).map(NodeLabel::leaf))
    }

    /// The value of a spelling that only programs use: `-math.inf`, `float(3)` or `-BIG`.
    fn number_in_code(&self, literal: &Literal<'a>) -> Option<Value> {
        let after_minus = literal.text.strip_prefix(MINUS_SIGNS);
        let is_negated = after_minus.is_some();
        let word = after_minus.unwrap_or(literal.text).trim_start_matches('+');

        let value = match literal.form {
            Form::Call => converted_number(unqualified(word), &literal.items)?,
            Form::Word => {
                if let Some(infinity) = named_infinity(word) {
                    infinity
                } else if word.starts_with(|c: char| c.is_ascii_digit()) {
                    let digits = word.trim_end_matches(NUMBER_SUFFIXES).replace('_', "");
                    Value::parse(&digits).ok()?
                } else if is_negated {
                    plain_number(self.look_up(word, literal.start)?)?
                } else {
                    return None;
                }
            }
            _ => return None,
        };
        Some(if is_negated { -value } else { value })
    }

    /// The error for something that had to be a number or a node.
    pub fn not_a_node(&self, literal: &Literal) -> Error {
        let text = brief(&literal.content());
        let is_variable = self.is_program && literal.form == Form::Word;
        let is_computed = matches!(literal.form, Form::Call | Form::Computed) || is_variable;
        if is_computed && !literal.is_none() {
            Error::computed(text).at(literal.span())
        } else {
            Error::not_a_number(text).at(literal.span())
        }
    }
}

/// The last part of a dotted name, as `inf` is of `math.inf`.
pub(super) fn unqualified(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}

fn named_infinity(word: &str) -> Option<Value> {
    let constant = unqualified(word);
    if GREATEST.contains(&constant) {
        Some(Value::INFINITY)
    } else if LEAST.contains(&constant) || LEAST_WITH_CLASS.contains(&word) {
        Some(Value::NEG_INFINITY)
    } else {
        None
    }
}

/// The value of `float("inf")`, `int64(3)` or `Fraction(1, 3)`.
fn converted_number(function: &str, arguments: &[Literal]) -> Option<Value> {
    let without_width = function.trim_end_matches(|c: char| c.is_ascii_digit());
    match arguments {
        [only] if NUMBER_TYPES.contains(&without_width) => plain_number(only),
        [numerator, denominator] if function == "Fraction" => {
            Value::parse(&format!("{}/{}", numerator.text, denominator.text)).ok()
        }
        _ => None,
    }
}

fn plain_number(literal: &Literal) -> Option<Value> {
    if !matches!(literal.form, Form::Word | Form::Quoted) {
        return None;
    }
    number(literal.token()).ok()
}
