//! Which symbols a figure uses, and what each means. Every format's legend lists these.

use super::look::{EdgeLook, NodeLook, Status};
use super::node::Kind;
use crate::game::Player;
use crate::scene::Stage;
use crate::scene::layout::placed;
use crate::scene::paint::node_shape::NodeShape;
use crate::search::lessons::lesson::Sign;

pub(crate) enum Symbol {
    Node(NodeShape, Player),
    Edge(EdgeLook),
    Estimate,
    Fault,
    Bound,
    Visit,
    Tie,
    Text(&'static str),
}

pub(crate) const BOUND_SIGNS: &str = "≤ ≥";

impl From<Sign> for Symbol {
    fn from(sign: Sign) -> Self {
        match sign {
            Sign::Arrow => Self::Edge(EdgeLook {
                has_arrow: true,
                ..EdgeLook::default()
            }),
            Sign::BestLine { has_arrow } => Self::Edge(EdgeLook {
                is_best: true,
                has_arrow,
                ..EdgeLook::default()
            }),
            Sign::Text(text) => Self::Text(text),
        }
    }
}

impl Symbol {
    /// For a format that can only write it.
    pub fn text(&self) -> &'static str {
        match self {
            Self::Node(outline, _) => outline.symbols()[0],
            Self::Edge(look) if look.is_cut => "╪",
            Self::Edge(look) if look.is_best => "━",
            Self::Edge(_) => "↑",
            Self::Estimate => "▢…",
            Self::Fault => "✗",
            Self::Bound => BOUND_SIGNS,
            Self::Tie => "┅",
            Self::Text(text) => text,
            Self::Visit => "(1)",
        }
    }
}

pub(crate) fn entries(stage: &Stage) -> Vec<(Symbol, String)> {
    let (view, lang) = (stage.view, stage.view.lang);
    let (mut moves, mut has_cut, mut has_bound) = ([false; 3], false, false);
    let (mut has_utility, mut has_estimate) = (false, false);
    stage.for_each(&mut |drawn| {
        has_utility |= matches!(drawn.node.kind, Kind::Leaf(_));
        has_estimate |= matches!(drawn.node.kind, Kind::Horizon(_))
            || (!stage.restarts.is_empty() && stage.search.tree().is_none());
        moves[drawn.node.player as usize] |= drawn.node.kind == Kind::Inner;
        has_cut |= drawn.node.visits.iter().any(|visit| visit.is_cut());
        has_bound = has_bound
            || match view.frames {
                Some(_) => placed::changes(stage, drawn)
                    .0
                    .iter()
                    .any(|(_, look)| look.is_bound),
                None => NodeLook::at(stage, drawn, stage.step).is_bound,
            };
    });
    let players = [Player::Max, Player::Min, Player::Chance]
        .into_iter()
        .filter(|&player| moves[player as usize]);
    let node = |player| {
        (
            Symbol::Node(NodeShape::of(Kind::Inner, player, view.shapes), player),
            player.title(lang),
        )
    };
    let mut entries: Vec<(Symbol, String)> = players.map(node).collect();

    let cut = EdgeLook {
        status: Status::Skipped,
        is_cut: true,
        ..EdgeLook::default()
    };
    let leaf = if has_estimate {
        lang.legend_utility()
    } else {
        lang.legend_leaf()
    };
    entries.extend(has_utility.then_some((Symbol::Node(NodeShape::Box, Player::Max), leaf)));
    entries.extend(has_estimate.then(|| (Symbol::Estimate, lang.legend_estimate())));
    for (sign, meaning) in stage.lesson.legend(lang) {
        entries.push((sign.into(), meaning));
    }
    entries.extend((stage.trace.stats().table_hits > 0).then(|| (Symbol::Tie, lang.legend_tie())));
    entries.extend(has_cut.then(|| (Symbol::Edge(cut), lang.legend_cut())));
    entries.extend(has_bound.then(|| (Symbol::Bound, lang.legend_bound())));
    entries.extend(
        view.visit_order
            .then(|| (Symbol::Visit, lang.legend_visit())),
    );
    let has_fault = stage
        .search
        .faults()
        .is_some_and(|faults| !faults.is_empty());
    entries.extend(has_fault.then(|| (Symbol::Fault, lang.legend_fault())));
    entries
}
