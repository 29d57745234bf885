//! A scene shows, at each step, what its stage says, whether or not it is folded.

use proptest::prelude::*;

use super::layout::tests::{assert_clear, stage_of, step_at_share, views};
use super::stage::look::{EdgeLook, NodeLook, Status};
use super::stage::narrator::Narrator;
use super::{Frames, Scene, Stage, View, frames, state_at};
use crate::game::{Player, Tree};
use crate::lang::Lang;
use crate::search::{Algorithm, Search, SearchOptions};
use crate::testing::{TEXTBOOK, problems, searched, searched_game, seeded};
use crate::trace::{Ending, Label, Trace, TraceBuilder};

fn folded_view(step: u32, most_nodes: usize) -> View {
    View {
        step: Some(step),
        max_nodes: Some(most_nodes),
        ..View::default()
    }
}

fn drawn_ids(stage: &Stage) -> Vec<u32> {
    let mut ids = Vec::new();
    stage.for_each(&mut |drawn| ids.push(drawn.node.id));
    ids
}

fn active_node_count(stage: &Stage) -> usize {
    let mut count = 0;
    stage.for_each(&mut |drawn| {
        if NodeLook::at(stage, drawn, stage.step).is_active {
            count += 1;
        }
    });
    count
}

/// The look of the node at this index in preorder.
fn look_at<'s>(scene: &'s Scene, index: usize, moment: u32) -> &'s NodeLook {
    state_at(&scene.nodes[index].looks, moment)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_stored_changes_give_each_steps_own_look(
        (tree, options) in problems(false),
        view in views(),
    ) {
        let search = Search::run(tree, &options).unwrap();
        let view = View { max_nodes: None, ..view };
        let stage = stage_of(&search, &view);
        let scene = Scene::new(&stage, &[]);

        let mut placed_nodes = scene.nodes.iter();
        stage.for_each(&mut |drawn| {
            let placed = placed_nodes.next().unwrap();
            for step in 0..=stage.step {
                let look = NodeLook::at(&stage, drawn, step);
                assert_eq!(*state_at(&placed.looks, step), look);
                let edge_look = EdgeLook::at(&stage, drawn.node, step);
                assert_eq!(*state_at(&placed.edge_looks, step), edge_look);
            }
        });
    }

    #[test]
    fn a_drawing_that_suits_a_step_has_that_steps_own_nodes(
        (tree, options) in problems(false),
        most_nodes in 1..12_usize,
        share in 0.0..1.0,
    ) {
        let search = Search::run(tree, &options).unwrap();
        let last_step = search.trace().last_step();
        let view = folded_view(step_at_share(last_step, share), most_nodes);
        let stage = stage_of(&search, &view);

        for step in (0..=last_step).filter(|&step| stage.suits(step)) {
            let own_view = folded_view(step, most_nodes);
            let own_stage = stage_of(&search, &own_view);
            prop_assert_eq!(drawn_ids(&stage), drawn_ids(&own_stage), "step {}", step);
        }
    }

    #[test]
    fn folding_keeps_to_the_budget_and_every_step_can_be_told(
        (tree, options) in problems(true),
        view in views(),
        share in 0.0..1.0,
    ) {
        let search = Search::run(tree, &options).unwrap();
        let last_step = search.trace().last_step();
        let view = View { step: Some(step_at_share(last_step, share)), ..view };
        let stage = stage_of(&search, &view);
        prop_assert!(drawn_ids(&stage).len() <= view.max_nodes.unwrap_or(usize::MAX));

        // Whatever is folded, the step's own call is drawn, or else a fold that holds it is lit.
        let has_started = stage.step > 0;
        prop_assert_eq!(active_node_count(&stage), usize::from(has_started));

        let mut narrator = Narrator::new(&stage);
        for step in 0..=last_step {
            prop_assert!(narrator.tell(step).sentence().ends_with('.'));
        }
    }
}

#[test]
fn folded_boards_do_not_overlap_and_the_way_to_a_step_is_opened() {
    let options = SearchOptions {
        algorithm: Algorithm::AlphaBeta,
        ..SearchOptions::default()
    };
    let search = searched_game("tictactoe", options);
    for step in [1, 30_000, search.trace().last_step() - 1] {
        let view = View {
            step: Some(step),
            ..View::default()
        };
        let stage = stage_of(&search, &view);
        let scene = Scene::new(&stage, &[]);
        assert_clear(&scene, step, None);

        let mut nodes = scene.nodes.iter();
        let active = nodes.find(|placed| state_at(&placed.looks, step).is_active);
        assert_eq!(
            active.unwrap().node.call(),
            Some(search.trace().running(step))
        );
    }
}

