//! Text to a [`Literal`]. It keeps its own stack, since JSON nests twice for each level of a tree.

use super::value::{Form, Literal};
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::lexer::{Kind, Lexer, Token};
use crate::notation::native::separators::{Separators, join_decimal};

const MOST_NESTING: usize = 4 * (limits::LEVELS as usize + 1);
const MOST_ITEMS: u32 = 2 * limits::TREE_NODES + 2;

/// Functions that only make a list of their arguments, or hand on the list that they are given.
const LIST_MAKERS: [&str; 14] = [
    "list",
    "tuple",
    "array",
    "asarray",
    "asList",
    "of",
    "listOf",
    "arrayOf",
    "intArrayOf",
    "ArrayList",
    "Array",
    "vector",
    "freeze",
    "deque",
];

pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    /// Spaces alone separate two items somewhere, which no program would write.
    pub is_loose: bool,
    items: u32,
}

/// A bracket that is not closed yet.
struct Open<'a> {
    literal: Literal<'a>,
    bracket: Token<'a>,
    /// The `key:` or `key=` that waits for its value, and whether it is the latter.
    key: Option<(Token<'a>, bool)>,
    separator: Option<Token<'a>>,
    separators: Separators,
    has_decimal_commas: bool,
}

impl<'a> Parser<'a> {
    pub fn new(lexer: Lexer<'a>) -> Self {
        Self {
            lexer,
            is_loose: false,
            items: 0,
        }
    }

