//! Turning a log into a search, with its faults and with what its reader should know.

use petgraph::graph::NodeIndex;
use strum::VariantArray;

use super::finding::Finding;
use super::judge::{Audit, Rules};
use super::record::record;
use super::sentences::Telling;
use crate::check::flags::ChangedFlags;
use crate::check::log::calls::{Logged, Searches, nest};
use crate::check::log::read::read;
use crate::error::Result;
use crate::game::Player;
use crate::lang::{Lang, Notice, Notices};
use crate::limits;
use crate::search::foreign::{CallResult, Fault, Foreign};
use crate::search::lessons::lesson::{Context, Lesson, Names};
use crate::search::{Algorithm, Fail, Order, Search, SearchOptions, Ties};
use crate::trace::Trace;

/// What is known of a program's search beyond its trace.
struct Program {
    audit: Audit,
    rules: Rules,
    faults: Vec<Fault>,
    notices: Vec<Notice>,
}

/// The search that a log shows. One that has windows is held to alpha-beta, whatever the options
/// say.
pub(crate) fn search(log: &str, root: Option<Player>, options: SearchOptions) -> Result<Search> {
    options.check_gradable()?;
    let printed = read(log)?;
    let searches = nest(&printed.lines).map_err(|error| error.within(log))?;
    let rules = Rules {
        root: root.unwrap_or(Player::Max),
        negates: options.algorithm.with_cuts(false) == Algorithm::Negamax,
        prunes: options.algorithm.about().can_cut || searches.roots.iter().any(Logged::has_windows),
        ties: options.ties,
        fail: (!printed.has_mixed_fail).then_some(options.fail),
    };

    let chosen = search_to_show(&searches.roots, rules);
    let top = &searches.roots[chosen];
    let audit = Audit::of(top, rules);
    let (tree, trace) = record(top, &audit.findings).map_err(|error| error.within(log))?;
    let faults = faults_by_step(&trace, &audit.findings);

    let mut notices = notices(&searches, chosen, &audit, options);
    if !faults.is_empty()
        && let Some(flags) = other_convention(top, rules)
    {
        notices.push(Notice::note(&|lang| lang.audit_other_convention(&flags)));
    }

    let options = SearchOptions {
        algorithm: options.algorithm.with_cuts(rules.prunes),
        depth: None,
        order: Order::Given,
        ..options
    };
    let program = Program {
        audit,
        rules,
        faults,
        notices,
    };
    Ok(Search::of_program(tree, options, trace, Box::new(program)))
}

/// The index of the first search that has a fault or is unfinished, or else of the first of all.
fn search_to_show(roots: &[Logged], rules: Rules) -> usize {
    if roots.len() == 1 {
        return 0;
    }
    let went_wrong = |root: &Logged| root.answer.is_none() || !Audit::of(root, rules).is_clean();
    roots.iter().position(went_wrong).unwrap_or(0)
}

fn faults_by_step(trace: &Trace, findings: &[Finding]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (call, finding) in trace.graph().node_indices().zip(findings) {
        for kind in &finding.faults {
            let step = if kind.is_at_return() {
                trace.call(call).returned_at
            } else {
                trace.call(call).called_at
            };
            faults.push(Fault {
                call,
                step,
                kind: kind.name(),
            });
        }
    }
    faults.sort_by_key(|fault| fault.step);
    faults
}

/// How the log was taken, where its author might have meant otherwise.
fn notices(
    searches: &Searches,
    chosen: usize,
    audit: &Audit,
    options: SearchOptions,
) -> Vec<Notice> {
    let count = searches.roots.len();
    let top = &searches.roots[chosen];
    let mut notices = Vec::new();

    if count > 1 {
        notices.push(Notice::note(&|lang| {
            lang.audit_several_searches(count, chosen + 1)
        }));
    }
    if top.said.is_none() {
        notices.push(Notice::note(&|lang| {
            lang.audit_root_added(top.children.len())
        }));
    }
    if audit.root_wastes_window {
        notices.push(Notice::note(&Lang::audit_root_wastes_window));
    }
    if options.depth.is_some() || options.order != Order::Given {
        notices.push(Notice::note(&Lang::audit_flags_unused));
    }
    if top.answer.is_none() {
        notices.push(Notice::warning(&|lang| match searches.too_deep_at {
            Some(line) => lang.audit_too_deep(limits::LEVELS, line),
            None => lang.audit_cut_short(),
        }));
    }
    notices
}

/// The fewest flags under which the log has no fault.
fn other_convention(top: &Logged, own: Rules) -> Option<String> {
    let mut candidates = Vec::new();
    for negates in [false, true] {
        for root in [Player::Max, Player::Min] {
            for &ties in Ties::VARIANTS {
                for &fail in Fail::VARIANTS {
                    // Rules that accept both fail-soft and fail-hard go on doing so.
                    let fail = own.fail.is_some().then_some(fail);
                    candidates.push(Rules {
                        negates,
                        root,
                        ties,
                        fail,
                        ..own
                    });
                }
            }
        }
    }

    candidates.retain(|&rules| rules != own);
    candidates.sort_by_cached_key(|&rules| changed_flags(own, rules).count());
    let clean = candidates
        .into_iter()
        .find(|&rules| Audit::of(top, rules).is_clean())?;
    Some(changed_flags(own, clean).text())
}

fn changed_flags(own: Rules, other: Rules) -> ChangedFlags {
    let mut flags = ChangedFlags::default();
    flags.compare("-a", algorithm_of(own), algorithm_of(other));
    flags.compare("--root", own.root, other.root);
    flags.compare("--ties", own.ties, other.ties);
    if let Some(own_fail) = own.fail
        && let Some(other_fail) = other.fail
    {
        flags.compare("--fail", own_fail, other_fail);
    }
    flags
}

fn algorithm_of(rules: Rules) -> Algorithm {
    let family = if rules.negates {
        Algorithm::Negamax
    } else {
        Algorithm::Minimax
    };
    family.with_cuts(rules.prunes)
}

impl Program {
    fn telling<'a>(&'a self, context: Context<'a>) -> Telling<'a> {
        Telling {
            findings: &self.audit.findings,
            faults: &self.faults,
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
            .map(|notice| notice.message(lang))
            .collect()
    }
}
