//! The one kind of value that the literals of every language are parsed into.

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
    /// What a variable holds that only the running program knows.
    Computed,
}

#[derive(Clone)]
pub(super) struct Literal<'a> {
    pub form: Form,
    /// The literal as it is typed. For a call, this is only the name of what is called.
    pub text: &'a str,
    pub start: u32,
    /// The key that it stands under in a map, a call or a list, as typed. It may be empty.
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
        let form = if token.kind == Kind::Quoted {
            Form::Quoted
        } else {
            Form::Word
        };
        Self::new(form, token.text, token.start)
    }

    /// A tuple that the text only implies. Its errors point at `token`.
    pub fn implied_tuple(token: Token<'a>, items: Vec<Self>) -> Self {
        Self {
            items,
            ..Self::new(Form::Tuple, token.text, token.start)
        }
    }

    /// The same literal, as the member of a map with this key.
    pub fn under(self, key: Token<'a>) -> Self {
        Self {
            key: key.text,
            key_start: key.start as u32,
            ..self
        }
    }

    pub fn has_key(&self) -> bool {
        !self.key.is_empty()
    }

    /// The items before the first one with a key. In a call, their place says what they mean.
    pub fn items_by_place(&self) -> &[Self] {
        let count = self.items.iter().take_while(|item| !item.has_key()).count();
        &self.items[..count]
    }

    /// Whether only its key is written, as the list's is in `root.children.append(b)`.
    pub fn is_implied_member(&self) -> bool {
        self.has_key() && self.start == self.key_start
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.form, Form::Word | Form::Quoted | Form::Computed)
    }

    pub fn looks_like_number(&self) -> bool {
        let unsigned = self.text.trim_start_matches(['-', '+', '.']);
        self.form == Form::Word && unsigned.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::List | Form::Tuple)
    }

    /// Whether it is a scalar other than `None`.
    pub fn is_given_scalar(&self) -> bool {
        self.is_scalar() && !self.is_none()
    }

    /// Whether it is `None`, in any language's spelling.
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

    /// What a scalar says, without its quotes and its escapes.
    pub fn content(&self) -> Cow<'a, str> {
        self.token().json_content()
    }

    pub fn key_content(&self) -> Cow<'a, str> {
        self.key_token().json_content()
    }
}
