//! The constructors that a program declares, and whether a call is read as they mean it.
//!
//! `calls.rs` reads an argument by what it holds, since an excerpt often lacks its class. Where the
//! class is there, the names of its parameters can show that this reading is wrong.

use std::collections::HashMap;
use std::ops::Range;

use super::calls::{function_name, is_constructor};
use super::functions::Header;
use super::keys::{Role, role};
use super::literal::{Form, Literal};
use super::scope::Scope;
use super::statements::Statement;
use crate::notation::lexer::span_of;

/// Python and JavaScript give every class's constructor the same name.
const CLASS_CONSTRUCTORS: &[&str] = &["__init__", "constructor"];

/// A call is held against this many declarations of one name, which keeps the time linear.
const MOST_OVERLOADS: usize = 8;

struct Parameter {
    role: Option<Role>,
    span: Range<usize>,
}

#[derive(Default)]
pub(super) struct Constructors {
    /// The parameters of each declaration, by the name that a call uses.
    overloads: HashMap<String, Vec<Vec<Parameter>>>,
    latest_class: String,
}

impl Constructors {
    /// Remembers the class that a statement opens, if it opens one.
    pub fn read_class(&mut self, statement: &Statement) {
        let mut pieces = statement.pieces.iter();
        if let Some(keyword) = pieces.position(|piece| piece.text == "class") {
            self.latest_class = statement.text(keyword + 1).to_owned();
        }
    }

    /// Remembers a function's parameters, if it builds a node. `text` is the whole program.
    pub fn read_header(&mut self, header: &Header, text: &str) {
        let called = if CLASS_CONSTRUCTORS.contains(&header.name) {
            &self.latest_class
        } else {
            header.name
        };
        if !is_constructor(called) {
            return;
        }
        let parameter = |name: &&str| Parameter {
            role: role(name),
            span: span_of(name, text),
        };
        let overloads = self.overloads.entry(called.to_owned()).or_default();
        if overloads.len() < MOST_OVERLOADS {
            overloads.push(header.parameters.iter().map(parameter).collect());
        }
    }

    /// A parameter that gives an argument of this call another meaning than the one that is read.
    /// There is none if some declaration that could be the one called agrees with the reading.
    pub fn misread_parameter<'a>(
        &self,
        scope: &Scope<'a>,
        call: &Literal<'a>,
    ) -> Option<Range<usize>> {
        if call.form != Form::Call {
            return None;
        }
        let overloads = self.overloads.get(function_name(call.text))?;
        let by_place = call.items_by_place().iter();
        let arguments: Vec<&Literal> = by_place.map(|item| scope.resolve(item)).collect();

        let mut misread = None;
        for parameters in overloads {
            if parameters.len() < arguments.len() {
                continue;
            }
            misread = first_misread(parameters, &arguments);
            if misread.is_none() {
                break;
            }
        }
        misread.map(|parameter| parameter.span.clone())
    }
}

/// Children are read from left to right, and a number as a value.
fn first_misread<'p>(parameters: &'p [Parameter], arguments: &[&Literal]) -> Option<&'p Parameter> {
    let mut previous_place = 0;
    for (parameter, argument) in parameters.iter().zip(arguments) {
        let is_misread = match parameter.role {
            Some(Role::Child(place)) if !argument.is_none() => {
                let is_out_of_order = place < previous_place;
                previous_place = place;
                is_out_of_order
            }
            Some(Role::Player | Role::Is(_) | Role::Probability) => argument.looks_like_number(),
            Some(Role::Parent) => !argument.is_none(),
            _ => false,
        };
        if is_misread {
            return Some(parameter);
        }
    }
    None
}
