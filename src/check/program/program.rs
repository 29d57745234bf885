//! Turning a log into a search, with its verdict.

use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::call_tree::CallTree;
use super::causes::{Cause, causes, line_of, step_of};
use super::notices::notices;
use super::record::record;
use super::telling::Telling;
use crate::check::audit::audit_run;
use crate::check::findings::judged::{Audit, Habit};
use crate::check::findings::standard::Standard;
use crate::check::log::printed::read_printed;
use crate::check::log::recording::{is_recording, read_recording};
use crate::check::log::run::Run;
use crate::check::referee::{GameRules, Referee};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::{Lang, Notice, Notices};
use crate::picture::report::{Report, SourceLine, SourceText, Verdict};
use crate::search::foreign::{CallResult, Fault, Foreign};
use crate::search::lessons::lesson::{Context, Lesson, Names};
use crate::search::{Algorithm, Order, Search, SearchOptions};
use crate::trace::{Event, Trace};

/// What is known of a program's search beyond its trace.
struct Program {
    audit: Rc<Audit>,
    referee: Option<Referee>,
    /// The shown search's number in the run, from 1.
    number: usize,
    verdict: Verdict,
    faults: Vec<Fault>,
    doubts: Vec<Fault>,
    causes: Vec<Cause>,
    notices: Vec<Notice>,
}

/// The search that a log shows. One that has windows is held to alpha-beta, whatever the options
/// say.
pub(crate) fn search(
    log: &str,
    root: Option<Player>,
    rules: Option<GameRules>,
    options: SearchOptions,
) -> Result<Search> {
    let audited = audited(log, root, rules, options)?;
    if !audited.calls.goes_by_moves() {
        return audited.on_written_tree(log);
    }
    Ok(Search::of_program(
        audited.calls,
        audited.options,
        audited.trace,
        audited.program,
    ))
}

/// The same, with its calls as a written tree that can be matched with another.
pub(crate) fn search_of_tree(log: &str, root: Player, options: SearchOptions) -> Result<Search> {
    audited(log, Some(root), Some(GameRules::None), options)?.on_written_tree(log)
}

struct Audited {
    calls: CallTree,
    options: SearchOptions,
    trace: Trace,
    program: Box<Program>,
}

impl Audited {
    fn on_written_tree(self, log: &str) -> Result<Search> {
        let tree = self.calls.written().map_err(|error| error.within(log))?;
        Ok(Search::of_program(
            tree,
            self.options,
            self.trace,
            self.program,
        ))
    }
}

fn audited(
    log: &str,
    root: Option<Player>,
    rules: Option<GameRules>,
    options: SearchOptions,
) -> Result<Audited> {
    if let Some(flag) = options.ungradable_flag() {
        return Err(Error::not_for_a_log(flag));
    }
    let read = if is_recording(log) {
        read_recording
    } else {
        read_printed
    };
    let run = Rc::new(read(log)?);
    let standard = standard_of(&run, root, options);
    let referee = Referee::of(&run, rules)?;
    let shown = audit_run(&run, standard, referee.as_ref());

    let notices = notices(&shown, options);
    let audit = Rc::new(shown.audit);
    let trace = record(&audit);
    let program = Box::new(Program {
        referee,
        number: shown.place + 1,
        verdict: verdict_of(&audit),
        faults: by_step(&audit, &trace, true),
        doubts: by_step(&audit, &trace, false),
        causes: causes(&audit, &trace),
        notices,
        audit: audit.clone(),
    });

    let options = SearchOptions {
        algorithm: options.algorithm.with_cuts(standard.prunes),
        depth: None,
        order: Order::Given,
        ..options
    };
    Ok(Audited {
        calls: CallTree(audit),
        options,
        trace,
        program,
    })
}

fn standard_of(run: &Run, root: Option<Player>, options: SearchOptions) -> Standard {
    let has_windows = run.calls.iter().any(|call| call.window.is_some());
    let accepts_either_tie = run.facts.as_ref().is_some_and(|f| f.accepts_either_tie);
    Standard {
        root: root.unwrap_or(Player::Max),
        is_swapped: false,
        negates: options.algorithm.with_cuts(false) == Algorithm::Negamax,
        prunes: options.algorithm.about().can_cut || has_windows,
        ties: (!accepts_either_tie).then_some(options.ties),
        fail: (!run.has_mixed_fail).then_some(options.fail),
    }
}