#[test]
fn a_subtree_is_folded_again_as_soon_as_its_value_is_received() {
    let tree = "[[[1, 2], [3, 4], [5, 6]], [7, 8, 9, 10, 11, 12, 13, 14]]";
    let search = searched(tree, Algorithm::Minimax);
    let node_count_at = |step: u32| {
        let view = folded_view(step, 10);
        Scene::new(&stage_of(&search, &view), &[]).nodes.len()
    };
    // D is called at step 3, returns at step 8, and is received at step 9.
    assert_eq!([2, 3, 8, 9].map(node_count_at), [6, 8, 8, 6]);
}

#[test]
fn a_deep_cut_names_its_inequality_and_its_ancestor_in_both_languages() {
    let search = searched("[5,[[[2,1],[3,0]],9]]", Algorithm::AlphaBeta);
    let first_cut = search.trace().next_cut(0).unwrap();
    let sentence_in = |lang: Lang| {
        let view = View {
            lang,
            ..View::default()
        };
        let stage = stage_of(&search, &view);
        Narrator::new(&stage).tell(first_cut).sentence()
    };
    assert_eq!(
        sentence_in(Lang::En),
        "Alpha cut at D: 2 ≤ α = 5. MAX is already sure of 5 at A and gains nothing by going to D, \
         so 1 move is skipped."
    );
    assert_eq!(
        sentence_in(Lang::Fr),
        "Coupure alpha en D\u{a0}: 2 ≤ α = 5. MAX est déjà assuré d’obtenir 5 en A et ne gagne \
         rien à passer par le nœud D, donc 1 coup est élagué."
    );
}

#[test]
fn values_rise_one_level_for_each_frame() {
    // These are the indices in preorder of the root and its first two children.
    const A: usize = 0;
    const B: usize = 1;
    const C: usize = 5;

    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let view = View {
        frames: Some(Frames::Levels),
        ..View::default()
    };
    let stage = stage_of(&search, &view);
    let frames = frames::of(&stage).unwrap();
    let scene = Scene::new(&stage, &frames::captions(&frames));

    let mut values = Vec::new();
    let mut is_b_best = Vec::new();
    for frame in &frames {
        values.push([A, B, C].map(|node| look_at(&scene, node, frame.moment).value.as_str()));
        is_b_best.push(state_at(&scene.nodes[B].edge_looks, frame.moment).is_best);
    }
    assert_eq!(
        values,
        [
            ["", "", ""],
            ["", "3", "≤2"],
            ["3", "3", "≤2"],
            ["3", "3", "≤2"]
        ]
    );
    assert_eq!(is_b_best, [false, false, false, true]);
}

/// The root is called twice, and reads only its first leaf: as 3, and then as 4. The second call
/// also cuts the third move. Neither says anything of the second move.
fn trace_with_two_root_calls() -> Trace {
    let mut builder = TraceBuilder::new(&|_| {});
    for (value, cut_place) in [(3, None), (4, Some(2))] {
        let label = Label::exact(value.into());
        builder.enter(0, Player::Max);
        builder.expand();
        builder.enter(0, Player::Min);
        builder.leave(label, Ending::Terminal);
        builder.note_v(label.value, Some(label), true);
        if let Some(place) = cut_place {
            builder.skip([place]);
        }
        builder.leave(label, Ending::AllMovesTried);
    }
    builder.choose();
    builder.finish()
}

#[test]
fn a_trace_built_without_a_game_may_enter_a_node_again_and_cuts_only_where_it_says() {
    let tree: Tree = "[3, 5, 7]".parse().unwrap();
    let search = Search::of_trace(tree, SearchOptions::default(), trace_with_two_root_calls());
    assert_eq!(search.value(), 4.into());
    assert_eq!(search.trace().graph().edge_count(), 3);

    let view = View::default();
    let stage = stage_of(&search, &view);
    let scene = Scene::new(&stage, &[]);

    let root_value = |step| look_at(&scene, 0, step).value.as_str();
    assert_eq!([4, 5, 9].map(root_value), ["3", "", "4"]);

    let is_first_leaf_active = |step| look_at(&scene, 1, step).is_active;
    assert_eq!([2, 3, 6].map(is_first_leaf_active), [true, false, true]);

    let other_leaves = |step| [2, 3].map(|leaf| look_at(&scene, leaf, step).status);
    assert_eq!(other_leaves(4), [Status::Waiting, Status::Waiting]);
    assert_eq!(other_leaves(8), [Status::Waiting, Status::Skipped]);

    assert_eq!(
        Narrator::new(&stage).tell(6).headline,
        "Leaf A.1 is worth 4."
    );
}
