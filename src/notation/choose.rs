//! Choosing among the trees of one text, and saying where the chosen one stands.

use super::import::{Found, rank};
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::game::tree::Reading;
use crate::lang::{Notice, brief};

/// A message lists at most this many of a text's trees.
const MOST_LISTED: usize = 8;

/// The tree that `--pick` asks for, or else the one most likely meant.
pub(super) fn choose(mut found: Vec<Found>, text: &str, reading: &Reading) -> Result<Tree> {
    let index = rank::chosen(&found, reading).ok_or_else(Error::empty_tree)?;
    let picked = rank::picked(&found, reading);
    let are_several = found.len() > 1;

    let mut notices = Vec::new();
    if let Some(pick) = &reading.pick
        && picked.is_none()
    {
        if !reading.is_forgiving {
            return Err(Error::no_such_tree(brief(pick), listed(&found, text)));
        }
        notices.push(Notice::setting_unused("--pick"));
    }
    if are_several && picked.is_none() {
        let list = listed(&found, text);
        notices.push(Notice::several_trees(found.len(), list, index + 1));
    }

    let chosen = found.swap_remove(index);
    if chosen.is_excerpt {
        notices.push(lines_notice(&chosen, text));
    }

    notices.extend(chosen.ledger.warnings(text));

    let mut tree = chosen.tree?;
    tree.is_foreign |= are_several || chosen.is_excerpt;
    tree.notices.splice(0..0, notices);
    Ok(tree)
}

/// Lists the trees as in ``1. `small` (l. 3), 2. `large` (l. 5–9)``.
fn listed(found: &[Found], text: &str) -> String {
    let mut entries = Vec::new();
    for (index, tree) in found.iter().take(MOST_LISTED).enumerate() {
        let number = index + 1;
        let lines = spell_runs(&line_runs(tree, text));
        if tree.name.is_empty() {
            entries.push(format!("{number}. (l. {lines})"));
        } else {
            entries.push(format!("{number}. `{}` (l. {lines})", brief(&tree.name)));
        }
    }
    if found.len() > MOST_LISTED {
        entries.push("…".to_owned());
    }
    entries.join(", ")
}

fn lines_notice(chosen: &Found, text: &str) -> Notice {
    let runs = line_runs(chosen, text);
    match &runs[..] {
        [only] if only.first == only.last => Notice::line_used(spell_runs(&runs)),
        _ => Notice::lines_used(spell_runs(&runs)),
    }
}

/// Lines that follow each other, numbered from 1.
struct LineRun {
    first: usize,
    last: usize,
}

/// The lines that a tree is read from, in order.
fn line_runs(found: &Found, text: &str) -> Vec<LineRun> {
    let mut spans = found.spans.clone();
    spans.sort_by_key(|span| span.start);

    // Counting only goes forward, so that the text is walked once however many spans there are.
    let mut counted_until = 0;
    let mut line = 1;
    let mut line_of = |offset: usize| {
        if offset > counted_until {
            let passed = &text.as_bytes()[counted_until..offset];
            line += passed.iter().filter(|&&byte| byte == b'\n').count();
            counted_until = offset;
        }
        line
    };

    let mut runs: Vec<LineRun> = Vec::new();
    for span in spans {
        let first = line_of(span.start);
        let last = line_of(span.end);
        match runs.last_mut() {
            Some(run) if first <= run.last + 1 => run.last = last,
            _ => runs.push(LineRun { first, last }),
        }
    }
    runs
}

/// Spells the runs as in `3–7, 12`.
fn spell_runs(runs: &[LineRun]) -> String {
    let mut spelt = Vec::new();
    for LineRun { first, last } in runs {
        if first == last {
            spelt.push(first.to_string());
        } else {
            spelt.push(format!("{first}–{last}"));
        }
    }
    brief(&spelt.join(", "))
}
