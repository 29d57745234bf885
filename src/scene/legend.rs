//! Which symbols a figure uses, and what each means. Every format's legend lists these.

use super::Stage;
use super::look::{EdgeLook, NodeLook, Status};
use super::node::Kind;
use super::outline::Outline;
use super::placed;
use crate::game::Player;

pub(crate) enum Symbol {
    Node(Outline, Player),
    Edge(EdgeLook),
    Bound,
    Visit,
}

pub(crate) const BOUND_SIGNS: &str = "≤ ≥";

impl Symbol {
    /// For a format that can only write it.
    pub fn text(&self) -> &'static str {
        match self {
            Self::Node(outline, _) => outline.symbols()[0],
            Self::Edge(look) if look.is_cut => "╪",
            Self::Edge(look) if look.is_best => "━",
            Self::Edge(_) => "↑",
            Self::Bound => BOUND_SIGNS,
            Self::Visit => "(1)",
        }
    }
}

pub(crate) fn entries(stage: &Stage) -> Vec<(Symbol, String)> {
    let (view, lang) = (stage.view, stage.view.lang);
    let (mut moves, mut has_cut, mut has_bound) = ([false; 3], false, false);
    stage.for_each(&mut |drawn| {
        moves[drawn.node.player as usize] |= drawn.node.kind == Kind::Inner;
        has_cut |= drawn.node.visits.iter().any(|visit| visit.is_cut());
        has_bound = has_bound
            || match view.frames {
                Some(_) => placed::changes(stage, drawn).0.iter().any(|(_, look)| look.is_bound),
                None => NodeLook::at(stage, drawn, stage.step).is_bound,
            };
    });
    let players = [Player::Max, Player::Min, Player::Chance].into_iter().filter(|&player| moves[player as usize]);
    let node = |player| (Symbol::Node(Outline::of(Kind::Inner, player, view.shapes), player), player.title(lang));
    let mut entries: Vec<(Symbol, String)> = players.map(node).collect();
    let arrow = EdgeLook { has_arrow: true, ..EdgeLook::default() };
    let cut = EdgeLook { status: Status::Skipped, is_cut: true, ..EdgeLook::default() };
    entries.push((Symbol::Node(Outline::Box, Player::Max), lang.legend_leaf()));
    entries.push((Symbol::Edge(arrow), lang.legend_arrow()));
    entries.push((Symbol::Edge(EdgeLook { is_best: true, ..arrow }), lang.legend_best()));
    entries.extend(has_cut.then(|| (Symbol::Edge(cut), lang.legend_cut())));
    entries.extend(has_bound.then(|| (Symbol::Bound, lang.legend_bound())));
    entries.extend(view.visit_order.then(|| (Symbol::Visit, lang.legend_visit())));
    entries
}
