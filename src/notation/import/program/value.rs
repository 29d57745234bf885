//! The one value that every literal is parsed into.

use std::borrow::Cow;
use std::ops::Range;

use crate::notation::lexer::{Kind, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// A number, a variable, or a constant such as `None`.
    Word,
    Quoted,
    List,
    /// A list in round brackets.
    Tuple,
    /// Its items have keys.
    Map,
    /// Its items are the arguments, with keys or without.
    Call,
}

#[derive(Clone)]
pub(super) struct Literal<'a> {
    pub form: Form,
    /// As typed. For a call, only what is called.
    pub text: &'a str,
    pub start: u32,
    /// What it stands under in a map, a call or a list, as typed; empty if nothing.
    pub key: &'a str,
    pub key_start: u32,
    pub items: Vec<Literal<'a>>,
}

impl<'a> Literal<'a> {
    pub fn new(form: Form, text: &'a str, start: usize) -> Self {
        Self {
            form,
            text,
            start: start as u32,
            key: "",
            key_start: 0,
            items: Vec::new(),
        }
    }

    pub fn scalar(token: Token<'a>) -> Self {
        Self::new(
            if token.kind == Kind::Quoted {
                Form::Quoted
            } else {
                Form::Word
            },
            token.text,
            token.start,
        )
    }

    pub fn under(self, key: Token<'a>) -> Self {
        Self {
            key: key.text,
            key_start: key.start as u32,
            ..self
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.form, Form::Word | Form::Quoted)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::List | Form::Tuple)
    }

    pub fn is_none(&self) -> bool {
        matches!(
            self.text,
            "None" | "null" | "NULL" | "nil" | "nullptr" | "undefined"
        )
    }

    pub fn truth(&self) -> Option<bool> {
        match self.text {
            "True" | "true" | "TRUE" => Some(true),
            "False" | "false" | "FALSE" => Some(false),
            _ => None,
        }
    }

    pub fn span(&self) -> Range<usize> {
        self.token().span()
    }

    pub fn token(&self) -> Token<'a> {
        Token::of_text(self.text, self.start as usize)
    }

    pub fn key_token(&self) -> Token<'a> {
        Token::of_text(self.key, self.key_start as usize)
    }

    /// What a scalar says.
    pub fn content(&self) -> Cow<'a, str> {
        self.token().json_content()
    }

    pub fn key_content(&self) -> Cow<'a, str> {
        self.key_token().json_content()
    }
}
