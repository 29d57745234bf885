//! What a program did, in sentences. They say only what the log does, and call right only what
//! the audit found so.

use petgraph::graph::NodeIndex;

use super::causes::line_of;
use super::telling::Telling;
use crate::check::findings::finding::Finding;
use crate::check::log::answer::Answer;
use crate::game::Player;
use crate::search::lessons::lesson::Names;
use crate::trace::{Bound, Label};

/// What is said of one step.
pub(super) struct Sentences {
    pub headline: String,
    pub details: Vec<String>,
}

impl Sentences {
    fn new(headline: String) -> Self {
        Self {
            headline,
            details: Vec::new(),
        }
    }

    fn and(mut self, detail: String) -> Self {
        self.details.push(detail);
        self
    }
}

impl Telling<'_> {
    /// What the function is called where this player moves.
    pub fn function_title(&self, player: Player) -> String {
        if self.audit.standard.negates {
            "NEGAMAX".to_owned()
        } else {
            player.title(self.lang)
        }
    }

    fn call_text(&self, call: NodeIndex, names: &mut dyn Names) -> String {
        let function = self.function_title(self.judged(call).player);
        format!("{function}({})", names.mention(call).argument())
    }

    /// Tells these findings, then where to look in the program.
    pub fn finding_details(&self, findings: &[&Finding], names: &mut dyn Names) -> Vec<String> {
        let mut details = Vec::new();
        let mut first_line = None;
        for &finding in findings {
            let mut causes = self.causes.iter();
            let cause = causes.find(|cause| cause.covers(finding));
            details.push(self.explain(finding, cause.and_then(|cause| cause.slip), names));

            // A cause may know of a better line than the one where it shows.
            let shown_at = line_of(finding, self.audit).in_program;
            let start_line = cause.and_then(|cause| cause.start_line);
            first_line = first_line.or(start_line).or(shown_at);
        }

        if let Some(line) = first_line {
            details.push(self.lang.audit_see_line(line));
        }
        details
    }

    /// What is said before the first step.
    pub fn introduction(&self) -> Sentences {
        let mut sentences = Sentences::new(self.lang.audit_start()).and(self.verdict_sentence());
        if self.causes.is_empty() {
            sentences.details.extend(self.unreported_blind_spots());
        }
        sentences
    }

    /// A recording's report is always at hand, but a printed log may be drawn with none.
    fn unreported_blind_spots(&self) -> Option<String> {
        self.blind_spots().filter(|_| self.audit.run.is_printed())
    }

    pub fn started(&self, call: NodeIndex, names: &mut dyn Names) -> Sentences {
        let lang = self.lang;
        if self.audit.said(call.index()).is_added {
            let headline = lang.audit_loop_starts(names.mention(call).of());
            return Sentences::new(headline).and(lang.audit_loop_unseen());
        }

        let sentences = Sentences::new(lang.audit_called(self.call_text(call, names)));
        match self.audit.window(call.index()) {
            Some(window) => sentences.and(lang.audit_given(self.window_text(call, window))),
            None => sentences,
        }
    }

    pub fn ended(&self, call: NodeIndex, names: &mut dyn Names) -> Sentences {
        let lang = self.lang;
        let judged = self.judged(call);
        let call_text = self.call_text(call, names);
        if !self.has_returned(call) {
            return Sentences::new(lang.audit_unfinished(call_text)).and(lang.audit_log_ends());
        }
        let Some(value) = judged.value else {
            return Sentences::new(lang.audit_ends_without_value(call_text));
        };

        let shown = self.shown(call, value);
        let returns = Sentences::new(lang.audit_returns(call_text, &shown));
        let sentences = if self.only_chooses(call) {
            let headline = lang.audit_loop_ends(names.mention(call).of(), &shown);
            Sentences::new(headline)
        } else if self.audit.said(call.index()).is_cached {
            returns.and(lang.audit_is_cached())
        } else if judged.player == Player::Chance && judged.has_own_value {
            returns.and(lang.audit_is_mean())
        } else if self.trace.call(call).is_leaf() {
            returns.and(lang.audit_is_leaf())
        } else if judged.best == Some(value) {
            returns.and(lang.audit_is_right(self.best_words(call), &shown))
        } else if let Some(best) = judged.best {
            let best = self.shown(call, best);
            if judged.has_own_value {
                returns.and(lang.audit_is_own(self.best_words(call), best))
            } else {
                returns.and(lang.audit_is_clamped(self.best_words(call), best))
            }
        } else {
            return returns.and(lang.audit_cannot_judge());
        };

        let Some(bound) = judged.bound else {
            return sentences.and(lang.audit_rests_on_fault());
        };
        let label = Label { value, bound }.seen_by(self.side(call));
        match label.bound {
            Bound::Exact | Bound::Sample => sentences,
            Bound::Upper => sentences.and(lang.audit_at_most(shown)),
            Bound::Lower => sentences.and(lang.audit_at_least(shown)),
        }
    }

    pub fn received(&self, call: NodeIndex, caller: NodeIndex, names: &mut dyn Names) -> Sentences {
        let lang = self.lang;
        let judged = self.judged(call);
        let child = names.mention(call).of();
        let parent = names.mention(caller);
        let Some(value) = judged.value else {
            return Sentences::new(lang.audit_nothing_rises(child, parent));
        };

        let mut details = Vec::new();
        if let Some(best) = judged.callers_best {
            let best = self.shown(caller, best);
            details.push(lang.audit_so_far(parent.at(), self.best_words(caller), best));
        }
        if let Some(test) = judged.triggers() {
            details.push(lang.audit_cut_is_due(self.test_text(caller, test)));
        }
        let headline = lang.audit_rises(self.shown(call, value), child, parent);
        Sentences { headline, details }
    }

    pub fn concluded(&self, root: NodeIndex, names: &mut dyn Names) -> Sentences {
        let mut sentences = Sentences::new(self.result(root, names)).and(self.verdict_sentence());
        sentences.details.extend(self.unreported_blind_spots());
        sentences
    }

    /// Whether a call's value is only the best of its moves', since it returned none itself.
    fn only_chooses(&self, call: NodeIndex) -> bool {
        let said = self.audit.said(call.index());
        said.is_added || said.answer == Some(Answer::Unknown)
    }

    fn result(&self, root: NodeIndex, names: &mut dyn Names) -> String {
        let lang = self.lang;
        let Some(value) = self.judged(root).value else {
            return lang.audit_no_result();
        };

        let shown = self.shown(root, value);
        if let Some(kept) = self.audit.kept_child() {
            let keeps = lang.audit_keeps(names.root_move(NodeIndex::new(kept)));
            return format!("{} {keeps}", lang.audit_result(shown));
        }
        if self.only_chooses(root) {
            let ends = lang.audit_loop_ends(names.mention(root).of(), shown);
            return format!("{ends} {}", lang.audit_loop_choice_unseen());
        }
        match self.trace.best_child(root) {
            Some(best) => lang.audit_result_by(shown, names.root_move(best)),
            None => lang.audit_result(shown),
        }
    }
}
