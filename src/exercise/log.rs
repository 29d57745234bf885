//! A student's log, and the log that a search should have printed.

use std::collections::BTreeSet;

use crate::lang::printable;
use crate::scene::Stage;
use crate::scene::narrate::Narrator;
use crate::trace::Event;
use crate::value::{MINUS_SIGNS, Value};

/// One `call` or `return` line of a student's program.
pub(super) struct Printed<'a> {
    pub line: usize,
    pub text: &'a str,
    pub is_call: bool,
    /// Everything after the first word: a name may hold spaces, or be a number.
    rest: &'a str,
}

/// One line that the reference search would print.
#[derive(Clone)]
pub(super) struct Expected {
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

fn number(word: &str) -> Option<f64> {
    let word = word.trim_end_matches([',', ';']);
    // Programs print floats with more digits than an exact value holds.
    Value::parse(word)
        .map(Value::to_f64)
        .ok()
        .or_else(|| word.replace(MINUS_SIGNS, "-").parse().ok().filter(|n: &f64| !n.is_nan()))
}

/// The text before the last `count` words, and those words as numbers.
fn split_numbers(mut text: &str, count: usize) -> Option<(&str, Vec<f64>)> {
    let mut numbers = Vec::new();
    for _ in 0..count {
        let (before, word) = text.trim_end().rsplit_once(char::is_whitespace)?;
        numbers.insert(0, number(word)?);
        text = before;
    }
    Some((text.trim(), numbers))
}

pub(super) fn read(log: &str) -> Vec<Printed<'_>> {
    let mut printed = Vec::new();
    for (line, text) in (1..).zip(log.lines()) {
        let text = text.trim();
        let Some((keyword, rest)) = text.split_once(char::is_whitespace) else { continue };
        let (is_call, rest) = (keyword.eq_ignore_ascii_case("call"), rest.trim());
        // `return B None` is a wrong line, where `return to the menu` is just another line.
        let is_return = keyword.eq_ignore_ascii_case("return")
            && (split_numbers(rest, 1).is_some() || rest.split_whitespace().count() == 2);
        if is_call || is_return {
            printed.push(Printed { line, text, is_call, rest });
        }
    }
    printed
}

/// How much of a line has to agree.
#[derive(Clone, Copy)]
pub(super) struct Tolerance<'a> {
    /// Every name and move in the tree, numbers aside.
    pub names_in_use: &'a BTreeSet<&'a str>,
    /// Numbers beyond this, which no leaf reaches, may stand for ±∞.
    pub infinity_above: f64,
    pub ignores_numbers: bool,
}

impl Printed<'_> {
    pub fn agrees(&self, expected: &Expected, tolerance: Tolerance) -> bool {
        let is_named = |name: &str| {
            let name = name.trim_matches(['"', '\'']);
            let is_free = !expected.has_given_name && !tolerance.names_in_use.contains(name);
            is_free || expected.names.iter().any(|known| known.trim().trim_matches(['"', '\'']) == name)
        };
        let is_close = |(printed, exact): (&f64, &Value)| match (exact.to_f64(), exact.as_integer()) {
            (infinite, _) if infinite.is_infinite() => {
                *printed == infinite || printed * infinite.signum() > tolerance.infinity_above
            }
            (exact, Some(_)) => (printed - exact).abs() <= 1e-9,
            (exact, None) => (printed - exact).abs() <= 1e-5 * exact.abs().max(0.1),
        };
        let numbers_agree =
            |numbers: &[f64]| tolerance.ignores_numbers || numbers.iter().zip(&expected.numbers).all(is_close);
        self.is_call == expected.is_call
            && match split_numbers(self.rest, if self.is_call { 2 } else { 1 }) {
                _ if self.is_call && expected.has_given_name && is_named(self.rest) => true,
                Some((name, numbers)) => is_named(name) && numbers_agree(&numbers),
                None if self.is_call => is_named(self.rest),
                None => tolerance.ignores_numbers,
            }
    }
}

impl Expected {
    pub fn text(&self) -> String {
        let numbers: String = self.numbers.iter().map(|number| format!(" {number}")).collect();
        format!("{} {}{numbers}", if self.is_call { "call" } else { "return" }, self.name)
    }
}

pub(super) fn expected(stage: &Stage) -> Vec<Expected> {
    let (trace, mut narrator) = (stage.trace, Narrator::new(stage));
    let mut lines = Vec::new();
    for (step, (event, call)) in (1..).zip(trace.events()) {
        if !matches!(event, Event::Called | Event::LeafRead | Event::Returned) {
            continue;
        }
        let node = narrator.node(call);
        let given = node.position.name();
        let names = given.iter().chain(&node.move_label).map(|name| printable(name).into_owned()).collect();
        let line = Expected {
            step,
            is_call: true,
            name: node.name,
            names,
            has_given_name: given.is_some(),
            numbers: Vec::new(),
        };
        if event != Event::Returned {
            let window = trace.given_window(call).seen_by(stage.lesson.viewpoint(call));
            let has_window = stage.lesson.has_window(node.player);
            lines.push(Expected {
                numbers: if has_window { vec![window.alpha, window.beta] } else { Vec::new() },
                ..line.clone()
            });
        }
        if event != Event::Called {
            lines.push(Expected { is_call: false, numbers: vec![stage.shown_label(call).value], ..line });
        }
    }
    lines
}
