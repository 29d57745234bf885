//! Nothing overlaps, leaves the page or gets too small, whatever the tree and the page.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::lang::Lang;
use crate::picture::marks::{Area, Group, Mark, Point, Shape, point};
use crate::picture::room::{POINTS_PER_UNIT, Room};
use crate::picture::style::Style;
use crate::scene::frames::Frame;
use crate::scene::{Deck, Direction, Fit, Frames, Scene, Shapes, Stage, View};
use crate::search::{Algorithm, Search, SearchOptions};
use crate::testing::{problems, searched_game, seeded};

/// Lengths that differ by less than this are taken as equal.
const TOLERANCE: f64 = 0.01;
const LEAST_POINTS_ON_A_SLIDE: f64 = 12.0;
const LEAST_POINTS_ON_PAPER: f64 = 8.0;

const LONG_TITLE: &str = "A title that is rather longer than a small tree is wide";

/// The styles of the shapes that no text may touch, unless it is written inside them.
const SOLID_STYLES: [Style; 8] = [
    Style::Max,
    Style::Min,
    Style::Chance,
    Style::Leaf,
    Style::Waiting,
    Style::Skipped,
    Style::Board,
    Style::Panel,
];

/// Views with any mix of the options that change a layout.
pub(crate) fn views() -> impl Strategy<Value = View> {
    let switches = any::<[bool; 7]>();
    let max_nodes = prop_oneof![Just(None), (1..40_usize).prop_map(Some)];
    let choices = (
        switches,
        select(Shapes::VARIANTS),
        select(Lang::VARIANTS),
        max_nodes,
    );
    choices.prop_map(|(switches, shapes, lang, max_nodes)| View {
        legend: switches[0],
        title: switches[0].then(|| LONG_TITLE.to_owned()),
        visit_order: switches[1],
        history: switches[2],
        true_values: switches[3],
        intervals: switches[4],
        code: switches[5],
        counts: switches[6],
        shapes,
        lang,
        max_nodes,
        ..View::default()
    })
}

pub(crate) fn stage_of<'a>(search: &'a Search, view: &'a View) -> Stage<'a> {
    Stage::new(search, view, &|_| {}).unwrap()
}

/// The step that is this share of the way to the last.
pub(crate) fn step_at_share(last_step: u32, share: f64) -> u32 {
    (f64::from(last_step) * share) as u32
}

/// A mark, where it stands on the page.
struct Footprint {
    /// The number of its group.
    owner: usize,
    style: Style,
    is_text: bool,
    area: Area,
    corners: Vec<Point>,
}

impl Footprint {
    fn new(mark: &Mark, group: &Group, owner: usize) -> Self {
        let on_page = |at: Point| group.origin + at * group.scale;
        let min = on_page(mark.area().min);
        let max = on_page(mark.area().max);
        let corners = match &mark.shape {
            Shape::Polygon(corners) => corners.iter().copied().map(on_page).collect(),
            _ => vec![min, point(max.x, min.y), max, point(min.x, max.y)],
        };
        Self {
            owner,
            style: mark.style,
            is_text: mark.is_text(),
            area: Area { min, max },
            corners,
        }
    }

    fn is_solid(&self) -> bool {
        (self.is_text || SOLID_STYLES.contains(&self.style)) && self.area.size().x > 0.0
    }

    /// Whether it is meant to lie on the other, as a value does on its node.
    fn belongs_inside(&self, other: &Self) -> bool {
        let is_small_print = matches!(self.style, Style::Note | Style::Name | Style::NameFaint);
        let can_hold_it = !other.is_text && (!is_small_print || other.style == Style::Panel);
        self.owner == other.owner && can_hold_it && covers(other.area, self.area)
    }

    /// Two convex shapes are apart if some side of one of them has them on opposite hands.
    fn overlaps(&self, other: &Self) -> bool {
        let separates = |axis: Point| self.is_before(other, axis) || other.is_before(self, axis);
        !self
            .side_normals()
            .chain(other.side_normals())
            .any(separates)
    }

    fn side_normals(&self) -> impl Iterator<Item = Point> {
        let next_corners = self.corners.iter().cycle().skip(1);
        let sides = self.corners.iter().zip(next_corners);
        sides.map(|(&from, &to)| (to - from).unit().perpendicular())
    }

    /// Whether it ends before the other begins, going along an axis.
    fn is_before(&self, other: &Self, axis: Point) -> bool {
        let along = |at: &Point| at.x * axis.x + at.y * axis.y;
        let own_end = self.corners.iter().map(along).fold(f64::MIN, f64::max);
        let other_start = other.corners.iter().map(along).fold(f64::MAX, f64::min);
        own_end <= other_start + TOLERANCE
    }
}