    pub fn literal(&mut self) -> Result<Literal<'a>> {
        let mut stack: Vec<Open> = Vec::new();
        loop {
            let mut token = self.lexer.next()?;
            if stack.last().is_some_and(|open| open.has_decimal_commas) {
                token = join_decimal(token, &mut self.lexer)?;
            }
            let complete = match (token.kind, stack.last_mut()) {
                (Kind::Comma | Kind::Semicolon, Some(open)) => {
                    if open.separator.replace(token).is_some() || open.literal.items.is_empty() {
                        return Err(Error::missing_item(token.text).at(token.span()));
                    }
                    None
                }
                (Kind::Close(_) | Kind::End, Some(open))
                    if open.key.is_none() || token.kind == Kind::End =>
                {
                    open.bracket.check_closed_by(token)?;
                    open.separators.check(
                        self.lexer.source,
                        open.bracket.start..token.end(),
                        false,
                    )?;
                    stack.pop().map(|open| self.finish(open)).transpose()?
                }
                (Kind::Word | Kind::Quoted | Kind::Open(_), _) => self.begin(token, &mut stack)?,
                _ => return Err(token.unexpected()),
            };
            match (complete, stack.last_mut()) {
                (Some(literal), Some(open)) => open.push(literal),
                (Some(literal), None) => return Ok(literal),
                (None, _) => {}
            }
        }
    }

    /// Takes a key, opens a bracket, or gives a scalar.
    fn begin(
        &mut self,
        token: Token<'a>,
        stack: &mut Vec<Open<'a>>,
    ) -> Result<Option<Literal<'a>>> {
        if let Some(open) = stack.last_mut().filter(|open| open.key.is_none()) {
            self.note_item(open, token)?;
            let after = self.lexer.peek()?.kind;
            if token.is_text() && matches!(after, Kind::Colon | Kind::Equals) {
                self.lexer.next()?;
                open.key = Some((token, after == Kind::Equals));
                return Ok(None);
            }
        }
        let head = self.after_type(token)?;
        let (form, bracket) = match head.kind {
            Kind::Open('(') => (Form::Tuple, head),
            Kind::Open(_) => (Form::List, head),
            Kind::Word if self.lexer.rest().starts_with('(') => (Form::Call, self.lexer.next()?),
            _ => return Ok(Some(Literal::scalar(head))),
        };
        if stack.len() > MOST_NESTING {
            return Err(Error::tree_too_deep(limits::LEVELS).at(head.span()));
        }
        let literal = Literal::new(form, head.text, head.start);
        let mut marks = self
            .lexer
            .rest()
            .matches(['[', ']', '(', ')', '{', '}', ';', '"', '\'', '#']);
        let has_decimal_commas = bracket.text == "[" && marks.next() == Some(";");
        let separators = Separators::default();
        stack.push(Open {
            literal,
            bracket,
            key: None,
            separator: None,
            separators,
            has_decimal_commas,
        });
        Ok(None)
    }

    fn note_item(&mut self, open: &mut Open, token: Token) -> Result<()> {
        self.items += 1;
        if self.items > MOST_ITEMS {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(token.span()));
        }
        let separator = open.separator.take();
        let comma = separator.filter(|separator| separator.kind == Kind::Comma);
        if let (Some(first), None) = (open.literal.items.first(), comma) {
            if open.literal.form == Form::Call
                || (open.bracket.text == "{" && !first.key.is_empty())
            {
                return Err(Error::missing_comma().at(token.span()));
            }
            self.is_loose = true;
        }
        open.separators
            .item(self.lexer.source, token.start, separator);
        Ok(())
    }

    /// Passes over what only gives a type: `new`, `new int[][]`, `vector<int>` before a brace, `vec!` and `&`.
    fn after_type(&mut self, mut token: Token<'a>) -> Result<Token<'a>> {
        if token.text == "new" && self.lexer.peek()?.kind == Kind::Word {
            token = self.lexer.next()?;
            while self.lexer.rest().starts_with("[]") {
                self.lexer.at += 2;
            }
            if self.lexer.peek()?.kind == Kind::Open('{') {
                return self.lexer.next();
            }
        }
        let is_typed = token.text.ends_with('>') && self.lexer.rest().starts_with('{');
        let is_macro = matches!(token.text, "vec!" | "&") && self.lexer.rest().starts_with('[');
        if is_typed || is_macro {
            self.lexer.next()
        } else {
            Ok(token)
        }
    }

    fn finish(&self, open: Open<'a>) -> Result<Literal<'a>> {
        let mut literal = open.literal;
        literal.items.shrink_to_fit();
        let keyless = literal.items.iter().position(|item| item.key.is_empty());
        if literal.form == Form::Call {
            let function = literal
                .text
                .split('<')
                .next()
                .and_then(|path| path.rsplit('.').next())
                .unwrap_or_default();
            match &literal.items[..] {
                [only, ..]
                    if only.key.is_empty()
                        && !only.is_scalar()
                        && only.form != Form::Call
                        && is_cast(function, &literal) =>
                {
                    return Ok(literal.items.swap_remove(0));
                }
                _ if literal.text == "Map.of" => {
                    let mut items = std::mem::take(&mut literal.items).into_iter();
                    while let (Some(key), Some(value)) = (items.next(), items.next()) {
                        literal.items.push(value.under(key.token()));
                    }
                    literal.form = Form::Map;
                }
                _ if is_map_maker(function) && keyless.is_none() => literal.form = Form::Map,
                _ if LIST_MAKERS.contains(&function) => literal.form = Form::List,
                _ => return Ok(literal),
            }
        } else if open.bracket.text == "{" && keyless != Some(0) {
            if let Some(index) = keyless {
                return Err(Error::key_expected().at(literal.items[index].span()));
            }
            literal.form = Form::Map;
        }
        literal.text = &self.lexer.source[literal.start as usize..self.lexer.at];
        Ok(literal)
    }
}

fn is_map_maker(function: &str) -> bool {
    matches!(function, "dict" | "OrderedDict")
}

/// As in `list([1, 2])` and `np.array([1, 2], dtype=float)`; but `List.of(List.of(1))` has two levels.
fn is_cast(function: &str, call: &Literal) -> bool {
    let takes_items = matches!(function, "of" | "asList" | "listOf" | "arrayOf" | "Array");
    let has_one_argument = call.items[1..].iter().all(|item| item.key == "dtype");
    has_one_argument && !takes_items && (LIST_MAKERS.contains(&function) || is_map_maker(function))
}

impl<'a> Open<'a> {
    fn push(&mut self, item: Literal<'a>) {
        let item = match self.key.take() {
            // In a list, `x=3` is a named leaf, which a program writes `("x", 3)`.
            Some((key, true)) if self.literal.form != Form::Call && self.bracket.text != "{" => {
                Literal {
                    items: vec![Literal::scalar(key), item],
                    ..Literal::new(Form::Tuple, key.text, key.start)
                }
            }
            Some((key, _)) => item.under(key),
            None => item,
        };
        self.literal.items.push(item);
    }
}
