//! Guessing what went wrong, by finding another search whose log this is.

use strum::VariantArray;

use super::expected::{self, Expected, Tolerance};
use super::reorder;
use crate::check::log::read::Line;
use crate::choice::Choice;
use crate::error::Result;
use crate::game::Tree;
use crate::lang::Lang;
use crate::scene::{Stage, View};
use crate::search::{Algorithm, Fail, Order, Search, SearchOptions, Ties};
use crate::trace::Event;
use crate::value::Value;

/// Other searches that the log might be the log of.
pub(crate) struct Suspects<'a> {
    pub search: &'a Search,
    pub tree: &'a Tree,
    pub view: &'a View,
    pub log: &'a str,
    pub printed: &'a [Line<'a>],
    pub tolerance: Tolerance<'a>,
}

impl Suspects<'_> {
    fn lines(&self, search: Result<Search>) -> Option<Vec<Expected>> {
        Some(expected::expected(
            &Stage::new(&search.ok()?, self.view, &|_| {}).ok()?,
        ))
    }

    fn is_exactly(&self, lines: &[Expected], tolerance: Tolerance) -> bool {
        tolerance.first_difference(self.printed, lines).is_none()
    }

    /// Programs with a separate DECISION function often print nothing for the root.
    fn fits(&self, lines: Option<Vec<Expected>>, tolerance: Tolerance) -> bool {
        lines.is_some_and(|lines| {
            self.is_exactly(&lines, tolerance)
                || self.is_exactly(&lines[1..lines.len() - 1], tolerance)
        })
    }

    fn fits_options(&self, options: SearchOptions) -> bool {
        self.fits(
            self.lines(self.search.again(options, &|_| {})),
            self.tolerance,
        )
    }

    pub fn diagnose(&self, expected: &[Expected], lang: Lang) -> Option<String> {
        let options = self.search.options;
        if self.is_exactly(&expected[1..expected.len() - 1], self.tolerance) {
            return Some(lang.fault_root_not_logged());
        }
        let is_leaf = |line: &Expected| self.search.trace().event(line.step).0 == Event::LeafRead;
        let inner: Vec<Expected> = expected
            .iter()
            .filter(|line| !is_leaf(line))
            .cloned()
            .collect();
        if self.is_exactly(&inner, self.tolerance) {
            return Some(lang.fault_leaves_not_logged());
        }
        // A log that stops short of the end tells nothing more.
        if self.tolerance.first_difference(self.printed, expected) == Some(self.printed.len()) {
            return None;
        }
        let unpruned = options.algorithm.with_cuts(false);
        let is_unpruned = options.algorithm.about().can_cut
            && self.fits_options(SearchOptions {
                algorithm: unpruned,
                ..options
            });
        let is_swapped = || self.fits(self.lines(self.swapped()), self.tolerance);
        let findings = [
            is_unpruned.then(|| lang.fault_no_pruning(unpruned.name())),
            self.fits(self.without_root_window(expected), self.tolerance)
                .then(|| lang.fault_root_window()),
            self.wrong_depth(lang),
            is_swapped().then(|| lang.fault_swapped()),
            self.other_convention()
                .map(|flags| lang.fault_convention(flags)),
        ];
        // On a small tree several faults can print the same log, and then all are worth a look.
        let findings: Vec<String> = findings.into_iter().flatten().collect();
        if findings.is_empty() {
            return self
                .is_right_in_its_own_order()
                .then(|| lang.fault_other_order());
        }
        Some(findings.join("\n"))
    }

    fn is_right_in_its_own_order(&self) -> bool {
        let options = SearchOptions {
            order: Order::Given,
            ..self.search.options
        };
        reorder::as_logged(self.tree, self.log, options, self.tolerance)
            .into_iter()
            .any(|tree| {
                self.lines(Search::run(tree, &options))
                    .is_some_and(|lines| self.is_exactly(&lines, self.tolerance))
            })
    }

    /// The fewest flags under which the log is exactly right.
    fn other_convention(&self) -> Option<String> {
        let own = self.search.options;
        let mut candidates = Vec::new();
        for &algorithm in Algorithm::VARIANTS
            .iter()
            .filter(|&&other| other != own.algorithm.with_cuts(false) || other == own.algorithm)
        {
            for &order in Order::VARIANTS {
                for (&ties, &fail) in Ties::VARIANTS
                    .iter()
                    .flat_map(|ties| Fail::VARIANTS.iter().map(move |fail| (ties, fail)))
                {
                    let flags = [
                        (algorithm != own.algorithm).then(|| format!("-a {}", algorithm.name())),
                        (ties != own.ties).then(|| format!("--ties {}", ties.name())),
                        (fail != own.fail).then(|| format!("--fail {}", fail.name())),
                        (order != own.order).then(|| format!("--order {}", order.name())),
                    ];
                    let flags: Vec<String> = flags.into_iter().flatten().collect();
                    candidates.push((
                        flags,
                        SearchOptions {
                            algorithm,
                            order,
                            ties,
                            fail,
                            ..own
                        },
                    ));
                }
            }
        }
        candidates.sort_by_key(|(flags, _)| flags.len());
        let fits = |options: SearchOptions| {
            self.lines(self.search.again(options, &|_| {}))
                .is_some_and(|lines| self.is_exactly(&lines, self.tolerance))
        };
        candidates
            .into_iter()
            .skip(1)
            .find(|&(_, options)| fits(options))
            .map(|(flags, _)| flags.join(" "))
    }

    fn swapped(&self) -> Result<Search> {
        let mut tree = self.tree.clone();
        tree.nodes
            .iter_mut()
            .for_each(|node| node.player = node.player.opponent());
        Search::run(tree, &self.search.options)
    }

    /// The log of a search whose root hands every move the full window.
    fn without_root_window(&self, expected: &[Expected]) -> Option<Vec<Expected>> {
        let (own, trace) = (self.search.options, self.search.trace());
        let options = SearchOptions {
            depth: own.depth.map(|depth| depth.saturating_sub(1)),
            ..own
        };
        let children: Vec<u32> = self.tree.children(0).collect();
        if !self.search.can_cut() {
            return None;
        }
        let mut lines = vec![expected.first()?.clone()];
        for call in trace.children(trace.root()) {
            let child = children[trace.move_index(call)];
            let mut below = self.lines(
                reorder::copy(self.tree, child, &|node| self.tree.children(node).collect())
                    .and_then(|tree| Search::run(tree, &options)),
            )?;
            let names = &expected
                .iter()
                .find(|line| line.step == trace.call(call).called_at)?
                .names;
            let last = below.len() - 1;
            (below[0].names, below[last].names) = (names.clone(), names.clone());
            lines.extend(below);
        }
        lines.extend(expected.last().cloned());
        Some(lines)
    }

    fn wrong_depth(&self, lang: Lang) -> Option<String> {
        let (own, trace) = (self.search.options, self.search.trace());
        let height = || {
            trace
                .graph()
                .node_indices()
                .map(|call| trace.path(call).len() as u32 - 1)
                .max()
                .unwrap_or(0)
        };
        let depth = own.depth.unwrap_or_else(height);
        // A program that stops where there is no estimate makes some value up, so only its calls can be compared.
        let mut filled = self.tree.clone();
        filled
            .nodes
            .iter_mut()
            .for_each(|node| node.value = node.value.or(Some(Value::ZERO)));
        let fits = |&other: &u32| {
            let options = SearchOptions {
                depth: Some(other),
                ..own
            };
            let made_up = |options: SearchOptions| {
                self.fits(
                    self.lines(Search::run(filled.clone(), &options)),
                    Tolerance {
                        ignores_numbers: true,
                        ..self.tolerance
                    },
                )
            };
            match self.search.again(options, &|_| {}) {
                Ok(_) => self.fits_options(options),
                Err(_) => {
                    made_up(options)
                        || made_up(SearchOptions {
                            algorithm: own.algorithm.with_cuts(false),
                            ..options
                        })
                }
            }
        };
        let other = depth
            .checked_sub(1)
            .into_iter()
            .chain(own.depth.and(depth.checked_add(1)))
            .find(fits)?;
        Some(lang.fault_depth(other, depth))
    }
}
