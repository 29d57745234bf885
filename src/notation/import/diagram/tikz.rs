//! What TikZ's and forest's options say of a node, through the styles that a document defines.

use std::collections::HashMap;
use std::ops::Range;

use super::latex_text::plain;
use super::look::{Look, Shape, Written, degrees};
use super::sketch::Sketch;
use super::tikz_syntax::{arguments, definitions, split_key, split_options, unbraced};
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::import::harmless;
use crate::notation::ledger::Ledger;
use crate::notation::lexer::span_of;
use crate::notation::unread::Unread;

/// A style may use itself, so these bound the options of one node, and how deep they nest.
const MOST_OPTIONS: usize = 400;
const MOST_NESTING: usize = 16;

/// The styles that a document defines, each with its bodies in the order of the text.
pub(super) struct Styles<'a> {
    text: &'a str,
    bodies: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Styles<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut bodies: HashMap<_, Vec<_>> = HashMap::new();
        for (name, body) in definitions(text) {
            bodies.entry(name).or_default().push(body);
        }
        for bodies in bodies.values_mut() {
            bodies.sort_by_key(|body| span_of(body, text).start);
        }
        Self { text, bodies }
    }

    /// The last definition of a style before the byte `at`.
    pub fn body(&self, name: &str, at: usize) -> Option<&'a str> {
        let bodies = self.bodies.get(name)?;
        let earlier = bodies.partition_point(|body| span_of(body, self.text).start < at);
        bodies[..earlier].last().copied()
    }
}

/// Where a node stands, which is all that a condition may ask.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The byte where it is written.
    pub offset: usize,
    pub level: usize,
    pub children: usize,
}

/// Options that a node hands down to those under it, as `for tree={…}` does.
#[derive(Clone, Copy)]
pub(super) struct Bequest<'a> {
    /// The level of the node that hands them down.
    pub level: usize,
    reach: Reach,
    options: &'a str,
}

#[derive(Clone, Copy)]
enum Reach {
    Children,
    Descendants,
    Leaves,
    /// Each descendant tests this condition, as in `where level=1{…}{…}`.
    Where,
}

/// Works out the looks of one node and of the edge above it.
pub(super) struct Styler<'s, 'a> {
    styles: &'s Styles<'a>,
    sketch: &'s mut Sketch,
    place: Place,
    pub node: Look,
    pub edge: Look,
    pub bequests: Vec<Bequest<'a>>,
    /// What `#1` stands for in the style that is being applied.
    argument: &'a str,
    options_applied: usize,
    nesting: usize,
}

impl<'s, 'a> Styler<'s, 'a> {
    pub fn new(styles: &'s Styles<'a>, sketch: &'s mut Sketch, place: Place) -> Self {
        Self {
            styles,
            sketch,
            place,
            node: Look::default(),
            edge: Look::default(),
            bequests: Vec::new(),
            argument: "",
            options_applied: 0,
            nesting: 0,
        }
    }

