//! One sentence for each step of a classic search: what happened, and why.

use petgraph::graph::NodeIndex;

use super::listing::{CHOOSE, CUT_TEST, HEADER, NARROW, RECALL, RECURSE, RETURN, START, UTILITY};
use super::variant::Routine;
use super::{Classic, deepening, recalling};
use crate::game::Player;
use crate::lang::Lang;
use crate::search::lessons::lesson::{Names, Told};
use crate::trace::{Bound, Ending, Event, Trace};
use crate::value::Value;

/// A headline, a detail, and the lines of the listing.
type Telling = (String, String, Vec<&'static str>);

pub(super) fn tell(search: &Classic, step: u32, names: &mut dyn Names) -> Told {
    let Classic { trace, lang, .. } = *search;
    if step == 0 {
        let detail = if search.prunes {
            lang.start_pruning()
        } else {
            lang.start_plain()
        };
        let extras = [
            search.conventions.deepen.then(|| lang.start_deepening()),
            search.conventions.memo.then(|| lang.start_table()),
        ];
        let detail = followed_by(detail, extras);
        return Told {
            headline: lang.start(),
            detail,
            function: Routine::Decision.into(),
            lines: vec![HEADER],
        };
    }
    let (event, call) = trace.event(step);
    let mut teller = Teller {
        search,
        trace,
        lang,
        names,
    };
    let (headline, detail, lines) = match event {
        Event::Called => teller.called(call),
        Event::LeafRead => teller.leaf_read(call),
        Event::Received => teller.received(call, step),
        Event::Cut => teller.cut(call),
        Event::TableHit => teller.recalled(call),
        Event::Chosen => teller.chosen(call),
        _ => teller.returned(call),
    };
    let detail = match event {
        Event::Called => followed_by(
            detail,
            [
                recalling::unsettled(search, call, names),
                deepening::first_move(search, call, names),
            ],
        ),
        Event::LeafRead | Event::Returned => followed_by(detail, [recalling::stored(search, call)]),
        _ => detail,
    };
    let routine = if event == Event::Chosen {
        Routine::Decision
    } else {
        search.routine(trace.player(trace.running(step)))
    };
    Told {
        headline,
        detail,
        function: routine.into(),
        lines,
    }
}

fn followed_by<const N: usize>(text: String, sentences: [Option<String>; N]) -> String {
    sentences
        .into_iter()
        .flatten()
        .fold(text, |text, sentence| format!("{text} {sentence}"))
}

struct Teller<'a> {
    search: &'a Classic<'a>,
    trace: &'a Trace,
    lang: Lang,
    names: &'a mut dyn Names,
}

