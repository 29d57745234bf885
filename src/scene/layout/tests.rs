//! Nothing overlaps, leaves the page or gets too small, whatever the tree and the page.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::lang::Lang;
use crate::picture::marks::{Area, Point, Role, Shape, point};
use crate::picture::room::{POINTS_PER_UNIT, Room};
use crate::picture::style::Style;
use crate::scene::{Deck, Direction, Fit, Frames, Scene, Shapes, Stage, View};
use crate::search::{Algorithm, Search, SearchOptions};
use crate::testing::{problems, searched_game, seeded};

pub(crate) fn views() -> impl Strategy<Value = View> {
    let most = prop_oneof![Just(None), (1..40_usize).prop_map(Some)];
    (
        any::<[bool; 7]>(),
        select(Shapes::VARIANTS),
        select(Lang::VARIANTS),
        most,
    )
        .prop_map(|(switches, shapes, lang, max_nodes)| {
            let [
                legend,
                visit_order,
                history,
                true_values,
                intervals,
                code,
                counts,
            ] = switches;
            let title = legend
                .then(|| "A title that is rather longer than a small tree is wide".to_owned());
            let view = View {
                shapes,
                lang,
                max_nodes,
                title,
                ..View::default()
            };
            View {
                legend,
                visit_order,
                history,
                true_values,
                intervals,
                code,
                counts,
                ..view
            }
        })
}

fn corners(Area { min, max }: Area) -> Vec<Point> {
    vec![min, point(max.x, min.y), max, point(min.x, max.y)]
}

/// Two convex shapes are apart if a side of one has them on either hand.
fn overlap(a: &[Point], b: &[Point]) -> bool {
    let separates = |shape: &[Point], side: usize| {
        let across = (shape[(side + 1) % shape.len()] - shape[side])
            .unit()
            .perpendicular();
        let [a, b] = [a, b].map(|corners| {
            corners
                .iter()
                .map(move |at| at.x * across.x + at.y * across.y)
        });
        let is_before = |first: f64, second: f64| first <= second + 0.01;
        is_before(
            a.clone().fold(f64::MIN, f64::max),
            b.clone().fold(f64::MAX, f64::min),
        ) || is_before(b.fold(f64::MIN, f64::max), a.fold(f64::MAX, f64::min))
    };
    ![a, b]
        .iter()
        .any(|shape| (0..shape.len()).any(|side| separates(shape, side)))
}

struct Solid {
    owner: usize,
    style: Style,
    is_text: bool,
    area: Area,
    corners: Vec<Point>,
}

/// No text touches another text, nor any shape or board but the one it is written in, and all is on the canvas.
pub(crate) fn assert_clear(scene: &Scene, moment: u32, caption: Option<&str>) {
    use Style::{Board, Chance, Leaf, Max, Min, Panel, Skipped, Waiting};
    let mut solids: Vec<Solid> = Vec::new();
    let groups = scene
        .groups(moment, caption)
        .filter(|group| !matches!(group.role, Role::Rising));
    for (owner, group) in groups.enumerate() {
        let placed = |at: Point| group.origin + at * group.scale;
        for mark in &group.marks {
            let area = Area {
                min: placed(mark.area().min),
                max: placed(mark.area().max),
            };
            let page = Area {
                min: Point::default(),
                max: point(scene.width, scene.height),
            };
            assert!(page.union(area) == page, "{mark:?} is clipped");
            let is_text = matches!(mark.shape, Shape::Text { .. });
            let corners = match &mark.shape {
                Shape::Polygon(own) => own.iter().copied().map(placed).collect(),
                _ => corners(area),
            };
            let is_solid = is_text
                || matches!(
                    mark.style,
                    Max | Min | Chance | Leaf | Waiting | Skipped | Board | Panel
                );
            if is_solid && area.size().x > 0.0 {
                solids.push(Solid {
                    owner,
                    style: mark.style,
                    is_text,
                    area,
                    corners,
                });
            }
        }
    }
    for (index, solid) in solids.iter().enumerate() {
        for other in &solids[..index] {
            let is_note = matches!(solid.style, Style::Note | Style::Name | Style::NameFaint)
                && other.style != Panel;
            let is_inside =
                !other.is_text && !is_note && other.area.union(solid.area) == other.area;
            assert!(
                (solid.owner == other.owner && is_inside)
                    || !overlap(&solid.corners, &other.corners),
                "{:?} {:?} touches {:?} {:?}",
                solid.style,
                solid.area,
                other.style,
                other.area
            );
        }
    }
}

fn assert_deck_fits(search: &Search, view: &View, fit: Fit) {
    let (stage, room) = (Stage::new(search, view, &|_| {}).unwrap(), Room::page(fit));
    let floor = if matches!(fit, Fit::WideSlide | Fit::Slide) {
        12.0
    } else {
        8.0
    };
    let deck = Deck::new(&stage, Some(room)).unwrap();
    deck.each_scene(|scene, _, frames| {
        assert!((scene.size() - room.size).length() < 0.01);
        for frame in [&frames[0], &frames[frames.len() - 1]] {
            assert_clear(scene, frame.moment, frame.caption.as_deref());
            for group in scene.groups(frame.moment, frame.caption.as_deref()) {
                let mut texts = group
                    .marks
                    .iter()
                    .filter(|mark| matches!(mark.shape, Shape::Text { .. }));
                let points = scene.zoom * group.scale * POINTS_PER_UNIT;
                assert!(
                    texts.all(|text| text.style.font().size * points >= floor),
                    "{group:?}"
                );
            }
        }
        Ok(())
    })
    .unwrap();
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn nothing_overlaps_and_parents_are_centred((tree, options) in problems(true), view in views(), share in 0.0..1.0) {
        let search = Search::run(tree, &options).unwrap();
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let scene = Scene::new(&stage, &[]);
        assert_clear(&scene, stage.step, None);
        assert_clear(&scene, (f64::from(stage.step) * share) as u32, None);
        for (index, parent) in scene.nodes.iter().enumerate() {
            let xs: Vec<f64> = scene.nodes.iter().filter(|child| child.parent == Some(index)).map(|child| child.origin.x).collect();
            prop_assert!(xs.is_sorted());
            // A folded drawing keeps its open line under the rest instead.
            let is_centred = xs.is_empty() || ((xs[0] + xs[xs.len() - 1]) / 2.0 - parent.origin.x).abs() < 0.01;
            prop_assert!(is_centred || stage.is_abridged());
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
        assert_deck_fits(&Search::run(tree, &options).unwrap(), &View { direction, frames, ..view }, fit);
    }
}

#[test]
fn every_games_cards_fit_every_page() {
    for game in crate::game::list::GAMES {
        let options = SearchOptions {
            algorithm: Algorithm::AlphaBeta,
            depth: Some(3),
            ..SearchOptions::default()
        };
        let search = searched_game(game.name, options);
        for &fit in Fit::VARIANTS {
            for (direction, step) in [
                (None, None),
                (Some(Direction::Right), None),
                (None, Some(0)),
                (None, Some(9)),
            ] {
                assert_deck_fits(
                    &search,
                    &View {
                        direction,
                        step,
                        legend: true,
                        ..View::default()
                    },
                    fit,
                );
            }
        }
    }
}
