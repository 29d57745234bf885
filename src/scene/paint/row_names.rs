//! MAX and MIN, named beside the levels where they move. In the picture that opens a course, the
//! level of finished games is named too.

use crate::game::Player;
use crate::picture::marks::{Anchor, Mark, Point, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::layout::form::ByDensity;
use crate::scene::layout::placed::Placed;
use crate::scene::stage::look::Status;
use crate::scene::stage::node::{Kind, Node};
use crate::scene::stage::turn::Turn;

/// The space between the names and a tree that grows down.
const GAP_TO_TREE: ByDensity = ByDensity::new(18.0, 10.0, 6.0);
/// Above a tree that grows to the right, the names take a band this tall, and stand this far in.
const BAND_HEIGHT: f64 = 26.0;
const NAME_DROP: f64 = 8.0;
/// The name of the finished games is broken into lines of this height, a word on each.
const LINE_HEIGHT: f64 = 15.0;
const FINISHED_STYLE: Style = Style::NameSmall;

/// The name of a row, or one line of it.
pub(crate) struct RowName {
    pub mark: Mark,
    /// The moment at which the row gets its first node.
    pub shown_from: u32,
}

/// Who moves on one level.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Nobody,
    Only(Turn),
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
            *mover = Mover::Only(node.turn);
        } else if *mover != Mover::Only(node.turn) {
            *mover = Mover::Several;
        }
    }

    /// For each level, its player and the style of that player's name, if it has only one.
    pub fn by_level(&self) -> impl Iterator<Item = Option<(Turn, Style)>> {
        self.0.iter().map(|&mover| match mover {
            Mover::Only(player) => Some((player, name_style(player.colour()))),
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

/// The first node of the last level, if that is a level of finished games in an overview.
fn first_finished_game<'n>(stage: &Stage, nodes: &'n [Placed]) -> Option<&'n Placed> {
    if !stage.is_overview() {
        return None;
    }
    let last_level = nodes.iter().map(|placed| placed.level).max()?;
    let mut row = nodes.iter().filter(|placed| placed.level == last_level);
    let is_finished = |placed: &Placed| matches!(placed.node.kind, Kind::Leaf(_));
    if row.clone().all(is_finished) {
        row.next()
    } else {
        None
    }
}

/// The space that the names take on the left of the tree, or above it.
pub(crate) fn room(stage: &Stage, nodes: &[Placed]) -> Point {
    let lang = stage.view.lang;
    let mut widths = Vec::new();
    for (player, style) in Movers::of(nodes).by_level().flatten() {
        widths.push(style.width(&player.title(lang)));
    }
    let mut band_height = BAND_HEIGHT;
    if first_finished_game(stage, nodes).is_some() {
        let words = lang.finished_games() + " " + &lang.their_utilities();
        widths.extend(words.split(' ').map(|word| FINISHED_STYLE.width(word)));
        band_height += 2.0 * LINE_HEIGHT;
    }
    let Some(widest) = widths.into_iter().reduce(f64::max) else {
        return Point::default();
    };

    let form = nodes[0].metrics.form;
    if form.is_down() {
        point(widest + GAP_TO_TREE.at(form.density), 0.0)
    } else {
        point(0.0, band_height)
    }
}

/// Paints each name in line with its level. `corner` is the top left of the names' space.
pub(crate) fn paint(stage: &Stage, nodes: &[Placed], corner: Point) -> Vec<RowName> {
    let mut names = Vec::new();
    for (level, mover) in Movers::of(nodes).by_level().enumerate() {
        let moves_here =
            |placed: &&Placed| placed.level == level && placed.node.kind == Kind::Inner;
        let row = nodes.iter().filter(moves_here);
        if let Some((player, style)) = mover
            && let Some(first) = row.clone().next()
        {
            let name = player.title(stage.view.lang);
            names.push(RowName {
                mark: name_in_line_with(first, &name, style, corner),
                shown_from: row.map(appears_at).min().unwrap_or(0),
            });
        }
    }
    if let Some(game) = first_finished_game(stage, nodes) {
        for mark in finished_games_name(stage, game, corner) {
            names.push(RowName {
                mark,
                shown_from: 0,
            });
        }
    }
    names
}

fn appears_at(placed: &Placed) -> u32 {
    let mut looks = placed.looks.iter();
    let first_seen = looks.find(|(_, look)| look.status != Status::Absent);
    first_seen.map_or(u32::MAX, |(moment, _)| *moment)
}

/// Says that these are finished games, and in line with their numbers, that those are utilities.
fn finished_games_name(stage: &Stage, game: &Placed, corner: Point) -> Vec<Mark> {
    let lang = stage.view.lang;
    let name = lang.finished_games();
    let words: Vec<&str> = name.split(' ').collect();
    let utility = lang.their_utilities();
    let value_centre = game.origin + game.metrics.value_centre;

    let mut marks = Vec::new();
    if game.metrics.form.is_down() {
        let top = value_centre.y - LINE_HEIGHT * (words.len() + 1) as f64;
        for (index, word) in words.iter().enumerate() {
            let at = point(corner.x, top + LINE_HEIGHT * index as f64);
            marks.push(FINISHED_STYLE.text(at, Anchor::Start, word));
        }
        marks.push(Style::Note.text(point(corner.x, value_centre.y), Anchor::Start, &utility));
    } else {
        let right = game.origin.x + game.metrics.shape.max.x;
        let line_at = |index| point(right, text::line_middle(corner.y, LINE_HEIGHT, index));
        for (index, word) in words.iter().enumerate() {
            marks.push(FINISHED_STYLE.text(line_at(index), Anchor::End, word));
        }
        marks.push(Style::Note.text(line_at(words.len()), Anchor::End, &utility));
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
