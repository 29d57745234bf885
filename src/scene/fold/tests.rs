//! What a slide must not fold away, and what it must show of each kind of search.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use crate::game::Tree;
use crate::picture::marks::{Area, Group, Mark, Role, Shape};
use crate::picture::room::Room;
use crate::picture::style::Style;
use crate::scene::layout::tests::{assert_clear, is_pill, stage_of};
use crate::scene::stage::look::Status;
use crate::scene::{Deck, Direction, Fit, Frames, Placed, Scene, View, state_at};
use crate::search::{Algorithm, Order, Search, SearchOptions};
use crate::testing::{problems, searched_game, seeded};
use crate::trace::Event;

const SLIDES: &[Fit] = &[Fit::WideSlide, Fit::Slide];

/// Calls `check` with the scene and the step of each slide.
fn each_slide(search: &Search, view: &View, check: impl Fn(&Scene, u32)) {
    let room = Room::page(view.fit.unwrap_or(Fit::WideSlide));
    let deck = Deck::new(&stage_of(search, view), Some(room)).unwrap();
    deck.each_scene(|scene, _, frames| {
        for frame in frames {
            check(scene, frame.moment);
        }
        Ok(())
    })
    .unwrap();
}

fn sequence(frames: Frames) -> View {
    View {
        frames: Some(frames),
        ..View::default()
    }
}

/// Slides of either shape, some of which lose room to the code or to a title.
fn slides(frames: Frames) -> impl Strategy<Value = View> {
    (select(SLIDES), any::<[bool; 2]>()).prop_map(move |(fit, [code, has_title])| View {
        fit: Some(fit),
        code,
        title: has_title.then(|| "A title".to_owned()),
        ..sequence(frames)
    })
}

/// A tree with three or four moves everywhere, which few slides hold whole.
fn wide_trees() -> impl Strategy<Value = Tree> {
    let family = |child: BoxedStrategy<String>| {
        prop::collection::vec(child, 3..5)
            .prop_map(|children| format!("[{}]", children.join(",")))
            .boxed()
    };
    let leaf = (0..20_u8).prop_map(|value| value.to_string()).boxed();
    family(family(family(leaf))).prop_map(|text| text.parse().unwrap())
}

fn options(algorithm: Algorithm) -> SearchOptions {
    SearchOptions {
        algorithm,
        ..SearchOptions::default()
    }
}

fn monte_carlo(iterations: u32) -> SearchOptions {
    SearchOptions {
        iterations,
        ..options(Algorithm::Mcts)
    }
}

fn deepening(depth: u32) -> SearchOptions {
    SearchOptions {
        deepen: true,
        depth: Some(depth),
        order: Order::Previous,
        ..options(Algorithm::AlphaBeta)
    }
}

fn children_of<'s>(scene: &'s Scene, parent: usize) -> Vec<&'s Placed> {
    let is_child = |placed: &&Placed| placed.parent == Some(parent) && !placed.is_jump;
    scene.nodes.iter().filter(is_child).collect()
}

fn shows_all_children(scene: &Scene, parent: usize) -> bool {
    let all = scene.stage.nodes.children(&scene.nodes[parent].node).len();
    children_of(scene, parent).len() == all
}

fn marks_at(scene: &Scene, step: u32) -> Vec<Mark> {
    let groups = scene.groups(step, None);
    groups.flat_map(|group| group.marks).collect()
}

fn texts_in(marks: &[Mark], style: Style) -> Vec<&str> {
    let mut texts = Vec::new();
    for mark in marks.iter().filter(|mark| mark.style == style) {
        if let Shape::Text { text, .. } = &mark.shape {
            texts.push(text.as_str());
        }
    }
    texts
}

fn on_page(mark: &Mark, group: &Group) -> Area {
    mark.area().shifted(group.origin)
}

fn assert_running_family_is_whole(scene: &Scene, step: u32) {
    let trace = scene.stage.trace;
    if step > 0
        && let Some(call) = trace.call_around(step)
    {
        let node = scene.index_of(call).expect("the running call is drawn");
        assert!(shows_all_children(scene, node), "step {step}");
    }
}

fn assert_choice_stands_among_its_rivals(scene: &Scene, step: u32) {
    if scene.stage.trace.event_at(step) != Some(Event::Chosen) {
        return;
    }
    assert!(shows_all_children(scene, 0), "step {step}");
    let is_chosen = |child: &&&Placed| state_at(&child.edge_looks, step).is_best;
    assert_eq!(children_of(scene, 0).iter().filter(is_chosen).count(), 1);
}

