//! Which of a text's literals may be the tree that is meant.

use std::collections::BTreeSet;
use std::ops::Range;

use super::account::Account;
use super::calls::{builds_node, compares};
use super::keys::{Role, role_of};
use super::literal::{Form, Literal};
use super::parse::MOST_ITEMS;
use super::scope::{Binding, Scope};
use super::script::{Broken, Script, scan};
use super::sizes::{self, Size, Sizes};
use super::{document, nested, table, table_groups};
use crate::error::{Error, ErrorKind, Location, Result};
use crate::game::Tree;
use crate::game::tree::Reading;
use crate::lang::Notice;
use crate::limits;
use crate::notation::hints::player_in;
use crate::notation::import::found::{Found, Treeness, name_contains, treeness};
use crate::notation::import::rank;
use crate::notation::ledger::quotation;
use crate::notation::unread::Unread;

/// Variables let a short text hold many large trees. Beyond this many items, and one more for each
/// byte of the text, a tree is read only once it is chosen.
const MOST_ITEMS_ON_TRIAL: usize = 100_000;

/// With fewer numbers, something in a program that does not read as a tree was not meant as one.
const FEWEST_NUMBERS: usize = 4;

/// With fewer nodes, a literal is more likely some other data.
const FEWEST_NODES: usize = 3;

/// One that plainly has children needs fewer.
const FEWEST_NODES_IF_PLAIN: usize = 2;

/// A flat tuple, map or call needs more, since it is often a point, a colour or some settings.
const FEWEST_NODES_IF_FLAT: usize = 5;

/// The trees of a program, in the order of the text. The one that will be chosen has its ledger.
pub(super) fn find(text: &str, reading: &Reading) -> Result<Vec<Found>> {
    let mut script = scan(text);
    let scope = &mut script.scope;
    scope.is_program = script.has_other_text
        || scope.bindings.len() + script.broken.len() > 1
        || scope.bindings.iter().any(is_added_to_itself);
    let has_variables = scope.bindings.iter().any(|held| !held.name.is_empty());
    let first_player = document::spread(scope)?;
    let broken = std::mem::take(&mut script.broken);

    let mut finder = Finder::new(text, &script);
    let in_tables = finder.add_tables();
    finder.add_nested(&in_tables, reading);
    for broken in broken {
        finder.add_broken(broken);
    }

    let (mut found, mut origins): (Vec<Found>, Vec<Origin>) =
        finder.take_best().into_iter().unzip();
    let Some(index) = rank::chosen(&found, reading) else {
        return Ok(found);
    };
    if origins[index].is_put_off {
        let leaves = found[index].leaves;
        finder.read(&mut found[index], &mut origins[index]);
        // It was chosen by its estimated size, and must be chosen again.
        found[index].leaves = leaves;
    }
    if !origins[index].own.is_empty() && (has_variables || script.scope.bindings.len() > 1) {
        let is_asked_for = reading.pick.is_some() || reading.branching.is_some();
        finder.account(&mut found, &origins, index, has_variables, is_asked_for);
    }

    if let Ok(tree) = &mut found[index].tree {
        let root = tree.node_mut(0);
        root.written_player = root.written_player.or(first_player);
        tree.notices.extend(script.doubt);
    }
    Ok(found)
}

/// The bindings that a tree is read from.
#[derive(Default)]
struct Origin {
    /// Its literal, or else its tables. A broken literal has none.
    own: Vec<usize>,
    /// Those, and the variables that reading them looked up.
    used: BTreeSet<usize>,
    is_in_tables: bool,
    /// The variable that names the root of its tables. It is the last of `own`.
    root: Option<usize>,
    size: Size,
    /// It has not been read yet, since that is costly.
    is_put_off: bool,
}

type Candidate = (Found, Origin);

struct Finder<'s, 'a> {
    text: &'a str,
    script: &'s Script<'a>,
    scope: &'s Scope<'a>,
    sizes: Sizes,
    /// How many bindings have a text of their own. A document that was spread has none.
    written_bindings: usize,
    items_left_for_trials: usize,
    likely: Vec<Candidate>,
    /// These count only if nothing is likely.
    doubtful: Vec<Candidate>,
}

