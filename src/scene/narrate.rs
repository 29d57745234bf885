//! One sentence for each step: what happened, and why.

use petgraph::graph::NodeIndex;

use super::Stage;
use super::node::{Children, Node};
use crate::game::Player;
use crate::lang::listing::{Function, Line};
use crate::lang::{Lang, printable};
use crate::options::Ties;
use crate::trace::{self, Bound, Ending, Event, Locals};
use crate::value::Value;

pub(crate) struct Told {
    pub headline: String,
    pub detail: String,
    pub function: Function,
    /// The lines of the listing that run at this step.
    pub lines: Vec<Line>,
}

impl Told {
    pub fn sentence(&self) -> String {
        format!("{} {}", self.headline, self.detail)
    }
}

/// Tells steps in any order. It keeps the way to the last call it saw, so that neighbouring steps are cheap.
pub(crate) struct Narrator<'a> {
    stage: &'a Stage<'a>,
    lang: Lang,
    path: Vec<(Node, Option<Children>)>,
}

impl<'a> Narrator<'a> {
    pub fn new(stage: &'a Stage<'a>) -> Self {
        Self { stage, lang: stage.view.lang, path: vec![(stage.root(), None)] }
    }

    pub fn node(&mut self, call: NodeIndex) -> Node {
        let (stage, trace) = (self.stage, self.stage.trace);
        let holds_it =
            |node: &Node| node.call.is_some_and(|own| trace.call(own).is_running(trace.call(call).called_at));
        let mut depth = self.path.iter().rposition(|(node, _)| holds_it(node)).unwrap_or(0);
        while self.path[depth].0.call != Some(call) {
            self.path.truncate(depth + 1);
            let (parent, children) = &mut self.path[depth];
            let children = children.get_or_insert_with(|| stage.children(parent));
            let child = stage.child(parent, children, children.calls.partition_point(|&child| child <= call) - 1);
            self.path.push((child, None));
            depth += 1;
        }
        self.path[depth].0.clone()
    }

    /// `[v, α, β]` as they are shown for this call. A leaf or a chance node has no use for a window.
    pub fn variables(&self, call: NodeIndex, locals: Locals) -> [String; 3] {
        let viewpoint = self.stage.viewpoint(call);
        let window = locals.window.seen_by(viewpoint);
        let has_window =
            self.stage.search.options.algorithm.prunes() && self.stage.trace.call(call).player != Player::Chance;
        let bound = |value: Value| if has_window { self.lang.value(value) } else { String::new() };
        [self.lang.value(viewpoint.signed(locals.v)), bound(window.alpha), bound(window.beta)]
    }

    pub fn tell(&mut self, step: u32) -> Told {
        let (trace, lang) = (self.stage.trace, self.lang);
        if step == 0 {
            let detail = match self.stage.search.options.algorithm.prunes() {
                true => lang.start_pruning(),
                false => lang.start_plain(),
            };
            return Told { headline: lang.start(), detail, function: Function::Decision, lines: vec![Line::Header] };
        }
        let (event, call) = trace.event(step);
        let running = self.node(trace.running(step));
        let (headline, detail, lines) = match event {
            Event::Called => self.called(&running, call),
            Event::LeafRead => self.leaf_read(&running, call),
            Event::Received => self.received(&running, call, step),
            Event::Cut => self.cut(&running, call),
            Event::Returned => self.returned(&running, call),
            Event::Chosen => self.chosen(&running),
        };
        let function = if event == Event::Chosen { Function::Decision } else { self.stage.function(running.player) };
        Told { headline, detail, function, lines }
    }

    fn negates(&self) -> bool {
        self.stage.search.options.algorithm.negates()
    }

    fn called(&self, node: &Node, call: NodeIndex) -> Telling {
        let lang = self.lang;
        let [v, alpha, beta] = self.variables(call, self.stage.trace.locals(call, None));
        let start = if alpha.is_empty() { format!("v = {v}") } else { lang.v_and_window(v, alpha, beta) };
        let detail = match node.player {
            Player::Chance => lang.seeks_average(start),
            player if self.negates() => lang.seeks_own_best(player.title(lang), start),
            Player::Max => lang.seeks_greatest(start),
            Player::Min => lang.seeks_least(start),
        };
        (lang.is_called(self.stage.call_text(node)), detail, vec![Line::Start])
    }

    fn leaf_read(&self, node: &Node, call: NodeIndex) -> Telling {
        let (lang, trace) = (self.lang, self.stage.trace);
        let (worth, returned) = (lang.value(trace.label(call).value), lang.value(self.stage.shown_label(call).value));
        let function = self.stage.call_text(node);
        let (headline, detail) = match trace.call(call).ending {
            Ending::DepthLimit => (lang.estimated_at(&node.name, worth), lang.depth_reached(&function)),
            _ => (lang.leaf_is_worth(&node.name, worth), lang.game_over(&function)),
        };
        let detail =
            if self.stage.viewpoint(call) == Player::Min { lang.leaf_negated(function, returned) } else { detail };
        (headline, detail, vec![Line::Utility])
    }

