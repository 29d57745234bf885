//! The log that a search should have printed, and whether a student's line agrees with it.

use std::collections::BTreeSet;

use crate::check::log::answer::Answer;
use crate::check::log::call_line::CallLine;
use crate::check::log::read::{Entry, Line, ReturnLine};
use crate::game::Tree;
use crate::lang::printable;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::trace::Event;
use crate::value::Value;

/// Programs write 99 or more for infinity, but never this or less.
const NEVER_INFINITE: f64 = 98.0;
/// How far a printed number may be from a whole one.
const INTEGER_ERROR: f64 = 1e-9;
/// Programs round a fraction when they print it, so it may be off by this share of its size.
const RELATIVE_ERROR: f64 = 1e-5;
/// A smaller fraction is allowed the same error as one of this size.
const SMALLEST_SIZE: f64 = 0.1;

/// One line that the reference search would print.
#[derive(Clone)]
pub(super) struct Expected {
    pub step: u32,
    pub is_call: bool,
    /// The name that our own pictures give the node.
    pub name: String,
    /// The node's name in the tree, and its move's label. A log may use either.
    pub own_names: Vec<String>,
    /// A node that the tree does not name may go by any name that is not another's.
    pub has_given_name: bool,
    /// α and β for a call that has them, or the value for a return.
    pub numbers: Vec<Value>,
}

/// How much of a line has to agree.
#[derive(Clone, Copy)]
pub(super) struct Tolerance<'a> {
    pub names_in_use: &'a BTreeSet<&'a str>,
    /// Numbers beyond this, which no leaf reaches, may stand for ±∞.
    pub infinity_above: f64,
    pub ignores_numbers: bool,
}

/// Every name and move in the tree, numbers aside.
pub(super) fn names_in_use(tree: &Tree) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for node in tree.ids() {
        names.extend(tree.given_name(node));
        names.extend(tree.given_move(node));
    }
    names.retain(|name| Value::parse(name).is_err());
    names
}

impl<'a> Tolerance<'a> {
    pub fn new(tree: &Tree, names_in_use: &'a BTreeSet<&'a str>) -> Self {
        let mut infinity_above = NEVER_INFINITE;
        for value in tree.nodes.iter().filter_map(|node| node.value) {
            if value.is_finite() {
                infinity_above = infinity_above.max(value.to_f64().abs());
            }
        }
        Self {
            names_in_use,
            infinity_above,
            ignores_numbers: false,
        }
    }

    pub fn is_close(self, printed: Value, exact: Value) -> bool {
        if self.ignores_numbers {
            return true;
        }

        let printed = printed.to_f64();
        let wanted = exact.to_f64();
        if wanted.is_infinite() {
            return printed == wanted || printed * wanted.signum() > self.infinity_above;
        }

        let allowed = if exact.as_integer().is_some() {
            INTEGER_ERROR
        } else {
            RELATIVE_ERROR * wanted.abs().max(SMALLEST_SIZE)
        };
        (printed - wanted).abs() <= allowed
    }

    /// The index of the first line that differs, is missing, or is one too many.
    pub fn first_difference(self, printed: &[Line], expected: &[Expected]) -> Option<usize> {
        let agreeing = printed
            .iter()
            .zip(expected)
            .take_while(|(line, expected)| expected.agrees(line, self))
            .count();
        (agreeing < printed.len().max(expected.len())).then_some(agreeing)
    }
}

pub(super) fn unquoted(name: &str) -> &str {
    name.trim().trim_matches(['"', '\''])
}

impl Expected {
    fn agrees(&self, line: &Line, tolerance: Tolerance) -> bool {
        match &line.entry {
            Entry::Call(call) => self.is_call && self.agrees_with_call(call, tolerance),
            Entry::Return(returned) => {
                !self.is_call && self.agrees_with_return(returned, tolerance)
            }
        }
    }

    fn agrees_with_call(&self, call: &CallLine, tolerance: Tolerance) -> bool {
        // If the whole line is the node's name, what looked like a window is none.
        if self.is_own_name(call.spellings.whole) {
            return true;
        }
        let has_right_window = call
            .window
            .is_none_or(|window| self.has_numbers(&[window.alpha, window.beta], tolerance));
        self.may_be_called(call.name, tolerance) && has_right_window
    }

    fn agrees_with_return(&self, returned: &ReturnLine, tolerance: Tolerance) -> bool {
        let Answer::Value(value) = returned.answer else {
            return tolerance.ignores_numbers;
        };
        self.may_be_called(returned.name, tolerance) && self.has_numbers(&[value], tolerance)
    }

    fn is_own_name(&self, name: &str) -> bool {
        self.own_names
            .iter()
            .any(|own| unquoted(own) == unquoted(name))
    }

    fn may_be_called(&self, name: &str, tolerance: Tolerance) -> bool {
        if self.is_own_name(name) {
            return true;
        }
        !self.has_given_name && !tolerance.names_in_use.contains(unquoted(name))
    }

    fn has_numbers(&self, printed: &[Value], tolerance: Tolerance) -> bool {
        let mut pairs = printed.iter().zip(&self.numbers);
        pairs.all(|(&printed, &exact)| tolerance.is_close(printed, exact))
    }

    pub fn text(&self) -> String {
        let keyword = if self.is_call { "call" } else { "return" };
        let mut text = format!("{keyword} {}", self.name);
        for number in &self.numbers {
            text += &format!(" {number}");
        }
        text
    }
}

/// The whole log of the stage's search.
pub(super) fn expected_lines(stage: &Stage) -> Vec<Expected> {
    let trace = stage.trace;
    let mut narrator = Narrator::new(stage);
    let mut lines = Vec::new();
    for (step, (event, call)) in (1..).zip(trace.events()) {
        // Reading a leaf is one step, but a program prints two lines for it.
        let prints_call = matches!(event, Event::Called | Event::LeafRead);
        let prints_return = matches!(event, Event::Returned | Event::LeafRead);
        if !prints_call && !prints_return {
            continue;
        }

        let node = narrator.node(call);
        let given_name = node.position.name();
        let own_names = given_name.iter().chain(&node.move_label);
        let mut line = Expected {
            step,
            is_call: true,
            name: node.name,
            own_names: own_names.map(|name| printable(name).into_owned()).collect(),
            has_given_name: given_name.is_some(),
            numbers: Vec::new(),
        };

        if prints_call {
            if stage.lesson.has_window(node.player) {
                let viewpoint = stage.lesson.viewpoint(call);
                let window = trace.given_window(call).seen_by(viewpoint);
                line.numbers = vec![window.alpha, window.beta];
            }
            lines.push(line.clone());
        }
        if prints_return {
            line.is_call = false;
            line.numbers = vec![stage.shown_label(call).value];
            lines.push(line);
        }
    }
    lines
}
