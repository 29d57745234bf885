//! How a printed log was taken, where its author might have meant otherwise.

use strum::VariantArray;

use crate::check::audit::{Shown, is_faultless};
use crate::check::findings::judged::Habit;
use crate::check::findings::standard::Standard;
use crate::check::flags::ChangedFlags;
use crate::game::Player;
use crate::lang::{Lang, Notice};
use crate::limits;
use crate::search::{Algorithm, Fail, Order, SearchOptions, Ties};

/// A recording has few, since its report says how it was read.
pub(super) fn notices(shown: &Shown, options: SearchOptions) -> Vec<Notice> {
    let mut notices = Vec::new();
    if shown.audit.run.is_printed() {
        notices = printed_notices(shown);
    }
    if options.depth.is_some() || options.order != Order::Given {
        notices.push(Notice::note(&Lang::audit_flags_unused));
    }
    notices
}

fn printed_notices(shown: &Shown) -> Vec<Notice> {
    let audit = &shown.audit;
    let count = audit.run.searches.len();
    let root = audit.said(0);
    let mut notices = Vec::new();

    if count > 1 {
        let text = |lang: Lang| lang.audit_several_searches(count, shown.place + 1);
        notices.push(Notice::note(&text));
    }
    if root.is_unlogged {
        let text = |lang: Lang| lang.audit_root_added(root.children.len());
        notices.push(Notice::note(&text));
    }
    if audit.habits.contains(&Habit::WastesWindow) {
        notices.push(Notice::note(&Lang::audit_root_wastes_window));
    }
    if root.answer.is_none() {
        notices.push(Notice::warning(&|lang| match audit.run.too_deep_at {
            Some(line) => lang.audit_too_deep(limits::LEVELS, line),
            None => lang.audit_cut_short(),
        }));
    }
    if let Some(flags) = other_convention(shown) {
        notices.push(Notice::note(&|lang| lang.audit_other_convention(&flags)));
    }
    notices
}

/// The fewest flags under which a log that contradicts itself no longer does.
fn other_convention(Shown { place, audit }: &Shown) -> Option<String> {
    let own = audit.standard;
    if !audit.has_fault() || is_faultless(&audit.run, *place, own) {
        return None;
    }

    let mut candidates = Vec::new();
    for negates in [false, true] {
        for root in [Player::Max, Player::Min] {
            for &ties in Ties::VARIANTS {
                for &fail in Fail::VARIANTS {
                    candidates.push(Standard {
                        negates,
                        root,
                        ties: Some(ties),
                        // A standard that accepts both fail-soft and fail-hard goes on doing so.
                        fail: own.fail.and(Some(fail)),
                        ..own
                    });
                }
            }
        }
    }

    candidates.retain(|&other| other != own);
    candidates.sort_by_cached_key(|&other| changed_flags(own, other).count());
    let is_clean = |other: &Standard| is_faultless(&audit.run, *place, *other);
    let clean = candidates.into_iter().find(is_clean)?;
    Some(changed_flags(own, clean).text())
}

fn changed_flags(own: Standard, other: Standard) -> ChangedFlags {
    let mut flags = ChangedFlags::default();
    flags.compare("-a", algorithm_of(own), algorithm_of(other));
    flags.compare("--root", own.root, other.root);
    if let Some((own_ties, other_ties)) = own.ties.zip(other.ties) {
        flags.compare("--ties", own_ties, other_ties);
    }
    if let Some((own_fail, other_fail)) = own.fail.zip(other.fail) {
        flags.compare("--fail", own_fail, other_fail);
    }
    flags
}

fn algorithm_of(standard: Standard) -> Algorithm {
    let family = if standard.negates {
        Algorithm::Negamax
    } else {
        Algorithm::Minimax
    };
    family.with_cuts(standard.prunes)
}
