//! Finding the leaves that vary, and solving a tree for all their values.

use super::cases::{self, Case, Cases, Worth};
use super::numbers::Numbers;
use super::sweep::{Missing, sweep};
use super::variable::Variable;
use crate::choice::{Choice, closest};
use crate::error::{Error, ErrorKind, Result, errors};
use crate::game::{Player, Tree};
use crate::lang::{Lang, Translated, brief, phrases};
use crate::search::{Algorithm, SearchOptions};
use crate::value::Value;

errors! {
    Options:
    cannot_vary_with(flag)
        = "--vary follows one minimax or alpha-beta in a fixed order, so it does not go with {flag}"
        | "--vary suit un seul minimax ou alpha-bêta dans un ordre fixe : il ne s’emploie pas \
           avec {flag}",
        hint
        = "leave one of the two out"
        | "retirez l’une des deux options";
    nothing_to_vary(bounds)
        = "no number lies within --bounds {bounds}, so there is nothing to vary"
        | "aucun nombre ne respecte --bounds {bounds} : il n’y a rien à faire varier";
}

errors! {
    Search:
    no_leaf_to_vary(name)
        = "no leaf is named `{name}`, so --vary has nothing to vary"
        | "aucune feuille ne s’appelle `{name}` : --vary n’a rien à faire varier",
        hint
        = "name the leaf in the tree, as in [[3, 12], [5, x=?]], and give --vary x"
        | "nommez la feuille dans l’arbre, comme dans [[3, 12], [5, x=?]], et donnez --vary x";
    leaf_to_vary_is_misspelt(name, meant)
        = "no leaf is named `{name}`, so --vary has nothing to vary"
        | "aucune feuille ne s’appelle `{name}` : --vary n’a rien à faire varier",
        hint
        = "there is a leaf named `{meant}`"
        | "une feuille s’appelle `{meant}`";
    varied_node_is_no_leaf(name)
        = "`{name}` has children, and --vary takes only a leaf"
        | "`{name}` a des enfants, or --vary n’accepte qu’une feuille",
        hint
        = "a name that comes first in a list names the list; for a leaf, write `{name}=?`"
        | "un nom en tête d’une liste nomme la liste ; pour une feuille, écrivez `{name}=?`";
    varying_chance(node)
        = "--vary takes no chance nodes, but `{node}` is one"
        | "--vary n’accepte pas les nœuds de hasard, or `{node}` en est un",
        hint
        = "give the leaf a value, and leave --vary out"
        | "donnez une valeur à la feuille, et retirez --vary";
}

phrases! {
    unknown_is_read_when(leaf, range)
        = "for {range}, the search reads the leaf `{leaf}`, whose value is unknown"
        | "pour {range}, la recherche lit la feuille `{leaf}`, dont la valeur est inconnue";
    only_one_varies()
        = "give it a value: only the leaf that --vary names can vary"
        | "donnez-lui une valeur : seule la feuille que nomme --vary peut varier";
}

impl Variable {
    /// Solves the tree for every value of the leaf, and then writes one value into it.
    ///
    /// It is `None` for a tree that was read without `--vary`.
    pub(in crate::search) fn solve(
        tree: &mut Tree,
        options: SearchOptions,
    ) -> Result<Option<Self>> {
        let Some(asked) = tree.reading.vary.clone() else {
            return Ok(None);
        };
        check_options(options)?;
        let leaves = find_leaves(tree, &asked.name)?;
        let cases = solve_cases(tree, &leaves, &asked.name, options)?;

        let given = asked.value.or(written_value(tree, &leaves));
        let value = given.unwrap_or_else(|| telling_example(&cases));
        for &leaf in &leaves {
            tree.node_mut(leaf).value = Some(value);
            tree.node_mut(leaf).is_unknown = false;
        }
        Ok(Some(Self {
            name: asked.name,
            leaves,
            value,
            cases,
            is_example: given.is_none(),
        }))
    }
}

