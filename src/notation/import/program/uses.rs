//! Every statement that may change a variable, whether by its own name or through another.
//!
//! # How it decides, and why
//!
//! The scanner follows a few statements that build a tree. This pass accounts for all the others.
//! It looks at each mention of each name, and takes it for harmless only if it plainly reads, or
//! calls a function of the program that changes nothing that it is given, or calls another that is
//! listed in `harmless.rs`. A change is then traced through aliases, loops and parameters by
//! `flow.rs`. Nothing is run, so a change counts even where it might never happen.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use super::blocks::Blocks;
use super::calls::is_constructor;
use super::constructors::Constructors;
use super::flow::{Cause, Change, Flow, Relation, Variable};
use super::functions::{Header, item_variables, may_say_that_min_moves};
use super::mention::{Mention, is_keyword};
use super::statements::{Sign, Statement, Statements};
use crate::notation::import::harmless;
use crate::notation::lexer::{Lexer, span_of};

/// Statements that start like this use no variable.
const DECLARATIONS: &[&str] = &["import", "from", "package", "class", "using", "typedef"];

/// These reach a variable through a text, so that no mention of it need be seen.
const REFLECTIONS: &[&str] = &["exec", "eval", "globals", "locals", "vars"];

/// A statement gives its sources to this many of the variables that it defines.
const MOST_TARGETS: usize = 8;

/// What a program does with its variables.
#[derive(Default)]
pub(super) struct Uses {
    flow: Flow,
    /// Each variable by the byte where it is defined, with the byte where that statement ends.
    definitions: BTreeMap<usize, (Variable, usize)>,
    replacements: HashMap<Variable, Replacement>,
    /// The statements that may change any variable at all.
    pub reflections: Vec<Range<usize>>,
    /// The first statement that may start the search with MIN to move.
    pub search_for_min: Option<Range<usize>>,
    pub constructors: Constructors,
    pub blocks: Blocks,
}

/// A statement that gives a variable's name another value.
pub(super) struct Replacement {
    pub span: Range<usize>,
    /// Something had read the old value by then.
    pub was_read: bool,
}

impl Uses {
    /// `followed` holds where each statement starts and ends that the scanner has applied.
    pub fn of(lexer: Lexer, followed: BTreeMap<usize, usize>) -> Self {
        let mut reader = Reader {
            text: lexer.source,
            followed,
            ..Reader::default()
        };
        for statement in Statements::new(lexer) {
            reader.read(&statement);
        }
        reader.connect_calls();
        reader.uses.flow.spread_changes();
        reader.uses
    }

    /// The variable that holds the literal which ends at the byte `end`.
    pub fn variable_at(&self, end: usize) -> Option<Variable> {
        let (_, &(variable, statement_end)) = self.definitions.range(..end).next_back()?;
        (end <= statement_end).then_some(variable)
    }

    pub fn changes(&self, variable: Variable) -> &[Change] {
        self.flow.changes(variable)
    }

    pub fn replacement(&self, variable: Variable) -> Option<&Replacement> {
        self.replacements.get(&variable)
    }
}

/// A value that crosses the border of a function. All functions of one name share theirs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Parameter(usize),
    /// What a method is called on.
    Receiver,
    Result,
    /// Not of a function: whatever value the name has at the top when a function runs.
    Global,
}

/// A function whose body is being read.
struct Function<'a> {
    name: &'a str,
    locals: HashMap<&'a str, Variable>,
    /// The names that it declares `global`.
    shared: HashSet<&'a str>,
    /// Its body is in braces, and ends with them. Python's ends with its indent.
    is_braced: bool,
    /// The depth of its header if it is braced, and its indent otherwise.
    level: usize,
}

/// A variable that is given to a function, which may be defined further down.
struct Argument<'a> {
    function: &'a str,
    slot: Slot,
    variable: Variable,
    is_part: bool,
    statement: Range<usize>,
    /// It counts as a change if the program does not define the function.
    is_suspect: bool,
}

