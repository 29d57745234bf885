//! Statements that build on an earlier literal: `root.left = Node(3)`, `tree["B"] = […]`, `root.add_child(b)`.

use std::ops::Range;

use super::keys::folded;
use super::scope::Scope;
use super::value::{Form, Literal};
use crate::notation::lexer::{Kind, Token};

/// What stands left of an `=` or of a call's bracket.
pub(super) struct Target<'a> {
    pub name: &'a str,
    /// The attributes and subscripts after a variable that is known. Empty for a new variable.
    pub path: Vec<Token<'a>>,
    /// As in `+=`.
    pub is_compound: bool,
}

impl<'a> Target<'a> {
    pub fn of(statement: &[Token<'a>], scope: &Scope) -> Option<Self> {
        let is_compound = statement.last()?.text.ends_with(['+', '-', '*', '/', '|']);
        if statement.last()?.text.ends_with(['!', '<']) {
            return None;
        }
        let statement = match statement {
            [rest @ .., operator] if is_compound && operator.text.len() == 1 => rest,
            all => all,
        };
        let (name, path) = known_variable(statement, scope)
            .or_else(|| Some((declared_name(statement)?, Vec::new())))?;
        Some(Self {
            name: name
                .trim_start_matches(['*', '&'])
                .trim_end_matches(['+', '*']),
            path,
            is_compound,
        })
    }

    /// Whether the last step is a method that changes what it is called on.
    pub fn changes_its_owner(&self) -> bool {
        const VERBS: [&str; 12] = [
            "add", "append", "push", "put", "set", "extend", "insert", "update", "remove", "pop",
            "reverse", "sort",
        ];
        self.path
            .last()
            .is_some_and(|method| VERBS.iter().any(|verb| method.text.starts_with(verb)))
    }
}

/// The name in `int leaves[8]`, `const tree` or `tree: list[int]`.
fn declared_name<'a>(statement: &[Token<'a>]) -> Option<&'a str> {
    let is_annotated =
        |three: &&[Token]| three[1].kind == Kind::Colon && three[2].kind == Kind::Word;
    let annotated = statement
        .windows(3)
        .take(3)
        .find(is_annotated)
        .filter(|three| three[0].kind == Kind::Word);
    let mut depth = 0;
    let last_word = statement.iter().rev().find(|token| {
        depth +=
            i32::from(token.kind == Kind::Close(']')) - i32::from(token.kind == Kind::Open('['));
        depth == 0 && token.kind == Kind::Word
    });
    Some(annotated.map(|three| &three[0]).or(last_word)?.text)
}

fn known_variable<'a>(statement: &[Token<'a>], scope: &Scope) -> Option<(&'a str, Vec<Token<'a>>)> {
    let (first, mut rest) = statement
        .split_first()
        .filter(|(first, _)| first.kind == Kind::Word)?;
    let ends = first
        .text
        .match_indices(['.', '-'])
        .map(|(at, _)| at)
        .chain([first.text.len()]);
    let name = ends
        .map(|end| &first.text[..end])
        .find(|name| scope.find(name, first.start).is_some())?;
    let attributes = |text: &'a str| {
        let start_of = |word: &str| first.start + word.as_ptr().addr() - first.text.as_ptr().addr();
        let words = text.split(['.', '-', '>']).filter(|word| !word.is_empty());
        words
            .map(|word| Token::of_text(word, start_of(word)))
            .collect::<Vec<_>>()
    };
    let mut path = attributes(&first.text[name.len()..]);
    loop {
        rest = match rest {
            [] => return Some((name, path)),
            [open, key, close, rest @ ..] if open.text == "[" && close.text == "]" => {
                path.push(*key);
                rest
            }
            [word, rest @ ..] if word.text.starts_with(['.', '-']) => {
                path.extend(attributes(word.text));
                rest
            }
            _ => return None,
        };
    }
}

fn place_in(holder: &Literal, step: Token) -> Option<usize> {
    match holder.is_list() {
        true => step
            .text
            .parse()
            .ok()
            .filter(|&place| place < holder.items.len()),
        false => holder
            .items
            .iter()
            .rposition(|member| member.key_content() == step.json_content()),
    }
}