fn check_options(options: SearchOptions) -> Result<()> {
    options.check()?;
    if matches!(options.algorithm, Algorithm::Mcts | Algorithm::MaxN) {
        let flag = format!("-a {}", options.algorithm.name());
        return Err(Error::cannot_vary_with(flag));
    }
    match options.beyond_one_fixed_descent() {
        Some(flag) => Err(Error::cannot_vary_with(flag)),
        None => Ok(()),
    }
}

fn find_leaves(tree: &Tree, name: &str) -> Result<Vec<u32>> {
    let mut leaves = Vec::new();
    for node in tree.ids() {
        let is_leaf = tree.is_leaf(node);
        if !is_leaf && tree.node(node).player == Player::Chance {
            return Err(Error::varying_chance(tree.describe(node)).at(tree.span(node)));
        }
        if tree.given_name(node) != Some(name) {
            continue;
        }
        if !is_leaf {
            return Err(Error::varied_node_is_no_leaf(brief(name)).at(tree.span(node)));
        }
        leaves.push(node);
    }
    if leaves.is_empty() {
        // A leaf without a name goes by its move, as in `x: ?`.
        let goes_by_it =
            |&leaf: &u32| tree.given_name(leaf).is_none() && tree.given_move(leaf) == Some(name);
        leaves.extend(tree.leaves().filter(goes_by_it));
    }
    if !leaves.is_empty() {
        return Ok(leaves);
    }

    let names: Vec<&str> = tree
        .leaves()
        .filter_map(|leaf| tree.given_name(leaf))
        .collect();
    Err(match closest(name, &names) {
        Some(meant) => Error::leaf_to_vary_is_misspelt(brief(name), brief(meant)),
        None => Error::no_leaf_to_vary(brief(name)),
    })
}

fn solve_cases(tree: &Tree, leaves: &[u32], name: &str, options: SearchOptions) -> Result<Cases> {
    let conventions = options.conventions(None);
    let domain = cases::domain(conventions.utility_range());
    if let Some(bounds) = options.bounds
        && domain.is_empty()
    {
        return Err(Error::nothing_to_vary(bounds));
    }
    if let Some(bounds) = options.bounds {
        bounds.check_tree(tree, &|level| options.may_stop_at(level))?;
    }

    let can_cut = options.algorithm.about().can_cut;
    let all_numbers = Numbers::of(domain.clone());
    match sweep(tree, leaves, conventions, can_cut, &all_numbers) {
        Ok(swept) => Ok(Cases::new(swept, domain)),
        Err(missing) => Err(explain(&missing, tree, name).at(tree.span(missing.node))),
    }
}

fn explain(missing: &Missing, tree: &Tree, name: &str) -> Error {
    let node = tree.describe(missing.node);
    if !tree.is_leaf(missing.node) {
        return Error::no_estimate(node, missing.depth);
    }
    let range = &missing.when.ranges()[0];
    let range_text = |lang: Lang| cases::range_text(range, &brief(name), lang);
    Error::new(
        ErrorKind::Search,
        Translated::new(&|lang| lang.unknown_is_read_when(&node, range_text(lang))),
        Some(Translated::new(&|lang| lang.only_one_varies())),
    )
}

/// The value that the tree gives the leaves, if it gives them all the same.
fn written_value(tree: &Tree, leaves: &[u32]) -> Option<Value> {
    let first = tree.node(leaves[0]).value?;
    let is_same = |&leaf: &u32| tree.node(leaf).value == Some(first);
    leaves.iter().all(is_same).then_some(first)
}

/// A value that shows what the leaf can do: one that reaches the root, or else prunes the most.
fn telling_example(cases: &Cases) -> Value {
    let with_example = cases.all.iter().filter(|case| case.example().is_some());
    let best = with_example.min_by_key(|case| (case.worth != Worth::Variable, case.leaves));
    best.and_then(Case::example).unwrap_or(Value::ZERO)
}
