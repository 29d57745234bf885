//! Changing a written tree from its drawing. Each edit gives the new text.

use serde::{Deserialize, Serialize};

use super::label::number_error;
use super::write;
use crate::error::{Error, Result, errors};
use crate::game::Tree;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::read;
use crate::value::Value;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// A leaf's value or an inner node's estimate. Empty text removes an estimate.
    Value(String),
    /// Empty text removes it.
    Name(String),
    /// The text on the edge that leads to the node. Empty text removes it.
    Move(String),
    AddChild,
    Remove,
    MoveLeft,
    MoveRight,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Edited {
    pub text: String,
    /// The number there of the node to select.
    pub selected: u32,
    /// The places of the moves that lead to that node's parent.
    pub parent: Vec<usize>,
    pub is_rewritten: bool,
    /// Whether rewriting dropped comments, or the author's own notation.
    pub lost_text: bool,
}

errors! {
    Input:
    comma_reads_two_ways(text)
        = "the comma in `{text}` can be read two ways"
        | "la virgule de `{text}` se lit de deux façons",
        hint
        = "write thousands without one, and decimals with a point"
        | "écrivez les milliers sans virgule, et les décimales avec un point";
}

/// Whether a number such as `2,500` is thousands to some readers, and a decimal to others.
pub(crate) fn may_be_thousands(number: &str) -> bool {
    let digits = number
        .trim()
        .trim_start_matches(|sign: char| !sign.is_alphanumeric() && sign != ',');
    digits.split_once(',').is_some_and(|(whole, rest)| {
        whole
            .parse()
            .is_ok_and(|whole: u32| (1..1000).contains(&whole))
            && rest.len() == 3
            && rest.parse::<u32>().is_ok()
    })
}

#[cfg(test)]
pub(crate) fn apply(text: &str, tree: &Tree, target: u32, edit: &Edit) -> Result<(String, u32)> {
    change(text, tree, target, edit).map(|edited| (edited.text, edited.selected))
}

pub(crate) fn change(text: &str, tree: &Tree, target: u32, edit: &Edit) -> Result<Edited> {
    if !tree.ids().contains(&target) || (target == 0 && matches!(edit, Edit::Remove)) {
        return Err(Error::edit_impossible());
    }
    let mut editor = Editor {
        tree,
        target,
        edit,
        builder: Builder::default(),
        selected: 0,
    };
    editor.copy(0, false)?;
    let (selected, edited) = (editor.selected, editor.builder.finish());
    let parent = places_to(&edited, edited.parent(selected).unwrap_or(0));
    let in_place = match edit {
        Edit::Value(_) => with_value_replaced(text, tree, &edited, target),
        Edit::Name(new) => {
            with_word_replaced(text, tree, &edited, target, tree.given_name(target), new)
        }
        Edit::Move(new) => {
            with_word_replaced(text, tree, &edited, target, tree.given_move(target), new)
        }
        _ => None,
    };
    if let Some(text) = in_place {
        return Ok(Edited {
            text,
            selected,
            parent,
            is_rewritten: false,
            lost_text: false,
        });
    }
    let comments = write::preamble(text, tree);
    let words = |text: &str| text.split_whitespace().collect::<String>();
    let lost_text = words(text) != words(&(comments.clone() + &write::plainest(tree)));
    Ok(Edited {
        text: comments + &write::plainest(&edited),
        selected,
        parent,
        is_rewritten: true,
        lost_text,
    })
}

fn places_to(tree: &Tree, node: u32) -> Vec<usize> {
    let Some(parent) = tree.parent(node) else {
        return Vec::new();
    };
    let mut places = places_to(tree, parent);
    places.extend(tree.children(parent).position(|child| child == node));
    places
}

/// The text as it was written but for one name or move, if that reads as intended.
fn with_word_replaced(
    text: &str,
    tree: &Tree,
    edited: &Tree,
    target: u32,
    old: Option<&str>,
    new: &str,
) -> Option<String> {
    let (old, start) = (old?, tree.span(target).start);
    let line = text.get(..start)?.rfind('\n').map_or(0, |end| end + 1);
    let wanted = write::plainest(edited);
    // The same word may stand a few times on the node's line.
    let places = text[start..]
        .match_indices(old)
        .take(2)
        .map(|(at, _)| start + at);
    let places = places.chain(text[line..start].rfind(old).map(|at| line + at));
    let mut texts = places.map(|at| [&text[..at], new.trim(), &text[at + old.len()..]].concat());
    texts.find(|replaced| {
        read::again(replaced, tree).is_ok_and(|reread| write::plainest(&reread) == wanted)
    })
}

