//! Parsing text into a [`Literal`].
//!
//! The parser keeps a stack of its own, since JSON nests twice for each level of a tree, and
//! recursion that deep could overflow the real one.

use super::literal::{Form, Literal};
use super::scope::{NUMBER_TYPES, unqualified};
use crate::error::{Error, Result};
use crate::lang::Notice;
use crate::limits;
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::notation::native::separators::{Separators, join_decimal};

/// A level of a tree may be a node, its list of children, and a move or a name wrapped round each.
const BRACKETS_PER_LEVEL: usize = 4;
const MOST_NESTING: usize = BRACKETS_PER_LEVEL * (limits::LEVELS as usize + 1);

/// This allows two items, such as a name and a value, for each node of a tree just past the limit.
pub(super) const MOST_ITEMS: u32 = 2 * (limits::TREE_NODES + 1);

/// Functions that make a list of their arguments, even of one list: `List.of(List.of(1))` has two
/// levels.
const LIST_BUILDERS: &[&str] = &["of", "asList", "listOf", "arrayOf", "intArrayOf", "Array"];

/// Functions that hand on the one list that they are given, or else make a list of their arguments.
const LIST_CASTS: &[&str] = &[
    "list",
    "tuple",
    "array",
    "asarray",
    "ArrayList",
    "vector",
    "freeze",
    "deque",
];

const MAP_MAKERS: &[&str] = &["dict", "OrderedDict"];

pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    /// The first item that has no comma before it, which no program would write.
    pub gap: Option<Token<'a>>,
    /// What is doubtful about how the numbers of a list are separated.
    pub doubt: Option<Notice>,
    /// A tuple may be a key, as the vertices of a graph are.
    pub takes_tuple_keys: bool,
    items_read: u32,
}

/// A literal whose bracket is not closed yet.
struct Unclosed<'a> {
    literal: Literal<'a>,
    bracket: Token<'a>,
    /// The key that waits for its value.
    key: Option<Key<'a>>,
    /// The comma or the semicolon that has come since the last item.
    separator: Option<Token<'a>>,
    separators: Separators,
    /// Semicolons separate its items, so a comma is a decimal comma, as in `[1,5; 2]`.
    has_decimal_commas: bool,
}

struct Key<'a> {
    name: Token<'a>,
    /// The `:` or the `=` after it.
    sign: Kind,
}

impl<'a> Parser<'a> {
    pub fn new(lexer: Lexer<'a>) -> Self {
        Self {
            lexer,
            gap: None,
            doubt: None,
            takes_tuple_keys: false,
            items_read: 0,
        }
    }

    pub fn is_loose(&self) -> bool {
        self.gap.is_some()
    }