impl<'s, 'a> Finder<'s, 'a> {
    fn new(text: &'a str, script: &'s Script<'a>) -> Self {
        let bindings = script.scope.bindings.iter();
        Self {
            text,
            script,
            scope: &script.scope,
            sizes: sizes::measure(&script.scope),
            written_bindings: bindings.filter(|held| !held.spans[0].is_empty()).count(),
            items_left_for_trials: MOST_ITEMS_ON_TRIAL + text.len(),
            likely: Vec::new(),
            doubtful: Vec::new(),
        }
    }

    /// Adds a tree for each group of tables, and gives the bindings that these took.
    fn add_tables(&mut self) -> BTreeSet<usize> {
        let mut taken = BTreeSet::new();
        for group in table_groups::find(self.scope) {
            let mut own = group.tables;
            own.extend(group.root);
            taken.extend(own.iter().copied());
            let candidate = self.candidate(Origin {
                own,
                is_in_tables: true,
                root: group.root,
                ..Origin::default()
            });
            self.likely.push(candidate);
        }
        taken
    }

    /// Adds each literal that may be a tree. One that is part of another counts only if picked.
    fn add_nested(&mut self, in_tables: &BTreeSet<usize>, reading: &Reading) {
        let scope = self.scope;
        let mut trees = Vec::new();
        let mut subtrees = BTreeSet::new();
        for (index, binding) in scope.bindings.iter().enumerate() {
            let only_uses_a_tree = only_carries_a_tree(binding) || picks_a_list(scope, binding);
            if may_be_tree(scope, &binding.literal) && !only_uses_a_tree {
                trees.push(index);
                subtrees.extend(self.sizes.parts[index].iter().copied());
            }
        }

        // If the root is on a cycle, every node is part of another.
        let mut with_cycles = trees.clone();
        with_cycles.retain(|&index| self.sizes.of_binding[index].has_cycle);
        if with_cycles.iter().all(|index| subtrees.contains(index))
            && let Some(first) = with_cycles.first()
        {
            subtrees.remove(first);
        }

        for index in trees {
            let Binding { name, literal, .. } = &scope.bindings[index];
            let is_picked = reading.pick.as_ref() == Some(name);
            if in_tables.contains(&index) || (subtrees.contains(&index) && !is_picked) {
                continue;
            }
            let candidate = self.candidate(Origin {
                own: vec![index],
                ..Origin::default()
            });
            if is_likely(&candidate, literal, self.numbers_of(&candidate)) {
                self.likely.push(candidate);
            } else {
                self.doubtful.push(candidate);
            }
        }
    }

    fn add_broken(&mut self, broken: Broken) {
        let found = Found {
            leaves: self.numbers_in(&broken.span),
            is_excerpt: self.scope.is_program,
            is_mistyped: broken.is_mistyped,
            ..Found::new(broken.name, broken.span, Err(broken.error))
        };
        if found.is_mistyped || found.leaves >= FEWEST_NUMBERS {
            self.likely.push((found, Origin::default()));
        } else {
            self.doubtful.push((found, Origin::default()));
        }
    }

    /// In a program, a doubtful literal also needs a name such as `tree`.
    fn take_best(&mut self) -> Vec<Candidate> {
        let mut best = std::mem::take(&mut self.likely);
        let is_program = self.scope.is_program;
        if best.is_empty() {
            best = std::mem::take(&mut self.doubtful);
            best.retain(|(found, _)| !is_program || found.is_called_a_tree());
        }
        best.sort_by_key(|(found, _)| found.start());
        best
    }