impl Teller<'_> {
    /// `VALEUR-MIN(B)`.
    fn call_text(&mut self, call: NodeIndex) -> String {
        format!(
            "{}({})",
            self.search
                .name_of(self.search.routine(self.trace.player(call))),
            self.names.mention(call).argument()
        )
    }

    fn called(&mut self, call: NodeIndex) -> Telling {
        let (lang, player) = (self.lang, self.trace.player(call));
        let [v, alpha, beta] = self.search.shown(call, self.trace.locals(call, None));
        let start = if self.search.uses_window(player) {
            lang.v_and_window(v, alpha, beta)
        } else {
            format!("v = {v}")
        };
        let detail = match self.search.routine(player) {
            Routine::Chance => lang.seeks_average(start),
            Routine::Negamax => lang.seeks_own_best(player.title(lang), start),
            Routine::Min => lang.seeks_least(start),
            _ => lang.seeks_greatest(start),
        };
        let headline = match deepening::depth_from(self.search, call) {
            Some(depth) => lang.iteration_starts(depth, self.call_text(call)),
            None => lang.is_called(self.call_text(call)),
        };
        (headline, detail, vec![START])
    }

    fn recalled(&mut self, call: NodeIndex) -> Telling {
        let value = self.lang.value(self.search.returned(call).value);
        let headline = self.lang.answered_from_table(self.call_text(call), value);
        (
            headline,
            recalling::settled(self.search, call, self.names),
            vec![RECALL],
        )
    }

    fn leaf_read(&mut self, call: NodeIndex) -> Telling {
        let (lang, trace) = (self.lang, self.trace);
        let (node, function, worth) = (
            self.names.mention(call),
            self.call_text(call),
            lang.value(trace.label(call).value),
        );
        let (headline, mut detail) = match trace.call(call).ending {
            Ending::DepthLimit => (
                lang.estimated_at(node.opening(), worth),
                lang.depth_reached(&function),
            ),
            _ => (
                lang.leaf_is_worth(node.opening(), worth),
                lang.game_over(&function),
            ),
        };
        if self.search.side(call) == Player::Min {
            detail = lang.leaf_negated(function, lang.value(self.search.returned(call).value));
        }
        (headline, detail, vec![UTILITY])
    }

    fn received(&mut self, call: NodeIndex, step: u32) -> Telling {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let caller = trace.running(step);
        let (parent, child) = (self.names.mention(caller), self.names.mention(call));
        let [old_v, old_alpha, old_beta] = search.shown(caller, trace.locals_before(call));
        let [v, alpha, beta] = search.shown(caller, trace.locals_at(step));
        let value = search.returned(call).value;
        let (sent, arrived) = (
            lang.value(value),
            lang.value(if search.negates { -value } else { value }),
        );
        let headline = match search.negates {
            true => lang.rises_negated(sent, child.of(), parent.at(), &arrived),
            false => lang.rises(sent, child.of(), parent),
        };
        let mut detail = match (search.routine(trace.player(caller)), v != old_v) {
            (Routine::Chance, _) => lang.weighted(self.names.probability(call), v),
            (Routine::Min, true) => lang.is_less(arrived, old_v),
            (Routine::Min, false) => lang.is_not_less(arrived, old_v),
            (_, true) => lang.is_greater(arrived, old_v),
            (_, false) => lang.is_not_greater(arrived, old_v),
        };
        let narrowed = [("α", old_alpha, alpha), ("β", old_beta, beta)]
            .into_iter()
            .find(|(_, old, new)| old != new);
        let mut lines = vec![RECURSE];
        if let Some((variable, _, new)) = narrowed {
            detail = lang.and_narrows(detail, variable, new);
            lines.push(NARROW);
        }
        (headline, detail + ".", lines)
    }

    /// `2 ≤ α = 3`, for a call whose cut test held.
    fn inequality(&self, call: NodeIndex) -> String {
        let [v, alpha, beta] = self.search.shown(call, self.trace.final_locals(call));
        match self
            .search
            .cut_test(self.search.routine(self.trace.player(call)))
        {
            ["α", sign, _] => format!("α = {alpha} {sign} β = {beta}"),
            [_, sign, "α"] => format!("{v} {sign} α = {alpha}"),
            [_, sign, _] => format!("{v} {sign} β = {beta}"),
        }
    }

    fn cut(&mut self, call: NodeIndex) -> Telling {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let (node, player) = (self.names.mention(call), trace.player(call));
        let headline = match search.routine(player) {
            Routine::Negamax => lang.cut_at(node.at(), self.inequality(call)),
            Routine::Min => lang.alpha_cut_at(node.at(), self.inequality(call)),
            _ => lang.beta_cut_at(node.at(), self.inequality(call)),
        };
        let skipped =
            lang.moves_skipped(trace.cut(call).map_or(0, |(_, moves)| moves.len() as u32));
        let opponent = player.opponent();
        let detail = match trace.cut_cause(call) {
            Some(ancestor) => {
                let secured = opponent.signed(trace.given_window(call).seen_by(opponent).alpha);
                let secured = lang.value(search.side(ancestor).signed(secured));
                lang.cut_because(
                    opponent.title(lang),
                    secured,
                    self.names.mention(ancestor).at(),
                    node,
                    skipped,
                )
            }
            None => lang.cut_unbeatable(player.title(lang), skipped),
        };
        (headline, detail, vec![CUT_TEST])
    }

    fn returned(&mut self, call: NodeIndex) -> Telling {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let (node, label) = (self.names.mention(call), search.returned(call));
        let (value, [v, ..]) = (
            lang.value(label.value),
            search.shown(call, trace.final_locals(call)),
        );
        let is_stopped = trace.call(call).ending == Ending::Stopped;
        let mut sentences = Vec::new();
        if self.names.is_folded(call) {
            sentences.push(lang.folded_search(lang.calls(trace.calls_under(call))));
        } else if is_stopped && trace.cut(call).is_none() {
            sentences.push(lang.nothing_left_to_skip(self.inequality(call)));
        }
        sentences.extend((v != value).then(|| lang.clamped(v, &value)));
        sentences.push(match (label.bound, search.routine(trace.player(call))) {
            (Bound::Upper, _) => lang.only_upper_bound(node, &value),
            (Bound::Lower, _) => lang.only_lower_bound(node, &value),
            (_, Routine::Chance) => lang.exact_average(),
            _ if is_stopped => lang.exact_anyway(node.of()),
            (_, Routine::Negamax) => lang.exact_own(trace.player(call).title(lang)),
            (_, Routine::Min) => lang.exact_least(),
            _ => lang.exact_greatest(),
        });
        let line = if is_stopped { CUT_TEST } else { RETURN };
        (
            lang.returns(self.call_text(call), value),
            sentences.join(" "),
            vec![line],
        )
    }

    fn chosen(&mut self, root: NodeIndex) -> Telling {
        let (lang, trace) = (self.lang, self.trace);
        let value = lang.value(self.search.returned(root).value);
        let depth = deepening::depth_from(self.search, root);
        if let (Some(depth), false) = (depth, root == trace.root()) {
            let headline = match trace.best_child(root) {
                Some(best) => lang.best_at_depth(depth, self.names.root_move(best), value),
                None => lang.worth_at_depth(depth, value),
            };
            let detail = format!(
                "{} {}",
                deepening::cost(self.search, root),
                lang.goes_deeper(depth + 1)
            );
            return (headline, detail, vec![CHOOSE]);
        }
        let (headline, detail) = match trace.best_child(root) {
            Some(best) => (
                lang.plays(trace.player(root).title(lang), self.names.root_move(best)),
                lang.first_to_reach(value),
            ),
            None => (lang.root_is_worth(value), lang.no_move_to_choose()),
        };
        let detail = format!("{detail} {}", self.meaning(root));
        match depth {
            None => (headline, detail, vec![RETURN]),
            Some(depth) if trace.has_estimates(root) => (
                headline,
                format!("{} {detail}", lang.last_depth(depth)),
                vec![RETURN],
            ),
            Some(depth) => (
                headline,
                format!("{} {detail}", lang.no_estimate_at(depth)),
                vec![CUT_TEST],
            ),
        }
    }

    /// What the root's value says of the game.
    fn meaning(&self, root: NodeIndex) -> String {
        let Self {
            search,
            trace,
            lang,
            ..
        } = *self;
        let (value, mover) = (trace.label(root).value, trace.player(root));
        let best_leaf = trace
            .whole_best_line(root)
            .pop()
            .map_or(root, |last| trace.twin(last).unwrap_or(last));
        // A win outranks every estimate, so it is forced even where other lines were cut short.
        let is_decided = search.is_won_or_lost
            && value != Value::ZERO
            && trace.call(best_leaf).ending == Ending::Terminal;
        let [player, opponent] = [mover, mover.opponent()].map(|player| player.title(lang));
        match (is_decided, mover.signed(value) > Value::ZERO) {
            (true, true) => lang.ends_in_win(player, opponent),
            (true, false) if best_leaf == root => lang.ends_in_win(opponent, player),
            (true, false) => lang.ends_in_loss(player, opponent),
            _ if trace.has_estimates(root) => lang.ends_in_estimate(),
            _ if search.is_won_or_lost => lang.ends_in_draw(),
            _ if trace.has_chance => lang.ends_on_average(lang.value(value)),
            _ => lang.ends_at(lang.value(value)),
        }
    }
}