    /// The first token of the value that comes next, after any type.
    pub fn head(mut self) -> Result<Token<'a>> {
        let first = self.lexer.next()?;
        self.skip_type(first)
    }

    /// Parses the literal that comes next, and leaves the lexer just after it.
    pub fn literal(&mut self) -> Result<Literal<'a>> {
        let mut stack = Vec::new();
        loop {
            let Some(complete) = self.advance(&mut stack)? else {
                continue;
            };
            match stack.last_mut() {
                Some(holder) if self.is_tuple_key(&complete, holder)? => {
                    holder.key = self.take_key(complete.token())?;
                }
                Some(holder) => holder.push(complete),
                None => return Ok(complete),
            }
        }
    }

    fn is_tuple_key(&self, literal: &Literal, holder: &Unclosed) -> Result<bool> {
        let may_be_key = self.takes_tuple_keys && literal.form == Form::Tuple;
        Ok(may_be_key && holder.key.is_none() && self.lexer.peek()?.kind == Kind::Colon)
    }

    /// Takes one token, and gives the literal that it completes, if it completes one.
    fn advance(&mut self, stack: &mut Vec<Unclosed<'a>>) -> Result<Option<Literal<'a>>> {
        let mut token = self.lexer.next()?;
        if stack
            .last()
            .is_some_and(|innermost| innermost.has_decimal_commas)
        {
            token = join_decimal(token, &mut self.lexer)?;
        }

        match token.kind {
            Kind::Word | Kind::Quoted | Kind::Open(_) => {
                if let Some(innermost) = stack.last_mut()
                    && innermost.key.is_none()
                {
                    self.start_item(innermost, token)?;
                    innermost.key = self.take_key(token)?;
                    if innermost.key.is_some() {
                        return Ok(None);
                    }
                }
                self.start_value(token, stack)
            }
            Kind::Comma | Kind::Semicolon => {
                let innermost = stack.last_mut().ok_or_else(|| token.unexpected())?;
                innermost.separate(token)?;
                Ok(None)
            }
            Kind::Close(_) | Kind::End => {
                let innermost = stack.pop().ok_or_else(|| token.unexpected())?;
                self.close(innermost, token).map(Some)
            }
            _ => Err(token.unexpected()),
        }
    }

    /// Counts the item that starts at `first`, and checks what separates it from the one before.
    fn start_item(&mut self, holder: &mut Unclosed, first: Token<'a>) -> Result<()> {
        self.items_read += 1;
        if self.items_read > MOST_ITEMS {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(first.span()));
        }

        let separator = holder.separator.take();
        let follows_comma = separator.is_some_and(|separator| separator.kind == Kind::Comma);
        if !follows_comma && !holder.literal.items.is_empty() {
            if holder.literal.form == Form::Call || holder.bracket.text == "{" {
                return Err(Error::missing_comma().at(first.span()));
            }
            self.gap.get_or_insert(first);
        }
        holder
            .separators
            .item(self.lexer.source, first.start, separator);
        Ok(())
    }

    /// Takes the `:` or the `=` that makes this token a key, if one comes next.
    fn take_key(&mut self, name: Token<'a>) -> Result<Option<Key<'a>>> {
        let sign = self.lexer.peek()?.kind;
        if !name.is_text() || !matches!(sign, Kind::Colon | Kind::Equals) {
            return Ok(None);
        }
        self.lexer.next()?;
        Ok(Some(Key { name, sign }))
    }

    /// Gives a scalar, or opens a bracket.
    fn start_value(
        &mut self,
        first: Token<'a>,
        stack: &mut Vec<Unclosed<'a>>,
    ) -> Result<Option<Literal<'a>>> {
        let head = self.skip_type(first)?;
        let form = match head.kind {
            Kind::Open('(') => Form::Tuple,
            Kind::Open(_) => Form::List,
            Kind::Word if self.lexer.rest().starts_with('(') => Form::Call,
            _ => return Ok(Some(Literal::scalar(head))),
        };
        let bracket = if form == Form::Call {
            self.lexer.next()?
        } else {
            head
        };
        if stack.len() > MOST_NESTING {
            return Err(Error::tree_too_deep(limits::LEVELS).at(head.span()));
        }

        stack.push(Unclosed {
            literal: Literal::new(form, head.text, head.start),
            bracket,
            key: None,
            separator: None,
            separators: Separators::default(),
            has_decimal_commas: bracket.text == "[" && self.is_semicolon_ahead(),
        });
        Ok(None)
    }

    /// Whether a semicolon comes before any bracket, quote or comment.
    fn is_semicolon_ahead(&self) -> bool {
        let punctuation = ['[', ']', '(', ')', '{', '}', ';', '"', '\'', '#'];
        self.lexer.rest().matches(punctuation).next() == Some(";")
    }

    /// Passes over what only gives a type: `new`, `new int[][]`, `vector<int>` before a brace,
    /// `vec!` and `&`. Gives the token after it.
    fn skip_type(&mut self, mut token: Token<'a>) -> Result<Token<'a>> {
        if token.text == "new" && self.lexer.peek()?.kind == Kind::Word {
            token = self.lexer.next()?;
            while self.lexer.rest().starts_with("[]") {
                self.lexer.at += "[]".len();
            }
            if self.lexer.peek()?.kind == Kind::Open('{') {
                return self.lexer.next();
            }
        }

        let is_template = token.text.ends_with('>') && self.lexer.rest().starts_with('{');
        let is_rust_list = matches!(token.text, "vec!" | "&") && self.lexer.rest().starts_with('[');
        if is_template || is_rust_list {
            self.lexer.next()
        } else {
            Ok(token)
        }
    }

    /// Ends a literal at `last`, which should be its closing bracket.
    fn close(&mut self, unclosed: Unclosed<'a>, last: Token<'a>) -> Result<Literal<'a>> {
        let lacks_value = unclosed.key.is_some();
        if lacks_value && last.kind != Kind::End {
            return Err(last.unexpected());
        }
        unclosed.bracket.check_closed_by(last)?;
        let span = unclosed.bracket.start..last.end();
        unclosed.separators.check(self.lexer.source, span, false)?;
        if self.doubt.is_none() {
            self.doubt = unclosed.separators.doubt(self.lexer.source);
        }
        // The semicolon ends the statement, and this brace closes the block round it.
        if last.text == "}" && unclosed.separator.is_some_and(|sign| sign.text == ";") {
            return Err(unclosed.bracket.unclosed());
        }

        let is_map = unclosed.is_map();
        let is_in_braces = unclosed.bracket.text == "{";
        let mut literal = unclosed.literal;
        literal.items.shrink_to_fit();
        if is_map || (is_in_braces && literal.items.iter().any(Literal::has_key)) {
            if let Some(keyless) = literal.items.iter().find(|item| !item.has_key()) {
                return Err(Error::key_expected().at(keyless.span()));
            }
            literal.form = Form::Map;
        } else if literal.form == Form::Call {
            if is_cast(&literal) {
                return Ok(literal.items.swap_remove(0));
            }
            convert_to_collection(&mut literal)?;
        }

        if literal.form != Form::Call {
            literal.text = &self.lexer.source[literal.start as usize..self.lexer.at];
        }
        Ok(literal)
    }
}