    /// Describes the tree of some bindings, and reads it unless that is costly.
    fn candidate(&mut self, mut origin: Origin) -> Candidate {
        for &index in &origin.own {
            origin.size.add(self.sizes.of_binding[index]);
        }
        origin.used.extend(&origin.own);

        let main = &self.scope.bindings[origin.own[0]];
        let too_large = Error::tree_too_large(limits::TREE_NODES).at(main.spans[0].clone());
        let mut found = Found {
            leaves: origin.size.numbers,
            is_excerpt: true,
            ..Found::new(&main.name, main.spans[0].clone(), Err(too_large))
        };
        // Written out in full, it would be more than the parser takes.
        if origin.size.items > MOST_ITEMS as usize && !origin.size.has_cycle {
            return (found, origin);
        }

        // A cycle unfolds as far as the limit on levels.
        let laps = if origin.size.has_cycle {
            limits::LEVELS as usize
        } else {
            1
        };
        let cost = origin.size.items.saturating_mul(laps);
        match self.items_left_for_trials.checked_sub(cost) {
            Some(left) => {
                self.items_left_for_trials = left;
                self.read(&mut found, &mut origin);
            }
            None => origin.is_put_off = true,
        }
        (found, origin)
    }

    fn read(&self, found: &mut Found, origin: &mut Origin) {
        let scope = self.scope;
        let bindings = &scope.bindings;
        scope.take_looked_up();
        found.tree = if origin.is_in_tables {
            let tables = origin
                .own
                .iter()
                .filter(|&&index| Some(index) != origin.root);
            let tables: Vec<&Binding> = tables.map(|&index| &bindings[index]).collect();
            let root = origin.root.map(|index| &bindings[index].literal);
            table::read(scope, &tables, root)
        } else {
            nested::read(scope, &bindings[origin.own[0]].literal)
        };
        found.ledger = scope.take_ledger();
        origin.used.extend(scope.take_looked_up());

        // The statement that defines it stays first.
        found.spans.clone_from(&bindings[origin.own[0]].spans);
        for &index in origin.used.iter().filter(|&&index| index != origin.own[0]) {
            found.spans.extend_from_slice(&bindings[index].spans);
        }
        found.leaves = match &found.tree {
            Ok(tree) => tree.leaves().count(),
            Err(_) => found.spans.iter().map(|span| self.numbers_in(span)).sum(),
        };
        found.is_excerpt = self.script.has_other_text || origin.used.len() < self.written_bindings;
    }

    /// Fills the ledger of the chosen tree with what the rest of the program may mean for it.
    fn account(
        &self,
        found: &mut [Found],
        origins: &[Origin],
        index: usize,
        has_variables: bool,
        is_asked_for: bool,
    ) {
        let mut typos = Vec::new();
        for other in found.iter().filter(|other| other.is_mistyped) {
            typos.extend(other.tree.as_ref().err().and_then(Error::span));
        }
        let in_trees = origins.iter().flat_map(|origin| &origin.used);
        let account = Account {
            scope: self.scope,
            own: &origins[index].own,
            used: &origins[index].used,
            in_trees: &in_trees.copied().collect(),
            is_asked_for,
        };

        let chosen = &mut found[index];
        let Ok(tree) = &mut chosen.tree else {
            return;
        };
        let mut changes = Vec::new();
        if has_variables {
            let uses = self.script.uses(self.text);
            changes = account.changes(&uses);
            if let Some(call) = uses.search_for_min {
                let line = Location::new(self.text, call.clone()).line;
                tree.note(Notice::min_may_start(line, quotation(self.text, call)));
            }
            account.enter_unsure_changes(&uses.blocks, &mut chosen.ledger);
            account.enter_misread_parts(&uses.constructors, &mut chosen.ledger);
        }
        account.enter_other_variables(tree, &mut chosen.ledger);
        for typo in typos {
            chosen.ledger.enter(Unread::Mistyped, typo);
        }

        // A leaf that lacks its value most likely gets it from one of those statements.
        if !tree.has_every_value()
            && let Some(first) = changes.first()
        {
            let statement = quotation(self.text, first.clone());
            chosen.tree = Err(Error::built_when_run(statement).at(first.clone()));
        }
        for change in changes {
            chosen.ledger.enter(Unread::Change, change);
        }
    }

    fn numbers_of(&self, (found, origin): &Candidate) -> usize {
        if origin.is_put_off {
            return origin.size.numbers;
        }
        found.spans.iter().map(|span| self.numbers_in(span)).sum()
    }

