//! What a student is asked to do, and every convention that the answers depend on.

use crate::game::Player;
use crate::scene::{Direction, Shapes, Stage};
use crate::search::Order;
use crate::search::lessons::lesson::Exam;

/// The task and its conventions, as one text.
pub(crate) fn instructions(stage: &Stage) -> String {
    format!("{} {}", task(stage), conventions(stage))
}

/// The sentence that tells the student which algorithm to run.
pub(super) fn run_algorithm(stage: &Stage) -> String {
    stage.view.lang.do_search(exam_wording(stage).algorithm)
}

/// What to run, and what to write on the tree.
pub(super) fn task(stage: &Stage) -> String {
    let lang = stage.view.lang;
    let can_cut = stage.search.can_cut();

    let mut sentences = vec![run_algorithm(stage), lang.do_write_values()];
    if can_cut {
        sentences.push(lang.do_write_bounds());
    }
    if stage.shows_window(Player::Max) {
        sentences.push(lang.do_write_window());
    }
    if can_cut {
        sentences.push(lang.do_mark_cuts());
    }
    sentences.join(" ")
}

/// The algorithm's name and the conventions, for where no task names the algorithm.
pub(super) fn algorithm_and_conventions(stage: &Stage) -> String {
    let algorithm = stage.view.lang.algorithm_is(exam_wording(stage).algorithm);
    format!("{algorithm} {}", conventions(stage))
}

pub(super) fn conventions(stage: &Stage) -> String {
    let lang = stage.view.lang;
    let search = stage.search;
    let mut sentences = Vec::new();

    if let Some(game) = search.game_info()
        && let Some(goal) = search.game_goal(lang)
    {
        sentences.push(format!("{}. {goal}", lang.pick(game.title)));
    }
    sentences.push(lang.moves_are_tried(order_on_paper(stage)));
    sentences.push(match stage.view.shapes {
        Shapes::Triangles => lang.shapes_triangles(),
        Shapes::Squares => lang.shapes_squares(),
    });
    if let Some(game) = search.game_info() {
        let max = game.player(Player::Max, lang);
        let min = game.player(Player::Min, lang);
        sentences.push(lang.players_are(max, min));
    }
    if let Some(depth) = search.options.depth {
        sentences.push(lang.do_stop_at(depth));
    }
    if search.can_cut() {
        sentences.push(lang.v_is());
    }
    if has_chance(stage) {
        sentences.push(lang.shapes_chance());
    }
    sentences.extend(exam_wording(stage).rules);
    if search.best_move().is_some() {
        sentences.push(lang.do_choose());
    }
    sentences.join(" ")
}

/// Which way the search goes across the drawing. A sorted drawing is already in the order to
/// search it, so only the reverse order goes backwards.
fn order_on_paper(stage: &Stage) -> String {
    let lang = stage.view.lang;
    match (stage.view.direction, stage.search.options.order) {
        (Some(Direction::Right), Order::Reverse) => lang.bottom_to_top(),
        (Some(Direction::Right), _) => lang.top_to_bottom(),
        (_, Order::Reverse) => lang.right_to_left(),
        _ => lang.left_to_right(),
    }
}

fn exam_wording(stage: &Stage) -> Exam {
    stage.lesson.exam(has_chance(stage))
}

/// Whether the drawing has a chance node, even one that the search never reaches.
fn has_chance(stage: &Stage) -> bool {
    let mut written_nodes = stage.search.tree().into_iter().flat_map(|tree| &tree.nodes);
    stage.trace.has_chance || written_nodes.any(|node| node.player == Player::Chance)
}