impl<'a> Unclosed<'a> {
    /// Braces hold a map if they are empty or start with a key. Otherwise they hold C's list.
    fn is_map(&self) -> bool {
        self.bracket.text == "{" && self.literal.items.first().is_none_or(Literal::has_key)
    }

    fn separate(&mut self, separator: Token<'a>) -> Result<()> {
        if self.key.is_some() || self.separator.is_some() || self.literal.items.is_empty() {
            return Err(Error::missing_item(separator.text).at(separator.span()));
        }
        self.separator = Some(separator);
        Ok(())
    }

    fn push(&mut self, item: Literal<'a>) {
        let is_list = self.literal.form != Form::Call && self.bracket.text != "{";
        let item = match self.key.take() {
            // In a list, `x=3` is a named leaf, which a program writes `("x", 3)`.
            Some(key) if is_list && key.sign == Kind::Equals => {
                Literal::implied_tuple(key.name, vec![Literal::scalar(key.name), item])
            }
            Some(key) => item.under(key.name),
            None => item,
        };
        self.literal.items.push(item);
    }
}

/// Whether a function only makes a list, a map or a number of its arguments.
pub(super) fn makes_a_value(called: &str) -> bool {
    let function = unqualified(called.split('<').next().unwrap_or_default());
    let makers = [LIST_BUILDERS, LIST_CASTS, MAP_MAKERS, NUMBER_TYPES];
    makers
        .iter()
        .any(|names| names.contains(&function.trim_start_matches('-')))
}

/// The name of what is called, without its module and its type arguments.
fn bare_function<'a>(call: &Literal<'a>) -> &'a str {
    unqualified(call.text.split('<').next().unwrap_or_default())
}

/// Whether a call only hands on its argument, as `list([1, 2])` and `np.array([1], dtype=int)` do.
fn is_cast(call: &Literal) -> bool {
    let Some((first, others)) = call.items.split_first() else {
        return false;
    };
    let function = bare_function(call);
    let can_cast = LIST_CASTS.contains(&function) || MAP_MAKERS.contains(&function);
    let is_collection = !first.has_key() && (first.is_list() || first.form == Form::Map);
    can_cast && is_collection && others.iter().all(|other| other.key == "dtype")
}

/// Whether a cast makes a list of its arguments. `np.array(rows)` copies a list, and adds no level.
fn casts_its_arguments(call: &Literal) -> bool {
    let may_copy = match call.items_by_place() {
        [only] => only.form == Form::Word && !only.looks_like_number(),
        _ => false,
    };
    LIST_CASTS.contains(&bare_function(call)) && !may_copy
}

/// Turns a call that makes a list or a map into that list or map, and leaves any other as it is.
fn convert_to_collection(call: &mut Literal) -> Result<()> {
    let function = bare_function(call);
    if call.text == "Map.of" {
        // Java's keys and values take turns.
        let mut arguments = std::mem::take(&mut call.items).into_iter();
        while let Some(key) = arguments.next() {
            let value = arguments.next().ok_or_else(|| key.token().unexpected())?;
            call.items.push(value.under(key.token()));
        }
        call.form = Form::Map;
    } else if MAP_MAKERS.contains(&function) && call.items.iter().all(Literal::has_key) {
        call.form = Form::Map;
    } else if LIST_BUILDERS.contains(&function) || casts_its_arguments(call) {
        call.form = Form::List;
    }
    Ok(())
}
