//! Guessing what went wrong, by finding another search whose log this is.

use strum::VariantArray;

use super::expected::{Expected, Tolerance, expected_lines};
use super::reorder::{self, ROOT};
use crate::check::flags::ChangedFlags;
use crate::check::log::read::Line;
use crate::choice::Choice;
use crate::error::Result;
use crate::game::Tree;
use crate::lang::Lang;
use crate::scene::{Stage, View};
use crate::search::{Algorithm, Fail, Order, Search, SearchOptions, Ties};
use crate::trace::Event;
use crate::value::Value;

/// Tries the searches that a student may have written in place of the reference one.
#[derive(Clone, Copy)]
pub(super) struct Suspects<'a> {
    /// The reference search.
    pub search: &'a Search,
    pub tree: &'a Tree,
    pub view: &'a View,
    pub log: &'a str,
    pub printed: &'a [Line<'a>],
    pub tolerance: Tolerance<'a>,
}

impl Suspects<'_> {
    /// Says why the log may differ from the `expected` one, if some other search explains it.
    pub fn diagnose(&self, expected: &[Expected], lang: Lang) -> Option<String> {
        if self.is_exactly(without_root(expected)) {
            return Some(lang.fault_root_not_logged());
        }
        if self.is_exactly(&self.without_leaves(expected)) {
            return Some(lang.fault_leaves_not_logged());
        }
        // A log that stops short of the end tells nothing more.
        if self.tolerance.first_difference(self.printed, expected) == Some(self.printed.len()) {
            return None;
        }

        let faults = self.likely_faults(expected, lang);
        if !faults.is_empty() {
            return Some(faults.join("\n"));
        }
        if self.is_right_in_its_own_order() {
            return Some(lang.fault_other_order());
        }
        None
    }

    /// On a small tree several faults can print the same log, and then all are worth a look.
    fn likely_faults(&self, expected: &[Expected], lang: Lang) -> Vec<String> {
        let options = self.search.options;
        let mut faults = Vec::new();

        let unpruned = without_cuts(options);
        if options.algorithm.about().can_cut && self.fits_search(self.again(unpruned)) {
            faults.push(lang.fault_no_pruning(unpruned.algorithm.name()));
        }
        if let Some(lines) = self.without_root_window(expected)
            && self.fits(&lines)
        {
            faults.push(lang.fault_root_window());
        }
        faults.extend(self.wrong_depth(lang));
        if self.fits_search(self.with_players_swapped()) {
            faults.push(lang.fault_swapped());
        }
        if let Some(flags) = self.other_convention() {
            faults.push(lang.fault_convention(flags));
        }
        faults
    }

    fn again(&self, options: SearchOptions) -> Result<Search> {
        self.search.again(options, &|_| {})
    }

    /// The log of a search, or `None` if it could not be run.
    fn lines_of(&self, search: Result<Search>) -> Option<Vec<Expected>> {
        let search = search.ok()?;
        let stage = Stage::new(&search, self.view, &|_| {}).ok()?;
        Some(expected_lines(&stage))
    }

    fn is_exactly(&self, lines: &[Expected]) -> bool {
        self.tolerance
            .first_difference(self.printed, lines)
            .is_none()
    }

    fn is_exactly_search(&self, search: Result<Search>) -> bool {
        self.lines_of(search)
            .is_some_and(|lines| self.is_exactly(&lines))
    }

    /// Whether the log is these lines, with or without the root's. Programs with a separate
    /// DECISION function often print nothing for the root.
    fn fits(&self, lines: &[Expected]) -> bool {
        self.is_exactly(lines) || self.is_exactly(without_root(lines))
    }

    fn fits_search(&self, search: Result<Search>) -> bool {
        self.lines_of(search).is_some_and(|lines| self.fits(&lines))
    }

    fn without_leaves(&self, lines: &[Expected]) -> Vec<Expected> {
        let mut inner = Vec::new();
        for line in lines {
            let (event, _) = self.search.trace().event(line.step);
            if event != Event::LeafRead {
                inner.push(line.clone());
            }
        }
        inner
    }

    fn is_right_in_its_own_order(&self) -> bool {
        let options = SearchOptions {
            order: Order::Given,
            ..self.search.options
        };
        let trees = reorder::as_logged(self.tree, self.log, options, self.tolerance);
        trees
            .into_iter()
            .any(|tree| self.is_exactly_search(Search::run(tree, &options)))
    }

    /// The fewest flags under which the log is exactly right.
    fn other_convention(&self) -> Option<String> {
        let own = self.search.options;
        let mut candidates = conventions(own);
        candidates.sort_by_cached_key(|&other| changed_flags(own, other).count());
        for other in candidates {
            let flags = changed_flags(own, other);
            if flags.count() > 0 && self.is_exactly_search(self.again(other)) {
                return Some(flags.text());
            }
        }
        None
    }

    fn with_players_swapped(&self) -> Result<Search> {
        let mut tree = self.tree.clone();
        for node in &mut tree.nodes {
            node.player = node.player.opponent();
        }
        Search::run(tree, &self.search.options)
    }

    /// The log of a search whose root hands every move the full window.
    fn without_root_window(&self, expected: &[Expected]) -> Option<Vec<Expected>> {
        if !self.search.can_cut() {
            return None;
        }
        let trace = self.search.trace();
        let children: Vec<u32> = self.tree.children(ROOT).collect();
        let mut options = self.search.options;
        options.depth = options.depth.map(|depth| depth.saturating_sub(1));

        let mut lines = vec![expected.first()?.clone()];
        for call in trace.children(trace.root()) {
            let child = children[trace.move_index(call)];
            let subtree = reorder::subtree(self.tree, child).ok()?;
            let mut below = self.lines_of(Search::run(subtree, &options))?;

            // As a root, the child has lost its move's label, by which the log may name it.
            let called_at = trace.call(call).called_at;
            let original = expected.iter().find(|line| line.step == called_at)?;
            below.first_mut()?.own_names = original.own_names.clone();
            below.last_mut()?.own_names = original.own_names.clone();
            lines.extend(below);
        }
        lines.extend(expected.last().cloned());
        Some(lines)
    }

    /// Says so if the log is that of a search one level shallower, or one level deeper.
    fn wrong_depth(&self, lang: Lang) -> Option<String> {
        let limit = self.search.options.depth;
        let depth = limit.unwrap_or_else(|| self.depth_reached());
        if let Some(shallower) = depth.checked_sub(1)
            && self.fits_depth(shallower)
        {
            return Some(lang.fault_depth(shallower, depth));
        }

        // Nothing goes deeper than a search that has no limit.
        let deeper = limit?.checked_add(1)?;
        self.fits_depth(deeper)
            .then(|| lang.fault_depth(deeper, depth))
    }

    fn depth_reached(&self) -> u32 {
        let trace = self.search.trace();
        let calls = trace.graph().node_indices();
        let depths = calls.map(|call| trace.path(call).len() as u32 - 1);
        depths.max().unwrap_or(0)
    }

    fn fits_depth(&self, depth: u32) -> bool {
        let options = SearchOptions {
            depth: Some(depth),
            ..self.search.options
        };
        let search = self.again(options);
        if search.is_ok() {
            return self.fits_search(search);
        }

        // A program that stops where there is no estimate makes some value up, so only its calls
        // can be compared.
        let mut filled = self.tree.clone();
        for node in &mut filled.nodes {
            node.value.get_or_insert(Value::ZERO);
        }
        let mut lenient = *self;
        lenient.tolerance.ignores_numbers = true;
        lenient.fits_search(Search::run(filled.clone(), &options))
            || lenient.fits_search(Search::run(filled, &without_cuts(options)))
    }
}

