//! A program's variables as plain data, for the reader of graphs.

use std::ops::Range;

use super::flow::{Cause, Change};
use super::literal::{self, Literal};
use super::parse::Parser;
use super::scope::Binding;
use super::script;
use super::uses::Uses;
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::notation::arena::datum::{Datum, Form, Variable};
use crate::notation::lexer::{Lexer, Mode, Token};

/// What each variable holds in the end. Those inside functions are left out.
pub(in crate::notation) fn variables(text: &str) -> Vec<Variable<'_>> {
    let script = script::scan_with_tuple_keys(text);
    let uses = script.uses(text);
    let mut bindings = script.scope.bindings;
    let holds_data = |binding: &&Binding| {
        binding.literal.form != literal::Form::Call && !binding.literal.items.is_empty()
    };
    let indents = bindings.iter().filter(holds_data).map(|held| held.indent);
    let margin = indents.min().unwrap_or(0);
    bindings.retain(|binding| binding.indent <= margin);

    let mut variables: Vec<Variable> = Vec::new();
    let mut broken = script.broken;
    for binding in bindings {
        let is_collection = binding.literal.text.starts_with(['[', '{']);
        let name = binding.name.clone();
        let doubt = doubt_about(&binding, &uses);
        let own_error = broken
            .iter()
            .position(|broken| broken.span == binding.spans[0]);
        let value = match own_error {
            Some(index) => Err(broken.swap_remove(index).error),
            None => value_of(binding, &uses, text),
        };
        variables.retain(|earlier| name.is_empty() || earlier.name != name);
        variables.push(Variable {
            is_collection: is_collection || value.as_ref().is_ok_and(|held| held.items().is_some()),
            name,
            value,
            doubt,
        });
    }
    // A text that starts with a mistyped literal gets that literal's error.
    let start = text.len() - text.trim_start().len();
    for broken in broken
        .into_iter()
        .filter(|broken| broken.span.start == start)
    {
        variables.push(Variable {
            name: broken.name.to_owned(),
            value: Err(broken.error),
            is_collection: true,
            doubt: None,
        });
    }
    variables
}

fn changes<'u>(binding: &Binding, uses: &'u Uses) -> &'u [Change] {
    match uses.variable_at(binding.spans[0].end) {
        Some(variable) => uses.changes(variable),
        None => &[],
    }
}

fn doubt_about(binding: &Binding, uses: &Uses) -> Option<Range<usize>> {
    let change = changes(binding, uses).first().map(|change| &change.span);
    change.or(uses.reflections.first()).cloned()
}

fn value_of<'a>(binding: Binding<'a>, uses: &Uses, text: &'a str) -> Result<Datum<'a>> {
    let unknown = || Error::known_when_run(brief(&binding.name));
    let mut changes = changes(&binding, uses).iter();
    if let Some(change) = changes.find(|change| change.cause != Cause::UnknownFunction) {
        return Err(unknown().at(change.span.clone()));
    }
    if let Some(change) = uses.blocks.unsure_changes(&binding).next() {
        return Err(unknown().at(change));
    }
    let literal = &binding.literal;
    let is_variable = literal.form == literal::Form::Word && !literal.looks_like_number();
    if is_variable || literal.form == literal::Form::Computed {
        return Err(unknown().at(literal.span()));
    }
    datum(binding.literal, text)
}

fn datum<'a>(mut literal: Literal<'a>, text: &'a str) -> Result<Datum<'a>> {
    let token = literal.token();
    if literal.form == literal::Form::Call {
        let makes_set = matches!(literal.text, "set" | "frozenset");
        return match literal.items.pop() {
            None if makes_set => {
                let form = Form::List(Vec::new());
                Ok(Datum { token, form })
            }
            Some(list) if makes_set && list.is_list() => datum(list, text),
            _ => Err(Error::known_when_run(brief(literal.text)).at(token.span())),
        };
    }
    let form = match literal.form {
        literal::Form::Map => {
            let member = |item: Literal<'a>| Ok((key(item.key_token(), text)?, datum(item, text)?));
            Form::Map(
                literal
                    .items
                    .into_iter()
                    .map(member)
                    .collect::<Result<_>>()?,
            )
        }
        literal::Form::List => Form::List(data(literal.items, text)?),
        literal::Form::Tuple => Form::Tuple(data(literal.items, text)?),
        _ => Form::Scalar,
    };
    Ok(Datum { token, form })
}

fn data<'a>(items: Vec<Literal<'a>>, text: &'a str) -> Result<Vec<Datum<'a>>> {
    let mut data = Vec::with_capacity(items.len());
    for item in items {
        if item.has_key() {
            return Err(item.key_token().unexpected());
        }
        data.push(datum(item, text)?);
    }
    Ok(data)
}

/// A map keeps its keys as they are typed, so one that is a tuple is parsed again.
fn key<'a>(token: Token<'a>, text: &'a str) -> Result<Datum<'a>> {
    if token.text.starts_with('(') {
        let mut parser = Parser::new(Lexer::new(text, token.span(), Mode::Code));
        return datum(parser.literal()?, text);
    }
    let form = Form::Scalar;
    Ok(Datum { token, form })
}
