use proptest::prelude::*;

use super::layout::tests::{assert_clear, views};
use super::stage::look::{EdgeLook, NodeLook, Status};
use super::stage::narrator::Narrator;
use super::{Frames, Scene, Stage, View, frames, state_at};
use crate::game::{Player, Tree};
use crate::lang::Lang;
use crate::search::{Algorithm, Search, SearchOptions};
use crate::testing::{TEXTBOOK, problems, searched, searched_game, seeded};
use crate::trace::{Ending, Label, TraceBuilder};

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_stored_changes_give_each_steps_own_look((tree, options) in problems(false), view in views()) {
        let (search, view) = (Search::run(tree, &options).unwrap(), View { max_nodes: None, ..view });
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let scene = Scene::new(&stage, &[]);
        let mut placed = scene.nodes.iter();
        stage.for_each(&mut |drawn| {
            let placed = placed.next().unwrap();
            for step in 0..=stage.step {
                assert_eq!(*state_at(&placed.looks, step), NodeLook::at(&stage, drawn, step));
                assert_eq!(*state_at(&placed.edge_looks, step), EdgeLook::at(&stage, drawn.node, step));
            }
        });
    }

    #[test]
    fn a_drawing_that_suits_a_step_has_that_steps_own_nodes((tree, options) in problems(false), most in 1..12_usize, share in 0.0..1.0) {
        let search = Search::run(tree, &options).unwrap();
        let view_at = |step: u32| View { step: Some(step), max_nodes: Some(most), ..View::default() };
        let ids = |stage: &Stage| {
            let mut ids = Vec::new();
            stage.for_each(&mut |drawn| ids.push(drawn.node.id));
            ids
        };
        let last = search.trace().last_step();
        let view = view_at((f64::from(last) * share) as u32);
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        for step in (0..=last).filter(|&step| stage.suits(step)) {
            prop_assert_eq!(ids(&stage), ids(&Stage::new(&search, &view_at(step), &|_| {}).unwrap()), "step {}", step);
        }
    }

    #[test]
    fn folding_keeps_to_the_budget_and_every_step_can_be_told((tree, options) in problems(true), view in views(), share in 0.0..1.0) {
        let search = Search::run(tree, &options).unwrap();
        let view = View { step: Some((f64::from(search.trace().last_step()) * share) as u32), ..view };
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let mut drawn = 0;
        stage.for_each(&mut |_| drawn += 1);
        prop_assert!(drawn <= view.max_nodes.unwrap_or(usize::MAX));
        // Whatever is folded, the step's own call is drawn, or else a fold that holds it is lit.
        let mut active = 0;
        stage.for_each(&mut |drawn| active += usize::from(NodeLook::at(&stage, drawn, stage.step).is_active));
        prop_assert_eq!(active, usize::from(stage.step > 0));
        let mut narrator = Narrator::new(&stage);
        prop_assert!((0..=search.trace().last_step()).all(|step| narrator.tell(step).sentence().ends_with('.')));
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
        let stage = Stage::new(&search, &view, &|_| {}).unwrap();
        let scene = Scene::new(&stage, &[]);
        assert_clear(&scene, step, None);
        let active = scene
            .nodes
            .iter()
            .find(|placed| state_at(&placed.looks, step).is_active)
            .unwrap();
        assert_eq!(active.node.call(), Some(search.trace().running(step)));
    }
}

#[test]
fn a_subtree_is_folded_again_as_soon_as_its_value_is_received() {
    let search = searched(
        "[[[1, 2], [3, 4], [5, 6]], [7, 8, 9, 10, 11, 12, 13, 14]]",
        Algorithm::Minimax,
    );
    let drawn_at = |step: u32| {
        let view = View {
            step: Some(step),
            max_nodes: Some(10),
            ..View::default()
        };
        Scene::new(&Stage::new(&search, &view, &|_| {}).unwrap(), &[])
            .nodes
            .len()
    };
    // D is called at step 3, returns at step 8, and is received at step 9.
    assert_eq!([2, 3, 8, 9].map(drawn_at), [6, 8, 8, 6]);
}

