//! A finding in words: what the run shows, and then what to look at.

use petgraph::graph::NodeIndex;

use super::telling::Telling;
use crate::check::audit::Slip;
use crate::check::findings::finding::{Choice, Finding, Kind, Misstep, Rival};
use crate::game::Player;
use crate::lang::{Mention, Noun, brief, printable};
use crate::search::lessons::lesson::Names;
use crate::trace::Window;
use crate::value::Value;

impl Telling<'_> {
    pub fn explain(&self, finding: &Finding, slip: Option<Slip>, names: &mut dyn Names) -> String {
        let call = NodeIndex::new(finding.call);
        let mut text = self.statement(call, &finding.kind, names);
        if let Some(slip) = slip {
            text = format!("{text} {}", self.slip_question(slip));
        }
        if matches!(finding.kind, Kind::UnexplainedValue { .. }) && !finding.is_proved {
            text = format!("{text} {}", self.lang.finding_may_be_meant());
        }

        if matches!(finding.kind, Kind::MissedCut(_)) && !self.audit.run.is_printed() {
            text = format!("{text} {}", self.lang.finding_cut_question());
        }

        if finding.is_proved {
            self.lang.finding_fault(text)
        } else {
            self.lang.finding_doubt(text)
        }
    }

    fn statement(&self, call: NodeIndex, kind: &Kind, names: &mut dyn Names) -> String {
        let lang = self.lang;
        let node = self.mention(call, names);
        let caller_call = self.trace.parent(call).unwrap_or(call);
        let caller = self.mention(caller_call, names);
        let value = self.value_text(call);
        let window = self.audit.window(call.index()).unwrap_or(Window::FULL);
        let given = self.window_text(call, window);

        match *kind {
            Kind::Misstep(Misstep::NotUndone) => lang.finding_not_undone(node.of(), caller.of()),
            Kind::Misstep(Misstep::NothingPlayed) => lang.finding_nothing_played(node, caller),
            Kind::Misstep(Misstep::WrongTurn) => lang.finding_wrong_turn(node),
            Kind::Misstep(Misstep::Illegal) => lang.finding_illegal(caller.of(), node),
            Kind::SideJustMoved => lang.finding_side_just_moved(),
            Kind::PlaysOn => lang.finding_plays_on(node.at()),
            Kind::StopsEarly => lang.finding_stops_early(node, value),
            Kind::MissingMove(ref label) => lang.finding_missing_move(node, self.game_move(label)),
            Kind::EarlyCut => lang.finding_early_cut(node),
            Kind::Misscored(rival) => self.misscored(call, rival, names),
            Kind::DrawLikeWin(win) => {
                lang.finding_draw_like_win(node.at(), value, self.shown(call, win))
            }

            Kind::WrongValue { expected } if self.judged(call).best != Some(expected) => {
                lang.finding_not_clamped(node, value, self.shown(call, expected))
            }
            Kind::WrongValue { expected } => {
                let expected = self.shown(call, expected);
                lang.finding_wrong_value(node, value, self.best_words(call), expected)
            }
            Kind::UnexplainedValue { expected } => {
                let expected = self.shown(call, expected);
                lang.finding_unexplained(node, value, self.best_words(call), expected)
            }
            Kind::NoValue => lang.finding_no_value(node),
            Kind::ReusedBound(label) => {
                lang.finding_reused_bound(node, value, label.seen_by(self.side(call)).text(lang))
            }

            Kind::WrongWindow { expected } => {
                lang.finding_wrong_window(node, given, caller, self.window_text(call, expected))
            }
            Kind::NarrowWindow { expected } => {
                lang.finding_narrow_window(node, given, self.window_text(call, expected))
            }
            Kind::EmptyWindow => lang.finding_empty_window(node, given),
            Kind::NarrowStart(first) => lang.finding_narrow_start(self.window_text(call, first)),
            Kind::NoWindow => lang.finding_no_window(caller, node.of()),
            Kind::MissedCut(test) => {
                lang.finding_missed_cut(node.of(), caller.at(), self.test_text(caller_call, test))
            }

            Kind::WrongMove(choice) => self.wrong_move(choice, names),
            Kind::MoveOnBound(Choice { kept, best }) => {
                let kept = names.root_move(NodeIndex::new(kept));
                lang.finding_move_on_bound(kept, names.root_move(NodeIndex::new(best)))
            }
            Kind::StrayMove(ref text) => lang.finding_stray_move(brief(&printable(text))),
            Kind::WorseMove { kept, ref better } => {
                lang.finding_worse_move(self.played_move(kept), self.game_move(better))
            }

            Kind::Crash => {
                let crash = self.audit.run.crash.as_ref();
                lang.finding_crash(printable(crash.map_or("", |crash| &crash.text)))
            }
            Kind::Unfinished => lang.finding_unfinished(names.node(call)),
            Kind::Remark(place) => {
                let remark = self.audit.run.facts.as_ref().map(|f| &f.doubts[place]);
                format!(
                    "{}.",
                    printable(remark.map_or("", |remark| remark.text(lang)))
                )
            }
        }
    }

    /// A name that is a number would read like a value.
    fn mention(&self, call: NodeIndex, names: &mut dyn Names) -> Mention {
        let mut mention = names.mention(call);
        if mention.noun == Noun::Node && !mention.name.starts_with(char::is_alphabetic) {
            mention.name = self.lang.finding_numbered_node(&mention.name);
        }
        mention
    }

    fn value_text(&self, call: NodeIndex) -> String {
        let value = self.judged(call).value;
        value.map_or("?".to_owned(), |value| self.shown(call, value))
    }

    fn game_move(&self, label: &str) -> String {
        let label = printable(label);
        match self.referee {
            Some(referee) => referee.tell_move(&label, self.lang),
            None => label.into_owned(),
        }
    }

    /// The move to a call in the rules' words, and in the program's where it counts otherwise.
    fn played_move(&self, call: usize) -> String {
        let by_rules = self.audit.calls[call].game_move.as_deref().unwrap_or("?");
        let played = self.game_move(by_rules);
        match self.audit.run.text(self.audit.said(call).move_label) {
            Some(own) if own != by_rules => self.lang.finding_own_move(played, printable(own)),
            _ => played,
        }
    }

    fn misscored(&self, call: NodeIndex, rival: Rival, names: &mut dyn Names) -> String {
        let place = self.mention(call, names).at();
        let value = self.value_text(call);
        let other = self.shown(call, rival.value);
        if rival.is_estimate {
            self.lang.finding_below_estimate(place, value, other)
        } else {
            self.lang.finding_misscored(place, value, other)
        }
    }

    fn wrong_move(&self, Choice { kept, best }: Choice, names: &mut dyn Names) -> String {
        let root = self.trace.root();
        let mut with_value = |child: usize| {
            let value = self.audit.calls[child].value.unwrap_or(Value::ZERO);
            let played = names.root_move(NodeIndex::new(child));
            self.lang
                .finding_move_worth(played, self.shown(root, value))
        };
        let player = if self.audit.standard.negates {
            Player::Max
        } else {
            self.judged(root).player
        };
        let player = player.title(self.lang);
        self.lang
            .finding_wrong_move(with_value(kept), with_value(best), player)
    }

    fn slip_question(&self, slip: Slip) -> String {
        let lang = self.lang;
        match slip {
            Slip::StartsAt(start) => lang.slip_starts_at(lang.value(start)),
            Slip::TakesWorst => lang.slip_takes_worst(),
            Slip::TakesLast => lang.slip_takes_last(),
            Slip::TakesFirst => lang.slip_takes_first(),
            Slip::ForgetsSign => lang.slip_forgets_sign(),
            Slip::Adds => lang.slip_adds(),
            Slip::ReturnsMove => lang.slip_returns_move(),
        }
    }

    /// The few words that stand beside a node with this finding.
    pub fn finding_notes(&self, call: NodeIndex, finding: &Finding) -> Vec<String> {
        let lang = self.lang;
        let note = match finding.kind {
            Kind::WrongWindow { expected } | Kind::NarrowWindow { expected } => {
                return self.window_notes(call, expected, finding.is_proved);
            }
            Kind::Unfinished | Kind::Remark(_) => return Vec::new(),
            Kind::WrongValue { expected } | Kind::UnexplainedValue { expected } => {
                lang.note_expected(self.shown(call, expected))
            }
            Kind::Misstep(Misstep::NotUndone) => lang.note_not_undone(),
            Kind::Misstep(Misstep::WrongTurn) | Kind::SideJustMoved => lang.note_wrong_side(),
            Kind::Misstep(_) => lang.note_illegal(),
            Kind::PlaysOn => lang.note_game_over(),
            Kind::StopsEarly => lang.note_game_not_over(),
            Kind::MissingMove(_) | Kind::EarlyCut => lang.note_moves_left(),
            Kind::Misscored(_) | Kind::DrawLikeWin(_) => lang.note_wrong_score(),
            Kind::NoValue => lang.note_no_value(),
            Kind::ReusedBound(_) | Kind::NarrowStart(_) => lang.note_only_a_bound(),
            Kind::EmptyWindow => lang.note_empty_window(),
            Kind::NoWindow => lang.note_no_window(),
            Kind::MissedCut(_) => lang.note_missed_cut(),
            Kind::WrongMove(_)
            | Kind::MoveOnBound(_)
            | Kind::StrayMove(_)
            | Kind::WorseMove { .. } => lang.note_wrong_move(),
            Kind::Crash => lang.note_crash(),
        };
        vec![self.hedged(note, finding.is_proved)]
    }

    fn hedged(&self, note: String, is_proved: bool) -> String {
        if is_proved {
            note
        } else {
            self.lang.note_in_doubt(note)
        }
    }

    fn window_notes(&self, call: NodeIndex, expected: Window, is_proved: bool) -> Vec<String> {
        let side = self.side(call);
        let given = self.trace.given_window(call).seen_by(side);
        let expected = expected.seen_by(side);
        let should_be = |value| {
            let note = self.lang.note_expected(self.lang.value(value));
            self.hedged(note, is_proved)
        };

        let mut notes = Vec::new();
        if given.alpha != expected.alpha {
            notes.push(format!("α {}", should_be(expected.alpha)));
        }
        if given.beta != expected.beta {
            notes.push(format!("β {}", should_be(expected.beta)));
        }
        notes
    }
}
