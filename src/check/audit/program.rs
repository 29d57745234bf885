//! A log to a search, with what its reader should know.

use petgraph::graph::NodeIndex;
use strum::VariantArray;

use super::judge::{Audit, Rules};
use super::lesson::Telling;
use super::record::record;
use crate::check::log::calls::{Logged, nest};
use crate::check::log::read::read;
use crate::choice::Choice;
use crate::error::Result;
use crate::game::Player;
use crate::lang::{Lang, Notices, Translated};
use crate::search::foreign::{CallResult, Fault, Foreign};
use crate::search::lessons::lesson::{Context, Lesson, Names};
use crate::search::{Algorithm, Fail, Order, Search, SearchOptions, Ties};

/// The algorithms that a log can be held to, by whether they negate.
const FAMILIES: [Algorithm; 2] = [Algorithm::Minimax, Algorithm::Negamax];

struct Program {
    audit: Audit,
    rules: Rules,
    faults: Vec<Fault>,
    notices: Vec<Translated>,
}

/// The search that a log shows. One that has windows is held to alpha-beta, whatever the options say.
pub(crate) fn search(log: &str, root: Option<Player>, options: SearchOptions) -> Result<Search> {
    options.check_gradable()?;
    let read = read(log)?;
    let searches = nest(&read.lines).map_err(|error| error.within(log))?;
    let rules = Rules {
        root: root.unwrap_or(Player::Max),
        negates: options.algorithm.with_cuts(false) == Algorithm::Negamax,
        prunes: options.algorithm.about().can_cut || searches.roots.iter().any(Logged::has_windows),
        ties: options.ties,
        fail: (!read.is_mixed).then_some(options.fail),
    };
    let count = searches.roots.len();
    let has_fault = |root: &Logged| count > 1 && !Audit::of(root, rules).is_clean();
    let is_unfinished = |root: &Logged| root.answer.is_none();
    let chosen = searches
        .roots
        .iter()
        .position(|root| has_fault(root) || is_unfinished(root))
        .unwrap_or(0);
    let top = &searches.roots[chosen];
    let audit = Audit::of(top, rules);
    let (tree, trace) = record(top, &audit.findings).map_err(|error| error.within(log))?;

    let mut faults = Vec::new();
    for (call, finding) in trace.graph().node_indices().zip(&audit.findings) {
        faults.extend(finding.flaws.iter().map(|flaw| {
            let step = if flaw.is_at_return() {
                trace.call(call).returned_at
            } else {
                trace.call(call).called_at
            };
            Fault {
                call,
                step,
                kind: flaw.kind(),
            }
        }));
    }
    faults.sort_by_key(|fault| fault.step);

    let mut notices = Vec::new();
    let mut tell = |applies: bool, phrase: &dyn Fn(Lang) -> String| {
        notices.extend(applies.then(|| Translated::new(phrase)))
    };
    tell(count > 1, &|lang| {
        lang.audit_several_searches(count, chosen + 1)
    });
    tell(top.said.is_none(), &|lang| {
        lang.audit_root_added(top.children.len())
    });
    tell(audit.root_wastes_window, &Lang::audit_root_wastes_window);
    tell(
        options.depth.is_some() || options.order != Order::Given,
        &Lang::audit_flags_unused,
    );
    tell(top.answer.is_none(), &|lang| match searches.too_deep_at {
        Some(line) => lang.audit_too_deep(crate::limits::LEVELS, line),
        None => lang.audit_cut_short(),
    });
    if !faults.is_empty()
        && let Some(flags) = other_convention(top, rules)
    {
        tell(true, &|lang| lang.audit_other_convention(&flags));
    }
    let algorithm = options.algorithm.with_cuts(rules.prunes);
    let options = SearchOptions {
        algorithm,
        depth: None,
        order: Order::Given,
        ..options
    };
    Ok(Search::of_program(
        tree,
        options,
        trace,
        Box::new(Program {
            audit,
            rules,
            faults,
            notices,
        }),
    ))
}

/// The fewest flags under which the log has no fault.
fn other_convention(top: &Logged, own: Rules) -> Option<String> {
    let mut candidates = Vec::new();
    for (negates, root) in [false, true]
        .into_iter()
        .flat_map(|negates| [(negates, Player::Max), (negates, Player::Min)])
    {
        for (&ties, &fail) in Ties::VARIANTS
            .iter()
            .flat_map(|ties| Fail::VARIANTS.iter().map(move |fail| (ties, fail)))
        {
            let rules = Rules {
                negates,
                root,
                ties,
                fail: own.fail.and(Some(fail)),
                ..own
            };
            let algorithm = FAMILIES[usize::from(negates)].with_cuts(own.prunes);
            let flags = [
                (negates != own.negates).then(|| format!("-a {}", algorithm.name())),
                (root != own.root).then(|| format!("--root {}", root.name())),
                (ties != own.ties).then(|| format!("--ties {}", ties.name())),
                (rules.fail != own.fail).then(|| format!("--fail {}", fail.name())),
            ];
            candidates.push((flags.into_iter().flatten().collect::<Vec<_>>(), rules));
        }
    }
    candidates.sort_by_key(|(flags, _)| flags.len());
    let (flags, _) = candidates
        .into_iter()
        .find(|&(_, rules)| rules != own && Audit::of(top, rules).is_clean())?;
    Some(flags.join(" "))
}

impl Program {
    fn telling<'a>(&'a self, context: Context<'a>) -> Telling<'a> {
        let (findings, faults) = (&self.audit.findings[..], &self.faults[..]);
        Telling {
            findings,
            faults,
            rules: self.rules,
            trace: context.trace,
            lang: context.lang,
        }
    }
}

impl Foreign for Program {
    fn lesson<'a>(&'a self, context: Context<'a>) -> Box<dyn Lesson + 'a> {
        Box::new(self.telling(context))
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn explain(&self, fault: &Fault, context: Context, names: &mut dyn Names) -> String {
        self.telling(context).explain(fault, names)
    }

    fn outcome(&self, call: NodeIndex) -> CallResult {
        let finding = &self.audit.findings[call.index()];
        CallResult {
            has_returned: finding.has_returned,
            value: finding.value,
            bound: finding.bound,
        }
    }

    fn notices(&self, lang: Lang) -> Notices {
        self.notices
            .iter()
            .map(|notice| notice.get(lang).to_owned())
            .collect()
    }
}
