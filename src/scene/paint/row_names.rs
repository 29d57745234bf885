//! MAX and MIN, named beside the levels where they move.

use crate::game::Player;
use crate::picture::marks::{Anchor, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::Stage;
use crate::scene::layout::placed::Placed;
use crate::scene::stage::node::{Kind, Node};

/// Who moves on each level, as far as the nodes seen so far tell.
#[derive(Default)]
pub(crate) struct Movers(Vec<[bool; 3]>);

impl Movers {
    pub fn see(&mut self, level: usize, node: &Node) {
        self.0.resize(self.0.len().max(level + 1), [false; 3]);
        self.0[level][node.player as usize] |= node.kind == Kind::Inner;
    }

    /// By level: the player and the style of its name, where it is one player throughout.
    pub fn by_level(&self) -> impl Iterator<Item = Option<(Player, Style)>> {
        self.0.iter().map(|seen| match seen {
            [true, false, false] => Some((Player::Max, Style::RowMax)),
            [false, true, false] => Some((Player::Min, Style::RowMin)),
            [false, false, true] => Some((Player::Chance, Style::RowChance)),
            _ => None,
        })
    }

    pub fn of(nodes: &[Placed]) -> Self {
        let mut movers = Self::default();
        nodes
            .iter()
            .for_each(|placed| movers.see(placed.level, &placed.node));
        movers
    }
}

/// What the names take on the left of the tree, or above it.
pub(crate) fn room(stage: &Stage, nodes: &[Placed]) -> Point {
    let (form, movers) = (nodes[0].metrics.form, Movers::of(nodes));
    let widths = movers
        .by_level()
        .flatten()
        .map(|(player, style)| style.width(&player.title(stage.view.lang)));
    match widths.reduce(f64::max) {
        None => Point::default(),
        Some(widest) if form.is_down() => point(widest + form.density.pick([18.0, 10.0, 6.0]), 0.0),
        Some(_) => point(0.0, 26.0),
    }
}

/// `corner` is the top left of the names' room.
pub(crate) fn paint(stage: &Stage, nodes: &[Placed], corner: Point) -> Vec<Mark> {
    let name = |(level, mover): (usize, Option<(Player, Style)>)| {
        let (player, style) = mover?;
        let placed = nodes
            .iter()
            .find(|placed| placed.level == level && placed.node.kind == Kind::Inner)?;
        let (centre, text) = (
            placed.origin + placed.metrics.shape.centre(),
            player.title(stage.view.lang),
        );
        Some(match placed.metrics.form.is_down() {
            true => style.text(point(corner.x, centre.y), Anchor::Start, &text),
            false => style.text(
                point(
                    centre.x.max(corner.x + style.width(&text) / 2.0),
                    corner.y + 8.0,
                ),
                Anchor::Middle,
                &text,
            ),
        })
    };
    Movers::of(nodes)
        .by_level()
        .enumerate()
        .filter_map(name)
        .collect()
}
