//! The part of a question that a student fills in, as HTML.

use super::cloze::{self, Boxes, Choice, html};
use crate::exercise::sheet::answers;
use crate::exercise::sheet::names::NamedNode;
use crate::exercise::sheet::spellings::spellings;
use crate::exercise::sheet::statement::{Field, Statement};
use crate::lang::Lang;
use crate::scene::Stage;
use crate::value::Value;

/// What a student writes for a node that is never searched.
const UNSEARCHED: &str = "x";

pub(super) fn paragraph(inner_html: &str) -> String {
    format!("<p>{inner_html}</p>\n")
}

/// Whether the form, or an essay, may mention a node.
pub(super) fn names(stage: &Stage, statement: &Statement, named: &NamedNode) -> bool {
    let is_root_move = named.node.depth == 1;
    let may_be_asked = has_value_field(stage, named) || stage.search.can_cut();
    let is_essay = !statement.is_gradable();
    is_root_move || is_essay || (statement.asks_each_node && may_be_asked)
}

fn has_value_field(stage: &Stage, named: &NamedNode) -> bool {
    !named.is_leaf() || named.parent.is_none() || stage.asks_estimate(&named.node)
}

/// The value of each node, the pruned leaves and the move.
pub(super) fn of_nodes(stage: &Stage, nodes: &[NamedNode]) -> String {
    let lang = stage.view.lang;
    let is_asked = |named: &&NamedNode| has_value_field(stage, named);
    let mut asked: Vec<&NamedNode> = nodes.iter().filter(is_asked).collect();
    asked.sort_by_key(|named| named.node.depth);

    let returned = |named: &&NamedNode| returned_value(stage, named);
    let values: Vec<Value> = asked.iter().filter_map(returned).collect();
    let all_spellings: Vec<String> = values.iter().copied().flat_map(spellings).collect();
    let boxes = Boxes::new(&all_spellings);

    let mut advice = vec![lang.give_values()];
    if stage.search.can_cut() {
        advice.push(lang.give_unsearched(UNSEARCHED));
    }
    advice.extend(advice_on_numbers(&values, stage.trace.has_chance, lang));
    let mut form = paragraph(&html(&advice.join(" ")));

    for level in asked.chunk_by(|one, other| one.node.depth == other.node.depth) {
        let field = |named: &&NamedNode| value_field(named, returned(named), &boxes);
        let fields: Vec<String> = level.iter().map(field).collect();
        form += &paragraph(&fields.join(" &emsp;\n"));
    }
    if stage.search.can_cut() {
        // The pruned leaves weigh half as much as all the values.
        form += &paragraph(&pruned_field(stage, nodes, asked.len().div_ceil(2)));
    }
    if let Some(best) = answers::best(stage, nodes)
        && let Field::Choice { right, among } = answers::move_field(stage, nodes, best)
        && among.len() > 1
    {
        let field = cloze::radio_buttons(&choices(&right, &among));
        form += &paragraph(&format!("{} {field}", html(&lang.move_line())));
    }
    form
}

/// What a node returns, or `None` if it is never searched.
fn returned_value(stage: &Stage, named: &NamedNode) -> Option<Value> {
    let call = named.node.call()?;
    if stage.asks_estimate(&named.node) {
        // An estimate is MAX's, as a leaf's utility is, even in negamax.
        return Some(stage.trace.label(call).value);
    }
    Some(stage.shown_label(call).value)
}

/// How to write the values that are not whole numbers.
fn advice_on_numbers(values: &[Value], has_chance: bool, lang: Lang) -> Vec<String> {
    let mut sentences = Vec::new();
    let is_fraction = |value: &Value| value.is_finite() && value.as_integer().is_none();
    if has_chance || values.iter().any(is_fraction) {
        sentences.push(lang.give_decimals());
    }
    if values.iter().any(|value| !value.is_finite()) {
        sentences.push(lang.give_infinity());
    }
    sentences
}

fn value_field(named: &NamedNode, value: Option<Value>, boxes: &Boxes) -> String {
    let field = match value {
        Some(value) => boxes.field(&spellings(value)),
        None => boxes.field(&[UNSEARCHED.to_owned()]),
    };
    let name = html(&named.name);
    format!("<span style=\"white-space: nowrap\">{name} = {field}</span>")
}

fn pruned_field(stage: &Stage, nodes: &[NamedNode], weight: usize) -> String {
    let lang = stage.view.lang;
    let mut choices = Vec::new();
    for leaf in nodes.iter().filter(|named| named.is_leaf()) {
        choices.push(Choice {
            text: leaf.name.clone(),
            is_right: leaf.is_pruned_leaf(),
        });
    }
    choices.push(Choice {
        text: lang.no_leaf(),
        is_right: !nodes.iter().any(NamedNode::is_pruned_leaf),
    });
    let field = cloze::tick_boxes(&choices, weight);
    format!("{} {field}", html(&lang.pruned_line()))
}

fn choices(right: &str, among: &[String]) -> Vec<Choice> {
    let choice = |text: &String| Choice {
        text: text.clone(),
        is_right: text == right,
    };
    among.iter().map(choice).collect()
}

/// A statement's table and lines.
pub(super) fn of_statement(statement: &Statement, lang: Lang) -> String {
    let all_spellings: Vec<String> = statement.fields().flat_map(Field::spellings).collect();
    let boxes = Boxes::new(&all_spellings);
    let input = |field: &Field| match field {
        Field::Number(_) | Field::Text(_) => boxes.field(&field.spellings()),
        Field::Choice { right, among } if among.len() > 1 => cloze::menu(&choices(right, among)),
        Field::Choice { right: text, .. } | Field::Given(text) => html(text),
        Field::Prose(_) => "–".to_owned(),
    };

    let mut numbers = Vec::new();
    for field in statement.fields() {
        if let Field::Number(value) = field {
            numbers.push(*value);
        }
    }
    let mut form = String::new();
    for sentence in advice_on_numbers(&numbers, false, lang) {
        form += &paragraph(&html(&sentence));
    }
    if let Some(asked) = &statement.table {
        let inputs = |row: &Vec<Field>| row.iter().map(input).collect();
        form += &table(&asked.headings, asked.rows.iter().map(inputs));
    }
    for answer in &statement.answers {
        if answer.field.is_gradable() {
            form += &paragraph(&format!("{} {}", html(&answer.label), input(&answer.field)));
        }
    }
    form
}

/// A statement's table and lines as a sheet has them, for a student to type over.
pub(super) fn blank_statement(statement: &Statement) -> String {
    let mut text = String::new();
    if let Some(asked) = &statement.table {
        text += &plain_table(&asked.headings, &asked.blank_rows());
    }
    for answer in &statement.answers {
        text += &paragraph(&html(&answer.label));
    }
    text
}

pub(super) fn plain_table(headings: &[String], rows: &[Vec<String>]) -> String {
    let escaped = |row: &Vec<String>| row.iter().map(|cell| html(cell)).collect();
    table(headings, rows.iter().map(escaped))
}

/// The cells of the rows are HTML already.
fn table(headings: &[String], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut text = "<table class=\"table table-bordered\" style=\"width: auto\">\n<tr>".to_owned();
    for heading in headings {
        text += &format!("<th scope=\"col\">{}</th>", html(heading));
    }
    text += "</tr>\n";
    for row in rows {
        text += "<tr>";
        for cell in row {
            text += &format!("<td>{cell}</td>");
        }
        text += "</tr>\n";
    }
    text + "</table>\n"
}
