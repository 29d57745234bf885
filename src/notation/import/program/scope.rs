//! A program's variables, and what a scalar means among them.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::value::{Form, Literal};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::notation::builder::NodeLabel;
use crate::notation::native::label::{is_value, number, player_named};
use crate::value::{MINUS_SIGNS, Value};

/// A literal with its name, as `name = literal` or a member of a document gives it. The name may be empty.
pub(super) struct Binding<'a> {
    pub name: String,
    pub literal: Literal<'a>,
    /// The statements that make it.
    pub spans: Vec<Range<usize>>,
    pub indent: usize,
    /// Where a statement changes it in a way that is not followed.
    pub changed_at: Option<usize>,
}

#[derive(Default)]
pub(super) struct Scope<'a> {
    pub bindings: Vec<Binding<'a>>,
    by_name: HashMap<String, Vec<usize>>,
    /// In a program a bare word is a variable, and never a node's name.
    pub is_program: bool,
    /// The bindings that were looked up since this was last emptied.
    pub used: RefCell<BTreeSet<usize>>,
}

const GREATEST: [&str; 9] = [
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
const LEAST: [&str; 4] = [
    "NEGATIVE_INFINITY",
    "MIN_SAFE_INTEGER",
    "INT_MIN",
    "LONG_MIN",
];

impl<'a> Scope<'a> {
    pub fn bind(&mut self, name: &str, literal: Literal<'a>, span: Range<usize>, indent: usize) {
        self.by_name
            .entry(name.to_owned())
            .or_default()
            .push(self.bindings.len());
        self.bindings.push(Binding {
            name: name.to_owned(),
            literal,
            spans: vec![span],
            indent,
            changed_at: None,
        });
    }

    /// The last binding of this name that ends before the byte `at`.
    pub fn find(&self, name: &str, at: usize) -> Option<usize> {
        let all = self.by_name.get(name)?;
        all[..all.partition_point(|&index| self.bindings[index].spans[0].end <= at)]
            .last()
            .copied()
    }

    fn look_up(&self, name: &str, at: u32) -> Option<&Literal<'a>> {
        let index = self.find(name.trim_start_matches('&'), at as usize)?;
        self.used.borrow_mut().insert(index);
        Some(&self.bindings[index].literal)
    }

    /// What a variable holds; anything else stands for itself. So does `MAX`, whatever a program sets it to.
    pub fn resolve<'s>(&'s self, mut literal: &'s Literal<'a>) -> &'s Literal<'a> {
        const MOST_ALIASES: usize = 8;
        for _ in 0..MOST_ALIASES {
            if !self.is_program || literal.form != Form::Word || self.player(literal).is_some() {
                break;
            }
            let Some(held) = self.look_up(literal.text, literal.start) else {
                break;
            };
            literal = held;
        }
        literal
    }

    /// `"max"`, `MIN` or `NodeType.CHANCE`.
    pub fn player(&self, literal: &Literal) -> Option<Player> {
        match literal.form {
            Form::Word => player_named(literal.text.rsplit('.').next()?),
            Form::Quoted => player_named(literal.content().trim()),
            _ => None,
        }
    }

    /// Whether this scalar can be the name of a node.
    pub fn is_name(&self, literal: &Literal<'a>) -> bool {
        match literal.form {
            Form::Quoted => true,
            Form::Word => {
                !self.is_program
                    && literal.text.starts_with(char::is_alphabetic)
                    && !literal.is_none()
                    && literal.truth().is_none()
            }
            _ => false,
        }
    }

    /// A leaf with this value, if the literal is a number in any language's spelling. Quotes may hold one.
    pub fn number(&self, literal: &Literal<'a>) -> Result<Option<NodeLabel<'a>>> {
        let token = literal.token();
        let mut leaf = NodeLabel::default();
        if literal.is_scalar() && is_value(token.unquoted()) {
            return leaf.read_value(token).map(|()| Some(leaf));
        }
        let unsigned = literal.text.strip_prefix(MINUS_SIGNS);
        let word = unsigned.unwrap_or(literal.text).trim_start_matches('+');
        let last = word.rsplit('.').next().unwrap_or_default();
        let plain = |item: &Literal| {
            if item.is_scalar() {
                number(item.token()).ok()
            } else {
                None
            }
        };
        let value = match (literal.form, &literal.items[..]) {
            (Form::Call, [only]) if is_number_type(last) => plain(only),
            (Form::Call, [above, below]) if last == "Fraction" => {
                Value::parse(&format!("{}/{}", above.text, below.text)).ok()
            }
            (Form::Word, _) if GREATEST.contains(&last) => Some(Value::INFINITY),
            // A double's MIN_VALUE is the least positive one.
            (Form::Word, _)
                if LEAST.contains(&last)
                    || ["Integer.MIN_VALUE", "Long.MIN_VALUE"].contains(&word) =>
            {
                Some(Value::NEG_INFINITY)
            }
            (Form::Word, _) if word.starts_with(|c: char| c.is_ascii_digit()) => Value::parse(
                &word
                    .trim_end_matches(['f', 'F', 'd', 'D', 'L', 'n'])
                    .replace('_', ""),
            )
            .ok(),
            (Form::Word, _) if unsigned.is_some() => {
                self.look_up(word, literal.start).and_then(plain)
            }
            _ => None,
        };
        Ok(value.map(|value| NodeLabel::leaf(if unsigned.is_some() { -value } else { value })))
    }

    /// The error for something that had to be a number or a node.
    pub fn not_a_node(&self, literal: &Literal) -> Error {
        let text = crate::lang::brief(&literal.content());
        let is_computed =
            literal.form == Form::Call || (self.is_program && literal.form == Form::Word);
        if is_computed && !literal.is_none() {
            Error::computed(text)
        } else {
            Error::not_a_number(text)
        }
        .at(literal.span())
    }
}

fn is_number_type(function: &str) -> bool {
    ["float", "int", "Decimal", "Fraction", "Number"]
        .contains(&function.trim_end_matches(|c: char| c.is_ascii_digit()))
}
