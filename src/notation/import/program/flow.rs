//! Which variables may share a part of their value, so that to change one is to change another.

use std::collections::VecDeque;
use std::ops::Range;

/// A warning lists only a few lines, so no more changes than this are kept for one variable.
const MOST_CHANGES: usize = 8;

/// One value of a name. Each assignment to the name makes a new one.
pub(super) type Variable = usize;

/// How a variable's value comes from another's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    /// `alias = tree`
    Same,
    /// `last = tree[1]`
    Part,
    /// `queue = [tree]` or `list(tree)`. It can itself be changed without changing the tree.
    Holder,
}

#[derive(Clone, PartialEq)]
pub(super) struct Change {
    /// The statement that makes it.
    pub span: Range<usize>,
    /// It changes something inside the value, as `a[0].pop()` does and `a.pop()` does not.
    pub is_deep: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// An assignment to a part, `del`, or a method.
    Write,
    /// An operator such as `+=` on the bare name, which is all that can change a number.
    Update,
    /// The value is given to a function that is not known.
    UnknownFunction,
}

impl Change {
    pub fn by(span: Range<usize>) -> Self {
        Self {
            span,
            is_deep: false,
            cause: Cause::Write,
        }
    }
}

struct Source {
    variable: Variable,
    relation: Relation,
    /// For a parameter, the call that gives it this value. That is where the user should look.
    call: Option<Range<usize>>,
}

#[derive(Default)]
struct History {
    sources: Vec<Source>,
    changes: Vec<Change>,
}

#[derive(Default)]
pub(super) struct Flow {
    histories: Vec<History>,
    /// The changes that are still to be recorded, and passed on to their variable's sources.
    waiting: VecDeque<(Variable, Change)>,
}

impl Flow {
    pub fn new_variable(&mut self) -> Variable {
        self.histories.push(History::default());
        self.histories.len() - 1
    }

    pub fn derive(&mut self, variable: Variable, relation: Relation, source: Variable) {
        self.histories[variable].sources.push(Source {
            variable: source,
            relation,
            call: None,
        });
    }

    /// Records that the statement at `call` gives a parameter its value.
    pub fn pass(
        &mut self,
        parameter: Variable,
        relation: Relation,
        argument: Variable,
        call: Range<usize>,
    ) {
        self.histories[parameter].sources.push(Source {
            variable: argument,
            relation,
            call: Some(call),
        });
    }

    pub fn change(&mut self, variable: Variable, change: Change) {
        self.waiting.push_back((variable, change));
    }

    /// Records a statement such as `total += 3`. It gives the name a new value, and so leaves its
    /// sources alone.
    pub fn update(&mut self, variable: Variable, span: Range<usize>) {
        let changes = &mut self.histories[variable].changes;
        if changes.len() < MOST_CHANGES {
            changes.push(Change {
                cause: Cause::Update,
                ..Change::by(span)
            });
        }
    }

    /// Follows every change back to the variables that it reaches.
    pub fn spread_changes(&mut self) {
        while let Some((variable, change)) = self.waiting.pop_front() {
            let history = &mut self.histories[variable];
            let is_alike =
                |other: &&Change| other.is_deep == change.is_deep && other.cause == change.cause;
            let alike = history.changes.iter().filter(is_alike).take(MOST_CHANGES);
            if alike.count() == MOST_CHANGES || history.changes.contains(&change) {
                continue;
            }

            for source in &history.sources {
                if source.relation == Relation::Holder && !change.is_deep {
                    continue;
                }
                let passed_on = Change {
                    span: source.call.clone().unwrap_or(change.span.clone()),
                    is_deep: change.is_deep || source.relation == Relation::Part,
                    cause: change.cause,
                };
                self.waiting.push_back((source.variable, passed_on));
            }
            history.changes.push(change);
        }
    }

    pub fn changes(&self, variable: Variable) -> &[Change] {
        &self.histories[variable].changes
    }
}
