//! MAX and MIN, named beside the levels where they move.

use crate::game::Player;
use crate::picture::marks::{Anchor, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::Stage;
use crate::scene::layout::form::ByDensity;
use crate::scene::layout::placed::Placed;
use crate::scene::stage::node::{Kind, Node};

/// The space between the names and a tree that grows down.
const GAP_TO_TREE: ByDensity = ByDensity::new(18.0, 10.0, 6.0);
/// Above a tree that grows to the right, the names take a band this tall, and stand this far in.
const BAND_HEIGHT: f64 = 26.0;
const NAME_DROP: f64 = 8.0;

/// Who moves on one level.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Nobody,
    Only(Player),
    Several,
}

/// Who moves on each level, as far as the nodes seen so far tell.
#[derive(Default)]
pub(crate) struct Movers(Vec<Mover>);

impl Movers {
    pub fn of(nodes: &[Placed]) -> Self {
        let mut movers = Self::default();
        for placed in nodes {
            movers.see(placed.level, &placed.node);
        }
        movers
    }

    /// Takes one more node into account.
    pub fn see(&mut self, level: usize, node: &Node) {
        if level >= self.0.len() {
            self.0.resize(level + 1, Mover::Nobody);
        }
        if node.kind != Kind::Inner {
            return;
        }
        let mover = &mut self.0[level];
        if *mover == Mover::Nobody {
            *mover = Mover::Only(node.player);
        } else if *mover != Mover::Only(node.player) {
            *mover = Mover::Several;
        }
    }

    /// For each level, its player and the style of that player's name, if it has only one.
    pub fn by_level(&self) -> impl Iterator<Item = Option<(Player, Style)>> {
        self.0.iter().map(|&mover| match mover {
            Mover::Only(player) => Some((player, name_style(player))),
            Mover::Nobody | Mover::Several => None,
        })
    }
}

fn name_style(player: Player) -> Style {
    match player {
        Player::Max => Style::RowMax,
        Player::Min => Style::RowMin,
        Player::Chance => Style::RowChance,
    }
}

/// The space that the names take on the left of the tree, or above it.
pub(crate) fn room(stage: &Stage, nodes: &[Placed]) -> Point {
    let movers = Movers::of(nodes);
    let name_width = |(player, style): (Player, Style)| style.width(&player.title(stage.view.lang));
    let Some(widest) = movers.by_level().flatten().map(name_width).reduce(f64::max) else {
        return Point::default();
    };

    let form = nodes[0].metrics.form;
    if form.is_down() {
        point(widest + GAP_TO_TREE.at(form.density), 0.0)
    } else {
        point(0.0, BAND_HEIGHT)
    }
}

/// Paints each name in line with its level. `corner` is the top left of the names' space.
pub(crate) fn paint(stage: &Stage, nodes: &[Placed], corner: Point) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (level, mover) in Movers::of(nodes).by_level().enumerate() {
        let moves_here =
            |placed: &&Placed| placed.level == level && placed.node.kind == Kind::Inner;
        if let Some((player, style)) = mover
            && let Some(first) = nodes.iter().find(moves_here)
        {
            let name = player.title(stage.view.lang);
            marks.push(name_in_line_with(first, &name, style, corner));
        }
    }
    marks
}

fn name_in_line_with(placed: &Placed, name: &str, style: Style, corner: Point) -> Mark {
    let centre = placed.origin + placed.metrics.shape.centre();
    if placed.metrics.form.is_down() {
        return style.text(point(corner.x, centre.y), Anchor::Start, name);
    }
    // A long name over the root must not stick out on the left.
    let x = centre.x.max(corner.x + style.width(name) / 2.0);
    style.text(point(x, corner.y + NAME_DROP), Anchor::Middle, name)
}