/// Every pill starts with its arrow.
pub(crate) fn is_pill(group: &Group) -> bool {
    group.marks.first().is_some_and(|mark| {
        let is_arrow = matches!(mark.shape, Shape::Polygon(_));
        is_arrow && matches!(mark.style, Style::Rising | Style::Descending)
    })
}

fn covers(outer: Area, inner: Area) -> bool {
    outer.union(inner) == outer
}

/// Checks that everything is on the page, and that no text touches another text, nor any shape or
/// board but the one that it is written in.
pub(crate) fn assert_clear(scene: &Scene, moment: u32, caption: Option<&str>) {
    let page = Area {
        min: Point::default(),
        max: point(scene.width, scene.height),
    };
    let mut solids = Vec::new();
    for (owner, group) in scene.groups(moment, caption).enumerate() {
        // What travels along an edge is meant to cover what is under it.
        if is_pill(&group) {
            continue;
        }
        for mark in &group.marks {
            let footprint = Footprint::new(mark, &group, owner);
            assert!(covers(page, footprint.area), "{mark:?} is clipped");
            if footprint.is_solid() {
                solids.push(footprint);
            }
        }
    }

    for (index, solid) in solids.iter().enumerate() {
        for earlier in &solids[..index] {
            assert!(
                solid.belongs_inside(earlier) || !solid.overlaps(earlier),
                "{:?} {:?} touches {:?} {:?}",
                solid.style,
                solid.area,
                earlier.style,
                earlier.area
            );
        }
    }
}

fn assert_readable(scene: &Scene, frame: &Frame, fit: Fit) {
    let least_points = match fit {
        Fit::WideSlide | Fit::Slide => LEAST_POINTS_ON_A_SLIDE,
        _ => LEAST_POINTS_ON_PAPER,
    };
    for group in scene.groups(frame.moment, frame.caption.as_deref()) {
        let points_per_unit = scene.zoom * group.scale * POINTS_PER_UNIT;
        for text in group.marks.iter().filter(|mark| mark.is_text()) {
            let points = text.style.font().size * points_per_unit;
            assert!(points >= least_points, "{group:?}");
        }
    }
}

/// Checks the first and the last frame of each of a deck's scenes.
fn assert_deck_fits(search: &Search, view: &View, fit: Fit) {
    let room = Room::page(fit);
    let deck = Deck::new(&stage_of(search, view), Some(room)).unwrap();
    deck.each_scene(|scene, _, frames| {
        assert!((scene.size() - room.size).length() < TOLERANCE);
        for frame in [&frames[0], &frames[frames.len() - 1]] {
            assert_clear(scene, frame.moment, frame.caption.as_deref());
            assert_readable(scene, frame, fit);
        }
        Ok(())
    })
    .unwrap();
}

/// The x of each drawn child of the node at this index.
fn child_xs(scene: &Scene, parent: usize) -> Vec<f64> {
    let children = scene
        .nodes
        .iter()
        .filter(|child| child.parent == Some(parent));
    children.map(|child| child.origin.x).collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn nothing_overlaps_and_parents_are_centred(
        (tree, options) in problems(true),
        view in views(),
        share in 0.0..1.0,
    ) {
        let search = Search::run(tree, &options).unwrap();
        let stage = stage_of(&search, &view);
        let scene = Scene::new(&stage, &[]);
        assert_clear(&scene, stage.step, None);
        assert_clear(&scene, step_at_share(stage.step, share), None);

        for (index, parent) in scene.nodes.iter().enumerate() {
            let xs = child_xs(&scene, index);
            prop_assert!(xs.is_sorted());
            // A folded drawing keeps its open line under the rest instead.
            if !xs.is_empty() && !stage.is_abridged() {
                let middle = (xs[0] + xs[xs.len() - 1]) / 2.0;
                prop_assert!((middle - parent.origin.x).abs() < TOLERANCE);
            }
        }
    }

    #[test]
    fn every_tree_fits_every_page(
        (tree, options) in problems(true),
        view in views(),
        fit in select(Fit::VARIANTS),
        direction in prop::option::of(select(Direction::VARIANTS)),
        frames in prop::option::weighted(0.2, Just(Frames::Key)),
    ) {
        let search = Search::run(tree, &options).unwrap();
        assert_deck_fits(&search, &View { direction, frames, ..view }, fit);
    }
}

#[test]
fn every_games_cards_fit_every_page() {
    let view = |direction, step| View {
        direction,
        step,
        legend: true,
        ..View::default()
    };
    let views = [
        view(None, None),
        view(Some(Direction::Right), None),
        view(None, Some(0)),
        view(None, Some(9)),
    ];
    for game in crate::game::list::GAMES {
        let options = SearchOptions {
            algorithm: Algorithm::AlphaBeta,
            depth: Some(3),
            ..SearchOptions::default()
        };
        let search = searched_game(game.name, options);
        for &fit in Fit::VARIANTS {
            for view in &views {
                assert_deck_fits(&search, view, fit);
            }
        }
    }
}
