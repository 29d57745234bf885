//! Which symbols a figure uses, and what each means. Every format's legend lists these.

use super::look::{Badge, EdgeLook, NodeLook, Status};
use super::node::Kind;
use super::stage::{Drawn, Stage};
use super::turn::Turn;
use crate::game::Player;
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
    Tag(Badge),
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
    /// The symbol in characters, for a format that cannot draw it.
    pub fn text(&self) -> &'static str {
        match self {
            Self::Node(shape, _) => shape.symbols()[0],
            Self::Edge(look) if look.is_cut => "╪",
            Self::Edge(look) if look.is_best => "━",
            Self::Edge(_) => "↑",
            Self::Estimate => "▢…",
            Self::Fault => "✗",
            Self::Bound => BOUND_SIGNS,
            Self::Tag(Badge::Stored) => "T1",
            Self::Tag(Badge::Recalled) => "= T1",
            Self::Text(text) => text,
            Self::Visit => "(1)",
        }
    }
}

/// What the drawn nodes hold between them, so that the legend explains nothing that is not there.
#[derive(Default)]
struct Contents {
    /// The players who move at some inner node.
    movers: Vec<Turn>,
    has_utility: bool,
    has_estimate: bool,
    has_cut: bool,
    has_bound: bool,
}

impl Contents {
    fn of(stage: &Stage) -> Self {
        let mut contents = Self {
            // The early iterations on a game stop at nodes that later ones go past.
            has_estimate: !stage.restarts.is_empty() && stage.search.tree().is_none(),
            ..Self::default()
        };
        stage.for_each(&mut |drawn| contents.add(stage, drawn));
        contents
    }

    fn add(&mut self, stage: &Stage, drawn: &Drawn) {
        let node = drawn.node;
        match node.kind {
            Kind::Leaf(_) => self.has_utility = true,
            Kind::Horizon(_) => self.has_estimate = true,
            Kind::Inner if self.movers.contains(&node.turn) => {}
            Kind::Inner => self.movers.push(node.turn),
        }
        self.has_cut |= node.visits.iter().any(|visit| visit.is_cut());
        self.has_bound = self.has_bound || shows_a_bound(stage, drawn);
    }
}

/// A sequence has one legend, which must explain a bound in any of its frames.
fn shows_a_bound(stage: &Stage, drawn: &Drawn) -> bool {
    if stage.view.frames.is_none() {
        return NodeLook::at(stage, drawn, stage.step).is_bound;
    }
    let (looks, _) = placed::changes(stage, drawn);
    looks.iter().any(|(_, look)| look.is_bound)
}

/// Each symbol that the figure uses, with its meaning.
pub(crate) fn entries(stage: &Stage) -> Vec<(Symbol, String)> {
    let lang = stage.view.lang;
    let contents = Contents::of(stage);
    let mut entries = Vec::new();

    let mut movers = contents.movers.clone();
    movers.sort_by_key(|turn| (turn.number(), turn.colour() as u8));
    for turn in movers {
        let shape = NodeShape::of(Kind::Inner, turn, stage.view.shapes);
        entries.push((Symbol::Node(shape, turn.colour()), turn.title(lang)));
    }
    if contents.has_utility {
        let meaning = if contents.has_estimate {
            lang.legend_utility()
        } else {
            lang.legend_leaf()
        };
        entries.push((Symbol::Node(NodeShape::Box, Player::Max), meaning));
    }
    if contents.has_estimate {
        entries.push((Symbol::Estimate, lang.legend_estimate()));
    }
    for (sign, meaning) in stage.lesson.legend(lang) {
        entries.push((sign.into(), meaning));
    }
    if !stage.trace.stored().is_empty() {
        entries.push((Symbol::Tag(Badge::Stored), lang.legend_stored()));
    }
    if stage.trace.stats().table_hits > 0 {
        entries.push((Symbol::Tag(Badge::Recalled), lang.legend_recalled()));
    }
    if contents.has_cut {
        let cut = EdgeLook {
            status: Status::Skipped,
            is_cut: true,
            ..EdgeLook::default()
        };
        entries.push((Symbol::Edge(cut), lang.legend_cut()));
    }
    if contents.has_bound {
        entries.push((Symbol::Bound, lang.legend_bound()));
    }
    if stage.view.visit_order {
        entries.push((Symbol::Visit, lang.legend_visit()));
    }
    if let Some(program) = stage.search.foreign() {
        match (program.faults(), program.doubts()) {
            ([], []) => {}
            (_, []) => entries.push((Symbol::Fault, lang.legend_fault())),
            _ => entries.push((Symbol::Fault, lang.legend_fault_or_doubt())),
        }
    }
    entries
}
