//! Changing a written tree from its drawing. Each edit gives the new text.

use serde::Deserialize;

use super::builder::{Builder, NodeLabel};
use super::label::number_error;
use super::write;
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::value::Value;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// A leaf's value or an inner node's estimate. Empty text removes an estimate.
    Value(String),
    AddChild,
    Remove,
    MoveLeft,
    MoveRight,
}

/// The edited tree's text, and the number there of the node to select.
pub(crate) fn apply(text: &str, tree: &Tree, target: u32, edit: &Edit) -> Result<(String, u32)> {
    if !tree.ids().contains(&target) || (target == 0 && matches!(edit, Edit::Remove)) {
        return Err(Error::edit_impossible());
    }
    let mut editor = Editor { tree, target, edit, builder: Builder::default(), selected: 0 };
    editor.copy(0, false)?;
    let (selected, edited) = (editor.selected, editor.builder.finish());
    if matches!(edit, Edit::Value(_))
        && let Some(text) = with_value_replaced(text, &edited, target)
    {
        return Ok((text, selected));
    }
    let is_preamble = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let comments: String = text.split_inclusive('\n').take_while(is_preamble).collect();
    Ok((comments + &write::plainest(&edited), selected))
}

/// The text as it was written but for one value, if that reads as intended.
fn with_value_replaced(text: &str, edited: &Tree, target: u32) -> Option<String> {
    let node = edited.node(target);
    let (value, span) = (node.value?, node.value_span.start as usize..node.value_span.end as usize);
    let old = text.get(span.clone()).filter(|old| !old.is_empty())?;
    let mut spelling = value.to_string();
    // JSON has no bare 1/3 or inf.
    let is_json = old.starts_with('"') || text[..span.start].trim_end().ends_with("\":");
    if is_json && (spelling.contains('/') || spelling.ends_with("inf")) {
        spelling = format!("\"{spelling}\"");
    }
    let replaced = [&text[..span.start], &spelling, &text[span.end..]].concat();
    let reread = super::read_unsettled(&replaced).ok()?;
    (reread.nodes.len() == edited.nodes.len() && reread.node(target).value == Some(value)).then_some(replaced)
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
            label.move_label.take_if(|text| Value::parse_probability(text).is_ok());
        }
        let mut children: Vec<u32> = self.tree.children(node).collect();
        let count = children.len();
        let mut added = None;
        match (self.edit, children.iter().position(|&child| child == self.target)) {
            (Edit::Value(text), _) if node == self.target => {
                label.is_unknown = text.trim() == "?";
                let is_removed = label.is_unknown || (text.trim().is_empty() && count > 0);
                let value = (!is_removed).then(|| Value::parse(text).map_err(|fault| number_error(fault, text)));
                label.value = value.transpose()?;
            }
            // A leaf's first child takes its value, so the result stays the same.
            (Edit::AddChild, _) if node == self.target => {
                added = Some(match std::mem::take(&mut label.is_unknown) {
                    true => NodeLabel { is_unknown: true, ..NodeLabel::default() },
                    false => NodeLabel::leaf(label.value.take_if(|_| count == 0).unwrap_or(Value::ZERO)),
                })
            }
            (Edit::Remove, Some(place)) => drop(children.remove(place)),
            (Edit::MoveLeft, Some(place)) => children.swap(place, place.saturating_sub(1)),
            (Edit::MoveRight, Some(place)) => children.swap(place, (place + 1).min(count - 1)),
            _ => {}
        }
        let has_lost_child = children.len() < count;
        if has_lost_child && children.is_empty() {
            label.value = label.value.or(self.tree.node(self.target).value).or(Some(Value::ZERO));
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