#[test]
fn a_deep_cut_names_its_inequality_and_its_ancestor_in_both_languages() {
    let search = searched("[5,[[[2,1],[3,0]],9]]", Algorithm::AlphaBeta);
    let told = |lang: Lang| {
        let view = View {
            lang,
            ..View::default()
        };
        Narrator::new(&Stage::new(&search, &view, &|_| {}).unwrap())
            .tell(search.trace().next_cut(0).unwrap())
            .sentence()
    };
    assert_eq!(
        told(Lang::En),
        "Alpha cut at D: 2 ≤ α = 5. MAX is already sure of 5 at A and gains nothing by going to D, so 1 move is skipped."
    );
    assert_eq!(
        told(Lang::Fr),
        "Coupure alpha en D\u{a0}: 2 ≤ α = 5. MAX est déjà assuré d’obtenir 5 en A et ne gagne rien à passer par le nœud D, donc 1 coup est élagué."
    );
}

#[test]
fn values_rise_one_level_for_each_frame() {
    let search = searched(TEXTBOOK, Algorithm::AlphaBeta);
    let view = View {
        frames: Some(Frames::Levels),
        ..View::default()
    };
    let stage = Stage::new(&search, &view, &|_| {}).unwrap();
    let frames = frames::of(&stage).unwrap();
    let scene = Scene::new(&stage, &frames::captions(&frames));
    let shown = |frame: &frames::Frame| {
        let values = [0, 1, 5].map(|id| {
            state_at(&scene.nodes[id].looks, frame.moment)
                .value
                .as_str()
        });
        (
            values,
            state_at(&scene.nodes[1].edge_looks, frame.moment).is_best,
        )
    };
    let expected = [
        (["", "", ""], false),
        (["", "3", "≤2"], false),
        (["3", "3", "≤2"], false),
        (["3", "3", "≤2"], true),
    ];
    assert_eq!(frames.iter().map(shown).collect::<Vec<_>>(), expected);
}

#[test]
fn a_trace_built_without_a_game_may_enter_a_node_again_and_cuts_only_where_it_says() {
    let mut builder = TraceBuilder::new(&|_| {});
    for (place, value, skipped) in [(0, 3, None), (0, 4, Some(2))] {
        let label = Label::exact(value.into());
        builder.enter(0, Player::Max);
        builder.expand();
        builder.enter(place, Player::Min);
        builder.leave(label, Ending::Terminal);
        builder.note_v(label.value, Some(label), true);
        skipped.into_iter().for_each(|place| builder.skip([place]));
        builder.leave(label, Ending::AllMovesTried);
    }
    builder.choose();
    let search = Search::of_trace(
        "[3, 5, 7]".parse::<Tree>().unwrap(),
        SearchOptions::default(),
        builder.finish(),
    );
    assert_eq!(
        (search.value(), search.trace().graph().edge_count()),
        (4.into(), 3)
    );
    let view = View::default();
    let stage = Stage::new(&search, &view, &|_| {}).unwrap();
    let scene = Scene::new(&stage, &[]);
    assert_eq!(
        [4, 5, 9].map(|step| state_at(&scene.nodes[0].looks, step).value.as_str()),
        ["3", "", "4"]
    );
    assert_eq!(
        [2, 3, 6].map(|step| state_at(&scene.nodes[1].looks, step).is_active),
        [true, false, true]
    );
    let statuses = |step: u32| [2, 3].map(|id| state_at(&scene.nodes[id].looks, step).status);
    assert_eq!(
        [4, 8].map(statuses),
        [[Status::Waiting; 2], [Status::Waiting, Status::Skipped]]
    );
    assert_eq!(
        Narrator::new(&stage).tell(6).headline,
        "Leaf A.1 is worth 4."
    );
}