/// The literal that a path leads to, through any variables on the way.
fn reach<'s, 'a>(
    scope: &'s mut Scope<'a>,
    mut binding: usize,
    path: &[Token],
) -> Option<&'s mut Literal<'a>> {
    let (mut holder, mut places) = (&scope.bindings[binding].literal, Vec::new());
    for &step in path {
        places.push(place_in(holder, step)?);
        holder = &holder.items[*places.last()?];
        if holder.form == Form::Word {
            binding = scope.find(holder.text, holder.start as usize)?;
            (holder, places) = (&scope.bindings[binding].literal, Vec::new());
        }
    }
    let found = places
        .iter()
        .fold(&mut scope.bindings[binding].literal, |holder, &place| {
            &mut holder.items[place]
        });
    Some(found).filter(|found| !found.is_scalar())
}

fn put<'a>(holder: &mut Literal<'a>, step: Token<'a>, value: Literal<'a>) -> Option<()> {
    match place_in(holder, step) {
        Some(place) if holder.is_list() => holder.items[place] = value,
        Some(place) => holder.items[place] = value.under(step),
        None if holder.is_list() => return None,
        None => holder.items.push(value.under(step)),
    }
    Some(())
}

/// Makes a change that runs once, beside the statement that it builds on. In a loop or a function, it is only noted.
fn change<'a>(
    scope: &mut Scope<'a>,
    target: &Target,
    (span, indent): (Range<usize>, usize),
    make: impl FnOnce(&mut Scope<'a>, usize) -> Option<()>,
) {
    let Some(binding) = scope.find(target.name, span.start) else {
        return;
    };
    match scope.bindings[binding].indent == indent && make(scope, binding).is_some() {
        true => scope.bindings[binding].spans.push(span),
        false => pass_over(scope, target, span.start),
    }
}

pub(super) fn pass_over(scope: &mut Scope, target: &Target, at: usize) {
    if let Some(binding) = scope.find(target.name, at) {
        scope.bindings[binding].changed_at.get_or_insert(at);
    }
}

pub(super) fn set<'a>(
    scope: &mut Scope<'a>,
    target: &Target<'a>,
    value: Literal<'a>,
    span: Range<usize>,
    indent: usize,
) {
    change(scope, target, (span, indent), |scope, binding| {
        let (&last, path) = target.path.split_last()?;
        put(reach(scope, binding, path)?, last, value)
    });
}

pub(super) fn call<'a>(
    scope: &mut Scope<'a>,
    target: &Target<'a>,
    mut arguments: Vec<Literal<'a>>,
    span: Range<usize>,
    indent: usize,
) {
    change(scope, target, (span, indent), |scope, binding| {
        let (&method, path) = target.path.split_last()?;
        let verb = folded(method.text);
        if let ("put" | "set", [key, _]) = (verb.as_str(), &arguments[..]) {
            let key = key.token();
            return put(reach(scope, binding, path)?, key, arguments.pop()?);
        }
        // A graph library's object stands for the list of its edges.
        if verb.starts_with("addedge") {
            let edges = match &mut arguments[..] {
                [list] if list.is_list() => std::mem::take(&mut list.items),
                _ => vec![Literal {
                    items: arguments,
                    ..Literal::new(Form::Tuple, method.text, method.start)
                }],
            };
            let graph = reach(scope, binding, path)
                .filter(|graph| graph.is_list() || graph.items.is_empty())?;
            graph.form = Form::List;
            graph.items.extend(edges);
            return Some(());
        }
        let added = match (verb.as_str(), &mut arguments[..]) {
            ("extend" | "addall" | "addchildren", [list]) if list.is_list() => {
                std::mem::take(&mut list.items)
            }
            ("append" | "add" | "addchild" | "pushback", [_]) | ("push" | "addchildren", _) => {
                arguments
            }
            _ => return None,
        };
        // A constructor makes the empty list of children that is then added to.
        if let [above @ .., last] = path
            && let Some(node) = reach(scope, binding, above).filter(|node| node.form == Form::Call)
            && place_in(node, *last).is_none()
        {
            put(node, *last, Literal::new(Form::List, last.text, last.start))?;
        }
        let holder = reach(scope, binding, path)?;
        let is_list = holder.is_list();
        let is_understood = is_list || verb.starts_with("addchild");
        is_understood.then(|| {
            holder.items.extend(
                added
                    .into_iter()
                    .map(|item| if is_list { item } else { item.under(method) }),
            )
        })
    });
}
