//! Comparing a student's log with the reference search, and guessing what went wrong.

use strum::VariantArray;

use super::log::{self, Expected, Printed, Tolerance};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::lang::{Lang, brief, printable};
use crate::notation::{Builder, NodeLabel, settle};
use crate::scene::narrate::Narrator;
use crate::scene::{Stage, View};
use crate::search::{Algorithm, Fail, Order, Search, SearchOptions, Ties};
use crate::trace::Event;
use crate::value::Value;

pub(crate) struct Verdict {
    /// The step of the first difference; `None` if the log agrees.
    pub step: Option<u32>,
    /// Lines to show.
    pub report: Vec<String>,
}

pub(crate) fn check(search: &Search, tree: &Tree, log: &str, view: &View) -> Result<Verdict> {
    let (lang, printed) = (view.lang, log::read(log));
    if printed.is_empty() {
        return Err(Error::empty_log());
    }
    let view = View { max_nodes: None, step: None, ..view.clone() };
    let stage = Stage::new(search, &view, &|_| {})?;
    let expected = log::expected(&stage);
    let finite = tree.nodes.iter().filter_map(|node| node.value).filter(|value| value.is_finite());
    let names = tree.ids().flat_map(|node| [tree.given_name(node), tree.given_move(node)]).flatten();
    let names_in_use = &names.filter(|name| Value::parse(name).is_err()).collect();
    let tolerance = Tolerance {
        names_in_use,
        infinity_above: finite.map(|value| value.to_f64().abs()).fold(98.0, f64::max),
        ignores_numbers: false,
    };
    let Some(index) = first_difference(&printed, &expected, tolerance) else {
        return Ok(Verdict { step: None, report: vec![lang.log_agrees(lang.calls(stage.trace.stats().calls))] });
    };
    let (found, wanted) = (printed.get(index), expected.get(index));
    let step = wanted.map_or(stage.trace.last_step(), |wanted| deciding_step(&stage, wanted, found));
    let mut report = vec![
        found.map_or_else(|| lang.log_ends_early(), |found| lang.log_differs_at(found.line)),
        lang.log_found(found.map_or_else(|| lang.log_nothing(), |found| brief(&printable(found.text)))),
        lang.log_expected(wanted.map_or_else(|| lang.log_nothing(), Expected::text)),
        lang.log_why(step, why(&stage, step, wanted)),
    ];
    let suspects = Suspects { search, tree, view: &view, printed: &printed, tolerance };
    report.extend(suspects.diagnose(&expected, lang));
    Ok(Verdict { step: Some(step), report })
}

fn first_difference(printed: &[Printed], expected: &[Expected], tolerance: Tolerance) -> Option<usize> {
    let agreeing =
        printed.iter().zip(expected).take_while(|(printed, expected)| printed.agrees(expected, tolerance)).count();
    (agreeing < printed.len().max(expected.len())).then_some(agreeing)
}

/// A log that goes on where the search returns has missed the cut just before.
fn deciding_step(stage: &Stage, wanted: &Expected, found: Option<&Printed>) -> u32 {
    let follows_cut = !wanted.is_call && wanted.step > 1 && stage.trace.event(wanted.step - 1).0 == Event::Cut;
    wanted.step - u32::from(follows_cut && found.is_some_and(|found| found.is_call))
}

fn why(stage: &Stage, step: u32, wanted: Option<&Expected>) -> String {
    let (lang, trace, mut narrator) = (stage.view.lang, stage.trace, Narrator::new(stage));
    let call = trace.event(step).1;
    let (Some(caller), Some(Expected { is_call: true, .. })) = (trace.parent(call), wanted) else {
        return narrator.tell(step).sentence();
    };
    let (parent, child) = (narrator.node(caller).name, narrator.node(call).name);
    match narrator.window_before(call) {
        None => lang.next_move_is(parent, child),
        Some(variables) => lang.next_move_with_window(parent, variables, child),
    }
}

/// Other searches that the log might be the log of.
struct Suspects<'a> {
    search: &'a Search,
    tree: &'a Tree,
    view: &'a View,
    printed: &'a [Printed<'a>],
    tolerance: Tolerance<'a>,
}

