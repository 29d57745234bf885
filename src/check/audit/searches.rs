//! Auditing each search of a run, and choosing the one to show.

use std::collections::HashSet;
use std::rc::Rc;

use super::judge::judge;
use super::{bounds, choice, values};
use crate::check::findings::finding::Kind;
use crate::check::findings::judged::Audit;
use crate::check::findings::standard::Standard;
use crate::check::log::run::Run;
use crate::check::referee::Referee;

pub(crate) struct Shown {
    /// The search's place in the run.
    pub place: usize,
    pub audit: Audit,
}

/// Gives the first search with a fault, or else the first with a doubt.
pub(crate) fn audit_run(run: &Rc<Run>, standard: Standard, referee: Option<&Referee>) -> Shown {
    let mut auditor = Auditor {
        run,
        standard,
        referee,
        earlier: HashSet::new(),
    };
    let mut shown = auditor.choose();
    add_how_it_ended(&mut shown);
    shown.audit.findings.sort_by_key(|finding| finding.call);
    shown
}

/// Whether a printed search agrees with itself under this standard.
pub(crate) fn is_faultless(run: &Rc<Run>, place: usize, standard: Standard) -> bool {
    !judge(run, run.searches[place].call, standard, &HashSet::new()).has_fault()
}

struct Auditor<'a> {
    run: &'a Rc<Run>,
    standard: Standard,
    referee: Option<&'a Referee>,
    /// The states of the searches so far.
    earlier: HashSet<u32>,
}

/// Why a search deserves to be shown, from the weakest reason.
#[derive(PartialEq, PartialOrd)]
enum Interest {
    Empty,
    Checked,
    Usual,
    Doubt,
    Unfinished,
    Fault,
    Asked,
}

impl Auditor<'_> {
    fn choose(&mut self) -> Shown {
        let is_asked = self
            .run
            .facts
            .as_ref()
            .is_some_and(|f| f.asked_search.is_some());
        let enough = if is_asked {
            Interest::Asked
        } else {
            Interest::Fault
        };
        let mut shown = self.audit_either_way(0);
        let mut greatest = self.interest(&shown);
        for place in 1..self.run.searches.len() {
            if greatest >= enough {
                break;
            }
            let next = self.audit_either_way(place);
            let interest = self.interest(&next);
            if interest > greatest {
                shown = next;
                greatest = interest;
            }
        }
        shown
    }

    fn interest(&self, Shown { place, audit }: &Shown) -> Interest {
        let facts = self.run.facts.as_ref();
        let may_have_crashed = facts.is_none() || self.run.crash.is_some();
        if facts.is_some_and(|facts| facts.asked_search == Some(*place)) {
            Interest::Asked
        } else if audit.has_fault() {
            Interest::Fault
        } else if audit.said(0).answer.is_none() && may_have_crashed {
            // A printed log shows whichever went wrong first, and only its last can be unfinished.
            Interest::Unfinished
        } else if !audit.findings.is_empty() {
            Interest::Doubt
        } else if !audit.has_checked() {
            Interest::Empty
        } else if facts.is_some_and(|facts| facts.usual_search == *place) {
            Interest::Usual
        } else {
            Interest::Checked
        }
    }

    /// Where nothing names the sides, the reading that the run supports better is taken.
    fn audit_either_way(&mut self, place: usize) -> Shown {
        let root = &self.run.searches[place];
        let with_sides = |is_swapped| Standard {
            is_swapped,
            ..self.standard
        };
        let mut audit = self.audit(place, with_sides(root.is_swapped));
        if root.may_swap && !audit.findings.is_empty() {
            let other = self.audit(place, with_sides(!root.is_swapped));
            if weight_of_findings(&other) < weight_of_findings(&audit) {
                audit = other;
            }
        }

        if place + 1 < self.run.searches.len() {
            let states = audit.calls.iter().map(|call| self.run.call(call.id).state);
            self.earlier.extend(states.flatten());
            if let Some(referee) = self.referee {
                referee.remember(&audit);
            }
        }
        Shown { place, audit }
    }

    fn audit(&self, place: usize, standard: Standard) -> Audit {
        let root = &self.run.searches[place];
        let mut audit = judge(self.run, root.call, standard, &self.earlier);
        if let Some(text) = &root.stray_move {
            audit.add(0, Kind::StrayMove(text.as_str().into()), false);
        }
        if !self.run.is_printed() {
            values::judge_chance(&mut audit);
            values::weigh_values(&mut audit);
            if !self.is_searched_twice(place) {
                choice::judge_first_window(&mut audit);
            }
        }

        if let Some(referee) = self.referee {
            referee.judge(&mut audit);
        }
        if !audit.is_refereed {
            values::excuse_stops_at_a_win(&mut audit);
        }
        bounds::settle_bounds(&mut audit);
        choice::judge_kept_move(&mut audit, root);
        choice::follow_kept_moves(&mut audit, root);
        drop_consequences(&mut audit);
        audit
    }

    /// A program that searches one position again may be trying narrow windows on purpose.
    fn is_searched_twice(&self, place: usize) -> bool {
        let state_at = |place: usize| {
            let root = self.run.searches.get(place)?;
            self.run.call(root.call).state
        };
        let neighbours = [place.wrapping_sub(1), place + 1];
        state_at(place).is_some() && neighbours.map(state_at).contains(&state_at(place))
    }
}

/// How the calls choose tells the sides apart, unless they choose wrongly either way.
fn weight_of_findings(audit: &Audit) -> (bool, usize) {
    let about_values = audit.findings.iter().filter(|f| f.kind.is_about_value());
    let count = about_values.count();
    (count > 0, audit.findings.len() - count)
}

/// Leaves out what only follows from another finding, and doubts what rests on a guess.
fn drop_consequences(audit: &mut Audit) {
    let Some(facts) = &audit.run.facts else {
        return;
    };
    if facts.is_unsure {
        for finding in &mut audit.findings {
            finding.is_proved = false;
        }
    }
    if audit.has(Kind::is_about_value) {
        // A wrong best value moves α or β with it.
        let findings = &mut audit.findings;
        findings.retain(|finding| !finding.kind.is_about_pruning() || finding.is_proved);
    }
}

fn add_how_it_ended(Shown { place, audit }: &mut Shown) {
    let run = audit.run.clone();
    let mut calls = 0..audit.calls.len();
    let running = calls.rfind(|&call| audit.said(call).answer.is_none());

    let is_asked = run.facts.as_ref().is_some_and(|f| f.asked_search.is_some());
    let is_last = *place + 1 == run.searches.len();
    if run.crash.is_some() && (is_last || !is_asked) {
        audit.add(running.unwrap_or(0), Kind::Crash, true);
    }
    match &run.facts {
        Some(facts) => {
            for remark in 0..facts.doubts.len() {
                audit.add(0, Kind::Remark(remark), false);
            }
        }
        None => {
            if let Some(call) = running {
                audit.add(call, Kind::Unfinished, false);
            }
        }
    }
}