/// The root's call is a log's first line, and its return is the last.
fn without_root(lines: &[Expected]) -> &[Expected] {
    &lines[1..lines.len() - 1]
}

fn without_cuts(options: SearchOptions) -> SearchOptions {
    SearchOptions {
        algorithm: options.algorithm.with_cuts(false),
        ..options
    }
}

/// Every convention that a right program might follow.
fn conventions(own: SearchOptions) -> Vec<SearchOptions> {
    let mut conventions = Vec::new();
    for &algorithm in Algorithm::VARIANTS {
        // Leaving out the cuts is a fault, and not a convention.
        if algorithm != own.algorithm && algorithm == own.algorithm.with_cuts(false) {
            continue;
        }
        for &order in Order::VARIANTS {
            for &ties in Ties::VARIANTS {
                for &fail in Fail::VARIANTS {
                    conventions.push(SearchOptions {
                        algorithm,
                        order,
                        ties,
                        fail,
                        ..own
                    });
                }
            }
        }
    }
    conventions
}

fn changed_flags(own: SearchOptions, other: SearchOptions) -> ChangedFlags {
    let mut flags = ChangedFlags::default();
    flags.compare("-a", own.algorithm, other.algorithm);
    flags.compare("--ties", own.ties, other.ties);
    flags.compare("--fail", own.fail, other.fail);
    flags.compare("--order", own.order, other.order);
    flags
}