/// The text as it was written but for one value, if that reads as intended.
fn with_value_replaced(text: &str, tree: &Tree, edited: &Tree, target: u32) -> Option<String> {
    let node = edited.node(target);
    let (value, span) = (
        node.value?,
        node.value_span.start as usize..node.value_span.end as usize,
    );
    let old = text.get(span.clone()).filter(|old| !old.is_empty())?;
    let mut spelling = value.to_string();
    // JSON has no bare 1/3 or inf.
    let is_json = old.starts_with('"') || text[..span.start].trim_end().ends_with("\":");
    if is_json && (spelling.contains('/') || spelling.ends_with("inf")) {
        spelling = format!("\"{spelling}\"");
    }
    let replaced = [&text[..span.start], &spelling, &text[span.end..]].concat();
    let reread = read::again(&replaced, tree).ok()?;
    (reread.nodes.len() == edited.nodes.len() && reread.node(target).value == Some(value))
        .then_some(replaced)
}

struct Editor<'a> {
    tree: &'a Tree,
    target: u32,
    edit: &'a Edit,
    builder: Builder,
    selected: u32,
}

impl Editor<'_> {
    /// `equalise` drops the node's probability: outcomes become equally likely when their number changes.
    fn copy(&mut self, node: u32, equalise: bool) -> Result<()> {
        let mut label = NodeLabel::of(self.tree, node);
        if equalise && label.probability.take().is_some() {
            label
                .move_label
                .take_if(|text| Value::parse_probability(text).is_ok());
        }
        let mut children: Vec<u32> = self.tree.children(node).collect();
        let count = children.len();
        let mut added = None;
        match (
            self.edit,
            children.iter().position(|&child| child == self.target),
        ) {
            (Edit::Name(text), _) if node == self.target => label.name = Some(text.trim().into()),
            (Edit::Move(text), _) if node == self.target => {
                // On a chance node's edge, a number is the probability.
                if label.probability.is_some() {
                    label.probability = Value::parse_probability(text).ok().or(label.probability);
                }
                label.move_label = Some(text.trim().into());
            }
            (Edit::Value(text), _) if node == self.target && may_be_thousands(text) => {
                return Err(Error::comma_reads_two_ways(text.trim()));
            }
            (Edit::Value(text), _) if node == self.target => {
                label.is_unknown = text.trim() == "?";
                let is_removed = label.is_unknown || (text.trim().is_empty() && count > 0);
                let value = (!is_removed)
                    .then(|| Value::parse(text).map_err(|fault| number_error(fault, text)));
                label.value = value.transpose()?;
            }
            // A leaf's first child takes its value, so the result stays the same.
            (Edit::AddChild, _) if node == self.target => {
                added = Some(match std::mem::take(&mut label.is_unknown) {
                    true => NodeLabel {
                        is_unknown: true,
                        ..NodeLabel::default()
                    },
                    false => {
                        NodeLabel::leaf(label.value.take_if(|_| count == 0).unwrap_or(Value::ZERO))
                    }
                })
            }
            (Edit::Remove, Some(place)) => drop(children.remove(place)),
            (Edit::MoveLeft, Some(place)) => children.swap(place, place.saturating_sub(1)),
            (Edit::MoveRight, Some(place)) => children.swap(place, (place + 1).min(count - 1)),
            _ => {}
        }
        let has_lost_child = children.len() < count;
        if has_lost_child && children.is_empty() {
            label.value = label
                .value
                .or(self.tree.node(self.target).value)
                .or(Some(Value::ZERO));
        }
        let copy = self.builder.open_labelled(0, &label)?;
        if node == self.target || has_lost_child {
            self.selected = copy;
        }
        for child in children {
            self.copy(child, has_lost_child || added.is_some())?;
        }
        if let Some(leaf) = added {
            self.selected = self.builder.tree.nodes.len() as u32;
            self.builder.leaf(0, &leaf)?;
        }
        self.builder.close();
        Ok(())
    }
}