fn assert_folds_only_when_full(scene: &Scene, step: u32) {
    if !scene.nodes.iter().any(|placed| placed.is_folded) {
        return;
    }
    let extent = |placed: &Placed| placed.metrics.extent.shifted(placed.origin);
    let drawn = scene.nodes.iter().map(extent).reduce(Area::union).unwrap();
    let free = scene.surround.tree_area().size() * scene.prose_scale;
    let share = drawn.size().x * drawn.size().y / (free.x * free.y);
    assert!(share > 0.5, "step {step} fills {share}");
}

fn assert_each_named_row_has_a_node(scene: &Scene, step: u32) {
    for mark in marks_at(scene, step) {
        if !matches!(mark.style, Style::RowMax | Style::RowMin) {
            continue;
        }
        let is_in_row = |placed: &Placed| {
            let shape = placed.metrics.shape.shifted(placed.origin);
            let centre = placed.metrics.form.turned(mark.area().centre());
            let [near, far] = [shape.min, shape.max].map(|at| placed.metrics.form.turned(at).y);
            let is_there = state_at(&placed.looks, step).status != Status::Absent;
            is_there && (near..far).contains(&centre.y)
        };
        assert!(scene.nodes.iter().any(is_in_row), "step {step}: {mark:?}");
    }
}

fn assert_playout_is_drawn(scene: &Scene, step: u32) {
    let is_drawn = marks_at(scene, step)
        .iter()
        .any(|mark| mark.style == Style::Playout);
    let has_playout = scene.stage.lesson.playout(step).is_some();
    assert_eq!(is_drawn, has_playout, "step {step}");
}

/// A selection marks the child that it chooses, among all the others, before entering it.
fn assert_selection_marks_its_child(scene: &Scene, step: u32) {
    let trace = scene.stage.trace;
    let selects = |step| trace.event_at(step) == Some(Event::Selected);
    if !(selects(step) && selects(step + 1)) {
        return;
    }
    let (_, chosen) = trace.event(step + 1);
    let child = &scene.nodes[scene.index_of(chosen).unwrap()];
    assert!(state_at(&child.edge_looks, step).is_followed, "step {step}");
    assert!(shows_all_children(scene, child.parent.unwrap()));
}

