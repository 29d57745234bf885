//! What DOT's attributes say of a node, of an edge or of a whole block.

use std::ops::Range;

use super::look::{Look, Stroke, Written, degrees};
use crate::notation::hints::{player_in, player_phrase};
use crate::notation::import::harmless;
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;

/// As a label, this stands for the node's id.
const NODE_ID: &str = "\\N";

/// One `key=value`.
pub(super) struct Attribute {
    pub key: String,
    pub value: String,
    pub span: Range<usize>,
}

/// What a graph or a subgraph says of itself.
#[derive(Default)]
pub(super) struct Block {
    pub title: Option<Written>,
    /// Its nodes are drawn side by side.
    pub is_one_rank: bool,
}

impl Attribute {
    fn written(&self) -> Written {
        Written::new(&self.value, self.span.clone())
    }

    /// The caption that it gives, if it is a label other than the node's id.
    pub fn caption(&self) -> Option<Written> {
        (self.key == "label" && self.value != NODE_ID).then(|| self.written())
    }

    pub fn apply_to_node(&self, look: &mut Look, ledger: &mut Ledger) {
        let value = self.value.as_str();
        let span = self.span.clone();
        match self.key.as_str() {
            "label" => look.caption = self.caption(),
            "xlabel" => {
                look.player = player_in(value).or(look.player);
                if player_phrase(value).is_none() {
                    look.aside = Some(Box::new(self.written()));
                }
            }
            "class" | "player" | "type" => look.add_class(value, span),
            "group" => look.player = player_in(value).or(look.player),
            "shape" => look.set_shape(value, span),
            "sides" => look.outline.is_three_sided = value == "3",
            "orientation" => match degrees(value) {
                Some(degrees) => {
                    look.outline.rotation = degrees;
                    look.outline_span = span;
                }
                None => ledger.enter(Unread::Setting, span),
            },
            "peripheries" => {
                look.is_doubled = value.parse().is_ok_and(|count: u32| count > 1);
                if look.is_doubled {
                    look.add_unknown_style(&self.key, span);
                }
            }
            "distortion" | "skew" | "image" => {
                look.add_unknown_style(&format!("{}={value}", self.key), span);
            }
            "style" => self.apply_style(look, ledger),
            _ => self.pass_over(ledger),
        }
    }

    pub fn apply_to_edge(&self, look: &mut Look, ledger: &mut Ledger) {
        let value = self.value.as_str();
        match self.key.as_str() {
            "label" => look.caption = self.caption(),
            "xlabel" | "taillabel" | "headlabel" => {
                if player_in(value).is_some() {
                    ledger.enter(Unread::Look, self.span.clone());
                } else if let Some(earlier) = look.aside.replace(Box::new(self.written())) {
                    pass_over_aside(&earlier, ledger);
                }
            }
            "dir" if matches!(value, "forward" | "none") => {}
            "dir" => look.mark_stroke(Stroke::Backward),
            "constraint" if matches!(value, "true" | "yes" | "1") => {}
            "constraint" => look.mark_stroke(Stroke::Contrary),
            "arrowhead" if matches!(value, "normal" | "vee") => {}
            "arrowhead" | "arrowtail" | "class" => look.mark_stroke(Stroke::Marked),
            "style" => {
                if value.contains("dashed") || value.contains("dotted") {
                    look.mark_stroke(Stroke::Marked);
                }
                self.apply_style(look, ledger);
            }
            _ => self.pass_over(ledger),
        }
    }

    pub fn apply_to_block(&self, block: &mut Block, ledger: &mut Ledger) {
        match self.key.as_str() {
            "label" => block.title = Some(self.written()),
            "rank" => block.is_one_rank = true,
            "style" | "class" | "orientation" | "peripheries" => {}
            _ => self.pass_over(ledger),
        }
    }

    fn apply_style(&self, look: &mut Look, ledger: &mut Ledger) {
        look.is_hidden = self.value.contains("invis");
        if !look.is_hidden && !harmless::DOT_STYLES.has_all_of(&self.value) {
            ledger.enter(Unread::Setting, self.span.clone());
        }
    }

    fn pass_over(&self, ledger: &mut Ledger) {
        if self.key == "ordering" {
            // With `out`, children are drawn in the order in which they are searched.
            if !matches!(self.value.as_str(), "out" | "") {
                ledger.enter(Unread::Order, self.span.clone());
            }
        } else if !harmless::DOT_ATTRIBUTES.has(&self.key) {
            ledger.enter(Unread::Setting, self.span.clone());
        }
    }
}

/// An edge without a label takes the text beside it for one.
pub(super) fn finish_edge(look: &mut Look, ledger: &mut Ledger) {
    let Some(aside) = look.aside.take() else {
        return;
    };
    if look.caption.is_some() {
        pass_over_aside(&aside, ledger);
    } else {
        look.caption = Some(*aside);
    }
}

/// A text beside an edge matters only if it could be a probability or a value.
fn pass_over_aside(aside: &Written, ledger: &mut Ledger) {
    if aside.text.contains(|c: char| c.is_ascii_digit()) {
        ledger.enter(Unread::Aside, aside.span.clone());
    }
}