impl Suspects<'_> {
    fn lines(&self, search: Result<Search>) -> Option<Vec<Expected>> {
        Some(log::expected(&Stage::new(&search.ok()?, self.view, &|_| {}).ok()?))
    }

    fn is_exactly(&self, lines: &[Expected], tolerance: Tolerance) -> bool {
        first_difference(self.printed, lines, tolerance).is_none()
    }

    /// Programs with a separate DECISION function often print nothing for the root.
    fn fits(&self, lines: Option<Vec<Expected>>, tolerance: Tolerance) -> bool {
        lines.is_some_and(|lines| {
            self.is_exactly(&lines, tolerance) || self.is_exactly(&lines[1..lines.len() - 1], tolerance)
        })
    }

    fn fits_options(&self, options: SearchOptions) -> bool {
        self.fits(self.lines(self.search.again(options, &|_| {})), self.tolerance)
    }

    fn diagnose(&self, expected: &[Expected], lang: Lang) -> Option<String> {
        let options = self.search.options;
        if self.is_exactly(&expected[1..expected.len() - 1], self.tolerance) {
            return Some(lang.fault_root_not_logged());
        }
        let is_leaf = |line: &Expected| self.search.trace().event(line.step).0 == Event::LeafRead;
        let inner: Vec<Expected> = expected.iter().filter(|line| !is_leaf(line)).cloned().collect();
        if self.is_exactly(&inner, self.tolerance) {
            return Some(lang.fault_leaves_not_logged());
        }
        // A log that stops short of the end tells nothing more.
        if first_difference(self.printed, expected, self.tolerance) == Some(self.printed.len()) {
            return None;
        }
        let unpruned = options.algorithm.with_cuts(false);
        let is_unpruned =
            options.algorithm.about().can_cut && self.fits_options(SearchOptions { algorithm: unpruned, ..options });
        let is_swapped = || self.fits(self.lines(self.swapped()), self.tolerance);
        let findings = [
            is_unpruned.then(|| lang.fault_no_pruning(unpruned.name())),
            self.fits(self.without_root_window(expected), self.tolerance).then(|| lang.fault_root_window()),
            self.wrong_depth(lang),
            is_swapped().then(|| lang.fault_swapped()),
            self.other_convention().map(|flags| lang.fault_convention(flags)),
        ];
        // On a small tree several faults can print the same log, and then all are worth a look.
        let findings: Vec<String> = findings.into_iter().flatten().collect();
        (!findings.is_empty()).then(|| findings.join("\n"))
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
                for (&ties, &fail) in
                    Ties::VARIANTS.iter().flat_map(|ties| Fail::VARIANTS.iter().map(move |fail| (ties, fail)))
                {
                    let flags = [
                        (algorithm != own.algorithm).then(|| format!("-a {}", algorithm.name())),
                        (ties != own.ties).then(|| format!("--ties {}", ties.name())),
                        (fail != own.fail).then(|| format!("--fail {}", fail.name())),
                        (order != own.order).then(|| format!("--order {}", order.name())),
                    ];
                    let flags: Vec<String> = flags.into_iter().flatten().collect();
                    candidates.push((flags, SearchOptions { algorithm, order, ties, fail, ..own }));
                }
            }
        }
        candidates.sort_by_key(|(flags, _)| flags.len());
        let fits = |options: SearchOptions| {
            self.lines(self.search.again(options, &|_| {})).is_some_and(|lines| self.is_exactly(&lines, self.tolerance))
        };
        candidates.into_iter().skip(1).find(|&(_, options)| fits(options)).map(|(flags, _)| flags.join(" "))
    }

    fn swapped(&self) -> Result<Search> {
        let mut tree = self.tree.clone();
        tree.nodes.iter_mut().for_each(|node| node.player = node.player.opponent());
        Search::run(tree, &self.search.options)
    }

    /// The log of a search whose root hands every move the full window.
    fn without_root_window(&self, expected: &[Expected]) -> Option<Vec<Expected>> {
        let (own, trace) = (self.search.options, self.search.trace());
        let options = SearchOptions { depth: own.depth.map(|depth| depth.saturating_sub(1)), ..own };
        let children: Vec<u32> = self.tree.children(0).collect();
        if !self.search.can_cut() {
            return None;
        }
        let mut lines = vec![expected.first()?.clone()];
        for call in trace.children(trace.root()) {
            let child = children[trace.move_index(call)];
            let mut below = self.lines(subtree(self.tree, child).and_then(|tree| Search::run(tree, &options)))?;
            let names = &expected.iter().find(|line| line.step == trace.call(call).called_at)?.names;
            let last = below.len() - 1;
            (below[0].names, below[last].names) = (names.clone(), names.clone());
            lines.extend(below);
        }
        lines.extend(expected.last().cloned());
        Some(lines)
    }

    fn wrong_depth(&self, lang: Lang) -> Option<String> {
        let (own, trace) = (self.search.options, self.search.trace());
        let height = || trace.graph().node_indices().map(|call| trace.path(call).len() as u32 - 1).max().unwrap_or(0);
        let depth = own.depth.unwrap_or_else(height);
        // A program that stops where there is no estimate makes some value up, so only its calls can be compared.
        let mut filled = self.tree.clone();
        filled.nodes.iter_mut().for_each(|node| node.value = node.value.or(Some(Value::ZERO)));
        let fits = |&other: &u32| {
            let options = SearchOptions { depth: Some(other), ..own };
            let made_up = |options: SearchOptions| {
                self.fits(
                    self.lines(Search::run(filled.clone(), &options)),
                    Tolerance { ignores_numbers: true, ..self.tolerance },
                )
            };
            match self.search.again(options, &|_| {}) {
                Ok(_) => self.fits_options(options),
                Err(_) => {
                    made_up(options) || made_up(SearchOptions { algorithm: own.algorithm.with_cuts(false), ..options })
                }
            }
        };
        let other = depth.checked_sub(1).into_iter().chain(own.depth.and(depth.checked_add(1))).find(fits)?;
        Some(lang.fault_depth(other, depth))
    }
}

fn subtree(tree: &Tree, top: u32) -> Result<Tree> {
    fn copy(tree: &Tree, node: u32, is_top: bool, builder: &mut Builder) -> Result<()> {
        let mut label = NodeLabel { player: Some::<Player>(tree.node(node).player), ..NodeLabel::of(tree, node) };
        if is_top {
            (label.move_label, label.probability) = (None, None);
        }
        builder.open_labelled(0, &label)?;
        tree.children(node).try_for_each(|child| copy(tree, child, false, builder))?;
        builder.close();
        Ok(())
    }
    let mut builder = Builder::default();
    copy(tree, top, true, &mut builder)?;
    settle(builder.finish(), None)
}
