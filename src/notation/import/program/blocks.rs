//! Which statements of a program stand side by side in one block, and so run equally often.

use std::ops::Range;

use super::scope::Binding;
use super::statements::{Sign, Statement};
use super::target::BLOCK_WORDS;

/// How deep a block is: by its braces first, and then by its indent.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Level {
    braces: usize,
    indent: usize,
}

#[derive(Clone, Copy)]
struct Block {
    level: Level,
    /// The byte where its first statement starts, which tells it from any other block.
    start: usize,
}

struct PlacedStatement {
    span: Range<usize>,
    block_start: usize,
}

#[derive(Default)]
pub(super) struct Blocks {
    open: Vec<Block>,
    /// They are in the order of the text.
    statements: Vec<PlacedStatement>,
    /// The indent of the previous statement, if that is a header such as `if (x)` with no brace.
    bare_header: Option<usize>,
}

impl Blocks {
    pub fn read(&mut self, statement: &Statement) {
        let level = self.level_of(statement);
        while self.open.pop_if(|block| block.level > level).is_some() {}

        let start = statement.span.start;
        let block = match self.open.last() {
            Some(&block) if block.level == level => block,
            _ => {
                let block = Block { level, start };
                self.open.push(block);
                block
            }
        };
        self.statements.push(PlacedStatement {
            span: statement.span.clone(),
            block_start: block.start,
        });
        self.bare_header = is_bare_header(statement).then_some(statement.indent);
    }

    fn level_of(&self, statement: &Statement) -> Level {
        // Between braces, an indent means nothing.
        let is_in_braces = statement.depth > 0;
        let indent = if is_in_braces { 0 } else { statement.indent };
        // What follows a bare header is its body, whether or not an indent shows that.
        let is_hidden_body = self
            .bare_header
            .is_some_and(|header| is_in_braces || statement.indent <= header);
        Level {
            braces: statement.depth,
            indent: indent + usize::from(is_hidden_body),
        }
    }

    /// The changes that were applied to a binding, but that may run never or many times.
    pub fn unsure_changes(&self, binding: &Binding) -> impl Iterator<Item = Range<usize>> {
        let changes = binding.spans[1..].iter().cloned();
        changes.filter(|change| !self.runs_once_after(change, &binding.spans[0]))
    }

    /// Whether a change is a whole statement, in the block of the definition that it builds on.
    fn runs_once_after(&self, change: &Range<usize>, definition: &Range<usize>) -> bool {
        let Some(changing) = self.statement_at(change.start) else {
            return false;
        };
        let Some(defining) = self.statement_at(definition.start) else {
            return false;
        };
        let is_whole = changing.span.start == change.start && changing.span.end <= change.end;
        is_whole && changing.block_start == defining.block_start
    }

    /// The last statement that starts at this byte or before it.
    fn statement_at(&self, byte: usize) -> Option<&PlacedStatement> {
        let begun = self.statements.partition_point(|it| it.span.start <= byte);
        self.statements[..begun].last()
    }
}

/// Whether a statement is `else`, `if (…)` or a loop's header, with nothing after it.
fn is_bare_header(statement: &Statement) -> bool {
    let has_only_condition = match statement.find_outermost(Sign::Open('(')) {
        Some(bracket) => statement.pieces[bracket].after_close as usize == statement.pieces.len(),
        None => statement.pieces.len() == 1,
    };
    BLOCK_WORDS.contains(&statement.text(0)) && has_only_condition && !statement.opens_block
}