/// What one statement defines, and from what.
#[derive(Default)]
struct Assignment<'a> {
    /// The new variables' names, and whether each is declared there.
    names: Vec<(&'a str, bool)>,
    /// The variables that get the value as one of their parts.
    holders: Vec<Variable>,
    sources: Vec<(Relation, Variable)>,
    /// The attribute that the statement ends with, if it does.
    last_attribute: Option<&'a str>,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    followed: BTreeMap<usize, usize>,
    uses: Uses,
    globals: HashMap<&'a str, Variable>,
    functions: Vec<Function<'a>>,
    defined_functions: HashSet<&'a str>,
    slots: HashMap<(&'a str, Slot), Variable>,
    arguments: Vec<Argument<'a>>,
    read_variables: HashSet<Variable>,
    /// The variables that were given an attribute, such as `tree.pop`, with its name.
    stored_attributes: HashMap<Variable, &'a str>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, statement: &Statement<'a>) {
        self.leave_functions(statement);
        let first = statement.text(0);
        self.uses.blocks.read(statement);
        self.uses.constructors.read_class(statement);
        if let Some(header) = Header::of(statement) {
            self.uses.constructors.read_header(&header, self.text);
            self.enter_function(&header, statement);
        } else if let ("global" | "nonlocal", Some(function)) = (first, self.functions.last_mut()) {
            let names = statement.pieces.iter().map(|piece| piece.text);
            function.shared.extend(names);
        } else if !DECLARATIONS.contains(&first) {
            self.read_mentions(statement);
        }
    }

    fn leave_functions(&mut self, statement: &Statement) {
        let is_over = |function: &mut Function| {
            if function.is_braced {
                statement.depth <= function.level
            } else {
                statement.indent <= function.level
            }
        };
        while self.functions.pop_if(is_over).is_some() {}
    }

    fn enter_function(&mut self, header: &Header<'a>, statement: &Statement) {
        let mut locals = HashMap::new();
        for (place, &name) in header.parameters.iter().enumerate() {
            locals.insert(name, self.slot(header.name, Slot::Parameter(place)));
        }
        self.defined_functions.insert(header.name);
        self.functions.push(Function {
            name: header.name,
            locals,
            shared: HashSet::new(),
            is_braced: statement.opens_block,
            level: if statement.opens_block {
                statement.depth
            } else {
                statement.indent
            },
        });
    }

    fn slot(&mut self, name: &'a str, slot: Slot) -> Variable {
        let flow = &mut self.uses.flow;
        let entry = self.slots.entry((name, slot));
        *entry.or_insert_with(|| flow.new_variable())
    }

    fn local(&self, name: &str) -> Option<Variable> {
        let mut functions = self.functions.iter().rev().take(MOST_TARGETS);
        functions.find_map(|function| function.locals.get(name).copied())
    }

    fn known(&self, name: &str) -> Option<Variable> {
        self.local(name).or_else(|| self.globals.get(name).copied())
    }

    /// The variable that a name stands for here.
    fn resolve(&mut self, name: &'a str) -> Variable {
        if let Some(variable) = self.known(name) {
            self.read_variables.insert(variable);
            if self.functions.is_empty() || self.local(name).is_some() {
                return variable;
            }
        }
        self.slot(name, Slot::Global)
    }

    /// The name that starts at a piece, and the index after it. `self.tree` counts as one name.
    fn name_at(&self, statement: &Statement<'a>, index: usize) -> (&'a str, usize) {
        let first = statement.text(index);
        let has_attribute = statement.sign(index + 1) == Some(Sign::Dot)
            && statement.sign(index + 2) == Some(Sign::Name)
            && statement.sign(index + 3) != Some(Sign::Open('('));
        if has_attribute && self.known(first).is_none() {
            let start = span_of(first, self.text).start;
            let end = span_of(statement.text(index + 2), self.text).end;
            let dotted = &self.text[start..end];
            let is_defined_here = statement.sign(index + 3) == Some(Sign::Assign);
            let is_own = matches!(first, "self" | "this");
            if is_own
                || self.known(dotted).is_some()
                || (is_defined_here && self.functions.is_empty())
            {
                return (dotted, index + 3);
            }
        }
        (first, index + 1)
    }

    fn read_mentions(&mut self, statement: &Statement<'a>) {
        let item_indices = item_variables(statement);
        let mut items = Vec::new();
        for &index in &item_indices {
            items.push(self.add_variable(statement.text(index)));
        }
        let item_indices: HashSet<usize> = item_indices.into_iter().collect();

        let assign = statement.find_outermost(Sign::Assign);
        let annotation = annotation(statement, assign);
        let mut assignment = Assignment::default();
        for (index, piece) in statement.pieces.iter().enumerate() {
            let is_attribute = statement
                .before(index)
                .is_some_and(|it| it.sign == Sign::Dot);
            let is_other = is_keyword(piece.text)
                || item_indices.contains(&index)
                || annotation.contains(&index);
            if piece.sign == Sign::Name && !is_attribute && !is_other {
                self.read_mention(statement, index, assign, &mut assignment);
            }
        }

        for &item in items.iter().take(MOST_TARGETS) {
            for &(_, source) in &assignment.sources {
                self.uses.flow.derive(item, Relation::Part, source);
            }
        }
        self.finish(assignment, statement);
    }

    fn read_mention(
        &mut self,
        statement: &Statement<'a>,
        index: usize,
        assign: Option<usize>,
        assignment: &mut Assignment<'a>,
    ) {
        let (name, end) = self.name_at(statement, index);
        let mention = Mention::read(statement, index, end);
        let is_called = statement.sign(end) == Some(Sign::Open('('));
        let is_assigned = mention.is_assigned(assign);
        let is_declared = mention.is_declared() && !is_called && mention.attribute.is_none();

        // C++ needs no `=` in `vector<int> leaves{3, 5}`.
        let is_only_declared = is_declared
            && assign.is_none()
            && statement.text(0) != "print"
            && matches!(mention.next_sign(), None | Some(Sign::Open('{')));
        if is_only_declared || (is_assigned && (mention.steps == 0 || is_declared)) {
            assignment.names.push((name, is_declared));
            return;
        }

        let variable = if is_called {
            self.read_indirect_call(name, end, statement);
            self.read_start_of_search(name, end, statement);
            self.slot(name, Slot::Result)
        } else {
            self.resolve(name)
        };
        if is_assigned || mention.is_updated() || mention.is_deleted() {
            if !mention.attribute.is_some_and(harmless::is_working) {
                self.write(name, variable, &mention, statement);
                assignment.holders.push(variable);
            }
            return;
        }

        if self.read_calls(name, variable, &mention, statement) {
            assignment.holders.push(variable);
        }
        if let Some(relation) = mention.relation_of_expression() {
            assignment.sources.push((relation, variable));
        }
        if mention.next_sign().is_none() {
            assignment.last_attribute = mention.attribute;
        }
    }

    /// Records a call that does not mention what it may change. Its arguments open at `bracket`.
    fn read_indirect_call(&mut self, name: &str, bracket: usize, statement: &Statement<'a>) {
        // `eval(node)` is far more often a game's estimate than Python's own function.
        let takes_no_text = name != "exec" && statement.sign(bracket + 1) == Some(Sign::Name);
        if REFLECTIONS.contains(&name) && !takes_no_text {
            self.uses.reflections.push(statement.span.clone());
        }

        if let Some(variable) = self.known(name)
            && let Some(&method) = self.stored_attributes.get(&variable)
            && !harmless::only_reads(method)
        {
            let change = Change::by(statement.span.clone());
            self.uses.flow.change(variable, change);
        }
    }

    /// Records a call such as `minimax(tree, False)`, unless it is in a function other than `main`.
    fn read_start_of_search(&mut self, name: &str, bracket: usize, statement: &Statement) {
        let is_at_top = self.functions.last().is_none_or(|it| it.name == "main");
        if is_at_top && harmless::is_search(name) && may_say_that_min_moves(statement, bracket) {
            let first = &mut self.uses.search_for_min;
            first.get_or_insert(statement.span.clone());
        }
    }

    /// Whether the scanner has applied the statement that holds this piece.
    fn is_followed(&self, piece: &str) -> bool {
        let at = span_of(piece, self.text).start;
        let before = self.followed.range(..=at).next_back();
        before.is_some_and(|(_, &end)| at < end)
    }

    /// A search may keep its results in the tree, and is not taken to change it by that.
    fn is_search_at_work(&self, name: &str) -> bool {
        let function = self.functions.last();
        function.is_some_and(|function| harmless::is_search(function.name))
            && self.local(name).is_none()
    }

    /// Records an assignment to a part of a variable, or an operator such as `+=` on it.
    fn write(&mut self, name: &str, variable: Variable, mention: &Mention, statement: &Statement) {
        if self.is_followed(statement.text(mention.start)) || self.is_search_at_work(name) {
            return;
        }
        let change = Change {
            is_deep: mention.steps > 1,
            ..Change::by(statement.span.clone())
        };
        // `row += [3]` changes a list where it is, but `total += 3` makes a new number.
        let adds_a_list = statement.sign(mention.end + 1) == Some(Sign::Open('['));
        if mention.steps == 0 && !adds_a_list && self.known(name) == Some(variable) {
            return self.uses.flow.update(variable, change.span);
        }
        if let Some(receiver) = self.receiver_holding(name) {
            self.uses.flow.change(receiver, change.clone());
        }
        self.uses.flow.change(variable, change);
    }

    /// What the present method is called on, if this name may be one of its fields.
    fn receiver_holding(&mut self, name: &str) -> Option<Variable> {
        let function = self.functions.last()?;
        let is_own = matches!(name.split(['.', '-']).next(), Some("self" | "this"));
        let is_field = is_own || (function.is_braced && self.local(name).is_none());
        is_field
            .then_some(function.name)
            .map(|name| self.slot(name, Slot::Receiver))
    }

    /// Records the calls that may change a variable. Gives whether one is a method of its own.
    fn read_calls(
        &mut self,
        name: &str,
        variable: Variable,
        mention: &Mention<'_, 'a>,
        statement: &Statement<'a>,
    ) -> bool {
        if self.is_search_at_work(name) {
            return false;
        }
        let argument = |function, slot, variable, is_part, is_suspect| Argument {
            function,
            slot,
            variable,
            is_part,
            statement: statement.span.clone(),
            is_suspect,
        };

        if let Some(call) = mention.call()
            && let Some(relation @ (Relation::Same | Relation::Part)) = mention.relation
            && !harmless::is_search(call.function)
            && !self.is_followed(call.function)
        {
            // `results.append(tree)` changes the list, and not the tree.
            let owner = statement.text(call.index.saturating_sub(2));
            let is_kept = is_method(statement, call.index)
                && (self.known(owner).is_some() || harmless::KEEPERS.has(call.function));
            let only_builds = !call.is_whole_statement
                && (is_constructor(call.function) || harmless::converts(call.function));
            let is_suspect = !is_kept && !only_builds && !harmless::only_reads(call.function);
            let slot = Slot::Parameter(call.place);
            let is_part = relation == Relation::Part;
            let passed = argument(call.function, slot, variable, is_part, is_suspect);
            self.arguments.push(passed);
        }

        let Some(method) = &mention.method else {
            return false;
        };
        let function = statement.text(method.index);
        if !self.is_followed(function) {
            for owner in self.receiver_holding(name).into_iter().chain([variable]) {
                let passed = argument(function, Slot::Receiver, owner, method.is_deep, true);
                self.arguments.push(passed);
            }
        }
        true
    }

    /// Makes a variable that hides any other of its name from here on.
    fn add_variable(&mut self, name: &'a str) -> Variable {
        let variable = self.uses.flow.new_variable();
        match self.functions.last_mut() {
            Some(function) => function.locals.insert(name, variable),
            None => self.globals.insert(name, variable),
        };
        variable
    }

    /// Whether an assignment to this name is seen outside the present function.
    fn is_global(&self, name: &str, is_declared: bool) -> bool {
        let Some(function) = self.functions.last() else {
            return true;
        };
        let is_undeclared = function.is_braced && !is_declared && self.local(name).is_none();
        is_undeclared || function.shared.contains(name) || name.contains(['.', '>'])
    }

    fn define(&mut self, name: &'a str, is_declared: bool, statement: &Statement) -> Variable {
        let is_global = self.is_global(name, is_declared);
        let replaced = match self.functions.last() {
            Some(function) if !is_global => function.locals.get(name).copied(),
            _ => self.known(name),
        };
        if let Some(old) = replaced {
            self.uses.replacements.entry(old).or_insert(Replacement {
                span: statement.span.clone(),
                was_read: self.read_variables.contains(&old),
            });
        }
        if is_global && let Some(receiver) = self.receiver_holding(name) {
            let attribute = name.rsplit(['.', '>']).next().unwrap_or_default();
            if !harmless::is_working(attribute) {
                self.uses
                    .flow
                    .change(receiver, Change::by(statement.span.clone()));
            }
        }

        let variable = self.add_variable(name);
        if is_global {
            self.globals.insert(name, variable);
            let global = self.slot(name, Slot::Global);
            self.uses.flow.derive(global, Relation::Same, variable);
        }
        let start = span_of(name, self.text).start;
        self.uses
            .definitions
            .insert(start, (variable, statement.span.end));
        variable
    }

    /// Defines the names that a statement assigns, once all that it reads has been looked up.
    fn finish(&mut self, assignment: Assignment<'a>, statement: &Statement<'a>) {
        let mut targets = Vec::new();
        for &(name, is_declared) in &assignment.names {
            targets.push(self.define(name, is_declared, statement));
        }
        if let (&[target], Some(attribute)) = (&targets[..], assignment.last_attribute) {
            self.stored_attributes.insert(target, attribute);
        }
        if statement.text(0) == "return"
            && let Some(function) = self.functions.last()
        {
            let result = self.slot(function.name, Slot::Result);
            let returned = self.uses.flow.new_variable();
            self.uses.flow.derive(result, Relation::Same, returned);
            let span = &statement.span;
            self.uses
                .definitions
                .insert(span.start, (returned, span.end));
            targets.push(returned);
        }

        for &(relation, source) in &assignment.sources {
            // In `left, right = tree`, each name gets a part.
            let is_unpacked = targets.len() > 1 && relation == Relation::Same;
            let relation = if is_unpacked {
                Relation::Part
            } else {
                relation
            };
            for &target in targets.iter().take(MOST_TARGETS) {
                self.uses.flow.derive(target, relation, source);
            }
            for &holder in assignment.holders.iter().take(MOST_TARGETS) {
                self.uses.flow.derive(holder, Relation::Holder, source);
            }
        }
    }

    /// Links each argument to its parameter, now that all the functions are known.
    fn connect_calls(&mut self) {
        for argument in std::mem::take(&mut self.arguments) {
            if self.defined_functions.contains(argument.function) {
                let parameter = self.slot(argument.function, argument.slot);
                let relation = if argument.is_part {
                    Relation::Part
                } else {
                    Relation::Same
                };
                let flow = &mut self.uses.flow;
                flow.pass(parameter, relation, argument.variable, argument.statement);
            } else if argument.is_suspect {
                let change = Change {
                    span: argument.statement,
                    is_deep: argument.is_part,
                    cause: match argument.slot {
                        Slot::Receiver => Cause::Write,
                        _ => Cause::UnknownFunction,
                    },
                };
                self.uses.flow.change(argument.variable, change);
            }
        }
    }
}

/// Whether the function whose name is at this index is called on something.
fn is_method(statement: &Statement, index: usize) -> bool {
    statement
        .before(index)
        .is_some_and(|piece| piece.sign == Sign::Dot)
}

/// The pieces of the type in `tree: list[int] = …`.
fn annotation(statement: &Statement, assign: Option<usize>) -> Range<usize> {
    match (statement.find_outermost(Sign::Colon), assign) {
        (Some(colon), Some(assign)) if !matches!(statement.text(0), "case" | "default") => {
            colon..assign
        }
        _ => 0..0,
    }
}
