//! The log that a search should have printed, and whether a student's line agrees with it.

use std::collections::BTreeSet;

use crate::check::log::answer::Answer;
use crate::check::log::read::{Entry, Line};
use crate::lang::printable;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::trace::Event;
use crate::value::Value;

/// One line that the reference search would print.
#[derive(Clone)]
pub(crate) struct Expected {
    pub step: u32,
    pub is_call: bool,
    pub name: String,
    /// Its given name and its move's label.
    pub names: Vec<String>,
    /// A node that the tree does not name may go by any name that is not another's.
    pub has_given_name: bool,
    /// α and β for a call that has them, the value for a return.
    pub numbers: Vec<Value>,
}

/// How much of a line has to agree.
#[derive(Clone, Copy)]
pub(crate) struct Tolerance<'a> {
    /// Every name and move in the tree, numbers aside.
    pub names_in_use: &'a BTreeSet<&'a str>,
    /// Numbers beyond this, which no leaf reaches, may stand for ±∞.
    pub infinity_above: f64,
    pub ignores_numbers: bool,
}

impl Tolerance<'_> {
    pub fn is_close(self, printed: Value, exact: Value) -> bool {
        let printed = printed.to_f64();
        match (exact.to_f64(), exact.as_integer()) {
            _ if self.ignores_numbers => true,
            (infinite, _) if infinite.is_infinite() => {
                printed == infinite || printed * infinite.signum() > self.infinity_above
            }
            (exact, Some(_)) => (printed - exact).abs() <= 1e-9,
            (exact, None) => (printed - exact).abs() <= 1e-5 * exact.abs().max(0.1),
        }
    }

    /// The place of the first line that differs, is missing, or is one too many.
    pub fn first_difference(self, printed: &[Line], expected: &[Expected]) -> Option<usize> {
        let agreeing = printed
            .iter()
            .zip(expected)
            .take_while(|(line, expected)| expected.agrees(line, self))
            .count();
        (agreeing < printed.len().max(expected.len())).then_some(agreeing)
    }
}

pub(crate) fn unquoted(name: &str) -> &str {
    name.trim().trim_matches(['"', '\''])
}

impl Expected {
    fn agrees(&self, line: &Line, tolerance: Tolerance) -> bool {
        let is_own = |name: &str| {
            self.names
                .iter()
                .any(|known| unquoted(known) == unquoted(name))
        };
        let is_named = |name: &str| {
            is_own(name)
                || !(self.has_given_name || tolerance.names_in_use.contains(unquoted(name)))
        };
        let are_close = |printed: &[Value]| {
            printed
                .iter()
                .zip(&self.numbers)
                .all(|(&own, &exact)| tolerance.is_close(own, exact))
        };
        match &line.entry {
            Entry::Call(call) if self.is_call => {
                let has_right_window = call
                    .window
                    .is_none_or(|window| are_close(&[window.alpha, window.beta]));
                is_own(call.spellings[0]) || (is_named(call.name) && has_right_window)
            }
            Entry::Return {
                name,
                answer: Answer::Value(value),
            } => !self.is_call && is_named(name) && are_close(&[*value]),
            Entry::Return { .. } => !self.is_call && tolerance.ignores_numbers,
            Entry::Call(_) => false,
        }
    }

    pub fn text(&self) -> String {
        let numbers: String = self
            .numbers
            .iter()
            .map(|number| format!(" {number}"))
            .collect();
        format!(
            "{} {}{numbers}",
            if self.is_call { "call" } else { "return" },
            self.name
        )
    }
}

pub(crate) fn expected(stage: &Stage) -> Vec<Expected> {
    let (trace, mut narrator) = (stage.trace, Narrator::new(stage));
    let mut lines = Vec::new();
    for (step, (event, call)) in (1..).zip(trace.events()) {
        if !matches!(event, Event::Called | Event::LeafRead | Event::Returned) {
            continue;
        }
        let node = narrator.node(call);
        let given = node.position.name();
        let names = given
            .iter()
            .chain(&node.move_label)
            .map(|name| printable(name).into_owned())
            .collect();
        let line = Expected {
            step,
            is_call: true,
            name: node.name,
            names,
            has_given_name: given.is_some(),
            numbers: Vec::new(),
        };
        if event != Event::Returned {
            let window = trace
                .given_window(call)
                .seen_by(stage.lesson.viewpoint(call));
            let has_window = stage.lesson.has_window(node.player);
            lines.push(Expected {
                numbers: if has_window {
                    vec![window.alpha, window.beta]
                } else {
                    Vec::new()
                },
                ..line.clone()
            });
        }
        if event != Event::Called {
            lines.push(Expected {
                is_call: false,
                numbers: vec![stage.shown_label(call).value],
                ..line
            });
        }
    }
    lines
}