fn verdict_of(audit: &Audit) -> Verdict {
    if audit.has_fault() {
        Verdict::Faults
    } else if !audit.findings.is_empty() {
        Verdict::Doubts
    } else if audit.has_checked() {
        Verdict::Clean
    } else {
        Verdict::Unchecked
    }
}

fn by_step(audit: &Audit, trace: &Trace, is_proved: bool) -> Vec<Fault> {
    let mut faults = Vec::new();
    for finding in audit.findings.iter().filter(|f| f.is_proved == is_proved) {
        faults.push(Fault {
            call: NodeIndex::new(finding.call),
            step: step_of(finding, audit, trace),
            kind: finding.kind.name(),
        });
    }
    faults.sort_by_key(|fault| fault.step);
    faults
}

impl Program {
    fn telling<'a>(&'a self, trace: &'a Trace, lang: Lang) -> Telling<'a> {
        Telling {
            audit: &self.audit,
            referee: self.referee.as_ref(),
            verdict: self.verdict,
            causes: &self.causes,
            number: self.number,
            trace,
            lang,
        }
    }

    /// The line of a step from 1, and the call whose function is likeliest to hold it.
    fn line_at(&self, step: u32, trace: &Trace) -> Option<(usize, usize)> {
        let (event, call) = trace.event(step);
        let said = self.audit.said(call.index());
        let is_at_caller = matches!(event, Event::Called | Event::Received);
        let (usual_line, holder) = if is_at_caller {
            (
                said.call_line,
                self.audit.calls[call.index()].caller as usize,
            )
        } else {
            (said.return_line, call.index())
        };

        let cause = self.causes.iter().find(|cause| cause.step == step);
        let telling = self.telling(trace, Lang::default());
        let finding = telling.findings_at(step).first().copied();
        let finding_line = finding.and_then(|finding| line_of(finding, &self.audit).in_program);
        let line = cause.and_then(|cause| cause.line).or(finding_line);
        Some((line.or(usual_line.in_program)?, holder))
    }
}

impl Foreign for Program {
    fn lesson<'a>(&'a self, context: Context<'a>) -> Box<dyn Lesson + 'a> {
        Box::new(self.telling(context.trace, context.lang))
    }

    fn verdict(&self) -> Verdict {
        self.verdict
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn doubts(&self) -> &[Fault] {
        &self.doubts
    }

    fn marked_steps(&self, call: NodeIndex, trace: &Trace) -> Vec<u32> {
        let findings = self.audit.findings_of(call.index()).iter();
        findings.map(|f| step_of(f, &self.audit, trace)).collect()
    }

    fn report(&self, context: Context, names: &mut dyn Names) -> Report {
        self.telling(context.trace, context.lang).report(names)
    }

    fn sources(&self) -> &[SourceText] {
        self.audit
            .run
            .facts
            .as_ref()
            .map_or(&[], |facts| &facts.sources)
    }

    fn source_line(&self, step: u32, trace: &Trace) -> Option<SourceLine> {
        if step == 0 {
            return None;
        }
        let (number, holder) = self.line_at(step, trace)?;
        let sources = self.sources();
        let likeliest = self.audit.said(holder).function.map(|place| place as usize);
        let mut places = likeliest.into_iter().chain(0..sources.len());
        let holds_line = |&place: &usize| sources.get(place).is_some_and(|s| s.has_line(number));
        let source = places.find(holds_line)?;
        Some(SourceLine { source, number })
    }

    fn outcome(&self, call: NodeIndex) -> CallResult {
        let judged = &self.audit.calls[call.index()];
        CallResult {
            has_returned: self.audit.said(call.index()).answer.is_some(),
            value: judged.value,
            bound: judged.bound,
        }
    }

    fn has_even_odds(&self) -> bool {
        !self.audit.habits.contains(&Habit::WeighsOutcomes)
    }

    fn notices(&self, lang: Lang) -> Notices {
        let notices = self.notices.iter();
        notices.map(|notice| notice.message(lang)).collect()
    }
}