    pub fn inherit(&mut self, bequests: &[Bequest<'a>]) {
        for bequest in bequests.iter().take(MOST_OPTIONS + 1) {
            match bequest.reach {
                Reach::Children if self.place.level != bequest.level + 1 => {}
                Reach::Leaves if self.place.children > 0 => {}
                Reach::Where => self.apply_condition(bequest.options),
                _ => self.apply(bequest.options),
            }
        }
    }

    /// Applies a style such as `every tree node`, if the document defines it.
    pub fn apply_if_defined(&mut self, style: &str) {
        if let Some(body) = self.styles.body(style, self.place.offset) {
            self.apply(body);
        }
    }

    /// Applies options that have commas between them.
    pub fn apply(&mut self, options: &'a str) {
        self.nesting += 1;
        for option in split_options(options) {
            self.options_applied += 1;
            if self.options_applied > MOST_OPTIONS || self.nesting > MOST_NESTING {
                self.pass_over(option);
                break;
            }
            self.apply_option(option);
        }
        self.nesting -= 1;
    }

    /// Applies the options of the edge above the node. Only whether it is drawn at all matters.
    pub fn apply_to_edge(&mut self, options: &'a str) {
        for option in split_options(options) {
            if matches!(split_key(option), ("draw", "none") | ("opacity", "0")) {
                self.sketch.ledger.enter(Unread::Hidden, self.span(option));
            } else if option == "roof" || option.contains('<') {
                self.pass_over(option);
            }
        }
    }

    fn span(&self, piece: &str) -> Range<usize> {
        span_of(piece, self.styles.text)
    }

    fn pass_over(&mut self, option: &str) {
        self.sketch.ledger.enter(Unread::Setting, self.span(option));
    }

    /// What a piece of an option prints.
    fn printed(&self, latex: &str, option: &str) -> Written {
        let text = plain(&latex.replacen("#1", self.argument, 1));
        Written::new(&text, self.span(option))
    }

    fn apply_option(&mut self, option: &'a str) {
        let (key, written_value) = split_key(option);
        let value = match unbraced(written_value) {
            "#1" => self.argument,
            value => value,
        };
        match key {
            "edge label" | "el" | "EL" | "my label" | "elabel" => {
                let text = text_of_tikz_node(value).unwrap_or(value);
                self.edge.caption = Some(self.printed(text, option));
            }
            "edge" | "edge'" | "edge+" => self.apply_to_edge(value),
            "phantom" | "no edge" => self.sketch.ledger.enter(Unread::Hidden, self.span(option)),
            "label" | "pin" => self.apply_label(value, option),
            "tikz" | "tikz+" => self.sketch.add_remark(self.printed(value, option)),

            "shape" => self.node.set_shape(value, self.span(option)),
            "regular polygon sides" => {
                self.node.outline.is_three_sided = value == "3";
                if self.node.outline.shape == Shape::Unset {
                    self.node.set_shape("polygon", self.span(option));
                }
            }
            "rotate" | "shape border rotate" => self.apply_rotation(key, value, option),
            // A negative scale turns the shape over.
            "scale" | "yscale" if value.starts_with('-') => {
                self.node.add_unknown_style(option, self.span(option));
            }

            "for tree" => {
                self.apply(value);
                self.bequeath(Reach::Descendants, value);
            }
            "for descendants" => self.bequeath(Reach::Descendants, value),
            "for children" => self.bequeath(Reach::Children, value),
            "for leaves" => self.bequeath(Reach::Leaves, value),
            "node options"
            | "delay"
            | "before typesetting nodes"
            | "before packing"
            | "before computing xy"
            | "before drawing tree" => self.apply(value),
            _ => match key.split(' ').next() {
                Some("if") => self.apply_condition(option),
                Some("where") => {
                    self.apply_condition(option);
                    self.bequeath(Reach::Where, option);
                }
                _ => self.apply_style(key, value, option),
            },
        }
    }

    fn bequeath(&mut self, reach: Reach, options: &'a str) {
        self.bequests.push(Bequest {
            level: self.place.level,
            reach,
            options,
        });
    }

    /// A label such as `below:3` or `[red]left:MIN` stands beside the node.
    fn apply_label(&mut self, value: &str, option: &str) {
        let text = value.split_once(':').map_or(value, |(_, text)| text);
        let aside = self.printed(text, option);
        self.node.player = player_in(&aside.text).or(self.node.player);
        if player_phrase(&aside.text).is_none() {
            self.node.aside = Some(Box::new(aside));
        }
    }

    fn apply_rotation(&mut self, key: &str, value: &str, option: &str) {
        let Some(degrees) = degrees(value) else {
            return self.node.add_unknown_style(option, self.span(option));
        };
        if key == "rotate" {
            self.node.outline.rotation = degrees;
        } else {
            self.node.outline.border_rotation = degrees;
        }
        self.node.outline_span = self.span(option);
    }

    /// Applies an option that is none of the keys above.
    fn apply_style(&mut self, key: &'a str, value: &'a str, option: &'a str) {
        let is_definition = key.contains("/.");
        if is_definition {
            return;
        }
        if let Some(body) = self.styles.body(key, self.place.offset) {
            let outer_argument = std::mem::replace(&mut self.argument, value);
            self.apply(body);
            self.argument = outer_argument;
            // Its own name outweighs those of the styles that it builds on.
            self.node.player = player_in(key).or(self.node.player);
            return;
        }

        // The `5` of `[2,5]` is an option to forest, though it was hardly meant as one.
        let is_number = key.contains(char::is_numeric) && !key.contains(char::is_alphabetic);
        if value.is_empty() && Shape::named(key) != Shape::Unknown {
            self.node.set_shape(key, self.span(option));
        } else if is_number || key == "content" {
            self.pass_over(option);
        } else if !harmless::TIKZ_OPTIONS.has_all_of(key) {
            if value.is_empty() {
                self.node.add_class(key, self.span(option));
            } else {
                self.pass_over(option);
            }
        }
    }

    /// Applies `if level=1{…}{…}` or `where={isodd(level)}{…}{…}`.
    fn apply_condition(&mut self, option: &'a str) {
        let (key, value) = split_key(option);
        let subject = key.split_once(' ').map_or("", |(_, subject)| subject);
        let [test, when_true, when_false] = arguments(value)[..] else {
            return self.pass_over(option);
        };
        match holds(subject, test, self.place) {
            Some(true) => self.apply(when_true),
            Some(false) => self.apply(when_false),
            None if self.is_harmless(when_true) && self.is_harmless(when_false) => {}
            None => self.pass_over(option),
        }
    }

    /// Whether these options would say nothing of the game. They are tried on a blank node.
    fn is_harmless(&mut self, options: &'a str) -> bool {
        let node = std::mem::take(&mut self.node);
        let edge = std::mem::take(&mut self.edge);
        let ledger: Ledger = std::mem::take(&mut self.sketch.ledger);
        let bequests = self.bequests.len();
        self.apply(options);

        let tried = std::mem::replace(&mut self.node, node);
        let tried_edge = std::mem::replace(&mut self.edge, edge);
        let entries = std::mem::replace(&mut self.sketch.ledger, ledger);
        let handed_down = self.bequests.split_off(bequests);
        matches!(tried.drawn_shape(), Shape::Unset | Shape::Plain)
            && tried.player.is_none()
            && tried.unknown_style.is_none()
            && tried.aside.is_none()
            && tried_edge.caption.is_none()
            && entries.is_empty()
            && handed_down.is_empty()
    }
}

/// Whether a condition holds for a node, if it is one of the usual ones. The subject is empty where
/// the test is a formula.
fn holds(subject: &str, test: &str, place: Place) -> Option<bool> {
    let formula = format!("{subject}={test}").replace([' ', '_'], "");
    let formula = formula.trim_start_matches('=').replace("()", "");
    let is_odd = place.level % 2 == 1;
    match formula.replace("==", "=").as_str() {
        "isodd(level)" | "mod(level,2)" | "mod(level,2)=1" => Some(is_odd),
        "iseven(level)" | "mod(level,2)=0" => Some(!is_odd),
        equation => {
            let (quantity, number) = equation.split_once('=')?;
            let number: usize = number.parse().ok()?;
            match quantity {
                "level" => Some(place.level == number),
                "nchildren" => Some(place.children == number),
                _ => None,
            }
        }
    }
}

/// The text in `node[midway]{text}`. Its closing brace stays, since it prints nothing.
fn text_of_tikz_node(tikz: &str) -> Option<&str> {
    let (_, after_keyword) = tikz.split_once("node")?;
    let after_options = after_keyword.rsplit(']').next()?;
    let (_, text) = after_options.split_once('{')?;
    Some(text)
}