    fn received(&mut self, parent: &Node, call: NodeIndex, step: u32) -> Telling {
        let (lang, trace) = (self.lang, self.stage.trace);
        let (child, caller) = (self.node(call), trace.running(step));
        let [old_v, old_alpha, old_beta] = self.variables(caller, trace.locals_before(call));
        let [v, alpha, beta] = self.variables(caller, trace.locals_at(step));
        let value = self.stage.shown_label(call).value;
        let (sent, arrived) = (lang.value(value), lang.value(if self.negates() { -value } else { value }));
        let headline = match self.negates() {
            true => lang.rises_negated(sent, &child.name, &parent.name, &arrived),
            false => lang.rises(sent, &child.name, &parent.name),
        };
        let mut detail = match (parent.player, v != old_v) {
            (Player::Chance, _) => {
                let siblings = self.path[parent.depth as usize].1.as_ref();
                lang.weighted(
                    siblings.map(|siblings| self.stage.probability_text(siblings, child.place)).unwrap_or_default(),
                    v,
                )
            }
            (Player::Min, true) if !self.negates() => lang.is_less(arrived, old_v),
            (Player::Min, false) if !self.negates() => lang.is_not_less(arrived, old_v),
            (_, true) => lang.is_greater(arrived, old_v),
            (_, false) => lang.is_not_greater(arrived, old_v),
        };
        let narrowed = [("α", old_alpha, alpha), ("β", old_beta, beta)].into_iter().find(|(_, old, new)| old != new);
        let mut lines = vec![Line::Recurse];
        if let Some((variable, _, new)) = narrowed {
            detail = lang.and_narrows(detail, variable, new);
            lines.push(Line::Narrow);
        }
        (headline, detail + ".", lines)
    }

    /// `2 ≤ α = 3`, for a call whose cut test held.
    pub fn inequality(&self, call: NodeIndex) -> String {
        let [v, alpha, beta] = self.variables(call, self.stage.trace.final_locals(call));
        let is_at_alpha = self.stage.trace.call(call).player == Player::Min && !self.negates();
        match (is_at_alpha, self.stage.search.options.ties) {
            (true, Ties::Cut) => format!("{v} ≤ α = {alpha}"),
            (true, Ties::Keep) => format!("{v} < α = {alpha}"),
            (false, Ties::Cut) => format!("{v} ≥ β = {beta}"),
            (false, Ties::Keep) => format!("{v} > β = {beta}"),
        }
    }

    fn cut(&mut self, node: &Node, call: NodeIndex) -> Telling {
        let (lang, trace) = (self.lang, self.stage.trace);
        let headline = match node.player {
            _ if self.negates() => lang.cut_at(&node.name, self.inequality(call)),
            Player::Min => lang.alpha_cut_at(&node.name, self.inequality(call)),
            _ => lang.beta_cut_at(&node.name, self.inequality(call)),
        };
        let skipped = lang.moves_skipped(trace.skipped_moves(call).len() as u32);
        let opponent = node.player.opponent();
        let detail = match trace.cut_cause(call) {
            Some(ancestor) => {
                let secured = opponent.signed(trace.window(call).seen_by(opponent).alpha);
                let secured = lang.value(self.stage.viewpoint(ancestor).signed(secured));
                lang.cut_because(opponent.title(lang), secured, self.node(ancestor).name, &node.name, skipped)
            }
            None => lang.cut_unbeatable(node.player.title(lang), skipped),
        };
        (headline, detail, vec![Line::CutTest])
    }

    fn returned(&self, node: &Node, call: NodeIndex) -> Telling {
        let (lang, trace) = (self.lang, self.stage.trace);
        let label = self.stage.shown_label(call);
        let (value, [v, ..]) = (lang.value(label.value), self.variables(call, trace.final_locals(call)));
        let is_stopped = trace.call(call).ending == Ending::Stopped;
        let mut sentences = Vec::new();
        if self.stage.is_folded_at(node) {
            sentences.push(lang.folded_search(lang.calls(trace.calls_under(call))));
        } else if is_stopped && trace.skipped_moves(call).is_empty() {
            sentences.push(lang.nothing_left_to_skip(self.inequality(call)));
        }
        sentences.extend((v != value).then(|| lang.clamped(v, &value)));
        sentences.push(match (label.bound, node.player) {
            (Bound::Upper, _) => lang.only_upper_bound(&node.name, &value),
            (Bound::Lower, _) => lang.only_lower_bound(&node.name, &value),
            (_, Player::Chance) => lang.exact_average(),
            _ if is_stopped => lang.exact_anyway(&node.name),
            (_, player) if self.negates() => lang.exact_own(player.title(lang)),
            (_, Player::Max) => lang.exact_greatest(),
            (_, Player::Min) => lang.exact_least(),
        });
        let line = if is_stopped { Line::CutTest } else { Line::Return };
        (lang.returns(self.stage.call_text(node), value), sentences.join(" "), vec![line])
    }

    /// A move of the root, as a sentence names it.
    pub fn move_text(&self, child: &Node) -> String {
        let name = printable(&child.move_name()).into_owned();
        // A bare position would look like a value.
        let name = if child.move_label.is_none() && child.position.name().is_none() {
            self.lang.move_numbered(name)
        } else {
            name
        };
        if child.is_name_drawn && child.name != name { self.lang.move_toward(name, &child.name) } else { name }
    }

    fn chosen(&mut self, root: &Node) -> Telling {
        let (lang, trace) = (self.lang, self.stage.trace);
        let value = lang.value(self.stage.shown_label(trace::root()).value);
        let (headline, detail) = match trace.best_child(trace::root()).map(|call| self.node(call)) {
            Some(child) => (lang.plays(root.player.title(lang), self.move_text(&child)), lang.first_to_reach(value)),
            None => (lang.root_is_worth(value), lang.no_move_to_choose()),
        };
        (headline, detail, vec![Line::Return])
    }
}

/// A headline, a detail, and the lines of the listing.
type Telling = (String, String, Vec<Line>);
