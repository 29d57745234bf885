//! What stands left of an `=` or of a call's bracket: `int leaves[8]`, `root.left`, `tree["B"]`.

use super::scope::Scope;
use crate::notation::lexer::{Kind, Token};

/// A method whose name starts with one of these changes what it is called on.
const CHANGING_VERBS: &[&str] = &[
    "add", "append", "push", "put", "set", "extend", "insert", "update", "remove", "pop",
    "reverse", "sort",
];

/// What follows one of these on its line may run any number of times.
pub(super) const BLOCK_WORDS: &[&str] = &[
    "if", "elif", "else", "for", "while", "try", "except", "function", "forEach",
];

/// This many keywords, as in `export const`, may come before a name that has a type annotation.
const MOST_KEYWORDS: usize = 2;

pub(super) struct Target<'a> {
    pub name: &'a str,
    /// The attributes and subscripts after a variable that is known. A new variable has none.
    pub path: Vec<Token<'a>>,
    /// An operator comes before the `=`, as in `+=`.
    pub is_compound: bool,
    /// A subscript is a variable, a slice or a sum, so the path is not known.
    pub has_computed_subscript: bool,
}

impl<'a> Target<'a> {
    /// The target that these tokens spell, if they spell one.
    pub fn of(mut tokens: &[Token<'a>], scope: &Scope) -> Option<Self> {
        let (last, before_last) = tokens.split_last()?;
        let is_comparison = last.text.ends_with(['!', '<']);
        if is_comparison {
            return None;
        }
        let is_compound = last.text.ends_with(['+', '-', '*', '/', '|']);
        if is_compound && last.text.len() == 1 {
            tokens = before_last;
        }

        let mut target = match known_variable(tokens, scope) {
            Some(target) => target,
            None => Self::bare(declared_name(tokens)?),
        };
        // A pointer's sign, and an operator with no space before it, are part of the word.
        target.name = target
            .name
            .trim_start_matches(['*', '&'])
            .trim_end_matches(['+', '*']);
        target.is_compound = is_compound;
        Some(target)
    }

    fn bare(name: &'a str) -> Self {
        Self {
            name,
            path: Vec::new(),
            is_compound: false,
            has_computed_subscript: false,
        }
    }

    /// Whether its path ends in a method that changes what it is called on.
    pub fn changes_its_owner(&self) -> bool {
        let Some(method) = self.path.last() else {
            return false;
        };
        CHANGING_VERBS
            .iter()
            .any(|verb| method.text.starts_with(verb))
    }
}

/// The name in `int leaves[8]`, `const tree` or `tree: list[int]`.
fn declared_name<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    annotated_name(tokens).or_else(|| last_word_outside_subscripts(tokens))
}

fn annotated_name<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    // The colon of `if deep: tree = …` starts a block.
    if BLOCK_WORDS.contains(&tokens.first()?.text) {
        return None;
    }
    for start in 0..=MOST_KEYWORDS {
        if let [name, colon, annotation, ..] = tokens.get(start..)?
            && colon.kind == Kind::Colon
            && annotation.kind == Kind::Word
        {
            return (name.kind == Kind::Word).then_some(name.text);
        }
    }
    None
}

fn last_word_outside_subscripts<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let mut depth = 0;
    for token in tokens.iter().rev() {
        match token.kind {
            Kind::Close(']') => depth += 1,
            Kind::Open('[') => depth -= 1,
            Kind::Word if depth == 0 => return Some(token.text),
            _ => {}
        }
    }
    None
}

/// Whether a key is a variable that holds something other than its own name.
pub(super) fn is_computed_key(key: Token, scope: &Scope) -> bool {
    let held = scope.find(key.text, key.start);
    held.is_some_and(|index| {
        let literal = &scope.bindings[index].literal;
        literal.is_scalar() && literal.content() != key.text
    })
}

/// The target, if the tokens are a known variable with only attributes and subscripts.
fn known_variable<'a>(tokens: &[Token<'a>], scope: &Scope) -> Option<Target<'a>> {
    let (&first, mut rest) = tokens.split_first()?;
    if first.kind != Kind::Word {
        return None;
    }

    let mut target = Target::bare(known_prefix(first, scope)?);
    target.path = attributes(first, target.name.len());
    loop {
        match rest {
            [] => return Some(target),
            [open, key, close, after @ ..] if open.text == "[" && close.text == "]" => {
                target.path.push(*key);
                target.has_computed_subscript |= is_computed_key(*key, scope);
                rest = after;
            }
            [open, ..] if open.text == "[" => {
                target.path.push(*open);
                target.has_computed_subscript = true;
                return Some(target);
            }
            [word, after @ ..] if word.text.starts_with(['.', '-']) => {
                target.path.extend(attributes(*word, 0));
                rest = after;
            }
            _ => return None,
        }
    }
}

/// `self.root.left` is one word to the lexer. This is its shortest start that is a variable.
fn known_prefix<'a>(word: Token<'a>, scope: &Scope) -> Option<&'a str> {
    let separators = word.text.match_indices(['.', '-']).map(|(at, _)| at);
    let ends = separators.chain([word.text.len()]);
    let mut prefixes = ends.map(|end| &word.text[..end]);
    prefixes.find(|prefix| scope.find(prefix, word.start).is_some())
}

/// The attributes in `.left.right` or `->left`, from the byte `from` of the word.
fn attributes(word: Token<'_>, from: usize) -> Vec<Token<'_>> {
    let mut attributes = Vec::new();
    let mut start = word.start + from;
    for attribute in word.text[from..].split(['.', '-', '>']) {
        if !attribute.is_empty() {
            attributes.push(Token::of_text(attribute, start));
        }
        start += attribute.len() + 1;
    }
    attributes
}
