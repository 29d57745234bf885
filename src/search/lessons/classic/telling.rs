//! One sentence for each step of a classic search: what happened, and why.

use petgraph::graph::NodeIndex;

use super::listing::{
    self, CHOOSE, CUT_TEST, HEADER, NARROW, RECALL, RECURSE, RETURN, START, UTILITY,
};
use super::variant::{Routine, ShownLocals};
use super::{Classic, bounded, deepening, handing_down, recalling};
use crate::game::Player;
use crate::lang::Lang;
use crate::search::lessons::lesson::{Names, Told};
use crate::trace::{Bound, Ending, Event, Trace};
use crate::value::Value;

pub(super) fn tell(search: &Classic, step: u32, names: &mut dyn Names) -> Told {
    if step == 0 {
        return start(search);
    }
    let Classic { trace, lang, .. } = *search;
    let (event, call) = trace.event(step);
    let routine = if event == Event::Chosen {
        Routine::Decision
    } else {
        search.routine(trace.player(trace.running(step)))
    };
    let mut teller = Teller {
        search,
        trace,
        lang,
        names,
        routine,
    };
    match event {
        Event::Called => teller.called(call),
        Event::LeafRead => teller.leaf_read(call),
        Event::Received => teller.received(call, step),
        Event::Cut => teller.cut(call),
        Event::TableHit => teller.recalled(call),
        Event::Chosen => teller.chosen(call),
        _ => teller.returned(call),
    }
}

/// What is said before the first call.
fn start(search: &Classic) -> Told {
    let lang = search.lang;
    let mut sentences = Vec::new();
    if search.prunes {
        sentences.push(lang.start_pruning());
    } else {
        sentences.push(lang.start_plain());
    }
    sentences.extend(bounded::start(search));
    if let Some(variable) = search.variable {
        sentences.push(lang.start_varying(variable.equation(lang)));
    }
    if search.conventions.deepen {
        sentences.push(lang.start_deepening());
    }
    if search.conventions.memo {
        sentences.push(lang.start_table());
    }
    Told {
        headline: lang.start(),
        detail: sentences.join(" "),
        function: Routine::Decision.into(),
        lines: vec![HEADER],
    }
}

/// Tells one step. It has a method for each kind of event.
struct Teller<'a> {
    search: &'a Classic<'a>,
    trace: &'a Trace,
    lang: Lang,
    names: &'a mut dyn Names,
    /// The function that runs at the step.
    routine: Routine,
}

