//! The one report: the verdict, each cause, and then what was assumed and not checked.

use super::causes;
use super::telling::Telling;
use crate::check::findings::finding::Kind;
use crate::check::findings::judged::Habit;
use crate::check::log::run::Remark;
use crate::game::Player;
use crate::lang::printable;
use crate::picture::report::{Cause, Report, Verdict};
use crate::search::lessons::lesson::Names;

impl Telling<'_> {
    pub fn report(&self, names: &mut dyn Names) -> Report {
        let lang = self.lang;
        let causes = self.causes.iter().map(|cause| Cause {
            text: self.cause_text(cause, names),
            step: cause.step,
        });

        let mut remarks = Vec::new();
        let habits = self.audit.habits.iter();
        let noted: Vec<String> = habits.filter_map(|&habit| self.habit(habit)).collect();
        if !noted.is_empty() {
            remarks.push(lang.report_noted(self.joined(&noted)));
        }
        let assumed = self.assumed();
        if !assumed.is_empty() {
            remarks.push(lang.report_assumed(self.joined(&assumed)));
        }
        remarks.extend(self.blind_spots());

        let calls = lang.calls(self.audit.calls.len() as u32);
        let verdict = self.verdict_sentence();
        Report {
            verdict: self.verdict,
            headline: format!("{} ({calls}).", verdict.trim_end_matches('.')),
            causes: causes.collect(),
            remarks,
        }
    }

    /// It counts causes, and not the calls that show them.
    pub fn verdict_sentence(&self) -> String {
        let lang = self.lang;
        let count = |is_proved: bool| {
            let causes = self.causes.iter();
            causes.filter(|c| c.finding.is_proved == is_proved).count() as u32
        };
        let faults = lang.report_faults(count(true));
        let doubts = lang.report_doubts(count(false));
        match self.verdict {
            Verdict::Faults if count(false) > 0 => lang.report_found_both(faults, doubts),
            Verdict::Faults => lang.report_found(faults),
            Verdict::Doubts => lang.report_doubted(doubts),
            Verdict::Clean => lang.report_clean(),
            Verdict::Unchecked => lang.report_unchecked(),
        }
    }

    fn cause_text(&self, cause: &causes::Cause, names: &mut dyn Names) -> String {
        let lang = self.lang;
        let mut text = self.explain(&cause.finding, cause.slip, names);
        if cause.calls.len() > 1 {
            text = lang.report_repeated(text, lang.calls(cause.calls.len() as u32));
        }
        match cause.line {
            Some(line) => lang.report_at_line(line, cause.step, text),
            None => lang.report_at_step(cause.step, text),
        }
    }

    fn joined(&self, clauses: &[String]) -> String {
        clauses.join(&self.lang.report_separator())
    }

    fn remark_texts(&self, remarks: &[Remark]) -> Vec<String> {
        let texts = remarks.iter().map(|remark| remark.text(self.lang));
        texts.map(|text| printable(text).into_owned()).collect()
    }

    /// A printed log's notices tell of its other habits.
    fn habit(&self, habit: Habit) -> Option<String> {
        let lang = self.lang;
        let is_wrong_window = |kind: &Kind| matches!(kind, Kind::WrongWindow { .. });
        Some(match habit {
            Habit::WastesWindow if self.audit.run.is_printed() => return None,
            Habit::WastesWindow => lang.audit_root_wastes_window(),
            // A program that holds a wrong window may never have seen the tie.
            Habit::GoesOnAtTies if self.audit.has(is_wrong_window) => return None,
            Habit::GoesOnAtTies => lang.habit_goes_on_at_ties(),
            Habit::Discounts => lang.habit_discounts(),
            Habit::ScoresInLoop => lang.habit_scores_in_loop(),
            Habit::PostponesWin => lang.habit_postpones_win(),
            Habit::IsShortSighted => lang.habit_short_sighted(),
            Habit::WeighsOutcomes | Habit::StopsAt(_) => return None,
        })
    }

    fn assumed(&self) -> Vec<String> {
        let lang = self.lang;
        let run = &self.audit.run;
        let mut clauses = Vec::new();
        if let Some(referee) = self.referee.filter(|referee| !referee.is_given)
            && let Some(game) = referee.game
        {
            clauses.push(lang.assumed_game(lang.pick(game.title)));
        }
        let names_move =
            |kind: &Kind| matches!(kind, Kind::MissingMove(_) | Kind::WorseMove { .. });
        let is_our_game = self.referee.is_some_and(|referee| referee.game.is_some());
        if is_our_game && self.causes.iter().any(|c| names_move(&c.finding.kind)) {
            clauses.push(lang.assumed_counting());
        }
        let Some(facts) = &run.facts else {
            return clauses;
        };

        clauses.extend(self.remark_texts(&facts.assumed));
        if run.searches[self.number - 1].may_swap && !self.audit.standard.negates {
            let player = self.audit.calls[0].player;
            if player != Player::Chance {
                clauses.push(lang.assumed_root(player.title(lang)));
            }
        }
        if run.searches.len() > 1 {
            clauses.push(lang.assumed_searches(self.number, run.searches.len()));
        }
        clauses
    }

    /// What a clean verdict does not vouch for.
    pub fn blind_spots(&self) -> Option<String> {
        let lang = self.lang;
        let run = &self.audit.run;
        if run.is_printed() && self.referee.is_none() {
            return Some(lang.audit_blind_spots());
        }

        let mut clauses = Vec::new();
        if self.referee.is_none() {
            clauses.push(lang.unchecked_rules());
        }
        for habit in &self.audit.habits {
            match habit {
                Habit::StopsAt(depth) => clauses.push(lang.unchecked_estimates(depth)),
                Habit::WeighsOutcomes => clauses.push(lang.unchecked_odds()),
                _ => {}
            }
        }
        if let Some(facts) = &run.facts {
            let root = &run.searches[self.number - 1];
            if self.audit.said(0).kept.is_none() && root.stray_move.is_none() {
                clauses.push(lang.unchecked_move());
            }
            clauses.extend(self.remark_texts(&facts.unchecked));
        }
        (!clauses.is_empty()).then(|| lang.report_not_checked(self.joined(&clauses)))
    }
}