fn assert_no_pill_covers_a_label(scene: &Scene, step: u32) {
    let groups: Vec<Group> = scene.groups(step, None).collect();
    let mut labels = Vec::new();
    for group in &groups {
        if matches!(group.role, Role::Edge { .. }) {
            let texts = group.marks.iter().filter(|mark| mark.is_text());
            labels.extend(texts.map(|text| on_page(text, group)));
        }
    }
    for pill in groups.iter().filter(|group| is_pill(group)) {
        let body = on_page(&pill.marks[1], pill);
        for label in &labels {
            let both = body.union(*label).size();
            let is_beside = both.x >= body.size().x + label.size().x;
            let is_above = both.y >= body.size().y + label.size().y;
            assert!(is_beside || is_above, "step {step}: {pill:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_slide_shows_its_subject_and_folds_only_when_it_is_full(
        tree in wide_trees(),
        view in slides(Frames::Key),
    ) {
        let search = Search::run(tree, &options(Algorithm::AlphaBeta)).unwrap();
        each_slide(&search, &view, |scene, step| {
            assert_running_family_is_whole(scene, step);
            assert_choice_stands_among_its_rivals(scene, step);
            assert_folds_only_when_full(scene, step);

            let has_cut = search.trace().stats().cutoffs > 0;
            if step == search.trace().last_step() && has_cut {
                assert!(scene.nodes.iter().any(|placed| placed.node.is_cut()));
            }
        });
    }

    #[test]
    fn a_monte_carlo_slide_shows_its_phase(
        tree in wide_trees(),
        view in slides(Frames::All),
    ) {
        let search = Search::run(tree, &monte_carlo(9)).unwrap();
        each_slide(&search, &view, |scene, step| {
            assert_playout_is_drawn(scene, step);
            assert_selection_marks_its_child(scene, step);
            assert_choice_stands_among_its_rivals(scene, step);
            assert_clear(scene, step, None);
        });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_that_travels_along_an_edge_covers_a_label(
        (tree, options) in problems(true),
        direction in select(&[Direction::Down, Direction::Right][..]),
    ) {
        let search = Search::run(tree, &options).unwrap();
        let view = View { direction: Some(direction), ..sequence(Frames::Key) };
        each_slide(&search, &view, assert_no_pill_covers_a_label);
    }
}

#[test]
fn each_iteration_of_deepening_is_drawn_as_it_was_searched() {
    for (game, depth) in [("nim", 4), ("domineering", 3), ("connect4", 3)] {
        let search = searched_game(game, deepening(depth));
        each_slide(&search, &sequence(Frames::Iterations), |scene, step| {
            assert_each_named_row_has_a_node(scene, step);
            assert_clear(scene, step, None);
            for parent in 0..scene.nodes.len() {
                let children = children_of(scene, parent);
                let visits = children.iter().map(|child| child.node.visits[0].step());
                assert!(visits.is_sorted(), "{game}, step {step}");
            }

            let first_move = children_of(scene, 0)[0];
            let is_marked = state_at(&first_move.edge_looks, step).is_followed;
            assert_eq!(is_marked, search.trace().iteration_at(step) > 0);
        });
    }
}

#[test]
fn a_node_has_the_same_id_in_each_iteration_as_in_the_whole_search() {
    let search = searched_game("nim", deepening(3));
    let view = View {
        max_nodes: None,
        ..View::default()
    };
    let whole = stage_of(&search, &view);
    let mut ids = BTreeMap::new();
    whole.for_each(&mut |drawn| {
        ids.insert(drawn.node.name.clone(), drawn.node.id);
    });

    let last = whole.during_iteration_of(whole.step);
    last.for_each(&mut |drawn| assert_eq!(drawn.node.id, ids[&drawn.node.name]));
}

#[test]
fn a_growing_game_tree_names_no_row_before_it_has_a_node() {
    for (game, iterations) in [("nim", 6), ("tictactoe", 12)] {
        let search = searched_game(game, monte_carlo(iterations));
        each_slide(&search, &sequence(Frames::Key), |scene, step| {
            assert_each_named_row_has_a_node(scene, step);
            assert_playout_is_drawn(scene, step);
            assert_choice_stands_among_its_rivals(scene, step);
        });
    }
}

#[test]
fn the_opening_picture_keeps_every_reply_whatever_surrounds_it() {
    let search = searched_game("tictactoe", options(Algorithm::AlphaBeta));
    for (title, legend) in [
        (None, false),
        (Some("Tic-tac-toe"), false),
        (Some("T"), true),
    ] {
        let view = View {
            step: Some(0),
            title: title.map(str::to_owned),
            legend,
            ..View::default()
        };
        each_slide(&search, &view, |scene, step| {
            assert_eq!(children_of(scene, 0).len(), 9);
            assert_eq!(children_of(scene, 1).len(), 8);
            assert_clear(scene, step, None);

            let marks = marks_at(scene, step);
            assert_eq!(texts_in(&marks, Style::NameSmall), ["finished", "games"]);
            assert!(texts_in(&marks, Style::Note).contains(&"utility"));
        });
    }
}

#[test]
fn a_hit_wears_the_tag_of_the_entry_that_the_table_lights() {
    let memo = SearchOptions {
        memo: true,
        depth: Some(3),
        ..options(Algorithm::Minimax)
    };
    let search = searched_game("domineering", memo);
    let trace = search.trace();
    let is_hit = |step: &u32| trace.event_at(*step) == Some(Event::TableHit);
    let hits: Vec<u32> = (1..trace.last_step()).filter(is_hit).collect();

    for step in [hits[0], hits[hits.len() - 1]] {
        let view = View {
            step: Some(step),
            ..View::default()
        };
        each_slide(&search, &view, |scene, step| {
            assert_clear(scene, step, None);
            let (_, call) = trace.event(step);
            let hit = &scene.nodes[scene.index_of(call).unwrap()];
            let own_tag = &state_at(&hit.looks, step).notes.last().unwrap().text;

            // The table is painted last, and only its lit entry has a solid tag.
            let marks = marks_at(scene, step);
            let lit_tag = texts_in(&marks, Style::TieText).pop().unwrap();
            assert_eq!(*own_tag, format!("= {lit_tag}"));
        });
    }
}

#[test]
fn a_long_best_line_leaves_room_for_the_replies_to_the_chosen_move() {
    let memo = SearchOptions {
        memo: true,
        ..options(Algorithm::Minimax)
    };
    let counted = View {
        counts: true,
        ..View::default()
    };
    each_slide(
        &searched_game("tictactoe", memo),
        &counted,
        |scene, step| {
            assert_choice_stands_among_its_rivals(scene, step);
            assert!(children_of(scene, 1).len() > 1);
        },
    );
}