impl Teller<'_> {
    /// `line` is the role of the line of the listing that runs.
    fn told(&self, headline: String, sentences: &[String], line: &'static str) -> Told {
        Told {
            headline,
            detail: sentences.join(" "),
            function: self.routine.into(),
            lines: vec![line],
        }
    }

    /// A call as the pseudocode would write it, such as `MIN-VALUE(B)`.
    fn call_text(&mut self, call: NodeIndex) -> String {
        let routine = self.search.routine(self.trace.player(call));
        let function = self.search.name_of(routine);
        let argument = self.names.mention(call).argument();
        format!("{function}({argument})")
    }

    fn called(&mut self, call: NodeIndex) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let headline = match deepening::depth_from(search, call) {
            Some(depth) => lang.iteration_starts(depth, self.call_text(call)),
            None => lang.is_called(self.call_text(call)),
        };

        let player = trace.player(call);
        let first = search.shown(call, trace.locals(call, None));
        let start = if search.uses_window(player) {
            lang.v_and_window(first.v, first.alpha, first.beta)
        } else {
            format!("v = {}", first.v)
        };
        let aim = match search.routine(player) {
            Routine::Chance => lang.seeks_average(start),
            Routine::Negamax => lang.seeks_own_best(player.title(lang), start),
            Routine::Min => lang.seeks_least(start),
            _ => lang.seeks_greatest(start),
        };
        let mut sentences = vec![aim];
        let origin = bounded::window_origin(search, call, self.names);
        sentences.extend(origin.or_else(|| handing_down::source(search, call, self.names)));
        sentences.extend(recalling::unsettled(search, call));
        sentences.extend(deepening::first_move(search, call, self.names));
        self.told(headline, &sentences, START)
    }

    fn recalled(&mut self, call: NodeIndex) -> Told {
        let value = self.lang.value(self.search.returned(call).value);
        let headline = self.lang.answered_from_table(self.call_text(call), value);
        let reason = recalling::settled(self.search, call);
        self.told(headline, &[reason], RECALL)
    }

    fn leaf_read(&mut self, call: NodeIndex) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let node = self.names.mention(call);
        let worth = lang.value(trace.label(call).value);
        let is_estimate = trace.call(call).ending == Ending::DepthLimit;
        let headline = if is_estimate {
            lang.estimated_at(node.opening(), worth)
        } else {
            lang.leaf_is_worth(node.opening(), worth)
        };

        let function = self.call_text(call);
        let reason = if search.side(call) == Player::Min {
            lang.leaf_negated(function, lang.value(search.returned(call).value))
        } else if is_estimate {
            lang.depth_reached(&function)
        } else {
            lang.game_over(&function)
        };
        let mut sentences = vec![reason];
        sentences.extend(recalling::stored(search, call));
        self.told(headline, &sentences, UTILITY)
    }

    fn received(&mut self, call: NodeIndex, step: u32) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let caller = trace.running(step);
        let parent = self.names.mention(caller);
        let child = self.names.mention(call);
        let value = search.returned(call).value;
        let sent = lang.value(value);
        let arrived = lang.value(if search.negates { -value } else { value });
        let headline = if search.negates {
            lang.rises_negated(sent, child.of(), parent.at(), &arrived)
        } else {
            lang.rises(sent, child.of(), parent)
        };

        let old = search.shown(caller, trace.locals_before(call));
        let new = search.shown(caller, trace.locals_at(step));
        let has_improved = new.v != old.v;
        let mut detail = match search.routine(trace.player(caller)) {
            Routine::Chance => {
                let clause = lang.weighted(self.names.probability(call), new.v);
                bounded::with_interval(search, clause, call, self.names)
            }
            Routine::Min if has_improved => lang.is_less(arrived, old.v),
            Routine::Min => lang.is_not_less(arrived, old.v),
            _ if has_improved => lang.is_greater(arrived, old.v),
            _ => lang.is_not_greater(arrived, old.v),
        };
        let mut lines = vec![RECURSE];
        if new.alpha != old.alpha {
            detail = lang.and_narrows(detail, "α", new.alpha);
            lines.push(NARROW);
        } else if new.beta != old.beta {
            detail = lang.and_narrows(detail, "β", new.beta);
            lines.push(NARROW);
        }
        Told {
            headline,
            detail: detail + ".",
            function: self.routine.into(),
            lines,
        }
    }

    /// The cut test of a call where it held, with its numbers, such as `2 ≤ α = 3`.
    fn inequality(&mut self, call: NodeIndex) -> String {
        let Self { search, trace, .. } = *self;
        if trace.player(call) == Player::Chance {
            return bounded::inequality(search, call, self.names);
        }
        let ShownLocals { v, alpha, beta } = search.shown(call, trace.final_locals(call));
        match search.cut_test(search.routine(trace.player(call))) {
            ["α", sign, _] => format!("α = {alpha} {sign} β = {beta}"),
            [_, sign, "α"] => format!("{v} {sign} α = {alpha}"),
            [_, sign, _] => format!("{v} {sign} β = {beta}"),
        }
    }

    fn cut(&mut self, call: NodeIndex) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let node = self.names.mention(call);
        let player = trace.player(call);
        let headline = match search.routine(trace.cuts_like(call)) {
            Routine::Negamax => lang.cut_at(node.at(), self.inequality(call)),
            Routine::Min => lang.alpha_cut_at(node.at(), self.inequality(call)),
            _ => lang.beta_cut_at(node.at(), self.inequality(call)),
        };

        let skipped_count = trace.cut(call).map_or(0, |(_, moves)| moves.len());
        let skipped = lang.moves_skipped(skipped_count as u32);
        let reason = match trace.cut_cause(call) {
            _ if player == Player::Chance => {
                bounded::why_outcomes_are_skipped(search, call, skipped_count as u32)
            }
            Some(chance) if trace.player(chance) == Player::Chance => {
                bounded::why_the_sum_is_settled(search, call, chance, skipped, self.names)
            }
            Some(ancestor) => {
                // Seen from the opponent's side, α is what the opponent is already sure of.
                let opponent = player.opponent();
                let window = trace.given_window(call).seen_by(opponent);
                let secured_for_max = opponent.signed(window.alpha);
                let secured = lang.value(search.side(ancestor).signed(secured_for_max));
                let at = self.names.mention(ancestor).at();
                lang.cut_because(opponent.title(lang), secured, at, node, skipped)
            }
            None => lang.cut_unbeatable(player.title(lang), skipped),
        };
        self.told(headline, &[reason], listing::cut_line(search, call))
    }

    fn returned(&mut self, call: NodeIndex) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let node = self.names.mention(call);
        let label = search.returned(call);
        let value = lang.value(label.value);
        let v = search.shown(call, trace.final_locals(call)).v;
        let is_stopped = trace.call(call).ending == Ending::Stopped;

        let mut sentences = Vec::new();
        if self.names.is_folded(call) {
            sentences.push(lang.folded_search(lang.calls(trace.calls_under(call))));
        } else if is_stopped && trace.cut(call).is_none() {
            sentences.push(lang.nothing_left_to_skip(self.inequality(call)));
        }
        // A chance call that stops adds the most or the least that its other outcomes can bring.
        let has_added_rest = is_stopped && trace.player(call) == Player::Chance;
        if has_added_rest {
            sentences.extend(bounded::clamping(search, call));
        } else if v != value {
            sentences.push(lang.clamped(v, &value));
        }
        sentences.push(match (label.bound, search.routine(trace.player(call))) {
            (Bound::Upper, _) => lang.only_upper_bound(node, &value),
            (Bound::Lower, _) => lang.only_lower_bound(node, &value),
            _ if is_stopped => lang.exact_anyway(node.of()),
            (_, Routine::Chance) => lang.exact_average(),
            (_, Routine::Negamax) => lang.exact_own(trace.player(call).title(lang)),
            (_, Routine::Min) => lang.exact_least(),
            _ => lang.exact_greatest(),
        });
        sentences.extend(recalling::stored(search, call));

        let headline = lang.returns(self.call_text(call), value);
        let line = if is_stopped {
            listing::cut_line(search, call)
        } else {
            RETURN
        };
        self.told(headline, &sentences, line)
    }

    fn chosen(&mut self, root: NodeIndex) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let depth = deepening::depth_from(search, root);
        let is_last_iteration = root == trace.root();
        if let Some(depth) = depth
            && !is_last_iteration
        {
            return self.chosen_for_now(root, depth);
        }

        let mut sentences = Vec::new();
        let value = lang.value(search.returned(root).value);
        let headline = match trace.best_child(root) {
            Some(best) => {
                sentences.push(self.against_rivals(root, best));
                lang.plays(trace.player(root).title(lang), self.names.root_move(best))
            }
            None => {
                sentences.push(lang.no_move_to_choose());
                lang.root_is_worth(value)
            }
        };
        sentences.push(self.meaning(root));

        let mut line = RETURN;
        if let Some(depth) = depth {
            if trace.has_estimates(root) {
                sentences.push(lang.last_depth(depth));
            } else {
                sentences.push(lang.no_estimate_at(depth));
                line = CUT_TEST;
            }
        }
        self.told(headline, &sentences, line)
    }

    /// Why the root's move was chosen. A rival that was cut short may tie without our knowing it.
    fn against_rivals(&self, root: NodeIndex, best: NodeIndex) -> String {
        let Self { trace, lang, .. } = *self;
        let value = lang.value(self.search.returned(root).value);
        let mut rivals = trace.children(root);
        rivals.retain(|&call| call != best);
        let is_cut_short = trace.cut(root).is_some();
        if rivals.is_empty() && !is_cut_short {
            return lang.only_move(value);
        }

        rivals.retain(|&call| trace.label(call).value == trace.label(root).value);
        let is_exact = |&call: &NodeIndex| trace.label(call).bound == Bound::Exact;
        if rivals.iter().any(is_exact) {
            lang.first_to_reach(value)
        } else if rivals.is_empty() && !is_cut_short {
            lang.others_are_worse(value)
        } else {
            lang.none_is_better(value)
        }
    }

    /// The end of an iteration of deepening that another will follow.
    fn chosen_for_now(&mut self, root: NodeIndex, depth: u32) -> Told {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let value = lang.value(search.returned(root).value);
        let headline = match trace.best_child(root) {
            Some(best) => lang.best_at_depth(depth, self.names.root_move(best), value),
            None => lang.worth_at_depth(depth, value),
        };
        let sentences = [deepening::cost(search, root), lang.goes_deeper(depth + 1)];
        self.told(headline, &sentences, CHOOSE)
    }

    /// What the root's value says of the game.
    fn meaning(&self, root: NodeIndex) -> String {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let value = trace.label(root).value;
        let mover = trace.player(root);
        let line_end = trace.whole_best_line(root).pop().unwrap_or(root);
        let best_leaf = trace.twin(line_end).unwrap_or(line_end);

        // A win outranks every estimate, so it is forced even where other lines were cut short.
        let is_decided = search.is_won_or_lost
            && value != Value::ZERO
            && trace.call(best_leaf).ending == Ending::Terminal;
        if is_decided {
            let player = mover.title(lang);
            let opponent = mover.opponent().title(lang);
            if mover.signed(value) > Value::ZERO {
                lang.ends_in_win(player, opponent)
            } else if best_leaf == root {
                // The game was already over, so the loser has no move to speak of.
                lang.ends_in_win(opponent, player)
            } else {
                lang.ends_in_loss(player, opponent)
            }
        } else if trace.has_estimates(root) {
            lang.ends_in_estimate()
        } else if search.is_won_or_lost {
            lang.ends_in_draw()
        } else if trace.has_chance {
            lang.ends_on_average(lang.value(value))
        } else {
            lang.ends_at(lang.value(value))
        }
    }
}