    fn numbers_in(&self, span: &Range<usize>) -> usize {
        let words = self.text[span.clone()].split(|c: char| !c.is_alphanumeric() && c != '.');
        let numbers = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        numbers.count()
    }
}

fn is_added_to_itself(binding: &Binding) -> bool {
    let mut items = binding.literal.items.iter();
    binding.spans.len() > 1 && items.any(|item| item.text == binding.name)
}

/// `queue = [tree]` and `module.exports = { game }` hand a tree on, and add no level to it.
fn only_carries_a_tree(binding: &Binding) -> bool {
    let names_a_tree = |name: &str| treeness(name) > Treeness::None;
    let holds_one_tree = match &binding.literal.items[..] {
        [only] => binding.literal.is_list() && only.form == Form::Word && names_a_tree(only.text),
        _ => false,
    };
    let is_export = binding.name.ends_with("exports") && binding.literal.is_list();
    is_export || (holds_one_tree && !names_a_tree(&binding.name))
}

/// `worst = min(tree)` compares the tree's lists, and is no MIN node above them.
fn picks_a_list<'a>(scope: &Scope<'a>, binding: &Binding<'a>) -> bool {
    let call = &binding.literal;
    let [argument] = &call.items[..] else {
        return false;
    };
    if !compares(call) || argument.form != Form::Word {
        return false;
    }
    let mut items = scope.resolve(argument).items.iter();
    let holds_lists = items.any(|item| scope.resolve(item).is_list());
    holds_lists && treeness(&binding.name) == Treeness::None
}

fn may_be_tree<'a>(scope: &Scope<'a>, literal: &Literal<'a>) -> bool {
    match literal.form {
        Form::Word | Form::Quoted | Form::Computed => false,
        Form::List | Form::Tuple | Form::Map => {
            !literal.items.is_empty() || scope.bindings.len() == 1
        }
        Form::Call => {
            let only_holds_a_tree = wraps_variable(scope, literal) && !is_called_a_node(literal);
            builds_node(literal) && !only_holds_a_tree
        }
    }
}

/// `Solver(tree, 3)` and `GameTree(root)` hold a tree, and add no level to it.
fn wraps_variable<'a>(scope: &Scope<'a>, call: &Literal<'a>) -> bool {
    let holds_structure = |argument: &&Literal<'a>| !scope.resolve(argument).is_scalar();
    let mut structures = call.items.iter().filter(holds_structure);
    let Some(first) = structures.next() else {
        return false;
    };
    let is_plain_variable = first.is_scalar() && role_of(first).is_none();
    is_plain_variable && structures.next().is_none()
}

fn is_called_a_node(call: &Literal) -> bool {
    name_contains(call.text, &["node"]) || player_in(call.text).is_some()
}

/// Whether what was read from this literal is large enough to have been meant as a tree.
fn is_likely((found, origin): &Candidate, literal: &Literal, numbers: usize) -> bool {
    match &found.tree {
        Ok(tree) if tree.has_every_value() => tree.nodes.len() >= fewest_nodes(tree, literal),
        Err(error) if error.kind() == ErrorKind::Limit && !origin.is_put_off => true,
        _ if origin.size.has_cycle && (literal.is_list() || names_its_children(literal)) => true,
        _ => numbers >= FEWEST_NUMBERS,
    }
}

fn fewest_nodes(tree: &Tree, literal: &Literal) -> usize {
    if names_its_children(literal) {
        FEWEST_NODES_IF_PLAIN
    } else if tree.is_flat() && literal.form != Form::List {
        FEWEST_NODES_IF_FLAT
    } else {
        FEWEST_NODES
    }
}

/// Whether a node has members such as `children`, or was given some by `add_child`.
fn names_its_children(node: &Literal) -> bool {
    let is_child = |member: &Literal| match role_of(member) {
        Some(Role::Children) => true,
        Some(Role::Child(_)) => node.form == Form::Call && !member.looks_like_number(),
        _ => false,
    };
    node.items.iter().any(is_child)
}
